"""Making other people's text safe to print."""

import re

_ESCAPE_SEQUENCE = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
_CONTROL = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_UNPRINTABLE = re.compile(f"{_ESCAPE_SEQUENCE}|{_CONTROL}")


def harmless(text: str) -> str:
    """The text without anything that a terminal would obey, or that would reorder what is shown."""
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(harmless(text).split())
