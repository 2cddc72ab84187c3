"""Where and when a turn is about, and whether that makes a new plan."""

from collections.abc import Sequence
from dataclasses import replace

from advisor.conversation.carry import places_of
from advisor.conversation.edits import is_journey, position
from advisor.conversation.legs import Leg, follow_in_turn, in_order, in_sequence, merged, named_in
from advisor.conversation.locator import Locator
from advisor.conversation.periods import Periods
from advisor.conversation.request import Stay
from advisor.conversation.search import search_area
from advisor.conversation.timing import Timing
from advisor.conversation.wording import SAY
from advisor_tools.dates import DateRange
from advisor_tools.dates.ranges import holds, length, overlap, span
from advisor_tools.decisions.trip import Search, Stop, Trip
from advisor_tools.desk import MAX_PLACES
from advisor_tools.places import Place

DAY_TRIP_KM, SIGHT_KM = 200, 30
EVERY = ("both", "all")
_POSITIONS = {"first": 0, "second": 1, "third": 2, "last": -1}
_OF_THE_WHOLE = {"packing", "summary"}
_AT_THE_WINNER = {"clothes", "packing", "jacket", "heavy_coat", "shorts", "umbrella", "sunscreen"}


def is_day_trip(place: Place, stops: Sequence[Stop]) -> bool:
    """Whether it can be visited from one of the stops."""
    return any(stop.place.distance_km(place) < DAY_TRIP_KM for stop in stops)


def _lies_in(place: Place, area: Place) -> bool:
    is_around = area.stands_for_area and area.distance_km(place) < DAY_TRIP_KM and area.region == place.region
    return place == area or is_around


class Focus:
    def __init__(self, periods: Periods, locator: Locator, legs: Sequence[Leg]) -> None:
        self.periods, self.locator, self.legs = periods, locator, legs
        self.request, self.before, self.trip = periods.request, periods.before, periods.trip
        self.named = named_in(legs)
        timings = list(dict.fromkeys(leg.when for leg in legs if leg.when))
        ranges = tuple(dict.fromkeys(dates for when in timings for dates in when.ranges))
        self.said = replace(timings[0], ranges=ranges) if timings else Timing()

    def found(self) -> Trip:
        request, legs, task = self.request, self.legs, self.trip.task
        if request.exact:
            trip = self.on([Stop(leg.place, leg.when.ranges[0]) for leg in legs if leg.place])
            edited = replace(trip, plan=request.plan, ends_at_checkout=False)
            return edited if request.plan else self._planned(trip)
        if task == "search":
            origin = next(iter(self.named), request.origin)
            return self.on([], search_area(request, origin, self.before, self.locator))
        if self.locator.fault:
            return self.on([])
        if task != "best_month" and follow_in_turn(legs, request):
            if not (legs[0].when.ranges or legs[0].when.end or self.before.plan):
                self.locator.notes.append(SAY.note("start_assumed"))
            start = self.periods.at(self.named[0], Timing())[0].start
            stops = in_sequence(legs, start, request.travelling and task != "compare")
            return self._planned(self.on(merged(stops if task == "compare" else in_order(stops))))
        places = self._places()
        if part := self._part_of_plan(places):
            return self.on(part)
        if not places and (home := self.locator.home(SAY.problem("place_missing"))):
            places = [home]
        return self._planned(self._on_same_days(places))

    def on(self, stops: Sequence[Stop], search: Search | None = None) -> Trip:
        place = stops[0].place if stops else search.origin if search else None
        ranges = [stop.dates for stop in stops] or self.periods.at(place, self.said)
        itinerary = is_journey(stops) and self.trip.task != "compare"
        return replace(
            self.trip,
            stops=tuple(stops),
            dates=span(ranges),
            stay_days=None if itinerary else self.periods.stay_days(span(ranges), self.said),
            itinerary=itinerary,
            search=search,
            excluded_days=self.periods.excluded(ranges, bool(self.said), gaps=not stops),
            windows=self.periods.windows(place, self.said),
        )

    def _places(self) -> list[Place]:
        """A named place replaces the earlier ones, unless it is compared with them or stands beside them."""
        before, comparing = self.before, self.trip.task == "compare"
        current = [before.chosen_place or before.search.origin] if before.search else places_of(before)
        barred = [place for name in self.request.outside if (place := self.locator.place(Stay(name)))]
        out = [p for p in (*current, *before.known_places) if any(_lies_in(p, area) for area in barred)]
        kept = [
            place
            for place in current or (s.place for s in before.plan[1:] and before.plan)
            if place not in out
        ]
        if not self.named:
            return self._referred_to(kept, [place for place in before.recent_places if place not in out])
        beside = any(not leg.place and not leg.when for leg in self.legs)
        contends = (
            comparing and self.request.scope != "new" and (len(self.named) == 1 or not self.request.is_stated)
        )
        return list(dict.fromkeys((*kept, *self.named))) if beside or contends else self.named

    def _referred_to(self, kept: list[Place], recent: list[Place]) -> list[Place]:
        before, reference, task = self.before, self.request.reference, self.trip.task
        winner = [before.chosen_place] if before.chosen_place in kept and before.chosen_place else []
        planned = [stop.place for stop in before.plan] if is_journey(before.plan) else []
        is_on_the_way = len(kept) == 1 and any(p.distance_km(kept[0]) < DAY_TRIP_KM for p in planned)
        if self._ends_side_trip(kept) or (
            is_on_the_way and task == "compare" and len({*planned}) > 2 and reference != "other"
        ):
            return list(dict.fromkeys(stop.place for stop in before.plan))
        if reference in _POSITIONS:
            listed = (
                before.ranked if before.search else kept if before.task == "compare" else planned or recent
            )
            return list(listed[_POSITIONS[reference] :][:1]) or kept
        if reference == "other" and kept:
            ours = winner or kept[:1]
            others = (p for p in (*kept, *kept[0].namesakes[:1], *reversed(recent)) if p not in ours)
            if other := next(others, None):
                return [*ours, other] if task == "compare" else [other]
        if len(kept) == 1 and (reference in EVERY or (task == "compare" and before.task != "compare")):
            return (
                list(
                    dict.fromkeys(
                        planned if kept[0] in planned else recent[-2:] if reference == "both" else recent
                    )
                )
                or kept
            )
        if before.task == "compare" and task != "compare" and reference not in EVERY:
            settles = reference == "winner" or task != "report" or _AT_THE_WINNER & {*self.trip.topics}
            ranks_legs = planned and reference != "winner" and len(kept) >= len({*planned})  # all are visited
            return winner or kept if settles and not ranks_legs else kept
        return kept

    def _ends_side_trip(self, focus: Sequence[Place]) -> bool:
        """After a day out from the plan, a new question about another of its days is about the plan again."""
        before, ranges = self.before, self.said.ranges
        if not (before.plan and before.dates and ranges) or before.task != "report" or len(focus) != 1:
            return False
        whole = span(stop.dates for stop in before.plan)
        is_day_out = position(before.plan, focus[0]) is None and length(before.dates) == 1 < length(whole)
        is_other_day = holds(whole, ranges[0]) and not overlap(before.dates, ranges[0])
        return (
            is_day_out
            and is_other_day
            and (self.request.is_stated or ranges[0].end == whole.end or ranges[0].start == whole.start)
        )

    def _part_of_plan(self, places: Sequence[Place]) -> list[Stop]:
        """The legs that a follow-up asks about: "rain in Rome?", "and on the 18th?", "what do I pack?"."""
        plan, before, request, said = self.before.plan, self.before, self.request, self.said
        if not plan or self.trip.task == "best_month" or self.trip.right_now or request.scope == "new":
            return []
        whole = span(stop.dates for stop in plan)
        on_plan = {*places} <= {stop.place for stop in plan}
        is_open = not self.named and request.reference in (None, *EVERY) and not request.outside
        wants_whole = request.reference in EVERY or _OF_THE_WHOLE & {*request.topics} or not places
        looks_aside = before.task == "report" and before.dates is not None and holds(whole, before.dates)
        if (
            is_open
            and not said.ranges
            and wants_whole
            and (
                on_plan
                or looks_aside
                or is_journey(plan)
                or (request.reference == "all" and length(whole) > 1 and before.task == "report")
            )
        ):
            is_pair = (
                (request.reference == "both" or self.trip.task == "compare")
                and len(places) > 1
                and not on_plan
            )
            return [] if said or is_pair or (not places and len(plan) == 1) else list(plan)
        is_away = not {*places} & {*places_of(before)} and self.trip.task != "compare" and length(whole) > 1
        if self.named and on_plan and not said and (wants_whole or is_away):
            return [Stop(stop.place, replace(stop.dates, notes=())) for stop in plan if stop.place in places]
        if not (is_journey(plan) and on_plan and (places or is_open)) or said.days or said.end or said.shift:
            return []
        if not said.ranges:
            stops = (
                before.stops
                if is_open and self.trip.task != "compare" and before.task != "best_month"
                else plan
            )
            if is_open and (before.chosen_day or (len(stops) == 1 and self.periods.needs_several_days)):
                return []
            return [
                Stop(stop.place, replace(stop.dates, hours=said.hours, notes=()))
                for stop in stops
                if stop.place in places
            ]
        asked = span(said.over(whole))
        legs = [stop for stop in plan if is_open or stop.place in places]
        part = [Stop(stop.place, dates) for stop in legs if (dates := overlap(asked, stop.dates))]
        if self.named:  # days beyond the leg are as much meant, unless they only frame it
            return part if holds(asked, whole) or len(places) > 1 else []
        nearest = min(legs, key=lambda stop: abs(stop.dates.start - asked.start))
        return part or [Stop(nearest.place, asked)]

    def _on_same_days(self, places: Sequence[Place]) -> Trip:
        own = {leg.place: leg.when for leg in self.legs if leg.when and len(self.named) == len(self.legs)}
        ranges = {
            place: self.periods.at(place, own.get(place, self.said), self._days_near(place))
            for place in places
        }
        stops = [Stop(place, dates) for place in places for dates in ranges[place]]
        if len(stops) == len(places) or (self.trip.task == "report" and len(stops) <= MAX_PLACES):
            return self.on(stops)
        # "Monday or Friday?" is one stop, with the days between left out.
        trip = self.on([Stop(place, span(ranges[place])) for place in places])
        return replace(trip, excluded_days=self.periods.excluded(ranges[places[0]], True, gaps=True))

    def _days_near(self, place: Place) -> DateRange | None:
        """The days of the leg from which a place would be visited, where the focus's would not do."""
        before = self.before
        host = min(before.plan, key=lambda stop: stop.place.distance_km(place), default=None)
        if not host or host.place.distance_km(place) > DAY_TRIP_KM:
            return None
        is_elsewhere = is_journey(before.plan) and self.named and places_of(before) != [host.place]
        is_narrowed = (
            before.dates
            and length(before.dates) == 1 < length(host.dates)
            and holds(host.dates, before.dates)
        )
        wants_all = is_narrowed and (self.periods.needs_several_days or self.request.scope == "side")
        return (
            replace(host.dates, notes=())
            if wants_all or (is_elsewhere and self.trip.task != "compare")
            else None
        )

    def _planned(self, trip: Trip) -> Trip:
        """Only a new trip replaces the plan. A look at another place or day leaves it."""
        plan, stops, scope = self.before.plan, trip.stops, self.request.scope
        is_choice = trip.task == "best_month" or (trip.task == "compare" and (plan or not is_journey(stops)))
        if not stops or is_choice or (plan and (scope == "side" or trip.right_now)):
            return trip
        if plan and scope != "new":
            whole = span(stop.dates for stop in plan)
            hosts = [(stop, position(plan, stop.place)) for stop in stops]
            within = all(at is not None and holds(plan[at].dates, stop.dates) for stop, at in hosts)
            is_sight = len(stops) == 1 and any(s.place.distance_km(stops[0].place) < SIGHT_KM for s in plan)
            is_glance = length(span(s.dates for s in stops)) == 1 < length(whole)
            is_glance |= (
                all(holds(whole, stop.dates) and stop.dates != whole for stop in stops) and not trip.itinerary
            )
            is_glance |= is_sight and holds(whole, stops[0].dates)
            is_outing = all(is_day_trip(place, plan) for place in self.named)
            is_glance |= trip.task != "report" and length(whole) > 1 and is_outing
            if within or is_glance or (is_journey(plan) and not trip.itinerary):
                return trip
        if self.said.frame and len(stops) == 1:
            stops = (Stop(stops[0].place, self.said.frame),)
        return replace(trip, plan=stops, ends_at_checkout=bool(self.legs) and self.legs[-1].when.in_nights)
