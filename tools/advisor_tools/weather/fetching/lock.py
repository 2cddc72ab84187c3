"""One request at a time to a service, among threads and among processes that share a cache.

Whoever has waited for the same thing then finds it cached.
"""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock
from time import monotonic, sleep

_POLL_S = 0.02
_locks: dict[str, Lock] = {}


@contextmanager
def one_at_a_time(lock_file: Path, timeout_s: float) -> Iterator[bool]:
    """Whether the turn came in time. A file that cannot be locked costs only the order among processes."""
    deadline = monotonic() + timeout_s
    lock = _locks.setdefault(lock_file.name, Lock())
    with ExitStack() as held:
        if mine := lock.acquire(timeout=timeout_s):
            held.callback(lock.release)
            with suppress(OSError):
                lock_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                _lock_by(held.enter_context(lock_file.open("ab")).fileno(), deadline)
        yield mine


def _lock_by(descriptor: int, deadline: float) -> None:
    """Gives up at the deadline: a suspended process must not hold up the others."""
    if sys.platform != "win32":
        import fcntl

        while monotonic() < deadline:
            with suppress(BlockingIOError):
                return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            sleep(_POLL_S)
    return None
