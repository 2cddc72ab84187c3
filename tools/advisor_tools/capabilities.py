"""The decision tools as 0.1.0 listed them: functions of a desk, then the tool's own arguments."""

from collections.abc import Callable
from typing import Any

from advisor_tools.desk import Desk
from advisor_tools.toolkit import serving, tools
from advisor_tools.toolkit.travel_tool import TravelTool


def _plain(tool: TravelTool) -> Callable[..., Any]:
    def call(desk: Desk, *values: Any, **named: Any) -> Any:
        with serving(desk):
            return tool.invoke(dict(zip(tool.args, values, strict=False)) | named)

    call.__name__, call.__doc__ = tool.name, tool.description
    return call


_RELEASED = "compare_places best_time best_month search_by_weather packing_list weather_statistics"
CAPABILITIES = tuple(_plain(getattr(tools, name)) for name in _RELEASED.split())
