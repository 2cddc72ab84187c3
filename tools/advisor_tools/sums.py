"""Arithmetic over figures that may be unknown."""

from collections.abc import Callable, Iterable, Sequence


def over(pick: Callable[[list[float]], float], values: Iterable[float | None]) -> float | None:
    """`pick` of the known values: unknown is not zero."""
    known = [value for value in values if value is not None]
    return pick(known) if known else None


def mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def first_known(*values: float | None) -> float | None:
    return next((value for value in values if value is not None), None)


def band(value: float, edges: Iterable[float]) -> int:
    """How many of the edges `value` has reached."""
    return sum(value >= edge for edge in edges)
