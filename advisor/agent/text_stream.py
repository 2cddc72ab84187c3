"""An answer's text as it is released, for callers that want plain strings."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from functools import partial
from queue import SimpleQueue
from typing import Any

from langchain_core.callbacks import AsyncCallbackHandler, BaseCallbackHandler, BaseCallbackManager, Callbacks
from langchain_core.runnables import RunnableConfig, ensure_config
from langchain_core.runnables.config import merge_configs

from advisor.agent.guarded_model import TEXT_EVENT
from advisor_tools.threads import in_background
from advisor_tools.toolkit.travel_tool import desk_in_use

REST = "rest"  # the tag of the last piece: whatever did not come as the model wrote
_DEAF = (BaseCallbackHandler.on_custom_event, AsyncCallbackHandler.on_custom_event)


class TextListener(BaseCallbackHandler):
    run_inline = raise_error = True

    def __init__(self, take: Callable[[str], object], rest: bool = True) -> None:
        self._take, self._wants_rest = take, rest
        self._desk = desk_in_use()  # another means that a host's tool is asking an advisor of its own

    def on_custom_event(self, name: str, data: Any, **details: Any) -> None:
        is_ours = name == TEXT_EVENT and desk_in_use() is self._desk
        if is_ours and (self._wants_rest or REST not in (details.get("tags") or ())):
            self._take(data)


class _Abandoned(BaseException):
    """Nobody is reading any more. Not an Exception, which would be taken for the model's failure."""


def has_listener(*callbacks: Callbacks) -> bool:
    """Whether anyone would see a piece: `astream_events` does, and so does any handler of custom events."""
    lists = (each.handlers if isinstance(each, BaseCallbackManager) else each or () for each in callbacks)
    return any(type(handler).on_custom_event not in _DEAF for each in lists for handler in each)


def pieces(invoke: Callable[[RunnableConfig], object], config: RunnableConfig | None) -> Iterator[str]:
    arrived: SimpleQueue[str | None] = SimpleQueue()
    reading = True

    def take(piece: str) -> None:
        if not reading:
            raise _Abandoned
        arrived.put(piece)

    work = in_background(partial(invoke, _listening(config, take)))
    work.add_done_callback(lambda _: arrived.put(None))
    try:
        yield from iter(arrived.get, None)
    finally:
        reading = False
    work.result()


async def async_pieces(
    ainvoke: Callable[[RunnableConfig], Awaitable[object]], config: RunnableConfig | None
) -> AsyncIterator[str]:
    arrived: asyncio.Queue[str | None] = asyncio.Queue()
    work = asyncio.ensure_future(ainvoke(_listening(config, arrived.put_nowait)))
    work.add_done_callback(lambda _: arrived.put_nowait(None))
    try:
        while (piece := await arrived.get()) is not None:
            yield piece
        await work
    finally:
        work.cancel()


def _listening(config: RunnableConfig | None, take: Callable[[str], object]) -> RunnableConfig:
    return merge_configs(ensure_config(config), {"callbacks": [TextListener(take)]})
