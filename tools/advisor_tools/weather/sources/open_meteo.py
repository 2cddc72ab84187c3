"""Requests to Open-Meteo: forecast, archive, air quality, sea, snow, ensemble and geocoding."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date
from time import time
from typing import Any, ClassVar

import meteorjson

from advisor_tools.places.values import Place
from advisor_tools.weather.fetching.cache import DAY_S, HOUR_S
from advisor_tools.weather.fetching.figures import expected_shape, listed
from advisor_tools.weather.fetching.http import Http, Reply, countdown
from advisor_tools.weather.source import Forecast, SourceError
from advisor_tools.weather.sources.open_meteo_reply import (
    DAILY,
    HOURLY,
    SUN,
    Result,
    Table,
    read_days,
    read_forecast,
)
from advisor_tools.weather.values import FORECAST_DAYS, Day

PAST_DAYS = 6  # this week's, and every day that the archive may still lack
FIRST_RECORD = date(1940, 1, 1)
_HOSTS = {
    "forecast": "api",
    "archive": "archive-api",
    "air-quality": "air-quality-api",
    "marine": "marine-api",
    "ensemble": "ensemble-api",
    "search": "geocoding-api",
}
_CURRENT = "temperature_2m apparent_temperature relative_humidity_2m weather_code wind_speed_10m".split()
_NOT_ARCHIVED = ("precipitation_probability", "uv_index")
PAST_DAILY = [name for name in [*DAILY, *SUN] if not name.startswith(_NOT_ARCHIVED)]
PAST_HOURLY = [name for name in HOURLY if not name.startswith(_NOT_ARCHIVED)]
_BARE_NAN = re.compile(r'((?:":|[,\[])\s*)-?(?:nan|inf|NaN|Infinity)(?=\s*[,\]}])')  # which is no JSON

Window = tuple[date, date]


def weight(variables: int, days: int) -> float:
    """How many calls of the free quota one result counts for."""
    return max(1, variables / 10 * max(1, days / 14))


FORECAST_CALLS = weight(len([*DAILY, *SUN, *HOURLY, *_CURRENT]), PAST_DAYS + FORECAST_DAYS)


@dataclass(frozen=True)
class OpenMeteo:
    name: ClassVar[str] = "Open-Meteo"
    credit: ClassVar[str] = "Weather data by Open-Meteo.com (https://open-meteo.com/, CC BY 4.0)"
    horizon_days: ClassVar[int] = FORECAST_DAYS

    http: Http
    own_url: str | None = field(repr=False)
    key: str | None = field(repr=False)

    def url(self, endpoint: str) -> str:
        host = f"https://{'customer-' if self.key else ''}{_HOSTS[endpoint]}.open-meteo.com"
        return f"{self.own_url or host}/v1/{endpoint}"

    def forecast(self, places: Sequence[Place], timeout_s: float) -> Iterator[Forecast]:
        # Counted in days rather than by dates, whose limits follow the UTC date and not the local one.
        wanted = {
            "daily": ",".join([*DAILY, *SUN]),
            "hourly": ",".join(HOURLY),
            "current": ",".join(_CURRENT),
            "forecast_days": str(FORECAST_DAYS),
            "past_days": str(PAST_DAYS),
        }
        for place, result in zip(places, self.at_places("forecast", places, wanted, timeout_s), strict=True):
            yield read_forecast(Table(result, place.timezone), self.name)

    def at_places(
        self, endpoint: str, places: Sequence[Place], wanted: dict[str, str], timeout_s: float
    ) -> list[Result]:
        """A result for each place."""
        left, results = countdown(timeout_s), dict[Place, Result]()
        by_height = endpoint in ("forecast", "ensemble")
        # A list of elevations cannot have gaps, so the rare place without one is asked for apart.
        high = [place for place in places if by_height and place.elevation_m is not None]
        for group, more in (
            (high, _elevations(high)),
            ([place for place in places if place not in high], {}),
        ):
            if group:
                zones = [place.timezone for place in group]
                params = (
                    _coordinates(group)
                    | wanted
                    | more
                    | {"timezone": _commas(zones if len(set(zones)) > 1 else zones[:1])}
                )
                results.update(
                    zip(group, _results(self._in_zone(endpoint, params, left()), len(group)), strict=True)
                )
        return [results[place] for place in places]

    def archive(
        self,
        place: Place,
        windows: Sequence[Window],
        timeout_s: float,
        daily: Sequence[str],
        hourly: Sequence[str] = (),
    ) -> list[tuple[Day, ...]]:
        """The recorded days of each window."""
        wanted = (
            _elevations([place])
            | {"daily": ",".join(daily)}
            | ({"hourly": ",".join(hourly)} if hourly else {})
        )
        results = self.in_windows("archive", place, windows, wanted, timeout_s)
        return [read_days(Table(result, place.timezone), self.name) for result in results]

    def in_windows(
        self, endpoint: str, place: Place, windows: Sequence[Window], wanted: dict[str, str], timeout_s: float
    ) -> list[Result]:
        """A result for each window."""
        left = countdown(timeout_s)
        params = _coordinates([place]) | wanted | {"timezone": place.timezone}

        def ask(get: Callable[[str, dict[str, str], float], Any], some: Sequence[Window]) -> list[Result]:
            starts, ends = zip(*some, strict=True)
            dates = {"start_date": _commas(starts), "end_date": _commas(ends)}
            return _results(get(endpoint, params | dates, left()), len(some))

        if len(windows) > 1:
            with _unless_refused():  # lists of dates are in the server's code but not in its specification
                return ask(self._get, windows)
        return [ask(self._in_zone, [window])[0] for window in windows]

    def search(self, name: str, language: str, timeout_s: float) -> list[Any]:
        """The geocoder's hits. It is given no filter: it may apply one only after cutting the list."""
        found = self._get("search", {"name": name, "language": language, "count": "100"}, timeout_s)
        with expected_shape():
            if found.keys() - {"generationtime_ms"}:  # no match is a reply with nothing else in it
                return listed(found["results"])
            return []

    def _in_zone(self, endpoint: str, params: dict[str, str], timeout_s: float) -> Any:
        left = countdown(timeout_s)
        with _unless_refused():
            return self._get(endpoint, params, left())
        # A server that takes no list of zones, or lacks a new name, can work them out itself.
        return self._get(endpoint, params | {"timezone": "auto"}, left())

    def _get(self, endpoint: str, params: dict[str, str], timeout_s: float) -> Any:
        reply = self.http.get(
            self.url(endpoint), params | ({"apikey": self.key} if self.key else {}), timeout_s
        )
        if reply.status >= 300:
            raise self._error(endpoint, reply)
        return _parsed(reply)

    def _error(self, endpoint: str, reply: Reply) -> SourceError:
        reason, status = reply.text.lower(), reply.status
        if status == 429 and "concurrent" in reason:
            return SourceError("busy", status=status)
        if status == 429 and "hourly" in reason:
            return SourceError("rate_limit", status=status, rest_s=HOUR_S - time() % HOUR_S)
        if status == 429 and "daily" in reason:
            return SourceError("quota", status=status, rest_s=DAY_S - time() % DAY_S)
        if self.key and status == 403 and endpoint in ("archive", "ensemble"):
            return SourceError("not_in_plan", status=status)
        if self.key and (status in (401, 403) or (status == 400 and "key" in reason)):
            return SourceError("bad_key", status=status)
        return reply.error()


@contextmanager
def _unless_refused() -> Iterator[None]:
    """After a 400, the code below gets to ask in another way."""
    try:
        yield
    except SourceError as error:
        if (error.status, error.cause) != (400, "refused"):
            raise


def _commas(values: Iterable[object]) -> str:
    return ",".join(map(str, values))


def _coordinates(places: Sequence[Place]) -> dict[str, str]:
    return {
        "latitude": _commas(f"{place.latitude:.4f}" for place in places),
        "longitude": _commas(f"{place.longitude:.4f}" for place in places),
    }


def _elevations(places: Sequence[Place]) -> dict[str, str]:
    known = [round(place.elevation_m) for place in places if place.elevation_m is not None]
    return {"elevation": _commas(known)} if known else {}


def _parsed(reply: Reply) -> Any:
    """A forecast holds 6,000 figures, which the standard library takes three times as long to read."""
    with suppress(ValueError):
        return meteorjson.loads(reply.body)
    with expected_shape():
        return meteorjson.loads(_BARE_NAN.sub(r"\1null", reply.text.removeprefix("\ufeff")))


def _results(found: Any, count: int) -> list[Result]:
    results = found if isinstance(found, list) else [found]
    if len(results) != count:
        raise SourceError("garbled")
    return results
