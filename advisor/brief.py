"""What the rules conclude from the facts, before anyone has written the final words."""

from dataclasses import dataclass

from advisor.answer import Answer
from advisor_tools.decisions.trip import Trip


@dataclass(frozen=True)
class Brief:
    answer: Answer  # the rules' whole answer, less its footer
    trip: Trip  # with its winner, if one was chosen
    packed: tuple[tuple[str, int], ...] = ()
    said: tuple[str, ...] = ()
    essentials: tuple[str, ...] = ()  # parts of the lead that stay when a model rewrites it
