"""One question's look-ups, under its one deadline."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import signature
from math import inf

from advisor_tools import places
from advisor_tools.dates import resolve
from advisor_tools.dates.values import DateRange
from advisor_tools.notes import Problem
from advisor_tools.places.values import Place
from advisor_tools.weather import Leg, WeatherService, messages

MAX_PLACES = 20
_TOO_MANY_PLACES = Problem(
    "too_many_places",
    f"One question can cover {MAX_PLACES} places, and this is one more.",
    f"一次最多能查{MAX_PLACES}个地点，这个超出了。",
)


class Desk:
    """Make one for each question. Its deadline runs only while a look-up waits on the network."""

    def __init__(self, weather: WeatherService, at_most_s: float = inf) -> None:
        self.clock = weather.clock
        self.offline = weather.offline
        self._service = weather
        self._budget = weather.budget(at_most_s)
        self._found: dict[str, Place | Problem] = {}
        self._asked: set[Place] = set()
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
        return resolve(human_date, self.clock.today())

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
            return _TOO_MANY_PLACES
        self._asked.add(place)
        dates = resolve(date.strip() or "today", self.clock.today(place.timezone))
        return dates if isinstance(dates, Problem) else (place, dates)

    def legs(self, requests: Sequence[tuple[Place, DateRange]], extras: bool = True) -> list[Leg]:
        """A leg for each request, from one forecast request. `extras` adds air quality and warnings.

        The notes of each place and its dates come first in its leg's notes. Afterwards
        `weather(places.query(place), dates.query)` returns those very legs.
        """
        legs = self._service.legs(requests, self._budget, extras)
        for (place, dates), leg in zip(requests, legs, strict=True):
            query = places.query(place)
            self._found[query] = place
            self._prefetched[query, dates.query] = leg
        return legs

    def typical(self, place: Place, dates: DateRange) -> Leg:
        """Typical weather, whatever the horizon."""
        return self._service.typical(place, dates, self._budget)

    def call(self, tool: str, arguments: Mapping[str, str]) -> DateRange | Leg | Problem:
        """Serves a tool call by its public name."""
        tools: dict[str, Callable[..., DateRange | Leg | Problem]] = {
            "parse_date": self.parse_date,
            "get_current_weather": self.weather,
        }
        if tool not in tools:
            return messages.unknown_tool(tool, tools)
        expected = signature(tools[tool])
        try:
            expected.bind(**arguments)
        except TypeError:
            return messages.bad_arguments(tool, expected.parameters)
        return tools[tool](**arguments)
