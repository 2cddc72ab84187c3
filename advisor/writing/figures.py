"""Short phrases that give figures. Each is None when its figure is unknown."""

from collections.abc import Callable, Iterable, Sequence

from advisor.writing.words import Words
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.comfort import cloudiness
from advisor_tools.advice.exposure import Exposure, Hours
from advisor_tools.advice.hazards import aqi_band
from advisor_tools.advice.wishes import Limit
from advisor_tools.weather.values import Day, Sky

Figure = Callable[[Exposure, Words], str | None]
WET_SKIES: tuple[Sky, ...] = (
    "drizzle",
    "rain",
    "heavy_rain",
    "freezing_rain",
    "snow",
    "heavy_snow",
    "thunder",
)


def share(fraction: float) -> int:
    """In steps of 5%: ten years of records support no more."""
    return round(fraction * 20) * 5


def temperatures(weather: Exposure, w: Words) -> str | None:
    if weather.low_c is None or weather.high_c is None:
        return high(weather, w)
    return w.measures.temperatures(weather.low_c, weather.high_c)


def _simple(key: str, field: str, show: Callable[[Words, float], str]) -> Figure:
    def figure(weather: Exposure, w: Words) -> str | None:
        value: float | None = getattr(weather, field)
        return None if value is None else w(f"figure.{key}", value=show(w, value))

    return figure


def _degrees(w: Words, celsius: float) -> str:
    return w.measures.temperature(celsius)


def _whole(_: Words, value: float) -> str:
    return f"{value:.0f}"


high = _simple("high", "high_c", _degrees)
low = _simple("low", "low_c", _degrees)
_feels_high = _simple("feels_high", "feels_high_c", _degrees)
_feels_low = _simple("feels_low", "feels_low_c", _degrees)
wind = _simple("wind", "wind_kmh", lambda w, kmh: w.measures.wind(kmh))
gusts = _simple("gusts", "gust_kmh", lambda w, kmh: w.measures.wind(kmh))
snow = _simple("snow", "snowfall_cm", lambda w, cm: w.measures.snow(cm))
humidity = _simple("humidity", "humidity_pct", _whole)
uv = _simple("uv", "uv_index", _whole)
_cloud = _simple("cloud", "cloud_pct", _whole)


def feels_high(weather: Exposure, w: Words) -> str | None:
    return (high if weather.typical else _feels_high)(weather, w)


def feels_low(weather: Exposure, w: Words) -> str | None:
    return (low if weather.typical else _feels_low)(weather, w)


def cloud(weather: Exposure, w: Words) -> str | None:
    if weather.cloud_pct is not None or (cover := cloudiness(weather)) is None:
        return _cloud(weather, w)
    return w("sky.clear" if cover < t.SUNNY_CLOUD_PCT / 2 else "figure.cloudy")


def air(weather: Exposure, w: Words) -> str | None:
    return None if weather.us_aqi is None else aqi(weather.us_aqi, w)


def aqi(value: float, w: Words) -> str:
    return w("figure.air", value=f"{value:.0f}", band=w.nth("aqi_bands", aqi_band(value)))


def rain(weather: Exposure, w: Words) -> str | None:
    if weather.typical:
        if weather.wet_share is None:
            return None
        key = "figure.wet_share.cold" if (weather.low_c or 0) < t.FREEZING_C else "figure.wet_share"
        return w(key, value=share(weather.wet_share)) if share(weather.wet_share) else w("figure.seldom_wet")
    amount = None
    if weather.snowfall_cm:
        amount = snow(weather, w)
    elif weather.precipitation_mm is not None:
        some = round(weather.precipitation_mm, 1) > 0
        amount = (
            w("figure.rain", value=w.measures.rain(weather.precipitation_mm)) if some else w("figure.no_rain")
        )
    if weather.chance_pct is None:
        return amount
    chance = f"{weather.chance_pct:.0f}"
    return (
        w("figure.with_chance", amount=amount, value=chance) if amount else w("figure.chance", value=chance)
    )


def storms(weather: Exposure, w: Words) -> str | None:
    return w("sky.thunder") if "thunder" in weather.skies else None


def listed(weather: Exposure, w: Words, figures: Iterable[Figure]) -> str:
    return w.clauses(figure(weather, w) for figure in dict.fromkeys(figures))


def usually(weather: Exposure, w: Words) -> str:
    return w("usually", figures=listed(weather, w, [temperatures, rain]))


def spell_hours(day: Day, w: Words, skies: Sequence[Sky], within: Hours | None = None) -> str:
    """When `day` has one of these skies, neighbouring spells joined."""
    runs: list[Hours] = []
    for spell in day.spells:
        if spell.sky not in skies or (
            within and (spell.end_hour <= within[0] or spell.start_hour >= within[1])
        ):
            continue
        start = runs.pop()[0] if runs and runs[-1][1] >= spell.start_hour else spell.start_hour
        runs.append((start, spell.end_hour))
    if len(runs) > 2:
        return w("on_and_off", hours=w.hours((runs[0][0], runs[-1][1])))
    return w.series([w.hours(run) for run in runs])


def limit(bound: Limit, w: Words) -> str:
    if bound.measure == "precipitation_mm" and bound.value <= t.WET_DAY_MM:
        return w("limit.dry" if bound.bound == "at_most" else "limit.wet")
    show = {"precipitation_mm": w.measures.rain, "wind_kmh": w.measures.wind}
    value = show.get(bound.measure, w.measures.temperature)(bound.value)
    return w(f"limit.{bound.bound}", measure=w(f"measure.{bound.measure}"), value=value)


def limits(bounds: Iterable[Limit], w: Words) -> str:
    return w("limit.and").join(limit(bound, w) for bound in bounds)


OF_MEASURE: dict[str, Figure] = {"high_c": high, "low_c": low, "precipitation_mm": rain, "wind_kmh": wind}
OF_FACTOR: dict[str, Figure] = {
    "official": rain,
    "heat": feels_high,
    "cold": feels_low,
    "rain": rain,
    "wind": wind,
    "humidity": humidity,
    "sun": uv,
    "storms": storms,
    "air": air,
    "cloud": cloud,
}
