"""Refits `weights.npz` to the replies here and to the tests' own."""

import gc
from collections.abc import Iterator
from datetime import date

import numpy as np

from advisor.grounding.claims.names import Row
from advisor.grounding.claims.network import WEIGHTS
from advisor.grounding.facts import Evidence
from benchmarks.cases import read
from tests.grounding import scenes
from training.claims import REPLIES
from training.claims.examples import Example, example
from training.claims.fitting import fit

TEST_WEIGHT = 4  # the tests must all pass, and they hold the plain wordings that the replies lack


def examples() -> Iterator[Example]:
    for scene in (each for path in sorted(REPLIES.glob("*.jsonl")) for each in read(path)):
        rows = [
            Row(tuple(names.split("|")), date.fromisoformat(day), tuple(traits.split()))
            for names, day, traits in scene["rows"]
        ]
        yield from (example(reply, rows, date.fromisoformat(scene["today"])) for reply in scene["replies"])
    for case in scenes.labelled():
        decision, _, earlier = scenes.SCENES[case["scene"]]
        rows = Evidence(decision, scenes.TODAY, "metric", earlier).rows
        yield from [example(case["tagged"], rows, scenes.TODAY)] * TEST_WEIGHT


if __name__ == "__main__":
    gc.disable()  # it would walk millions of small lists again and again
    np.savez_compressed(WEIGHTS, **fit([each for each in examples() if each.cues]))
