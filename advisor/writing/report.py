"""The answer to "what is the weather like?": a verdict, direct answers, and what to wear."""

from collections.abc import Mapping

from advisor.writing import clothing
from advisor.writing import figures as f
from advisor.writing.direct import answer_topic, ask_again
from advisor.writing.moments import daylight
from advisor.writing.passage import Passage
from advisor.writing.tables import day_tables
from advisor.writing.verdict import drawbacks, overall
from advisor.writing.words import Words
from advisor_tools.advice.exposure import felt
from advisor_tools.dates.hours import EVENING
from advisor_tools.decisions import Decision
from advisor_tools.decisions.checks import in_order
from advisor_tools.decisions.visit import Visit

_BROAD = {"weather", "clothes", "suitable", "safety"}
# A model's advice must not displace these.
_KEPT = {"closures", "cloud_sea", "turnaround", "sunrise", "sunset", "golden_hour"}


def report(decision: Decision, w: Words, with_list: bool, packed_before: Mapping[str, int]) -> Passage:
    trip, visits, topics = decision.trip, decision.visits, set(decision.trip.topics)
    now = trip.right_now and all(visit.leg.current for visit in visits)
    covered = {"temperature"} if now else {"rain"} if "closures" in topics else set()
    # Beside a packing list, only a question that has an answer belongs in the verdict.
    checks = (check for check in decision.checks if not (with_list and check.outcome == "unknown"))
    first_check = next((check.topic for check in checks if check.topic not in covered), None)
    opening, support, advice = list[str | None](), list[str | None](), list[str | None]()
    troubles = drawbacks(decision, w)[decision.verdict.grade == "severe" :]  # `danger` names that one
    mind, route = "verdict.mind", None
    changes = clothing.list_changes(decision, packed_before, w) if with_list else None
    if changes and first_check:  # the question comes before what an edit does to the bag
        advice.append(changes)
    elif with_list:
        opening += [changes, clothing.overview(decision, w)]
        opening += [w(mind, drawbacks=troubles.pop(0))] if troubles else []
        mind, route = "verdict.also", clothing.route(decision, w)
    opening += [times] if (times := daylight(decision, w)) else []
    for topic in in_order(trip):
        if topic not in covered and (direct := answer_topic(decision, topic, w, named=bool(opening))):
            (
                opening if not opening or topic == first_check else advice if topic in _KEPT else support
            ).append(direct)
    broad = bool(topics & _BROAD) or not opening
    if now:
        (support if opening else opening).append(w.sentences(_right_now(visit, w) for visit in visits))
    elif opening and decision.verdict.troubles and not topics & {"suitable", "safety", "warnings"}:
        if troubles and (broad or with_list):
            support.append(w(mind, drawbacks=w.groups(troubles)))
    elif broad or "warnings" in topics:
        verdict, *others = overall(decision, w)
        (support if opening and "warnings" not in topics else opening).append(verdict)
        support += [*others, _spread(visits, w)]
    advice += [ask_again(decision, w), *_least_bad_hours(decision, w)]
    if topics & {"cold", "temperature"} and visits[0].hours == (EVENING.start, EVENING.end):
        advice.append(w("colder_later"))
    if with_list:
        advice += clothing.packing_list(decision, w)
    elif "clothes" in topics or (broad and not now) or topics & {"cold", "sunrise", "heavy_coat"}:
        leads = topics == {"clothes"}  # it is the whole question
        wear = [*clothing.what_to_wear(decision, w, "wear.lead" if leads else "wear")]
        opening[:0] = wear[:leads]
        advice += wear[leads:]
    return Passage(w.sentences(opening), [*support, route], day_tables(decision, w), advice)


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
    feels = felt(current.temperature_c, current.feels_like_c, current.wind_kmh)
    parts = [
        None if current.temperature_c is None else m.temperature(current.temperature_c),
        None if feels is None else w("now.feels", value=m.temperature(feels)),
        current.sky and w(f"sky.{current.sky}"),
        None
        if current.wind_kmh is None
        else w("now.wind", value=m.wind(current.wind_kmh), force=f.force(current.wind_kmh)),
    ]
    zone = f"{now:%Z}" if f"{now:%Z}".isalpha() else w("local_time")
    when = {"day": w.day(now.date()), "time": f"{now:%H:%M}", "zone": zone}
    return w("now", place=w.name(visit.place), **when, figures=w.clauses(parts) or w("no_data"))


def _least_bad_hours(decision: Decision, w: Words) -> list[str]:
    lines, deciding = [], f.OF_FACTOR.get(decision.verdict.reason or "rain", f.rain)
    for ranking in decision.rankings:
        parts = {}
        for name, visit in (("best", ranking.options[0].visit), ("worst", ranking.options[-1].visit)):
            parts[name] = w.hours(visit.hours or (0, 24))
            parts[f"{name}_figures"] = f.listed(visit.weather, w, [deciding]) or f.summary(visit, w)
        lines.append(w("least_bad", **parts))
    return [*lines, w("indoors")] if decision.stay_in else lines
