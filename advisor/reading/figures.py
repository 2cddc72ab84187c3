"""Numbers with their units: 28度, "90F", "300 miles", "3-year-old"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from advisor_tools.numerals import ENGLISH, from_chinese

Unit = Literal[
    "celsius", "fahrenheit", "degrees", "kmh", "mph", "beaufort",
    "km", "miles", "hours_away", "mm", "inches", "age",
]  # fmt: skip

DISTANCES: tuple[Unit, ...] = ("km", "miles", "hours_away")

_UNITS: dict[Unit, str] = {
    "celsius": r"(?:°|º|degrees?|deg)? ?(?:c|celsius|centigrade)(?![a-z])|℃|摄氏度",
    "fahrenheit": r"(?:°|º|degrees?|deg)? ?(?:f|fahrenheit)(?![a-z])|℉|华氏度",
    "degrees": r"°|º|degrees?\b|deg\b|多?度(?!假)",
    "kmh": r"km/h|kmh|kph|公里/小时|公里每小时",
    "mph": r"mph|miles (?:per|an) hour",
    "beaufort": "级",
    "km": r"kms?(?![a-z])|kilomet(?:er|re)s?|公里|千米",
    "miles": r"miles?\b|mi\b|英里",
    "hours_away": r"(?:hours?|hrs?|h)(?:'s|')? (?:drive|driving|away|by car|by train|of|from(?! now))\b"
    r"|个?小时的?(?:车程|路程|高铁)|(?(drive)(?:个?小时|hours?)|(?!))",
    "mm": r"mm(?![a-z])|millimet(?:er|re)s?|毫米",
    "inches": r"inch(?:es)?|英寸",
    "age": r"(?:years?|yrs?)[- ]olds?|yo\b|y/o|多?岁|多了",
}
_WORD = f"(?:{'|'.join(ENGLISH)})\\b"
_NUMBER = (
    r"(?<![\d.])(?:\d{1,2},\d{3}|\d{1,5}(?:\.\d{1,3})?)(?!\d)"
    rf"|\b{_WORD}(?:[- ]{_WORD})?|[一二两三四五六七八九十][零一二两三四五六七八九十百千]{{0,6}}?|零"
)
_FIGURE = re.compile(
    r"(?P<drive>开车|自驾|车程|高铁|driv(?:e|ing) (?:of |for |up to )?)?"
    rf"(?P<minus>(?<![a-z\d])-|minus |零下|负)?(?P<first>{_NUMBER})"
    rf"(?:°? ?(?:-|~|to|and|到|至) ?(?P<second>{_NUMBER}))?[ -]?"
    f"(?:{'|'.join(f'(?P<{unit}>{pattern})' for unit, pattern in _UNITS.items())})"
)
_BARE = re.compile(
    r"(?P<minus>(?<![a-z\d])-|minus |零下)?(?<![\d.])(?<!pm)(?<!pm )(?P<first>\d{1,5}(?:\.\d{1,3})?)(?!\d)"
)


@dataclass(frozen=True)
class Figure:
    value: float
    unit: Unit | None = None
    up_to: float | None = None  # "20 to 25 degrees"


def with_units(folded: str) -> Iterator[tuple[int, int, Figure]]:
    for match in _FIGURE.finditer(folded):
        unit = next(unit for unit in _UNITS if match[unit])
        up_to = number(match["second"]) if match["second"] else None
        yield *match.span(), Figure(_signed(match), unit, up_to)


def bare(folded: str) -> Iterator[tuple[int, int, Figure]]:
    for match in _BARE.finditer(folded):
        yield *match.span(), Figure(_signed(match))


def count_word(word: str) -> int | None:
    return ENGLISH.get(word)


def number(text: str) -> float:
    if text[0].isdigit():
        return float(text.replace(",", ""))
    if text.isascii():
        return sum(ENGLISH[word] for word in re.split("[- ]", text))
    return from_chinese(text)


def _signed(match: re.Match[str]) -> float:
    return number(match["first"]) * (-1 if match["minus"] else 1)
