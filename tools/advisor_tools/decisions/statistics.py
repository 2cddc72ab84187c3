"""Means, totals, counts and extremes, and the days that meet some limits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.comfort import grade
from advisor_tools.advice.exposure import Pick
from advisor_tools.advice.statistics import Quantity, daily, extreme, matching, overall
from advisor_tools.advice.wishes import DRY, Limit
from advisor_tools.decisions.decision import Decision, Figure
from advisor_tools.decisions.subjects import Statistic
from advisor_tools.decisions.trip import Trip
from advisor_tools.decisions.visit import Visit
from advisor_tools.sums import mean
from advisor_tools.weather.values import Leg

_TOTALS: dict[Statistic, tuple[Quantity, Pick]] = {
    "mean_range": ("range_c", mean),
    "mean_temperature": ("mean_c", mean),
    "mean_high": ("high_c", mean),
    "mean_low": ("low_c", mean),
    "total_rain": ("precipitation_mm", sum),
}
_RECORDS: dict[Statistic, tuple[Quantity, Pick]] = {
    "hottest": ("high_c", max),
    "coldest": ("low_c", min),
    "wettest": ("precipitation_mm", max),
    "windiest": ("wind_kmh", max),
}
_WET = Limit("precipitation_mm", "at_least", t.WET_DAY_MM)


def counted_limits(trip: Trip) -> tuple[Limit, ...]:
    """With none given, "which days?" means dry ones and "how many days?" wet ones."""
    return trip.wishes.limits or (DRY if trip.task == "matching_days" else _WET,)


def is_unusual(figure: Figure) -> bool | None:
    if figure.value is None or figure.usual is None:
        return None
    return abs(figure.value - figure.usual) >= t.UNUSUAL_C


def is_one_record(trip: Trip) -> bool:
    """A journey has one windiest day, so the stop that holds it comes first."""
    return trip.itinerary and len(trip.statistics) == 1 and trip.statistics[0] in (*_RECORDS, "worst_day")


def matching_days(decision: Decision) -> Decision:
    return replace(decision, statistics=tuple(_count(visit, decision.trip) for visit in decision.visits))


def statistics(decision: Decision) -> Decision:
    trip, visits = decision.trip, decision.visits
    wanted = trip.statistics or ("mean_temperature",)
    figures = []
    for name in wanted if len(visits) == 2 else ():
        if name in _TOTALS:
            first, second = (_total(name, visit) for visit in visits)
            if first.value is not None and second.value is not None:
                figures.append(replace(first, value=first.value - second.value, against=second.visit))
    in_order = list(enumerate(visits))
    if is_one_record(trip):
        in_order.sort(key=lambda each: _extremity(each[1], trip), reverse=True)
    for index, visit in in_order:
        usual = decision.consulted[index : index + 1]
        figures += [figure for name in wanted for figure in _figures(name, visit, trip, usual)]
    return replace(decision, statistics=tuple(figures))


def _figures(name: Statistic, visit: Visit, trip: Trip, usual: Sequence[Leg]) -> Iterator[Figure]:
    real = _real(visit)
    if name in _TOTALS:
        yield _total(name, visit)
        if name == "mean_range" and len(real.days) > 1:
            yield _record("widest_range", real, "range_c", max)
    elif name in _RECORDS:
        yield _record(name, real, *_RECORDS[name])
    elif name == "worst_day":
        spoilt = _spoilt(real, trip)
        worst = max(spoilt.values(), default=None)
        days = tuple(day for day, badness in spoilt.items() if badness == worst)
        yield Figure(name, real, None, len(days) if real.days else None, days)
    elif name == "count":
        yield _count(visit, trip)
    else:
        same_days = [day for leg in usual for day in leg.days if day.date in real.dates]
        for label, total in (("unusual", _TOTALS["mean_high"]), ("unusual_rain", _TOTALS["total_rain"])):
            yield Figure(label, real, total[0], overall(real.days, *total), usual=overall(same_days, *total))


def _spoilt(real: Visit, trip: Trip) -> dict[date, tuple[object, ...]]:
    """How bad each day is that is not good. Days gone by count only when no other is left."""
    days = [day for day in real.exposures if not day.past] or real.exposures
    graded = ((day.date, grade(day, trip.wishes)) for day in days if day.high_c is not None)
    return {day: each.badness for day, each in graded if each.grade != "good"}


def _extremity(visit: Visit, trip: Trip) -> tuple[object, ...]:
    (name,), real = trip.statistics, _real(visit)
    if name == "worst_day":
        return max(_spoilt(real, trip).values(), default=())
    value = _record(name, real, *_RECORDS[name]).value
    return () if value is None else (-value if _RECORDS[name][1] is min else value,)


def _real(visit: Visit) -> Visit:
    return visit.on(*(day.date for day in visit.days if day.basis != "typical"))


def _total(name: Statistic, visit: Visit) -> Figure:
    quantity, pick = _TOTALS[name]
    known = visit.on(*(day.date for day in visit.days if daily(day, quantity) is not None))
    return Figure(name, known if known.days else visit, quantity, overall(known.days, quantity, pick))


def _record(name: str, real: Visit, quantity: Quantity, pick: Pick) -> Figure:
    value, days = extreme(real.days, quantity, pick) or (None, [])
    return Figure(name, real, quantity, value, tuple(days))


def _count(visit: Visit, trip: Trip) -> Figure:
    real = _real(visit)
    days = tuple(day.date for day in matching(real.days, counted_limits(trip)))
    return Figure("count", real, None, len(days) if real.days else None, days)
