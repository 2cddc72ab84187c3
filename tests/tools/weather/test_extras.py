"""The sea, the snow, the ensemble and China's air index, and what they cost."""

import json
from dataclasses import replace
from datetime import date

import pytest

from advisor_tools.dates.values import DateRange
from advisor_tools.desk import Desk
from advisor_tools.weather.china_aqi import STEPS, daily_index
from advisor_tools.weather.sources import open_meteo_extras as extras
from advisor_tools.weather.values import Ensemble
from tests.fake_weather import AIR, ENSEMBLE, FORECAST, MARINE
from tests.fake_weather_setup import (
    HANGZHOU,
    LISBON,
    MIAMI,
    bases,
    day,
    leg,
    notes,
    read_extra,
    service,
    span,
)

ALL = {"sea", "snow", "ensemble"}


def test_each_is_fetched_only_when_wanted_and_only_once(fake):
    fake.set_day(LISBON, day(1), sea_c=18.5, waves_m=2.1, snow_depth_cm=85, freezing_level_m=900, wet_runs=10)
    [plain] = leg(service(fake), LISBON).days
    assert (plain.sea_temperature_c, plain.snow_depth_cm, plain.ensemble) == (None, None, None)
    for _ in range(2):
        trip = leg(service(fake), LISBON, wants=ALL)
        [row] = trip.days
        assert (row.sea_temperature_c, row.wave_height_m, row.snow_depth_cm, row.freezing_level_m) == (
            18.5,
            2.1,
            85,
            900,
        )
        assert (row.ensemble, trip.notes, len(trip.credits)) == (Ensemble(51, 41, (22, 26), (14, 18)), (), 3)
    assert [request.path for request in fake.requests] == [FORECAST, MARINE, FORECAST, ENSEMBLE]
    assert [request.params.get("elevation") for request in fake.requests] == ["68", None, "68", "68"]


def test_beyond_its_forecast_the_sea_is_that_of_past_years(fake):
    fake.set_day(MIAMI, sea_c=27, waves_m=1)
    for n in range(9, 18):
        fake.set_day(MIAMI, day(n), sea_c=30, waves_m=3)
    trip = leg(service(fake), MIAMI, span(9, 17), wants={"sea"})
    figures = [(row.basis, row.sea_temperature_c, row.wave_height_m) for row in trip.days]
    assert (figures[0], figures[1], figures[-1]) == (
        ("forecast", 30, 3),
        ("forecast", 27, None),
        ("typical", 27, 1),
    )
    assert notes(trip).keys() == {"beyond_horizon", "sea_typical"}
    assert fake.sent_to(MARINE)[1].params["start_date"] == "2023-06-16,2024-06-16,2025-06-16"


@pytest.mark.parametrize("dates", [span(1), span(9, 12), span(100)])
def test_inland_there_is_no_sea(fake, dates):
    fake.set_day(None, sea_c=None)
    trip = leg(service(fake), dates=dates, wants={"sea"})
    assert "no_sea" in notes(trip) and trip.days[0].sea_temperature_c is None
    assert len(fake.sent_to(MARINE)) == 1


def test_snow_and_the_ensemble_end_with_the_forecast(fake):
    trip = leg(service(fake), dates=span(13, 16), wants={"snow", "ensemble"})
    assert [(row.snow_depth_cm, bool(row.ensemble)) for row in trip.days] == [
        (0, True),
        (0, False),
        (0, False),
        (None, False),
    ]
    assert notes(trip).keys() == {"beyond_horizon", "snow_beyond_horizon", "ensemble_beyond_horizon"}


@pytest.mark.parametrize("fault", [503, "html", "shape", "cut_off", "minutely", "oversized", "drip"])
def test_a_failure_is_named_and_never_loses_the_forecast(fake, fault):
    leg(service(fake))
    fake.fail("*", fault)
    trip = leg(service(fake, ADVISOR_WEATHER_TIMEOUT="0.4" if fault == "drip" else "9"), wants=ALL)
    assert bases(trip) == ["forecast"] and notes(trip).keys() == {f"{want}_unavailable" for want in ALL}


@pytest.mark.parametrize("setting", [{"ADVISOR_OFFLINE": "1"}, {"ADVISOR_SOURCES": "met-norway"}])
def test_without_open_meteo_what_was_wanted_is_said_to_be_missing(fake, setting):
    assert notes(leg(service(fake, **setting), wants=ALL)).keys() >= {f"{want}_unavailable" for want in ALL}
    assert sum(request.weight for request in fake.requests) == 0


def test_recorded_replies(shared):
    def read(extra, name):
        return read_extra(
            extra,
            json.loads((shared / "recorded" / f"om_{name}.json").read_bytes()),
            replace(LISBON, timezone="Europe/Berlin"),
        )

    waves = read(extras.SEA, "marine_baltic")
    assert (waves[3].date, waves[3].wave_height_m, len(waves)) == (date(2026, 10, 8), 0.76, 7)
    assert read(extras.SEA, "marine_amsterdam_null") == ()
    assert read(extras.ENSEMBLE, "ensemble_daily") == ()  # it has no rain, which is not 21 dry runs


def test_chinas_index_is_for_places_in_china(fake):
    fake.set_day(None, aqi=160, pm2_5=75)
    weather = service(fake)
    assert leg(weather, MIAMI, extras=True).days[0].china_aqi is None
    legs = Desk(weather).legs([(HANGZHOU, span(1)), (LISBON, span(1))])
    assert [(trip.days[0].us_aqi, trip.days[0].china_aqi) for trip in legs] == [(160, 114), (160, None)]
    assert [request.weight for request in fake.sent_to(AIR)] == [1, 2]


@pytest.mark.parametrize(
    ("hours", "index"),
    [
        ({}, 0),
        ({"pm2_5": [35] * 24}, 50),
        ({"pm2_5": [60.4] * 24}, 100),
        ({"pm2_5": [61] * 24}, 101),
        ({"pm2_5": [900] * 24}, 500),
        ({"pm10": [120] * 24}, 100),
        ({"ozone": [0] * 10 + [215] * 8 + [0] * 6}, 150),
        ({"ozone": [1000] * 24}, 300),
        ({"carbon_monoxide": [3040] * 24}, 75),
        ({"pm2_5": [40] * 24, "ozone": []}, None),
        ({"pm2_5": [150] * 24, "ozone": []}, 200),
    ],
)
def test_hj_633(hours, index):
    assert daily_index({name: [0] * 24 for name in STEPS} | hours) == index


def test_all_of_a_questions_look_ups_share_one_cap(fake):
    weather = service(fake, ["open-meteo"])
    desk, autumn = Desk(weather), DateRange(date(2026, 10, 1), date(2026, 10, 2))
    for search in range(8):
        towns = [replace(LISBON, latitude=20 + search + n / 20, country=None) for n in range(15)]
        legs = desk.legs([(town, span(1)) for town in towns], wants=ALL)
        desk.typical(towns[0], autumn)
    assert 150 < sum(request.weight for request in fake.requests) <= 200
    assert bases(legs[0]) == ["typical"] and "share of look-ups" in notes(legs[0])["outage"]
    assert bases(leg(weather, towns[0])) == ["forecast"]
