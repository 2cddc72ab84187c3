"""How unpleasant a spell of weather is for these people and this activity. The weights are our judgement."""

from typing import Literal

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import Exposure
from advisor_tools.advice.hazards import hazards
from advisor_tools.advice.wishes import Activity, Criterion, Limit, Nuisance, Wishes
from advisor_tools.sums import first_known

Factor = Nuisance | Literal["air", "cloud", "official"]
Grade = Literal["good", "fair", "poor"]

# A point is about one degree outside the comfortable range.
FAIR_POINTS, POOR_POINTS = 4, 14
_COMFORTABLE_HIGH_C: dict[Activity | None, tuple[float, float]] = {
    None: (18, 28),
    "hiking": (17, 25),
    "cycling": (15, 25),
    "beach": (26, 32),
    "skiing": (-10, 2),
}
_WORST_RAIN_MM = 40  # more makes a day no worse
_SKY_CLOUD_PCT = {"clear": 10, "partly_cloudy": 45}
# Scores closer than this are a tie, in the criterion's own unit.
TIE: dict[Criterion, float] = {
    "comfort": 0.5, "dry": 0.15, "wet": 0.15, "warm": 0.3, "cool": 0.3,
    "calm": 0.5, "windy": 0.5, "sunny": 3, "snowy": 0.2, "clean_air": 3,
}  # fmt: skip


def discomfort(met: Exposure, wishes: Wishes) -> dict[Factor, float]:
    """Points against the weather, by cause."""
    coolest, warmest = _COMFORTABLE_HIGH_C.get(wishes.activity, _COMFORTABLE_HIGH_C[None])
    high = (coolest + warmest) / 2 if met.feels_high_c is None else met.feels_high_c
    muggy = met.humidity_pct is not None and high >= t.SHORTS_C
    points: dict[Factor, float] = {
        "official": 2 * POOR_POINTS * met.warned,
        "storms": 12 if "thunder" in met.skies else 0,
        "rain": 0 if wishes.activity == "skiing" and met.snowy else _rain_points(met),
        "heat": max(0, high - warmest) * (1.5 if wishes.companions else 1),
        "cold": max(0, coolest - high) * (0.9 if wishes.companions else 0.6),
        "wind": max(0, (met.wind_kmh or 0) - 20) * (0.5 if wishes.exposed else 0.3),
        "air": max(0, (met.us_aqi or 0) - t.SENSITIVE_AQI) * (0.15 if wishes.companions else 0.08),
        "humidity": max(0, (met.humidity_pct or 0) - t.HUMID_PCT) * 0.08 * muggy,
        "sun": max(0, (met.uv_index or 0) - t.HIGH_UV) * (0.6 if "child" in wishes.companions else 0.3),
        "cloud": (cloudiness(met) or 0) * (0.03 if wishes.activity in ("beach", "photography") else 0.012),
    }
    if "humidity" in wishes.dislikes and met.humidity_pct is None and met.low_c is not None:
        points["humidity"] = max(0, met.low_c - t.SHORT_SLEEVES_C)  # warm nights stand in for muggy air
    for nuisance in wishes.dislikes:
        points[nuisance] *= 2.5
    for nuisance in wishes.tolerates:
        points[nuisance] = 0
    return points


def _rain_points(met: Exposure) -> float:
    if met.typical:
        return 9 * (met.wet_share or 0)
    # With no amount given, heavy rain in the sky code is taken at its word.
    rain = first_known(met.precipitation_mm, _WORST_RAIN_MM * ("heavy_rain" in met.skies))
    return 3 * bool(met.wet) + min(rain or 0, _WORST_RAIN_MM) * 0.4 + (met.chance_pct or 0) * 0.02


def cloudiness(met: Exposure) -> float | None:
    if met.cloud_pct is not None or not met.skies:
        return met.cloud_pct
    return max(_SKY_CLOUD_PCT.get(sky, 90) for sky in met.skies)


def grade(met: Exposure, wishes: Wishes) -> tuple[Grade, Factor]:
    """The day in a word, and its main drawback."""
    points = discomfort(met, wishes)
    total, worst = sum(points.values()), max(points, key=points.__getitem__)
    if hazards(met, wishes) or total >= POOR_POINTS:
        return "poor", worst
    return "fair" if total >= FAIR_POINTS or (met.wet and points["rain"]) else "good", worst


def score(met: Exposure, wishes: Wishes) -> float | None:
    """Lower is better by the user's criterion; None when the deciding figure is unknown."""
    figure: float | None
    match wishes.criterion:
        case "comfort":
            figure = sum(discomfort(met, wishes).values()) if met.can_be_judged else None
        case "dry" | "wet" if met.typical:
            figure = None if met.wet_share is None else met.wet_share * 10
        case "dry" | "wet":
            rain = met.precipitation_mm
            figure = None if rain is None else rain + (met.chance_pct or 0) / 100
        case "warm" | "cool":
            figure = met.high_c
        case "calm" | "windy":
            figure = met.wind_kmh
        case "sunny":  # typical weather has no cloud figure, and dry days are the nearest thing
            figure = met.wet_share * 100 if met.wet_share is not None else cloudiness(met)
        case "snowy":
            figure = met.snowfall_cm
        case "clean_air":
            figure = met.us_aqi
    more_is_better = wishes.criterion in ("wet", "warm", "windy", "snowy")
    return -figure if figure is not None and more_is_better else figure


def excess(met: Exposure, limit: Limit) -> float | None:
    """How far past the limit the day is: 0 within it, None when unknown."""
    figure: float | None = getattr(met, limit.measure)
    bound = limit.value
    if met.typical and limit.measure == "precipitation_mm" and limit.value <= t.WET_DAY_MM:
        figure, bound = met.wet_share, t.OFTEN_WET_SHARE  # typical weather can only be "usually dry"
    if figure is None:
        return None
    return max(0, round(figure - bound if limit.bound == "at_most" else bound - figure, 2))
