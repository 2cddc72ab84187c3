"""Means, totals, counts and extremes, worded."""

from dataclasses import replace

from advisor.writing import figures as f
from advisor.writing.scene import Scene
from advisor.writing.tables import leg_table
from advisor.writing.words import Words
from advisor_tools.advice.statistics import Pick, Quantity, anomaly, daily, extreme, matching, overall
from advisor_tools.advice.thresholds import WET_DAY_MM
from advisor_tools.advice.wishes import Limit
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.subjects import Statistic
from advisor_tools.sums import mean
from advisor_tools.weather.values import Day, Leg

_TOTALS: dict[Statistic, tuple[Quantity, Pick]] = {
    "mean_range": ("range_c", mean),
    "mean_temperature": ("mean_c", mean),
    "mean_high": ("high_c", mean),
    "mean_low": ("low_c", mean),
    "total_rain": ("precipitation_mm", sum),
}
_RECORDS: dict[Statistic, tuple[Quantity, Pick]] = {
    "mean_range": ("range_c", max),
    "hottest": ("high_c", max),
    "coldest": ("low_c", min),
    "wettest": ("precipitation_mm", max),
    "windiest": ("wind_kmh", max),
}
_WET = Limit("precipitation_mm", "at_least", WET_DAY_MM)


def _show(quantity: Quantity, value: float, w: Words, difference: bool = False) -> str:
    if quantity == "precipitation_mm":
        return w.measures.rain(value)
    if quantity == "wind_kmh":
        return w.measures.wind(value)
    if difference or quantity == "range_c":
        return w.measures.difference(value)
    return w.measures.temperature(value, 1)


def statistics(scene: Scene) -> None:
    w, wanted = scene.words, scene.trip.statistics or ("mean_temperature",)
    if len(scene.legs) == 2:
        scene.lead += filter(None, (_difference(scene, statistic) for statistic in wanted))
    for leg in scene.legs:
        found = w.groups(part for statistic in wanted for part in _figures(scene, leg, statistic))
        scene.lead.append(w("sentence", text=w("reasons", where=scene.where(leg), figures=found)))
        table = leg_table(scene, leg)
        if "mean_range" in wanted:
            rows = [replace(row, remark=w.clauses([_range(row.day, w), row.remark])) for row in table.rows]
            table = replace(table, rows=tuple(rows))
        scene.tables.append(table)


def _range(day: Day | None, w: Words) -> str | None:
    spread = daily(day, "range_c") if day else None
    return None if spread is None else w("cell.range", value=w.measures.difference(spread))


def _figures(scene: Scene, leg: Leg, statistic: Statistic) -> list[str]:
    w, days = scene.words, scene.days(leg)
    real = [day for day in days if day.basis != "typical"]
    parts = []
    if statistic in _TOTALS:
        quantity, pick = _TOTALS[statistic]
        if (value := overall(days, quantity, pick)) is None:
            return [w("no_data")]
        text = w(f"statistic.{statistic}", value=_show(quantity, value, w))
        parts.append(text if len(real) == len(days) else w("estimated", text=text))
        if lacking := [day.date for day in days if daily(day, quantity) is None]:
            scene.notes.append(w("days_lacking", days=w.days(lacking)))
    elif not real:
        return [w("statistic.unknowable")]
    elif len(real) < len(days):
        scene.notes.append(w("typical_left_out", days=w.days(d.date for d in days if d.basis == "typical")))
    if statistic in _RECORDS and (record := extreme(real, *_RECORDS[statistic])):
        value_text = _show(_RECORDS[statistic][0], record[0], w)
        if len(record[1]) == len(real) > 1:
            parts.append(w("record.level", value=value_text))
        elif len(real) > 1 or not parts:
            parts.append(w(f"record.{statistic}", value=value_text, days=w.days(record[1])))
    if statistic == "count":
        bounds = scene.trip.wishes.limits or (_WET,)
        hits = [day.date for day in matching(real, bounds)]
        key = "statistic.count" if hits else "statistic.count.none"
        parts.append(w(key, count=w.count_days(len(hits)), limits=f.limits(bounds, w), days=w.days(hits)))
    if statistic == "unusual":
        parts += _against_typical(scene, leg)
    return parts or [w("no_data")]


def _against_typical(scene: Scene, leg: Leg) -> list[str]:
    w, m = scene.words, scene.words.measures
    usual = scene.desk.typical(leg.place, DateRange(leg.start, leg.end))
    if (found := anomaly(leg.days, usual.days)) is None:
        return [w("unusual.unknown")]
    scene.consulted.append(usual)
    direction = "warmer" if found.difference_c > 0 else "cooler"
    scene.lead.append(w(f"unusual.{direction}" if found.unusual else "unusual.no"))
    highs = {"value": m.temperature(found.high_c, 1), "usual": m.temperature(found.typical_high_c, 1)}
    parts = [w("unusual.highs", **highs, gap=m.difference(abs(found.difference_c)), direction=w(direction))]
    if found.rain_mm is not None and found.typical_rain_mm is not None:
        parts.append(
            w("unusual.rain", value=m.rain(found.rain_mm), usual=m.rain(round(found.typical_rain_mm)))
        )
    return parts


def _difference(scene: Scene, statistic: Statistic) -> str | None:
    if statistic not in _TOTALS:
        return None
    w, (quantity, pick) = scene.words, _TOTALS[statistic]
    first, second = (overall(scene.days(leg), quantity, pick) for leg in scene.legs)
    if first is None or second is None:
        return None
    gap = _show(quantity, abs(first - second), w, difference=True)
    key = "difference.same" if gap == _show(quantity, 0, w, difference=True) else "difference"
    names = [scene.name(leg.place) for leg in scene.legs]
    what, way = w(f"quantity.{statistic}"), w.nth(f"way.{statistic}", first > second)
    return w(key, what=what, way=way, first=names[0], second=names[1], value=gap)
