import pytest

from advisor_tools.places import find
from advisor_tools.weather.warnings.storm_seasons import storm_season


@pytest.mark.parametrize(
    ("place", "kind", "stormy", "calm"),
    [
        ("Hong Kong", "typhoon", 8, 1),
        ("Miami", "hurricane", 9, 3),
        ("Cairns", "cyclone", 2, 8),
        ("Chennai", "cyclone", 11, 2),
        ("Apia", "cyclone", 1, 7),
    ],
)
def test_each_basin_has_its_season_and_its_word(place, kind, stormy, calm):
    season = storm_season(find(place), stormy)
    assert (season.kind, season.in_season) == (kind, True)
    assert storm_season(find(place), calm).years == 0


def test_years_are_counted_and_not_storms():
    season = storm_season(find("Hong Kong"), 8)
    assert (season.years, season.of_years) == (pytest.approx(21, abs=1), 30)


@pytest.mark.parametrize("place", ["Chengdu", "London", "Longyearbyen", "Lima"])
def test_places_that_storms_do_not_reach(place):
    assert not any(storm_season(find(place), month).years for month in range(1, 13))


def test_a_month_out_of_range_is_refused():
    with pytest.raises(ValueError, match="1 to 12"):
        storm_season(find("Miami"), 0)
