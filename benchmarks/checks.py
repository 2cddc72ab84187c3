"""The parser against LangChain's own, and how often the grounding check errs either way.

With a file of rows {"scene", "right", "prose"}, one a line, it scores only that prose.
"""

import os
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import Any

from langchain_classic.agents.output_parsers import ReActSingleInputOutputParser

from advisor import ReActParser

# The cases live with the tests, which carry no type annotations.
replies = import_module("tests.parser_cases")
prose = import_module("tests.grounding.scenes")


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


def report_prose(rows: list[dict[str, Any]]) -> None:
    erred: dict[bool, list[bool]] = {True: [], False: []}
    for row in rows:
        _, faults = prose.checked(row["scene"], row["prose"])
        erred[row["right"]].append(bool(faults) == row["right"])
        if erred[row["right"]][-1]:
            print("cut:" if faults else "missed:", *faults or [row.get("error", ""), repr(row["prose"])])
    print(f"right prose that lost a sentence: {sum(erred[True])} of {len(erred[True])}")
    print(f"wrong prose in which no fault was found: {sum(erred[False])} of {len(erred[False])}")


def report_growth() -> None:
    reply = "\n\n".join(row["prose"] for row in prose.labelled() if row["scene"] == "kyoto")
    short, long = (seconds(partial(prose.checked, "kyoto", reply * times)) for times in (1, 4))
    print(f"the check: a reply 4 times as long takes {long / short:.1f} times as long")


if __name__ == "__main__":
    if sys.argv[1:]:
        report_prose(replies.load(Path(sys.argv[1])))
    else:
        report_parser()
        report_prose(prose.labelled())
        report_growth()
