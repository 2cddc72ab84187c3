"""Two reasons to ask about a reading, however likely it is."""

from advisor.conversation.edits import is_journey
from advisor.conversation.request import CONFIRMS, Request
from advisor.reading.clauses import Clause
from advisor.reading.question import Question
from advisor_tools.decisions.trip import Trip
from advisor_tools.places import Place


def is_unconfirmed(question: Question, request: Request, before: Trip, places: tuple[Place, ...]) -> bool:
    """The last question went unanswered, and this turn rests on the plan that it was about."""
    waiting = before.unfinished
    if not waiting or waiting.phrase != CONFIRMS or question.has("yes") or request.scope == "new":
        return False
    adds = request.edit and request.edit.kind == "add"
    is_retold = question.destinations and question.ranges and not adds
    corrects = question.has("correction", "negated") or is_retold
    return not corrects and any(stop.place in places for stop in before.plan)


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
