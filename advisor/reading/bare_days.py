"""Figures beside names that are days of the month: 8.15西宁，17青海湖, or "May 11 Carmel, Monterey 12"."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from advisor_tools.dates import DateMention, DateRange
from advisor_tools.dates.ranges import lasting, length
from advisor_tools.places import PlaceMention

_FIGURES = re.compile(r"(?<![\d.:x×])(\d\d?)(?:[-~、](\d\d?))?(?= ?(?:§|[,;、]|\.(?!\d)|$))")
LONGEST_LEG, LONGEST_GAP, A_MONTH = 10, 5, 31  # days


def bare_days(
    rest: str, names: Sequence[PlaceMention], dated: Sequence[DateMention], today: date
) -> Iterator[DateMention]:
    """`rest` has the names and dates hidden. Each figure must carry on from the date before it."""
    edges = {edge for name in names for edge in (name.start - 1, name.start, name.end, name.end + 1)}
    figures = [found for found in _FIGURES.finditer(rest) if edges & {*found.span()}]
    said = {when.start: when.value for when in dated if isinstance(when.value, DateRange)}
    for found in figures:
        earlier = said.get(max((start for start in said if start < found.start()), default=-1))
        if earlier and length(earlier) <= LONGEST_LEG:
            window = lasting(earlier.start, length(earlier) + LONGEST_GAP)
        elif not dated and found[2] and len(figures) > 1 and int(found[1]) > 12:  # 19-21河内，22-23顺化
            window = lasting(today, A_MONTH)
        else:
            continue
        days = {day.day: day for day in window.days()}
        first, last = (days.get(int(figure)) for figure in (found[1], found[2] or found[1]))
        if first and last and first <= last:
            said[found.start()] = dates = DateRange(first, last)
            yield DateMention(*found.span(), "day" if first == last else "range", dates)
