"""How unpleasant a spell of weather is for these people and this activity. The weights are our judgement."""

from dataclasses import dataclass
from typing import Literal, get_args

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import Exposure
from advisor_tools.advice.hazards import HazardKind, hazards
from advisor_tools.advice.wishes import Activity, Criterion, Limit, Nuisance, Wishes
from advisor_tools.sums import first_known

Factor = Nuisance | Literal["snow", "sleet", "ice", "air", "dust", "cloud", "fog", "waves", "official"]
Grade = Literal["good", "mixed", "poor", "severe"]

# A point is about one degree outside the comfortable range.
MIXED_POINTS, POOR_POINTS = 4, 14
_COMFORTABLE_HIGH_C: dict[Activity | None, tuple[float, float]] = {
    None: (18, 28),
    "hiking": (17, 25),
    "cycling": (15, 25),
    "beach": (26, 32),
    "skiing": (-15, 3),
}
_WORST_RAIN_MM = 40  # more makes a day no worse
_SKY_CLOUD_PCT = {"clear": 10, "partly_cloudy": 45}
# Scores closer than this are a tie, in the criterion's own unit.
TIE: dict[Criterion, float] = {
    "comfort": 0.5, "dry": 0.15, "wet": 0.15, "warm": 0.3, "cool": 0.3,
    "calm": 0.5, "windy": 0.5, "sunny": 3, "snowy": 0.2, "clean_air": 3,
}  # fmt: skip


_FACTOR_OF: dict[HazardKind, Factor] = {
    "official": "official", "heavy_rain": "rain", "heavy_snow": "snow", "gale": "wind", "ice": "ice",
    "heat": "heat", "cold": "cold", "thunder": "storms", "dust": "dust", "air": "air", "waves": "waves",
}  # fmt: skip


@dataclass(frozen=True)
class Graded:
    grade: Grade
    reason: Factor  # the gravest hazard, or else the main drawback
    badness: tuple[object, ...]  # to sort days by


def discomfort(weather: Exposure, wishes: Wishes) -> dict[Factor, float]:
    """Points against the weather, by cause."""
    coolest, warmest = _COMFORTABLE_HIGH_C.get(wishes.activity, _COMFORTABLE_HIGH_C[None])
    high = (coolest + warmest) / 2 if weather.feels_high_c is None else weather.feels_high_c
    # Within the range, a stroll is still a little nicer without a jacket.
    brisk = 0.4 * (t.SHORT_SLEEVES_C - high) * ((coolest, warmest) == _COMFORTABLE_HIGH_C[None])
    muggy = weather.humidity_pct is not None and high >= t.SHORTS_C
    for_the_view = wishes.activity in ("beach", "photography")
    points: dict[Factor, float] = dict.fromkeys(
        ("snow", "sleet", "ice", "rain", "dust", "waves", "official"), 0
    )
    points |= {
        weather.falling: 0
        if wishes.activity == "skiing" and weather.falling == "snow"
        else _wet_points(weather),
        "storms": 12 if "thunder" in weather.skies else 0,
        "heat": max(0, high - warmest) * (1.5 if wishes.companions else 1),
        "cold": max(0, coolest - high, brisk)
        * (0.9 if wishes.companions else 0.6)
        * (2 if wishes.activity == "beach" else 1),
        "wind": max(0, (weather.wind_kmh or 0) - 20) * (0.5 if wishes.exposed else 0.3),
        "air": max(0, (weather.aqi or 0) - t.SENSITIVE_AQI) * (0.15 if wishes.companions else 0.08),
        "humidity": max(0, (weather.humidity_pct or 0) - t.HUMID_PCT) * 0.08 * muggy,
        "sun": max(0, (weather.uv_index or 0) - t.HIGH_UV) * (0.6 if "child" in wishes.companions else 0.3),
        "cloud": (cloudiness(weather) or 0) * (0.03 if for_the_view else 0.012),
        "fog": MIXED_POINTS if weather.day and weather.day.sky == "fog" and "fog" in weather.skies else 0,
    }
    if "haze" in weather.skies:
        points["air"] = max(points["air"], MIXED_POINTS)
    if "humidity" in wishes.dislikes and weather.humidity_pct is None and weather.low_c is not None:
        points["humidity"] = max(0, weather.low_c - t.SHORT_SLEEVES_C)  # warm nights stand in for muggy air
    for nuisance in wishes.dislikes:
        points[nuisance] *= 2.5
    for nuisance in wishes.tolerates:
        points[nuisance] = 0
    for hazard in hazards(weather, wishes):
        factor = _FACTOR_OF[hazard.kind]
        if hazard.severe or factor not in wishes.tolerates:
            points[factor] = max(points[factor], POOR_POINTS * (3 if hazard.severe else 0.7))
    return points


def _wet_points(weather: Exposure) -> float:
    if weather.typical:
        return 9 * (weather.wet_share or 0) + 0.4 * min(max((weather.precipitation_mm or 0) - 5, 0), 20)
    # With no amount given, a heavy fall in the sky code is taken at its word.
    heavy = bool(weather.skies & {"heavy_rain", "heavy_snow"})
    amount = first_known(weather.precipitation_mm, _WORST_RAIN_MM * heavy) or 0
    return 3 * bool(weather.wet) + min(amount, _WORST_RAIN_MM) * 0.4 + (weather.chance_pct or 0) * 0.02


def cloudiness(weather: Exposure) -> float | None:
    if weather.cloud_pct is not None or not weather.skies:
        return weather.cloud_pct
    return max(_SKY_CLOUD_PCT.get(sky, 90) for sky in weather.skies)


def grade(weather: Exposure, wishes: Wishes) -> Graded:
    points, found = discomfort(weather, wishes), hazards(weather, wishes)
    total, reason = sum(points.values()), max(points, key=points.__getitem__)
    level: Grade
    # A cold morning can be dressed for, so only its points count.
    found = [hazard for hazard in found if hazard.severe or hazard.kind != "cold"]
    dressed_for = not wishes.exposed and round(weather.feels_high_c or 0) > t.EXTREME_COLD_C
    if dressed_for and "cold" not in wishes.dislikes:
        total -= max(0, points["cold"] - POOR_POINTS / 2)  # such cold spoils a day only with rain or wind
    if found:
        level, reason = "severe" if found[0].severe else "poor", _FACTOR_OF[found[0].kind]
    elif total >= POOR_POINTS:
        level = "poor"
    else:
        level = "mixed" if total >= MIXED_POINTS or (weather.wet and points[weather.falling]) else "good"
    return Graded(level, reason, (get_args(Grade).index(level), found[0].gravity if found else (), total))


def score(weather: Exposure, wishes: Wishes) -> float | None:
    """Lower is better by the user's criterion; None when the deciding figure is unknown."""
    figure: float | None
    match wishes.criterion:
        case "comfort":
            figure = sum(discomfort(weather, wishes).values()) if weather.can_be_judged else None
        case "dry" | "wet" if weather.typical:
            figure = None if weather.wet_share is None else weather.wet_share * 10
        case "dry" | "wet":
            rain = weather.precipitation_mm
            figure = None if rain is None else rain + (weather.chance_pct or 0) / 100
        case "warm" | "cool":
            figure = weather.high_c
        case "calm" | "windy":
            figure = weather.wind_kmh
        case "sunny":  # typical weather has no cloud figure, and dry days are the nearest thing
            figure = weather.wet_share * 100 if weather.wet_share is not None else cloudiness(weather)
        case "snowy":
            figure = weather.snowfall_cm
            if figure is None and weather.wet_share is not None:
                figure = (
                    (weather.precipitation_mm or 0) / t.WATER_MM_PER_SNOW_CM * (weather.falling == "snow")
                )
        case "clean_air":
            figure = weather.aqi
    more_is_better = wishes.criterion in ("wet", "warm", "windy", "snowy")
    return -figure if figure is not None and more_is_better else figure


def excess(weather: Exposure, limit: Limit) -> float | None:
    """How far past the limit the day is: 0 within it, None when unknown."""
    figure: float | None = getattr(weather, limit.measure)
    bound = limit.value
    if weather.typical and limit.measure == "precipitation_mm" and limit.value <= t.WET_DAY_MM:
        figure, bound = weather.wet_share, t.OFTEN_WET_SHARE  # typical weather can only be "usually dry"
    if figure is None:
        return None
    return max(0, round(figure - bound if limit.bound == "at_most" else bound - figure, 2))
