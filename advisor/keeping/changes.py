"""What differs enough from the weather last shown to change a plan or a bag."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date, datetime

from advisor.answer import Answer, Change
from advisor.keeping.kept import Shown, ShownDay, ShownPlace, ShownWarning
from advisor_tools.advice import thresholds as t
from advisor_tools.clock import Clock
from advisor_tools.weather.values import Alert, Day, Leg

# All judgement: each is well above the wobble between one forecast run and the next.
TEMPERATURE_C = 5.0
TURNED_MM, SHIFT_MM, ALWAYS_MM = 3.0, 5.0, 20.0
# A danger is new when its figure passes the threshold, having risen by at least the margin.
_DANGERS = (
    ("heat", "feels_high_c", t.EXTREME_HEAT_C, 3),
    ("wind", "gust_kmh", t.GALE_KMH, 15),
    ("air", "us_aqi", t.UNHEALTHY_AQI, 50),
)
_DANGEROUS_SKIES = ("thunder", "freezing_rain", "dust")
_FIGURES = [field.name for field in fields(ShownDay) if field.type == float | None]


@dataclass(frozen=True)
class Comparison:
    changes: tuple[Change, ...]
    shown: Shown  # what to store once the changes have been shown
    is_complete: bool  # False when an outage hid days that had a forecast


def compare(before: Shown, answer: Answer, clock: Clock) -> Comparison:
    changes: list[Change] = []
    places, is_complete = [], True
    known = {(place.latitude, place.longitude): place for place in before.places}
    for place in dict.fromkeys(leg.place for leg in answer.legs):
        legs, name = [leg for leg in answer.legs if leg.place == place], place.short_name(answer.language)
        was = known.get(point := (place.latitude, place.longitude), ShownPlace(*point))
        stored, days = {day.date: day for day in was.days}, []
        for day, is_partial in _days_ahead(legs, clock.today(place.timezone)):
            old, new = stored.get(day.date), _shown(day)
            if old and old.basis == "forecast" and (_is_outdated(new, old) or is_partial):
                is_complete, new = is_complete and not _is_outdated(new, old), old
            elif old:
                changes += (Change(name, day.date, *found) for found in _differences(old, new))
                new = replace(
                    new, **{key: getattr(old, key) for key in _FIGURES if getattr(new, key) is None}
                )
            days.append(new)
        issued, warnings = _warnings(was.warnings, legs, clock.now("UTC"))
        events = (alert.worded("event", answer.language) for alert in issued)
        changes += (Change(name, None, "warning", None, event) for event in dict.fromkeys(events))
        places.append(ShownPlace(*point, tuple(days), warnings))
    shown = replace(before, places=tuple(places))
    if is_complete:  # otherwise the list rests on typical weather
        shown = Shown(tuple(places), tuple(each.item for each in answer.packing), answer.language)
    if changes and shown.language == before.language:
        changes += (
            Change("", None, "packing", None, item) for item in shown.packing if item not in before.packing
        )
    return Comparison(tuple(changes), shown, is_complete)


def _days_ahead(legs: Sequence[Leg], today: date) -> list[tuple[Day, bool]]:
    """Each once, and whether its figures cover only the hours that are left."""
    days = {
        day.date: (day, day.date == today and any(note.code == "rest_of_today" for note in leg.notes))
        for leg in legs
        for day in leg.days
        if day.date >= today
    }
    return list(days.values())


def _warnings(
    before: Sequence[ShownWarning], legs: Sequence[Leg], now: datetime
) -> tuple[list[Alert], tuple[ShownWarning, ...]]:
    """The new ones, and all to remember: one that drops out of its feed is known until it ends."""
    unchecked = any(leg.alerts is None for leg in legs)
    held = {(each.event, each.severity): each for each in before if not each.ends or each.ends > now}
    alerts = [alert for leg in legs for alert in leg.alerts or ()]
    listed = {
        (each.event, each.severity): ShownWarning(each.event, each.severity, each.ends) for each in alerts
    }
    remembered = {key: each for key, each in held.items() if unchecked or each.ends} | listed
    return [each for each in alerts if (each.event, each.severity) not in held], tuple(remembered.values())


def _shown(day: Day) -> ShownDay:
    if day.basis == "typical":  # only its turning into a forecast is news
        return ShownDay(day.date, day.basis)
    skies = {day.sky, *(spell.sky for spell in day.spells)}
    dangerous = tuple(sky for sky in _DANGEROUS_SKIES if sky in skies)
    figures = {name: getattr(day, name) for name in _FIGURES}
    return ShownDay(day.date, day.basis, day.fetched_at, skies=dangerous, **figures)


def _is_outdated(new: ShownDay, old: ShownDay) -> bool:
    """An outage gives typical weather, or an older forecast from the cache."""
    older = new.fetched_at and old.fetched_at and new.fetched_at < old.fetched_at
    return new.basis != "forecast" or bool(older)


def _differences(
    old: ShownDay, new: ShownDay
) -> Iterator[tuple[str, float | str | None, float | str | None]]:
    if old.basis != new.basis:
        yield "forecast", old.basis, new.basis
        return

    def pair(name: str) -> tuple[float, float]:
        """Equal where either is unknown."""
        before, after = getattr(old, name), getattr(new, name)
        return (0, 0) if before is None or after is None else (before, after)

    for what, name in (("snow", "snowfall_cm"), ("rain", "precipitation_mm")):
        less, more = sorted(pair(name))
        if more - less >= (TURNED_MM if less < t.WET_DAY_MM else max(SHIFT_MM, min(less, ALWAYS_MM))):
            yield what, *pair(name)
            break  # snow is in the precipitation too
    moves = {"high": pair("high_c"), "low": pair("low_c")}
    what = max(moves, key=lambda each: abs(moves[each][1] - moves[each][0]))
    if abs(moves[what][1] - moves[what][0]) >= TEMPERATURE_C:
        yield what, *moves[what]
    for what, name, threshold, margin in _DANGERS:
        before, after = pair(name)
        if before < threshold <= after and after - before >= margin:
            yield what, before, after
    yield from (("sky", None, sky) for sky in new.skies if sky not in old.skies)
