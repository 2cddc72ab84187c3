"""Everything that prose may rest on, and the one spelling in which prose is read."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from advisor_tools.advice.exposure import Exposure, Hours, exposure, whole_day
from advisor_tools.decisions import Decision
from advisor_tools.places.values import Place
from advisor_tools.text import NUMBER, fold, read_number
from advisor_tools.units import Units
from advisor_tools.weather.values import Day, Leg

_NUMERAL = re.compile(
    rf"(?<![周期拜\d]){NUMBER}(?=(?:(?:[到至~-]| to )(?:零下)?{NUMBER})?[多来]? ?(?:摄氏|华氏|°|[毫厘]米|公里"
    r"|(?:(?<!一)|(?<=[十午后晨下]一))[点度](?!假)|[月号级成]|[日欧美]?元|degree|per ?cent|milli|centi|inch"
    rf"|mm\b|euro|dollar|yen))|(?<=月){NUMBER}(?=日)|(?<=百分之){NUMBER}|\d{{1,3}},\d{{3}}"
)
_EITHER = re.compile("([一二三四]?十)([一二三四五六七八])([二三四五六七八九])(?=度)")  # 二十七八度
_REWRITES = {
    r"(?<=\d)—(?=\d)": "-",
    r"(?<=\d),(?=\d ?(?:°|℃|mm|gra))": ".",
    r"(?:零下 ?|氷点下|マイナス|(?<!\d )(?<!°c )(?:minus|moins|menos) )(?=\d)": "-",
    r"(?<![\d.])(\d\d?)(?:°[cf]?| degrees| grados)? (?:below zero|bajo cero)": r"-\1°",
    r"百分之(\d{1,3})": r"\1%",
    r"(?<!\d)(\d)成": r"\g<1>0%",
    r"\b([ap])\.m\.?": r"\1m",
    r"(?:between|entre|zwischen) (-?[\d.:]{1,5}(?: ?(?:°[cf]?|[ap]m))?) (?:and|y|et|und|e) ": r"\1 to ",
}


def normalise(text: str) -> str:
    """Folded, without Markdown's emphasis, and with measures in figures."""
    text = re.sub("[*`\u200c\u200d]|(?<!\\w)_|_(?!\\w)", "", fold(text))
    text = _NUMERAL.sub(lambda found: str(read_number(found[0])), _EITHER.sub(r"\1\2到\1\3", text))
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    return text


def numbers(text: str) -> set[float]:
    return {float(number) for number in re.findall(r"(?:(?<!\d)-)?\d{1,9}(?:\.\d+)?", text)}


@dataclass(frozen=True, eq=False)
class Fact:
    """One day in one place."""

    leg: Leg
    day: Day

    @cached_property
    def waking(self) -> Exposure:
        return exposure(self.day)

    @cached_property
    def whole(self) -> Exposure:
        return whole_day(self.day)

    def mostly(self, hours: Hours, test: Callable[[Exposure], object]) -> bool:
        """Whether most of those hours are known to pass the test."""
        known = [hour.time.hour for hour in self.day.hours if hours[0] <= hour.time.hour < hours[1]]
        return 2 * sum(bool(test(exposure(self.day, (hour, hour + 1)))) for hour in known) > len(known)

    def __str__(self) -> str:
        return f"{self.leg.place.name} on {self.day.date:%a} {self.day.date}"


class Evidence:
    def __init__(
        self,
        decision: Decision | None,
        today: date,
        units: Units,
        earlier: Sequence[Leg],
        quoted: Sequence[str],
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
        self.place_name = re.compile(rf"(?<![a-z])(?:{'|'.join(names) or '(?!)'})(?![a-z])")

    def facts(self, places: set[Place], dates: set[date]) -> list[Fact]:
        """Those meant, where an empty set means any. This turn's come before others."""
        found: list[Fact] = []
        for pool in (self.current, self.others):
            seen = {fact.leg.place for fact in found}
            if not found or places - seen:
                here = (fact for fact in pool if not places or fact.leg.place in places - seen)
                found += [fact for fact in here if not dates or fact.day.date in dates]
        return found
