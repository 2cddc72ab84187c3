"""A short version, to send as a message."""

from advisor.writing import figures as f
from advisor.writing.words import Words
from advisor_tools.decisions import Decision
from advisor_tools.decisions.visit import Visit

LEGS_NAMED = 6
ITEMS_NAMED = 5
_TAKEN_FOR_GRANTED = ("t_shirt", "long_sleeves", "trousers", "water", "sunglasses", "spare_clothes")


def short_version(decision: Decision, w: Words) -> list[str]:
    """The lines under the verdict: the weather, and what to take."""
    visits = (decision.chosen or decision.visits)[:LEGS_NAMED]

    def figures(visit: Visit) -> str:
        return w("reasons", where=w.name(visit.place), figures=f.summary(visit, w))

    wanted = [need for need in decision.wear if need.item not in _TAKEN_FOR_GRANTED]
    wanted.sort(key=lambda need: (need.cause in ("warm", "uv", "strong_sun"), not need.urgency[1]))
    take = wanted and w("take", items=w.series([w.item(need.item) for need in wanted[:ITEMS_NAMED]]))
    weather = w.sentences([w("sentence", text=w.groups(map(figures, visits)))])
    return [weather, take] if take else [weather]
