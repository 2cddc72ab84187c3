"""Advice may add to the decision, and be more careful than it, but not go against it."""

import re
from collections.abc import Iterator

from advisor.grounding.clauses import SUPPOSES, Clause
from advisor.grounding.facts import Evidence
from advisor.grounding.sky import stance
from advisor.grounding.spelling import words
from advisor.grounding.subjects import subject
from advisor_tools.sums import mean, over

_YES_OR_NO = words(
    r"""\W*(?:(yes|sí|oui|ja|要带?|需要|会的?|是的)|not?(?: need)?|you can (?:\w+ )?skip it|不[用会必]|不需要)
    (?:[,.:;!。—、]| [—-]|$)"""
)
_REPORTS = words(r"(?!.*(?:than|instead|[比和与跟])).*[°℃]")
_PREFERS = words(r"""(?:better|(?<!at )best)(?=\W*$| (?:than|weather|option|choice|bet|day|month))
    |(?:pick|choice|choose|favou?r|recommend|go with|edge|推荐|(?<!备)选择?)(?=.{0,8}§|\W*$)
    |\bwin(?:s|ner)|beats|on top|way to go|my vote|更胜|胜出
    |one to book|^(?:head|go) to §|[更最](?:好\b|合?适|值)|[议是]去§""")
_TIE = words(r"\ba tie|toss-up|to choose|either is|不相上下|哪个?都")
_SCALES = (
    ("high_c", "(?:warm|hott)e[rs]|热|暖", "co(?:ol|ld)e[rs]|冷|凉"),
    ("precipitation_mm", "wette[rs]", "drie[rs]"),
)


def opening_faults(opening: str, evidence: Evidence) -> Iterator[str]:
    decision = evidence.decision  # "Yes, stay in" does not deny that no warning is listed
    yes = decision.verdict.yes if decision and "warnings" not in decision.trip.topics else None
    if yes is not None and (said := _YES_OR_NO.match(opening)) and bool(said[1]) != yes:
        yield f"goes against the verdict, which is {'yes' if yes else 'no'}."
    places, asked = (subject(text, evidence).places for text in (opening, evidence.question))
    if evidence.legs and places and places <= evidence.earlier_places - asked and _REPORTS.match(opening):
        yield "answers for an earlier place."


def faults(clause: Clause, evidence: Evidence) -> Iterator[str]:
    if clause.facts and not clause.is_supposed:
        yield from _about_the_winner(clause, evidence)
        yield from _about_more_and_less(clause, evidence)


def _about_the_winner(clause: Clause, evidence: Evidence) -> Iterator[str]:
    decision, word = evidence.decision, _TIE.search(clause.text) or _PREFERS.search(clause.text)
    if not (decision and decision.rankings and (choice := decision.choice) and word):
        return
    if SUPPOSES.search(clause.sentence.masked) or not stance(word):
        return
    named = subject(re.split(" than | over |beats|比(?!较)", clause.written)[0], evidence)
    ranking = decision.rankings[0]
    best = [each.visit for each in (ranking.qualified[:3] if choice.month else ranking.leaders)]
    if word.re is _TIE:
        yield from ["calls it a tie, but the verdict has a winner."] * (not ranking.tied)
    elif (
        (choice.place and named.places and named.places.isdisjoint(each.place for each in best))
        or (choice.date and named.dates and all(named.dates.isdisjoint(each.dates) for each in best))
        or (choice.month and named.months and named.months.isdisjoint(each.start.month for each in best))
    ):
        yield "goes against the verdict's choice."


def _about_more_and_less(clause: Clause, evidence: Evidence) -> Iterator[str]:
    """In "A is warmer than B", A must not be the cooler."""
    if clause.named.hours or re.search(
        r"\bnot?\b|n't|unlike|against|[不没]|feel|体感|est.*than|lows", clause.text
    ):
        return
    is_extreme = re.search("est (?:day|stop|of)", clause.text) and clause.named.mentions
    pools = clause.own, evidence.current if is_extreme else clause.rivals
    for field, more, less in _SCALES:
        a, b = (over(mean, [fact.figure(field) for fact in facts]) for facts in pools)
        if a is not None and b is not None and a != b and re.search(more if a < b else less, clause.text):
            yield f"is the wrong way round: {field} is {a:.1f} against {b:.1f}."
