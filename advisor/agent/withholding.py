"""What an event stream sees of a model's call: that it ran and what it cost, but none of its unchecked text.

Hosts forward such streams to their users. Other callbacks and tracing see everything.
"""

from collections.abc import Callable
from inspect import iscoroutinefunction
from typing import Any, cast

from langchain_core.callbacks import BaseCallbackManager, Callbacks
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, LLMResult


def withheld_from_streams(callbacks: Callbacks) -> Callbacks:
    if not isinstance(callbacks, BaseCallbackManager):
        return callbacks
    manager = callbacks.copy()
    manager.set_handlers([_guarded(handler) for handler in manager.handlers])
    return manager


def _guarded(handler: object) -> Any:
    is_stream = hasattr(handler, "tap_output_aiter")  # as behind `astream_events` and `astream_log`
    return _Withheld(handler) if is_stream else handler


def _cost_only(result: LLMResult) -> LLMResult:
    reply = cast(ChatGeneration, result.generations[0][0]).message
    kept = reply.model_dump(include={"id", "usage_metadata", "response_metadata"})
    return LLMResult(generations=[[ChatGeneration(message=AIMessage("", **kept))]])


# Inputs go too: a prompt can quote the sentence that it asks the model to mend.
_EMPTIED: dict[str, Callable[..., tuple[Any, ...]]] = {
    "on_chain_start": lambda serialized, _inputs: (serialized, {}),
    "on_chain_end": lambda _outputs: ({},),
    "on_chat_model_start": lambda serialized, _messages: (serialized, [[]]),
    "on_llm_end": lambda result: (_cost_only(result),),
}


class _Withheld:
    def __init__(self, stream: object) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._stream, name)
        if name not in _EMPTIED:
            return member

        def tell(*data: Any, inputs: object = None, **details: Any) -> Any:
            return member(*_EMPTIED[name](*data), **details)

        async def atell(*data: Any, **details: Any) -> None:
            await tell(*data, **details)

        return atell if iscoroutinefunction(member) else tell
