"""Whether a turn wants the weather at all, and which of its words went unread."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from advisor.conversation.focus import DAY_TRIP_KM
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
    "reverse", "leg", "nth", "why", "purpose", "winner", "whole_trip",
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
    if _is_guesswork(question):
        return "unclear"
    if any(map(_is_about_weather, question.clauses)):
        return "weather_only" if any(map(_asks_for_plan, question.clauses)) and not asked.task else "read"
    turn = _Turn(question, asked, before, unread, is_plan)
    return (
        turn.of_errands() or turn.of_other_talk() or (turn.of_unread() if unread else turn.of_known_words())
    )


@dataclass
class _Turn:
    """One that names no weather."""

    question: Question
    asked: Asked
    before: Trip
    unread: Sequence[Clause]
    is_plan: bool

    def __post_init__(self) -> None:
        question, before = self.question, self.before
        self.places = question.destinations
        self.has_trip = bool(before.stops or before.search or before.plan)
        self.is_dated = any(token.kind not in ("now", "time") for token in question.dates)
        errands = (c for c in question.clauses if _is_errand(c) or c.has("service"))
        self.errands = [c for c in errands if not (c.has("not") and len(c.tokens) < 4)]  # but for 不订了
        self.is_outdoors = question.has("activity", "outing", "interest", "worry", "gear")

    def of_errands(self) -> Intent | None:
        """A booking or a question of fact is turned away, unless the weather bears on it."""
        question, asked, errands = self.question, self.asked, self.errands
        wanted = [c for c in errands if not c.is_statement or (c.has("want", "intend") and not c.has("go"))]
        if self.is_plan:
            wanted = [
                c for c in wanted if c.has("ask", "want", "may_we") or c.ends_asking or c.at(0).has("errand")
            ]
        has_chore, is_there = any(clause.has("chore") for clause in wanted), self.places or self.has_trip
        of_sights = all(clause.has("sights") for clause in wanted)
        if asked.task == "search" and of_sights:
            return "read"
        if (
            question.has("plan")
            and is_there
            and not has_chore
            and not (question.has("booking") and not any(map(_asks_for_plan, question.clauses)) and wanted)
        ):
            return "weather_only" if self.unread or not question.dates else "read"
        if (
            any(c.has("worry") and not c.is_statement for c in question.clauses)
            and is_there
            and not has_chore
            and not self.is_plan
        ):
            return "read" if asked.is_stated else "weather_only"
        if not wanted:
            return None
        if of_sights and is_there and (self.is_dated or not self.places or question.places("origin")):
            return "read" if asked.is_stated else "weather_only"
        others = [clause for clause in question.clauses if clause not in errands]
        if asked.task and any(
            c.has("which_day", "which_month", "which", "good") and c.has("place") for c in others
        ):
            return "read"
        is_told = self.is_plan or (
            self.is_dated
            and any(c.has("place") for c in others)
            and not any(c.has("place", "date") for c in wanted)
        )
        is_weighed = (
            is_there
            and all(c.has("need", "may_we", "topic:suitable") for c in wanted)
            and (self.is_outdoors or not any(map(_is_errand, wanted)))
        )
        if (
            self.has_trip
            and self.is_outdoors
            and not has_chore
            and all(c.has("may_we", "need") for c in wanted)
        ):
            return "weather_only"
        if (is_told or is_weighed) and not any(c.has("chore", "booking", "lodging") for c in wanted):
            return "weather_only"
        return "booking" if any(clause.has("booking") for clause in wanted) else "off_topic"

    def of_other_talk(self) -> Intent | None:
        """Talk of something else goes on until the weather or the trip comes up again."""
        question = self.question
        if (
            not self.before.overheard
            or self.is_plan
            or any(c.has(*_HINTS) and c not in self.errands for c in question.clauses)
        ):
            return None
        is_bare_place = self.places and not question.has("origin", "want", "intend")
        if self.unread or self.errands or not (self.has_trip or is_bare_place):
            return "off_topic" if question.has("place", "date", "unknown", "ask") else _pleasantry(question)
        return None

    def of_unread(self) -> Intent:
        question, asked, unread, places = self.question, self.asked, self.unread, self.places
        unknown = sum(_count_words(clause.tagged("unknown")) for clause in unread)
        if self.is_plan:
            return "weather_only" if any(c.has("ask") and c.has("unknown") for c in unread) else "read"
        if any(
            _has_stray_figure(c, question, asked) and not c.has("unknown") for c in unread
        ) and not question.has("go"):
            return "unclear" if places or question.dates or self.has_trip else "off_topic"
        if asked.task and (places or self.has_trip or unknown < SPARE_WORDS):
            return "read"
        # "Do we need a tent?", 要不要退票: about the traveller's own day, rather than a fact or an order.
        is_own = any(
            c.has("may_we", "future", "speaker", "need", "topic") and not c.has("order") for c in unread
        )
        asks_fact = not is_own and any(
            c.has("where", "when", "which_hour", "count", "amount", "who") for c in unread
        )
        is_understood = unknown < SPARE_WORDS and not (is_own and not asked.is_stated)
        if places and not asks_fact:
            is_today = all(token.text.lower() in ("today", "tonight", "今天") for token in question.dates)
            is_journey = self.is_dated and (is_own or question.has("go") or not is_today)
            is_follow_up = self.has_trip and (unknown < 2 or self._stays_near())
            if is_journey or is_follow_up or self.is_outdoors or question.has("companion"):
                return "read" if is_understood else "weather_only"
        if places:
            return "unclear"
        if not self.has_trip:
            is_plain = asked.is_stated and unknown < SPARE_WORDS and not question.has("figure")
            return "read" if is_plain else "off_topic"
        names_other = any(
            a.has("follow", "at") and b.has("unknown") and b.text.isascii()
            for c in unread
            for a, b in pairwise(c.tokens)
            if c.has("follow") and c.has("date")
        )
        if names_other and not (is_own or self.is_outdoors):
            return "unclear"  # "what about Xqzzy on Friday?" must not get the earlier place
        if any(c.has("define") and c.has("unknown") for c in unread):
            return "off_topic"  # "what's a good game for a six-year-old?"
        if question.has(*_STEERING, *_HINTS) and not asks_fact:
            return "read" if is_understood else "weather_only"
        is_command = any(
            c.has("order")
            or (
                c.at(0).has("unknown") and len(c.tokens) > 2 and not (c.ends_asking or c.has("ask", "may_we"))
            )
            for c in unread
        )
        is_trivia = any(
            c.has("define", "who") or (c.at(0).has("open") and not is_own and unknown > 1) for c in unread
        )
        return (
            "off_topic"
            if (is_command or is_trivia or asks_fact) and not (asked.is_misfit or self.is_outdoors)
            else "weather_only"
        )

    def _stays_near(self) -> bool:
        stops = (*self.before.stops, *self.before.plan)
        return any(t.found and t.found.distance_km(s.place) < DAY_TRIP_KM for t in self.places for s in stops)

    def of_known_words(self) -> Intent:
        """Nothing went unread, though there may be chatter."""
        question, asked = self.question, self.asked
        is_hinted = asked.is_stated or any(c.has(*_HINTS) and c not in self.errands for c in question.clauses)
        if "safety" in asked.topics and not (self.is_dated or self.has_trip or self.is_outdoors):
            return "unclear"  # "is it safe to travel to Colombia?"
        if self.is_plan or is_hinted or question.has(*_STEERING):
            is_idle = not (self.places or is_hinted) and question.has("unknown", "past", "speaker")
            is_idle = is_idle or (bool(self.errands) and not (self.places and self.is_dated))
            return "off_topic" if is_idle and not (self.has_trip or self.is_plan) else "read"
        asks_again = question.has(
            "when", "which_hour", "amount", "more", "back", "arrive", "ask", "gear", "enough"
        )
        asks_again |= any(
            c.ends_asking or (c.has("speaker", "copula") and len(c.tokens) > 2) for c in question.clauses
        )
        if self.has_trip and asks_again and not question.has("aside"):
            return "read"  # "when?" asks the same again, more closely
        return _pleasantry(question)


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
    return asks and any(
        not token.date or not clause.has("topic", "quality") for token in clause.tagged("plan")
    )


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
    if clause.has("quoting") or (clause.has("gift") and not clause.has("quality", "topic:weather")):
        return False
    opening = next(
        (t for t in clause.tokens if not t.has("order", "and", "then", "want", "intend", "speaker")),
        clause.at(0),
    )
    is_ordered = opening.has("errand") and not clause.has("topic:weather")  # "buy an umbrella"
    return not is_ordered or (clause.has("place", "date") and not clause.has("booking", "chore"))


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
