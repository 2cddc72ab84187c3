"""The Chinese calendar. `lunar_python` loads on first use."""

from datetime import date, timedelta
from functools import cache
from typing import Any

from advisor_tools.dates import remarks
from advisor_tools.dates.ranges import one_day
from advisor_tools.dates.values import DateRange
from advisor_tools.dates.when import (
    Context,
    Cycle,
    Refusal,
    When,
    check_year,
    coming,
    derive,
    refused,
    yearly,
)

_JULIAN_DAY_OF_ORDINAL_ZERO = 1721424.5
BEIJING_UTC_OFFSET = 8
TERMS = (
    "小寒 大寒 立春 雨水 惊蛰 春分 清明 谷雨 立夏 小满 芒种 夏至 "
    "小暑 大暑 立秋 处暑 白露 秋分 寒露 霜降 立冬 小雪 大雪 冬至"
).split()


@cache
def _year(year: int) -> Any:
    from lunar_python import LunarYear

    return LunarYear(check_year(year))


def _from_julian(day: float) -> date:
    return date.fromordinal(int(day - _JULIAN_DAY_OF_ORDINAL_ZERO))


def solar_term(name: str, year: int, utc_offset: int = BEIJING_UTC_OFFSET) -> date:
    # The library's list is in Beijing time and opens with the last two terms of the year before.
    moment = _year(year).getJieQiJulianDays()[TERMS.index(name) + 2]
    return _from_julian(moment + (utc_offset - BEIJING_UTC_OFFSET) / 24)


def _days_of(month: Any) -> DateRange:
    start = _from_julian(month.getFirstJulianDay())
    return DateRange(start, start + timedelta(month.getDayCount() - 1))


def _month(year: int, number: int) -> DateRange | None:
    """A negative number is a leap month."""
    found = _year(year).getMonth(number)
    return _days_of(found) if found else None


def to_solar(year: int, month: int, day: int) -> date | None:
    days = _month(year, month)
    if days is None or not 1 <= day <= 30:
        return None
    found = days.start + timedelta(day - 1)
    if (month, day) == (12, 30):  # 大年三十 is New Year's Eve even when the month has 29 days
        return days.end
    return found if found <= days.end else None


def lunar_date(month: int, day: int | None = None, year: int | None = None) -> When:
    """A day of a lunar month, or all of it."""
    if not 1 <= abs(month) <= 12:
        return refused(remarks.impossible("month"))

    def in_year(year: int) -> DateRange | None:
        if day is None:
            return _month(year, month)
        found = to_solar(year, month, day)
        return one_day(found) if found else None

    def locate(context: Context) -> DateRange:
        first = context.since.year - (abs(month) >= 11)
        for candidate in [year] if year else range(first, context.since.year + 4):
            if (dates := in_year(candidate)) and (year or dates.end >= context.since):
                return dates
        raise Refusal(remarks.impossible("lunar"))

    return When("day" if day else "range", locate, Cycle.ONCE if year else Cycle.YEARLY, bool(year))


def lunar_day(number: int) -> When:
    """初五, in whichever month has it next."""

    def locate(context: Context) -> DateRange:
        for year in (context.since.year, context.since.year + 1):
            for month in map(_days_of, _year(year).getMonths()):
                day = month.start + timedelta(number - 1)
                if max(context.since, month.start) <= day <= month.end:
                    return one_day(day)
        raise Refusal(remarks.impossible("lunar"))

    return When("day", locate, Cycle.LUNAR_MONTHLY)


def day_of_next_month(number: int) -> When:
    return derive(coming(lunar_day(1)), "day", lambda first, _: one_day(first.start + timedelta(number - 1)))


def term(name: str, utc_offset: int = BEIJING_UTC_OFFSET) -> When:
    return yearly("festival", lambda year: one_day(solar_term(name, year, utc_offset)))
