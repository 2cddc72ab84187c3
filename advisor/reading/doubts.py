"""The account of a turn: whether all that it said went into the trip, and whether that trip is plausible.

A check belongs here only if the readings that fail it are more often wrong than right.
"""

from dataclasses import dataclass

from advisor.conversation.edits import is_journey
from advisor.conversation.ranges import length, span
from advisor.conversation.request import CONFIRMS, Request
from advisor.conversation.timing import Timing
from advisor.conversation.wording import SAY, in_words
from advisor.reading.clauses import Clause
from advisor.reading.question import Question
from advisor.reading.tokens import Token
from advisor_tools.dates import DateRange
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.notes import Problem
from advisor_tools.text import shorten

LONGEST_GAP = 7  # days with no stop, between two of one trip
AT_A_STOP_KM = 200


@dataclass(frozen=True)
class Account:
    question: Question
    request: Request
    before: Trip
    trip: Trip  # what the request would make of it

    def doubt(self) -> Problem | None:
        trip = self.trip
        if not trip.stops or trip.task in ("search", "best_month"):
            return None
        if self._changes_nothing():
            return SAY.problem("unclear.change", trip=in_words(self.before.plan))
        if unused := next(filter(self._is_unused, self.question.tokens), None):
            return SAY.problem("unclear.unused", trip=in_words(trip.stops), words=shorten(unused.text))
        is_new = trip.plan != self.before.plan and trip.task != "compare"
        if (is_new and not all(map(self._follows, trip.stops, trip.stops[1:]))) or self._is_unconfirmed():
            return SAY.problem("unclear.trip", trip=in_words(trip.plan or trip.stops))
        return None

    def _is_unconfirmed(self) -> bool:
        """The last question went unanswered, and this turn rests on the plan that it was about."""
        waiting, question = self.before.unfinished, self.question
        if not waiting or waiting.phrase != CONFIRMS or question.has("yes") or self.request.scope == "new":
            return False
        adds = self.request.edit and self.request.edit.kind == "add"
        corrects = question.has("correction", "negated") or (
            question.destinations and question.ranges and not adds
        )
        planned = {stop.place for stop in self.before.plan}
        return not corrects and any(stop.place in planned for stop in self.trip.stops)

    def _changes_nothing(self) -> bool:
        def is_edit(clause: Clause) -> bool:
            is_told = not (clause.asks or clause.has("suppose", "unchanged", "topic", "quality"))
            drops = any(token.place for token in clause.tagged("negated"))
            changes = clause.tagged("change", unless=["correction"]) or clause.has("reverse", "shorter")
            return is_told and bool(changes or drops)

        before = self.before
        is_on_plan = {stop.place for stop in before.stops} <= {stop.place for stop in before.plan}
        is_same = is_journey(before.plan) and is_on_plan and self.trip.plan == before.plan
        is_setting = self.question.has("units", "language", "bag")
        return is_same and not is_setting and any(map(is_edit, self.question.clauses))

    def _is_unused(self, token: Token) -> bool:
        """A row or a stop that became no leg, a length that no stay has, or a range that bounds none."""
        trip, request = self.trip, self.request
        if token.is_day and token.role == "passing" and trip.itinerary and request.scope == "new":
            row = self.question.clause_of[token].tokens  # "Xqzzy 18th", among legs told in the same way
            return len(row) == 2 and row[0].has("unknown") and len(self.question.dates) > 1
        if token.role != "stop" or request.edit or request.scope == "side":
            return False
        stops = (*trip.stops, *trip.plan)
        if token.found and token.place:
            is_listed = len(trip.stops) > 1 and token.place.sure and not token.place.area
            is_far = all(token.found.distance_km(stop.place) > AT_A_STOP_KM for stop in stops)
            is_left_out = request.origin or self.question.has("called_off")
            return is_listed and is_far and request.scope == "new" and not is_left_out
        whole = span(stop.dates for stop in stops)
        stays = [whole, *(stop.dates for stop in stops)]
        if token.kind == "duration" and token.date and (days := token.date.length_days):
            is_leg = trip.itinerary and self.question.destinations and days < length(whole)
            return bool(is_leg) and all(length(stay) - days not in (0, 1) for stay in stays)
        said = token.date.value if token.date and token.kind == "range" else None
        if isinstance(said, DateRange) and any(map(str.isdigit, token.text)):
            ends = {day.day for stay in stays for day in (stay.start, stay.end)}
            return not {said.start.day, said.end.day} & ends
        return False

    def _follows(self, one: Stop, other: Stop) -> bool:
        """As the legs of one trip do, or places that are named together for the same days."""
        question, gap = self.question, (other.dates.start - one.dates.end).days
        if one.dates == other.dates:
            return not self._are_told_apart(one, other)
        if self.request.edit:
            return gap >= 0
        starts_unsaid = one is self.trip.stops[0] and not self.before.plan and not question.has("here", "now")
        if (
            starts_unsaid
            and self.request.stops
            and not (when := self.request.stops[0].timing or Timing()).ranges
        ):
            is_padded = not (when.days or when.end) and length(one.dates) > LONGEST_GAP
            if is_padded or gap > 1:  # it was put at today only for want of a date
                return False
        if one.place == other.place and gap > 1:
            is_pair = question.has("and") and length(one.dates) == length(other.dates)
            return is_pair or question.has("or", "list", "than")
        return gap >= 0 and (
            gap <= LONGEST_GAP or question.has("then") or not question.has("unknown", "move")
        )

    def _are_told_apart(self, one: Stop, other: Stop) -> bool:
        clauses, named = self.question.clauses, self.question.destinations
        held = [{self.question.clause_of[t] for t in named if t.found == stop.place} for stop in (one, other)]
        at = [[index for index, clause in enumerate(clauses) if clause in own] for own in held]
        if not all(at) or held[0] & held[1] or any(c.asks and c.has("pair") for c in clauses):
            return False
        between = clauses[min(at[0][0], at[1][0]) + 1 : max(at[0][0], at[1][0])]
        return any(not clause.has("place") and len(clause.tokens) > 3 for clause in between)
