"""What the two scanners give."""

from dataclasses import dataclass, replace

from advisor_tools.places.store import Match

SAME_TOWN_KM, CLOSE_KM, NEXT_LEG_KM = 15, 200, 800


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    matches: tuple[Match, ...] = ()  # none: meant as a place, but unknown
    sure: bool = True
    misspelt: bool = False
    reach_km: float = 0  # another place this close makes it sure
    needs_company: bool = False  # and without one it is no place

    def likely(self) -> "Span":
        return replace(self, sure=False, reach_km=NEXT_LEG_KM)

    def possible(self, reach_km: float = NEXT_LEG_KM) -> "Span":
        return replace(self, sure=False, reach_km=reach_km, needs_company=True)
