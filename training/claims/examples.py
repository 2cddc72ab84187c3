"""A tagged reply as the arrays that the network is fitted to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from advisor.grounding.claims.names import Row
from advisor.grounding.claims.reader import FIGURES, KINDS, Reading
from advisor.grounding.claims.reply import Reply
from advisor.grounding.claims.tokens import FIRST_ROW
from training.claims.tags import sentences

_NAMES = ("link day", "link days", "link place")
UNKNOWN = -1  # as a token's kind


@dataclass(frozen=True)
class Anchor:
    """A token that carries a claim."""

    token: int
    reading: Reading
    share: float  # a claim in words is shared among its tokens
    links: list[tuple[int, list[int], list[str]]]  # each link's token, subjects and layout

    @property
    def is_named(self) -> bool:
        """Whether it is of every row, or its line or a heading names one of its days or its place."""
        near = (subjects for _, subjects, cues in self.links if cues[0] in _NAMES and "past" not in cues[3])
        rows = {FIRST_ROW + row for row in self.reading.rows}
        return self.reading.extent == "each" or any(rows.intersection(subjects) for subjects in near)


@dataclass
class Example:
    subjects: list[list[str]]
    cues: list[list[str]] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)  # of its sentences
    kinds: list[int] = field(default_factory=list)
    spans: list[tuple[list[int], int]] = field(default_factory=list)  # words, of which one must show the kind
    anchors: list[Anchor] = field(default_factory=list)


def example(tagged: str, rows: Sequence[Row], today: date) -> Example:
    reply = Reply(rows, today)
    made = Example(reply.subjects)
    for sentence, tags in sentences(tagged):
        reply.add(sentence)
        first = len(made.cues)
        made.cues += [token.cues for token in reply.tokens]
        made.lengths.append(len(reply.tokens))
        made.kinds += [0] * len(reply.tokens)
        for tag in tags:
            inside = [
                n for n, token in enumerate(reply.tokens) if token.start < tag.end and tag.start < token.end
            ]
            reading, is_figure = tag.reading, bool(tag.reading and tag.reading.kind in FIGURES)
            carriers = [n for n in inside if bool(reply.tokens[n].number) == is_figure]
            for n in carriers or inside:
                made.kinds[first + n] = UNKNOWN
            if not (reading and carriers) or max([0, *reading.rows, *reading.rivals]) >= max(len(rows), 1):
                continue
            made.spans.append(([first + n for n in carriers], KINDS.index(reading.kind)))
            for n in carriers[-3:]:
                layouts = zip(reply.links, reply.layout(n), strict=True)
                links = [(link.source.tokens, link.subjects, layout) for link, layout in layouts]
                made.anchors.append(Anchor(first + n, reading, 1 / len(carriers[-3:]), links))
            reply.note(carriers[-1], reading.rows, reading.hours)
    return made
