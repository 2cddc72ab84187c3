"""One packing list for a whole trip."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import get_args

from advisor_tools.advice.wear import Clothing, Gear, Need, needs, strongest
from advisor_tools.advice.wishes import Bag, Wishes
from advisor_tools.locales import catalogue
from advisor_tools.notes import Language
from advisor_tools.places.values import Place
from advisor_tools.text import fold, has_han
from advisor_tools.threads import once
from advisor_tools.weather.values import Leg

LAUNDRY_DAYS = 8
CARRY_ON_LAUNDRY_DAYS = 5
_DAYS_PER_PIECE = {
    "t_shirt": 1, "long_sleeves": 2, "shorts": 3, "trousers": 4, "thermals": 4, "business_wear": 3,
    "underwear": 1, "socks": 1,
}  # fmt: skip
_FOR_PURPOSE = {
    "business": ("business_wear", "smart_shoes", "laptop"),
    "formal": ("formal_wear", "smart_shoes"),
    "camping": ("tent", "sleeping_bag", "headlamp", "repellent"),
    "dawn_summit": ("headlamp", "windbreaker", "flask", "hiking_shoes"),
    "snow": ("snow_boots", "gloves", "sunglasses"),
    "baby": ("nappies", "baby_food", "baby_blanket"),
}
_BASICS = ("underwear", "socks", "documents", "chargers", "toiletries")
_BULKY = (
    "parka",
    "heavy_coat",
    "snow_boots",
    "sweater",
    "jacket",
    "hiking_shoes",
    "waterproof_shoes",
    "trousers",
)
_ORDER = (*get_args(Clothing), *get_args(Gear))


@dataclass(frozen=True)
class Packed:
    item: str  # a key of the "items" catalogue, or the traveller's own words
    quantity: int
    need: Need | None = None  # for what the weather calls for
    place: Place | None = None  # the leg that calls for it most
    purpose: str = ""  # for the rest: a `Purpose`, "baby", "added" or "basic"


@dataclass(frozen=True)
class PackingList:
    items: tuple[Packed, ...]
    days: int
    laundry_after: int | None  # days until clean clothes run out, when they do
    wear_on_the_way: tuple[str, ...]  # with a carry-on only
    owned: tuple[Packed, ...] = ()  # off the list, because the traveller has them
    left: tuple[Packed, ...] = ()  # off the list, at the traveller's wish

    def quantities(self) -> dict[str, int]:
        """Of all that an edit can change."""
        return {packed.item: packed.quantity for packed in self.items if packed.item not in _BASICS[2:]}


def pack(
    legs: Sequence[Leg], wishes: Wishes, stay_days: int | None = None, bag: Bag | None = None
) -> PackingList:
    """`stay_days` is the length of a stay whose own days, among the legs', are not known yet."""
    bag = bag or Bag()
    wanted = [
        (need, leg.place)
        for leg in legs
        for day in leg.days
        for need in needs(day, wishes, leg.place.elevation_m)
    ]
    days = len({day.date for leg in legs for day in leg.days})
    days = min(days, stay_days or days)
    most = CARRY_ON_LAUNDRY_DAYS if wishes.carry_on else LAUNDRY_DAYS

    def pieces(item: str, worn_days: int = days) -> int:
        return ceil(min(days, most, worn_days) / _DAYS_PER_PIECE.get(item, most))

    items: dict[str, Packed] = {}
    for need in sorted(strongest(need for need, _ in wanted), key=lambda need: _ORDER.index(need.item)):
        worn = {each.weather.date for each, _ in wanted if each.item == need.item}
        place = next(at for each, at in wanted if each is need)
        items[need.item] = Packed(need.item, pieces(need.item, len(worn)), need, place)
    others = {why: _FOR_PURPOSE.get(why, ()) for why in (*wishes.purposes, *wishes.companions)}
    added = tuple((items_named(words, exactly=True) or [words])[0] for words in bag.added)
    for purpose, extras in (*others.items(), ("basic", _BASICS), ("added", added)):
        for item in extras:
            items.setdefault(item, Packed(item, pieces(item), purpose=purpose))

    def taken_off(phrases: Iterable[str]) -> tuple[Packed, ...]:
        keys = []
        for words in phrases:
            keys += [key for key in added if _stem(key) == _stem(words)] or items_named(words)
        return tuple(items.pop(key) for key in keys if key in items)

    left, owned = taken_off(bag.left), taken_off(bag.owned)
    bulky = tuple(item for item in _BULKY if wishes.carry_on and item in items)
    return PackingList(tuple(items.values()), days, most if days > most else None, bulky[:3], owned, left)


def items_named(words: str, exactly: bool = False) -> list[str]:
    """The items that a traveller's words mean, in either language: "my old raincoat", 游泳衣."""
    phrase = _stem(words)
    endings = [name for name in _names() if phrase == name or (not exactly and _ends_with(phrase, name))]
    return _names()[max(endings, key=len)] if endings else []


def _ends_with(phrase: str, name: str) -> bool:
    return phrase.endswith(name if has_han(name) else f" {name}")


def _stem(words: str) -> str:
    return re.sub(r"[\s-]+", " ", fold(words)).strip().removesuffix("s")


@once
def _names() -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for language in get_args(Language):
        for item, each in catalogue(language, "items").items():
            for name in each.split("|"):
                names.setdefault(_stem(name), []).append(item)
    return names


def changes(before: Mapping[str, int], after: Mapping[str, int]) -> tuple[dict[str, int], dict[str, int]]:
    """How many of each item to add, and how many to take out."""

    def surplus(these: Mapping[str, int], those: Mapping[str, int]) -> dict[str, int]:
        return {item: n - those.get(item, 0) for item, n in these.items() if n > those.get(item, 0)}

    return surplus(after, before), surplus(before, after)
