"""A leg as a table and a chart. Like its `str()`, it is English and metric."""

from advisor_tools.render.chart import Chart, columns
from advisor_tools.render.markup import FAINT, WARNING, card, paragraphs, side_by_side, table
from advisor_tools.units import Measures
from advisor_tools.weather.values import Day, Leg

_HEADINGS = ("Day", "Basis", "Sky", "Low", "High", "Rain")
_METRIC = Measures()
_UNKNOWN = "–"


def leg_html(leg: Leg) -> str:
    shown = columns(leg)
    rows = [(_cells(day), day.basis == "typical") for day in leg.days]
    return card(
        side_by_side(table(str(leg.place), rows, _HEADINGS), Chart(shown, _METRIC, "en").draw(shown)),
        paragraphs((alert.headline or alert.event for alert in leg.alerts or ()), WARNING),
        paragraphs([*(note.en for note in leg.notes), *leg.credits], FAINT),
        language="en",
    )


def _cells(day: Day) -> list[str]:
    return [
        f"{day.date:%a %Y-%m-%d}",
        day.basis,
        day.sky.replace("_", " ") if day.sky else _UNKNOWN,
        *(_UNKNOWN if value is None else _METRIC.temperature(value) for value in (day.low_c, day.high_c)),
        _UNKNOWN if day.precipitation_mm is None else _METRIC.rain(day.precipitation_mm),
    ]
