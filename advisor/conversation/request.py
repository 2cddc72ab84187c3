"""What one turn asked, in the user's own words. The rules draft it, and a model may write another."""

from dataclasses import dataclass, field
from typing import Literal

from advisor_tools.advice.wishes import Bag, Wishes
from advisor_tools.decisions.subjects import Statistic, Task, Topic

Aside = Literal["off_topic", "booking", "greeting", "thanks", "help"]
Reference = Literal["winner", "other", "first", "second", "third", "last", "all"]
EditKind = Literal["add", "drop", "swap", "reorder", "shift", "resize"]


@dataclass(frozen=True)
class Stay:
    place: str = ""  # empty: the places under discussion
    dates: str = ""  # "June 17-20", 待三天, "until the 23rd"; empty: the dates under discussion


@dataclass(frozen=True)
class Edit:
    """A change to the plan. New legs, or the legs in their new order, are the request's `stops`."""

    kind: EditKind
    place: str = ""  # the leg to drop, swap, resize, shift from or add after; empty: the whole, or its end
    days: int = 0  # to shift or resize by; negative for earlier or shorter


@dataclass(frozen=True)
class Request:
    """Whatever is left empty carries over from the trip so far."""

    task: Task | None = None
    topics: tuple[Topic, ...] = ()
    statistics: tuple[Statistic, ...] = ()
    stops: tuple[Stay, ...] = ()  # for a search: its origin, if any, and its dates
    skip_days: tuple[str, ...] = ()  # "Tuesday", 周末
    wishes: Wishes = field(default_factory=Wishes)  # only those that this turn states
    bag: Bag = field(default_factory=Bag)
    radius_km: float | None = None
    inside: tuple[str, ...] = ()  # countries and regions to search in
    outside: tuple[str, ...] = ()  # countries, regions and towns ruled out
    edit: Edit | None = None
    reference: Reference | None = None
    aside: Aside | None = None  # no weather is wanted
    unread: tuple[str, ...] = ()  # the words that the rules could not account for
