"""One endpoint behind the cache, the question's deadline and the memory of its recent faults."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from threading import Thread
from time import monotonic, sleep
from typing import Any, Generic, TypeVar

from advisor_tools.plain import from_plain
from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import DAY_S, HOUR_S, MINUTE_S, Cache, CachePolicy, Entry
from advisor_tools.weather.fetching.lock import one_at_a_time
from advisor_tools.weather.source import Cause, SourceError

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

SLOW_REST_S = 2 * MINUTE_S
BAD_KEY_REST_S = HOUR_S
RETRY_PAUSE_S = 0.2


@dataclass(frozen=True)
class Fault:
    service: str
    cause: Cause
    status: int | None = None
    rest_s: float = 0


_RESTS = CachePolicy[Fault]("rest", partial(from_plain, Fault), lambda fault: fault.rest_s, DAY_S)


@dataclass(frozen=True)
class Fetched(Generic[K, V]):
    entries: dict[K, Entry[V]]  # stale ones too
    fault: Fault | None = None  # why some are stale or missing; None offline

    def fresh(self, item: K) -> V | None:
        entry = self.entries.get(item)
        return entry.value if entry and entry.fresh else None

    def lacking(self, items: Iterable[K]) -> list[K]:
        return [item for item in dict.fromkeys(items) if self.fresh(item) is None]


@dataclass(frozen=True, eq=False)
class Endpoint(Generic[K, V]):
    service: str
    origin: str = field(repr=False)
    policy: CachePolicy[V]
    key: Callable[[K], str]
    # Gives a value for each item in order, within so many seconds; None where it has no figures.
    load: Callable[[Sequence[K], float], Iterable[V | None]]
    cache: Cache
    offline: bool
    main: "Endpoint[Any, Any] | None" = None  # the same service's forecast: while that rests, so does this
    extra: bool = False  # not worth a long wait

    def cached(self, items: Iterable[K]) -> Fetched[K, V]:
        found = ((item, self.cache.get(self.policy, self._address(self.key(item)))) for item in items)
        return Fetched({item: entry for item, entry in found if entry})

    def lacking(self, items: Collection[K]) -> list[K]:
        """The items that would take a request."""
        return self.cached(items).lacking(items)

    def get(self, items: Sequence[K], budget: Budget) -> Fetched[K, V]:
        known = self.cached(items)
        if self.offline or not known.lacking(items):
            return known
        with budget.waiting():
            if fault := self._resting():
                return Fetched(known.entries, fault)
            # Longer than a request's share, so as to outlast one that hangs and learn from it.
            with one_at_a_time(self.cache.lock_file(self._address()), budget.left_s * 0.75) as mine:
                if not mine:
                    return Fetched(known.entries, Fault(self.service, "no_time"))
                return self._refreshed(items, self.cached(items), budget)

    def probe(self, item: K, timeout_s: float) -> Fault | None:
        """Asks the service, whatever is cached or resting. A good answer ends its rest."""
        values, error = _collect(partial(self.load, [item], timeout_s), 1, timeout_s)
        if error:
            return Fault(self.service, error.cause, error.status)
        self.cache.put(_RESTS, self._address(self.policy.name), Fault(self.service, "down", rest_s=0))
        return Fault(self.service, "empty") if values[0] is None else None

    def _address(self, detail: str = "") -> str:
        return f"{self.service} {self.origin} {detail}"

    def _resting(self) -> Fault | None:
        rest = self.cache.get(_RESTS, self._address(self.policy.name))
        if rest and rest.fresh:
            return rest.value
        return self.main._resting() if self.main else None

    def _refreshed(
        self, items: Sequence[K], known: Fetched[K, V], budget: Budget, *, may_retry: bool = True
    ) -> Fetched[K, V]:
        if not (lacking := known.lacking(items)):
            return known
        allowed_s = min(budget.share_s, budget.fair_wait_s * 1.5) if self.extra else budget.share_s
        if resting := self._resting():
            return Fetched(known.entries, resting)
        if allowed_s < budget.fair_wait_s / 10:
            return Fetched(known.entries, Fault(self.service, "no_time"))
        started = monotonic()
        values, error = _collect(partial(self.load, lacking, allowed_s), len(lacking), allowed_s)
        # A source that was getting through its places is not dead, only short of time.
        slow = monotonic() - started >= budget.fair_wait_s and not values
        entries = dict(known.entries)
        for item, value in zip(lacking, values, strict=False):
            if value is not None:
                entries[item] = Entry(value, age_s=0, fresh=True)
                self.cache.put(self.policy, self._address(self.key(item)), value)
        if error is None:
            empty = any(value is None for value in values)
            return Fetched(entries, Fault(self.service, "empty") if empty else None)
        fault = self._noted(error, slow)
        if may_retry and not fault.rest_s and fault.cause in ("down", "busy"):
            sleep(min(RETRY_PAUSE_S, budget.left_s / 40))
            return self._refreshed(items, Fetched(entries), budget, may_retry=False)
        return Fetched(entries, fault)

    def _noted(self, error: SourceError, slow: bool) -> Fault:
        """Starts the rest that an error calls for. A quick failure gets none: trying again costs nothing."""
        least_s = BAD_KEY_REST_S if error.cause == "bad_key" else SLOW_REST_S if slow else 0
        fault = Fault(self.service, error.cause, error.status, max(error.rest_s, least_s))
        if fault.rest_s:
            # The next run may bring a better key, so that rest is this process's alone.
            self.cache.put(_RESTS, self._address(self.policy.name), fault, on_disk=fault.cause != "bad_key")
        return fault


def _collect(
    load: Callable[[], Iterable[V]], count: int, timeout_s: float
) -> tuple[list[V], SourceError | None]:
    """The values that `load` gives in time, and why there are no more.

    It runs in a thread because no socket time-out covers a name look-up, or a host's own source.
    """
    values: list[V] = []
    raised: list[Exception] = []

    def run() -> None:
        try:
            for value in load():
                values.append(value)
        except Exception as error:
            raised.append(error)

    thread = Thread(target=run, name="advisor-weather", daemon=True)
    thread.start()
    thread.join(timeout_s)
    if thread.is_alive():
        return values[:count], SourceError("timeout")
    match raised:
        case []:
            return (values, None) if len(values) == count else ([], SourceError("garbled"))
        case [SourceError() as error]:
            return values, error
        case [OSError() as error]:
            return values, SourceError("timeout" if isinstance(error, TimeoutError) else "unreachable")
    raise raised[0]
