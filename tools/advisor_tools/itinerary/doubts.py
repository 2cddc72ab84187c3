"""A second look at a file's legs, for signs that they were misread. A doubt is put to the user."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from advisor_tools.dates.when import DAY
from advisor_tools.itinerary.names import DAY_TRIP_KM, SIGHT_KM, is_town, near
from advisor_tools.itinerary.steps import Step
from advisor_tools.itinerary.timeline import Timeline, Visit
from advisor_tools.itinerary.values import MESSAGES
from advisor_tools.notes import Note
from advisor_tools.places import Place
from advisor_tools.text import shorten

LONGEST_SILENCE_DAYS = 14
LEFT_OVER_DAYS = 5
DETOUR_KM = 2500


def doubts(timeline: Timeline, steps: Sequence[Step]) -> Iterator[Note]:
    visits = [visit for visit in timeline.visits if visit.mention.place]
    for here, there in timeline.jumps:
        yield MESSAGES.note("route_gap", here=here.short_name, there=there.short_name)
    for step in steps:
        is_overruled = _is_overruled(step, visits) and not near(step.place, timeline.home)
        if is_overruled or _is_passed_over(step, visits, timeline.home):
            yield MESSAGES.note("row_overruled", row=shorten(step.entry.row))
    for step, following in pairwise(steps):
        is_one_day = not (step.last or step.basis == "journey" or step.entry.marks & {"check_in", "home"})
        is_held = any(visit.start <= step.start and (visit.end - step.start).days > 7 for visit in visits)
        if is_one_day and is_held and (following.start - step.start).days > LONGEST_SILENCE_DAYS:
            yield MESSAGES.note("row_apart", row=shorten(step.entry.row))
    yield from _days_left_over(visits[-1], steps) if visits and not timeline.unplaced else ()
    flown = {step.place for step in steps if step.entry.marks & {"air", "ticket"}}
    places = [place for visit in visits if (place := visit.mention.place)]
    for before, place, after in zip(places, places[1:], places[2:], strict=False):
        is_detour = near(before, after, 3 * DAY_TRIP_KM) and not near(place, before, DETOUR_KM)
        if is_detour and place not in flown:
            yield MESSAGES.note("place_far", place=place.short_name)


def _days_left_over(last: Visit, steps: Sequence[Step]) -> Iterator[Note]:
    """The text goes on for some days after the last leg has ended, or goes home before it has."""
    if "home" in steps[-1].entry.marks and steps[-1].start < last.end and not steps[-1].last:
        yield MESSAGES.note("row_overruled", row=shorten(steps[-1].entry.row))
    for step in steps:
        days = [dated.dates.end for dated in step.entry.unused]
        if step.entry.marks & {"home", "check_out"} and not step.entry.is_incidental:
            days.append((step.last or step.start) - DAY)
        if any(0 < (day - last.end).days <= LEFT_OVER_DAYS for day in days):
            yield MESSAGES.note("days_left_over", row=shorten(step.entry.row))


def _is_passed_over(step: Step, visits: Sequence[Visit], home: Place | None) -> bool:
    """Whether it names a well-known town as a stop, which is beyond a day trip from every leg."""
    entry = step.entry
    is_settled = step.basis == "bed" or entry.named("base") or "blank_bed" in entry.marks
    if is_settled or entry.is_incidental or entry.marks & {"air", "ticket", "home", "back"}:
        return False
    reached = [home, step.origin, *(visit.mention.place for visit in visits)]
    return any(
        mention.place
        and (mention.is_alone or mention.role == "to")
        and is_town(mention.name.typed)
        and not any(near(mention.place, place, DAY_TRIP_KM) for place in reached)
        for mention in entry.stops[-1:]
    )


def _is_overruled(step: Step, visits: Sequence[Visit]) -> bool:
    """Whether it plainly gives a stay, and the legs have that day somewhere else."""
    goal, marks = step.goal, step.entry.marks
    if not (goal and goal.place) or goal.name.area or ("check_out" in marks and not step.last):
        return False
    is_stay = (step.basis == "bed" and goal.is_alone) or (step.last is not None and step.basis != "journey")
    if step.last and "lodging" in marks and not step.is_typed:  # a booking is held to its last night
        step = replace(step, start=max(step.start, step.last - DAY))
    that_day = (
        visit for visit in visits if visit.start <= (step.last or step.start) and step.start <= visit.end
    )
    return is_stay and not any(near(visit.mention.place, goal.place, SIGHT_KM) for visit in that_day)
