"""The day-by-day facts, which code shows whoever wrote the prose."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from advisor.answer import Row, Table
from advisor.writing import figures
from advisor.writing.words import Words
from advisor_tools import climate
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import Exposure, in_summary, whole_day
from advisor_tools.advice.statistics import overall
from advisor_tools.decisions import Decision
from advisor_tools.decisions.visit import Visit
from advisor_tools.weather.values import Day, Sky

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
    weather = whole_day(day)
    remarks = [w(f"mark.{day.basis}") if mark_basis else None]
    for kind, skies in _SPELL_KINDS.items():
        if hours := figures.spell_hours(day, w, skies):
            remarks.append(w("spell", kind=w(f"spell.{kind}"), hours=hours))
    if (day.wind_kmh or 0) >= t.WINDY_KMH:
        remarks.append(figures.wind(weather, w))
    sky = w(f"sky.{day.sky}") if day.sky else ""
    return replace(_row(w.day(day.date, "day.row"), weather, w, w.clauses(remarks)), sky=sky, day=day)


def summary_row(label: str, days: Sequence[Day], w: Words, remark: str = "") -> Row:
    """Typical days as their mean; real ones as their extremes and total."""
    weather = in_summary([whole_day(day) for day in days])
    is_a_month = weather.typical and len(days) >= DAYS_PER_MONTH - 3
    if is_a_month and (daily_mm := overall(days, "precipitation_mm")) is not None:
        remark = w.clauses([w(f"band.{climate.rain_band(daily_mm * DAYS_PER_MONTH)}"), remark])
    return _row(label, weather, w, w.clauses([figures.storms(weather, w), remark]))


def _row(label: str, weather: Exposure, w: Words, remark: str) -> Row:
    temperature = figures.temperatures(weather, w) or w("no_data")
    return Row(
        label, "", temperature, _rain_cell(weather, w), remark, weather.low_c, weather.high_c, weather.typical
    )


def _rain_cell(weather: Exposure, w: Words) -> str:
    if weather.typical:
        return (
            "" if weather.wet_share is None else w("cell.wet_share", value=figures.share(weather.wet_share))
        )
    if weather.snowfall_cm:
        amount = w("cell.snow", value=w.measures.snow(weather.snowfall_cm))
    elif weather.precipitation_mm is not None:
        amount = w("cell.rain", value=w.measures.rain(weather.precipitation_mm))
    else:
        return w("cell.rain_unknown")
    return (
        w("cell.chance", amount=amount, value=f"{weather.chance_pct:.0f}") if weather.chance_pct else amount
    )


def bases(visits: Sequence[Visit], w: Words) -> str:
    kinds = dict.fromkeys(day.basis for visit in visits for day in visit.days)
    return w("basis.mixed") if len(kinds) > 1 else w(f"basis.{next(iter(kinds))}")


def title(visit: Visit, w: Words) -> str:
    height = visit.place.elevation_m
    elevation = None if height is None else w("elevation", value=w.measures.elevation(height))
    return " · ".join(filter(None, (w.full_name(visit.place), elevation, bases([visit], w))))


def day_tables(decision: Decision, w: Words) -> list[Table]:
    return [_day_table(decision, visit, w) for visit in decision.visits]


def _day_table(decision: Decision, visit: Visit, w: Words) -> Table:
    rows, trip = list[Row](), decision.trip
    mixed = len({day.basis for day in visit.days}) > 1
    for basis, group in groupby(visit.days, lambda day: day.basis):
        days = list(group)
        # Typical days barely differ, so several places share the rows that one would get.
        most = TYPICAL_DAYS_SHOWN_SINGLY // (1 if mixed else len(decision.visits))
        if len(days) <= (max(most, 2) if basis == "typical" else DAYS_SHOWN_SINGLY):
            rows += [day_row(day, w, mixed) for day in days]
            continue
        for period in _periods(days):
            label = w.span(period[0].date, period[-1].date, brief=True)
            rows.append(summary_row(label, period, w, w(f"mark.{basis}") if mixed else ""))
    timed = visit.asked_hours is not None or trip.task == "best_hours"
    about_rain = bool({"rain", "umbrella", "thunder", "turnaround"} & set(trip.topics))
    return Table(title(visit, w), tuple(rows), timed or (about_rain and len(rows) <= 3))


def _periods(days: list[Day]) -> list[list[Day]]:
    """Months, or thirds of a month for up to two months."""
    if len(days) <= 10:
        return [days]
    third = 10 if len(days) <= 2 * DAYS_SHOWN_SINGLY else DAYS_SHOWN_SINGLY
    return [
        list(group) for _, group in groupby(days, lambda d: (d.date.month, min(2, (d.date.day - 1) // third)))
    ]


def comparison_table(visits: Sequence[Visit], w: Words, remarks: Sequence[str] = ()) -> Table:
    """A row for each place and day when that fits, or else one for each place."""
    rows, first = list[Row](), visits[0]
    mixed = len({day.basis for visit in visits for day in visit.days}) > 1
    daily = not remarks and len(first.days) > 1 and sum(len(v.days) for v in visits) <= COMPARISON_ROWS
    for visit, remark in zip(visits, remarks or [""] * len(visits), strict=True):
        label = w.full_name(visit.place)
        if not daily and len(visit.days) > 1:
            remark = w.clauses([remark, bases([visit], w) if mixed else None])
            rows.append(summary_row(label, visit.days, w, remark))
            continue
        for day in visit.days:
            if daily or visit.start != first.start:
                label = f"{w.name(visit.place)} {w.day(day.date, 'day.short')}"
            row = day_row(day, w, mixed)
            rows.append(replace(row, label=label, remark=w.clauses([remark, row.remark])))
    dates = w.days(day for visit in visits for day in visit.dates)
    names = w("title_comma").join(w.full_name(visit.place) for visit in visits) if daily else None
    return Table(" · ".join(filter(None, (names, dates, bases(visits, w)))), tuple(rows), kind="options")
