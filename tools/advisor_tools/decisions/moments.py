"""Times of day: sunrise, sunset, and when to be off a summit."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time

from advisor_tools.advice import sky
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.comfort import cloudiness
from advisor_tools.advice.exposure import WAKING_HOURS, exposure
from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.decision import Moment
from advisor_tools.decisions.ranking import vetoes
from advisor_tools.decisions.trip import Trip
from advisor_tools.decisions.visit import Visit
from advisor_tools.sums import band


def moments(trip: Trip, visits: Sequence[Visit]) -> tuple[Moment, ...]:
    found = []
    for topic in trip.topics:
        for visit in (visit.on(visit.start) for visit in visits):
            if topic == "sunrise" or topic == "sunset":
                found.append(_sun(visit, topic))
            elif topic == "golden_hour":
                golden = sky.golden_hours(visit.place, visit.start)
                found += [_seen(Moment(topic, visit, start, until=end)) for start, end in golden]
                found += [] if golden else [Moment(topic, visit, None)]
            elif topic == "turnaround":
                found.append(_turnaround(visit))
    if {"sunrise", "sunset"} <= set(trip.topics):
        for day in (visit.on(day) for visit in visits for day in dict.fromkeys((visit.start, visit.end))):
            if (rise := _sun(day, "sunrise").time) and (until := _sun(day, "sunset").time):
                found.append(Moment("daylight", day, rise, until=until))
    return tuple(found)


def _sun(visit: Visit, event: sky.SunEvent) -> Moment:
    day = visit.days[0]
    at = None if day.polar else getattr(day, event) or sky.sun_time(visit.place, day.date, event)
    if at:
        return _seen(Moment(event, visit, at))
    polar = day.polar or ("day" if sky.is_up_at_noon(visit.place, day.date) else "night")
    return Moment(event, visit, None, polar=polar)


def _seen(moment: Moment) -> Moment:
    """With the weather of its hour."""
    assert moment.time
    visit = moment.visit.during((moment.time.hour, moment.time.hour + 1))
    weather, outlook = visit.weather, None
    if visit.hours and (cloud := cloudiness(weather)) is not None:
        hidden = weather.wet or "fog" in weather.skies
        outlook = band(100 if hidden else round(cloud), t.SKY_VIEW_CLOUD_PCT)
    return replace(moment, visit=visit, outlook=outlook)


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
