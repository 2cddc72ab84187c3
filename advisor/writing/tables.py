"""The day-by-day facts, which code shows whoever wrote the prose."""

from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import groupby

from advisor.answer import Row, Table
from advisor.writing import figures as f
from advisor.writing.words import Words
from advisor_tools import climate
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import (
    SHORTEST_MONTH_DAYS,
    SNOW_SKIES,
    WET_SKIES,
    Exposure,
    combine,
    whole_day,
)
from advisor_tools.decisions import Decision
from advisor_tools.decisions.visit import Visit
from advisor_tools.weather.values import Day, Sky

DAYS_SHOWN_SINGLY = 31
COMPARISON_ROWS = 12
DAYS_PER_MONTH = 30.4
_RAIN_SKIES = WET_SKIES - {"thunder", "freezing_rain"}
_SPELL_KINDS: dict[str, Set[Sky]] = {
    "thunder": {"thunder"},
    "ice": {"freezing_rain"},
    "rain": _RAIN_SKIES,
    "snow": SNOW_SKIES,
    "fog": {"fog"},
    "dust": {"dust"},
}


def row(label: str, days: Sequence[Day], w: Words, remark: str = "") -> Row:
    """Several days give their extremes and total; a typical month gives its means."""
    weather, day = combine([whole_day(day) for day in days]), days[0]
    remarks: list[str | None] = [remark]
    sky = ""
    if len(days) == 1:
        for kind, skies in _SPELL_KINDS.items():
            if hours := f.spell_hours(day, w, skies):
                remarks.append(w("spell", kind=w(f"spell.{kind}"), hours=hours))
        by_strength = day.sky in _RAIN_SKIES | SNOW_SKIES and day.precipitation_mm is not None
        sky = f.fall_name(weather, w) if by_strength else w(f"sky.{day.sky}") if day.sky else ""
    elif weather.typical and len(days) >= SHORTEST_MONTH_DAYS and weather.precipitation_mm is not None:
        remarks.append(w(f"band.{climate.rain_band(weather.precipitation_mm / len(days) * DAYS_PER_MONTH)}"))
    else:
        remarks.append(f.storms(weather, w))
    windy = [f.wind] if round(weather.wind_kmh or 0) >= t.WINDY_KMH else []
    remarks.append(f.listed(weather, w, [*windy, f.sea, f.waves, f.snow_depth, f.freezing_level]))
    return Row(
        label,
        sky,
        f.temperatures(weather, w) or w("no_data"),
        _rain_cell(weather, w),
        w.clauses(remarks),
        weather.low_c,
        weather.high_c,
        weather.typical,
        day if len(days) == 1 or (weather.typical and len(days) < SHORTEST_MONTH_DAYS) else None,
        precipitation_mm=weather.precipitation_mm,
    )


def _rain_cell(weather: Exposure, w: Words) -> str:
    if weather.typical:
        return "" if weather.wet_share is None else w("cell.wet_share", value=f.share(weather.wet_share))
    if weather.falling == "snow" and (weather.snowfall_cm or weather.precipitation_mm == 0):
        amount = w("cell.snow", value=w.measures.snow(weather.snowfall_cm or 0))
    elif weather.precipitation_mm is not None:
        key = "cell.rain" if weather.falling in ("rain", "ice") else "cell.melted"
        amount = w(key, value=w.measures.rain(weather.precipitation_mm))
    else:
        return w("cell.rain_unknown")
    return (
        w("cell.chance", amount=amount, value=f"{weather.chance_pct:.0f}") if weather.chance_pct else amount
    )


def _is_winner(decision: Decision, visit: Visit, days: Sequence[Day]) -> bool:
    chosen = decision.chosen[0] if decision.choice else None
    return bool(chosen and chosen.leg is visit.leg and days[0].date in chosen.dates)


def _label(days: Sequence[Day], w: Words, key: str = "day.row") -> str:
    return w.day(days[0].date, key) if len(days) == 1 else w.span(days[0].date, days[-1].date, brief=True)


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
    trip, mixed = decision.trip, len({day.basis for day in visit.days}) > 1
    rows = tuple(
        replace(
            row(_label(days, w), days, w, w(f"mark.{days[0].basis}") if mixed else ""),
            winner=len(visit.days) > 1 and _is_winner(decision, visit, days),
        )
        for days in _periods(visit)
    )
    timed = visit.asked_hours is not None or trip.task == "best_hours"
    about_rain = bool({"rain", "umbrella", "thunder", "turnaround"} & set(trip.topics))
    return Table(title(visit, w), rows, timed or (about_rain and len(rows) <= 3))


def _periods(visit: Visit) -> list[list[Day]]:
    """The days of each row. Typical days barely differ, so they share one for up to a third of a month."""
    periods: list[list[Day]] = []
    for basis, group in groupby(visit.days, lambda day: day.basis):
        days = list(group)
        if basis != "typical" and len(days) <= DAYS_SHOWN_SINGLY:
            periods += [[day] for day in days]
        elif len(days) <= 14:
            periods.append(days)
        else:
            parts = groupby(days, _third_of_month if len(days) <= 2 * DAYS_SHOWN_SINGLY else _month)
            periods += [list(part) for _, part in parts]
    return periods


def _month(day: Day) -> tuple[int, int]:
    return day.date.month, 0


def _third_of_month(day: Day) -> tuple[int, int]:
    return day.date.month, min(2, (day.date.day - 1) // 10)


def comparison_table(decision: Decision, w: Words, remarks: Sequence[str] = ()) -> Table:
    """A row for each place and day when that fits, or else one for each place's forecast and typical days."""
    visits, rows = decision.visits, list[Row]()
    mixed = len({day.basis for visit in visits for day in visit.days}) > 1
    real = [sum(day.basis != "typical" for day in visit.days) for visit in visits]
    daily = not remarks and 0 < sum(real) <= COMPARISON_ROWS
    split = [_periods(v) if daily else [list(part.days) for part in v.by_basis()] for v in visits]
    dated = any(len(periods) > 1 for periods in split) or any(v.dates != visits[0].dates for v in visits)
    for visit, periods, remark in zip(visits, split, remarks or [""] * len(visits), strict=True):
        for days in periods:
            label = (
                f"{w.name(visit.place)} {_label(days, w, 'day.short')}" if dated else w.full_name(visit.place)
            )
            marks = w.clauses([remark, w(f"mark.{days[-1].basis}") if mixed else None])
            rows.append(replace(row(label, days, w, marks), winner=_is_winner(decision, visit, days)))
    dates = w.days(day for visit in visits for day in visit.dates)
    names = w("title_comma").join(dict.fromkeys(w.full_name(v.place) for v in visits)) if dated else None
    return Table(" · ".join(filter(None, (names, dates, bases(visits, w)))), tuple(rows), kind="options")
