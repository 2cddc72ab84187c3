"""--mcp: the agent's own look-ups, served to any MCP client."""

import inspect
from collections.abc import Callable
from typing import Any

from mcp.server import MCPServer
from mcp.types import CallToolResult, TextContent, ToolAnnotations

from advisor import __version__
from advisor_tools import toolkit
from advisor_tools.desk import Desk
from advisor_tools.notes import Problem
from advisor_tools.weather import WeatherService

_INSTRUCTIONS = (
    "Weather and travel look-ups. Pass places and dates in the user's own words, Chinese or English. "
    "Figures are metric. A day marked typical comes from past years: never present it as a forecast."
)


def build_server(weather: WeatherService) -> MCPServer:
    server = MCPServer("travel-weather-advisor", instructions=_INSTRUCTIONS, version=__version__)
    for tool in toolkit.TOOLS:
        if tool is not toolkit.calculate:  # a client's model has its own arithmetic
            server.add_tool(
                _served(vars(tool)["func"], weather),
                name=tool.name,
                description=tool.description,
                annotations=ToolAnnotations(read_only_hint=True),
            )
    return server


def _served(look_up: Callable[..., Any], weather: WeatherService) -> Callable[..., CallToolResult]:
    """Each call gets a new desk, and so its own time budget."""

    def call(**arguments: str) -> CallToolResult:
        with toolkit.serving(Desk(weather)):
            result = look_up(**arguments)
        return CallToolResult(
            content=[TextContent(type="text", text=str(result))],
            structured_content=result.to_dict(),
            is_error=isinstance(result, Problem),
        )

    call.__name__ = look_up.__name__
    vars(call)["__signature__"] = inspect.signature(look_up).replace(return_annotation=CallToolResult)
    return call
