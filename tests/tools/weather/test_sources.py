"""Where a source gives less than the others, or means something else by it."""

import json
from dataclasses import replace
from datetime import datetime, time

import pytest

from advisor_tools import places
from advisor_tools.desk import Desk
from advisor_tools.weather import Day, Forecast, Hour
from advisor_tools.weather.sources import weatherapi
from tests.fake_weather import ARCHIVE, ENSEMBLE, FORECAST, WEATHERAPI_KEY
from tests.fake_weather_setup import HANGZHOU, LISBON, bases, day, leg, notes, service, span


def only(fake, source):
    return service(fake, [source], WEATHER_API_KEY=WEATHERAPI_KEY)


def from_a_host(fake, **figures):
    class Station:
        name, credit, horizon_days = "Station", "Station", 3

        def forecast(self, places, timeout_s):
            return [Forecast((Day(day(1), "forecast", self.name, **figures),))]

    return leg(only(fake, Station())).days[0]


@pytest.mark.parametrize("source", ["open-meteo", "weatherapi", "met-norway"])
def test_heavy_snow_is_snow_at_every_source(fake, source):
    fake.set_day(HANGZHOU, high=-4, low=-9, snow_cm=21, rain_hours=(8, 20))
    for row in leg(only(fake, source), dates=span(1, 2 if source == "weatherapi" else 5)).days:
        assert (row.sky, row.snowfall_cm) == ("heavy_snow", pytest.approx(21, abs=0.2))


def test_humid_heat_and_windy_cold_are_felt_at_met_norway(fake):
    fake.set_day(HANGZHOU, high=36, low=28, humidity=65, rain_mm=8)
    fake.set_day(LISBON, high=-5, low=-10, wind=36)
    hot = leg(only(fake, "met-norway"), dates=span(0, 1))
    assert (hot.days[1].feels_high_c, hot.days[1].snowfall_cm) == (42.8, 0)
    assert hot.current.feels_like_c > hot.current.temperature_c
    assert leg(only(fake, "met-norway"), LISBON).days[0].feels_low_c == -20.5


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"high_c": -4, "low_c": -9, "precipitation_mm": 20}, {"snowfall_cm": 14, "sky": "heavy_snow"}),
        ({"high_c": 9, "low_c": 4, "precipitation_mm": 20}, {"snowfall_cm": 0, "sky": None}),
        ({"high_c": 4, "low_c": 1, "precipitation_mm": 10, "sky": "snow"}, {"snowfall_cm": 3.5}),
        ({"high_c": 0, "low_c": -3, "precipitation_mm": 5, "sky": "freezing_rain"}, {"snowfall_cm": 0}),
        ({"high_c": -4, "low_c": -9, "precipitation_mm": 20, "snowfall_cm": 30}, {"snowfall_cm": 30}),
        ({"high_c": -4, "low_c": -9}, {"snowfall_cm": None, "feels_low_c": None}),
        ({"high_c": 36, "low_c": 28, "humidity_pct": 65}, {"feels_high_c": 40.2}),
        ({"high_c": 36, "low_c": 28, "wind_kmh": 10}, {"feels_high_c": None}),
    ],
)
def test_a_hosts_day_is_completed_only_as_far_as_its_figures_allow(fake, given, expected):
    row = from_a_host(fake, **given)
    assert {name: getattr(row, name) for name in expected} == expected


def test_a_hosts_hours_are_completed(fake):
    hours = tuple(
        Hour(datetime.combine(day(1), time(n)), -5, precipitation_mm=0.5, wind_kmh=18) for n in range(24)
    )
    row = from_a_host(fake, hours=hours)
    assert (row.sky, row.snowfall_cm, row.feels_low_c) == ("snow", 8.4, -11.5)


@pytest.mark.parametrize(("cloud", "uv"), [(0, 8), (50, 7.4), (100, 2)])
def test_met_norways_clear_sky_uv_is_dimmed_by_cloud(fake, cloud, uv):
    fake.set_day(HANGZHOU, uv=8, cloud=cloud)
    assert leg(only(fake, "met-norway")).days[0].uv_index == uv


@pytest.mark.parametrize("source", ["open-meteo", "weatherapi"])
def test_uv_is_the_peak_and_gusts_and_uv_keep_their_hour(fake, source):
    fake.set_day(HANGZHOU, day(1), uv=9, gust=70)
    [row] = leg(only(fake, source)).days
    assert (row.uv_index, row.hours[13].uv_index) == (9, 9)
    assert {hour.gust_kmh for hour in row.hours} == {70}


@pytest.mark.parametrize("murk", ["haze", "smoke", "dust"])
def test_weatherapis_murky_skies(fake, murk):
    fake.set_day(HANGZHOU, murk=murk)
    [row] = leg(only(fake, "weatherapi")).days
    assert (row.sky, [spell.sky for spell in row.spells], row.snowfall_cm) == (murk, [murk], 0)


@pytest.mark.parametrize("code", [*range(1012, 1028, 3), *range(1033, 1049, 3)])
def test_every_murky_code_is_known(code):
    reply = {"forecast": {"forecastday": [{"date": "2026-06-11", "day": {"condition": {"code": code}}}]}}
    assert weatherapi.read_forecast(reply, "UTC").days[0].sky in ("haze", "smoke", "dust")


def test_weatherapis_lowland_figures_are_moved_up_a_mountain(fake):
    fake.set_day(None, high=16, low=10, rain_mm=16)
    summit = leg(only(fake, "weatherapi"), places.find("Mount Fuji"), span(0, 1))
    row = summit.days[1]
    assert row.high_c < 0 and row.feels_high_c < row.high_c and summit.current.temperature_c < 0
    assert (row.sky, row.snowfall_cm, list(notes(summit))) == ("heavy_snow", 11.2, ["height_estimated"])
    high_town = leg(only(fake, "weatherapi"), places.find("Denver"))
    assert (high_town.days[0].high_c, high_town.notes) == (16, ())


@pytest.mark.parametrize(
    ("alert", "country", "kept"),
    [
        ({"areas": "Lisboa; Setúbal"}, "PT", True),
        ({"areas": "Zona costeira oeste"}, "PT", True),
        ({}, "PT", True),
        ({"areas": "Madrid; Zaragoza"}, "PT", False),
        ({"headline": "Flood Warning issued June 10 by NWS Bismarck ND"}, "PT", False),
        ({"headline": "Flood Warning issued June 10 by NWS Bismarck ND"}, "US", True),
    ],
)
def test_another_countrys_alert_is_neither_shown_nor_an_all_clear(alert, country, kept):
    alerts = weatherapi.read_alerts({"alerts": {"alert": [{"event": "Flood", **alert}]}}, country)
    assert alerts[0].area == alert.get("areas") if kept else alerts is None


@pytest.mark.parametrize("bare", ["-nan", "inf", "NaN", "-Infinity"])
def test_a_bare_nan_costs_only_that_figure(fake, bare):
    daily = json.dumps({"time": [str(day(1))], "temperature_2m_max": [25], "temperature_2m_min": [0]})
    result = f'{{"latitude":-nan,"longitude": nan,"daily":{daily.replace("[0]", f"[{bare}]")}}}'
    fake.fail(FORECAST, (200, f"[{result},{result}]"))
    legs = Desk(service(fake)).legs([(HANGZHOU, span(1)), (LISBON, span(1))], extras=False)
    assert [(trip.days[0].high_c, trip.days[0].low_c, trip.notes) for trip in legs] == [(25, None, ())] * 2


def test_a_refused_zone_name_costs_nothing(fake):
    fake.forget_zone("Europe/Kyiv")
    trip = leg(service(fake), replace(places.find("Kyiv"), timezone="Europe/Kyiv"), span(-8, 17))
    assert {row.source for row in trip.days} == {"Open-Meteo"} and list(notes(trip)) == ["beyond_horizon"]


def test_a_plan_without_the_archive_is_not_a_bad_key(fake):
    fake.fail(ARCHIVE, 403)
    fake.fail(ENSEMBLE, 403)
    weather = service(fake, ADVISOR_OPEN_METEO_KEY="standard")
    for _ in range(2):
        trip = leg(weather, dates=span(-8, 1), wants={"ensemble"})
    assert bases(trip)[0] == "typical" and bases(trip)[-1] == "forecast" and len(fake.sent_to(ARCHIVE)) == 1
    assert all("Professional" in note.cure.en and "key" not in note.en for note in trip.notes)
    assert "The key works" in {name: note.en for name, _, note in weather.check()}["Open-Meteo archive"]


def test_a_bad_key_is_the_operators_business(fake):
    [note] = leg(service(fake, ["weatherapi"], WEATHER_API_KEY="wrong")).notes
    assert "key" not in note.en.lower() and "WEATHER_API_KEY" in note.cure.en


def test_a_place_found_in_xinjiang_keeps_beijing_time(fake):
    fake.add_place("Qxzvw", 41.2, 80.3, timezone="Asia/Urumqi", country_code="CN")
    assert Desk(service(fake)).find("Qxzvw").timezone == "Asia/Shanghai"
