"""How far a place is from an outline."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, hypot, inf, radians
from typing import Any

from advisor_tools.places.store import KM_PER_DEGREE
from advisor_tools.places.values import Place
from advisor_tools.weather.fetching.figures import listed

Ring = tuple[tuple[float, float], ...]  # longitude first, as in GeoJSON


def ring_of(points: Iterable[Sequence[Any]]) -> Ring:
    ring = tuple((round(float(point[0]), 4), round(float(point[1]), 4)) for point in points)
    if not all(abs(east) <= 360 and abs(north) <= 90 for east, north in ring):
        raise ValueError("not on the Earth")
    return ring


def rings_of(geometry: Any) -> tuple[Ring, ...]:
    """Of a GeoJSON Polygon or MultiPolygon, holes included."""
    parts = listed(geometry["coordinates"])
    polygons = {"Polygon": [parts], "MultiPolygon": parts}[geometry["type"]]
    return tuple(ring_of(ring) for polygon in polygons for ring in polygon)


def km_outside(place: Place, rings: Iterable[Ring]) -> float:
    """Zero inside. Measured on a flat map around the place, so it is exact only nearby."""
    inside, nearest = False, inf
    for ring in rings:
        for (x, y), (next_x, next_y) in pairwise(_around(place, ring)):
            across, up = next_x - x, next_y - y
            if (y > 0) != (next_y > 0) and x - y * across / up > 0:
                inside = not inside
            along = min(1, max(0, -(x * across + y * up) / (across**2 + up**2 or 1)))
            nearest = min(nearest, hypot(x + along * across, y + along * up))
    return 0 if inside else nearest


def _around(place: Place, ring: Ring) -> list[tuple[float, float]]:
    """The closed ring in km east and north of the place. Each step goes the short way, across 180° too."""
    km_east = KM_PER_DEGREE * cos(radians(place.latitude))
    points, east, before = [], 0.0, place.longitude
    for longitude, latitude in ring:
        east, before = east + (longitude - before + 180) % 360 - 180, longitude
        points.append((east * km_east, (latitude - place.latitude) * KM_PER_DEGREE))
    return points + points[:1]
