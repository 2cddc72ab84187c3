"""The decision tools, called as a model calls them."""

from datetime import date

import pytest

from advisor_tools import Problem, capabilities
from advisor_tools.desk import Desk
from advisor_tools.places import find
from advisor_tools.weather import WeatherService
from tests.fake_weather import FORECAST


@pytest.fixture
def desk(fake, tmp_path):
    return Desk(WeatherService.from_env(fake.env | {"ADVISOR_CACHE_DIR": str(tmp_path)}, fake.clock))


def test_places_are_ranked_from_one_request(fake, desk):
    fake.set_day(find("Lisbon"), rain_mm=7)
    lines = str(capabilities.compare_places(desk, "Lisbon; Porto", "this weekend", "dry")).splitlines()
    assert [line[:5] for line in lines] == ["Best ", "Porto", "Lisbo"]
    assert "rain 14 mm" in lines[2]
    assert len(fake.sent_to(FORECAST)) == 1


def test_best_day_and_best_hours(fake, desk):
    fake.set_day(None, rain_hours=(6, 15))
    fake.set_day(None, date(2026, 6, 17), rain_mm=0)
    assert "Best first:\nWed 2026-06-17" in str(capabilities.best_time(desk, "Rome", "next week"))
    assert ":\n15:00-18:00" in str(capabilities.best_time(desk, "Rome", "tomorrow", "dry"))
    assert "cannot be known" in str(capabilities.best_time(desk, "Rome", "October"))


def test_best_month_is_called_typical(desk):
    finding = capabilities.best_month(desk, "Sanya", "avoid storms, avoid heat")
    assert {leg.start.month for leg in finding.legs} <= {12, 1, 2, 3}
    assert "not a forecast" in str(finding)


def test_a_search_admits_that_none_qualifies(desk):
    assert str(capabilities.search_by_weather(desk, "Munich", wishes="high>=30")).startswith("None qualifies")


def test_packing_names_the_leg(fake, desk):
    fake.set_day(find("Oslo"), high=4, low=-2)
    assert "heavy coat x1 (Oslo)" in str(
        capabilities.packing_list(desk, "Rome: June 17-20; Oslo: June 21-23")
    )


def test_statistics(fake, desk):
    fake.set_day(None, date(2026, 6, 13), high=30, rain_mm=3)
    summary = capabilities.weather_statistics(desk, "Denver", "this weekend").to_dict()["summary"]
    assert "mean daily range 11.0°C" in summary
    assert "total rain 3.0 mm" in summary


@pytest.mark.parametrize(
    "arguments", [("",), ("Rome;" * 21,), ("asdfghjkl",), ("Rome", "June 31"), ("Rome", "today", "unicorns")]
)
def test_bad_input_is_a_problem(desk, arguments):
    assert isinstance(capabilities.compare_places(desk, *arguments), Problem)
