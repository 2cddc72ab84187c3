"""Every query on the places file."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import cos, floor, radians
from typing import Any

from advisor_tools.data import PLACES
from advisor_tools.notes import Language
from advisor_tools.places.lists import chinese_names
from advisor_tools.places.values import Place, distance_km

KM_PER_DEGREE = 111.2
UNITS_PER_DEGREE = 10_000
_ANY_OF = "IN (SELECT value FROM json_each(?))"
_SELECT = """
    SELECT p.name, p.name_zh, a.code, a.name, a.name_zh, latitude, longitude, elevation, z.name, kind,
        population, p.fame, division {}
    FROM places p JOIN areas a ON a.id = p.area JOIN zones z ON z.id = p.zone
"""


@dataclass(frozen=True)
class Area:
    """A country (`US`) or a region (`US.OR`)."""

    code: str
    name: str
    name_zh: str | None
    main_town: int
    fame: int

    def short_name(self, language: Language) -> str:
        return self.name_zh if language == "zh" and self.name_zh else self.name


@dataclass(frozen=True)
class Match:
    """One thing that a name may mean."""

    place: Place
    area_code: str
    fame: int  # ten points for each tenfold of population, and some for renown
    division: int | None = None  # China's administrative code
    own_name: bool = True  # not a former or foreign one
    listed: bool = False  # from an edited list, which outranks the gazetteer
    stands_for: Area | None = None
    in_place_of: str | None = None  # a street, a sight or a landscape that has no entry of its own


@dataclass(frozen=True)
class Word:
    cost: int  # minus the log of its frequency; Chinese only
    part: str  # "p" a proper name, "n" another Chinese noun, else ""


def named(key: str) -> list[Match]:
    sql = _SELECT.format(", own") + "JOIN names n ON n.place = p.id WHERE key = ?"
    return [_match(row[:-1], own_name=bool(row[-1])) for row in PLACES.rows(sql, (key,))]


def town(number: int) -> Match:
    return _match(PLACES.rows(_SELECT.format("") + "WHERE p.id = ?", (number,))[0])


def airport(code: str) -> Match | None:
    rows = PLACES.rows("SELECT place FROM airports WHERE code = ?", (code,))
    return town(rows[0][0]) if rows else None


def areas_named(key: str) -> list[Area]:
    sql = "SELECT code, name, name_zh, place, fame FROM areas JOIN area_names ON area = id WHERE key = ?"
    return [_area(*row) for row in PLACES.rows(sql, (key,))]


@lru_cache(maxsize=512)
def area(code: str) -> Area | None:
    rows = PLACES.rows("SELECT code, name, name_zh, place, fame FROM areas WHERE code = ?", (code,))
    return _area(*rows[0]) if rows else None


def known(keys: Iterable[str]) -> set[str]:
    sql = f"SELECT key FROM names WHERE key {_ANY_OF} UNION SELECT key FROM area_names WHERE key {_ANY_OF}"
    return {key for (key,) in PLACES.rows(sql, [_as_json(keys)] * 2)}


def words(keys: Iterable[str]) -> dict[str, Word]:
    rows = PLACES.rows(f"SELECT word, cost, part FROM words WHERE word {_ANY_OF}", (_as_json(keys),))
    return {word: Word(cost, part) for word, cost, part in rows}


def homophones(character: str) -> list[str]:
    sql = "SELECT character FROM sounds WHERE sound IN (SELECT sound FROM sounds WHERE character = ?)"
    return [other for (other,) in PLACES.rows(sql, (character,))]


def famous_keys(prefix: str, lengths: range, fame: int) -> list[str]:
    sql = """SELECT key FROM names JOIN places ON id = place
        WHERE key BETWEEN ?1 AND ?1 || '~' AND own AND length(key) BETWEEN ?2 AND ?3 AND fame >= ?4"""
    return [key for (key,) in PLACES.rows(sql, (prefix, lengths[0], lengths[-1], fame))]


def towns_within(latitude: float, longitude: float, radius_km: float, fame: int = 0) -> list[Match]:
    """Nearest first."""
    reach = min(radius_km / KM_PER_DEGREE, 180)
    wide = reach / cos(radians(min(abs(latitude) + reach, 89.9)))
    sql = (
        _SELECT.format("")
        + """WHERE p.id >= (SELECT min(first_place) FROM bands WHERE degree >= ?)
        AND p.id < (SELECT coalesce(min(first_place), 1e9) FROM bands WHERE degree > ?)
        AND abs(latitude - ?) <= ? AND 1800000 - abs(abs(longitude - ?) - 1800000) <= ?
        AND p.fame >= ? AND kind IS NULL"""
    )
    box = [degrees * UNITS_PER_DEGREE for degrees in (latitude, reach, longitude, wide)]
    rows = PLACES.rows(sql, (floor(latitude - reach), floor(latitude + reach), *box, fame))
    away = {
        match: distance_km((latitude, longitude), (match.place.latitude, match.place.longitude))
        for match in map(_match, rows)
    }
    return sorted((match for match in away if away[match] <= radius_km), key=away.__getitem__)


def largest_towns(area_code: str, count: int) -> list[Match]:
    sql = "WHERE ? IN (a.code, substr(a.code, 1, 2)) AND kind IS NULL ORDER BY p.fame DESC LIMIT ?"
    return [_match(row) for row in PLACES.rows(_SELECT.format("") + sql, (area_code, count))]


def _as_json(keys: Iterable[str]) -> str:
    return json.dumps(list(keys))


def _usual(area_code: str, name_zh: str | None) -> str | None:
    return chinese_names().get((area_code, ""), name_zh)


def _area(code: str, name: str, name_zh: str | None, main_town: int, fame: int) -> Area:
    return Area(code, name, _usual(code, name_zh), main_town, fame)


def _match(row: tuple[Any, ...], own_name: bool = True) -> Match:
    name, name_zh, code, region, region_zh, north, east, height, zone, kind, population, fame, division = row
    country, in_region, _ = code.partition(".")
    place = Place(
        name=name,
        region=region if in_region else None,
        country=country,
        latitude=north / UNITS_PER_DEGREE,
        longitude=east / UNITS_PER_DEGREE,
        elevation_m=float(height),
        timezone=zone,
        kind=kind or "town",
        name_zh=name_zh,
        region_zh=_usual(code, region_zh) if in_region else None,
        population=population,
    )
    return Match(place, code, fame, division, own_name)
