"""Accuracy and speed on the shared whole questions.

ADVISOR_CASES_DIR=path/to/cases python -m benchmarks.questions
"""

from datetime import date
from statistics import median

from advisor.conversation.reading import Reading
from advisor.reading import read
from advisor.reading.drafting import MAX_CHARACTERS
from advisor.settings import Settings
from advisor_tools import places
from advisor_tools.clock import Clock
from benchmarks.cases import Row, km_from, load, seconds

NEAR_KM = 40
REPEATED = "Will it rain in Rome on Friday, or is it not too hot? 明天上海不下雨吗？"


def reading_of(text: str, today: str = "2026-06-10") -> Reading:
    return read(text, None, Settings(), Clock(date.fromisoformat(today)), places.find)


def is_right(row: Row, reading: Reading) -> bool:
    """Exact dates, and the one place within 40 km; or, for a question with no place, asking for it."""
    trip = reading.trip
    if not trip.dates or (str(trip.dates.start), str(trip.dates.end)) != (row["start"], row["end"]):
        return False
    if row["place"] is None:
        return reading.problem is not None and reading.problem.code == "place_missing"
    if reading.problem or len(trip.stops) != 1:
        return False
    return km_from(trip.stops[0].place, row) <= NEAR_KM


def main() -> None:
    rows = load("questions")
    readings = [reading_of(row["text"], row["today"]) for row in rows]
    wrong = [row["text"] for row, reading in zip(rows, readings, strict=True) if not is_right(row, reading)]
    print(f"right: {len(rows) - len(wrong)}/{len(rows)} ({1 - len(wrong) / len(rows):.1%})")
    print(f"sure: {sum(reading.sure for reading in readings)}/{len(rows)}")
    print(
        f"median, warm: {median(seconds(reading_of, row['text']) for row in rows) * 1000:.2f} ms a question"
    )
    long, short = (
        min(seconds(reading_of, (REPEATED * size)[:size]) for _ in range(5))
        for size in (MAX_CHARACTERS, MAX_CHARACTERS // 10)
    )
    print(f"ten times the text takes {long / short:.1f} times as long ({long * 1000:.0f} ms at the limit)")
    for text in wrong:
        print(f"wrong: {text}")


if __name__ == "__main__":
    main()
