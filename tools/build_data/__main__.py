"""Builds the databases, then checks the edited lists against them."""

import argparse
from pathlib import Path

from build_data import checks, climate, places, storms, warning_regions
from build_data.sources import Sources
from build_data.terrain import Terrain


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m build_data", description=__doc__)
    parser.add_argument("--cache", type=Path, default=Path("build/sources"), help="where packages are kept")
    parser.add_argument("--check", action="store_true", help="check the lists and build nothing")
    arguments = parser.parse_args()
    sources = Sources(arguments.cache)
    terrain = Terrain(sources)
    if not arguments.check:
        towns = places.build(sources, terrain)
        climate.build(sources, terrain, [(town.latitude, town.longitude) for town in towns])
        storms.build(sources.folder("storms"))
        warning_regions.build(sources.folder("warning_regions"))
    faults = list(checks.faults(terrain))
    print(*faults, f"{len(faults)} faults in the lists", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
