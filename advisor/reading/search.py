"""The area of a search by weather: its centre, its radius and what it leaves out."""

from advisor.reading import messages
from advisor.reading.locator import Locator
from advisor.reading.question import Question
from advisor.trip import Search, Trip
from advisor_tools import places
from advisor_tools.notes import Note
from advisor_tools.places.values import Place
from advisor_tools.units import KM_PER_MILE

KM_PER_HOUR_OF_TRAVEL = 80
WIDENING = 2  # "further", "closer"


def read_search(question: Question, before: Trip, locator: Locator, notes: list[Note]) -> Search | None:
    origin = _origin(question, before, locator, notes)
    if origin is None:
        return None
    earlier = before.search or Search(origin)
    countries, towns = list(earlier.excluded_countries), list(earlier.excluded_places)
    for token in question.tagged("negated"):
        if token.place and token.place.place:
            codes = places.country_codes(token.text)
            countries += codes
            towns += [] if codes else [token.place.place]
    if question.has("other", "elsewhere") and before.search and before.chosen_place:
        towns.append(before.chosen_place)
    scale = WIDENING if question.has("further") else 1 / WIDENING if question.has("closer") else 1
    radius_km = _radius_km(question, notes) or earlier.radius_km * scale
    return Search(origin, radius_km, tuple(dict.fromkeys(countries)), tuple(dict.fromkeys(towns)))


def _origin(question: Question, before: Trip, locator: Locator, notes: list[Note]) -> Place | None:
    if named := question.tagged("origin") or question.tagged("home") or question.destinations:
        return locator.place(named[0])
    if before.search:
        return before.search.origin
    if before.stops and (question.has("nearby", "there") or not locator.has_home):
        notes.append(messages.origin_assumed(before.stops[0].place))
        return before.stops[0].place
    return locator.unnamed(messages.ORIGIN_MISSING)


def _radius_km(question: Question, notes: list[Note]) -> float | None:
    for figure in question.figures:
        distance = abs(figure.up_to or figure.value)
        if figure.unit == "hours_away":
            notes.append(messages.hours_as_distance(distance, distance * KM_PER_HOUR_OF_TRAVEL))
            return distance * KM_PER_HOUR_OF_TRAVEL
        if figure.unit in ("km", "miles"):
            return distance * (KM_PER_MILE if figure.unit == "miles" else 1)
    return None
