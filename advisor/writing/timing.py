"""When to go: the best day, the days that qualify, the best hours and the best month."""

from dataclasses import replace

from advisor.answer import Choice, Table
from advisor.writing import clothing
from advisor.writing import figures as f
from advisor.writing.decisions import decide, ruled_out
from advisor.writing.direct import answer_topic
from advisor.writing.scene import Scene
from advisor.writing.tables import leg_table, summary_row, title
from advisor_tools.advice import ranking as rankings
from advisor_tools.advice.seasons import best_season, coming_months
from advisor_tools.advice.statistics import matching
from advisor_tools.advice.wishes import DRY
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Day, Leg

MONTHS_NAMED = 3
WINDOW_HOURS = 3
SHORT_WINDOW_HOURS = 2


def _forecast_days(scene: Scene, leg: Leg) -> list[Day]:
    """Adds the leg's table, and says which days cannot be told apart."""
    w = scene.words
    scene.tables.append(leg_table(scene, leg))
    days = [day for day in scene.days(leg) if day.basis != "typical"]
    if not days:
        shown = w("usually", figures=f.listed(scene.met(leg), w, [f.temperatures, f.rain]))
        reasons = w("reasons", where=scene.where(leg), figures=shown)
        scene.lead.append(w.answer(w(f"unknowable.{scene.trip.task}"), reasons))
    elif left_out := [day.date for day in scene.days(leg) if day.basis == "typical"]:
        scene.notes.append(w("typical_left_out", days=w.days(left_out)))
    return days


def best_day(scene: Scene) -> None:
    w, wishes = scene.words, scene.trip.wishes
    winners = []

    def name(day: Day) -> str:
        return w.day(day.date)

    for leg in scene.legs:
        if not (days := _forecast_days(scene, leg)):
            continue
        ranking = rankings.best_day(days, wishes, scene.asked_hours(leg))
        decide(scene, ranking, name, scene.name(leg.place))
        ruled_out(scene, ranking, name)
        if ranking.winner:
            winners.append((ranking.winner.score or 0, leg, ranking.winner.subject))
    if winners:
        _, leg, day = min(winners, key=lambda winner: winner[0])
        scene.choice = Choice(leg.place if len(scene.legs) > 1 else None, day.date)
        if {"clothes", "packing"} & set(scene.trip.topics):
            clothing.what_to_wear(scene, [replace(leg, start=day.date, end=day.date, days=(day,))])


def matching_days(scene: Scene) -> None:
    w, bounds = scene.words, scene.trip.wishes.limits or (DRY,)
    for leg in scene.legs:
        if days := _forecast_days(scene, leg):
            hits = [day.date for day in matching(days, bounds)]
            key = (
                "matching.none" if not hits else "matching.all" if len(hits) == len(days) else "matching.some"
            )
            parts = {"place": scene.name(leg.place), "limits": f.limits(bounds, w), "days": w.days(hits)}
            scene.lead.append(w(key, **parts, when=w.days(day.date for day in days)))


def best_hours(scene: Scene) -> None:
    w, topics = scene.words, scene.trip.topics
    for leg in scene.legs:
        if not (days := _forecast_days(scene, leg)):
            continue
        options = rankings.best_day(days, scene.trip.wishes).options
        day = options[0].subject
        where = w("where", place=scene.name(leg.place), when=w.day(day.date))
        ranking = _rank_hours(scene, leg, day)
        if not ranking.options:
            scene.lead.append(w("no_hours", where=where))
            continue
        best = ranking.options[0]
        shown = f.listed(best.met, w, [f.temperatures, f.rain, f.storms])
        key = "best_hours" if best.qualifies and not best.met.wet else "best_hours.poor"
        scene.lead.append(w(key, hours=w.hours(best.subject), where=where, figures=shown))
        apart = [o for o in ranking.qualified if abs(o.subject[0] - best.subject[0]) >= WINDOW_HOURS]
        if apart and not apart[0].met.wet:
            scene.lead.append(w("hours_backup", hours=w.hours(apart[0].subject)))
        if wet := f.spell_hours(day, w, f.WET_SKIES):
            scene.lead.append(w("avoid_hours", hours=wet))
        scene.choice = scene.choice or Choice(date=day.date)
    scene.lead += filter(
        None, (answer_topic(scene, topic) for topic in ("sunrise", "sunset") if topic in topics)
    )


def _rank_hours(scene: Scene, leg: Leg, day: Day) -> rankings.Ranking[tuple[int, int]]:
    now, topics, wishes = scene.now(leg), scene.trip.topics, scene.trip.wishes
    earliest = now.hour if day.date == now.date() else 0
    sun = day.sunset if "sunset" in topics else day.sunrise if "sunrise" in topics else None
    if sun:
        around = rankings.best_hours(day, wishes, SHORT_WINDOW_HOURS, earliest, (sun.hour - 1, sun.hour + 2))
        if around.winner and not around.winner.met.wet:
            return around
    asked = scene.asked_hours(leg)
    if asked and asked[1] - asked[0] > WINDOW_HOURS:  # "when in the evening?"
        return rankings.best_hours(day, wishes, SHORT_WINDOW_HOURS, earliest, asked)
    return rankings.best_hours(day, wishes, WINDOW_HOURS, earliest)


def best_month(scene: Scene) -> None:
    scene.legs = [leg for stop in scene.trip.stops if (leg := _best_season(scene, stop.place))]


def _best_season(scene: Scene, place: Place) -> Leg | None:
    w, windows = scene.words, scene.trip.windows
    ranking = best_season(place, windows or coming_months(w.today), scene.trip.wishes)
    if not ranking.known:
        subject = w(f"criterion.{scene.trip.wishes.criterion}")
        scene.lead.append(w("undecidable", where=scene.name(place), subject=subject))
        return None

    def name(leg: Leg) -> str:
        return w.span(leg.start, leg.end, brief=True) if windows else w.month(leg.start.month)

    def row_figures(leg: Leg) -> str:
        row = summary_row("", leg.days, w)
        return w("reasons", where=name(leg), figures=w.clauses([row.temperature, row.rain]))

    best = [option.subject for option in ranking.qualified[: 1 if windows else MONTHS_NAMED]]
    if best:
        purpose = w(f"activity.{scene.trip.wishes.activity or 'visit'}")
        others = best[1:] and w("also_good", months=w.series([name(leg) for leg in best[1:]]))
        criterion = scene.trip.wishes.criterion
        key = "best_month" if criterion == "comfort" else "record_month"
        parts = {"month": name(best[0]), "place": scene.name(place), "rank": w(f"most.{criterion}")}
        scene.lead.append(w(key, **parts, purpose=purpose, others=others or ""))
        scene.choice = scene.choice or Choice(month=best[0].start.month)
    else:
        wanted = f.limits(ranking.wishes.limits, w)
        scene.lead.append(w("none_qualifies", where=scene.name(place), limits=wanted))
    legs = [option.subject for option in ranking.options]
    scene.lead.append(
        w("typical_figures", figures=w.groups(row_figures(leg) for leg in legs[: 2 if windows else 1]))
    )
    in_order = sorted(legs, key=lambda leg: leg.start if windows else leg.start.replace(year=2000))
    scene.tables.append(
        Table(title(scene, legs[0]), tuple(summary_row(name(leg), leg.days, w) for leg in in_order))
    )
    return legs[0]
