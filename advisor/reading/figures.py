"""Numbers with their units: 28度, "90F", "300 miles", "3-year-old"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from advisor_tools.text import NUMBER, UNITS, read_number

Unit = Literal[
    "fahrenheit", "celsius", "degrees", "kmh", "mph", "beaufort", "mm", "inches", "km", "miles",
    "hours_flying", "hours_away", "age", "months_old",
]  # fmt: skip

DISTANCES: tuple[Unit, ...] = ("km", "miles", "hours_away", "hours_flying")

_MEASURED: tuple[Unit, ...] = (
    "fahrenheit", "celsius", "degrees", "kmh", "mph", "beaufort", "mm", "inches", "km", "miles",
)  # fmt: skip
_HOURS = r"(?:hours?|hrs?|h)(?:'s|')?"
_UNITS: dict[Unit, str] = {unit: f"多?(?:{UNITS[unit].pattern})" for unit in _MEASURED} | {
    "hours_flying": rf"{_HOURS} (?:flight|flying|by (?:air|plane))\b|个?小时的?(?:航程|飞机|飞行)"
    r"|(?(fly)(?:个?小时|hours?)|(?!))",
    "hours_away": rf"{_HOURS} (?:drive|driving|away|by car|by train|of|from(?! now))\b"
    r"|个?小时的?(?:车程|路程|高铁)|(?(drive)(?:个?小时|hours?)|(?!))",
    "age": r"(?:years?|yrs?)[- ]olds?|yo\b|y/o|多?周?岁|多了",
    "months_old": r"(?:months?|weeks?)[- ]olds?|个多?月(?:大|的?(?=宝宝|婴儿|娃|孩子))",
}
_MINUS = r"(?P<minus>(?<![a-z\d])-|minus |零下|负)?"
_FIGURE = re.compile(
    r"(?:(?P<drive>开车|自驾|车程|高铁|driv(?:e|ing) (?:of |for |up to )?)|(?P<fly>飞行?|fly (?:up to )?))?"
    rf"{_MINUS}(?P<first>{NUMBER})(?:°? ?(?:-|~|to|and|到|至) ?(?P<second>{NUMBER}))?[ -]?"
    f"(?:{'|'.join(f'(?P<{unit}>{pattern})' for unit, pattern in _UNITS.items())})"
)
_BARE = re.compile(
    rf"(?:[$€£¥] ?)?{_MINUS}(?<![\d.a-z])(?<!pm )(?!(?<=第)[123]个)"
    r"(?P<first>\d{1,3},\d{3}|\d{1,6}(?:\.\d{1,3})?)"
    r"(?!\d|[snr][td] (?:leg|stop|one|option|choice))"
)


@dataclass(frozen=True)
class Figure:
    value: float
    unit: Unit | None = None
    up_to: float | None = None  # "20 to 25 degrees"


def with_units(folded: str) -> Iterator[tuple[int, int, Figure]]:
    for match in _FIGURE.finditer(folded):
        unit = next(unit for unit in _UNITS if match[unit])
        figure = Figure(_signed(match), unit, read_number(match["second"] or ""))
        yield *match.span(), Figure(0, "age") if unit == "months_old" else figure


def bare(folded: str) -> Iterator[tuple[int, int, Figure]]:
    for match in _BARE.finditer(folded):
        yield *match.span(), Figure(_signed(match))


def _signed(match: re.Match[str]) -> float:
    return (read_number(match["first"]) or 0) * (-1 if match["minus"] else 1)
