"""Many examples as the tensors of one step."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from advisor.grounding.claims.reader import BOUNDS, COMPARATIVES, EXTENTS, FIGURES, FORMS
from advisor.grounding.claims.tokens import ALL_DAY, FIRST_ROW, NOWHERE
from training.claims.examples import UNKNOWN, Example

BATCH = 64
WORD_WEIGHT = 0.5  # beside a figure's
WEATHER = {"winner", "wet", "clear", "grey", "warmest", "coolest", "windiest"}  # of a row's traits


class Batch:
    def __init__(self, examples: Sequence[Example], numbers: dict[str, int]) -> None:
        def bags(things: Iterable[Sequence[str]]) -> Tensor:
            rows = [[numbers.get(cue, 0) for cue in cues] for cues in things] or [[0]]
            width = max(map(len, rows))
            return torch.tensor([row + [0] * (width - len(row)) for row in rows])

        firsts = [0, *accumulate(len(each.cues) for each in examples)]
        self.cues = bags(cues for each in examples for cues in each.cues)
        self.kinds = torch.tensor([kind for each in examples for kind in each.kinds])
        self.forwards = _order([len(each.cues) for each in examples], 1)
        self.backwards = _order([length for each in examples for length in each.lengths], -1)
        spans = [
            (torch.tensor(at) + firsts[n], kind) for n, each in enumerate(examples) for at, kind in each.spans
        ]
        self.spans = pad_sequence([at for at, _ in spans], batch_first=True, padding_value=-1)
        self.span_kinds = torch.tensor([kind for _, kind in spans])

        anchors = [(n, anchor) for n, each in enumerate(examples) for anchor in each.anchors]
        readings = [anchor.reading for _, anchor in anchors]
        self.size = size = max(len(each.subjects) for each in examples)
        padded = [cues for each in examples for cues in each.subjects + [[]] * (size - len(each.subjects))]
        self.subjects, self.weather = (
            bags([cue for cue in cues if (cue in WEATHER) == wanted] + [""] for cues in padded).view(
                len(examples), size, -1
            )
            for wanted in (False, True)
        )
        self.is_named = torch.tensor([anchor.is_named for _, anchor in anchors])
        self.replies = torch.tensor([n for n, _ in anchors])
        self.absent = torch.arange(size) >= torch.tensor([[len(examples[n].subjects)] for n, _ in anchors])
        self.anchors = torch.tensor([firsts[n] + anchor.token for n, anchor in anchors])
        self.shares = torch.tensor(
            [a.share * (1 if a.reading.kind in FIGURES else WORD_WEIGHT) for _, a in anchors]
        )
        allowed = [("+", "-") if each.form == "±" else (each.form,) for each in readings]
        self.wrong_forms = torch.tensor([[form not in forms for form in FORMS] for forms in allowed])
        self.bounds = torch.tensor([BOUNDS.index(each.bound) for each in readings])
        self.compares = torch.tensor([bool(each.form) or each.kind in COMPARATIVES for each in readings])
        self.extents = torch.tensor([EXTENTS.index(each.extent) for each in readings])
        self.hours = torch.tensor([_ends(each.hours) for each in readings])
        self.rows = torch.zeros(2, len(anchors), size)
        for at, each in enumerate(readings):
            for side, rows in enumerate((each.rows, each.rivals)):
                self.rows[side, at, [FIRST_ROW + row for row in rows] or [NOWHERE]] = 1

        links = [(at, firsts[n], *link) for at, (n, anchor) in enumerate(anchors) for link in anchor.links]
        self.links = torch.tensor([(at, first + token) for at, first, token, *_ in links]).T
        self.claimed = torch.tensor(["claim" in layout[0] for *_, layout in links])
        self.layouts = bags(layout for *_, layout in links)
        named = [
            (n, at * size + each) for n, (at, _, _, subjects, _) in enumerate(links) for each in subjects
        ]
        self.named = torch.tensor(named).T


def _ends(hours: tuple[int, int] | None) -> tuple[int, int]:
    return (hours[0], hours[1] if hours[1] > hours[0] else ALL_DAY) if hours else (ALL_DAY, UNKNOWN)


def _order(lengths: list[int], step: int) -> tuple[list[Tensor], Tensor]:
    """The tokens as runs in one direction, padded in groups of like length, and where each is in those."""
    count = sum(lengths)
    runs = sorted((run if step > 0 else run.flip(0) for run in torch.arange(count).split(lengths)), key=len)
    groups = [pad_sequence(runs[at : at + BATCH], padding_value=count) for at in range(0, len(runs), BATCH)]
    places = torch.cat([group.flatten() for group in groups]).argsort()[:count]
    return [group.clamp(max=count - 1) for group in groups], places
