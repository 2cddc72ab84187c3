"""What a turn keeps of the trip so far, apart from its places and dates."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from advisor.conversation.request import Request
from advisor_tools.advice.wishes import Bag, Limit, Wishes
from advisor_tools.dates import DateRange
from advisor_tools.dates.ranges import length
from advisor_tools.decisions.subjects import Task
from advisor_tools.decisions.trip import Trip
from advisor_tools.places import Place

T = TypeVar("T")
RANKINGS: tuple[Task, ...] = ("compare", "best_day", "best_hours", "best_month", "search")
LONGEST_MONTH = 31


def places_of(trip: Trip) -> list[Place]:
    return list(dict.fromkeys(stop.place for stop in trip.stops))


def task_of(request: Request, before: Trip, named: Sequence[Place], ranges: Sequence[DateRange]) -> Task:
    """The task stated, or else the earlier one for as long as the new places and days suit it."""
    if request.task or request.statistics:
        return request.task or "statistics"
    lengths = [length(dates) for dates in dict.fromkeys(ranges)]
    if before.task == "best_month" and (request.continues or not (request.topics and named)):
        return "report" if len(lengths) == 1 and lengths[0] <= LONGEST_MONTH else "best_month"
    picks_one = len(named) == 1 and named[0] in places_of(before) and not (request.outside or request.edit)
    is_beside = any(not stay.is_named for stay in request.stops)
    moves_on = len(named) == 1 and bool(ranges) and before.dates not in ranges and not is_beside
    looks_closer = {
        "search": bool(before.search and named) and named != [request.origin],
        "compare": picks_one or moves_on or (request.reference == "all" and _is_of_legs(before)),
        "best_day": lengths == [1],
        "matching_days": lengths == [1],
    }.get(before.task) or (
        before.task in ("search", "compare") and request.reference not in (None, "both", "all", "other")
    )
    of_one_leg = request.edit and request.edit.place and request.edit.kind in ("shift", "resize")
    weighs_rivals = before.task in ("search", "compare") and not _is_of_legs(before)
    edits_plan = of_one_leg or (_edits(request) and not weighs_rivals and len(before.plan) > 1)
    return "report" if request.topics or looks_closer or edits_plan or request.scope == "new" else before.task


def _is_of_legs(trip: Trip) -> bool:
    """Whether the stops in view are the plan's own, each on its days."""
    return trip.stops == trip.plan and len({stop.dates for stop in trip.stops}) > 1


def _edits(request: Request) -> bool:
    return bool(request.edit or request.plan)


def _repeats(request: Request, before: Trip, task: Task) -> bool:
    """Whether the earlier question is asked again. One about a part of a plan is not, of its new whole."""
    moves_on = request.moves_on or (_edits(request) and before.stops != before.plan)
    return task == before.task and not (request.is_stated or (moves_on and task == "report"))


def carried(request: Request, before: Trip, task: Task, afresh: bool, is_dated: bool) -> Trip:
    """The earlier trip, with this turn's task, topics, units, wishes and bag."""
    repeats = _repeats(request, before, task)
    wishes = before.wishes
    if afresh and before.dates and (is_dated or task != before.task):  # another trip, with the same people
        wishes = replace(wishes, activity=None, purposes=())
    if afresh or not (task == before.task or {task, before.task} <= {*RANKINGS}):
        wishes = replace(wishes, criterion="comfort", limits=(), interest="")
    elif request.is_stated and task not in RANKINGS:
        wishes = replace(wishes, limits=())
    wishes = _merged(wishes, request.wishes, request.withdrawn)
    return replace(
        before,
        task=task,
        units=request.units or before.units,
        topics=before.topics if repeats else request.topics,
        statistics=request.statistics or (before.statistics if task == "statistics" else ()),
        yes_or_no=before.yes_or_no if repeats else request.yes_or_no,
        wishes=wishes if task in RANKINGS else replace(wishes, criterion="comfort"),
        bag=_repacked(before.bag, request.bag),
        origin=request.origin or before.origin,
        overheard=None,
        unfinished=None,
    )


def _merged(old: Wishes, new: Wishes, withdrawn: Sequence[str]) -> Wishes:
    limits = () if "limits" in withdrawn else old.limits
    keeps_criterion = new.criterion == "comfort" and "criterion" not in withdrawn
    return Wishes(
        companions=_updated(old.companions, new.companions, withdrawn),
        activity=new.activity or (None if old.activity in withdrawn else old.activity),
        criterion=old.criterion if keeps_criterion else new.criterion,
        limits=(*(kept for kept in limits if not any(_overrules(n, kept) for n in new.limits)), *new.limits),
        dislikes=_updated(old.dislikes, new.dislikes, new.tolerates),
        tolerates=_updated(old.tolerates, new.tolerates, new.dislikes),
        carry_on=old.carry_on or new.carry_on,
        purposes=_updated(old.purposes, new.purposes, withdrawn),
        interest=new.interest or old.interest,
    )


def _repacked(old: Bag, new: Bag) -> Bag:
    """The latest word on an item holds."""
    return Bag(
        added=_updated(old.added, new.added, (*new.owned, *new.left)),
        owned=_updated(old.owned, new.owned, (*new.added, *new.left)),
        left=_updated(old.left, new.left, (*new.added, *new.owned)),
    )


def _updated(earlier: Sequence[T], added: Sequence[T], removed: Sequence[object]) -> tuple[T, ...]:
    return tuple(item for item in dict.fromkeys((*earlier, *added)) if item not in removed)


def _overrules(new: Limit, old: Limit) -> bool:
    if new.measure != old.measure:
        return False
    return new.bound == old.bound or (new.value <= old.value) == (new.bound == "at_most")
