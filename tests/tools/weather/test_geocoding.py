"""Online geocoding, with the service's traps."""

import pytest

from advisor_tools.desk import Desk
from tests.fake_weather import SEARCH
from tests.fake_weather_setup import service

TEXAS = {"country_code": "US", "admin1": "Texas", "timezone": "America/Chicago", "population": 90}
ENGLAND = {"country_code": "GB", "admin1": "England", "timezone": "Europe/London", "population": 400}
CHINA = {"country_code": "CN", "timezone": "Asia/Shanghai"}


@pytest.fixture
def find(fake):
    fake.add_place("Quillwórth", 52.1, -1.2, **ENGLAND, alias="Quillworth")
    fake.add_place("Quillworth", 31.5, -98.5, **TEXAS)
    fake.add_place("Quillworthington", 53, -2, **ENGLAND | {"population": 9000})
    fake.add_place("Zrbnik Dolny", 50.1, 19.5, alias="Unterzirbnig")
    fake.add_place("鹮栖", 23.6, 117.4, **CHINA, admin1="福建省")
    fake.add_place("鹮栖市", 35.3, 113.9, **CHINA, admin1="河南省", population=900_000)
    return lambda name, **env: Desk(service(fake, **env)).find(name)


@pytest.mark.parametrize(
    ("name", "latitude"),
    [
        ("quillworth", 52.1),
        ("Quillworth, Texas", 31.5),
        ("Quillworth, TX", 31.5),
        ("Quillworth, US", 31.5),
        ("Quillworth, UK", 52.1),
        ("Zrbnik", 50.1),
        ("Unterzirbnig", 50.1),
        ("鹮栖", 35.3),
        ("鹮栖市", 35.3),
        ("福建省鹮栖", 23.6),
        ("鹮栖，福建", 23.6),
    ],
)
def test_the_right_namesake_is_found_and_the_assumption_stated(find, name, latitude):
    place = find(name)
    assert place.latitude == latitude
    assert [note.code for note in place.notes] == ["geocoded"]


@pytest.mark.parametrize("name", ["Quillwor", "Quillworth, France", "Qxzvw"])
def test_a_prefix_or_the_wrong_country_is_not_a_match(find, name):
    assert find(name).code == "place_not_found"


def test_namesakes_are_offered_and_a_missing_zone_is_filled_in(find):
    assert [other.region for other in find("Quillworth").namesakes] == ["Texas"]
    assert find("Zrbnik").timezone == "Europe/Warsaw"


def test_it_is_the_last_resort_and_is_cached(fake, find):
    find("Lisbon")
    assert find("Zrbnik", ADVISOR_OFFLINE="1").code == "place_not_found"
    assert fake.requests == []
    assert find("Zrbnik") == find("Zrbnik") == find("Zrbnik", ADVISOR_OFFLINE="1")
    assert len(fake.requests) == 1


@pytest.mark.parametrize("fault", [503, "html", "shape", "cut_off", "daily", "reset", "nulls"])
def test_an_outage_is_never_no_such_place(fake, find, fault):
    fake.fail(SEARCH, fault)
    assert find("Quillworth").code == "geocoding_unavailable"
