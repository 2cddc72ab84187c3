"""All that a decision rests on, and the only fetching."""

from dataclasses import dataclass
from datetime import date

from advisor_tools import climate, places
from advisor_tools.clock import Clock
from advisor_tools.dates.periods import month_of
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.trip import Search, Trip
from advisor_tools.desk import Desk
from advisor_tools.places.values import Place
from advisor_tools.weather.bundled import typical_day
from advisor_tools.weather.notes import SAY
from advisor_tools.weather.values import Leg, Want

SAME_PLACE_KM = 25


@dataclass(frozen=True)
class Facts:
    clock: Clock  # stopped
    legs: tuple[Leg, ...] = ()  # one for each stop, or each candidate of a search
    usual: tuple[Leg, ...] = ()  # typical weather for each of `legs`, for "is that unusual?"
    seasons: tuple[Leg, ...] = ()  # the climate of each month or window at each stop


def look_up(trip: Trip, desk: Desk) -> Facts:
    clock = desk.clock if desk.clock.day else Clock(instant=desk.clock.now())
    if trip.task == "best_month":
        periods = trip.windows or _coming_months(clock.today())
        stops = dict.fromkeys(stop.place for stop in trip.stops)
        return Facts(clock, seasons=tuple(_season(place, period) for place in stops for period in periods))
    requests = [(stop.place, stop.dates) for stop in trip.stops]
    if trip.task == "search" and trip.search and trip.dates:
        requests = [(place, trip.dates) for place in _candidates(trip.search)]
    # Air quality and official warnings are too dear for twenty candidates, unless air decides.
    air_decides = trip.wishes.criterion == "clean_air" or "asthma" in trip.wishes.companions
    legs = desk.legs(requests, trip.task != "search" or air_decides, _wants(trip))
    against_typical = trip.task == "statistics" and "unusual" in trip.statistics
    return Facts(clock, tuple(legs), tuple(desk.typical(*each) for each in requests if against_typical))


def _wants(trip: Trip) -> list[Want]:
    """What only some questions call for. A search has too many places to ask on an activity's account."""
    activity = trip.wishes.activity if trip.task != "search" else None
    wanted: dict[Want, bool] = {
        "sea": bool({"sea", "waves"} & {*trip.topics}) or activity == "beach",
        "snow": "snow_depth" in trip.topics or activity == "skiing",
        "warnings": "warnings" in trip.topics,
        "ensemble": "confidence" in trip.topics and trip.task != "search",
    }
    return [want for want, is_wanted in wanted.items() if is_wanted]


def _candidates(area: Search) -> list[Place]:
    near = places.nearby(
        area.origin, area.radius_km, inside=area.inside, outside=area.outside, has_start=area.has_start
    )
    unwanted = area.excluded_places
    return [place for place in near if all(place.distance_km(other) > SAME_PLACE_KM for other in unwanted)]


def _coming_months(today: date) -> tuple[DateRange, ...]:
    """The next whole January, February and so on."""
    return tuple(month_of(date(today.year + (month <= today.month), month, 1)) for month in range(1, 13))


def _season(place: Place, period: DateRange) -> Leg:
    days = tuple(typical_day(place, day) for day in period.days())
    notes = (SAY.note("mountain_rain"),) if climate.is_mountainous(place) else ()
    return Leg(place, period.start, period.end, days, notes=notes, credits=(climate.CREDIT,))
