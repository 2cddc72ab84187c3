"""Figures as limits ("nothing over 85") and as the radius of a search (500公里内)."""

from collections.abc import Iterator
from typing import Literal

from advisor.reading import messages
from advisor.reading.figures import Figure
from advisor.reading.question import Clause, Question
from advisor.reading.tokens import Token
from advisor_tools.advice.wishes import Limit, Measure
from advisor_tools.notes import Note
from advisor_tools.units import KM_PER_MILE, MM_PER_INCH, Units, to_celsius

Bound = Literal["at_most", "at_least"]

HOTTEST_CELSIUS = 55  # a bare figure above this can only be Fahrenheit
NIGHT_BELOW_C = 18  # "will it drop below 10?" is about the night; "stay under 30" is about the day
ABOUT_C = 3  # "around 25 degrees"
KM_PER_HOUR_OF_TRAVEL = 80
_BEAUFORT_FROM_KMH = (0, 1, 6, 12, 20, 29, 39, 50, 62, 75, 89, 103, 118)
_NOT_LIMITS = ("km", "miles", "hours_away", "age")


def read_limits(question: Question, units: Units, choosing: bool, notes: list[Note]) -> list[Limit]:
    """`choosing` is true when the limits say what is wanted, rather than what is asked."""
    found = []
    for clause in question.clauses:
        for figure, bound, denied in _bounded(clause, choosing):
            measure, value = _metric(figure, bound, clause, units, notes)
            speaks_of_cold = bound == "at_most" and value < NIGHT_BELOW_C and (denied or not choosing)
            if measure == "high_c" and (clause.has("low") or (speaks_of_cold and not clause.has("high"))):
                measure = "low_c"
            found.append(Limit(measure, _opposite(bound) if denied else bound, round(value, 2)))
    return found


def states_limit(question: Question) -> bool:
    return any(next(_bounded(clause, choosing=False), None) for clause in question.clauses)


def read_radius_km(question: Question, notes: list[Note]) -> float | None:
    for token in question.tagged("figure"):
        assert token.figure
        distance = abs(token.figure.up_to or token.figure.value)
        if token.figure.unit == "hours_away":
            notes.append(messages.hours_as_distance(distance, distance * KM_PER_HOUR_OF_TRAVEL))
            return distance * KM_PER_HOUR_OF_TRAVEL
        if token.figure.unit in ("km", "miles"):
            return distance * (KM_PER_MILE if token.figure.unit == "miles" else 1)
    return None


def _bounded(clause: Clause, choosing: bool) -> Iterator[tuple[Figure, Bound, bool]]:
    """Each figure that bounds the weather, and whether the bound is denied: 别超过28度."""
    tokens = clause.tokens
    ruled_out = any(token.tags >= {"not", "backward"} for token in tokens)
    for index, token in enumerate(tokens):
        lead_in = tokens[max(index - 5, 0) : index]
        denied = ruled_out or _is_denied(lead_in)
        if token.has("freezing_point"):
            yield Figure(0, "celsius"), "at_least" if token.has("over") else "at_most", denied
        if not (figure := token.figure) or figure.unit in _NOT_LIMITS:
            continue
        cues = [word for word in tokens[index + 1 : index + 2] if word.has("backward")]
        cues += [word for word in reversed(lead_in[-3:]) if not word.has("backward")]
        cue = next((word for word in cues if word.has("over", "under", "figure")), None)
        if figure.up_to is not None:
            yield Figure(figure.value, figure.unit), "at_least", False
            yield Figure(figure.up_to, figure.unit), "at_most", False
        elif cue and not cue.figure:
            yield figure, "at_least" if cue.has("over") else "at_most", denied
        elif clause.has("high", "low") and (choosing or figure.unit):
            yield figure, "at_most" if clause.has("high") else "at_least", False
        elif choosing and figure.unit in ("celsius", "fahrenheit", "degrees"):
            yield Figure(figure.value - ABOUT_C, figure.unit), "at_least", False
            yield Figure(figure.value + ABOUT_C, figure.unit), "at_most", False


def _is_denied(lead_in: list[Token]) -> bool:
    for token in reversed(lead_in):
        if token.has("not", "without", "dislike"):
            return True
        if token.has("quality", "figure", "place", "date") and not token.has("quality:wind"):
            return False
    return False


def _metric(
    figure: Figure, bound: Bound, clause: Clause, units: Units, notes: list[Note]
) -> tuple[Measure, float]:
    value, unit = figure.value, figure.unit
    if unit is None and not clause.has("topic:temperature", "quality:hot", "quality:warm", "quality:cold"):
        if clause.has("quality:wind"):
            unit = "kmh" if units == "metric" else "mph"
        elif clause.has("quality:rain") and value < NIGHT_BELOW_C:
            unit = "mm" if units == "metric" else "inches"
    if unit == "beaufort":
        force = min(max(int(value) + (bound == "at_most"), 0), len(_BEAUFORT_FROM_KMH) - 1)
        return "wind_kmh", _BEAUFORT_FROM_KMH[force]
    if unit in ("kmh", "mph"):
        return "wind_kmh", value * (KM_PER_MILE if unit == "mph" else 1)
    if unit in ("mm", "inches"):
        return "precipitation_mm", value * (MM_PER_INCH if unit == "inches" else 1)
    if unit == "celsius" or (unit != "fahrenheit" and units == "metric" and value <= HOTTEST_CELSIUS):
        return "high_c", value
    if unit != "fahrenheit" and units == "metric":
        notes.append(messages.taken_as_fahrenheit(value))
    return "high_c", to_celsius(value)


def _opposite(bound: Bound) -> Bound:
    return "at_most" if bound == "at_least" else "at_least"
