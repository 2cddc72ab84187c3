"""A source's forecast as it was fetched, and as it is stored."""

from dataclasses import fields, replace
from datetime import date, datetime
from operator import attrgetter
from typing import Any, get_args

from advisor_tools.plain import from_plain, to_plain
from advisor_tools.weather.days import completed, has_figures
from advisor_tools.weather.estimates import filled_hour
from advisor_tools.weather.source import Forecast
from advisor_tools.weather.sources.open_meteo_reply import Table, TabledForecast, read_forecast
from advisor_tools.weather.values import Day, Hour, Sky

CERTAIN_DAYS = 7


class Bulletin:
    """The days that have figures, completed and marked with what they are: a table's when first asked for."""

    def __init__(self, forecast: Forecast, source: str, now: datetime) -> None:
        self._forecast, self._source = forecast, source
        self.fetched_at = now.replace(microsecond=0)
        self.current = forecast.current and filled_hour(forecast.current)
        whole = filter(has_figures, map(completed, forecast.days))
        self._days = {day.date: self._marked(day) for day in whole}
        dates = forecast.dates if isinstance(forecast, TabledForecast) else self._days
        # A reply made before today only predicted the days since: they are no record.
        made_on = forecast.current.time.date() if forecast.current else now.date()
        self.dates = sorted(day for day in dates if not made_on <= day < now.date())

    def day(self, day: date) -> Day:
        if day not in self._days and isinstance(tabled := self._forecast, TabledForecast):
            self._days[day] = self._marked(tabled.with_hours(completed(tabled.day(day))))
        return self._days[day]

    def encode(self) -> Any:
        return [encode_forecast(self._forecast), self._source, self.fetched_at.isoformat()]

    @classmethod
    def decode(cls, stored: Any) -> "Bulletin":
        forecast, source, fetched_at = stored
        return cls(decode_forecast(forecast), source, datetime.fromisoformat(fetched_at))

    def _marked(self, day: Day) -> Day:
        ahead = (day.date - self.fetched_at.date()).days
        return replace(
            _without_chances(day) if ahead < 0 else day,
            basis="past" if ahead < 0 else "forecast",
            source=self._source,
            fetched_at=self.fetched_at,
            uncertain=ahead > CERTAIN_DAYS,
        )


def _without_chances(day: Day) -> Day:
    """Once a day is gone, it rained or it did not."""
    hours = tuple(replace(hour, precipitation_chance_pct=None) for hour in day.hours)
    return replace(day, precipitation_chance_pct=None, hours=hours)


# Hours are stored as bare rows: a fifth of the size of objects, and several times quicker to read.
_HOUR_FIELDS = [each.name for each in fields(Hour)][1:]
_hour_values = attrgetter(*_HOUR_FIELDS)
_SKY_AT = _HOUR_FIELDS.index("sky")
_SKIES = {None, *get_args(Sky)}


def encode_forecast(forecast: Forecast) -> Any:
    if isinstance(forecast, TabledForecast):
        return {"reply": forecast.table.encode(), "source": forecast.source}
    return {
        "current": to_plain(forecast.current),
        "days": [
            {
                name: to_plain(value)
                for name, value in vars(day).items()
                if value is not None and name != "hours"
            }
            for day in forecast.days
        ],
        "hours": [
            [(hour.time.isoformat(), *_hour_values(hour)) for hour in day.hours] for day in forecast.days
        ],
    }


def decode_forecast(stored: Any) -> Forecast:
    if "reply" in stored:
        return read_forecast(Table.decode(stored["reply"]), stored["source"])
    days = (
        replace(from_plain(Day, day), hours=tuple(map(_decode_hour, hours)))
        for day, hours in zip(stored["days"], stored["hours"], strict=True)
    )
    current = from_plain(Hour, stored["current"]) if stored["current"] else None
    return Forecast(tuple(days), current)


def _decode_hour(row: Any) -> Hour:
    stamp, *values = row
    kinds = set(map(type, values[:_SKY_AT] + values[_SKY_AT + 1 :]))
    if values[_SKY_AT] not in _SKIES or not kinds <= {int, float, type(None)}:
        raise ValueError("not an hour")
    return Hour(datetime.fromisoformat(stamp), *values)
