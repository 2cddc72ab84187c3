"""The weather at each stop, and a direct answer to each topic."""

from dataclasses import replace

from advisor_tools.advice.hazards import hazards
from advisor_tools.decisions.best_hours import rank_hours
from advisor_tools.decisions.checks import check, in_order
from advisor_tools.decisions.decision import Decision
from advisor_tools.decisions.moments import moments


def report(decision: Decision) -> Decision:
    trip, visits = decision.trip, decision.visits
    checks = filter(None, (check(topic, visits, trip.wishes) for topic in in_order(trip)))
    decision = replace(decision, checks=tuple(checks), moments=moments(trip, visits))
    visit, going_out = visits[0], "suitable" in trip.topics or trip.wishes.companions
    is_one_day_out = going_out and len(visits) == len(visit.days) == 1 and not visit.weather.past
    if not (is_one_day_out and (found := hazards(visit.weather, trip.wishes))):
        return decision
    if any(hazard.severe and hazard.kind not in ("heat", "cold") for hazard in found):
        return decision  # no hour is to be recommended
    hours = rank_hours(visit, trip.wishes)
    differ = hours.options and hours.options[0].score != hours.options[-1].score
    return replace(decision, stay_in=True, rankings=(hours,) if differ else ())
