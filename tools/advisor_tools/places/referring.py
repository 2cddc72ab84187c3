"""Referring back to a place: text that finds it again, and corrections such as "Maine."."""

import re
from dataclasses import replace

from advisor_tools.places.finding import LONGEST_NAME
from advisor_tools.places.gazetteer import meanings
from advisor_tools.places.lookup import read
from advisor_tools.places.qualifiers import narrow
from advisor_tools.places.store import Match
from advisor_tools.places.values import Place
from advisor_tools.text import name_key

_FILLER = re.compile(
    r"\b(?:no|nope|sorry|oh|actually|i|meant?|the|one|in|its|it|is|please|thanks|what|how|about|and)\b"
    r"|不是|不对|我说的|我指的|我问的|我要|那个|那边|这个|[的是在呢啊呀吧哦]"
)
_REJECTED = re.compile(r"\bnot [^,.;]*|不是\w+?(?=[，,。 ]|而?是)", re.IGNORECASE)
_THE_TOWN = re.compile("town|city|市区|城区|县城|市里|山下")
# For "the Canadian one": of the countries that share the most town names.
_ADJECTIVES = {
    "american": "usa", "australian": "australia", "british": "uk", "canadian": "canada", "chilean": "chile",
    "chinese": "china", "english": "england", "french": "france", "german": "germany", "irish": "ireland",
    "italian": "italy", "mexican": "mexico", "scottish": "scotland", "spanish": "spain", "welsh": "wales",
}  # fmt: skip


def query(place: Place) -> str:
    """Readable text that `find` turns back into this place; its coordinates when no name does."""
    around = str(place).removeprefix(place.name)
    for text in (name + around for name in (place.name, place.name_zh) if name and place.kind != "point"):
        found = read(name_key(text)) if len(text) <= LONGEST_NAME else ()
        if found and found[0].place == place:
            return text
    return f"{round(place.latitude, 4)},{round(place.longitude, 4)}"


def refine(place: Place, text: str) -> Place | None:
    """The namesake that a reply such as "the one in Ontario" or 辽宁那个 picks, if it is such a reply."""
    if len(text) > LONGEST_NAME:
        return None
    wanted = " ".join(_FILLER.sub(" ", name_key(_REJECTED.sub("", text))).split())
    wanted = _ADJECTIVES.get(wanted, wanted)
    family = _same_name(place)
    if _THE_TOWN.fullmatch(wanted):
        picked = tuple(
            match for match in family if match.place.kind == "town" and match.place in place.namesakes
        )
    else:
        picked = narrow(family, wanted) if wanted else ()
    if not picked:
        return None
    others = tuple(
        replace(o, notes=(), namesakes=()) for o in (place, *place.namesakes) if o != picked[0].place
    )
    return replace(picked[0].place, namesakes=others)


def _same_name(place: Place) -> list[Match]:
    names = [name for one in (place, *place.namesakes) for name in (one.name_zh, one.name) if name]
    found = {
        m.place: m for name in names for m in meanings(name_key(name)) if m.own_name and not m.stands_for
    }
    return sorted(found.values(), key=lambda match: (match.place not in place.namesakes, -match.fame))
