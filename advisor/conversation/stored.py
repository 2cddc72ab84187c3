"""The stored form of a conversation.

A key that is not in the schema is refused rather than dropped, so renaming a field cannot silently lose a
trip: it takes a new format, and a step in `migrated`.
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from advisor_tools.plain import from_plain, to_plain

T = TypeVar("T")
FORMAT = 2
_NOTE = "code en zh cure"
_KEYS = {
    "Conversation": "exchanges trip packed said home",
    "Exchange": "question reply legs",
    "Trip": "language units task topics statistics stops dates stay_days itinerary right_now yes_or_no "
    "excluded_days windows wishes bag search recent_places recent_dates plan ends_at_checkout origin "
    "earlier_plan overheard unfinished chosen_place chosen_day ranked occasions",
    "Occasion": "kind stop",
    "Stop": "place dates",
    "Search": "origin radius_km inside outside excluded_places",
    "Overheard": "place dates",
    "Unfinished": "question wants phrase",
    "Wishes": "companions activity criterion limits dislikes tolerates carry_on purposes interest",
    "Limit": "measure bound value",
    "Bag": "added owned left",
    "DateRange": "start end hours notes",
    "Place": "name region country latitude longitude elevation_m timezone kind name_zh region_zh population "
    "notes namesakes",
    "Note": _NOTE,
    "Problem": _NOTE,
}
# Remembered weather is only there to be quoted, and is stored under the public keys of an answer's legs.
SCHEMA = {kind: tuple(keys.split()) for kind, keys in _KEYS.items()}


def dump(value: object) -> Any:
    return to_plain(value, SCHEMA)


def load(kind: type[T], plain: object) -> T:
    """Raises ValueError for a wrong shape or an unknown key."""
    return from_plain(kind, plain, SCHEMA)


def migrated(state: object) -> dict[str, Any]:
    """A stored conversation of any released format, in today's. Raises ValueError for a newer one."""
    if not isinstance(state, Mapping):
        raise ValueError(
            "This state is not a Conversation: pass the `state` of an earlier result, as a dict."
        )
    written = state.get("format", 1)
    if written not in range(1, FORMAT + 1):
        raise ValueError(
            f"This Conversation is in format {written!r}, and this release reads formats up to {FORMAT}. "
            "A newer release wrote it: upgrade travel-weather-advisor."
        )
    current = {key: state[key] for key in SCHEMA["Conversation"] if key in state}  # a host may add its own
    # In format 1, `plan` held the trip only while `stops` was a part of it.
    if written == 1 and isinstance(trip := current.get("trip"), Mapping) and not trip.get("plan"):
        is_trip = trip.get("task") not in ("compare", "best_month")
        current["trip"] = {**trip, "plan": trip.get("stops", []) if is_trip else []}
    return current
