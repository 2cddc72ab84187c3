"""One question's look-ups, under its one deadline."""

from collections.abc import Collection, Iterable, Sequence
from math import inf

from advisor_tools import places
from advisor_tools.dates import resolve
from advisor_tools.dates.values import DateRange
from advisor_tools.notes import Problem
from advisor_tools.places.values import Place
from advisor_tools.weather.notes import SAY
from advisor_tools.weather.service import WeatherService
from advisor_tools.weather.values import Leg, Want

MAX_PLACES = 20


class Desk:
    """Make one for each question. No look-up waits beyond `at_most_s` from now."""

    def __init__(self, weather: WeatherService, at_most_s: float = inf) -> None:
        self.clock = weather.clock
        self._service = weather
        self._budget = weather.budget(at_most_s)
        self._found: dict[str, Place | Problem] = {}
        self._asked: set[Place] = set()
        self._dates: dict[str, DateRange] = {}
        self._prefetched: dict[tuple[str, str], Leg] = {}

    def find(self, name: str) -> Place | Problem:
        """From the bundled places, or failing that from online geocoding."""
        if name not in self._found:
            found = places.find(name)
            if isinstance(found, Problem) and found.code == "place_not_found":
                found = self._service.geocode(name, self._budget) or found
            self._found[name] = found
        return self._found[name]

    def parse_date(self, human_date: str) -> DateRange | Problem:
        return self._dates.get(human_date) or resolve(human_date, self.clock.today())

    def dates_at(self, place: Place, words: str) -> DateRange | Problem:
        """Read on the place's clock. No words mean today."""
        return resolve(words.strip() or "today", self.clock.today(place.timezone))

    def weather(self, city: str, date: str = "today") -> Leg | Problem:
        """`date` is read on the destination's clock."""
        if leg := self._prefetched.get((city, date)):
            return leg
        stay = self._stay(city, date)
        return stay if isinstance(stay, Problem) else self.legs([stay])[0]

    def expect(self, calls: Iterable[tuple[str, str]]) -> None:
        """Fetch together what these calls of `weather` are about to ask for, one by one."""
        stays = {call: stay for call in calls if not isinstance(stay := self._stay(*call), Problem)}
        if len(stays) > 1:
            self._prefetched.update(zip(stays, self.legs(list(stays.values())), strict=True))

    def _stay(self, city: str, date: str) -> tuple[Place, DateRange] | Problem:
        place = self.find(city)
        if isinstance(place, Problem):
            return place
        if len(self._asked | {place}) > MAX_PLACES:
            return SAY.problem("too_many_places", most=MAX_PLACES)
        self._asked.add(place)
        dates = self.dates_at(place, date)
        return dates if isinstance(dates, Problem) else (place, dates)

    def legs(
        self, requests: Sequence[tuple[Place, DateRange]], extras: bool = True, wants: Collection[Want] = ()
    ) -> list[Leg]:
        """A leg for each request, from one forecast request. `extras` adds air quality and warnings.

        `wants` adds the sea, the snow or the ensemble, or waits for slow warnings. The notes of each place
        and its dates come first in its leg's notes. Afterwards `weather(places.query(place), dates.query)`
        returns those very legs.
        """
        legs = self._service.legs(requests, self._budget, extras, wants)
        for (place, dates), leg in zip(requests, legs, strict=True):
            query = places.query(place)
            self._found[query] = place
            self._dates[dates.query] = DateRange(dates.start, dates.end)
            self._prefetched[query, dates.query] = leg
        return legs

    def typical(self, place: Place, dates: DateRange) -> Leg:
        """Typical weather, whatever the horizon."""
        return self._service.typical(place, dates, self._budget)
