"""Warnings, care for companions, and the notes that say what the figures rest on."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from functools import partial
from typing import get_args

from advisor.writing import figures as f
from advisor.writing.words import ANSWERS, Words
from advisor_tools.advice.hazards import Hazard, HazardKind
from advisor_tools.decisions import Decision
from advisor_tools.decisions.verdict import CYCLONE_NEAR
from advisor_tools.decisions.visit import Visit, ahead
from advisor_tools.notes import Note
from advisor_tools.weather.values import Alert
from advisor_tools.weather.warnings.storm_seasons import StormSeason

HOLIDAYS_NAMED = 3
# Why an answer is not a fresh forecast, or lacks its warnings, is said every time; other notes once.
_ALWAYS = {
    "offline", "outage", "stale", "beyond_horizon", "before_records", "too_much_history", "fallback",
    "warnings_unavailable", "warnings_unplaced", "warnings_terms",
}  # fmt: skip
_ABOUT_WARNINGS = {"warnings_no_feed", "cyclones_unavailable"}  # noise, unless warnings are on the mind
Line = tuple[str | Note, list[str]]  # and the keys that say it has been heard


@dataclass(frozen=True)
class Caveats:
    warnings: tuple[str, ...]
    advice: tuple[str, ...]
    notes: tuple[Note, ...]
    keys: tuple[str, ...]


def caveats(decision: Decision, w: Words, said: Set[str]) -> Caveats:
    lines = [*_care(decision, w, said), *_holidays(decision, w, said), *_notes(decision, w, said)]
    keys = [key for _, each in lines for key in each] + ["altitude"] * bool(decision.cautions.high_places)
    return Caveats(
        tuple(w("warning", text=line) for line in dict.fromkeys(_warnings(decision, w, said))),
        tuple(dict.fromkeys(line for line, _ in lines if isinstance(line, str))),
        tuple(line for line, _ in lines if isinstance(line, Note)),
        tuple(keys),
    )


def _warnings(decision: Decision, w: Words, said: Set[str]) -> Iterator[str]:
    found = decision.cautions
    yield from (_official(visit, alert, w) for visit, alert in found.alerts)
    yield from (n.text(w.language) for leg in decision.legs for n in leg.notes if n.code == CYCLONE_NEAR)
    by_kind: dict[HazardKind, dict[Visit, list[Hazard]]] = {}
    for visit, hazard in found.hazards:
        if hazard.kind != "official":
            by_kind.setdefault(hazard.kind, {}).setdefault(visit, []).append(hazard)
    for kind in sorted(by_kind, key=get_args(HazardKind).index):
        occasions = w.groups(_occasion(*each, w) for each in by_kind[kind].items())
        yield w("hazard", occasions=occasions, advice=w(f"heed.{kind}"))
    if high := found.high_places:
        heights = [w("height", place=w.name(p), value=w.measures.elevation(p.elevation_m or 0)) for p in high]
        yield w(
            "hazard.altitude.again" if "altitude" in said else "hazard.altitude", places=w.series(heights)
        )


def _official(visit: Visit, alert: Alert, w: Words) -> str:
    """In the issuer's own words, which the feeds' terms ask for."""
    part = partial(alert.worded, language=w.language)
    at = alert.issued
    issued = w("issued", day=w.day(at.date(), "date"), time=f"{at:%H:%M}") if at else ""
    area, text = part("area") or w.name(visit.place), part("headline") or part("event")
    return w("official", source=part("source"), area=area, issued=issued, text=text)


def _occasion(visit: Visit, found: list[Hazard], w: Words) -> str:
    worst, dates = max(found, key=lambda hazard: hazard.gravity), {hazard.date for hazard in found}
    when = w.days(dates)
    if len(w.shown) > 1:
        when = w("where", place=w.name(visit.place), when=when)
    timed = worst.kind == "thunder" and len(dates) == 1
    hours = f.spell_hours(visit.on(*dates).days[0], w, ["thunder"]) if timed else None
    return w("occasion", when=when, what=w.clauses([f.hazard(worst, w), hours]))


def _care(decision: Decision, w: Words, said: Set[str]) -> Iterator[Line]:
    """Advice for these people and this activity: in full once, then only a reminder that it still counts."""
    trip, wishes, topics = decision.trip, decision.trip.wishes, decision.trip.topics
    party = [who for who in wishes.companions if who != "child" or "baby" not in wishes.companions]
    fresh: list[str] = [who for who in party if who not in said]
    yield from ((w(f"care.{who}"), [who]) for who in fresh)
    if wishes.companions and not fresh and trip.task != "statistics":
        yield w("care.again", who=w.series([w(f"who.{who}") for who in party])), []
    no_air = [day.date for visit in ahead(decision.visits) for day in visit.days if day.us_aqi is None]
    if no_air and "asthma" in wishes.companions and "air" not in topics:
        yield w("care.no_air", days=w.days(no_air)), []
    if decision.cautions.slippery and "wet_paths" not in said:
        yield w("care.wet_paths"), ["wet_paths"]
    no_sea = all(visit.weather.sea_c is None for visit in decision.visits)
    noted = any(note.code in ("no_sea", "sea_unavailable") for leg in decision.legs for note in leg.notes)
    if no_sea and not noted and wishes.activity == "beach" and "sea" not in {*topics, *said}:
        yield w("care.sea"), ["sea"]
    if thin := decision.cautions.thin_snow:
        yield w("care.thin_snow", places=w.series([w.name(visit.place) for visit in thin])), []
    elif "snow_depth" in topics:
        yield w("care.snow_depth"), []
    if "safety" in topics:
        yield w("care.safety"), []
    for place, months in decision.cautions.storm_seasons:
        peak = max(months, key=lambda month: months[month].years)
        if (key := f"{months[peak].kind} {place.country}") not in said:
            stay = {day.month for visit in decision.visits if visit.place == place for day in visit.dates}
            month = max(stay & months.keys() or [peak], key=lambda month: months[month].years)
            yield _storm_season(w.name(place), months, month, w), [key]
            said = {*said, key}


def _storm_season(place: str, months: Mapping[int, StormSeason], month: int, w: Words) -> str:
    season = months[month]
    # The season starts after the longest calm, so that it may run over the new year.
    first = max(months, key=lambda start: min((start - other - 1) % 12 for other in months))
    last = max(months, key=lambda end: (end - first) % 12)
    return w(
        "storm_season",
        place=place,
        kind=w(f"storm.{season.kind}"),
        months=w.month(first) if first == last else w("span", first=w.month(first), last=w.month(last)),
        month=w.month(month),
        distance=w.measures.distance(season.within_km),
        count=season.years,
        of=season.of_years,
        years=f"{season.first_year}–{season.last_year}",
    )


def _holidays(decision: Decision, w: Words, said: Set[str]) -> Iterator[Line]:
    several_countries = len({place.country for place in w.shown}) > 1
    named: dict[str, str] = {}
    for visit, name in decision.cautions.holidays:
        if (key := f"{visit.place.country} {visit.start}") not in said:
            when = w.days(visit.dates)
            when = w("where", place=w.name(visit.place), when=when) if several_countries else when
            named.setdefault(key, w("holiday_on", name=name, days=when))
    if named:
        yield w("holiday", holidays=w.series([*named.values()][:HOLIDAYS_NAMED])), [*named]


def _notes(decision: Decision, w: Words, said: Set[str]) -> Iterator[Line]:
    topics = decision.trip.topics
    for note in (note for leg in decision.legs for note in leg.notes):
        if note.code in _ABOUT_WARNINGS:
            wanted = "warnings" in topics or decision.verdict.grade == "severe"
        elif note.code.startswith("air"):
            wanted = "air" in topics
        else:
            wanted = note.code in _ALWAYS or (note.en not in said and note.code != CYCLONE_NEAR)
        if wanted:
            yield note, [note.en]
    days = [day for leg in (*decision.legs, *decision.consulted) for day in leg.days]
    for years in dict.fromkeys(
        (t.first_year, t.last_year, t.estimated) for day in days if (t := day.typical)
    ):
        if str(years) not in said:
            key = "typical_years.estimated" if years[2] else "typical_years"
            yield ANSWERS.note(key, first=years[0], last=years[1]), [str(years)]
    far = sorted({day.date for day in days if day.uncertain})
    keys = [f"uncertain {day}" for day in far]
    if far and ("turnaround" in topics or not said >= set(keys)):
        yield w.note_on_days("uncertain", far), keys
