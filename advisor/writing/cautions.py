"""Warnings, care for companions, and the notes that say what the figures rest on."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from advisor.writing import figures as f
from advisor.writing.words import ANSWERS, Words
from advisor_tools.advice.hazards import Hazard, HazardKind
from advisor_tools.decisions import Decision
from advisor_tools.decisions.visit import Visit, ahead
from advisor_tools.notes import Note

HOLIDAYS_NAMED = 3
# The reason why an answer is not a fresh forecast is given every time; other notes once.
_ALWAYS = {"offline", "outage", "stale", "beyond_horizon", "before_records", "too_much_history", "fallback"}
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
    for visit, alert in found.alerts:
        yield w(
            "official", source=alert.source, place=w.name(visit.place), text=alert.headline or alert.event
        )
    by_kind: dict[HazardKind, dict[Visit, list[Hazard]]] = {}
    for visit, hazard in found.hazards:
        if hazard.kind != "official":
            by_kind.setdefault(hazard.kind, {}).setdefault(visit, []).append(hazard)
    for kind, by_visit in by_kind.items():
        yield w(f"hazard.{kind}", occasions=w.groups(_occasion(*each, w) for each in by_visit.items()))
    if high := found.high_places:
        heights = [w("height", place=w.name(p), value=w.measures.elevation(p.elevation_m or 0)) for p in high]
        yield w(
            "hazard.altitude.again" if "altitude" in said else "hazard.altitude", places=w.series(heights)
        )


def _occasion(visit: Visit, found: list[Hazard], w: Words) -> str:
    kind, dates = found[0].kind, {hazard.date for hazard in found}
    worst = (min if kind == "cold" else max)(found, key=lambda hazard: hazard.figure)
    when = w.days(dates)
    if len(w.shown) > 1:
        when = w("where", place=w.name(visit.place), when=when)
    if kind == "thunder" and len(dates) == 1:
        detail = f.spell_hours(visit.on(*dates).days[0], w, ["thunder"])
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


def _care(decision: Decision, w: Words, said: Set[str]) -> Iterator[Line]:
    """Advice for these people and this activity: in full once, then only a reminder that it still counts."""
    trip, wishes, topics = decision.trip, decision.trip.wishes, decision.trip.topics
    fresh: list[str] = [who for who in wishes.companions if who not in said]
    yield from ((w(f"care.{who}"), [who]) for who in fresh)
    if wishes.companions and not fresh and trip.task != "statistics":
        yield w("care.again", who=w.series([w(f"who.{who}") for who in wishes.companions])), []
    no_air = [day.date for visit in ahead(decision.visits) for day in visit.days if day.us_aqi is None]
    if no_air and "asthma" in wishes.companions and "air" not in topics:
        yield w("care.no_air", days=w.days(no_air)), []
    if decision.cautions.slippery and "wet_paths" not in said:
        yield w("care.wet_paths"), ["wet_paths"]
    if "sea" in topics or (wishes.activity == "beach" and "sea" not in said):
        yield w("care.sea"), ["sea"]
    yield from ((w(f"care.{topic}"), []) for topic in ("cloud_sea", "safety") if topic in topics)
    for season in decision.cautions.storm_seasons:
        if season.kind not in said:
            first, last = w.month(season.months[0]), w.month(season.months[-1])
            yield w("storm_season", kind=w(f"storm.{season.kind}"), first=first, last=last), [season.kind]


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
        if note.code in _ALWAYS or ("air" in topics if note.code.startswith("air") else note.en not in said):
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
