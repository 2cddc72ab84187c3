"""Where and when: the question's places and dates, merged with the trip so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from advisor.reading import edits, messages
from advisor.reading.days import Days, coming_weekend, holds, lasting, length, one_day, span
from advisor.reading.edits import among
from advisor.reading.question import Question
from advisor.reading.request import LONG_KINDS
from advisor.reading.schedule import Visit, in_sequence, stay, timing, visits
from advisor.reading.tokens import Token
from advisor.trip import Stop, Trip
from advisor_tools.dates.values import DateRange
from advisor_tools.notes import Note
from advisor_tools.places.values import Place

DAYS_TO_CHOOSE_FROM = 7
_OVER_DAYS = ("best_day", "matching_days")


@dataclass
class Route:
    """Works out one turn's stops. `trip` is the earlier trip with this turn's task, topics and wishes."""

    question: Question
    before: Trip
    trip: Trip
    days: Days
    named: Mapping[int, Place]  # the wanted places, by where they start in the text
    dropped: Sequence[Place]
    asks_anew: bool  # the question has a request of its own
    notes: list[Note] = field(default_factory=list)
    edited: bool = False

    def follow(self, unnamed: Sequence[Place] = ()) -> Trip:
        """`unnamed` stands in when neither the question nor the conversation has a place."""
        legs = visits(self.question, self.named)
        if (planned := self._within_itinerary(legs)) is not None:
            return planned
        if len(legs) > 1 and any(leg.dates for leg in legs):
            return self._itinerary(legs)
        places = self._places() or list(unnamed)
        stops = [Stop(place, dates) for place in places for dates in self.ranges(place)]
        return self._with(stops)

    def ranges(self, place: Place | None) -> list[DateRange]:
        """The days wanted at a place: those said, or else the earlier ones, or else the task's own."""
        today = self.days.today(place)
        if self.trip.task == "best_month":
            return [one_day(today)]
        tokens = self._date_tokens(place)
        said, earlier = timing(tokens, place, self.days), self._earlier_dates(place)
        if earlier and (by := edits.shift_days(self.question)):
            self.edited = True
            return [edits.shifted(earlier, by)]
        if said.ranges:
            if earlier and len(said.ranges) == 1 and any(token.has("baseline") for token in tokens):
                said = replace(said, ranges=(earlier, *said.ranges))
            return stay(said, one_day(today))
        if said.days or said.end:
            return stay(said, earlier or one_day(today))
        return stay(said, self._unsaid_dates(earlier, today))

    def _date_tokens(self, place: Place | None) -> list[Token]:
        tokens, current = self.question.dates, self.before.dates
        if "unusual" in self.trip.statistics and current:  # "is that unusual for June?" names no new dates
            return [t for t in tokens if not ((dates := self.days.of(t, place)) and holds(dates, current))]
        # 重庆现在热死了，周末去哪: "now" gives way to any other date.
        dated = [token for token in tokens if token.date and token.date.kind != "now"]
        return (
            dated
            if any(t.date and t.date.kind != "time" for t in dated)
            and not self.question.has("and", "list", "than")
            else tokens
        )

    def _earlier_dates(self, place: Place | None) -> DateRange | None:
        before = self.before
        if before.task == "best_month" or before.dates is None:
            return None
        if before.chosen_day and self.trip.task in ("report", "best_hours"):
            return one_day(before.chosen_day)
        if before.stops and before.dates == one_day(self.days.today(before.stops[0].place)):
            return replace(one_day(self.days.today(place)), hours=before.dates.hours)
        return replace(before.dates, notes=())

    def _unsaid_dates(self, earlier: DateRange | None, today: date) -> DateRange:
        task = self.trip.task
        if (
            earlier
            and earlier.hours
            and (task == "best_hours" or {"sunrise", "sunset"} & {*self.trip.topics})
        ):
            earlier = replace(earlier, hours=None)
        is_new = task != self.before.task
        if task in _OVER_DAYS or (task == "statistics" and "unusual" not in self.trip.statistics and is_new):
            several = earlier and length(earlier) > 1
            one_will_do = earlier and "mean_range" in self.trip.statistics and not self.question.has("mean")
            if not (
                several
                or one_will_do
                or self.trip.statistics == ("mean_range",)
                and not self.question.has("mean", "which_day")
            ):
                return replace(lasting(today, DAYS_TO_CHOOSE_FROM), notes=(messages.WEEK_ASSUMED,))
        if task == "search" and (not earlier or (is_new and earlier == one_day(today))):
            return replace(coming_weekend(today), notes=(messages.WEEKEND_ASSUMED,))
        return earlier or one_day(today)

    def _places(self) -> list[Place]:
        question, before = self.question, self.before
        named = list(dict.fromkeys(self.named.values()))
        current = list(dict.fromkeys(stop.place for stop in before.stops))
        if before.search and before.chosen_place:
            current = [before.chosen_place]
        kept = [place for place in current if not among(place, self.dropped)]
        if named:
            if len(named) == 2 and question.has("change") and among(named[0], current):  # "swap A for B"
                return [named[1] if among(place, named[:1]) else place for place in kept]
            new = [place for place in named if not among(place, kept)]
            if len(current) > 1 and len(kept) < len(current):
                return kept + new
            joins = question.has("baseline", "than", "compare") or (
                question.has("add") and not self.asks_anew
            )
            contests = self.trip.task == "compare" and not question.has("change")
            return kept + new if (joins or contests) and (len(named) == 1 or not self.asks_anew) else named
        if question.has("other") and (other := self._other(current)):
            return [*current, other] if self.trip.task == "compare" else [other]
        if len(kept) == 1 and (self.trip.task == "compare" or (question.has("all") and self.trip.statistics)):
            recent = [place for place in before.recent_places if not among(place, self.dropped)]
            return recent[-2:] if question.has("pair") else recent if before.task != "compare" else kept
        turns_to_winner = before.task == "compare" and self.trip.task != "compare" and not question.has("all")
        if turns_to_winner and before.chosen_place and among(before.chosen_place, kept):
            return [before.chosen_place]
        if not kept and before.search and not self.dropped:
            return [before.search.origin]
        return kept

    def _other(self, current: Sequence[Place]) -> Place | None:
        namesakes = current[0].namesakes if current else ()
        earlier = reversed(self.before.recent_places)
        return next((place for place in (*namesakes[:1], *earlier) if not among(place, current)), None)

    def _itinerary(self, legs: Sequence[Visit]) -> Trip:
        stops = in_sequence(legs, self.days)
        first = timing(legs[0].dates, legs[0].places[0], self.days)
        if not first.ranges and not first.end:
            self.notes.append(messages.START_ASSUMED)
        starts = [stop.dates.start for stop in stops]
        in_order = starts == sorted(starts) and starts[0] != starts[-1]
        return self._with(stops, itinerary=in_order and self.trip.task != "compare")

    def _within_itinerary(self, legs: Sequence[Visit]) -> Trip | None:
        plan = self.before.stops if self.before.itinerary and not self.before.plan else self.before.plan
        if not plan or self.trip.task == "best_month" or sum(bool(leg.dates) for leg in legs) > 1:
            return None
        if edited := edits.edit(plan, self.question, legs, self.dropped, self.days):
            self.edited = True
            return self._with(edited, itinerary=True)
        named = list(self.named.values())
        said = timing(self.question.dates, plan[0].place, self.days)
        dates = span(stay(said, plan[0].dates)) if said.ranges else None
        whole = self.question.has("all", "topic:packing") or self.trip.task == "compare"
        if not named and not dates and not whole and self.before.plan:
            return replace(self._with(self.before.stops), plan=plan)
        part = edits.part_of(plan, named, dates)
        if not part:
            return None
        return replace(self._with(part, itinerary=len(part) > 1), plan=() if tuple(part) == plan else plan)

    def _with(self, stops: Sequence[Stop], itinerary: bool = False) -> Trip:
        place = stops[0].place if stops else None
        ranges = [stop.dates for stop in stops] or self.ranges(None)
        return self.dated(replace(self.trip, stops=tuple(stops), itinerary=itinerary, plan=()), ranges, place)

    def dated(self, trip: Trip, ranges: Sequence[DateRange], place: Place | None) -> Trip:
        """The trip with its whole span, the days ruled out and, for a best month, the windows."""
        whole = span(ranges)
        trip = replace(trip, dates=whole, excluded_days=(), windows=())
        if trip.task == "best_month":
            return replace(trip, windows=self._windows(place))
        if length(whole) > 366:
            return trip
        carried = self.before.excluded_days if not self.question.dates else ()
        excluded = {*carried, *self.days.excluded(whole, place)}
        if trip.task != "report" and not trip.itinerary and len({*ranges}) > 1 and not self._own_dates(trip):
            # "Monday or Friday?" is one stop, with the days between left out.
            excluded |= {
                day for day in whole.days() if not any(holds(dates, one_day(day)) for dates in ranges)
            }
            places = dict.fromkeys(stop.place for stop in trip.stops)
            trip = replace(trip, stops=tuple(Stop(each, whole) for each in places))
        inside = sorted(day for day in excluded if holds(whole, one_day(day)))
        return replace(trip, excluded_days=tuple(inside) if len(inside) < length(whole) else ())

    @staticmethod
    def _own_dates(trip: Trip) -> bool:
        return len({stop.place for stop in trip.stops}) == len(trip.stops) > 0

    def _windows(self, place: Place | None) -> tuple[DateRange, ...]:
        kinds = (*LONG_KINDS, "festival", "range", "week")
        tokens = [token for token in self.question.dates if token.date and token.date.kind in kinds]
        offered = tuple(dates for token in tokens if (dates := self.days.of(token, place)))
        return offered or (
            self.before.windows if self.before.task == "best_month" and not self.asks_anew else ()
        )
