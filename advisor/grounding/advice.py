"""Advice may add to the decision, and be more careful than it, but not go against it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from advisor.grounding import words
from advisor.grounding.clauses import Clause
from advisor.grounding.days import MONTHS, named, named_months
from advisor.grounding.facts import Evidence, Fact
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.wear import needs
from advisor_tools.advice.wishes import Wishes
from advisor_tools.sums import mean, over

_COVER = {"umbrella", "rain_jacket"}
# A thing's words, and the needs under which it may not be waved away.
_THINGS = {
    r"umbrellas?|brolly|rain ?(?:coat|jacket|gear)|waterproofs|(?<!阳)伞|雨[衣具]": _COVER,
    r"(?:heavy|winter|down|thick) (?:coat|jacket)|parka|thermals|羽绒服|厚外套|棉[衣服袄]": {"heavy_coat"},
    r"\b(?:jacket|coat)\b|外套": {"sweater"},
    r"sunscreen|sun ?(?:cream|block|protection)|防晒": {"sun_hat"},
    r"\bmasks?\b|口罩": {"mask"},
}
_THING = re.compile("|".join(f"({each})" for each in _THINGS) + r"|(\b(?:shorts|sandals)\b|短裤|短袖|凉鞋)")
_SCALES = (
    ("high_c", "(?:warm|hott)e[rs]|热|暖", "co(?:ol|ld)e[rs]|冷|凉"),
    ("precipitation_mm", "(?:wett|raini)e[rs]", "drie[rs]"),
    ("wind_kmh", "windie[rs]", "calme[rs]"),
)
_MONTH = re.compile(rf"\b(?:{'|'.join(MONTHS)})\b|(?<!\d)\d\d?月")


def reverses_the_verdict(opening: str, evidence: Evidence) -> Iterator[str]:
    yes = evidence.decision.verdict.yes if evidence.decision else None
    if yes is not None and (words.NO if yes else words.YES).match(opening):
        yield f"goes against the verdict, which is {'yes' if yes else 'no'}."
    is_typical = evidence.current and all(fact.day.basis == "typical" for fact in evidence.current)
    is_asked = words.ASKS_FOR_FORECAST.search(evidence.question)
    if is_typical and is_asked and (words.YES.match(opening) or words.NO.match(opening)):
        yield "gives a yes or no, but there is no forecast that far ahead. Say how often it happens."


def answers_an_earlier_question(opening: str, evidence: Evidence) -> Iterator[str]:
    places = named(opening, evidence)[0]
    is_stale = (
        evidence.legs and places and places <= evidence.earlier_places - named(evidence.question, evidence)[0]
    )
    if is_stale and re.search("°|℃|天气|weather", opening) and not words.LIKENS.search(opening):
        yield f"answers for an earlier place, but the question is about {evidence.legs[0].place.name}."


def faults(clause: Clause, evidence: Evidence) -> Iterator[str]:
    if clause.facts and not clause.supposes:
        yield from _about_things(clause)
        yield from _about_going_out(clause)
        yield from _about_the_winner(clause, evidence)
        yield from _about_more_and_less(clause, evidence)


def _about_things(clause: Clause) -> Iterator[str]:
    high = over(max, (fact.day.high_c for fact in clause.facts))
    low = over(min, (fact.day.low_c for fact in clause.facts)) or 0
    has_reason = words.HAS_REASON.search(clause.sentence)
    is_absurd = high is not None and high < t.FREEZING_C and bool(words.TOO_THIN.search(clause.text))
    for word in {word[0]: word for word in _THING.finditer(clause.text)}.values():
        items, said = [*_THINGS.values(), set()][(word.lastindex or 1) - 1], clause.stance(word)
        if said == "denies" and not (clause.hours_nearby or words.HAS_REASON.search(clause.text)):
            needed = (items & {need.item for need in needs(fact.waking, Wishes())} for fact in clause.facts)
            if (any if clause.sweeping else all)(needed):
                yield f"goes against the advice: {word[0]} is needed for {clause.where}."
        elif said == "asserts" and not has_reason:
            is_too_light = not items and high is not None and high < t.SWEATER_C
            is_absurd = is_absurd or is_too_light or ("heavy_coat" in items and low >= t.JACKET_C)
    if is_absurd and "室内" not in clause.sentence:
        yield f"does not suit the temperatures for {clause.where}."


def _about_going_out(clause: Clause) -> Iterator[str]:
    def is_washed_out(fact: Fact) -> bool:
        if clause.hours_nearby:
            return fact.mostly(clause.hours_nearby, lambda met: met.wet and not met.snowy)
        met = fact.waking
        is_soaked = (met.precipitation_mm or 0) >= t.SOAKING_MM and not (met.snowy or met.typical)
        return is_soaked or met.warned or "thunder" in met.skies

    word = words.GO_OUT.search(clause.text)
    if word and clause.stance(word) == "asserts" and not words.IN_TIME.search(clause.sentence):
        is_unqualified = clause.each or (clause.sweeping and not words.MIXED.search(clause.sentence))
        if (any if is_unqualified else all)(map(is_washed_out, clause.facts)):
            yield f"goes against the verdict: it is no time to be out in {clause.where}."


def _about_the_winner(clause: Clause, evidence: Evidence) -> Iterator[str]:
    decision, text = evidence.decision, _MONTH.sub("§", clause.text)
    word = words.PREFERS.search(text) or words.TIE.search(text)
    if not (decision and word) or words.FOR_SOMETHING_ELSE.search(clause.sentence) or re.search("next|下次", text):
        return
    if replace(clause, text=text).stance(word) != "asserts":
        return
    preferred = re.split(" than | over |beats|比(?!较)", clause.written)[0]
    (places, dates), months, choice = named(preferred, evidence), named_months(preferred), decision.choice
    if not (choice and decision.rankings):
        if clause.is_typical and len(dates) == 1 < len(evidence.dates) and not words.PURPOSE.search(text):
            yield "picks a day, which typical weather cannot do."
        return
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
