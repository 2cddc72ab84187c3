"""What Open-Meteo can add to a day: air quality, the sea, snow on the ground and the ensemble."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from advisor_tools.places.values import Place
from advisor_tools.sums import mean, over
from advisor_tools.weather import china_aqi
from advisor_tools.weather.days import WET_DAY_MM, by_date, usual_range
from advisor_tools.weather.fetching.figures import expected_shape, number, temperature
from advisor_tools.weather.sources.open_meteo import PAST_DAYS, OpenMeteo, weight
from advisor_tools.weather.sources.open_meteo_reply import Table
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
    reader: Callable[[Table, Place], Iterator[Day]]
    credit: str = OpenMeteo.credit
    calls: float = 1

    def params(self, places: Sequence[Place]) -> dict[str, str]:
        params = self.variables | {"forecast_days": str(self.days.stop), "past_days": str(-self.days.start)}
        if self is AIR and any(place.country == "CN" for place in places):
            params["hourly"] = ",".join(["us_aqi", *china_aqi.STEPS])
        return params

    def read(self, result: Any, place: Place) -> tuple[Day, ...]:
        """The days that have any of its figures."""
        with expected_shape():
            if not result.keys() & self.variables.keys():
                raise KeyError(self.name)
            days = self.reader(Table(result, place.timezone), place)
            return tuple(day for day in days if any(getattr(day, name) is not None for name in self.fields))


def _day(day: date, **figures: Any) -> Day:
    return Day(day, "forecast", OpenMeteo.name, **figures)


def _hourly(table: Table, name: str, low: float = 0, high: float = 100_000) -> dict[date, list[float]]:
    """The known hours of each day that has enough of them."""
    days: dict[date, list[float]] = {}
    for time, value in table.series(name):
        if (known := number(value, low, high)) is not None:
            days.setdefault(time.date(), []).append(known)
    return {day: hours for day, hours in days.items() if len(hours) >= LEAST_HOURS}


def _air(table: Table, place: Place) -> Iterator[Day]:
    hours = by_date(Hour(at, us_aqi=number(aqi)) for at, aqi in table.series("us_aqi") if aqi is not None)
    pollutants = {name: _hourly(table, name) for name in china_aqi.STEPS if place.country == "CN"}
    for day, known in _hourly(table, "us_aqi", high=5000).items():
        chinese = china_aqi.daily_index({name: days.get(day, ()) for name, days in pollutants.items()})
        yield _day(day, us_aqi=max(known), china_aqi=chinese, hours=hours[day])


def _sea(table: Table, _: Place) -> Iterator[Day]:
    water = _hourly(table, "sea_surface_temperature", -3, 45)
    for day, row in _daily(table, ["wave_height_max"]):
        warmth = round(mean(water[day]), 1) if day in water else None
        yield _day(day, sea_temperature_c=warmth, wave_height_m=number(row["wave_height_max"], 0, 40))


def _snow(table: Table, _: Place) -> Iterator[Day]:
    depths_m, levels = _hourly(table, "snow_depth", 0, 100), _hourly(table, "freezing_level_height", -500)
    for day in sorted(depths_m.keys() | levels.keys()):
        depth_cm = round(mean(depths_m[day]) * 100) if day in depths_m else None
        yield _day(day, snow_depth_cm=depth_cm, freezing_level_m=over(max, levels.get(day, ())))


def _ensemble(table: Table, _: Place) -> Iterator[Day]:
    for day, row in _daily(table, [name for name in table.names("daily") if name.startswith(_RUNS)]):
        rain, highs, lows = (
            [
                known
                for name, value in row.items()
                if name.startswith(kind) and (known := read(value)) is not None
            ]
            for kind, read in zip(_RUNS, (number, temperature, temperature), strict=True)
        )
        if len(rain) >= LEAST_RUNS:
            ranges = (usual_range(runs) if len(runs) >= LEAST_RUNS else None for runs in (highs, lows))
            yield _day(day, ensemble=Ensemble(len(rain), sum(mm < WET_DAY_MM for mm in rain), *ranges))


def _daily(table: Table, names: Sequence[str]) -> Iterator[tuple[date, Mapping[str, Any]]]:
    rows = table.rows("daily", {name: (name, lambda value: value) for name in names})
    return zip((table.labelled(stamp).date() for stamp in table.column("daily", "time")), rows, strict=True)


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
