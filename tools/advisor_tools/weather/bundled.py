"""A typical day from the bundled climate, for when no service can give one."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date

from advisor_tools.climate.normals import MONTH_DAYS, SOURCE, YEARS, MonthClimate, months
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Day, Typical


def typical_day(place: Place, day: date) -> Day:
    """Blended from the two nearest months, so that 31 March and 1 April agree."""
    year = months(place)
    past_middle = (day.day - 0.5) / monthrange(day.year, day.month)[1] - 0.5
    own, other = year[day.month - 1], year[(day.month - 1 + (1 if past_middle > 0 else -1)) % 12]

    def blend(value: Callable[[MonthClimate], float], digits: int = 1) -> float:
        return round(value(own) + abs(past_middle) * (value(other) - value(own)), digits)

    wet_day_share = blend(lambda month: month.wet_days / MONTH_DAYS[month.month - 1], digits=2)
    return Day(
        date=day,
        basis="typical",
        source=SOURCE,
        high_c=blend(lambda month: month.high_c),
        low_c=blend(lambda month: month.low_c),
        precipitation_mm=blend(lambda month: month.precipitation_mm / MONTH_DAYS[month.month - 1]),
        typical=Typical(*YEARS, wet_day_share, estimated=True),
    )
