"""A reply so far, as the network sees it: the last sentence, and the links from tokens to subjects."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from advisor.grounding.claims.names import Row
from advisor.grounding.claims.numbers import Number
from advisor.grounding.claims.tokens import ALL_DAY, FIRST_ROW, NOWHERE, Token, read_tokens
from advisor.grounding.sentences import BOLD_LINE, ITEM, SAME_LINE, Sentence
from advisor_tools.advice.exposure import Hours

_LINKS_KEPT, _NUMBERS_KEPT = 100, 4  # of earlier sentences, which keeps the time linear
_MOST_NAMED = 60


@dataclass(frozen=True)
class Position:
    """How many of each come before a token."""

    tokens: int = 0
    sentences: int = -1
    pauses: int = 0
    figures: int = 0
    columns: int = 0  # in its sentence
    alike: int = 0  # in its sentence, with the same `unit`
    unit: str = ""


@dataclass(frozen=True)
class Link:
    how: str
    subjects: list[int]
    source: Position


class Reply:
    def __init__(self, rows: Sequence[Row], today: date) -> None:
        self.subjects = [*([f"hour {n}"] for n in range(NOWHERE)), ["nowhere"], *_described(rows)]
        self.tokens: list[Token] = []
        self.positions: list[Position] = []
        self.links: list[Link] = []
        self.numbers: list[Number] = []
        self._rows, self._today, self._next = rows, today, Position()
        self._basis = "none" if not rows else "typical" if "typical" in rows[0].traits else "forecast"
        self._lines: dict[int, int] = {}  # by depth, the first sentence of this line and of its headings

    def add(self, sentence: Sentence) -> None:
        depth, number = sentence.depth, self._next.sentences + 1
        if depth != SAME_LINE:
            self._lines = {each: n for each, n in self._lines.items() if each < depth} | {depth: number}
            depth = min(max(depth, BOLD_LINE - 1), ITEM + 1)
        old, recent = self.links[:-_LINKS_KEPT], self.links[-_LINKS_KEPT:]
        heading = [link for link in old if link.source.sentences in self._lines.values()]
        self.links = heading[:_LINKS_KEPT] + recent
        found = read_tokens(sentence.text, self._rows, self._today)
        self.tokens = [Token(0, 0, [f"depth {depth}", f"basis {self._basis}"])]
        self.tokens += (replace(token, cues=[*token.cues, f"in {self._basis}"]) for token in found)
        self.numbers = self.numbers[-_NUMBERS_KEPT:] + [each.number for each in self.tokens if each.number]
        self.positions, at, seen = [], self._next, Counter[str]()
        for token in self.tokens:
            unit, sign = token.number.unit if token.number else "word", token.cues[0]
            here = Position(at.tokens, number, at.pauses, at.figures, seen["|"], seen[unit], unit)
            self.positions.append(here)
            self.links += (Link(how, subjects, here) for how, subjects in token.names.items())
            seen.update([unit, "|"] if sign == "|" else [unit])
            is_pause, is_figure = sign in ",;:—、。.()", unit not in ("word", "")
            at = self._next = Position(at.tokens + 1, number, at.pauses + is_pause, at.figures + is_figure)

    def note(self, token: int, rows: Sequence[int], hours: Hours | None) -> None:
        """What a claim was about, since the next is often about the same or the one after."""
        same, source = [FIRST_ROW + row for row in rows], self.positions[token]
        after = [n + 1 for n in same if n + 1 < len(self.subjects) and n + 1 not in same]
        self.links += (
            Link("claim", [*same, *(hours or [ALL_DAY])], source),
            Link("after claim", after, source),
        )

    def names_a_day(self) -> bool:
        """Whether the last sentence does, or a line that heads it."""
        near = {self._next.sentences, *self._lines.values()}
        days = (link for link in self.links if link.how in ("day", "days") and link.subjects != [NOWHERE])
        return any(link.source.sentences in near for link in days)

    def is_crowded(self) -> bool:
        """As a model's loop is. Reading takes time by the square of a sentence's names and claims."""
        claims = sum(
            link.how == "claim" and link.source.sentences == self._next.sentences for link in self.links
        )
        return max(claims, sum(bool(token.names or token.number) for token in self.tokens)) > _MOST_NAMED

    def misnames_a_day(self) -> bool:
        """As "Saturday, June 14" does if that is a Sunday."""
        return any({"name month", "day date_weekday_differs"} <= {*token.cues} for token in self.tokens)

    def layout(self, token: int) -> Iterator[list[str]]:
        """For each link, the cues for how it stands to a token of the last sentence."""
        here, (*headings, line) = self.positions[token], self._lines.values() or [0]
        between = Counter(link.how for link in self.links if link.source.tokens < here.tokens)
        in_sentence = Counter[tuple[str, int]]()
        for link in self.links:
            there = link.source
            gap, nth = here.tokens - there.tokens, in_sentence[link.how, there.sentences]
            where = (
                "line" if there.sentences >= line else "heading" if there.sentences in headings else "past"
            )
            side = (gap > 0) - (gap < 0)
            yield [
                f"link {link.how}",
                f"rank {max(min(between[link.how], 4), -3)}",
                f"gap {side} {min(abs(gap).bit_length(), 7)}",
                f"back {min(here.sentences - there.sentences, 3)} {where} {there.sentences == line}",
                f"nth {min(nth, 2)} {nth == here.alike}",
                f"pauses {side} {min(abs(here.pauses - there.pauses), 3)}",
                f"figures {side} {min(abs(here.figures - there.figures), 4)}",
                f"alike {here.unit == there.unit} {here.columns and here.columns == there.columns}",
            ]
            between[link.how] -= 1
            in_sentence[link.how, there.sentences] += 1


def _described(rows: Sequence[Row]) -> Iterator[list[str]]:
    trip = [row for row in rows if "earlier" not in row.traits] or rows
    firsts, lasts = ({row.names: row.date for row in each} for each in (rows[::-1], rows))
    for row in rows:
        traits = {
            "first day": row.date == trip[0].date,
            "last day": row.date == trip[-1].date,
            "first there": row.date == firsts[row.names],
            "last there": row.date == lasts[row.names],
            "first place": row.names == trip[0].names,
            "last place": row.names == trip[-1].names,
        }
        yield ["row", *row.traits, *(trait for trait, holds in traits.items() if holds)]
