"""The best time of year, from the bundled climate."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from advisor_tools import climate
from advisor_tools.advice.hazards import storm_season
from advisor_tools.advice.ranking import Ranking, best_place
from advisor_tools.advice.wishes import Wishes
from advisor_tools.dates.values import DateRange
from advisor_tools.places.values import Place
from advisor_tools.weather.notes import SAY
from advisor_tools.weather.values import Leg


def coming_months(today: date) -> list[DateRange]:
    """The next whole January, February and so on."""
    months = []
    for month in range(1, 13):
        first = date(today.year + (month <= today.month), month, 1)
        months.append(DateRange(first, (first + timedelta(31)).replace(day=1) - timedelta(1)))
    return months


def best_season(place: Place, periods: Sequence[DateRange], wishes: Wishes) -> Ranking[Leg]:
    legs = [
        Leg(
            place,
            period.start,
            period.end,
            tuple(climate.typical_day(place, day) for day in period.days()),
            notes=(SAY.note("mountain_rain"),) if climate.is_mountainous(place) else (),
            credits=(climate.CREDIT,),
        )
        for period in periods
    ]
    ranking = best_place(legs, wishes)
    season = storm_season(place)
    if not season or "storms" not in wishes.dislikes:
        return ranking
    calm_first = sorted(
        ranking.options,
        key=lambda o: (not o.qualifies, any(day.date.month in season.months for day in o.days)),
    )
    return replace(ranking, options=tuple(calm_first))
