"""Changes to an itinerary that keep the rest of it."""

from collections.abc import Sequence
from dataclasses import replace

from advisor.reading.days import Days, holds, lasting, length, moved, shifted, span
from advisor.reading.question import Question
from advisor.reading.schedule import Visit, in_sequence, stay, timing
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.trip import Stop
from advisor_tools.places.values import Place


def edit(plan: Sequence[Stop], question: Question, legs: Sequence[Visit], days: Days) -> list[Stop] | None:
    """The itinerary after the change, or nothing if the question changes none of it."""
    planned = [stop.place for stop in plan]
    named = [place for leg in legs for place in leg.places]
    new = [place for place in named if place not in planned]
    kept = [place for place in named if place in planned]
    gone = [place for place in question.dropped if place in planned]
    if question.has("not") and not named:
        gone = gone or _counted(planned, question)
    if not (new or gone or question.dates) and (order := _order(planned, kept, question)):
        return _reordered(plan, order)
    if new and question.has("change") and not question.has("then", "add"):
        gone = gone or kept or _counted(planned, question) or _visited_on(plan, question, days)
    if gone and not new and timing(question.dates, plan[0].place, days).days:
        if not kept or {*kept} <= {*gone}:  # "cut Rome by a day"
            return _retimed(plan, question, planned.index(gone[0]), days)
        return _stretched(_swapped(plan, gone, []), kept[0], question, days)
    if gone:
        return _swapped(plan, gone, new)
    if question.shift_days:
        return _moved_from(plan, planned.index(kept[0]) if kept else 0, question.shift_days)
    if new:
        follows_one = kept and any(token.kind == "duration" for token in question.dates)
        return _extended(plan, legs, new, days) if follows_one or question.has("then", "add") else None
    return _retimed(plan, question, planned.index(kept[0]) if kept else None, days)


def part_of(plan: Sequence[Stop], named: Sequence[Place], dates: DateRange | None) -> list[Stop]:
    """The legs that a follow-up asks about: "will it rain in Rome?", "and on the 18th?"."""
    if not {*named} <= {stop.place for stop in plan}:
        return []
    stops = [stop for stop in plan if not named or stop.place in named]
    if dates is None:
        return stops
    shared = [
        Stop(s.place, replace(dates, start=max(s.dates.start, dates.start), end=min(s.dates.end, dates.end)))
        for s in stops
        if s.dates.start <= dates.end and dates.start <= s.dates.end
    ]
    return shared or [Stop(place, dates) for place in named]


def _counted(planned: Sequence[Place], question: Question) -> list[Place]:
    """ "The second stop", 最后一站."""
    positions = {"first": 0, "second": 1, "middle": len(planned) // 2, "last": len(planned) - 1}
    return [
        planned[at] for name, at in positions.items() if question.has(f"leg:{name}") and at < len(planned)
    ]


def _order(planned: Sequence[Place], named: Sequence[Place], question: Question) -> list[int] | None:
    """The legs' indexes in the order asked for: reversed, two exchanged, some in turn, or one at an end."""
    legs = list(range(len(planned)))
    moving = [planned.index(place) for place in dict.fromkeys(named)]
    if question.has("topic", "quality") and not question.has("change", "reverse", "then"):
        return None
    if not moving:
        return legs[::-1] if question.has("reverse") else None
    if len(moving) == 1:
        others = [leg for leg in legs if leg not in moving]
        if question.has("at_start", "leg:first"):
            return moving + others
        return others + moving if question.has("at_end", "leg:last") else None
    if question.has("then", "at_start", "at_end", "before", "after"):
        turns = iter(moving[::-1] if question.has("after") and not question.has("then") else moving)
    elif len(moving) == 2 and question.has("change", "reverse"):
        turns = iter(sorted(moving, reverse=True))
    else:
        return None
    return [next(turns) if leg in moving else leg for leg in legs]


def _reordered(plan: Sequence[Stop], order: Sequence[int]) -> list[Stop]:
    """Each leg keeps its length, and the days between legs stay as they were."""
    stops, start = [], plan[0].dates.start
    for slot, following, leg in zip(plan, [*plan[1:], plan[-1]], order, strict=True):
        stops.append(Stop(plan[leg].place, lasting(start, length(plan[leg].dates))))
        start = moved(stops[-1].dates.end, (following.dates.start - slot.dates.end).days)
    return stops


def _visited_on(plan: Sequence[Stop], question: Question, days: Days) -> list[Place]:
    ranges = timing(question.dates, plan[0].place, days).ranges
    return [stop.place for stop in plan if ranges and holds(span(ranges), stop.dates)]


def _swapped(plan: Sequence[Stop], gone: Sequence[Place], new: Sequence[Place]) -> list[Stop]:
    """New places take the days of those that go. Days that nobody takes are left empty."""
    waiting = list(new)
    stops = []
    for stop in plan:
        if stop.place not in gone:
            stops.append(stop)
        elif waiting:
            stops.append(Stop(waiting.pop(0), stop.dates))
    return stops


def _stretched(plan: Sequence[Stop], place: Place, question: Question, days: Days) -> list[Stop]:
    """烟台不去了，青岛多玩三天: the stay grows into the days set free before later legs have to move."""
    index = next((at for at, stop in enumerate(plan) if stop.place == place), len(plan) - 1)
    stayed, later = plan[index].dates, plan[index + 1 :]
    count = timing(question.dates, place, days).days or 0
    dates = lasting(stayed.start, count + length(stayed) * question.has("longer", "more", "add"))
    return [*plan[:index], Stop(plan[index].place, dates), *_clear_of(dates, later)]


def _clear_of(taken: DateRange, later: Sequence[Stop]) -> list[Stop]:
    """The later legs, moved only as far as it takes to start after those days."""
    overlap = (taken.end - later[0].dates.start).days + 1 if later else 0
    return _moved_from(later, 0, max(overlap, 0))


def _moved_from(plan: Sequence[Stop], first: int, by: int) -> list[Stop]:
    return [*plan[:first], *(Stop(stop.place, shifted(stop.dates, by)) for stop in plan[first:])]


def _extended(plan: Sequence[Stop], legs: Sequence[Visit], new: Sequence[Place], days: Days) -> list[Stop]:
    """New legs go on their own dates, or else after the leg named with them, or else at the end."""
    added = [replace(leg, places=[place for place in leg.places if place in new]) for leg in legs]
    named = {place for leg in legs for place in leg.places}
    cut = next((index + 1 for index, stop in enumerate(plan) if stop.place in named), len(plan))
    stops = in_sequence([leg for leg in added if leg.places], days, moved(plan[cut - 1].dates.end, 1))
    later = _clear_of(stops[-1].dates, plan[cut:])
    return sorted([*plan[:cut], *later, *stops], key=lambda stop: stop.dates.start)


def _retimed(plan: Sequence[Stop], question: Question, named: int | None, days: Days) -> list[Stop] | None:
    """A new first day moves every leg. A new length for one leg moves those after it."""
    index = len(plan) - 1 if named is None else named
    leg = plan[index]
    said = timing(question.dates, leg.place, days)
    if said.days and question.has("longer", "shorter", "more", "less", "add", "negated"):
        change = -said.days if question.has("shorter", "less", "negated") else said.days
        dates = lasting(leg.dates.start, length(leg.dates) + change)
    elif not said.ranges and (said.days or said.end):
        dates = stay(said, leg.dates)[0]
    elif not said.ranges or not question.has("change", "start", "leave"):
        return None
    elif named is not None:
        keeps_length = question.has("change", "start") and not question.has("leave")
        dates = span(stay(replace(said, days=said.days or keeps_length * length(leg.dates)), leg.dates))
    elif question.has("last_day") and said.ranges[0].start >= leg.dates.start:
        dates = DateRange(leg.dates.start, said.ranges[0].end)
    else:
        return _moved_from(plan, 0, (said.ranges[0].start - plan[0].dates.start).days)
    later = _moved_from(plan, index + 1, (dates.end - leg.dates.end).days)[index + 1 :]
    return [*plan[:index], Stop(leg.place, dates), *later]
