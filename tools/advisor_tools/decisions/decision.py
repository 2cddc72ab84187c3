"""Everything concluded about a trip, with no words."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

from advisor_tools.advice.packing import PackingList
from advisor_tools.advice.statistics import Quantity
from advisor_tools.advice.wear import Need
from advisor_tools.decisions.cautions import Cautions
from advisor_tools.decisions.checks import Check
from advisor_tools.decisions.ranking import Ranking
from advisor_tools.decisions.trip import Trip
from advisor_tools.decisions.verdict import Verdict
from advisor_tools.decisions.visit import Visit
from advisor_tools.places.values import Place
from advisor_tools.plain import to_plain
from advisor_tools.weather.values import Leg


@dataclass(frozen=True)
class Choice:
    """The winner of a comparison or a search."""

    place: Place | None = None
    date: "date | None" = None
    month: int | None = None

    def to_dict(self) -> dict[str, Any]:
        place = self.place and self.place.to_dict()
        return {"place": place, "date": to_plain(self.date), "month": self.month}


@dataclass(frozen=True)
class Figure:
    """A statistic, in metric."""

    name: str  # a `Statistic`, "widest_range" or "unusual_rain"
    visit: Visit  # the days that it was worked out from; none, when it needs a forecast and has none
    quantity: Quantity | None  # None for a count of days
    value: float | None
    days: tuple[date, ...] = ()  # those that set the record, or were counted
    usual: float | None = None  # the same figure in typical weather
    against: Visit | None = None  # `value` is this visit's figure less that one's

    @property
    def unit(self) -> str:
        return {"": "days", "c": "°C", "mm": "mm", "kmh": "km/h"}[(self.quantity or "").rpartition("_")[2]]

    @property
    def estimated(self) -> bool:
        return any(day.basis == "typical" for day in self.visit.days)


@dataclass(frozen=True)
class Moment:
    """A time of day that was asked for."""

    topic: Literal["sunrise", "sunset", "daylight", "golden_hour", "turnaround"]
    visit: Visit  # its day, and its hour if that has a forecast
    time: datetime | None  # None: unknown, polar day or night, or too early to be any use
    trouble_hour: int | None = None  # when bad weather starts on a summit
    until: datetime | None = None  # of daylight or a golden hour
    polar: Literal["day", "night"] | None = None
    outlook: int | None = None  # of seeing the sun: 0 good, 1 doubtful, 2 unlikely


@dataclass(frozen=True)
class Night:
    visit: Visit  # the day on which it begins
    dark: bool  # False where the summer sun stays too near the horizon
    cloud_pct: float | None
    outlook: int | None  # of seeing the stars: 0 good, 1 doubtful, 2 unlikely
    moon_lit_pct: float
    moon_up_share: float  # of the dark hours


@dataclass(frozen=True)
class Decision:
    trip: Trip  # with its winner, if one was chosen
    today: date
    visits: tuple[Visit, ...]  # those to show; none when there was nothing to look up
    chosen: tuple[Visit, ...]  # what the verdict and the bag are for: the winner, or else all
    verdict: Verdict = field(default_factory=Verdict)
    choice: Choice | None = None
    rankings: tuple[Ranking, ...] = ()  # the one that gave `choice` first
    checks: tuple[Check, ...] = ()
    moments: tuple[Moment, ...] = ()
    nights: tuple[Night, ...] = ()  # the best for stars first
    statistics: tuple[Figure, ...] = ()
    stay_in: bool = False  # the day's worst is better spent indoors
    wear: tuple[Need, ...] = ()
    packing: PackingList | None = None
    cautions: Cautions = field(default_factory=Cautions)
    consulted: tuple[Leg, ...] = ()  # used but not shown, and owed a credit

    @property
    def legs(self) -> tuple[Leg, ...]:
        return tuple(visit.leg for visit in self.visits)
