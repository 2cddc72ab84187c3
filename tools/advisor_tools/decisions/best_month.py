"""The best time of year, from the bundled climate."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from advisor_tools.advice.hazards import storm_season
from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.decision import Choice, Decision
from advisor_tools.decisions.ranking import Ranking, rank
from advisor_tools.decisions.visit import Visit


def best_month(decision: Decision) -> Decision:
    by_place = groupby(decision.visits, lambda visit: visit.place)
    rankings = tuple(_rank_seasons(seasons, decision.trip.wishes) for _, seasons in by_place)
    best = tuple(ranking.options[0].visit for ranking in rankings)
    months = (Choice(month=ranking.winner.visit.start.month) for ranking in rankings if ranking.winner)
    return replace(decision, rankings=rankings, visits=best, chosen=best, choice=next(months, None))


def _rank_seasons(seasons: Iterable[Visit], wishes: Wishes) -> Ranking:
    ranking = rank("month", seasons, wishes)
    stormy = storm_season(ranking.options[0].visit.place)
    if not stormy or "storms" not in wishes.dislikes:
        return ranking
    calm_first = sorted(
        ranking.options,
        key=lambda o: (not o.qualifies, any(day.month in stormy.months for day in o.visit.dates)),
    )
    return replace(ranking, options=tuple(calm_first))
