"""Direct answers: yes or no, then the deciding figures."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from advisor.writing import figures as f
from advisor.writing.scene import Scene
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.comfort import cloudiness
from advisor_tools.advice.exposure import Exposure, combine, exposure
from advisor_tools.advice.ranking import turnaround
from advisor_tools.advice.statistics import matching
from advisor_tools.advice.wear import Item, needs
from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.subjects import Topic
from advisor_tools.weather.values import FORECAST_DAYS, Day, Leg, Sky

Test = Callable[[Exposure, Wishes], bool | None]


@dataclass(frozen=True)
class Check:
    test: Test  # None: unknown
    figures: tuple[f.Figure, ...]
    timed: tuple[Sky, ...] = ()  # skies whose hours are worth giving
    borderline: Test | None = None  # a no that deserves a "but"


def _wears(field: str, *items: Item) -> Test:
    def test(met: Exposure, wishes: Wishes) -> bool | None:
        return None if getattr(met, field) is None else any(need.item in items for need in needs(met, wishes))

    return test


def _reaches(field: str, edge: float) -> Test:
    return lambda met, _: None if getattr(met, field) is None else bool(getattr(met, field) >= edge)


def _sky(sky: Sky) -> Test:
    return lambda met, _: sky in met.skies if met.skies else None


def _sunny(met: Exposure, _: Wishes) -> bool | None:
    cover = cloudiness(met)
    return None if cover is None or met.typical else cover < t.SUNNY_CLOUD_PCT and not met.wet


def _sunscreen(met: Exposure, wishes: Wishes) -> bool | None:
    """With no UV figure, summer weather is still a yes, but nothing is a no."""
    if any(need.item == "sunscreen" for need in needs(met, wishes)):
        return True
    return None if met.uv_index is None else False


def _snowy(met: Exposure, _: Wishes) -> bool | None:
    return None if met.typical or (met.snowfall_cm is None and not met.skies) else met.snowy


_RAIN = Check(lambda met, _: met.wet, (f.rain,), f.WET_SKIES, _reaches("chance_pct", t.POSSIBLE_RAIN_PCT))
CHECKS: dict[Topic, Check] = {
    "rain": _RAIN,
    "umbrella": _RAIN,
    "jacket": Check(_wears("feels_low_c", "jacket", "heavy_coat", "windbreaker"), (f.feels_low, f.wind)),
    "heavy_coat": Check(_wears("feels_low_c", "heavy_coat"), (f.feels_low, f.high)),
    "shorts": Check(_wears("feels_high_c", "shorts"), (f.feels_high, f.feels_low)),
    "sunscreen": Check(_sunscreen, (f.uv,)),
    "cold": Check(
        _wears("feels_low_c", "sweater"), (f.feels_low, f.wind), (), _wears("feels_low_c", "jacket")
    ),
    "hot": Check(_wears("feels_high_c", "water"), (f.high, f.feels_high)),
    "sunny": Check(_sunny, (f.cloud, f.rain)),
    "snow": Check(_snowy, (f.snow, f.temperatures), ("snow", "heavy_snow")),
    "wind": Check(_reaches("wind_kmh", t.WINDY_KMH), (f.wind, f.gusts)),
    "humidity": Check(_reaches("humidity_pct", t.HUMID_PCT), (f.humidity, f.feels_high)),
    "fog": Check(_sky("fog"), (f.humidity,), ("fog",)),
    "thunder": Check(_sky("thunder"), (f.rain,), ("thunder",)),
    "air": Check(_reaches("us_aqi", t.SENSITIVE_AQI + 1), (f.air,)),
}
_BY_FREQUENCY: tuple[Topic, ...] = ("rain", "umbrella", "sunny", "snow", "thunder")


def answer_topic(scene: Scene, topic: Topic) -> str | None:
    """None for a topic that has no direct answer of its own."""
    w = scene.words
    if topic in CHECKS:
        return w.answers(_check(scene, leg, topic) for leg in scene.legs)
    if topic in _PER_LEG:
        return w.sentences(_PER_LEG[topic](scene, leg) for leg in scene.legs)
    return None


def _check(scene: Scene, leg: Leg, topic: Topic) -> tuple[str, str]:
    w, check, days = scene.words, CHECKS[topic], scene.exposures(leg)
    results = [(met, check.test(met, scene.trip.wishes)) for met in days]
    known = [met for met, result in results if result is not None]
    if not known:
        return _unknown(scene, leg, topic)
    hits = [met for met, result in results if result]
    met, dates = combine(hits or known), [day.date for day in hits or known]
    borderline = check.borderline and check.borderline(met, scene.trip.wishes)
    polar, _, verdict = w(f"{topic}.{'yes' if hits else 'maybe' if borderline else 'no'}").rpartition("|")
    if scene.trip.yes_or_no:
        verdict = polar + verdict
    if met.typical:
        verdict = w("typically", verdict=verdict)
    elif all(day.basis == "past" for day in leg.days):
        verdict = w("verdict.past" if not scene.trip.yes_or_no else "past.yes" if hits else "past.no")
    timing = None
    if hits and len(dates) == 1:
        day = next(day for day in leg.days if day.date == dates[0])
        if hours := f.spell_hours(day, w, check.timed, scene.hours(leg, day)):
            timing = w("timing", hours=hours)
    shown = w.clauses([f.listed(met, w, check.figures), timing]) or f.listed(met, w, [f.temperatures])
    return verdict, _reasons(scene, leg, shown, dates if len(dates) < len(days) else None)


def _reasons(scene: Scene, leg: Leg, shown: str, some_days: list[date] | None = None) -> str:
    """The place and dates are named once, with the first topic answered."""
    named = scene.lead and len(scene.legs) == 1 and not some_days
    return shown if named else scene.words("reasons", where=scene.where(leg, some_days), figures=shown)


def _unknown(scene: Scene, leg: Leg, topic: Topic) -> tuple[str, str]:
    w, met = scene.words, scene.met(leg)
    if not met.typical or topic not in _BY_FREQUENCY:
        verdict = w("unknown", subject=w(f"subject.{topic}"))
        return verdict, _reasons(scene, leg, f.listed(met, w, [f.temperatures, f.rain]) or w("no_data"))
    shown = w("usually", figures=f.listed(met, w, [f.rain, f.temperatures]))
    if topic == "umbrella" and (met.wet_share or 0) >= t.OFTEN_WET_SHARE:
        shown = w.clauses([shown, w("umbrella.worth_packing")])
    opens = leg.start - timedelta(FORECAST_DAYS - 1)
    if opens > w.today and (line := w("ask_again", date=w.day(opens, "date"))) not in scene.advice:
        scene.advice.append(line)
    return w("cannot_be_known"), _reasons(scene, leg, shown)


def _temperature(scene: Scene, leg: Leg) -> str:
    w, met, bounds = scene.words, scene.met(leg), scene.trip.wishes.limits
    feels = f.feels_high if (met.high_c or 0) >= t.JACKET_C else f.feels_low
    shown = f.listed(met, w, [f.temperatures] if met.typical else [f.temperatures, feels]) or w("no_data")
    reasons = _reasons(scene, leg, w("usually", figures=shown) if met.typical else shown)
    if not bounds or met.high_c is None:
        return w("sentence", text=reasons)
    if met.typical:
        return w.answer(w("cannot_be_known"), reasons)
    hits = [day.date for day in matching(scene.days(leg), bounds)]
    verdict = w(f"temperature.{'yes' if hits else 'no'}", limit=f.limits(bounds, w), days=w.days(hits))
    return w.answer(verdict, reasons)


def _sun(event: str) -> Callable[[Scene, Leg], str]:
    def describe(scene: Scene, leg: Leg) -> str:
        w = scene.words
        day = scene.days(leg)[0]
        where = w("where", place=scene.name(leg.place), when=w.day(day.date))
        if day.polar:
            return w(f"polar.{day.polar}", where=where)
        if (moment := getattr(day, event)) is None:
            return w("sun_unknown", where=where, event=w(event))
        met = exposure(day, (moment.hour, moment.hour + 1))
        then = f.listed(met, w, [f.temperatures, f.wind, f.cloud]) if day.hours else ""
        time = w("sun_time", where=where, event=w(event), time=f"{moment:%H:%M}")
        return w.sentences([time, then and w("sun_then", figures=then)])

    return describe


def _turnaround(scene: Scene, leg: Leg) -> str:
    w, day = scene.words, scene.days(leg)[0]
    where = w("where", place=scene.name(leg.place), when=w.day(day.date))
    if (plan := turnaround(day)) is None:
        return w("turnaround.unknown", where=where)
    hour, trouble = plan
    if trouble is None:
        advice = w("turnaround.quiet", where=where, time=f"{hour:02}:00")
    else:
        key = "turnaround.before" if hour >= _daybreak(day) + t.STORM_MARGIN_HOURS else "turnaround.never"
        advice = w(key, where=where, time=f"{hour:02}:00", trouble=f"{trouble:02}:00")
    return w.sentences(
        [advice, w("sunset_at", time=f"{day.sunset:%H:%M}") if day.sunset else None, w("turnaround.check")]
    )


def _daybreak(day: Day) -> int:
    return day.sunrise.hour if day.sunrise else 6


def _official_warnings(scene: Scene, leg: Leg) -> str:
    w = scene.words
    if leg.alerts:
        events = w.series(list(dict.fromkeys(alert.event for alert in leg.alerts)))
        return w("warnings.some", place=scene.name(leg.place), events=events)
    agency = w(f"agency.{leg.place.country if leg.place.country in ('US', 'CN') else 'other'}")
    key = "warnings.unchecked" if leg.alerts is None else "warnings.none"
    return w(key, place=scene.name(leg.place), when=scene.when(leg), agency=agency)


def _closures(scene: Scene, leg: Leg) -> str:
    w = scene.words
    rain = f.rain(scene.met(leg), w) or w("no_data")
    return w.answer(w("closures"), _reasons(scene, leg, rain))


_PER_LEG: dict[Topic, Callable[[Scene, Leg], str]] = {
    "temperature": _temperature,
    "sunrise": _sun("sunrise"),
    "sunset": _sun("sunset"),
    "turnaround": _turnaround,
    "warnings": _official_warnings,
    "closures": _closures,
}
