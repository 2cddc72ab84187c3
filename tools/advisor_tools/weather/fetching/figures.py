"""Reading a service's JSON without trusting it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from advisor_tools.text import one_line
from advisor_tools.weather.source import SourceError
from advisor_tools.weather.values import Sky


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
    return (one_line(value[:limit]) or None) if isinstance(value, str) else None


def instant(value: Any) -> datetime | None:
    """An aware time, or None if it cannot be read."""
    try:
        moment = datetime.fromisoformat(value)
    except (TypeError, ValueError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def known_zone(name: Any) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (KeyError, TypeError, ValueError, OSError):
        return None


def sky_reader(codes: Mapping[Sky, Iterable[int]]) -> Callable[[Any], Sky | None]:
    """For a service that numbers its skies."""
    skies: dict[float | None, Sky] = {code: sky for sky, own in codes.items() for code in own}
    return lambda code: skies.get(number(code))


def listed(value: Any) -> list[Any]:
    """A list, where a string or an object would pass for an empty one."""
    if not isinstance(value, list):
        raise TypeError("not a list")
    return value
