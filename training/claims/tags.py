"""Replies whose claims are tagged as `{text|kind rows @hours}`. docs/checks.md has the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from advisor.grounding.claims.reader import KINDS, Reading
from advisor.grounding.sentences import Sentence, Splitter

_TAG = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
_RANGE = re.compile(r"(?<!from )(?<![从由])#(?:[-–~～到至]| to )#$")
_LABEL = re.compile(
    r"([a-z]+)([-+±*]?)([~<>]?)(?: (each|sum))? ([A-Z]+|0)(?::([A-Z]+|0))?"
    r"(?: @(\d\d?)(?::\d\d)?(?:-(\d\d?)(?::\d\d)?)?)?"
)


@dataclass(frozen=True)
class Tag:
    start: int
    end: int
    reading: Reading | None  # None if its label is malformed, and then nothing is learnt from its tokens


def plain(tagged: str) -> str:
    return _TAG.sub(r"\1", tagged)


def sentences(tagged: str) -> Iterator[tuple[Sentence, list[Tag]]]:
    """Each with its tags, which are placed by their offsets in its text."""
    text, start = plain(tagged), 0
    spans = [(len(plain(tagged[: found.start()])), found[1], found[2]) for found in _TAG.finditer(tagged)]
    for sentence in Splitter().split(text, final=True):
        if (at := text.find(sentence.text, start)) < 0:
            return  # the splitter took something out, so the offsets are lost
        start = at + len(sentence.text)
        inside = [(n - at, said, label) for n, said, label in spans if at <= n < start]
        tags = [Tag(n, n + len(said), _reading(label)) for n, said, label in inside]
        for n, (a, b) in enumerate(pairwise(tags.copy())):
            is_range = _RANGE.search(f"{sentence.text[: a.start]}#{sentence.text[a.end : b.start]}#")
            if is_range and a.reading and b.reading:  # "25–27°C" does not say which day has which end
                rows = sorted({*a.reading.rows, *b.reading.rows})
                tags[n] = replace(a, reading=replace(a.reading, rows=rows))
                tags[n + 1] = replace(b, reading=replace(b.reading, rows=rows))
        yield sentence, tags


def _reading(label: str) -> Reading | None:
    found = _LABEL.fullmatch(label.strip())
    if not found or found[1] not in KINDS:
        return None
    kind, form, bound, extent, rows, rivals, first, last = found.groups("")
    hours = (int(first), int(last or first)) if first else None
    if hours and not hours[0] <= hours[1] <= 24:
        hours = min(hours[0], 24), 24
    own, others = ([ord(row) - ord("A") for row in each.strip("0")] for each in (rows, rivals))
    return Reading(kind, form, bound, extent or "some", own, others, hours)
