"""What one question may spend on its look-ups."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from threading import Lock
from time import monotonic

MOST_CALLS = 200.0  # as Open-Meteo weighs them: a third of what its free tier allows in a minute


class Budget:
    """Seconds of waiting, which run only while a look-up waits, and a share of the services' quota.

    `at_most_s` runs from now, whatever the time is spent on.
    """

    def __init__(self, seconds: float, at_most_s: float = inf) -> None:
        self.fair_wait_s = seconds / 5  # a source that had less than this is not blamed for being slow
        self._left_s = seconds
        self._ends = monotonic() + at_most_s
        self._calls = MOST_CALLS
        self._waiters = 0
        self._since = 0.0
        self._lock = Lock()

    @property
    def left_s(self) -> float:
        with self._lock:
            now = monotonic()
            return max(0.0, min(self._ends - now, self._left_s - (now - self._since if self._waiters else 0)))

    @property
    def share_s(self) -> float:
        """How long the next request may take: half of what is left, so that a fallback has time too."""
        left = self.left_s
        return min(left, max(left / 2, self.fair_wait_s))

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Look-ups that wait side by side are charged once."""
        self._count_waiter(+1)
        try:
            yield
        finally:
            self._count_waiter(-1)

    def afford(self, calls: float) -> bool:
        """Takes that much of the quota, if it is there."""
        with self._lock:
            if calls > self._calls:
                return False
            self._calls -= calls
            return True

    def _count_waiter(self, change: int) -> None:
        with self._lock:
            now = monotonic()
            if self._waiters:
                self._left_s -= now - self._since
            self._waiters += change
            self._since = now
