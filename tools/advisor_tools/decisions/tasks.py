"""Each task adds its own conclusions; the verdict, the bag and the cautions follow from them."""

from collections.abc import Callable
from dataclasses import replace

from advisor_tools.advice.packing import pack
from advisor_tools.advice.wear import needs, strongest
from advisor_tools.decisions.best_day import best_day
from advisor_tools.decisions.best_hours import best_hours
from advisor_tools.decisions.best_month import best_month
from advisor_tools.decisions.cautions import cautions
from advisor_tools.decisions.compare import compare
from advisor_tools.decisions.decision import Decision
from advisor_tools.decisions.facts import Facts
from advisor_tools.decisions.report import report
from advisor_tools.decisions.search import search
from advisor_tools.decisions.statistics import is_unusual, matching_days, statistics
from advisor_tools.decisions.subjects import Task
from advisor_tools.decisions.trip import Trip
from advisor_tools.decisions.verdict import judge
from advisor_tools.decisions.visit import ahead, visit_of

_TASKS: dict[Task, Callable[[Decision], Decision]] = {
    "report": report,
    "compare": compare,
    "search": search,
    "best_day": best_day,
    "matching_days": matching_days,
    "best_hours": best_hours,
    "best_month": best_month,
    "statistics": statistics,
}


def decide(trip: Trip, facts: Facts) -> Decision:
    visits = tuple(visit_of(leg, trip, facts.clock) for leg in facts.seasons or facts.legs)
    if not visits:
        return Decision(trip, facts.clock.today(), (), ())
    task = "report" if trip.task == "compare" and len(visits) < 2 else trip.task
    decision = _TASKS[task](Decision(trip, visits[0].now.date(), visits, visits, consulted=facts.usual))

    if choice := decision.choice:
        trip = replace(trip, chosen_place=choice.place, chosen_day=choice.date)
    elif trip.task != "report":
        trip = replace(trip, chosen_place=None, chosen_day=None)
    coming, wishes = ahead(decision.chosen), trip.wishes
    wanted = [need for v in coming for day in v.exposures for need in needs(day, wishes, v.place.elevation_m)]
    legs = [replace(visit.leg, days=visit.days) for visit in coming]
    return replace(
        decision,
        trip=trip,
        verdict=replace(judge(decision.chosen, wishes), yes=_yes(decision)),
        wear=tuple(strongest(wanted)),
        packing=pack(legs, wishes, trip.stay_days) if legs else None,
        cautions=cautions(trip, decision.visits),
    )


def _yes(decision: Decision) -> bool | None:
    if decision.checks and decision.trip.yes_or_no and "warnings" not in decision.trip.topics:
        return decision.checks[0].yes
    return next((is_unusual(figure) for figure in decision.statistics if figure.name == "unusual"), None)
