"""The advisor against `create_agent` on the same tools, model server and weather server."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from langchain.agents import create_agent
from langchain_openai import ChatOpenAI

from advisor import create_advisor
from advisor_tools import TravelWeatherToolkit
from advisor_tools.clock import Clock
from tests.fake_model import Call, FakeModelServer
from tests.fake_weather import FakeWeather

TODAY = date(2026, 6, 10)
QUESTION = "What's the weather in Hangzhou next weekend?"
ADVICE = "Walk the West Lake causeways early in the day, before the tour groups come. " * 15  # 290 tokens
TOKENS_A_SECOND = 30
WEATHER_SECONDS = 0.3
PEER_PROGRAM = f"""
from datetime import date
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from advisor_tools import TravelWeatherToolkit
tools = TravelWeatherToolkit(today=date.fromisoformat("{TODAY}")).get_tools()
agent = create_agent(ChatOpenAI(model="fake"), tools)
print(agent.invoke({{"messages": [{QUESTION!r}]}})["messages"][-1].text)
"""


def reply_to(request: dict[str, Any]) -> object:
    """As little as each agent can do with: one call for the peer, then the same advice for both."""
    if "tools" in request and request["messages"][-1]["role"] != "tool":
        return Call("get_current_weather", json.dumps({"city": "Hangzhou", "date": "next weekend"}))
    return ADVICE


def compare(
    name: str, runs: int, ours: Callable[[], str], peer: Callable[[], str], wanted: str = ""
) -> float:
    def seconds(call: Callable[[], str]) -> float:
        started, text = perf_counter(), call()
        if not text or wanted not in text:
            raise SystemExit(f"{name}: there is nothing to compare, as the answer was {text!r}")
        return perf_counter() - started

    _, *pairs = ((seconds(ours), seconds(peer)) for _ in range(runs + 1))  # the first only warms up
    mine, theirs = (median(each) for each in zip(*pairs, strict=True))
    print(f"{name}, median of {runs}: {mine:.3f} s against {theirs:.3f} s, ratio {mine / theirs:.2f}")
    return float(mine / theirs)


def in_process(env: Mapping[str, str], model: FakeModelServer) -> float:
    advisor = create_advisor(today=TODAY, env=env)
    tools = TravelWeatherToolkit(today=TODAY, env=env).get_tools()
    agent: Any = create_agent(ChatOpenAI(model="fake", base_url=model.url, api_key=lambda: "none"), tools)
    asked = {"input": QUESTION, "state": None}

    def peers_words() -> Iterator[str]:
        messages = agent.stream({"messages": [QUESTION]}, stream_mode="messages")
        return (message.text for message, _ in messages if message.type != "tool" and message.text)

    def first(pieces: Iterator[str], into: list[Iterator[str]]) -> str:
        into.append(pieces)  # kept, since closing a stream is not what is timed
        return next(pieces)

    compare(
        "Warm answer, instant model",
        100,
        lambda: advisor.invoke(asked)["output"],
        lambda: agent.invoke({"messages": [QUESTION]})["messages"][-1].text,
        ADVICE[:40],
    )
    model.token_s = 1 / TOKENS_A_SECOND
    streams: list[Iterator[str]] = []
    ratio = compare(
        f"First words at {TOKENS_A_SECOND} tokens a second",
        5,
        lambda: first(advisor.stream_text(asked), streams),
        lambda: first(peers_words(), streams),
    )
    model.token_s = 0
    for stream in streams:
        list(stream)
    return ratio


def cold(env: Mapping[str, str]) -> None:
    def output_of(*arguments: str) -> str:
        with TemporaryDirectory() as folder:
            fresh = {**env, "HOME": folder, "ADVISOR_CACHE_DIR": folder, "OPENAI_API_KEY": "none"}
            return subprocess.check_output([sys.executable, *arguments], cwd=folder, env=fresh, text=True)

    compare(
        f"Cold start with a model, weather in {WEATHER_SECONDS} s",
        5,
        lambda: output_of("-m", "advisor", "--today", str(TODAY), QUESTION),
        lambda: output_of("-c", PEER_PROGRAM),
        ADVICE[:40],
    )


def main() -> None:
    with (
        FakeWeather(Clock(TODAY)) as weather,
        FakeModelServer(reply_to) as model,
        TemporaryDirectory() as cache,
    ):
        env = {
            "PYTHONPATH": os.environ.get("PYTHONPATH", ""),
            **weather.env,
            **model.env,
            "ADVISOR_CACHE_DIR": cache,
        }
        first_words = in_process(env, model)
        weather.delay_s = WEATHER_SECONDS
        cold(env)
    if first_words > 1:
        raise SystemExit("A goal was missed: the first words came later than the peer's.")


if __name__ == "__main__":
    main()
