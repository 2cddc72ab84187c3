"""The decision tools, called as a model calls them."""

import json
import random
from datetime import date

import pytest

from advisor_tools import Problem, TravelWeatherToolkit
from advisor_tools.advice.wishes import Limit, Wishes
from advisor_tools.places import find
from advisor_tools.toolkit.wishes import read_wishes
from tests.fake_weather import FORECAST


@pytest.fixture
def call(fake, tmp_path):
    toolkit = TravelWeatherToolkit(
        today=date(2026, 6, 10), env=fake.env | {"ADVISOR_CACHE_DIR": str(tmp_path)}
    )
    tools = {tool.name: tool for tool in toolkit.get_tools()}
    return lambda name, **arguments: tools[name].invoke(arguments)


@pytest.mark.parametrize(
    ("cities", "wishes"), [(["Lisbon", "Porto"], ["dry"]), ("Lisbon; Porto", "dry, child")]
)
def test_places_are_ranked_from_one_request(fake, call, cities, wishes):
    fake.set_day(find("Lisbon"), rain_mm=7)
    finding = call("compare_places", cities=cities, date="this weekend", wishes=wishes)
    lines = str(finding).splitlines()
    assert [line[:5] for line in lines[:3]] == ["Best ", "Porto", "Lisbo"]
    assert "rain 14 mm" in lines[2]
    assert json.loads(json.dumps(finding.to_dict()))["choice"]["place"]["name"] == "Porto"
    assert len(fake.sent_to(FORECAST)) == 1


def test_an_unknown_wish_is_reported_and_the_call_goes_on(fake, call):
    fake.set_day(find("Lisbon"), rain_mm=7)
    finding = call("compare_places", cities=["Lisbon", "Porto"], wishes=["nightlife", "dry"])
    assert (finding.decision.choice.place.name, "nightlife" in str(finding)) == ("Porto", True)


def test_what_is_tolerated_does_not_count(fake, call):
    fake.set_day(find("Seville"), high=39, low=26)
    fake.set_day(find("Porto"), rain_mm=2)
    winners = [
        call("compare_places", cities=["Seville", "Porto"], wishes=wishes).decision.choice.place.name
        for wishes in ([], ["ignore_heat"])
    ]
    assert winners == ["Porto", find("Seville").name]


def test_best_day_and_best_hours(fake, call):
    fake.set_day(None, rain_hours=(6, 15))
    fake.set_day(None, date(2026, 6, 17), rain_mm=0)
    fake.set_day(None, date(2026, 6, 19), rain_mm=1)
    assert "Best first:\nWed 2026-06-17" in str(call("best_time", city="Rome", date="next week"))
    assert "2026-06-17:" not in str(call("best_time", city="Rome", date="next week", skip_days=["Wednesday"]))
    assert ":\n15:00-18:00" in str(call("best_time", city="Rome", date="tomorrow", wishes="dry"))
    assert "cannot be known" in str(call("best_time", city="Rome", date="October"))


def test_matching_days(fake, call):
    fake.set_day(None, date(2026, 6, 12), high=31)
    fake.set_day(None, date(2026, 6, 13), high=31)
    finding = call("matching_days", city="Rome", limits=["high>=30"], skip_days=["weekends"])
    assert "1 days on Fri 2026-06-12" in str(finding)


def test_best_month_is_called_typical(call):
    finding = call("best_month", city="Sanya", wishes="avoid storms, avoid heat")
    assert finding.decision.choice.month in (12, 1, 2, 3)
    assert "not a forecast" in str(finding)
    assert call("best_month", city="Sanya", periods=["July", "October"]).decision.choice.month == 10


def test_a_search_keeps_to_its_area_and_admits_that_none_qualifies(call):
    assert str(call("search_by_weather", origin="Munich", wishes="high>=30")).startswith("None qualifies")
    assert {leg.place.country for leg in call("search_by_weather", inside=["Spain"]).legs} == {"ES"}
    near = call("search_by_weather", origin="Munich", outside=["Germany"]).legs
    assert near
    assert "DE" not in {leg.place.country for leg in near}
    assert call("search_by_weather").code == "origin_missing"


def test_packing_names_the_leg(fake, call):
    fake.set_day(find("Oslo"), high=4, low=-2)
    assert "heavy coat x1 (Oslo)" in str(call("packing_list", itinerary="Rome: June 17-20; Oslo: June 21-23"))


def test_statistics(fake, call):
    fake.set_day(None, date(2026, 6, 13), high=30, rain_mm=3)
    figures = call("weather_statistics", cities="Denver", date="this weekend").to_dict()["statistics"]
    values = {figure["name"]: figure["value"] for figure in figures}
    assert (values["mean_range"], values["total_rain"]) == (11, 3)
    assert "against a typical" in str(call("weather_statistics", cities=["Denver"], statistics=["unusual"]))


@pytest.mark.parametrize(
    "arguments",
    [
        {"cities": ""},
        {"cities": "Rome;" * 21},
        {"cities": ["asdfghjkl"]},
        {"cities": [7]},
        {"cities": "Rome", "date": "June 31"},
        {"cities": "Rome", "skip_days": ["xqzzy"]},
    ],
)
def test_bad_input_is_a_problem(call, arguments):
    assert isinstance(call("compare_places", **arguments), Problem)


def test_a_tie_is_admitted(call):
    finding = call("compare_places", cities=["Lisbon", "Porto"], date="tomorrow")
    assert (finding.decision.choice, str(finding).splitlines()[0]) == (None, "The first two are tied:")


def test_wishes_are_read_from_keywords():
    expected = Wishes(
        ("child",), "hiking", "dry", (Limit("low_c", "at_least", -5),), ("heat",), carry_on=True
    )
    assert read_wishes(["Dry, hiking", "child", "carry-on, avoid heat, low >= -5"], Wishes()) == (
        expected,
        (),
    )


def test_any_text_is_a_wish_or_is_reported():
    draw = random.Random(1)
    pieces = ["dry", "high", "<=", ">", "-", "5", " ", "avoid ", "雨", "\0", "9" * 50]
    for _ in range(2000):
        text = "".join(draw.choices(pieces, k=draw.randint(1, 8)))
        wishes, notes = read_wishes([text], Wishes())
        assert (wishes != Wishes()) + len(notes) == bool(text.strip()), text
