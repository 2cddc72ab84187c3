"""Direct answers: yes or no, then the deciding figures."""

from datetime import timedelta

from advisor.writing import figures as f
from advisor.writing.words import Words
from advisor_tools.advice import thresholds as t
from advisor_tools.decisions import Decision
from advisor_tools.decisions.checks import Check
from advisor_tools.decisions.decision import Moment
from advisor_tools.decisions.subjects import Topic
from advisor_tools.decisions.visit import Visit
from advisor_tools.weather.values import FORECAST_DAYS, Sky

_FIGURES: dict[Topic, tuple[f.Figure, ...]] = {
    "rain": (f.rain,),
    "umbrella": (f.rain,),
    "jacket": (f.feels_low, f.wind),
    "heavy_coat": (f.feels_low, f.high),
    "shorts": (f.feels_high, f.feels_low),
    "sunscreen": (f.uv,),
    "cold": (f.feels_low, f.wind),
    "hot": (f.high, f.feels_high),
    "sunny": (f.cloud, f.rain),
    "snow": (f.snow, f.temperatures),
    "wind": (f.wind, f.gusts),
    "humidity": (f.humidity, f.feels_high),
    "fog": (f.humidity,),
    "thunder": (f.rain,),
    "air": (f.air,),
    "temperature": (f.temperatures,),
}
# The skies whose hours are worth giving.
_TIMED: dict[Topic, tuple[Sky, ...]] = {
    "rain": f.WET_SKIES,
    "umbrella": f.WET_SKIES,
    "snow": ("snow", "heavy_snow"),
    "fog": ("fog",),
    "thunder": ("thunder",),
}
_BY_FREQUENCY: tuple[Topic, ...] = ("rain", "umbrella", "sunny", "snow", "thunder", "temperature")


def answer_topic(decision: Decision, topic: Topic, w: Words, named: bool = False) -> str:
    """Empty for a topic that has no answer of its own. `named`: the place and dates have been given."""
    visits = decision.visits

    def reasons(visit: Visit, figures: str) -> str:
        known = named and len(visits) == 1 and visit.dates == visits[0].dates
        return figures if known else w.reasons(visit, figures)

    if check := next((check for check in decision.checks if check.topic == topic), None):
        shown = w.groups(reasons(visit, _evidence(check, visit, w)) for visit in check.evidence)
        return w.answer(_outcome(decision, check, w), shown)
    if topic == "temperature":
        return w("sentence", text=w.groups(reasons(visit, _temperatures(visit, w)) for visit in visits))
    if topic == "closures":
        rain = w.groups(reasons(visit, f.rain(visit.weather, w) or w("no_data")) for visit in visits)
        return w.answer(w("closures"), rain)
    if topic == "warnings":
        return w.sentences(_official_warnings(visit, w) for visit in visits)
    word = _turnaround if topic == "turnaround" else _sun
    return w.sentences(word(moment, w) for moment in decision.moments if moment.topic == topic)


def _needs_forecast(check: Check) -> bool:
    typical = all(visit.weather.typical for visit in check.evidence)
    return check.outcome == "unknown" and typical and check.topic in _BY_FREQUENCY


def _outcome(decision: Decision, check: Check, w: Words) -> str:
    trip = decision.trip
    if check.outcome == "unknown":
        subject = w(f"subject.{'cold' if check.topic == 'temperature' else check.topic}")
        return w("cannot_be_known") if _needs_forecast(check) else w("unknown", subject=subject)
    days = w.days(day for visit in check.evidence for day in visit.dates)
    wording = w(f"{check.topic}.{check.outcome}", limit=f.limits(trip.wishes.limits, w), days=days)
    polar, _, outcome = wording.rpartition("|")
    if all(visit.weather.past for visit in decision.visits):
        return w("verdict.past" if not trip.yes_or_no else "past.yes" if check.yes else "past.no")
    outcome = polar + outcome if trip.yes_or_no else outcome
    return w("typically", verdict=outcome) if all(v.weather.typical for v in check.evidence) else outcome


def _evidence(check: Check, visit: Visit, w: Words) -> str:
    weather = visit.weather
    if check.outcome == "unknown":
        known = f.usually(weather, w) if weather.typical else f.listed(weather, w, [f.temperatures, f.rain])
        return known or w("no_data")
    hours = ""
    if check.yes and len(visit.days) == 1:
        hours = f.spell_hours(visit.days[0], w, _TIMED.get(check.topic, ()), visit.hours)
    shown = w.clauses([f.listed(weather, w, _FIGURES[check.topic]), hours and w("timing", hours=hours)])
    return shown or f.listed(weather, w, [f.temperatures])


def ask_again(decision: Decision, w: Words) -> str | None:
    starts = [visit.start for check in decision.checks if _needs_forecast(check) for visit in check.evidence]
    opens = min(starts, default=w.today) - timedelta(FORECAST_DAYS - 1)
    return w("ask_again", date=w.day(opens, "date")) if opens > w.today else None


def _temperatures(visit: Visit, w: Words) -> str:
    weather = visit.weather
    if weather.typical:
        return w("usually", figures=f.temperatures(weather, w) or w("no_data"))
    feels = f.feels_high if (weather.high_c or 0) >= t.JACKET_C else f.feels_low
    return f.listed(weather, w, [f.temperatures, feels]) or w("no_data")


def _sun(moment: Moment, w: Words) -> str:
    visit, where, event = moment.visit, w.where_that_day(moment.visit), w(moment.topic)
    if polar := visit.days[0].polar:
        return w(f"polar.{polar}", where=where)
    if moment.time is None:
        return w("sun_unknown", where=where, event=event)
    then = f.listed(visit.weather, w, [f.temperatures, f.wind, f.cloud]) if visit.hours else ""
    time = w("sun_time", where=where, event=event, time=f"{moment.time:%H:%M}")
    return w.sentences([time, then and w("sun_then", figures=then)])


def _turnaround(moment: Moment, w: Words) -> str:
    where, trouble, sunset = w.where_that_day(moment.visit), moment.trouble_hour, moment.visit.days[0].sunset
    if moment.time is None and trouble is None:
        return w("turnaround.unknown", where=where)
    key = "quiet" if trouble is None else "before" if moment.time else "never"
    times = {"time": moment.time and f"{moment.time:%H:%M}", "trouble": f"{trouble or 0:02}:00"}
    dusk = w("sunset_at", time=f"{sunset:%H:%M}") if sunset else None
    return w.sentences([w(f"turnaround.{key}", where=where, **times), dusk, w("turnaround.check")])


def _official_warnings(visit: Visit, w: Words) -> str:
    alerts, place = visit.leg.alerts, visit.place
    if alerts:
        events = w.series(list(dict.fromkeys(alert.event for alert in alerts)))
        return w("warnings.some", place=w.name(place), events=events)
    agency = w(f"agency.{place.country if place.country in ('US', 'CN') else 'other'}")
    key = "warnings.unchecked" if alerts is None else "warnings.none"
    return w(key, place=w.name(place), when=w.when(visit), agency=agency)
