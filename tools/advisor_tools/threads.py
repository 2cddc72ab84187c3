"""Work among threads: a blocking call on one of its own, and loading that many need at once."""

from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from functools import cache, wraps
from threading import Lock, Thread
from typing import TypeVar

T = TypeVar("T")


def in_background(call: Callable[[], T]) -> Future[T]:
    """On a thread that neither fills a host's pool nor delays its exit."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def work() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    Thread(target=copy_context().run, args=(work,), daemon=True).start()
    return outcome


def once(load: Callable[[], T]) -> Callable[[], T]:
    """Like `cache`, under which each thread of a crowd that comes first would do the loading itself."""
    lock, loaded = Lock(), cache(load)

    @wraps(load)
    def in_turn() -> T:
        with lock:
            return loaded()

    return cache(in_turn)
