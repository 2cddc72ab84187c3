"""One judgement of every leg and day."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from advisor_tools.advice.comfort import Factor, discomfort, grade
from advisor_tools.advice.exposure import Exposure
from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.visit import Visit, ahead, narrowed

_LEVELS = ("good", "fair", "poor")


@dataclass(frozen=True)
class Verdict:
    grade: Literal["good", "mixed", "poor", "severe"] | None = None  # None: past, or too little is known
    yes: bool | None = None  # the one answer to a yes-or-no question
    reason: Factor | None = None  # what decided a grade other than good
    troubled: tuple[Visit, ...] = ()  # the days that it spoils


def judge(visits: Sequence[Visit], wishes: Wishes) -> Verdict:
    visits = narrowed(ahead(visits), lambda day: day.high_c is not None)
    days = [day for visit in visits for day in visit.exposures]
    if not days:
        return Verdict()

    def badness(day: Exposure) -> tuple[int, float]:
        return _LEVELS.index(grade(day, wishes)[0]), sum(discomfort(day, wishes).values())

    level, reason = worst = grade(max(days, key=badness), wishes)
    if level != "poor" and not all(day.can_be_judged for day in days):
        return Verdict()
    if level == "good":
        return Verdict("good")
    spoilt = level == "poor" and all(grade(day, wishes)[0] != "good" for day in days)
    troubled = narrowed(visits, lambda day: grade(day, wishes) == worst)
    return Verdict("poor" if spoilt else "mixed", None, reason, troubled)
