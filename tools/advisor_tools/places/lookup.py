"""All that a name may mean, with its titles and the areas that it is said to lie in."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from advisor_tools.places import lists, store
from advisor_tools.places.gazetteer import FAMOUS, airport, meanings, standing_for, with_usual_name
from advisor_tools.places.qualifiers import AREA_TITLE, area_codes, narrow
from advisor_tools.places.spelling import corrections, slips
from advisor_tools.places.store import Match
from advisor_tools.text import HAN

TOWNS_OF_AREA = 60
MOST_QUALIFIERS = 3

_BREAK = re.compile(f" |(?<=[{HAN}])(?=\\S)|(?<=\\S)(?=[{HAN}])")
# Words that can be left off, each with what the rest must then be: 长滩岛 is not Long Beach.
_TRIMMINGS: tuple[tuple[str, Callable[[Match], bool]], ...] = (
    (
        r"^the |^(?:downtown|central|greater|old town) | (?:area|downtown|region|coast)$|(?:附近|周边|一带)$",
        lambda m: True,
    ),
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
_SIDES = {"north": (1, 0), "south": (-1, 0), "east": (0, 1), "west": (0, -1)}
_SIDES |= dict(zip("北南东西", _SIDES.values(), strict=True))
SIDE = re.compile(r"(?:the )?(north|south|east|west)(?:ern| of)? (.+)|(.+)([北南东西])部")
_AIRPORT = re.compile(r"(.+?) ?(?:(?:international |intl )?airport|(?:国际)?机场)")


@lru_cache(maxsize=512)
def read(key: str) -> tuple[Match, ...]:
    """What a correctly spelt name may mean, qualifiers and all."""
    return () if lists.is_no_place(key) else _qualified(key, _plain)


def corrected(key: str) -> tuple[Match, ...]:
    """What a misspelt name may mean. Beside its state or country, even a small town is safe to guess."""
    return _qualified(key, corrections) or _qualified(key, lambda name: () if name == key else slips(name))


def coded(text: str) -> tuple[Match, ...]:
    """What capitals mean as a code: an airport's three or four, or a US state's two."""
    key = text.lower()
    if not re.fullmatch("[A-Z]{2,4}", text) or key in lists.aliases():
        return ()
    if len(text) == 2:
        return (standing_for(state),) if (state := store.area(f"US.{text}")) else ()
    is_word = key in lists.word_list("never") or key in lists.word_list("not airports")
    if is_word and key not in lists.word_list("busy airports"):
        return ()
    is_city = any(match.own_name and match.fame >= FAMOUS for match in meanings(key))
    return () if is_city or (len(key) == 4 and (meanings(key) or store.words([key]))) else airport(text)


def _plain(key: str) -> tuple[Match, ...]:
    if found := meanings(key):
        return found
    for pattern, fits in _TRIMMINGS:
        rest = re.sub(pattern, "", key, count=1)
        if rest != key and not lists.is_no_place(rest) and (found := tuple(filter(fits, meanings(rest)))):
            return found
    if wanted := _AIRPORT.fullmatch(key):
        return _airport_of(wanted[1])
    if found := _part_of_area(key):
        return found
    # Pinyin is often written a syllable at a time.
    return tuple(match for match in meanings(key.replace(" ", "")) if match.division or match.listed)


def _airport_of(key: str) -> tuple[Match, ...]:
    """By its code or its name; failing those, its city, whose weather it shares."""
    found = meanings(f"{key} airport") or meanings(f"{key}机场") or coded(key.upper())
    return found or tuple(match for match in meanings(key) if match.fame >= FAMOUS)


def _part_of_area(key: str) -> tuple[Match, ...]:
    """Northern Italy is the best-known town in that third of it."""
    found = SIDE.fullmatch(key)
    area = found and next((m.stands_for for m in meanings(found[2] or found[3]) if m.stands_for), None)
    if not found or not area:
        return ()
    north, east = _SIDES[found[1] or found[4]]
    towns = store.largest_towns(area.code, TOWNS_OF_AREA)
    outermost = sorted(towns, key=lambda town: -north * town.place.latitude - east * town.place.longitude)
    best = max(outermost[: len(towns) // 3 + 1], key=lambda town: town.fame)
    return (replace(with_usual_name(best), fame=area.fame, stands_for=area),)


def _qualified(key: str, look_up: Callable[[str], tuple[Match, ...]]) -> tuple[Match, ...]:
    if found := look_up(key):
        return found
    # English puts what a place lies in last, and Chinese first; either order is taken.
    halves = [*reversed(list(splits(key))), *((name, outer) for outer, name in splits(key))]
    for name, outer in halves:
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
        for first, rest in splits(key):
            if _is_qualifier(first):
                yield from ((first, *others) for others in _as_qualifiers(rest, most - 1))


def _is_qualifier(key: str) -> bool:
    return bool(meanings(key) or area_codes(key))


def splits(key: str) -> Iterator[tuple[str, str]]:
    return ((key[: gap.start()], key[gap.end() :]) for gap in _BREAK.finditer(key))
