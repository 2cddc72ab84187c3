"""The phrases the reader knows, and the tags each carries.

A table maps tags to comma-separated phrases, in which `(a|b|)` is a choice. A tag such as `topic:rain` also
counts as `topic`. `backward` marks a cue that follows what it speaks of ("Tuesday is out", 28度以下).
"""

import re
from collections.abc import Iterator
from itertools import product
from typing import Any

from advisor.reading.tags import Tag
from advisor.reading.vocabulary import chinese, english, errands, plain, travel
from advisor.reading.words import words_of
from advisor_tools.threads import once

Phrase = tuple[str, ...]
_TABLES = (
    english.CUES,
    chinese.CUES,
    travel.ENGLISH,
    travel.CHINESE,
    errands.ENGLISH,
    errands.CHINESE,
    {"": f"{plain.ENGLISH},{plain.CHINESE}"},
)


@once
def phrases() -> dict[Phrase, frozenset[Tag]]:
    known: dict[Phrase, frozenset[Any]] = {}
    for labels, patterns in (entry for table in _TABLES for entry in table.items()):
        tags = frozenset(tag for label in labels.split() for tag in (label, label.partition(":")[0]))
        for phrase in map(words_of, _expand(patterns)):
            known[phrase] = known[phrase] | tags if phrase in known else tags
    return known


@once
def openings() -> frozenset[Phrase]:
    """Every beginning of a phrase, so that a match stops as soon as it cannot grow."""
    return frozenset(phrase[:length] for phrase in phrases() for length in range(1, len(phrase) + 1))


@once
def words() -> frozenset[str]:
    return frozenset(word for phrase in phrases() for word in phrase)


def _expand(patterns: str) -> Iterator[str]:
    for pattern in patterns.split(","):
        choices = [part.split("|") for part in re.split(r"[()]", pattern.strip())]
        yield from map("".join, product(*choices))
