"""The days a turn is about: those said, or else the earlier ones, or else the task's own."""

from calendar import SATURDAY
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from advisor.reading import messages
from advisor.reading.days import Days, coming_weekend, holds, lasting, length, moved, one_day, shifted, span
from advisor.reading.question import Question
from advisor.reading.request import Request
from advisor.reading.schedule import Timing, stay, timing
from advisor.reading.tokens import Token
from advisor_tools.dates.values import MAX_DAYS, DateRange
from advisor_tools.decisions.trip import Trip
from advisor_tools.places.values import Place

DAYS_TO_CHOOSE_FROM = 7


@dataclass(frozen=True)
class Periods:
    question: Question
    request: Request
    before: Trip
    trip: Trip  # the earlier trip with this turn's task, topics and wishes
    days: Days

    def at(self, place: Place | None) -> list[DateRange]:
        today = self.days.today(place)
        if self.trip.task == "best_month" or (self.trip.right_now and not self.question.dates):
            return [one_day(today)]
        if self.request.weighs:
            return sorted(self.request.weighs, key=lambda dates: dates.start)
        tokens, earlier = self._tokens(place), self._earlier(place)
        if earlier and self.question.shift_days:
            return [shifted(earlier, self.question.shift_days)]
        said = timing(tokens, place, self.days)
        if self._needs_whole_day():
            whole = tuple(replace(dates, hours=None) for dates in said.ranges[:1])
            said = replace(said, hours=None, ranges=whole)
        if not said.ranges:
            has_length = said.days or said.end
            return stay(said, (earlier or one_day(today)) if has_length else self._unsaid(earlier, place))
        if len(said.ranges) == 1 and all(token.has("baseline") for token in tokens if token.kind != "time"):
            said = replace(said, ranges=(earlier or one_day(today), *said.ranges))  # "warmer than yesterday?"
        elif earlier and len(said.ranges) == 1:
            if self._moves_an_end() and length(said.ranges[0]) == 1 < length(earlier):
                said = self._same_stay(said, earlier, tokens)
            elif self._only_changes_day(said.ranges[0], earlier, today):
                said = replace(said, hours=said.hours or earlier.hours)
        return stay(said, one_day(today))

    def excluded(self, ranges: Sequence[DateRange], place: Place | None, gaps: bool) -> tuple[date, ...]:
        """The days ruled out, now or earlier. With `gaps`, the days between the ranges too."""
        whole = span(ranges)
        if length(whole) > MAX_DAYS or self.trip.task == "best_month":
            return ()
        days = set(whole.days())
        out = {*(() if self.question.dates else self.before.excluded_days), *self.days.excluded(whole, place)}
        if self.question.has("weekdays"):
            out |= {day for day in days if day.weekday() >= SATURDAY}
        if self.question.has("weekends"):
            out |= {day for day in days if day.weekday() < SATURDAY}
        if gaps:
            out |= days - {day for dates in ranges for day in dates.days()}
        return tuple(sorted(out & days)) if days - out else ()

    def windows(self, place: Place | None) -> tuple[DateRange, ...]:
        """The periods among which to find the best month."""
        if self.trip.task != "best_month":
            return ()
        offered = [dates for token in self.question.dates if (dates := self.days.of(token, place))]
        offered = [dates for dates in offered if length(dates) > 1]
        if len(offered) == 1:  # "the best month in spring"
            offered = _months(offered[0])
        if not offered and not self.request.stands_alone:
            offered = list(self.request.weighs or self.before.windows)
        refused = [self.days.of(token, place) for token in self.question.tagged("negated") if token.date]
        months = {day.month for dates in refused if dates for day in dates.days()}
        if months and not offered:
            next_month = moved(self.days.today(place).replace(day=28), 4).replace(day=1)
            offered = _months(lasting(next_month, 365))[:12]
        return tuple(dates for dates in offered if dates.start.month not in months)

    def stay_days(self, dates: DateRange, place: Place | None) -> int | None:
        said = timing(self.question.dates, place, self.days).days
        same_period = self.before.dates is not None and length(self.before.dates) == length(dates)
        days = said or (self.before.stay_days if same_period and not self.request.stands_alone else None)
        return days if days and days < length(dates) else None

    def _tokens(self, place: Place | None) -> list[Token]:
        tokens, current = self.question.dates, self.before.dates
        if "unusual" in self.trip.statistics and current:  # "is that unusual for June?" names no new dates
            return [t for t in tokens if not ((dates := self.days.of(t, place)) and holds(dates, current))]
        if not tokens and self.trip.task == "report" and (not current or self.request.stands_alone):
            # With no days to rule it out of, "I'm not working tomorrow" names the day.
            return self.question.tagged("date", ["background"])
        return tokens

    def _needs_whole_day(self) -> bool:
        """ "Morning or afternoon?" and "between day and night" name parts only to weigh them."""
        offers_hours = self.trip.task == "best_hours" and self.question.has("or")
        return offers_hours or "mean_range" in self.trip.statistics

    def _earlier(self, place: Place | None) -> DateRange | None:
        before, today = self.before, one_day(self.days.today(place))
        if before.task == "best_month" or before.dates is None:
            return None
        if before.dates.end < today.start and self._looks_ahead():
            return None
        earlier = replace(before.dates, notes=())
        if before.stops and earlier == one_day(self.days.today(before.stops[0].place)):
            earlier = replace(today, hours=earlier.hours)  # today stays today, across time zones
        elif before.chosen_day and self.trip.task in ("report", "best_hours"):
            earlier = one_day(before.chosen_day)
        if self.request.stands_alone:
            return replace(earlier, hours=None, notes=() if earlier == today else (messages.DATES_KEPT,))
        return earlier

    def _looks_ahead(self) -> bool:
        """Dates that have gone by are no use to "do I need a jacket?"."""
        return self.request.is_stated and self.trip.task != "statistics" and not self.question.has("past")

    def _moves_an_end(self) -> bool:
        is_bare = not self.request.is_stated and not self.question.destinations
        return is_bare and self.question.has("start", "leave")

    @staticmethod
    def _same_stay(said: Timing, earlier: DateRange, tokens: Sequence[Token]) -> Timing:
        """A new last day keeps the first, and a new first day keeps the length."""
        if any(token.has("last_day") for token in tokens) and said.ranges[0].start > earlier.start:
            return replace(said, ranges=(earlier,), end=said.ranges[0].end)
        return replace(said, days=said.days or length(earlier))

    def _only_changes_day(self, dates: DateRange, earlier: DateRange, today: date) -> bool:
        """After Saturday evening, "and Sunday?" is Sunday evening. After tonight, tomorrow is all day."""
        is_bare = not (self.request.is_stated or self.question.has("whole_day") or self.trip.right_now)
        return is_bare and dates.hours is None and length(dates) == 1 and earlier.start != today

    def _unsaid(self, earlier: DateRange | None, place: Place | None) -> DateRange:
        trip, today = self.trip, self.days.today(place)
        if trip.task == "search":
            if not earlier or (self.before.task != "search" and earlier == one_day(today)):
                return replace(coming_weekend(today), notes=(messages.WEEKEND_ASSUMED,))
        elif self._needs_several_days() and not (earlier and length(earlier) > 1):
            week = replace(lasting(today, DAYS_TO_CHOOSE_FROM), notes=(messages.WEEK_ASSUMED,))
            return self._week_of_refusal(place) or week
        if not earlier:
            return one_day(today)
        own_hours = trip.task == "best_hours" or {"sunrise", "sunset", "turnaround"} & {*self.request.topics}
        return replace(earlier, hours=None) if own_hours or self.question.has("whole_day") else earlier

    def _week_of_refusal(self, place: Place | None) -> DateRange | None:
        """除了下周二哪天好 is about next week."""
        for token in self.question.tagged("negated"):
            if token.kind == "day" and (day := self.days.of(token, place)):
                sunday = moved(day.start, 6 - day.start.weekday())
                first = max(moved(sunday, -6), self.days.today(place))
                return DateRange(first, sunday) if (sunday - first).days > 1 else None
        return None

    def _needs_several_days(self) -> bool:
        sums = {*self.request.statistics}
        if not self.question.has("mean", "which_day"):
            sums -= {"unusual", "mean_range"}  # these make sense of one day too
        return self.trip.task in ("best_day", "matching_days") or bool(sums)


def _months(dates: DateRange) -> list[DateRange]:
    by_month: dict[tuple[int, int], list[date]] = {}
    for day in dates.days():
        by_month.setdefault((day.year, day.month), []).append(day)
    return [DateRange(days[0], days[-1]) for days in by_month.values()]
