"""What reading a place gives."""

from dataclasses import dataclass, field
from math import asin, cos, radians, sin, sqrt
from typing import Any, Literal

from advisor_tools.notes import Language, Note

PlaceKind = Literal["town", "mountain", "park", "island", "beach", "ski", "scenic", "airport", "point"]
EARTH_RADIUS_KM = 6371.0


def distance_km(here: tuple[float, float], there: tuple[float, float]) -> float:
    """Along the great circle between two (latitude, longitude) points."""
    north, east = radians(there[0] - here[0]), radians(there[1] - here[1])
    spread = cos(radians(here[0])) * cos(radians(there[0]))
    return 2 * EARTH_RADIUS_KM * asin(min(1, sqrt(sin(north / 2) ** 2 + spread * sin(east / 2) ** 2)))


@dataclass(frozen=True)
class Place:
    name: str
    region: str | None
    country: str | None  # ISO 3166 code
    latitude: float
    longitude: float
    elevation_m: float | None
    timezone: str
    kind: PlaceKind = field(default="town", compare=False)
    name_zh: str | None = field(default=None, compare=False)
    region_zh: str | None = field(default=None, compare=False)
    population: int = field(default=0, compare=False)
    # How the name was read: a namesake, a corrected spelling, a region standing for its main city.
    notes: tuple[Note, ...] = field(default=(), compare=False)
    namesakes: tuple["Place", ...] = field(default=(), compare=False, repr=False)

    @property
    def stands_for_area(self) -> bool:
        """Whether the user named a region or a country, and this town was chosen for it."""
        return any(note.code == "stands_for" for note in self.notes)

    def short_name(self, language: Language) -> str:
        return self.name_zh if language == "zh" and self.name_zh else self.name

    def distance_km(self, other: "Place") -> float:
        return distance_km((self.latitude, self.longitude), (other.latitude, other.longitude))

    def to_dict(self) -> dict[str, Any]:
        keys = ("name", "region", "country", "latitude", "longitude", "elevation_m", "timezone")
        return {key: getattr(self, key) for key in keys}

    def __str__(self) -> str:
        return ", ".join(dict.fromkeys(part for part in (self.name, self.region, self.country) if part))


@dataclass(frozen=True)
class PlaceMention:
    """A place named at `text[start:end]`, qualifiers included. No `place`: it is an unknown one."""

    start: int
    end: int
    place: Place | None
    sure: bool = True
    area: str | None = None  # the code of the country (`IT`) or region (`US.OR`) that `place` stands for
