"""The rule behind the suite's socket guard."""

import errno
from ipaddress import ip_address


def refuse_unless_loopback(host):
    if host in (None, "", "localhost"):
        return
    try:
        allowed = ip_address(host.decode() if isinstance(host, bytes) else host).is_loopback
    except ValueError:
        allowed = False
    if not allowed:
        raise OSError(errno.ENETUNREACH, f"tests may reach loopback only, not {host}")
