"""Weather for any place and day: a forecast, a record of the past, or what is typical."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from advisor_tools.weather.source import Forecast, SourceError, WeatherSource
from advisor_tools.weather.values import Alert, Day, Hour, Leg

__all__ = ["Alert", "Day", "Forecast", "Hour", "Leg", "SourceError", "WeatherService", "WeatherSource"]

if TYPE_CHECKING:
    from advisor_tools.weather.service import WeatherService
else:

    def __getattr__(name: str) -> object:
        """The service is loaded on first use: it needs the climate, which needs these values."""
        if name != "WeatherService":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return resolve_name(f"{__name__}.service:{name}")
