"""Cutting Chinese into its likeliest words, so that 三明治 and 太原始 hide no city."""

import re
from dataclasses import dataclass

from advisor_tools.places import store
from advisor_tools.places.gazetteer import FAMOUS, KNOWN, known, meanings
from advisor_tools.places.lists import word_list
from advisor_tools.places.store import Match, Word
from advisor_tools.text import HAN

LONGEST_NAME, LONGEST_WORD = 12, 5
# Costs are minus the log of a word's frequency: 4 for 的, 10 for 天气, 17 for the rarest.
FAMOUS_COST, KNOWN_COST, OBSCURE_COST, UNKNOWN_COST = 9, 12, 15, 16
LISTED_WORD, TOWN_WORD = Word(cost=8, part=""), Word(cost=KNOWN_COST, part="p")
_RUN = re.compile(f"[{HAN}]+(?:[·・][{HAN}]+)*")


@dataclass(frozen=True)
class Segment:
    key: str
    start: int
    end: int
    word: Word | None
    matches: tuple[Match, ...]


def segment(text: str) -> list[Segment]:
    runs = [[at for at in range(*run.span()) if text[at] not in "·・"] for run in _RUN.finditer(text)]
    spelt = ["".join(text[at] for at in run) for run in runs]
    pieces = {s[at : at + size] for s in spelt for at in range(len(s)) for size in range(1, LONGEST_NAME + 1)}
    words = store.words(piece for piece in pieces if len(piece) <= LONGEST_WORD)
    never = pieces & word_list("never")
    words |= dict.fromkeys(never, LISTED_WORD)
    words |= dict.fromkeys(pieces & word_list("towns"), TOWN_WORD)
    names = known(piece for piece in pieces - never if len(piece) > 1)
    costs = {piece: word.cost for piece, word in words.items()}
    costs |= dict.fromkeys(pieces & {*"州县"}, UNKNOWN_COST)  # only ever a name's end: 经|常州, not 经常|州
    for name in names:
        fame = meanings(name)[0].fame
        cost = FAMOUS_COST if fame >= FAMOUS else KNOWN_COST if fame >= KNOWN else OBSCURE_COST
        costs[name] = min(cost, costs.get(name, cost))
    segments = []
    for offsets, characters in zip(runs, spelt, strict=True):
        for start, end in _cheapest_cut(characters, costs):
            key = characters[start:end]
            matches = meanings(key) if key in names else ()
            segments.append(Segment(key, offsets[start], offsets[end - 1] + 1, words.get(key), matches))
    return segments


def _cheapest_cut(text: str, costs: dict[str, int]) -> list[tuple[int, int]]:
    best = {len(text): (0, 0)}  # from each position on: the cost, and minus the first word's end
    for at in reversed(range(len(text))):
        best[at] = min(
            (costs.get(text[at:end], UNKNOWN_COST) + best[end][0], -end)
            for end in range(at + 1, min(at + LONGEST_NAME, len(text)) + 1)
            if end == at + 1 or text[at:end] in costs
        )
    cuts, at = [], 0
    while at < len(text):
        cuts.append((at, at := -best[at][1]))
    return cuts
