"""Pasted bookings and day-by-day plans, whose legs the itinerary grammar reads."""

from datetime import date

from advisor.conversation.legs import anchor
from advisor.conversation.request import Stay
from advisor.conversation.timing import Timing
from advisor.reading.question import Question
from advisor.reading.tokens import hide
from advisor_tools import itinerary
from advisor_tools.decisions.trip import Trip
from advisor_tools.itinerary import Itinerary


def pasted_plan(question: Question, before: Trip, today: date) -> Itinerary | None:
    idle = (
        token
        for token in question.tokens
        if token.has("label")
        or (token.place and token.role == "passing" and question.clause_of[token].has("title", "bygone"))
    )
    text = hide(question.text, [(token.start, token.end) for token in idle], " ")
    plan = itinerary.read(text, today, anchor(before), before.known_places)
    stays = [leg.dates for leg in plan.legs if leg.dates] if plan else []
    for token in question.tokens:  # a row is accounted for, though only the grammar knew its place
        token.role = "stop" if token.date and token.date.value in stays else token.role
    return plan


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
