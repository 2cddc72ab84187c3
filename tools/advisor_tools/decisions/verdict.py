"""One judgement of every leg and day, forecast and typical."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Literal

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.comfort import Factor, Grade, grade
from advisor_tools.advice.exposure import WAKING_HOURS, Exposure
from advisor_tools.advice.hazards import Hazard, hazards
from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.visit import Visit, ahead, narrowed
from advisor_tools.sums import band, mean
from advisor_tools.weather.values import Alert

CYCLONE_NEAR = "cyclone_near"  # the code of a leg's note


@dataclass(frozen=True)
class Trouble:
    factor: Factor | Literal["cyclone"]
    visits: tuple[Visit, ...]  # the days that it spoils


@dataclass(frozen=True)
class Verdict:
    grade: Grade | None = None  # None: past, or too little is known
    yes: bool | None = None  # the one answer to a yes-or-no question
    troubles: tuple[Trouble, ...] = ()  # the one that decided first
    dangers: tuple[tuple[Visit, Hazard], ...] = ()  # what makes it severe, the gravest first
    warmth: int | None = None  # 0 for freezing up to 5 for hot; None when the days differ too much

    @property
    def reason(self) -> Factor | Literal["cyclone"] | None:
        return self.troubles[0].factor if self.troubles else None


def judge(visits: Sequence[Visit], wishes: Wishes) -> Verdict:
    """The worst day decides, but a stay is poor only when most of its days are."""
    visits = ahead(visits)
    days = [day for visit in visits for day in visit.exposures]
    graded = {id(day): grade(day, wishes) for day in days if day.high_c is not None or day.warned}
    worst_first = sorted(graded.values(), key=lambda each: each.badness, reverse=True)
    if not graded:
        return Verdict()
    level = worst_first[0].grade
    if level == "good" and not all(day.can_be_judged for day in days):
        return Verdict()
    if level == "poor" and sum(each.grade == "poor" for each in worst_first) <= len(graded) / 2:
        level = "mixed"
    spoilt = {key: each.reason for key, each in graded.items() if each.grade != "good"}

    def trouble(factor: Factor) -> Trouble:
        return Trouble(factor, narrowed(visits, lambda day: spoilt.get(id(day)) == factor))

    factors = dict.fromkeys(each.reason for each in worst_first if each.grade != "good")
    troubles = [*map(trouble, factors)]
    if "official" not in factors and (warned := tuple(v for v in map(_under_warning, visits) if v.days)):
        level = "mixed" if level == "good" else level
        troubles.insert(1, Trouble("official", warned))
    # A cyclone's track is uncertain, so the forecast can look fine while one is on its way.
    if threatened := tuple(v for v in visits if any(note.code == CYCLONE_NEAR for note in v.leg.notes)):
        level = "mixed" if level == "good" else level
        troubles.insert(int(level != "mixed"), Trouble("cyclone", threatened))
    dangers = [(v, h) for v in visits for day in v.exposures for h in hazards(day, wishes) if h.severe]
    dangers.sort(key=lambda danger: danger[1].gravity, reverse=True)
    highs = [day.feels_high_c for day in days if day.feels_high_c is not None]
    steady = highs and max(highs) - min(highs) <= t.STEADY_C
    warmth = band(round(mean(highs)), t.WARMTH_BANDS) if steady else None
    return Verdict(level, None, tuple(troubles), tuple(dangers), warmth)


def _under_warning(visit: Visit) -> Visit:
    """Its days with a warning, short of severe, in the hours spent outside: they cannot be called good."""

    def covers(alert: Alert, day: Exposure) -> bool:
        midnight = datetime.combine(day.date, time(), visit.now.tzinfo)
        first, last = (midnight + timedelta(hours=hour) for hour in day.hours or WAKING_HOURS)
        start = max(alert.starts or visit.now, visit.now)
        return start < last and (alert.ends or start.replace(hour=23, minute=59)) > first

    alerts = [alert for alert in visit.leg.alerts or () if alert.severity != "Minor"]
    return visit.on(*(day.date for day in visit.exposures if any(covers(alert, day) for alert in alerts)))
