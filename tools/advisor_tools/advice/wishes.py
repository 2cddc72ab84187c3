"""Who travels, what they will do, and what weather they want."""

from dataclasses import dataclass
from typing import Literal

from advisor_tools.advice.thresholds import SENSITIVE_MARGIN_C, WET_DAY_MM

Companion = Literal["baby", "child", "older", "asthma", "heart"]  # heart: also high blood pressure
Activity = Literal["hiking", "beach", "skiing", "cycling", "sightseeing", "photography"]
Purpose = Literal["business", "formal", "camping", "dawn_summit", "snow"]  # these change only the bag
# What to rank on. "comfort" weighs everything; "wet" and "windy" answer "which is wetter?".
Criterion = Literal["comfort", "dry", "wet", "warm", "cool", "calm", "windy", "sunny", "snowy", "clean_air"]
Nuisance = Literal["heat", "cold", "rain", "wind", "humidity", "sun", "storms"]
Measure = Literal["high_c", "low_c", "precipitation_mm", "wind_kmh"]


@dataclass(frozen=True)
class Limit:
    """A bound on a day's figure, in metric. "Nothing over 85" is Limit("high_c", "at_most", 29.4)."""

    measure: Measure
    bound: Literal["at_most", "at_least"]
    value: float


DRY = Limit("precipitation_mm", "at_most", WET_DAY_MM - 0.1)


@dataclass(frozen=True)
class Bag:
    """The traveller's edits to the packing list, in their own words for the items."""

    added: tuple[str, ...] = ()
    owned: tuple[str, ...] = ()  # "I already have an umbrella"
    left: tuple[str, ...] = ()  # 不带泳衣


@dataclass(frozen=True)
class Wishes:
    companions: tuple[Companion, ...] = ()
    activity: Activity | None = None
    criterion: Criterion = "comfort"
    limits: tuple[Limit, ...] = ()
    dislikes: tuple[Nuisance, ...] = ()  # 怕闷热: these count for more
    tolerates: tuple[Nuisance, ...] = ()  # 不怕热: these do not count
    carry_on: bool = False
    purposes: tuple[Purpose, ...] = ()
    interest: str = ""  # the user's words for an aim that weather cannot judge: 看冰雕, "fall colours"

    @property
    def margin_c(self) -> float:
        """How much sooner heat and cold count for this party."""
        return SENSITIVE_MARGIN_C if self.companions else 0

    @property
    def going_out(self) -> bool:
        """A ranking is a choice of where or when to be, and not only a question about a figure."""
        return self.criterion == "comfort" or self.activity is not None

    @property
    def exposed(self) -> bool:
        """Far from shelter."""
        return self.activity in ("hiking", "cycling", "beach", "skiing")
