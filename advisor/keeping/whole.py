"""The whole trip, apart from whatever the last question was about."""

from collections.abc import Sequence
from dataclasses import replace

from advisor.answer import Answer
from advisor.conversation.edits import is_journey
from advisor_tools.dates import DateRange
from advisor_tools.dates.ranges import span
from advisor_tools.decisions.trip import Stop, Trip


def whole(trip: Trip, stops: Sequence[Stop]) -> Trip:
    """A question about the weather and the bag for these stops, with the same people and packing edits."""
    # How a name or a date was first read is no news on a later day.
    plan = tuple(Stop(replace(stop.place, namesakes=()), replace(stop.dates, notes=())) for stop in stops)
    return Trip(
        trip.language,
        trip.units,
        topics=("weather", "packing"),
        stops=plan,
        plan=plan,
        dates=replace(span(stop.dates for stop in plan), hours=None),
        stay_days=trip.stay_days if (trip.stops or trip.plan) == plan and not trip.search else None,
        itinerary=is_journey(plan),
        ends_at_checkout=trip.ends_at_checkout,
        origin=trip.origin,
        wishes=replace(trip.wishes, criterion="comfort", limits=()),
        bag=trip.bag,
        recent_places=tuple(dict.fromkeys(stop.place for stop in plan)),
    )


def covers(answer: Answer, stops: Sequence[Stop]) -> bool:
    return [Stop(leg.place, DateRange(leg.start, leg.end)) for leg in answer.legs] == list(stops)
