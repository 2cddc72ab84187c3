"""The day-by-day facts, which code shows whoever wrote the prose."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from advisor.answer import Row, Table
from advisor.writing import figures
from advisor.writing.scene import Scene
from advisor.writing.words import Words
from advisor_tools import climate
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import Exposure, in_summary, whole_day
from advisor_tools.advice.statistics import overall
from advisor_tools.weather.values import Day, Leg, Sky

TYPICAL_DAYS_SHOWN_SINGLY = 7
DAYS_SHOWN_SINGLY = 31
COMPARISON_ROWS = 12
DAYS_PER_MONTH = 30.4
_SPELL_KINDS: dict[str, tuple[Sky, ...]] = {
    "thunder": ("thunder",),
    "rain": ("drizzle", "rain", "heavy_rain", "freezing_rain"),
    "snow": ("snow", "heavy_snow"),
    "fog": ("fog",),
}


def day_row(day: Day, w: Words, mark_basis: bool = False) -> Row:
    met = whole_day(day)
    remarks = [w(f"mark.{day.basis}") if mark_basis else None]
    for kind, skies in _SPELL_KINDS.items():
        if hours := figures.spell_hours(day, w, skies):
            remarks.append(w("spell", kind=w(f"spell.{kind}"), hours=hours))
    if (day.wind_kmh or 0) >= t.WINDY_KMH:
        remarks.append(figures.wind(met, w))
    sky = w(f"sky.{day.sky}") if day.sky else ""
    return replace(_row(w.day(day.date, "day.row"), met, w, w.clauses(remarks)), sky=sky, day=day)


def summary_row(label: str, days: Sequence[Day], w: Words, remark: str = "") -> Row:
    """Typical days as their mean; real ones as their extremes and total."""
    met = in_summary([whole_day(day) for day in days])
    is_a_month = met.typical and len(days) >= DAYS_PER_MONTH - 3
    if is_a_month and (daily_mm := overall(days, "precipitation_mm")) is not None:
        remark = w.clauses([w(f"band.{climate.rain_band(daily_mm * DAYS_PER_MONTH)}"), remark])
    return _row(label, met, w, w.clauses([figures.storms(met, w), remark]))


def _row(label: str, met: Exposure, w: Words, remark: str) -> Row:
    temperature = figures.temperatures(met, w) or w("no_data")
    return Row(label, "", temperature, _rain_cell(met, w), remark, met.low_c, met.high_c, met.typical)


def _rain_cell(met: Exposure, w: Words) -> str:
    if met.typical:
        return "" if met.wet_share is None else w("cell.wet_share", value=figures.share(met.wet_share))
    if met.snowfall_cm:
        amount = w("cell.snow", value=w.measures.snow(met.snowfall_cm))
    elif met.precipitation_mm is not None:
        amount = w("cell.rain", value=w.measures.rain(met.precipitation_mm))
    else:
        return w("cell.rain_unknown")
    return w("cell.chance", amount=amount, value=f"{met.chance_pct:.0f}") if met.chance_pct else amount


def bases(legs: Sequence[Leg], w: Words) -> str:
    kinds = dict.fromkeys(day.basis for leg in legs for day in leg.days)
    return w("basis.mixed") if len(kinds) > 1 else w(f"basis.{next(iter(kinds))}")


def title(scene: Scene, leg: Leg) -> str:
    w, height = scene.words, leg.place.elevation_m
    elevation = None if height is None else w("elevation", value=w.measures.elevation(height))
    return " · ".join(filter(None, (scene.full_name(leg.place), elevation, bases([leg], w))))


def leg_table(scene: Scene, leg: Leg) -> Table:
    w, rows = scene.words, list[Row]()
    mixed = len({day.basis for day in leg.days}) > 1
    for basis, group in groupby(scene.days(leg), lambda day: day.basis):
        days = list(group)
        # Typical days barely differ, so several places share the rows that one would get.
        most = TYPICAL_DAYS_SHOWN_SINGLY // (1 if mixed else len(scene.legs))
        if len(days) <= (max(most, 2) if basis == "typical" else DAYS_SHOWN_SINGLY):
            rows += [day_row(day, w, mixed) for day in days]
            continue
        for period in _periods(days):
            label = w.span(period[0].date, period[-1].date, brief=True)
            rows.append(summary_row(label, period, w, w(f"mark.{basis}") if mixed else ""))
    timed = scene.asked_hours(leg) is not None or scene.trip.task == "best_hours"
    about_rain = bool({"rain", "umbrella", "thunder", "turnaround"} & set(scene.trip.topics))
    return Table(title(scene, leg), tuple(rows), timed or (about_rain and len(rows) <= 3))


def _periods(days: list[Day]) -> list[list[Day]]:
    """Months, or thirds of a month for up to two months."""
    if len(days) <= 10:
        return [days]
    third = 10 if len(days) <= 2 * DAYS_SHOWN_SINGLY else DAYS_SHOWN_SINGLY
    return [
        list(group) for _, group in groupby(days, lambda d: (d.date.month, min(2, (d.date.day - 1) // third)))
    ]


def comparison_table(scene: Scene, legs: Sequence[Leg], remarks: Sequence[str] = ()) -> Table:
    """A row for each place and day when that fits, or else one for each place."""
    w, rows = scene.words, list[Row]()
    mixed = len({day.basis for leg in legs for day in leg.days}) > 1
    daily = not remarks and len(legs[0].days) > 1 and sum(len(leg.days) for leg in legs) <= COMPARISON_ROWS
    for leg, remark in zip(legs, remarks or [""] * len(legs), strict=True):
        days = scene.days(leg)
        if daily or len(days) == 1:
            for row in (day_row(day, w, mixed) for day in days):
                label = scene.full_name(leg.place)
                if row.day and (daily or leg.start != legs[0].start):
                    label = f"{scene.name(leg.place)} {w.day(row.day.date, 'day.short')}"
                rows.append(replace(row, label=label, remark=w.clauses([remark, row.remark])))
        else:
            remark = w.clauses([remark, bases([leg], w) if mixed else None])
            rows.append(summary_row(scene.full_name(leg.place), days, w, remark))
    dates = w.days(day.date for leg in legs for day in scene.days(leg))
    names = w("title_comma").join(scene.full_name(leg.place) for leg in legs) if daily else None
    return Table(" · ".join(filter(None, (names, dates, bases(legs, w)))), tuple(rows))
