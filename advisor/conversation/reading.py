"""What a turn comes to, once its request has been applied to the trip so far."""

from dataclasses import dataclass

from advisor.conversation.request import Aside
from advisor_tools.decisions.trip import Trip
from advisor_tools.notes import Note, Problem


@dataclass(frozen=True)
class Reading:
    """One question, read against the trip so far."""

    trip: Trip
    sure: bool = True  # every place, date and request in the question is accounted for
    problem: Problem | None = None  # the one thing to ask the user, or why the question is refused
    aside: Aside | None = None  # nothing to look up; `trip` is kept for later
    notes: tuple[Note, ...] = ()  # assumptions made in this turn
    date_phrases: tuple[str, ...] = ()  # as typed in this turn
    follows_up: bool = False  # it continues the earlier request
    edited: bool = False  # it changed the itinerary's stops or dates
    unread: tuple[str, ...] = ()  # the words that the rules could not account for
    in_general: bool = False  # a model answers the question, and code gives only the weather

    @property
    def wants_weather(self) -> bool:
        """There is something to look up."""
        return not (self.problem or self.aside)

    @property
    def lacks_only_place(self) -> bool:
        """A plain weather question with no place in it: a model could only ask the same."""
        return self.problem is not None and self.problem.code == "place_missing"
