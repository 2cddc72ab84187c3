"""The climate file: a quarter-degree grid, a byte a value, in compressed square tiles."""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from math import floor

from advisor_tools.data import CLIMATE

CELLS_PER_DEGREE = 4
ROWS, COLUMNS = 721, 1440  # south from the pole, east from Greenwich
TILE = 24
COLDEST_C, STEPS_PER_C = -72, 2
STEPS_PER_ROOT_MM = 3
LOWEST_M, STEP_M = -450, 28
LAND_STEPS = 20


@dataclass(frozen=True)
class Sample:
    mean_c: tuple[float, ...]
    precipitation_mm: tuple[float, ...]
    terrain_m: float  # the height that the temperatures hold for
    relief_m: float  # from the lowest ground nearby to the highest
    land_share: float


def sample(latitude: float, longitude: float) -> Sample:
    """Interpolated between the four cells around a point."""
    y, x = (90 - latitude) * CELLS_PER_DEGREE, longitude * CELLS_PER_DEGREE
    top, left = min(floor(y), ROWS - 2), floor(x)
    corners = [
        ((1 - abs(y - row)) * (1 - abs(x - column)), _cell(row, column % COLUMNS))
        for row in (top, top + 1)
        for column in (left, left + 1)
    ]
    *monthly, terrain, relief, land = (
        sum(share * cell[layer] for share, cell in corners) for layer in range(len(corners[0][1]))
    )
    return Sample(
        mean_c=tuple(COLDEST_C + value / STEPS_PER_C for value in monthly[:12]),
        precipitation_mm=tuple((value / STEPS_PER_ROOT_MM) ** 2 for value in monthly[12:]),
        terrain_m=LOWEST_M + terrain * STEP_M,
        relief_m=relief * STEP_M,
        land_share=land / LAND_STEPS,
    )


def _cell(row: int, column: int) -> list[int]:
    # Each byte is stored as its difference from the cell to the west, which compresses far better.
    tile, start = _tile(row // TILE, column // TILE), row % TILE * TILE
    return [sum(tile[at : at + column % TILE + 1]) % 256 for at in range(start, len(tile), TILE * TILE)]


@lru_cache(maxsize=64)
def _tile(row: int, column: int) -> bytes:
    [(packed,)] = CLIMATE.rows("SELECT layers FROM tiles WHERE y = ? AND x = ?", (row, column))
    return zlib.decompress(packed)
