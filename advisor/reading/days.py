"""The question's dates as a whole question means them, on each place's own clock."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from advisor.reading import messages
from advisor.reading.question import Question
from advisor.reading.tokens import Token, scan_dates
from advisor_tools.clock import Clock
from advisor_tools.dates import resolve
from advisor_tools.dates.values import DateMention, DateRange
from advisor_tools.notes import Problem
from advisor_tools.places.values import Place

DAY = timedelta(1)
_DAY_OF_MONTH = re.compile(r"(?:on )?(?:the )?(\d{1,2})(?:st|nd|rd|th|号|日)", re.IGNORECASE)
_LATE_DAY = re.compile(r"(?<!\d)(?:29|[3-9]\d)(?:st|nd|rd|th)?(?!\d)")
_THIS = re.compile("this|the month|[这這本]", re.IGNORECASE)


class Days:
    def __init__(self, question: Question, clock: Clock, anchor: DateRange | None, travelling: bool) -> None:
        """On a trip, 国庆 means the whole break."""
        self._question, self._clock, self._anchor = question, clock, anchor
        self._travelling = travelling
        self._scans: dict[date, dict[int, DateMention]] = {}

    def today(self, place: Place | None) -> date:
        return self._clock.today(place.timezone if place else None)

    def mention(self, token: Token, place: Place | None) -> DateMention:
        assert token.date
        today = self.today(place)
        if today not in self._scans:
            self._scans[today] = {m.start: m for m in scan_dates(self._question.text, today, self._anchor)}
        return self._scans[today].get(token.start, token.date)

    def of(self, token: Token, place: Place | None) -> DateRange | None:
        """Nothing for a length of time, or for a date that does not exist."""
        mention, today = self.mention(token, place), self.today(place)
        dates = mention.value
        if not isinstance(dates, DateRange):
            return None
        if token.has("deadline"):
            return one_day(dates.end)
        if place and place.latitude < 0 and any(note.code == "season_northern" for note in dates.notes):
            return _southern(dates, today)
        if self._travelling and (days_off := mention.holiday_break) and days_off != dates:
            return replace(days_off, notes=(*days_off.notes, messages.whole_break(token.text, days_off)))
        under_way = mention.kind == "week" or (mention.kind == "month" and _THIS.search(token.text))
        if under_way and dates.start < today <= dates.end and not self._question.has("past"):
            return replace(dates, start=today)
        return dates

    def fault(self, place: Place | None) -> tuple[Problem, str] | None:
        """The first date that cannot be, and its phrase."""
        values = ((self.mention(token, place).value, token.text) for token in self._question.dates)
        return next(((value, phrase) for value, phrase in values if isinstance(value, Problem)), None)

    def excluded(self, within: DateRange, place: Place | None) -> list[date]:
        """The days ruled out. "Not Tuesday" rules out every Tuesday."""
        out: set[date] = set()
        for token in self._question.tagged("date"):
            if token.has("negated") and (dates := self.of(token, place)):
                weekly = token.kind in ("weekday", "weekend") and not dates.hours
                weekdays = {day.weekday() for day in dates.days()} if weekly else set()
                out.update(
                    d for d in within.days() if d.weekday() in weekdays or dates.start <= d <= dates.end
                )
        return sorted(out)


def corrected_date(faulty: str, reply: str, today: date) -> str:
    """After "February 30", "the 28th" is February's. In this month it is read as it stands."""
    if not (day := _DAY_OF_MONTH.fullmatch(reply)):
        return reply
    mended = _LATE_DAY.sub(day[1], faulty, count=1)
    dates = resolve(mended, today)
    return mended if isinstance(dates, DateRange) and dates.start.month != today.month else reply


def _southern(season: DateRange, today: date) -> DateRange:
    """The same season south of the equator: the one under way, or else the next."""
    half_year = relativedelta(months=6)
    start = season.start - half_year
    if start + relativedelta(months=3) <= today:
        start = season.start + half_year
    return DateRange(start, start + relativedelta(months=3, days=-1), notes=(messages.SOUTHERN_SEASON,))


def one_day(day: date) -> DateRange:
    return DateRange(day, day)


def lasting(start: date, days: int) -> DateRange:
    return DateRange(start, moved(start, max(days, 1) - 1))


def moved(day: date, days: int) -> date:
    """Never off the calendar: a range that long is refused later."""
    return date.fromordinal(min(max(day.toordinal() + days, 1), date.max.toordinal()))


def shifted(dates: DateRange, days: int) -> DateRange:
    return DateRange(moved(dates.start, days), moved(dates.end, days), dates.hours)


def length(dates: DateRange) -> int:
    return (dates.end - dates.start).days + 1


def span(ranges: Sequence[DateRange]) -> DateRange:
    if all(dates == ranges[0] for dates in ranges):
        return ranges[0]
    return DateRange(min(dates.start for dates in ranges), max(dates.end for dates in ranges))


def holds(outer: DateRange, inner: DateRange) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def coming_weekend(today: date) -> DateRange:
    sunday = today + DAY * (6 - today.weekday())
    return DateRange(max(today, sunday - DAY), sunday)
