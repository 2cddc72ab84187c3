"""How many itinerary files are read rightly: python -m benchmarks.itineraries FOLDER [--misses]

FOLDER/expected.json has, for each file's name, `legs` (name, lat, lon, start, end), `ask` or `refuse`.
"""

import argparse
import json
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from advisor_tools.itinerary import Itinerary, Leg, open_itinerary
from advisor_tools.notes import Problem
from benchmarks.cases import km_from

SAME_PLACE_KM = 40


def outcome(result: Itinerary | Problem, expected: dict[str, Any]) -> str:
    """Right, asked, refused or wrong. Wrong legs are wrong even when a note names the row."""
    if isinstance(result, Problem):
        return "right" if "refuse" in expected else "refused"
    if result.question:
        return "right" if "ask" in expected else "asked"
    legs = expected.get("legs", [])
    if len(legs) != len(result.legs):
        return "wrong"
    fits = (_fits(leg, wanted, wanted is legs[-1]) for leg, wanted in zip(result.legs, legs, strict=True))
    return "right" if all(fits) else "wrong"


def _fits(leg: Leg, wanted: dict[str, Any], is_last: bool) -> bool:
    if leg.dates is None or km_from(leg.place, wanted) > wanted.get("km", SAME_PLACE_KM):
        return False
    ends = {leg.dates.end, leg.dates.end - timedelta(is_last)}  # the day of the journey home may count
    return str(leg.dates.start) == wanted["start"] and wanted["end"] in map(str, ends)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--today", type=date.fromisoformat, default=date(2026, 6, 10))
    parser.add_argument("--misses", action="store_true", help="show what was read from each file not right")
    options = parser.parse_args()
    counts = Counter(dict.fromkeys(("right", "asked", "refused", "wrong"), 0))
    for name, expected in json.loads((options.folder / "expected.json").read_text("utf-8")).items():
        result = open_itinerary(options.folder / name, options.today)
        counts[grade := outcome(result, expected)] += 1
        if options.misses and grade != "right":
            print(f"{grade}: {name}")
            print(
                "  wanted", [(e["name"], e["start"], e["end"]) for e in expected.get("legs", [])] or expected
            )
            if isinstance(result, Itinerary):
                print("  read  ", [(leg.place.name, leg.dates and leg.dates.query) for leg in result.legs])
                print("  said  ", *filter(None, [result.question, *result.notes]))
            else:
                print("  said  ", result)
    print(", ".join(f"{count} {grade}" for grade, count in counts.items()), f"of {counts.total()}")


if __name__ == "__main__":
    main()
