"""A whole offline one-shot answer, against the time that importing LangChain's agent takes. POSIX only."""

import os
import subprocess
import sys
from dataclasses import dataclass
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

RUNS = 9
MAX_TIME_RATIO = 0.25
MAX_MEGABYTES = 100
BASELINE = "from langchain_classic.agents import AgentExecutor; from langchain_openai import ChatOpenAI"
QUESTIONS = (
    "Lisbon on Saturday, do I need a jacket?",
    "我下周末想去杭州玩，天气怎么样？适合穿什么？",
    "Reykjavik June 14-16, Rome 17-20, then Dubai until the 23rd. One packing list, please.",
    "国庆去东京和大阪，要带羽绒服吗？",
    "几月去三亚最好？",
    "Where is it warm and dry within 500 km of Munich this weekend?",
)
_RSS_BYTES = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def measure(arguments: list[str], folder: str) -> Cost:
    """One new Python process from start to exit, away from the user's settings."""
    env = {"HOME": folder, "ADVISOR_CACHE_DIR": folder}
    started = perf_counter()
    with subprocess.Popen(
        [sys.executable, *arguments], stdout=subprocess.DEVNULL, cwd=folder, env=env
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"No answer to time: {arguments} ended with {os.waitstatus_to_exitcode(status)}.")
    return Cost(perf_counter() - started, usage.ru_maxrss * _RSS_BYTES / 1e6)


def typical(costs: list[Cost]) -> Cost:
    return Cost(median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def main() -> int:
    one_shot = ["-m", "advisor", "--offline", "--today", "2026-06-10"]
    commands = [["-c", BASELINE], *([*one_shot, question] for question in QUESTIONS)]
    with TemporaryDirectory() as folder:
        # Taking turns spreads any other load evenly. The first round only compiles bytecode.
        _, *rounds = ([measure(command, folder) for command in commands] for _ in range(RUNS + 1))
    baseline, *answers = (typical(list(costs)) for costs in zip(*rounds, strict=True))

    print(f"Median time and peak memory of {RUNS} runs\n\nseconds  ratio     MB")
    for name, cost in zip(("importing LangChain", *QUESTIONS), (baseline, *answers), strict=True):
        print(f"{cost.seconds:7.2f}  {cost.seconds / baseline.seconds:5.2f}  {cost.megabytes:5.0f}  {name}")
    ratio = max(cost.seconds for cost in answers) / baseline.seconds
    megabytes = max(cost.megabytes for cost in answers)
    print(f"\nWorst ratio {ratio:.2f} (goal: at most {MAX_TIME_RATIO})")
    print(f"Most memory {megabytes:.0f} MB (goal: under {MAX_MEGABYTES})")
    return 0 if ratio <= MAX_TIME_RATIO and megabytes < MAX_MEGABYTES else 1


if __name__ == "__main__":
    raise SystemExit(main())
