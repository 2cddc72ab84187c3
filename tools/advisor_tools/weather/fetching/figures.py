"""Reading a service's JSON without trusting it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from advisor_tools.weather.source import SourceError


@contextmanager
def expected_shape() -> Iterator[None]:
    """Within this, JSON of the wrong shape is the service's fault rather than a crash."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise SourceError("garbled") from None


def number(value: Any, low: float = 0, high: float = 5000) -> float | None:
    """None for a null, a NaN, a marker such as -999, and anything that is not a number."""
    return float(value) if type(value) in (int, float) and low <= value <= high else None


def temperature(value: Any) -> float | None:
    return number(value, -100, 80)


def percent(value: Any) -> float | None:
    return number(value, 0, 100)


def words(value: Any, limit: int = 300) -> str | None:
    """A service's text as one printable line."""
    if not isinstance(value, str):
        return None
    return " ".join("".join(c if c.isprintable() else " " for c in value[:limit]).split()) or None


def instant(value: Any) -> datetime | None:
    """An aware time, or None if it cannot be read."""
    try:
        moment = datetime.fromisoformat(value)
    except (TypeError, ValueError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def listed(value: Any) -> list[Any]:
    """A list, where a string or an object would pass for an empty one."""
    if not isinstance(value, list):
        raise TypeError("not a list")
    return value
