"""The best time of year, from the bundled climate."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.cautions import storm_months
from advisor_tools.decisions.decision import Choice, Decision
from advisor_tools.decisions.ranking import Option, Ranking, rank
from advisor_tools.decisions.visit import Visit


def best_month(decision: Decision) -> Decision:
    by_place = groupby(decision.visits, lambda visit: visit.place)
    rankings = tuple(_rank_seasons(seasons, decision.trip.wishes) for _, seasons in by_place)
    if decision.trip.wishes.interest:
        soonest = [min(ranking.options, key=lambda option: option.visit.start).visit for ranking in rankings]
        unranked = tuple(replace(ranking, options=_unscored(ranking)) for ranking in rankings)
        return replace(decision, rankings=unranked, visits=tuple(soonest), chosen=())
    best = tuple(ranking.options[0].visit for ranking in rankings)
    months = (Choice(month=ranking.winner.visit.start.month) for ranking in rankings if ranking.winner)
    return replace(decision, rankings=rankings, visits=best, chosen=best, choice=next(months, None))


def _unscored(ranking: Ranking) -> tuple[Option, ...]:
    """Comfort says nothing of when the ice festival or the fall colours are."""
    in_order = sorted(ranking.options, key=lambda option: option.visit.start.month)
    return tuple(replace(option, score=None) for option in in_order)


def _rank_seasons(seasons: Iterable[Visit], wishes: Wishes) -> Ranking:
    ranking = rank("month", seasons, wishes)
    stormy = storm_months(ranking.options[0].visit.place) if "storms" in wishes.dislikes else {}
    calm_first = sorted(
        ranking.options, key=lambda o: (not o.qualifies, any(d.month in stormy for d in o.visit.dates))
    )
    return replace(ranking, options=tuple(calm_first))
