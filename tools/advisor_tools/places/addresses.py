"""A place that is named by way of a larger one: a street, a hotel or an unlisted sight in its town."""

import re
from dataclasses import replace

from advisor_tools.places import lookup
from advisor_tools.places.gazetteer import FAMOUS, meanings
from advisor_tools.places.qualifiers import area_codes
from advisor_tools.places.store import Match
from advisor_tools.text import HAN, fold, name_key

# The US ZIP code and others of five or six figures; the British; the Canadian.
POSTCODE = r"\d{5,6}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? ?\d[abd-hjlnp-uw-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d"
STREET = "[东西南北中]?(?:路(?![上况线过程途边面口])|街(?![上头边])|大道|大街|胡同|巷)"
LODGING = "酒店|宾馆|饭店|民宿|客栈|度假村|大厦|小区"

_POSTCODE = re.compile(rf"(?<![a-z\d])(?:{POSTCODE})(?![a-z\d])")
_PARTS = re.compile(f"[,;()/]|(?<=[a-z]) (?=[{HAN}])|(?<=[{HAN}]) (?=[a-z])")
_IN_TOWN = re.compile(
    rf"(?:.{{2}}(?:{STREET})(?:.*\d.*)?|..街道.*|{LODGING}|峡谷|景区|古镇|古城|广场|大学|机场"
    "|瀑布|海滩|沙滩|湿地|中心"
    r"|.[园馆院宫站寺庙塔楼桥湖湾岛]"
    "|(?:^| )(?:opera house|tower|museum|zoo|station|square|bridge|castle|palace"
    r"|cathedral|stadium|harbou?r|eye|market|hotel|university|marathon|aquarium|gardens?"
    "|shrine|temple|rim|entrance|visitor cent(?:er|re)))$"
)
_OWN_WEATHER = re.compile(r"[山峰岭顶]$|^mount | (?:mountain|peak|summit|pass|glacier)$")


def in_town(name: str) -> tuple[Match, ...]:
    """For a name with no entry of its own. What it is said to lie in is never dropped."""
    parts = [key for part in _PARTS.split(_POSTCODE.sub(" ", fold(name))) if (key := name_key(part))]
    if not parts:
        return ()
    first, *outer = parts
    # A county or province that the gazetteer lacks is no contradiction: Chamonix, Haute-Savoie, France.
    known = [part for part in outer[:-1] if area_codes(part)] + outer[-1:]
    if found := lookup.read(" ".join([first, *known])):
        return found
    own = lookup.read(first)
    if own and outer and any(match.place == own[0].place for match in lookup.read(" ".join(outer))):
        return own[:1]  # two names for it: 丽江 (Lijiang)
    if _OWN_WEATHER.search(first):
        return ()
    if outer and (found := lookup.coded(outer[-1].upper())) and found[0].place.kind == "airport":
        return found  # London Heathrow (LHR)
    if any(match.fame >= FAMOUS and match.own_name for match in meanings(first)):
        return ()
    towns = (lookup.read(" ".join(parts[at:])) for at in range(1, len(parts)))
    found = next(filter(None, towns), ()) or _leading_town(first)
    if not found or found[0].stands_for:
        return ()
    return tuple(replace(match, in_place_of=name) for match in found)


def _leading_town(key: str) -> tuple[Match, ...]:
    """张家界大峡谷 and 青岛香港中路 say where they are; 南京东路 does not."""
    for town, rest in reversed(list(lookup.splits(key))):
        is_inside = _IN_TOWN.search(rest) or (len(town) > 4 and town[-1] in "区县" and len(rest) > 1)
        found = lookup.read(town) if is_inside else ()
        if found and (found[0].division or found[0].fame >= FAMOUS):
            return found
    return ()
