"""Open-Meteo's endpoints, as strict as the real ones about names, dates and lists."""

from datetime import date, datetime, time, timedelta, timezone
from itertools import pairwise
from zoneinfo import ZoneInfo

from tests.fake_weather_world import Refusal

HOURLY = set(
    "temperature_2m apparent_temperature relative_humidity_2m precipitation_probability precipitation "
    "snowfall weather_code cloud_cover wind_speed_10m wind_gusts_10m uv_index".split()
)
DAILY = {
    "weather_code": ("weather_code", max),
    "temperature_2m_max": ("temperature_2m", max),
    "temperature_2m_min": ("temperature_2m", min),
    "apparent_temperature_max": ("apparent_temperature", max),
    "apparent_temperature_min": ("apparent_temperature", min),
    "precipitation_sum": ("precipitation", sum),
    "snowfall_sum": ("snowfall", sum),
    "precipitation_probability_max": ("precipitation_probability", max),
    "wind_speed_10m_max": ("wind_speed_10m", max),
    "wind_gusts_10m_max": ("wind_gusts_10m", max),
    "uv_index_max": ("uv_index", max),
    "sunrise": None,
    "sunset": None,
}
OF_THE_HOUR_BEFORE = ("precipitation", "precipitation_probability", "snowfall", "wind_gusts_10m", "uv_index")
PARAMETERS = set(
    "latitude longitude elevation timezone daily hourly current forecast_days past_days start_date end_date "
    "apikey models".split()
)
MODEL_DAYS = {"air-quality": 5, "marine": 10, "ensemble": 14}
MEMBERS = ["", *(f"_member{n:02}" for n in range(1, 51))]
POLLUTANTS = set("us_aqi pm2_5 pm10 ozone nitrogen_dioxide sulphur_dioxide carbon_monoxide".split())
VARIABLES = {  # hourly, daily
    "forecast": (HOURLY | {"snow_depth", "freezing_level_height"}, set(DAILY)),
    "archive": (HOURLY, set(DAILY)),
    "air-quality": (POLLUTANTS, set()),
    "marine": ({"sea_surface_temperature", "wave_height"}, {"wave_height_max"}),
    "ensemble": (set(), {"temperature_2m_max", "temperature_2m_min", "precipitation_sum"}),
}
FIRST_DAY = {"archive": date(1940, 1, 1), "marine": date(2022, 1, 1)}


def refuse(reason):
    return Refusal(400, {"error": True, "reason": reason})


def weight(params):
    """What a request costs of the free quota."""
    variables = sum(len(_items(params, section)) for section in ("daily", "hourly", "current"))
    variables *= len(MEMBERS) if "models" in params else 1
    starts, ends = _dates(params, "start_date"), _dates(params, "end_date")
    lengths = [(end - start).days + 1 for start, end in zip(starts, ends, strict=False)]
    lengths = lengths or [int(params.get("forecast_days", 7)) + int(params.get("past_days", 0))]
    return len(_items(params, "latitude")) * sum(max(1, variables / 10 * max(1, n / 14)) for n in lengths)


def weather(world, endpoint, params):
    _check_names(endpoint, params)
    latitudes, longitudes = _items(params, "latitude"), _items(params, "longitude")
    zones = _items(params, "timezone") or ["GMT"]
    zones *= len(latitudes) if len(zones) == 1 else 1
    if not len(latitudes) == len(longitudes) == len(zones) == len(_items(params, "elevation") or zones) > 0:
        raise refuse("Parameter 'latitude' and 'longitude' must have the same number of elements")
    results = []
    for latitude, longitude, zone in zip(map(float, latitudes), map(float, longitudes), zones, strict=True):
        if not -90 <= latitude <= 90:
            raise refuse(f"Latitude must be in range of -90 to 90°. Given: {latitude}.")
        if zone in world.unknown_zones:
            raise refuse("Invalid timezone")
        try:
            spot = world.spot((latitude, longitude), None if zone == "auto" else ZoneInfo(zone).key)
        except (KeyError, ValueError):
            raise refuse("Invalid timezone") from None
        for start, end in _ranges(world, endpoint, params, spot.now.date()):
            result = {"latitude": latitude, "longitude": longitude, "generationtime_ms": 0.1}
            result |= {"location_id": len(results)} if results else {}
            results.append(result | _result(spot, endpoint, params, start, end))
    return results if len(results) > 1 else results[0]


def search(world, params):
    name, language = params.get("name", "").casefold(), params.get("language", "en")

    def matches(stored):
        return (
            stored.casefold() == name
            if len(name) == 2
            else len(name) > 2 and stored.casefold().startswith(name)
        )

    found = [
        {key: value for key, value in row.items() if key != "alias"}
        for row in world.places
        if (language == "zh" or not any(map(_is_chinese, row["name"])))
        and (matches(row["name"]) or matches(row.get("alias", "")))
    ]
    found.sort(key=lambda row: -row.get("population", 0))
    return ({"results": found[: int(params.get("count", 10))]} if found else {}) | {"generationtime_ms": 0.1}


def _is_chinese(character):
    return "\u3400" <= character <= "\u9fff"


def _items(params, name):
    return params[name].split(",") if name in params else []


def _dates(params, name):
    return [date.fromisoformat(text) for text in _items(params, name)]


def _check_names(endpoint, params):
    hourly, daily = VARIABLES[endpoint]
    allowed = {"hourly": hourly, "current": hourly, "daily": daily}
    if params.get("models") != ("ecmwf_ifs025_ensemble" if endpoint == "ensemble" else None):
        raise refuse("Cannot initialize MultiDomains from invalid String value")
    for section, names in allowed.items():
        for name in _items(params, section):
            unarchived = endpoint == "archive" and name.startswith(("precipitation_probability", "uv_index"))
            if name not in names or unarchived:
                raise refuse(f"Cannot initialize from invalid String value {name}")
    if unknown := params.keys() - PARAMETERS:
        raise refuse(f"Unknown parameters {sorted(unknown)}")


def _ranges(world, endpoint, params, today):
    most = 7 if endpoint == "air-quality" else 16
    starts, ends = _dates(params, "start_date"), _dates(params, "end_date")
    ahead, back = int(params.get("forecast_days", 0)), int(params.get("past_days", 0))
    if not starts and not ends and endpoint != "archive":
        if not 0 <= ahead <= most:
            raise refuse(f"Forecast days is invalid. Allowed range 0 to {most}. Given {most}.")
        if not 0 <= back <= 92:
            raise refuse("Past days is invalid.")
        return [(today - timedelta(back), today + timedelta((ahead or min(most - 2, 7)) - 1))]
    if ahead or back:
        raise refuse("Parameter 'forecast_days' is mutually exclusive with 'start_date' and 'end_date'")
    if len(starts) != len(ends) or not starts:
        raise refuse("Both 'start_date' and 'end_date' must be set")
    utc = world.clock.today("UTC")
    first, last = (
        FIRST_DAY.get(endpoint, utc - timedelta(93)),
        utc + timedelta(0 if endpoint == "archive" else most - 1),
    )
    for name, days in (("start_date", starts), ("end_date", ends)):
        if not all(first <= day <= last for day in days):
            raise refuse(f"Parameter '{name}' is out of allowed range from {first} to {last}")
    return list(zip(starts, ends, strict=True))


def _result(spot, endpoint, params, start, end):
    # The offset at the moment of the request labels every row.
    labels = timezone(spot.now.utcoffset())
    days = [start + timedelta(n) for n in range((end - start).days + 1)]
    stamps = [datetime.combine(day, time(hour), labels) for day in days for hour in range(24)]
    hours = [spot.hour(stamp) for stamp in [stamps[0] - timedelta(hours=1), *stamps]]
    rows = [_stamped(before, hour) for before, hour in pairwise(hours)]
    if endpoint in MODEL_DAYS:
        last = spot.now.date() + timedelta(MODEL_DAYS[endpoint] - 1)
        rows = [
            row if at.date() <= last else dict.fromkeys(row) for at, row in zip(stamps, rows, strict=True)
        ]
    result = {
        "utc_offset_seconds": int(spot.now.utcoffset().total_seconds()),
        "timezone": spot.now.tzinfo.key,
    }
    if names := _items(params, "hourly"):
        result["hourly"] = {"time": list(map(_label, stamps))} | {n: [row[n] for row in rows] for n in names}
    if names := _items(params, "daily"):
        result["daily"] = {"time": list(map(str, days))} | {
            name: [_daily(name, spot, day, labels, rows[24 * n : 24 * n + 24]) for n, day in enumerate(days)]
            for name in names
        }
    if endpoint == "ensemble":
        result["daily"] = _runs(result["daily"], [spot.day(day) for day in days])
    if names := _items(params, "current"):
        now = spot.hour(spot.now)
        result["current"] = {"time": _label(spot.now), "interval": 900} | {name: now[name] for name in names}
    return result


def _runs(daily, days):
    """Temperatures spread 2.5 degrees each way, and the first `wet_runs` are the wet ones."""

    def run(name, n, value, day):
        if value is None or name != "precipitation_sum":
            return value and round(value + (n - 25) / 10, 1)
        return value if day.wet_runs is None else 5.0 * (n < day.wet_runs)

    return {"time": daily.pop("time")} | {
        name + member: [run(name, n, *pair) for pair in zip(values, days, strict=True)]
        for name, values in daily.items()
        for n, member in enumerate(MEMBERS)
    }


def _stamped(before, hour):
    if hour["weather_code"] is None or before["weather_code"] is None:
        return hour
    row = hour | {name: before[name] for name in OF_THE_HOUR_BEFORE}
    if max(before["weather_code"], hour["weather_code"]) > 50:
        row["weather_code"] = before["weather_code"]
    return row


def _daily(name, spot, day, labels, rows):
    if name in ("sunrise", "sunset"):
        if polar := spot.day(day).polar:
            return f"{day + timedelta(polar == 'day' and name == 'sunset')}T00:00"
        return _label(spot.sun(day, name).astimezone(labels))
    hourly, combine = ("wave_height", max) if name == "wave_height_max" else DAILY[name]
    values = [row[hourly] for row in rows]
    return None if None in values else round(combine(values), 1)


def _label(moment):
    return f"{moment:%Y-%m-%dT%H:%M}"
