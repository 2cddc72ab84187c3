"""Weights under which the right readings are likely, by AdaGrad with dropout on the cues."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from advisor.reading.weighing.cues import ALWAYS, TEXTUAL
from advisor.reading.weighing.network import Layers, Weights, packed
from training.examples import Example

Floats = NDArray[np.float32]
Numbers = dict[tuple[str, str], int]  # by kind of subject, and cue or claim
UNITS, PASSES, BATCH, RATE = 32, 20, 64, 0.025
RAREST_CUE = 4  # one seen for fewer subjects is left out
# Words are many and each is rare, so they are hidden more often than other cues, and learn more slowly.
KEPT, KEPT_IF_TEXTUAL, PACE_IF_TEXTUAL = 0.7, 0.4, 0.5
SLIGHTEST = 0.04  # cues that weigh less everywhere are a fifth of the file, and change little


class Batch:
    def __init__(self, examples: Sequence[Example], cues: Numbers, labels: Numbers) -> None:
        shown: list[list[int]] = []
        claims: list[tuple[int, int]] = []  # a subject and a label
        ways: list[list[int]] = []
        for example in examples:
            ways += [[len(claims) + number for number in way] for way in example.ways]
            claims += [
                (len(shown) + at, labels[example.subjects[at][0], name]) for at, name in example.claims
            ]
            shown += [[cues[k, cue] for cue in own if (k, cue) in cues] for k, own in example.subjects]
        self.cues = np.unique(np.fromiter(chain.from_iterable(shown), np.int32))
        self.shown = _incidence(shown, len(cues))[:, self.cues]
        self.subjects, self.labels = np.array(claims).T
        self.ways = _incidence(ways, len(claims))
        self.right = np.concatenate([example.right for example in examples])
        self.sizes = [len(example.ways) for example in examples]

    def errors(self, worths: Floats) -> Floats:
        """For each claim, how much likelier it is among all readings than among the right ones."""
        scores = self.ways @ worths
        excess = self._shares(scores) - self._shares(np.where(self.right, scores, -np.inf))
        return np.asarray(self.ways.T @ excess, np.float32)

    def _shares(self, scores: Floats) -> Floats:
        firsts = np.cumsum([0, *self.sizes[:-1]])
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, firsts), self.sizes))
        return np.asarray(odds / np.repeat(np.add.reduceat(odds, firsts), self.sizes))


class Table:
    """Rows of weights. Each slows down as it gathers evidence."""

    def __init__(self, rows: NDArray[np.float64], rates: NDArray[np.float64]) -> None:
        self.rows, self.rates, self.evidence = rows.astype(np.float32), rates, np.full(len(rows), 0.1)

    def learn(self, which: NDArray[np.int32] | slice, slope: Floats) -> None:
        self.evidence[which] += (slope**2).mean(axis=1)
        self.rows[which] -= slope * (self.rates[which] / np.sqrt(self.evidence[which]))[:, None]


def fit(examples: Sequence[Example], passes: int = PASSES) -> Weights:
    random = np.random.default_rng(0)
    seen = Counter((kind, cue) for each in examples for kind, own in each.subjects for cue in own)
    cues = _numbered(cue for cue, count in seen.items() if count >= RAREST_CUE)
    labels = _numbered((each.subjects[at][0], name) for each in examples for at, name in each.claims)
    mixed = [examples[at] for at in random.permutation(len(examples))]
    batches = [Batch(mixed[at : at + BATCH], cues, labels) for at in range(0, len(mixed), BATCH)]
    is_textual = np.array([cue.startswith(TEXTUAL) for _, cue in cues])
    kept = np.where([cue == ALWAYS for _, cue in cues], 1, np.where(is_textual, KEPT_IF_TEXTUAL, KEPT))
    start = random.normal(0, 0.05, (len(cues), UNITS)) * ~is_textual[:, None]
    inward = Table(start, RATE * np.where(is_textual, PACE_IF_TEXTUAL, 1))
    outward = Table(random.normal(0, 0.1, (len(labels), UNITS)), np.full(len(labels), RATE))
    history = []
    for _ in range(passes):
        for batch in (batches[at] for at in random.permutation(len(batches))):
            shown, share = batch.shown.copy(), kept[batch.cues][batch.shown.indices]
            shown.data[:] = (random.random(len(share)) < share) / share
            _step(batch, shown, inward, outward)
        history.append((inward.rows.copy(), outward.rows.copy()))
    # The mean of the later passes is steadier than the last.
    by_cue, by_label = (np.mean(rows, axis=0) for rows in zip(*history[passes // 2 :], strict=True))
    return _as_weights(dict(zip(cues, by_cue, strict=True)), dict(zip(labels, by_label, strict=True)))


def _step(batch: Batch, shown: csr_array, inward: Table, outward: Table) -> None:
    hidden = np.maximum(shown @ inward.rows[batch.cues], 0)
    errors = batch.errors((hidden[batch.subjects] * outward.rows[batch.labels]).sum(axis=1))
    by_subject = csr_array((errors, (batch.subjects, batch.labels)), shape=(len(hidden), len(outward.rows)))
    inward.learn(batch.cues, shown.T @ (by_subject @ outward.rows * (hidden > 0)))
    outward.learn(slice(None), by_subject.T @ hidden)


def _as_weights(cues: dict[tuple[str, str], Floats], claims: dict[tuple[str, str], Floats]) -> Weights:
    """The cues' weights are scaled to fill a byte, and the claims' make up for it."""
    scale = 127 / max(float(abs(row).max()) for row in cues.values())
    kept = {key: row * scale for key, row in cues.items() if abs(row).max() >= SLIGHTEST}
    return {
        kind: Layers(
            {cue: packed(map(round, row.tolist())) for (k, cue), row in kept.items() if k == kind},
            {
                claim: [round(weight / scale, 5) for weight in row.tolist()]
                for (k, claim), row in claims.items()
                if k == kind
            },
        )
        for kind in dict.fromkeys(kind for kind, _ in claims)
    }


def _numbered(names: Iterable[tuple[str, str]]) -> Numbers:
    return {name: number for number, name in enumerate(sorted({*names}))}


def _incidence(rows: Sequence[Sequence[int]], width: int) -> csr_array:
    columns = np.fromiter(chain.from_iterable(rows), np.int32)
    ends = np.cumsum([0, *map(len, rows)])
    return csr_array((np.ones(len(columns), np.float32), columns, ends), shape=(len(rows), width))
