"""What each claim is worth, given its subject's cues: a network with one hidden layer."""

import json
from array import array
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import mul
from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True)
class Layers:
    """For one kind of subject, a weight for each hidden unit."""

    cues: Mapping[str, str]  # packed, since a turn needs a few hundred of the tens of thousands
    claims: Mapping[str, Sequence[float]]

    def hidden(self, cues: Iterable[str]) -> list[int]:
        rows = (array("b", b64decode(self.cues[cue])) for cue in cues if cue in self.cues)
        return [max(sum(unit), 0) for unit in zip(*rows, strict=True)]

    def worth(self, claim: str, hidden: Sequence[int]) -> float:
        worth: float = sum(map(mul, self.claims.get(claim, ()), hidden))
        return worth


Weights = Mapping[str, Layers]  # by kind of subject


def packed(weights: Iterable[int]) -> str:
    """Each from -128 to 127."""
    return b64encode(array("b", weights)).decode()


@cache
def fitted() -> Weights:
    return {kind: Layers(**layers) for kind, layers in json.loads(WEIGHTS.read_bytes()).items()}
