"""Where to go: the best of several places, and a search by weather."""

from collections.abc import Callable
from typing import TypeVar

from advisor.answer import Choice
from advisor.writing import clothing
from advisor.writing import figures as f
from advisor.writing.scene import Scene
from advisor.writing.tables import comparison_table
from advisor.writing.words import Words
from advisor_tools import places
from advisor_tools.advice.comfort import excess, grade
from advisor_tools.advice.exposure import in_summary
from advisor_tools.advice.ranking import Option, Ranking, rank, search_wishes
from advisor_tools.advice.wishes import Criterion
from advisor_tools.decisions.trip import Search
from advisor_tools.sums import mean, over
from advisor_tools.weather.values import Leg

T = TypeVar("T")
RESULTS_SHOWN = 5
TIES_NAMED = 3
_DECIDED_BY: dict[Criterion, tuple[f.Figure, ...]] = {
    "comfort": (f.temperatures, f.rain),
    "dry": (f.rain,),
    "wet": (f.rain,),
    "warm": (f.high,),
    "cool": (f.high,),
    "calm": (f.wind,),
    "windy": (f.wind,),
    "sunny": (f.cloud, f.rain),
    "snowy": (f.snow,),
    "clean_air": (f.air,),
}


def deciding_figures(scene: Scene, ranking: Ranking[T], option: Option[T]) -> str:
    wishes, met = ranking.wishes, in_summary(option.days)
    shown = [*_DECIDED_BY[wishes.criterion]]
    if not met.typical and ranking.deciding:
        shown.append(f.OF_FACTOR[ranking.deciding])
    if not met.typical and wishes.activity == "beach" and wishes.criterion == "comfort":
        shown += [f.wind, f.uv]
    if option.broken:
        return _breaches(scene, option)
    for limit in wishes.limits:
        if f.temperatures not in shown or not limit.measure.endswith("_c"):
            shown.append(f.OF_MEASURE[limit.measure])
    return f.listed(met, scene.words, shown) or scene.words("no_data")


def _breaches(scene: Scene, option: Option[T]) -> str:
    """For each broken limit, the figure of the day that breaks it most."""
    w, shown = scene.words, []
    for limit in option.broken:
        misses = [excess(day, limit) or 0 for day in option.days]
        shown.append(f.OF_MEASURE[limit.measure](option.days[misses.index(max(misses))], w))
    return w.clauses(dict.fromkeys(shown)) or w("no_data")


def decide(scene: Scene, ranking: Ranking[T], name: Callable[[T], str], where: str) -> None:
    """Word a ranking: the winner or tie, the runner-up, and what was ruled out."""
    w, criterion, qualified = scene.words, ranking.wishes.criterion, ranking.qualified

    def parts(option: Option[T]) -> dict[str, str]:
        return {"name": name(option.subject), "figures": deciding_figures(scene, ranking, option)}

    if not ranking.known:
        scene.lead.append(w("undecidable", where=where, subject=w(f"criterion.{criterion}")))
        return
    if not qualified:
        wanted = f.limits(ranking.wishes.limits, w) or w("limit.no_danger")
        scene.lead += [
            w("none_qualifies", where=where, limits=wanted),
            w("nearest_miss", **parts(ranking.options[0])),
        ]
        return
    best = parts(qualified[0])
    typical = all(option.met.typical for option in qualified)
    if ranking.tied:
        second = parts(qualified[1])
        names = [name(option.subject) for option in ranking.leaders]
        if len(names) > TIES_NAMED:
            names[TIES_NAMED - 1 :] = [w("others", n=len(names) - TIES_NAMED + 1)]
        text = w(f"tie{'.typical' * typical}", where=where, names=w.series(names))
        both = w(
            "sentence",
            text=w.groups(w("reasons", where=p["name"], figures=p["figures"]) for p in (best, second)),
        )
        scene.lead += [text, both]
    else:
        degree = (
            "only"
            if len(qualified) == 1 < len(ranking.options)
            else "more"
            if len(qualified) == 2
            else "most"
        )
        standing = w("only") if degree == "only" else w(f"{degree}.{criterion}")
        text = w("winner", **best, rank=standing, where=where)
        scene.lead.append(w("typical_decision", text=text) if typical else text)
        if len(qualified) > 1:
            scene.lead += [w("runner_up", **parts(qualified[1])), _margin(scene, ranking)]
    if (
        criterion == "comfort"
        and not typical
        and all(grade(d, ranking.wishes)[0] == "poor" for d in qualified[0].days)
    ):
        scene.lead.append(w("best_of_bad"))


def _margin(scene: Scene, ranking: Ranking[T]) -> str:
    w, (best, second) = scene.words, ranking.qualified[:2]
    if ranking.deciding:
        return w("decided_by", factor=w(f"factor.{ranking.deciding}"))
    highs = [over(mean, [day.high_c for day in option.days]) for option in (best, second)]
    if ranking.wishes.criterion not in ("warm", "cool") or highs[0] is None or highs[1] is None:
        return ""
    key = "gap" if len(best.days) == 1 else "gap.mean"
    return w(key, value=w.measures.difference(abs(highs[0] - highs[1])))


def ruled_out(scene: Scene, ranking: Ranking[T], name: Callable[[T], str]) -> None:
    w, reasons = scene.words, []
    for option in ranking.options:
        if option.vetoes:
            why = w(f"veto.{option.vetoes[0].kind}")
        elif option.broken:
            why = _breaches(scene, option)
        else:
            continue
        reasons.append(w("because.short", items=name(option.subject), reason=why))
    if reasons:
        scene.advice.append(w("ruled_out", items=w.groups(reasons)))


def _rank_legs(scene: Scene, search: bool = False) -> Ranking[Leg]:
    wishes = search_wishes(scene.trip.wishes) if search else scene.trip.wishes
    return rank([(leg, scene.exposures(leg)) for leg in scene.legs], wishes)


def compare(scene: Scene) -> None:
    w, ranking, first = scene.words, _rank_legs(scene), scene.legs[0]
    same_days = all((leg.start, leg.end) == (first.start, first.end) for leg in scene.legs)

    def name(leg: Leg) -> str:
        return scene.name(leg.place) if same_days else scene.where(leg)

    decide(scene, ranking, name, scene.when(first) if same_days else w("these_dates"))
    scene.tables.append(comparison_table(scene, scene.legs))
    ruled_out(scene, ranking, name)
    winner = None if ranking.tied or not ranking.winner else ranking.winner.subject
    before = scene.before.trip
    if (
        before
        and before.chosen_place
        and [s.place for s in before.stops] == [leg.place for leg in scene.legs]
    ):
        key = (
            "no_winner_now"
            if not winner
            else "same_winner"
            if winner.place == before.chosen_place
            else "new_winner"
        )
        scene.lead.append(w(key, name=scene.name(before.chosen_place)))
    if not winner:
        return
    one_place = all(leg.place == first.place for leg in scene.legs)
    scene.choice = Choice(winner.place, winner.start if one_place else None)
    if {"clothes", "packing"} & set(scene.trip.topics):
        clothing.what_to_wear(scene, [winner])


def scope(area: Search, w: Words) -> str:
    origin, radius = places.full_name(area.origin, w.language), w.measures.distance(area.radius_km)
    names = w.series([places.area_name(code, w.language) for code in area.inside])
    key = "scope.area" if not area.has_start else "scope.inside" if names else "scope"
    return w(key, origin=origin, radius=radius, areas=names)


def search(scene: Scene) -> None:
    w, area, ranking = scene.words, scene.trip.search, _rank_legs(scene, search=True)
    assert area

    def distance(leg: Leg) -> str:
        return w.measures.distance(area.origin.distance_km(leg.place))

    def name(leg: Leg) -> str:
        place = scene.name(leg.place)
        return w("at_distance", place=place, distance=distance(leg)) if area.has_start else place

    decide(scene, ranking, name, scene.when(scene.legs[0]))
    searched = w("searched", scope=scope(area, w), n=len(scene.legs))
    wanted = f.limits(ranking.wishes.limits, w) if ranking.winner else ""
    scene.advice.append(
        w.sentences([searched, wanted and w("qualifying", n=len(ranking.qualified), limits=wanted)])
    )
    scene.legs = [option.subject for option in ranking.qualified[:RESULTS_SHOWN] or ranking.options[:1]]
    distances = [distance(leg) if area.has_start else "" for leg in scene.legs]
    scene.tables.append(comparison_table(scene, scene.legs, distances))
    if ranking.winner:
        scene.choice = Choice(ranking.winner.subject.place)
