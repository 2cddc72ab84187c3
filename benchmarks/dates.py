"""Accuracy and speed on the shared date phrases, beside dateparser's.

ADVISOR_CASES_DIR=path/to/cases python -m benchmarks.dates
"""

import json
import os
import sys
from collections.abc import Callable
from datetime import date, datetime, time
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from advisor_tools.dates import DateRange, resolve

Ends = tuple[str | None, str | None]
Row = dict[str, Any]


def ours(row: Row) -> Ends:
    found = resolve(row["text"], date.fromisoformat(row["today"]))
    return (str(found.start), str(found.end)) if isinstance(found, DateRange) else (None, None)


def theirs(row: Row) -> Ends:
    """dateparser is told the language and to prefer the future. It has no ranges."""
    import dateparser

    now = datetime.combine(date.fromisoformat(row["today"]), time())
    settings = {"RELATIVE_BASE": now, "PREFER_DATES_FROM": "future"}
    found = dateparser.parse(row["text"], languages=[row["lang"]], settings=settings)
    day = str(found.date()) if found else None
    return day, day


def measure(parse: Callable[[Row], Ends], rows: list[Row]) -> tuple[int, float]:
    """How many rows come out right, and the median seconds a row on a second, warm pass."""
    right = sum(parse(row) == (row["start"], row["end"]) for row in rows)
    seconds = []
    for row in rows:
        started = perf_counter()
        parse(row)
        seconds.append(perf_counter() - started)
    return right, median(seconds)


def main() -> None:
    folder = Path(os.environ.get("ADVISOR_CASES_DIR", ""))
    path = next((p for p in (folder / "dates.jsonl", folder / "cases/dates.jsonl") if p.is_file()), None)
    if path is None:
        sys.exit("Set ADVISOR_CASES_DIR to the folder that holds dates.jsonl.")
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    results = {"advisor_tools": measure(ours, rows), "dateparser": measure(theirs, rows)}
    for name, (right, seconds) in results.items():
        print(
            f"{name:14} {right}/{len(rows)} right ({right / len(rows):.1%}), median {seconds * 1000:.2f} ms"
        )
    print(f"time, ours / dateparser's: {results['advisor_tools'][1] / results['dateparser'][1]:.2f}")


if __name__ == "__main__":
    main()
