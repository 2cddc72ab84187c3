"""A place's name, in full enough to tell it from its namesakes."""

import re

from advisor_tools.notes import Language
from advisor_tools.places import store
from advisor_tools.places.values import Place
from advisor_tools.text import has_han, name_key

# Where people name the state or province along with the town.
REGION_SPOKEN = ("US", "CA", "AU", "CN")
_TAKES_ARTICLE = re.compile("^United |(?:Republic|Islands|Philippines|Bahamas|Maldives|Seychelles)$")


def full_name(place: Place, language: Language) -> str:
    """`Portland, Oregon, US`, `Lisbon, Portugal`, 浙江杭州, 日本东京."""
    country = store.area(place.country) if place.country else None
    if place.kind == "point" or country is None:
        return place.short_name(language)
    with_region = place.country in REGION_SPOKEN
    if language == "en":
        region = (
            place.region
            if with_region and place.region and name_key(place.region) != name_key(place.name)
            else None
        )
        nation = {"US": "US", "GB": "UK", "MO": "Macau"}.get(country.code, country.name)
        return ", ".join(dict.fromkeys(part for part in (place.name, region, nation) if part))
    name = place.short_name("zh")
    areas = [None if place.country == "CN" else country.name_zh, place.region_zh if with_region else None]
    outer = [part.removeprefix("中国") for part in areas if part]  # 香港, not 中国香港香港
    prefix = "".join(part for part in outer if not name.startswith(part))
    return prefix + name if has_han(name) or not prefix else f"{prefix} {name}"


def area_name(code: str, language: Language) -> str:
    """As it stands in a sentence."""
    area = store.area(code)
    if area is None:
        return code
    if language == "zh":
        return area.name_zh or area.name
    return f"the {area.name}" if _TAKES_ARTICLE.search(area.name) else area.name
