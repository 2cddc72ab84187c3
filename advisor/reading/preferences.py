"""Who travels, what they will do and what weather they want, merged with what was said before."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from advisor.reading.limits import read_limits
from advisor.reading.question import Question
from advisor.reading.request import RANKINGS, Request
from advisor.trip import Trip
from advisor_tools.advice.thresholds import WET_DAY_MM
from advisor_tools.advice.wishes import DRY, Activity, Companion, Criterion, Limit, Nuisance, Wishes
from advisor_tools.notes import Note

T = TypeVar("T")
WET = Limit("precipitation_mm", "at_least", WET_DAY_MM)
OLDEST_CHILD, YOUNGEST_ELDER = 12, 65


def read_wishes(
    question: Question, request: Request, trip: Trip, same_task: bool, notes: list[Note]
) -> Wishes:
    """`trip` has this turn's task and units, and the earlier wishes. Limits last only as long as their task."""
    earlier = trip.wishes if same_task else replace(trip.wishes, criterion="comfort", limits=())
    dislikes, tolerates = (_nuisances(request, stance) for stance in ("dislikes", "tolerates"))
    activities = question.values("activity", Activity)
    given_up = any(token.has(f"activity:{earlier.activity}") for token in question.tagged("negated"))
    return Wishes(
        companions=_companions(question, earlier),
        # "Walking on the beach" is a day at the beach.
        activity=min(activities, key="sightseeing".__eq__, default=None if given_up else earlier.activity),
        criterion=_criterion(question, request, trip, earlier),
        limits=_limits(question, request, trip, earlier, notes),
        dislikes=_updated(earlier.dislikes, dislikes, tolerates),
        tolerates=_updated(earlier.tolerates, tolerates, dislikes),
        carry_on=earlier.carry_on or question.has("carry_on"),
    )


def _updated(earlier: Sequence[T], added: Sequence[T], removed: Sequence[T]) -> tuple[T, ...]:
    return tuple(item for item in dict.fromkeys((*earlier, *added)) if item not in removed)


def _nuisances(request: Request, stance: str) -> list[Nuisance]:
    return [r.quality.nuisance for r in request.remarks if r.stance == stance and r.quality.nuisance]


def _companions(question: Question, earlier: Wishes) -> tuple[Companion, ...]:
    named: list[Companion] = question.values("companion", Companion)
    for token in question.tokens:
        if token.figure and token.figure.unit == "age":
            if token.figure.value <= OLDEST_CHILD:
                named.append("child")
            elif token.figure.value >= YOUNGEST_ELDER:
                named.append("older")
    staying_home = [
        companion
        for companion in earlier.companions
        if any(token.has(f"companion:{companion}") for token in question.tagged("negated"))
        or (question.has("alone") and companion in ("child", "older"))
    ]
    return _updated(earlier.companions, named, staying_home)


def _criterion(question: Question, request: Request, trip: Trip, earlier: Wishes) -> Criterion:
    if trip.task not in RANKINGS:
        return "comfort"
    wanted = [r.criterion for r in request.remarks if r.criterion and r.stance != "dislikes"]
    feared = {r.criterion for r in request.remarks if r.stance == "dislikes"}
    if trip.task == "search":  # dryness becomes a limit, which leaves the ranking to the other wish
        ranked = [*wanted, *sorted(filter(None, feared))]
        others = [criterion for criterion in ranked if criterion != "dry"]
        return next(iter(others or (ranked if earlier.criterion == "comfort" else [])), earlier.criterion)
    steering = [r for r in request.remarks if r.stance == "prefers" or r.graded or r.clause.has(*_CHOOSING)]
    if not request.is_stated:
        steering = list(request.remarks)
    for remark in steering:
        if remark.stance == "prefers" and remark.quality.nuisance in ("rain", "wind", "heat", "cold"):
            return remark.quality.least or "comfort"  # "rank by rain" puts the driest first
        if remark.criterion and remark.stance != "dislikes":
            return remark.criterion
    if len(feared) == 1 and not request.task and (only := feared.pop()):
        return only
    return "comfort" if request.task and question.has("good") else earlier.criterion


_CHOOSING = ("which", "where", "which_day", "which_month", "which_hour", "when", "compare")


def _limits(
    question: Question, request: Request, trip: Trip, earlier: Wishes, notes: list[Note]
) -> tuple[Limit, ...]:
    stated = read_limits(question, trip.units, trip.task in RANKINGS, notes)
    rain = [r.criterion for r in request.remarks if r.quality.topic == "rain" and r.criterion]
    listing = trip.task == "matching_days" or "count" in request.statistics
    if not any(limit.measure == "precipitation_mm" for limit in stated):
        if "count" in request.statistics:  # "total rain, and how many days above 90F?" counts hot days only
            rain = [
                r.criterion
                for r in request.remarks
                if r.criterion in ("dry", "wet") and r.clause.has("count")
            ]
        if "dry" in rain and (listing or trip.task == "search"):
            stated.append(DRY)
        elif listing and (rain or "umbrella" in request.topics):
            stated.append(WET)
    if question.has("no_limit") or (request.is_stated and trip.task not in RANKINGS):
        return tuple(stated)
    return (
        *(limit for limit in earlier.limits if not any(_overrules(new, limit) for new in stated)),
        *stated,
    )


def _overrules(new: Limit, old: Limit) -> bool:
    if new.measure != old.measure:
        return False
    return new.bound == old.bound or (new.value <= old.value) == (new.bound == "at_most")
