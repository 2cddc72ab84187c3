"""Who travels, what they will do and what weather they want, merged with what was said before."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from advisor.reading.context import YOUNGEST_ELDER
from advisor.reading.limits import read_limits
from advisor.reading.qualities import Remark
from advisor.reading.question import Question
from advisor.reading.request import Request
from advisor.reading.tasks import RANKINGS
from advisor_tools.advice.thresholds import FREEZING_C, HOT_C, WET_DAY_MM
from advisor_tools.advice.wishes import DRY, Activity, Companion, Criterion, Limit, Nuisance, Wishes
from advisor_tools.decisions.trip import Trip
from advisor_tools.notes import Note

T = TypeVar("T")
WET = Limit("precipitation_mm", "at_least", WET_DAY_MM)
OLDEST_CHILD = 12
_CHOOSING = ("which", "where", "which_day", "which_month", "which_hour", "when", "compare")
_COUNTED = {"hot": Limit("high_c", "at_least", HOT_C), "cold": Limit("low_c", "at_most", FREEZING_C)}


def read_wishes(
    question: Question, request: Request, trip: Trip, same_task: bool, notes: list[Note]
) -> Wishes:
    """`trip` has this turn's task and units, and the earlier wishes. Limits end with their task."""
    earlier = trip.wishes if same_task else replace(trip.wishes, criterion="comfort", limits=())
    # "Which is less humid?" can only be ranked as a dislike.
    avoided = [r for r in request.remarks if r.reversed and not r.quality.least and trip.task in RANKINGS]
    dislikes = _nuisances([*avoided, *(r for r in request.remarks if r.stance == "dislikes")])
    tolerates = _nuisances([r for r in request.remarks if r.stance == "tolerates"])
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


def _nuisances(remarks: Sequence[Remark]) -> list[Nuisance]:
    return [remark.quality.nuisance for remark in remarks if remark.quality.nuisance]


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
    feared = list(dict.fromkeys(r.criterion for r in request.remarks if r.stance == "dislikes"))
    wanted = [criterion for r in request.remarks if (criterion := _wanted(r, trip, request))]
    if trip.task == "search":  # dryness becomes a limit, which leaves the ranking to any other wish
        ranked = [*wanted, *filter(None, feared)]
        others = [criterion for criterion in ranked if criterion != "dry"]
        return next(iter(others or (ranked if earlier.criterion == "comfort" else [])), earlier.criterion)
    if wanted:
        return wanted[0]
    if question.has("gap") or (question.has("compare", "than") and request.topics == ("temperature",)):
        return "warm"  # "what is the temperature difference?"
    if len(feared) == 1 and feared[0] and not request.task:  # 就怕下雨 re-ranks on rain
        return feared[0]
    return "comfort" if request.task and question.has("good") else earlier.criterion


def _wanted(remark: Remark, trip: Trip, request: Request) -> Criterion | None:
    """Sun or calm is always a wish. Rain or heat is one only in "which is wetter?"."""
    quality = remark.quality
    if remark.stance == "dislikes":
        return None
    if quality.record is None or remark.reversed or remark.stance == "tolerates":
        return remark.criterion
    if remark.stance == "prefers" or (remark.clause.has("good") and quality.topic in ("rain", "wind")):
        return quality.least  # "rank by rain" puts the driest first
    if remark.graded or remark.clause.has(*_CHOOSING):
        return remark.criterion
    if trip.task != "search" and request.is_stated:
        return None
    return quality.least if quality.topic in ("rain", "wind") else quality.most


def _limits(
    question: Question, request: Request, trip: Trip, earlier: Wishes, notes: list[Note]
) -> tuple[Limit, ...]:
    stated = read_limits(question, trip.units, trip.task in RANKINGS, notes)
    if not any(limit.measure == "precipitation_mm" for limit in stated):
        stated += _rain_limit(question, request, trip)
    if "count" in request.statistics and not stated:
        stated = [limit for r in request.remarks if (limit := _COUNTED.get(r.quality.topic))]
    if question.has("no_limit") or (request.is_stated and trip.task not in RANKINGS):
        return tuple(stated)
    return (*(old for old in earlier.limits if not any(_overrules(new, old) for new in stated)), *stated)


def _rain_limit(question: Question, request: Request, trip: Trip) -> list[Limit]:
    counting = "count" in request.statistics
    # "Total rain, and how many days above 90F?" counts hot days only.
    said = {
        r.criterion
        for r in request.remarks
        if r.quality.topic == "rain" and (r.clause.has("count") or not counting)
    }
    if "umbrella" in request.topics:
        said.add("dry" if question.has("not", "without") else "wet")
    listing = counting or trip.task == "matching_days"
    if "dry" in said and (listing or trip.task == "search"):
        return [DRY]
    return [WET] if listing and "wet" in said else []


def _overrules(new: Limit, old: Limit) -> bool:
    if new.measure != old.measure:
        return False
    return new.bound == old.bound or (new.value <= old.value) == (new.bound == "at_most")
