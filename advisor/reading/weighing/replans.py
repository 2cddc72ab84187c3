"""The plans that a turn might make of the present one."""

from collections.abc import Iterable
from functools import reduce
from itertools import chain, combinations, permutations

from advisor.reading.weighing.routes import (
    Moves,
    Route,
    Spell,
    are_rivals,
    extent,
    joined,
    moved,
    painted,
    places_in,
    route_of,
    together,
    within,
)
from advisor.reading.weighing.scene import Scene
from advisor_tools.places import Place


def replans(scene: Scene, edited: Route) -> Moves:
    """`edited` is the plan as the rules have changed it, which a turn of several parts may change again."""
    yield "undone", route_of(scene.before.earlier_plan)
    for plan in filter(None, dict.fromkeys((scene.editable, scene.plan))):
        yield from _edits(scene, plan)
    if edited and sum(c.has("place", "date", "change") for c in scene.question.clauses) > 1:
        yield from ((f"and, {move}", route) for move, route in _edits(scene, edited) if route != scene.plan)


def _edits(scene: Scene, plan: Route) -> Moves:
    if are_rivals(plan):
        moves = _of_choice(scene, plan)
    else:
        moves = chain(
            _moved(scene, plan), _resized(scene, plan), _rearranged(scene, plan), _visited(scene, plan)
        )
    retold = (("retold", reduce(painted, journey, plan)) for journey in scene.journeys)
    changed = ((move, joined(route)) for move, route in chain(moves, retold))
    return ((move, route) for move, route in changed if route != plan)


def _of_choice(scene: Scene, rivals: Route) -> Moves:
    """Other days for them all, or for the one that is settled on."""
    for move, (stay, *_) in chain(_moved(scene, rivals[:1]), _resized(scene, rivals[:1])):
        for places in (places_in(rivals), *((place,) for place in scene.named)):
            yield move, together(places, stay.span)


def _moved(scene: Scene, plan: Route) -> Moves:
    for days in sorted({7, *(scene.lengths.values() or [1])}):
        yield from (("later", moved(plan, days)), ("sooner", moved(plan, -days)))
    yield from (("moved", moved(plan, day - plan[0].first)) for day in scene.named_days)
    for at, leg in enumerate(plan):
        yield from (("redated", painted(_without(plan, at), Spell(leg.place, *days))) for days in scene.stays)


def _resized(scene: Scene, plan: Route) -> Moves:
    """One end of one leg moves. Later legs move with it, or else the next one gives or takes the days."""
    counts = sorted({*scene.lengths.values()} or {1})
    for at, leg in enumerate(plan):
        earlier, later = plan[:at], plan[at + 1 :]
        ends = [("ends", day) for day in scene.named_days]
        starts = [("starts", day) for day in scene.named_days]
        for days in counts:
            ends += [("longer", leg.last + days), ("shorter", leg.last - days)]
            ends += [("lasts", leg.first + days - 1), ("lasts", leg.first + days)] if scene.lengths else []
            starts += [("arrives sooner", leg.first - days), ("arrives later", leg.first + days)]
        for move, day in (end for end in ends if end[1] >= leg.first):
            yield move, (*earlier, leg._replace(last=day), *moved(later, day - leg.last))
            if later and day < later[0].last:
                following = later[0]._replace(first=day + 1)
                yield f"{move}, in place", (*earlier, leg._replace(last=day), following, *later[1:])
        for move, day in starts:
            if day <= leg.last and (not earlier or day > earlier[-1].first):
                previous = [spell._replace(last=day - 1) for spell in earlier[-1:]]
                yield move, (*earlier[:-1], *previous, leg._replace(first=day), *later)
    for days in counts if len(plan) > 1 else ():
        longer = (
            leg._replace(first=leg.first + at * days, last=leg.last + (at + 1) * days)
            for at, leg in enumerate(plan)
        )
        yield "each longer", tuple(longer)
    yield from (("cut short", within(plan, 0, day)) for day in scene.named_days if len(plan) > 1)


def _rearranged(scene: Scene, plan: Route) -> Moves:
    def laid(legs: Iterable[Spell], changes: dict[Spell, int] | None = None) -> Route:
        route: list[Spell] = []
        for leg in legs:
            first = route[-1].last + 1 if route else plan[0].first
            route.append(Spell(leg.place, first, first + leg.days + (changes or {}).get(leg, 0) - 1))
        return tuple(route)

    if len(plan) == 1:
        return
    yield "reversed", laid(reversed(plan))
    for one, other in combinations(plan, 2):
        yield "exchanged", laid({one: other, other: one}.get(leg, leg) for leg in plan)
    for donor, heir in permutations(plan, 2):
        for days in sorted({*scene.lengths.values()} or {1}):
            if donor.place in scene.named or heir.place in scene.named:
                yield "given", laid(plan, {donor: -days, heir: days})
    for at, leg in enumerate(plan):
        others = _without(plan, at)
        if leg.place in scene.named:
            yield from (("put first", laid((leg, *others))), ("put last", laid((*others, leg))))
        yield from (("dropped", others), ("dropped, closed up", laid(others)))
        yield from (("dropped, given", laid(others, {heir: leg.days})) for heir in others)


def _visited(scene: Scene, plan: Route) -> Moves:
    """Days at a named place: among the plan's own, at either end, or in a leg's stead."""
    first, last = extent(plan)
    counts = sorted({days + is_nights for days in scene.lengths.values() for is_nights in (0, 1)} or {1})
    spans = [*scene.stays, (last, last)]
    spans += [days for n in counts for days in ((last - n + 1, last), (last, last + n - 1))]
    for day in scene.named_days:
        spans += [(last + 1, day), (last, day)] if day > last else [(day, last if day > first else first - 1)]
    for place in scene.named:
        yield from (("visited", painted(plan, Spell(place, *days))) for days in spans)
        if place not in places_in(plan):
            yield from _joined_by(place, plan, counts)
            for at, leg in enumerate(plan):
                yield "swapped", (*plan[:at], leg._replace(place=place), *plan[at + 1 :])
                stays = scene.stays if len(plan) > 1 else ()
                yield from (("swapped", painted(_without(plan, at), Spell(place, *days))) for days in stays)


def _joined_by(place: Place, plan: Route, counts: Iterable[int]) -> Moves:
    first = plan[0].first
    for count in counts:
        yield "prepended", (Spell(place, first - count, first - 1), *plan)
        yield "prepended, pushing", (Spell(place, first, first + count - 1), *moved(plan, count))
        for cut, leg in enumerate(plan, 1):
            added = Spell(place, leg.last + 1, leg.last + count)
            yield "inserted" if plan[cut:] else "appended", (*plan[:cut], added, *moved(plan[cut:], count))


def _without(plan: Route, at: int) -> Route:
    return (*plan[:at], *plan[at + 1 :])
