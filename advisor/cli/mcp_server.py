"""--mcp: the agent's own tools, served to any MCP client."""

from dataclasses import fields
from typing import Any

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_function
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, Tool, ToolAnnotations

from advisor import __version__
from advisor_tools.notes import Problem
from advisor_tools.toolkit import TOOLS
from advisor_tools.weather import Day, WeatherService

_INSTRUCTIONS = (
    "Weather and travel look-ups. Pass places and dates in the user's own words, Chinese or English. "
    "Figures are metric. A day marked typical comes from past years: never present it as a forecast. "
    "Pass days=false when the decision is all that you need."
)
_HOURS = {"type": "boolean", "default": False, "description": "Add each day's hourly figures."}
_DAYS = {
    "type": "boolean",
    "default": True,
    "description": "False gives the decision without each day's figures: best for many places or weeks.",
}
# Fetched only on request, so not worth a null on every day.
_OCCASIONAL = (
    "sea_temperature_c",
    "wave_height_m",
    "snow_depth_cm",
    "freezing_level_m",
    "china_aqi",
    "ensemble",
)


def _object(**keys: object) -> dict[str, Any]:
    """A schema, from each key's own or its description."""
    properties = {
        key: {"description": value} if isinstance(value, str) else value for key, value in keys.items()
    }
    return {"type": "object", "properties": properties}


_PROBLEM = {"problem": "Only in an error: its code.", "message": "Only in an error: what to do."}
_SPAN = {
    "start": "The first day, YYYY-MM-DD.",
    "end": "The last day, included.",
    "notes": "Assumptions, outages.",
}
_DAY = _object(**{field.name: {} for field in fields(Day)} | {"basis": "forecast, typical or past."})
_LEG = {
    **_SPAN,
    "place": "Its name, region, country, latitude, longitude, elevation_m and timezone.",
    "days": {"type": "array", "items": _DAY, "description": "Units are in the keys; null is unknown."},
    "current": "The present hour, if today is among the days.",
    "alerts": "Official warnings. Null means that none were checked.",
    "credits": "The sources, to be shown with their data.",
}
_DECISION = {
    "summary": "The decision in a few lines.",
    "choice": "The winning place, date or month, or null.",
    "grade": "good, mixed, poor or severe, or null.",
    "ranking": "The options, best first: name, qualifies.",
    "statistics": "Each with its name, place, value, unit, and the dates that set it.",
    "packing": "Each with its item, quantity, and the place that it is for.",
    "notes": "Arguments that were left out.",
    "legs": {"type": "array", "items": _object(**_LEG)},
}
_RESULTS: dict[str, dict[str, Any]] = {
    "parse_date": {**_SPAN, "hours": "The first hour and the end, or null."},
    "get_current_weather": _LEG,
}


class AdvisorServer(MCPServer):
    def __init__(self, weather: WeatherService) -> None:
        super().__init__("travel-weather-advisor", instructions=_INSTRUCTIONS, version=__version__)
        # A client's model has its own arithmetic.
        self._served = {tool.name: tool.bound_to(weather) for tool in TOOLS if tool.name != "calculate"}

    async def list_tools(self) -> list[Tool]:
        return [_described(tool) for tool in self._served.values()]

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> CallToolResult:
        if name not in self._served:
            raise ToolError(f"There is no tool {name}. Use one of: {', '.join(self._served)}.")
        options = {"hours", *_options(name)}
        result = await self._served[name].ainvoke({k: v for k, v in arguments.items() if k not in options})
        data = result.to_dict()
        for leg in data.get("legs", [data]):
            if "legs" in data and arguments.get("days") is False:
                leg["days"] = []
            for day in leg.get("days", ()):
                _compact(day, keep_hours=arguments.get("hours") is True)
        text = TextContent(type="text", text=str(result))
        return CallToolResult(content=[text], structured_content=data, is_error=isinstance(result, Problem))


def _options(name: str) -> dict[str, Any]:
    """The arguments that shape a result here, and are not the tool's own."""
    hours = {} if name == "parse_date" else {"hours": _HOURS}
    return hours if name in _RESULTS else {**hours, "days": _DAYS}


def _described(tool: BaseTool) -> Tool:
    takes = convert_to_openai_function(tool)["parameters"]
    return Tool(
        name=tool.name,
        description=tool.description,
        input_schema={**takes, "properties": takes["properties"] | _options(tool.name)},
        output_schema=_object(**_RESULTS.get(tool.name, _DECISION), **_PROBLEM),
        annotations=ToolAnnotations(read_only_hint=True),
    )


def _compact(day: dict[str, Any], keep_hours: bool) -> None:
    if not keep_hours:
        day["hours"] = []
    for key in _OCCASIONAL:
        if day.get(key) is None:
            day.pop(key, None)
