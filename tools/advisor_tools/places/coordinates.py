"""Places given as numbers: `30.25,120.17`, `33.9°S 151.2°E`, 北纬30.25 东经120.17."""

import re
import unicodedata

from advisor_tools.notes import Problem
from advisor_tools.places import remarks
from advisor_tools.places.around import at_point
from advisor_tools.places.values import Place
from advisor_tools.text import shorten

_DEGREES = r"([-+−]?[0-9]{1,3}(?:\.[0-9]{1,15})?) ?[°度]?"
_PAIR = re.compile(
    rf"\(?(?:([北南])纬)?{_DEGREES} ?([NS])?(?:[,;/ ] *|(?=[东西]))(?:([东西])经)?{_DEGREES} ?([EW])?\)?",
    re.IGNORECASE,
)
# In running text both need decimals, or "June 14, 16" would be a place.
IN_TEXT = re.compile(
    r"(?<![0-9.])(?:[北南]纬)?[-−]?[0-9]{1,2}\.[0-9]{2,15}[°度]? ?[NS]?[,，] ?"
    r"(?:[东西]经)?[-−]?[0-9]{1,3}\.[0-9]{2,15}[°度]?(?: ?[EW]\b)?"
)


def read(text: str) -> Place | Problem | None:
    """None when the text is not a pair of numbers."""
    pair = _PAIR.fullmatch(unicodedata.normalize("NFKC", text))
    if pair is None:
        return None
    latitude, longitude = _signed(pair[2], pair[1] or pair[3]), _signed(pair[5], pair[4] or pair[6])
    if abs(latitude) > 90 or abs(longitude) > 180:
        return remarks.SAY.problem("bad_coordinates", text=shorten(text))
    return at_point(latitude, longitude)


def _signed(number: str, side: str | None) -> float:
    degrees = float(number.replace("−", "-"))
    return -abs(degrees) if side and side in "SsWw南西" else degrees
