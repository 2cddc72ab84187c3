"""The area of a search by weather: its centre, its radius and what it leaves out."""

from collections.abc import Sequence
from dataclasses import replace

from advisor.conversation.locator import Locator
from advisor.conversation.request import OWN_COUNTRY, OWN_REGION, Request, Stay
from advisor.conversation.wording import SAY
from advisor_tools import places
from advisor_tools.decisions.areas import across, areas_and_towns
from advisor_tools.decisions.trip import Search, Trip
from advisor_tools.places import Place


def search_area(request: Request, origin: Place | None, before: Trip, locator: Locator) -> Search | None:
    areas, towns = _sorted(
        [name for name in request.inside if name not in (OWN_COUNTRY, OWN_REGION)], locator
    )
    earlier = _centred(origin or next(iter(towns), None), areas, before, locator)
    if earlier is None:
        return None
    centre, named = earlier.origin, list(areas)
    if centre.country and not named and {OWN_COUNTRY, OWN_REGION} & {*request.inside}:
        named = [places.region_code(centre) if OWN_REGION in request.inside else centre.country]
    barred, unwanted = _sorted(request.outside, locator)
    outside = [*earlier.outside, *barred]
    if request.reference == "other" and before.search and before.chosen_place:
        unwanted.append(before.chosen_place)
    return Search(
        centre,
        abs(request.radius_km or earlier.radius_km),
        inside=tuple(named or (code for code in earlier.inside if code not in outside)),
        outside=tuple(dict.fromkeys(code for code in outside if code not in named)),
        excluded_places=tuple(dict.fromkeys((*earlier.excluded_places, *unwanted))),
    )


def _sorted(names: Sequence[str], locator: Locator) -> tuple[dict[str, Place], list[Place]]:
    """The countries and regions by code, each with its main town; and the towns."""
    noted = len(locator.notes)
    found = {name: place for name in names if (place := locator.place(Stay(name)))}
    del locator.notes[noted:]  # no town stands for an area here
    coded = {name: seen.area for name in found if (seen := locator.mentions.get(name)) and seen.area}
    areas, towns = areas_and_towns({name: place for name, place in found.items() if name not in coded})
    return {code: found[name] for name, code in coded.items()} | areas, towns


def _centred(origin: Place | None, areas: dict[str, Place], before: Trip, locator: Locator) -> Search | None:
    """The earlier search, moved to this turn's centre."""
    earlier = before.search
    if origin and earlier:
        return earlier if origin == earlier.origin else replace(earlier, origin=origin, inside=())
    if origin:
        return Search(origin)
    if earlier and (earlier.has_start or not areas):
        return earlier
    if areas:
        return across(areas)
    if before.stops and not locator.has_home:
        locator.notes.append(SAY.note("origin_assumed", place=before.stops[0].place.short_name))
        return Search(before.stops[0].place)
    home = locator.home(SAY.problem("place_missing.origin"))
    return Search(home) if home else None
