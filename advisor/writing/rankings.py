"""A ranking in words; and where to go: the best of several places, and a search by weather."""

from collections.abc import Callable

from advisor.writing import clothing
from advisor.writing import figures as f
from advisor.writing.passage import Passage
from advisor.writing.tables import comparison_table
from advisor.writing.words import Words
from advisor_tools import places
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import Exposure
from advisor_tools.advice.wishes import Criterion
from advisor_tools.decisions import Decision
from advisor_tools.decisions.ranking import Option, Ranking
from advisor_tools.decisions.trip import Search, Trip
from advisor_tools.decisions.visit import Visit
from advisor_tools.sums import mean, over

Name = Callable[[Visit], str]
TIES_NAMED = 3
_DECIDED_BY: dict[Criterion, tuple[f.Figure, ...]] = {
    "comfort": (f.temperatures, f.rain),
    "dry": (f.rain,),
    "wet": (f.rain,),
    "warm": (f.high,),
    "cool": (f.high,),
    "calm": (f.wind_speed,),
    "windy": (f.wind_speed,),
    "sunny": (f.cloud, f.rain),
    "snowy": (f.rain,),
    "clean_air": (f.air,),
}


def _figures(ranking: Ranking, option: Option, w: Words) -> str:
    if option.breaches or option.vetoes:
        return _fault(option, w)
    wishes = ranking.wishes
    shown = [_mean_high(option.visit) if each is f.high else each for each in _DECIDED_BY[wishes.criterion]]
    # Typical weather has no feels-like figure, so its range already shows the heat or the cold.
    if ranking.deciding and not (option.visit.weather.typical and ranking.deciding in ("heat", "cold")):
        shown.append(f.OF_FACTOR.get(ranking.deciding, f.rain))
    if wishes.criterion == "comfort":
        shown += {"beach": [f.wind, f.uv, f.sea], "skiing": [f.snow_depth]}.get(wishes.activity or "", [])
    for limit in wishes.limits:
        if f.temperatures not in shown or not limit.measure.endswith("_c"):
            shown.append(f.OF_MEASURE[limit.measure])
    return f.summary(option.visit, w, shown)


def _mean_high(visit: Visit) -> f.Figure:
    """Places are ranked by it, so the loser may have the highest single day."""

    def figure(weather: Exposure, w: Words) -> str | None:
        highs = [day.high_c for day in visit.exposures if not day.typical]
        if weather.typical or len(set(highs)) < 2 or (value := over(mean, highs)) is None:
            return f.high(weather, w)
        return w("statistic.mean_high", value=w.measures.temperature(value))

    return figure


def _fault(option: Option, w: Words) -> str:
    """Why it is ruled out. A figure that rounds to its limit is given more exactly."""
    if option.vetoes:
        return w(f"veto.{option.vetoes[0].kind}")
    shown = []
    for limit, day in option.breaches:
        value, degrees = getattr(day, limit.measure), w.measures.degrees
        if value is not None and limit.measure.endswith("_c") and degrees(value) == degrees(limit.value):
            shown.append(w(f"figure.{limit.measure[:-2]}", value=w.measures.temperature(value, 1)))
        else:
            shown.append(f.OF_MEASURE[limit.measure](day, w) or w("no_data"))
        if value is not None and day.typical and len(option.visit.days) > 1:  # they share a row of the table
            shown[-1] = w("around_day", what=shown[-1], day=w.day(day.date, "date"))
    return w.clauses(dict.fromkeys(shown))


def quality(ranking: Ranking) -> str:
    """The criterion's word for the winner: nowhere is "cooler" at -32°C."""
    high, criterion = ranking.options[0].visit.weather.high_c or 0, ranking.wishes.criterion
    if criterion == "cool" and high < t.JACKET_C:
        return "cold"
    if criterion == "warm" and not t.SWEATER_C <= high < t.HOT_C:
        return "hot" if high >= t.HOT_C else "less_cold"
    return criterion


def standings(decision: Decision, ranking: Ranking, name: Name, where: str, w: Words) -> list[str]:
    """The winner or the tie, then the runner-up and the margin."""
    criterion, qualified = ranking.wishes.criterion, ranking.qualified

    def parts(option: Option) -> dict[str, str]:
        return {"name": name(option.visit), "figures": _figures(ranking, option, w)}

    if not ranking.known:
        among = (
            scope(decision.trip.search, w)
            if decision.trip.task == "search" and decision.trip.search
            else None
        )
        where = among or w.scope([ranking.within] if ranking.within else decision.visits)
        return [w("undecidable", where=where, subject=w(f"criterion.{criterion}"))]
    if not qualified and any(hazard.severe for hazard in ranking.options[0].vetoes):
        return [w("none_safe", where=where)]
    if not qualified:
        none = w(
            "none_qualifies", where=where, limits=f.limits(ranking.wishes.limits, w) or w("limit.no_danger")
        )
        return [w.sentences([none, w("nearest_miss", **parts(ranking.options[0]))])]
    typical = all(option.visit.weather.typical for option in qualified)
    poor = decision.verdict.grade == "poor" and ranking is decision.rankings[0]
    even_so = w("best_of_bad") if poor and criterion == "comfort" and not typical else ""
    if ranking.tied:
        names = [name(option.visit) for option in ranking.leaders]
        if len(names) > TIES_NAMED:
            names[TIES_NAMED - 1 :] = [w("others", n=len(names) - TIES_NAMED + 1)]
        both = w.groups(
            w("reasons", where=p["name"], figures=p["figures"]) for p in map(parts, qualified[:2])
        )
        tie = w(f"tie{'.typical' * typical}", where=where, names=w.series(names))
        return [w.sentences([tie, even_so]), w("sentence", text=both)]
    alone = len(qualified) == 1 < len(ranking.options)
    standing = w("only" if alone else f"{'more' if len(qualified) == 2 else 'most'}.{quality(ranking)}")
    lines = [
        w.sentences([w(f"winner.{ranking.of}", **parts(qualified[0]), rank=standing, where=where), even_so])
    ]
    if ranking.runner_up:
        lines.append(w("runner_up", **parts(ranking.runner_up)))
    if ranking.deciding:
        key = "decided_by.warmth" if ranking.deciding in ("heat", "cold") else f"drawback.{ranking.deciding}"
        lines.append(w("decided_by", factor=w(key)))
    elif ranking.gap_c is not None:
        key = "gap" if len(qualified[0].visit.days) == 1 else "gap.mean"
        lines.append(w(key, value=w.measures.difference(ranking.gap_c)))
    return lines


def ruled_out(ranking: Ranking, name: Name, w: Words) -> str | None:
    out = [option for option in ranking.options if option.vetoes or option.breaches]
    reasons = [w("because.short", items=name(option.visit), reason=_fault(option, w)) for option in out]
    return w("ruled_out", items=w.groups(reasons)) if reasons else None


def clothes_for_the_winner(decision: Decision, w: Words) -> list[str]:
    asked = {"clothes", "packing"} & set(decision.trip.topics)
    return [*clothing.what_to_wear(decision, w)] if asked and decision.choice else []


def compare(decision: Decision, w: Words, before: Trip | None) -> Passage:
    (ranking,), visits, choice = decision.rankings, decision.visits, decision.choice
    same_days = all(visit.dates == visits[0].dates for visit in visits)

    def name(visit: Visit) -> str:
        return w.name(visit.place) if same_days else w.where(visit)

    lines = standings(decision, ranking, name, w.when(visits[0]) if same_days else w("these_dates"), w)
    if before and before.chosen_place and [stop.place for stop in before.stops] == list(w.shown):
        key = (
            "no_winner_now"
            if not choice
            else "same_winner"
            if choice.place == before.chosen_place
            else "new_winner"
        )
        lines.append(w(key, name=w.name(before.chosen_place)))
    advice = [ruled_out(ranking, name, w), *clothes_for_the_winner(decision, w)]
    return Passage(lines[0], lines[1:], [comparison_table(decision, w)], advice)


def scope(area: Search, w: Words) -> str:
    origin, radius = places.full_name(area.origin, w.language), w.measures.distance(area.radius_km)
    names = w.series([places.area_name(code, w.language) for code in area.inside])
    key = "scope.area" if not area.has_start else "scope.inside" if names else "scope"
    return w(key, origin=origin, radius=radius, areas=names)


def search(decision: Decision, w: Words) -> Passage:
    (ranking,), visits, area = decision.rankings, decision.visits, decision.trip.search
    assert area

    def distance(visit: Visit) -> str:
        return w.measures.distance(area.origin.distance_km(visit.place)) if area.has_start else ""

    def name(visit: Visit) -> str:
        place = w.name(visit.place)
        return w("at_distance", place=place, distance=distance(visit)) if area.has_start else place

    lines = standings(decision, ranking, name, w.when(visits[0]), w)
    searched = w("searched", scope=scope(area, w), n=len(ranking.options))
    wanted = f.limits(ranking.wishes.limits, w) if ranking.winner else ""
    found = w.sentences([searched, wanted and w("qualifying", n=len(ranking.qualified), limits=wanted)])
    return Passage(lines[0], lines[1:], [comparison_table(decision, w, [*map(distance, visits)])], [found])
