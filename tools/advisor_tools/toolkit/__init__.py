"""The look-ups and decisions as LangChain tools, for this project's agent or anyone else's."""

import os
from collections.abc import Mapping, Sequence
from datetime import date

from langchain_core.tools import BaseTool, BaseToolkit
from pydantic import PrivateAttr

from advisor_tools.clock import Clock
from advisor_tools.toolkit.tools import TOOLS, get_current_weather, parse_date
from advisor_tools.toolkit.travel_tool import serving
from advisor_tools.weather import WeatherService, WeatherSource

__all__ = ["TOOLS", "TravelWeatherToolkit", "get_current_weather", "parse_date", "serving"]


class TravelWeatherToolkit(BaseToolkit):
    """Every tool, bound to one date, one set of settings and one list of sources.

    The arguments are those of `create_advisor`. A setting that cannot be used raises ValueError.
    """

    _weather: WeatherService = PrivateAttr()

    def __init__(
        self,
        *,
        today: date | None = None,
        env: Mapping[str, str] | None = None,
        sources: Sequence[WeatherSource | str] | None = None,
    ) -> None:
        super().__init__()
        if not isinstance(today, date | None):
            raise ValueError("today must be a datetime.date, such as date(2026, 6, 10).")
        day = today and date(today.year, today.month, today.day)  # a datetime is a date too
        self._weather = WeatherService.from_env(os.environ if env is None else env, Clock(day), sources)

    @property
    def weather(self) -> WeatherService:
        return self._weather

    def get_tools(self) -> list[BaseTool]:
        return [tool.bound_to(self._weather) for tool in TOOLS]
