"""Arithmetic on ranges of days."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from advisor_tools.dates.values import DateRange


def one_day(day: date) -> DateRange:
    return DateRange(day, day)


def moved(day: date, days: int) -> date:
    """Never near the calendar's ends: a range that long is refused later."""
    return date.fromordinal(min(max(day.toordinal() + days, 1000), date.max.toordinal() - 1000))


def lasting(start: date, days: int) -> DateRange:
    return DateRange(start, max(start, moved(start, days - 1)))


def shifted(dates: DateRange, days: int) -> DateRange:
    return DateRange(moved(dates.start, days), moved(dates.end, days), dates.hours)


def length(dates: DateRange) -> int:
    return (dates.end - dates.start).days + 1


def span(ranges: Iterable[DateRange]) -> DateRange:
    first, *others = listed = list(ranges)
    if all(dates == first for dates in others):
        return first
    return DateRange(min(dates.start for dates in listed), max(dates.end for dates in listed))


def holds(outer: DateRange, inner: DateRange) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def overlap(one: DateRange, other: DateRange) -> DateRange | None:
    """The days of `one` that are also the other's."""
    start, end = max(one.start, other.start), min(one.end, other.end)
    return replace(one, start=start, end=end) if start <= end else None


def joined(ranges: Iterable[DateRange]) -> list[DateRange]:
    """In order, with those that touch made one."""
    found: list[DateRange] = []
    for dates in sorted(ranges, key=lambda dates: dates.start):
        if found and (dates.start - found[-1].end).days <= 1 and dates.hours == found[-1].hours:
            last = found.pop()
            dates = replace(span([last, dates]), hours=dates.hours, notes=last.notes + dates.notes)
        found.append(dates)
    return found


def coming_weekend(today: date) -> DateRange:
    sunday = moved(today, 6 - today.weekday())
    return DateRange(max(today, moved(sunday, -1)), sunday)
