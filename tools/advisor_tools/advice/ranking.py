"""The best of several places, days or hours, with a runner-up and an honest tie."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Generic, TypeVar

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.comfort import TIE, Factor, discomfort, excess, score
from advisor_tools.advice.exposure import WAKING_HOURS, Exposure, Hours, combine, exposure
from advisor_tools.advice.hazards import Hazard, hazards
from advisor_tools.advice.wishes import DRY, Criterion, Limit, Wishes
from advisor_tools.sums import mean, over
from advisor_tools.weather.values import Day, Leg

T = TypeVar("T")
_MEANT: dict[Criterion, Limit] = {
    "warm": Limit("high_c", "at_least", t.WARM_PLACE_C),
    "cool": Limit("high_c", "at_most", t.COOL_PLACE_C),
    "dry": DRY,
}


@dataclass(frozen=True)
class Option(Generic[T]):
    subject: T
    days: tuple[Exposure, ...]
    score: float | None
    broken: tuple[Limit, ...]
    miss: float  # how far outside the limits; infinite when a limited figure is unknown
    vetoes: tuple[Hazard, ...]

    @property
    def met(self) -> Exposure:
        return combine(self.days)

    @property
    def qualifies(self) -> bool:
        return self.score is not None and not self.broken and not self.vetoes


@dataclass(frozen=True)
class Ranking(Generic[T]):
    options: tuple[Option[T], ...]  # best first; those that do not qualify follow, nearest miss first
    wishes: Wishes

    @property
    def qualified(self) -> list[Option[T]]:
        return [option for option in self.options if option.qualifies]

    @property
    def known(self) -> bool:
        return any(option.score is not None for option in self.options)

    @property
    def leaders(self) -> list[Option[T]]:
        """The winner, and those too close to it to call."""
        qualified, margin = self.qualified, TIE[self.wishes.criterion]
        return [option for option in qualified if (option.score or 0) - (qualified[0].score or 0) < margin]

    @property
    def tied(self) -> bool:
        return len(self.leaders) > 1

    @property
    def winner(self) -> Option[T] | None:
        return next(iter(self.qualified), None)

    @property
    def deciding(self) -> Factor | None:
        """Where the winner gains most on the runner-up, in a ranking by comfort."""
        if self.wishes.criterion != "comfort" or len(self.qualified) < 2 or self.tied:
            return None
        best, second = ([discomfort(day, self.wishes) for day in option.days] for option in self.options[:2])
        return max(best[0], key=lambda key: mean([p[key] for p in second]) - mean([p[key] for p in best]))


def rank(
    candidates: Iterable[tuple[T, Sequence[Exposure]]], wishes: Wishes, veto: bool = False
) -> Ranking[T]:
    """With `veto`, weather that is dangerous outdoors rules a candidate out whatever its score."""
    options = []
    for subject, days in candidates:
        misses = {limit: [excess(day, limit) for day in days] for limit in wishes.limits}
        worst = {limit: max(inf if miss is None else miss for miss in each) for limit, each in misses.items()}
        broken = tuple(limit for limit, miss in worst.items() if miss)
        vetoes = tuple(hazard for day in days for hazard in _vetoes(day, wishes)) if veto else ()
        points = over(mean, [score(day, wishes) for day in days])
        options.append(Option(subject, tuple(days), points, broken, sum(worst.values()), vetoes))
    options.sort(key=lambda o: (not o.qualifies, o.score is None, bool(o.vetoes), o.miss, o.score or 0))
    return Ranking(tuple(options), wishes)


def _vetoes(met: Exposure, wishes: Wishes) -> list[Hazard]:
    found = [
        h for h in hazards(met, wishes) if h.kind in ("official", "thunder", "gale", "ice", "heavy_rain")
    ]
    rain = met.precipitation_mm or 0
    if not found and wishes.activity == "hiking" and not met.typical and rain >= t.SOAKING_MM:
        return [Hazard("heavy_rain", met.date, rain)]  # wet rock
    return found


def best_place(legs: Sequence[Leg], wishes: Wishes, hours: Hours | None = None) -> Ranking[Leg]:
    return rank([(leg, [exposure(day, hours) for day in leg.days]) for leg in legs], wishes)


def search_wishes(wishes: Wishes) -> Wishes:
    """In a search, "somewhere warm" is a condition: the warmest of twenty cold towns is no answer."""
    meant = _MEANT.get(wishes.criterion)
    if meant is None or any(limit.measure == meant.measure for limit in wishes.limits):
        return wishes
    return replace(wishes, limits=(*wishes.limits, meant))


def best_day(days: Sequence[Day], wishes: Wishes, hours: Hours | None = None) -> Ranking[Day]:
    """Typical days are left out: climate cannot tell one day from the next."""
    known = [day for day in days if day.basis != "typical"]
    going_out = wishes.criterion == "comfort" or wishes.activity is not None
    return rank([(day, [exposure(day, hours)]) for day in known], wishes, veto=going_out)


def best_hours(
    day: Day, wishes: Wishes, length: int = 3, earliest: int = 0, within: Hours | None = None
) -> Ranking[Hours]:
    """Windows of `length` hours, `within` some hours or else in daylight."""
    first = day.sunrise.hour + 1 if day.sunrise else WAKING_HOURS[0]
    last = day.sunset.hour + 1 if day.sunset and day.sunset.hour > first else WAKING_HOURS[1]
    first, last = within or (first, last)
    # Equal windows keep this order, so a flawless day suggests mid-morning rather than dawn.
    starts = sorted(range(first, last - length + 1), key=lambda start: abs(start - 9))
    covered = {hour.time.hour for hour in day.hours}
    windows = [(start, start + length) for start in starts if start >= earliest]
    whole = [window for window in windows if covered.issuperset(range(*window))]
    return rank([(window, [exposure(day, window)]) for window in whole], wishes, veto=True)


def turnaround(day: Day) -> tuple[int, int | None] | None:
    """The hour to leave a summit by, and the first hour of bad weather if there is one."""
    known = [hour.time.hour for hour in day.hours if hour.precipitation_mm is not None]
    spells = [(start, exposure(day, (start, start + 1))) for start in known if start >= WAKING_HOURS[0]]
    if not spells:
        return None
    trouble = next((start for start, met in spells if met.wet or _vetoes(met, Wishes())), None)
    latest = [t.LATEST_SUMMIT_HOUR]
    if day.sunset and day.sunset.hour >= t.LATEST_SUMMIT_HOUR:
        latest.append(day.sunset.hour - t.DESCENT_HOURS)
    if trouble is not None:
        latest.append(trouble - t.STORM_MARGIN_HOURS)
    return min(latest), trouble
