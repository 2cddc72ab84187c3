"""What the executor costs beside a stock one, and how it holds up under load."""

import gc
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from itertools import cycle
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from langchain_classic.agents import AgentExecutor, create_react_agent
from langchain_classic.agents.mrkl.prompt import FORMAT_INSTRUCTIONS, PREFIX, SUFFIX
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.prompts import PromptTemplate
from langchain_core.tools import Tool

from advisor import create_advisor
from advisor_tools.clock import Clock
from advisor_tools.desk import Desk
from advisor_tools.weather import WeatherService
from tests.fake_weather import FakeWeather

TODAY = date(2026, 6, 10)
QUESTION = "What's the weather in Hangzhou next weekend?"
PROSE = "Hangzhou is worth the trip next weekend."
RUNS = 200
MAX_TIME_RATIO = 2.0

THREADS = 16
CONVERSATIONS = 1000
WINDOW = 2  # the first reading is taken with every window full, and the second at ten times the turns
MAX_GROWTH = 1.05
CITIES = "Oslo Rome Lima Cairo Tokyo Lisbon Vienna Nairobi Hangzhou Toronto Madrid".split()
DAYS = ("Thursday", "Friday", "Saturday", "Sunday")


def instant_model(*replies: str) -> GenericFakeChatModel:
    return GenericFakeChatModel(messages=cycle(replies), disable_streaming=True)


def stock_executor(env: Mapping[str, str]) -> AgentExecutor:
    """The same two look-ups on the same cache, as tools of one string, as the stock parser needs."""
    weather = WeatherService.from_env(env, Clock(TODAY))
    tools = [
        Tool("parse_date", lambda text: str(Desk(weather).parse_date(text)), "Reads a date."),
        Tool("get_current_weather", lambda text: str(Desk(weather).weather(*text.split("|"))), "Weather."),
    ]
    model = instant_model(
        "Action: parse_date\nAction Input: next weekend",
        "Action: get_current_weather\nAction Input: Hangzhou|2026-06-20 to 2026-06-21",
        f"Final Answer: {PROSE}",
    )
    prompt = PromptTemplate.from_template("\n\n".join([PREFIX, "{tools}", FORMAT_INSTRUCTIONS, SUFFIX]))
    agent = create_react_agent(model, tools, prompt)
    return AgentExecutor(agent=agent, tools=tools, stream_runnable=False)  # type: ignore[call-arg]


def milliseconds(call: Callable[[], object]) -> float:
    started = perf_counter()
    call()
    return (perf_counter() - started) * 1000


def overhead(env: Mapping[str, str]) -> bool:
    ours, stock = create_advisor(instant_model(PROSE), today=TODAY, env=env), stock_executor(env)
    inputs = {"input": QUESTION}
    if ours.invoke(inputs)["answer"].prose != PROSE or stock.invoke(inputs)["output"] != PROSE:
        raise SystemExit(
            "The two executors did not give the scripted answer, so there is nothing to compare."
        )
    pairs = [
        (milliseconds(lambda: ours.invoke(inputs)), milliseconds(lambda: stock.invoke(inputs)))
        for _ in range(RUNS)
    ]
    mine, theirs = median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)
    print(
        f"Warm answer, median of {RUNS}: {mine:.1f} ms, stock executor {theirs:.1f} ms, "
        f"ratio {mine / theirs:.2f} (goal {MAX_TIME_RATIO})"
    )
    return mine / theirs <= MAX_TIME_RATIO


def load(env: Mapping[str, str]) -> bool:
    model = instant_model("It is worth the trip.")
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
        if not all([overhead(env), load(env)]):
            raise SystemExit("A goal was missed.")


if __name__ == "__main__":
    main()
