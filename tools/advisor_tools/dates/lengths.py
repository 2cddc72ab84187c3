"""Lengths of time, and the days reached by counting them."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from advisor_tools.dates import remarks
from advisor_tools.dates.points import DAY_AFTER, DISCUSSED, NOW, TODAY
from advisor_tools.dates.ranges import one_day
from advisor_tools.dates.remarks import SAY
from advisor_tools.dates.values import DateRange
from advisor_tools.dates.when import DAY, Context, Refusal, When, annotated, check_year, derive, noted

HOUR = 3600
HALF_DAY = 12 * HOUR
WHOLE_DAY = 24 * HOUR
MOST_STEPS = 2


@dataclass(frozen=True)
class Length:
    months: int = 0
    days: int = 0
    seconds: int = 0
    vague: bool = False  # "a few days"

    def __add__(self, other: "Length") -> "Length":
        return Length(self.months + other.months, self.days + other.days, self.seconds + other.seconds)

    def __neg__(self) -> "Length":
        return self.times(-1)

    def times(self, count: int) -> "Length":
        return Length(self.months * count, self.days * count, self.seconds * count, self.vague)

    def half(self) -> "Length":
        """Half a month is 15 days; half a week is 3."""
        if self.days == 1:
            return Length(seconds=HALF_DAY)
        return Length(self.months // 2, self.months % 2 * 15 + self.days // 2, self.seconds // 2)

    def several(self) -> "Length":
        return replace(self.times(3), vague=True)

    @property
    def in_days(self) -> int:
        return self.months * 30 + self.days + int(self.seconds / WHOLE_DAY)

    def after(self, day: date) -> date:
        check_year(day.year + self.in_days // 366)
        return day + relativedelta(months=self.months, days=self.days + int(self.seconds / WHOLE_DAY))


SECOND, MINUTE, ONE_HOUR = Length(seconds=1), Length(seconds=60), Length(seconds=HOUR)
ONE_DAY, WEEK, MONTH, YEAR = Length(days=1), Length(days=7), Length(months=1), Length(months=12)


def compound(larger: Length, smaller: Length) -> Length | None:
    """A week and two days."""
    descending = (larger.in_days, larger.seconds) > (smaller.in_days, smaller.seconds)
    return larger + smaller if descending else None


def _hedged(when: When, length: Length) -> When:
    return annotated(when, remarks.approximate) if length.vague else when


def offset(length: Length, base: When = TODAY) -> When:
    """The day that lies `length` after the end of `base`, or before its start."""
    if base in (TODAY, NOW) and not (length.months or length.days):
        if abs(length.seconds) < HOUR:
            return NOW
        if length.seconds % WHOLE_DAY and length.seconds >= HALF_DAY // 2:
            return annotated(_counted(length, base), lambda _: SAY.note("date_approximate.hours"))
    return _hedged(_counted(length, base), length)


def _counted(length: Length, base: When) -> When:
    def locate(context: Context) -> DateRange:
        dates = base.locate(context)
        return noted(one_day(length.after(dates.start if length.in_days < 0 else dates.end)), *dates.notes)

    return When("day", locate, steps=base.steps + 1)


def chained(length: Length, base: When) -> When | None:
    """An offset from a day that may be one itself. Nobody nests three, and each level multiplies the work."""
    return offset(length, base) if base.steps < MOST_STEPS else None


def in_other_year(when: When, year: When) -> When | None:
    """This day last year, 去年同期."""

    def pick(dates: DateRange, context: Context) -> DateRange:
        move = relativedelta(years=year.locate(context).start.year - context.today.year)
        return replace(dates, start=dates.start + move, end=dates.end + move)

    return derive(when, "day" if when.kind == "now" else when.kind, pick) if not when.cycle else None


A_WEEK_ON = offset(WEEK, DISCUSSED)


def working_days_after(count: int, base: When = TODAY) -> When:
    """Monday to Friday count; public holidays are not skipped."""

    def pick(dates: DateRange, _: Context) -> DateRange:
        start = dates.end - DAY * max(dates.end.weekday() - 4, 0)
        weeks, weekday = divmod(start.weekday() + count, 5)
        return one_day(Length(days=7 * weeks + weekday - start.weekday()).after(start))

    return derive(base, "day", pick)


def lasting(length: Length, first: When = TODAY) -> When:
    """A range of `length` that includes its first day."""

    def locate(context: Context) -> DateRange:
        dates = first.locate(context)
        if length.months or length.days:
            end = length.after(dates.start) - DAY
        elif length.seconds:  # the next 24 hours reach into tomorrow
            end = (length + Length(seconds=HALF_DAY - 1)).after(dates.start)
        else:
            raise Refusal(remarks.impossible("empty"))
        return DateRange(dates.start, end, notes=dates.notes)

    return _hedged(When("range", locate, first.cycle), length)


def past(length: Length) -> When:
    """The whole days before today."""

    def locate(context: Context) -> DateRange:
        if length == Length():
            raise Refusal(remarks.impossible("empty"))
        start = (-length).after(context.today)
        return DateRange(start, context.today if length.seconds else context.today - DAY)

    return _hedged(When("range", locate), length)


def beside(length: Length, side: int) -> When:
    """The days just after (1) or before (-1) those under discussion. With none ahead, before is the past."""

    def locate(context: Context) -> DateRange:
        if side > 0:
            return lasting(length, DAY_AFTER).locate(context)
        start = context.anchor.start if context.anchor else context.today
        return past(length).locate(replace(context, today=max(start, context.today)))

    return When("range", locate)


def edge(which: int, length: Length, period: When) -> When:
    """The first (1) or last (-1) days of a period."""

    def pick(dates: DateRange, _: Context) -> DateRange:
        if length.in_days < 1:
            raise Refusal(remarks.impossible("empty"))
        if which > 0:
            return DateRange(dates.start, min(length.after(dates.start) - DAY, dates.end))
        return DateRange(max((-length).after(dates.end + DAY), dates.start), dates.end)

    return derive(period, "range", pick)


def around(when: When) -> When:
    """中秋前后: two days either side."""
    margin = timedelta(2)
    wider = derive(when, "range", lambda dates, _: DateRange(dates.start - margin, dates.end + margin))
    return annotated(wider, remarks.approximate)
