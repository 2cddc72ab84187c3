"""The look-ups as LangChain tools, for this project's agent or anyone else's."""

import inspect
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any

from langchain_core.tools import BaseTool, tool

from advisor_tools import calculator
from advisor_tools.capabilities import CAPABILITIES
from advisor_tools.dates.values import DateRange
from advisor_tools.desk import Desk
from advisor_tools.notes import Problem
from advisor_tools.weather import WeatherService
from advisor_tools.weather.values import Leg

_serving: ContextVar[Desk | None] = ContextVar("desk", default=None)


@contextmanager
def serving(desk: Desk) -> Iterator[None]:
    """Inside this block the tools use `desk`: its clock, its sources and its time budget."""
    token = _serving.set(desk)
    try:
        yield
    finally:
        _serving.reset(token)


def _desk() -> Desk:
    """The desk being served or, for a tool used by itself, a new one set up from the environment."""
    if desk := _serving.get():
        return desk
    names = sorted(name for name in os.environ if name.startswith(("ADVISOR_", "WEATHER_API_")))
    return Desk(_weather(tuple((name, os.environ[name]) for name in names)))


@lru_cache(maxsize=1)
def _weather(settings: tuple[tuple[str, str], ...]) -> WeatherService:
    return WeatherService.from_env(dict(settings))


@tool
def parse_date(human_date: str) -> DateRange | Problem:
    """Turn a date phrase, in English or Chinese, into calendar dates.
    Example: {"human_date": "next weekend"}"""
    return _desk().parse_date(human_date)


@tool
def get_current_weather(city: str, date: str = "today") -> Leg | Problem:
    """Daily weather for one place. `city` is a name in any language or "lat,lon". `date` is the user's
    own phrase, YYYY-MM-DD or "YYYY-MM-DD to YYYY-MM-DD": one call covers a range.
    Example: {"city": "Portland, US", "date": "next weekend"}"""
    return _desk().weather(city, date)


@tool
def calculate(expression: str) -> str | Problem:
    """Do arithmetic. Example: {"expression": "(31 + 28) / 2"}"""
    return calculator.calculate(expression)


def _from_capability(capability: Callable[..., object]) -> BaseTool:
    """A tool whose arguments are the capability's own, less the desk."""

    @wraps(capability)
    def run(*args: Any, **kwargs: Any) -> object:
        return capability(_desk(), *args, **kwargs)

    signature = inspect.signature(capability, eval_str=True)
    _, *parameters = signature.parameters.values()
    run.__dict__["__signature__"] = signature.replace(parameters=parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return tool(run)


TOOLS: tuple[BaseTool, ...] = (
    parse_date,
    get_current_weather,
    *map(_from_capability, CAPABILITIES),
    calculate,
)
