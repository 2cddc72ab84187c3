"""A time limit on the whole of a blocking reply. A socket's time-out limits only silence."""

from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from contextvars import ContextVar
from queue import Empty, SimpleQueue
from threading import Event
from time import monotonic
from typing import Protocol, TypeVar

from advisor_tools.threads import in_background

T = TypeVar("T")


class Closable(Protocol):
    def close(self) -> None: ...


_opened: ContextVar[list[Closable]] = ContextVar("opened")


def close_when_late(connection: Closable) -> None:
    _opened.get([]).append(connection)


def within(seconds: float, produce: Callable[[], Iterable[T]]) -> Generator[T, None, None]:
    """The items, made on another thread, or TimeoutError. Stopping early stops that thread too."""
    deadline, abandoned = monotonic() + seconds, Event()
    items: SimpleQueue[list[T]] = SimpleQueue()
    opened: list[Closable] = []

    def work() -> None:
        _opened.set(opened)
        for item in produce():
            if abandoned.is_set():
                return
            items.put([item])

    worker = in_background(work)
    worker.add_done_callback(lambda _: items.put([]))
    try:
        while arrived := items.get(timeout=max(0, deadline - monotonic())):
            yield arrived[0]
            if monotonic() > deadline:
                raise TimeoutError
        worker.result()
    except Empty:
        raise TimeoutError from None
    finally:
        abandoned.set()
        for connection in opened:
            with suppress(OSError):
                connection.close()
