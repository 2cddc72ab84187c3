"""In "A is warmer than B", A must not be the cooler."""

import re
from collections.abc import Iterator

from advisor.grounding.clauses import Clause
from advisor.grounding.days import named_days
from advisor.grounding.facts import Evidence, Fact
from advisor_tools.sums import mean, over

# The words for more and for less of a figure.
_SCALES = (
    ("high_c", "warmer|hotter|热|暖", "cooler|colder|冷|凉"),
    ("precipitation_mm", "wetter|rainier", "drier"),
    ("wind_kmh", "windier", "calmer"),
)
_SIDES = re.compile(r" than |比(?!较)")


def faults(clause: Clause, evidence: Evidence) -> Iterator[str]:
    sides = _SIDES.split(clause.written)
    if (
        len(sides) != 2
        or clause.supposes
        or clause.part_of_day
        or re.search(r"\bnot?\b|n't|[不没]|feel|体感", clause.text)
    ):
        return
    first, second = (_named(side, clause.facts, evidence) for side in sides)
    for field, more, less in _SCALES:
        a, b = (over(mean, [getattr(fact.day, field) for fact in facts]) for facts in (first, second))
        if a is not None and b is not None and a != b and re.search(more if a < b else less, clause.text):
            yield f'"{clause.written}" is the wrong way round: {field} is {a:.1f} against {b:.1f}.'


def _named(side: str, facts: list[Fact], evidence: Evidence) -> list[Fact]:
    places = {place for name, named in evidence.places.items() if name in side for place in named}
    days = named_days(side, evidence.today)
    here = [fact for fact in facts if fact.leg.place in places or (days and not places)]
    return [fact for fact in here if not days or any(day.fits(fact.day.date) for day in days)]
