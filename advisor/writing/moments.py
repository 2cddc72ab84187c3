"""Times of day and of night: the sun, the stars, and when to be off a summit."""

from datetime import timedelta

from advisor.writing import figures as f
from advisor.writing.passage import Passage
from advisor.writing.tables import day_tables
from advisor.writing.words import Words
from advisor_tools.decisions import Decision
from advisor_tools.decisions.decision import Moment, Night
from advisor_tools.decisions.subjects import Topic
from advisor_tools.sums import band

MINUTES_EARLY = 30
MOON_PHASES_PCT = (3, 40, 61, 98)  # lit: where a crescent, half, gibbous and full moon begin


def daylight(decision: Decision, w: Words) -> str:
    """On the first day and the last of each stop."""
    lines = []
    for each in decision.moments:
        if each.topic == "daylight" and each.time and each.until:
            hours, minutes = divmod((each.until - each.time).seconds // 60, 60)
            span = f"{each.time:%H:%M}–{each.until:%H:%M}"
            lines.append(
                w("daylight.day", where=w.where_that_day(each.visit), h=hours, min=minutes, span=span)
            )
    return w("daylight", days=w.groups(lines)) if lines else ""


def answer_moments(decision: Decision, topic: Topic, w: Words) -> str:
    found = [moment for moment in decision.moments if moment.topic == topic]
    if topic == "golden_hour":
        places = dict.fromkeys(moment.visit.place for moment in found)
        return w.sentences(_golden([m for m in found if m.visit.place == place], w) for place in places)
    return w.sentences((_turnaround if topic == "turnaround" else _sun)(moment, w) for moment in found)


def _sun(moment: Moment, w: Words) -> str:
    where, event = w.where_that_day(moment.visit), w(moment.topic)
    if moment.time is None:
        return w(f"polar.{moment.polar}", where=where)
    early = moment.time - timedelta(minutes=MINUTES_EARLY + moment.time.minute % 5)
    times = {"time": f"{moment.time:%H:%M}", "early": f"{early:%H:%M}"}
    then = w("sun_unforeseen")
    if moment.outlook is not None:
        shown = f.listed(moment.visit.weather, w, [f.cloud, f.temperatures, f.wind])
        then = w("sun_then", outlook=w.nth("sun_outlook", moment.outlook), figures=shown)
    return w.sentences([w("sun_time", where=where, event=event, **times), then])


def _golden(moments: list[Moment], w: Words) -> str:
    spans = []
    for each in moments:
        if each.time and each.until:
            span = f"{each.time:%H:%M}–{each.until:%H:%M}"
            cloud = f.cloud(each.visit.weather, w) if each.outlook is not None else None
            spans.append(w("because", items=span, reason=cloud) if cloud else span)
    where = w.where_that_day(moments[0].visit)
    return w("golden_hour" if spans else "golden_hour.none", where=where, hours=w.series(spans))


def _turnaround(moment: Moment, w: Words) -> str:
    where, trouble, sunset = w.where_that_day(moment.visit), moment.trouble_hour, moment.visit.days[0].sunset
    if moment.time is None and trouble is None:
        return w("turnaround.unknown", where=where)
    key = "quiet" if trouble is None else "before" if moment.time else "never"
    times = {"time": moment.time and f"{moment.time:%H:%M}", "trouble": f"{trouble or 0:02}:00"}
    dusk = w("sunset_at", time=f"{sunset:%H:%M}") if sunset else None
    return w.sentences([w(f"turnaround.{key}", where=where, **times), dusk, w("turnaround.check")])


def stars(decision: Decision, w: Words) -> Passage:
    best, *others = decision.nights

    def parts(night: Night) -> dict[str, str]:
        cloud = None if night.cloud_pct is None else w("figure.cloud", value=f"{night.cloud_pct:.0f}")
        moon = "down" if not night.moon_up_share else "up" if night.moon_up_share > 0.7 else "part"
        lit = round(night.moon_lit_pct)
        phase = w.nth("moon.phases", band(lit, MOON_PHASES_PCT))
        shown = w.clauses([cloud, w(f"moon.{moon}", value=lit, phase=phase)])
        place, day = w.name(night.visit.place), w.day(night.visit.start)
        return {"where": w.where_that_day(night.visit), "place": place, "day": day, "figures": shown}

    outlook = "" if best.outlook is None else w.nth("stars.outlook", best.outlook)
    key = (
        "never_dark" if not best.dark else ("best" if others else "one") + ("" if outlook else ".unforeseen")
    )
    backup = [w("stars.next", **parts(night)) for night in others[:1] if night.outlook is not None]
    return Passage(w(f"stars.{key}", **parts(best), outlook=outlook), backup, day_tables(decision, w))
