"""The sun and the moon, for any date. Times are naive, on the place's wall clock."""

from datetime import date, datetime, time, timedelta, timezone
from math import cos, pi
from typing import Literal
from zoneinfo import ZoneInfo

from astral import Observer, SunDirection, moon, sun

from advisor_tools.advice import thresholds as t
from advisor_tools.places.values import Place

SunEvent = Literal["sunrise", "sunset"]
NIGHT_HOURS = range(21, 28)  # into the next morning


def _observer(place: Place) -> Observer:
    return Observer(place.latitude, place.longitude)


def sun_time(place: Place, day: date, event: SunEvent) -> datetime | None:
    """None in polar day and night."""
    zone = ZoneInfo(place.timezone)
    # By the sun's own day, so that a sunset just after midnight belongs to the evening before.
    solar = timezone(timedelta(minutes=round(place.longitude * 4)))
    day = datetime.combine(day, time(12), zone).astimezone(solar).date()
    try:
        found = (sun.sunrise if event == "sunrise" else sun.sunset)(_observer(place), day, solar)
    except ValueError:
        return None
    return (found.astimezone(zone) + timedelta(seconds=30)).replace(second=0, microsecond=0, tzinfo=None)


def is_up_at_noon(place: Place, day: date) -> bool:
    return sun.elevation(_observer(place), sun.noon(_observer(place), day, place.timezone)) > 0


def golden_hours(place: Place, day: date) -> list[tuple[datetime, datetime]]:
    """The morning's and the evening's, where the sun passes between 4° below the horizon and 6° above."""
    found = []
    for direction in SunDirection:
        try:
            start, end = sun.golden_hour(_observer(place), day, direction, place.timezone)
        except ValueError:
            continue
        found.append((start.replace(tzinfo=None), end.replace(tzinfo=None)))
    return found


def dark_hours(place: Place, day: date) -> dict[datetime, bool]:
    """The hours of that night which are dark enough for stars, and whether the moon is up in each."""
    observer, midnight = _observer(place), datetime.combine(day, time(), ZoneInfo(place.timezone))
    hours = [midnight + timedelta(hours=hour) for hour in NIGHT_HOURS]
    return {
        hour.replace(tzinfo=None): moon.elevation(observer, hour.astimezone(ZoneInfo("UTC"))) > 0
        for hour in hours
        if sun.elevation(observer, hour) < t.DARK_SUN_DEGREES
    }


def moon_lit_pct(day: date) -> float:
    """Of the disc, that evening."""
    return 50 * (1 - cos(2 * pi * (moon.phase(day) + 0.5) / 28))
