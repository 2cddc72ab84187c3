"""The look-ups that wait for one endpoint, and the one thread that serves them together."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from threading import Event, Lock, Thread
from time import monotonic, sleep
from typing import Generic, TypeVar

from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import Entry
from advisor_tools.weather.source import Fault

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

MOST_ITEMS = 100  # keeps a request's URL under 8 KB and its reply under 8 MB
_LULL_S = 0.005  # for each look-up in line, up to ten: a crowd arrives raggedly, and one user hardly waits
_GATHERING_SHARE = 0.1  # of the time left, at most


@dataclass(eq=False)
class LookUp(Generic[K, V]):
    lacking: list[K]
    entries: dict[K, Entry[V]]
    budget: Budget
    deadline: float
    fault: Fault | None = None
    bug: Exception | None = None  # raised in the thread that waits
    asked: bool = False
    alone: bool = False  # a request that it shared was refused, perhaps for another's sake
    under_way: Event = field(default_factory=Event)  # its request has left, or it needs none
    done: Event = field(default_factory=Event)

    def finish(self) -> None:
        self.done.set()
        self.under_way.set()

    def wait(self) -> bool:
        """Whether it was served by its deadline, which being asked for may move."""
        while (left_s := self.deadline - monotonic()) > 0 and not self.done.wait(left_s):
            pass
        return self.done.is_set()


def set_under_way(batch: Sequence[LookUp[K, V]]) -> None:
    """Gives a crowd's request a head start on the work that this lets loose."""
    sleep(_LULL_S * min(len(batch) - 1, 4))
    for each in batch:
        each.under_way.set()


class WaitingLine(Generic[K, V]):
    """Its thread runs only while someone waits."""

    def __init__(self) -> None:
        self._waiting: list[LookUp[K, V]] = []
        self._serving = False
        self._lock = Lock()

    def join(
        self, look_up: LookUp[K, V], serve: Callable[[float], None], meanwhile: Callable[[], object] | None
    ) -> None:
        """`serve` is called for as long as anyone waits, with the most seconds that anyone has left.

        In a crowd, `meanwhile` is held until the request has left: threads share one interpreter, so it would
        delay those who have yet to join, and with them the request.
        """
        with self._lock:
            if not (crowded := self._serving):
                # Not `in_background`: it serves everyone, so it must not carry one user's context.
                Thread(target=self._run, args=(serve,), name="advisor-weather", daemon=True).start()
            self._serving = True
            self._waiting.append(look_up)
        if meanwhile:
            look_up.under_way.wait(look_up.budget.left_s * _GATHERING_SHARE if crowded else 0)
            meanwhile()

    def next_batch(self, left_s: float) -> Sequence[LookUp[K, V]]:
        """The first in line and those that fit beside it, once newcomers have stopped arriving."""
        until, count, lulls = monotonic() + left_s * _GATHERING_SHARE, len(self._waiting), 0
        # Lulls are counted, not timed: a busy or paused interpreter holds newcomers up too.
        while lulls < min(count, 10) and count < MOST_ITEMS and monotonic() < until:
            sleep(_LULL_S)
            lulls = lulls + 1 if len(self._waiting) == count else 0
            count = len(self._waiting)
        batch: list[LookUp[K, V]] = []
        items: set[K] = set()
        with self._lock:
            for each in self._still_waiting():
                items.update(each.lacking)
                if batch and (each.alone or batch[0].alone or len(items) > MOST_ITEMS):
                    break
                batch.append(each)
        return batch

    def _still_waiting(self) -> list[LookUp[K, V]]:
        now = monotonic()
        self._waiting = [each for each in self._waiting if each.deadline > now and not each.done.is_set()]
        return self._waiting

    def _run(self, serve: Callable[[float], None]) -> None:
        while True:
            with self._lock:
                if not (waiting := list(self._still_waiting())):
                    self._serving = False
                    return
            try:
                serve(max(each.budget.left_s for each in waiting))
            except Exception as bug:
                for each in waiting:
                    each.bug = bug
                    each.finish()
