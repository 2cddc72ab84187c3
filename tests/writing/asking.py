"""A trip's answer with no reader in the way."""

from datetime import date, timedelta

from advisor.conversation.reading import Reading
from advisor.writing import Told, sign, write
from advisor_tools.advice.wishes import Wishes
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions import decide, look_up
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.desk import Desk
from advisor_tools.places import find
from advisor_tools.weather import WeatherService


def day(number):
    """Of June 2026, running on into the later months. Today is the 10th."""
    return date(2026, 5, 31) + timedelta(number)


def stop(place, first, last=None, hours=None):
    return Stop(find(place), DateRange(day(first), day(last or first), hours))


class Asker:
    def __init__(self, fake):
        self.fake = fake
        self.env = fake.env | {"ADVISOR_CACHE_DIR": "cache"}
        self.told = Told()

    def weather(self, place=None, on=None, **figures):
        self.fake.set_day(place and find(place), on and day(on), **figures)

    def __call__(self, *stops, about="", activity=None, notes=(), **fields):
        """`about` is the topics, with spaces between them."""
        fields.setdefault("wishes", Wishes(activity=activity))
        trip = Trip(stops=stops, topics=tuple(about.split()), **fields)
        desk = Desk(WeatherService.from_env(self.env, self.fake.clock))
        reading = Reading(trip, notes=notes, follows_up=True)
        answer, self.told = sign(*write(reading, decide(trip, look_up(trip, desk)), self.told))
        return answer


def packed(answer):
    return {item.item for item in answer.packing}
