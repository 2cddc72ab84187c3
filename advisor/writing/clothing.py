"""What to wear and bring, and the packing list."""

from collections.abc import Iterator, Mapping
from typing import get_args

from advisor.answer import PackingItem
from advisor.writing.words import Words
from advisor_tools.advice.packing import Packed, PackingList, changes
from advisor_tools.advice.wear import Clothing, Need
from advisor_tools.decisions import Decision


def what_to_wear(decision: Decision, w: Words) -> list[str]:
    lines, in_shorts = [], any(need.item == "shorts" for need in decision.wear)
    for key, worn in (("wear", True), ("bring", False)):
        by_cause: dict[str, list[Need]] = {}
        for need in decision.wear:
            if (need.item in get_args(Clothing)) == worn:
                for_milder_days = in_shorts and need.item == "trousers"
                by_cause.setdefault("mild" if for_milder_days else need.cause, []).append(need)
        phrases = [
            w(
                "because",
                items=w.series([w(f"item.{need.item}") for need in group]),
                reason=_reason(max(group, key=lambda need: need.urgency), decision, w),
            )
            for group in by_cause.values()
        ]
        if phrases:
            lines.append(w(key, items=w.groups(phrases)))
    return lines


def _reason(need: Need, decision: Decision, w: Words) -> str:
    m = w.measures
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
            return w("cause.activity", activity=w(f"activity.{decision.trip.wishes.activity}"))
        case _:
            return w(f"cause.{need.cause}")


def items(decision: Decision, w: Words) -> tuple[PackingItem, ...]:
    """The list as data, whether or not the text shows it."""
    if not (listed := decision.packing):
        return ()

    def why(packed: Packed) -> str:
        if not packed.need or not packed.place:
            return w("cause.trip", days=w.count_days(listed.days))
        reason = _reason(packed.need, decision, w)
        on_a_leg = len(decision.chosen) > 1 and packed.need.cause not in ("activity", "child")
        return w("cause.leg", place=w.name(packed.place), reason=reason) if on_a_leg else reason

    return tuple(PackingItem(w(f"item.{each.item}"), each.quantity, why(each)) for each in listed.items)


def list_changes(decision: Decision, before: Mapping[str, int], w: Words) -> str | None:
    if not before or not decision.packing:
        return None
    moves = [
        w(key, items=w.series([f"{w(f'item.{item}')} ×{count}" for item, count in each.items()]))
        for key, each in zip(("add", "remove"), changes(before, decision.packing.quantities()), strict=True)
        if each
    ]
    return w("list_changes", changes=w.groups(moves)) if moves else w("list_unchanged")


def packing_list(decision: Decision, w: Words) -> str:
    listed, by_reason = decision.packing, dict[str, list[str]]()
    assert listed
    for item in items(decision, w):
        count = f" ×{item.quantity}" if item.quantity > 1 else ""
        by_reason.setdefault(item.reason, []).append(item.item + count)
    lines = [w("packing.title")]
    lines += [
        "- " + w("because", items=w("list_comma").join(each), reason=why) for why, each in by_reason.items()
    ]
    return "\n".join(lines)


def packing_tips(listed: PackingList, w: Words) -> Iterator[str]:
    if listed.laundry_after:
        yield w("laundry", days=w.count_days(listed.laundry_after))
    if listed.wear_on_the_way:
        yield w("on_the_way", items=w.series([w(f"item.{item}") for item in listed.wear_on_the_way]))


def overview(decision: Decision, w: Words) -> str:
    visits, listed = decision.chosen, decision.packing
    assert listed
    route = w.clauses(
        w("route_leg", place=w.name(v.place), when=w.span(v.start, v.end, True)) for v in visits
    )
    days = [(day, visit) for visit in visits for day in visit.days]
    lows = [(day.low_c, w.name(visit.place)) for day, visit in days if day.low_c is not None]
    highs = [(day.high_c, w.name(visit.place)) for day, visit in days if day.high_c is not None]
    extremes = None
    if lows and highs:
        ends = [(w.measures.temperature(value), place) for value, place in (min(lows), max(highs))]
        low, high = (
            w("extreme_at", value=value, place=at) if len(visits) > 1 else value for value, at in ends
        )
        typical = all(visit.weather.typical for visit in visits)
        extremes = w(f"pack_for{'.typical' * typical}", low=low, high=high)
    return w.sentences([extremes, w("one_bag", days=w.count_days(listed.days), route=route)])
