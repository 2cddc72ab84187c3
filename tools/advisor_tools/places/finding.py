"""From a name, as typed, to one place, with a note for each assumption."""

import re
from collections.abc import Sequence
from dataclasses import replace

from advisor_tools.notes import Problem
from advisor_tools.places import addresses, coordinates, lists, lookup, remarks, store
from advisor_tools.places.gazetteer import FAMOUS, KNOWN, RENOWNED
from advisor_tools.places.store import Match
from advisor_tools.places.values import Place
from advisor_tools.text import has_han, name_key, shorten

LONGEST_NAME, LONGEST_CHINESE_NAME = 150, 60
# A namesake is worth a note when its fame is within a gap of the winner's. Few doubt a world city,
# and a small town matters only when the choice was a toss-up.
NAMESAKE_GAP, SETTLED_GAP, TOSS_UP_GAP = 14, 5, 3
NAMESAKE_MIN_FAME, WORLD_CITY_FAME = 62, 82
ELSEWHERE_KM, OTHER_CLIMATE_M = 60, 600
SAME_TRIP_KM, OTHER_JOURNEY_KM = 500, 2000
_DISTRICT = re.compile("(?<!城)区$")


def find(name: str, near: Sequence[Place] = ()) -> Place | Problem:
    """The place that a name, an address, an airport code or `latitude,longitude` most likely means.

    `near` holds the trip's other places: a namesake close to one of them is preferred.
    """
    name = name.strip()
    if len(name) > (LONGEST_CHINESE_NAME if has_han(name) else LONGEST_NAME):
        return remarks.not_found(name)
    if (point := coordinates.read(name)) is not None:
        return point
    key = name_key(name)
    if key.removeprefix("the ") in lists.word_list("continents"):
        return remarks.SAY.problem("place_too_wide", name=shorten(name))
    matches = lookup.coded(name) or lookup.read(key)
    if not matches and len(key) <= 3 and not store.words([key]):
        matches = lookup.coded(name.upper())
    if not matches and (corrected := lookup.corrected(key)):
        return choose(nearest_first(corrected, near) or corrected, misspelt=name)
    matches = nearest_first(matches or addresses.in_town(name), near)
    return choose(matches) if matches else remarks.not_found(name)


def nearest_first(matches: Sequence[Match], near: Sequence[Place]) -> tuple[Match, ...]:
    """A fair rival near the trip goes first. A far hamlet called "The Gorge" was not meant at all."""
    if not matches or not near:
        return tuple(matches)

    def away_km(match: Match) -> float:
        return min(map(match.place.distance_km, near))

    best = matches[0]
    for match in matches:
        # People fly from New York to Manchester, so a well-known name yields only to a close neighbour.
        is_next_door = away_km(match) <= ELSEWHERE_KM and match.fame >= best.fame - NAMESAKE_GAP
        is_abroad = match.place.country != best.place.country and match.place.kind == "town"
        is_settled = best.listed or (is_abroad and best.fame >= FAMOUS)
        is_open = best.fame < KNOWN or (not is_settled and _is_rival(best, match))
        is_fair = match.own_name and (is_next_door or is_open)
        reach_km = SAME_TRIP_KM if match.place.kind != "park" else OTHER_JOURNEY_KM  # 西雅图, then 黄石
        if away_km(match) <= reach_km and (match is best or is_fair):
            return match, *(other for other in matches if other is not match)
    is_stray = best.fame < KNOWN and best.place.name.startswith("The ") and away_km(best) > OTHER_JOURNEY_KM
    return () if is_stray else tuple(matches)


def choose(matches: Sequence[Match], misspelt: str | None = None) -> Place:
    """The first, with a note for each assumption that a traveller would want to know of."""
    best, notes = matches[0], []
    if misspelt:
        notes.append(remarks.spelling(misspelt, best))
    if best.stands_for and name_key(best.stands_for.name) != name_key(best.place.name):
        notes.append(remarks.stands_for(best.stands_for, best.place))
    elif best.in_place_of:
        notes.append(remarks.town_for_sight(best.in_place_of, best.place))
    rivals = [] if misspelt else _rivals(best, matches[1:])
    if rivals:
        notes.append(remarks.namesake(best, rivals))
    return replace(best.place, notes=tuple(notes), namesakes=tuple(rival.place for rival in rivals))


def _rivals(best: Match, others: Sequence[Match]) -> list[Match]:
    """The two likeliest alternatives, one to a region: a reply could not tell more apart."""
    by_area: dict[str, Match] = {}
    for other in others:
        if _is_rival(best, other):
            by_area.setdefault(other.area_code, other)
    return list(by_area.values())[:2]


def _is_rival(best: Match, other: Match) -> bool:
    if not other.own_name:
        return False
    if best.place.distance_km(other.place) <= ELSEWHERE_KM:
        step = abs((best.place.elevation_m or 0) - (other.place.elevation_m or 0))
        return step >= OTHER_CLIMATE_M and not _DISTRICT.search(other.place.name_zh or "")
    if other.stands_for:
        return other.area_code != best.area_code and other.fame >= max(RENOWNED, best.fame - NAMESAKE_GAP)
    settled = best.listed or best.fame >= WORLD_CITY_FAME
    gap = SETTLED_GAP if settled else NAMESAKE_GAP
    if other.fame < NAMESAKE_MIN_FAME:
        gap = TOSS_UP_GAP
    return not best.stands_for and other.fame >= best.fame - gap
