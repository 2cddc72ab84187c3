"""Weather for any place and day: a forecast, a record of the past, or what is typical."""

from advisor_tools.weather.service import WeatherService
from advisor_tools.weather.source import Forecast, SourceError, WeatherSource
from advisor_tools.weather.values import Alert, Day, Hour, Leg

__all__ = ["Alert", "Day", "Forecast", "Hour", "Leg", "SourceError", "WeatherService", "WeatherSource"]
