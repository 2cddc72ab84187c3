"""Places by position: the nearest town, and places worth a trip."""

from collections.abc import Collection
from dataclasses import replace
from math import inf

from advisor_tools.places import lists, store
from advisor_tools.places.gazetteer import KNOWN, destination, nearest_town, towns_outwards, with_usual_name
from advisor_tools.places.store import Match
from advisor_tools.places.values import Place, distance_km

SAME_GROUND_KM = 1  # close enough to share a town's elevation
OPEN_SEA_KM = 400
SUBURB_KM = 40
WIDE_SEARCH_KM, WIDE_SEARCH_FAME = 1000, 75
METRES_PER_POINT, MOST_HEIGHT_POINTS = 150, 12
HIGHEST_OUTING_M = 2400
SIGHT_SHARE = 0.2
FAVOURITE_FAME = 88  # as a great capital: being worth the trip has little to do with size
SHORTLIST = 400
TOWNS_THAT_SPAN, ROUND_KM = 100, 50
OUTLYING = 3  # times the median distance
SPACING_POINTS, ELBOW_ROOM = 10, 2  # a town gains for each spacing to its nearest rival, up to two
FAR_EDGE_POINTS = 14  # what a town loses by lying at the limit of the range


def nearest(latitude: float, longitude: float) -> Place:
    """The nearest town, however far away it is."""
    return nearest_town(latitude, longitude).place


def at_point(latitude: float, longitude: float) -> Place:
    """The point itself, in the nearest town's country and time zone, or on nautical time far from any."""
    name = f"{latitude:g}, {longitude:g}"
    town = next((match.place for match in towns_outwards(latitude, longitude, OPEN_SEA_KM)), None)
    if town is None:
        zone = f"Etc/GMT{-round(longitude / 15):+d}"
        return Place(name, None, None, latitude, longitude, None, zone, "point")
    away = distance_km((latitude, longitude), (town.latitude, town.longitude))
    if away == 0:
        return town
    height = town.elevation_m if away <= SAME_GROUND_KM else None
    point = replace(town, name=name, name_zh=None, kind="point", population=0)
    return replace(point, latitude=latitude, longitude=longitude, elevation_m=height)


def region_code(place: Place) -> str:
    return nearest_town(place.latitude, place.longitude, place.country or "").area_code


def reach_km(origin: Place, area_code: str) -> float:
    """A round radius that holds most of an area's larger towns, but not its far islands."""
    towns = store.largest_towns(area_code, TOWNS_THAT_SPAN)
    away = sorted(origin.distance_km(town.place) for town in towns) or [0]
    limit_km = OUTLYING * away[len(away) // 2]
    return (max(km for km in away if km <= limit_km) // ROUND_KM + 1) * ROUND_KM


def nearby(
    origin: Place,
    radius_km: float,
    limit: int = 20,
    inside: Collection[str] = (),
    outside: Collection[str] = (),
    has_start: bool = True,
) -> list[Place]:
    """Well-known places in range, spread out so that their weather differs. Nearest first.

    `inside` and `outside` hold the codes of countries and regions. Without `has_start`, nobody sets out
    from `origin`: it is only the centre of `inside`, so it competes too, and near is no better.
    """
    if radius_km <= 0:
        return []

    def is_allowed(match: Match) -> bool:
        codes = {match.place.country, match.area_code}
        return codes.isdisjoint(outside) and not (inside and codes.isdisjoint(inside))

    here = origin.latitude, origin.longitude
    suburb_km = min(SUBURB_KM, radius_km / 3) if has_start else -1
    fame = WIDE_SEARCH_FAME if radius_km > WIDE_SEARCH_KM else KNOWN if radius_km > 150 else 0
    if has_start:
        towns = store.towns_within(*here, radius_km, fame)
    else:
        towns = [town for code in inside for town in store.largest_towns(code, SHORTLIST)]
    sights = [
        row
        for row in lists.destinations()
        if suburb_km < distance_km(here, (row.latitude, row.longitude)) <= radius_km
        and (not inside or any(code.startswith(row.country) for code in inside))
        and row.elevation_m <= HIGHEST_OUTING_M
        and row.kind != "airport"
    ]
    # Sights get a share of the list, the highest first: height is where the weather differs most.
    sights.sort(key=lambda row: -row.elevation_m)
    spacing_km = radius_km / max(limit, 1) ** 0.5 / (1.5 if has_start else 2.5)
    chosen: list[Place] = []
    for row in sights:
        has_room = len(chosen) < int(limit * SIGHT_SHARE)
        if has_room and _is_apart(row.latitude, row.longitude, chosen, spacing_km):
            chosen += [sight.place] if is_allowed(sight := destination(row)) else []
    allowed = [t for t in towns if is_allowed(t) and suburb_km < origin.distance_km(t.place) <= radius_km]
    cities = _spread_out(allowed, origin, radius_km if has_start else inf, limit - len(chosen), spacing_km)
    return sorted(chosen + cities, key=origin.distance_km)


def _spread_out(
    towns: list[Match], origin: Place, radius_km: float, count: int, spacing_km: float
) -> list[Place]:
    """Each pick weighs a town's appeal with its distance from those picked before."""
    appeal = {id(town): _appeal(town, origin.distance_km(town.place) / radius_km) for town in towns}
    shortlist = sorted(towns, key=lambda town: -appeal[id(town)])[:SHORTLIST]
    gaps = [(town, ELBOW_ROOM * spacing_km) for town in shortlist]
    picked: list[Place] = []
    while gaps and len(picked) < count:
        best, _ = max(gaps, key=lambda each: appeal[id(each[0])] + SPACING_POINTS * each[1] / spacing_km)
        picked.append(with_usual_name(best).place)
        gaps = [(town, _narrowed(gap, town.place, best.place)) for town, gap in gaps]
        gaps = [(town, gap) for town, gap in gaps if gap >= spacing_km]
    return picked


def _narrowed(gap_km: float, town: Place, picked: Place) -> float:
    """Most towns are too far north or south to need measuring."""
    is_far = abs(town.latitude - picked.latitude) * store.KM_PER_DEGREE > gap_km + 1
    return gap_km if is_far else min(gap_km, town.distance_km(picked))


def _appeal(town: Match, share_of_range: float) -> float:
    height = min((town.place.elevation_m or 0) / METRES_PER_POINT, MOST_HEIGHT_POINTS)
    is_district = town.division is not None and town.division % 100 != 0
    name = lists.english_names().get((town.area_code[:2], town.place.name), town.place.name)
    favourite = (town.place.country, name) in lists.favourites()
    fame = FAVOURITE_FAME if favourite else town.fame
    return fame + height / 2 - 10 * is_district - FAR_EDGE_POINTS * share_of_range


def _is_apart(latitude: float, longitude: float, others: list[Place], spacing_km: float) -> bool:
    return all(distance_km((latitude, longitude), (o.latitude, o.longitude)) >= spacing_km for o in others)
