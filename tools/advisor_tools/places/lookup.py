"""From a name, as typed, to one place."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from advisor_tools.notes import Problem
from advisor_tools.places import coordinates, lists, remarks, store
from advisor_tools.places.gazetteer import FAMOUS, RENOWNED, airport, meanings, standing_for
from advisor_tools.places.qualifiers import AREA_TITLE, area_codes, narrow
from advisor_tools.places.spelling import corrections
from advisor_tools.places.store import Match
from advisor_tools.places.values import Place
from advisor_tools.text import HAN, has_han, name_key

LONGEST_NAME, LONGEST_CHINESE_NAME = 150, 60
MOST_QUALIFIERS = 3
# A namesake is worth a note when its fame is within a gap of the winner's. Few doubt a world city,
# and a small town matters only when the choice was a toss-up.
NAMESAKE_GAP, SETTLED_GAP, TOSS_UP_GAP = 14, 5, 3
NAMESAKE_MIN_FAME, WORLD_CITY_FAME = 62, 82
ELSEWHERE_KM, OTHER_CLIMATE_M = 60, 600

_BREAK = re.compile(f" |(?<=[{HAN}])(?=\\S)|(?<=\\S)(?=[{HAN}])")
# Words that can be left off, each with what the rest must then be: 长滩岛 is not Long Beach.
_TRIMMINGS: tuple[tuple[str, Callable[[Match], bool]], ...] = (
    (r"^the |^(?:downtown|central|greater) | (?:area|downtown|region)$|(?:附近|周边|一带)$", lambda m: True),
    (AREA_TITLE.pattern, lambda m: m.stands_for is not None),
    (
        r"^(?:mount|lake) | (?:national park|np|park|mountains?|summit|(?:ski )?resort|scenic area)$"
        r"|(?:风景名胜区|风景区|景区|国家公园|国家森林公园|公园|滑雪场|度假区|山顶|古城|古镇|顶)$",
        lambda m: m.place.kind not in ("town", "airport"),
    ),
    (
        r"^(?:city|town) of | (?:city|town|village|shi|county|old town|city cent(?:er|re))$"
        r"|(?:市区|市中心|城区|县城|古城|古镇|老城|地区|[市县镇])$",
        lambda m: m.place.kind == "town" and not m.stands_for,
    ),
    (r" islands?$|群?岛$", lambda m: m.stands_for is not None or m.place.kind == "island"),
)
_DISTRICT = re.compile("(?<!城)区$")
_SIGHT = re.compile(
    "(?:峡谷|景区|古镇|古城|广场|大学|机场|瀑布|海滩|沙滩|湿地|[园馆院宫站街寺塔楼桥湖湾岛])$"
    "| (?:opera house|tower|museum|zoo|station|square|bridge|castle|palace|cathedral|stadium|harbou?r|eye)$"
)
_AIRPORT = re.compile(r"(.+?) ?(?:(?:international |intl )?airport|(?:国际)?机场)")


def find(name: str) -> Place | Problem:
    """The place that a name, an airport code or `latitude,longitude` most likely means."""
    name = name.strip()
    if len(name) > (LONGEST_CHINESE_NAME if has_han(name) else LONGEST_NAME):
        return remarks.not_found(name)
    if (point := coordinates.read(name)) is not None:
        return point
    key = name_key(name)
    if matches := coded(name) or read(key):
        return choose(matches)
    if matches := coded(name.upper()) if not store.words([key]) else ():
        return choose(matches)
    if matches := _qualified(key, corrections):
        return choose(matches, misspelt=name)
    if matches := _town_of_sight(key):
        town = choose(matches)
        return replace(town, notes=(remarks.town_for_sight(name, town), *town.notes))
    return remarks.not_found(name)


@lru_cache(maxsize=512)
def read(key: str) -> tuple[Match, ...]:
    """What a correctly spelt name may mean, qualifiers and all."""
    return () if lists.is_no_place(key) else _qualified(key, _plain)


def coded(text: str) -> tuple[Match, ...]:
    """What capitals mean as a code: an airport's three, or a US state's two."""
    key = text.lower()
    if not re.fullmatch("[A-Z]{2,3}", text) or key in lists.aliases():
        return ()
    if len(text) == 2:
        return (standing_for(state),) if (state := store.area(f"US.{text}")) else ()
    is_word = key in lists.word_list("never") or key in lists.word_list("not airports")
    if is_word and key not in lists.word_list("busy airports"):
        return ()
    is_city = any(match.own_name and match.fame >= FAMOUS for match in meanings(key))
    return () if is_city else airport(text)


def choose(matches: Sequence[Match], misspelt: str | None = None) -> Place:
    """The first, with a note for each assumption that a traveller would want to know of."""
    best, notes = matches[0], []
    if misspelt:
        notes.append(remarks.spelling(misspelt, best))
    if best.stands_for and name_key(best.stands_for.name) != name_key(best.place.name):
        notes.append(remarks.stands_for(best.stands_for, best.place))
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


def _plain(key: str) -> tuple[Match, ...]:
    if found := meanings(key):
        return found
    for pattern, fits in _TRIMMINGS:
        rest = re.sub(pattern, "", key, count=1)
        if rest != key and not lists.is_no_place(rest) and (found := tuple(filter(fits, meanings(rest)))):
            return found
    if wanted := _AIRPORT.fullmatch(key):
        return _airport_of(wanted[1])
    # Pinyin is often written a syllable at a time.
    return tuple(match for match in meanings(key.replace(" ", "")) if match.division or match.listed)


def _airport_of(key: str) -> tuple[Match, ...]:
    """By its code or its name; failing those, its city, whose weather it shares."""
    found = meanings(f"{key} airport") or meanings(f"{key}机场") or coded(key.upper())
    return found or tuple(match for match in meanings(key) if match.fame >= FAMOUS)


def _town_of_sight(key: str) -> tuple[Match, ...]:
    """张家界大峡谷 is not listed, but says where it is. Never for a mountain, whose weather is its own."""
    for town, sight in reversed(list(_splits(key))) if _SIGHT.search(key) else ():
        found = read(town) if len(sight) > 1 else ()
        if found and not found[0].stands_for and (found[0].division or found[0].fame >= FAMOUS):
            return found
    return ()


def _qualified(key: str, look_up: Callable[[str], tuple[Match, ...]]) -> tuple[Match, ...]:
    if found := look_up(key):
        return found
    # English puts what a place lies in last, and Chinese first; either order is taken.
    splits = [*reversed(list(_splits(key))), *((name, outer) for outer, name in _splits(key))]
    for name, outer in splits:
        for qualifiers in _as_qualifiers(outer.removeprefix("in "), MOST_QUALIFIERS):
            found = look_up(name)
            for qualifier in qualifiers:
                found = narrow(found, qualifier)
            if found:
                return found
    return ()


def _as_qualifiers(key: str, most: int) -> Iterator[tuple[str, ...]]:
    if _is_qualifier(key):
        yield (key,)
    if most > 1:
        for first, rest in _splits(key):
            if _is_qualifier(first):
                yield from ((first, *others) for others in _as_qualifiers(rest, most - 1))


def _is_qualifier(key: str) -> bool:
    return bool(meanings(key) or area_codes(key))


def _splits(key: str) -> Iterator[tuple[str, str]]:
    return ((key[: gap.start()], key[gap.end() :]) for gap in _BREAK.finditer(key))
