"""The answer to "what is the weather like?": a verdict, direct answers, and what to wear."""

from collections.abc import Mapping

from advisor.writing import clothing
from advisor.writing import figures as f
from advisor.writing.direct import answer_topic, ask_again
from advisor.writing.passage import Passage
from advisor.writing.tables import day_tables
from advisor.writing.words import Words
from advisor_tools.decisions import Decision
from advisor_tools.decisions.visit import Visit, narrowed

_BROAD = {"weather", "clothes", "suitable"}
_LIMITS_OF_SIGHT = {"warnings", "closures", "turnaround"}  # a model's advice must not displace these


def report(decision: Decision, w: Words, packed_before: Mapping[str, int]) -> Passage:
    trip, visits, topics = decision.trip, decision.visits, set(decision.trip.topics)
    with_list = bool(decision.packing and ("packing" in topics or packed_before))
    now = trip.right_now and all(visit.leg.current for visit in visits)
    covered = {"temperature"} if now else {"rain"} if "closures" in topics else set()
    lead, advice = list[str | None](), list[str | None]()
    if with_list:
        lead.append(
            w.sentences([clothing.list_changes(decision, packed_before, w), clothing.overview(decision, w)])
        )
    for topic in sorted(trip.topics, key=lambda topic: topic != "warnings"):
        if topic not in covered and (direct := answer_topic(decision, topic, w, named=bool(lead))):
            (advice if lead and topic in _LIMITS_OF_SIGHT else lead).append(direct)
    broad = bool(topics & _BROAD) or not lead
    if now:
        lead.append(w.sentences(_right_now(visit, w) for visit in visits))
    elif (broad or topics == {"warnings"}) and not with_list:
        lead += [_verdict(decision, w), _spread(visits, w)]
    advice += [ask_again(decision, w), *_least_bad_hours(decision, w)]
    if with_list and decision.packing:
        advice += [clothing.packing_list(decision, w), *clothing.packing_tips(decision.packing, w)]
    elif "clothes" in topics or (broad and not now) or topics & {"cold", "sunrise"}:
        advice += clothing.what_to_wear(decision, w)
    return Passage(lead[0] or "", lead[1:], day_tables(decision, w), advice)


def _verdict(decision: Decision, w: Words) -> str:
    verdict, visits = decision.verdict, decision.visits
    days = [day for visit in visits for day in visit.exposures]
    typical = all(day.typical for day in days)
    if all(day.high_c is None for day in days):
        return w.answer(w("verdict.no_data"), w.groups(map(w.where, visits)))
    if verdict.grade is None:
        key = "past" if all(day.past for day in days) else "no_rain_data"
    elif verdict.grade == "mixed" and (typical or sum(len(v.days) for v in verdict.troubled) == len(days)):
        key = "typical.fair" if typical else "fair"
    else:
        key = "typical." * typical + verdict.grade
    text = w(
        f"verdict.{key}",
        purpose=w(f"activity.{decision.trip.wishes.activity or 'none'}"),
        drawback=verdict.reason and w(f"drawback.{verdict.reason}"),
        days=w.series([(w.where if len(visits) > 1 else w.when)(visit) for visit in verdict.troubled]),
    )
    shown = [f.temperatures, f.rain, f.OF_FACTOR[verdict.reason or "rain"]]
    reasons = [w.reasons(v, f.listed(v.weather, w, shown)) for v in narrowed(visits, lambda d: not d.typical)]
    reasons += [w.reasons(v, f.usually(v.weather, w)) for v in narrowed(visits, lambda day: day.typical)]
    outage = typical and all("outage" in [note.code for note in leg.notes] for leg in decision.legs)
    return w.sentences([w("verdict.outage") if outage else None, w.answer(text, w.groups(reasons))])


def _spread(visits: tuple[Visit, ...], w: Words) -> str:
    """How far real years stray from one place's typical figures."""
    usual = [day.typical for visit in visits for day in visit.days]
    highs = [edge for each in usual if each for edge in each.high_range_c or ()]
    lows = [edge for each in usual if each for edge in each.low_range_c or ()]
    if len(visits) > 1 or not (all(usual) and highs and lows):
        return ""
    between = w.measures.temperatures
    return w("spread", highs=between(min(highs), max(highs)), lows=between(min(lows), max(lows)))


def _right_now(visit: Visit, w: Words) -> str:
    m, now, current = w.measures, visit.now, visit.leg.current
    assert current
    parts = [
        None if current.temperature_c is None else m.temperature(current.temperature_c),
        None if current.feels_like_c is None else w("now.feels", value=m.temperature(current.feels_like_c)),
        current.sky and w(f"sky.{current.sky}"),
        None if current.wind_kmh is None else w("now.wind", value=m.wind(current.wind_kmh)),
    ]
    zone = f"{now:%Z}" if f"{now:%Z}".isalpha() else w("local_time")
    when = {"day": w.day(now.date()), "time": f"{now:%H:%M}", "zone": zone}
    return w("now", place=w.name(visit.place), **when, figures=w.clauses(parts) or w("no_data"))


def _least_bad_hours(decision: Decision, w: Words) -> list[str]:
    lines = []
    for ranking in decision.rankings:
        parts = {}
        for name, visit in (("best", ranking.options[0].visit), ("worst", ranking.options[-1].visit)):
            parts[name] = w.hours(visit.hours or (0, 24))
            parts[f"{name}_figures"] = f.listed(visit.weather, w, [f.feels_high, f.air, f.storms])
        lines.append(w("least_bad", **parts))
    return [*lines, w("indoors")] if decision.stay_in else lines
