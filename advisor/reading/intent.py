"""Whether a turn wants the weather at all, and which of its words went unread."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from advisor.conversation.request import Aside
from advisor.reading.asked import Asked
from advisor.reading.clauses import Clause
from advisor.reading.figures import DISTANCES
from advisor.reading.limits import bounds
from advisor.reading.question import Question
from advisor.reading.tags import Tag
from advisor.reading.tokens import Token
from advisor_tools.decisions.trip import Trip
from advisor_tools.text import has_han

# "read": the request is understood. "weather_only": it is not, but the trip's weather bears on it.
Intent = Aside | Literal["read", "weather_only", "unclear"]

SPARE_WORDS = 3  # "will it rain in Paris for my cousin's wedding?" is still a question about rain
_HINTS: tuple[Tag, ...] = (
    "topic",
    "quality",
    "statistic",
    "gap",
    "which_day",
    "which_month",
    "activity",
    "outing",
    "companion",
    "bag",
)
_STEERING: tuple[Tag, ...] = (
    "place", "date", "figure", "whole_day", "weekdays", "now", "units", "language", "again", "other",
    "no_limit", "further", "closer", "elsewhere", "alone", "all", "own_country", "own_region",
    "reverse", "leg", "nth", "why", "purpose", "winner",
)  # fmt: skip
_PLEASANTRIES: dict[Tag, Aside] = {
    "aside:help": "help",
    "aside:thanks": "thanks",
    "aside:greeting": "greeting",
}


def unread_clauses(question: Question, asked: Asked) -> list[Clause]:
    """Those that ask for something not understood. Statements are taken as chatter."""
    return [
        clause
        for clause in question.clauses
        if not clause.is_statement and _is_unread(clause, question, asked)
    ]


def intent_of(
    question: Question, asked: Asked, before: Trip, unread: Sequence[Clause], is_plan: bool
) -> Intent:
    """`is_plan`: the turn is an itinerary, or edits one."""
    clauses, places = question.clauses, question.destinations
    has_trip = bool(before.stops or before.search or before.plan)
    is_dated = any(
        (token.is_day and token.kind != "now") or token.kind == "duration" for token in question.dates
    )
    if _is_guesswork(question):
        return "unclear"
    if any(map(_is_about_weather, clauses)):
        return "weather_only" if any(map(_asks_for_plan, clauses)) and not asked.task else "read"

    errands = [clause for clause in clauses if _is_errand(clause) or clause.has("service")]
    errands = [c for c in errands if not (c.has("not") and len(c.tokens) < 4)]  # 不订了
    wanted = [c for c in errands if not c.is_statement or (c.has("want", "intend") and not c.has("go"))]
    chores = [clause for clause in errands if not clause.has("sights")]
    if asked.task == "search" and not [clause for clause in chores if clause in wanted]:
        return "read"
    if question.has("plan") and (places or has_trip) and not any(c.has("chore") for c in wanted):
        return "weather_only"
    if question.has("worry") and (has_trip or places) and not any(c.has("chore") for c in wanted):
        return "read" if asked.is_stated else "weather_only"
    if wanted:
        is_outing = not chores and (is_dated or (has_trip and not places)) and (places or has_trip)
        is_told = is_plan or any(
            c not in errands and c.has("go") and c.has("place") and c.has("date") for c in clauses
        )
        if is_outing or (is_told and not any(c.has("chore", "booking") for c in wanted)):
            return "read" if asked.is_stated and not chores else "weather_only"
        if asked.task and any(
            c not in errands and c.has("which_day", "which_month", "which", "good") and c.has("place")
            for c in clauses
        ):
            return "read"
        return "booking" if any(clause.has("booking") for clause in wanted) else "off_topic"
    if is_plan:
        return "weather_only" if any(c.has("ask") and c.has("unknown") for c in unread) else "read"

    is_hinted = any(clause.has(*_HINTS) and clause not in errands for clause in clauses)
    if (
        before.overheard
        and not is_hinted
        and (unread or errands or not (has_trip or (question.has("place") and not question.has("origin"))))
    ):
        return "off_topic" if question.has("place", "date", "unknown", "ask") else _pleasantry(question)
    if unread:
        return _when_unread(question, asked, has_trip, unread, is_dated)
    if asked.is_stated or is_hinted or question.has(*_STEERING):
        is_idle = not (has_trip or places or is_hinted or asked.is_stated) and question.has(
            "unknown", "past", "speaker"
        )
        return "off_topic" if is_idle or (errands and not (places and is_dated) and not has_trip) else "read"
    if (
        has_trip
        and question.has("when", "which_hour", "amount", "more", "back", "arrive")
        and not question.has("unknown")
    ):
        return "read"  # "when?" asks the same again, more closely
    return _pleasantry(question)


def _when_unread(
    question: Question, asked: Asked, has_trip: bool, unread: Sequence[Clause], is_dated: bool
) -> Intent:
    """No weather is named, and something else is asked."""
    places, unknown = question.destinations, sum(_count_words(c.tagged("unknown")) for c in unread)
    if any(_has_stray_figure(clause, question, asked) for clause in unread) and not question.has("go"):
        return "unclear" if places or question.dates or has_trip else "off_topic"
    if asked.is_stated and (places or has_trip or unknown < SPARE_WORDS):
        return "read" if asked.task or unknown < SPARE_WORDS else "weather_only"
    asks_fact = any(c.has("where", "when", "which_hour", "count", "amount", "who") for c in unread)
    # "Do we need to rent a tent?", 要不要退票: about the traveller's own day, rather than a fact or an order.
    is_own = any(c.has("may_we", "future", "speaker", "need") and not c.has("order") for c in unread)
    is_there = bool(places) or has_trip
    if unknown < SPARE_WORDS and not asks_fact and is_there:
        is_follow_up = has_trip and question.has(
            "place", "date", "companion", "activity", "units", "over", "under"
        )
        if is_follow_up or (places and (is_dated or question.has("activity", "companion"))):
            return "weather_only" if is_own else "read"
    if (
        places
        and (is_dated or question.has("activity", "outing", "interest"))
        and (is_own or question.has("go", "activity", "outing"))
    ):
        return "weather_only"
    if (
        has_trip
        and (is_own or asked.is_misfit or question.has("activity", "outing", "companion", "interest"))
        and not places
    ):
        return "weather_only"
    return (
        "unclear"
        if places or (has_trip and is_dated) or question.has("units", "over", "under")
        else "off_topic"
    )


def _pleasantry(question: Question) -> Aside:
    """Only a turn that is nothing else."""
    if not question.tokens or question.has("reset"):
        return "help"
    is_plain = _count_words(question.tagged("unknown")) <= 1 and not question.has("errand", "service")
    if named := next((kind for tag, kind in _PLEASANTRIES.items() if question.has(tag)), None):
        return named if is_plain else "off_topic"
    return (
        "thanks"
        if is_plain and question.has("interjection", "good") and not question.has("ask", "unknown")
        else "off_topic"
    )


def _is_guesswork(question: Question) -> bool:
    """A doubtful name amid unknown words: "the city where the Mona Lisa hangs" is not Mona, Utah."""
    return any(
        token.found
        and token.place
        and not token.place.sure
        and token.role == "stop"
        and following.has("unknown")
        for clause in question.clauses
        for token, following in pairwise(clause.tokens)
        if len(question.destinations) == 1 and following.text[0].isupper()
    )


def is_bare(question: Question, asked: Asked) -> bool:
    """Whether it holds no more than a name, a date or "try again"."""
    extras: tuple[Tag, ...] = (
        "errand",
        "service",
        "aside:help",
        "negated",
        "figure",
        "units",
        "reset",
        *_HINTS,
    )
    return not asked.is_stated and not question.has(*extras)


def quoted(question: Question, clause: Clause) -> str:
    """The words to own up to."""
    odd = [token for token in clause.tokens if token.has("errand", "service", "unknown", "figure")]
    is_part = odd and (
        _is_about_weather(clause) or not clause.has("errand", "service", "ask", "may_we", "plan")
    )
    return question.quote(
        (odd if is_part else clause.tokens[clause.tokens[0].has("and", "then") :]) or clause.tokens
    )


def _asks_for_plan(clause: Clause) -> bool:
    """ "Plan my trip" does. "Trip plan: Rome, then Milan" only gives one."""
    asks = clause.has("ask", "may_we", "order", "want") or clause.ends_asking
    return clause.has("plan") and asks


def _is_errand(clause: Clause) -> bool:
    changes_units = clause.has("units") and not clause.has("figure")
    return clause.has("errand") and not changes_units


def _is_about_weather(clause: Clause) -> bool:
    """ "Buy an umbrella" is not. "Should I buy an umbrella in London?" is."""
    cues = [
        t
        for t in clause.tokens
        if t.has("topic", "quality", "statistic", "gap", "bag") and not t.has("vague", "interjection")
    ]
    if not cues or not (_is_errand(clause) or clause.has("service")):
        return bool(cues)
    if clause.has("quoting"):
        return False
    is_advice = clause.has("may_we", "need", "worry", "future") or not _is_errand(clause)
    return (
        is_advice
        or clause.has("topic:weather")
        or (clause.has("place", "date") and not clause.has("booking"))
    )


def _is_unread(clause: Clause, question: Question, asked: Asked) -> bool:
    if _asks_for_plan(clause) or _has_stray_figure(clause, question, asked):
        return True
    if clause.has("sights") and clause.has("topic") and not _is_errand(clause):
        return False
    if _is_errand(clause):
        return not (_is_about_weather(clause) and clause.has("may_we", "need", "topic:summary"))
    unknown = _count_words(clause.tagged("unknown") + clause.tagged("service"))
    if not clause.has(*_HINTS) or (asked.is_misfit and clause.has("which_hour", "when")):
        # "Olly, will it rain?" addresses someone; "where is Paris?" asks what we cannot tell.
        is_greeting = clause is question.clauses[0] and len(clause.tokens) == 1 and asked.is_stated
        asks_other = clause.has("where", "when", "which_hour", "count", "amount", "who") and clause.has(
            "place", "start", "arrive"
        )
        return (
            (unknown > 0 and not is_greeting)
            or (asks_other and not asked.is_stated)
            or (clause.has("worry") and not asked.is_stated)
        )
    if question.has("place"):
        return unknown > SPARE_WORDS or (
            unknown > 0
            and not _is_about_weather(clause)
            and not asked.task
            and not question.dates
            and not clause.has("activity", "outing")
        )
    # With no place named, an unknown word may well be one.
    return unknown > 1 or any(a.has("at") and b.has("unknown") for a, b in pairwise(clause.tokens))


def _has_stray_figure(clause: Clause, question: Question, asked: Asked) -> bool:
    """A number that is no limit, radius, age or length of stay: arithmetic, or a postcode."""
    units = {token.figure.unit for token in clause.tokens if token.figure} - {"age"}
    if not units or (units == {None} and (question.has("then") or clause.has("companion", "topic:packing"))):
        return False
    if units & {*DISTANCES}:
        return clause.has("unknown") and not clause.has(*_HINTS) and asked.task != "search"
    converts = clause.has("units") and not clause.has("over", "under")
    return converts or not any(bounds(clause, choosing=asked.task is not None))


def _count_words(tokens: Sequence[Token]) -> float:
    """A Chinese word is about two characters."""
    return sum(len(token.text) / 2 if has_han(token.text) else 1 for token in tokens)
