"""What is remembered between questions."""

from dataclasses import dataclass
from typing import Any

from advisor_tools.decisions.trip import Trip
from advisor_tools.plain import from_plain, to_plain
from advisor_tools.weather.values import Leg

FORMAT = 1


@dataclass(frozen=True)
class Exchange:
    question: str
    reply: str  # the answer's lead
    legs: tuple[Leg, ...] = ()  # its facts, without hours, so that a model may quote them later


@dataclass(frozen=True)
class Conversation:
    exchanges: tuple[Exchange, ...] = ()
    trip: Trip | None = None
    packed: tuple[tuple[str, int], ...] = ()  # the last packing list, to say what an edit changes
    said: tuple[str, ...] = ()  # caveats already given, which are not repeated

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **to_plain(self)}

    @classmethod
    def from_dict(cls, state: dict[str, Any]) -> "Conversation":
        """Raises ValueError for anything that `to_dict` did not write."""
        return from_plain(cls, state)
