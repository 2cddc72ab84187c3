"""What one answer is written from, and the answer as it takes shape."""

from dataclasses import dataclass, field
from datetime import date, datetime

from advisor.answer import Choice, PackingItem, Table
from advisor.conversation.reading import Reading
from advisor.conversation.state import Conversation
from advisor.writing.words import Words
from advisor_tools import places
from advisor_tools.advice.exposure import WAKING_HOURS, Exposure, Hours, combine, exposure
from advisor_tools.decisions.trip import Trip
from advisor_tools.desk import Desk
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Day, Leg

NOON = 12


@dataclass
class Scene:
    reading: Reading
    legs: list[Leg]  # a search or a ranking narrows them to those shown
    before: Conversation
    desk: Desk
    words: Words

    consulted: list[Leg] = field(default_factory=list)  # used but not shown, and owed a credit
    lead: list[str] = field(default_factory=list)
    essentials: list[str] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    choice: Choice | None = None
    packing: list[PackingItem] = field(default_factory=list)
    packed: dict[str, int] | None = None
    said: list[str] = field(default_factory=list)
    _met: dict[int, list[Exposure]] = field(default_factory=dict)

    @property
    def trip(self) -> Trip:
        return self.reading.trip

    def is_new(self, caveat: str) -> bool:
        """Whether the conversation has yet to hear this; it counts as heard from now on."""
        if caveat in self.before.said or caveat in self.said:
            return False
        self.said.append(caveat)
        return True

    def now(self, leg: Leg) -> datetime:
        return self.desk.clock.now(leg.place.timezone)

    def asked_hours(self, leg: Leg) -> Hours | None:
        stops = [
            stop for stop in self.trip.stops if stop.place == leg.place and stop.dates.start == leg.start
        ]
        dates = stops[0].dates if stops else self.trip.dates
        return dates.hours if dates else None

    def hours(self, leg: Leg, day: Day) -> Hours | None:
        """The part of `day` that the question is about."""
        if asked := self.asked_hours(leg):
            return asked
        if "sunrise" in self.trip.topics and day.sunrise and "sunset" not in self.trip.topics:
            return max(0, day.sunrise.hour - 1), day.sunrise.hour + 1
        if leg.current and day.date == (now := self.now(leg)).date():
            if self.trip.right_now and self.trip.topics:
                return now.hour, now.hour + 1
            if now.hour > NOON and self.trip.topics:  # this morning's rain needs no umbrella
                return now.hour, max(now.hour + 1, WAKING_HOURS[1])
        return None

    def days(self, leg: Leg) -> list[Day]:
        return [day for day in leg.days if day.date not in self.trip.excluded_days] or list(leg.days)

    def exposures(self, leg: Leg) -> list[Exposure]:
        if id(leg) not in self._met:
            self._met[id(leg)] = [exposure(day, self.hours(leg, day)) for day in self.days(leg)]
        return self._met[id(leg)]

    def met(self, leg: Leg) -> Exposure:
        return combine(self.exposures(leg))

    def name(self, place: Place) -> str:
        """The short name, unless a namesake is in the answer too."""
        if any(leg.place.name == place.name and leg.place != place for leg in self.legs):
            return self.full_name(place)
        return place.short_name(self.words.language)

    def full_name(self, place: Place) -> str:
        return places.full_name(place, self.words.language)

    def when(self, leg: Leg, days: list[date] | None = None) -> str:
        dates = self.words.days(days or [day.date for day in self.days(leg)])
        hours = self.hours(leg, leg.days[0])
        applies = hours and leg.days[0].hours and (self.asked_hours(leg) or len(leg.days) == 1)
        return (
            self.words("at_hours", dates=dates, hours=self.words.hours(hours)) if hours and applies else dates
        )

    def where(self, leg: Leg, days: list[date] | None = None) -> str:
        return self.words("where", place=self.name(leg.place), when=self.when(leg, days))
