"""What earns a warning or a word of care, whatever was asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from advisor_tools.advice.exposure import whole_day
from advisor_tools.advice.hazards import Hazard, StormSeason, hazards, is_high, storm_season
from advisor_tools.dates import public_holidays
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.trip import Trip
from advisor_tools.decisions.visit import Visit, ahead
from advisor_tools.places.values import Place
from advisor_tools.weather.values import FORECAST_DAYS, Alert


@dataclass(frozen=True)
class Cautions:
    hazards: tuple[tuple[Visit, Hazard], ...] = ()  # by day or night
    alerts: tuple[tuple[Visit, Alert], ...] = ()
    high_places: tuple[Place, ...] = ()
    slippery: bool = False
    storm_seasons: tuple[StormSeason, ...] = ()
    holidays: tuple[tuple[Visit, str], ...] = ()  # the days of each, and its name


def cautions(trip: Trip, visits: Sequence[Visit]) -> Cautions:
    wishes, coming = trip.wishes, ahead(visits)
    on_trails = wishes.activity == "hiking" or any(v.place.kind in ("mountain", "park") for v in visits)
    dated = trip.task not in ("best_month", "statistics")
    return Cautions(
        hazards=tuple((v, h) for v in coming for day in v.days for h in hazards(whole_day(day), wishes)),
        alerts=tuple((v, alert) for v in visits for alert in v.leg.alerts or () if _concerns(trip, v, alert)),
        high_places=tuple(dict.fromkeys(visit.place for visit in visits if is_high(visit.place, wishes))),
        slippery=(on_trails or "older" in wishes.companions) and any(v.weather.wet for v in coming),
        storm_seasons=tuple(dict.fromkeys(filter(None, (_storm_season(trip, visit) for visit in coming)))),
        holidays=tuple(each for visit in coming if dated for each in _holidays(trip, visit)),
    )


def _concerns(trip: Trip, visit: Visit, alert: Alert) -> bool:
    over = alert.ends and alert.ends.astimezone(visit.now.tzinfo).date() < visit.start
    return "warnings" in trip.topics or not over


def _storm_season(trip: Trip, visit: Visit) -> StormSeason | None:
    season = storm_season(visit.place)
    far = {day.month for day in visit.dates if (day - visit.now.date()).days >= FORECAST_DAYS}
    return season if season and (trip.task == "best_month" or far & set(season.months)) else None


def _holidays(trip: Trip, visit: Visit) -> Iterator[tuple[Visit, str]]:
    by_name: dict[str, list[date]] = {}
    if country := visit.place.country:
        for day, name in public_holidays(country, DateRange(visit.start, visit.end), trip.language):
            if day in visit.dates:
                by_name.setdefault(name, []).append(day)
    return ((visit.on(*days), name) for name, days in by_name.items())
