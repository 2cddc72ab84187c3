"""MET Norway, WeatherAPI.com and the US National Weather Service, each with its own rules."""

from datetime import UTC, datetime, time, timedelta

from tests.fake_weather_world import Refusal

WEATHERAPI_KEY = "fake-weatherapi-key"
SYMBOLS = {1: "fair_day", 2: "partlycloudy_day", 3: "cloudy", 45: "fog", 53: "lightrain", 61: "rain"}
SYMBOLS |= {65: "heavyrain", 73: "snow", 75: "heavysnow", 95: "rainandthunder", None: None}
CONDITIONS = {1: 1000, 2: 1003, 3: 1009, 45: 1135, 53: 1153, 61: 1189, 65: 1195, 73: 1219, 75: 1225, 95: 1276}
CONDITIONS |= {"haze": 1012, "smoke": 1033, "dust": 1024}


def _identified_point(headers, *coordinates):
    """Both keyless services want to know who asks, and take four decimals at most."""
    generic = headers.get("user-agent", "python").lower().startswith("python")
    if generic or any(len(text.partition(".")[2]) > 4 for text in coordinates):
        raise Refusal(403, "Forbidden")
    return tuple(map(float, coordinates))


def _over(combine, hours, name):
    values = [hour[name] for hour in hours]
    return None if None in values else round(combine(values), 1)


def met_norway(world, params, headers):
    spot = world.spot(_identified_point(headers, params["lat"], params["lon"]))
    if not params.get("altitude", "0").lstrip("-").isdigit():
        raise Refusal(400, "altitude must be a whole number")
    first = spot.now.astimezone(UTC).replace(minute=0, second=0, microsecond=0)
    times = [first + timedelta(hours=n) for n in range(9 * 24 + 6)]
    coarse = next(at for at in times[51:] if at.hour % 6 == 0)
    times = [at for at in times if at < coarse or at.hour % 6 == 0]
    series = []
    for at in times:
        hours = [spot.hour(at + timedelta(hours=n)) for n in range(6)]
        wind = hours[0]["wind_speed_10m"]
        details = {
            "air_temperature": hours[0]["temperature_2m"],
            "relative_humidity": hours[0]["relative_humidity_2m"],
            "cloud_area_fraction": hours[0]["cloud_cover"],
            "wind_speed": wind and round(wind / 3.6, 2),
        }
        if at < coarse:
            details["ultraviolet_index_clear_sky"] = hours[0]["uv_index"]
        data = {"instant": {"details": details}}
        if at < coarse:
            data["next_1_hours"] = _period(hours[:1])
        if at != times[-1] and not coarse - timedelta(hours=6) < at < coarse:
            data["next_6_hours"] = _period(hours)
            data["next_6_hours"]["details"] |= {
                "air_temperature_max": _over(max, hours, "temperature_2m"),
                "air_temperature_min": _over(min, hours, "temperature_2m"),
            }
        series.append({"time": f"{at:%Y-%m-%dT%H:%M:%SZ}", "data": data})
    return {"type": "Feature", "properties": {"meta": {}, "timeseries": series}}


def _period(hours):
    return {
        "summary": {"symbol_code": SYMBOLS[_over(max, hours, "weather_code")]},
        "details": {"precipitation_amount": _over(sum, hours, "precipitation")},
    }


def weatherapi_error(status, code):
    return Refusal(status, {"error": {"code": code, "message": "Refused."}})


def weatherapi(world, params, plan_days):
    if params.get("key") != WEATHERAPI_KEY:
        raise weatherapi_error(401, 2006 if "key" in params else 1002)
    if "q" not in params or not 1 <= int(params.get("days", 0)) <= 14:
        raise weatherapi_error(400, 1003)
    point = tuple(map(float, params["q"].split(",")))
    spot = world.spot(point)
    days = [spot.now.date() + timedelta(n) for n in range(min(int(params["days"]), plan_days))]
    now = f"{spot.now:%Y-%m-%d %H:%M}"
    reply = {
        "location": {"tz_id": spot.now.tzinfo.key, "localtime": now},
        "current": {"last_updated": now} | _weatherapi_hour(spot.hour(spot.now)),
        "forecast": {"forecastday": [_weatherapi_day(spot, day) for day in days]},
    }
    if params.get("alerts") == "yes":
        alerts = [
            alert | {"msgtype": "Alert", "effective": alert["onset"], "expires": alert["ends"]}
            for alert in world.alerts_at(point)
        ]
        reply["alerts"] = {"alert": alerts}
    return reply


def _weatherapi_day(spot, day):
    hours = [spot.day(day).at(hour) for hour in range(24)]
    return {
        "date": str(day),
        "day": {
            "maxtemp_c": _over(max, hours, "temperature_2m"),
            "mintemp_c": _over(min, hours, "temperature_2m"),
            "maxwind_kph": _over(max, hours, "wind_speed_10m"),
            "totalprecip_mm": _over(sum, hours, "precipitation"),
            "totalsnow_cm": _over(sum, hours, "snowfall"),
            "daily_chance_of_rain": _over(max, hours, "precipitation_probability"),
            "uv": _over(lambda values: sum(values) / 24, hours, "uv_index"),
            "condition": {"code": CONDITIONS.get(_over(max, hours, "weather_code"))},
        },
        "astro": {"sunrise": "05:30 AM", "sunset": "07:30 PM"},
        "hour": [
            {"time": f"{datetime.combine(day, time(n)):%Y-%m-%d %H:%M}"} | _weatherapi_hour(hour)
            for n, hour in enumerate(hours)
        ],
    }


def _weatherapi_hour(hour):
    return {
        "temp_c": hour["temperature_2m"],
        "feelslike_c": hour["apparent_temperature"],
        "precip_mm": hour["precipitation"],
        "chance_of_rain": hour["precipitation_probability"],
        "wind_kph": hour["wind_speed_10m"],
        "gust_kph": hour["wind_gusts_10m"],
        "humidity": hour["relative_humidity_2m"],
        "uv": hour["uv_index"],
        "condition": {"code": CONDITIONS.get(hour["murk"] or hour["weather_code"])},
    }


def nws(world, params, headers):
    point = _identified_point(headers, *params["point"].split(","))
    features = [{"type": "Feature", "properties": alert} for alert in world.alerts_at(point)]
    return {"type": "FeatureCollection", "features": features}
