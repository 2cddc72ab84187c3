"""One question, read against the trip so far."""

import re
from dataclasses import replace

from advisor.conversation.reading import Reading
from advisor.reading import doubts, merge, messages
from advisor.reading.days import Days, corrected_date, length
from advisor.reading.language import language_of
from advisor.reading.limits import with_earlier_bound
from advisor.reading.locator import Find, Locator
from advisor.reading.periods import Periods
from advisor.reading.question import Question
from advisor.reading.request import Request, read_request
from advisor.reading.route import Route
from advisor.reading.spelling import HAN
from advisor.reading.tokens import tokenise
from advisor.settings import Settings
from advisor_tools import places
from advisor_tools.clock import Clock
from advisor_tools.dates.values import MAX_DAYS
from advisor_tools.decisions.trip import Stop, Trip, Unfinished
from advisor_tools.desk import MAX_PLACES
from advisor_tools.notes import Note, Problem
from advisor_tools.places.values import Place

MAX_CHARACTERS = 4000
# After Paris, which has no stated namesake, "Texas" is a new place and "the Texas one" is not.
_POINTS_BACK = re.compile(r"\bone\b|那个", re.IGNORECASE)


def read(question: str, before: Trip | None, settings: Settings, clock: Clock, find: Find) -> Reading:
    """`find` is asked only for names that the bundled places lack, and for the home setting."""
    earlier = before or Trip(units=settings.units)
    if len(question) > MAX_CHARACTERS:
        language = settings.language or ("zh" if HAN.search(question) else "en")
        problem = messages.question_too_long(len(question), MAX_CHARACTERS)
        return Reading(replace(earlier, language=language), problem=problem)
    reader = _Reader(question, earlier, clock, Locator(find, settings.home, earlier.recent_places))
    reading = reader.completion() or reader.refinement() or reader.reading()
    language = settings.language or language_of(reader.question, before.language if before else None)
    return replace(reading, trip=replace(reading.trip, language=language))


class _Reader:
    def __init__(self, text: str, before: Trip, clock: Clock, locator: Locator) -> None:
        self.clock, self.locator = clock, locator
        self.today = today = clock.today(before.stops[0].place.timezone if before.stops else None)
        tokens = tokenise(text, today, merge.anchor(before), before.known_places)
        self.question = Question(text, with_earlier_bound(tokens, before.wishes.limits))
        self.before = Trip(before.language, before.units) if self.question.has("reset") else before
        self.request: Request = read_request(self.question, self.before)

    def completion(self) -> Reading | None:
        """A bare place or date, or "try again", completes the question that was waiting for it."""
        waiting, question = self.before.unfinished, self.question
        if not waiting or not doubts.is_bare(question, self.request):
            return None
        text, named = waiting.question, question.tagged("place")
        is_new_name = question.has("unknown") and not question.has("place", "ask", "speaker")
        if waiting.wants == "date" and len(question.dates) == 1 and not named:
            text = text.replace(
                waiting.phrase, corrected_date(waiting.phrase, question.dates[0].text, self.today), 1
            )
        elif waiting.wants == "place" and not question.dates and (len(named) == 1 or is_new_name):
            name = named[0].text if named else question.text.strip(" \n.!?。！？")
            if problem := self.locator.supply(waiting.phrase, name, named[0].place if named else None):
                return Reading(self.before, sure=bool(named), problem=problem)
        elif not question.has("again"):
            return None
        again = _Reader(text, replace(self.before, unfinished=None), self.clock, self.locator)
        return replace(again.reading(), follows_up=True)

    def refinement(self) -> Reading | None:
        """A reply such as "Maine." after Portland: the same request, for the namesake."""
        question, before = self.question, self.before
        if self.request.is_stated or question.dates or question.has("other"):
            return None
        origins = [before.search.origin] if before.search and question.destinations else []
        for place in (*(stop.place for stop in (*before.stops, *before.plan)), *origins):
            may_correct = place.namesakes or _POINTS_BACK.search(question.text)
            if may_correct and (meant := places.refine(place, question.text)):
                return Reading(_with_namesake(before, place, meant), follows_up=True)
        return None

    def reading(self) -> Reading:
        question, request, before = self.question, self.request, self.before
        doubtful = doubts.unaccounted(question, request)
        if aside := doubts.aside(question, request, doubtful):
            return Reading(before, sure=aside not in ("off_topic", "booking"), aside=aside)
        if refusal := _too_many({token.text for token in question.destinations}):
            return Reading(before, problem=refusal)
        if doubts.is_guesswork(question) or (
            doubtful and not doubts.is_answerable(question, request, before)
        ):
            return Reading(before, sure=False, problem=messages.UNCLEAR)

        notes = [messages.not_understood(doubts.quoted(question, clause)) for clause in doubtful[:1]]
        notes += [messages.no_figures(token.text) for token in question.tagged("unmeasured")[:1]]
        trip = merge.requested(question, request, before, notes)
        travelling = {trip.task, before.task} != {"report"} or question.has("go", "activity", "topic:packing")
        days = Days(question, self.clock, merge.anchor_for(question, request, before), travelling)
        route = Route(Periods(question, request, before, trip, days), self.locator)
        trip = route.follow()
        if refusal := _too_many({stop.place for stop in trip.stops}) or _too_long(trip):
            return Reading(before, problem=refusal)

        problem, unfinished = self._fault(days, trip)
        notes = [*self.locator.notes, *route.notes, *self._date_notes(trip), *notes]
        return Reading(
            replace(merge.remembered(question, request, before, trip), unfinished=unfinished),
            sure=not doubtful and all(token.place.sure for token in question.destinations if token.place),
            problem=problem,
            notes=() if problem else tuple(dict.fromkeys(notes)),
            date_phrases=tuple(token.text for token in question.dates),
            follows_up=before.dates is not None and not request.stands_alone,
            edited=route.edited,
        )

    def _fault(self, days: Days, trip: Trip) -> tuple[Problem | None, Unfinished | None]:
        text = self.question.text
        if bad_date := days.fault(trip.stops[0].place if trip.stops else None):
            return bad_date[0], Unfinished(text, "date", bad_date[1])
        if bad_place := self.locator.fault:
            return bad_place[0], Unfinished(text, "place", bad_place[1])
        return None, None

    def _date_notes(self, trip: Trip) -> list[Note]:
        if not self.question.dates and trip.dates == self.before.dates and not self.request.stands_alone:
            return []
        ranges = (*(stop.dates for stop in trip.stops), trip.dates)
        undated = [messages.stay_undated(trip.stay_days)] if trip.stay_days and trip.task == "report" else []
        return [*(note for dates in ranges if dates for note in dates.notes), *undated]


def _too_many(named: set[str] | set[Place]) -> Problem | None:
    return messages.too_many_places(len(named), MAX_PLACES) if len(named) > MAX_PLACES else None


def _too_long(trip: Trip) -> Problem | None:
    return messages.RANGE_TOO_LONG if trip.dates and length(trip.dates) > MAX_DAYS else None


def _with_namesake(trip: Trip, place: Place, meant: Place) -> Trip:
    def corrected(stops: tuple[Stop, ...]) -> tuple[Stop, ...]:
        return tuple(Stop(meant, stop.dates) if stop.place == place else stop for stop in stops)

    return replace(
        trip,
        stops=corrected(trip.stops),
        plan=corrected(trip.plan),
        search=trip.search and replace(trip.search, origin=meant),
        recent_places=tuple(meant if other == place else other for other in trip.recent_places),
        chosen_place=None,
    )
