"""What is remembered between questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from advisor.conversation import stored
from advisor_tools.decisions.trip import Trip
from advisor_tools.places import Place
from advisor_tools.weather.values import Leg

MEMORY_WINDOW = 5
REMEMBERED_DAYS = 40
REMEMBERED_CHARACTERS = 4000  # of a question; a longer one is refused


@dataclass(frozen=True)
class Exchange:
    question: str
    reply: str  # the answer's lead
    legs: tuple[Leg, ...] = ()  # its facts, without hours, so that a model may quote them later

    @classmethod
    def of(cls, question: str, reply: str, legs: Sequence[Leg]) -> "Exchange":
        each = REMEMBERED_DAYS // max(len(legs), 1)
        short = (
            Leg(leg.place, leg.start, leg.end, tuple(replace(day, hours=()) for day in leg.days[:each]))
            for leg in legs
        )
        return cls(question[:REMEMBERED_CHARACTERS], reply, tuple(short))


@dataclass(frozen=True)
class Conversation:
    exchanges: tuple[Exchange, ...] = ()
    trip: Trip | None = None
    packed: tuple[tuple[str, int], ...] = ()  # the last packing list, to say what an edit changes
    said: tuple[str, ...] = ()  # caveats already given, which are not repeated
    home: Place | None = None  # the place under discussion, if it is so only by being home

    def last(self, turns: int) -> "Conversation":
        return replace(self, exchanges=self.exchanges[-turns:]) if turns > 0 else Conversation()

    def to_dict(self) -> dict[str, Any]:
        return {"format": stored.FORMAT, **stored.dump(self)}

    @classmethod
    def from_dict(cls, state: Mapping[str, Any]) -> "Conversation":
        """Raises ValueError for anything that no release up to this one wrote."""
        return stored.load(cls, stored.migrated(state))
