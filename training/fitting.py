"""The weights under which the right readings are likeliest: a log-linear model with a Gaussian prior."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array

from advisor.reading.weighing.choice import Weights
from advisor.reading.weighing.claims import SETTING
from advisor.reading.weighing.cues import ALWAYS, TEXTUAL
from training.examples import Example

Vector = NDArray[np.float64]
STEPS = 150
RAREST_CUE = 4  # one seen for fewer subjects is left out
SLIGHTEST_WEIGHT = 0.06  # smaller ones are most of the file, and would slow start-up for little


def spread(kind: str, cue: str) -> float:
    """The standard deviation of a weight before any example is seen."""
    return 2.0 if cue == ALWAYS else 0.6 if cue.startswith(TEXTUAL) else 0.5 if kind == SETTING else 1.0


class Table:
    """The weights for one kind of subject, a row for each cue and a column for each label."""

    def __init__(self, kind: str, examples: Sequence[Example]) -> None:
        shown: list[list[str]] = []
        asserted: list[tuple[int, int, str]] = []  # a claim's place among them all, its subject's, its label
        offset = 0
        for example in examples:
            own = [at for at, (its_kind, _) in enumerate(example.subjects) if its_kind == kind]
            row_of = {at: len(shown) + nth for nth, at in enumerate(own)}
            shown += [example.subjects[at][1] for at in own]
            claims = enumerate(example.claims, offset)
            asserted += [(number, row_of[at], label) for number, (at, label) in claims if at in row_of]
            offset += len(example.claims)
        counts = Counter(chain.from_iterable(shown))
        self.cues = _numbered(cue for cue, count in counts.items() if count >= RAREST_CUE)
        self.labels = _numbered(label for _, _, label in asserted)
        self.shape = len(self.cues), len(self.labels)
        self.spreads = np.array([[spread(kind, cue)] for cue in self.cues])
        self.shown = _incidence(
            [[self.cues[c] for c in cues if c in self.cues] for cues in shown], len(self.cues)
        )
        self.claims, self.rows, self.columns = np.array(
            [(n, row, self.labels[label]) for n, row, label in asserted]
        ).T

    def weights(self, values: Vector) -> Vector:
        return np.asarray(values.reshape(self.shape) * self.spreads)

    def worths(self, values: Vector) -> Vector:
        return np.asarray(self.shown @ self.weights(values))[self.rows, self.columns]

    def slope(self, by_claim: Vector) -> Vector:
        by_subject = np.zeros((self.shown.shape[0], len(self.labels)))
        by_subject[self.rows, self.columns] = by_claim[self.claims]
        return np.asarray(self.shown.T @ by_subject * self.spreads).ravel()

    def kept(self, values: Vector) -> dict[str, dict[str, float]]:
        columns = zip(self.labels, self.weights(values).T.round(2).tolist(), strict=True)
        return {
            label: {cue: w for cue, w in zip(self.cues, column, strict=True) if abs(w) >= SLIGHTEST_WEIGHT}
            for label, column in columns
        }


def fit(examples: Sequence[Example]) -> Weights:
    kinds = sorted({kind for example in examples for kind, _ in example.subjects})
    tables = [Table(kind, examples) for kind in kinds]
    cuts = np.cumsum([table.shape[0] * table.shape[1] for table in tables])
    offsets = np.cumsum([0, *(len(example.claims) for example in examples)]).tolist()
    rows = [
        [at + n for n in way] for example, at in zip(examples, offsets, strict=False) for way in example.ways
    ]
    ways = _incidence(rows, offsets[-1])
    right = np.concatenate([example.right for example in examples])
    sizes = [len(example.ways) for example in examples]
    firsts = np.cumsum([0, *sizes[:-1]])

    def shares(scores: Vector) -> tuple[Vector, Vector]:
        """Of each way within its example, and the logarithm of each example's total."""
        tops = np.maximum.reduceat(scores, firsts)
        odds = np.exp(scores - np.repeat(tops, sizes))
        totals = np.add.reduceat(odds, firsts)
        return odds / np.repeat(totals, sizes), tops + np.log(totals)

    def loss(values: Vector) -> tuple[float, Vector]:
        worths = np.zeros(offsets[-1])
        for table, own in zip(tables, np.split(values, cuts), strict=False):
            worths[table.claims] = table.worths(own)
        scores = ways @ worths
        (of_all, total), (of_right, total_right) = shares(scores), shares(np.where(right, scores, -np.inf))
        by_claim = ways.T @ (of_all - of_right)
        slope = np.concatenate([table.slope(by_claim) for table in tables])
        return float((total - total_right).sum() + values @ values / 2), slope + values

    best = minimize(
        loss, np.zeros(cuts[-1]), jac=True, method="L-BFGS-B", options={"maxiter": STEPS, "maxcor": 6}
    )
    return {kind: t.kept(own) for kind, t, own in zip(kinds, tables, np.split(best.x, cuts), strict=False)}


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(sorted({*names}))}


def _incidence(rows: Sequence[Sequence[int]], width: int) -> csr_array:
    columns = np.fromiter(chain.from_iterable(rows), np.int32)
    ends = np.cumsum([0, *map(len, rows)])
    return csr_array((np.ones(len(columns)), columns, ends), shape=(len(rows), width))
