"""Means, totals, counts and extremes, and the days that meet some limits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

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
    for index, visit in enumerate(visits):
        usual = decision.consulted[index : index + 1]
        figures += [figure for name in wanted for figure in _figures(name, visit, trip, usual)]
    if "worst_day" in wanted:
        figures += _worst_day(decision)
    if trip.itinerary:
        figures = [figure for figure in figures if not _is_outdone(figure, figures)]
    return replace(decision, statistics=tuple(figures))


def _is_outdone(figure: Figure, figures: Sequence[Figure]) -> bool:
    """A journey has one windiest day, not one for each stop."""
    picks = (pick for name, (_, pick) in _RECORDS.items() if name == figure.name)
    values = [other.value for other in figures if other.name == figure.name and other.value is not None]
    return figure.value is not None and any(figure.value != pick(values) for pick in picks)


def _figures(name: Statistic, visit: Visit, trip: Trip, usual: Sequence[Leg]) -> Iterator[Figure]:
    real = _real(visit)
    if name in _TOTALS:
        yield _total(name, visit)
        if name == "mean_range" and len(real.days) > 1:
            yield _record("widest_range", real, "range_c", max)
    elif name in _RECORDS:
        yield _record(name, real, *_RECORDS[name])
    elif name == "count":
        yield _count(visit, trip)
    elif name == "unusual":
        same_days = [day for leg in usual for day in leg.days if day.date in real.dates]
        for label, total in (("unusual", _TOTALS["mean_high"]), ("unusual_rain", _TOTALS["total_rain"])):
            yield Figure(label, real, total[0], overall(real.days, *total), usual=overall(same_days, *total))


def _worst_day(decision: Decision) -> list[Figure]:
    """Of all the stops, as a count of one day. Failing that, a count of none for each."""
    real = [_real(visit) for visit in decision.visits]
    graded = [
        (grade(day, decision.trip.wishes), visit, day.date)
        for visit in real
        for day in visit.exposures
        if day.high_c is not None
    ]
    if spoilt := [each for each in graded if each[0].grade != "good"]:
        _, visit, day = max(spoilt, key=lambda each: each[0].badness)
        return [Figure("worst_day", visit, None, 1, (day,))]
    return [Figure("worst_day", visit, None, 0 if visit.days else None) for visit in real]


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
