"""Checks a model's prose against the facts it was given. Pure, and linear in the prose."""

from collections.abc import Sequence
from datetime import date

from advisor.answer import Answer
from advisor.grounding import advice, comparisons, conduct, figures, sky
from advisor.grounding.clauses import read_clauses
from advisor.grounding.facts import Evidence
from advisor.grounding.layout import tables_as_prose
from advisor.grounding.spelling import normalise
from advisor_tools.weather.values import Leg

__all__ = ["check"]

MAX_FAULTS = 5
MAX_LENGTH = 6000


def check(
    prose: str,
    answer: Answer,
    earlier: Sequence[Leg] = (),
    quoted: Sequence[str] = (),
    today: date | None = None,
) -> list[str]:
    """The faults of `prose`, worded for a repair prompt; empty if it may be shown.

    `answer` is the rules' own answer and `earlier` the facts of earlier turns. `quoted` is the
    question, then what other tools returned. Without `today`, "tomorrow" stands for any day.
    """
    if len(prose) > MAX_LENGTH:
        return ["The answer is far too long. Write two or three sentences."]
    evidence = Evidence(answer, earlier, quoted, today)
    text = tables_as_prose(normalise(prose))
    faults = [*conduct.faults(text, evidence), *conduct.other_places(prose, text, evidence)]
    faults.extend(advice.reverses_the_verdict(text, evidence))
    for clause in read_clauses(text, evidence):
        for rule in (figures.faults, sky.faults, comparisons.faults, advice.faults):
            faults.extend(rule(clause, evidence))
        faults.extend(clause.date_faults)
    return list(dict.fromkeys(faults))[:MAX_FAULTS]
