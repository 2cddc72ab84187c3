"""A turn's places, all that its dates might mean, and the trip that it finds."""

import re
from dataclasses import replace
from functools import cached_property
from itertools import combinations, permutations

from advisor.conversation.edits import editable
from advisor.conversation.legs import Leg, in_order, in_sequence, merged
from advisor.conversation.locator import settled
from advisor.conversation.timing import Timing
from advisor.reading.occasions import recalled_by
from advisor.reading.question import Question
from advisor.reading.reasons import Reason, reason_of
from advisor.reading.stays import Days, visits
from advisor.reading.tokens import Token
from advisor.reading.weighing.meanings import Meanings, days_in, share_in
from advisor.reading.weighing.routes import Route, Span, places_in, route_of, within
from advisor_tools.dates import DateRange
from advisor_tools.decisions.trip import Trip
from advisor_tools.places import Place
from advisor_tools.text import has_han

LONGEST_STAY = 62  # that is put together from two phrases
SAME_PLACE_KM, COVERED_KM = 4, 60
TOWN = 200_000  # people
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
        self.lengths |= {token: count for token in question.tagged("date") if (count := share_in(token))}
        # Each phrase that names days, as it reads where it stands.
        self.said = {
            token: _in_context(days.timing([token]), dates)
            for token in question.tokens
            if token.date and token.kind != "time" and (dates := days_in(token, token.date.value))
        }

    def _as_known(self, place: Place) -> Place:
        """A second name for a stop is that stop."""
        place, known = settled(place, self.before), places_in((*self.focus, *self.plan))
        near = (other for other in known if other.distance_km(place) < SAME_PLACE_KM)
        return place if place in known else next(near, place)

    @cached_property
    def meanings(self) -> dict[Token, dict[Span, str]]:
        """For each of those phrases, the days that it might mean, and the way to each."""
        parts = {"leg": self.named_legs, "occasion": self.recalled}
        return Meanings(self.said, self.days, self.before, parts).of_each()

    @property
    def named_legs(self) -> Route:
        return tuple(leg for leg in self.plan if leg.place in self.named)

    @cached_property
    def asked(self) -> list[Token]:
        """The places and days whose weather is asked for outright, in words that are all known."""
        clauses = (c for c in self.question.clauses if c.asks and reason_of(c) == Reason.ASKED)
        stops = (t for c in clauses if not c.has("unknown") for t in c.tokens if t.role == "stop")
        stops = (token for token in stops if not (token.has("origin") or _IDLE.fullmatch(token.text)))
        return [token for token in stops if token in self.said or self._is_beyond_doubt(token)]

    def _is_beyond_doubt(self, name: Token) -> bool:
        """On a trip, 江边 and 金顶 are more often parts of it than the small towns that are so called."""
        if self.plan and has_han(name.text) and not self.question.has("topic:weather"):
            return name.found is not None and (
                name.found in self.before.known_places or name.found.population > TOWN
            )
        return name.place is not None and (name.place.sure or not name.found)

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


def _in_context(when: Timing, alone: DateRange) -> DateRange:
    return when.over(alone)[0] if when.days else next(iter(when.ranges), alone)
