"""The part of the plan that a turn points back to, whatever was looked at last."""

import re

from advisor.conversation.edits import is_journey, position
from advisor.conversation.legs import POINTS_BACK
from advisor.reading.occasions import occasion_named
from advisor.reading.question import Question
from advisor.reading.tokens import Token
from advisor_tools.dates.ranges import holds, length, moved, span
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.text import fold

_SEVERAL_DAYS = re.compile(r"days|dates|week(?!end)|[几两三]天|同期|段时间|日[子期]")
_HOURS_AWAY = ("time", "duration")


def pointed_at(question: Question, before: Trip) -> tuple[Stop, ...]:
    """Nothing, if it goes on from the last answer."""
    plan = before.plan
    if plan and question.has("own_trip") and not question.destinations:
        return plan
    if not plan or before.task == "best_month" or (before.search and not question.destinations):
        return ()
    legs = [position(plan, token.found) if token.found else None for token in question.destinations]
    own = tuple(stop for at, stop in enumerate(plan) if at in legs)
    is_relative = all(POINTS_BACK.search(t.text) or t.kind in _HOURS_AWAY for t in question.dates)
    goes_on = any(days.start == moved(plan[-1].dates.end, 1) for days in question.ranges)
    if goes_on and before.task == "compare" and question.has("then", "go") and _looks_aside(before):
        return plan
    if _retimes_trip(question):
        is_aside = before.task == "compare" or not is_journey(plan)
        return plan if is_aside and None not in legs and _looks_aside(before) else ()
    occasion = occasion_named(question, before) if is_relative else None
    if occasion and (None in legs or not own or occasion.place in [stop.place for stop in own]):
        return (occasion,)
    if not _looks_aside(before) or not before.dates:
        return ()
    if question.has("whole_trip") and not (legs or question.dates or question.has("which", "compare")):
        return plan
    if is_relative and legs and _SEVERAL_DAYS.search(fold(question.first_day)) and length(before.dates) == 1:
        return own or tuple(stop for stop in plan if holds(stop.dates, before.dates))[:1]
    lengths = [token.date.length_days for token in question.tokens if token.date and token.kind == "duration"]
    if len(own) == 1 and lengths == [length(own[0].dates)] and not question.has("change", "add", "longer"):
        return own  # "the four days in Siena"
    settles = question.has("only", "undo", "again", "restore") and not question.has("than", "compare", "or")
    is_back = settles and not question.dates and [stop.place for stop in before.stops] != [plan[0].place]
    return own if is_back and None not in legs and len(plan) == 1 else ()


def _looks_aside(trip: Trip) -> bool:
    """Whether the last answer was about another place or fewer days, in or beside a longer stay."""
    whole = span(stop.dates for stop in trip.plan)
    is_near = trip.dates and max(trip.dates.start - whole.end, whole.start - trip.dates.end).days <= 2
    return bool(is_near) and length(whole) > 1 and trip.stops != trip.plan


def _retimes_trip(question: Question) -> bool:
    """ "We're staying until Saturday now" is news of the trip itself."""

    def is_news(token: Token) -> bool:
        clause = question.clause_of[token]
        is_end = token.kind == "until" or token.has("last_day", "arrival", "finish", "longer", "shorter")
        is_moved = token.kind == "shift" and clause.has("go", "leave", "whole_trip", "speaker")
        return (is_end or is_moved) and token.kind != "time" and not clause.has("topic", "quality")

    return any(map(is_news, question.dates))
