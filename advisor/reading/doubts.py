"""An edit that was not made must not look like one that was."""

from advisor.conversation.edits import is_journey
from advisor.reading.clauses import Clause
from advisor.reading.question import Question
from advisor_tools.decisions.trip import Trip


def changes_nothing(question: Question, before: Trip, after: Trip) -> bool:
    def is_edit(clause: Clause) -> bool:
        is_told = not (clause.asks or clause.has("suppose", "unchanged", "topic", "quality"))
        drops = any(token.place for token in clause.tagged("negated"))
        changes = clause.tagged("change", unless=["correction"]) or clause.has("reverse", "shorter")
        return is_told and bool(changes or drops)

    is_on_plan = {stop.place for stop in before.stops} <= {stop.place for stop in before.plan}
    is_same = is_journey(before.plan) and is_on_plan and after.plan == before.plan
    is_setting = question.has("units", "language", "bag")
    return is_same and not is_setting and any(map(is_edit, question.clauses))
