"""A turn's places, all that its dates might mean, and the trip that it finds."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import combinations, permutations

from advisor.conversation.edits import editable
from advisor.conversation.legs import Leg, in_order, in_sequence, merged
from advisor.conversation.locator import settled
from advisor.conversation.ranges import lasting, length, moved, one_day, span
from advisor.conversation.timing import Timing
from advisor.reading.occasions import recalled_by
from advisor.reading.question import Question
from advisor.reading.reasons import Reason, reason_of
from advisor.reading.stays import Days, visits
from advisor.reading.tokens import Token, scan_dates
from advisor.reading.weighing.routes import Route, Span, places_in, route_of, span_of, within
from advisor_tools.dates import DateRange
from advisor_tools.decisions.trip import Trip
from advisor_tools.places import Place
from advisor_tools.text import NUMBER, read_number

LONGEST_STAY = 62  # that is put together from two phrases
SAME_PLACE_KM, COVERED_KM = 4, 60
_SHARE = re.compile(f"([前后])({NUMBER})[天晚]")
_IDLE = re.compile("now|(?:the|all) week|现在|马上")  # on a trip, these often mean its own days


class Scene:
    def __init__(self, question: Question, before: Trip, days: Days) -> None:
        self.question, self.before, self.days = question, before, days
        self.today = days.today().toordinal()
        self.focus, self.plan = route_of(before.stops), route_of(before.plan)
        self.editable = route_of(editable(before))
        self.places = {token: self._as_known(token.found) for token in question.tokens if token.found}
        self.named = tuple(dict.fromkeys(self.places.values()))
        self.lengths = {
            token: abs(token.date.length_days)
            for token in question.tokens
            if token.date and token.date.length_days and token.kind in ("duration", "shift")
        }
        # Each phrase that names days, as it reads where it stands.
        self.said = {
            token: _in_context(days.timing([token]), dates)
            for token in question.tokens
            if token.date and token.kind != "time" and (dates := _days_in(token, token.date.value))
        }

    def _as_known(self, place: Place) -> Place:
        """A second name for a stop is that stop."""
        place, known = settled(place, self.before), places_in((*self.focus, *self.plan))
        near = (other for other in known if other.distance_km(place) < SAME_PLACE_KM)
        return place if place in known else next(near, place)

    @cached_property
    def meanings(self) -> dict[Token, dict[Span, str]]:
        """For each of those phrases, the days that it might mean, and the way to each."""
        found = {token: {span_of(dates): "said"} for token, dates in self.said.items()}
        for token, way, value in self._rereadings():
            if dates := _days_in(token, value):
                found[token].setdefault(span_of(dates), way)
        for token in filter(_comes_weekly, found):
            for days, way in self._in_other_weeks(token):
                if days[1] >= self.today:
                    found[token].setdefault(days, way)
        return found

    def _rereadings(self) -> Iterator[tuple[Token, str, object]]:
        """Without the phrases around it, and counted from other days than the rules chose."""
        before, today = self.before, self.days.today()
        for token in self.said:
            assert token.date
            yield from ((token, "whole", token.date.value), (token, "break", token.date.holiday_break))
            for alone in scan_dates(token.text, today, self.days.anchor)[:1] if len(self.said) > 1 else ():
                yield token, "alone", alone.value
        anchors = {"free": None, "focus": before.dates} if before.dates and self.said else {}
        if before.plan and self.said:
            whole = span(stop.dates for stop in before.plan)
            anchors |= {"plan": whole, "start": one_day(whole.start), "end": one_day(whole.end)}
            parts = {"leg": self.named_legs, "occasion": self.recalled}.items()
            anchors |= {
                way: own[0].dates for way, own in parts if own and own[0].dates not in anchors.values()
            }
        for way, anchor in anchors.items():
            yield from ((token, way, _share_of(anchor, token.text)) for token in self.said if anchor)
            scanned = {when.start: when.value for when in scan_dates(self.question.text, today, anchor)}
            yield from ((token, way, scanned.get(token.start)) for token in self.said)

    @property
    def named_legs(self) -> Route:
        return tuple(leg for leg in self.plan if leg.place in self.named)

    def _in_other_weeks(self, token: Token) -> Iterator[tuple[Span, str]]:
        """The same weekdays, on either side of the turn's other days and of the plan's."""
        first, last = span_of(self.said[token])
        others = (d for t, d in self.said.items() if t.start < token.start or not _comes_weekly(t))
        for day in (
            day for days in (*map(span_of, others), *(leg.span for leg in self.plan)) for day in days
        ):
            weeks = -((first - day) // 7) * 7
            yield (first + weeks, last + weeks), "after"
            yield (first + weeks - 7, last + weeks - 7), "before"

    @cached_property
    def asked(self) -> list[Token]:
        """The places and days whose weather is asked for outright, in words that are all known."""
        clauses = (c for c in self.question.clauses if c.asks and reason_of(c) == Reason.ASKED)
        stops = (t for c in clauses if not c.has("unknown") for t in c.tokens if t.role == "stop")
        stops = (token for token in stops if not (token.has("origin") or _IDLE.fullmatch(token.text)))
        return [t for t in stops if t in self.said or (t.place and (t.place.sure or not t.found))]

    def covers(self, route: Route, token: Token) -> bool:
        """Whether a stop lies at a place that was named, or on days that a date might mean."""
        if token in self.said:
            return any(within(route, *days) for days in self.meanings[token])
        place = self.places[token]
        if token.place and token.place.area:
            return any(spell.place.country == place.country for spell in route)
        return any(spell.place.distance_km(place) < COVERED_KM for spell in route)

    @cached_property
    def recalled(self) -> Route:
        """The parts of the plan that the turn's words bring to mind: "at the ryokan", "on the island"."""
        return route_of(recalled_by(self.question, self.before))

    @cached_property
    def named_days(self) -> list[int]:
        return list(dict.fromkeys(day for ways in self.meanings.values() for days in ways for day in days))

    @cached_property
    def stays(self) -> list[Span]:
        """One phrase's days, those from one phrase to another, or a length counted from either end."""
        meanings = self.meanings.values()
        found = [days for ways in meanings for days in ways]
        nights = sorted({count - is_days for count in self.lengths.values() for is_days in (0, 1)})
        built = [stay for a, b in found for n in nights for stay in ((a, a + n), (b - n, b))]
        built += [(a, b) for starts, ends in permutations(meanings, 2) for a, _ in starts for _, b in ends]
        return list(dict.fromkeys((*found, *((a, b) for a, b in built if 0 <= b - a < LONGEST_STAY))))

    @cached_property
    def owners(self) -> dict[Token, tuple[Token, str]]:
        """For each date, the place that it most likely goes with, and where that stands."""
        clause_of = self.question.clause_of

        def standing(when: Token, where: Token) -> tuple[str, int]:
            side = "ahead" if where.start < when.start else "behind"
            distance = max(where.start - when.end, when.start - where.end)
            return "adjacent" if clause_of[where] is clause_of[when] else side, distance

        dates = (*self.said, *self.lengths) if self.places else ()
        nearest = {when: min(self.places, key=lambda where: standing(when, where)) for when in dates}
        return {when: (where, standing(when, where)[0]) for when, where in nearest.items()}

    @cached_property
    def journeys(self) -> list[Route]:
        """Places in turn, with a mention or some clauses taken otherwise than the rules took them."""
        question = self.question
        mentions = [token for token in question.tokens if token.date or token.found]
        stops = frozenset(token for token in mentions if token.role == "stop")
        clauses = [frozenset(clause.tokens).intersection(mentions) for clause in question.clauses]
        fewer = list(dict.fromkeys(stops - clause for clause in clauses))
        choices = [stops, *(stops ^ {token} for token in mentions), *(stops | clause for clause in clauses)]
        choices += [*fewer, *(one & other for one, other in combinations(fewer, 2))]
        calendars = {frozenset[Token](): self.days}
        routes = []
        for wanted in dict.fromkeys(choices):
            if len({self.places[token] for token in wanted if token.found}) > 1:
                hidden = frozenset(self.said) - wanted
                days = calendars.setdefault(hidden, replace(self.days, hidden=hidden, _scans={}))
                routes.append(self._journey(days, wanted))
        return list(filter(None, dict.fromkeys(routes)))

    def _journey(self, days: Days, wanted: frozenset[Token]) -> Route:
        stays = days.stays(visits(self.question, wanted))
        legs = [Leg(self._as_known(stay.found), stay.timing or Timing()) for stay in stays if stay.found]
        if any(leg.when.fault for leg in legs):
            return ()
        start = self.before.dates.start if self.before.dates else days.today()
        return route_of(merged(in_order(in_sequence(legs, start, travelling=True))))


def _share_of(stay: DateRange, words: str) -> DateRange | None:
    """前两天 and 后两天 may be a stay's, as well as the days before and after today."""
    share = _SHARE.fullmatch(words)
    count = int(read_number(share[2]) or 1) if share else 0
    if not share or count >= length(stay):
        return None
    return lasting(stay.start if share[1] == "前" else moved(stay.end, 1 - count), count)


def _in_context(when: Timing, alone: DateRange) -> DateRange:
    return when.over(alone)[0] if when.days else next(iter(when.ranges), alone)


def _days_in(token: Token, value: object) -> DateRange | None:
    if not isinstance(value, DateRange):
        return None
    return one_day(value.end) if token.kind == "until" else value


def _comes_weekly(token: Token) -> bool:
    is_bare = token.kind in ("range", "until") and not any(map(str.isdigit, token.text))
    return is_bare or token.kind in ("weekday", "weekend")
