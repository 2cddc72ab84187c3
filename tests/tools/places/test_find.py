import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from zoneinfo import ZoneInfo

import pytest

from advisor_tools.data import CLIMATE, PLACES, address
from advisor_tools.notes import Problem
from advisor_tools.places import (
    Place,
    find,
    full_name,
    lists,
    nearby,
    nearest,
    query,
    reach_km,
    refine,
    region_code,
)
from advisor_tools.places.values import distance_km
from benchmarks.places import is_right

LINES = Path(__file__).with_name("names.txt").read_text(encoding="utf-8").splitlines()
NAMES = [line.split("|") for line in LINES if line[0] not in "#["]


def is_at(place, country, latitude, longitude, tolerance_km):
    if not isinstance(place, Place) or place.country != country:
        return False
    return distance_km((place.latitude, place.longitude), (float(latitude), float(longitude))) <= float(
        tolerance_km
    )


def codes(name):
    return [note.code for note in find(name).notes]


@pytest.mark.parametrize("row", NAMES, ids=lambda row: row[0])
def test_names(row):
    name, *where = row
    found = find(name)
    assert is_at(found, *where) if where else found.code == "place_not_found", found


def test_shared_names(cases):
    assert [case["query"] for case in cases("places") if not is_right(case)] == []


def test_a_name_with_its_country_code(cases):
    stations = {
        f"{s['name']}, {s['country']}": (s["country"], s["lat"], s["lon"], 40)
        for s in cases("station-normals")
    }
    assert [name for name, where in stations.items() if not is_at(find(name), *where)] == []


@pytest.mark.parametrize(
    ("name", "lowest", "highest"),
    [
        ("黄山", 1700, 1900),
        ("黄山市", 100, 200),
        ("九寨沟", 2000, 3100),
        ("Half Dome, Yosemite", 2600, 2750),
        ("拉萨", 3600, 3700),
    ],
)
def test_a_sight_has_its_own_elevation(name, lowest, highest):
    assert lowest <= find(name).elevation_m <= highest


@pytest.mark.parametrize(
    "name", ["Paris", "London", "Barcelona", "Sydney", "杭州", "Singapore", "Portland, OR", "吉林市"]
)
def test_no_note_where_nobody_doubts(name):
    assert codes(name) == []


@pytest.mark.parametrize(
    ("name", "language", "words"),
    [
        ("Portland", "en", ("Oregon", "Maine")),
        ("朝阳", "zh", ("辽宁", "北京朝阳区")),
        ("Cambridge", "en", ("UK", "Massachusetts")),
        ("Washington", "en", ("District of Columbia", "state of Washington")),
        ("黄山", "zh", ("1,800", "城区")),
    ],
)
def test_a_namesake_is_offered(name, language, words):
    [note] = find(name).notes
    assert note.code == "namesake"
    assert all(word in note.text(language) for word in words)


def test_a_region_says_which_city_stands_for_it():
    [note] = find("云南").notes
    assert (note.code, find("云南").name) == ("stands_for", "Kunming")
    assert "昆明" in note.zh


@pytest.mark.parametrize("name", ["pheonix", "杭洲", "Sacremento, CA"])
def test_a_corrected_spelling_is_admitted(name):
    assert codes(name) == ["spelling"]


@pytest.mark.parametrize(
    "name", ["Paris, Germany", "浙江成都", "黄石岛", "Gondor", "the", "AQI", "", "x" * 5000]
)
def test_a_near_miss_is_not_a_match(name):
    problem = find(name)
    assert problem.code == "place_not_found"
    assert len(problem.en) < 200


@pytest.mark.parametrize(
    ("name", "reply", "region"),
    [
        ("Portland", "Maine.", "Maine"),
        ("Portland", "no, not Oregon, I meant Maine", "Maine"),
        ("Portland", "ME", "Maine"),
        ("London", "the one in Ontario", "Ontario"),
        ("朝阳", "辽宁那个", "Liaoning"),
        ("朝阳", "不是辽宁的，是北京的", "Beijing"),
    ],
)
def test_a_reply_picks_a_namesake(name, reply, region):
    picked = refine(find(name), reply)
    assert (picked.region, picked.notes) == (region, ())


def test_the_namesake_left_behind_is_remembered():
    assert refine(find("Portland"), "Maine").namesakes[0] == find("Portland")


def test_a_reply_picks_the_town_below_the_mountain():
    assert refine(find("黄山"), "市区") == find("黄山市")


@pytest.mark.parametrize("reply", ["and Sunday?", "what about Porto", "Japan", "", "那苏州呢"])
def test_other_replies_pick_nothing(reply):
    assert refine(find("Portland"), reply) is None


@pytest.mark.parametrize(
    ("name", "english", "chinese"),
    [
        ("Portland", "Portland, Oregon, US", "美国俄勒冈州波特兰"),
        ("杭州", "Hangzhou, Zhejiang, China", "浙江杭州"),
        ("Tokyo", "Tokyo, Japan", "日本东京"),
        ("北京", "Beijing, China", "北京"),
        ("Singapore", "Singapore", "新加坡"),
        ("Nairobi", "Nairobi, Kenya", "肯尼亚内罗毕"),
    ],
)
def test_full_names(name, english, chinese):
    assert (full_name(find(name), "en"), full_name(find(name), "zh")) == (english, chinese)


@pytest.mark.parametrize(
    "text", ["-33.9,151.2", "33.9°S 151.2°E", "(-33.9, 151.2)", "南纬33.9东经151.2", "－３３.９，１５１.２"]
)
def test_coordinates(text):
    point = find(text)
    assert (point.latitude, point.longitude, point.timezone) == (-33.9, 151.2, "Australia/Sydney")


def test_the_open_sea_keeps_nautical_time():
    point = find("0,-135")
    assert (point.country, point.elevation_m, point.timezone) == (None, None, "Etc/GMT+9")


def test_swapped_coordinates_are_refused_with_the_order():
    assert "latitude (-90 to 90)" in find("120.17,30.25").en


def test_nearest_looks_across_the_date_line():
    assert nearest(-16.8, -179.99).country == "FJ"


def test_query_finds_the_same_place_again():
    chance = random.Random(1)
    towns = [nearest(chance.uniform(22, 55), chance.uniform(-10, 122)) for _ in range(60)]
    named = [find(row[0]) for row in NAMES if len(row) > 1] + [find("黄山市"), find("30.25,120.17")]
    assert [place for place in towns + named if find(query(place)) != place] == []
    assert query(find("Portland")) == "Portland, Oregon, US"


def test_every_destination_is_found_by_both_names():
    rows = lists.destinations()
    assert len(rows) >= 400
    assert sum(row.country == "CN" for row in rows) >= 375
    for row in rows:
        place = find(row.name)
        assert (place.latitude, place.elevation_m) == (row.latitude, row.elevation_m), row.name
        assert place == find(row.name_zh) == find(query(place)), row.name


def test_every_zone_is_real_and_china_keeps_one():
    assert all(ZoneInfo(name) for (name,) in PLACES.rows("SELECT name FROM zones"))
    assert {find(name).timezone for name in ("乌鲁木齐", "喀纳斯", "URC", "39.47,75.99")} == {"Asia/Shanghai"}


def test_the_data_fits_its_budget():
    assert PLACES.path.stat().st_size + CLIMATE.path.stat().st_size <= 20_000_000


def test_nearby_crosses_borders_and_skips_suburbs():
    munich = find("Munich")
    found = nearby(munich, 500)
    assert len(found) == 20
    assert all(40 < munich.distance_km(place) <= 500 for place in found)
    assert {"IT", "AT", "DE", "CH"} <= {place.country for place in found}
    assert min(a.distance_km(b) for a in found for b in found if a != b) > 25
    assert "IT" not in {place.country for place in nearby(munich, 500, outside=["IT"])}


@pytest.mark.parametrize(("area", "code"), [("Spain", "ES"), ("云南", "CN.29"), ("Oregon", "US.OR")])
def test_nearby_covers_an_area_and_stays_in_it(area, code):
    centre = find(area)
    found = nearby(centre, reach_km(centre, code), inside=[code], has_start=False)
    assert len(found) >= 15
    assert all(region_code(place).startswith(code) for place in found if place.kind == "town")
    assert {place.country for place in found} == {centre.country}
    assert reach_km(centre, code) < 1100  # the Canary Islands do not stretch Spain


def test_nearby_prefers_towns_worth_a_visit():
    assert {"Salzburg", "Verona"} <= {place.name for place in nearby(find("Munich"), 500)}
    assert {"Bath", "Brighton"} <= {place.name for place in nearby(find("London"), 300)}


def test_every_favourite_is_spelt_as_the_gazetteer_spells_it():
    found = {(country, name): find(f"{name}, {country}") for country, name in lists.favourites()}
    assert [key for key, place in found.items() if getattr(place, "name", None) != key[1]] == []


def test_nearby_reaches_for_high_ground():
    names = {place.name_zh for place in nearby(find("重庆"), 500)}
    assert {"贵阳", "六盘水"} <= names
    assert "昆明" not in names


def test_threads_agree():
    names = [row[0] for row in NAMES]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(find, names)) == [find(name) for name in names]


def test_no_name_crashes():
    chance = random.Random(2)
    parts = [
        *"市县岛,.'-§°NS0123 \0\n%_\"İßǆ\ud800😀",
        "Paris",
        "杭州",
        "airport",
        "city",
        "the ",
        "TX",
        "北纬",
        "mount ",
    ]
    for _ in range(600):
        name = "".join(chance.choices(parts, k=chance.randint(0, 7)))
        assert isinstance(find(name), Place | Problem)
        assert isinstance(refine(find("Portland"), name), Place | None)


@pytest.mark.parametrize(
    ("name", "near", "region"),
    [
        ("Portland", "Bar Harbor", "Maine"),
        ("Portland", "Tokyo", "Oregon"),
        ("Paris", "Dallas", "Île-de-France"),
    ],
)
def test_a_fair_namesake_near_the_trip_is_preferred(name, near, region):
    assert find(name, near=[find(near)]).region == region


def test_a_far_hamlet_is_not_taken_for_a_sight():
    assert find("The Oaks").country == "AU"
    assert find("The Oaks", near=[find("Zion")]).code == "place_not_found"


def test_places_have_the_names_that_people_use():
    english = {
        "北京朝阳区": "Chaoyang",
        "林芝": "Nyingchi",
        "长汀": "Changting",
        "都匀": "Duyun",
        "奈良": "Nara",
        "Köln": "Cologne",
    }
    assert {name: find(name).name for name in english} == english
    assert [full_name(find(name), "zh") for name in ("香港", "王府井")] == ["香港", "北京王府井"]


def test_what_a_town_stands_for_is_said():
    assert codes("the Adirondacks") == codes("Alfama, Lisbon") == codes("northern Italy") == ["stands_for"]
    assert find("Europe").code == "place_too_wide"


@pytest.mark.parametrize(
    ("path", "start"),
    [
        (PureWindowsPath(r"\\files\share\a b.db"), "file:////files/share/a%20b.db?"),
        (PureWindowsPath(r"C:\数\a.db"), "file:///C:/%E6%95%B0/a.db?"),
    ],
)
def test_a_windows_path_gives_an_address_with_no_host(path, start):
    assert address(path).startswith(start)


def test_a_database_opens_under_a_network_style_path(tmp_path):
    copy = shutil.copy(CLIMATE.path, tmp_path / "50% #1?.db")
    with closing(sqlite3.connect(address(PurePosixPath(f"/{copy}")), uri=True)) as database:
        assert database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
