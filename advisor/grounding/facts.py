"""Everything that prose may rest on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from advisor.answer import Answer
from advisor.grounding.quantities import Quantity, quantities
from advisor.grounding.spelling import normalise
from advisor_tools.advice.exposure import Exposure, exposure
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Day, Leg


@dataclass(frozen=True, eq=False)
class Fact:
    """One day in one place."""

    leg: Leg
    day: Day

    @cached_property
    def met(self) -> Exposure:
        return exposure(self.day)

    def __str__(self) -> str:
        return f"{self.leg.place.name} on {self.day.date:%a} {self.day.date}"


@dataclass(frozen=True)
class Evidence:
    answer: Answer
    earlier_legs: Sequence[Leg]
    quoted: Sequence[str]
    today: date | None

    @cached_property
    def current(self) -> list[Fact]:
        return [Fact(leg, day) for leg in self.answer.legs for day in leg.days]

    @cached_property
    def earlier(self) -> list[Fact]:
        return [Fact(leg, day) for leg in self.earlier_legs for day in leg.days]

    @cached_property
    def places(self) -> dict[str, set[Place]]:
        """By each name that prose may use; namesakes share one."""
        named: dict[str, set[Place]] = {}
        for leg in (*self.answer.legs, *self.earlier_legs):
            for name in filter(None, (leg.place.name, leg.place.name_zh)):
                short = normalise(name).removesuffix(" city").removesuffix("市")
                named.setdefault(short if len(short) > 1 else name, set()).add(leg.place)
        return named

    @cached_property
    def rules_text(self) -> str:
        return normalise(self.answer.text)

    @cached_property
    def rules_figures(self) -> list[Quantity]:
        return quantities(self.rules_text)

    @cached_property
    def question(self) -> str:
        return normalise("".join(self.quoted[:1]))

    @cached_property
    def observations(self) -> str:
        return normalise("\n".join(self.quoted[1:]))

    @cached_property
    def observed_figures(self) -> list[Quantity]:
        return quantities(self.observations)
