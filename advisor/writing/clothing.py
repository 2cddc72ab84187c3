"""What to wear and bring, and the packing list."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from advisor.answer import Choice, PackingItem
from advisor.writing.scene import Scene
from advisor.writing.words import Words
from advisor_tools.advice.packing import Packed, PackingList, changes, pack
from advisor_tools.advice.statistics import overall
from advisor_tools.advice.wear import Clothing, Need, needs, strongest
from advisor_tools.weather.values import Leg


def what_to_wear(scene: Scene, legs: Sequence[Leg]) -> None:
    w, wishes = scene.words, scene.trip.wishes
    ahead = [(leg, met) for leg in legs for met in scene.exposures(leg) if met.date >= scene.now(leg).date()]
    wanted = strongest(need for leg, met in ahead for need in needs(met, wishes, leg.place.elevation_m))
    if any(need.item == "shorts" for need in wanted):  # then trousers are for the milder days
        wanted = [replace(need, cause="mild") if need.item == "trousers" else need for need in wanted]
    for key, worn in (("wear", True), ("bring", False)):
        by_cause: dict[str, list[Need]] = {}
        for need in wanted:
            if (need.item in get_args(Clothing)) == worn:
                by_cause.setdefault(need.cause, []).append(need)
        phrases = [
            w(
                "because",
                items=w.series([w(f"item.{need.item}") for need in group]),
                reason=_reason(scene, max(group, key=lambda need: need.urgency)),
            )
            for group in by_cause.values()
        ]
        if phrases:
            scene.advice.append(w(key, items=w.groups(phrases)))


def _reason(scene: Scene, need: Need) -> str:
    w, m = scene.words, scene.words.measures
    match need.cause:
        case "warm" | "mild" | "cool":
            return w(f"cause.{need.cause}{'.typical' * need.typical}", value=m.temperature(need.figure))
        case "rain" | "snow" if need.figure:
            amount = m.rain(need.figure) if need.cause == "rain" else m.snow(need.figure)
            return w(f"cause.{need.cause}", value=amount, day=w.day(need.date, "day.short"))
        case "rain" | "snow":
            return w("cause.likely_wet", day=w.day(need.date, "day.short"))
        case "often_wet":
            return w("cause.often_wet")
        case "wind":
            return w("figure.wind", value=m.wind(need.figure))
        case "uv":
            return w("figure.uv", value=f"{need.figure:.0f}")
        case "air":
            return w("cause.air", value=f"{need.figure:.0f}")
        case "activity":
            return w("cause.activity", activity=w(f"activity.{scene.trip.wishes.activity}"))
        case _:
            return w(f"cause.{need.cause}")


def _why(scene: Scene, packed: Packed, days: int) -> str:
    w = scene.words
    if not packed.need or not packed.place:
        return w("cause.trip", days=w.count_days(days))
    reason = _reason(scene, packed.need)
    on_a_leg = len(scene.legs) > 1 and packed.need.cause not in ("activity", "child")
    return w("cause.leg", place=scene.name(packed.place), reason=reason) if on_a_leg else reason


def _items(scene: Scene, listed: PackingList) -> list[PackingItem]:
    return [
        PackingItem(scene.words(f"item.{packed.item}"), packed.quantity, _why(scene, packed, listed.days))
        for packed in listed.items
    ]


def items_for_the_trip(scene: Scene) -> list[PackingItem]:
    """The list as data, whether or not the text shows it: for the winner, if one was chosen."""
    choice = scene.choice or Choice()
    legs = []
    for leg in scene.legs:
        days = tuple(
            day for day in scene.days(leg) if day.basis != "past" and choice.date in (None, day.date)
        )
        if days and choice.place in (None, leg.place):
            legs.append(replace(leg, days=days))
    return _items(scene, pack(legs, scene.trip.wishes, scene.trip.stay_days)) if legs else []


def _counted(quantities: Mapping[str, int], w: Words) -> str:
    return w.series([f"{w(f'item.{item}')} ×{count}" for item, count in quantities.items()])


def packing_list(scene: Scene) -> None:
    w = scene.words
    listed = pack(scene.legs, scene.trip.wishes, scene.trip.stay_days)
    scene.packing, scene.packed = _items(scene, listed), listed.quantities()
    if scene.reading.edited and scene.before.packed:
        add, remove = changes(dict(scene.before.packed), scene.packed)
        moves = [w(key, items=_counted(each, w)) for key, each in (("add", add), ("remove", remove)) if each]
        scene.lead.append(w("list_changes", changes=w.groups(moves)) if moves else w("list_unchanged"))
        scene.essentials.append(scene.lead[-1])
    scene.lead.append(_overview(scene, listed))
    by_reason: dict[str, list[str]] = {}
    for item in scene.packing:
        count = f" ×{item.quantity}" if item.quantity > 1 else ""
        by_reason.setdefault(item.reason, []).append(item.item + count)
    scene.advice.append(w("packing_list"))
    for reason, items in by_reason.items():
        scene.advice.append("- " + w("because", items=w("list_comma").join(items), reason=reason))
    tips = [
        listed.laundry_after and w("laundry", days=w.count_days(listed.laundry_after)),
        listed.wear_on_the_way
        and w("on_the_way", items=w.series([w(f"item.{i}") for i in listed.wear_on_the_way])),
    ]
    scene.advice += [tip for tip in tips if tip]


def _overview(scene: Scene, listed: PackingList) -> str:
    w, legs = scene.words, scene.legs
    route = w.clauses(
        w("route_leg", place=scene.name(leg.place), when=w.span(leg.start, leg.end, True)) for leg in legs
    )
    lows = [(low, leg) for leg in legs if (low := overall(leg.days, "low_c", min)) is not None]
    highs = [(high, leg) for leg in legs if (high := overall(leg.days, "high_c", max)) is not None]
    extremes = None
    if lows and highs:
        ends = [
            w("extreme_at", value=w.measures.temperature(value), place=scene.name(leg.place))
            if len(legs) > 1
            else w.measures.temperature(value)
            for value, leg in (min(lows, key=lambda each: each[0]), max(highs, key=lambda each: each[0]))
        ]
        typical = all(day.basis == "typical" for leg in legs for day in leg.days)
        extremes = w(f"pack_for{'.typical' * typical}", low=ends[0], high=ends[1])
    return w.sentences([extremes, w("one_bag", days=w.count_days(listed.days), route=route)])
