"""Why a clause names its places and dates, and how each stands among the others."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from advisor.reading.clauses import Clause
from advisor.reading.tags import Tag
from advisor.reading.tokens import Token
from advisor_tools.decisions.trip import Trip
from advisor_tools.text import has_han


class Reason(IntEnum):
    """Why a clause's places and dates might be wanted."""

    BESIDE_THE_POINT = 0  # someone else's, long ago, an errand's, or a grumble
    TOLD = 1
    TRAVELLED = 2  # the speaker goes there, or the clause holds nothing else
    ASKED = 3


def reason_of(clause: Clause) -> Reason:
    of_weather = clause.has("topic", "quality", "which_day")
    is_own = clause.at(0).has("speaker") and clause.has("place")  # "I'm due in Riga"
    if clause.has("hearsay") and not (clause.has("ask") or clause.ends_asking):
        return Reason.BESIDE_THE_POINT
    if clause.has("clerical") and not (of_weather or is_own or clause.has("go", "to", "leave")):
        return Reason.BESIDE_THE_POINT
    if of_weather and not clause.is_statement and not _grumbles(clause):
        return Reason.ASKED
    if clause.at(0).kind == "range" and clause.at(1).has("place") and not clause.asks:
        return Reason.TRAVELLED  # a row of a plan, whatever else it holds
    is_habit = clause.is_statement and clause.has("usual") and clause.has("go") and not clause.has("topic")
    is_recalled = (
        is_habit
        or clause.has("bygone")
        or (clause.has("past") and not clause.has("go", "to", "place", "booking"))
    )
    is_theirs = clause.has("third_party") and (
        clause.has("my_home") or not clause.has("go", "with", "activity")
    )
    is_errand = clause.has("errand", "service") and not (clause.is_statement or clause.has("plan"))
    is_booked = clause.has("go", "from", "back") or (
        clause.tags >= {"place", "date"} and not clause.has("booking")
    )
    is_errand = is_errand and (clause.asks or clause.has("errand") or not is_booked)
    if is_recalled or is_theirs or is_errand or _grumbles(clause):
        return Reason.BESIDE_THE_POINT
    is_bare = not clause.has("unknown", "quality", "service", "errand", "third_party")
    travels = clause.has("go", "to", "leave", "start", "then", "activity", "outing", "plan", "booking")
    return Reason.TRAVELLED if is_bare or travels else Reason.TOLD


def _grumbles(clause: Clause) -> bool:
    """今天热死了, "it's been pouring all week"."""
    asks = clause.has("ask", "future", "may_we", "go", "want") or clause.ends_asking
    return clause.has("quality") and clause.has("dislike", "too", "always", "past") and not asks


class Mentions:
    def __init__(self, clauses: Sequence[Clause], before: Trip) -> None:
        self.clauses, self.before = clauses, before
        self.clause_of = {token: clause for clause in clauses for token in clause.tokens}
        self.index = {token: index for clause in clauses for index, token in enumerate(clause.tokens)}
        self.reason = {token: reason for c in clauses for reason in [reason_of(c)] for token in c.tokens}
        self._following = dict(pairwise([*clauses, Clause()]))
        self._preceding = {clause: earlier for earlier, clause in pairwise([Clause(), *clauses])}
        self.text = Clause(list(self.clause_of))
        self.trip = list(dict.fromkeys(stop.place for stop in (*before.stops, *before.plan)))

    @property
    def stops(self) -> list[Token]:
        return [token for token in self.text.tokens if token.place and token.role == "stop"]

    def beside(self, token: Token, step: int) -> Token:
        return self.clause_of[token].at(self.index[token] + step)

    def following(self, clause: Clause) -> Clause:
        return self._following[clause]

    def dated(self, token: Token) -> bool:
        return any(
            other.is_day or other.kind in ("duration", "until") for other in self.clause_of[token].tokens
        )

    def is_listed(self, token: Token) -> bool:
        """Whether it stands in a list or a route with other places."""
        joints: tuple[Tag, ...] = ("or", "and", "list", "than", "compare", "to")
        in_clause = any(
            self.beside(token, step).has("place")
            or (self.beside(token, step).has(*joints) and self.beside(token, 2 * step).has("place"))
            for step in (-1, 1)
        )
        clause = self.clause_of[token]
        opens = (
            self.following(clause).tags == {"place"} and clause.tokens[-1] is token and has_han(token.text)
        )
        closes = (
            clause.tokens[0] is token and self._preceding[clause].tags == {"place"} and has_han(token.text)
        )
        closes = closes and not self.beside(token, 1).has("unknown")
        return in_clause or opens or closes or all(t.has("place", "and", "or", "then") for t in clause.tokens)
