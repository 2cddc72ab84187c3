"""Narrowing a name by what it lies in: `Paris TX`, 浙江杭州, `Half Dome, Yosemite`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from advisor_tools.places import lists, store
from advisor_tools.places.gazetteer import FAMOUS, meanings
from advisor_tools.places.store import Match

AREA_TITLE = re.compile(
    r"^(?:state|province) of | (?:state|province|prefecture)$"
    r"|(?<=..)(?:[省州]|(?:维吾尔|壮族|回族)?自治区|特别行政区)$"
)
# Written as part of a country, though each has a code of its own.
ALSO_WRITTEN_WITH = {"CN": ("HK", "MO", "TW"), "US": ("PR", "GU", "VI", "MP", "AS")}
SIGHT_OF_CITY_KM, PART_OF_SIGHT_KM, PART_OF_CITY_KM = 130, 70, 22
SIGHT_OF_PREFECTURE_KM = 260
STATE_CODE_BONUS = 8  # `Richmond, CA` is more often California than Canada


@lru_cache(maxsize=2048)
def area_codes(key: str) -> frozenset[str]:
    names = {key, AREA_TITLE.sub("", key)}
    codes = {area.code for name in names for area in store.areas_named(name)} | set(
        lists.abbreviations().get(key, ())
    )
    if (alias := lists.aliases().get(key)) and not alias.target:
        codes.add(alias.area_code)
    if len(letters := key.replace(" ", "").upper()) == 2 and letters.isascii():
        codes |= {code for code in (letters, f"US.{letters}") if store.area(code)}
    return frozenset(codes)


def narrow(matches: Sequence[Match], key: str) -> tuple[Match, ...]:
    """Those that lie in the area or place called `key`, best first."""
    codes = area_codes(key)
    inside = [match for match in matches if any(_in_area(match, code) for code in codes)]
    if len(key) == 2 and len({match.place.country for match in inside}) > 1:
        inside = [replace(m, fame=m.fame + STATE_CODE_BONUS * (m.area_code in codes)) for m in inside]
        inside.sort(key=lambda match: (match.stands_for is not None, -match.fame))
    outers = [outer for outer in meanings(key)[:2] if not outer.stands_for and outer.fame >= FAMOUS]
    return tuple(inside or (m for m in matches if any(_in_place(m, outer) for outer in outers)))


def _in_area(match: Match, code: str) -> bool:
    if match.stands_for and len(match.stands_for.code) <= len(code):
        return match.stands_for.code in ALSO_WRITTEN_WITH.get(code, ())
    return code in (match.area_code, match.place.country) or match.place.country in ALSO_WRITTEN_WITH.get(
        code, ()
    )


def _in_place(inner: Match, outer: Match) -> bool:
    if inner.stands_for or inner.place == outer.place or inner.place.country != outer.place.country:
        return False
    if inner.division and outer.division:
        return outer.division == inner.division // 100 * 100
    away = inner.place.distance_km(outer.place)
    if outer.place.kind != "town":
        return away <= PART_OF_SIGHT_KM and outer.place.kind in ("park", "island", "scenic", "mountain")
    if inner.place.kind != "town" or (outer.division and not inner.division):
        same_province = outer.division is not None and inner.area_code == outer.area_code
        return away <= (SIGHT_OF_PREFECTURE_KM if same_province else SIGHT_OF_CITY_KM)
    return away <= PART_OF_CITY_KM and inner.area_code == outer.area_code and inner.fame < outer.fame - 10
