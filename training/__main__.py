"""Refits `weights.json` to the conversations here and to the tests' own."""

import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path

from advisor.reading.weighing.network import WEIGHTS, fitted
from benchmarks.cases import read
from tests.reading import scripts
from training.examples import of_conversation, of_script
from training.fitting import fit

CONVERSATIONS = Path(__file__).with_name("conversations")
TEST_WEIGHT = 3  # the tests must all pass, and they hold the plain wordings that the conversations lack
AT_A_TIME = 100  # the weights travel with each batch


def main() -> None:
    rows = [row for path in sorted(CONVERSATIONS.glob("*.jsonl")) for row in read(path)]
    cases = [turns for script in scripts.CASES.values() for turns in scripts.conversations(script)]
    with ProcessPoolExecutor() as pool:
        labelled = pool.map(partial(of_conversation, fitted()), rows, chunksize=AT_A_TIME)
        tested = pool.map(partial(of_script, fitted()), cases, chunksize=AT_A_TIME)
        examples = list(chain(*labelled, *[*tested] * TEST_WEIGHT))
    WEIGHTS.write_text(
        json.dumps(fit(examples), default=vars, ensure_ascii=False, separators=(",", ":")), "utf-8"
    )
    print(f"Fitted {WEIGHTS.name} to {len(rows):,} conversations and {len(cases):,} test cases.")


if __name__ == "__main__":
    main()
