"""Asking the feeds on the fake server about a stay."""

from datetime import datetime, timedelta
from pathlib import Path

from advisor_tools.clock import Clock
from advisor_tools.dates.values import DateRange
from advisor_tools.places import find
from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import Cache
from advisor_tools.weather.fetching.http import Http
from advisor_tools.weather.values import Day, Leg
from advisor_tools.weather.warnings import Nws, Warnings, keyless_feeds


def stop_clock(fake, moment):
    fake.clock = Clock(instant=datetime.fromisoformat(moment))


def checker(fake, wait_s=10, offline=False):
    """A new one each time, as in a new process."""
    feeds = [Nws(fake.url), *keyless_feeds(fake.url)]
    return Warnings(
        feeds,
        Http("tests@example.org"),
        Cache(Path("cache").resolve(), fake.clock),
        fake.clock,
        offline,
        wait_s,
    )


def ask_all(fake, places, first=0, last=1, *, warnings=None, budget=None, patient=True):
    """`first` and `last` are days from today."""
    legs = []
    for place in (find(each) if isinstance(each, str) else each for each in places):
        dates = [fake.clock.today(place.timezone) + timedelta(days) for days in range(first, last + 1)]
        legs.append(Leg(place, dates[0], dates[-1], tuple(Day(each, "forecast", "test") for each in dates)))
    pending = (warnings or checker(fake)).start([(leg.place, DateRange(leg.start, leg.end)) for leg in legs])
    return pending.onto(legs, budget or Budget(30), patient)


def ask(fake, place, *days, **options):
    return ask_all(fake, [place], *days, **options)[0]


def outcome(leg):
    """The events that are the traveller's, or else which of the other results it is."""
    if leg.alerts:
        return [alert.event for alert in leg.alerts]
    codes = {note.code.removeprefix("warnings_") for note in leg.notes}
    unknown = codes & {"unavailable", "unplaced", "no_feed"}
    assert leg.alerts is None or not unknown
    return "none" if leg.alerts == () else "+".join(sorted(unknown)) or "not checked"


def note(leg, code):
    return next((each for each in leg.notes if each.code == code), None)
