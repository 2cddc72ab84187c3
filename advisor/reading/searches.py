"""Where to search for weather: the centre, the areas and the radius."""

from dataclasses import replace

from advisor.conversation.request import OWN_COUNTRY, OWN_REGION, Request
from advisor.conversation.wording import SAY
from advisor.reading.question import Question
from advisor.reading.stays import Days
from advisor_tools.decisions.trip import Trip
from advisor_tools.notes import Note
from advisor_tools.units import KM_PER_MILE

KM_PER_HOUR = {"hours_away": 80, "hours_flying": 700}
NEARBY_KM = 200
WIDENING = 2  # "further", "closer"


def as_search(request: Request, question: Question, before: Trip, days: Days, notes: list[Note]) -> Request:
    towns = [token for token in question.destinations if token not in question.areas]
    centre = next(iter(question.places("origin") or question.places("home") or towns), None)
    stay = days.stay(centre, question.dates)
    if not centre and before.stops and question.has("nearby", "there") and not question.areas:
        stay = replace(stay, found=before.stops[0].place)
        notes.append(SAY.note("origin_assumed", place=before.stops[0].place.short_name))
    own = [OWN_REGION] if question.has("own_region") else [OWN_COUNTRY] * question.has("own_country")
    scale = WIDENING if question.has("further") else 1 / WIDENING if question.has("closer") else None
    is_near = question.has("nearby") and not before.search
    return replace(
        request,
        task="search" if request.task or centre else None,
        stops=() if request.edit else (stay,),
        inside=(*(token.text for token in question.areas), *own),
        radius_km=_radius_km(question, notes)
        or (before.search.radius_km * scale if before.search and scale else NEARBY_KM if is_near else None),
        scope=None,
    )


def _radius_km(question: Question, notes: list[Note]) -> float | None:
    for figure in question.figures:
        distance = abs(figure.up_to or figure.value)
        if speed := KM_PER_HOUR.get(figure.unit or ""):
            notes.append(SAY.note("hours_as_distance", hours=distance, km=distance * speed))
            return distance * speed
        if figure.unit in ("km", "miles"):
            return distance * (KM_PER_MILE if figure.unit == "miles" else 1)
    return None
