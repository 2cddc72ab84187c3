"""Accuracy and speed on the shared place names, and how scanning grows with the text.

ADVISOR_CASES_DIR=path/to/cases python -m benchmarks.places
"""

from collections.abc import Callable
from statistics import median

from advisor_tools.places import Place, find, scan
from benchmarks.cases import Row, km_from, load, seconds

MIN_ACCURACY = 0.98
SHORT, LONG = 400, 4000  # characters
MAX_GROWTH = 2 * LONG / SHORT


def is_right(case: Row) -> bool:
    found = find(case["query"])
    if not isinstance(found, Place) or case["lat"] is None:
        return not isinstance(found, Place) and case["lat"] is None
    return bool(km_from(found, case) <= case["tolerance_km"] and found.country == case["country"])


def milliseconds(read: Callable[[str], object], text: str) -> float:
    return seconds(read, text) * 1000


def main() -> int:
    cases, questions = load("places"), [row["text"] for row in load("questions")]
    print(f"first look-up, opening the files: {milliseconds(find, 'Lisbon'):.1f} ms")
    print(f"a new name: median {median(milliseconds(find, case['query']) for case in cases):.2f} ms")
    print(f"scanning a new question: median {median(milliseconds(scan, text) for text in questions):.2f} ms")

    prose = " ".join(questions)
    texts = [prose[:SHORT], prose[:SHORT] * (LONG // SHORT)]
    short, long = (min(milliseconds(scan, text) for _ in range(5)) for text in texts)
    print(f"time for {LONG} characters / {SHORT}: {long / short:.1f}")

    wrong = [case["query"] for case in cases if not is_right(case)]
    print(f"{len(cases) - len(wrong)}/{len(cases)} names right", *wrong, sep="\n  ")
    return 0 if 1 - len(wrong) / len(cases) >= MIN_ACCURACY and long / short <= MAX_GROWTH else 1


if __name__ == "__main__":
    raise SystemExit(main())
