"""A leg as compact English text: what a model sees as the tool's observation."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from advisor_tools.dates.values import DateRange, with_weekday
from advisor_tools.sums import mean
from advisor_tools.units import Measures
from advisor_tools.weather.values import FORECAST_DAYS, Alert, Day, Hour, Leg

HOURLY_UP_TO_DAYS = 2
FEELS_DIFFERENT_C = 2
_METRIC = Measures()


def summarise(leg: Leg) -> str:
    """A line a day; beyond 16 days, the past and the typical ones are a line a month."""
    place = leg.place
    height = "" if place.elevation_m is None else f" ({_METRIC.elevation(place.elevation_m)})"
    lines = [f"{place}{height}, {DateRange(leg.start, leg.end).query}, local time:"]
    if leg.current:
        lines.append(f"Now ({leg.current.time:%H:%M}): {', '.join(_now(leg.current))}")
    for (basis, _), group in groupby(leg.days, lambda day: (day.basis, day.date.month)):
        days = list(group)
        if len(leg.days) > FORECAST_DAYS and basis != "forecast" and len(days) > 1:
            lines.append(_stretch(days))
            continue
        for day in days:
            lines.append(_day(day))
            if len(leg.days) <= HOURLY_UP_TO_DAYS and (hours := _hours(day)):
                lines.append(f"  By hour: {hours}")
    if typical := [day.typical for day in leg.days if day.typical]:
        first, last = min(each.first_year for each in typical), max(each.last_year for each in typical)
        lines.append(
            f"Typical days are averages of {first}-{last}: they cannot say if a given day will be wet."
        )
    if leg.alerts is not None:
        lines += [_alert(alert) for alert in leg.alerts] or ["Official warnings: none reported so far."]
    elif any(day.basis == "forecast" for day in leg.days):
        lines.append("Official warnings: not checked.")
    lines += [f"Note: {note.en}" for note in leg.notes]
    lines.append(f"Source: {', '.join(dict.fromkeys(day.source for day in leg.days))}")
    return "\n".join(lines)


def _day(day: Day) -> str:
    basis = f"{day.basis}, uncertain" if day.uncertain else day.basis
    facts = ", ".join([*_temperatures(day), *_wet(day), *_rest(day)]) or "no figures"
    return f"{with_weekday(day.date)} ({basis}): {facts}"


def _temperatures(day: Day) -> Iterator[str]:
    if day.sky:
        yield day.sky.replace("_", " ")
    usual = (day.typical.high_range_c, day.typical.low_range_c) if day.typical else (None, None)
    pairs = ("high", day.high_c, day.feels_high_c), ("low", day.low_c, day.feels_low_c)
    for (name, value, feels), spread in zip(pairs, usual, strict=True):
        if value is None:
            continue
        text = f"{name} {_METRIC.temperature(value)}"
        if spread:
            text += f" (usually {_METRIC.temperatures(*spread)})"
        elif feels is not None and abs(feels - value) >= FEELS_DIFFERENT_C:
            text += f" (feels {_METRIC.temperature(feels)})"
        yield text


def _wet(day: Day) -> Iterator[str]:
    if day.basis == "typical":
        if day.typical and day.typical.wet_day_share is not None:
            yield f"wet on {day.typical.wet_day_share:.0%} of days"
        return
    chance = day.precipitation_chance_pct
    amount = "unknown" if day.precipitation_mm is None else _METRIC.rain(day.precipitation_mm)
    yield f"precipitation {amount}" + ("" if chance is None else f" (chance {chance:.0f}%)")
    if day.snowfall_cm:
        yield f"snow {_METRIC.snow(day.snowfall_cm)}"
    for spell in day.spells:
        yield f"{spell.sky.replace('_', ' ')} {spell.start_hour:02}:00-{spell.end_hour:02}:00"


def _rest(day: Day) -> Iterator[str]:
    if day.wind_kmh is not None:
        gusts = "" if day.gust_kmh is None else f" (gusts {_METRIC.wind(day.gust_kmh)})"
        yield f"wind {_METRIC.wind(day.wind_kmh)}{gusts}"
    if day.humidity_pct is not None:
        yield f"humidity {day.humidity_pct:.0f}%"
    if day.uv_index is not None:
        yield f"UV {day.uv_index:.0f}"
    if day.us_aqi is not None:
        yield f"US AQI {day.us_aqi:.0f}"
    if day.china_aqi is not None:
        yield f"China AQI {day.china_aqi:.0f}"
    if day.sea_temperature_c is not None:
        yield f"sea {_METRIC.temperature(day.sea_temperature_c)}"
    if day.wave_height_m is not None:
        yield f"waves {_METRIC.waves(day.wave_height_m)}"
    if day.snow_depth_cm is not None:
        yield f"snow depth {_METRIC.snow(day.snow_depth_cm)}"
    if day.freezing_level_m is not None:
        yield f"freezing level {_METRIC.elevation(day.freezing_level_m)}"
    if day.ensemble:
        yield f"{day.ensemble.dry_runs} of {day.ensemble.runs} ensemble runs dry"
    if day.polar:
        yield f"polar {day.polar}"
    elif day.sunrise and day.sunset:
        yield f"sun {day.sunrise:%H:%M}-{day.sunset:%H:%M}"


def _hours(day: Day) -> str:
    return ", ".join(
        f"{hour.time:%H:%M} {_METRIC.temperature(hour.temperature_c)}"
        for hour in day.hours
        if hour.time.hour in range(6, 24, 3) and hour.temperature_c is not None
    )


def _now(hour: Hour) -> Iterator[str]:
    if hour.sky:
        yield hour.sky.replace("_", " ")
    if hour.temperature_c is not None:
        yield _METRIC.temperature(hour.temperature_c)
    if hour.feels_like_c is not None:
        yield f"feels {_METRIC.temperature(hour.feels_like_c)}"
    if hour.wind_kmh is not None:
        yield f"wind {_METRIC.wind(hour.wind_kmh)}"


def _stretch(days: Sequence[Day]) -> str:
    facts = []
    for name, values in (("high", [day.high_c for day in days]), ("low", [day.low_c for day in days])):
        if known := [value for value in values if value is not None]:
            facts.append(f"mean {name} {_METRIC.temperature(mean(known))}")
    shares = [d.typical.wet_day_share for d in days if d.typical and d.typical.wet_day_share is not None]
    amounts = [day.precipitation_mm for day in days if day.precipitation_mm is not None]
    if shares:
        facts.append(f"wet on {mean(shares):.0%} of days")
    elif days[0].basis == "past" and len(amounts) == len(days):
        facts.append(f"precipitation {_METRIC.rain(sum(amounts))} in all")
    return f"{days[0].date} to {days[-1].date} ({days[0].basis}): {', '.join(facts) or 'no figures'}"


def _alert(alert: Alert) -> str:
    until = f" until {alert.ends:%Y-%m-%d %H:%M}" if alert.ends else ""
    severity = f" ({alert.severity})" if alert.severity else ""
    area = f" for {alert.area}" if alert.area else ""
    return f"Official warning from {alert.source}{area}: {alert.event}{severity}{until}"
