"""What a name may mean, and which meaning lies on the trip."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from advisor_tools.places import Place, finding, lists, lookup, region_code, store
from advisor_tools.places.gazetteer import FAMOUS, KNOWN, meanings, with_usual_name
from advisor_tools.places.store import Match
from advisor_tools.text import has_han, name_key

SAME_KM, IN_TOWN_KM, AIRPORT_KM, SIGHT_KM, DAY_TRIP_KM, ON_THE_WAY_KM = 10, 30, 70, 90, 200, 450
MOST_ANCHORS = 60
WORLD_CITY = 95  # fame
_SETTLEMENT = re.compile("[镇村县乡寨沟]$")
_PROVINCE = re.compile(".{2,3}省(?=..)|.{2,5}自治区(?=..)")
_DISTRICT = re.compile("(?<=..市).{2,4}区.*")
_STATION = re.compile(
    "(?<=..)(?:[东西南北]?站|[东西南北]|市[内区]|县城|镇上|附近|周边)$"
    "| (?:hbf|hauptbahnhof|centrale?|centraal|termini|ville|nord|station|intl|international)$"
)


@dataclass(frozen=True)
class Name:
    typed: str
    matches: tuple[Match, ...] = ()  # none: meant as a place, but unknown
    sure: bool = True  # if not, it counts only where it is famous or lies near the trip
    is_lent: bool = False  # to a hotel, which may stand anywhere

    @property
    def area(self) -> str | None:
        return self.matches[0].stands_for.code if self.matches and self.matches[0].stands_for else None


def near(one: Place | None, other: Place | None, km: float = IN_TOWN_KM) -> bool:
    return one is not None and other is not None and one.distance_km(other) <= km


def is_part_of(place: Place | None, town: Place | None) -> bool:
    """A quarter of the town, or a sight that is seen from it in a day."""
    return place is not None and near(place, town, IN_TOWN_KM if place.kind == "town" else SIGHT_KM)


def lies_in(place: Place, area: str | None) -> bool:
    return area is not None and area[:2] == place.country and area in (place.country, region_code(place))


def scanned(typed: str, place: Place, sure: bool) -> Name:
    """The scanner's reading, with its namesakes."""
    for part in (_DISTRICT.sub("", typed), *_beginnings(typed)):  # a city, then its district or station
        city = lookup.read(name_key(part)) if part != typed and "," not in typed else ()
        if city and city[0].fame >= FAMOUS and not city[0].stands_for and near(city[0].place, place, 40):
            return Name(typed, city[:1])
    matches = lookup.read(name_key(typed))
    if not any(match.place == place for match in matches):
        matches = (Match(place, place.country or "", FAMOUS),)
    sure &= matches[0].own_name or matches[0].fame >= KNOWN + 5 or has_han(typed)
    return Name(typed, matches, sure and not any(note.code == "spelling" for note in place.notes))


@lru_cache(maxsize=1024)
def in_slot(typed: str, is_certain: bool, may_be_code: bool) -> Name | None:
    """What the scanner passed over. `is_certain` says that nothing but a place stands there."""
    is_han = has_han(typed)
    if (
        may_be_code
        and len(typed) == 3
        and not is_han
        and not is_ordinary(typed)
        and (coded := airport(typed))
    ):
        return coded
    is_short = 2 <= len(typed) <= 7 if is_han else 3 <= len(typed) <= 30 and typed.count(" ") <= 3
    name, is_word = _guessed(typed) if is_short else Name(typed), is_short and is_ordinary(typed)
    if name.matches and (is_certain or not is_word or name.matches[0].fame >= KNOWN):
        return name
    province = found[0] if (found := _PROVINCE.match(typed)) else ""
    for part in (
        _beginnings(typed.removeprefix(province)) if not is_word and not _SETTLEMENT.search(typed) else ()
    ):
        matches = tuple(m for m in meanings(name_key(part)) if m.division or m.listed or m.fame >= FAMOUS)
        if matches and (is_han or not is_ordinary(part) or is_certain):  # 日照看海, Madrid Atocha
            return Name(province + part if is_han else typed, matches, sure=False)
    is_named = is_short and (looks_like_one(typed) or (is_certain and not is_word))
    return Name(typed, sure=False) if is_named and not (typed.isupper() and len(typed) < 5) else None


def _beginnings(typed: str) -> list[str]:
    """The longest first."""
    ends = (
        range(2, min(len(typed), 6)) if has_han(typed) else [m.start() for m in re.finditer(" ", typed)][:3]
    )
    return [typed[:end] for end in reversed(ends)]


def _guessed(typed: str) -> Name:
    """Also 贵阳北, or Krems for Krems an der Donau."""
    key = name_key(typed)
    matches = lookup.read(key) or lookup.read(_STATION.sub("", key))
    if not matches and len(key) >= (2 if has_han(key) else 4) and not is_ordinary(typed):
        start = key if has_han(key) else f"{key} "
        longer = [*(k for k in lists.destinations_by_key() if k.startswith(start))]
        longer += store.famous_keys(start, range(len(start), len(start) + 25), 0)[:20]
        matches = tuple(sorted((m for k in longer for m in meanings(k)), key=lambda match: -match.fame))
    return Name(typed, matches, sure=False)


def doubted(name: Name) -> Name:
    """With no word to vouch for it, "Hot springs" or a village's name is more often something else."""
    is_clear = name.matches and name.matches[0].fame >= FAMOUS and not is_ordinary(name.typed)
    is_county = has_han(name.typed) and any(m.division and m.fame >= KNOWN for m in name.matches[:1])
    if is_clear or (is_county and not is_ordinary(name.typed)) or "," in name.typed:
        return name
    likely = (
        m for m in name.matches if m.own_name or m.listed or m.fame >= KNOWN - 10 or has_han(name.typed)
    )
    return replace(name, matches=tuple(likely), sure=False)


def is_town(cell: str) -> bool:
    """Whether the text is a known town's name, and nothing more."""
    matches = lookup.read(name_key(cell)) if len(cell) < 30 else ()
    return any(m.place.kind == "town" and m.fame >= KNOWN and not m.stands_for for m in matches[:1])


def is_station(name: Name, town: Name) -> bool:
    """Glasgow Central and Marseille St Charles name one place, not two."""
    is_lesser = name.matches[0].fame < FAMOUS or not name.matches[0].own_name or is_ordinary(name.typed)
    is_lesser |= bool(_STATION.search(f" {name.typed.lower()}"))
    return name.typed.isascii() and town.matches[0].fame >= FAMOUS and is_lesser


def airport(code: str) -> Name | None:
    match = store.airport(code.upper())
    return Name(code, (match,)) if match else None


@lru_cache(maxsize=1024)
def is_ordinary(typed: str) -> bool:
    """Whether it is all dictionary words."""
    keys = name_key(typed).split()
    words = store.words([*keys, *(key.removesuffix("s") for key in keys)])
    found = (words.get(key) or words.get(key.removesuffix("s")) for key in keys)
    return all(word and word.part != "p" for word in found)


def looks_like_one(typed: str) -> bool:
    return (
        bool(_SETTLEMENT.search(typed)) if has_han(typed) else typed.count(" ") < 2 and not is_ordinary(typed)
    )


def choose(names: Iterable[Name], stops: Iterable[Name], known: Sequence[Place]) -> dict[Name, Place | None]:
    """Each name's place. `stops` say where the trip goes, and a doubtful name must lie near one."""
    anchors = {name: name.matches[0].place for name in stops if name.matches and name.sure}
    for _ in range(2):  # a namesake that moved no longer misleads the others
        anchors = {name: _nearest(name, anchors, known) or place for name, place in anchors.items()}
    chosen = {name: _nearest(name, anchors, known) for name in dict.fromkeys(names)}
    anchors |= {name: place for name, place in chosen.items() if place and not name.sure}
    return {name: place or _nearest(name, anchors, known) for name, place in chosen.items()}


def _nearest(name: Name, anchors: dict[Name, Place], known: Sequence[Place]) -> Place | None:
    if not name.matches:
        return None
    rest = (place for other, place in anchors.items() if other.matches[0].place != name.matches[0].place)
    others = [*known, *islice(rest, MOST_ANCHORS)]

    def is_on_the_way(match: Match) -> bool:
        return any(near(match.place, other, ON_THE_WAY_KM) for other in others)

    def is_possible(match: Match) -> bool:
        if name.is_lent:
            return is_on_the_way(match) or any(match.place.country == other.country for other in others)
        is_famous = match.fame >= FAMOUS + 6 * is_ordinary(name.typed) and match.own_name
        return name.sure or is_on_the_way(match) or (is_famous and not match.stands_for)

    matches = finding.nearest_first([m for m in name.matches if not others or is_possible(m)], others)
    if not matches or matches[0].place.kind == "airport":
        return _town_served(matches[0].place) if matches else None
    if matches[0].place.notes:  # as the scanner had it
        return matches[0].place
    return finding.choose(matches[:1] if is_on_the_way(matches[0]) else matches)


@lru_cache(maxsize=256)
def _town_served(airport: Place) -> Place:
    def claim(town: Match) -> float:
        is_likely = town.place.name in airport.name or town.fame >= WORLD_CITY  # Seoul's is in Incheon
        return town.fame + 15 * is_likely - town.place.distance_km(airport) / 4

    towns = store.towns_within(airport.latitude, airport.longitude, AIRPORT_KM, KNOWN - 10)
    return with_usual_name(max(towns, key=claim)).place if towns else airport
