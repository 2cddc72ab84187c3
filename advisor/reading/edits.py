"""Changes to an itinerary that keep the rest of it."""

from collections.abc import Sequence
from dataclasses import replace

from advisor.reading.days import Days, holds, lasting, length, moved, span
from advisor.reading.question import Question
from advisor.reading.schedule import Visit, in_sequence, stay, timing
from advisor.trip import Stop
from advisor_tools.dates.values import DateRange
from advisor_tools.places.values import Place

SAME_PLACE_KM = 5


def same(one: Place, other: Place) -> bool:
    return one.name == other.name and one.distance_km(other) < SAME_PLACE_KM


def among(place: Place, others: Sequence[Place]) -> bool:
    return any(same(place, other) for other in others)


def shift_days(question: Question) -> int:
    return sum(t.date.length_days or 0 for t in question.dates if t.date and t.date.kind == "shift")


def shifted(dates: DateRange, days: int) -> DateRange:
    return DateRange(moved(dates.start, days), moved(dates.end, days), dates.hours)


def edit(
    plan: Sequence[Stop], question: Question, legs: Sequence[Visit], dropped: Sequence[Place], days: Days
) -> list[Stop] | None:
    """The itinerary after the change, or nothing if the question changes none of it."""
    planned = [stop.place for stop in plan]
    named = [place for leg in legs for place in leg.places]
    new = [place for place in named if not among(place, planned)]
    kept = [place for place in named if among(place, planned)]
    gone = [place for place in dropped if among(place, planned)]
    if new and question.has("change") and not question.has("then", "add"):
        gone = gone or kept or _visited_on(plan, question, days)
    if gone:
        return _swapped(plan, gone, new)
    if by := shift_days(question):
        return _moved_from(plan, planned.index(_planned(kept[0], planned)) if kept else 0, by)
    if new and question.has("then", "add"):
        added = [leg for leg in legs if not among(leg.places[0], planned)]
        return _with(plan, in_sequence(added, days, moved(plan[-1].dates.end, 1))) if added else None
    if new or not question.dates:
        return None
    if len(kept) == 2 and question.has("change"):
        return None
    return _retimed(plan, question, kept, days)


def part_of(plan: Sequence[Stop], named: Sequence[Place], dates: DateRange | None) -> list[Stop]:
    """The legs that a follow-up asks about: "will it rain in Rome?", "and on the 18th?"."""
    if not all(among(place, [stop.place for stop in plan]) for place in named):
        return []
    stops = [stop for stop in plan if not named or among(stop.place, named)]
    if dates is None:
        return stops
    clipped = [
        Stop(s.place, replace(dates, start=max(s.dates.start, dates.start), end=min(s.dates.end, dates.end)))
        for s in stops
    ]
    return [stop for stop in clipped if stop.dates.start <= stop.dates.end]


def _planned(place: Place, planned: Sequence[Place]) -> Place:
    return next(other for other in planned if same(place, other))


def _visited_on(plan: Sequence[Stop], question: Question, days: Days) -> list[Place]:
    ranges = timing(question.dates, plan[0].place, days).ranges
    return [stop.place for stop in plan if ranges and holds(span(ranges), stop.dates)]


def _swapped(plan: Sequence[Stop], gone: Sequence[Place], new: Sequence[Place]) -> list[Stop]:
    waiting = list(new)
    stops = []
    for stop in plan:
        if not among(stop.place, gone):
            stops.append(stop)
        elif waiting:
            stops.append(Stop(waiting.pop(0), stop.dates))
    return stops


def _moved_from(plan: Sequence[Stop], first: int, by: int) -> list[Stop]:
    return [*plan[:first], *(Stop(stop.place, shifted(stop.dates, by)) for stop in plan[first:])]


def _with(plan: Sequence[Stop], added: Sequence[Stop]) -> list[Stop]:
    return sorted([*plan, *added], key=lambda stop: stop.dates.start)


def _retimed(
    plan: Sequence[Stop], question: Question, kept: Sequence[Place], days: Days
) -> list[Stop] | None:
    """A new first day moves every leg. A new length for one leg moves those after it."""
    index = next(i for i, stop in enumerate(plan) if among(stop.place, kept)) if kept else len(plan) - 1
    leg = plan[index]
    said = timing(question.dates, leg.place, days)
    if said.days and question.has("longer", "shorter", "more", "add"):
        change = -said.days if question.has("shorter", "less") else said.days
        dates = lasting(leg.dates.start, length(leg.dates) + change)
    elif not said.ranges and (said.days or said.end):
        dates = stay(said, leg.dates)[0]
    elif not said.ranges or not question.has("change", "start", "leave"):
        return None
    elif kept:
        dates = span(stay(said, leg.dates))
    elif question.has("last_day") and said.ranges[0].start >= leg.dates.start:
        dates = DateRange(leg.dates.start, said.ranges[0].end)
    else:
        return _moved_from(plan, 0, (said.ranges[0].start - plan[0].dates.start).days)
    later = _moved_from(plan, index + 1, (dates.end - leg.dates.end).days)[index + 1 :]
    return [*plan[:index], Stop(leg.place, dates), *later]
