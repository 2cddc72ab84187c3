"""Changes to a plan that keep the rest of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from advisor.conversation.carry import places_of
from advisor.conversation.legs import Leg, in_sequence, merged
from advisor.conversation.request import Edit
from advisor.conversation.timing import Timing
from advisor.conversation.wording import SAY
from advisor_tools.dates import DateRange
from advisor_tools.dates.ranges import lasting, length, moved, overlap, shifted, span
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.notes import Problem
from advisor_tools.places import Place

SAME_STOP_KM, OUTING_KM = 20, 200


def editable(trip: Trip) -> tuple[Stop, ...]:
    """What an edit is about: the plan, unless something quite apart from it is under discussion."""
    planned = {stop.place for stop in trip.plan}
    if trip.task == "best_month":
        return trip.plan
    if trip.search and trip.dates:
        return (Stop(trip.search.origin, trip.dates),)
    if trip.task == "compare" and {*places_of(trip)} - planned and not is_journey(trip.plan):
        return trip.stops
    is_narrowed = len(trip.plan) > 1 and not is_journey(trip.plan) and {*places_of(trip)} < planned
    return trip.stops if is_narrowed or not trip.plan else trip.plan


def is_journey(stops: Sequence[Stop]) -> bool:
    starts = [stop.dates.start for stop in stops]
    return len({stop.place for stop in stops}) > 1 and starts == sorted(starts) and starts[0] != starts[-1]


def is_planned(stop: Stop, plan: Sequence[Stop]) -> bool:
    """Whether it still falls on the plan's days, or next to them."""
    around = DateRange(moved(stop.dates.start, -1), moved(stop.dates.end, 1))
    return any(overlap(around, leg.dates) and leg.place.distance_km(stop.place) < OUTING_KM for leg in plan)


def position(plan: Sequence[Stop], place: Place) -> int | None:
    away = [(stop.place.distance_km(place), index) for index, stop in enumerate(plan)]
    return min(away)[1] if away and min(away)[0] <= SAME_STOP_KM else None


@dataclass
class Editor:
    plan: list[Stop]
    ends_at_checkout: bool

    def apply(self, edit: Edit, place: Place | None, legs: Sequence[Leg]) -> Problem | None:
        """`place` is the edit's own, and `legs` are the request's."""
        named = [leg for leg in legs if leg.place]
        when = next((leg.when for leg in legs if leg.when), Timing())
        is_retiming = edit.kind in ("shift", "resize")
        place = place or (named[0].place if named and (is_retiming or edit.kind == "drop") else None)
        at = position(self.plan, place) if place else None
        if place and at is None and edit.kind == "add" and not named:  # named as if it were the leg to add
            named, place = [Leg(place, when)], None
        if place and at is None:
            return SAY.problem("not_in_plan", place=place.short_name)
        if at is None and edit.kind in ("drop", "swap"):
            at = self._visited(when)
        if is_retiming and (edit.days or when):
            (self._shift if edit.kind == "shift" else self._resize)(edit, at, when)
        elif edit.kind == "reorder":
            self._reorder(
                [at for leg in named if leg.place and (at := position(self.plan, leg.place)) is not None]
            )
        elif edit.kind == "add" and named:
            self._add(named, at, edit)
        elif edit.kind == "swap" and named and at is not None:
            self._swap(at, [leg for leg in named if leg.place != self.plan[at].place] or named)
        elif edit.kind == "drop" and at is not None and len(self.plan) > 1:
            self.ends_at_checkout &= at < len(self.plan) - 1
            del self.plan[at]  # its days are left empty
        else:
            return SAY.problem("unclear.edit")
        self.plan = merged(self.plan)
        return None

    def _visited(self, when: Timing) -> int | None:
        during = (
            i for i, stop in enumerate(self.plan) if when.ranges and overlap(stop.dates, when.ranges[0])
        )
        return next(during, 0 if len(self.plan) == 1 else None)

    def _move(self, first: int, by: int) -> None:
        self.plan[first:] = [Stop(stop.place, shifted(stop.dates, by)) for stop in self.plan[first:]]

    def _make_room(self, at: int) -> None:
        """The legs before end sooner, and those after move only as far as it takes."""
        plan, dates = self.plan, self.plan[at].dates
        if at and plan[at - 1].dates.start < dates.start <= plan[at - 1].dates.end:
            plan[at - 1] = Stop(
                plan[at - 1].place, DateRange(plan[at - 1].dates.start, moved(dates.start, -1))
            )
        if at + 1 < len(plan) and plan[at + 1].dates.start <= dates.end:
            following = plan[at + 1]
            self._move(at + 1, (dates.end - following.dates.start).days + 1)

    def _shift(self, edit: Edit, at: int | None, when: Timing) -> None:
        first = self.plan[at or 0]
        if not when.ranges:
            self._move(at or 0, edit.days or when.shift)
            return
        said = span(when.over(first.dates))
        fits = length(said) in range(2, 7) or when.end or when.days
        if at is not None and len(self.plan) > 1 and length(said) > 1:
            self._resize(edit, at, when)
        elif not is_journey(self.plan) and (fits or 1 < length(said) <= length(first.dates)):
            self.plan = [Stop(stop.place, said) for stop in self.plan]
        elif when.ranges[0].start.weekday() == 0 and length(said) == 7 > length(
            span(s.dates for s in self.plan)
        ):
            self._move(at or 0, (said.start - first.dates.start).days + first.dates.start.weekday())  # 下下周
        else:
            self._move(at or 0, (said.start - first.dates.start).days)
        if at:
            self._make_room(at)
            self.plan.sort(key=lambda stop: stop.dates.start)

    def _resize(self, edit: Edit, at: int | None, when: Timing) -> None:
        journey, last = is_journey(self.plan), len(self.plan) - 1
        for index in (
            [at] if at is not None else [0 if edit.at_start else last] if journey else range(last + 1)
        ):
            leg = self.plan[index]
            change = edit.days or when.shift
            if when.ranges or when.end or not change:
                keeps_end = edit.at_start and when.ranges and when.ranges[0].start <= leg.dates.end
                said = replace(when, end=leg.dates.end) if keeps_end else when
                dates = span(replace(said, in_nights=when.in_nights and index == last).over(leg.dates))
                self.ends_at_checkout = when.in_nights if index == last else self.ends_at_checkout
            elif edit.at_start:
                dates = DateRange(min(moved(leg.dates.start, -change), leg.dates.end), leg.dates.end)
            else:
                dates = lasting(leg.dates.start, length(leg.dates) + change)
            self.plan[index] = Stop(leg.place, dates)
            if not journey:
                continue
            gap = (self.plan[index + 1].dates.start - leg.dates.end).days if index < last else 0
            if gap <= 1:  # a stay grows into days left empty before later legs have to move
                self._move(index + 1, (dates.end - leg.dates.end).days)
            if gap > 1 or dates.start != leg.dates.start:
                self._make_room(index)

    def _add(self, legs: Sequence[Leg], at: int | None, edit: Edit) -> None:
        """New legs go on their own dates, or else beside the leg named, or else at the end."""
        plan = self.plan
        legs = [replace(leg, when=leg.when or Timing(days=edit.days or None)) for leg in legs]
        if not is_journey(plan) and len(plan) > 1 and not any(leg.when.days or leg.when.end for leg in legs):
            plan += [Stop(leg.place, span(leg.when.over(plan[0].dates))) for leg in legs if leg.place]
            return
        cut = (at or 0) if edit.at_start else len(plan) if at is None else at + 1
        if legs[0].when.ranges:
            cut = sum(stop.dates.start < legs[0].when.ranges[0].start for stop in plan)
        is_last = cut == len(plan)
        start = (
            moved(plan[cut - 1].dates.end, not (is_last and self.ends_at_checkout))
            if cut
            else plan[0].dates.start
        )
        added = in_sequence(legs, start, travelling=True, is_last=is_last)
        if not cut and not legs[0].when.ranges:  # before the first leg, which stays where it is
            added = [Stop(s.place, shifted(s.dates, (start - added[-1].dates.end).days - 1)) for s in added]
        host = plan[cut - 1] if cut else None
        if host and legs[0].when.ranges and added[-1].dates.end < host.dates.end:  # and back again
            added.append(Stop(host.place, DateRange(moved(added[-1].dates.end, 1), host.dates.end)))
        plan[cut:cut] = added
        self.ends_at_checkout = legs[-1].when.in_nights if is_last else self.ends_at_checkout
        for index in range(cut, cut + len(added)):
            self._make_room(index)

    def _swap(self, at: int, legs: Sequence[Leg]) -> None:
        """New places take the days of the one that goes."""
        gone, journey = self.plan[at], is_journey(self.plan)
        self.plan[at : at + 1] = [Stop(leg.place, gone.dates) for leg in legs if leg.place]
        when = legs[0].when
        if len(legs) == 1 and when and not when.shift and (when.ranges[:1] != (gone.dates,) or when.end):
            if journey and when.ranges and length(when.ranges[0]) == 1 and not (when.days or when.end):
                when = replace(when, end=max(gone.dates.end, when.ranges[0].end))
            self._resize(Edit("resize"), at, when)

    def _reorder(self, named: Sequence[int]) -> None:
        """Those named take each other's turns; with none, all reverse. Lengths and gaps are kept."""
        plan, last = self.plan, len(self.plan) - 1
        turns = iter(dict.fromkeys(named))
        order = (
            [next(turns) if leg in named else leg for leg in range(last + 1)]
            if named
            else range(last, -1, -1)
        )
        self.plan, start = [], plan[0].dates.start
        for slot, leg in enumerate(order):
            days = length(plan[leg].dates) + self.ends_at_checkout * ((slot == last) - (leg == last))
            self.plan.append(Stop(plan[leg].place, lasting(start, days)))
            gap = (plan[min(slot + 1, last)].dates.start - plan[slot].dates.end).days
            start = moved(self.plan[-1].dates.end, gap)
