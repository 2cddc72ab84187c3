"""Which of MeteoAlarm's regions a place lies in, from bundled outlines."""

import json
import re
import unicodedata
import zlib
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from advisor_tools.data import Database
from advisor_tools.places.values import Place
from advisor_tools.weather.warnings.outlines import Ring, km_outside

REGIONS = Database("warning_regions.sqlite")
PER_DEGREE = 100
SHORE_KM = 10  # the outlines are coarse enough to leave a harbour town in the sea


@dataclass(frozen=True)
class Region:
    code: str
    name_key: str
    at_sea: bool
    km_away: float | None  # None: far
    holds_place: bool


def name_key(name: str) -> str:
    """Without accents, punctuation and the words that only some editions have."""
    words = re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name)).lower())
    return "".join(word for word in words if word not in ("county", "region"))


@lru_cache(maxsize=64)
def regions_around(place: Place) -> tuple[Region, ...]:
    """Every region of the place's country."""
    sql = """SELECT code, name, at_sea, CASE WHEN ? BETWEEN west - 0.3 AND east + 0.3
        AND ? BETWEEN south - 0.1 AND north + 0.1 THEN rings END FROM regions WHERE country = ?"""
    rows = REGIONS.rows(sql, (place.longitude, place.latitude, place.country))
    away = {code: km_outside(place, _unpacked(rings)) for code, _, _, rings in rows if rings}
    land = {code: away[code] for code, _, at_sea, rings in rows if rings and not at_sea}
    nearest_km = min([*land.values(), SHORE_KM])
    return tuple(
        Region(code, name_key(name), bool(at_sea), away.get(code), land.get(code) == nearest_km)
        for code, name, at_sea, _ in rows
    )


def _unpacked(packed: bytes) -> list[Ring]:
    return [
        tuple((x / PER_DEGREE, y / PER_DEGREE) for x, y in zip(accumulate(xs), accumulate(ys), strict=True))
        for xs, ys in json.loads(zlib.decompress(packed))
    ]
