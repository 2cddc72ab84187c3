"""The parser against LangChain's own, and how often the grounding check errs either way."""

import os
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from time import process_time

from langchain_classic.agents.output_parsers import ReActSingleInputOutputParser

from advisor import ReActParser

# The cases live with the tests, which carry no type annotations.
replies = import_module("tests.parser_cases")
prose = import_module("tests.grounding_cases")


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def report_parser() -> None:
    ours, stock = ReActParser(), ReActSingleInputOutputParser()
    sets = {"tests/data/replies.jsonl": replies.load()}
    if folder := os.environ.get("ADVISOR_CASES_DIR"):
        path = next(Path(folder).rglob("model-outputs.jsonl"))
        sets[path.name] = replies.load(path)
    for name, rows in sets.items():
        read = [sum(replies.reads(parser, row) for row in rows) for parser in (ours, stock)]
        print(f"{name}: of {len(rows)}, ReActParser reads {read[0]} and the stock parser {read[1]}")
    for name, parser in (("ReActParser", ours), ("stock parser", stock)):
        short, long = (
            seconds(partial(replies.reads, parser, {"output": "Action: x\n" * lines, "expect": {}}))
            for lines in (500, 2000)
        )
        print(f"{name}: a repetitive reply 4 times as long takes {long / short:.1f} times as long")


def report_grounding() -> None:
    for name in ("right", "right-unseen", "right-rejected", "wrong", "wrong-unseen"):
        rows = prose.labelled(name)
        start = process_time()
        rejected = sum(bool(prose.faults(*row)) for row in rows)
        each_ms = (process_time() - start) / len(rows) * 1000
        print(f"prose-{name}: {rejected} of {len(rows)} rejected, {each_ms:.2f} ms each")


if __name__ == "__main__":
    report_parser()
    report_grounding()
