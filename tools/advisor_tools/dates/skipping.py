"""The days of a span that some words rule out."""

import re
from calendar import SATURDAY
from datetime import date

from advisor_tools.dates.mentions import scan
from advisor_tools.dates.phrases import resolve
from advisor_tools.dates.values import DateRange
from advisor_tools.notes import Problem

_WORKING_DAYS = re.compile("weekdays?|workdays?|工作日|平日", re.IGNORECASE)
_PLURAL = re.compile(r"(?<=day)s$|(?<=weekend)s$", re.IGNORECASE)


def days_within(words: str, span: DateRange, today: date) -> set[date] | Problem:
    """A bare "Tuesday" or "weekend" is every one in the span."""
    if _WORKING_DAYS.fullmatch(words):
        return {day for day in span.days() if day.weekday() < SATURDAY}
    words = _PLURAL.sub("", words)
    named = [(each.kind, each.value) for each in scan(words, today, span) if each.value]
    days: set[date] = set()
    for kind, value in named or [("range", resolve(words, today))]:
        if isinstance(value, Problem):
            return value
        weekly = {day.weekday() for day in value.days() if kind in ("weekday", "weekend") and not value.hours}
        days |= {day for day in span.days() if day.weekday() in weekly or value.start <= day <= value.end}
    return days
