"""Times of day: sunrise, sunset, and when to be off a summit."""

from collections.abc import Sequence
from datetime import datetime, time

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import WAKING_HOURS, exposure
from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.decision import Moment
from advisor_tools.decisions.ranking import vetoes
from advisor_tools.decisions.trip import Trip
from advisor_tools.decisions.visit import Visit


def moments(trip: Trip, visits: Sequence[Visit]) -> tuple[Moment, ...]:
    found = []
    for topic in trip.topics:
        for visit in (visit.on(visit.start) for visit in visits):
            if topic == "sunrise" or topic == "sunset":
                at: datetime | None = getattr(visit.days[0], topic)
                found.append(Moment(topic, visit.during((at.hour, at.hour + 1)) if at else visit, at))
            elif topic == "turnaround":
                found.append(_turnaround(visit))
    return tuple(found)


def _turnaround(visit: Visit) -> Moment:
    day = visit.days[0]
    known = [hour.time.hour for hour in day.hours if hour.precipitation_mm is not None]
    hours = [(start, exposure(day, (start, start + 1))) for start in known if start >= WAKING_HOURS[0]]
    if not hours:
        return Moment("turnaround", visit, None)
    trouble = next((start for start, weather in hours if weather.wet or vetoes(weather, Wishes())), None)
    latest = t.LATEST_SUMMIT_HOUR
    if day.sunset and day.sunset.hour >= t.LATEST_SUMMIT_HOUR:
        latest = min(latest, day.sunset.hour - t.DESCENT_HOURS)
    if trouble is not None:
        latest = min(latest, trouble - t.STORM_MARGIN_HOURS)
        if latest < (day.sunrise.hour if day.sunrise else WAKING_HOURS[0]) + t.STORM_MARGIN_HOURS:
            return Moment("turnaround", visit, None, trouble)
    return Moment("turnaround", visit, datetime.combine(day.date, time(latest)), trouble)
