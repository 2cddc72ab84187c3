"""Names as places, with the notes that this makes due and the first name that failed."""

from collections.abc import Callable

from advisor.conversation.request import HOME, Request, Stay
from advisor.conversation.wording import SAY
from advisor_tools.decisions.trip import Trip
from advisor_tools.notes import Note, Problem
from advisor_tools.places import Place

Find = Callable[[str], Place | Problem]
NEAR_TRIP_KM = 400


def settled(found: Place, trip: Trip) -> Place:
    """Of namesakes, the one already under discussion, or else the one near the trip."""
    known = trip.known_places
    if found in known:
        return next(place for place in known if place == found) if found.namesakes else found
    if not any(note.code == "namesake" for note in found.notes):
        return found
    if earlier := next((place for place in reversed(known) if place in found.namesakes), None):
        return earlier
    stops = [stop.place for stop in trip.plan]
    near = (p for p in (found, *found.namesakes) if any(p.distance_km(s) < NEAR_TRIP_KM for s in stops))
    return next(near, found)


class Locator:
    def __init__(self, find: Find, home: str | None, trip: Trip, request: Request) -> None:
        self.mentions = dict(request.mentions)
        self._find, self._home, self._trip = find, home, trip
        self.notes: list[Note] = []
        self.fault: tuple[Problem, str] | None = None  # and the name at fault

    @property
    def has_home(self) -> bool:
        return bool(self._home or self._trip.origin)

    def place(self, stay: Stay) -> Place | None:
        name = stay.place.strip()
        if name.lower() == HOME:
            return self.home(SAY.problem("place_missing.home"))
        mention = self.mentions.get(name)
        found = stay.found or (mention and mention.place) or self._known(name) or self._find(name)
        if isinstance(found, Problem):
            self.fault = self.fault or (found, stay.place)
            return None
        found = settled(found, self._trip)
        if found not in self._trip.known_places:
            self.notes += found.notes
        return found

    def home(self, otherwise: Problem) -> Place | None:
        """The place for a question that has none."""
        found = self._trip.origin or (self._find(self._home) if self._home else otherwise)
        if isinstance(found, Problem):
            self.fault = self.fault or (found, "")
            return None
        self.notes.append(SAY.note("home_assumed", place=found.short_name))
        return found

    def _known(self, name: str) -> Place | None:
        """A model restates places as they were shown to it."""
        names = ((p, (p.name, p.name_zh, str(p))) for p in reversed(self._trip.known_places))
        return next((place for place, spellings in names if name in spellings), None)
