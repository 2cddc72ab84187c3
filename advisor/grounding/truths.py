"""The true values of each kind of figure, for one day in one place."""

from collections.abc import Sequence

from advisor.grounding.facts import Fact
from advisor_tools.advice.exposure import SNOW_SKIES, WAKING_HOURS, WET_SKIES, Hours

Span = tuple[float, float]  # a single value, unless it can only be estimated

# For each kind: its unit, its fields in a day or in its waking hours, and its field in an hour.
MEASURES = {
    "high": ("°C", "high_c", "temperature_c"),
    "low": ("°C", "low_c", "temperature_c"),
    "temp": ("°C", "high_c low_c", "temperature_c"),
    "feels": ("°C", "feels_high_c feels_low_c", "feels_like_c"),
    **dict.fromkeys(("swing", "spread"), ("°C", "", "")),
    "sea": ("°C", "sea_temperature_c", ""),
    "wave": ("m", "wave_height_m", ""),
    "level": ("m", "freezing_level_m", ""),
    "rain": ("mm", "precipitation_mm", "precipitation_mm"),
    "rate": ("mm", "", "precipitation_mm"),
    "snow": ("cm", "snowfall_cm", "snowfall_cm"),
    "depth": ("cm", "snow_depth_cm snowfall_cm", ""),
    **dict.fromkeys(("chance", "drychance"), ("%", "precipitation_chance_pct", "precipitation_chance_pct")),
    "humidity": ("%", "humidity_pct", "humidity_pct"),
    "cloud": ("%", "cloud_pct", "cloud_pct"),
    "uv": ("", "uv_index", "uv_index"),
    "aqi": ("", "us_aqi china_aqi", "us_aqi"),
    "wind": ("km/h", "wind_kmh", "wind_kmh"),
    "gust": ("km/h", "gust_kmh wind_kmh", "gust_kmh"),
    **dict.fromkeys(("starts", "stops", "sunrise", "sunset"), ("o'clock", "", "")),
    "hours": ("h", "", ""),
    "unmeasured": ("", "", ""),
}


def truths(kind: str, fact: Fact, hours: Hours | None) -> list[Span]:
    """The day's own figure comes first."""
    (_, fields, field), day, (start, end) = MEASURES[kind], fact.day, hours or (0, 24)
    own = [getattr(each, name, None) for name in fields.split() for each in (day, fact.waking, fact.whole)]
    daily = _known([*own, *_derived(kind, fact)])
    near = range(start, max(end, start + 1)) if "chance" in kind else range(start - 1, end + 2)
    hourly = _known([getattr(each, field, None) for each in day.hours if each.time.hour in near])
    if kind == "temp" and hours and hourly:
        daily = _known([day.low_c]) * (end > WAKING_HOURS[1])  # a night runs on into the small hours
    elif daily and (kind == "temp" or (kind == "feels" and hours and not hourly)):
        low, high, third = min(daily), max(daily), (max(daily) - min(daily)) / 3
        return [(low + 2 * third * (start >= 12 and end <= 18), high - third * (end < 10 or start >= 19))]
    if hours and hourly and ("chance" in kind or (kind in ("rain", "snow") and not any(hourly))):
        daily, hourly = [], [max(hourly)]  # the day's figure is of other hours
    if hourly and (hours or kind in ("rate", "cloud")):
        daily += [*hourly, *[sum(hourly)] * (kind in ("rain", "snow"))]
    values = [*daily, *_known([getattr(fact.leg.current, field, None)])]
    return [(100 - value, 100 - value) if kind == "drychance" else (value, value) for value in values]


def _known(values: Sequence[float | None]) -> list[float]:
    return [value for value in values if value is not None]


def _derived(kind: str, fact: Fact) -> Sequence[float | None]:
    day, met = fact.day, fact.waking
    wet = [spell for spell in day.spells if spell.sky in WET_SKIES | SNOW_SKIES]
    match kind:
        case "swing" if day.high_c is not None and day.low_c is not None:
            return [day.high_c - day.low_c]
        case "spread" if spread := day.typical or day.ensemble:
            return [*(spread.high_range_c or ()), *(spread.low_range_c or ())]
        case "snow" if not met.snowy:
            return [0]
        case "chance" | "drychance":
            share = 1 - day.ensemble.dry_runs / day.ensemble.runs if day.ensemble else met.wet_share
            return [met.chance_pct, None if share is None else 100 * share]
        case "starts" | "stops":
            return [spell.start_hour if kind == "starts" else spell.end_hour for spell in wet]
        case "hours":
            lengths = [spell.end_hour - spell.start_hour for spell in wet]
            return [sum(lengths), *lengths]
        case "sunrise" | "sunset" if time := getattr(day, kind):
            return [time.hour + time.minute / 60]
    return []
