"""Laying stays end to end."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from advisor_tools.dates.values import DateRange
from advisor_tools.dates.when import DAY


@dataclass(frozen=True)
class Stay:
    """As much as was said of when one stay is. `end` is included."""

    start: date | None = None
    end: date | None = None
    days: int | None = None
    nights: int | None = None


def end_to_end(stays: Sequence[Stay], first_day: date) -> list[DateRange]:
    """Each starts when it says, or the day after the one before. With no length, it lasts until the next."""
    laid: list[DateRange] = []
    for stay, following in zip(stays, [*stays[1:], None], strict=False):
        start = stay.start or (laid[-1].end + DAY if laid else first_day)
        if stay.end:
            start, end = min(start, stay.end), stay.end
        elif stay.nights:  # the morning after the last night belongs to the next stay, if there is one
            end = start + DAY * (stay.nights - (following is not None))
        elif stay.days:
            end = start + DAY * (stay.days - 1)
        else:
            end = max(start, following.start - DAY) if following and following.start else start
        laid.append(DateRange(start, end))
    return laid
