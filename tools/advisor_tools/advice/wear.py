"""What to wear and bring, each thing with the figure that calls for it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import Exposure, exposure, whole_day
from advisor_tools.advice.wishes import Activity, Wishes
from advisor_tools.sums import over
from advisor_tools.weather.values import Day

Clothing = Literal[
    "t_shirt", "long_sleeves", "shorts", "trousers", "jacket", "sweater", "heavy_coat", "parka", "thermals",
    "insulated_trousers", "warm_hat", "gloves", "scarf", "balaclava", "mittens", "snow_boots",
]  # fmt: skip
Gear = Literal[
    "umbrella", "rain_jacket", "waterproof_shoes", "ice_grips", "windbreaker", "hand_warmers", "goggles",
    "sunscreen", "sun_hat", "sunglasses", "water", "mask", "hiking_shoes", "swimwear", "ski_wear", "helmet",
    "camera_cover", "spare_clothes",
]  # fmt: skip
Cause = Literal[
    "warm", "mild", "cool", "night", "rain", "snow", "sleet", "ice", "wind", "uv", "strong_sun", "air",
    "dust", "activity", "child",
]  # fmt: skip
Item = Clothing | Gear

# Each is worn below its felt temperature, over what comes before it.
_LAYERS: tuple[tuple[float, tuple[Item, ...]], ...] = (
    (t.SWEATER_C, ("sweater",)),
    (t.FREEZING_C, ("thermals", "warm_hat", "gloves")),
    (-5, ("scarf",)),
    (t.EXTREME_COLD_C, ("snow_boots", "insulated_trousers")),
    (t.PARKA_C, ("hand_warmers",)),
    (t.FROSTBITE_C, ("balaclava", "mittens")),
    (-35, ("goggles",)),
)
_ACTIVITY_GEAR: dict[Activity | None, Gear] = {
    "hiking": "hiking_shoes",
    "beach": "swimwear",
    "skiing": "ski_wear",
    "cycling": "helmet",
}
_SUPERSEDED: dict[Item, Item] = {
    "heavy_coat": "parka",
    "waterproof_shoes": "snow_boots",
    "insulated_trousers": "ski_wear",
    "goggles": "ski_wear",
}


@dataclass(frozen=True)
class Need:
    item: Item
    cause: Cause
    figure: float  # in the metric unit of its cause; 0 where the cause has none
    weather: Exposure

    @property
    def urgency(self) -> tuple[bool, bool, float]:
        """Among needs for one item, the greatest is the reason to give: a forecast before an estimate."""
        falling = self.cause in ("rain", "snow", "sleet", "ice")
        estimate = self.cause == "strong_sun" or (falling and self.weather.typical)
        return not estimate, falling, -self.figure if self.cause in ("cool", "night") else self.figure


def needs(day: Day | Exposure, wishes: Wishes, elevation_m: float | None = None) -> list[Need]:
    weather = exposure(day) if isinstance(day, Day) else day
    found = (
        *_clothes(weather, wishes),
        *_against_wet(weather, wishes),
        *_other(weather, wishes, elevation_m or 0),
    )
    return [Need(item, cause, figure, weather) for item, cause, figure in found]


def strongest(all_needs: Iterable[Need]) -> list[Need]:
    """Each item once, and none that a warmer one makes needless."""
    best: dict[Item, Need] = {}
    for need in all_needs:
        if need.item not in best or need.urgency > best[need.item].urgency:
            best[need.item] = need
    return [need for need in best.values() if _SUPERSEDED.get(need.item) not in best]


Found = Iterator[tuple[Item, Cause, float]]


def _clothes(weather: Exposure, wishes: Wishes) -> Found:
    high, low = weather.feels_high_c, weather.feels_low_c
    if high is not None and round(high) >= t.SHORT_SLEEVES_C:
        yield "t_shirt", "warm", high
        yield "shorts" if round(high) >= t.SHORTS_C else "trousers", "warm", high
    elif high is not None:
        yield "long_sleeves", "mild", high
        yield "trousers", "mild", high
    cause: Cause = "cool"
    if weather.day and {"camping", "dawn_summit"} & set(wishes.purposes):
        cause, low = "night", over(min, (low, whole_day(weather.day).feels_low_c))
    if low is None:
        return
    chill = round(low) - wishes.margin_c
    if chill < t.JACKET_C:
        yield (
            "parka" if chill < t.PARKA_C else "heavy_coat" if chill < t.HEAVY_COAT_C else "jacket",
            cause,
            low,
        )
    yield from ((item, cause, low) for edge, items in _LAYERS if chill < edge for item in items)


def _against_wet(weather: Exposure, wishes: Wishes) -> Found:
    often = (weather.wet_share or 0) >= t.OFTEN_WET_SHARE
    if not (often if weather.typical else weather.wet or weather.snowy):
        return
    falling, rain = weather.falling, weather.precipitation_mm or 0
    amount = (weather.snowfall_cm or 0) if falling == "snow" else rain
    if falling == "snow":
        yield from (("snow_boots", falling, amount), ("gloves", falling, amount))
    else:
        blowing = (
            round(weather.wind_kmh or 0) >= t.STRONG_WIND_KMH or round(weather.gust_kmh or 0) >= t.GALE_KMH
        )
        hands_free = wishes.activity in ("hiking", "cycling", "skiing")
        yield "rain_jacket" if hands_free or blowing else "umbrella", falling, amount
        if falling != "rain" or (rain >= t.SOAKING_MM and not weather.typical):
            yield "waterproof_shoes", falling, amount
    if falling == "ice":
        yield "ice_grips", falling, amount
    if wishes.activity == "photography":
        yield "camera_cover", falling, amount


def _other(weather: Exposure, wishes: Wishes, elevation_m: float) -> Found:
    wind, uv, high = weather.wind_kmh or 0, weather.uv_index, weather.feels_high_c
    if round(wind) >= t.WINDY_KMH and t.EXTREME_COLD_C <= round(weather.feels_low_c or 0) < t.SHORTS_C:
        yield "windbreaker", "wind", wind
    if uv is None:
        strong = (weather.high_c or 0) >= t.SHORTS_C or elevation_m >= t.ALTITUDE_M or wishes.exposed
        if strong and (weather.typical or (weather.precipitation_mm or 0) < t.RAINSTORM_MM):
            yield "sunscreen", "strong_sun", 0
    elif uv >= t.SUNSCREEN_UV:
        yield "sunscreen", "uv", uv
        if uv >= t.HIGH_UV:
            yield "sunglasses", "uv", uv
            if (high or 0) >= t.SWEATER_C:
                yield "sun_hat", "uv", uv
    if high is not None and round(high) + wishes.margin_c >= t.HOT_C:
        yield "water", "warm", high
    if (weather.aqi or 0) > t.UNHEALTHY_AQI:
        yield "mask", "air", weather.aqi or 0
    elif weather.dusty:
        yield "mask", "dust", 0
    if gear := _ACTIVITY_GEAR.get(wishes.activity):
        yield gear, "activity", 0
    if {"child", "baby"} & set(wishes.companions):
        yield "spare_clothes", "child", 0
