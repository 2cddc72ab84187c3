"""Ground height, twelve cells to a degree."""

import h5py
import numpy as np
from numpy.typing import NDArray

from build_data.sources import Sources

CELLS_PER_DEGREE = 12
NO_DATA = 255


class Terrain:
    """Rows run south from the pole, columns east from the date line."""

    def __init__(self, sources: Sources) -> None:
        with h5py.File(sources.folder("terrain") / "pvlib/data/Altitude.h5") as file:
            steps = file["Altitude"][:]
        self.is_land: NDArray[np.bool_] = steps != NO_DATA
        self.metres: NDArray[np.float32] = np.where(self.is_land, steps * 28.0 - 450, 0).astype(np.float32)

    def around(self, latitude: float, longitude: float, cells: int = 0) -> NDArray[np.float32]:
        row, column = int((90 - latitude) * CELLS_PER_DEGREE), int((longitude + 180) * CELLS_PER_DEGREE)
        rows = self.metres[max(row - cells, 0) : row + cells + 1]
        return rows.take(range(column - cells, column + cells + 1), axis=1, mode="wrap")

    def at(self, latitude: float, longitude: float) -> int:
        return max(0, int(self.around(latitude, longitude).item()))
