"""What the user is asking, after everything said so far."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from advisor_tools.advice.wishes import Bag, Wishes
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.subjects import Statistic, Task, Topic
from advisor_tools.notes import Language
from advisor_tools.places.values import Place
from advisor_tools.units import Units


@dataclass(frozen=True)
class Stop:
    place: Place
    dates: DateRange


@dataclass(frozen=True)
class Search:
    origin: Place
    radius_km: float = 300
    inside: tuple[str, ...] = ()  # codes of countries and regions
    outside: tuple[str, ...] = ()
    excluded_places: tuple[Place, ...] = ()

    @property
    def has_start(self) -> bool:
        """False for "where in Spain?", whose origin only stands for the area."""
        return not (self.inside and self.origin.stands_for_area)


@dataclass(frozen=True)
class Unfinished:
    """A question that waits for one place or date. The reply replaces `phrase`, or fills the lack."""

    question: str
    wants: Literal["place", "date", "yes"]
    phrase: str = ""


@dataclass(frozen=True)
class Overheard:
    """What turns about something else named since the last weather question, for "there" and "that day"."""

    place: Place | None = None
    dates: DateRange | None = None


@dataclass(frozen=True)
class Occasion:
    """What some of the plan's days are for, so that "race day" finds them."""

    kind: str
    stop: Stop


@dataclass(frozen=True)
class Trip:
    language: Language = "en"
    units: Units = "metric"
    task: Task = "report"
    topics: tuple[Topic, ...] = ()  # in the order asked
    statistics: tuple[Statistic, ...] = ()
    stops: tuple[Stop, ...] = ()  # this turn's focus, in the order asked; empty for a search
    dates: DateRange | None = None  # the whole span, known even while the place is not
    stay_days: int | None = None  # "three days next week": shorter than `dates`, and somewhere within them
    itinerary: bool = False  # the stops follow one another, rather than being alternatives
    right_now: bool = False
    yes_or_no: bool = True  # False for "how windy?", and for "will it be dry?", where "no" would mislead
    excluded_days: tuple[date, ...] = ()
    windows: tuple[DateRange, ...] = ()  # 只有暑假或者春节有空
    wishes: Wishes = field(default_factory=Wishes)
    bag: Bag = field(default_factory=Bag)
    search: Search | None = None
    recent_places: tuple[Place, ...] = ()  # newest last, for "which is warmer?" and "the other one"
    recent_dates: tuple[DateRange, ...] = ()  # asked about in turn at one place, for "which is drier?"
    plan: tuple[Stop, ...] = ()  # the whole trip, of one stop or many, whatever the focus
    earlier_plan: tuple[Stop, ...] = ()  # as it was before its last change, for "undo that"
    ends_at_checkout: bool = False  # the plan's last day is only the morning after its last night
    origin: Place | None = None  # where the user said that they live or set out from
    overheard: Overheard | None = None
    unfinished: Unfinished | None = None
    # Set by the answer, so that a follow-up can refer to what won.
    chosen_place: Place | None = None
    chosen_day: date | None = None
    ranked: tuple[Place, ...] = ()  # a search's results as shown, for "the second one"
    occasions: tuple[Occasion, ...] = ()

    @property
    def known_places(self) -> list[Place]:
        return [*self.recent_places, *(stop.place for stop in self.plan)]
