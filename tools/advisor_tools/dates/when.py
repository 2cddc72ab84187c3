"""The meaning of a date phrase, and the ways meanings combine.

A meaning is a function from a context to days. One that recurs ("Friday", "June 5") gives its first
occurrence from `Context.since`. So "Friday of next week" is Friday asked from next week's Monday, and the
end of "Friday to Monday" is Monday asked from that Friday.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import IntEnum

from advisor_tools.dates import remarks
from advisor_tools.dates.ranges import length, one_day
from advisor_tools.dates.remarks import SAY
from advisor_tools.dates.values import MAX_DAYS, DateRange, MentionKind
from advisor_tools.notes import Note, Problem

FIRST_YEAR, LAST_YEAR = 1900, 2199
DAY = timedelta(1)
MOST_TRIES = 9  # February 29 can be eight years away


class Refusal(Exception):
    """A phrase that is well formed but names no days."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.en)
        self.problem = problem


class Cycle(IntEnum):
    """The usual most days between two occurrences."""

    ONCE = 0
    WEEKLY = 7
    LUNAR_MONTHLY = 30
    MONTHLY = 31
    YEARLY = 366


@dataclass(frozen=True)
class Context:
    today: date
    since: date
    anchor: DateRange | None = None
    in_question: bool = False
    stay: DateRange | None = None  # what "the third day" counts from

    def starting(self, since: date) -> "Context":
        return Context(self.today, since, self.anchor, self.in_question, self.stay)

    def after(self, dates: DateRange) -> "Context":
        """For the end of a range: "Friday to Monday", "Friday and the day after"."""
        return Context(self.today, dates.start, dates, self.in_question, self.stay)


@dataclass(frozen=True)
class When:
    kind: MentionKind
    locate: Callable[[Context], DateRange]
    cycle: Cycle = Cycle.ONCE
    names_year: bool = False
    holiday_break: "When | None" = None
    steps: int = 0  # how many times it counts from another day


def evaluate(when: When, context: Context) -> DateRange | Problem:
    """The days meant, within the limits, or why there are none."""
    try:
        check_year(context.since.year)
        dates = when.locate(context)
        check_year(dates.start.year)
        check_year(dates.end.year)
    except Refusal as refusal:
        return refusal.problem
    days = length(dates)
    return SAY.problem("date_range_too_long", days=days, limit=MAX_DAYS) if days > MAX_DAYS else dates


def check_year(year: int) -> int:
    if not FIRST_YEAR <= year <= LAST_YEAR:
        raise Refusal(remarks.impossible("year", first=FIRST_YEAR, last=LAST_YEAR))
    return year


def noted(dates: DateRange, *notes: Note) -> DateRange:
    return replace(dates, notes=tuple(dict.fromkeys(dates.notes + notes))) if notes else dates


def refused(problem: Problem) -> When:
    def locate(_: Context) -> DateRange:
        raise Refusal(problem)

    return When("day", locate)


def annotated(when: When, note: Callable[[DateRange], Note]) -> When:
    def locate(context: Context) -> DateRange:
        dates = when.locate(context)
        return noted(dates, note(dates))

    return replace(when, locate=locate)


def yearly(kind: MentionKind, in_year: Callable[[int], DateRange], spills_over: bool = False) -> When:
    """What happens once a year. `spills_over` says that one year's may end in the next."""

    def locate(context: Context) -> DateRange:
        year = context.since.year - spills_over
        while (dates := in_year(year)).end < context.since:
            year += 1
        return dates

    return When(kind, locate, Cycle.YEARLY)


def derive(
    base: When, kind: MentionKind, pick: Callable[[DateRange, Context], DateRange], reach: int = 0
) -> When:
    """Days picked from `base`: from its first occurrence that has them and where they are not over.

    `reach` is how many days after the base's end the picked days may lie.
    """

    def locate(context: Context) -> DateRange:
        since = context.since - timedelta(reach)
        refusals = []
        for _ in range(MOST_TRIES if base.cycle else 1):
            period = base.locate(context.starting(since))
            since = period.end + DAY
            try:
                dates = pick(period, context)
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if not base.cycle or dates.end >= context.since:
                return noted(dates, *period.notes)
        raise refusals[0] if refusals else Refusal(remarks.impossible("period"))

    return When(kind, locate, base.cycle, base.names_year)


def within(inner: When, outer: When) -> When:
    """The 20th of next month, Friday of next week, June 5 of 2027."""

    def pick(period: DateRange, context: Context) -> DateRange:
        dates = inner.locate(context.starting(period.start))
        if inner.kind == "season" and dates.start < period.start:  # a year's winter is the one it ends with
            dates = inner.locate(context.starting(dates.end + DAY))
        if dates.start <= period.end:
            return dates
        if inner.cycle == Cycle.MONTHLY:
            raise Refusal(remarks.short_month(period))
        if (dates.start.month, dates.start.day) == (2, 29):
            february = DateRange(date(period.start.year, 2, 1), date(period.start.year, 2, 28))
            raise Refusal(remarks.short_month(february))
        raise Refusal(remarks.impossible("period"))

    found = derive(outer, "day" if inner.kind == "weekday" else inner.kind, pick)
    return replace(found, holiday_break=inner.holiday_break and within(inner.holiday_break, outer))


def latest(when: When, context: Context, day: date) -> DateRange:
    """The last occurrence that starts on or before `day`."""
    dates = when.locate(context.starting(day - timedelta(2 * when.cycle)))
    while when.cycle and (later := when.locate(context.starting(dates.end + DAY))).start <= day:
        if later.end <= dates.end:
            break
        dates = later
    return dates


def coming(when: When) -> When:
    """The first occurrence that has not begun."""

    def locate(context: Context) -> DateRange:
        dates = when.locate(context.starting(context.today))
        return dates if dates.start > context.today else when.locate(context.starting(dates.end + DAY))

    return _pinned(when, locate, coming)


def previous(when: When) -> When:
    """The last occurrence that is over."""

    def locate(context: Context) -> DateRange:
        dates = latest(when, context, context.today)
        return dates if dates.end < context.today else latest(when, context, dates.start - DAY)

    return _pinned(when, locate, previous)


def _pinned(when: When, locate: Callable[[Context], DateRange], pin: Callable[[When], When]) -> When:
    kind = "day" if when.kind == "weekday" else when.kind
    return When(kind, locate, holiday_break=when.holiday_break and pin(when.holiday_break))


def span(first: When, last: When) -> When:
    """From `first` to the first `last` after it."""
    if last.names_year and first.cycle == Cycle.YEARLY:
        return span_back(first, last)

    def locate(context: Context) -> DateRange:
        start = first.locate(context)
        end = last.locate(context.after(start))
        skipped_month = end.end.day > start.start.day and end.end.month != start.start.month
        if last.cycle == Cycle.MONTHLY and skipped_month:  # June 28-31 does not end in July
            raise Refusal(remarks.short_month(DateRange(start.start, end.end.replace(day=1) - DAY)))
        return _joined(start, end)

    return When("range", locate, first.cycle, first.names_year)


def span_back(first: When, last: When) -> When:
    """A range whose end says where both lie: "5 to 9 June", "Monday to Friday next week"."""

    def pick(end: DateRange, context: Context) -> DateRange:
        return _joined(latest(first, context, end.end), end)

    return derive(last, "range", pick)


def listed(first: When, last: When) -> When:
    """Two dates joined by "and": one range, with a note if days lie between them."""

    def locate(context: Context) -> DateRange:
        start = first.locate(context)
        end = last.locate(context.after(start))
        dates = _joined(start, end)
        return dates if end.start - start.end == DAY else noted(dates, remarks.taken("dates_joined", dates))

    return When("range", locate, first.cycle)


def _joined(start: DateRange, end: DateRange) -> DateRange:
    if end.end < start.start:
        raise Refusal(SAY.problem("date_range_backwards", start=start.start, end=end.end))
    hours = None
    if start.start == end.end and start.hours and end.hours:
        is_point = end.hours[1] - end.hours[0] == 1
        closing = end.hours[0] if is_point else end.hours[1]
        hours = (start.hours[0], closing) if closing > start.hours[0] else None
    return noted(DateRange(start.start, end.end, hours), *start.notes, *end.notes)


def until(last: When) -> When:
    """From the end of the dates under discussion, or from today."""

    def locate(context: Context) -> DateRange:
        start = max(context.anchor.end, context.today) if context.anchor else context.today
        end = last.locate(context.starting(start))
        if context.anchor and last.cycle == Cycle.MONTHLY:  # "over New Year, until the 2nd" skips no month
            sooner = last.locate(context.starting(max(context.anchor.start + DAY, context.today)))
            start, end = min(start, sooner.end), sooner
        if last.cycle == Cycle.YEARLY and (end.end - start).days > 300:  # it is before them, not a year on
            end = last.locate(context.starting(context.today))
        return _joined(one_day(start if start <= end.end else context.today), end)

    return When("until", locate)
