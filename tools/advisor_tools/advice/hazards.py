"""Weather and places that always earn a warning."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal, get_args

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import Exposure, whole_day
from advisor_tools.advice.wishes import Wishes
from advisor_tools.places.values import Place
from advisor_tools.sums import over

# The gravest first.
HazardKind = Literal[
    "official", "heavy_rain", "heavy_snow", "gale", "ice", "heat", "cold", "thunder", "dust", "air", "waves"
]  # fmt: skip
_GRAVITY = get_args(HazardKind)


@dataclass(frozen=True)
class Hazard:
    kind: HazardKind
    weather: Exposure
    figure: float = 0  # in the metric unit of its kind
    severe: bool = False  # a danger to life: the trip should be reconsidered

    @property
    def date(self) -> date:
        return self.weather.date

    @property
    def gravity(self) -> tuple[bool, int, float]:
        return self.severe, -_GRAVITY.index(self.kind), abs(self.figure)


def hazards(weather: Exposure, wishes: Wishes) -> list[Hazard]:
    """The gravest first. A flood or a storm counts even outside the hours spent in it."""
    found = {hazard.kind: hazard for hazard in _hazards(weather, wishes)}
    day = weather.day
    if day and day.hours and (weather.hours or weather.precipitation_mm != day.precipitation_mm):
        for hazard in _storms(whole_day(day), wishes):
            if hazard.severe or not weather.hours:
                found[hazard.kind] = hazard
    return sorted(found.values(), key=lambda hazard: hazard.gravity, reverse=True)


def _hazards(weather: Exposure, wishes: Wishes) -> Iterator[Hazard]:
    high, low, aqi = weather.feels_high_c, weather.feels_low_c, weather.aqi or 0
    if weather.warned:
        yield Hazard("official", weather, severe=True)
    if high is not None and round(high) + wishes.margin_c >= t.EXTREME_HEAT_C:
        yield Hazard("heat", weather, high, round(high) >= t.SEVERE_HEAT_C)
    cold = t.SKIING_COLD_C if wishes.activity == "skiing" else t.EXTREME_COLD_C
    if low is not None and round(low) - wishes.margin_c <= cold:
        all_day = high is not None and round(high) <= t.FROSTBITE_C
        yield Hazard("cold", weather, low, all_day or round(low) <= t.SEVERE_COLD_C)
    if "thunder" in weather.skies:
        yield Hazard("thunder", weather)
    if "freezing_rain" in weather.skies:
        yield Hazard("ice", weather, severe=(weather.precipitation_mm or 0) >= t.SEVERE_ICE_MM)
    if weather.dusty:
        yield Hazard("dust", weather)
    if aqi > (t.SENSITIVE_AQI if wishes.companions else t.UNHEALTHY_AQI):
        yield Hazard("air", weather, aqi, aqi > t.AQI_BANDS[-1])
    yield from _storms(weather, wishes)


def _storms(weather: Exposure, wishes: Wishes) -> Iterator[Hazard]:
    if weather.typical:
        return
    wind = over(max, (weather.wind_kmh, weather.gust_kmh)) or 0
    snow, rain = round(weather.snowfall_cm or 0, 1), round(weather.precipitation_mm or 0, 1)
    if gale := round(wind) >= t.GALE_KMH:
        yield Hazard(
            "gale", weather, wind, round(wind) >= t.STORM_KMH or round(weather.wind_kmh or 0) >= t.GALE_KMH
        )
    if snow >= t.HEAVY_SNOW_CM:
        yield Hazard("heavy_snow", weather, snow, gale or snow >= t.SEVERE_SNOW_CM)
    elif rain >= t.HEAVY_RAIN_MM and weather.falling != "snow":
        yield Hazard(
            "heavy_rain", weather, rain, rain >= (t.RAINSTORM_MM if wishes.exposed else t.SEVERE_RAIN_MM)
        )
    if weather.rough_sea:
        yield Hazard("waves", weather, weather.waves_m or 0)


def is_high(place: Place, wishes: Wishes) -> bool:
    frail = {"older", "heart", "baby"} & set(wishes.companions)
    return (place.elevation_m or 0) >= (t.SENSITIVE_ALTITUDE_M if frail else t.ALTITUDE_M)
