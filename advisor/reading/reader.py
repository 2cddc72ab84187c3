"""One question, read against the trip so far."""

from collections.abc import Callable
from dataclasses import replace

from advisor.reading import doubts, messages
from advisor.reading.days import Days, length, one_day
from advisor.reading.edits import among
from advisor.reading.language import language_of
from advisor.reading.limits import read_radius_km
from advisor.reading.preferences import read_wishes
from advisor.reading.question import Question
from advisor.reading.request import RANKINGS, Request, read_request
from advisor.reading.route import Route
from advisor.reading.spelling import HAN
from advisor.reading.tokens import Token, tokenise
from advisor.settings import Settings
from advisor.trip import Reading, Search, Stop, Task, Trip, Unfinished
from advisor_tools import places
from advisor_tools.clock import Clock
from advisor_tools.dates.values import MAX_DAYS, DateRange
from advisor_tools.notes import Note, Problem
from advisor_tools.places.values import Place
from advisor_tools.units import Units

Find = Callable[[str], Place | Problem]

MAX_CHARACTERS = 4000
MAX_PLACES = 20
RECENT_PLACES = 4


def read(question: str, before: Trip | None, settings: Settings, clock: Clock, find: Find) -> Reading:
    """`find` is asked only for names that the bundled places lack, and for the home setting."""
    earlier = before or Trip(units=settings.units)
    if len(question) > MAX_CHARACTERS:
        language = settings.language or ("zh" if HAN.search(question) else "en")
        problem = messages.question_too_long(len(question), MAX_CHARACTERS)
        return Reading(replace(earlier, language=language), problem=problem)
    reader = _Reader(question, earlier, settings, clock, find)
    language = settings.language or language_of(reader.question, before and before.language)
    reading = reader.completion() or reader.read()
    return replace(reading, trip=replace(reading.trip, language=language))


class _Reader:
    def __init__(
        self,
        text: str,
        before: Trip,
        settings: Settings,
        clock: Clock,
        find: Find,
        given: Place | None = None,
    ) -> None:
        self.settings, self.clock, self.find = settings, clock, find
        self.given = given  # the reply to "which place?"
        today = clock.today(before.stops[0].place.timezone if before.stops else None)
        self.question = Question(text, tokenise(text, today, _anchor(before)))
        self.before = Trip(before.language, before.units) if self.question.has("reset") else before
        self.request: Request = read_request(self.question, self.before)
        self.notes: list[Note] = []
        self.fault: tuple[Problem, Unfinished | None] | None = None

    def completion(self) -> Reading | None:
        """A bare place or date, or "try again", completes the question that was waiting for it."""
        waiting, question = self.before.unfinished, self.question
        if not waiting or self.request.is_stated or question.has("errand", "service", "aside", "negated"):
            return None
        text, given, find = waiting.question, None, self.find
        named = question.tagged("place")
        if waiting.wants == "date" and len(question.dates) == 1 and not named:
            text = text.replace(waiting.phrase, question.dates[0].text, 1)
        elif waiting.wants == "place" and not question.has("date", "again", "companion", "activity", "units"):
            is_name = not named and 0 < len(question.tagged("unknown")) and not question.has("ask", "speaker")
            if len(named) != 1 and not is_name:
                return None
            found = self._place(named[0]) if named else self.find(question.text.strip(" .!?。！？"))
            if not isinstance(found, Place):
                problem = self.fault[0] if self.fault else found
                return Reading(self.before, sure=bool(named), problem=problem)
            given = found
        elif not question.has("again"):
            return None
        if given and waiting.phrase:
            find = _finding(waiting.phrase, given, self.find)
        earlier = replace(self.before, unfinished=None)
        return replace(_Reader(text, earlier, self.settings, self.clock, find, given).read(), follows_up=True)

    def read(self) -> Reading:
        question, before = self.question, self.before
        if refined := self._refined():
            return refined
        doubtful = doubts.unaccounted(question)
        if aside := doubts.aside(question, self.request, doubtful):
            return Reading(before, sure=aside in ("greeting", "thanks", "help"), aside=aside)
        if (count := len({token.text for token in question.destinations})) > MAX_PLACES:
            return Reading(before, problem=messages.too_many_places(count, MAX_PLACES))
        if doubtful and not self.request.is_stated and not self.request.remarks:
            return Reading(before, sure=False, problem=messages.UNCLEAR)
        trip, edited = self._routed(self._requested())
        self.notes += [messages.not_understood(doubts.quoted(question, clause)) for clause in doubtful[:1]]
        if trip.dates and length(trip.dates) > MAX_DAYS:
            return Reading(before, problem=messages.RANGE_TOO_LONG)
        if (count := len({stop.place for stop in trip.stops})) > MAX_PLACES:
            return Reading(before, problem=messages.too_many_places(count, MAX_PLACES))
        problem, unfinished = self.fault or (None, None)
        return Reading(
            replace(self._remembering(trip), unfinished=unfinished),
            sure=not doubtful and all(token.place and token.place.sure for token in question.destinations),
            problem=problem,
            notes=() if problem else tuple(dict.fromkeys(self.notes)),
            date_phrases=tuple(token.text for token in question.dates),
            follows_up=before.dates is not None and not self._stands_alone(),
            edited=edited,
        )

    def _stands_alone(self) -> bool:
        """It has its own place and request, and does not lean on what came before."""
        question = self.question
        leans = question.has("follow", "baseline", "other", "add", "change") or question.tokens[0].has("and")
        known = [stop.place for stop in (*self.before.stops, *self.before.plan)]
        new = [
            t
            for t in question.destinations
            if not (t.place and t.place.place and among(t.place.place, known))
        ]
        return bool(new) and self.request.is_stated and not leans

    def _refined(self) -> Reading | None:
        """ "Maine." after Portland: the same request, for the namesake."""
        question, before = self.question, self.before
        named = question.tagged("place", ["negated"])
        if self.request.is_stated or question.dates or question.has("other") or len(named) > 1:
            return None
        origins = [before.search.origin] if before.search and not question.has("negated") else []
        for place in (*(stop.place for stop in before.stops), *origins):
            meant = places.refine(place, question.text) if place.namesakes else None
            if meant:
                stops = tuple(Stop(meant, s.dates) if s.place == place else s for s in before.stops)
                search = before.search and replace(before.search, origin=meant)
                recent = tuple(other for other in before.recent_places if other != place)
                trip = replace(before, stops=stops, search=search, recent_places=recent)
                return Reading(self._remembering(trip), follows_up=True)
        return None

    def _requested(self) -> Trip:
        """The earlier trip, with this turn's task, topics, units and wishes."""
        question, request, before = self.question, self.request, self.before
        task = self._task()
        units: list[Units] = question.values("units", Units)
        continues = not request.is_stated or (task == before.task and not self._stands_alone())
        keeps_topics = not request.is_stated and task == before.task
        trip = replace(
            before,
            task=task,
            units=units[-1] if units else before.units,
            topics=before.topics if keeps_topics else request.topics,
            statistics=request.statistics or (before.statistics if task == "statistics" else ()),
        )
        rechooses = task in RANKINGS and before.task in RANKINGS and not self._stands_alone()
        wishes = read_wishes(
            question, request, trip, (continues and task == before.task) or rechooses, self.notes
        )
        kinds = [token.date.kind for token in question.dates if token.date]
        right_now = kinds == ["now"] * len(kinds) if kinds else before.right_now and not request.is_stated
        return replace(trip, wishes=wishes, right_now=right_now and task in ("report", "compare"))

    def _task(self) -> Task:
        question, request, before = self.question, self.request, self.before
        if before.task == "statistics" and request.task == "compare" and not request.remarks:
            return "statistics" if not question.has("good") else "compare"  # 比上海大多少
        if request.task:
            return request.task
        spans = [t.date.value for t in question.dates if t.date and t.date.kind != "time"]
        lengths = [length(dates) for dates in spans if isinstance(dates, DateRange)]
        if before.task == "best_month" and not self._stands_alone():
            return "best_month" if len(lengths) != 1 or lengths[0] > 31 else "report"
        if request.topics or (before.task == "search" and question.destinations and not before.unfinished):
            return "report"
        if before.task in ("best_day", "matching_days") and lengths == [1]:
            return "report"
        return before.task

    def _routed(self, trip: Trip) -> tuple[Trip, bool]:
        question = self.question
        travelling = trip.task != "report" or question.has("go", "activity", "topic:packing")
        anchor = None if self._stands_alone() else self._anchor_for_weekdays()
        days = Days(question, self.clock, anchor, travelling)
        wanted = question.destinations or ([] if self.before.stops else question.tagged("origin"))
        named = {token.start: place for token in wanted if (place := self._place(token))}
        negated = question.tagged("negated")
        dropped = [token.place.place for token in negated if token.place and token.place.place]
        route = Route(question, self.before, trip, days, named, dropped, self.request.is_stated, self.notes)
        if trip.task == "search":
            search = self._search(dropped)
            origin = search and search.origin
            bare = replace(trip, stops=(), itinerary=False, plan=(), search=search)
            trip = route.dated(bare, route.ranges(origin), origin)
        elif self.fault and not named:
            trip = route.dated(
                replace(trip, stops=(), itinerary=False, search=None), route.ranges(None), None
            )
        else:
            trip = replace(route.follow(), search=None)
            if not trip.stops and (home := self._home(messages.PLACE_MISSING)):
                trip = replace(route.follow([home]), search=None)
        if fault := days.fault(trip.stops[0].place if trip.stops else None):
            self.fault = fault[1], Unfinished(question.text, "date", fault[0].text)
        for dates in (*(stop.dates for stop in trip.stops), trip.dates):
            if dates and (question.dates or dates != self.before.dates):
                self.notes += dates.notes
        return trip, route.edited

    def _anchor_for_weekdays(self) -> DateRange | None:
        """第二天 follows the chosen day, but "and Thursday?" is one of the days it was chosen from."""
        names_weekday = any(token.date and token.date.kind == "weekday" for token in self.question.tokens)
        return _anchor(replace(self.before, chosen_day=None) if names_weekday else self.before)

    def _place(self, token: Token) -> Place | None:
        assert token.place
        found = token.place.place or self.find(token.text)
        if isinstance(found, Problem):
            self.fault = self.fault or (found, Unfinished(self.question.text, "place", token.text))
            return None
        known = next((place for place in self.before.recent_places if place in found.namesakes), None)
        if known and found.notes and token.text.casefold() in (known.name.casefold(), known.name_zh):
            return known  # "Portland" stays the one in Maine
        if found not in self.before.recent_places or self.given:
            self.notes += found.notes
        if not token.place.sure and not found.notes:
            self.notes.append(messages.place_doubted(token.text, found))
        return found

    def _home(self, otherwise: Problem) -> Place | None:
        if self.given:
            self.notes += self.given.notes
            return self.given
        home = self.find(self.settings.home) if self.settings.home else otherwise
        if isinstance(home, Problem):
            self.fault = self.fault or (home, Unfinished(self.question.text, "place"))
            return None
        self.notes.append(messages.home_assumed(home))
        return home

    def _search(self, dropped: list[Place]) -> Search | None:
        question, earlier = self.question, self.before.search
        named = question.tagged("origin") or question.tagged("home") or question.destinations
        origin = self._place(named[0]) if named else earlier and earlier.origin
        if not origin and not named:
            if self.before.stops and (question.has("nearby", "there") or not self.settings.home):
                origin = self.before.stops[0].place
                self.notes.append(messages.origin_assumed(origin))
            else:
                origin = self._home(messages.ORIGIN_MISSING)
        if not origin:
            return None
        search = replace(earlier, origin=origin) if earlier else Search(origin)
        negated = [token for token in question.tagged("negated") if token.place and token.place.place]
        countries = [places.country_codes(token.text) for token in negated]
        towns = [place for place, codes in zip(dropped, countries, strict=True) if not codes]
        return Search(
            origin,
            read_radius_km(question, self.notes) or search.radius_km * (2 if question.has("further") else 1),
            (*search.excluded_countries, *(code for codes in countries for code in codes)),
            (*search.excluded_places, *towns),
        )

    def _remembering(self, trip: Trip) -> Trip:
        before = self.before
        current = list(dict.fromkeys(stop.place for stop in trip.stops))
        dropped = [t.place.place for t in self.question.tagged("negated") if t.place and t.place.place]
        earlier = [] if len(current) > 1 else trip.recent_places
        older = [place for place in earlier if not among(place, [*current, *dropped])]
        recent = (*older[-(RECENT_PLACES - 1) :], *current)
        moved_on = (
            current != list(dict.fromkeys(stop.place for stop in before.stops)) or trip.dates != before.dates
        )
        keeps_day = trip.dates and before.chosen_day and trip.dates == one_day(before.chosen_day)
        return replace(
            trip,
            recent_places=recent,
            chosen_day=before.chosen_day if keeps_day or not moved_on else None,
            chosen_place=before.chosen_place
            if trip.task == before.task and not self._stands_alone()
            else None,
        )


def _anchor(trip: Trip) -> DateRange | None:
    if trip.task == "best_month":
        return None
    if trip.plan:
        return DateRange(trip.plan[0].dates.start, trip.plan[-1].dates.end)
    return one_day(trip.chosen_day) if trip.chosen_day else trip.dates


def _finding(name: str, place: Place, otherwise: Find) -> Find:
    return lambda wanted: place if wanted == name else otherwise(wanted)
