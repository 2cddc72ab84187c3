"""Everything that prose may rest on."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from advisor.grounding.spelling import normalise, numbers
from advisor_tools.advice.exposure import Exposure, Hours, exposure
from advisor_tools.decisions import Decision
from advisor_tools.places.values import Place
from advisor_tools.units import Units
from advisor_tools.weather.values import Day, Leg

TO_KIND = {"snowfall_cm": 10, "snow_depth_cm": 10, "wet_share": 100}


@dataclass(frozen=True, eq=False)
class Fact:
    """One day in one place."""

    leg: Leg
    day: Day

    @cached_property
    def waking(self) -> Exposure:
        return exposure(self.day)

    def figure(self, field: str) -> float | None:
        """A field of the day, in the unit of its kind of figure; times are hours on a 12-hour dial."""
        if field == "wet_hours":
            return sum(spell.end_hour - spell.start_hour for spell in self.day.spells if spell.sky != "fog")
        if field == "wet_share" and self.day.ensemble:
            return 100 - 100 * self.day.ensemble.dry_runs / self.day.ensemble.runs
        value = getattr(self.day, field, getattr(self.waking, field, None))
        if isinstance(value, datetime):
            return value.hour % 12 + value.minute / 60
        return None if value is None else value * TO_KIND.get(field, 1)

    def mostly(self, hours: Hours, test: Callable[[Exposure], object]) -> bool:
        """Whether most of those hours are known to pass the test."""
        known = [hour.time.hour for hour in self.day.hours if hours[0] <= hour.time.hour < hours[1]]
        return 2 * sum(bool(test(exposure(self.day, (hour, hour + 1)))) for hour in known) > len(known)


class Evidence:
    def __init__(
        self, decision: Decision | None, today: date, units: Units, earlier: Sequence[Leg], *quoted: str
    ) -> None:
        self.decision, self.today, self.units = decision, today, units
        self.question, self.results = normalise("".join(quoted[:1])), normalise("\n".join(quoted[1:]))
        self.numbers_asked, self.numbers_returned = numbers(self.question), numbers(self.results)
        self.legs = decision.legs if decision else ()
        ranked = [each.visit.leg for one in (decision.rankings if decision else ()) for each in one.options]
        others = {id(leg): leg for leg in (*ranked, *earlier) if all(leg is not own for own in self.legs)}
        self.current = [Fact(leg, day) for leg in self.legs for day in leg.days]
        self.others = [Fact(leg, day) for leg in others.values() for day in leg.days]
        self.dates = sorted({fact.day.date for fact in self.current or self.others})
        self.months = {fact.day.date.month for fact in self.current + self.others}
        self.places: dict[str, set[Place]] = {}  # by each name that prose may use
        for leg in (*self.legs, *others.values()):
            for name in map(normalise, filter(None, (leg.place.name, leg.place.name_zh))):
                short = name.removesuffix(" city").removesuffix("市")
                self.places.setdefault(short if len(short) > 1 else name, set()).add(leg.place)
        names = sorted(map(re.escape, self.places), key=len, reverse=True)
        endings = "(?:a|ne)?"  # Lisbonne
        self.place_name = re.compile(rf"(?<![a-z])({'|'.join(names) or '(?!)'}){endings}(?![a-z])")
        self.earlier_places = {leg.place for leg in earlier} - {leg.place for leg in (*self.legs, *ranked)}

    def facts(self, places: set[Place], dates: set[date]) -> list[Fact]:
        """Those meant, where an empty set means any. This turn's come before others."""
        found: list[Fact] = []
        for pool in (self.current, self.others):
            seen = {fact.leg.place for fact in found}
            if not found or places - seen:
                here = (fact for fact in pool if not places or fact.leg.place in places - seen)
                found += [fact for fact in here if not dates or fact.day.date in dates]
        return found
