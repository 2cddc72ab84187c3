"""Online geocoding: the last resort for a name that the bundled places lack."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from advisor_tools import places
from advisor_tools.notes import Problem
from advisor_tools.places.values import Place, PlaceKind
from advisor_tools.plain import from_plain
from advisor_tools.text import has_han, name_key
from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import DAY_S, Cache, CachePolicy
from advisor_tools.weather.fetching.endpoint import Endpoint
from advisor_tools.weather.fetching.figures import expected_shape, known_zone, number, words
from advisor_tools.weather.fetching.http import countdown
from advisor_tools.weather.notes import SAY, failure
from advisor_tools.weather.sources.open_meteo import OpenMeteo

MAX_NAME_LENGTH = 80
SAME_PLACE_KM = 40
_SUFFIXES = "市县区镇乡村"
_CHINESE_QUALIFIER = re.compile(r"^(.{2,8}?(?:省|自治区|自治州|市|县))(?=.{2})")
_KINDS: dict[str, PlaceKind] = {
    "MT": "mountain",
    "MTS": "mountain",
    "PK": "mountain",
    "VLC": "mountain",
    "ISL": "island",
    "ISLS": "island",
    "PRK": "park",
    "AIRP": "airport",
}


class Search(NamedTuple):
    name: str
    language: str


@dataclass(frozen=True)
class Hit:
    place: Place
    within: tuple[str, ...]  # its country and divisions, by name


class Geocoder:
    def __init__(self, client: OpenMeteo, cache: Cache, offline: bool) -> None:
        def load(searches: Sequence[Search], timeout_s: float) -> Iterator[tuple[Hit, ...]]:
            left = countdown(timeout_s)
            for search in searches:
                yield read_hits(client.search(*search, left()))

        def decode(stored: Any) -> tuple[Hit, ...]:
            return tuple(from_plain(Hit, hit) for hit in stored)

        policy = CachePolicy("places", decode, lambda hits: (30 if hits else 1) * DAY_S, 365 * DAY_S)
        self.endpoint = Endpoint(
            client.name, client.url("search"), policy, " ".join, load, cache, offline, cost=lambda _: 1
        )

    def find(self, text: str, budget: Budget) -> Place | Problem | None:
        name, qualifiers = _split(text)
        if not 2 <= len(name) <= MAX_NAME_LENGTH or not any(map(str.isalpha, name)):
            return None
        searches = _searches(name)
        fetched = self.endpoint.get(searches, budget)
        if fetched.fault and len(fetched.entries) < len(searches):
            # Half an answer could be the village, with the city in the half that failed.
            why = failure([fetched.fault])
            return replace(SAY.problem("geocoding_unavailable", name=name, failure=why), cure=why.cure)
        hits = [hit for entry in fetched.entries.values() for hit in entry.value]
        inside = [hit.place for hit in hits if all(_lies_in(hit, each) for each in qualifiers)]
        ranked = _best_first(inside, name)
        if not ranked:
            return None
        best = ranked[0]
        others = tuple(other for other in ranked if other.distance_km(best) > SAME_PLACE_KM)[:5]
        other = SAY.note("geocoded.other", place=others[0]) if others else ""
        return replace(
            best, namesakes=others, notes=(SAY.note("geocoded", name=name, place=best, other=other),)
        )


def read_hits(rows: Sequence[Any]) -> tuple[Hit, ...]:
    with expected_shape():
        return tuple(map(_hit, rows))


def _hit(row: Any) -> Hit:
    name, region = words(row["name"]), words(row.get("admin1"))
    latitude, longitude = number(row["latitude"], -90, 90), number(row["longitude"], -180, 180)
    if name is None or latitude is None or longitude is None:
        raise ValueError("not a place")
    chinese = has_han(name)
    # The service gives Xinjiang a zone of its own, but its timetables keep Beijing time.
    zone = known_zone("Asia/Shanghai" if row.get("country_code") == "CN" else row.get("timezone"))
    place = Place(
        name,
        region,
        words(row.get("country_code"), 2),
        latitude,
        longitude,
        number(row.get("elevation"), -450, 8900),
        zone.key if zone else places.nearest(latitude, longitude).timezone,
        kind=_KINDS.get(row.get("feature_code"), "town"),
        name_zh=name if chinese else None,
        region_zh=region if chinese else None,
        population=int(number(row.get("population"), 0, 1e9) or 0),
    )
    divisions = (words(row.get(level)) for level in ("country", "admin1", "admin2", "admin3", "admin4"))
    return Hit(place, tuple(filter(None, divisions)))


def _split(text: str) -> tuple[str, list[str]]:
    """The bare name and its qualifiers: with them attached, the service finds nothing."""
    line = words(unicodedata.normalize("NFKC", text)) or ""
    name, *qualifiers = (part.strip() for part in line.split(","))
    while found := _CHINESE_QUALIFIER.match(name):
        qualifiers.append(found[1])
        name = name[found.end() :].strip()
    return name, [qualifier for qualifier in qualifiers if qualifier]


def _searches(name: str) -> list[Search]:
    if not has_han(name):
        return [Search(name, "en")]
    # A place is stored under one Chinese name, with or without its suffix, and two characters match exactly.
    stem = _stem(name)
    forms = [name, stem] if stem != name else [name, f"{name}市", f"{name}县"] if len(name) == 2 else [name]
    return [Search(form, "zh") for form in forms]


def _stem(name: str) -> str:
    return name[:-1] if len(name) > 2 and name[-1] in _SUFFIXES else name


def _lies_in(hit: Hit, qualifier: str) -> bool:
    country, wanted = hit.place.country, name_key(qualifier)
    if qualifier.upper() == country or country in places.areas_in(qualifier):
        return True
    if len(qualifier) > 2 or has_han(wanted):
        return any(name_key(division).startswith(_stem(wanted)) for division in hit.within)
    # An abbreviation such as TX, which the bundled places know: it must fit the nearest town.
    town = places.nearest(hit.place.latitude, hit.place.longitude)
    return places.refine(town, qualifier) == town


def _best_first(found: Sequence[Place], name: str) -> list[Place]:
    """The service matches by prefix, so Hall also finds Halle: a longer word is another place."""
    wanted = _stem(name_key(name))
    names = {place: _stem(name_key(place.name)) for place in found}
    exact = [place for place in names if names[place] == wanted]
    if exact:
        # Several searches have no common ranking; one search has the service's own.
        return sorted(exact, key=lambda place: -place.population) if has_han(name) else exact
    # A longer name (Garmisch-Partenkirchen), or one that matched in another language.
    return [p for p in names if names[p].startswith(f"{wanted} ") or not names[p].startswith(wanted)][:1]
