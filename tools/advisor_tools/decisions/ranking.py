"""The best of several places, days, hours or months, with a runner-up and an honest tie."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import Literal

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.comfort import TIE, Factor, discomfort, excess, score
from advisor_tools.advice.exposure import Exposure
from advisor_tools.advice.hazards import Hazard, hazards
from advisor_tools.advice.wishes import Limit, Wishes
from advisor_tools.decisions.visit import Visit
from advisor_tools.sums import mean, over

Veto = Literal["severe", "any"] | None
Ranked = Literal["place", "day", "hours", "month"]


@dataclass(frozen=True)
class Option:
    visit: Visit  # its place, days and hours, and their weather
    score: float | None  # lower is better
    breaches: tuple[tuple[Limit, Exposure], ...]  # each broken limit, and the day that breaks it most
    miss: float  # how far outside the limits; infinite when a limited figure is unknown
    vetoes: tuple[Hazard, ...]

    @property
    def broken(self) -> tuple[Limit, ...]:
        return tuple(limit for limit, _ in self.breaches)

    @property
    def qualifies(self) -> bool:
        return self.score is not None and not self.breaches and not self.vetoes


@dataclass(frozen=True)
class Ranking:
    of: Ranked
    options: tuple[Option, ...]  # best first; those that do not qualify follow, nearest miss first
    wishes: Wishes
    within: Visit | None = None  # whose days or hours these are

    @property
    def qualified(self) -> list[Option]:
        return [option for option in self.options if option.qualifies]

    @property
    def known(self) -> bool:
        return any(option.score is not None for option in self.options)

    @property
    def leaders(self) -> list[Option]:
        """The winner, and those too close to it to call."""
        qualified, margin = self.qualified, TIE[self.wishes.criterion]
        return [option for option in qualified if (option.score or 0) - (qualified[0].score or 0) < margin]

    @property
    def tied(self) -> bool:
        return len(self.leaders) > 1

    @property
    def winner(self) -> Option | None:
        return next(iter(self.qualified), None)

    @property
    def runner_up(self) -> Option | None:
        """Of hours, the best that do not overlap the winner's."""
        if self.of != "hours":
            return next(iter(self.qualified[1:]), None)
        hours = [(option, set(range(*option.visit.hours or (0, 0)))) for option in self.qualified]
        return next((option for option, own in hours if not own & hours[0][1]), None)

    @property
    def deciding(self) -> Factor | None:
        """Where the winner gains most on the runner-up, in a ranking by comfort."""
        if self.wishes.criterion != "comfort" or len(self.qualified) < 2 or self.tied:
            return None
        best, second = ([discomfort(day, self.wishes) for day in o.visit.exposures] for o in self.options[:2])
        return max(best[0], key=lambda key: mean([p[key] for p in second]) - mean([p[key] for p in best]))

    @property
    def gap_c(self) -> float | None:
        """Between the mean highs of the first two, in a ranking by temperature."""
        highs = [over(mean, [day.high_c for day in o.visit.exposures]) for o in self.qualified[:2]]
        if self.wishes.criterion not in ("warm", "cool") or len(highs) < 2:
            return None
        return abs((highs[0] or 0) - (highs[1] or 0))


def rank(
    of: Ranked, visits: Iterable[Visit], wishes: Wishes, within: Visit | None = None, veto: Veto = None
) -> Ranking:
    """`veto` says which hazards rule an option out, whatever its score."""
    options = [_option(visit, wishes, veto) for visit in visits]
    options.sort(key=lambda o: (not o.qualifies, o.score is None, bool(o.vetoes), o.miss, o.score or 0))
    return Ranking(of, tuple(options), wishes, within)


def _option(visit: Visit, wishes: Wishes, veto: Veto) -> Option:
    days, breaches, total = visit.exposures, [], 0.0
    for limit in wishes.limits:
        misses = [inf if (miss := excess(day, limit)) is None else miss for day in days]
        if worst := max(misses):
            breaches.append((limit, days[misses.index(worst)]))
            total += worst
    found = [hazard for day in days for hazard in vetoes(day, wishes)] if veto else []
    if veto == "severe":
        found = [hazard for hazard in found if hazard.severe and not hazard.weather.typical]
    ruled_out = tuple(sorted(found, key=lambda hazard: hazard.gravity, reverse=True))
    return Option(visit, over(mean, [score(day, wishes) for day in days]), tuple(breaches), total, ruled_out)


def vetoes(weather: Exposure, wishes: Wishes) -> list[Hazard]:
    endurable = ("heat", "cold", "air", "waves", *(("heavy_snow",) if wishes.activity == "skiing" else ()))
    found = [hazard for hazard in hazards(weather, wishes) if hazard.severe or hazard.kind not in endurable]
    rain = weather.precipitation_mm or 0
    if (
        not found
        and wishes.activity == "hiking"
        and weather.falling == "rain"
        and weather.wet
        and rain >= t.SOAKING_MM
    ):
        return [Hazard("heavy_rain", weather, rain)]  # wet rock
    return found
