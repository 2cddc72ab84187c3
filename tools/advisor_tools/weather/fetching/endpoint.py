"""One endpoint behind the cache, the question's deadline and the memory of its recent faults."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from math import inf
from queue import Empty, SimpleQueue
from time import monotonic, sleep
from typing import Any, Generic, TypeVar

from advisor_tools.plain import from_plain
from advisor_tools.threads import in_background
from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import DAY_S, HOUR_S, MINUTE_S, Cache, CachePolicy, Entry
from advisor_tools.weather.fetching.gathering import LookUp, WaitingLine, set_under_way
from advisor_tools.weather.fetching.lock import one_at_a_time
from advisor_tools.weather.source import Fault, SourceError

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

SLOW_REST_S = 2 * MINUTE_S
BAD_KEY_REST_S = HOUR_S
RETRY_PAUSE_S = 0.2
MOST_HUNG = 4  # threads that an endpoint may leave waiting on a source that ignores its time-out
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
    cost: Callable[[K], float] = lambda _: 0  # in calls of the question's quota
    lane: int = 0  # requests to one origin take turns only within a lane
    _line: WaitingLine[K, V] = field(default_factory=WaitingLine, init=False, repr=False)
    _loads: list[Future[None]] = field(default_factory=list, init=False, repr=False)

    def cached(self, items: Iterable[K]) -> Fetched[K, V]:
        found = ((item, self.cache.get(self.policy, self._address(self.key(item)))) for item in items)
        return Fetched({item: entry for item, entry in found if entry})

    def get(
        self,
        items: Sequence[K],
        budget: Budget,
        most_calls: float = inf,
        meanwhile: Callable[[], object] | None = None,
    ) -> Fetched[K, V]:
        """What is not cached is asked for in one request, with whatever other threads are waiting for.

        `meanwhile` is work to do while waiting. It is not called if there is no wait.
        """
        known = self.cached(items)
        if self.offline or not (lacking := known.lacking(items)):
            return known
        if fault := self._resting():
            return Fetched(known.entries, fault)
        if budget.left_s < budget.fair_wait_s / 10:
            return Fetched(known.entries, Fault(self.service, "no_time"))
        if (calls := sum(map(self.cost, lacking))) > most_calls or not budget.afford(calls):
            return Fetched(known.entries, Fault(self.service, "too_much"))
        with budget.waiting():
            # Longer than a request's share, so as to outlast one that hangs and learn from it.
            look_up = LookUp(lacking, known.entries, budget, monotonic() + budget.left_s * 0.75)
            self._line.join(look_up, self._serve, meanwhile)
            served = look_up.wait()
        if look_up.bug:
            raise look_up.bug
        late = Fault(self.service, "timeout" if look_up.asked else "no_time")
        return Fetched(dict(look_up.entries), look_up.fault if served else late)

    def probe(self, item: K, timeout_s: float) -> Fault | None:
        """Asks the service, whatever is cached or resting. A good answer ends its rest."""
        try:
            [(_, value)] = self._loading([item], timeout_s)
        except SourceError as error:
            return Fault(self.service, error.cause, error.status)
        self.cache.put(_RESTS, self._address(self.policy.name), Fault(self.service, "down", rest_s=0))
        return Fault(self.service, "empty") if value is None else None

    def _address(self, detail: str = "") -> str:
        return f"{self.service} {self.origin} {detail}"

    def _resting(self) -> Fault | None:
        rest = self.cache.get(_RESTS, self._address(self.policy.name))
        if rest and rest.fresh:
            return rest.value
        return self.main._resting() if self.main else None

    def _serve(self, left_s: float) -> None:
        with one_at_a_time(self.cache.lock_file(self._address(str(self.lane or ""))), left_s * 0.6) as mine:
            batch = self._line.next_batch(left_s) if mine else ()
            for each in batch:  # another process may have fetched it meanwhile
                each.entries.update(self.cached(each.lacking).entries)
                each.lacking = Fetched(each.entries).lacking(each.lacking)
            fault = self._request(batch)
            if fault and not fault.rest_s and fault.cause in ("down", "busy"):
                sleep(min(RETRY_PAUSE_S, left_s / 40))
                fault = self._request(batch)
            # One user's place must not cost the others theirs.
            apart = fault and not fault.rest_s and fault.cause in ("empty", "refused") and len(batch) > 1
            for each in batch:
                if apart and each.lacking:
                    each.alone = True
                elif not each.done.is_set():
                    each.fault = fault if each.lacking else each.fault
                    each.finish()

    def _request(self, batch: Sequence[LookUp[K, V]]) -> Fault | None:
        """One request for all that is lacking. Each look-up is let go as soon as it has its own."""
        askers: dict[K, list[LookUp[K, V]]] = {}
        for each in batch:
            for item in each.lacking:
                askers.setdefault(item, []).append(each)
        if not askers:
            return None
        budget = max((each.budget for each in batch), key=lambda budget: budget.left_s)
        allowed_s = min(budget.share_s, budget.fair_wait_s * 1.5) if self.extra else budget.share_s
        if resting := self._resting():
            return resting
        if allowed_s < budget.fair_wait_s / 10:
            return Fault(self.service, "no_time")
        started, progress = monotonic(), False
        for each in batch:
            each.asked, each.deadline = True, max(each.deadline, started + each.budget.share_s)
        try:
            arriving = self._loading(list(askers), allowed_s)
            set_under_way(batch)
            for item, value in arriving:
                progress = True
                self._deliver(item, value, askers[item])
        except SourceError as error:
            # A source that was getting through its places is not dead, only short of time.
            return self._noted(error, slow=monotonic() - started >= budget.fair_wait_s and not progress)
        return None

    def _deliver(self, item: K, value: V | None, askers: Iterable[LookUp[K, V]]) -> None:
        if value is not None:
            self.cache.put(self.policy, self._address(self.key(item)), value)
        for each in askers:
            if value is None:
                each.fault = Fault(self.service, "empty")
            else:
                each.entries[item] = Entry(value, age_s=0, fresh=True)
            each.lacking.remove(item)
            if not each.lacking:
                each.finish()

    def _loading(self, items: Sequence[K], timeout_s: float) -> Iterator[tuple[K, V | None]]:
        """Starts at once, and gives each item with its value as it arrives, or raises SourceError.

        `load` runs in a thread because no socket time-out covers a name look-up, or a host's own source.
        """
        deadline = monotonic() + timeout_s
        arrivals: SimpleQueue[V | Exception | None] = SimpleQueue()

        def run() -> None:
            try:
                for value in self.load(items, timeout_s):
                    arrivals.put(value)
                arrivals.put(SourceError("garbled"))  # read only if values are missing
            except OSError as error:
                arrivals.put(SourceError("timeout" if isinstance(error, TimeoutError) else "unreachable"))
            except Exception as error:
                arrivals.put(error)

        def next_value() -> V | None:
            try:
                arrival = arrivals.get(timeout=max(0, deadline - monotonic()))
            except Empty:
                raise SourceError("timeout") from None
            if isinstance(arrival, Exception):
                raise arrival
            return arrival

        self._loads[:] = [load for load in self._loads if not load.done()]
        if len(self._loads) >= MOST_HUNG:
            raise SourceError("timeout")
        self._loads.append(in_background(run))
        return ((item, next_value()) for item in items)

    def _noted(self, error: SourceError, slow: bool) -> Fault:
        """Starts the rest that an error calls for. A quick failure gets none: trying again costs nothing."""
        about_key = error.cause in ("bad_key", "not_in_plan")
        least_s = BAD_KEY_REST_S if about_key else SLOW_REST_S if slow else 0
        fault = Fault(self.service, error.cause, error.status, max(error.rest_s, least_s))
        if fault.rest_s:
            # The next run may bring a better key, so that rest is this process's alone.
            self.cache.put(_RESTS, self._address(self.policy.name), fault, on_disk=not about_key)
        return fault
