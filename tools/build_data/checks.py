"""The edited lists, tested against the terrain and the gazetteer."""

from collections.abc import Iterator
from typing import get_args

from advisor_tools.places import gazetteer, lists, store
from advisor_tools.places.values import PlaceKind
from advisor_tools.text import name_key
from build_data.terrain import Terrain

# A cell is the mean of about 80 km², so summits stand far above it and valley floors below,
# the more so on rough ground: the spread of the nine cells around is allowed on top of these.
OFF_TERRAIN_M, SUMMIT_M = 400, 700
FARTHEST_TOWN_KM = 200
BORDER_KM, BORDER_RATIO = 25, 3  # how much farther its own region's nearest town may be than any other
SAME_GROUND_KM, SAME_GROUND_M = 2, 350


def faults(terrain: Terrain) -> Iterator[str]:
    for row in lists.destinations():
        yield from (f"{row.name}: {fault}" for fault in _destination_faults(row, terrain))
    for key, rows in lists.destinations_by_key().items():
        is_own = any(key in (name_key(row.name), row.name_zh) for row in rows)
        if (len(rows) > 1 and is_own) or key in lists.aliases():
            yield f"{key}: listed twice"
    for key, alias in lists.aliases().items():
        if not any(match.listed for match in gazetteer.meanings(key)):
            yield f"{key}: the gazetteer has no {alias.target or 'area'} in {alias.area_code}"


def _destination_faults(row: lists.Destination, terrain: Terrain) -> Iterator[str]:
    if row.kind not in get_args(PlaceKind):
        yield f"unknown kind {row.kind!r}"
    ground = terrain.around(row.latitude, row.longitude, cells=1)
    lowest, highest = int(ground.min()), int(ground.max())
    slack = OFF_TERRAIN_M + highest - lowest
    if not lowest - slack <= row.elevation_m <= highest + slack + SUMMIT_M * (row.kind == "mountain"):
        yield f"{row.elevation_m:.0f} m, but the terrain is {lowest} to {highest} m"

    match = gazetteer.destination(row)
    if row.region and store.area(match.area_code) not in store.areas_named(name_key(row.region)):
        yield f"{row.country} has no region called {row.region}"
    any_town = gazetteer.nearest_town(row.latitude, row.longitude).place
    own_town = gazetteer.nearest_town(row.latitude, row.longitude, match.area_code).place
    away = match.place.distance_km(own_town)
    is_exclave = any_town.name == row.name
    if not is_exclave and away > min(
        FARTHEST_TOWN_KM, BORDER_KM + BORDER_RATIO * match.place.distance_km(any_town)
    ):
        yield f"{away:.0f} km from {own_town}; the nearest town is {any_town}"
    step = abs(row.elevation_m - (own_town.elevation_m or 0))
    if away < SAME_GROUND_KM and row.kind != "mountain" and step > SAME_GROUND_M:
        yield f"{row.elevation_m:.0f} m, but {own_town} beside it is at {own_town.elevation_m} m"
