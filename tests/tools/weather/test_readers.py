"""The readers, against replies recorded from the real services and against mangled ones."""

import json
import random
from datetime import UTC, date, datetime, time
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest

from advisor_tools.desk import Desk
from advisor_tools.weather import Forecast, SourceError, geocoding
from advisor_tools.weather.days import has_figures
from advisor_tools.weather.sources import met_norway, open_meteo_reply, weatherapi
from advisor_tools.weather.sources import open_meteo_extras as extras
from tests.fake_weather import (
    AIR,
    ENSEMBLE,
    FORECAST,
    MARINE,
    MET_NORWAY,
    NWS,
    SEARCH,
    WEATHERAPI,
    WEATHERAPI_KEY,
)
from tests.fake_weather_setup import HANGZHOU, MIAMI, bases, leg, notes, read_extra, service


@pytest.fixture
def recorded(shared):
    return lambda name: json.loads((shared / "recorded" / f"{name}.json").read_text(encoding="utf-8"))


def open_meteo(reply, zone=None):
    table = open_meteo_reply.Table(reply, zone or reply["timezone"])
    forecast = open_meteo_reply.read_forecast(table, "Open-Meteo")
    days = open_meteo_reply.read_days(table, "Open-Meteo")
    assert forecast.dates == [day.date for day in days if has_figures(day)]
    return Forecast(days, forecast.current)


@pytest.mark.parametrize("name", ["beijing", "berlin_all_variables", "newyork", "munich_unixtime"])
def test_open_meteo_forecasts(recorded, name):
    reply = recorded(f"om_forecast_{name}")
    days = open_meteo(reply).days
    assert [day.high_c for day in days] == reply["daily"]["temperature_2m_max"]
    assert [hour.temperature_c for day in days for hour in day.hours] == reply["hourly"]["temperature_2m"]
    assert all(day.sunrise.date() == day.date and day.sunrise < day.sunset for day in days)


def test_a_clear_day_coded_overcast_is_clear(recorded):
    reply = recorded("om_forecast_beijing")
    forecast = open_meteo(reply)
    assert (reply["daily"]["weather_code"][0], forecast.days[0].sky) == (3, "clear")
    assert (forecast.current.temperature_c, forecast.current.sky) == (18.5, "overcast")


def test_rain_belongs_to_the_hour_before_its_stamp(recorded):
    reply = recorded("om_forecast_berlin_all_variables")
    amounts = [hour.precipitation_mm for day in open_meteo(reply).days for hour in day.hours]
    assert amounts == [*reply["hourly"]["precipitation"][1:], None] and any(amounts)


def test_imperial_units_and_a_clock_change(recorded):
    days = {day.date.day: day for day in open_meteo(recorded("om_forecast_toronto_dst_imperial")).days}
    assert (days[4].high_c, days[4].hours[0].wind_kmh) == (9.0, 6.4)
    assert (len(days[8].hours), days[7].sunrise.hour, days[8].sunrise.hour) == (23, 6, 7)


def test_a_reply_with_daily_values_only(recorded):
    first = open_meteo(recorded("om_forecast_anchorage_daily")).days[0]
    assert (first.high_c, first.sky, first.hours, first.humidity_pct) == (-2.6, "fog", (), None)


@pytest.mark.parametrize(
    ("name", "usable"),
    [("day16_nulls", [True, False]), ("all_null", [False] * 11), ("berlin_two_models", [False] * 7)],
)
def test_nulls_are_not_figures(recorded, name, usable):
    assert [has_figures(day) for day in open_meteo(recorded(f"om_forecast_{name}")).days] == usable


def test_archives(recorded):
    [polar] = open_meteo(recorded("om_archive_longyearbyen_polar_night")).days
    assert (polar.polar, polar.sunrise) == ("night", None)
    assert open_meteo(recorded("om_archive_adelaide_hourly")).days[0].hours[0].time.time() == time(1)
    assert open_meteo(recorded("om_archive_brasilia_daily")).days[1].high_c == 25.5
    first, second = (open_meteo(each).days[0] for each in recorded("om_archive_two_locations"))
    assert (first.hours[0].temperature_c, second.hours[0].temperature_c) == (25.3, 25.0)


@pytest.mark.parametrize("name", ["om_air_amsterdam_hourly", "om_air_beijing_hourly"])
def test_another_scale_is_not_taken_for_the_us_aqi(recorded, name):
    assert read_extra(extras.AIR, recorded(name), HANGZHOU) == ()


@pytest.mark.parametrize(
    ("name", "zone"),
    [
        ("metno_compact_oslo", "Europe/Oslo"),
        ("metno_compact_beijing_wrapped", "Asia/Shanghai"),
        ("metno_complete_london_wrapped", "Europe/London"),
    ],
)
def test_met_norway_counts_rain_once(recorded, name, zone):
    reply = recorded(name).get("data") or recorded(name)
    rows = [row["data"] for row in reply["properties"]["timeseries"]]
    forecast = met_norway.read_forecast(reply, zone)
    periods = [row.get("next_1_hours") or row["next_6_hours"] for row in rows[:-1]]
    amounts = [period["details"]["precipitation_amount"] for period in periods]
    total = sum(day.precipitation_mm for day in forecast.days)
    assert sum(amounts[:-4]) - 0.5 <= total <= sum(amounts) + 0.5  # the last, partial day is dropped
    assert len(forecast.days) >= 9 and all(day.low_c <= day.high_c for day in forecast.days)
    assert all(day.sky for day in forecast.days[1:])
    assert forecast.current.wind_kmh == round(rows[0]["instant"]["details"]["wind_speed"] * 3.6, 1)


def test_recorded_errors(fake, recorded):
    fake.fail(FORECAST, (400, recorded("om_error_400_latitude")))
    fake.fail(NWS, (404, recorded("nws_error_404_outside_us")))
    trip = leg(service(fake), MIAMI, extras=True)
    assert (bases(trip), trip.alerts) == (["forecast"], None)
    assert "refused" in notes(trip)["fallback"]


@pytest.mark.parametrize(
    ("name", "query", "latitude"),
    [
        ("beijing_en", "Beijing", 39.9075),
        ("london", "London, UK", 51.50853),
        ("london", "London, Ontario", 42.98339),
        ("hollywood", "Hollywood, California", 34.09834),
        ("new_york", "New York", 40.71427),
        ("xinxiang_zh", "福建省新乡", 23.65998),
        ("no_results", "Nowhere", None),
        ("london_uk_no_results", "London", None),
    ],
)
def test_geocoding(fake, recorded, name, query, latitude):
    fake.fail(SEARCH, (200, recorded(f"om_geocode_{name}")))
    weather = service(fake)
    place = weather.geocode(query, weather.budget())
    assert (place and place.latitude) == latitude


def test_weatherapi_times_move_to_the_places_own_clock():
    hour = {"time": "2026-06-11 12:00", "temp_c": 30, "condition": {"code": 1276}}
    row = {"date": "2026-06-11", "day": {"maxtemp_c": 31}, "hour": [hour]}
    row["astro"] = {"sunrise": "04:28 AM", "sunset": "No sunset"}
    reply = {"location": {"tz_id": "Asia/Urumqi"}, "forecast": {"forecastday": [row]}}
    [day] = weatherapi.read_forecast(reply, "Asia/Shanghai").days
    assert (day.date, day.sunrise.time(), day.sunset) == (date(2026, 6, 11), time(6, 28), None)
    assert (day.hours[0].time.hour, day.hours[0].sky, day.low_c) == (14, "thunder", None)


READERS = {
    FORECAST: lambda reply: open_meteo(reply, "America/New_York"),
    AIR: lambda reply: read_extra(extras.AIR, reply, HANGZHOU),
    MARINE: lambda reply: read_extra(extras.SEA, reply, MIAMI),
    ENSEMBLE: lambda reply: read_extra(extras.ENSEMBLE, reply, MIAMI),
    MET_NORWAY: lambda reply: met_norway.read_forecast(reply, "America/New_York"),
    WEATHERAPI: lambda reply: (weatherapi.read_forecast(reply, "UTC"), weatherapi.read_alerts(reply)),
    SEARCH: geocoding.read_hits,
}
JUNK = [
    None,
    "",
    "x",
    -1,
    1e400,
    10**30,
    True,
    [],
    {},
    [None],
    {"time": 1},
    "0001-01-01T00:00",
    "9999-12-31T23:59",
]


def mangled(value, rng):
    """A copy with one part, at any depth, dropped or replaced by junk."""
    if not value or not isinstance(value, dict | list) or rng.random() < 0.1:
        return rng.choice(JUNK)
    copy = value.copy()
    key = rng.choice(list(copy)) if isinstance(copy, dict) else rng.randrange(len(copy))
    if rng.random() < 0.1:
        del copy[key]
    else:
        copy[key] = mangled(copy[key], rng)
    return copy


@pytest.mark.parametrize("path", READERS)
def test_no_mangled_reply_crashes_a_reader(fake, path):
    fake.add_alert(MIAMI, "Flood Watch", ends=datetime(2026, 6, 12, tzinfo=UTC))
    fake.add_place("Quillworth", 52.1, -1.2, timezone="Europe/London", feature_code="PPL", admin1="England")
    weather = service(fake, ["met-norway", "open-meteo", "weatherapi"], WEATHER_API_KEY=WEATHERAPI_KEY)
    weather.check()
    Desk(weather).find("Quillworth")
    leg(weather, MIAMI, extras=True)
    params = fake.sent_to(path)[-1].params
    params |= {"forecast_days": "2", "past_days": "0"} if path in (FORECAST, MARINE, ENSEMBLE) else {}
    with urlopen(Request(f"{fake.url}{path}?{urlencode(params)}", headers={"User-Agent": "tests"})) as sent:
        reply = json.load(sent)
    reply, rng, refused = reply["results"] if path == SEARCH else reply, random.Random(4), 0
    for _ in range(150):
        try:
            READERS[path](mangled(reply, rng))
        except SourceError:
            refused += 1
    assert 0 < refused < 150
