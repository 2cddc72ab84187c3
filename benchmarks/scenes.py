"""Made-up trips that the check was neither written against nor fitted to."""

import gzip
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from advisor.grounding import Check
from advisor_tools.clock import Clock
from advisor_tools.decisions import Facts, decide
from advisor_tools.decisions.trip import Trip
from advisor_tools.weather.values import Leg

SCENES = Path(__file__).with_name("held_out") / "scenes.json.gz"


@dataclass(frozen=True)
class Scene:
    today: date
    trip: Trip | None = None  # None if no weather was looked up
    legs: tuple[Leg, ...] = ()
    seasons: tuple[Leg, ...] = ()
    earlier: tuple[Leg, ...] = ()

    def checked(self, prose: str) -> tuple[str, list[str]]:
        """What passes, and the faults."""
        facts = Facts(Clock(self.today), self.legs, seasons=self.seasons)
        check = Check(decide(self.trip, facts) if self.trip else None, self.today, earlier=self.earlier)
        return "".join(check.feed(prose) + check.close()), check.faults


@cache
def scenes() -> dict[str, Scene]:
    return TypeAdapter(dict[str, Scene]).validate_json(gzip.decompress(SCENES.read_bytes()))
