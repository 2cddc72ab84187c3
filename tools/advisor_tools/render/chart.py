"""An SVG chart: each day's temperature range above, its rain below. Typical days are hollow and dashed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from unicodedata import east_asian_width

from advisor_tools.locales import Messages
from advisor_tools.notes import Language
from advisor_tools.render.markup import Markup, element
from advisor_tools.units import Measures
from advisor_tools.weather.values import Basis, Leg

WORDS = Messages("pages")
# Mid-tones, which stand out on white and on near-black alike.
_TEMPERATURE_COLOURS: dict[Basis, str] = {"forecast": "#e8710a", "typical": "#e8710a", "past": "#8a8f98"}
_RAIN_COLOUR = "#3b8eea"
_WARMEST_Y, _COLDEST_Y, _RAIN_Y, _RAIN_HEIGHT, _HEIGHT = 20, 95, 158, 28, 200
_MIN_WIDTH, _MAX_WIDTH, _COLUMN_WIDTH = 240, 860, 40
_MIN_RAIN_SCALE_MM = 10.0  # so that a drizzle never fills the chart


@dataclass(frozen=True)
class Column:
    label: str
    low_c: float | None
    high_c: float | None
    rain_mm: float | None
    basis: Basis


def columns(leg: Leg) -> list[Column]:
    """One for each day, or for a single day one for each three hours."""
    if len(leg.days) == 1 and leg.days[0].hours:
        return list(_parts_of_the_day(leg))
    return [
        Column(f"{day.date.month}/{day.date.day}", day.low_c, day.high_c, day.precipitation_mm, day.basis)
        for day in leg.days
    ]


def _parts_of_the_day(leg: Leg) -> Iterator[Column]:
    day = leg.days[0]
    for start in range(0, 24, 3):
        hours = [hour for hour in day.hours if start <= hour.time.hour < start + 3]
        degrees = [hour.temperature_c for hour in hours if hour.temperature_c is not None]
        rain = [hour.precipitation_mm for hour in hours if hour.precipitation_mm is not None]
        low, high = min(degrees, default=None), max(degrees, default=None)
        yield Column(f"{start}–{start + 3}h", low, high, sum(rain) if rain else None, day.basis)


class Chart:
    """Every chart it draws shares one scale, taken from `everything`, so that they can be compared."""

    def __init__(self, everything: Sequence[Column], measures: Measures, language: Language) -> None:
        self._measures = measures
        self._language = language
        degrees = [value for each in everything for value in (each.low_c, each.high_c) if value is not None]
        self._coldest = min(degrees, default=0)
        self._span = max(degrees, default=0) - self._coldest or 1
        self._wettest = max([_MIN_RAIN_SCALE_MM, *(each.rain_mm or 0 for each in everything)])

    def draw(self, shown: Sequence[Column]) -> Markup:
        if all(each.high_c is None and each.rain_mm is None for each in shown):
            return Markup()
        label_width = max(_text_width(each.label) for each in shown) + 8
        margin = label_width / 4
        wanted = len(shown) * max(_COLUMN_WIDTH, label_width + 1) + 2 * margin
        legend, legend_width = self._legend(shown)
        width = round(min(max(wanted, legend_width, _MIN_WIDTH), _MAX_WIDTH))
        pitch = (width - 2 * margin) / len(shown)
        labelled_every = ceil(label_width / pitch)
        shapes = [element("path", d=f"M0 {_RAIN_Y}H{width}", stroke="currentColor", opacity=0.3)]
        for index, column in enumerate(shown):
            x = margin + (index + 0.5) * pitch
            shapes += self._bars(column, x, min(pitch * 0.6, 14))
            if index % labelled_every == labelled_every // 2:
                shapes += self._labels(column, x)
        return element(
            "svg",
            *shapes,
            *legend,
            role="img",
            aria_label=WORDS.text(self._language, "chart"),
            viewBox=f"0 0 {width} {_HEIGHT}",
            width=width,
            style="max-width:100%;height:auto;font-size:11px",
        )

    def _y(self, celsius: float) -> float:
        return _COLDEST_Y - (celsius - self._coldest) / self._span * (_COLDEST_Y - _WARMEST_Y)

    def _rain_top(self, mm: float) -> float:
        return _RAIN_Y - max(mm / self._wettest * _RAIN_HEIGHT, 1)

    def _bars(self, column: Column, x: float, width: float) -> Iterator[Markup]:
        if column.low_c is not None and column.high_c is not None:
            top, bottom = self._y(column.high_c), self._y(column.low_c)
            yield _bar(x, width, top - 1, bottom + 1, _TEMPERATURE_COLOURS[column.basis], column.basis)
        if column.rain_mm:
            yield _bar(x, width, self._rain_top(column.rain_mm), _RAIN_Y, _RAIN_COLOUR, column.basis)

    def _labels(self, column: Column, x: float) -> Iterator[Markup]:
        for celsius, offset in ((column.high_c, -6), (column.low_c, 14)):
            if celsius is not None:
                yield _text(f"{self._measures.degrees(celsius)}°", x, self._y(celsius) + offset)
        if column.rain_mm:
            amount, _ = self._measures.rain(column.rain_mm).split()
            yield _text(amount, x, self._rain_top(column.rain_mm) - 3)
        yield _text(column.label, x, _RAIN_Y + 14)

    def _legend(self, shown: Sequence[Column]) -> tuple[list[Markup], float]:
        keys: list[tuple[str, str, Basis]] = [
            (WORDS.text(self._language, f"legend.{basis}"), _TEMPERATURE_COLOURS[basis], basis)
            for basis in dict.fromkeys(column.basis for column in shown)
        ]
        if any(column.rain_mm for column in shown):
            _, unit = self._measures.rain(1).split()
            keys.append((WORDS.text(self._language, "legend.rain", unit=unit), _RAIN_COLOUR, shown[0].basis))
        shapes, x = [], 10.0
        for name, colour, basis in keys:
            shapes.append(_bar(x, 10, _HEIGHT - 14, _HEIGHT - 4, colour, basis))
            shapes.append(_text(name, x + 10, _HEIGHT - 5, anchor="start"))
            x += 28 + _text_width(name)
        return shapes, x


def _text_width(text: str) -> float:
    return sum(11 if east_asian_width(character) in "WF" else 6.2 for character in text)


def _bar(x: float, width: float, top: float, bottom: float, colour: str, basis: Basis) -> Markup:
    hollow = {"fill": "none", "stroke": colour, "stroke_dasharray": "3 2"}
    paint = hollow if basis == "typical" else {"fill": colour}
    return element("rect", x=x - width / 2, y=top, width=width, height=bottom - top, rx=2, **paint)


def _text(text: str, x: float, y: float, anchor: str = "middle") -> Markup:
    return element("text", text, x=x, y=y, fill="currentColor", text_anchor=anchor)
