"""What a reading asserts: that this place is added, that this date is the end, that the stay is long."""

from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise

from advisor.reading.tokens import Token
from advisor.reading.weighing.routes import Route, Span, are_rivals, extent, places_in
from advisor.reading.weighing.scene import Scene

# A claim is judged by one mention's surroundings, by the turn's words, by the setting alone, or by how the
# rules fared.
WORDS, SETTING, RULES = "words", "setting", "rules"
Subject = Token | str
Claim = tuple[Subject, str]

_BOUNDS = ("whole", "leg", "start", "end", "leg start", "leg end")
_DAY_USES = (*_BOUNDS, "inside", "frame", "unused")
# How far the plan's first and last days move, in units of a length that was said.
_LENGTH_USES: dict[tuple[float, float], str] = {
    (0, 1): "longer", (0, -1): "shorter", (-1, 0): "arrives sooner", (1, 0): "arrives later",
    (1, 1): "later", (-1, -1): "sooner",
}  # fmt: skip


def step(value: float, *bounds: float) -> int:
    """Which of the bands between these bounds a figure lies in."""
    return bisect(bounds, value)


def of_move(family: str, move: str) -> list[Claim]:
    if not move:
        return [(RULES, family)]
    parts = ((WORDS, part) for part in move.split(", "))
    return [(WORDS, family), (RULES, family), (SETTING, move), *parts]


class Claims:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._of_days: dict[tuple[Span, ...], list[Claim]] = {}  # many routes differ only in their places

    def of(self, route: Route) -> list[Claim]:
        spans = tuple(spell.span for spell in route)
        if spans not in self._of_days:
            self._of_days[spans] = list(self._date_uses(route))
        return [
            *((WORDS, label) for label in self._outline(route)),
            *((SETTING, label) for label in (*self._shape(route), *self._pairings(route))),
            *((token, label) for token in self.scene.places for label in self._place_uses(token, route)),
            *self._of_days[spans],
        ]

    def _outline(self, route: Route) -> Iterator[str]:
        plan, (first, last) = self.scene.plan, extent(route)
        yield "weather"
        yield "one place" if len(route) == 1 else "rivals" if are_rivals(route) else "journey"
        if first == last:
            yield "one day"
        singled_out = [leg for leg in plan if (leg in route) == (len(route) == 1)]
        if len(plan) > 1 and singled_out:
            leg = singled_out[0]
            yield "at first leg" if leg is plan[0] else "at last leg" if leg is plan[-1] else "at middle leg"
            if (leg.place,) == places_in(self.scene.focus):
                yield "at focus"

    def _shape(self, route: Route) -> Iterator[str]:
        scene, (first, last) = self.scene, extent(route)
        yield f"lasting {step(last - first, 1, 2, 4, 8, 15, 32)}"
        yield f"ahead {step(first - scene.today, 0, 1, 15, 120, 300)}"
        yield f"stops {min(len(route), 4)}"
        for one, other in pairwise(route):
            is_rival, apart = one.span == other.span, one.place.distance_km(other.place)
            yield "no gap" if is_rival else f"gap {step(other.first - one.last, 0, 1, 2, 4, 8, 30)}"
            yield f"apart {is_rival} {step(apart, 15, 50, 300, 1200, 3000)}"
        if len(route) > len(places_in(route)):
            yield "returns"
        if not scene.plan:
            return
        (start, end), bands = extent(scene.plan), (-20, -7, -3, 0, 1, 4, 8, 21)
        yield from (f"start {step(first - start, *bands)}", f"end {step(last - end, *bands)}")
        lies = "in" if start <= first <= last <= end else "over" if first <= end and start <= last else "out"
        yield f"lies {lies} {first == last} {len(route) > 1}"
        if scene.recalled:
            is_within = any(leg.first <= first and last <= leg.last for leg in scene.recalled)
            yield f"recalled {route[0] in scene.recalled and len(route) == 1} {is_within}"
        hosts = [leg for leg in scene.plan if leg.first <= last and first <= leg.last] or scene.plan
        for place in (place for place in places_in(route) if place not in places_in(scene.plan)):
            away = min(leg.place.distance_km(place) for leg in hosts)
            yield f"away {lies} {len(route) > 1} {step(away, 30, 100, 300, 1200)}"

    def _place_uses(self, token: Token, route: Route) -> Iterator[str]:
        place = self.scene.places[token]
        own = [spell for spell in route if spell.place == place]
        had = [spell for spell in self.scene.editable if spell.place == place]
        yield "in" if own else "out"
        if own and had and len(route) > 1:
            change = sum(spell.days for spell in own) - sum(spell.days for spell in had)
            yield "grows" if change > 0 else "shrinks" if change else "stays" if own == had else "moves"
        elif own and self.scene.plan:
            yield "alone" if len(route) == 1 else "added"
        elif had and not own:
            yield "left"
        if not own and self.scene.covers(route, token):
            yield "covered"

    def _date_uses(self, route: Route) -> Iterator[Claim]:
        scene, whole = self.scene, extent(route)
        spans = {spell.span for spell in route}
        starts, ends = {first for first, _ in spans}, {last for _, last in spans}
        old, explained = {day for leg in scene.editable for day in leg.span}, set()

        def rank(days: Span) -> int:
            first, last = days
            return (
                days == whole, days in spans, first == whole[0], last == whole[1], first in starts,
                last in ends or last - 1 in ends,
                whole[0] <= first and last <= whole[1], first <= whole[0] and whole[1] <= last, True,
            ).index(True)  # fmt: skip

        for token, meanings in scene.meanings.items():
            days = next(iter(meanings))  # as said, unless only another meaning bounds a stop
            if rank(days) >= len(_BOUNDS) > min(map(rank, meanings)):
                days = min(meanings, key=rank)
                yield token, f"read {meanings[days]}"
            yield token, (use := _DAY_USES[rank(days)])
            if use in _BOUNDS:
                explained |= {*days}
                yield from [(SETTING, f"{use} {'old' if {*days} <= old else 'new'}")] if old else ()
        yield from ((token, self._length_use(count, route)) for token, count in scene.lengths.items())
        yield SETTING, f"bounds {[(day in explained, day in old) for day in whole]}"

    def _length_use(self, count: int, route: Route) -> str:
        plan, (first, last) = self.scene.editable, extent(route)
        if plan:
            start, end = extent(plan)
            if use := _LENGTH_USES.get(((first - start) / count, (last - end) / count)):
                return use
            changes = (abs(new.days - leg.days) for new, leg in zip(route, plan, strict=False))
            if (first, last, len(route)) == (start, end, len(plan)) and count in changes:
                return "given"
        if last - first in (count - 1, count):
            return "in days" if last - first < count else "in nights"
        if any(spell.days == count for spell in route):
            return "of a leg"
        return "of the last" if route[-1].days == count + 1 else "no length"

    def _pairings(self, route: Route) -> Iterator[str]:
        """Whether each place has the days, or the length, that stand next to it."""
        scene = self.scene
        for when, (where, side) in scene.owners.items():
            place = scene.places[where]
            own = [spell for spell in route if spell.place == place]
            if count := scene.lengths.get(when):
                change = sum(s.days for s in own) - sum(s.days for s in scene.editable if s.place == place)
                fit = any(s.days - count in (0, 1) for s in own), bool(own) and abs(change) == count
            else:
                bounds = {day for days in scene.meanings[when] for day in days}
                holders = {spell.place for spell in route if spell.first in bounds or spell.last in bounds}
                fit = place in holders, bool(holders)
            yield f"own {'length' if count else 'days'} {side} {bool(own)} {fit}"
