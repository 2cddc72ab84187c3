"""The bundled climate's error against weather stations' normals.

ADVISOR_CASES_DIR=path/to/cases python -m benchmarks.climate
"""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from advisor_tools import climate
from advisor_tools.places import Place, find
from benchmarks.cases import Row, load

MAX_ERROR_C = 1.3


@dataclass(frozen=True)
class Errors:
    """Mean absolute errors of a month."""

    high_c: float
    low_c: float
    precipitation_mm: float
    wet_days: float
    right_band_share: float


def at_station(row: Row) -> Place:
    return Place(row["name"], None, row["country"], row["lat"], row["lon"], row["elevation"], "UTC")


def by_name(row: Row) -> Place:
    place = find(f"{row['name']}, {row['country']}")
    if not isinstance(place, Place):
        raise LookupError(place.en)
    return place


def errors(rows: list[Row], locate: Callable[[Row], Place] = by_name) -> Errors:
    years = [(climate.months(locate(row)), row) for row in rows]

    def pairs(field: str, column: str) -> list[tuple[float, float]]:
        both = (pair for year, row in years for pair in zip(year, row[column] or (), strict=False))
        return [(getattr(month, field), real) for month, real in both if real is not None]

    def error(field: str, column: str) -> float:
        return fmean(abs(ours - real) for ours, real in pairs(field, column))

    rain = pairs("precipitation_mm", "precip_mm")
    return Errors(
        error("high_c", "tmax"),
        error("low_c", "tmin"),
        error("precipitation_mm", "precip_mm"),
        error("wet_days", "wet_days"),
        fmean(climate.rain_band(ours) == climate.rain_band(real) for ours, real in rain),
    )


def main() -> int:
    rows = load("station-normals")
    mountains = [row for row in rows if climate.is_mountainous(by_name(row))]
    groups = {
        "by city name": (rows, by_name),
        "at the station": (rows, at_station),
        "China, by name": ([row for row in rows if row["country"] == "CN"], by_name),
        "mountains, by name": (mountains, by_name),
    }
    print(f"{'':20}cities  high °C  low °C  rain mm  wet days  right band")
    for name, (group, locate) in groups.items():
        e = errors(group, locate)
        figures = f"{e.high_c:9.2f}{e.low_c:8.2f}{e.precipitation_mm:9.0f}{e.wet_days:10.1f}"
        print(f"{name:20}{len(group):6}{figures}{e.right_band_share:12.0%}")
    overall = errors(rows)
    return 0 if max(overall.high_c, overall.low_c) <= MAX_ERROR_C else 1


if __name__ == "__main__":
    raise SystemExit(main())
