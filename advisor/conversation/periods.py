"""The days a turn is about: those said, or else the earlier ones, or else the task's own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby

from advisor.conversation.request import Request
from advisor.conversation.timing import Calendar, Timing
from advisor.conversation.wording import SAY
from advisor_tools.clock import Clock
from advisor_tools.dates import DateRange, scan
from advisor_tools.dates.periods import week_of
from advisor_tools.dates.ranges import coming_weekend, lasting, length, moved, one_day, shifted, span
from advisor_tools.dates.skipping import days_within
from advisor_tools.dates.values import MAX_DAYS
from advisor_tools.decisions.trip import Trip
from advisor_tools.notes import Problem
from advisor_tools.places import Place

DAYS_TO_CHOOSE_FROM = 7


@dataclass(frozen=True)
class Periods:
    request: Request
    before: Trip
    trip: Trip  # the earlier trip with this turn's task, topics and wishes
    clock: Clock
    afresh: bool  # a request of its own about a new place

    def today(self, place: Place | None) -> date:
        return self.clock.today(place.timezone if place else None)

    def at(self, place: Place | None, said: Timing, earlier: DateRange | None = None) -> list[DateRange]:
        """`earlier` is the place's own days in the plan, if it has any."""
        today = one_day(self.today(place))
        if self.trip.task == "best_month" or (self.trip.right_now and not said):
            return [today]
        earlier = earlier or self._earlier(place)
        if said.shift and not said.ranges:
            return [shifted(earlier or today, said.shift)]
        if "mean_range" in self.trip.statistics:  # day and night are named only to be weighed
            said = said.first_in_full()
        if not said.ranges and self.trip.task == "best_day" and not said.end:  # "the best two days"
            said = replace(said, days=None)
        if not said.ranges:
            return said.over((earlier or today) if said.days or said.end else self._unsaid(earlier, place))
        if earlier and len(said.ranges) == 1 and self._only_changes_day(said.ranges[0], earlier, today):
            said = replace(said, hours=said.hours or earlier.hours)
        return said.over(today)

    def excluded(self, ranges: Sequence[DateRange], is_dated: bool, gaps: bool) -> tuple[date, ...]:
        """The days ruled out, now or earlier. "Not Tuesday" is every Tuesday. `gaps` lie between ranges."""
        whole = span(ranges)
        if length(whole) > MAX_DAYS or self.trip.task == "best_month":
            return ()
        days = set(whole.days())
        out = set(() if is_dated else self.before.excluded_days)
        for words in self.request.skip_days:
            if not isinstance(skipped := days_within(words, whole, self._here_today), Problem):
                out |= skipped
        if gaps:
            out |= days - {day for dates in ranges for day in dates.days()}
        return tuple(sorted(out & days)) if days - out else ()

    def windows(self, place: Place | None, said: Timing) -> tuple[DateRange, ...]:
        """The periods among which to find the best month."""
        if self.trip.task != "best_month":
            return ()
        offered = [dates for dates in said.ranges if length(dates) > 1]
        if len(offered) == 1:  # "the best month in spring"
            offered = _months(offered[0])
        if not offered and not self.afresh:
            offered = list(self.before.windows)
        months = {day.month for dates in self._skipped() for day in dates.days()}
        if months and not offered:
            next_month = moved(self.today(place).replace(day=28), 4).replace(day=1)
            offered = _months(lasting(next_month, 365))[:12]
        return tuple(dates for dates in offered if dates.start.month not in months)

    def stay_days(self, dates: DateRange, said: Timing) -> int | None:
        same_period = self.before.dates is not None and length(self.before.dates) == length(dates)
        days = said.days or (self.before.stay_days if same_period and not self.afresh else None)
        return days if days and days + said.in_nights < length(dates) else None

    @property
    def _here_today(self) -> date:
        return self.today(self.before.stops[0].place if self.before.stops else None)

    def _skipped(self) -> list[DateRange]:
        """The periods ruled out, other than those that come round every week."""
        calendar = Calendar(self._here_today, None, travelling=True, looks_back=False)
        said = [
            (mention, words) for words in self.request.skip_days for mention in scan(words, calendar.today)
        ]
        meant = (calendar.meaning(m, words) for m, words in said if m.kind not in ("weekday", "weekend"))
        return list(filter(None, meant))

    def _earlier(self, place: Place | None) -> DateRange | None:
        before, request, today = self.before, self.request, one_day(self.today(place))
        if before.task == "best_month" or before.dates is None:
            return None
        looks_ahead = request.is_stated and self.trip.task != "statistics" and not request.looks_back
        if before.dates.end < today.start and looks_ahead:  # no use to "do I need a jacket?"
            return None
        earlier = replace(before.dates, notes=())
        if before.stops and earlier == one_day(self.today(before.stops[0].place)):
            earlier = replace(today, hours=earlier.hours)  # today stays today, across time zones
        elif before.chosen_day and self.trip.task in ("report", "best_hours"):
            earlier = one_day(before.chosen_day)
        if self.afresh:
            return replace(earlier, hours=None, notes=() if earlier == today else (SAY.note("dates_kept"),))
        return earlier

    def _only_changes_day(self, dates: DateRange, earlier: DateRange, today: DateRange) -> bool:
        """After Saturday evening, "and Sunday?" is Sunday evening. After tonight, tomorrow is all day."""
        is_bare = not (self.request.is_stated or self.request.whole_day or self.trip.right_now)
        is_bare &= not self.request.moves_on
        return is_bare and dates.hours is None and length(dates) == 1 and earlier.start != today.start

    def _unsaid(self, earlier: DateRange | None, place: Place | None) -> DateRange:
        trip, today = self.trip, self.today(place)
        if trip.task == "search":
            if not earlier or (self.before.task != "search" and earlier == one_day(today)):
                return replace(coming_weekend(today), notes=(SAY.note("weekend_assumed"),))
        elif self.needs_several_days and not (earlier and length(earlier) > 1):
            week = replace(lasting(today, DAYS_TO_CHOOSE_FROM), notes=(SAY.note("week_assumed"),))
            is_far = earlier and earlier.start > week.end  # then it is the days around that one
            return (
                lasting(moved(earlier.start, -3), 7)
                if earlier and is_far
                else self._week_of_refusal(today) or week
            )
        if not earlier:
            return one_day(today)
        own_hours = trip.task == "best_hours" or {"sunrise", "sunset", "turnaround"} & {*self.request.topics}
        return replace(earlier, hours=None) if own_hours or self.request.whole_day else earlier

    def _week_of_refusal(self, today: date) -> DateRange | None:
        """除了下周二哪天好 is about next week."""
        for dates in self._skipped():
            if length(dates) == 1:
                week = week_of(dates.start)
                first = max(week.start, today)
                return DateRange(first, week.end) if (week.end - first).days > 1 else None
        return None

    @property
    def needs_several_days(self) -> bool:
        sums = {*self.request.statistics} - {"unusual"}
        if self.request.whole_day:
            sums.discard("mean_range")  # 温差大吗 makes sense of one day too
        return self.trip.task in ("best_day", "matching_days") or bool(sums)


def _months(dates: DateRange) -> list[DateRange]:
    months = (list(days) for _, days in groupby(dates.days(), key=lambda day: day.month))
    return [DateRange(days[0], days[-1]) for days in months]
