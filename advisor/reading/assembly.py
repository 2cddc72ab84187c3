"""The parts of a parsed question, put together as a Request."""

from dataclasses import replace

from advisor.conversation.apply import in_view
from advisor.conversation.carry import places_of, task_of
from advisor.conversation.edits import is_journey, position
from advisor.conversation.focus import DAY_TRIP_KM, is_day_trip
from advisor.conversation.legs import anchor
from advisor.conversation.request import HOME, Reference, Request, Scope, Stay
from advisor.conversation.timing import Timing
from advisor.conversation.wording import SAY, in_words
from advisor.reading.asked import Asked, read_asked
from advisor.reading.changes import Changes
from advisor.reading.implied_days import implied_days
from advisor.reading.intent import Intent, intent_of
from advisor.reading.language import is_foreign
from advisor.reading.occasions import occasions_told
from advisor.reading.question import Question
from advisor.reading.searches import as_search
from advisor.reading.stays import Days, in_turn, visits
from advisor.reading.tags import Tag
from advisor.reading.unread import SPARE_WORDS, count_words, maybe_places, quoted, unread_clauses
from advisor.reading.wishes import with_wishes
from advisor.settings import Settings
from advisor_tools.clock import Clock
from advisor_tools.dates.ranges import holds, length, overlap, span
from advisor_tools.decisions.subjects import Task
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.notes import Note
from advisor_tools.text import shorten
from advisor_tools.units import Units

LONGEST_QUOTE = 40
_OPEN_ENDED: tuple[Tag, ...] = ("open", "amount", "when", "which_hour", "quality:dry", "quality:calm")
_REFERENCES: dict[Tag, Reference] = {
    "other": "other", "elsewhere": "other", "nth:first": "first", "nth:second": "second",
    "nth:third": "third", "nth:last": "last", "leg:first": "first", "leg:second": "second",
    "leg:third": "third", "leg:last": "last",
    "winner": "winner", "whole_trip": "all", "pair": "both", "all": "all",
}  # fmt: skip


class Drafter:
    def __init__(
        self,
        question: Question,
        trip: Trip,
        settings: Settings,
        clock: Clock,
        recalls: bool,
        view: tuple[Stop, ...] = (),
    ) -> None:
        self.question, self.trip, self.settings, self.recalls = question, trip, settings, recalls
        self.view = view
        self.before = before = in_view(trip, recalls, clock, view)
        self.asked = asked = read_asked(question, before)
        self.visits = visits(question, {*question.destinations, *question.dates})
        self.notes: list[Note] = []
        self.is_side_trip = bool(before.plan) and (question.has("side_trip") or self._is_day_out())
        is_report = (asked.task or before.task, before.task) == ("report", "report")
        travelling = not is_report or question.has(
            "go", "then", "activity", "topic:packing", "last_day", "plan"
        )
        is_apart = asked.stands_alone or self._is_new_trip()
        against = (
            None
            if is_apart and not question.refers_back
            else anchor(before, "" if question.has("whole_trip") else question.first_day)
        )
        self.days = Days(question, clock, next(iter(places_of(before)), None), against, travelling)

    def request(self, intent: Intent | None = None, task: Task | None = None) -> Request:
        self.notes = []
        question, before = self.question, self.before
        asked = replace(self.asked, task=task or self.asked.task)
        edits = [] if self.is_side_trip else Changes(question, self.visits, before, self.days).edits()
        is_decided = question.has("change") and not question.tags >= {"suppose", "more", "quality"}
        if asked.task in ("search", "best_month") or (asked.task == "compare" and not is_decided):
            edits = [edit for edit in edits if edit.kind == "shift" and edit.days]
        if asked.task == "search" and not before.search:  # its own days say how they differ from the plan's
            edits = []
        stays = [] if edits else self._stays()
        is_route = sum(bool(visit.dates) for visit in self.visits) > 1 or len(question.destinations) > 2
        is_pruning = any(token.found in places_of(before) for token in question.places("ruled_out"))
        unread = unread_clauses(question, asked)
        intent = intent or intent_of(
            question, asked, self.trip, unread, bool(edits) or is_route or is_pruning
        )
        weighs_other = any(c.has("which", "more", "compare", "or") and not c.has("quality") for c in unread)
        if intent == "weather_only" and asked.task == "compare" and question.offers and not weighs_other:
            intent = "read"  # the choice itself was understood
        if edits:
            unread = [clause for clause in unread if clause.has("ask", "errand")]
        words = tuple(quoted(question, c) for c in sorted(unread, key=lambda c: not c.has("plan")))
        if not (question.destinations or before.stops or self.settings.home):  # "up north" may name a place
            words = words or tuple(maybe_places(question)[:1])
        if is_foreign(question.text):
            words = (question.text,)
        quote = shorten(words[0] if words else question.text, LONGEST_QUOTE)
        if intent == "unclear":
            return replace(self._question_back(quote), unread=words or (question.text,))
        if intent not in ("read", "weather_only"):
            is_errand = intent in ("off_topic", "booking")
            notes = (SAY.note("needs_model"),) if intent == "off_topic" else ()
            origin = next((token.found for token in question.places("origin") if token.found), None)
            aside = Request(stops=self._overheard(), aside=intent, origin=origin, notes=notes)
            return replace(aside, unread=words, sure=not is_errand)

        # A new place to go to is not the last sum or hour over again.
        goes_on = (
            before.task in ("statistics", "best_hours") and bool(question.destinations) and question.has("go")
        )
        units: list[Units] = question.values("units", Units)
        home = next((token.found for token in question.places("home", "origin") if token.found), None)
        request = Request(
            task=asked.task or ("report" if goes_on else None),
            topics=asked.topics,
            statistics=asked.statistics,
            stops=tuple(stays),
            skip_days=() if edits else self._skip_days(),
            bag=question.bag,
            outside=() if edits else tuple(t.text for t in question.places("ruled_out") if t.found),
            edit=edits[0] if edits else None,
            reference=None if edits else self._reference(),
            unread=words,
            text=question.text,
            units=units[-1] if units else None,
            scope=self._scope(stays),
            mentions=tuple((token.text, token.place) for token in question.tokens if token.place),
            further_edits=tuple(edits[1:]),
            origin=None if home in before.known_places and home != before.origin else home,
            continues=not asked.stands_alone,
            recalls=self.recalls,
            view=self.view,
            occasions=occasions_told(question, before),
            travelling=self.days.travelling and not (question.has("pair") and not question.has("go", "then")),
            in_turn=in_turn(question) or len(self.visits) > 1,
            moves_on=bool(words) or self._has_own_subject(),
            whole_day=question.has("whole_day")
            or (question.has("gap") and not question.has("mean", "which_day")),
            looks_back=question.has("past"),
            yes_or_no=_takes_yes_or_no(question, asked, bool(words)),
            sure=all(token.place.sure for token in question.destinations if token.place),
        )
        if intent == "weather_only":  # never another task in place of the one that was not read
            request = replace(
                request, task="report", topics=asked.topics or ("weather",), unread=words or (quote,)
            )
            self.notes += [SAY.note("weather_only", words=quote), SAY.note("needs_model")]
        elif words:
            self.notes.append(SAY.note("not_understood", words=quote))
        named = [
            token.found for token in question.destinations if token.found and token not in question.areas
        ]
        task = task_of(request, before, named, question.ranges)
        if task == "search":
            request = as_search(request, question, before, self.days, self.notes)
        request = with_wishes(request, question, asked, replace(before, task=task), self.notes)
        return replace(request, notes=(*self.notes, *self._notes_on_words()))

    def _has_own_subject(self) -> bool:
        """An outing, a judgement, a story or a decision, where "and Porto?" only varies the last question."""
        question, before = self.question, self.before
        settles = len(places_of(before)) > 1 and not before.itinerary and not question.has("ask", "follow")
        is_chatty = count_words(question.tagged("unknown")) >= SPARE_WORDS
        return settles or is_chatty or question.has("activity", "outing", "companion", "good", "worry")

    def _question_back(self, quote: str) -> Request:
        """One question that shows the reading so far, and that "yes" answers."""
        question, plan = self.question, self.before.plan
        named = [t.found for t in question.destinations if t.found and t.place and t.place.sure]
        if plan and not named and question.has("change", "undo", "longer", "shorter", "reverse"):
            return Request(problem=SAY.problem("unclear.change", trip=in_words(plan)))
        if named:
            problem = SAY.problem("unclear.place", words=quote, place=named[-1].short_name)
        elif self.before.stops and not question.has("place"):
            problem = SAY.problem("unclear.place", words=quote, place=in_words(self.before.stops))
        else:
            return Request(stops=self._overheard(), problem=SAY.problem("unclear"))
        return Request(stops=self._overheard() if named else (), problem=problem, text=question.text)

    def _notes_on_words(self) -> list[Note]:
        question = self.question
        doubted = [
            t for t in question.destinations if t.found and t.place and not (t.place.sure or t.found.notes)
        ]
        return [
            *(
                SAY.note("place_doubted", words=shorten(t.text), place=t.found.short_name)
                for t in doubted
                if t.found
            ),
            *(
                SAY.note("sight_unknown", words=shorten(token.text))
                for token in question.places("unplaced")[:1]
            ),
            *(SAY.note("no_figures", words=token.text) for token in question.tagged("unmeasured")[:1]),
        ]

    def _overheard(self) -> tuple[Stay, ...]:
        question = self.question
        place = next((token for token in reversed(question.destinations) if token.found), None)
        is_origin_only = place is not None and place.has("origin")
        return (self.days.stay(None if is_origin_only else place, question.dates),)

    def _is_day_out(self) -> bool:
        """ "Could we do a day in Ljubljana?", from a longer stay nearby."""
        question, plan, places = self.question, self.before.plan, self.question.located
        is_one_day = [token.date.length_days for token in question.dates if token.date] == [1]
        is_near = len(places) == 1 and any(
            0 < s.place.distance_km(places[0]) < DAY_TRIP_KM and length(s.dates) > 2 for s in plan
        )
        return (
            is_one_day
            and is_near
            and not question.has("add", "then", "after", "before", "change", "not")
            and position(plan, places[0]) is None
        )

    def _is_new_trip(self) -> bool:
        """Somewhere else, on days of its own, and told as a journey rather than asked as a follow-up."""
        question, plan, places = self.question, self.before.plan, self.question.located
        is_elsewhere = bool(places) and all(position(plan, place) is None for place in places)
        is_near = any(is_day_trip(place, plan) for place in places)
        is_during = is_near and any(overlap(dates, stop.dates) for dates in question.ranges for stop in plan)
        is_during |= self._is_one_of_its_days()
        leans = question.has("follow", "then", "add", "side_trip", "than") and len(self.visits) < 2
        is_told = question.has("go", "plan") or (question.has("ask", "good") and self.before.task != "report")
        is_dated = bool(question.ranges) and not question.refers_back
        return is_elsewhere and is_dated and is_told and not (leans or is_during or question.has("change"))

    def _is_one_of_its_days(self) -> bool:
        """Of a longer plan, which a look at one day leaves as it is."""
        days, stays = {*self.question.ranges}, [stop.dates for stop in self.before.plan]
        is_one = len(days) == 1 and length(*days) == 1
        return is_one and bool(stays) and length(span(stays)) > 1 and holds(span(stays), *days)

    def _scope(self, stays: list[Stay]) -> Scope | None:
        question, before = self.question, self.before
        if self.is_side_trip:
            return "side"
        settles = (
            question.has("only", "change", "correction") and before.task == "report" and not self.asked.task
        )
        if before.task == "compare" and question.has("change", "only") and not self.asked.task:
            return "new" if len(question.destinations) == 1 and not question.places("ruled_out") else None
        replaces = settles and not is_journey(before.plan) and not question.has("ask")
        replaces &= bool(question.destinations) or not self._is_one_of_its_days()
        return "new" if stays and (self._is_new_trip() or replaces) else None

    def _stays(self) -> list[Stay]:
        question, asked, before = self.question, self.asked, self.before
        stays = self.days.stays(self.visits)
        former = [s for s in before.earlier_plan if position(before.plan, s.place) is None]
        if question.has("former") and former and not question.destinations:
            stays = [Stay(found=s.place, timing=stays[0].timing or Timing((s.dates,))) for s in former]
        if question.has("start_point") and not (question.destinations or question.has("than", "more")):
            stays = [replace(stays[0], place="" if before.origin else HOME, found=before.origin)]
        if self.is_side_trip:  # its length says nothing of which day
            stays = [replace(stay, timing=stay.timing and replace(stay.timing, days=None)) for stay in stays]
        if len(self.visits) == 1:
            when = implied_days(stays[0].timing or Timing(), question, asked, before, self.view, self.days)
            stays = stays if when is None else [replace(stay, timing=when) for stay in stays]
        stays = [part for stay in stays if stay.is_named or stay.timing for part in self._legs_in(stay)]
        named = [stay.found for stay in stays if stay.is_named]
        current = places_of(before)
        homes = [Stay(found=token.found) for token in question.places("home") if token.found]
        weighs = question.has("than", "compare", "more", "differ", "gap")
        is_known = len(named) == 1 and named[0] in before.known_places
        if (
            weighs
            and (question.has("my_home") or (homes and not named))
            and (is_known or len({*named, *current}) < 2)
        ):
            home = replace(next(iter(homes), Stay(HOME)), timing=stays[0].timing if stays else None)
            return [*stays, home] if named else [Stay(), *stays, home]
        joins = question.has("baseline", "than", "compare", "differ") or question.tags >= {"pair", "gap"}
        joins = joins or (
            question.has("add") and not asked.is_stated and not question.tags >= {"only", "correction"}
        )
        substitutes = any(token.found in current for token in question.places("ruled_out"))
        is_beside = (joins and (len({*named}) == 1 or not asked.is_stated)) or (
            substitutes and not question.has("only")
        )
        if (
            named
            and is_beside
            and before.task != "search"
            and not (self.is_side_trip and question.has("add"))
        ):
            return [Stay(), *stays]
        return stays

    def _legs_in(self, stay: Stay) -> list[Stay]:
        """ "The Portugal part" is the plan's legs in that country."""
        area = next((t for t in self.question.areas if t.found == stay.found), None)
        if not (area and area.place and stay.found and is_journey(self.before.plan)):
            return [stay]
        own = (stop.place for stop in self.before.plan if stop.place.country == stay.found.country)
        inside = [p for p in own if area.place.area == p.country or p.region == stay.found.region]
        return [replace(stay, place=place.name, found=place) for place in dict.fromkeys(inside)] or [stay]

    def _skip_days(self) -> tuple[str, ...]:
        question = self.question
        skipped = [token.text for token in question.tagged("date") if token.role == "ruled_out"]
        return (*skipped, *["weekends"] * question.has("weekdays"), *["weekdays"] * question.has("weekends"))

    def _reference(self) -> Reference | None:
        question = self.question
        if self.asked.task == self.before.task == "statistics" and question.has("compare"):
            return "both"  # "what's the difference?" after the same sum for two places
        if len(self.view) == 1:
            return None
        said = [token for token in question.tokens if not token.has("quality", "more")]
        if found := next((name for tag, name in _REFERENCES.items() if any(t.has(tag) for t in said)), None):
            if found != "all":
                return found
            is_idle = (
                not question.has("whole_trip")
                and self.before.task != "compare"
                and not is_journey(self.before.plan)
            )
            return None if is_idle else "all"
        return (
            "winner"
            if question.has("there") and self.before.task == "compare" and self.asked.topics
            else None
        )


def _takes_yes_or_no(question: Question, asked: Asked, has_unread: bool) -> bool:
    """ "No, it should stay dry" must not answer "will it hold off?", or a question that went unread."""
    is_inverted = any(remark.reversed or remark.clause.has("wait", "ceases") for remark in asked.remarks)
    asks_topic = any(clause.asks and clause.has("topic", "quality") for clause in question.clauses)
    asks_other = has_unread or (asked.is_stated and any(clause.asks for clause in question.clauses))
    return not (is_inverted or question.has(*_OPEN_ENDED)) and (asks_topic or not asks_other)
