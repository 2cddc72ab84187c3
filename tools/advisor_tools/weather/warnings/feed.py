"""What a feed of warnings is, and how it fetches."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache, partial
from itertools import cycle
from typing import Any, Generic, Literal, Protocol, TypeVar
from urllib.parse import urlencode

from advisor_tools.locales import Messages
from advisor_tools.notes import Note
from advisor_tools.places.values import Place
from advisor_tools.plain import from_plain
from advisor_tools.weather.fetching.cache import MINUTE_S, Cache, CachePolicy
from advisor_tools.weather.fetching.endpoint import Endpoint
from advisor_tools.weather.fetching.figures import expected_shape, instant
from advisor_tools.weather.fetching.http import MAX_BODY_BYTES, Http, Reply
from advisor_tools.weather.source import Fault
from advisor_tools.weather.values import Alert

V = TypeVar("V")
Where = Literal["here", "maybe", "elsewhere"]

SAY = Messages("warnings")
SEVERITIES = ("Minor", "Moderate", "Severe", "Extreme")  # the grades of the Common Alerting Protocol
FRESH_S = 5 * MINUTE_S  # an old all-clear is worthless, and MeteoAlarm allows ten minutes


@dataclass(frozen=True)
class Cyclone:
    name: str
    starts: datetime  # when it is near the place
    ends: datetime
    wind_kmh: int | None  # the strongest band of wind that is forecast to reach the place


@dataclass(frozen=True)
class Listing:
    """What one feed lists for one place. Those that have ended may still be here."""

    alerts: tuple[Alert, ...] = ()
    unplaced: tuple[Alert, ...] = ()  # the feed gives no way to tell whether they cover the place
    cyclones: tuple[Cyclone, ...] = ()
    doubt: Note | None = None  # why there may be more than these
    terms: Note | None = None  # to be shown with any of its warnings


class Feed(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def credit(self) -> str: ...

    @property
    def origin(self) -> str: ...

    @property
    def sample(self) -> Place:
        """A place that it covers, to try it with."""

    def covers(self, place: Place) -> bool: ...

    def check(self, place: Place, now: datetime, fetch: "Fetch") -> Listing:
        """Lets the `Unchecked` of a failed fetch through."""


class Unchecked(Exception):
    def __init__(self, fault: Fault | None) -> None:
        self.fault = fault  # None: offline


@dataclass(frozen=True)
class Document(Generic[V]):
    """One kind of reply. What `read` makes of it is cached, and shared by every place that asks for it."""

    name: str
    kind: type[V]
    read: Callable[[Reply], V]
    fresh_s: float = FRESH_S
    max_bytes: int = MAX_BODY_BYTES
    lanes: int = 1  # requests at once: a feed that is asked place by place cannot serve a crowd in one

    def parse(self, reply: Reply) -> V:
        if reply.status >= 300:
            raise reply.error()
        with expected_shape():
            return self.read(reply)

    @cached_property
    def lane_of(self) -> Callable[[str], int]:
        """Dealt in turn: by hash, one queue is often twice as long as the rest. A repeat keeps its lane."""
        lanes = cycle(range(self.lanes))
        return lru_cache(maxsize=256)(lambda _: next(lanes))

    @property
    def policy(self) -> CachePolicy[V]:
        return CachePolicy(self.name, partial(from_plain, self.kind), lambda _: self.fresh_s, self.fresh_s)


@dataclass(frozen=True)
class Fetch:
    """A feed's way to its replies."""

    feed: Feed
    http: Http
    cache: Cache
    offline: bool
    through: Callable[[Endpoint[Any, Any], Any], Any] = field(repr=False)  # a fresh value, or Unchecked

    def __call__(self, document: Document[V], path: str, rest: str = "", /, **params: str) -> V:
        """Requests to one `path` share their faults and take turns in each lane, whatever the `rest` is."""
        url = self.feed.origin + path

        def load(_: Sequence[str], timeout_s: float) -> Iterator[V]:
            yield document.parse(self.http.get(url + rest, params, timeout_s, max_bytes=document.max_bytes))

        item = f"{rest}?{urlencode(params)}"
        endpoint = Endpoint[str, V](
            self.feed.name,
            url,
            document.policy,
            str,
            load,
            self.cache,
            self.offline,
            lane=document.lane_of(item),
        )
        value: V = self.through(endpoint, item)
        return value


def moment(value: Any) -> datetime | None:
    """None for an unreadable time, and for a placeholder such as year 9999, which no zone can shift."""
    found = instant(value)
    return found if found and 2000 <= found.year < 3000 else None


def severity(value: Any) -> str | None:
    return value.title() if isinstance(value, str) and value.title() in SEVERITIES else None


def rank(alert: Alert) -> int:
    """Lowest for the worst."""
    known = severity(alert.severity)
    return -SEVERITIES.index(known) if known else 0


def surest(answers: Sequence[Where]) -> Where:
    """For a warning with several areas. One that names none could be anywhere."""
    return "here" if "here" in answers else "maybe" if "maybe" in answers or not answers else "elsewhere"


def sorted_out(placed: Sequence[tuple[Alert, Where]], **more: Any) -> Listing:
    here, maybe = (tuple(alert for alert, where in placed if where == each) for each in ("here", "maybe"))
    return Listing(here, maybe, **more)


def some_of(names: Sequence[str], comma: str = ", ") -> str | None:
    return comma.join(names[:3]) + "…" * (len(names) > 3) or None
