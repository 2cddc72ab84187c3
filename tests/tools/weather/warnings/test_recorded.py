"""Each feed against replies that its service really sent."""

import json
import re
from dataclasses import replace

import pytest

from advisor_tools.places import find
from advisor_tools.places.values import Place
from tests.fake_warnings import ECCC, GDACS, GDACS_TRACK, HKO, METEOALARM, SWIC, SWIC_FILES
from tests.fake_weather import NWS
from tests.tools.weather.warnings.asking import ask, note, outcome, stop_clock


@pytest.fixture
def replay(fake, shared):
    def serve(path, name):
        body = (shared / "recorded" / name).read_bytes()
        fake.fail(path, (200, body))
        return body

    return serve


@pytest.fixture
def swic(fake, replay):
    first = json.loads(replay(SWIC, "swic_list.json"))["items"][0]
    replay(SWIC_FILES + first["url"], "swic_cap_guangde_fog.xml")
    stop_clock(fake, "2026-10-21T18:00Z")


def test_a_chinese_warning_has_both_texts_though_its_county_has_a_new_code(fake, swic):
    [alert] = ask(fake, "广德").alerts
    assert (alert.event, alert.event_zh, alert.severity) == ("Dense fog", "大雾", "Moderate")
    assert (alert.area, alert.area_zh) == ("Shijie Town", "誓节镇")
    assert (alert.source, alert.source_zh) == ("Guangde Meteorological Observatory", "广德市气象台")
    assert (f"{alert.issued:%d %H:%M}", f"{alert.ends:%d %H:%M}") == ("22 01:37", "23 01:36")


@pytest.mark.parametrize(
    ("place", "expected"),
    [("郎溪", "none"), ("杭州", "none"), ("重庆", "none"), ("南川", ["gale"]), ("惠东", ["Rainstorm"])],
)
def test_the_chinese_list_is_matched_by_county(fake, swic, place, expected):
    assert outcome(ask(fake, place)) == expected


def test_hong_kong(fake, replay):
    replay(HKO, "hko_warnsum_fire_tc.json")
    stop_clock(fake, "2026-03-22T04:00Z")
    [alert] = ask(fake, "Hong Kong").alerts
    assert (alert.headline_zh, alert.severity, alert.ends) == ("火災危險警告（黃色）", "Moderate", None)


def test_canada_gives_only_the_region_that_holds_the_place(fake, replay):
    replay(ECCC, "eccc_alerts_toronto.json")
    stop_clock(fake, "2026-03-06T02:05Z")
    [alert] = ask(fake, "Toronto").alerts
    assert (alert.event, alert.area, alert.severity) == (
        "freezing rain warning",
        "City of Toronto",
        "Moderate",
    )
    assert [each.severity for each in ask(fake, "St. Catharines").alerts] == ["Minor"]
    assert outcome(ask(fake, "Ottawa")) == "none"


def test_france_is_matched_by_name_and_its_coast_by_outline(fake, replay):
    replay(METEOALARM + "france", "meteoalarm_france.json")
    stop_clock(fake, "2026-11-01T06:00Z")
    assert outcome(ask(fake, "Nice")) == ["Moderate wind warning", "Moderate coastalevent warning"]
    [alert] = ask(fake, "Annecy").alerts
    assert (alert.area, alert.source) == ("Haute-Savoie", "METEO-FRANCE")
    assert outcome(ask(fake, "Chambéry")) == outcome(ask(fake, "Paris")) == "none"


def test_germany_is_matched_by_code_and_height(fake, replay):
    replay(METEOALARM + "germany", "meteoalarm_germany.json")
    stop_clock(fake, "2026-04-20T11:00Z")
    assert [(each.event, each.area) for each in ask(fake, "Ludwigsburg").alerts] == [
        ("frost", "Kreis Ludwigsburg")
    ]
    valley = find("Annaberg-Buchholz")
    assert outcome(ask(fake, valley)) == outcome(ask(fake, "Berlin")) == "none"
    assert [each.severity for each in ask(fake, replace(valley, elevation_m=1200)).alerts] == ["Severe"]
    assert outcome(ask(fake, replace(valley, elevation_m=None))) == "unplaced"


def test_green_is_no_warning(fake, replay):
    replay(METEOALARM + "netherlands", "meteoalarm_netherlands_green.json")
    stop_clock(fake, "2026-03-07T12:00Z")
    assert outcome(ask(fake, "Assen")) == "none"


def test_the_united_states(fake, replay):
    replay(NWS, "nws_alerts_flood_watch.json")
    stop_clock(fake, "2019-12-20T22:00Z")
    [alert] = ask(fake, "Portland, Oregon").alerts
    assert (alert.event, f"{alert.ends:%d %H:%M}") == ("Flood Watch", "22 10:00")
    assert alert.area.startswith("North Oregon Coast")
    replay(NWS, "nws_alerts_none.json")
    assert outcome(ask(fake, "New York")) == "none"


@pytest.mark.parametrize(
    ("latitude", "longitude", "days", "expected"),
    [
        (18.4, -117.4, (0, 2), "GENEVIEVE-26 may bring gales"),
        (24.1, -135.5, (4, 6), "GENEVIEVE-26 may bring gales"),
        (24.1, -135.5, (0, 1), "^$"),  # gone before it comes
        (12.1, -106.7, (0, 5), "^$"),  # on its past track
        (22.3, 114.2, (0, 5), "^$"),  # beside a storm that is listed as current, two days after it ended
    ],
)
def test_cyclones(fake, replay, latitude, longitude, days, expected):
    storms = json.loads(replay(GDACS, "gdacs_cyclone_list.json"))
    storms["features"] = [each for each in storms["features"] if "FAUSTO" not in each["properties"]["name"]]
    fake.fail(GDACS, (200, storms))  # only the first storm's outlines were recorded
    replay(GDACS_TRACK, "gdacs_cyclone_geometry.json")
    stop_clock(fake, "2026-07-28T04:00Z")
    leg = ask(fake, Place("the boat", None, None, latitude, longitude, 0, "UTC"), *days)
    assert re.search(expected, str(note(leg, "cyclone_near") or ""))
    assert not note(leg, "cyclones_unavailable") and fake.sent_to(GDACS)
