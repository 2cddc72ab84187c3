"""Forecast days from the first source that has them, then from any older copy."""

from collections.abc import Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field, fields, replace
from datetime import date, datetime, time, timedelta
from operator import attrgetter
from typing import Any, get_args

from advisor_tools.clock import Clock
from advisor_tools.places.values import Place
from advisor_tools.plain import from_plain, to_plain
from advisor_tools.weather.days import completed, has_figures
from advisor_tools.weather.estimates import filled_hour
from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import DAY_S, MINUTE_S, Cache, CachePolicy, Entry
from advisor_tools.weather.fetching.endpoint import Endpoint, Fault
from advisor_tools.weather.source import Forecast, SourceError, WeatherSource
from advisor_tools.weather.sources.met_norway import MetNorway
from advisor_tools.weather.sources.open_meteo import FORECAST_CALLS, PAST_DAYS, OpenMeteo
from advisor_tools.weather.sources.open_meteo_reply import Table, TabledForecast
from advisor_tools.weather.sources.weatherapi import WeatherApi
from advisor_tools.weather.values import Day, Hour, Sky

FRESH_S = 30 * MINUTE_S
KEEP_S = 7 * DAY_S
CERTAIN_DAYS = 7
CALLS = {OpenMeteo.name: FORECAST_CALLS, WeatherApi.name: 1, MetNorway.name: 1}  # a host's own cost nothing


def place_key(place: Place) -> str:
    elevation = None if place.elevation_m is None else round(place.elevation_m)
    return f"{place.latitude:.4f} {place.longitude:.4f} {elevation} {place.timezone}"


@dataclass(frozen=True)
class Offer:
    """One source's forecast for a place."""

    source: WeatherSource
    entry: Entry[Forecast]
    instead_of: tuple[Fault, ...] = ()  # of the sources before it


@dataclass
class Outlook:
    """What the sources had for the days wanted at one place."""

    missing: set[date]
    offers: dict[date, Offer] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    last_day: date | None = None  # of the fresh forecasts

    def take(self, offer: Offer, today: date) -> None:
        for day in offer.entry.value.days:
            # What was forecast for a day now gone is no record of it.
            if day.date in self.missing and (day.basis == "past") == (day.date < today):
                self.missing.remove(day.date)
                self.offers[day.date] = offer
        if offer.entry.fresh and offer.entry.value.days:
            self.last_day = max(offer.entry.value.days[-1].date, self.last_day or date.min)


class Forecasts:
    def __init__(
        self, sources: Sequence[tuple[WeatherSource, str]], cache: Cache, clock: Clock, offline: bool
    ) -> None:
        """Each source comes with its origin, so that two servers never share an entry."""
        self._clock = clock
        self.endpoints = [
            (source, self._endpoint(source, origin, cache, offline)) for source, origin in sources
        ]

    @property
    def horizon_days(self) -> int:
        return max((source.horizon_days for source, _ in self.endpoints), default=0)

    def outlooks(self, wanted: Mapping[Place, set[date]], budget: Budget) -> dict[Place, Outlook]:
        outlooks = {place: Outlook(set(days)) for place, days in wanted.items()}
        todays = {place: self._clock.today(place.timezone) for place in wanted}
        stale: list[tuple[Place, Offer]] = []
        for source, endpoint in self.endpoints:
            reach = range(-PAST_DAYS if isinstance(source, OpenMeteo) else 0, source.horizon_days)
            places = [
                place
                for place, outlook in outlooks.items()
                if any((day - todays[place]).days in reach for day in outlook.missing)
            ]
            fetched = endpoint.get(places, budget)
            for place in places:
                entry = fetched.entries.get(place)
                if entry and entry.fresh:
                    outlooks[place].take(Offer(source, entry, tuple(outlooks[place].faults)), todays[place])
                    continue
                if entry:
                    stale.append((place, Offer(source, entry)))
                if fetched.fault:
                    outlooks[place].faults.append(fetched.fault)
        for place, offer in sorted(stale, key=lambda pair: pair[1].entry.age_s):
            outlooks[place].take(offer, todays[place])
        return outlooks

    def _endpoint(
        self, source: WeatherSource, origin: str, cache: Cache, offline: bool
    ) -> Endpoint[Place, Forecast]:
        def load(places: Sequence[Place], timeout_s: float) -> Iterator[Forecast | None]:
            forecasts = source.forecast(places, timeout_s)
            if isinstance(forecasts, Sized) and len(forecasts) != len(places):
                raise SourceError("garbled")
            for place, forecast in zip(places, forecasts, strict=False):
                yield stamped(forecast, source.name, self._clock.now(place.timezone))

        keep_s = DAY_S if isinstance(source, WeatherApi) else KEEP_S  # its terms allow no more
        policy = CachePolicy("forecast", decode_forecast, _fresh_s, keep_s, encode_forecast)
        calls = CALLS.get(source.name, 0)
        return Endpoint(source.name, origin, policy, place_key, load, cache, offline, cost=lambda _: calls)


def stamped(forecast: Forecast, source: str, now: datetime) -> Forecast | None:
    """The days that have figures, marked with what they are and where from; None if none has."""

    def mark(day: Day) -> Day:
        ahead = (day.date - now.date()).days
        return replace(
            day,
            basis="past" if ahead < 0 else "forecast",
            source=source,
            fetched_at=now.replace(microsecond=0),
            uncertain=ahead > CERTAIN_DAYS,
            precipitation_chance_pct=None if ahead < 0 else day.precipitation_chance_pct,
        )

    whole = filter(has_figures, map(completed, sorted(forecast.days, key=attrgetter("date"))))
    # A reply made before today only predicted the days since: they are no record.
    made_on = forecast.current.time.date() if forecast.current else now.date()
    days = tuple(mark(day) for day in whole if not made_on <= day.date < now.date())
    return (
        replace(forecast, days=days, current=forecast.current and filled_hour(forecast.current))
        if days
        else None
    )


def _fresh_s(forecast: Forecast) -> float:
    """At local midnight the horizon moves on and today becomes a past day."""
    fetched = forecast.days[0].fetched_at if forecast.days else None
    if fetched is None:
        return 0
    midnight = datetime.combine(fetched.date() + timedelta(1), time(0), fetched.tzinfo)
    return min(FRESH_S, (midnight - fetched).total_seconds())


# Hours are stored as bare rows: a fifth of the size of objects, and several times quicker to read.
_HOUR_FIELDS = [each.name for each in fields(Hour)][1:]
_hour_values = attrgetter(*_HOUR_FIELDS)
_SKY_AT = _HOUR_FIELDS.index("sky")
_SKIES = {None, *get_args(Sky)}


def encode_forecast(forecast: Forecast) -> Any:
    table = forecast.table if isinstance(forecast, TabledForecast) else None
    return {
        "table": table and [table.result, table.zone.key],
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
    days = (
        replace(from_plain(Day, day), hours=tuple(map(_decode_hour, hours)))
        for day, hours in zip(stored["days"], stored["hours"], strict=True)
    )
    current = from_plain(Hour, stored["current"]) if stored["current"] else None
    if stored.get("table"):
        return TabledForecast(tuple(days), current, table=Table(*stored["table"]))
    return Forecast(tuple(days), current)


def _decode_hour(row: Any) -> Hour:
    stamp, *values = row
    kinds = set(map(type, values[:_SKY_AT] + values[_SKY_AT + 1 :]))
    if values[_SKY_AT] not in _SKIES or not kinds <= {int, float, type(None)}:
        raise ValueError("not an hour")
    return Hour(datetime.fromisoformat(stamp), *values)
