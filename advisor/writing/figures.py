"""Short phrases that give figures. Each is None when its figure is unknown."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from advisor.writing.words import Words
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.comfort import cloudiness
from advisor_tools.advice.exposure import SHORTEST_MONTH_DAYS, Exposure, Hours
from advisor_tools.advice.hazards import Hazard
from advisor_tools.advice.wishes import Limit
from advisor_tools.decisions.visit import Visit
from advisor_tools.sums import band
from advisor_tools.weather.values import Day, Sky

Figure = Callable[[Exposure, Words], str | None]
DAYS_TIMED = 2


def share(fraction: float) -> int:
    """In steps of 5%: ten years of records support no more."""
    return round(fraction * 20) * 5


def temperatures(weather: Exposure, w: Words) -> str | None:
    if weather.low_c is None or weather.high_c is None:
        return high(weather, w)
    return w.temperatures(weather.low_c, weather.high_c)


def _simple(key: str, field: str, unit: str = "") -> Figure:
    """`unit` names the method of `Measures` that shows it."""

    def figure(weather: Exposure, w: Words) -> str | None:
        value: float | None = getattr(weather, field)
        if value is None:
            return None
        shown = getattr(w.measures, unit)(value) if unit else f"{value:.0f}"
        return w(f"figure.{key}", value=shown, force=force(value))

    return figure


def force(kmh: float) -> int:
    return band(round(kmh), t.BEAUFORT_KMH)


high = _simple("high", "high_c", "temperature")
low = _simple("low", "low_c", "temperature")
_feels_high = _simple("feels_high", "feels_high_c", "temperature")
_feels_low = _simple("feels_low", "feels_low_c", "temperature")
_typical_high = _simple("high", "feels_high_c", "temperature")  # the extreme, even of a whole month
_typical_low = _simple("low", "feels_low_c", "temperature")
wind = _simple("wind", "wind_kmh", "wind")  # in Chinese, the force alone
wind_speed = _simple("wind_speed", "wind_kmh", "wind")
gusts = _simple("gusts", "gust_kmh", "wind")
humidity = _simple("humidity", "humidity_pct")
uv = _simple("uv", "uv_index")
_cloud = _simple("cloud", "cloud_pct")
sea = _simple("sea", "sea_c", "temperature")
waves = _simple("waves", "waves_m", "waves")
snow_depth = _simple("snow_depth", "snow_depth_cm", "snow")
freezing_level = _simple("freezing_level", "freezing_level_m", "elevation")


def feels_high(weather: Exposure, w: Words) -> str | None:
    return (_typical_high if weather.typical else _feels_high)(weather, w)


def feels_low(weather: Exposure, w: Words) -> str | None:
    return (_typical_low if weather.typical else _feels_low)(weather, w)


def heat(weather: Exposure, w: Words) -> str | None:
    """The high, and how it feels if that is different."""
    same = weather.typical or high(weather, w) == _typical_high(weather, w)
    return _typical_high(weather, w) if same else listed(weather, w, [high, _feels_high])


def cloud(weather: Exposure, w: Words) -> str | None:
    if weather.cloud_pct is not None or (cover := cloudiness(weather)) is None:
        return _cloud(weather, w)
    return w("sky.clear" if cover < t.SUNNY_CLOUD_PCT / 2 else "figure.cloudy")


def air(weather: Exposure, w: Words) -> str | None:
    if weather.aqi is None:
        return None
    scale = "us" if weather.china_aqi is None else "china"
    level = w.nth(f"aqi_bands.{scale}", band(weather.aqi - 1, t.AQI_BANDS))
    return w(f"figure.air.{scale}", value=f"{weather.aqi:.0f}", band=level)


def fall_name(weather: Exposure, w: Words) -> str:
    """A day's rain or snow by its strength: "light rain" to "torrential rain", 小雨 to 特大暴雨."""
    if weather.falling in ("sleet", "ice"):
        return w(f"falling.{weather.falling}")
    edges = t.SNOW_BANDS_MM if weather.falling == "snow" else t.RAIN_BANDS_MM
    return w.nth(f"strengths.{weather.falling}", band(round(weather.precipitation_mm or 0, 1), edges))


def amount(weather: Exposure, w: Words) -> str | None:
    """Of what falls on real days; None when nothing does."""
    if weather.falling == "snow" and round(weather.snowfall_cm or 0, 1):
        return w("amount.snow", value=w.measures.snow(weather.snowfall_cm or 0))
    if not round(weather.precipitation_mm or 0, 1):
        return None
    kind = "melted" if weather.falling == "snow" else weather.falling
    return w(f"amount.{kind}", value=w.measures.rain(weather.precipitation_mm or 0))


def rain(weather: Exposure, w: Words) -> str | None:
    falling = w(f"falling.{weather.falling}")
    if weather.typical:
        if weather.wet_share is None:
            return None
        what = w("falling.either") if weather.falling == "sleet" else falling
        percent = share(weather.wet_share)
        return w("figure.wet_share", falling=what, value=percent) if percent else w("figure.seldom_wet")
    chance = None if weather.chance_pct is None else f"{weather.chance_pct:.0f}"
    if fallen := amount(weather, w):
        return w("figure.with_chance", amount=fallen, value=chance) if chance else fallen
    if chance and round(weather.chance_pct or 0) >= t.POSSIBLE_RAIN_PCT:
        key = "figure.chance" if weather.precipitation_mm is None else "figure.trace"
        return w(key, falling=falling, value=chance)
    if weather.precipitation_mm is None or weather.wet:
        return falling if weather.wet else None
    if weather.falling == "rain" and (weather.low_c or 0) < t.FREEZING_C:
        falling = w("falling.either")
    return w("figure.dry_by_day" if weather.wet_at_night else "figure.dry", falling=falling)


def storms(weather: Exposure, w: Words) -> str | None:
    return w("sky.thunder") if "thunder" in weather.skies else None


def dust(weather: Exposure, w: Words) -> str | None:
    return w.clauses(w(f"sky.{sky}") for sky in ("dust", "smoke", "haze") if sky in weather.skies) or None


def hazard(found: Hazard, w: Words, event: str = "") -> str:
    """What it is, with its figure."""
    weather, m = found.weather, w.measures
    match found.kind:
        case "heat" | "cold":
            cause = ("warm" if found.kind == "heat" else "cool") + ".typical" * weather.typical
            figure = w(f"cause.{cause}", value=m.temperature(found.figure))
        case "gale":
            figure = w("figure.gale", value=m.wind(found.figure), force=force(found.figure))
        case "heavy_rain" | "heavy_snow":
            value = (m.rain if found.kind == "heavy_rain" else m.snow)(found.figure)
            figure = value if weather.hours else w("in_a_day", value=value)
        case "air" | "waves" | "dust":
            figure = {"air": air, "waves": waves, "dust": dust}[found.kind](weather, w) or ""
        case "official" if event:
            return w("because", items=w("hazard.official"), reason=event)
        case _:
            figure = ""
    kind = replace(weather, snowfall_cm=None, skies=frozenset({"snow"} if found.kind == "heavy_snow" else ()))
    if found.kind == "cold" and round(found.figure) > t.PARKA_C:
        return w.clauses([w("hazard.cold.lesser"), figure])
    name = fall_name(kind, w) if found.kind.startswith("heavy") else w(f"hazard.{found.kind}")
    return w.clauses([name, figure])


def listed(weather: Exposure, w: Words, figures: Iterable[Figure]) -> str:
    return w.clauses(dict.fromkeys(figure(weather, w) for figure in figures))


def summary(visit: Visit, w: Words, figures: Collection[Figure] = (temperatures, rain)) -> str:
    """Of every day: the real ones, and then the typical ones."""
    parts = []
    for part in (split := visit.by_basis()):
        if shown := listed(part.weather, w, figures):
            if len(part.days) >= SHORTEST_MONTH_DAYS and part.weather.typical and temperatures in figures:
                shown = w("on_average", figures=shown)  # a table's shorter rows reach further
            usual = "usually" if len(split) == 1 else "then_usually"
            parts.append(w(usual, figures=shown, days=w.days(part.dates)) if part.weather.typical else shown)
    return w.clauses(parts) or w("no_data")


def spell_hours(day: Day, w: Words, skies: Collection[Sky], within: Hours | None = None) -> str:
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


def timing(visit: Visit, w: Words, skies: Collection[Sky]) -> str:
    """`spell_hours` for each day of a short stay."""
    if len(visit.days) == 1:
        return spell_hours(visit.days[0], w, skies, visit.hours)
    days = visit.days if len(visit.days) <= DAYS_TIMED else ()
    each = {w.day(day.date, "day.short"): spell_hours(day, w, skies, visit.hours) for day in days}
    return w.series([w("cause.on_day", what=hours, day=day) for day, hours in each.items() if hours])


def limit(bound: Limit, w: Words) -> str:
    if bound.measure == "precipitation_mm" and bound.value <= t.WET_DAY_MM:
        return w("limit.dry" if bound.bound == "at_most" else "limit.wet")
    show = {"precipitation_mm": w.measures.rain, "wind_kmh": w.measures.wind}
    value = show.get(bound.measure, w.measures.temperature)(bound.value)
    return w(f"limit.{bound.bound}", measure=w(f"measure.{bound.measure}"), value=value)


def limits(bounds: Iterable[Limit], w: Words) -> str:
    return w("limit.and").join(limit(bound, w) for bound in bounds)


OF_MEASURE: dict[str, Figure] = {
    "high_c": high,
    "low_c": low,
    "precipitation_mm": rain,
    "wind_kmh": wind_speed,
}
OF_FACTOR: dict[str, Figure] = {
    "heat": feels_high, "cold": feels_low, "wind": wind, "humidity": humidity, "sun": uv, "storms": storms,
    "air": air, "dust": dust, "cloud": cloud, "waves": waves,
}  # fmt: skip
