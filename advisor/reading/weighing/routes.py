"""Stops whose days are ordinals, since hundreds are built and compared for one turn."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from advisor_tools.dates import DateRange
from advisor_tools.decisions.trip import Stop
from advisor_tools.places import Place

Span = tuple[int, int]  # the first day and the last
LAST_DAY = date.max.toordinal()


class Spell(NamedTuple):
    place: Place
    first: int
    last: int

    @property
    def span(self) -> Span:
        return self.first, self.last

    @property
    def days(self) -> int:
        return self.last - self.first + 1

    @property
    def dates(self) -> DateRange:
        return DateRange(date.fromordinal(self.first), date.fromordinal(self.last))


Route = tuple[Spell, ...]
Moves = Iterator[tuple[str, Route]]  # each with the way to it, in parts that commas divide


def span_of(dates: DateRange) -> Span:
    return dates.start.toordinal(), dates.end.toordinal()


def route_of(stops: Iterable[Stop]) -> Route:
    return tuple(Spell(stop.place, *span_of(stop.dates)) for stop in stops)


def stops_of(route: Route) -> tuple[Stop, ...]:
    return tuple(Stop(spell.place, spell.dates) for spell in route)


def are_rivals(route: Route) -> bool:
    """Several places on the same days."""
    return len(route) > 1 and len({spell.span for spell in route}) == 1


def extent(route: Route) -> Span:
    return min(spell.first for spell in route), max(spell.last for spell in route)


def places_in(route: Route) -> tuple[Place, ...]:
    return tuple(dict.fromkeys(spell.place for spell in route))


def together(places: Iterable[Place], days: Span) -> Route:
    return tuple(Spell(place, *days) for place in places)


def moved(route: Route, days: int) -> Route:
    return tuple(Spell(place, first + days, last + days) for place, first, last in route)


def within(route: Route, first: int, last: int) -> Route:
    parts = (Spell(spell.place, max(spell.first, first), min(spell.last, last)) for spell in route)
    return tuple(spell for spell in parts if spell.days > 0)


def painted(route: Route, new: Spell) -> Route:
    """The other stops keep whatever days the new one leaves them."""
    return (*within(route, 0, new.first - 1), new, *within(route, new.last + 1, LAST_DAY))


def joined(route: Route) -> Route:
    """Days in a row at one place are one leg."""
    legs: list[Spell] = []
    for spell in route:
        goes_on = legs and legs[-1].place == spell.place and spell.first - legs[-1].last <= 1
        legs.append(spell._replace(first=legs.pop().first) if goes_on else spell)
    return tuple(legs)
