"""Any chat model, held to a question's limits, with every way it can fail turned into `GiveUp`."""

import asyncio
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import ExitStack, aclosing, closing, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Protocol

from langchain_core.callbacks import adispatch_custom_event, dispatch_custom_event
from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import Runnable, RunnableConfig, RunnableWithFallbacks, ensure_config
from langchain_core.runnables.base import RunnableBindingBase
from langchain_core.runnables.config import var_child_runnable_config
from langchain_core.tracers.context import _configure_hooks, tracing_v2_callback_var
from langsmith import tracing_context
from pydantic import Field, PrivateAttr

from advisor.agent.deadline import within
from advisor.agent.failures import GiveUp
from advisor.agent.parser import is_cut_off

RUN = "advisor_run"  # the key of the question under way, in inputs and in a config's `configurable`
TEXT_EVENT = "advisor_text"


class Caller(Protocol):
    streaming: bool
    shown: str

    def start_call(self) -> None: ...
    def seconds_for_call(self) -> float: ...
    def hear(self, reply_so_far: AIMessage) -> list[str]: ...
    def charge(self, reply: AIMessage) -> None: ...


@dataclass(frozen=True)
class _Manner:
    """How a request is made. Servers differ in what they accept, and say so only by refusing."""

    stop: bool = True
    temperature: bool = True
    streamed: bool | None = None  # None: only while somebody is listening
    second_try: bool = False


class GuardedModel(BaseChatModel):
    llm: Any = Field(exclude=True, repr=False)  # a chat model, or any runnable that wraps one
    _manner: _Manner = PrivateAttr(_Manner())  # the last that worked

    @classmethod
    def around(cls, llm: BaseChatModel) -> "GuardedModel":
        return cls(llm=llm, name=llm.get_name(), cache=False, disable_streaming=True, tags=["nostream"])

    @property
    def _llm_type(self) -> str:
        return "advisor-guarded"

    def _get_ls_params(self, stop: list[str] | None = None, **options: Any) -> Any:
        core = _unwrapped(self.llm)
        return core._get_ls_params(stop) if isinstance(core, BaseChatModel) else {}

    def bind_tools(self, tools: Sequence[Any], **options: Any) -> Runnable[LanguageModelInput, AIMessage]:
        try:
            self.llm.bind_tools(tools)
        except (NotImplementedError, AttributeError):
            raise ValueError("This model cannot call tools natively; use strategy auto or react.") from None
        return self.bind(tools=tools)

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        config = ensure_config()
        caller, manner = _start(config), self._manner
        while True:
            reply = None
            try:
                seconds = caller.seconds_for_call()
                model = self._prepare(manner, seconds, stop, **options)
                produce = partial(_pieces, model, messages, _streams(manner, caller))
                with _unwatched(), closing(within(seconds, produce)) as pieces:
                    for piece in pieces:
                        reply = _joined(reply, piece)
                        for text in caller.hear(reply):
                            dispatch_custom_event(TEXT_EVENT, text, config=config)
                return self._accept(reply, manner, caller)
            except Exception as error:
                manner = self._mend(manner, error, caller, stop)

    async def _agenerate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        config = ensure_config()
        caller, manner = _start(config), self._manner
        while True:
            reply = None
            try:
                seconds = caller.seconds_for_call()
                model = self._prepare(manner, seconds, stop, **options)
                pieces = _async_pieces(model, messages, _streams(manner, caller))
                with _unwatched():
                    async with asyncio.timeout(seconds), aclosing(pieces):
                        async for piece in pieces:
                            reply = _joined(reply, piece)
                            for text in caller.hear(reply):
                                await adispatch_custom_event(TEXT_EVENT, text, config=config)
                return self._accept(reply, manner, caller)
            except Exception as error:
                manner = self._mend(manner, error, caller, stop)

    def _prepare(
        self, manner: _Manner, seconds: float, stop: list[str] | None, tools: Sequence[Any] = ()
    ) -> Any:
        llm = self.llm if manner.temperature else self.llm.model_copy(update={"temperature": None})
        options: dict[str, Any] = {"stop": stop} if stop and manner.stop else {}
        if hasattr(llm, "root_client"):  # the OpenAI SDK, whose silent calls would otherwise outlive ours
            options["timeout"] = seconds
        return (llm.bind_tools(tools) if tools else llm).bind(**options)

    def _accept(self, reply: AIMessage | None, manner: _Manner, caller: Caller) -> ChatResult:
        reply = reply or AIMessage("")
        caller.charge(reply)
        if is_cut_off(reply.response_metadata):
            raise GiveUp("model_cut_off")
        if not (reply.text.strip() or reply.tool_calls or reply.invalid_tool_calls):
            raise GiveUp("model_empty")
        self._manner = replace(manner, second_try=False)
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def _mend(self, manner: _Manner, error: Exception, caller: Caller, stop: object) -> _Manner:
        """Another way to ask, after `error`. Each is tried once; then the rules take over."""
        failure, complaint = GiveUp.because(error), str(error).lower()
        if caller.shown:  # a second reply would not continue the first
            raise failure from None
        if "no generation" in complaint and caller.streaming and manner.streamed is None:
            return replace(manner, streamed=False)  # the server ignores `stream`
        if failure.code == "model_rejected":
            if "temperature" in complaint and manner.temperature and hasattr(self.llm, "temperature"):
                return replace(manner, temperature=False)
            if "stream" in complaint and "stop" not in complaint and manner.streamed is None:
                return replace(manner, streamed=not caller.streaming)
        # A stop sequence can also fire in the middle of a model's thinking, and leave no reply.
        if failure.code in ("model_rejected", "model_empty") and stop and manner.stop:
            return replace(manner, stop=False)
        if failure.code in ("model_unreachable", "model_server_error") and not manner.second_try:
            return replace(manner, second_try=True)
        raise failure from None


@contextmanager
def _unwatched() -> Iterator[None]:
    """Callbacks see the guarded model and not the one inside: no raw token, and no call counted twice."""
    watchers: list[ContextVar[Any]] = [var_child_runnable_config, tracing_v2_callback_var]
    with ExitStack() as stack:
        for watcher in (*watchers, *(hook[0] for hook in _configure_hooks)):
            stack.callback(watcher.reset, watcher.set(None))
        stack.enter_context(tracing_context(enabled=False))
        yield


def _start(config: RunnableConfig) -> Caller:
    caller: Caller = config["configurable"][RUN]
    caller.start_call()
    return caller


def _streams(manner: _Manner, caller: Caller) -> bool:
    return caller.streaming if manner.streamed is None else manner.streamed


def _pieces(model: Any, messages: list[BaseMessage], streamed: bool) -> Any:
    return model.stream(messages) if streamed else [model.invoke(messages)]


async def _async_pieces(model: Any, messages: list[BaseMessage], streamed: bool) -> AsyncGenerator[Any, None]:
    if not streamed:
        yield await model.ainvoke(messages)
        return
    async with aclosing(model.astream(messages)) as pieces:
        async for piece in pieces:
            yield piece


def _joined(reply: Any, piece: AIMessage | str) -> AIMessage:
    message = AIMessageChunk(content=piece) if isinstance(piece, str) else piece  # from a completion model
    return message if reply is None else reply + message


def _unwrapped(model: object) -> object:
    """The model inside `bind`, `with_config`, `with_retry` and `with_fallbacks`."""
    while isinstance(model, RunnableBindingBase | RunnableWithFallbacks):
        model = model.runnable if isinstance(model, RunnableWithFallbacks) else model.bound
    return model
