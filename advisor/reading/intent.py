"""Whether a turn wants the weather at all. One that names none needs a reason to be given it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from advisor.conversation.focus import is_day_trip
from advisor.conversation.request import Aside
from advisor.reading.asked import Asked
from advisor.reading.clauses import Clause
from advisor.reading.question import Question
from advisor.reading.tags import Tag
from advisor.reading.unread import (
    FACTS,
    HINTS,
    SPARE_WORDS,
    asks_for_plan,
    count_words,
    has_stray_figure,
    is_about_weather,
    is_errand,
    names_other,
)
from advisor_tools.dates.ranges import length, overlap, span
from advisor_tools.decisions.trip import Trip

# "read": the request is understood. "weather_only": it is not, but the trip's weather bears on it.
# "unclear": there is no telling, so the user is asked.
Intent = Aside | Literal["read", "weather_only", "unclear"]

_STEERING: tuple[Tag, ...] = (
    "place", "date", "figure", "whole_day", "weekdays", "now", "units", "language", "again", "other",
    "no_limit", "further", "closer", "elsewhere", "alone", "all", "own_country", "own_region",
    "reverse", "leg", "nth", "why", "purpose", "winner", "whole_trip", "start_point", "end_point",
)  # fmt: skip
_OUTDOORS: tuple[Tag, ...] = ("activity", "outing", "interest", "worry")
_PLEASANTRIES: dict[Tag, Aside] = {
    "aside:help": "help",
    "aside:thanks": "thanks",
    "aside:greeting": "greeting",
}


def intent_of(
    question: Question, asked: Asked, before: Trip, unread: Sequence[Clause], is_plan: bool
) -> Intent:
    """`is_plan`: the turn is an itinerary, or edits one."""
    if _is_guesswork(question) or (
        question.has("former") and not (question.has("place") or before.earlier_plan)
    ):
        return "unclear"
    if any(is_about_weather(c) and not _is_small_talk(c, question) for c in question.clauses):
        return "weather_only" if any(map(asks_for_plan, question.clauses)) and not asked.task else "read"
    if question.has("rising") and "sunrise" in asked.topics:
        return "read"
    has_more = question.has("place", "date", "units", "language", "companion", "activity", "errand")
    has_more = has_more or question.tags >= {"there", "unknown"}
    if question.has("aside:thanks") and not (is_plan or has_more or any(c.asks for c in question.clauses)):
        return "thanks"
    turn = _Turn(question, asked, before, unread, is_plan)
    return turn.of_errands() or turn.of_other_talk() or (turn.of_unread() if unread else turn.of_known())


def is_bare(question: Question, asked: Asked) -> bool:
    """Whether it holds no more than a name, a date or "try again"."""
    extras: tuple[Tag, ...] = ("errand", "service", "aside:help", "negated", "figure", "units", "reset")
    return not asked.is_stated and not question.has(*extras, *HINTS)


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
        errands = (c for c in question.clauses if is_errand(c) or c.has("service"))
        self.errands = [c for c in errands if not (c.has("not") and len(c.tokens) < 4)]  # but for 不订了
        self.is_outdoors = question.has(*_OUTDOORS) or (question.has("gear") and not question.has("fact"))
        self.weather: Intent = "read" if self.asked.is_stated else "weather_only"

    def of_errands(self) -> Intent | None:
        """A booking or a question of fact is turned away, unless the weather bears on it."""
        question, task, errands = self.question, self.asked.task, self.errands
        wanted = [c for c in errands if not c.is_statement or (c.has("want", "intend") and not c.has("go"))]
        if self.is_plan or (question.has("arrival", "last_day") and self.places and len(question.dates) > 1):
            wanted = [c for c in wanted if c.asks or c.has("want") or c.at(0).has("errand")]
        if self._is_during_plan():
            wanted = [c for c in wanted if c.asks or c.has("want", "intend", "errand", "need")]
        if self.places and self.is_dated and any(map(asks_for_plan, question.clauses)):
            return "weather_only"
        is_open = (self.places or self.has_trip) and not any(clause.has("chore") for clause in wanted)
        of_sights = all(clause.has("sights") for clause in wanted)
        if task == "search" and of_sights:
            return "read"
        books = any(c.has("booking") for c in wanted if c.has("errand") or c.asks)
        if is_open and question.has("plan") and (not books or any(map(asks_for_plan, question.clauses))):
            return "weather_only" if self.unread or not question.dates else "read"
        if any(c.has("how_to") and c.has("unknown") for c in question.clauses) and not question.has("date"):
            return "off_topic"  # "how do I mend a tent?"
        worries = (c for c in question.clauses if c.has("worry") and not (c.is_statement or c.has("fact")))
        if is_open and not self.is_plan and any(worries):
            return self.weather
        if not wanted:
            return None
        if is_open and of_sights and (self.is_dated or question.places("origin")):
            return self.weather
        others = [clause for clause in question.clauses if clause not in errands]
        chooses = any(c.has("which_day", "which_month", "which", "good") and c.has("place") for c in others)
        if task and (chooses or (is_open and question.has("which_day") and self.is_outdoors)):
            return "read"
        is_told = self.is_dated and any(c.has("place") for c in others)
        is_told = self.is_plan or (is_told and not any(c.has("place", "date") for c in wanted))
        if is_told and not any(c.has("chore", "booking", "lodging") for c in wanted):
            return "weather_only"
        is_weighed = all(c.has("need", "may_we", "topic:suitable") and not c.has("fact") for c in wanted)
        if is_open and is_weighed and self.is_outdoors:  # "is it worth booking the boat?"
            return "weather_only"
        return "booking" if any(clause.has("booking") for clause in wanted) else "off_topic"

    def of_other_talk(self) -> Intent | None:
        """Talk of something else goes on until the weather or the trip comes up again."""
        question, heard = self.question, self.before.overheard
        if not heard or self.is_plan or (self._is_during_plan() and not self.unread):
            return None
        if any(c.has(*HINTS, "worry") and not (c in self.errands or c.has("fact")) for c in question.clauses):
            return None
        is_bare_place = self.places and not question.has("origin", "want", "intend")
        if self.unread or self.errands or not (self.has_trip or is_bare_place):
            return "off_topic" if question.has("place", "date", "unknown", "ask") else _pleasantry(question)
        return None

    def of_unread(self) -> Intent:
        question, asked, places = self.question, self.asked, self.places
        unread = Clause([token for clause in self.unread for token in clause.tokens])
        unknown = count_words(unread.tagged("unknown"))
        if self.is_plan:
            return "weather_only" if any(c.has("ask") and c.has("unknown") for c in self.unread) else "read"
        sums = any(has_stray_figure(c, question, asked) and not c.has("unknown") for c in self.unread)
        if sums and not question.has("go"):
            return "unclear" if places or question.dates or self.has_trip else "off_topic"
        if asked.task and (places or self.has_trip or unknown < SPARE_WORDS):
            return "read"
        # "Do we need a tent?", 要不要退票: about the traveller's own day, rather than a fact or an order.
        is_own = unread.has("may_we", "future", "speaker", "need", "topic") and not unread.has("order")
        asks_fact = unread.has(*FACTS, "fact") and not (self.is_outdoors or unread.has("future", "topic"))
        reply: Intent = (
            "read" if unknown < SPARE_WORDS and (asked.is_stated or not is_own) else "weather_only"
        )
        if places:
            is_today = all(token.text.lower() in ("today", "tonight", "今天") for token in question.dates)
            is_journey = self.is_dated and (is_own or question.has("go") or not is_today)
            is_follow_up = self.has_trip and not asks_fact and (unknown < 2 or self._stays_near())
            is_wanted = is_journey and (is_own or question.has("go") or not asks_fact)
            is_wanted &= (
                unknown < 2 or question.has("go", "speaker", "future", "need", "topic") or not unread.asks
            )
            return reply if is_wanted or is_follow_up or question.has(*_OUTDOORS, "companion") else "unclear"
        if not self.has_trip:
            is_plain = asked.is_stated and unknown < SPARE_WORDS and not question.has("figure")
            return "read" if is_plain or (is_own and question.has("worry", "outing")) else "off_topic"
        if names_other(unread.tokens) and not (is_own or self.is_outdoors):
            return "unclear"  # "what about Xqzzy on Friday?" must not get the earlier place
        is_chore = (
            unread.has("order") and unknown >= 2 and not question.has("date", "worry", "gear", "activity")
        )
        if is_chore or unread.has("define") or (asks_fact and not asked.is_misfit and not self.is_dated):
            return "off_topic"  # "what's a good game for a six-year-old?"
        if self.is_outdoors or asked.is_misfit or question.has(*HINTS, "date", "leg", "nth", "whole_trip"):
            return reply
        if unread.has("future"):
            return "weather_only"
        return "unclear" if is_own or unknown < 2 else "off_topic"

    def _is_during_plan(self) -> bool:
        """Then "lunch is on Sunday" and "the train to Bath on Monday" say what a day of the trip holds."""
        stays = [stop.dates for stop in self.before.plan]
        is_stay = bool(stays) and length(span(stays)) > 1
        return is_stay and any(overlap(days, span(stays)) for days in self.question.ranges)

    def _stays_near(self) -> bool:
        stops = (*self.before.stops, *self.before.plan)
        return any(is_day_trip(place, stops) for place in self.question.located)

    def of_known(self) -> Intent:
        """Nothing went unread, though there may be chatter."""
        question, asked = self.question, self.asked
        own = (c for c in question.clauses if c not in self.errands and not c.has("other_sense"))
        is_hinted = any(c.has(*HINTS) or (asked.is_stated and c.has(*FACTS, "which", "good")) for c in own)
        if "safety" in asked.topics and not (self.is_dated or self.has_trip or self.is_outdoors):
            return "unclear"  # "is it safe to travel to Colombia?"
        if self.is_plan or is_hinted or asked.task:
            return "read"
        if question.has(*_STEERING):
            is_idle = not self.places and question.has("unknown", "past", "speaker")
            is_idle = is_idle or (bool(self.errands) and not (self.places and self.is_dated))
            return "off_topic" if is_idle and not self.has_trip else "read"
        if not self.has_trip or question.has("aside"):
            return _pleasantry(question)
        if question.has("unknown", "errand", "service"):  # a remark, and nothing that says why it is made
            return "weather_only" if self.is_outdoors else "off_topic"
        if question.has("change", "undo", "longer", "shorter"):
            return "unclear"  # an edit that was not made must not look like one that was
        asks_again = question.has("when", "which_hour", "amount", "more", "back", "arrive", "gear", "enough")
        asks_again |= any(
            c.asks or (c.has("speaker", "copula") and len(c.tokens) > 2) for c in question.clauses
        )
        return "read" if asks_again else _pleasantry(question)  # "when?" asks the same again, more closely


def _is_small_talk(clause: Clause, question: Question) -> bool:
    """ "Lovely weather! Find me a restaurant" wants none."""
    is_remark = clause.has("good") and not (clause.asks or clause.has("place", "date", "suppose", "follow"))
    is_first = clause is question.clauses[0] and not question.has("where", "which", "which_day", "when")
    return is_remark and is_first and question.has("errand", "service")


def _pleasantry(question: Question) -> Aside:
    """Only a turn that is nothing else."""
    if not question.tokens or question.has("reset"):
        return "help"
    is_plain = count_words(question.tagged("unknown")) <= 1 and not question.has("errand", "service")
    if named := next((kind for tag, kind in _PLEASANTRIES.items() if question.has(tag)), None):
        return named if is_plain else "off_topic"
    agrees = is_plain and question.has("interjection", "good") and not question.has("ask", "unknown", "pick")
    agrees = agrees and not question.text.lower().startswith(("hm", "um", "嗯？"))
    return "thanks" if agrees else "off_topic"


def _is_guesswork(question: Question) -> bool:
    """A doubtful name amid unknown words: "the city where the Mona Lisa hangs" is not Mona, Utah."""
    return len(question.destinations) == 1 and any(
        token.found and token.place and not token.place.sure and following.text[0].isupper()
        for token, following in pairwise(question.tokens)
        if token.role == "stop" and following.has("unknown")
        if question.clause_of[token] is question.clause_of[following]
    )
