"""Evaluate the configured model: python -m benchmarks.evaluation --help"""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import asdict
from itertools import product
from pathlib import Path
from typing import get_args

from rich.console import Console
from rich.progress import track

from advisor.agent.check import check_model
from advisor.agent.model import load_model
from advisor.settings import Settings, Strategy
from benchmarks.evaluation.contenders import PEER, Limits, attempt
from benchmarks.evaluation.questions import QUESTIONS, Kind
from benchmarks.evaluation.report import report

CONTENDERS = (*get_args(Strategy), PEER)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.evaluation", description=__doc__)
    add = parser.add_argument
    add("--first", type=int, metavar="N", help=f"only the first N of the {len(QUESTIONS)} questions")
    add("--kinds", nargs="+", choices=get_args(Kind), default=get_args(Kind), help="only these kinds")
    add("--contenders", nargs="+", choices=CONTENDERS, default=CONTENDERS, help="only these agents")
    add("--max-iterations", type=int, default=8, metavar="N", help="model calls for one question")
    add("--max-seconds", type=float, default=120, metavar="S", help="time for one question")
    add("--max-tokens", type=int, metavar="N", help="output tokens for one call")
    add("--temperature", type=float, metavar="T")
    add(
        "--save", type=Path, metavar="FILE", help="append each trial, with the model's replies, as JSON lines"
    )
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(argv)
    settings = Settings.from_env(os.environ)
    if not settings.has_model:
        raise SystemExit("No model is configured. Set OPENAI_API_KEY, or OPENAI_BASE_URL and ADVISOR_MODEL.")
    works, detail = check_model(os.environ)
    if not works:
        print(f"A trial question failed: {detail}", file=sys.stderr)
    caps = {"max_tokens": options.max_tokens, "temperature": options.temperature}
    llm = load_model(settings).model_copy(
        update={name: value for name, value in caps.items() if value is not None}
    )
    limits = Limits(options.max_iterations, options.max_seconds)
    questions = [question for question in QUESTIONS if question.kind in options.kinds][: options.first]

    # One contender at a time, so that each gains alike from a server's prompt cache.
    pairs = list(product(options.contenders, questions))
    trials = []
    for contender, question in track(pairs, "Evaluating", console=Console(stderr=True)):
        trials.append(attempt(contender, question, llm, limits))
        if options.save:
            with options.save.open("a", encoding="utf-8") as file:
                print(json.dumps(asdict(trials[-1]), ensure_ascii=False), file=file)
    print(report(trials))


if __name__ == "__main__":
    main()
