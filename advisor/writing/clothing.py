"""What to wear and bring, and the packing list."""

from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from advisor.answer import PackingItem
from advisor.writing import figures as f
from advisor.writing.words import Words
from advisor_tools.advice.exposure import whole_day
from advisor_tools.advice.packing import Packed, changes
from advisor_tools.advice.wear import Clothing, Need
from advisor_tools.decisions import Decision


def what_to_wear(decision: Decision, w: Words, wear_key: str = "wear") -> Iterator[str]:
    taken = {need.item for need in decision.wear}
    # Under a winter coat, a top and trousers go without saying.
    obvious = {"long_sleeves", "trousers"} if "thermals" in taken and "t_shirt" not in taken else set()
    for key, worn in ((wear_key, True), ("bring", False)):
        by_cause: dict[str, list[Need]] = {}
        for need in decision.wear:
            if (need.item in get_args(Clothing)) == worn and need.item not in obvious:
                for_milder_days = need.item == "trousers" and "shorts" in taken
                by_cause.setdefault("mild" if for_milder_days else need.cause, []).append(need)
        phrases = [
            w(
                "because",
                items=w.series([w.item(need.item) for need in group]),
                reason=_reason(max(group, key=lambda need: need.urgency), decision, w),
            )
            for group in by_cause.values()
        ]
        if phrases:
            yield w(key, items=w.groups(phrases))


def _reason(need: Need, decision: Decision, w: Words) -> str:
    weather, cause = need.weather, need.cause
    match cause:
        case "warm" | "mild" | "cool" | "night":
            return w(
                f"cause.{cause}{'.typical' * weather.typical}", value=w.measures.temperature(need.figure)
            )
        case "rain" | "snow" | "sleet" | "ice":
            falling = w(f"falling.{'either' if weather.typical and cause == 'sleet' else cause}")
            if weather.typical:
                return w("cause.often", falling=falling)
            what = f.amount(weather, w) or w("cause.likely", falling=falling)
            return w("cause.on_day", what=what, day=w.day(weather.date, "day.short"))
        case "wind" | "uv" | "air" | "dust":
            return {"wind": f.wind, "uv": f.uv, "air": f.air, "dust": f.dust}[cause](weather, w) or ""
        case _:
            return w(f"cause.{cause}", activity=w(f"activity.{decision.trip.wishes.activity or 'none'}"))


def _why(packed: Packed, decision: Decision, w: Words) -> str:
    if not packed.need or not packed.place:
        return w(f"purpose.{packed.purpose}")
    reason = _reason(packed.need, decision, w)
    on_a_leg = len(decision.chosen) > 1 and packed.need.cause not in ("activity", "child")
    return w("cause.leg", place=w.name(packed.place), reason=reason) if on_a_leg else reason


def items(decision: Decision, w: Words) -> tuple[PackingItem, ...]:
    """The list as data, whether or not the text shows it."""
    listed = decision.packing.items if decision.packing else ()
    found = (
        PackingItem(w.item(p.item), p.quantity, _why(p, decision, w), p.purpose == "basic") for p in listed
    )
    return tuple(sorted(found, key=lambda item: item.basic))


def list_changes(decision: Decision, before: Mapping[str, int], w: Words) -> str | None:
    if not before or not decision.packing:
        return None
    after = decision.packing.quantities()
    moves = [
        w(
            key,
            items=w.series(
                [
                    w.item(item) + f" ×{count}" * (count > 1 or (item in before and item in after))
                    for item, count in each.items()
                ]
            ),
        )
        for key, each in zip(("add", "remove"), changes(before, after), strict=True)
        if each
    ]
    return w("list_changes", changes=w.groups(moves)) if moves else w("list_unchanged")


def packing_list(decision: Decision, w: Words) -> Iterator[str]:
    """The list in one piece, then what else there is to say of it."""
    listed, by_reason = decision.packing, dict[tuple[str, bool], list[str]]()
    assert listed
    for item in items(decision, w):
        count = f" ×{item.quantity}" if item.quantity > 1 else ""
        by_reason.setdefault((item.reason, item.basic), []).append(item.item + count)
    lines = [
        w("packing.basics" if basic else "because", items=w("list_comma").join(names), reason=reason)
        for (reason, basic), names in by_reason.items()
    ]
    yield "\n- ".join([w("packing.title"), *lines])

    def named(packed: Packed) -> str:
        wanted = packed.need and w("packing.missed", reason=_why(packed, decision, w))
        return w("because", items=w.item(packed.item), reason=wanted) if wanted else w.item(packed.item)

    remarks: dict[str, Sequence[str]] = {
        "packing.owned": [w.item(packed.item) for packed in listed.owned],
        "packing.left": [*map(named, listed.left)],
        "on_the_way": [*map(w.item, listed.wear_on_the_way)],
    }
    yield from (w(key, items=w.series(names)) for key, names in remarks.items() if names)
    if listed.laundry_after:
        yield w("laundry", days=w.count_days(listed.laundry_after))


def overview(decision: Decision, w: Words) -> str:
    visits = decision.chosen
    days = [(whole_day(day), w.name(visit.place)) for visit in visits for day in visit.days]
    lows = [(weather.low_c, place) for weather, place in days if weather.low_c is not None]
    highs = [(weather.high_c, place) for weather, place in days if weather.high_c is not None]
    when = w.span(min(visit.start for visit in visits), max(visit.end for visit in visits), brief=True)
    where = w("where", place=w.names(visit.place for visit in visits), when=when)
    if not (lows and highs):
        return w("verdict.no_data", where=where)
    ends = [(w.measures.temperature(value), place) for value, place in (min(lows), max(highs))]
    apart = ends[0][1] != ends[1][1]
    low, high = (w("extreme_at", value=value, place=at) if apart else value for value, at in ends)
    text = w("pack_for" if apart else "pack_for.at", low=low, high=high, where=where)
    return w("sentence", text=w("typically", verdict=text) if all(day.typical for day, _ in days) else text)


def route(decision: Decision, w: Words) -> str:
    assert decision.packing
    legs = (w("route_leg", place=w.name(v.place), when=w.span(v.start, v.end, True)) for v in decision.chosen)
    return w("one_bag", days=w.count_days(decision.packing.days), route=w.clauses(legs))
