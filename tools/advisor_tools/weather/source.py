"""What a source of forecasts is: the protocol that a host application can implement."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from advisor_tools.places.values import Place
from advisor_tools.weather.values import Day, Hour

Cause = Literal[
    "unreachable",  # no connection could be made
    "timeout",
    "no_time",  # the question's deadline came first, through no fault of the source
    "down",  # a 5xx
    "busy",  # too many requests at once
    "rate_limit",
    "quota",  # the day's or the month's
    "bad_key",
    "not_in_plan",  # the key is good, but not for this
    "too_much",  # left unasked: the question has spent its share of the quota
    "refused",  # any other 4xx
    "garbled",  # not JSON, cut off, or of the wrong shape
    "oversized",
    "empty",  # the right shape, with no figures in it
]


@dataclass(frozen=True)
class Fault:
    """A failure, as it is remembered and told."""

    service: str
    cause: Cause
    status: int | None = None
    rest_s: float = 0


class SourceError(Exception):
    """A source could not answer, and should be left alone for `rest_s`. It carries no URL, hence no key."""

    def __init__(self, cause: Cause = "down", *, status: int | None = None, rest_s: float = 0) -> None:
        super().__init__(cause)
        self.cause: Cause = cause
        self.status = status
        self.rest_s = rest_s


@dataclass(frozen=True, eq=False)
class Forecast:
    """All that a source knows of one place. The service sets each day's basis, source and fetch time."""

    days: tuple[Day, ...]
    current: Hour | None = None


class WeatherSource(Protocol):
    """A source of forecasts. Caching, the deadline and falling back are the service's job."""

    @property
    def name(self) -> str:
        """Shown with each day, and part of the cache key."""

    @property
    def credit(self) -> str:
        """The line to show wherever its data is shown."""

    @property
    def horizon_days(self) -> int:
        """How many days it can forecast, today included. It is not asked for later ones."""

    def forecast(self, places: Sequence[Place], timeout_s: float) -> Iterable[Forecast]:
        """The whole horizon for each place, in order. Raises SourceError or OSError when it cannot.

        What a generator has yielded before it fails is kept.
        """
