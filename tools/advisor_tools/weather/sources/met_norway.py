"""MET Norway's Locationforecast: a series in UTC, hourly at first and then six-hourly."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from advisor_tools.places.values import Place
from advisor_tools.plain import from_plain
from advisor_tools.weather.days import WHOLE_DAY_HOURS, by_date, completed, has_figures
from advisor_tools.weather.estimates import under_cloud
from advisor_tools.weather.fetching.cache import DAY_S, Cache, CachePolicy
from advisor_tools.weather.fetching.figures import expected_shape, listed, number, percent, temperature
from advisor_tools.weather.fetching.http import Http, Reply, countdown
from advisor_tools.weather.source import Forecast
from advisor_tools.weather.values import Day, Hour, Sky

PATH = "/weatherapi/locationforecast/2.0/complete"
# The first of these that a symbol contains decides, so "partlycloudy" comes before "cloudy".
_SYMBOLS: tuple[tuple[str, Sky], ...] = (
    ("thunder", "thunder"),
    ("heavysnow", "heavy_snow"),
    ("snow", "snow"),
    ("sleet", "snow"),
    ("heavyrain", "heavy_rain"),
    ("rain", "rain"),
    ("fog", "fog"),
    ("partlycloudy", "partly_cloudy"),
    ("cloudy", "overcast"),
    ("fair", "clear"),
    ("clearsky", "clear"),
)


@dataclass(frozen=True)
class _Copy:
    """A reply, kept because the terms forbid asking before it expires, or without its date afterwards."""

    body: str
    last_modified: str | None
    lifetime_s: float


_COPIES = CachePolicy[_Copy]("met-reply", partial(from_plain, _Copy), lambda copy: copy.lifetime_s, DAY_S)


@dataclass(frozen=True)
class MetNorway:
    name: ClassVar[str] = "MET Norway"
    credit: ClassVar[str] = "Weather data from MET Norway (https://api.met.no/, CC BY 4.0)"
    horizon_days: ClassVar[int] = 10

    http: Http
    origin: str = field(repr=False)
    cache: Cache

    def forecast(self, places: Sequence[Place], timeout_s: float) -> Iterator[Forecast]:
        left = countdown(timeout_s)
        for place in places:
            yield self._forecast(place, left())

    def _forecast(self, place: Place, timeout_s: float) -> Forecast:
        params = {"lat": f"{place.latitude:.4f}", "lon": f"{place.longitude:.4f}"}
        if place.elevation_m is not None:
            params["altitude"] = str(round(place.elevation_m))
        key = f"{self.origin} {params}"
        kept = self.cache.get(_COPIES, key)
        if kept and kept.fresh:
            return read_forecast(Reply(200, {}, kept.value.body.encode()).json(), place.timezone)
        modified = kept.value.last_modified if kept else None
        headers = {"If-Modified-Since": modified} if modified else None
        reply = self.http.get(self.origin + PATH, params, timeout_s, headers)
        if kept and reply.status == 304:
            reply = Reply(200, reply.headers, kept.value.body.encode())
        forecast = read_forecast(reply.json(), place.timezone)
        if any(map(has_figures, forecast.days)):
            modified = reply.headers.get("last-modified", modified)
            self.cache.put(_COPIES, key, _Copy(reply.text, modified, _lifetime_s(reply.headers)))
        return forecast


def read_forecast(reply: Any, zone_name: str) -> Forecast:
    zone = ZoneInfo(zone_name)
    hours: list[Hour] = []
    coarse: set[date] = set()
    extremes: dict[date, list[float]] = {}
    with expected_shape():
        rows = listed(reply["properties"]["timeseries"])
        starts = [datetime.fromisoformat(row["time"]).astimezone(UTC) for row in rows]
        for row, start, following in zip(rows, starts, [*starts[1:], None], strict=False):
            # The periods overlap: each row gives only the hours up to the next one.
            length = min(6, (following - start) // timedelta(hours=1)) if following else 0
            times = [
                (start + timedelta(hours=n)).astimezone(zone).replace(tzinfo=None) for n in range(length)
            ]
            hours += _hours(row["data"], times)
            if length > 1:
                coarse.update(time.date() for time in times)
                details = row["data"].get("next_6_hours", {}).get("details", {})
                found = (temperature(details.get(f"air_temperature_{end}")) for end in ("min", "max"))
                extremes.setdefault(times[length // 2].date(), []).extend(t for t in found if t is not None)
    days = [
        _day(day, its_hours, extremes.get(day, []), hourly=day not in coarse)
        for index, (day, its_hours) in enumerate(by_date(hours).items())
        if index == 0 or len(its_hours) >= WHOLE_DAY_HOURS
    ]
    return Forecast(tuple(days), hours[0] if hours else None)


def _hours(data: Any, times: Sequence[datetime]) -> list[Hour]:
    now = data["instant"]["details"]
    hourly = len(times) == 1 and "next_1_hours" in data
    period = data.get("next_1_hours" if hourly else "next_6_hours", {})
    details, symbol = period.get("details", {}), period.get("summary", {}).get("symbol_code") or ""
    amount, cloud = number(details.get("precipitation_amount")), percent(now.get("cloud_area_fraction"))
    return [
        Hour(
            time,
            temperature_c=temperature(now.get("air_temperature")),
            precipitation_mm=amount if hourly or amount is None else amount / 6,
            precipitation_chance_pct=percent(details.get("probability_of_precipitation")),
            wind_kmh=_kmh(now.get("wind_speed")),
            gust_kmh=_kmh(now.get("wind_speed_of_gust")),
            humidity_pct=percent(now.get("relative_humidity")),
            cloud_pct=cloud,
            uv_index=under_cloud(number(now.get("ultraviolet_index_clear_sky")), cloud),
            sky=next((sky for word, sky in _SYMBOLS if word in symbol), None),
        )
        for time in times
    ]


def _day(day: date, hours: tuple[Hour, ...], extremes: list[float], hourly: bool) -> Day:
    whole = completed(Day(day, "forecast", MetNorway.name, hours=hours), least_hours=len(hours))
    if whole.high_c is not None and whole.low_c is not None:
        whole = replace(whole, high_c=max([whole.high_c, *extremes]), low_c=min([whole.low_c, *extremes]))
    # Six-hour figures were spread over their hours to add up the day. They are no hourly forecast.
    return whole if hourly else replace(whole, hours=())


def _kmh(metres_a_second: Any) -> float | None:
    speed = number(metres_a_second)
    return None if speed is None else round(speed * 3.6, 1)


def _lifetime_s(headers: Mapping[str, str]) -> float:
    """By the server's own clock, which may not be ours."""
    from email.utils import parsedate_to_datetime

    try:
        sent = parsedate_to_datetime(headers["date"]) if "date" in headers else datetime.now(UTC)
        return (parsedate_to_datetime(headers["expires"]) - sent).total_seconds()
    except (KeyError, TypeError, ValueError):
        return 0
