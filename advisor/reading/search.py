"""The area of a search by weather: its centre, its radius and what it leaves out."""

from collections.abc import Mapping
from dataclasses import replace

from advisor.reading import messages
from advisor.reading.locator import Locator
from advisor.reading.question import Question
from advisor.reading.tokens import Token
from advisor_tools import places
from advisor_tools.decisions.trip import Search, Trip
from advisor_tools.notes import Note
from advisor_tools.places.values import Place
from advisor_tools.units import KM_PER_MILE

KM_PER_HOUR_OF_TRAVEL = 80
WIDENING = 2  # "further", "closer"


def read_search(question: Question, before: Trip, locator: Locator, notes: list[Note]) -> Search | None:
    earlier = _centred(question, before, locator, notes)
    if earlier is None:
        return None
    outside, towns = list(earlier.outside), list(earlier.excluded_places)
    for token in question.tagged("negated"):
        if token.place and token.place.area:
            outside.append(token.place.area)
        elif token.place and token.place.place:
            towns.append(token.place.place)
    if question.has("other", "elsewhere") and before.search and before.chosen_place:
        towns.append(before.chosen_place)
    named = _areas_wanted(question, earlier.origin)
    scale = WIDENING if question.has("further") else 1 / WIDENING if question.has("closer") else 1
    return Search(
        earlier.origin,
        _radius_km(question, notes) or earlier.radius_km * scale,
        inside=tuple(named or (code for code in earlier.inside if code not in outside)),
        outside=tuple(dict.fromkeys(code for code in outside if code not in named)),
        excluded_places=tuple(dict.fromkeys(towns)),
    )


def _centred(question: Question, before: Trip, locator: Locator, notes: list[Note]) -> Search | None:
    """The earlier search, moved to this question's centre."""
    earlier = before.search
    towns = [token for token in question.destinations if token not in question.areas]
    if named := question.tagged("origin") or question.tagged("home") or towns:
        origin = locator.place(named[0])
        if origin and earlier:
            return earlier if origin == earlier.origin else replace(earlier, origin=origin, inside=())
        return Search(origin) if origin else None
    if earlier and (earlier.has_start or not question.areas):
        return earlier
    if question.areas:
        return _across(question.areas)
    if before.stops and (question.has("nearby", "there") or not locator.has_home):
        notes.append(messages.origin_assumed(before.stops[0].place))
        return Search(before.stops[0].place)
    home = locator.unnamed(messages.ORIGIN_MISSING)
    return Search(home) if home else None


def _across(areas: Mapping[Token, str]) -> Search:
    """ "Where in Spain?" has no starting point, so it reaches out from the main town to cover the area."""
    centre = next(token.place.place for token in areas if token.place and token.place.place)
    return Search(centre, max(places.reach_km(centre, code) for code in areas.values()))


def _areas_wanted(question: Question, origin: Place) -> list[str]:
    if question.areas:
        return list(dict.fromkeys(question.areas.values()))
    if origin.country and question.has("own_region", "own_country"):
        return [places.region_code(origin) if question.has("own_region") else origin.country]
    return []


def _radius_km(question: Question, notes: list[Note]) -> float | None:
    for figure in question.figures:
        distance = abs(figure.up_to or figure.value)
        if figure.unit == "hours_away":
            notes.append(messages.hours_as_distance(distance, distance * KM_PER_HOUR_OF_TRAVEL))
            return distance * KM_PER_HOUR_OF_TRAVEL
        if figure.unit in ("km", "miles"):
            return distance * (KM_PER_MILE if figure.unit == "miles" else 1)
    return None
