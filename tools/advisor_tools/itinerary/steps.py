"""What each dated entry says, once the places that it names are weighed against each other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise, takewhile
from typing import Literal

from advisor_tools.dates.when import DAY
from advisor_tools.itinerary.entries import Entry, Mention, runs_overnight
from advisor_tools.itinerary.names import DAY_TRIP_KM, SAME_KM, is_part_of, near
from advisor_tools.places import Place
from advisor_tools.places.gazetteer import KNOWN

LAYOVER_MINUTES = 10 * 60
Basis = Literal["bed", "base", "journey", "plain"]  # for a step's goal, from the firmest to the weakest


@dataclass
class Step:
    entry: Entry
    start: date
    last: date | None = None  # where the entry itself gives a last day
    is_typed: bool = False  # as a range: `last` is no check-out day, to be handed to the next stay
    origin: Place | None = None
    goal: Mention | None = None
    basis: Basis = "plain"

    @property
    def place(self) -> Place | None:
        return self.goal.place if self.goal else None

    @property
    def arrival(self) -> date:
        if self.basis != "journey":
            return self.start
        is_overnight = "ticket" in self.entry.marks and runs_overnight(self.entry.clocks)
        is_overnight |= "aboard" in self.entry.marks
        return max(self.start, self.entry.arrival or self.start + DAY * is_overnight)


def steps_of(entries: Sequence[Entry]) -> list[Step]:
    """`entries` are in order of date."""
    steps = [_step(entry) for entry in entries]
    for step, following in pairwise(steps):  # the town of a travel row is its origin, unless we stay there
        for base in _known(step.entry, "base")[:1]:
            is_kept = near(base.place, following.origin or following.place) or step.is_typed
            if (
                step.basis == "journey"
                and is_kept
                and not near(step.place, following.origin or following.place)
            ):
                step.goal, step.basis, step.origin = base, "base", None
    return _without_layovers(_without_titles(steps))


def _step(entry: Entry) -> Step:
    assert entry.start
    leaves = next(iter(_known(entry, "from")), None)
    earlier = takewhile(lambda mention: mention is not leaves, entry.mentions)
    is_midway = leaves and any(m.role in ("to", "back") and near(m.place, leaves.place) for m in earlier)
    origin = leaves.place if leaves and not is_midway else None
    goal, basis = _goal(entry, origin)
    last = entry.end
    if not last and entry.length and (goal or "check_in" in entry.marks):
        last = entry.start + DAY * (entry.nights or entry.length - 1)
    is_booked = entry.marks & {"check_in", "check_out"} or (
        last and (last - entry.start).days == entry.nights
    )
    basis = "base" if last and basis == "plain" else basis
    return Step(entry, entry.start, last, bool(last) and not is_booked, origin, goal, basis)


def _known(entry: Entry, *roles: str) -> list[Mention]:
    found = [mention for mention in entry.named(*roles) if mention.place]
    return [mention for mention in found if not mention.name.area] or found


def _goal(entry: Entry, origin: Place | None) -> tuple[Mention | None, Basis]:
    """The bed comes first, then the end of the last journey, then the town that the entry is filed under."""
    base, plain = (next(iter(_known(entry, role)), None) for role in ("base", "plain"))
    ends, moved = entry.named("to", "back"), _journey_end(entry, origin)
    leads = plain is not None and plain is entry.stops[0] and not near(origin, plain.place)
    if leads and plain and moved and is_part_of(moved.place, plain.place):
        moved, ends = None, []  # a town, then a walk round its sights
    if bed := _bed(entry, [m for m in (moved, base, plain) if m and not m.name.area]):
        return bed, "bed"
    if base and not (
        moved and (near(base.place, origin) or not origin) and not near(base.place, moved.place)
    ):
        return base, "base"
    is_lost = bool(ends) and not ends[-1].place and bool(entry.named("from")) and not plain
    unknown_beds = [mention for mention in entry.named("bed") if mention.is_alone and not mention.place]
    if unknown_beds and not plain and (not moved or is_lost):
        return unknown_beds[0], "bed"
    if moved and not (is_lost and near(moved.place, origin)):
        return moved, "journey"
    if is_lost:
        return ends[-1], "journey"
    section = next(iter(_known(entry, "section")), None)
    if section and (not plain or near(section.place, plain.place, DAY_TRIP_KM)):
        return section, "base"
    if unknown_bases := entry.named("base"):
        return unknown_bases[0], "base"
    return plain or next(iter(entry.named("plain")), None), "plain"


def _journey_end(entry: Entry, origin: Place | None) -> Mention | None:
    """The last place of a route, but for the sights of the town before it."""
    end = None
    for mention in _known(entry, "to", "back"):
        is_sight = end and end.place and end.place.kind == "town" and is_part_of(mention.place, end.place)
        if not is_sight or mention.role == "back" or near(mention.place, origin):
            end = mention
    return end


def _bed(entry: Entry, towns: Sequence[Mention]) -> Mention | None:
    """Where the night is spent. The entry's own town stands for its quarters, and beats a hotel's name."""
    for bed in _known(entry, "bed")[-1:] or _known(entry, "lodging")[-1:]:
        is_town = bed.is_alone and bed.place and bed.place.kind == "town"
        for town in towns:
            if town.place and bed.place and bed.place.kind == "town" != town.place.kind and bed.role == "bed":
                continue  # a sight does not stand for the town
            if near(town.place, bed.place, SAME_KM) or (near(town.place, bed.place) and not is_town):
                return town
        firm = [town for town in towns if town.is_alone or town.role != "plain"]
        firm = [town for town in firm if town.role == "base" or (town.place and town.place.kind == "town")]
        if bed.role == "lodging" or bed.name.is_lent:
            return None if firm else bed
        rivals = (town.name.matches[0].fame if town.role == "plain" else KNOWN for town in firm)
        is_plain = bed.is_alone and bed.name.matches[0].fame >= min([KNOWN, *rivals])  # and not the Hilton
        return bed if is_plain or not firm or near(firm[0].place, bed.place, DAY_TRIP_KM) else None
    return None


def _without_titles(steps: list[Step]) -> list[Step]:
    """A range over the whole trip names one of its towns at most, so it gives only the two end days."""
    for title in [step for step in steps if step.last and step.basis != "bed"][:3]:
        assert title.last
        others = [step for step in steps if step is not title and step.place]
        inside = [step for step in others if title.start <= step.start <= title.last]
        goes_elsewhere = any(not near(step.place, title.place) and step.start < title.last for step in inside)
        is_whole = len(inside) >= max(len(others) - 1, 2)
        is_area = bool(title.goal and title.goal.name.area)
        if goes_elsewhere and (is_whole or is_area):
            is_first_stop = not is_area and all(step.start > title.start for step in inside)
            rest = [replace(title, last=None)] * is_first_stop + [step for step in steps if step is not title]
            steps = sorted([*rest, Step(Entry(), title.last)], key=lambda step: step.start)
    return steps


def _without_layovers(steps: list[Step]) -> list[Step]:
    """Journeys that connect become one."""
    joined = set()
    for first, second in pairwise(step for step in steps if step.origin and step.basis == "journey"):
        if near(first.place, second.origin) and not first.last and _connects(first, second):
            second.entry.arrival = second.arrival
            second.origin, second.start = first.origin, first.start
            joined.add(id(first))
    return [step for step in steps if id(step) not in joined]


def _connects(first: Step, second: Step) -> bool:
    days, before, after = (second.start - first.arrival).days, first.entry.clocks, second.entry.clocks
    if days == 1 and before and after and "ticket" in first.entry.marks:
        return 24 * 60 + after[0] - before[-1] < LAYOVER_MINUTES
    return days == 0
