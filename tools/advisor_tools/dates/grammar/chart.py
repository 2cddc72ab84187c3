"""A bottom-up chart parser that knows nothing about dates.

A rule's pattern is a row of steps. CAPITALS name a symbol, whose value goes to the rule's function; anything
else is a literal word, with _ for a space. `a|b` takes either, and a final `?` makes a step optional.
Where two readings cover the same text as the same symbol, the cheaper one stays.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from advisor_tools.dates.grammar.numerals import Reading, numerals
from advisor_tools.dates.grammar.tokens import Atom, atoms

MOST_ATOMS = 48  # in one phrase; with this bound, time grows linearly with the text

Entry = tuple[str, str, object]  # a spelling, its symbol and its value


class Item(NamedTuple):
    """A symbol read from some atom up to, but not including, atom number `end`."""

    symbol: str
    value: Any
    end: int
    cost: int


Cell = dict[str, dict[int, Item]]  # what starts at one atom, by symbol and end


class Step(NamedTuple):
    symbols: frozenset[str]
    optional: bool
    captures: bool


class Rule:
    """Builds `symbol` from a pattern. A function that returns None declines the match."""

    def __init__(
        self, symbol: str, pattern: str, build: Callable[..., object] = lambda value: value, cost: int = 0
    ) -> None:
        self.symbol, self.build, self.cost = symbol, build, cost
        self.steps = [
            Step(frozenset(step.removesuffix("?").split("|")), step.endswith("?"), step[0].isupper())
            for step in pattern.split()
        ]


def words(symbol: str, values: Mapping[str, object]) -> list[Entry]:
    """Vocabulary from comma-separated spellings. "mother's day" also reads mother day and mothers day."""
    return [
        (spelling, symbol, value)
        for spellings, value in values.items()
        for written in spellings.split(", ")
        for spelling in dict.fromkeys((written, written.replace("'s", "s")))
    ]


class Grammar:
    def __init__(self, entries: Iterable[Entry], rules: Sequence[Rule]) -> None:
        self._rules: dict[str, list[tuple[Rule, int, frozenset[str] | None]]] = defaultdict(list)
        for rule in rules:
            for position, step in enumerate(rule.steps):
                for symbol in step.symbols:
                    self._rules[symbol].append((rule, position, _next_symbols(rule.steps[position + 1 :])))
                if not step.optional:
                    break
        literals = {word for rule in rules for s in rule.steps if not s.captures for word in s.symbols}
        # Every beginning of a spelling is a key, so a look-up knows when to stop.
        self._words: dict[tuple[str, ...], list[tuple[str, object]]] = {}
        for spelling, symbol, value in [
            *entries,
            *((w.replace("_", " "), w, None) for w in sorted(literals)),
        ]:
            key = tuple(atom.text for atom in atoms(spelling))
            for length in range(1, len(key) + 1):
                self._words.setdefault(key[:length], [])
            self._words[key].append((symbol, value))

    def parse(self, text: Sequence[Atom], unwanted: str = "") -> list[Cell]:
        """Everything that can be read from each atom. Right to left, so a rule's later steps are known."""
        chart: list[Cell] = [{} for _ in range(len(text) + 1)]
        for start in reversed(range(len(text))):
            cell = chart[start]
            agenda = [Item(*found, 0) for found in (*self._look_up(text, start), *numerals(text, start))]
            for item in agenda:
                rivals = cell.setdefault(item.symbol, {})
                if item.end in rivals and rivals[item.end].cost <= item.cost:
                    continue
                rivals[item.end] = item
                for rule, position, needs in self._rules.get(item.symbol, ()):
                    if (needs and needs.isdisjoint(chart[item.end])) or rule.symbol == unwanted:
                        continue
                    values = [None for step in rule.steps[:position] if step.captures]
                    values += [item.value] * rule.steps[position].captures
                    for rest, end, cost in _matches(rule.steps, position + 1, item.end, chart):
                        if end - start <= MOST_ATOMS and (value := rule.build(*values, *rest)) is not None:
                            agenda.append(Item(rule.symbol, value, end, item.cost + cost + rule.cost))
        return chart

    def _look_up(self, text: Sequence[Atom], start: int) -> Iterator[Reading]:
        key: tuple[str, ...] = ()
        for index in range(start, min(start + MOST_ATOMS, len(text))):
            longer = (*key, text[index].text)
            if longer in self._words:
                key = longer
                yield from ((symbol, value, index + 1) for symbol, value in self._words[key])
            elif not (key and key[-1].isascii() and text[index].text in "-.,"):  # St. Patrick's, mid-autumn
                return


def _next_symbols(steps: Sequence[Step]) -> frozenset[str] | None:
    """What any match of these steps starts with, which rules most out at once. None if it can be empty."""
    symbols = frozenset[str]()
    for step in steps:
        symbols |= step.symbols
        if not step.optional:
            return symbols
    return None


def _matches(
    steps: Sequence[Step], position: int, start: int, chart: Sequence[Cell]
) -> list[tuple[tuple[Any, ...], int, int]]:
    """Each way to match the steps from `position` on: the values, the end and the cost."""
    partial: list[tuple[tuple[Any, ...], int, int]] = [((), start, 0)]
    for symbols, optional, captures in steps[position:]:
        longer = []
        for values, end, cost in partial:
            for symbol, items in chart[end].items():
                if symbol in symbols:
                    for item in items.values():
                        longer.append(
                            ((*values, item.value) if captures else values, item.end, cost + item.cost)
                        )
            if optional:
                longer.append(((*values, None) if captures else values, end, cost))
        if not longer:
            return longer
        partial = longer
    return partial
