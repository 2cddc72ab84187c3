"""The long-lived weather service: its sources, its cache, and the order in which they are tried."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta
from math import inf
from typing import Any

from advisor_tools.clock import Clock
from advisor_tools.dates.values import DateRange
from advisor_tools.notes import Note, Problem
from advisor_tools.places.values import Place
from advisor_tools.weather.alerts import WARNING_DAYS, WarningFeed, Warnings, alert_feed, warnings_at
from advisor_tools.weather.extras import Addition, Extras
from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import Cache, CachePolicy
from advisor_tools.weather.fetching.endpoint import Endpoint
from advisor_tools.weather.fetching.http import Http
from advisor_tools.weather.forecasts import Forecasts
from advisor_tools.weather.geocoding import Geocoder, Search
from advisor_tools.weather.history import Found, History, Span
from advisor_tools.weather.notes import SAY, beyond_horizon, service_check
from advisor_tools.weather.settings import WeatherSettings
from advisor_tools.weather.source import WeatherSource
from advisor_tools.weather.sources.met_norway import MetNorway
from advisor_tools.weather.sources.open_meteo import OpenMeteo
from advisor_tools.weather.sources.open_meteo_extras import AIR, ENSEMBLE, SEA, SNOW
from advisor_tools.weather.sources.weatherapi import WeatherApi
from advisor_tools.weather.timeline import Timeline, starts_within, typical_leg
from advisor_tools.weather.values import FORECAST_DAYS, Day, Leg, Want
from advisor_tools.weather.warnings import nws

Stay = tuple[Place, DateRange]
_REAL_TIME = Clock()
_PROBE = Place("New York", "New York", "US", 40.7143, -74.006, 10, "America/New_York")
_CHECKED = {"air quality": AIR, "sea": SEA, "ensemble": ENSEMBLE}  # each has a host of its own


class WeatherService:
    """Safe to share between threads, and cheap to build: it touches no disk or network until asked."""

    def __init__(
        self, settings: WeatherSettings, clock: Clock, sources: Sequence[WeatherSource | str] | None = None
    ) -> None:
        self.clock = clock
        self.offline = offline = settings.offline
        self._settings = settings
        self._cache = cache = Cache(settings.cache_dir, clock)
        http = Http(settings.contact)
        chosen = [_source(each, settings, http, cache) for each in sources or settings.order]
        self._forecasts = Forecasts(chosen, cache, clock, offline)
        self._history, self._extras, self._geocoder = None, None, None
        self._warnings: list[WarningFeed] = []
        if settings.nws_url:
            office = nws.Nws(http, settings.nws_url)
            alerts = alert_feed(office.name, office.origin, office.alerts, cache, offline)
            self._warnings.append(WarningFeed(alerts, office.credit, nws.COUNTRIES))
        # A service that is left off the list is not contacted for anything else either.
        for source, feed in self._forecasts.endpoints:
            if isinstance(source, OpenMeteo):
                self._history = History(source, feed, cache, clock, offline)
                self._extras = Extras(source, feed, clock)
                self._geocoder = Geocoder(source, cache, offline)
            elif isinstance(source, WeatherApi):
                alerts = alert_feed(source.name, feed.origin, source.alerts, cache, offline, feed)
                self._warnings.append(WarningFeed(alerts, source.credit))

    @classmethod
    def from_env(
        cls,
        env: Mapping[str, str],
        clock: Clock = _REAL_TIME,
        sources: Sequence[WeatherSource | str] | None = None,
    ) -> "WeatherService":
        """Raises ValueError, with the cure, for a setting that cannot be used.

        `sources` replaces ADVISOR_SOURCES: a host's own sources, and built-in ones by name, in order.
        """
        return cls(WeatherSettings.from_env(env), clock, sources)

    def budget(self, at_most_s: float = inf) -> Budget:
        """What one question may spend."""
        return Budget(self._settings.wait_s, at_most_s)

    def legs(
        self, stays: Sequence[Stay], budget: Budget, extras: bool = True, wants: Collection[Want] = ()
    ) -> list[Leg]:
        """A leg for each stay, whatever fails. The most useful things are fetched first."""
        wanted: dict[Place, set[date]] = {}
        for place, dates in stays:
            wanted.setdefault(place, set()).update(dates.days())
        nows = {place: self.clock.now(place.timezone) for place in wanted}

        def places_within(days: int) -> list[Place]:
            return [p for p, dates in stays if extras and starts_within(days, dates, nows[p].date())]

        outlooks = self._forecasts.outlooks(wanted, budget)
        warnings = warnings_at(places_within(WARNING_DAYS), self._warnings, budget)
        gone = [
            (
                place,
                [day for day in dates.days() if day < nows[place].date() and day in outlooks[place].missing],
            )
            for place, dates in stays
        ]
        spans = [Span(place, days[0], days[-1]) for place, days in gone if days]
        past = self._history.past(spans, budget) if self._history and spans else Found()
        lacking = {place: each.missing - past.days.get(place, {}).keys() for place, each in outlooks.items()}
        typical = self._typical(lacking, budget)
        chosen = [extra for extra in (SEA, SNOW, ENSEMBLE) if extra.name in wants]
        additions = []
        for extra in chosen + [AIR] * (extras and self._extras is not None):
            # A typical day takes no forecast figures, but it does take the sea's past years.
            days = {place: wanted[place] if extra is SEA else set(outlooks[place].offers) for place in wanted}
            found = self._extras and self._extras.additions(extra, days, budget)
            additions.append(found or dict.fromkeys(wanted, Addition(extra)))

        def leg(place: Place, dates: DateRange) -> Leg:
            timeline = Timeline(
                place,
                nows[place],
                self._forecasts.horizon_days,
                self.offline,
                outlooks[place],
                past,
                typical.get(place, {}),
                [each[place] for each in additions],
                warnings=warnings.get(place, Warnings()),
            )
            return timeline.leg(dates)

        return [leg(place, dates) for place, dates in stays]

    def typical(self, place: Place, dates: DateRange, budget: Budget) -> Leg:
        """Typical weather, even for days that have a forecast or a record."""
        last_day = self.clock.today(place.timezone) + timedelta(FORECAST_DAYS - 1)
        reason = beyond_horizon(last_day) if dates.start > last_day else SAY.note("typical")
        archived = self._typical({place: set(dates.days())}, budget).get(place, {})
        return typical_leg(place, dates, archived, reason)

    def geocode(self, name: str, budget: Budget) -> Place | Problem | None:
        """The place of that name, the outage that kept it from being looked up, or None for no such place."""
        return self._geocoder.find(name, budget) if self._geocoder else None

    def check(self) -> list[tuple[str, bool, Note]]:
        """Tries the cache and every service for real: the name, whether it works, and the detail or cure."""
        writable = self._cache.put(CachePolicy("check", str, lambda _: 0, 0), "", "")
        where = SAY.note("check.cache" if writable else "check.cache_unwritable", folder=self._cache.folder)
        results = [("Cache", writable, where)]
        if self.offline:
            return [("Weather", True, SAY.note("check.offline")), *results]
        probes: list[tuple[str, Endpoint[Any, Any], object]] = [
            (source.name, feed, _PROBE) for source, feed in self._forecasts.endpoints
        ]
        if self._history and self._extras and self._geocoder:
            day = self.clock.today() - timedelta(30)
            probes += [
                ("Open-Meteo archive", self._history.records, Span(_PROBE, day, day)),
                *(
                    (f"Open-Meteo {name}", self._extras.endpoints[extra.name], _PROBE)
                    for name, extra in _CHECKED.items()
                ),
                ("Open-Meteo geocoding", self._geocoder.endpoint, Search(_PROBE.name, "en")),
            ]
        probes += [(f"{each.feed.service} warnings", each.feed, _PROBE) for each in self._warnings]
        services = []
        for name, feed, item in probes:
            fault = feed.probe(item, self._settings.wait_s / 3)
            anonymous = feed.service in (MetNorway.name, nws.Nws.name) and not self._settings.contact
            services.append((name, fault is None, service_check(fault, anonymous)))
        return services + results

    def _typical(self, wanted: Mapping[Place, set[date]], budget: Budget) -> dict[Place, dict[date, Day]]:
        return self._history.typical(wanted, budget) if self._history and any(wanted.values()) else {}


def _source(
    choice: WeatherSource | str, settings: WeatherSettings, http: Http, cache: Cache
) -> tuple[WeatherSource, str]:
    """A source, and the origin that keeps its cache entries apart from any other's."""
    if not isinstance(choice, str):
        return choice, f"{type(choice).__module__}.{type(choice).__qualname__}"
    if choice == "open-meteo":
        client = OpenMeteo(http, settings.open_meteo_url, settings.open_meteo_key)
        return client, client.url("forecast")
    if choice == "met-norway":
        return MetNorway(http, settings.met_norway_url, cache), settings.met_norway_url
    if choice == "weatherapi" and settings.weatherapi_key:
        return WeatherApi(http, settings.weatherapi_url, settings.weatherapi_key), settings.weatherapi_url
    raise ValueError(
        f"No source {choice!r}: use open-meteo, met-norway or, with WEATHER_API_KEY, weatherapi."
    )
