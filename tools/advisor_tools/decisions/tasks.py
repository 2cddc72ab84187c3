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
from advisor_tools.decisions.stars import stars
from advisor_tools.decisions.statistics import is_unusual, matching_days, statistics
from advisor_tools.decisions.subjects import Task
from advisor_tools.decisions.trip import Trip
from advisor_tools.decisions.verdict import Verdict, judge
from advisor_tools.decisions.visit import ahead, visit_of
from advisor_tools.weather.values import Leg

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
    legs = facts.seasons or facts.legs
    if trip.task in ("compare", "search") and any(leg.place.country != "CN" for leg in legs):
        legs = tuple(map(_on_the_us_scale, legs))
    visits = tuple(visit_of(leg, trip, facts.clock) for leg in legs)
    if not visits:
        return Decision(trip, facts.clock.today(), (), ())
    task = report if trip.task == "compare" and len(visits) < 2 else _TASKS[trip.task]
    if "stars" in trip.topics and trip.task in ("report", "compare", "best_day", "best_hours"):
        task = stars
    decision = task(Decision(trip, visits[0].now.date(), visits, visits, consulted=facts.usual))

    if choice := decision.choice:
        trip = replace(trip, chosen_place=choice.place, chosen_day=choice.date)
    elif trip.task != "report":
        trip = replace(trip, chosen_place=None, chosen_day=None)
    if trip.task == "search":
        trip = replace(trip, ranked=tuple(visit.place for visit in decision.visits))
    coming, wishes = ahead(decision.chosen), trip.wishes
    packing = (
        pack([replace(v.leg, days=v.days) for v in coming], wishes, trip.stay_days, trip.bag)
        if coming
        else None
    )
    left = {packed.item for packed in packing.left} if packing else set()
    wanted = [need for v in coming for day in v.exposures for need in needs(day, wishes, v.place.elevation_m)]
    verdict = judge(decision.chosen, wishes)
    return replace(
        decision,
        trip=trip,
        verdict=replace(verdict, yes=_yes(decision, verdict) if trip.yes_or_no else None),
        wear=tuple(need for need in strongest(wanted) if need.item not in left),
        packing=packing,
        cautions=cautions(trip, decision.visits, decision.chosen),
    )


def _on_the_us_scale(leg: Leg) -> Leg:
    """Places are ranked on one scale of air quality."""
    return replace(leg, days=tuple(replace(day, china_aqi=None) for day in leg.days))


def _yes(decision: Decision, verdict: Verdict) -> bool | None:
    if decision.checks:
        return decision.checks[0].yes
    if decision.trip.task == "report" and "suitable" in decision.trip.topics and verdict.grade:
        return verdict.grade in ("good", "mixed")
    return next((is_unusual(figure) for figure in decision.statistics if figure.name == "unusual"), None)
