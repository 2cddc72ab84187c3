"""The answer to "what is the weather like?": a verdict, direct answers, and what to wear."""

from advisor.writing import clothing
from advisor.writing import figures as f
from advisor.writing.direct import answer_topic
from advisor.writing.scene import Scene
from advisor.writing.tables import leg_table
from advisor_tools.advice.comfort import Factor, Grade, discomfort, grade
from advisor_tools.advice.exposure import Exposure, combine
from advisor_tools.advice.hazards import hazards
from advisor_tools.advice.ranking import best_hours
from advisor_tools.weather.values import Leg

_GRADES: tuple[Grade, ...] = ("good", "fair", "poor")
_BROAD = {"weather", "clothes", "suitable"}
_LIMITS_OF_SIGHT = {"warnings", "closures", "turnaround"}


def report(scene: Scene) -> None:
    w, topics = scene.words, set(scene.trip.topics)
    scene.tables += [leg_table(scene, leg) for leg in scene.legs]
    with_list = "packing" in topics or bool(scene.reading.edited and scene.before.packed)
    if with_list:
        clothing.packing_list(scene)
    now = scene.trip.right_now and all(leg.current for leg in scene.legs)
    covered = {"temperature"} if now else {"rain"} if "closures" in topics else set()
    for topic in scene.trip.topics:
        if topic not in covered and (direct := answer_topic(scene, topic)):
            scene.lead.append(direct)
            if topic in _LIMITS_OF_SIGHT:
                scene.essentials.append(direct)
    broad = bool(topics & _BROAD) or not scene.lead
    if now:
        scene.lead += [_right_now(scene, leg) for leg in scene.legs]
    elif (broad or topics == {"warnings"}) and not with_list:
        if all(scene.met(leg).typical and "outage" in [n.code for n in leg.notes] for leg in scene.legs):
            scene.lead.append(w("verdict.outage"))
        scene.lead.append(w.answers(_verdict(scene, leg) for leg in scene.legs))
        scene.lead.append(_spread(scene))
    if "suitable" in topics or (broad and scene.trip.wishes.companions):
        _least_bad_hours(scene)
    wanted = "clothes" in topics or (broad and not now) or topics & {"cold", "sunrise"}
    if wanted and not with_list:
        clothing.what_to_wear(scene, scene.legs)


def _verdict(scene: Scene, leg: Leg) -> tuple[str, str]:
    w, wishes, days = scene.words, scene.trip.wishes, scene.exposures(leg)
    if all(met.high_c is None for met in days):
        return w("verdict.no_data"), scene.where(leg)
    if all(day.basis == "past" for day in leg.days):
        return w("verdict.past"), w("reasons", where=scene.where(leg), figures=_summary(scene, combine(days)))
    forecast = [met for met in days if not met.typical and met.high_c is not None]
    graded = [(met, *grade(met, wishes)) for met in forecast or days]
    _, level, factor = max(
        graded, key=lambda g: (_GRADES.index(g[1]), sum(discomfort(g[0], wishes).values()))
    )
    key = f"verdict.{level}" if forecast else f"verdict.typical.{level}"
    if level != "poor" and not all(met.can_be_judged for met in forecast):
        key = "verdict.no_rain_data"
    elif forecast and level != "good" and any(each == "good" for _, each, _ in graded):
        key = "verdict.mixed"
    troubled = w.days(met.date for met, *each in graded if each == [level, factor])
    purpose = w(f"activity.{wishes.activity or 'none'}")
    shown = _summary(scene, combine(forecast or days), factor if level != "good" else None)
    reasons = [w("reasons", where=scene.where(leg, [met.date for met in forecast]), figures=shown)]
    if forecast and (rest := [met for met in days if met.typical]):
        reasons.append(
            w("verdict.rest", days=w.days(m.date for m in rest), figures=_summary(scene, combine(rest)))
        )
    return w(key, purpose=purpose, drawback=w(f"drawback.{factor}"), days=troubled), w.groups(reasons)


def _spread(scene: Scene) -> str:
    """How far real years stray from one place's typical figures."""
    usual = [day.typical for leg in scene.legs for day in leg.days]
    highs = [edge for each in usual if each for edge in each.high_range_c or ()]
    lows = [edge for each in usual if each for edge in each.low_range_c or ()]
    if len(scene.legs) > 1 or not (all(usual) and highs and lows):
        return ""
    between = scene.words.measures.temperatures
    return scene.words("spread", highs=between(min(highs), max(highs)), lows=between(min(lows), max(lows)))


def _summary(scene: Scene, met: Exposure, drawback: Factor | None = None) -> str:
    w = scene.words
    if met.typical:
        return w("usually", figures=f.listed(met, w, [f.temperatures, f.rain]))
    return f.listed(met, w, [f.temperatures, f.rain, f.OF_FACTOR[drawback or "rain"]])


def _right_now(scene: Scene, leg: Leg) -> str:
    w, now, current = scene.words, scene.now(leg), leg.current
    assert current
    m = w.measures
    parts = [
        None if current.temperature_c is None else m.temperature(current.temperature_c),
        None if current.feels_like_c is None else w("now.feels", value=m.temperature(current.feels_like_c)),
        current.sky and w(f"sky.{current.sky}"),
        None if current.wind_kmh is None else w("now.wind", value=m.wind(current.wind_kmh)),
    ]
    zone = f"{now:%Z}" if f"{now:%Z}".isalpha() else w("local_time")
    shown = w.clauses(parts) or w("no_data")
    return w(
        "now",
        place=scene.name(leg.place),
        day=w.day(now.date()),
        time=f"{now:%H:%M}",
        zone=zone,
        figures=shown,
    )


def _least_bad_hours(scene: Scene) -> None:
    """For a single day that has a hazard: when to stay in, and when it is least bad."""
    w, wishes, leg = scene.words, scene.trip.wishes, scene.legs[0]
    if len(scene.legs) > 1 or len(leg.days) > 1 or not hazards(scene.met(leg), wishes):
        return
    day, now = leg.days[0], scene.now(leg)
    options = best_hours(day, wishes, earliest=now.hour if day.date == now.date() else 0).options
    if len(options) > 1 and options[0].score != options[-1].score and not scene.met(leg).warned:
        best, worst = options[0], options[-1]
        shown = [f.listed(each.met, w, [f.feels_high, f.air, f.storms]) for each in (best, worst)]
        hours = {"best": w.hours(best.subject), "worst": w.hours(worst.subject)}
        scene.advice.append(w("least_bad", **hours, best_figures=shown[0], worst_figures=shown[1]))
    scene.advice.append(w("indoors"))
