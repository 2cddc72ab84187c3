"""Figures as limits on the weather: "nothing over 85", 最高别超过28度."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from advisor.conversation.wording import SAY
from advisor.reading.clauses import REACH, Clause
from advisor.reading.figures import DISTANCES, Figure, Unit
from advisor.reading.question import Question
from advisor.reading.tags import Tag
from advisor.reading.tokens import Token
from advisor_tools.advice.thresholds import BEAUFORT_KMH
from advisor_tools.advice.wishes import Limit, Measure
from advisor_tools.notes import Note
from advisor_tools.units import KM_PER_MILE, MM_PER_INCH, Units, to_celsius

Side = Literal["at_most", "at_least"]

HOTTEST_CELSIUS = 55  # a bare figure above this can only be Fahrenheit
HOTTEST_FAHRENHEIT = 130
NIGHT_BELOW_C = 18  # "will it drop below 10?" is about the night; "stay under 30" is about the day
ABOUT_DEGREES = 3  # "around 25 degrees"
_BEAUFORT_FROM_KMH = (0, *BEAUFORT_KMH[:12])  # forces 0 to 12
_TEMPERATURES = ("celsius", "fahrenheit", "degrees")
_NOT_LIMITS = (*DISTANCES, "age")


@dataclass(frozen=True)
class Bound:
    """A limit as it was put."""

    value: float
    unit: Unit | None
    side: Side
    denied: bool = False  # "nothing over 85" is a denied "at least 85"


def read_limits(question: Question, units: Units, choosing: bool, notes: list[Note]) -> list[Limit]:
    """`choosing` is true when the limits say what is wanted, rather than what is asked."""
    found = []
    for clause in question.clauses:
        for bound in bounds(clause, choosing):
            measure, value = _metric(bound, bound.unit or _implied_unit(clause, units), units, notes)
            is_cold = bound.side == "at_most" and value < NIGHT_BELOW_C and (bound.denied or not choosing)
            if measure == "high_c" and not clause.has("high") and (is_cold or clause.has("low")):
                measure = "low_c"
            side: Side = "at_most" if (bound.side == "at_most") != bound.denied else "at_least"
            found.append(Limit(measure, side, round(value, 2)))
    return list(dict.fromkeys(found))


def with_earlier_bound(tokens: list[Token], earlier: Sequence[Limit]) -> list[Token]:
    """After "at least 24", "make it 20" is "make it at least 20"."""
    said, on_highs = Clause(tokens), [limit for limit in earlier if limit.measure == "high_c"]
    figures = [(index, token.figure) for index, token in enumerate(tokens) if token.figure]
    says_more = said.has(
        "over", "under", "high", "low", "than", "place", "date", "quality", "companion", "unknown"
    )
    if says_more or len(figures) != 1 or len(on_highs) != 1:
        return tokens
    [(index, figure)] = figures
    if figure.unit not in (None, *_TEMPERATURES) or figure.up_to or figure.value > HOTTEST_FAHRENHEIT:
        return tokens
    start = tokens[index].start
    side: Tag = "under" if on_highs[0].bound == "at_most" else "over"
    bound = Token(start, start, "", {side, "high"})
    return [*tokens[:index], bound, *tokens[index:]]


def states_limit(question: Question) -> bool:
    return any(any(bounds(clause, choosing=False)) for clause in question.clauses)


def bounds(clause: Clause, choosing: bool) -> Iterator[Bound]:
    ruled_out = any(token.tags >= {"not", "backward"} for token in clause.tokens)
    for index, token in enumerate(clause.tokens):
        if token.has("freezing_point"):
            side: Side = "at_least" if token.has("over") else "at_most"
            yield Bound(0, "celsius", side, ruled_out or _is_denied(clause, index))
        elif token.figure and token.figure.unit not in _NOT_LIMITS:
            yield from _bounds_of(token.figure, clause, index, choosing, ruled_out)


def _bounds_of(figure: Figure, clause: Clause, index: int, choosing: bool, ruled_out: bool) -> list[Bound]:
    value, unit = figure.value, figure.unit
    if not unit and value > HOTTEST_FAHRENHEIT:  # a budget or a height
        return []
    if figure.up_to is not None:
        return [Bound(value, unit, "at_least"), Bound(figure.up_to, unit, "at_most")]
    trailing, leading = clause.at(index + 1), clause.before(index)
    for cue in (trailing if trailing.has("backward") else None, None if leading.has("backward") else leading):
        if cue and cue.has("over", "under"):
            side: Side = "at_least" if cue.has("over") else "at_most"
            return [Bound(value, unit, side, ruled_out or _is_denied(clause, index))]
    if clause.has("high", "low") and (unit or choosing or len(clause.tokens) == 2):  # "max 28"
        return [Bound(value, unit, "at_most" if clause.has("high") else "at_least")]
    if unit not in _TEMPERATURES or clause.has("dislike"):
        return []
    if choosing:
        return [Bound(value - ABOUT_DEGREES, unit, "at_least"), Bound(value + ABOUT_DEGREES, unit, "at_most")]
    return [] if clause.is_statement else [Bound(value, unit, "at_least")]  # "will it be 30 degrees?"


def _is_denied(clause: Clause, index: int) -> bool:
    """In "no rain above 25" the "no" is spent on the rain; in "no wind above 25" it reaches the figure."""
    for token in map(clause.at, range(index - 1, index - 2 * REACH, -1)):
        if token.has("not", "without", "dislike"):
            return True
        if token.has("figure", "place", "date", "and", "quality:rain", "quality:dry"):
            break
    return False


def _implied_unit(clause: Clause, units: Units) -> Unit:
    if not clause.has("topic:temperature", "quality:hot", "quality:warm", "quality:cold", "quality:cool"):
        if clause.has("quality:wind"):
            return "kmh" if units == "metric" else "mph"
        if clause.has("quality:rain") and not clause.has("not", "without"):
            return "mm" if units == "metric" else "inches"
    return "degrees"


def _metric(bound: Bound, unit: Unit, units: Units, notes: list[Note]) -> tuple[Measure, float]:
    value = bound.value
    if unit == "beaufort":
        force = int(value) + ((bound.side == "at_most") != bound.denied)
        return "wind_kmh", _BEAUFORT_FROM_KMH[min(max(force, 0), len(_BEAUFORT_FROM_KMH) - 1)]
    if unit in ("kmh", "mph"):
        return "wind_kmh", value * (KM_PER_MILE if unit == "mph" else 1)
    if unit in ("mm", "inches"):
        return "precipitation_mm", value * (MM_PER_INCH if unit == "inches" else 1)
    if unit == "degrees" and units == "metric":
        if value <= HOTTEST_CELSIUS:
            return "high_c", value
        notes.append(SAY.note("taken_as_fahrenheit", degrees=value, celsius=to_celsius(value)))
    return "high_c", value if unit == "celsius" else to_celsius(value)
