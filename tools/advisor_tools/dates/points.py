"""Single days."""

from calendar import monthrange
from dataclasses import replace
from datetime import timedelta

from advisor_tools.dates import periods, remarks
from advisor_tools.dates.ranges import one_day
from advisor_tools.dates.values import DateRange
from advisor_tools.dates.when import (
    DAY,
    Context,
    Cycle,
    Refusal,
    When,
    annotated,
    derive,
    noted,
    refused,
    span,
    within,
)

NOW = When("now", lambda context: one_day(context.today))


def from_today(days: int) -> When:
    return When("day", lambda context: one_day(context.today + timedelta(days)))


TODAY = from_today(0)
TODAYS_DATE = When("day", lambda c: calendar_date(None, c.today.month, c.today.day).locate(c), Cycle.YEARLY)


def _discussed(context: Context) -> DateRange:
    anchor = context.anchor
    return DateRange(anchor.start, anchor.end) if anchor else one_day(context.today)


DISCUSSED = When("day", _discussed)


def day_of_stay(number: int) -> When:
    """第三天, "day three": counted from the first day under discussion."""
    return When("day", lambda c: one_day((c.stay or _discussed(c)).start + timedelta(number - 1)))


def days_of_stay(numbers: int | tuple[int, int]) -> When | None:
    first, last = numbers if isinstance(numbers, tuple) else (numbers, numbers)
    if not 1 <= first <= last <= 60:
        return None
    return day_of_stay(first) if first == last else span(day_of_stay(first), day_of_stay(last))


def day_from_end(number: int) -> When:
    """1 is the last day under discussion."""
    return derive(DISCUSSED, "day", lambda dates, _: one_day(dates.end - timedelta(number - 1)))


DAY_AFTER = derive(DISCUSSED, "day", lambda dates, _: one_day(dates.end + DAY))
DAY_BEFORE = derive(DISCUSSED, "day", lambda dates, _: one_day(dates.start - DAY))
LAST_DAY = day_from_end(1)
# 头天 is a stay's first day, and a single day's eve.
OPENING_DAY = derive(
    DISCUSSED, "day", lambda dates, _: one_day(dates.start - DAY * (dates.start == dates.end))
)


def weekday(index: int) -> When:
    """Monday is 0."""
    if not 0 <= index <= 6:
        return refused(remarks.impossible("weekday"))
    return When("weekday", lambda context: one_day(periods.first_weekday(index, context.since)), Cycle.WEEKLY)


def day_of_month(number: int) -> When:
    if not 1 <= number <= 31:
        return refused(remarks.impossible("day"))

    def locate(context: Context) -> DateRange:
        day = context.since
        while not day.day <= number <= monthrange(day.year, day.month)[1]:
            day = periods.month_of(day).end + DAY
        return one_day(day.replace(day=number))

    return When("day", locate, Cycle.MONTHLY)


def calendar_date(year: int | None, month: int, day: int) -> When:
    return within(day_of_month(day), periods.month(month, year))


def numeric_date(first: int, second: int, year: int | None = None) -> When:
    """Month first, unless that is impossible."""
    if first > 12 >= second:
        return calendar_date(year, second, first)
    when = calendar_date(year, first, second)
    if first != second and 1 <= first <= 12 and 1 <= second <= 12:
        return annotated(when, lambda _: remarks.month_first(first, second))
    return when


def full_year(two_digits: int) -> int:
    return two_digits + (2000 if two_digits < 70 else 1900)


def on_weekday(index: int, when: When) -> When:
    """A date given with its weekday. Where they disagree the date wins, with a note."""

    def locate(context: Context) -> DateRange:
        dates = when.locate(context)
        if dates.start.weekday() == index:
            return dates
        if when.cycle == Cycle.MONTHLY and not context.in_question:  # Friday the 13th
            match = when.locate(context.starting(context.since.replace(day=1)))
            while match.start.weekday() != index:
                match = when.locate(context.starting(match.end + DAY))
            return noted(match, remarks.one_of_two(match, dates.start))
        return noted(dates, remarks.other_weekday(dates.start))

    return replace(when, locate=locate)


def weekdays_ahead(count: int, index: int) -> When:
    """Two Sundays from now."""

    def locate(context: Context) -> DateRange:
        if count < 1:
            raise Refusal(remarks.impossible("empty"))
        return one_day(periods.first_weekday(index, context.today + DAY) + timedelta(weeks=count - 1))

    return When("day", locate)


def weekday_beside(index: int, base: When, side: int) -> When:
    """The Friday after (1) or before (-1) Christmas."""

    def pick(dates: DateRange, _: Context) -> DateRange:
        return one_day(periods.first_weekday(index, dates.end + DAY if side > 0 else dates.start - 7 * DAY))

    return derive(base, "day", pick)


def next_weekday(index: int) -> When:
    """That day of next week. Some speakers mean this week's while it is still ahead."""
    when = within(weekday(index), periods.week(1))

    def locate(context: Context) -> DateRange:
        dates = when.locate(context)
        other = dates.start - timedelta(7)
        return noted(dates, remarks.one_of_two(dates, other)) if other > context.today + DAY else dates

    return When("day", locate)


def following(index: int) -> When:
    """The first such weekday after the dates under discussion, or else next week's."""
    beside, plain = weekday_beside(index, DISCUSSED, 1), next_weekday(index)
    return When("day", lambda context: (beside if context.anchor else plain).locate(context))


def this(when: When) -> When:
    """This week's Friday or this year's May. In a question, one that is over means the next."""
    current = within(when, periods.week(0) if when.cycle == Cycle.WEEKLY else periods.year(0))

    def locate(context: Context) -> DateRange:
        dates, ahead = current.locate(context), when.locate(context.starting(context.today))
        ends_range = context.anchor and context.anchor.start == context.since > context.today
        if ends_range and when.cycle == Cycle.WEEKLY and dates.end <= context.today:
            return when.locate(context)  # the end of "this Saturday to this Tuesday"
        if dates.end >= context.today or ends_range:
            return ahead
        taken, other = (ahead, dates) if context.in_question else (dates, ahead)
        return noted(taken, remarks.one_of_two(taken, other.start)) if when.cycle == Cycle.WEEKLY else taken

    return When(current.kind, locate, holiday_break=when.holiday_break)
