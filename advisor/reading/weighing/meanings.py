"""The days that each of a turn's date phrases might mean, besides those that the rules took."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import permutations

from advisor.reading.stays import Days
from advisor.reading.tokens import Token, scan_dates
from advisor.reading.weighing.routes import Route, Span, span_of
from advisor_tools.dates import DateRange
from advisor_tools.dates.ranges import lasting, length, moved, one_day, span
from advisor_tools.decisions.trip import Trip
from advisor_tools.text import NUMBER, fold, read_number

Rereading = tuple[Token, str, object]  # a phrase, the way to a meaning, and that meaning
_SHARE = re.compile(f"[前后]({NUMBER})[天晚]")
_BEFORE = re.compile(r"(?:day|night|evening)s? (?:before|ahead)$|^前.[天晚]$|^头天")
_AFTER = re.compile(r"(?:day|morning)s? (?:after|later)$|^(?:后.|隔|第二)天$|^次日|^.天后$")
_COUNT = re.compile(rf"(?<![a-z第])({NUMBER})(?![a-z])")


@dataclass(frozen=True)
class Meanings:
    said: Mapping[Token, DateRange]
    days: Days
    before: Trip
    parts: Mapping[str, Route]  # of the plan, that the turn points at in one way or another

    def of_each(self) -> dict[Token, dict[Span, str]]:
        found = {token: {span_of(dates): "said"} for token, dates in self.said.items()}
        for token, way, value in (*self._alone(), *self._from_the_trip(), *self._beside_others()):
            if dates := days_in(token, value):
                found[token].setdefault(span_of(dates), way)
        for token in filter(_comes_weekly, found):
            for days, way in self._in_other_weeks(token):
                if days[1] >= self.days.today().toordinal():
                    found[token].setdefault(days, way)
        return found

    def _alone(self) -> Iterator[Rereading]:
        for token in self.said:
            assert token.date
            yield from ((token, "whole", token.date.value), (token, "break", token.date.holiday_break))
            if len(self.said) > 1:
                scanned = scan_dates(token.text, self.days.today(), self.days.anchor)
                yield from ((token, "alone", when.value) for when in scanned[:1])

    def _from_the_trip(self) -> Iterator[Rereading]:
        """Counted from other days than the rules chose."""
        before, text = self.before, self.days.question.text
        anchors = {"free": None, "focus": before.dates} if before.dates and self.said else {}
        if before.plan and self.said:
            whole = span(stop.dates for stop in before.plan)
            anchors |= {"plan": whole, "start": one_day(whole.start), "end": one_day(whole.end)}
            firsts = ((way, route[0].dates) for way, route in self.parts.items() if route)
            anchors |= {way: dates for way, dates in firsts if dates not in anchors.values()}
        for way, anchor in anchors.items():
            yield from ((token, way, _share_of(anchor, token)) for token in self.said if anchor)
            scanned = {when.start: when.value for when in scan_dates(text, self.days.today(), anchor)}
            yield from ((token, way, scanned.get(token.start)) for token in self.said)

    def _beside_others(self) -> Iterator[Rereading]:
        """ "Two days ahead" and 隔天 may count from any day that the turn names."""
        for token, other in permutations(self.said, 2):
            words, dates = fold(token.text), self.said[other]
            count = int(read_number(found[1]) or 1) if (found := _COUNT.search(words)) else 1
            if _BEFORE.search(words):
                yield token, "beside", one_day(moved(dates.start, -count))
            elif _AFTER.search(words):
                yield token, "beside", one_day(moved(dates.end, count))

    def _in_other_weeks(self, token: Token) -> Iterator[tuple[Span, str]]:
        """The same weekdays, on either side of the turn's other days and of the plan's."""
        first, last = span_of(self.said[token])
        others = (d for t, d in self.said.items() if t.start < token.start or not _comes_weekly(t))
        for dates in (*others, *(stop.dates for stop in self.before.plan)):
            for weeks in (-((first - day) // 7) * 7 for day in span_of(dates)):
                yield (first + weeks, last + weeks), "after"
                yield (first + weeks - 7, last + weeks - 7), "before"


def days_in(token: Token, value: object) -> DateRange | None:
    if not isinstance(value, DateRange):
        return None
    return one_day(value.end) if token.kind == "until" else value


def share_in(token: Token) -> int:
    """前两天 and 后两天 may be two days of a stay, as well as those before and after today."""
    share = _SHARE.fullmatch(token.text)
    return int(read_number(share[1]) or 1) if share else 0


def _share_of(stay: DateRange, token: Token) -> DateRange | None:
    if not 0 < (count := share_in(token)) < length(stay):
        return None
    return lasting(stay.start if token.text[0] == "前" else moved(stay.end, 1 - count), count)


def _comes_weekly(token: Token) -> bool:
    is_bare = token.kind in ("range", "until") and not any(map(str.isdigit, token.text))
    return is_bare or token.kind in ("weekday", "weekend")
