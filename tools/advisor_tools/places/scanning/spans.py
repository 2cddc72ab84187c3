"""What the two scanners give."""

from dataclasses import dataclass

from advisor_tools.places.store import Match


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    matches: tuple[Match, ...] = ()  # none: meant as a place, but unknown
    sure: bool = True
    misspelt: bool = False
