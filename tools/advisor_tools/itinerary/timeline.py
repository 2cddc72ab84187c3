"""Following a plan from day to day. A day belongs to the place where it ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from advisor_tools.dates.when import DAY
from advisor_tools.itinerary import names
from advisor_tools.itinerary.entries import Entry, Mention
from advisor_tools.itinerary.names import DAY_TRIP_KM, SAME_KM, is_part_of, near
from advisor_tools.itinerary.steps import Step
from advisor_tools.places import Place

FLIGHT_KM = 500
LOOK_AHEAD = 60  # steps


@dataclass
class Visit:
    mention: Mention  # with no place, it holds the days of a stop that is unknown
    start: date
    end: date
    is_closed: bool = False  # its end was given, so it does not run on to the next
    is_typed: bool = False  # as a range, which may share its last day with the next


class Timeline:
    def __init__(self, steps: Sequence[Step], home: Place | None) -> None:
        self.visits: list[Visit] = []
        self.unplaced: list[Entry] = []
        self.jumps: list[tuple[Place, Place]] = []  # where we were, and where a journey then set out
        self.home = home
        self.assumed_home: Place | None = None
        self._steps = steps
        self._current: Visit | None = None  # None at home
        self._since = 0  # the step that last said where we are
        for index, step in enumerate(steps):
            self._later = steps[index + 1 : index + LOOK_AHEAD]
            self._ahead = next(
                (s for s in self._later if (s.origin or s.place) and not s.entry.is_incidental), None
            )
            if not step.entry.is_incidental:
                self._take(step, index)
            elif (visit := self._current) and not visit.is_closed and near(step.place, self._here):
                visit.end = max(visit.end, step.start) if step.start <= visit.end + 3 * DAY else visit.end

    @property
    def _here(self) -> Place | None:
        return self._current.mention.place if self._current else None

    @property
    def _tomorrow(self) -> Place | None:
        """Where the plan next shows us to be, before any further journey."""
        ahead = self._ahead
        return (ahead.origin or (ahead.place if ahead.basis != "journey" else None)) if ahead else None

    def _take(self, step: Step, index: int) -> None:
        if step.origin:
            self._leave_from(step, index)
        if self.visits and self._is_homeward(step):
            self._go_home(step)
        elif step.goal and self._is_move(step, step.goal):
            self._move(step, step.goal)
            self._since = index
        elif step.last and not step.goal and "check_in" in step.entry.marks:  # a booking with no town
            if step.last > step.start:
                self._move(step, Mention(names.Name(step.entry.row), "bed"))
        elif self._current:
            self._stay_on(step, self._current)
        elif not self.visits and not step.origin:
            self._begin(step)

    def _begin(self, step: Step) -> None:
        """A first day with no stop of its own takes one from its remarks."""
        passing = [mention for mention in step.entry.named("passing") if mention.place]
        if passing and not (
            self._ahead and near(self._ahead.origin, passing[0].place) and not step.entry.numbers
        ):
            self._move(step, passing[0])
        elif step.entry.is_day and "aboard" not in step.entry.marks and not step.place:
            self.unplaced.append(step.entry)

    def _stay_on(self, step: Step, current: Visit) -> None:
        goal, is_beyond = step.goal, step.start > current.end
        goes_on = (
            self._ahead and not goal and step.start == current.end + DAY and "home" not in step.entry.marks
        )
        is_near = step.start <= current.end + 2 * DAY or step.place or "check_out" in step.entry.marks
        is_part = is_near or step.entry.is_day or not step.entry.row
        if (is_part and not current.is_closed) or (
            goes_on and step.entry.is_day and "sea" not in step.entry.marks
        ):
            current.end = max(current.end, step.last or step.start)
        if goal and not goal.place and is_beyond and not step.entry.marks & {"same", "blank_bed"}:
            is_elsewhere = step.basis == "journey" and not near(self._tomorrow, self._here)
            is_heading = step.basis == "plain" and goal.is_alone and goal.name.typed in step.entry.row
            if is_elsewhere or (is_heading and not names.is_ordinary(goal.name.typed)):
                self.unplaced.append(step.entry)

    def _leave_from(self, step: Step, index: int) -> None:
        """The first journey starts at home. Any other starts where the day before ended."""
        current = self._current
        is_unstarted = not self.visits or (
            self.visits == [current]
            and current
            and current.start == step.start
            and near(self._here, step.origin)
            and not current.is_closed
            and current.mention.role not in ("to", "bed")
        )
        if is_unstarted and not near(step.place, step.origin):
            self.home, self.visits, self._current = step.origin, [], None
        elif (
            not self.home
            and self.visits
            and step.start <= self.visits[0].start
            and near(step.place, self._here)
        ):
            self.home = None if near(step.origin, self._here) else step.origin  # listed after its hotel
        elif current and not current.is_closed and not near(self._here, step.origin):
            for earlier in self._steps[self._since : index]:
                named = [mention for mention in earlier.entry.mentions if near(mention.place, step.origin)]
                if (
                    named
                    and earlier.start < step.start
                    and not (earlier.basis == "bed" or "same" in earlier.entry.marks)
                ):
                    self._move(earlier, named[0])
                    self.visits[-1].end = step.start - DAY
                    return
            is_local = near(step.place, self._here)  # a walk between sights that have far namesakes
            is_local |= (
                self._steps[index - 1].basis == step.basis == "bed" and step.start == current.end + DAY
            )
            is_local |= is_part_of(step.origin, step.place) or not (step.goal or "home" in step.entry.marks)
            if step.origin and self._here and not (is_local or near(self._here, step.origin, DAY_TRIP_KM)):
                self.jumps.append((self._here, step.origin))

    def _is_homeward(self, step: Step) -> bool:
        marks, place, ahead = step.entry.marks, step.place, self._ahead
        is_a_stay = place is not None and (step.basis == "bed" or step.last is not None)
        if near(place, self.home):  # a tour may end with a night where it began
            away = (
                s for s in self._later if "home" in s.entry.marks or (s.place and not near(s.place, place))
            )
            leaves = next((s for s in away if s.start > step.start), None)
            return not is_a_stay and ("home" in marks or not leaves or "home" not in leaves.entry.marks)
        if is_a_stay:
            return False
        if "home" in marks:  # but "the ride home" from an outing is followed by more days there
            return not (ahead and ahead.start > step.start and near(self._tomorrow, place or self._here))
        if any(later.start > step.start and not later.entry.is_incidental for later in self._later):
            return False
        if not step.goal:
            return "back" in marks
        if step.basis != "journey" or any(near(place, visit.mention.place) for visit in self.visits):
            return False
        outward = (
            m for s in self._steps[:9] if s.start <= self.visits[0].start for m in s.entry.named("from")
        )
        if step.goal.role == "back" or any(near(mention.place, place) for mention in outward):
            return True
        if "air" in marks and not self.home and place and not near(place, self._here, FLIGHT_KM):
            self.assumed_home = place
        return self.assumed_home is not None

    def _go_home(self, step: Step) -> None:
        current = self._current
        is_last = not any(
            s.place and s.start > step.start and not near(s.place, self.home)
            for s in self._later
            if not s.entry.is_incidental
        )
        if current and current.start == step.start and len(self.visits) > 1 and not current.is_closed:
            self.visits.pop()  # only passed through on the way
            current = self.visits[-1]
        if current and not current.is_typed and (not current.is_closed or step.start <= current.end + DAY):
            current.end = max(current.end, step.start if is_last else step.start - DAY)
        self.home = self.home or (step.place if step.basis == "journey" else None)
        self._current = None

    def _is_move(self, step: Step, goal: Mention) -> bool:
        marks, place, here = step.entry.marks, goal.place, self._here
        is_booked = "lodging" in self._steps[self._since].entry.marks
        is_one_day = step.basis == "base" and step.last in (None, step.start)
        if self._current and is_booked and is_one_day and step.start < self._current.end:
            return False  # an outing from the hotel
        if not place:
            return self._is_unknown_stop(step, goal)
        if not self._current:
            is_idle = step.basis == "plain" and bool(self.visits) and not (goal.is_alone and "row" in marks)
            return not is_idle and (
                step.basis == "bed" or step.last is not None or not near(place, self.home)
            )
        if "check_out" in marks and "check_in" not in marks and not step.last and step.basis != "journey":
            return False
        if here and names.lies_in(here, goal.name.area):
            return False
        if step.basis == "bed" or step.last or near(place, here, SAME_KM):
            return True
        returns = near(self._tomorrow, here) and not near(self._tomorrow, place, SAME_KM)
        if step.basis == "base":
            is_day_trip = (
                "outing" in marks and near(place, here, DAY_TRIP_KM) and (returns or not self._ahead)
            )
            return not is_day_trip and not (place.kind != "town" and near(place, here))
        if "same" in marks or (self._current.is_closed and step.start < self._current.end):
            return False
        if self._current.is_closed and (
            (step.basis == "journey" and place.kind == "town")
            or (goal.is_alone and step.start > self._current.end)
        ):
            return True
        if near(self._tomorrow, place) and not near(place, here):
            return True
        if step.basis == "journey" and self._ahead and near(self._ahead.origin, place, SAME_KM):
            return True
        if returns:  # too far for a day, and nothing says that we left from here again
            is_own_day = step.origin is not None or goal.is_alone
            return (
                is_own_day and not (self._ahead and self._ahead.origin) and not near(place, here, DAY_TRIP_KM)
            )
        is_filed_here = "blank_bed" in marks and (step.basis == "plain" or near(place, here, DAY_TRIP_KM))
        if (is_filed_here or step.entry.named("base")) and not near(step.origin, here):
            return False
        if step.basis == "journey" and place.kind in ("town", "island"):
            return not near(place, here, 2 * SAME_KM)
        return not is_part_of(place, here)

    def _is_unknown_stop(self, step: Step, goal: Mention) -> bool:
        """Whether a name that is not known is a place to stay, and not just a sight."""
        if step.basis != "journey":
            return step.basis != "plain"
        if step.entry.marks & {"same", "blank_bed"} or near(self._tomorrow, self._here):
            return False
        left = (m.name.typed for s in self._later if s.start > step.start for m in s.entry.named("from"))
        is_onward = near(step.origin, self._here) or not self._here
        return goal.name.typed in left or (is_onward and names.looks_like_one(goal.name.typed))

    def _move(self, step: Step, goal: Mention) -> None:
        start, current = step.arrival, self._current
        visit = Visit(goal, start, max(step.last or start, start), step.last is not None, step.is_typed)
        if not goal.place:
            self.unplaced.append(step.entry)
        if current and not near(self._here, goal.place, SAME_KM):
            is_shared = current.is_typed and visit.is_typed and current.end == start
            if not is_shared and (
                not current.is_closed or current.end >= start or near(step.origin, self._here)
            ):
                current.end = start - DAY
            if current.end < current.start:  # the day ended elsewhere
                self.visits.pop()
                current = self.visits[-1] if self.visits and self.visits[-1].end >= start - DAY else None
        is_same = current and near(current.mention.place, goal.place, SAME_KM)
        if current and is_same and (not current.is_closed or start <= current.end + DAY):
            if visit.end > current.end or (visit.end == current.end and visit.is_closed):
                current.end, current.is_closed, current.is_typed = visit.end, visit.is_closed, visit.is_typed
            self._current = current
        else:
            self.visits.append(visit)
            self._current = visit
