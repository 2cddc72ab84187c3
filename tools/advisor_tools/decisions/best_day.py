"""The best day of a stay."""

from dataclasses import replace
from math import inf

from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.decision import Choice, Decision
from advisor_tools.decisions.moments import moments
from advisor_tools.decisions.ranking import Ranking, rank
from advisor_tools.decisions.visit import Visit


def best_day(decision: Decision) -> Decision:
    trip, wishes = decision.trip, decision.trip.wishes
    if wishes.criterion == "comfort" and {"sunrise", "sunset"} & set(trip.topics):
        wishes = replace(wishes, criterion="sunny", activity=wishes.activity or "sightseeing")
    rankings = [rank_days(visit, wishes) for visit in decision.visits]
    rankings.sort(key=lambda ranking: (ranking.winner.score or 0) if ranking.winner else inf)
    decision = replace(decision, rankings=tuple(rankings))
    if not (winner := rankings[0].winner):
        return decision
    choice = Choice(winner.visit.place if len(rankings) > 1 else None, winner.visit.start)
    return replace(decision, chosen=(winner.visit,), choice=choice, moments=moments(trip, [winner.visit]))


def rank_days(visit: Visit, wishes: Wishes) -> Ranking:
    """Typical days are left out: climate cannot tell one day from the next."""
    days = [visit.on(day.date) for day in visit.days if day.basis != "typical"]
    return rank("day", days, wishes, visit, "any" if wishes.going_out else None)
