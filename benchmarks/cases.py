"""The labelled cases, which are kept outside the repository, and what is measured of each."""

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import Any

from advisor_tools.places.values import Place, distance_km

Row = dict[str, Any]


def load(name: str) -> list[Row]:
    folder, file = Path(os.environ.get("ADVISOR_CASES_DIR", "")), f"{name}.jsonl"
    path = next((path for path in (folder / file, folder / "cases" / file) if path.is_file()), None)
    if path is None:
        sys.exit(f"Set ADVISOR_CASES_DIR to the folder that holds {file}.")
    return read(path)


def read(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def km_from(place: Place, row: Row) -> float:
    return distance_km((place.latitude, place.longitude), (row["lat"], row["lon"]))


def seconds(call: Callable[[Any], object], given: object) -> float:
    started = perf_counter()
    call(given)
    return perf_counter() - started
