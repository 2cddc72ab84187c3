"""The places near an origin that have the weather wanted."""

from dataclasses import replace

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.wishes import DRY, Criterion, Limit
from advisor_tools.decisions.decision import Choice, Decision
from advisor_tools.decisions.ranking import rank

RESULTS_SHOWN = 5
# "Somewhere warm" is a condition: the warmest of twenty cold towns is no answer.
_MEANT: dict[Criterion, Limit] = {
    "warm": Limit("high_c", "at_least", t.WARM_PLACE_C),
    "cool": Limit("high_c", "at_most", t.COOL_PLACE_C),
    "dry": DRY,
}


def search(decision: Decision) -> Decision:
    wishes = decision.trip.wishes
    meant = _MEANT.get(wishes.criterion)
    if meant and all(limit.measure != meant.measure for limit in wishes.limits):
        wishes = replace(wishes, limits=(*wishes.limits, meant))
    ranking = rank("place", decision.visits, wishes, veto="severe")
    shown = tuple(option.visit for option in ranking.qualified[:RESULTS_SHOWN] or ranking.options[:1])
    choice = Choice(shown[0].place) if ranking.winner else None
    return replace(decision, visits=shown, chosen=shown[:1], rankings=(ranking,), choice=choice)
