"""What reading an itinerary gives."""

from collections.abc import Callable
from dataclasses import dataclass, field

from advisor_tools.dates import DateRange
from advisor_tools.locales import Messages
from advisor_tools.notes import Note, Problem
from advisor_tools.places import Place

MESSAGES = Messages("itinerary")


@dataclass(frozen=True)
class Leg:
    place: Place
    dates: DateRange | None  # None while the trip has no dates
    days: int | None = None  # None for a stop of a bare route


@dataclass(frozen=True)
class Itinerary:
    legs: tuple[Leg, ...]
    origin: Place | None = None
    unplaced: tuple[str, ...] = ()  # rows that are in no leg, or whose place is unknown
    notes: tuple[Note, ...] = ()
    question: Problem | None = None  # what must be answered before the legs have dates
    text: str = ""  # all that was read, as plain text
    is_sure: bool = True  # False when the notes give cause to doubt the legs
    _complete: Callable[[str], "Itinerary | Problem"] | None = field(default=None, compare=False, repr=False)

    def answered(self, reply: str) -> "Itinerary | Problem":
        """The trip, given the reply to `question`. A reply that does not answer it leaves it standing."""
        return self._complete(reply) if self.question and self._complete else self


class Refusal(Exception):
    """Carries a problem out to the public functions, which return it."""

    def __init__(self, key: str, **parts: object) -> None:
        self.key, self.parts = key, parts
