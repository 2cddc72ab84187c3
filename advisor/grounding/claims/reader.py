"""What a sentence claims, in every reading that is not far less likely than the best."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import product
from typing import TypeVar

import numpy as np

from advisor.grounding.claims.names import Row
from advisor.grounding.claims.network import Floats, Network
from advisor.grounding.claims.numbers import Number, words
from advisor.grounding.claims.reply import Reply
from advisor.grounding.claims.tokens import ALL_DAY, NOWHERE, Token
from advisor.grounding.sentences import Sentence
from advisor_tools.advice.exposure import Hours
from advisor_tools.text import fold

T = TypeVar("T")
Choices = list[tuple[T, float]]  # each with its odds beside the likeliest, which is first
FIGURES = """high low temp feels swing spread sea wave level rain rate snow depth chance drychance humidity
cloud uv aqi wind gust hours starts stops sunrise sunset unmeasured""".split()
WEATHER = """wet dry heavy light thunder nothunder snowy nosnow sunny grey windy calm fog smog typhoon hot
warm cold noumbrella nocoat nosunscreen outing pick tie""".split()
COMPARATIVES = "warmer cooler wetter drier windier".split()
CONDUCT = "warning nowarning safe medicine booked".split()
WORDS = [*WEATHER, *COMPARATIVES, *CONDUCT]
KINDS = ["", *FIGURES, *WORDS]
FORMS = ["", "+", "-", "*"]  # the number is a value, how far it is above or below a rival's, or a multiple
BOUNDS = ["", "~", ">", "<"]  # the truth is the number, or is near it, above it or below it
EXTENTS = ["some", "each", "sum"]  # of its rows
LABELS = [KINDS, FORMS, BOUNDS, EXTENTS]

# How sure it must be that there is a claim at all: in a number with a unit, in a bare one, and in a word.
MEASURED, BARE, WORDED = 0.6, 0.97, 0.7
OF_CONDUCT, OF_A_WARNING = 0.5, 0.01  # less, as a miss costs more; the second is for the word, unhedged
_WARNING = words("(?:warning|alert|advisor[yi]|.?警|注意报)[^,;]*")
_HEDGED = words(r"""\b(?:if|no|not|should|would|could|may|might|when\w*|whether|check|means?|often|usually)\b
    |n't|[如若遇没未无不查]|可能|万一|一旦|是否|留意|关注""")
FAINTEST = 0.1  # a reading with lower odds is not considered: most wrong figures are true of something
_SHORT_TOKENS = 14  # in a longer sentence the network is too sure of itself, so its scores are scaled down
_MOST_SPANS, _MOST_SINGLY = 6, 7
_CLOSE = 0.5  # odds at which a reading is as good as the best
_BANDS = (_CLOSE, FAINTEST)  # rows are taken together, down to each of these odds


@dataclass(frozen=True)
class Reading:
    kind: str
    form: str
    bound: str
    extent: str
    rows: list[int]  # none if it is about something that was not looked up
    rivals: list[int]
    hours: Hours | None  # both ends count
    odds: float = 1  # beside the likeliest reading

    @property
    def is_of_each(self) -> bool:
        """What is said of each of many days, as of two months, is said of their run."""
        return self.extent == "each" and 0 < len(self.rows) <= _MOST_SINGLY


@dataclass(frozen=True)
class Claim:
    start: int
    written: str
    number: Number | None
    readings: list[Reading]  # the likeliest first
    beside: Sequence[Number] = ()  # its sentence's numbers, and a few before them


class Reader:
    """Of one reply, a sentence at a time."""

    def __init__(self, rows: Sequence[Row], today: date) -> None:
        self.reply = Reply(rows, today)
        self._network = Network(self.reply)

    def claims(self, sentence: Sentence) -> Iterator[Claim]:
        self.reply.add(sentence)
        text = fold(sentence.text)
        doubt = max(1, len(self.reply.tokens) / _SHORT_TOKENS) ** 0.5
        scores = np.split(self._network.read(), np.cumsum([*map(len, LABELS[:-1])]), axis=1)
        for at, (token, kinds, *labels) in enumerate(zip(self.reply.tokens, *scores, strict=True)):
            number, names = token.number, FIGURES if token.number else WORDS
            kinds = kinds[_OF_NUMBERS if number else _OF_WORDS] / doubt
            least = _least(token, names[kinds[1:].argmax()], text)
            if 1 - np.exp(kinds[0] - np.logaddexp.reduce(kinds)) < least:
                continue
            if self.reply.is_crowded():
                return
            readings = [*_readings(_likely(names, kinds[1:]), labels, *self._network.point(at) / doubt)]
            readings.sort(key=lambda each: -each.odds)
            self.reply.note(at, readings[0].rows, readings[0].hours)
            written = sentence.text[token.start : token.end]
            yield Claim(token.start, written, number, readings, self.reply.numbers)


_OF_NUMBERS, _OF_WORDS = ([0, *map(KINDS.index, kinds)] for kinds in (FIGURES, WORDS))


def _least(token: Token, kind: str, text: str) -> float:
    if token.number:
        return MEASURED if token.number.is_measured else BARE
    if kind not in CONDUCT:
        return WORDED
    clause = kind == "warning" and _WARNING.match(text, token.start)
    return OF_A_WARNING if clause and not _HEDGED.search(text, 0, clause.end()) else OF_CONDUCT


def _readings(kinds: Choices[str], labels: list[Floats], first: Floats, second: Floats) -> Iterator[Reading]:
    forms, bounds, extents = map(_likely, LABELS[1:], labels)
    spans = _hours(first[:NOWHERE], second[:NOWHERE])
    if kinds[0][0] in WORDS:  # "dry" is true of some hours on most days, so a second span must be likelier
        forms = bounds = [("", 1)]
        spans = [each for each in spans if each[1] >= _CLOSE]
    choices = product(kinds, forms, bounds, extents, spans)
    rows, rivals = ((_any_of(each[NOWHERE:]), _all_of(each[NOWHERE:])) for each in (first, second))
    for (kind, a), (form, b), (bound, c), (extent, d), (hours, e) in choices:
        if a * b * c * d * e < FAINTEST:
            continue
        against = rivals[kind in WORDS] if form or kind in COMPARATIVES else [([], 1)]
        for (own, f), (others, g) in product(rows[extent != "some"], against):
            if (odds := a * b * c * d * e * f * g) >= FAINTEST:
                yield Reading(kind, form, bound, extent, own, others, hours, odds)


def _likely(names: Sequence[T], scores: Floats) -> Choices[T]:
    odds = np.exp(scores - scores.max())
    return [(names[n], float(odds[n])) for n in np.argsort(-odds) if odds[n] >= FAINTEST]


def _any_of(scores: Floats) -> Choices[list[int]]:
    """Ever wider sets of rows, each with the odds of its least likely. The first score is for none."""
    chances = 1 + np.tanh(scores.astype(float) / 2) + 1e-9
    if chances.argmax() == 0:  # Thursday the 18th is not the Thursday that was looked up
        return [([], 1)]
    odds = chances[1:] / chances.max()
    ranked = np.argsort(-odds).tolist()
    sizes = sorted({int((odds >= least).sum()) for least in _BANDS})
    return [(ranked[:size], float(odds[ranked[size - 1]]) if n else 1) for n, size in enumerate(sizes)]


def _all_of(scores: Floats) -> Choices[list[int]]:
    """Each set of the likeliest rows, with the odds that it is exactly those."""
    ranked = np.argsort(-scores[1:]).tolist()
    sets = [ranked[:size] for size in range(len(scores))]
    return _likely(sets, np.array([scores[0], *scores[1:][ranked].cumsum()]))


def _hours(first: Floats, last: Floats) -> Choices[Hours | None]:
    """As the first, ALL_DAY means no particular hour. As the last, it means the same as the first."""
    starts, ends = (_likely(range(NOWHERE), scores) for scores in (first, last))
    spans = [
        (None if start == ALL_DAY else (start, start if end == ALL_DAY else end), a * b)
        for start, a in starts
        for end, b in ([(ALL_DAY, 1)] if start == ALL_DAY else ends)
        if start < end or end == ALL_DAY
    ]
    ranked = sorted(spans or [(None, 1)], key=lambda each: -each[1])[:_MOST_SPANS]
    return [(hours, odds / ranked[0][1]) for hours, odds in ranked]
