"""Advice may add to the decision, and be more careful than it, but not go against it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from advisor.grounding import words
from advisor.grounding.clauses import Clause
from advisor.grounding.days import MONTHS, named, named_months
from advisor.grounding.facts import Evidence
from advisor_tools.sums import mean, over

_SCALES = (
    ("high_c", "(?:warm|hott)e[rs]|热|暖", "co(?:ol|ld)e[rs]|冷|凉"),
    ("precipitation_mm", "(?:wett|raini)e[rs]", "drie[rs]"),
    ("wind_kmh", "windie[rs]", "calme[rs]"),
)
_MONTH = re.compile(rf"\b(?:{'|'.join(MONTHS)})\b|(?<!\d)\d\d?月")


def opening_faults(opening: str, evidence: Evidence) -> Iterator[str]:
    decision = evidence.decision  # "Yes, stay in" does not deny that no warning is listed
    yes = decision.verdict.yes if decision and "warnings" not in decision.trip.topics else None
    if yes is not None and (words.NO if yes else words.YES).match(opening):
        yield f"goes against the verdict, which is {'yes' if yes else 'no'}."
    places, asked = (named(text, evidence)[0] for text in (opening, evidence.question))
    is_stale = places and places <= evidence.earlier_places - asked
    if evidence.legs and is_stale and words.REPORTS.match(opening):
        yield f"answers for an earlier place, but the question is about {evidence.legs[0].place.name}."


def faults(clause: Clause, evidence: Evidence) -> Iterator[str]:
    if clause.facts and not clause.supposes:
        yield from _about_the_winner(clause, evidence)
        yield from _about_more_and_less(clause, evidence)


def _about_the_winner(clause: Clause, evidence: Evidence) -> Iterator[str]:
    decision, text = evidence.decision, _MONTH.sub("§", clause.text)
    word = words.PREFERS.search(text) or words.TIE.search(text)
    is_for_something_else = words.FOR_SOMETHING_ELSE.search(clause.sentence) or re.search("next|下次", text)
    if not (decision and decision.rankings and (choice := decision.choice) and word) or is_for_something_else:
        return
    if replace(clause, text=text).stance(word) != "asserts":
        return
    preferred = re.split(" than | over |beats|比(?!较)", clause.written)[0]
    (places, dates), months = named(preferred, evidence), named_months(preferred)
    ranking = decision.rankings[0]
    best = [each.visit for each in (ranking.qualified[:3] if choice.month else ranking.leaders)]
    if word.re is words.TIE:
        yield from ["calls it a tie, but the verdict has a winner."] * (not ranking.tied)
    elif choice.place and places and places.isdisjoint([choice.place, *(visit.place for visit in best)]):
        yield f"goes against the verdict, which is {choice.place.name}."
    elif choice.date and dates and dates.isdisjoint([choice.date, *(d for each in best for d in each.dates)]):
        yield f"goes against the verdict, which is {choice.date:%A} {choice.date}."
    elif choice.month and months and months.isdisjoint([choice.month, *(each.start.month for each in best)]):
        yield f"goes against the verdict, which is {MONTHS[choice.month - 1].title()}."


def _about_more_and_less(clause: Clause, evidence: Evidence) -> Iterator[str]:
    """In "A is warmer than B", A must not be the cooler."""
    sides = re.split(r" than |比(?![较如])|(?<=est) (?:day|of)|(?<=最[热冷])(?=的一天|\W*$)", clause.written)
    if len(sides) != 2 or clause.hours or words.NO_COMPARISON.search(clause.text):
        return
    places, days = zip(*(named(side, evidence) for side in sides), strict=True)
    is_extreme = days[0] and not days[1] and re.search("est$|最.$", sides[0])  # against all the days
    if all(places) or all(days) or is_extreme:
        first = evidence.facts(places[0] or places[1], days[0] or days[1])
        second = evidence.facts(places[1] or places[0], set() if is_extreme else days[1] or days[0])
        for field, more, less in _SCALES:
            a, b = (over(mean, [getattr(fact.day, field) for fact in facts]) for facts in (first, second))
            if a is not None and b is not None and a != b and re.search(more if a < b else less, clause.text):
                yield f"is the wrong way round: {field} is {a:.1f} against {b:.1f}."
