"""WeatherAPI.com: forecasts and official warnings, for those who have a key."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from advisor_tools import places as gazetteer
from advisor_tools.places.values import Place
from advisor_tools.sums import over
from advisor_tools.weather.days import by_date
from advisor_tools.weather.estimates import day_higher_up, hour_higher_up
from advisor_tools.weather.fetching.cache import HOUR_S
from advisor_tools.weather.fetching.figures import (
    expected_shape,
    instant,
    known_zone,
    listed,
    number,
    percent,
    sky_reader,
    temperature,
    words,
)
from advisor_tools.weather.fetching.http import Http, Reply, countdown
from advisor_tools.weather.source import Forecast, SourceError
from advisor_tools.weather.values import Alert, Day, Hour, Sky
from advisor_tools.weather.warnings.nws import COUNTRIES as NWS_COUNTRIES

FREE_PLAN_DAYS = 3
LEAST_RISE_M = 300  # two degrees
_OUT_OF_QUOTA, _NOT_IN_PLAN = 2007, 2009
_CODES: dict[Sky, tuple[int, ...]] = {
    "clear": (1000,),
    "partly_cloudy": (1003,),
    "overcast": (1006, 1009),
    "fog": (1030, 1135, 1147),
    "haze": (1012, 1015, 1036, 1039, 1042),
    "smoke": (1033,),
    "dust": (1018, 1021, 1024, 1027, 1045, 1048),
    "drizzle": (1150, 1153),
    "rain": (1063, 1180, 1183, 1186, 1189, 1240),
    "heavy_rain": (1192, 1195, 1243, 1246),
    "freezing_rain": (1072, 1168, 1171, 1198, 1201, 1237, 1261, 1264),
    "snow": (1066, 1069, 1114, 1204, 1207, 1210, 1213, 1216, 1219, 1249, 1252, 1255),
    "heavy_snow": (1117, 1222, 1225, 1258),
    "thunder": (1087, 1273, 1276, 1279, 1282),
}
_sky_of_code = sky_reader(_CODES)


@dataclass
class WeatherApi:
    name: ClassVar[str] = "WeatherAPI.com"
    credit: ClassVar[str] = "Powered by WeatherAPI.com (https://www.weatherapi.com/)"

    http: Http
    origin: str = field(repr=False)
    key: str = field(repr=False)
    horizon_days: int = 14  # until the service says that the plan has fewer

    def forecast(self, places: Sequence[Place], timeout_s: float) -> Iterator[Forecast]:
        left = countdown(timeout_s)
        for place in places:
            reply = self._get(place, self.horizon_days, left())
            if _error_code(reply) == _NOT_IN_PLAN and self.horizon_days > FREE_PLAN_DAYS:
                self.horizon_days = FREE_PLAN_DAYS
                reply = self._get(place, self.horizon_days, left())
            forecast = read_forecast(_json(reply), place.timezone)
            if rise_m := height_above_town(place):
                days = tuple(day_higher_up(day, rise_m) for day in forecast.days)
                forecast = Forecast(days, forecast.current and hour_higher_up(forecast.current, rise_m))
            yield forecast

    def alerts(self, places: Sequence[Place], timeout_s: float) -> Iterator[tuple[Alert, ...] | None]:
        left = countdown(timeout_s)
        for place in places:
            yield read_alerts(_json(self._get(place, FREE_PLAN_DAYS, left(), alerts="yes")), place.country)

    def _get(self, place: Place, days: int, timeout_s: float, alerts: str = "no") -> Reply:
        where = f"{place.latitude:.4f},{place.longitude:.4f}"
        params = {"key": self.key, "q": where, "days": str(days), "alerts": alerts, "aqi": "no"}
        return self.http.get(f"{self.origin}/v1/forecast.json", params, timeout_s)


def height_above_town(place: Place) -> float:
    """The service takes no elevation, and answers for a town nearby. 0 where that hardly matters."""
    town_m = gazetteer.nearest(place.latitude, place.longitude).elevation_m
    rise_m = 0 if place.elevation_m is None or town_m is None else place.elevation_m - town_m
    return rise_m if rise_m >= LEAST_RISE_M else 0


def read_forecast(reply: Any, zone_name: str) -> Forecast:
    with expected_shape():
        zone = ZoneInfo(zone_name)
        rows = listed(reply["forecast"]["forecastday"])
        location = reply.get("location") or {}
        theirs = known_zone(location.get("tz_id")) or zone

        def wall(local: datetime) -> datetime:
            return local.replace(tzinfo=theirs).astimezone(UTC).astimezone(zone).replace(tzinfo=None)

        def hour(row: Any, stamp: str) -> Hour:
            return _hour(row, wall(datetime.strptime(stamp, "%Y-%m-%d %H:%M")))

        hours = by_date(hour(each, each["time"]) for row in rows for each in row.get("hour") or ())
        days = []
        for row in rows:
            day, astro = date.fromisoformat(row["date"]), row.get("astro") or {}
            times = (_clock_time(astro.get(name)) for name in ("sunrise", "sunset"))
            rise, down = (wall(datetime.combine(day, at)) if at else None for at in times)
            days.append(_day(row["day"], day, rise, down, hours.get(day, ())))
        now = reply.get("current") or {}
        stamp = now.get("last_updated") or location.get("localtime")
        known = temperature(now.get("temp_c")) is not None
        return Forecast(tuple(days), hour(now, stamp) if stamp and known else None)


def read_alerts(reply: Any, country: str | None = None) -> tuple[Alert, ...] | None:
    """None if all are another country's: that says nothing about this one."""
    with expected_shape():
        alerts = [
            Alert(
                event=words(row.get("event")) or words(row.get("headline")) or "Warning",
                severity=words(row.get("severity")),
                headline=words(row.get("headline")),
                source=WeatherApi.name,
                starts=instant(row.get("effective")),
                ends=instant(row.get("expires")),
                area=words(row.get("areas")),
            )
            for row in listed(reply["alerts"]["alert"])
            if row.get("msgtype") != "Cancel"
        ]
    here = tuple(alert for alert in dict.fromkeys(alerts) if not (country and _is_abroad(alert, country)))
    return here if here or not alerts else None


def _is_abroad(alert: Alert, country: str) -> bool:
    """An alert has no country, so its issuer and the names of its areas have to tell."""
    if re.search(r"\bby NWS\b", alert.headline or ""):
        return country not in NWS_COUNTRIES
    names = [name.strip() for name in re.split("[;,]", alert.area or "") if name.strip()][:6]

    def known(name: str) -> bool:
        return isinstance(gazetteer.find(name), Place)

    if any(known(f"{name}, {country}") for name in names):
        return False
    return sum(map(known, names)) > len(names) / 2


def _day(row: Any, day: date, rise: datetime | None, down: datetime | None, hours: tuple[Hour, ...]) -> Day:
    """Its `uv` is not the peak, so that is left to the hours."""
    return Day(
        day,
        "forecast",
        WeatherApi.name,
        high_c=temperature(row.get("maxtemp_c")),
        low_c=temperature(row.get("mintemp_c")),
        precipitation_mm=number(row.get("totalprecip_mm")),
        precipitation_chance_pct=_chance(row, "daily_chance_of"),
        snowfall_cm=number(row.get("totalsnow_cm")),
        wind_kmh=number(row.get("maxwind_kph")),
        humidity_pct=percent(row.get("avghumidity")),
        sky=_sky(row),
        sunrise=rise,
        sunset=down,
        hours=hours,
    )


def _hour(row: Any, when: datetime) -> Hour:
    return Hour(
        when,
        temperature_c=temperature(row.get("temp_c")),
        feels_like_c=temperature(row.get("feelslike_c")),
        precipitation_mm=number(row.get("precip_mm")),
        precipitation_chance_pct=_chance(row, "chance_of"),
        snowfall_cm=number(row.get("snow_cm")),
        wind_kmh=number(row.get("wind_kph")),
        gust_kmh=number(row.get("gust_kph")),
        humidity_pct=percent(row.get("humidity")),
        cloud_pct=percent(row.get("cloud")),
        uv_index=number(row.get("uv")),
        sky=_sky(row),
    )


def _sky(row: Any) -> Sky | None:
    return _sky_of_code((row.get("condition") or {}).get("code"))


def _chance(row: Any, prefix: str) -> float | None:
    return over(max, (percent(row.get(f"{prefix}_{kind}")) for kind in ("rain", "snow")))


def _clock_time(text: Any) -> time | None:
    """Reads "06:39 AM" in any locale. In polar day and night the service puts words here."""
    found = re.fullmatch(r"(\d\d?):(\d\d) ([AP])M", str(text))
    return time(int(found[1]) % 12 + 12 * (found[3] == "P"), int(found[2])) if found else None


def _error_code(reply: Reply) -> int | None:
    found = re.search(r'"code"\s*:\s*(\d{4})\b', reply.text) if reply.status >= 400 else None
    return int(found[1]) if found else None


def _json(reply: Reply) -> Any:
    if _error_code(reply) == _OUT_OF_QUOTA:
        raise SourceError("quota", status=reply.status, rest_s=HOUR_S)
    if reply.status in (401, 403):
        raise SourceError("bad_key", status=reply.status)
    return reply.json()
