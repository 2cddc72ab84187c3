"""The countries, regions and towns that bound a search."""

from collections.abc import Mapping

from advisor_tools import places
from advisor_tools.decisions.trip import Search
from advisor_tools.places import Place


def areas_and_towns(found: Mapping[str, Place]) -> tuple[dict[str, Place], list[Place]]:
    """The countries and regions among these names, by code and with their main towns; and the towns."""
    coded = [
        (places.areas_in(name) or places.areas_in(f"in {name.title()}"), place)
        for name, place in found.items()
    ]
    return {codes[0]: place for codes, place in coded if codes}, [
        place for codes, place in coded if not codes
    ]


def across(areas: Mapping[str, Place]) -> Search:
    """ "Where in Spain?" has no starting point, so it reaches out from the main town."""
    centre = next(iter(areas.values()))
    return Search(centre, max(places.reach_km(centre, code) for code in areas))
