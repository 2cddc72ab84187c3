"""How one executor holds up under many threads and conversations."""

import gc
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from itertools import cycle
from tempfile import TemporaryDirectory
from time import perf_counter

from langchain_core.language_models import GenericFakeChatModel

from advisor import create_advisor
from advisor_tools.clock import Clock
from tests.fake_weather import FakeWeather

TODAY = date(2026, 6, 10)
THREADS = 16
CONVERSATIONS = 1000
WINDOW = 2  # the first reading is taken with every window full, and the second at ten times the turns
MAX_GROWTH = 1.05
CITIES = "Oslo Rome Lima Cairo Tokyo Lisbon Vienna Nairobi Hangzhou Toronto Madrid".split()
DAYS = ("Thursday", "Friday", "Saturday", "Sunday")


def load(env: Mapping[str, str]) -> bool:
    model = GenericFakeChatModel(messages=cycle(["Enjoy the trip."]))
    executor = create_advisor(model, memory_window=WINDOW, today=TODAY, env=env)

    def is_mixed_up(session_id: int, turn: int) -> bool:
        """Only a conversation's first question names its city. An error ends the benchmark."""
        city, day = CITIES[session_id % len(CITIES)], DAYS[turn % len(DAYS)]
        question = f"and {day}?" if turn else f"{city} on {day}"
        legs = executor.invoke({"input": question, "session_id": session_id})["answer"].legs
        return [leg.place.name for leg in legs] != [city]

    mixed, blocks, started = 0, [], perf_counter()
    with ThreadPoolExecutor(THREADS) as pool:
        for turn in range(10 * WINDOW):
            mixed += sum(pool.map(is_mixed_up, range(CONVERSATIONS), [turn] * CONVERSATIONS))
            if turn + 1 in (WINDOW, 10 * WINDOW):
                gc.collect()
                blocks.append(sys.getallocatedblocks())
    answers, growth = 10 * WINDOW * CONVERSATIONS, blocks[1] / blocks[0]
    print(
        f"{THREADS} threads, {CONVERSATIONS:,} conversations, {answers:,} answers "
        f"({answers / (perf_counter() - started):.0f} a second): no errors, {mixed} mixed up\n"
        f"Live memory blocks after {WINDOW} turns each: {blocks[0]:,}; after {10 * WINDOW}: {blocks[1]:,}, "
        f"ratio {growth:.3f} (goal {MAX_GROWTH})"
    )
    return not mixed and growth <= MAX_GROWTH


def main() -> None:
    with FakeWeather(Clock(TODAY)) as server, TemporaryDirectory() as cache:
        env = {**server.env, "ADVISOR_CACHE_DIR": cache}
        if not load(env):
            raise SystemExit("A goal was missed.")


if __name__ == "__main__":
    main()
