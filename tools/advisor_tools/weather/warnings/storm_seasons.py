"""How often a tropical storm has come near a place in a month, from a bundled count."""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from advisor_tools.data import Database
from advisor_tools.places.values import Place

StormKind = Literal["typhoon", "hurricane", "cyclone"]

CREDIT = "NOAA IBTrACS (https://www.ncei.noaa.gov/products/international-best-track-archive)"
STORMS = Database("storms.sqlite")
YEARS = range(1991, 2021)
NEAR_KM = 300
PER_DEGREE = 4
COLUMNS = 360 * PER_DEGREE


@dataclass(frozen=True)
class StormSeason:
    kind: StormKind  # what such storms are called there
    years: int  # in which one of 34 knots or more came near in that month
    of_years: int = len(YEARS)
    first_year: int = YEARS[0]
    last_year: int = YEARS[-1]
    within_km: int = NEAR_KM

    @property
    def in_season(self) -> bool:
        return self.years * 10 >= self.of_years


def storm_season(place: Place, month: int) -> StormSeason:
    if not 1 <= month <= 12:
        raise ValueError(f"month is {month}; it must be 1 to 12")
    return StormSeason(storm_kind(place), years_by_month(place)[month - 1])


def storm_kind(place: Place) -> StormKind:
    if place.latitude < 0 or 30 < place.longitude < 98:
        return "cyclone"
    return "typhoon" if place.longitude >= 98 else "hurricane"


def years_by_month(place: Place) -> bytes:
    """Twelve counts, January's first."""
    return _row(round(place.latitude * PER_DEGREE))[round(place.longitude * PER_DEGREE) % COLUMNS :: COLUMNS]


@lru_cache(maxsize=64)
def _row(row: int) -> bytes:
    found = STORMS.rows("SELECT years FROM storms WHERE row = ?", (row,))
    return zlib.decompress(found[0][0]) if found else bytes(12 * COLUMNS)
