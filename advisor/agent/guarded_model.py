"""Any chat model, held to an allowance, with every way it can fail turned into `GiveUp`."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from langchain_core import exceptions
from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable, RunnableConfig, RunnableWithFallbacks, ensure_config
from langchain_core.runnables.base import RunnableBindingBase
from langchain_core.tools import BaseTool

from advisor.agent import messages
from advisor.agent.allowance import Allowance, GiveUp
from advisor.agent.deadline import within
from advisor.agent.parser import is_cut_off
from advisor_tools.notes import Note

ALLOWANCE = "advisor_allowance"  # the key of the question's Allowance in a config's `configurable`

_CAUSES: tuple[tuple[tuple[type[Exception], ...], Note], ...] = (
    ((exceptions.ContextOverflowError,), messages.TOO_LONG),
    ((TimeoutError, exceptions.ModelTimeoutError), messages.TIMED_OUT),
    ((exceptions.IncompleteStreamError,), messages.CUT_OFF),
    ((ConnectionError, exceptions.ModelConnectionError), messages.UNREACHABLE),
    ((exceptions.ModelAuthenticationError, exceptions.ModelPermissionDeniedError), messages.BAD_KEY),
    ((exceptions.ModelRateLimitError,), messages.RATE_LIMITED),
    ((exceptions.ModelNotFoundError,), messages.NOT_FOUND),
    ((exceptions.ModelInvalidRequestError,), messages.REJECTED),
    ((exceptions.ModelAPIError,), messages.SERVER_ERROR),
)
# For providers whose errors carry only a status.
_STATUSES = {
    400: messages.REJECTED,
    401: messages.BAD_KEY,
    402: messages.RATE_LIMITED,
    403: messages.BAD_KEY,
    404: messages.NOT_FOUND,
    422: messages.REJECTED,
    429: messages.RATE_LIMITED,
}


@dataclass(frozen=True)
class _Manner:
    """How a request is made. Servers differ in what they accept, and say so only by refusing."""

    stop: bool = True
    temperature: bool = True
    streamed: bool = False
    second_try: bool = False


class GuardedModel(Runnable[LanguageModelInput, AIMessage]):
    def __init__(self, llm: BaseChatModel) -> None:
        self._llm = llm
        self._manner = _Manner()  # the last that worked

    def invoke(
        self, input: LanguageModelInput, config: RunnableConfig | None = None, **options: Any
    ) -> AIMessage:
        allowance, manner = _start(config), self._manner
        while True:
            call = partial(self._prepare(manner, **options).invoke, input, _quiet(config, manner))
            try:
                return self._accept(within(allowance.seconds_for_call(), call), manner, allowance)
            except Exception as error:
                manner = self._mend(manner, error, options)

    async def ainvoke(
        self, input: LanguageModelInput, config: RunnableConfig | None = None, **options: Any
    ) -> AIMessage:
        allowance, manner = _start(config), self._manner
        while True:
            model = self._prepare(manner, **options)
            try:
                async with asyncio.timeout(allowance.seconds_for_call()):
                    reply = await model.ainvoke(input, _quiet(config, manner))
                return self._accept(reply, manner, allowance)
            except Exception as error:
                manner = self._mend(manner, error, options)

    def with_tools(self, tools: Sequence[BaseTool]) -> Runnable[LanguageModelInput, AIMessage]:
        try:
            self._llm.bind_tools(tools)
        except (NotImplementedError, AttributeError):
            raise ValueError("This model cannot call tools natively; use strategy auto or react.") from None
        return self.bind(tools=tools)

    def _prepare(
        self, manner: _Manner, stop: list[str] | None = None, tools: Sequence[BaseTool] = ()
    ) -> Runnable[LanguageModelInput, AIMessage]:
        llm = self._llm if manner.temperature else self._llm.model_copy(update={"temperature": None})
        options: dict[str, Any] = {"stop": stop} if stop and manner.stop else {}
        if isinstance(core := _unwrapped(llm), BaseChatModel) and not core.disable_streaming:
            options["stream"] = manner.streamed
        return (llm.bind_tools(tools) if tools else llm).bind(**options)

    def _accept(self, reply: AIMessage | str, manner: _Manner, allowance: Allowance) -> AIMessage:
        if isinstance(reply, str):  # from a completion model
            reply = AIMessage(reply)
        allowance.charge(reply)
        if is_cut_off(reply.response_metadata):
            raise GiveUp(messages.CUT_OFF)
        if not (reply.text.strip() or reply.tool_calls or reply.invalid_tool_calls):
            raise GiveUp(messages.EMPTY)
        self._manner = replace(manner, second_try=False)
        return reply

    def _mend(self, manner: _Manner, error: Exception, options: dict[str, Any]) -> _Manner:
        """Another way to ask, after `error`. Each is tried once; then the rules take over."""
        cause = _cause(error)
        sent_stop = manner.stop and "stop" in options
        if cause is messages.REJECTED:
            complaint = str(error).lower()
            if "temperature" in complaint and manner.temperature and hasattr(self._llm, "temperature"):
                return replace(manner, temperature=False)
            if "stream" in complaint and "stop" not in complaint and not manner.streamed:
                return replace(manner, streamed=True)
        # A stop sequence can also fire in the middle of a model's thinking, and leave no reply.
        if cause in (messages.REJECTED, messages.EMPTY) and sent_stop:
            return replace(manner, stop=False)
        if cause in (messages.UNREACHABLE, messages.SERVER_ERROR) and not manner.second_try:
            return replace(manner, second_try=True)
        raise GiveUp(cause) from None


def _unwrapped(model: object) -> object:
    """The model inside `bind`, `with_config`, `with_retry` and `with_fallbacks`, which pass options on."""
    while isinstance(model, RunnableBindingBase | RunnableWithFallbacks):
        model = model.runnable if isinstance(model, RunnableWithFallbacks) else model.bound
    return model


def _start(config: RunnableConfig | None) -> Allowance:
    allowance: Allowance = ensure_config(config)["configurable"][ALLOWANCE]
    allowance.start_call()
    return allowance


def _quiet(config: RunnableConfig | None, manner: _Manner) -> RunnableConfig:
    """A config under which no token of an unchecked draft reaches the host's stream."""
    config = ensure_config(config)
    callbacks = [] if manner.streamed else config["callbacks"]
    return {**config, "callbacks": callbacks, "tags": [*config["tags"], "nostream"]}


def _cause(error: Exception) -> Note:
    if isinstance(error, GiveUp):
        return error.note
    if "Event loop is closed" in str(error):  # a host's client reused a connection of an earlier loop
        return messages.UNREACHABLE
    for kinds, note in _CAUSES:
        if isinstance(error, kinds):
            return note
    return _STATUSES.get(getattr(error, "status_code", 0)) or messages.model_failed(error)
