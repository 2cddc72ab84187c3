"""The stops that a turn might ask about, without editing a plan."""

from collections.abc import Iterator
from itertools import combinations

from advisor.conversation.periods import DAYS_TO_CHOOSE_FROM
from advisor.reading.weighing.routes import (
    Moves,
    Route,
    Span,
    extent,
    places_in,
    span_of,
    together,
    within,
)
from advisor.reading.weighing.rows import in_rows
from advisor.reading.weighing.scene import Scene
from advisor_tools.places import Place


def looks(scene: Scene, ruled: Route) -> Moves:
    """`ruled` is the rules' own reading."""
    periods = list(_periods(scene, ruled))
    for who, places in _companies(scene, ruled):
        yield from ((f"{who}, {when}", together(places, days)) for when, days in periods)
    yield "again", scene.focus
    if scene.plan:
        yield from _parts_of_plan(scene)
    for count in {len(ruled) - 1, max(len(ruled) - 2, 1)} if len(ruled) > 1 else ():
        yield from (("fewer", route) for route in combinations(ruled, count))
    yield from in_rows(scene)
    for route in scene.journeys:
        yield "journey told", route
        ends = (day for day in scene.named_days if day > route[-1].last)
        yield from (("journey to a day", (*route[:-1], route[-1]._replace(last=day))) for day in ends)


def _companies(scene: Scene, ruled: Route) -> Iterator[tuple[str, tuple[Place, ...]]]:
    """Places to be looked at over the same days."""
    named, focus, before = scene.named, places_in(scene.focus), scene.before
    yield from (("one named", (place,)) for place in named)
    groups = dict.fromkeys((named, places_in(ruled), *combinations(named, max(len(named) - 1, 0))))
    yield from (("several named", places) for places in groups if len(places) > 1)
    if not focus:
        return
    yield "focus", focus
    if len(before.recent_places) > len(focus):
        yield "recent", before.recent_places
    if len(focus) > 1 and scene.focus != scene.plan:
        yield from (("one rival", (place,)) for place in focus)
    stay = scene.plan[0].place if len(places_in(scene.plan)) == 1 else None
    for place in named:
        if place not in focus:
            yield "focus and named", (*focus, place)
        elif len(focus) > 1:
            yield "focus but named", tuple(other for other in focus if other != place)
        if stay and stay != place and (stay,) != focus:
            yield "stay and named", (stay, place)
    earlier = next((place for place in reversed(before.recent_places) if place not in focus), None)
    others = {"origin": before.origin, "winner": before.chosen_place, "stay": stay, "earlier": earlier}
    for who, other in others.items():
        if other and (other,) != focus:
            yield who, (other,)
        if other and other not in focus:
            yield f"focus and {who}", (*focus, other)


def _periods(scene: Scene, ruled: Route) -> Iterator[tuple[str, Span]]:
    before, today = scene.before, scene.today
    yield from (("days said", days) for days in scene.stays)
    if ruled:
        yield "days ruled", extent(ruled)
    if scene.focus:
        first, last = extent(scene.focus)
        yield from (("same days", (first, last)), ("eve", (first - 1,) * 2), ("morrow", (last + 1,) * 2))
        yield from (("days after", (last + 1, last + count)) for count in scene.lengths.values())
    else:
        yield "today", (today, today)
    if scene.plan:
        yield "all days", extent(scene.plan)
    else:
        yield "week", (today, today + DAYS_TO_CHOOSE_FROM - 1)
    if before.chosen_day:
        yield "day chosen", (before.chosen_day.toordinal(),) * 2
    if before.overheard and before.overheard.dates:
        yield "days overheard", span_of(before.overheard.dates)


def _parts_of_plan(scene: Scene) -> Moves:
    plan, (first, last) = scene.plan, extent(scene.plan)
    yield "plan", plan
    yield from (("days of plan", within(plan, *days)) for days in scene.stays)
    for when, day in (("first day", first), ("second day", first + 1), ("last day", last)):
        yield when, within(plan, day, day)
    yield from (("occasion", (spell,)) for spell in scene.recalled)
    if len(plan) == 1:
        return
    yield "named legs", scene.named_legs
    if len(plan) > 2 and not scene.named:
        yield from (("two legs", pair) for pair in combinations(plan, 2))
    for leg in plan:
        yield "leg", (leg,)
        yield "leg, first day", (leg._replace(last=leg.first),)
        yield "leg, last day", (leg._replace(first=leg.last),)
        for place in (place for place in scene.named if place not in places_in(plan)):
            yield "near leg", (leg._replace(place=place),)
            yield "against leg", (leg, leg._replace(place=place))
