"""The long-lived weather service: its sources, its cache, and the order in which they are tried."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta
from functools import cache
from math import inf
from typing import Any

from advisor_tools.clock import Clock
from advisor_tools.dates.values import DateRange
from advisor_tools.notes import Note, Problem
from advisor_tools.places.values import Place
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
from advisor_tools.weather.timeline import Timeline, typical_leg
from advisor_tools.weather.values import FORECAST_DAYS, Day, Leg, Want
from advisor_tools.weather.warnings import Borrowed, Nws, Warnings, keyless_feeds
from advisor_tools.weather.warnings.feed import Feed

Stay = tuple[Place, DateRange]
_REAL_TIME = Clock()
_PROBE = Nws.sample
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
        feeds: list[Feed] = [Nws(settings.nws_url)] if settings.nws_url else []
        # A host with only its own sources has not agreed to these requests, unless it names their origin.
        built_in = any(isinstance(each, str) for each in sources or settings.order)
        if not settings.warnings_off and (built_in or settings.warnings_url):
            feeds += keyless_feeds(settings.warnings_url)
        # A service that is left off the list is not contacted for anything else either.
        for source, endpoint in self._forecasts.endpoints:
            if isinstance(source, OpenMeteo):
                self._history = History(source, endpoint, cache, clock, offline)
                self._extras = Extras(source, endpoint, clock)
                self._geocoder = Geocoder(source, cache, offline)
            elif isinstance(source, WeatherApi):
                feeds.append(Borrowed(source.credit, source.alerts, endpoint))
        self._warnings = Warnings(feeds, http, cache, clock, offline, settings.wait_s)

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
        ask_feeds = cache(lambda: self._warnings.start(stays if extras or "warnings" in wants else []))
        outlooks = self._forecasts.outlooks(wanted, budget, meanwhile=ask_feeds)
        warnings = ask_feeds()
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
        for extra in [*chosen, AIR] if extras and self._extras else chosen:
            found = self._extras and self._extras.additions(extra, wanted, outlooks, budget)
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
            )
            return timeline.leg(dates)

        return warnings.onto([leg(place, dates) for place, dates in stays], budget, "warnings" in wants)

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
            (source.name, endpoint, _PROBE) for source, endpoint in self._forecasts.endpoints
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
        timeout_s = self._settings.wait_s / 3
        faults = [(name, endpoint.probe(item, timeout_s)) for name, endpoint, item in probes]
        faults += [(f"{name} warnings", fault) for name, fault in self._warnings.check(timeout_s)]
        anonymous = () if self._settings.contact else (MetNorway.name, f"{Nws.name} warnings")
        services = [(name, not fault, service_check(fault, name in anonymous)) for name, fault in faults]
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
