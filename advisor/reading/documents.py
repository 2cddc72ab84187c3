"""Pasted bookings and day-by-day plans, whose legs the itinerary grammar reads."""

import re
from datetime import date

from advisor.conversation.legs import anchor
from advisor.conversation.ranges import length, span
from advisor.conversation.request import Stay
from advisor.conversation.timing import Timing
from advisor.reading.question import Question
from advisor.reading.tokens import Token, hide
from advisor_tools import itinerary
from advisor_tools.dates import DateRange
from advisor_tools.decisions.trip import Trip
from advisor_tools.itinerary import Itinerary, Leg
from advisor_tools.itinerary.names import near
from advisor_tools.places import Place, lookup
from advisor_tools.text import has_han, name_key

_CLOCK = re.compile(r"\d:\d\d")


def pasted_plan(question: Question, before: Trip, today: date) -> Itinerary | None:
    if there_and_back := _round_trip(question):
        return there_and_back
    idle = (
        token
        for token in question.tokens
        if token.has("label")
        or (token.place and question.clause_of[token].has("title") and token.role == "passing")
        or (
            token.role == "passing" and question.clause_of[token].has("bygone" if token.place else "clerical")
        )
    )
    text = hide(question.text, [(token.start, token.end) for token in idle], " ")
    return itinerary.read(text, today, anchor(before), before.known_places)


def _round_trip(question: Question) -> Itinerary | None:
    """Two dated journeys, out and back to where the first began: the stay is where the second sets out."""
    days = [token for token in question.dates if token.is_day]
    if len(days) != 2 or len(_CLOCK.findall(question.text)) < 2 or len(question.ranges) != 2:
        return None
    named = [t for t in question.tokens if t.place and t.start > days[0].start and t.role != "passing"]
    out, back = [t for t in named if t.start < days[1].start], [t for t in named if t.start > days[1].start]
    if len(out) < 2 or len(back) < 2:
        return None
    home, there, turn, end = (_town(token) for token in (out[0], out[-1], back[0], back[-1]))
    dates = span(question.ranges)
    if there and near(home, end) and near(there, turn) and not near(home, there) and length(dates) > 1:
        return Itinerary(
            (Leg(there, DateRange(dates.start, dates.end), length(dates), (out[-1].start, out[-1].end)),),
            home,
        )
    return None


def _town(token: Token) -> Place | None:
    """Of a station or an airport, whose name starts with the town's."""
    found = token.found
    if found is None or found.kind == "airport":
        starts = (token.text.split()[0], token.text[:2]) if has_han(token.text) else token.text.split()[:1]
        towns = (match.place for start in starts for match in lookup.read(name_key(start))[:1])
        return next(
            (town for town in towns if town.kind == "town" and (not found or near(town, found, 70))), found
        )
    return found


def own_words(question: Question) -> str:
    """Only the clauses that ask something or say who goes, less their places and dates."""
    kept = [" "] * len(question.text)
    for clause in question.clauses:
        if clause.has(
            "topic", "quality", "companion", "activity", "purpose", "which_day", "units", "language"
        ):
            for token in (token for token in clause.tokens if not token.has("place", "date")):
                kept[token.start : token.end] = token.text
            end = clause.tokens[-1].end
            kept[end : end + 1] = "?" if clause.ends_asking else ","
    return "".join(kept).strip()


def stays_of(plan: Itinerary) -> list[Stay]:
    stays = []
    for leg in plan.legs:
        when = Timing((leg.dates,), end=leg.dates.end) if leg.dates else Timing(days=leg.days)
        stays.append(Stay(leg.place.name, leg.dates.query if leg.dates else "", leg.place, when))
    return stays
