"""Warnings, care for companions, and the notes that say what the figures rest on."""

from collections.abc import Iterator
from datetime import date
from zoneinfo import ZoneInfo

from advisor.writing import figures as f
from advisor.writing.scene import Scene
from advisor.writing.words import Words
from advisor_tools.advice.exposure import whole_day
from advisor_tools.advice.hazards import Hazard, HazardKind, hazards, is_high, storm_season
from advisor_tools.dates import public_holidays
from advisor_tools.dates.values import DateRange
from advisor_tools.weather.values import FORECAST_DAYS, Alert, Leg

HOLIDAYS_NAMED = 3
# The reason why an answer is not a fresh forecast is given every time; other notes once.
_ALWAYS = {"offline", "outage", "stale", "beyond_horizon", "before_records", "too_much_history", "fallback"}


def warnings(scene: Scene) -> list[str]:
    w, wishes = scene.words, scene.trip.wishes
    by_kind: dict[HazardKind, list[str]] = {}
    lines = []
    for leg in scene.legs:
        ahead = [day for day in scene.days(leg) if day.basis != "past"]
        found = [hazard for day in ahead for hazard in hazards(whole_day(day), wishes)]
        for kind in dict.fromkeys(h.kind for h in found if h.kind != "official"):  # those are quoted below
            by_kind.setdefault(kind, []).append(_occasion(scene, leg, [h for h in found if h.kind == kind]))
        lines += [_official(scene, leg, alert) for alert in leg.alerts or () if _concerns(scene, leg, alert)]
    lines += [w(f"hazard.{kind}", occasions=w.groups(occasions)) for kind, occasions in by_kind.items()]
    if high := dict.fromkeys(leg.place for leg in scene.legs if is_high(leg.place, wishes)):
        heights = [
            w("height", place=scene.name(p), value=w.measures.elevation(p.elevation_m or 0)) for p in high
        ]
        key = "hazard.altitude" if scene.is_new("altitude") else "hazard.altitude.again"
        lines.append(w(key, places=w.series(heights)))
    return [w("warning", text=line) for line in dict.fromkeys(lines)]


def _occasion(scene: Scene, leg: Leg, found: list[Hazard]) -> str:
    w, kind, dates = scene.words, found[0].kind, {hazard.date for hazard in found}
    worst = (min if kind == "cold" else max)(found, key=lambda hazard: hazard.figure)
    when = w.days(dates)
    if len(scene.legs) > 1:
        when = w("where", place=scene.name(leg.place), when=when)
    if kind == "thunder" and len(dates) == 1:
        detail = f.spell_hours(next(day for day in leg.days if day.date in dates), w, ["thunder"])
    else:
        detail = _hazard_figure(worst, w)
    return w("occasion", when=when, detail=detail) if detail else when


def _hazard_figure(hazard: Hazard, w: Words) -> str:
    m, figure = w.measures, hazard.figure
    match hazard.kind:
        case "heat" | "cold":
            cause = "warm" if hazard.kind == "heat" else "cool"
            return w(f"cause.{cause}{'.typical' * hazard.typical}", value=m.temperature(figure))
        case "gale":
            return w("figure.gusts", value=m.wind(figure))
        case "heavy_rain":
            return w("up_to", value=m.rain(figure))
        case "heavy_snow":
            return w("up_to", value=m.snow(figure))
        case "air":
            return f.aqi(figure, w)
        case _:
            return ""


def _concerns(scene: Scene, leg: Leg, alert: Alert) -> bool:
    over = alert.ends and alert.ends.astimezone(ZoneInfo(leg.place.timezone)).date() < leg.start
    return "warnings" in scene.trip.topics or not over


def _official(scene: Scene, leg: Leg, alert: Alert) -> str:
    text = alert.headline or alert.event
    return scene.words("official", source=alert.source, place=scene.name(leg.place), text=text)


def care(scene: Scene) -> Iterator[str]:
    """Advice for these people and this activity: in full once, then only a reminder that it still counts."""
    w, wishes, topics = scene.words, scene.trip.wishes, scene.trip.topics
    fresh = [who for who in wishes.companions if scene.is_new(who)]
    yield from (w(f"care.{who}") for who in fresh)
    if wishes.companions and not fresh and scene.trip.task != "statistics":
        yield w("care.again", who=w.series([w(f"who.{who}") for who in wishes.companions]))
    if "asthma" in wishes.companions and "air" not in topics:
        days = [day for leg in scene.legs for day in scene.days(leg) if day.basis != "past"]
        if unknown := [day.date for day in days if day.us_aqi is None]:
            yield w("care.no_air", days=w.days(unknown))
    on_trails = wishes.activity == "hiking" or any(
        leg.place.kind in ("mountain", "park") for leg in scene.legs
    )
    walking = on_trails or "older" in wishes.companions
    if walking and any(scene.met(leg).wet for leg in scene.legs) and scene.is_new("wet_paths"):
        yield w("care.wet_paths")
    if "sea" in topics or (wishes.activity == "beach" and scene.is_new("sea")):
        yield w("care.sea")
    yield from (w(f"care.{topic}") for topic in ("cloud_sea", "safety") if topic in topics)
    yield from _storm_seasons(scene)


def _storm_seasons(scene: Scene) -> Iterator[str]:
    w = scene.words
    for leg in scene.legs:
        season = storm_season(leg.place)
        far = {day.date.month for day in leg.days if (day.date - w.today).days >= FORECAST_DAYS}
        relevant = season and (scene.trip.task == "best_month" or far & set(season.months))
        if season and relevant and scene.is_new(season.kind):
            first, last = w.month(season.months[0]), w.month(season.months[-1])
            yield w("storm_season", kind=w(f"storm.{season.kind}"), first=first, last=last)


def holidays(scene: Scene) -> Iterator[str]:
    w = scene.words
    if scene.trip.task in ("best_month", "statistics"):
        return
    several_countries = len({leg.place.country for leg in scene.legs}) > 1
    named = []
    for leg in scene.legs:
        if not leg.place.country or leg.end < w.today:
            continue
        by_name: dict[str, list[date]] = {}
        for day, name in public_holidays(leg.place.country, DateRange(leg.start, leg.end), w.language):
            by_name.setdefault(name, []).append(day)
        for name, days in by_name.items():
            if scene.is_new(f"{leg.place.country} {days[0]}"):
                when = w.days(days)
                when = w("where", place=scene.name(leg.place), when=when) if several_countries else when
                named.append(w("holiday_on", name=name, days=when))
    if named:
        yield w("holiday", holidays=w.series(named[:HOLIDAYS_NAMED]))


def notes(scene: Scene) -> Iterator[str]:
    w = scene.words
    for note in scene.reading.notes:
        scene.is_new(note.en)
        yield note.text(w.language)
    for note in dict.fromkeys(note for leg in scene.legs for note in leg.notes):
        about_air = note.code.startswith("air")
        if about_air and "air" not in scene.trip.topics:
            continue
        if about_air or note.code in _ALWAYS or scene.is_new(note.en):
            yield note.text(w.language)
    days = [day for leg in (*scene.legs, *scene.consulted) for day in leg.days]
    for basis in dict.fromkeys(
        (t.first_year, t.last_year, t.estimated) for day in days if (t := day.typical)
    ):
        if scene.is_new(str(basis)):
            yield w("years.estimated" if basis[2] else "years", first=basis[0], last=basis[1])
    far = sorted({day.date for day in days if day.uncertain})
    unheard = [day for day in far if scene.is_new(f"uncertain {day}")]
    if unheard or (far and "turnaround" in scene.trip.topics):
        yield w("uncertain", days=w.days(far))
