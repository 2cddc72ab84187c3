"""How a model overrules the rules: with a whole request of its own, or with any tool call."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from langchain_core.agents import AgentAction

from advisor.agent.failures import MESSAGES
from advisor.agent.look_up import Correction
from advisor.conversation.reading import Reading
from advisor.conversation.request import Request, Stay
from advisor.turn import Draft, Turn
from advisor.writing.words import Words
from advisor_tools import places
from advisor_tools.advice.wishes import Wishes
from advisor_tools.dates import DateRange
from advisor_tools.decisions import Facts, decide
from advisor_tools.decisions.facts import SAME_PLACE_KM
from advisor_tools.decisions.subjects import Task
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.notes import Language, Note, Problem
from advisor_tools.text import fold
from advisor_tools.toolkit.findings import Finding
from advisor_tools.units import Measures
from advisor_tools.weather import Leg


def is_correction(step: tuple[AgentAction, object]) -> bool:
    return isinstance(step[1], Correction | Finding | Leg)


def legs_of(result: object) -> Sequence[Leg]:
    return result.legs if isinstance(result, Finding) else [result] if isinstance(result, Leg) else []


def weather_call(action: AgentAction) -> tuple[str, str] | None:
    given = action.tool_input if isinstance(action.tool_input, dict) else {}
    city, day = given.get("city"), given.get("date", "today")
    is_sound = isinstance(city, str) and isinstance(day, str)
    return (str(city), day) if action.tool == "get_current_weather" and is_sound else None


@dataclass(frozen=True)
class Corrector:
    """Checks a correction against the rules' own reading. One that does not resolve is a `Problem`."""

    turn: Turn
    request: Request
    reading: Reading

    @property
    def party(self) -> Trip:
        """What holds for the travellers whatever is asked, for a decision tool to start from."""
        trip = self.reading.trip
        wishes = Wishes(trip.wishes.companions, carry_on=trip.wishes.carry_on, purposes=trip.wishes.purposes)
        return Trip(trip.language, trip.units, wishes=wishes, bag=trip.bag, origin=trip.origin)

    @property
    def is_plainly_weather(self) -> bool:
        """Every word was read, and they ask for weather: a model that says otherwise has slipped."""
        return bool(self.request.topics) and self.reading.sure

    def corrected(self, steps: Sequence[tuple[AgentAction, Any]]) -> Draft | Problem | None:
        """From the model's look-ups so far. None if they come to what the rules read.

        Its last decision stands, unless it has since turned to other places.
        """
        last = max((at for at, (_, result) in enumerate(steps) if not isinstance(result, Leg)), default=-1)
        later = [leg for _, leg in steps[last + 1 :]]
        given = [action.tool_input for action, _ in steps[max(last, 0) :]]
        words = [Stay(dates=dates) for each in given if isinstance(each, dict) for dates in _date_words(each)]
        decided = steps[last][1] if last >= 0 else None
        if isinstance(decided, Finding) and {leg.place for leg in later} <= {
            leg.place for leg in decided.legs
        }:
            return self._from_finding(decided, words)
        if isinstance(decided, Correction) and not later:
            reading = self._from_request(decided.request)
        else:
            reading = self._from_legs(later, words)
        if isinstance(reading, Problem):
            return reading
        return None if reading is self.reading else self.turn.conclude(reading)

    def without_weather(self) -> Draft:
        """The trip stays as it was, and the places and dates of this turn are only remembered."""
        ours = self.reading
        if ours.wants_weather:
            ours = self.turn.apply(replace(self.request, aside="off_topic", namesake=None))
        return self.turn.write(Reading(ours.trip, aside="off_topic"), None)

    def in_general(self, draft: Draft) -> Draft:
        """The same weather with no question put to it, so that later turns do not inherit the wrong one."""
        assert draft.decision
        trip = draft.reading.trip
        trip = replace(trip, task="report", topics=(), statistics=())
        decision = decide(trip, Facts(self.turn.desk.clock, draft.decision.legs))
        return self.turn.write(replace(draft.reading, trip=trip, in_general=True), decision)

    def _from_request(self, written: Request) -> Reading | Problem:
        """Whatever the model leaves out stays as the rules read it."""
        ours = self.request
        kept: dict[str, Any] = {"bag": ours.bag, "units": ours.units, "origin": ours.origin}
        # A model looks up snow to answer "need chains?", which "Yes, expect snow" does not.
        kept["yes_or_no"] = ours.yes_or_no and written.topics[:1] in ((), ours.topics[:1])
        if written.task in (None, self.reading.trip.task):
            kept["topics"] = written.topics or ours.topics
            kept |= {"task": written.task or ours.task, "statistics": written.statistics or ours.statistics}
        if not (written.stops or written.edit or written.inside):
            kept |= {"stops": ours.stops, "reference": ours.reference, "edit": ours.edit}
        wishes = written.wishes
        kept["wishes"] = replace(
            wishes,
            companions=wishes.companions or ours.wishes.companions,
            activity=wishes.activity or ours.wishes.activity,
            purposes=wishes.purposes or ours.wishes.purposes,
            carry_on=wishes.carry_on or ours.wishes.carry_on,
            interest=ours.wishes.interest,
        )
        reading = self.turn.apply(replace(written, language=self.reading.trip.language, **kept))
        return reading.problem or self._checked(reading, written.stops)

    def _from_legs(self, legs: Sequence[Leg], words: Sequence[Stay]) -> Reading | Problem:
        """The rules' question, asked of the weather that the model fetched."""
        stops, trip = _joined(legs), self.reading.trip
        if self.reading.wants_weather and _same_stops(stops, trip.stops):
            return self.reading
        task: Task = "report" if trip.task in ("search", "best_month") or self.reading.aside else trip.task
        written = Request(task, stops=_stays(stops), wishes=self.request.wishes)
        reading = self._from_request(written)
        return reading if isinstance(reading, Problem) else self._checked(reading, words)

    def _from_finding(self, finding: Finding, words: Sequence[Stay]) -> Draft:
        """The tool's own decision, within the conversation's trip."""
        trip = finding.decision.trip
        around = self.turn.apply(Request(trip.task, trip.topics, stops=_stays(trip.stops))).trip
        trip = replace(trip, plan=around.plan, recent_places=around.recent_places)
        reading = self._assuming(Reading(trip, notes=finding.notes), words)
        return self.turn.write(reading, replace(finding.decision, trip=trip))

    def _checked(self, reading: Reading, words: Sequence[Stay]) -> Reading:
        ours = self.reading
        is_same = ours.wants_weather and _same_stops(reading.trip.stops, ours.trip.stops)
        if is_same and _question(reading.trip) == _question(ours.trip):
            return ours
        return self._assuming(reading, words)

    def _assuming(self, reading: Reading, words: Sequence[Stay]) -> Reading:
        """With a note of each stop whose place or dates neither the user's words nor the rules give."""
        said, ours, trip = fold(self.turn.question), self.reading.trip, reading.trip
        known = [*ours.stops, *ours.plan, *(self.turn.before.trip or ours).stops]
        places_known = [*ours.known_places, *(stop.place for stop in [*known, *_centre(ours)])]
        # A tool's default date is no reading of a question that names one.
        dates_said = trip.task == "best_month" or all(
            fold(stay.dates) in said if stay.dates else not self.reading.date_phrases for stay in words
        )

        def is_given(stop: Stop) -> bool:
            names = filter(None, (stop.place.name, stop.place.name_zh))
            is_named = stop.place in places_known or any(fold(name) in said for name in names)
            return is_named and (dates_said or stop.dates in (ours.dates, *(each.dates for each in known)))

        notes = [note for note in reading.notes if note.code != "model_assumed"]
        if assumed := [stop for stop in trip.stops or _centre(trip) if not is_given(stop)]:
            notes.insert(0, self._assumption(assumed, dated=trip.task != "best_month"))
        return replace(reading, notes=tuple(notes))

    def _assumption(self, stops: Sequence[Stop], dated: bool) -> Note:
        def listed(language: Language) -> str:
            words = Words(language, Measures(), self.turn.desk.clock.today())
            if not dated:
                return words.groups(places.full_name(stop.place, language) for stop in stops)
            return words.groups(
                MESSAGES.text(
                    language,
                    "model_assumed.stop",
                    place=words.groups(places.full_name(stop.place, language) for stop in together),
                    dates=words.span(dates.start, dates.end),
                )
                for dates, together in groupby(stops, lambda stop: stop.dates)
            )

        return MESSAGES.note("model_assumed", stops=listed)


def _date_words(arguments: dict[str, Any]) -> list[str]:
    if legs := arguments.get("itinerary"):
        return re.findall(r"[:：] ?([^;；]+)", legs if isinstance(legs, str) else ";".join(map(str, legs)))
    return [str(arguments.get("date", ""))]


def _centre(trip: Trip) -> list[Stop]:
    """Where and when a search starts from."""
    search = trip.search
    return [Stop(search.origin, trip.dates)] if search and search.has_start and trip.dates else []


def _stays(stops: Sequence[Stop]) -> tuple[Stay, ...]:
    return tuple(Stay(stop.place.name, stop.dates.query, found=stop.place) for stop in stops)


def _joined(legs: Sequence[Leg]) -> list[Stop]:
    """A model may ask for one place twice, or a day at a time: touching legs are one stop.

    To ask again for only some of the days is to narrow the stop.
    """
    stops: list[Stop] = []
    for leg in legs:
        for at, stop in enumerate(stops):
            start, end = stop.dates.start, stop.dates.end
            if leg.place == stop.place and max((leg.start - end).days, (start - leg.end).days) <= 1:
                narrows = start <= leg.start and leg.end <= end
                days = (leg.start, leg.end) if narrows else (min(start, leg.start), max(end, leg.end))
                stops[at] = Stop(leg.place, DateRange(*days))
                break
        else:
            stops.append(Stop(leg.place, DateRange(leg.start, leg.end)))
    return stops


def _same_stops(theirs: Sequence[Stop], ours: Sequence[Stop]) -> bool:
    def is_among(stop: Stop, others: Sequence[Stop]) -> bool:
        same_days = (other.place for other in others if other.dates == stop.dates)
        return any(place.distance_km(stop.place) < SAME_PLACE_KM / 5 for place in same_days)

    return all(is_among(stop, ours) for stop in theirs) and all(is_among(stop, theirs) for stop in ours)


def _question(trip: Trip) -> tuple[object, ...]:
    return trip.task, trip.topics, trip.statistics, trip.wishes, trip.search, trip.excluded_days, trip.dates
