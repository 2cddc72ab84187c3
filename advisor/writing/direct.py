"""Direct answers: yes or no, then the deciding figures."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial

from advisor.writing import figures as f
from advisor.writing.moments import answer_moments
from advisor.writing.words import Words
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import SNOW_SKIES, WET_SKIES
from advisor_tools.decisions import Decision
from advisor_tools.decisions.checks import Check, is_unplaced
from advisor_tools.decisions.subjects import Topic
from advisor_tools.decisions.visit import Visit
from advisor_tools.weather.values import FORECAST_DAYS, Sky

LEGS_QUOTED = 4
RUNS_QUOTED = 2
STOPS_IN_A_LINE = 2
_FIGURES: dict[Topic, tuple[f.Figure, ...]] = {
    "rain": (f.rain, f.storms),
    "umbrella": (f.rain, f.storms),
    "jacket": (f.feels_low, f.wind),
    "heavy_coat": (f.feels_low, f.high),
    "shorts": (f.feels_high, f.feels_low),
    "sunscreen": (f.uv,),
    "cold": (f.feels_low, f.wind),
    "hot": (f.heat,),
    "sunny": (f.cloud, f.rain),
    "snow": (f.rain, f.temperatures),
    "wind": (f.wind_speed, f.gusts),
    "humidity": (f.humidity, f.feels_high),
    "fog": (f.humidity,),
    "thunder": (f.rain,),
    "air": (f.air, f.dust),
    "temperature": (f.temperatures,),
    "sea": (f.sea, f.waves),
    "waves": (f.waves, f.wind_speed),
    "snow_depth": (f.snow_depth, f.freezing_level),
}
_DECIDES: dict[Topic, tuple[str, Callable[..., Visit]]] = {
    "rain": ("precipitation_mm", max), "umbrella": ("precipitation_mm", max), "snow": ("snowfall_cm", max),
    "thunder": ("precipitation_mm", max), "jacket": ("feels_low_c", min), "heavy_coat": ("feels_low_c", min),
    "cold": ("feels_low_c", min), "hot": ("feels_high_c", max), "sunscreen": ("uv_index", max),
    "wind": ("wind_kmh", max), "humidity": ("humidity_pct", max), "air": ("aqi", max),
}  # fmt: skip
# The skies whose hours are worth giving.
_TIMED: dict[Topic, frozenset[Sky]] = {
    "rain": WET_SKIES,
    "umbrella": WET_SKIES,
    "snow": SNOW_SKIES,
    "fog": frozenset({"fog"}),
    "thunder": frozenset({"thunder"}),
}
# What no forecast shows, and the figures that bear on it.
_UNSEEN: dict[Topic, tuple[f.Figure, ...]] = {
    "closures": (f.rain, f.gusts),
    "cloud_sea": (f.humidity, f.wind, f.rain),
}
_BY_FREQUENCY: tuple[Topic, ...] = ("rain", "sunny", "snow", "thunder", "temperature", "confidence")


def answer_topic(decision: Decision, topic: Topic, w: Words, named: bool = False) -> str:
    """Empty for a topic that has no answer of its own. `named`: the place and dates have been given."""
    visits = decision.visits

    def understood(part: Visit) -> bool:
        return named and len(visits) == 1 and part.dates == visits[0].dates

    def reasons(parts: Sequence[Visit], show: Callable[[Visit], str]) -> str:
        """Places with the same figures share them. What has been named already is not named again."""
        alike: dict[tuple[str, str], list[Visit]] = {}
        for part in parts:
            alike.setdefault((w.when(part), show(part)), []).append(part)
        lines, before = [], ""
        for (when, figures), each in [*alike.items()][:LEGS_QUOTED]:
            names = w.names(part.place for part in each)
            where = when if names == before else w("where", place=names, when=when)
            lines.append(figures if understood(each[0]) else w("reasons", where=where, figures=figures))
            before = names
        return w.groups(lines)

    if check := next((check for check in decision.checks if check.topic == topic), None):
        if topic == "warnings":
            return _official_warnings(check, w)
        quoted = [part for visit in (*check.evidence, *check.unknown) for part in visit.by_basis()]
        if topic == "confidence" and check.outcome != "unknown":
            quoted = [visit.on(day) for visit in check.evidence for day in visit.dates][:RUNS_QUOTED]
        outcome, show = _outcome(decision, check, w, named), partial(_evidence, check, w=w)
        if deciding := _deciding(check):
            where = w.names(visit.place for visit in check.evidence)
            shown = w("deciding_stop", reasons=reasons(deciding.by_basis(), show))
            return w.answer(w("because", items=outcome, reason=where), shown)
        shown = reasons(quoted, show)
        if understood(quoted[0]):
            return w("sentence", text=w("reasons", where=outcome, figures=shown))
        return w.answer(outcome, shown)
    every = [part for visit in visits for part in visit.by_basis()]
    if topic == "temperature":
        felt_too = not {"cold", "hot"} & set(decision.trip.topics)
        return w("sentence", text=reasons(every, lambda visit: _temperatures(visit, felt_too, w)))
    if topic in _UNSEEN:
        return w.answer(w(topic), reasons(every, lambda visit: f.summary(visit, w, _UNSEEN[topic])))
    return answer_moments(decision, topic, w)


def _deciding(check: Check) -> Visit | None:
    """Of too many stops for one line, the one where the figure is at its most extreme."""
    if len(check.evidence) <= STOPS_IN_A_LINE or check.outcome == "unknown" or check.topic not in _DECIDES:
        return None
    field, pick = _DECIDES[check.topic]
    known = {visit: value for visit in check.evidence if (value := getattr(visit.weather, field)) is not None}
    return pick(known, key=known.__getitem__) if known else None


def _want_a_forecast(check: Check) -> Sequence[Visit]:
    unknown = check.evidence if check.outcome == "unknown" else check.unknown
    return unknown if check.topic in _BY_FREQUENCY and all(visit.weather.typical for visit in unknown) else ()


def _outcome(decision: Decision, check: Check, w: Words, named: bool) -> str:
    trip, topic = decision.trip, check.topic
    if check.outcome == "unknown":
        if topic == "confidence":
            return w("confidence.typical" if _want_a_forecast(check) else "confidence.unknown")
        key = "cannot_be_known" + ".subject" * named if _want_a_forecast(check) else "unknown"
        return w(key, subject=w(f"subject.{topic}"))
    if all(visit.weather.past for visit in decision.visits):
        return w("verdict.past" if not trip.yes_or_no else "past.yes" if check.yes else "past.no")
    key = ".".join(filter(None, (topic, check.outcome, check.but)))
    days = w.days(day for visit in check.evidence for day in visit.dates)
    polar, _, outcome = w(key, limit=f.limits(trip.wishes.limits, w), days=days).rpartition("|")
    if check.unknown:
        rest = [day for visit in check.unknown for day in visit.dates]
        return w("so_far", verdict=outcome, days=w.days(rest))
    outcome = polar + outcome if trip.yes_or_no else outcome
    return w("typically", verdict=outcome) if all(v.weather.typical for v in check.evidence) else outcome


def _evidence(check: Check, visit: Visit, w: Words) -> str:
    weather, day = visit.weather, visit.days[0]
    if check.topic == "confidence" and check.outcome != "unknown" and (runs := day.ensemble):
        highs = runs.high_range_c and w("ensemble.highs", value=w.temperatures(*runs.high_range_c))
        key = "ensemble.dry" if runs.dry_runs else "ensemble.wet"
        return w.clauses([w(key, dry=runs.dry_runs, runs=runs.runs), highs or None])
    shown = f.listed(weather, w, _FIGURES.get(check.topic, ()))
    if not shown and check.topic == "sunscreen" and check.yes:
        return w("cause.strong_sun")
    if not shown or check.outcome == "unknown":
        return f.summary(visit, w)
    if check.but == "rain_jacket" and not weather.typical:
        shown = w.clauses([shown, f.wind(weather, w)])
    if check.yes:
        hours = f.timing(visit, w, _TIMED.get(check.topic, ()))
        shown = w.clauses([shown, hours and w("timing", hours=hours)])
    said_so = not check.unknown and all(each.weather.typical for each in check.evidence)
    return w("usually", figures=shown) if weather.typical and not said_so else shown


def ask_again(decision: Decision, w: Words) -> str | None:
    starts = [visit.start for check in decision.checks for visit in _want_a_forecast(check)]
    opens = min(starts, default=w.today) - timedelta(FORECAST_DAYS - 1)
    return w("ask_again", date=w.day(opens, "date")) if opens > w.today else None


def _temperatures(visit: Visit, felt_too: bool, w: Words) -> str:
    feels = f.feels_high if (visit.weather.high_c or 0) >= t.JACKET_C else f.feels_low
    return f.summary(
        visit, w, [f.temperatures, feels] if felt_too and not visit.weather.typical else [f.temperatures]
    )


def _official_warnings(check: Check, w: Words) -> str:
    """Warnings, none listed and could not check are three different things."""
    by_result: dict[tuple[str, str], list[Visit]] = {}
    for visit in check.evidence:
        leg, country = visit.leg, visit.place.country
        if leg.alerts:
            result = "some", w.series([*dict.fromkeys(map(w.alert_event, leg.alerts))])
        else:
            failed = any(note.code == "warnings_unavailable" for note in leg.notes)
            key = (
                "unplaced"
                if is_unplaced(visit)
                else "failed"
                if failed
                else "unchecked"
                if leg.alerts is None
                else "none"
            )
            result = key, w(f"agency.{country if country in ('US', 'CN') else 'other'}")
        by_result.setdefault(result, []).append(visit)
    return w.sentences(
        w(f"warnings.{key}", where=w.scope(visits), detail=detail)
        for (key, detail), visits in by_result.items()
    )
