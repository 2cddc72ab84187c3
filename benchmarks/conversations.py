"""Whether whole conversations get the right places and dates. A model is used if the environment names one.

A row has `today` and `turns`. A turn has `text` and `expect`: null (not scored), `ask`, `decline`, or `legs`,
each with `lat`, `lon`, `start` and `end` (null: any). `km` and `optional` loosen a leg, and `any_order`,
`within`, `min_days` and `search` (results lie around the one leg) loosen the match.
"""

import argparse
import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from itertools import combinations, permutations
from pathlib import Path
from tempfile import TemporaryDirectory

from advisor import Answer, create_advisor
from advisor_tools.clock import Clock
from advisor_tools.dates import DateRange
from advisor_tools.dates.ranges import length
from advisor_tools.decisions.trip import Stop
from advisor_tools.places.values import distance_km
from benchmarks.cases import Row, read
from tests.fake_weather import FakeWeather

SETS = ("everyday", "everyday-more", "demanding", "demanding-more", "oblique")
HELD_OUT = [Path(__file__).with_name("held_out") / f"{name}.jsonl" for name in SETS]
NEAR_KM = 40
ELSEWHERE_KM = 15  # a search must find something this far from its origin


def outcome(answer: Answer, expect: Row) -> str:
    if answer.status == "needs_input":
        return "asked" if "legs" in expect else "right"
    if not answer.legs:
        return "right" if expect.get("decline") and answer.status == "answered" else "refused"
    stops = [Stop(leg.place, DateRange(leg.start, leg.end)) for leg in answer.legs]
    return "right" if "legs" in expect and matches(stops, expect) else "silently wrong"


def matches(legs: Sequence[Stop], expect: Row) -> bool:
    def km(leg: Stop, wanted: Row) -> float:
        return distance_km((leg.place.latitude, leg.place.longitude), (wanted["lat"], wanted["lon"]))

    def fits(leg: Stop, wanted: Row) -> bool:
        start, end = str(leg.dates.start), str(leg.dates.end)
        earliest, latest = expect.get("within", (start, end))
        is_bounded = earliest <= start and end <= latest and length(leg.dates) >= expect.get("min_days", 1)
        is_dated = wanted["start"] in (None, start) and wanted["end"] in (None, end)
        return is_bounded and is_dated and km(leg, wanted) < wanted.get("km", NEAR_KM)

    if expect.get("search"):
        area = expect["legs"][0]
        return all(fits(leg, area) for leg in legs) and any(km(leg, area) > ELSEWHERE_KM for leg in legs)
    if not all(any(fits(leg, wanted) for wanted in expect["legs"]) for leg in legs):
        return False
    required = [wanted for wanted in expect["legs"] if not wanted.get("optional")]
    choices = (permutations if expect.get("any_order") else combinations)(expect["legs"], len(legs))
    return any(
        all(each in choice for each in required) and all(map(fits, legs, choice)) for choice in choices
    )


def play(row: Row, forecast: bool) -> Iterator[Row]:
    today = date.fromisoformat(row["today"])
    with FakeWeather(Clock(today)) as weather, TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        weather.vary()
        env = {
            **os.environ,
            **weather.env,
            "ADVISOR_CACHE_DIR": cache,
            "ADVISOR_OFFLINE": str(int(not forecast)),
        }
        advisor = create_advisor(
            today=today, env=env | {"ADVISOR_WEATHER_TIMEOUT": "60"}, max_execution_time=7200
        )
        for turn in row["turns"]:
            answer = advisor.invoke(turn["text"])["answer"]
            scored = turn["expect"] and outcome(answer, turn["expect"])
            asked = {"id": row["id"], "question": turn["text"], "wants": turn.get("wants")}
            yield {**asked, "outcome": scored, "calls": answer.usage.model_calls, "answer": answer.text}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=HELD_OUT)
    parser.add_argument(
        "--forecast", action="store_true", help="varied made-up forecasts, not offline weather"
    )
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--answers", type=Path, help="append every answer here, to be read against `wants`")
    options = parser.parse_args()
    for path in options.files:
        with ThreadPoolExecutor(options.threads) as pool:
            played = pool.map(lambda row: list(play(row, options.forecast)), read(path))
            turns: list[Row] = [turn for each in played for turn in each]
        if options.answers:
            with options.answers.open("a", encoding="utf-8") as file:
                file.writelines(json.dumps(turn, ensure_ascii=False) + "\n" for turn in turns)
        scored = [turn for turn in turns if turn["outcome"]]
        counts = Counter(turn["outcome"] for turn in scored).most_common()
        shares = ", ".join(f"{name} {count} ({count / len(scored):.0%})" for name, count in counts)
        calls = sum(turn["calls"] for turn in scored) / len(scored)
        print(f"{path.name}, {len(scored)} turns: {shares}; {calls:.2f} model calls a turn")


if __name__ == "__main__":
    main()
