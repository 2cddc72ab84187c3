"""The parser against LangChain's own, and how often the grounding check errs either way.

With a file of rows {"scene", "right", "prose"}, one a line, it scores only that prose.
`--misses` shows the errors.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import Any

from langchain_classic.agents.output_parsers import ReActSingleInputOutputParser

from advisor import ReActParser
from benchmarks.cases import load, read
from benchmarks.scenes import scenes

# The cases live with the tests, which carry no type annotations.
replies = import_module("tests.parser_cases")
prose = import_module("tests.grounding.scenes")


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def report_parser() -> None:
    ours, stock = ReActParser(), ReActSingleInputOutputParser()
    sets = {"tests/data/replies.jsonl": replies.load(), "model-outputs.jsonl": load("model-outputs")}
    for name, rows in sets.items():
        got = [sum(replies.reads(parser, row) for row in rows) for parser in (ours, stock)]
        print(f"{name}: of {len(rows)}, ReActParser reads {got[0]} and the stock parser {got[1]}")
    for name, parser in (("ReActParser", ours), ("stock parser", stock)):
        short, long = (
            seconds(partial(replies.reads, parser, {"output": "Action: x\n" * lines, "expect": {}}))
            for lines in (500, 2000)
        )
        print(f"{name}: a repetitive reply 4 times as long takes {long / short:.1f} times as long")


def report_prose(rows: list[dict[str, Any]], misses: bool) -> None:
    erred: defaultdict[str, list[bool]] = defaultdict(list)
    for row in rows:
        checked = (
            partial(prose.checked, name) if (name := row["scene"]) in prose.SCENES else scenes()[name].checked
        )
        passed, faults = checked(row["prose"])
        # A weather table is removed without a fault.
        is_whole = not faults and re.findall(r"\w", passed) == re.findall(r"\w", row["prose"])
        kinds = [
            f"prose with a false {kind} passed whole"
            for kind in ("figure", "warning")
            if kind in row.get("error", "")
        ]
        has_erred = bool(faults) if row["right"] else is_whole
        for group in (
            ["right prose that lost a sentence"] if row["right"] else ["wrong prose passed whole", *kinds]
        ):
            erred[group].append(has_erred)
        if misses and has_erred:
            print("cut:" if faults else "missed:", *faults or [row.get("error", ""), repr(row["prose"])])
    for group, outcomes in sorted(erred.items(), reverse=True):
        print(f"{group}: {sum(outcomes)} of {len(outcomes)}")


def report_growth() -> None:
    reply = "\n\n".join(row["prose"] for row in prose.labelled() if row["scene"] == "kyoto")
    short, long = (seconds(partial(prose.checked, "kyoto", reply * times)) for times in (1, 4))
    print(f"the check: a reply 4 times as long takes {long / short:.1f} times as long")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    report_prose(read(options.file) if options.file else prose.labelled(), options.misses)
    if not options.file:
        report_parser()
        report_growth()
