"""The .trip file. These fields are its format: a renamed one needs a new FORMAT and a migration."""

import json
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from advisor.conversation.state import Conversation
from advisor.conversation.stored import FORMAT as STATE_FORMAT
from advisor_tools.dates.values import MAX_DAYS
from advisor_tools.decisions.trip import Trip
from advisor_tools.locales import Messages
from advisor_tools.notes import Language, Problem
from advisor_tools.plain import from_plain, to_plain

FORMAT = 1
SUFFIX = ".trip"
WORDS = Messages("keeping")


@dataclass(frozen=True)
class ShownDay:
    date: date
    basis: str
    fetched_at: datetime | None = None
    high_c: float | None = None
    low_c: float | None = None
    feels_high_c: float | None = None
    precipitation_mm: float | None = None
    snowfall_cm: float | None = None
    gust_kmh: float | None = None
    us_aqi: float | None = None
    skies: tuple[str, ...] = ()  # the dangerous ones only


@dataclass(frozen=True)
class ShownWarning:
    event: str
    severity: str | None = None
    ends: datetime | None = None


@dataclass(frozen=True)
class ShownPlace:
    latitude: float
    longitude: float
    days: tuple[ShownDay, ...] = ()
    warnings: tuple[ShownWarning, ...] = ()


@dataclass(frozen=True)
class Shown:
    """What the traveller last saw."""

    places: tuple[ShownPlace, ...] = ()
    packing: tuple[str, ...] = ()
    language: Language = "en"  # of `packing`


@dataclass(frozen=True)
class Kept:
    trip: Trip
    shown: Shown


def dumps(kept: Kept) -> str:
    """The trip is stored as conversation state, whose own version and migrations it shares."""
    trip = replace(kept.trip, stops=(), recent_places=())  # both would only repeat the plan
    state, shown = Conversation(trip=trip).to_dict(), _without_nulls(to_plain(kept.shown))
    stored = {"format": FORMAT, "state": state, "shown": shown}
    return json.dumps(stored, ensure_ascii=False, separators=(",", ":")) + "\n"


def loads(text: str, name: str) -> Kept | Problem:
    """`name` is the file's, for a message."""
    try:
        stored = json.loads(text, parse_constant=int)  # NaN is no figure
        if not isinstance(stored, dict) or not {"format", "state"} & stored.keys():
            return WORDS.problem("not_a_trip", path=name)
        if stored["format"] > FORMAT or stored["state"]["format"] > STATE_FORMAT:
            return WORDS.problem("trip_newer", path=name)
        trip = Conversation.from_dict(stored["state"]).trip
        shown = from_plain(Shown, stored["shown"])
        if not (trip and trip.plan):
            return WORDS.problem("not_a_trip", path=name)
        _check(trip, shown)
    except (ValueError, KeyError, TypeError, OSError, RecursionError) as error:
        return WORDS.problem("trip_damaged", path=name, cause=error)
    return Kept(trip, shown)


def _check(trip: Trip, shown: Shown) -> None:
    """Raises for values of the right type that no trip can have: people do edit JSON."""
    for stop in trip.plan:
        place, days = stop.place, (stop.dates.end - stop.dates.start).days
        ZoneInfo(place.timezone)
        if abs(place.latitude) > 90 or abs(place.longitude) > 180 or not 0 <= days < MAX_DAYS:
            raise ValueError(f"{place.name}, {stop.dates.query}")
    for seen in shown.places:
        for moment in (*(day.fetched_at for day in seen.days), *(each.ends for each in seen.warnings)):
            if moment and not moment.tzinfo:
                raise ValueError(moment)


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item not in (None, [])}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value
