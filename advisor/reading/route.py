"""Where and when: the question's places and dates, merged with the trip so far."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from advisor.reading import edits, messages
from advisor.reading.days import span
from advisor.reading.locator import Locator
from advisor.reading.merge import places_of
from advisor.reading.periods import Periods
from advisor.reading.question import IDLE
from advisor.reading.schedule import Visit, in_sequence, stay, timing, visits
from advisor.reading.search import read_search
from advisor.reading.tokens import Token
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.trip import Search, Stop, Trip
from advisor_tools.desk import MAX_PLACES
from advisor_tools.notes import Note
from advisor_tools.places.values import Place


def _only_frames(token: Token, named: Mapping[Token, Place]) -> bool:
    """In "a week in Japan: Tokyo, then Osaka", Japan is no stop of its own."""
    area = named[token]
    if not area.stands_for_area:
        return False
    is_country = token.place is not None and token.place.area == area.country
    towns = (place for place in named.values() if not place.stands_for_area)
    return any(town.country == area.country and (is_country or town.region == area.region) for town in towns)


class Route:
    def __init__(self, periods: Periods, locator: Locator) -> None:
        self._periods, self._locator = periods, locator
        self._question, self._request, self._days = periods.question, periods.request, periods.days
        self._before, self._trip = periods.before, periods.trip
        self.notes: list[Note] = []
        self.edited = bool(self._question.shift_days and self._before.stops)

    def follow(self) -> Trip:
        question = self._question
        if self._trip.task == "search":
            return self._with([], search=read_search(question, self._before, self._locator, self.notes))
        # "I'm flying from Boston" adds nothing to a trip, but with no trip Boston is all there is.
        wanted = question.destinations or ([] if self._before.stops else question.tagged("origin"))
        if question.has("pair") and len(wanted) == 1:  # 从北京去上海，两边都看看
            wanted = question.tagged("place", IDLE)
        found = {token: place for token in wanted if (place := self._locator.place(token))}
        named = {token.start: place for token, place in found.items() if not _only_frames(token, found)}
        if wanted and not named:
            return self._with([])
        legs = visits(question, named)
        if planned := self._within_itinerary(legs):
            return planned
        if len(legs) > 1 and any(leg.dates for leg in legs) and self._trip.task != "best_month":
            return self._itinerary(legs)
        places = self._with_named(list(dict.fromkeys(named.values()))) if named else self._referred_to()
        if not places and (home := self._locator.unnamed(messages.PLACE_MISSING)):
            places = [home]
        return self._on_same_days(places)

    def _current(self) -> list[Place]:
        before = self._before
        if before.search:
            return [before.chosen_place or before.search.origin]
        return places_of(before)

    def _kept(self) -> list[Place]:
        return [place for place in self._current() if place not in self._question.dropped]

    def _with_named(self, named: list[Place]) -> list[Place]:
        """A named place replaces the earlier ones, unless it is to be compared with them or added."""
        question, current, kept = self._question, self._current(), self._kept()
        if len(named) == 2 and question.has("change") and named[0] in current:  # "swap Rome for Milan"
            return list(dict.fromkeys(named[1] if place == named[0] else place for place in kept))
        is_request = self._request.is_stated
        joins = question.has("baseline", "than", "compare", "differ") or (
            question.has("add") and not is_request
        )
        contends = self._trip.task == "compare" and not question.has("change", "only")
        substitutes = len(kept) < len(current) and not question.has("only")
        if substitutes or ((joins or contends) and (len(named) == 1 or not is_request)):
            return list(dict.fromkeys((*kept, *named)))
        return named

    def _referred_to(self) -> list[Place]:
        """The places that a question with no name in it is about."""
        question, before, kept = self._question, self._before, self._kept()
        comparing = self._trip.task == "compare"
        recent = [place for place in before.recent_places if place not in question.dropped]
        if question.has("other") and kept:
            ours = [before.chosen_place] if before.chosen_place in kept and before.chosen_place else kept[:1]
            others = [*kept, *kept[0].namesakes[:1], *reversed(recent)]
            if other := next((place for place in others if place not in ours), None):
                return [*ours, other] if comparing else [other]
        if len(kept) == 1 and self._trip.task == before.task == "statistics" and question.has("compare"):
            return recent[-2:]  # "what's the difference?" after the same sum for two places
        if len(kept) == 1 and ((comparing and before.task != "compare") or question.has("pair")):
            return (recent[-2:] if question.has("pair") and not question.has("most") else recent) or kept
        if before.task == "compare" and not comparing and not question.has("all"):
            return [place for place in kept if place == before.chosen_place] or kept
        return kept

    def _on_same_days(self, places: Sequence[Place]) -> Trip:
        ranges = {place: self._periods.at(place) for place in places}
        stops = [Stop(place, dates) for place in places for dates in ranges[place]]
        if len(stops) == len(places) or (self._trip.task == "report" and len(stops) <= MAX_PLACES):
            return self._with(stops)
        # "Monday or Friday?" is one stop, with the days between left out.
        trip = self._with([Stop(place, span(ranges[place])) for place in places])
        return replace(trip, excluded_days=self._periods.excluded(ranges[places[0]], places[0], gaps=True))

    def _itinerary(self, legs: Sequence[Visit]) -> Trip:
        stops = in_sequence(legs, self._days)
        first = timing(legs[0].dates, legs[0].places[0], self._days)
        if not first.ranges and not first.end:
            self.notes.append(messages.START_ASSUMED)
        starts = [stop.dates.start for stop in stops]
        in_order = starts == sorted(starts) and starts[0] != starts[-1]
        return self._with(stops, itinerary=in_order and self._trip.task != "compare")

    def _within_itinerary(self, legs: Sequence[Visit]) -> Trip | None:
        """An edit of the itinerary, or a closer look at part of it. Nothing if the question leaves it."""
        question, before = self._question, self._before
        has_legs = len(places_of(before)) > 1 and len({stop.dates for stop in before.stops}) > 1
        plan = before.plan or (
            before.stops if before.itinerary or (has_legs and question.has("change", "negated")) else ()
        )
        if not plan and len(before.stops) == 1 and legs and self._continues_journey():
            plan = before.stops  # "then two days in Kyoto" makes an itinerary of one stop
        if not plan or self._trip.task == "best_month" or sum(bool(leg.dates) for leg in legs) > 1:
            return None
        if edited := edits.edit(plan, question, legs, self._days):
            self.edited = True
            return self._with(edited, itinerary=len(edited) > 1)
        named = [place for leg in legs for place in leg.places]
        said = timing(question.dates, plan[0].place, self._days)
        dates = span(stay(said, plan[0].dates)) if said.ranges else None
        wants_whole = question.has("all", "topic:packing") or self._trip.task == "compare"
        part = edits.part_of(plan if named or dates or wants_whole else before.stops, named, dates)
        if not part:
            return None
        return replace(self._with(part, itinerary=len(part) > 1), plan=() if tuple(part) == plan else plan)

    def _continues_journey(self) -> bool:
        question = self._question
        has_length = any(token.kind in ("duration", "until") for token in question.dates)
        return has_length and question.has("then", "add")

    def _with(self, stops: Sequence[Stop], itinerary: bool = False, search: Search | None = None) -> Trip:
        place = stops[0].place if stops else search.origin if search else None
        ranges: list[DateRange] = [stop.dates for stop in stops] or self._periods.at(place)
        return replace(
            self._trip,
            stops=tuple(stops),
            dates=span(ranges),
            stay_days=None if itinerary else self._periods.stay_days(span(ranges), place),
            itinerary=itinerary,
            plan=(),
            search=search,
            excluded_days=self._periods.excluded(ranges, place, gaps=not stops),
            windows=self._periods.windows(place),
        )
