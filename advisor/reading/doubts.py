"""Two reasons to ask about a reading, however likely it is."""

from collections.abc import Sequence
from datetime import date

from advisor.conversation.edits import is_journey
from advisor.reading.clauses import Clause
from advisor.reading.question import Question
from advisor_tools.dates.ranges import length
from advisor_tools.decisions.trip import Stop, Trip

LONGEST_UNSAID = 7  # days


def changes_nothing(question: Question, before: Trip, after: Trip) -> bool:
    """An edit that was not made must not look like one that was."""

    def is_edit(clause: Clause) -> bool:
        is_told = not (clause.asks or clause.has("suppose", "unchanged", "topic", "quality"))
        drops = any(token.place for token in clause.tagged("negated"))
        changes = clause.tagged("change", unless=["correction"]) or clause.has("reverse", "shorter")
        return is_told and bool(changes or drops)

    is_on_plan = {stop.place for stop in before.stops} <= {stop.place for stop in before.plan}
    is_same = is_journey(before.plan) and is_on_plan and after.plan == before.plan
    is_setting = question.has("units", "language", "bag")
    return is_same and not is_setting and any(map(is_edit, question.clauses))


def is_stretched(question: Question, before: Trip, stops: Sequence[Stop], today: date) -> bool:
    """A first leg with no dates of its own, drawn out from today to reach the second."""
    first, said = stops[0].dates, question.ranges
    is_unsaid = bool(said) and all(dates.start > today for dates in said) and not question.has("here", "now")
    is_long = first.start == today and length(first) > LONGEST_UNSAID
    return is_unsaid and is_long and is_journey(stops) and not before.plan
