"""Tropical cyclones near a place, from GDACS. They are information, not official warnings."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from advisor_tools.places.values import Place, distance_km
from advisor_tools.weather.fetching.cache import HOUR_S, MINUTE_S
from advisor_tools.weather.fetching.figures import listed, words
from advisor_tools.weather.fetching.http import Reply
from advisor_tools.weather.warnings.feed import Cyclone, Document, Fetch, Listing, moment
from advisor_tools.weather.warnings.outlines import Ring, km_outside, ring_of, rings_of
from advisor_tools.weather.warnings.storm_seasons import years_by_month

REACH_KM = 3000  # about five days' travel
NEAR_KM = 150  # from the edge of its gales; from its centre, twice that
STEP = timedelta(hours=12)  # half the longest gap between forecast positions
_WINDS_KMH = {"Poly_Green": 60, "Poly_Orange": 90, "Poly_Red": 120}


@dataclass(frozen=True)
class _Storm:
    name: str
    event: int
    episode: int
    analysed: datetime
    point: tuple[float, float]


@dataclass(frozen=True)
class _Winds:
    kmh: int
    time: datetime
    rings: tuple[Ring, ...]


@dataclass(frozen=True)
class _Track:
    winds: tuple[_Winds, ...]
    cones: tuple[tuple[Ring, ...], ...]


@dataclass(frozen=True)
class Gdacs:
    origin: str = field(default="https://www.gdacs.org", repr=False)
    name = "GDACS"
    credit = "GDACS, CC BY 4.0 (https://www.gdacs.org/)"
    sample = Place("Manila", None, "PH", 14.6042, 120.9822, 13, "Asia/Manila")

    def covers(self, place: Place) -> bool:
        return any(years_by_month(place))

    def check(self, place: Place, now: datetime, fetch: Fetch) -> Listing:
        path = "/gdacsapi/api/events/geteventlist/SEARCH"
        found = []
        for storm in fetch(_STORMS, path, eventlist="TC", alertlevel="Green;Orange;Red"):
            away = distance_km((place.latitude, place.longitude), storm.point)
            # The list calls a storm current for days after its last analysis.
            if now - storm.analysed <= timedelta(days=1) and away <= REACH_KM:
                ids = {"eventid": str(storm.event), "episodeid": str(storm.episode)}
                track = fetch(_TRACK, "/gdacsapi/api/polygons/getgeometry", eventtype="TC", **ids)
                found.append(_passing(storm, track, place, away))
        return Listing(cyclones=tuple(filter(None, found)))


def _passing(storm: _Storm, track: _Track, place: Place, centre_km: float) -> Cyclone | None:
    winds = [(km_outside(place, each.rings), each) for each in track.winds]
    times = [each.time for km, each in winds if km <= NEAR_KM] + [storm.analysed] * (centre_km <= 2 * NEAR_KM)
    if not times and any(km_outside(place, cone) == 0 for cone in track.cones):
        closest = min(winds, key=lambda pair: pair[0], default=None)
        times = [closest[1].time] if closest else [storm.analysed, storm.analysed + timedelta(days=5)]
    strongest = max((each.kmh for km, each in winds if km == 0), default=None)
    return Cyclone(storm.name, min(times) - STEP, max(times) + STEP, strongest) if times else None


def _read_storms(reply: Reply) -> tuple[_Storm, ...]:
    storms = []
    for feature in [] if reply.status == 204 else listed(reply.json()["features"]):
        row = feature["properties"]
        if str(row["iscurrent"]).lower() == "true":
            [(east, north)] = ring_of([feature["geometry"]["coordinates"]])
            name, ids = words(row["eventname"], 40) or "?", (int(row["eventid"]), int(row["episodeid"]))
            storms.append(_Storm(name, *ids, _time(row["todate"]), (north, east)))
    return tuple(storms)


def _read_track(reply: Reply) -> _Track:
    shapes = [(each["properties"], each["geometry"]) for each in listed(reply.json()["features"])]
    winds = tuple(
        _Winds(_WINDS_KMH[row["Class"]], _time(row["polygondate"]), rings_of(shape))
        for row, shape in shapes
        if row.get("featuretype") == "WindRadii" and row["Class"] in _WINDS_KMH  # the others include the past
    )
    return _Track(winds, tuple(rings_of(shape) for row, shape in shapes if row.get("Class") == "Poly_Cones"))


def _time(value: Any) -> datetime:
    if (found := moment(value)) is None:
        raise ValueError("not a time")
    return found


_STORMS = Document("gdacs", tuple[_Storm, ...], _read_storms, fresh_s=30 * MINUTE_S)
_TRACK = Document("gdacs-track", _Track, _read_track, fresh_s=6 * HOUR_S)  # a new forecast is a new episode
