"""What all our tools share: lenient input, a desk to work at, and bad input as a result."""

import asyncio
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property, lru_cache
from typing import Any, TypeVar, cast

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, StructuredTool
from pydantic import BaseModel, Field, ValidationError

from advisor_tools.arguments import Signature, UnreadableError, read_arguments
from advisor_tools.decisions.trip import Trip
from advisor_tools.desk import Desk
from advisor_tools.locales import Messages
from advisor_tools.notes import Problem
from advisor_tools.threads import in_background
from advisor_tools.weather import WeatherService

T = TypeVar("T")
SAY = Messages("tools")
_LIST_SEPARATOR = re.compile(r"[;；、|\n]")
_served: ContextVar[tuple[Desk, Trip]] = ContextVar("served")


@contextmanager
def serving(desk: Desk, party: Trip | None = None) -> Iterator[None]:
    """Inside this block the tools share `desk`, and decide for the travellers of `party`."""
    token = _served.set((desk, party or Trip()))
    try:
        yield
    finally:
        _served.reset(token)


def desk() -> Desk:
    return _served.get()[0]


def desk_in_use() -> Desk | None:
    return desk() if _served.get(None) else None


def party() -> Trip:
    return _served.get()[1]


class _Refused(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


def need(value: T | Problem) -> T:
    """The value; a `Problem` in its place ends the tool's call, and is its result."""
    if isinstance(value, Problem):
        raise _Refused(value)
    return value


class TravelTool(StructuredTool):
    weather: Any = Field(default=None, exclude=True, repr=False)  # None: as the environment says

    def bound_to(self, weather: WeatherService) -> "TravelTool":
        return self.model_copy(update={"weather": weather})

    async def ainvoke(self, input: Any, config: Any = None, **options: Any) -> Any:
        return await BaseTool.ainvoke(self, input, config, **options)  # not on the loop's default pool

    def _to_args_and_kwargs(self, tool_input: Any, tool_call_id: str | None) -> Any:
        return (tool_input, tool_call_id), {}

    def _run(self, written: Any, call_id: str | None) -> object:  # type: ignore[override]
        try:
            result = self._result(self._arguments(written))
        except _Refused as refusal:
            result = refusal.problem
        if call_id is None:
            return result
        return ToolMessage(
            str(result),
            artifact=result.to_dict() if hasattr(result, "to_dict") else result,
            status="error" if isinstance(result, Problem) else "success",
            name=self.name,
            tool_call_id=call_id,
        )

    async def _arun(self, written: Any, call_id: str | None) -> object:  # type: ignore[override]
        return await asyncio.wrap_future(in_background(lambda: self._run(written, call_id)))

    @cached_property
    def _signature(self) -> Signature:
        return Signature.of(self.get_input_jsonschema())

    def _arguments(self, written: Any) -> dict[str, Any]:
        """A stock ReAct parser passes one string, and LangChain itself would drop a misnamed argument."""
        try:
            given = read_arguments(_requoted(written), self._signature, self.name)
            for name in self._signature.lists:
                if isinstance(text := given.get(name), str):
                    given[name] = [part.strip() for part in _LIST_SEPARATOR.split(text) if part.strip()]
            return dict(cast(type[BaseModel], self.args_schema).model_validate(given))
        except (UnreadableError, ValidationError) as error:
            raise _Refused(bad_arguments(self, error)) from None

    def _result(self, arguments: dict[str, Any]) -> Any:
        assert self.func
        if _served.get(None):
            return self.func(**arguments)
        settings = [item for item in os.environ.items() if item[0].startswith(("ADVISOR_", "WEATHER_API_"))]
        with serving(Desk(self.weather or _weather(frozenset(settings)))):
            return self.func(**arguments)


def _requoted(written: Any) -> Any:
    """The stock parser strips the quotes from both ends of `"Oslo", date="Friday"`."""
    if not isinstance(written, str):
        return written
    text = '"' * bool(re.match(r'[^"]+" ?[,，]', written)) + written
    return text + '"' * (text.count('"') % 2 and not text.rstrip().endswith("}"))


def bad_arguments(tool: BaseTool, fault: Exception | str) -> Problem:
    if isinstance(fault, ValidationError):
        fault = " ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}." for each in fault.errors())
    return SAY.problem("bad_arguments", fault=fault, tool=tool.name, names=", ".join(tool.args))


def travel_tool(plain: BaseTool) -> TravelTool:
    return TravelTool(**{name: getattr(plain, name) for name in plain.model_fields_set})


@lru_cache(maxsize=1)
def _weather(settings: frozenset[tuple[str, str]]) -> WeatherService:
    return WeatherService.from_env(dict(settings))
