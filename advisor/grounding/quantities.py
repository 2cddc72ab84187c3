"""The weather figures in a text: what each measures, and how exactly it is meant."""

import re
from dataclasses import dataclass
from typing import Literal, cast

from advisor_tools.units import KM_PER_MILE, MM_PER_INCH

Kind = Literal["temperature", "depth", "wind", "percent", "uv", "aqi", "distance"]
Bound = Literal["above", "below"]

# What a unit measures, and its size in the metric unit of that kind (°C, mm, km/h, km).
_UNITS: tuple[tuple[str, Kind, float], ...] = (
    (r"° ?f\b|°f|(?:degrees? )?fahrenheit|(?:degrees? )?f\b|华氏度", "temperature", 1 / 1.8),
    (r"° ?c\b|°c|(?:degrees? )?(?:celsius|centigrade)|(?:degrees? )?c\b|摄氏度", "temperature", 1),
    (r"°|-?degrees?|度(?!假)", "temperature", 0),  # either scale
    (r"mm(?![a-z])|millimet(?:er|re)s?|毫米", "depth", 1),
    (r"cm(?![a-z])|centimet(?:er|re)s?|厘米|公分", "depth", 10),
    (r"inch(?:es)?|in(?= of |\)|$)|英寸", "depth", MM_PER_INCH),
    (r"km/?h|kph|(?:km|kilomet(?:er|re)s) (?:per|an) hour|(?:公里|千米)[/每]小?时", "wind", 1),
    (r"mph|miles (?:per|an) hour|英里[/每]小?时", "wind", KM_PER_MILE),
    (r"m/s|米[/每]秒", "wind", 3.6),
    (r"knots", "wind", 1.852),
    (r"%|per ?cent", "percent", 1),
    (r"km(?![a-z])|kilomet(?:er|re)s?|公里|千米", "distance", 1),
    (r"miles?|mi\b|英里", "distance", KM_PER_MILE),
)
_ANY_UNIT = "|".join(f"(?P<u{index}>{words})" for index, (words, _, _) in enumerate(_UNITS))
_NUMBER = r"-?\d{1,5}(?:\.\d{1,3})?"
_QUANTITY = re.compile(
    rf"(?<![\d./a-z])(?<!\d[-:])(?P<first>{_NUMBER})"
    rf"(?:(?:°[cf]?|度|%)? ?(?:-|~|to|到|至"
    rf"|&) ?(?P<second>{_NUMBER}))?"
    rf"(?![\d:])(?P<more>多|来)? ?(?:(?P<decade>'?s\b)"
    rf"|{_ANY_UNIT})?"
)
# A number with no unit is a figure only after words like these.
_FILLER = (
    r"(?: (?:of|is|at|to|be|will|near|around|about|only|just|reach\w*|hits?|peak\w*|up)"
    r"| ?[:约为是达到在有高])*"
)
_LEAD_INS: dict[Kind, re.Pattern[str]] = {
    "uv": re.compile(rf"(?:uv(?: index)?|紫外线(?:指数)?){_FILLER} ?\(?$"),
    "aqi": re.compile(rf"(?:aqi|air quality index|空气质量指数){_FILLER} ?\(?$"),
    "temperature": re.compile(
        rf"(?:\b(?:highs?|lows?|temperatures?|feels like|top(?:s|ping)? out)|最高|最低|气温|温度){_FILLER} ?$"
    ),
}
_NOT_A_FIGURE = re.compile(
    r" ?(?:[ap]\.?m\b|o'clock|h\b|hours?|days?|m\b|met|ft|[点时月日号天米级]|th|st|nd|rd)"
)
_DECADE = re.compile(r"(?:\b(?:the|low|mid|high|upper|lower)[ -])$")
_DECADE_MIDDLES = {"low": 2, "lower": 2, "mid": 5, "high": 7.5, "upper": 7.5}
_PART_OF_DECADE = re.compile(rf"(?<!to )(?<!to-)\b({'|'.join(_DECADE_MIDDLES)})[ -]$")
_NO_WEATHER = re.compile(r" ?(?:pure )?(?:cotton|linen|wool|merino|sure|certain|纯?棉|羊毛|确定|肯定)")
_ROUGHLY = re.compile(
    r"(?:about|around|near(?:ly|ing)?|roughly|approx\w*|almost|close to|some|~|约|大概|近) ?$"
)
_BOUNDS: dict[Bound, tuple[re.Pattern[str], tuple[str, ...]]] = {
    "below": (
        re.compile(
            r"(?:under|below|less than|at most|within|(?:not?|n't|never)\b[a-z ]{1,12}(?:above|over|exceed"
            r"|more than|reach|hit|top)"
            r"|不到|低于|不足|[不没]会?有?(?:超过|高于|到|达到))(?: (?:your|the))? ?$"
        ),
        ("以下", "以内", " or less", " or below"),
    ),
    "above": (
        re.compile(
            r"(?:over|above|more than|at least|exceed\w*|past|tops?|topping|超过|高于"
            r"|突破)(?: (?:your|the))? ?$"
        ),
        ("以上", " or more", " or above", "+", "出头"),
    ),
}
_NOT_BELOW = re.compile(r"(?:(?:not|n't|never)\b[a-z ]{1,12}(?:below|under)|不会?低于) ?$")


@dataclass(frozen=True)
class Quantity:
    kind: Kind
    values: tuple[float, ...]  # as written: one figure, or the ends of a range
    scale: float  # the unit's size in metric; 0 for degrees of no stated scale
    slack: float  # how far the truth may lie from a value, as written
    bound: Bound | None
    written: str
    before: str  # the words since the previous figure
    after: str


def quantities(text: str) -> list[Quantity]:
    found = []
    previous_end = 0
    for match in _QUANTITY.finditer(text):
        before = text[max(previous_end, match.start() - 48) : match.start()]
        after = text[match.end() : match.end() + 24]
        if _NO_WEATHER.match(after) or not (unit := _unit(match, before, after)):
            continue
        kind, scale = unit
        numbers = [number for number in (match["first"], match["second"]) if number]
        values = tuple(map(float, numbers))
        # Rounding down is as common as rounding off.
        slack = 0.99 * 10.0 ** -max(len(number.partition(".")[2]) for number in numbers)
        if match["decade"] and len(values) == 1 and (part := _PART_OF_DECADE.search(before)):
            values, slack = (values[0] + _DECADE_MIDDLES[part[1]],), 3
        elif match["decade"] or match["more"]:
            values, slack = tuple(value + 5 for value in values), 5.5
        elif _ROUGHLY.search(before) or after.startswith(("左右", "上下", " or so")):
            slack = max(2 * slack, 0 if kind == "temperature" else 0.15 * values[-1])
        bound = _bound(before, after) if len(values) == 1 else None
        found.append(Quantity(kind, values, scale, slack, bound, match[0].strip(), before, after))
        previous_end = match.end()
    return found


def _unit(match: re.Match[str], before: str, after: str) -> tuple[Kind, float] | None:
    group = cast(str, match.lastgroup)
    if group.startswith("u"):
        _, kind, scale = _UNITS[int(group[1:])]
        return ("wind" if kind == "distance" and re.search("风|时速|wind|gust", before) else kind), scale
    if group == "decade":
        return ("temperature", 0) if _DECADE.search(before) else None
    if _NOT_A_FIGURE.match(after):
        return None
    named = (kind for kind, lead_in in _LEAD_INS.items() if lead_in.search(before))
    return next(((kind, 0 if kind == "temperature" else 1) for kind in named), None)


def _bound(before: str, after: str) -> Bound | None:
    if _NOT_BELOW.search(before):
        return "above"
    return next(
        (b for b, (lead, ends) in _BOUNDS.items() if lead.search(before) or after.startswith(ends)), None
    )
