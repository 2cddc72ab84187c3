"""Forecast days from the first source that has them, then from any older copy."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from advisor_tools.clock import Clock
from advisor_tools.places.values import Place
from advisor_tools.weather.bulletin import Bulletin
from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import DAY_S, MINUTE_S, Cache, CachePolicy, Entry
from advisor_tools.weather.fetching.endpoint import Endpoint
from advisor_tools.weather.source import Fault, SourceError, WeatherSource
from advisor_tools.weather.sources.met_norway import MetNorway
from advisor_tools.weather.sources.open_meteo import FORECAST_CALLS, PAST_DAYS, OpenMeteo
from advisor_tools.weather.sources.weatherapi import WeatherApi

FRESH_S = 30 * MINUTE_S
KEEP_S = 7 * DAY_S
CALLS = {OpenMeteo.name: FORECAST_CALLS, WeatherApi.name: 1, MetNorway.name: 1}  # a host's own cost nothing


def place_key(place: Place) -> str:
    elevation = None if place.elevation_m is None else round(place.elevation_m)
    return f"{place.latitude:.4f} {place.longitude:.4f} {elevation} {place.timezone}"


@dataclass(frozen=True)
class Offer:
    """One source's forecast for a place."""

    source: WeatherSource
    entry: Entry[Bulletin]
    instead_of: tuple[Fault, ...] = ()  # of the sources before it


@dataclass
class Outlook:
    """What the sources had for the days wanted at one place."""

    missing: set[date]
    offers: dict[date, Offer] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    last_day: date | None = None  # of the fresh forecasts

    def take(self, offer: Offer, today: date) -> None:
        bulletin = offer.entry.value
        for day in self.missing.intersection(bulletin.dates):
            # What was forecast for a day now gone is no record of it.
            if (day < bulletin.fetched_at.date()) == (day < today):
                self.missing.remove(day)
                self.offers[day] = offer
        if offer.entry.fresh and bulletin.dates:
            self.last_day = max(bulletin.dates[-1], self.last_day or date.min)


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

    def outlooks(
        self, wanted: Mapping[Place, set[date]], budget: Budget, meanwhile: Callable[[], object]
    ) -> dict[Place, Outlook]:
        """`meanwhile` is called during each wait for a source."""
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
            fetched = endpoint.get(places, budget, meanwhile=meanwhile)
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
    ) -> Endpoint[Place, Bulletin]:
        def load(places: Sequence[Place], timeout_s: float) -> Iterator[Bulletin | None]:
            forecasts = source.forecast(places, timeout_s)
            if isinstance(forecasts, Sized) and len(forecasts) != len(places):
                raise SourceError("garbled")
            for place, forecast in zip(places, forecasts, strict=False):
                bulletin = Bulletin(forecast, source.name, self._clock.now(place.timezone))
                yield bulletin if bulletin.dates else None

        keep_s = DAY_S if isinstance(source, WeatherApi) else KEEP_S  # its terms allow no more
        policy = CachePolicy("forecast", Bulletin.decode, _fresh_s, keep_s, Bulletin.encode)
        calls = CALLS.get(source.name, 0)
        return Endpoint(source.name, origin, policy, place_key, load, cache, offline, cost=lambda _: calls)


def _fresh_s(bulletin: Bulletin) -> float:
    """At local midnight the horizon moves on and today becomes a past day."""
    fetched = bulletin.fetched_at
    midnight = datetime.combine(fetched.date() + timedelta(1), time(0), fetched.tzinfo)
    return min(FRESH_S, (midnight - fetched).total_seconds())
