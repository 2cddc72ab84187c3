"""Dates, places, weather and advice, as plain functions and as LangChain tools."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from advisor_tools.notes import Problem

if TYPE_CHECKING:
    from advisor_tools.toolkit import TravelWeatherToolkit, get_current_weather, parse_date

__all__ = ["Problem", "TravelWeatherToolkit", "get_current_weather", "parse_date"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the plain functions never import LangChain.
    if name not in __all__:
        raise AttributeError(f"module 'advisor_tools' has no attribute {name!r}")
    return getattr(import_module("advisor_tools.toolkit"), name)
