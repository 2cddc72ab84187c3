"""Stays once their words are resolved, and the days of each when only some are given."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from advisor.conversation.locator import Locator
from advisor.conversation.request import Request, Stay
from advisor.conversation.timing import Calendar, Timing
from advisor_tools.clock import Clock
from advisor_tools.dates import DateRange
from advisor_tools.dates import stays as laying
from advisor_tools.dates.ranges import holds, length, moved, one_day, span
from advisor_tools.dates.values import MAX_DAYS
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.places import Place

LONGEST_OPEN_STAY = 21  # two days further apart than this are two visits
THESE_DAYS = re.compile("这.天|these ", re.IGNORECASE)
POINTS_BACK = re.compile(
    r"\b(?:that|those|same|the (?:next|following|day|morning after|night before))\b"
    "|那|同|第二|[次当隔翌转][天日]|(?<!最)[前后]一[天晚]",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Leg:
    place: Place | None  # None: the places under discussion
    when: Timing


def named_in(legs: Sequence[Leg]) -> list[Place]:
    return list(dict.fromkeys(leg.place for leg in legs if leg.place))


def anchor(trip: Trip, words: str = "") -> DateRange | None:
    """What a bare "Sunday" is read against: the whole plan. "That day" is the focus, or the day chosen."""
    if trip.task == "best_month" or not trip.dates:
        return None
    counts_plan = "第二" in words and not trip.chosen_day and length(trip.dates) > 1
    if POINTS_BACK.search(words) and not counts_plan:
        return one_day(trip.chosen_day) if trip.chosen_day else trip.dates
    whole = span(stop.dates for stop in trip.plan) if trip.plan else trip.dates
    return whole if holds(whole, trip.dates) else trip.dates


def resolved(
    stays: Sequence[Stay], request: Request, trip: Trip, clock: Clock, locator: Locator
) -> list[Leg]:
    """Date words are read on their place's clock, after those of the stays before."""
    legs, earlier = [], ""
    for stay in stays:
        place = locator.place(stay) if stay.is_named else None
        here = place or next((stop.place for stop in trip.stops), None)
        when, words = stay.timing or Timing(), stay.dates.strip()
        if stay.timing is None and words:
            today = clock.today(here.timezone if here else None)
            against = anchor(trip, words)
            if against and not earlier and len(stays) == 1 and request.edit and request.edit.kind == "resize":
                against = one_day(against.start) if re.search("until|till|到", words) else against
            when = Calendar(today, here, request.travelling, request.looks_back).read(words, earlier, against)
            earlier = f"{earlier} § {words}"[-400:]
        legs.append(Leg(place, when))
    return legs


def follow_in_turn(legs: Sequence[Leg], request: Request) -> bool:
    """Whether they are one journey, rather than places looked at over the same days."""
    named = [leg for leg in legs if leg.place]
    dated: set[object] = {stay.dates for stay in request.stops if stay.is_named and stay.dates} or {
        leg.when for leg in named if leg.when
    }
    lengths = sum(bool(leg.when.days and not leg.when.ranges) for leg in named)
    is_journey = len(dated) > 1 or (
        lengths > 1 if request.in_turn is None else request.in_turn and bool(dated)
    )
    return len(named_in(legs)) > 1 and is_journey


def in_sequence(legs: Sequence[Leg], first_day: date, travelling: bool, is_last: bool = True) -> list[Stop]:
    """Each leg starts when it says, or the day after the last one, and lasts until the next begins."""
    named = [(leg.place, leg.when) for leg in legs if leg.place]
    followers = [*(when for _, when in named[1:]), Timing()]
    stays = [_stay(when, then, travelling) for (_, when), then in zip(named, followers, strict=False)]
    if stays and not is_last:
        stays[-1] = replace(stays[-1], days=stays[-1].days or stays[-1].nights, nights=None)
    stops = []
    for (place, when), dates in zip(named, laying.end_to_end(stays, first_day), strict=True):
        notes = tuple(note for said in when.ranges for note in said.notes)
        hours = when.hours or (when.ranges[0].hours if when.ranges == (dates,) else None)
        stops.append(Stop(place, replace(dates, hours=hours if length(dates) == 1 else None, notes=notes)))
    return stops


def _stay(when: Timing, following: Timing, travelling: bool) -> laying.Stay:
    dates = span(when.ranges) if when.ranges else None
    count = min(when.days, MAX_DAYS + 1) if when.days else None
    end = when.end
    if dates and not (end or count):
        gap = (following.ranges[0].start - dates.end).days if following.ranges else 0
        end = None if travelling and length(dates) == 1 and 0 < gap <= LONGEST_OPEN_STAY else dates.end
    days, nights = (None, count) if when.in_nights else (count, None)
    return laying.Stay(dates.start if dates else None, end, days, nights)


def in_order(stops: Sequence[Stop]) -> list[Stop]:
    """By date, however they were told. A stay that holds another is split around it."""
    found: list[Stop] = []
    for stop in sorted(stops, key=lambda stop: stop.dates.start):
        host = found[-1] if found else None
        found.append(stop)
        if host and host.dates.start < stop.dates.start < stop.dates.end < host.dates.end:
            found[-2] = Stop(host.place, replace(host.dates, end=moved(stop.dates.start, -1)))
            found.append(Stop(host.place, DateRange(moved(stop.dates.end, 1), host.dates.end)))
    return found


def merged(stops: Sequence[Stop]) -> list[Stop]:
    """Days in a row at one place are one leg."""
    found: list[Stop] = []
    for stop in stops:
        last = found[-1] if found and found[-1].place == stop.place else None
        if last and last.dates.start <= stop.dates.start and (stop.dates.start - last.dates.end).days <= 1:
            stop = Stop(stop.place, span([found.pop().dates, stop.dates]))
        found.append(stop)
    return found
