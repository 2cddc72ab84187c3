"""What reading a date gives."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, Literal

from advisor_tools.notes import Note, Problem

MAX_DAYS = 366
# Not strftime, whose names follow the host's locale.
MONTHS = "January February March April May June July August September October November December".split()
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()


def weekday_name(day: date) -> str:
    return WEEKDAYS[day.weekday()]


def month_name(day: date) -> str:
    return MONTHS[day.month - 1]


def with_weekday(day: date) -> str:
    """As in "Sat 2026-06-13"."""
    return f"{weekday_name(day)[:3]} {day}"


@dataclass(frozen=True)
class DateRange:
    """Days from `start` to `end`, both included."""

    start: date
    end: date
    # A part of the day on the wall clock, end excluded: (15, 18) is 3 to 6 pm and (5, 6) is "at 5 am".
    hours: tuple[int, int] | None = field(default=None, compare=False)
    notes: tuple[Note, ...] = field(default=(), compare=False)

    def days(self) -> list[date]:
        return [self.start + timedelta(offset) for offset in range((self.end - self.start).days + 1)]

    @property
    def query(self) -> str:
        """Text that `resolve` reads as these days, whatever today is."""
        return str(self.start) if self.start == self.end else f"{self.start} to {self.end}"

    def to_dict(self) -> dict[str, Any]:
        return {
            "start": str(self.start),
            "end": str(self.end),
            "hours": list(self.hours) if self.hours else None,
            "notes": [note.en for note in self.notes],
        }

    def __str__(self) -> str:
        weekdays = " to ".join(map(weekday_name, dict.fromkeys((self.start, self.end))))
        hours = f", {self.hours[0]:02}:00-{self.hours[1]:02}:00" if self.hours else ""
        return " ".join([f"{self.query} ({weekdays}{hours})", *(note.en for note in self.notes)])


MentionKind = Literal[
    "day",  # tomorrow, June 13, next Friday
    "weekday",  # a bare Sunday or 周日
    "range",  # June 14-16, 17-20, 未来7天, a statutory break
    "weekend",
    "week",  # the whole week, past days included
    "month",
    "season",  # summer, 暑假
    "festival",  # the festival's own day; `holiday_break` has its break
    "now",
    "time",  # hours with no day of their own: 下午三点, "in the evening"
    "until",  # an open start: "until the 23rd"; the value ends on that day
    "duration",  # "two days", 待三天: only `length_days`
    "shift",  # "back a week", 提前两天: only `length_days`, negative for earlier
]


@dataclass(frozen=True)
class DateMention:
    """A date phrase at `text[start:end]`."""

    start: int
    end: int
    kind: MentionKind
    value: DateRange | Problem | None = None
    length_days: int | None = None
    holiday_break: DateRange | None = None
