"""Everything that prose may rest on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from advisor.grounding.claims.names import Row, read_names
from advisor.grounding.claims.numbers import Number, read_numbers
from advisor_tools.advice.exposure import Exposure, Hours, exposure, whole_day
from advisor_tools.dates import scan
from advisor_tools.decisions import Decision
from advisor_tools.places.values import Place
from advisor_tools.text import fold
from advisor_tools.units import Units
from advisor_tools.weather.values import Day, Leg

_LEADING_MONTHS = 3


@dataclass(frozen=True, eq=False)
class Fact:
    """One day in one place."""

    leg: Leg
    day: Day
    asked: Hours | None = None  # the hours that the question was about
    is_earlier: bool = False  # looked up for an earlier turn

    @cached_property
    def waking(self) -> Exposure:
        return exposure(self.day, self.asked)

    @cached_property
    def whole(self) -> Exposure:
        return whole_day(self.day)


class Evidence:
    def __init__(
        self, decision: Decision | None, today: date, units: Units, earlier: Sequence[Leg], *quoted: str
    ) -> None:
        self.decision, self.today, self.units = decision, today, units
        self.question, self.results = fold("".join(quoted[:1])), fold("\n".join(quoted[1:]))
        self.legs = decision.legs if decision else ()
        ranked = [each.visit.leg for one in (decision.rankings if decision else ()) for each in one.options]
        asked = {visit.place: visit.asked_hours for visit in (decision.visits if decision else ())}
        facts: dict[object, Fact] = {}
        for legs in (self.legs, sorted(ranked, key=lambda leg: leg.start), earlier):
            for leg, day in ((each, day) for each in legs for day in each.days):
                fact = Fact(leg, day, asked.get(leg.place), legs is earlier)
                facts.setdefault((leg.place, day.date), fact)
        self.facts = list(facts.values())
        self.current = [fact for fact in self.facts if not fact.is_earlier]
        self.asked = read_numbers(self.question)
        self.figures_asked = {each.value for each in self.asked if each.unit}
        self.rows = [*self._rows()]

    @cached_property
    def returned(self) -> list[Number]:
        return read_numbers(self.results)

    def places_in(self, text: str) -> set[Place]:
        names = (each for each in read_names(text, self.rows, self.today) if each.kind == "place")
        return {self.facts[row].leg.place for name in names for row in name.rows}

    def is_named_in(self, text: str) -> bool:
        """Whether it names a place, a day or a time."""
        return any(read_names(text, self.rows, self.today)) or bool(scan(fold(text), self.today))

    @cached_property
    def winners(self) -> set[Fact]:
        """Of the verdict's choice and those too close to call, if it makes one."""
        if not (self.decision and self.decision.rankings and (choice := self.decision.choice)):
            return set()
        ranking = self.decision.rankings[0]
        best = [
            each.visit for each in (ranking.qualified[:_LEADING_MONTHS] if choice.month else ranking.leaders)
        ]
        days = {(visit.place, day) for visit in best for day in visit.dates}
        return {fact for fact in self.facts if (fact.leg.place, fact.day.date) in days}

    def _rows(self) -> Iterator[Row]:
        highs = [fact.day.high_c for fact in self.current if fact.day.high_c is not None] or [0]
        wind = max((fact.day.wind_kmh or 0 for fact in self.current), default=0)
        for fact in self.facts:
            day, place = fact.day, fact.leg.place
            traits = {
                "typical": day.basis == "typical",
                "earlier": fact.is_earlier,
                "winner": fact in self.winners,
                "wet": fact.waking.wet,
                "clear": day.sky == "clear",
                "grey": day.sky in ("overcast", "fog"),
                "warmest": day.high_c == max(highs),
                "coolest": day.high_c == min(highs),
                "windiest": day.wind_kmh == wind,
            }
            names = (place.name, *filter(None, [place.name_zh]))
            yield Row(names, day.date, tuple(trait for trait, holds in traits.items() if holds))
