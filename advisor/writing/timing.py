"""When to go: the best day, the best hours and the best month."""

from dataclasses import replace

from advisor.answer import Table
from advisor.writing import figures as f
from advisor.writing.moments import answer_moments
from advisor.writing.passage import Passage
from advisor.writing.rankings import clothes_for_the_winner, quality, ruled_out, standings
from advisor.writing.tables import day_tables, row, title
from advisor.writing.words import Words
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import SNOW_SKIES, WET_SKIES, hot_hours
from advisor_tools.decisions import Decision
from advisor_tools.decisions.ranking import Ranking
from advisor_tools.decisions.visit import Visit
from advisor_tools.notes import Note
from advisor_tools.text import shorten

MONTHS_NAMED = 3


def unknowable(decision: Decision, visit: Visit, w: Words) -> str:
    return w.answer(w(f"unknowable.{decision.trip.task}"), w.reasons(visit, f.summary(visit, w)))


def typical_left_out(decision: Decision, w: Words) -> list[Note]:
    mixed = [visit for visit in decision.visits if not visit.weather.typical]
    days = [day.date for visit in mixed for day in visit.days if day.basis == "typical"]
    return [w.note_on_days("typical_left_out", days)] if days else []


def best_day(decision: Decision, w: Words) -> Passage:
    picks, support, advice = list[str](), list[str](), list[str | None]()

    def name(visit: Visit) -> str:
        return w.day(visit.start)

    placed = w.where_that_day if len(decision.rankings) > 1 else name
    for ranking in decision.rankings:
        assert ranking.within
        if ranking.options:
            pick, *reasons = standings(decision, ranking, name, w.name(ranking.within.place), w)
            picks.append(pick)
            support += reasons if placed is name else []  # they do not name their place
            advice.append(ruled_out(ranking, placed, w))
        else:
            picks.append(unknowable(decision, ranking.within, w))
    advice += [*_times(decision, w), *clothes_for_the_winner(decision, w)]
    return Passage(
        w.sentences(picks), support, day_tables(decision, w), advice, typical_left_out(decision, w)
    )


def best_hours(decision: Decision, w: Words) -> Passage:
    lines = [line for ranking in decision.rankings for line in _hours(decision, ranking, w)]
    times = _times(decision, w)
    # The sun keeps its hours without a forecast, and a sunrise leaves no choice of them.
    if times and (not decision.choice or "sunrise" in decision.trip.topics):
        lines = [""]
    verdict = w.sentences([lines[0], *times])
    return Passage(verdict, lines[1:], day_tables(decision, w), notes=typical_left_out(decision, w))


def _times(decision: Decision, w: Words) -> list[str]:
    topics = dict.fromkeys(moment.topic for moment in decision.moments if moment.topic != "daylight")
    return [answer_moments(decision, topic, w) for topic in topics]


def _hours(decision: Decision, ranking: Ranking, w: Words) -> list[str]:
    assert ranking.within
    where = w.where_that_day(ranking.within)
    if ranking.within.weather.typical:
        return [unknowable(decision, ranking.within, w)]
    if not ranking.options:
        return [w("no_hours", where=where)]
    best, backup = ranking.options[0].visit, ranking.runner_up
    shown = f.listed(best.weather, w, [f.temperatures, f.rain, f.storms])
    key = "best_hours" if ranking.winner and not best.weather.wet else "best_hours.poor"
    lines = [w(key, hours=w.hours(best.hours or (0, 24)), where=where, figures=shown)]
    # The same question is asked the other way round: "when should we stay in?"
    if wet := f.spell_hours(best.days[0], w, WET_SKIES | SNOW_SKIES):
        lines.append(w("avoid_hours", hours=wet))
    if hot := hot_hours(best.days[0]):
        lines.append(w("hot_hours", hours=w.hours(hot), value=w.measures.temperature(t.HOT_C)))
    spare = backup and not backup.visit.weather.wet and backup.visit.hours
    return [w.sentences(lines), w("hours_backup", hours=w.hours(spare)) if spare else ""]


def best_month(decision: Decision, w: Words) -> Passage:
    verdicts, support, tables = zip(*(_months(decision, each, w) for each in decision.rankings), strict=True)
    return Passage(w.sentences(verdicts), support, tables)


def _months(decision: Decision, ranking: Ranking, w: Words) -> tuple[str, str, Table]:
    windows, wishes = decision.trip.windows, ranking.wishes
    seasons = [option.visit for option in ranking.options]
    place = w.name(seasons[0].place)

    def name(visit: Visit) -> str:
        return w.span(visit.start, visit.end, brief=True) if windows else w.month(visit.start.month)

    best = [name(option.visit) for option in ranking.qualified[: 1 if windows else MONTHS_NAMED]]
    if wishes.interest:
        verdict = w("no_month", place=place, interest=shorten(wishes.interest))
    elif not ranking.known:
        verdict = w("undecidable", where=place, subject=w(f"criterion.{wishes.criterion}"))
    elif not best:
        verdict = w("none_qualifies", where=place, limits=f.limits(wishes.limits, w))
    else:
        verdict = w(
            "best_month" if wishes.criterion == "comfort" else "record_month",
            month=best[0],
            place=place,
            rank=w(f"most.{quality(ranking)}"),
            purpose=w(f"activity.{wishes.activity or 'visit'}"),
            others=w("also_good", months=w.series(best[1:])) if best[1:] else "",
        )
    winner = ranking.winner and ranking.winner.visit
    rows = {v: replace(row(name(v), v.days, w), winner=v is winner, day=None) for v in seasons}
    quoted = [*rows.values()][: 2 if windows else 1]
    shown = w.groups(w("reasons", where=r.label, figures=w.clauses([r.temperature, r.rain])) for r in quoted)
    seasons.sort(key=lambda visit: visit.start if windows else visit.start.replace(year=2000))
    table = Table(
        title(seasons[0], w), tuple(map(rows.__getitem__, seasons)), kind="options" if windows else "months"
    )
    return verdict, w("no_month.next") if wishes.interest else w("typical_figures", figures=shown), table
