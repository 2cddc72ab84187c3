"""What one turn asked, in the user's own words. The rules draft it, and a model may write another."""

from dataclasses import dataclass, field
from typing import Literal

from advisor.conversation.timing import Timing
from advisor_tools.advice.wishes import Bag, Wishes
from advisor_tools.decisions.subjects import Statistic, Task, Topic
from advisor_tools.decisions.trip import Stop
from advisor_tools.notes import Language, Note, Problem
from advisor_tools.places import Place, PlaceMention
from advisor_tools.units import Units

Aside = Literal["off_topic", "booking", "greeting", "thanks", "help"]
Reference = Literal["winner", "other", "first", "second", "third", "last", "both", "all"]
EditKind = Literal["add", "drop", "swap", "reorder", "shift", "resize"]
# What a turn does to the plan: "new" replaces it and "side" leaves it. Unstated, the stops tell.
Scope = Literal["new", "side"]
OWN_COUNTRY, OWN_REGION = "own country", "own region"  # for `inside`
CONFIRMS, AMENDS = "the reading", "the change"  # what a doubt waits to hear about
HOME = "home"  # as a place


@dataclass(frozen=True)
class Stay:
    place: str = ""  # empty: the places under discussion
    dates: str = ""  # "June 17-20", 待三天, "until the 23rd"; empty: the dates under discussion
    # The same words as the rules read them in their sentence.
    found: Place | None = None
    timing: Timing | None = None

    @property
    def is_named(self) -> bool:
        return bool(self.place.strip() or self.found)


@dataclass(frozen=True)
class Edit:
    """A change to the plan. New legs, or the legs in their new order, are the request's `stops`."""

    kind: EditKind
    place: str = ""  # the leg to drop, swap, resize, shift from or add after; empty: the whole, or its end
    days: int = 0  # to shift or resize by; negative for earlier or shorter
    at_start: bool = False  # add before that leg, or resize it at its first day
    stops: tuple[Stay, ...] | None = None  # in place of the request's, when a turn holds several edits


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

    # The rest is optional, and mostly for what only the sentence shows.
    text: str = ""  # the question, so that one that lacks a place or a date can wait for it
    language: Language | None = None
    units: Units | None = None
    scope: Scope | None = None
    exact: bool = False  # `stops` are whole, and are to be taken as they stand
    plan: tuple[Stop, ...] = ()  # with `exact`, the plan as this turn has edited it
    further_edits: tuple[Edit, ...] = ()
    mentions: tuple[tuple[str, PlaceMention], ...] = ()  # names, with what they meant in their sentence
    withdrawn: tuple[str, ...] = ()  # companions, purposes, an activity, "limits" or "criterion"
    origin: Place | None = None
    namesake: tuple[Place, Place] | None = None  # the one that was taken, and the one that was meant
    view: tuple[Stop, ...] = ()  # the part of the plan that it points back to: "race day"
    occasions: tuple[tuple[str, Stay], ...] = ()  # what it says that its days are for
    doubt: Problem | None = None  # to ask before answering, when no model will check the reading
    reset: bool = False  # "start over"
    continues: bool = False  # "what about Porto?" leans on what came before, though it names a new place
    recalls: bool = False  # "there" or "that day" may point into a turn about something else
    travelling: bool = True  # so 国庆 is the whole break, and a leg lasts until the next begins
    in_turn: bool | None = None  # the stops follow one another; unstated, their dates tell
    moves_on: bool = False  # it has a subject of its own, though no topic: the last question is not repeated
    whole_day: bool = False
    looks_back: bool = False  # it is in the past tense
    yes_or_no: bool = True
    sure: bool = True
    notes: tuple[Note, ...] = ()
    problem: Problem | None = None  # why it cannot be answered as it stands

    @property
    def is_stated(self) -> bool:
        """Otherwise it only changes the earlier request."""
        return bool(self.task or self.topics or self.statistics)
