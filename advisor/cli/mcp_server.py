"""--mcp: the tools, served to any MCP client."""

import inspect
from collections.abc import Callable
from typing import Any

from mcp.server import MCPServer
from mcp.types import CallToolResult, TextContent, ToolAnnotations

from advisor import __version__
from advisor_tools.capabilities import CAPABILITIES
from advisor_tools.dates.values import DateRange
from advisor_tools.desk import Desk
from advisor_tools.notes import Problem
from advisor_tools.weather import WeatherService
from advisor_tools.weather.values import Leg

_INSTRUCTIONS = (
    "Weather and travel look-ups. Pass places and dates in the user's own words, Chinese or English. "
    "Figures are metric. A day marked typical comes from past years: never present it as a forecast."
)


def parse_date(desk: Desk, human_date: str) -> DateRange | Problem:
    """Turn a date phrase in Chinese or English (下周末, "June 14-16") into its first and last day."""
    return desk.parse_date(human_date)


def get_current_weather(desk: Desk, city: str, date: str = "today") -> Leg | Problem:
    """The weather, day by day: a forecast up to 16 days ahead, and typical weather beyond.

    city: a name such as 杭州 or "Portland, US", or "latitude,longitude". date: any date phrase or range.
    """
    return desk.weather(city, date)


def build_server(weather: WeatherService) -> MCPServer:
    server = MCPServer("travel-weather-advisor", instructions=_INSTRUCTIONS, version=__version__)
    functions: tuple[Callable[..., Any], ...] = (parse_date, get_current_weather, *CAPABILITIES)
    for function in functions:
        server.add_tool(
            _served(function, weather),
            name=function.__name__,
            description=inspect.getdoc(function),
            annotations=ToolAnnotations(read_only_hint=True),
        )
    return server


def _served(function: Callable[..., Any], weather: WeatherService) -> Callable[..., CallToolResult]:
    """The function less its `desk` parameter. Each call gets a new desk, and so its own time budget."""

    def tool(**arguments: str) -> CallToolResult:
        result = function(Desk(weather), **arguments)
        return CallToolResult(
            content=[TextContent(type="text", text=str(result))],
            structured_content=result.to_dict(),
            is_error=isinstance(result, Problem),
        )

    _, *parameters = inspect.signature(function, eval_str=True).parameters.values()
    tool.__signature__ = inspect.Signature(parameters, return_annotation=CallToolResult)  # type: ignore[attr-defined]
    tool.__name__ = function.__name__
    return tool
