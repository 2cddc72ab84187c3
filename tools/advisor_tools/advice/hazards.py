"""Weather and places that always earn a warning."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import Exposure
from advisor_tools.advice.wishes import Wishes
from advisor_tools.places.values import Place
from advisor_tools.sums import over

HazardKind = Literal["official", "thunder", "heat", "cold", "gale", "heavy_rain", "heavy_snow", "ice", "air"]
StormKind = Literal["typhoon", "hurricane", "cyclone"]


@dataclass(frozen=True)
class Hazard:
    kind: HazardKind
    date: date
    figure: float = 0  # in the metric unit of its kind
    typical: bool = False


def hazards(weather: Exposure, wishes: Wishes) -> list[Hazard]:
    found: list[tuple[HazardKind, float]] = [("official", 0)] if weather.warned else []
    if "thunder" in weather.skies:
        found.append(("thunder", 0))
    if weather.feels_high_c is not None and weather.feels_high_c + wishes.margin_c >= t.EXTREME_HEAT_C:
        found.append(("heat", weather.feels_high_c))
    if weather.feels_low_c is not None and weather.feels_low_c - wishes.margin_c <= t.EXTREME_COLD_C:
        found.append(("cold", weather.feels_low_c))
    if not weather.typical:
        if (wind := over(max, (weather.wind_kmh, weather.gust_kmh)) or 0) >= t.GALE_KMH:
            found.append(("gale", wind))
        if (snow := weather.snowfall_cm or 0) >= t.HEAVY_SNOW_CM:
            found.append(("heavy_snow", snow))
        elif (rain := weather.precipitation_mm or 0) >= t.HEAVY_RAIN_MM:
            found.append(("heavy_rain", rain))
    if "freezing_rain" in weather.skies:
        found.append(("ice", 0))
    if (aqi := weather.us_aqi or 0) > (t.SENSITIVE_AQI if wishes.companions else t.UNHEALTHY_AQI):
        found.append(("air", aqi))
    return [Hazard(kind, weather.date, figure, weather.typical) for kind, figure in found]


def is_high(place: Place, wishes: Wishes) -> bool:
    frail = {"older", "heart"} & set(wishes.companions)
    return (place.elevation_m or 0) >= (t.SENSITIVE_ALTITUDE_M if frail else t.ALTITUDE_M)


def aqi_band(us_aqi: float) -> int:
    """0 for "good" up to 5 for "hazardous"."""
    return sum(us_aqi > edge for edge in t.AQI_BANDS)


@dataclass(frozen=True)
class StormSeason:
    """General knowledge, not data: the months when tropical storms mostly reach a coast."""

    kind: StormKind
    months: tuple[int, ...]
    countries: str
    regions: str = ""  # of countries too large to take whole


_SEASONS = (
    StormSeason(
        "typhoon",
        (7, 8, 9, 10),
        "JP KR TW HK MO PH VN GU MP",
        "Hainan|Guangdong|Guangxi|Fujian|Zhejiang|Shanghai",
    ),
    StormSeason(
        "hurricane",
        (6, 7, 8, 9, 10, 11),
        "AG AI BB BM BS BZ CU DM DO GP HT JM KN KY LC MQ PR SX TC VC VG VI",
        "Florida|Louisiana|Mississippi|Alabama|North Carolina|South Carolina|Quintana Roo|Yucatán",
    ),
    StormSeason("cyclone", (11, 12, 1, 2, 3, 4), "FJ MG MU NC RE TO VU WS", "Queensland"),
)


def storm_season(place: Place) -> StormSeason | None:
    for season in _SEASONS:
        in_region = season.regions and (place.region or "").startswith(tuple(season.regions.split("|")))
        if (in_region or place.country in season.countries.split()) and place.region != "Hokkaido":
            return season
    return None
