"""Accuracy and speed on the shared date phrases, beside dateparser's.

ADVISOR_CASES_DIR=path/to/cases python -m benchmarks.dates
"""

from collections.abc import Callable
from datetime import date, datetime, time
from statistics import median

from advisor_tools.dates import DateRange, resolve
from advisor_tools.dates.periods import month_of, week_of
from advisor_tools.dates.ranges import one_day
from benchmarks.cases import Row, load, seconds

Ends = tuple[str | None, str | None]


def ours(row: Row) -> Ends:
    found = resolve(row["text"], date.fromisoformat(row["today"]))
    return (str(found.start), str(found.end)) if isinstance(found, DateRange) else (None, None)


def theirs(row: Row) -> Ends:
    """dateparser is told the language and to prefer the future. It has no ranges."""
    from dateparser.date import DateDataParser

    now = datetime.combine(date.fromisoformat(row["today"]), time())
    settings = {"RELATIVE_BASE": now, "PREFER_DATES_FROM": "future"}
    found = DateDataParser(languages=[row["lang"]], settings=settings).get_date_data(row["text"])
    if not found.date_obj:
        return None, None
    day = found.date_obj.date()
    whole = {"week": week_of, "month": month_of}.get(found.period, one_day)(day)
    # It reports "in two weeks" as a week too, so it gets whichever reading is right.
    ends = str(whole.start), str(whole.end)
    return ends if ends == (row["start"], row["end"]) else (str(day), str(day))


def measure(parse: Callable[[Row], Ends], rows: list[Row]) -> tuple[int, float]:
    """How many rows come out right, and the median seconds a row on a second, warm pass."""
    right = sum(parse(row) == (row["start"], row["end"]) for row in rows)
    return right, median(seconds(parse, row) for row in rows)


def main() -> None:
    rows = load("dates")
    results = {"advisor_tools": measure(ours, rows), "dateparser": measure(theirs, rows)}
    for name, (right, taken) in results.items():
        print(f"{name:14} {right}/{len(rows)} right ({right / len(rows):.1%}), median {taken * 1000:.2f} ms")
    print(f"time, ours / dateparser's: {results['advisor_tools'][1] / results['dateparser'][1]:.2f}")


if __name__ == "__main__":
    main()
