"""What earns a warning or a word of care, whatever was asked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import Exposure, whole_day
from advisor_tools.advice.hazards import Hazard, hazards, is_high
from advisor_tools.advice.wishes import Wishes
from advisor_tools.dates import public_holidays
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.trip import Trip
from advisor_tools.decisions.visit import Visit, ahead, narrowed
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Alert
from advisor_tools.weather.warnings.storm_seasons import StormSeason, storm_season

_IN_LIEU = re.compile(r"observed|substituted|[补補]假|[调調]休")
_SWAPPED_FOR = re.compile(r" ?[(（].*\d.*")  # the working day that pays for it is no traveller's concern
_OVER_A_WEEKEND = 3


@dataclass(frozen=True)
class Cautions:
    hazards: tuple[tuple[Visit, Hazard], ...] = ()  # by day or night
    alerts: tuple[tuple[Visit, Alert], ...] = ()
    high_places: tuple[Place, ...] = ()
    slippery: bool = False
    thin_snow: tuple[Visit, ...] = ()  # for skiers
    storm_seasons: tuple[tuple[Place, dict[int, StormSeason]], ...] = ()  # by month
    holidays: tuple[tuple[Visit, str], ...] = ()  # the days of each, and its name


def cautions(trip: Trip, visits: Sequence[Visit], chosen: Sequence[Visit]) -> Cautions:
    wishes, coming = trip.wishes, ahead(chosen if trip.task == "best_month" else visits)
    on_trails = wishes.activity == "hiking" or any(v.place.kind in ("mountain", "park") for v in visits)
    dated = trip.task not in ("best_month", "statistics")
    return Cautions(
        hazards=tuple((v, h) for v in coming for day in v.exposures for h in _hazards(day, wishes)),
        alerts=tuple((v, alert) for v in visits for alert in v.leg.alerts or () if _concerns(trip, v, alert)),
        high_places=tuple(dict.fromkeys(visit.place for visit in visits if is_high(visit.place, wishes))),
        slippery=(on_trails or "older" in wishes.companions)
        and any(v.weather.wet and not v.weather.snowy for v in ahead(chosen)),
        thin_snow=narrowed(coming, lambda day: wishes.activity == "skiing" and _is_thin(day.snow_depth_cm)),
        storm_seasons=tuple((v.place, months) for v in visits if (months := _stormy(trip, v))),
        holidays=tuple(each for visit in coming if dated for each in _holidays(trip, visit)),
    )


def _concerns(trip: Trip, visit: Visit, alert: Alert) -> bool:
    over = alert.ends and alert.ends.astimezone(visit.now.tzinfo).date() < visit.start
    return "warnings" in trip.topics or not over


def _hazards(weather: Exposure, wishes: Wishes) -> list[Hazard]:
    """Of the whole day, but the cold of a night spent indoors is none."""
    all_day = hazards(whole_day(weather.day), wishes) if weather.day else []
    return [h for h in all_day if h.kind != "cold"] + [
        h for h in hazards(weather, wishes) if h.kind == "cold"
    ]


def _is_thin(depth_cm: float | None) -> bool:
    return depth_cm is not None and round(depth_cm) < t.SKIABLE_SNOW_CM


def storm_months(place: Place) -> dict[int, StormSeason]:
    seasons = {month: storm_season(place, month) for month in range(1, 13)}
    return {month: season for month, season in seasons.items() if season.in_season}


def _stormy(trip: Trip, visit: Visit) -> dict[int, StormSeason]:
    """The whole season, if days that have no forecast fall in it. A question on warnings lowers that bar."""
    unforeseen = {day.date.month for day in visit.days if day.basis == "typical"}
    asked = "warnings" in trip.topics
    months = storm_months(visit.place) if asked or unforeseen else {}
    asked &= bool(unforeseen) or any(day.month in months for day in visit.dates)
    if trip.task == "best_month":  # a season of frequent storms bears on any choice of month
        frequent = sum(season.years / season.of_years for season in months.values()) >= t.FREQUENT_STORMS
        asked |= frequent or "storms" in trip.wishes.dislikes
        unforeseen = set() if trip.wishes.interest else unforeseen
    return months if asked or unforeseen & months.keys() else {}


def _holidays(trip: Trip, visit: Visit) -> Iterator[tuple[Visit, str]]:
    by_name: dict[str, list[date]] = {}
    if country := visit.place.country:
        for day, name in public_holidays(country, DateRange(visit.start, visit.end), trip.language):
            if day not in visit.dates:
                continue
            if _IN_LIEU.search(name):  # it lengthens the holiday before it
                before = (
                    other for other, days in by_name.items() if (day - days[-1]).days <= _OVER_A_WEEKEND
                )
                name = next(before, _SWAPPED_FOR.sub("", name))
            by_name.setdefault(name, []).append(day)
    return ((visit.on(*days), name) for name, days in by_name.items())
