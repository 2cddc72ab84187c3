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


def report(scene: Scene) -> None:
    topics = set(scene.trip.topics)
    scene.tables += [leg_table(scene, leg) for leg in scene.legs]
    with_list = "packing" in topics or bool(scene.reading.edited and scene.before.packed)
    if with_list:
        clothing.packing_list(scene)
    now = scene.trip.right_now and all(leg.current for leg in scene.legs)
    for topic in scene.trip.topics:
        if not (now and topic == "temperature") and (direct := answer_topic(scene, topic)):
            scene.lead.append(direct)
    broad = bool(topics & _BROAD) or not scene.lead
    if now:
        scene.lead += [_right_now(scene, leg) for leg in scene.legs]
    elif broad and not with_list:
        scene.lead += [verdict(scene, leg) for leg in scene.legs]
    if "suitable" in topics or (broad and scene.trip.wishes.companions):
        _least_bad_hours(scene)
    wanted = "clothes" in topics or (broad and not now) or topics & {"cold", "sunrise"}
    if wanted and not with_list:
        clothing.what_to_wear(scene, scene.legs)


def verdict(scene: Scene, leg: Leg) -> str:
    w, wishes, days = scene.words, scene.trip.wishes, scene.exposures(leg)
    if all(met.high_c is None for met in days):
        return w("verdict.no_data", where=scene.where(leg))
    if all(day.basis == "past" for day in leg.days):
        return w("verdict.past", where=scene.where(leg), figures=_summary(scene, combine(days)))
    forecast = [met for met in days if not met.typical and met.high_c is not None]
    graded = [(met, *grade(met, wishes)) for met in forecast or days]
    _, level, factor = max(
        graded, key=lambda g: (_GRADES.index(g[1]), sum(discomfort(g[0], wishes).values()))
    )
    purpose = w(f"activity.{wishes.activity or 'none'}")
    good = [met.date for met, each, _ in graded if each == "good"]
    opinion = w(f"verdict.{level}", purpose=purpose, drawback=w(f"drawback.{factor}"))
    if not forecast:
        opinion = w(f"verdict.typical.{level}", purpose=purpose, drawback=w(f"drawback.{factor}"))
    elif good and level != "good":
        troubled = [met.date for met, each, _ in graded if each == level]
        opinion = w("verdict.mixed", purpose=purpose, drawback=w(f"drawback.{factor}"), days=w.days(troubled))
    shown = _summary(scene, combine(forecast or days), factor if level != "good" else None)
    where = scene.where(leg, [met.date for met in forecast])
    text = w.answer(opinion, w("reasons", where=where, figures=shown))
    rest = [met for met in days if met.typical] if forecast else []
    if not rest:
        return text
    later = w("verdict.rest", days=w.days(met.date for met in rest), figures=_summary(scene, combine(rest)))
    return w.sentences([text, later])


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
    if len(options) > 1 and options[0].score != options[-1].score:
        best, worst = options[0], options[-1]
        shown = [f.listed(each.met, w, [f.feels_high, f.air, f.storms]) for each in (best, worst)]
        hours = {"best": w.hours(best.subject), "worst": w.hours(worst.subject)}
        scene.advice.append(w("least_bad", **hours, best_figures=shown[0], worst_figures=shown[1]))
    scene.advice.append(w("indoors"))
