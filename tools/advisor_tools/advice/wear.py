"""What to wear and bring, each thing with the figure that calls for it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import Exposure, exposure
from advisor_tools.advice.wishes import Activity, Wishes
from advisor_tools.weather.values import Day

Clothing = Literal[
    "t_shirt", "long_sleeves", "shorts", "trousers", "jacket", "sweater", "heavy_coat", "thermals", "gloves"
]
Gear = Literal[
    "umbrella", "rain_jacket", "waterproof_shoes", "windbreaker", "sunscreen", "sun_hat", "sunglasses",
    "water", "mask", "hiking_shoes", "swimwear", "ski_wear", "helmet", "camera_cover", "spare_clothes",
]  # fmt: skip
Item = Clothing | Gear | Literal["underwear", "socks"]
Cause = Literal[
    "warm", "mild", "cool", "rain", "often_wet", "snow", "wind", "uv", "strong_sun", "air", "activity",
    "child",
]  # fmt: skip

_ACTIVITY_GEAR: dict[Activity | None, Gear] = {
    "hiking": "hiking_shoes",
    "beach": "swimwear",
    "skiing": "ski_wear",
    "cycling": "helmet",
}


@dataclass(frozen=True)
class Need:
    item: Item
    cause: Cause
    figure: float  # in the metric unit of its cause; 0 where the cause has none
    date: date
    typical: bool

    @property
    def urgency(self) -> tuple[bool, float]:
        """Among needs for one item, the greatest is the reason to give: a forecast before an estimate."""
        return self.cause not in (
            "often_wet",
            "strong_sun",
        ), -self.figure if self.cause == "cool" else self.figure


def needs(day: Day | Exposure, wishes: Wishes, elevation_m: float | None = None) -> list[Need]:
    weather = exposure(day) if isinstance(day, Day) else day
    found = (
        *_clothes(weather, wishes),
        *_against_rain(weather, wishes),
        *_other(weather, wishes, elevation_m or 0),
    )
    return [Need(item, cause, figure, weather.date, weather.typical) for item, cause, figure in found]


def strongest(all_needs: Iterable[Need]) -> list[Need]:
    """Each item once."""
    best: dict[Item, Need] = {}
    for need in all_needs:
        if need.item not in best or need.urgency > best[need.item].urgency:
            best[need.item] = need
    return list(best.values())


Found = Iterator[tuple[Item, Cause, float]]


def _clothes(weather: Exposure, wishes: Wishes) -> Found:
    high, low = weather.feels_high_c, weather.feels_low_c
    if high is not None and high >= t.SHORT_SLEEVES_C:
        yield "t_shirt", "warm", high
        yield "shorts" if high >= t.SHORTS_C else "trousers", "warm", high
    elif high is not None:
        yield "long_sleeves", "mild", high
        yield "trousers", "mild", high
    if low is None:
        return
    felt = low - wishes.margin_c
    if felt < t.SWEATER_C:
        yield "sweater", "cool", low
    if felt < t.JACKET_C:
        yield "heavy_coat" if felt < t.HEAVY_COAT_C else "jacket", "cool", low
    if felt < t.FREEZING_C:
        yield "thermals", "cool", low
        yield "gloves", "cool", low


def _against_rain(weather: Exposure, wishes: Wishes) -> Found:
    hands_free = wishes.activity in ("hiking", "cycling", "skiing")
    cover: Gear = "rain_jacket" if hands_free or (weather.wind_kmh or 0) >= t.STRONG_WIND_KMH else "umbrella"
    rain = weather.precipitation_mm or 0
    if weather.snowy and not weather.typical:
        yield "waterproof_shoes", "snow", weather.snowfall_cm or 0
    if weather.wet:
        yield cover, "rain", rain
        if rain >= t.SOAKING_MM and not weather.snowy:
            yield "waterproof_shoes", "rain", rain
        if wishes.activity == "photography":
            yield "camera_cover", "rain", rain
    elif weather.wet_share is not None and weather.wet_share >= t.OFTEN_WET_SHARE:
        if weather.high_c is not None and weather.high_c <= t.FREEZING_C:
            cover = "waterproof_shoes"
        yield cover, "often_wet", weather.wet_share


def _other(weather: Exposure, wishes: Wishes, elevation_m: float) -> Found:
    if (
        weather.wind_kmh is not None
        and weather.wind_kmh >= t.WINDY_KMH
        and (weather.feels_low_c or 0) < t.SHORTS_C
    ):
        yield "windbreaker", "wind", weather.wind_kmh
    if weather.uv_index is None:
        if (weather.high_c or 0) >= t.SHORTS_C or elevation_m >= t.ALTITUDE_M or wishes.exposed:
            yield "sunscreen", "strong_sun", 0
    elif weather.uv_index >= t.SUNSCREEN_UV:
        yield "sunscreen", "uv", weather.uv_index
        if weather.uv_index >= t.HIGH_UV:
            yield "sun_hat", "uv", weather.uv_index
            yield "sunglasses", "uv", weather.uv_index
    if weather.feels_high_c is not None and weather.feels_high_c + wishes.margin_c >= t.HOT_C:
        yield "water", "warm", weather.feels_high_c
    if weather.us_aqi is not None and weather.us_aqi > t.UNHEALTHY_AQI:
        yield "mask", "air", weather.us_aqi
    if gear := _ACTIVITY_GEAR.get(wishes.activity):
        yield gear, "activity", 0
    if "child" in wishes.companions:
        yield "spare_clothes", "child", 0
