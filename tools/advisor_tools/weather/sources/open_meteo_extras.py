"""What Open-Meteo can add to a day: air quality, the sea, snow on the ground and the ensemble."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from advisor_tools.places.values import Place
from advisor_tools.sums import mean, over
from advisor_tools.weather import china_aqi
from advisor_tools.weather.days import WET_DAY_MM, usual_range
from advisor_tools.weather.fetching.figures import expected_shape, number, temperature
from advisor_tools.weather.sources.open_meteo import PAST_DAYS, OpenMeteo, weight
from advisor_tools.weather.sources.open_meteo_reply import Result, Table
from advisor_tools.weather.values import FORECAST_DAYS, Day, Ensemble, Hour

LEAST_HOURS = 12  # a clean night does not make a clean day
LEAST_RUNS = 10
_RUNS = ("precipitation_sum", "temperature_2m_max", "temperature_2m_min")


@dataclass(frozen=True)
class Extra:
    name: str
    endpoint: str
    variables: dict[str, str]
    days: range  # that it is asked for, counted from today
    fields: tuple[str, ...]  # of a day; it counts as known when the first is
    reader: Callable[[Table, Place, date], Day]
    credit: str = OpenMeteo.credit
    calls: float = 1

    def params(self, places: Sequence[Place]) -> dict[str, str]:
        params = self.variables | {"forecast_days": str(self.days.stop), "past_days": str(-self.days.start)}
        if self is AIR and any(place.country == "CN" for place in places):
            params["hourly"] = ",".join(["us_aqi", *china_aqi.STEPS])
        return params

    def table(self, result: Result, place: Place) -> Table:
        """Raises SourceError for a result that could not be read."""
        table = Table(result, place.timezone)
        with expected_shape():
            if not table.result.keys() & self.variables.keys():
                raise KeyError(self.name)
            for section in ("hourly", "daily"):
                table.check(section, table.names(section))
            table.during(date.min)  # reads its times
        return table

    def read(self, table: Table, place: Place, dates: Iterable[date]) -> Iterator[Day]:
        """Those that have any of its figures, each read as it is taken."""
        days = (self.reader(table, place, day) for day in dates)
        return (day for day in days if any(getattr(day, name) is not None for name in self.fields))


def _day(day: date, **figures: Any) -> Day:
    return Day(day, "forecast", OpenMeteo.name, **figures)


def _hourly(table: Table, day: date, name: str, low: float = 0, high: float = 100_000) -> list[float]:
    """The known hours, if there are enough of them."""
    values = table.column("hourly", name, table.during(day))
    hours = [known for value in values if (known := number(value, low, high)) is not None]
    return hours if len(hours) >= LEAST_HOURS else []


def _air(table: Table, place: Place, day: date) -> Day:
    if not (known := _hourly(table, day, "us_aqi", high=5000)):
        return _day(day)
    part = table.during(day)
    series = zip(table.times[part], table.column("hourly", "us_aqi", part), strict=True)
    hours = tuple(Hour(at, us_aqi=number(aqi)) for at, aqi in series if aqi is not None)
    pollutants = {name: _hourly(table, day, name) for name in china_aqi.STEPS if place.country == "CN"}
    return _day(day, us_aqi=max(known), china_aqi=china_aqi.daily_index(pollutants), hours=hours)


def _sea(table: Table, _: Place, day: date) -> Day:
    water = _hourly(table, day, "sea_surface_temperature", -3, 45)
    waves = number(table.daily(day, "wave_height_max"), 0, 40)
    return _day(day, sea_temperature_c=round(mean(water), 1) if water else None, wave_height_m=waves)


def _snow(table: Table, _: Place, day: date) -> Day:
    depths_m = _hourly(table, day, "snow_depth", 0, 100)
    level_m = over(max, _hourly(table, day, "freezing_level_height", -500))
    return _day(
        day, snow_depth_cm=round(mean(depths_m) * 100) if depths_m else None, freezing_level_m=level_m
    )


def _ensemble(table: Table, _: Place, day: date) -> Day:
    rain, highs, lows = (
        [
            known
            for name in table.names("daily")
            if name.startswith(kind) and (known := read(table.daily(day, name))) is not None
        ]
        for kind, read in zip(_RUNS, (number, temperature, temperature), strict=True)
    )
    if len(rain) < LEAST_RUNS:
        return _day(day)
    ranges = (usual_range(runs) if len(runs) >= LEAST_RUNS else None for runs in (highs, lows))
    return _day(day, ensemble=Ensemble(len(rain), sum(mm < WET_DAY_MM for mm in rain), *ranges))


AIR = Extra(
    "air",
    "air-quality",
    {"hourly": "us_aqi"},
    range(7),
    ("us_aqi", "china_aqi"),
    _air,
    "CAMS via Open-Meteo.com",
)
SEA = Extra(
    "sea",
    "marine",
    {"hourly": "sea_surface_temperature", "daily": "wave_height_max"},
    range(-PAST_DAYS, 10),
    ("sea_temperature_c", "wave_height_m"),
    _sea,
    "Sea data: DWD and others via Open-Meteo.com",
)
SNOW = Extra(
    "snow",
    "forecast",
    {"hourly": "snow_depth,freezing_level_height"},
    range(-PAST_DAYS, FORECAST_DAYS),
    ("snow_depth_cm", "freezing_level_m"),
    _snow,
)
ENSEMBLE = Extra(
    "ensemble",
    "ensemble",
    {"daily": ",".join(_RUNS), "models": "ecmwf_ifs025_ensemble"},
    range(14),
    ("ensemble",),
    _ensemble,
    "ECMWF ensemble via Open-Meteo.com",
    calls=weight(51 * len(_RUNS), 14),
)
