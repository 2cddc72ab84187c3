"""Everything that prose may rest on."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from advisor.grounding.spelling import normalise, numbers
from advisor_tools.advice.exposure import Exposure, Hours, exposure
from advisor_tools.decisions import Decision
from advisor_tools.places.gazetteer import meanings
from advisor_tools.places.values import Place
from advisor_tools.text import name_key
from advisor_tools.units import Units
from advisor_tools.weather.values import Day, Leg

_HOUR_FIELDS = {"high_c": "temperature_c", "low_c": "temperature_c", "feels_high_c": "feels_like_c"}
_TO_KIND = {"snowfall_cm": 10, "snow_depth_cm": 10, "wet_share": 100}  # to mm and per cent


@dataclass(frozen=True, eq=False)
class Fact:
    """One day in one place."""

    leg: Leg
    day: Day
    asked: Hours | None = None  # the hours that the question was about

    @cached_property
    def waking(self) -> Exposure:
        return exposure(self.day, self.asked)

    def figure(self, field: str) -> float | None:
        value: float | None = getattr(self.day, field, getattr(self.waking, field, None))
        if field == "wet_share" and (ensemble := self.day.ensemble):
            value = 1 - ensemble.dry_runs / ensemble.runs
        return None if value is None else value * _TO_KIND.get(field, 1)

    def figures(self, field: str, hours: Hours | None, is_exact: bool) -> list[float]:
        """The day's and those of its hours. If `is_exact`, the day's count only where the hours allow."""
        day, (start, end), name = self.day, hours or (0, -1), _HOUR_FIELDS.get(field, field)
        daily = [self.figure(field), None if field in _TO_KIND else getattr(self.waking, field, None)]
        near = (getattr(each, name, None) for each in day.hours if start - 1 <= each.time.hour <= end)
        hourly = [value * _TO_KIND.get(field, 1) for value in near if value is not None]
        if field.endswith("_c"):
            is_held = start < 18 and end > 12 if "high" in field else end > 22 or (start < 7 and end < 13)
        else:
            is_held = not hourly or (field.endswith("m") and any(hourly))
            hourly = hourly and [max(hourly[1:-1] or hourly), *[sum(hourly)] * is_held]
        found = [*daily * (is_held or not is_exact), *hourly, getattr(self.leg.current, name, None)]
        return [value for value in found if value is not None]

    def mostly(self, hours: Hours, test: Callable[[Exposure], object]) -> bool:
        """Whether most of those hours pass the test. Where they are not known, the day stands for each."""
        return (
            2 * sum(bool(test(exposure(self.day, (n, n + 1)))) for n in range(*hours)) > hours[1] - hours[0]
        )


def among(facts: list[Fact], mention: set[Place] | set[date]) -> list[Fact]:
    return [fact for fact in facts if fact.leg.place in mention or fact.day.date in mention]


class Evidence:
    def __init__(
        self, decision: Decision | None, today: date, units: Units, earlier: Sequence[Leg], *quoted: str
    ) -> None:
        self.decision, self.today, self.units = decision, today, units
        self.question, self.results = normalise("".join(quoted[:1])), normalise("\n".join(quoted[1:]))
        self.numbers_asked, self.numbers_returned = numbers(self.question), numbers(self.results)
        self.legs = decision.legs if decision else ()
        ranked = [each.visit.leg for one in (decision.rankings if decision else ()) for each in one.options]
        others = [leg for leg in (*ranked, *earlier) if leg not in self.legs]
        asked = {visit.place: visit.asked_hours for visit in (decision.visits if decision else ())}
        self.current = [Fact(leg, day, asked.get(leg.place)) for leg in self.legs for day in leg.days]
        self.others = [Fact(leg, day) for leg in others for day in leg.days]
        self.every = self.current + self.others
        self.dates = sorted({fact.day.date for fact in self.current or self.others})
        self.places: dict[str, set[Place]] = {}  # by each name that prose may use
        for leg in (*self.legs, *others):
            for name in map(normalise, filter(None, (leg.place.name, leg.place.name_zh))):
                self.places.setdefault(re.sub("(?<=..)(?: city|市)$", "", name), set()).add(leg.place)
        names = sorted(map(re.escape, self.places), key=len, reverse=True)
        self.place_name = re.compile(rf"(?<![a-z])({'|'.join(names) or '(?!)'})(?![a-z])")
        self.earlier_places = {leg.place for leg in earlier} - {leg.place for leg in (*self.legs, *ranked)}

    def usual_name(self, word: re.Match[str]) -> str:
        """Lisbon for Lissabon, if it is one of these places."""
        names = (normalise(match.place.name) for match in meanings(name_key(word[0])))
        return next((name for name in names if name in self.places), word[0])

    def facts(self, places: set[Place], dates: set[date]) -> list[Fact]:
        """Those meant, where an empty set means any. This turn's come before others."""

        def pick(pool: list[Fact]) -> list[Fact]:
            here = (fact for fact in pool if not places or fact.leg.place in places)
            return [fact for fact in here if not dates or fact.day.date in dates]

        return (pick(self.every) if len(places) > 1 else pick(self.current)) or pick(self.others)
