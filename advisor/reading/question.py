"""A parsed question, and which of its places and dates it is about."""

import re
from collections.abc import Sequence
from functools import cached_property

from advisor.reading.clauses import Clause, Tagged, parse
from advisor.reading.context import reread
from advisor.reading.figures import Figure
from advisor.reading.tokens import Token
from advisor_tools.dates.values import DateRange
from advisor_tools.places.values import Place

IDLE = ("negated", "background")  # tags of places and dates that are named but not wanted
_BACK_REFERENCE = re.compile(
    r"\b(?:that|those|same|the (?:next|following|day))\b|那|同|第二|次日|当天", re.IGNORECASE
)


class Question(Tagged):
    def __init__(self, text: str, tokens: Sequence[Token]) -> None:
        self.text = text
        reread(tokens)
        self.clauses = parse(tokens)
        self.tokens = [token for clause in self.clauses for token in clause.tokens]
        self._mark_departure()
        self._mark_background()

    @cached_property
    def destinations(self) -> list[Token]:
        """The places whose weather is wanted."""
        return self.tagged("place", ["origin", *IDLE])

    @cached_property
    def areas(self) -> dict[Token, str]:
        """The countries and regions that a search is to stay in ("where in Spain?"), with their codes."""
        return {
            token: token.place.area
            for clause in self.clauses
            for token in clause.tagged("place", ["origin", "home", *IDLE])
            if token.place and token.place.area and not clause.has("nearby")
        }

    @cached_property
    def dropped(self) -> list[Place]:
        return [token.place.place for token in self.tagged("negated") if token.place and token.place.place]

    @cached_property
    def dates(self) -> list[Token]:
        return self.tagged("date", IDLE)

    @cached_property
    def ranges(self) -> list[DateRange]:
        """The days named, near enough to tell a day from a month. `Days` reads them exactly."""
        values = (token.date.value for token in self.dates if token.date and token.date.kind != "time")
        return [value for value in values if isinstance(value, DateRange)]

    @cached_property
    def shift_days(self) -> int:
        return sum(t.date.length_days or 0 for t in self.dates if t.date and t.date.kind == "shift")

    @property
    def refers_back(self) -> bool:
        """A date such as "that day" or 第二天 needs the dates under discussion."""
        return any(_BACK_REFERENCE.search(token.text) for token in self.dates)

    @property
    def figures(self) -> list[Figure]:
        return [token.figure for token in self.tokens if token.figure]

    @property
    def is_elliptical(self) -> bool:
        """ "Is Milan warmer?" leaves out what with."""
        compares = any(
            c.has("more") and c.has("quality", "good") and not c.has("most", "best") for c in self.clauses
        )
        return compares and len(self.destinations) == 1 and not self.dates

    def _mark_departure(self) -> None:
        """ "I'm in LA" names the place asked about only when nothing else does."""
        named = self.tagged("place", ["negated"])
        weighs_it = any(clause.has("then", "than", "compare", "which", "pair") for clause in self.clauses)
        for token in named:
            if token.has("home") and len(named) > 1 and not weighs_it:
                token.tags.add("origin")

    def _mark_background(self) -> None:
        """Places and dates that only set the scene, or belong to an errand, give way to any others."""
        scenery = [clause for clause in self.clauses if _sets_scene(clause)]
        errands = [c for c in self.clauses if c.has("errand", "service") and not _is_ours(c)]
        minor = {token for clause in (*scenery, *errands) for token in clause.tagged("date")}
        minor |= {token for clause in errands for token in clause.tagged("place")}
        if not any(clause.has("than", "and", "list") for clause in self.clauses):
            minor |= set(filter(_is_now, self.tokens))
        # "I leave Boston tonight and land on Friday" is about Friday.
        arrival = next((i for i, c in enumerate(self.clauses) if c.has("arrive") and c.has("date")), 0)
        minor |= {token for c in self.clauses[:arrival] if c.has("origin") for token in c.tagged("date")}
        for clause in self.clauses:
            if clause.has("here") and not clause.has("topic", "quality"):  # 我现在在清迈 says where, not when
                for token in filter(_is_now, clause.tokens):
                    token.tags.add("background")
        for kind in ("place", "date"):
            named = self.tagged(kind, ["negated", "origin"])
            has_others = any(token not in minor and not _is_hour_or_length(token) for token in named)
            for token in minor.intersection(named):
                if has_others or (errands and _is_hour_or_length(token)):
                    token.tags.add("background")


def _is_now(token: Token) -> bool:
    return token.kind == "now"


def _is_hour_or_length(token: Token) -> bool:
    return token.kind in ("time", "duration", "shift", "until")


def _is_ours(clause: Clause) -> bool:
    return clause.has("topic", "quality") or clause.is_statement


def _sets_scene(clause: Clause) -> bool:
    """ "I'm in LA now", "I booked yesterday", 今天热死了."""
    places = clause.tagged("place")
    if places and all(token.tags >= {"home", "origin"} for token in places):
        return True
    complains = clause.has("quality") and clause.has("dislike", "too") and not clause.has("ask")
    recalls = clause.is_statement and clause.has("past", "errand") and not clause.has("go", "place")
    return complains or recalls
