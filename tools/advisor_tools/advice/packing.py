"""One packing list for a whole trip."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import get_args

from advisor_tools.advice.wear import Clothing, Gear, Item, Need, needs, strongest
from advisor_tools.advice.wishes import Wishes
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Leg

LAUNDRY_DAYS = 8
CARRY_ON_LAUNDRY_DAYS = 5
_DAYS_PER_PIECE: dict[Item, int] = {
    "t_shirt": 1,
    "long_sleeves": 2,
    "shorts": 3,
    "trousers": 4,
    "thermals": 4,
}
_BULKY: tuple[Item, ...] = ("heavy_coat", "sweater", "jacket", "hiking_shoes", "waterproof_shoes", "trousers")
_ORDER = (*get_args(Clothing), *get_args(Gear))


@dataclass(frozen=True)
class Packed:
    item: Item
    quantity: int
    need: Need | None = None  # None for what every trip takes
    place: Place | None = None  # the leg that calls for it most


@dataclass(frozen=True)
class PackingList:
    items: tuple[Packed, ...]
    days: int
    laundry_after: int | None  # days until clean clothes run out, when they do
    wear_on_the_way: tuple[Item, ...]  # with a carry-on only

    def quantities(self) -> dict[str, int]:
        return {packed.item: packed.quantity for packed in self.items}


def pack(legs: Sequence[Leg], wishes: Wishes, stay_days: int | None = None) -> PackingList:
    """`stay_days` is the length of a stay whose own days, among the legs', are not known yet."""
    wanted = [
        (need, leg.place)
        for leg in legs
        for day in leg.days
        for need in needs(day, wishes, leg.place.elevation_m)
    ]
    days = len({day.date for leg in legs for day in leg.days})
    days = min(days, stay_days or days)
    most = CARRY_ON_LAUNDRY_DAYS if wishes.carry_on else LAUNDRY_DAYS
    reasons = strongest(need for need, _ in wanted)
    items = []
    for reason in sorted(reasons, key=lambda need: _ORDER.index(need.item)):
        worn_days = min(days, most, len({need.date for need, _ in wanted if need.item == reason.item}))
        quantity = ceil(worn_days / _DAYS_PER_PIECE.get(reason.item, worn_days))
        items.append(Packed(reason.item, quantity, reason, next(at for need, at in wanted if need is reason)))
    items += [Packed("underwear", min(days, most)), Packed("socks", min(days, most))]
    bulky = [item for item in _BULKY if wishes.carry_on and any(need.item == item for need in reasons)]
    return PackingList(tuple(items), days, most if days > most else None, tuple(bulky[:3]))


def changes(before: Mapping[str, int], after: Mapping[str, int]) -> tuple[dict[str, int], dict[str, int]]:
    """How many of each item to add, and how many to take out."""

    def surplus(these: Mapping[str, int], those: Mapping[str, int]) -> dict[str, int]:
        return {item: n - those.get(item, 0) for item, n in these.items() if n > those.get(item, 0)}

    return surplus(after, before), surplus(before, after)
