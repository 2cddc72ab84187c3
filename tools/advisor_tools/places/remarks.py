"""The notes and problems that have a place in their words."""

from collections.abc import Sequence
from functools import partial

from advisor_tools.locales import Messages
from advisor_tools.notes import Language, Note, Problem
from advisor_tools.places import store
from advisor_tools.places.naming import REGION_SPOKEN, full_name
from advisor_tools.places.store import Area, Match
from advisor_tools.places.values import Place
from advisor_tools.text import has_han, shorten

SAY = Messages("places")
SAME_NAME_NEARBY_KM = 60


def not_found(name: str) -> Problem:
    return SAY.problem("place_not_found" if name else "place_not_found.empty", name=shorten(name))


def spelling(typed: str, meant: Match) -> Note:
    return SAY.note("spelling", typed=shorten(typed), place=partial(_label, meant, ()))


def stands_for(area: Area, town: Place) -> Note:
    return SAY.note("stands_for", town=town.short_name, area=area.short_name)


def town_for_sight(sight: str, town: Place) -> Note:
    return SAY.note("stands_for.sight", sight=shorten(sight), town=town.short_name)


def namesake(taken: Match, others: Sequence[Match]) -> Note:
    def alternatives(language: Language) -> str:
        labels = (_label(one, [m for m in (taken, *others) if m is not one], language) for one in others)
        return SAY.text(language, "or").join(labels)

    return SAY.note("namesake", place=partial(_label, taken, others), others=alternatives)


def _label(match: Match, rivals: Sequence[Match], language: Language) -> str:
    """With as much as it takes to tell it from its rivals."""
    place, say = match.place, partial(SAY.text, language)
    if area := match.stands_for:
        country = store.area(area.code[:2])
        if country is None or country == area:
            return say("country", area=area.short_name) if rivals else area.short_name(language)
        kind = "state" if country.code in ("US", "AU") else "region"
        return say(kind, area=area.short_name, country="" if country.code == "CN" else country.short_name)
    name = full_name(place, language)
    if any(place.distance_km(rival.place) <= SAME_NAME_NEARBY_KM for rival in rivals):
        return say("at_height", place=place.short_name, metres=place.elevation_m)
    if place.country not in REGION_SPOKEN and any(rival.place.country == place.country for rival in rivals):
        return say("in_region", place=name, region=(language == "zh" and place.region_zh) or place.region)
    return name if language == "en" or has_han(name[-1]) else f"{name} "
