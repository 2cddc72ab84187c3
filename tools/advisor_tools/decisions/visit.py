"""A leg as the traveller meets it: the days and hours that the question is about."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property

from advisor_tools.advice.exposure import WAKING_HOURS, Exposure, Hours, combine, exposure, whole_day
from advisor_tools.clock import Clock
from advisor_tools.decisions.trip import Trip
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Day, Leg

NOON = 12


@dataclass(frozen=True, eq=False)
class Visit:
    leg: Leg
    now: datetime  # at the place
    days: tuple[Day, ...]
    exposures: tuple[Exposure, ...]  # one for each of `days`
    asked_hours: Hours | None = None

    @property
    def place(self) -> Place:
        return self.leg.place

    @property
    def dates(self) -> list[date]:
        return [day.date for day in self.days]

    @property
    def start(self) -> date:
        return self.days[0].date

    @property
    def end(self) -> date:
        return self.days[-1].date

    @property
    def hours(self) -> Hours | None:
        """The part of the day that the figures are for, if they are not for all of it."""
        return self.exposures[0].hours if self.asked_hours or len(self.days) == 1 else None

    @cached_property
    def weather(self) -> Exposure:
        return combine(self.exposures)

    def on(self, *dates: date) -> "Visit":
        kept = [pair for pair in zip(self.days, self.exposures, strict=True) if pair[0].date in dates]
        return replace(self, days=tuple(day for day, _ in kept), exposures=tuple(each for _, each in kept))

    def by_basis(self) -> tuple["Visit", ...]:
        """Its real days, and its typical ones: their figures cannot be added up."""
        return (*narrowed([self], lambda day: not day.typical), *narrowed([self], lambda day: day.typical))

    def during(self, hours: Hours) -> "Visit":
        return replace(self, exposures=tuple(exposure(day, hours) for day in self.days), asked_hours=hours)

    def hours_gone(self) -> int:
        """Of its first day."""
        return self.now.hour if self.start == self.now.date() else 0


def narrowed(visits: Iterable[Visit], keep: Callable[[Exposure], object]) -> tuple[Visit, ...]:
    """The visits with only the days to keep, and without those that have none left."""
    each = (visit.on(*(day.date for day in visit.exposures if keep(day))) for visit in visits)
    return tuple(visit for visit in each if visit.days)


def ahead(visits: Iterable[Visit]) -> tuple[Visit, ...]:
    return narrowed(visits, lambda day: not day.past)


def count_days(visits: Iterable[Visit]) -> int:
    return sum(len(visit.days) for visit in visits)


def visit_of(leg: Leg, trip: Trip, clock: Clock) -> Visit:
    now = clock.now(leg.place.timezone)
    own = (stop.dates for stop in trip.stops if (stop.place, stop.dates.start) == (leg.place, leg.start))
    dates = next(own, trip.dates)
    asked = dates.hours if dates else None
    sun = {"sunrise", "sunset"} & set(trip.topics)

    def hours(day: Day) -> Hours | None:
        if sun == {"sunrise"} and day.sunrise:
            return max(0, day.sunrise.hour - 1), day.sunrise.hour + 1
        if sun == {"sunset"} and day.sunset and trip.task == "best_day":
            return max(0, day.sunset.hour - 1), day.sunset.hour + 1
        if leg.current and day.date == now.date() and trip.topics:
            if trip.right_now:
                return now.hour, now.hour + 1
            if now.hour > NOON:  # this morning's rain needs no umbrella
                return now.hour, max(now.hour + 1, WAKING_HOURS[1])
        return None

    days = tuple(day for day in leg.days if day.date not in trip.excluded_days) or leg.days
    if asked and asked[1] == 24 and len(days) > 1 and "cold" in trip.topics:  # a night is coldest at dawn
        return Visit(leg, now, days, tuple(map(whole_day, days)))
    return Visit(leg, now, days, tuple(exposure(day, asked or hours(day)) for day in days), asked)
