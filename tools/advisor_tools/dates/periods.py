"""Weeks, weekends, months, seasons and years, and their parts."""

from calendar import SATURDAY, SUNDAY, THURSDAY, WEDNESDAY, monthrange
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

from advisor_tools.dates import remarks
from advisor_tools.dates.ranges import coming_weekend, one_day
from advisor_tools.dates.remarks import SAY
from advisor_tools.dates.values import DateRange
from advisor_tools.dates.when import (
    DAY,
    Context,
    Cycle,
    Refusal,
    When,
    annotated,
    check_year,
    derive,
    noted,
    refused,
    span,
    yearly,
)

Part = Literal["start", "early", "middle", "late", "end", "first_half", "second_half", "rest", "so_far"]

# First and last day of each part, counted from 1. A last day past the period's end stands for its end.
_WEEK_PARTS = {
    "start": (1, 1), "early": (1, 3), "middle": (2, 4), "late": (4, 7), "end": (5, 7),
    "first_half": (1, 3), "second_half": (4, 7),
}  # fmt: skip
_MONTH_PARTS = {
    "start": (1, 1), "early": (1, 10), "middle": (11, 20), "late": (21, 31), "end": (31, 31),
    "first_half": (1, 15), "second_half": (16, 31),
}  # fmt: skip
# Longer periods divide by months: these are sixths of the period.
_LONG_PARTS = {"early": (0, 2), "middle": (2, 4), "late": (4, 6), "first_half": (0, 3), "second_half": (3, 6)}


def first_weekday(index: int, since: date) -> date:
    return since + timedelta((index - since.weekday()) % 7)


def _nth(days: Sequence[date], number: int) -> date:
    """Counted from 1, or back from -1."""
    if not 1 <= abs(number) <= len(days):
        raise Refusal(remarks.impossible("period"))
    return days[number - 1 if number > 0 else number]


def week_of(day: date) -> DateRange:
    monday = day - timedelta(day.weekday())
    return DateRange(monday, monday + timedelta(6))


def weekend_of(day: date) -> DateRange:
    sunday = week_of(day).end
    return DateRange(sunday - DAY, sunday)


def long_weekend_of(day: date) -> DateRange:
    """A holiday joined to its nearest weekend."""
    if day.weekday() < WEDNESDAY:
        return DateRange(weekend_of(day - timedelta(7)).start, day)
    weekend = weekend_of(day)
    return weekend if day.weekday() == WEDNESDAY else DateRange(min(day, weekend.start), weekend.end)


def month_of(day: date) -> DateRange:
    return DateRange(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))


def _months(year: int, first: int, count: int) -> DateRange:
    start = date(year, first, 1)
    return DateRange(start, start + relativedelta(months=count) - DAY)


def week(offset: int) -> When:
    return When("week", lambda context: week_of(context.today + timedelta(weeks=offset)))


def weekend(offset: int) -> When:
    def locate(context: Context) -> DateRange:
        if offset == 0:
            return coming_weekend(context.today)
        dates = weekend_of(context.today + timedelta(weeks=offset))
        if offset == 1 and context.today.weekday() == SUNDAY:
            return noted(dates, remarks.one_of_two(dates, dates.start + timedelta(7)))
        return dates

    return When("weekend", locate)


def relative_month(offset: int) -> When:
    return When("month", lambda context: month_of(context.today + relativedelta(months=offset)))


EVERY_MONTH = When("month", lambda context: month_of(context.since), Cycle.MONTHLY)


def month(number: int, in_year: int | None = None) -> When:
    if not 1 <= number <= 12:
        return refused(remarks.impossible("month"))
    if in_year is None:
        return yearly("month", lambda year: month_of(date(year, number, 1)))
    return When("month", lambda _: month_of(date(check_year(in_year), number, 1)), names_year=True)


THIS_MONTH_YEARLY = When("month", lambda context: month(context.today.month).locate(context), Cycle.YEARLY)


def year(offset: int) -> When:
    return When("range", lambda context: _months(context.today.year + offset, 1, 12), names_year=True)


def numbered_year(number: int) -> When:
    return When("range", lambda _: _months(check_year(number), 1, 12), names_year=True)


def quarter(number: int) -> When | None:
    return yearly("range", lambda year: _months(year, 3 * number - 2, 3)) if 1 <= number <= 4 else None


def relative_quarter(offset: int) -> When:
    def locate(context: Context) -> DateRange:
        day = context.today + relativedelta(months=3 * offset)
        return _months(day.year, day.month - (day.month - 1) % 3, 3)

    return When("range", locate)


def season(first_month: int) -> When:
    when = yearly("season", lambda year: _months(year, first_month, 3), spills_over=True)
    return annotated(when, lambda _: SAY.note("season_northern"))


def week_holding(when: When) -> When:
    return derive(when, "week", lambda dates, _: week_of(dates.start), reach=6)


def weekend_in(when: When) -> When:
    return derive(when, "weekend", lambda dates, _: weekend_of(dates.start), reach=6)


def long_weekend(when: When) -> When:
    return derive(when, "weekend", lambda dates, _: long_weekend_of(dates.start), reach=4)


def working_days(when: When) -> When:
    return derive(when, "range", lambda dates, _: DateRange(dates.start, dates.start + timedelta(4)))


def nth_week(number: int, period: When) -> When:
    """A week belongs to the month or year that has its Thursday, as in ISO 8601."""
    return derive(period, "week", lambda dates, _: week_of(_nth_of(THURSDAY, dates, number)), reach=3)


def nth_weekend(number: int, period: When) -> When:
    return derive(period, "weekend", lambda dates, _: weekend_of(_nth_of(SATURDAY, dates, number)), reach=1)


def nth_weekday(number: int, index: int, period: When) -> When:
    """The first Friday of July; -1 is the last."""
    return derive(period, "day", lambda dates, _: one_day(_nth_of(index, dates, number)))


def _nth_of(weekday: int, dates: DateRange, number: int) -> date:
    return _nth([day for day in dates.days() if day.weekday() == weekday], number)


def nth_day(number: int, period: When) -> When:
    return derive(period, "day", lambda dates, _: one_day(_nth(dates.days(), number)))


def nth_month(number: int, period: When) -> When:
    def pick(dates: DateRange, _: Context) -> DateRange:
        return month_of(_nth([day for day in dates.days() if day.day == 1], number))

    return derive(period, "month", pick)


def part(which: Part, period: When) -> When:
    def pick(dates: DateRange, context: Context) -> DateRange:
        today = min(max(context.today, dates.start), dates.end)
        if which == "rest":
            return DateRange(today, dates.end)
        if which == "so_far":
            return DateRange(dates.start, today)
        days = dates.days()
        if len(days) > 31:
            return _long_part(which, dates)
        first, last = (_WEEK_PARTS if len(days) <= 7 else _MONTH_PARTS)[which]
        return DateRange(days[min(first, len(days)) - 1], days[min(last, len(days)) - 1])

    is_one_day = which == "start" or (which == "end" and period.kind != "week")
    return replace(derive(period, "range", pick), kind="day" if is_one_day else "range")


def middle_to_late(period: When) -> When:
    return span(part("middle", period), part("late", period))


def _long_part(which: Part, dates: DateRange) -> DateRange:
    if which in ("start", "end"):
        return one_day(dates.start if which == "start" else dates.end)
    months = round((dates.end - dates.start).days / 30.4)
    first, last = _LONG_PARTS[which]
    start = dates.start + relativedelta(months=months * first // 6)
    end = dates.start + relativedelta(months=-(-months * last // 6)) - DAY
    return DateRange(start, min(end, dates.end))
