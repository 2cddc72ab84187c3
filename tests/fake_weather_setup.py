"""What the weather tests share: some places, and a service wired to the fake server."""

from datetime import date, timedelta

from advisor_tools.dates.values import DateRange
from advisor_tools.desk import Desk
from advisor_tools.places.values import Place
from advisor_tools.weather import WeatherService

TODAY = date(2026, 6, 10)
HANGZHOU = Place("Hangzhou", "Zhejiang", "CN", 30.29365, 120.16142, 12, "Asia/Shanghai")
MIAMI = Place("Miami", "Florida", "US", 25.77427, -80.19366, 2, "America/New_York")
LISBON = Place("Lisbon", "Lisbon", "PT", 38.72509, -9.1498, 68, "Europe/Lisbon")


def day(offset):
    return TODAY + timedelta(offset)


def span(first, last=None):
    """Days counted from TODAY."""
    return DateRange(day(first), day(first if last is None else last))


def service(fake, sources=None, **env):
    """A new service each time, as in a new process: only the test's cache folder carries over."""
    return WeatherService.from_env(fake.env | {"ADVISOR_CACHE_DIR": "cache"} | env, fake.clock, sources)


def leg(weather, place=HANGZHOU, dates=None, extras=False, wants=()):
    """Tomorrow, unless other dates are given."""
    return Desk(weather).legs([(place, dates or span(1))], extras, wants)[0]


def notes(leg):
    return {note.code: note.en for note in leg.notes}


def bases(leg):
    return [day.basis for day in leg.days]


def read_extra(extra, reply, place):
    table = extra.table(reply, place)
    return tuple(extra.read(table, place, table.dates))
