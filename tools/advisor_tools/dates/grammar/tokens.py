"""Text to atoms: words, runs of digits, clock times and single other characters."""

import re
from typing import NamedTuple

from advisor_tools.text import fold

_ROLES = str.maketrans("—。", "-;")
_ATOM = re.compile(
    r"""
    (?<=[ ])'[0-9]{2}(?![0-9'./:-])
    | (?P<skip>'s\b|'(?![a-z]))
    | [0-9]{1,2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]{1,9})?(?:-[0-9]{2}:?00(?!:))?)?(?:z\b|\+[0-9]{2}:?[0-9]{2})?
    | [0-9]+
    | [a-zà-ž]+(?:'(?!s\b)[a-z]+)?
    | \S
    """,
    re.VERBOSE,
)


class Atom(NamedTuple):
    text: str
    start: int
    end: int


def spelled(text: str) -> str:
    """Folded, with a dash as a range's and a Chinese full stop as no decimal point."""
    return fold(text).translate(_ROLES)


def atoms(folded: str) -> list[Atom]:
    return [Atom(match[0], *match.span()) for match in _ATOM.finditer(folded) if not match["skip"]]
