"""The part of the plan that a turn points back to, whatever was looked at last."""

import re
from collections.abc import Iterator

from advisor.conversation.edits import is_journey, is_planned, position
from advisor.conversation.legs import POINTS_BACK
from advisor.conversation.ranges import holds, length, moved, span
from advisor.conversation.request import Stay
from advisor.conversation.timing import Timing
from advisor.reading.question import Question
from advisor.reading.tokens import Token
from advisor.reading.vocabulary.travel import OCCASIONS
from advisor_tools.dates import DateRange
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.text import fold, simplify

_OCCASION = re.compile(
    "|".join(f"(?P<{kind}>(?<![a-z])(?:{words})(?:s|ing)?(?![a-z]))" for kind, words in OCCASIONS.items())
)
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
    occasion = _occasion(question, before) if is_relative else None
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


def _occasion(question: Question, before: Trip) -> Stop | None:
    """The one named, while the plan still holds it."""
    if question.has("whole_trip", "which_day", "topic:packing", "leg", "pair") or before.chosen_day:
        return None
    known = {occasion.kind: occasion.stop for occasion in before.occasions}
    stops = (known[kind] for kind, _ in _occasions_in(question) if kind in known)
    return next((stop for stop in stops if is_planned(stop, before.plan)), None)


def _occasions_in(question: Question) -> Iterator[tuple[str, Token]]:
    tokens = iter(question.tokens)
    token = next(tokens, None)
    for found in _OCCASION.finditer(simplify(fold(question.text))):
        while token and token.end <= found.start():
            token = next(tokens, None)
        if token and found.lastgroup and not token.place:
            yield found.lastgroup, token


def occasions_told(question: Question) -> tuple[tuple[str, Stay], ...]:
    """Each with the place and the day that its clause gives, or the clause after: "which is on Sunday"."""
    told: dict[str, Stay] = {}
    following = dict(zip(question.clauses, question.clauses[1:], strict=False))
    for kind, word in _occasions_in(question):
        clause = question.clause_of[word]
        then = following.get(clause)
        tokens = then.tokens if then and then.at(0).text in ("which", "it") else []
        near = [*tokens[:5], *sorted(clause.tokens, key=lambda token: abs(token.start - word.start))]
        days = (t for t in near if t.is_day and t.role != "ruled_out" and not t.has("last_day", "arrival"))
        days = (token for token in days if not any(other.kind == "duration" for other in clause.tokens))
        day = next((t.date.value for t in days if t.date and not POINTS_BACK.search(t.text)), None)
        place = next((token.found for token in near if token.found and token.role == "stop"), None)
        if isinstance(day, DateRange):
            told[kind] = Stay(found=place, timing=Timing((DateRange(day.start, day.end),)))
        else:
            told.setdefault(kind, Stay(found=place))
    return tuple(told.items())
