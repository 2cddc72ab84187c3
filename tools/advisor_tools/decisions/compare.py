"""The best of several stops."""

from dataclasses import replace

from advisor_tools.decisions.decision import Choice, Decision
from advisor_tools.decisions.ranking import rank


def compare(decision: Decision) -> Decision:
    wishes = decision.trip.wishes
    ranking = rank("place", decision.visits, wishes, veto="severe" if wishes.going_out else None)
    decision = replace(decision, rankings=(ranking,))
    leaders = tuple(option.visit for option in ranking.leaders)
    if len(leaders) != 1:
        return replace(decision, chosen=leaders or decision.visits)
    (winner,) = leaders
    one_place = all(visit.place == winner.place for visit in decision.visits)
    return replace(decision, chosen=leaders, choice=Choice(winner.place, winner.start if one_place else None))
