"""One SVG chart for a whole trip: places above, then the sky, each day's temperature range and its rain.

Columns are placed in percentages and text keeps its size, so the same chart fits a phone and a wide page.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from math import ceil
from unicodedata import east_asian_width

from advisor_tools.locales import Messages
from advisor_tools.notes import Language
from advisor_tools.render.icons import WATER, icon
from advisor_tools.render.markup import FAINT, WINNER_TINT, Markup, element, unbroken
from advisor_tools.sums import over
from advisor_tools.units import Measures
from advisor_tools.weather.values import Basis, Day, Leg, Sky

WORDS = Messages("pages")
# Mid-tones, which stand out on white and on near-black alike.
_WARMTH: dict[Basis, str] = {"forecast": "#e8710a", "typical": "#e8710a", "past": "#8a8f98"}
_WARMEST_Y, _COLDEST_Y, _RAIN_Y, _RAIN_HEIGHT, _HEIGHT, _LINE = 44, 114, 176, 28, 208, 16
_PHONE_WIDTH, _LABELS_ON_A_PHONE, _WIDEST_COLUMN = 340, 15, 85
_MIN_RAIN_SCALE_MM = 10.0  # so that a drizzle never fills the chart


@dataclass(frozen=True)
class Column:
    group: str  # neighbours in one group share a heading
    labels: tuple[str, ...]  # one or two short lines
    low_c: float | None
    high_c: float | None
    rain_mm: float | None
    basis: Basis
    sky: Sky | None = None
    day: date | None = None
    winner: bool = False


def columns(leg: Leg, language: Language, *, by_hour: bool) -> list[Column]:
    """One for each day, or with `by_hour`, for a single day, one for each three hours."""
    name = leg.place.short_name(language)
    if by_hour and len(leg.days) == 1 and leg.days[0].hours:
        return list(_parts_of(leg.days[0], name))
    is_long = len(leg.days) > _LABELS_ON_A_PHONE
    above = WORDS.text(language, "months" if is_long else "weekdays").split("|")
    return [
        Column(
            name,
            (above[day.date.month - 1 if is_long else day.date.weekday()], str(day.date.day)),
            *(day.low_c, day.high_c, day.precipitation_mm, day.basis, day.sky, day.date),
        )
        for day in leg.days
    ]


def _parts_of(day: Day, name: str) -> Iterator[Column]:
    for start in range(0, 24, 3):
        hours = [hour for hour in day.hours if start <= hour.time.hour < start + 3]
        degrees = [hour.temperature_c for hour in hours]
        rain = over(sum, [hour.precipitation_mm for hour in hours])
        yield Column(name, (f"{start:02}:00",), over(min, degrees), over(max, degrees), rain, day.basis)


def chart(shown: Sequence[Column], measures: Measures, language: Language) -> Markup:
    if all(each.high_c is None and each.rain_mm is None for each in shown):
        return Markup()
    scale, count = _Scale(shown, measures), len(shown)
    headings, lines = _headings(shown)
    every = ceil(count / _LABELS_ON_A_PHONE)
    shapes = [element("rect", y=_RAIN_Y, width="100%", height=1, fill="currentColor", opacity=0.3)]
    for index, column in enumerate(shown):
        if column.winner:
            box = {"x": _share(index, count), "width": _share(1, count)}
            shapes.append(element("rect", **box, height=_HEIGHT, fill=WINNER_TINT))
        parts = [*scale.bars(column), *(scale.labels(column) if index % every == every // 2 else ())]
        shapes.append(element("svg", *parts, x=_share(index + 0.5, count), style="overflow:visible"))
    top, widest = lines * _LINE + 6, max(count, 4) * _WIDEST_COLUMN
    drawing = element(
        "svg",
        *headings,
        element("svg", *shapes, y=top, style="overflow:visible"),
        role="img",
        aria_label=WORDS.text(language, "chart"),
        width="100%",
        height=top + _HEIGHT,
        style=f"display:block;font-size:11px;height:{top + _HEIGHT}px;max-width:{widest}px",
    )
    return element("figure", drawing, _legend(shown, measures, language), style="margin:0;break-inside:avoid")


class _Scale:
    """Draws a column around x = 0, on the scale that all share."""

    def __init__(self, shown: Sequence[Column], measures: Measures) -> None:
        self._measures = measures
        degrees = [value for each in shown for value in (each.low_c, each.high_c) if value is not None]
        self._coldest = min(degrees, default=0)
        self._span = max(degrees, default=0) - self._coldest or 1
        self._wettest = max([_MIN_RAIN_SCALE_MM, *(each.rain_mm or 0 for each in shown)])
        self._width = min(14, 0.6 * _PHONE_WIDTH / len(shown))

    def _y(self, celsius: float) -> float:
        return _COLDEST_Y - (celsius - self._coldest) / self._span * (_COLDEST_Y - _WARMEST_Y)

    def _rain_top(self, mm: float) -> float:
        return _RAIN_Y - max(mm / self._wettest * _RAIN_HEIGHT, 1)

    def bars(self, column: Column) -> Iterator[Markup]:
        if column.low_c is not None and column.high_c is not None:
            top, bottom = self._y(column.high_c) - 1, self._y(column.low_c) + 1
            yield _bar(self._width, top, bottom, _WARMTH[column.basis], column.basis)
        if column.rain_mm:
            yield _bar(self._width, self._rain_top(column.rain_mm), _RAIN_Y, WATER, column.basis)

    def labels(self, column: Column) -> Iterator[Markup]:
        yield icon(column.sky, x=-10, y=2)
        for celsius, offset in ((column.high_c, -6), (column.low_c, 14)):
            if celsius is not None:
                yield _text(f"{self._measures.degrees(celsius)}°", y=self._y(celsius) + offset)
        if mm := column.rain_mm:
            amount = float(self._measures.rain(mm).split()[0])
            yield _text(f"{amount:.0f}" if amount >= 10 else f"{amount:.2g}", y=self._rain_top(mm) - 3)
        elif mm is None and column.basis != "typical":  # unknown is not dry
            yield _text("?", y=_RAIN_Y - 3)
        for line, label in enumerate(column.labels, 1):
            yield _text(label, y=_RAIN_Y + 14 * line)


def _headings(shown: Sequence[Column]) -> tuple[list[Markup], int]:
    """Each group's name over a rule, and how many lines they take: names that would touch are stacked."""
    placed, first, count = [], 0, len(shown)
    taken: list[float] = []  # how far each line is filled
    for name, members in groupby(shown, lambda column: column.group):
        group = list(members)
        title = f"★ {name}" if all(column.winner for column in group) else name
        width = sum(12 if east_asian_width(each) in "WFA" else 7.2 for each in title) * count / _PHONE_WIDTH
        start = max(0, min(first, count - width))
        line = next((n for n, filled in enumerate(taken) if filled <= start), len(taken))
        taken[line : line + 1] = [start + width]
        placed.append((title, first, len(group), line, start < first and start > 0))
        first += len(group)
    shapes, bottom = [], len(taken) * _LINE
    for title, first, length, line, at_edge in placed:
        x, anchor = (first + length, "end") if at_edge else (first + 0.05, "start")
        shapes.append(_text(title, anchor, x=_share(x, count), y=bottom - line * _LINE - 4, font_weight=600))
        rule = {"x": _share(first + 0.05, count), "width": _share(length - 0.1, count)}
        shapes.append(element("rect", **rule, y=bottom, height=2, fill="currentColor", opacity=0.45))
    return shapes, len(taken)


def _legend(shown: Sequence[Column], measures: Measures, language: Language) -> Markup:
    def key(name: str, colour: str, basis: Basis, unit: str) -> Markup:
        sample = element("svg", _bar(10, 1, 11, colour, basis), viewBox="-6 0 12 12", width=12, height=12)
        return unbroken(sample, " " + WORDS.text(language, f"legend.{name}", unit=unit))

    bases = dict.fromkeys(column.basis for column in shown)
    keys = [key(basis, _WARMTH[basis], basis, measures.degree) for basis in bases]
    if any(column.rain_mm for column in shown):
        keys.append(key("rain", WATER, shown[0].basis, measures.rain(1).split()[1]))
    return element("figcaption", *keys, style=f"display:flex;flex-wrap:wrap;gap:0 1.2em;{FAINT}")


def _share(part: float, whole: int) -> str:
    return f"{part / whole:.2%}"


def _bar(width: float, top: float, bottom: float, colour: str, basis: Basis) -> Markup:
    hollow = {"fill": "none", "stroke": colour, "stroke_dasharray": "3 2"}
    paint = hollow if basis == "typical" else {"fill": colour}
    return element("rect", x=-width / 2, y=top, width=width, height=bottom - top, rx=3, **paint)


def _text(text: str, anchor: str = "middle", **place: str | float) -> Markup:
    return element("text", text, fill="currentColor", text_anchor=anchor, **place)
