"""A leg as a chart and a table. Like its `str()`, it is English and metric."""

from advisor_tools.dates.values import with_weekday
from advisor_tools.render.chart import chart, columns
from advisor_tools.render.markup import FAINT, WARNING, Markup, card, paragraphs, row, table
from advisor_tools.units import Measures
from advisor_tools.weather.values import Day, Leg

_HEADINGS = ("Day", "Basis", "Sky", "Low", "High", "Rain")
_METRIC = Measures()
_UNKNOWN = "–"


def leg_html(leg: Leg) -> str:
    return card(
        chart(columns(leg, "en", by_hour=True), _METRIC, "en"),
        table([(str(leg.place), map(_row, leg.days))], _HEADINGS),
        paragraphs((alert.headline or alert.event for alert in leg.alerts or ()), WARNING),
        paragraphs([*(note.en for note in leg.notes), *leg.credits], FAINT),
        language="en",
    )


def _row(day: Day) -> Markup:
    cells = [
        with_weekday(day.date),
        day.basis,
        day.sky.replace("_", " ") if day.sky else _UNKNOWN,
        *(_UNKNOWN if value is None else _METRIC.temperature(value) for value in (day.low_c, day.high_c)),
        _UNKNOWN if day.precipitation_mm is None else _METRIC.rain(day.precipitation_mm),
    ]
    return row(cells, typical=day.basis == "typical")
