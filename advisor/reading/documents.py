"""Pasted bookings and day-by-day plans, whose legs the itinerary grammar reads."""

import re
from datetime import date

from advisor.conversation.legs import anchor
from advisor.conversation.request import Stay
from advisor.conversation.timing import Timing
from advisor.reading.question import Question
from advisor.reading.tokens import hide
from advisor_tools import itinerary
from advisor_tools.decisions.trip import Trip
from advisor_tools.itinerary import Itinerary
from advisor_tools.text import fold

# Running prose with none of these marks is read clause by clause, with the rest of the question.
_MARKS = re.compile(
    r"\bdays? ?\d|(?<![a-z\d])d\d|第.{1,2}[天日]|check(?:ing)?[- ]?(?:in|out)|入住|离店|退房|\n\s*\S.*\n"
    r"|(?<![a-z\d])[a-z\d]?[a-z] ?\d{3,4}(?!\d)|\d:\d\d.*\d:\d\d"
)


def pasted_plan(question: Question, before: Trip, today: date) -> Itinerary | None:
    if not _MARKS.search(fold(question.text)):
        return None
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
