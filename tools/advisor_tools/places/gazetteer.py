"""All that one exact name may mean, best first, from the places file and the edited lists."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache

from advisor_tools.places import lists, store
from advisor_tools.places.store import Area, Match
from advisor_tools.places.values import Place, distance_km
from advisor_tools.text import has_han, is_han, name_key

# Fame: about 45 for a village, 60 for a town of 30,000, 75 for a city of 300,000, 95 for a world capital.
KNOWN, FAMOUS, RENOWNED = 60, 70, 80
LISTED_FAME = 76
SHORT_PARK_FAME, SHORT_NAME_FAME = 70, 50
OTHER_NAME_PENALTY = 16
KEEPS_ITS_NAME_FAME = 57  # Salisbury is not Harare, but Madras is still Chennai and not a town in Oregon
OWN_NAME_EDGE = 6  # in a close call, Monterey is not Monterrey
BESIDE_COUNTY_PENALTY = 10  # 海门 is the county, before a busier township or a foreign town so written
SAME_AIRPORT_KM = 4
NEAREST_TOWN_SEARCH_KM = (15, 60, 150, 400, 1000, 2000, 4000, 20_100)


@lru_cache(maxsize=2048)
def meanings(key: str) -> tuple[Match, ...]:
    towns = [
        match if match.own_name else replace(match, fame=match.fame - OTHER_NAME_PENALTY)
        for match in store.named(key)
    ]
    keeper = max((town.fame for town in towns if town.own_name), default=0)
    if keeper >= KEEPS_ITS_NAME_FAME and not has_han(key):
        towns = [replace(town, fame=min(town.fame, keeper)) for town in towns]
    if has_han(key) and any(town.division and town.own_name for town in towns):
        towns = [t if t.division else replace(t, fame=t.fame - BESIDE_COUNTY_PENALTY) for t in towns]
    # A region that shares its name with one of its own cities means that city.
    areas = [
        standing_for(area)
        for area in store.areas_named(key)
        if not any(_gives_its_name(town, area) for town in towns)
    ]
    found = [*_from_lists(key), *towns, *areas]
    found.sort(key=lambda match: (not match.listed, -match.fame - OWN_NAME_EDGE * match.own_name))
    unique: dict[Place, Match] = {}
    for match in found:
        unique.setdefault(match.place, with_usual_name(match))
    return tuple(unique.values())


def known(keys: Iterable[str]) -> set[str]:
    """Those that have a meaning, in one query."""
    wanted = set(keys)
    indexes = (lists.aliases(), lists.destinations_by_key(), lists.destinations_by_short_key())
    listed = {key for key in wanted if any(key in index for index in indexes)}
    return (store.known(wanted) | listed) - lists.word_list("imaginary")


def airport(code: str) -> tuple[Match, ...]:
    """As the list of destinations has it, if it does: that has the Chinese name."""
    found = store.airport(code)
    if found is None:
        return ()
    point = found.place.latitude, found.place.longitude
    for row in lists.destinations():
        if row.kind == "airport" and distance_km(point, (row.latitude, row.longitude)) < SAME_AIRPORT_KM:
            return (destination(row),)
    return (found,)


def with_usual_name(match: Match) -> Match:
    place = match.place
    if match.division is None:
        town = match.area_code[:2], place.name
        english, chinese = lists.english_names().get(town, place.name), lists.chinese_names().get(town)
        return replace(match, place=replace(place, name=english, name_zh=chinese)) if chinese else match
    if place.name_zh in lists.destinations_by_key():  # 黄山 alone is the mountain
        return replace(match, place=replace(place, name=f"{place.name} City", name_zh=f"{place.name_zh}城区"))
    return match


def nearest_town(latitude: float, longitude: float, area_code: str = "") -> Match:
    for match in towns_outwards(latitude, longitude, NEAREST_TOWN_SEARCH_KM[-1]):
        if match.area_code.startswith(area_code):
            return match
    raise LookupError(f"the gazetteer has no town in {area_code!r}")


def towns_outwards(latitude: float, longitude: float, limit_km: float) -> Iterator[Match]:
    """In ever wider circles, each nearest first, so that a near town costs little to find."""
    for radius_km in NEAREST_TOWN_SEARCH_KM:
        if radius_km <= limit_km:
            yield from map(with_usual_name, store.towns_within(latitude, longitude, radius_km))


@cache
def destination(row: lists.Destination) -> Match:
    """It takes its time zone, and its region unless one is given, from the nearest town."""
    regions = (area.code for area in store.areas_named(name_key(row.region)))
    area_code = next((code for code in regions if code.startswith(f"{row.country}.")), row.country)
    town = nearest_town(row.latitude, row.longitude, area_code)
    place = replace(
        town.place,
        name=row.name,
        name_zh=row.name_zh,
        kind=row.kind,
        latitude=row.latitude,
        longitude=row.longitude,
        elevation_m=row.elevation_m,
        population=0,
    )
    return Match(place, town.area_code, LISTED_FAME, listed=True)


def _from_lists(key: str) -> Iterator[Match]:
    if alias := lists.aliases().get(key):
        yield from (
            replace(match, listed=True, fame=max(match.fame, FAMOUS), in_place_of=alias.wider)
            for match in _aliased(alias)
        )
    for match in map(destination, lists.destinations_by_key().get(key, ())):
        # A row also serves the sights beside it, and whoever asked about 王府井 should not read 什刹海.
        usual = match.place.name_zh or ""
        is_other = is_han(key) and not any(key[at : at + 2] in usual for at in range(len(key) - 1))
        yield replace(match, place=replace(match.place, name_zh=key)) if is_other else match
    if row := lists.destinations_by_short_key().get(key):
        fame = SHORT_PARK_FAME if row.name.endswith("Park") or row.kind == "park" else SHORT_NAME_FAME
        yield replace(destination(row), listed=False, fame=fame)


def _aliased(alias: lists.Alias) -> list[Match]:
    if not alias.target:
        area = store.area(alias.area_code)
        return [standing_for(area)] if area else []
    towns = [
        match for match in store.named(name_key(alias.target)) if match.area_code.startswith(alias.area_code)
    ]
    return sorted(towns, key=lambda match: (not match.own_name, -match.fame))[:1]


def _gives_its_name(town: Match, area: Area) -> bool:
    if "." not in area.code:
        return town.place.country == area.code and town.place.name == area.name and town.fame >= KNOWN
    return town.area_code == area.code and town.fame >= KNOWN and (town.own_name or area.fame < LISTED_FAME)


def standing_for(area: Area) -> Match:
    return replace(store.town(area.main_town), fame=area.fame, stands_for=area)
