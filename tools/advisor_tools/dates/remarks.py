"""The notes and problems that have a day in their words."""

from datetime import date

from advisor_tools.dates.values import MONTHS, DateRange, month_name
from advisor_tools.locales import Messages
from advisor_tools.notes import Note, Problem

SAY = Messages("dates")


def taken(key: str, dates: DateRange, **parts: object) -> Note:
    days = SAY.note("days", first=_day(dates.start), last=_day(dates.end))
    return SAY.note(key, dates=_day(dates.start) if dates.start == dates.end else days, **parts)


def approximate(dates: DateRange) -> Note:
    return taken("date_approximate", dates)


def one_of_two(dates: DateRange, other: date) -> Note:
    return taken("date_ambiguous", dates, other=_day(other))


def month_first(month: int, day: int) -> Note:
    names = {"month_name": MONTHS[month - 1], "other_name": MONTHS[day - 1]}
    return SAY.note("date_ambiguous.order", month=month, day=day, **names)


def other_weekday(day: date) -> Note:
    return SAY.note(
        "date_weekday_differs",
        day=_day(day),
        year=day.year,
        weekday=lambda language: SAY.text(language, "weekdays").split("|")[day.weekday()],
    )


def impossible(what: str, **parts: object) -> Problem:
    return SAY.problem(f"date_impossible.{what}", **parts)


def short_month(month: DateRange) -> Problem:
    last = month.end
    what = "february" if last.month == 2 else "short_month"
    return impossible(what, year=last.year, month=last.month, month_name=month_name(last), days=last.day)


def day_in_short(day: date) -> Note:
    return SAY.note("day.short", month=day.month, month_name=month_name(day)[:3], day=day.day)


def _day(day: date) -> Note:
    return SAY.note("day", month=day.month, month_name=month_name(day), day=day.day)
