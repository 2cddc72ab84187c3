"""Advice may add to the decision, and be more careful than it, but not go against it."""

import re
from collections.abc import Iterator

from advisor.grounding.clauses import SUPPOSES, Clause
from advisor.grounding.facts import Evidence
from advisor.grounding.sky import stance
from advisor.grounding.spelling import words
from advisor.grounding.subjects import subject
from advisor_tools.sums import mean, over

_YES = words(r"\W*(?:yes|sí|oui|ja|はい|要带?|需要|会的?|是的)(?:[,.:;!。—、]| [—-]|$)")
_NO = words(r"\W*(?:no|non|nein|いいえ|不用|不需要|不会|不必)(?:[,.:;!。—、]| [—-]|$)")
_REPORTS = words(r"(?!.*(?:than|like|\bas\b|compar|[比和与跟])).*(?:°|℃|天气|weather)")
_PREFERS = words(r"""§(?: is| looks| would be| has)(?: the| your| my)? (?:best|better|winner|pick|edge
    |one to book)|§ (?:wins|beats|comes out)|^(?:head|go) to §
    |\b(?:pick|favou?r|choose|recommend|go with|best (?:day|choice|month) is) §(?!'s)
    |§(?:的?天气|是|比§)*[更最](?:好|合适|适合)|(?:推荐|建议去|还是去|选择?)去?§(?!的)""")
_TIE = words(r"toss-up|wrong with either|either (?:is|will|would)|equally good|不相上下|去哪个都")
_FOR_SOMETHING_ELSE = words(
    r"another|next|museum|indoor|(?:better|best) (?:for|left|saved)|下次|室内|博物馆|[想怕]"
)
_THAN = words(r" than |比(?![较如])|(?<=est) (?:day|of)|(?<=最[热冷])")
_SCALES = (
    ("high_c", "(?:warm|hott)e[rs]|热(?!闹)|暖", "co(?:ol|ld)e[rs]|冷(?!清)|凉"),
    ("precipitation_mm", "(?:wett|raini)e[rs]", "drie[rs]"),
    ("wind_kmh", "windie[rs]", "calme[rs]"),
)


def opening_faults(opening: str, evidence: Evidence) -> Iterator[str]:
    decision = evidence.decision  # "Yes, stay in" does not deny that no warning is listed
    yes = decision.verdict.yes if decision and "warnings" not in decision.trip.topics else None
    if yes is not None and (_NO if yes else _YES).match(opening):
        yield f"goes against the verdict, which is {'yes' if yes else 'no'}."
    places, asked = (subject(text, evidence).places for text in (opening, evidence.question))
    if evidence.legs and places and places <= evidence.earlier_places - asked and _REPORTS.match(opening):
        yield "answers for an earlier place, not the one asked about."


def faults(clause: Clause, evidence: Evidence) -> Iterator[str]:
    if clause.facts and not clause.is_supposed:
        yield from _about_the_winner(clause, evidence)
        yield from _about_more_and_less(clause, evidence)


def _about_the_winner(clause: Clause, evidence: Evidence) -> Iterator[str]:
    decision, word = evidence.decision, _PREFERS.search(clause.text) or _TIE.search(clause.text)
    if not (decision and decision.rankings and (choice := decision.choice) and word):
        return
    sentence = clause.sentence.masked
    if _FOR_SOMETHING_ELSE.search(sentence) or SUPPOSES.search(sentence) or not stance(word):
        return
    named, ranking = (
        subject(re.split(" than | over |beats|比(?!较)", clause.written)[0], evidence),
        decision.rankings[0],
    )
    best = [each.visit for each in (ranking.qualified[:3] if choice.month else ranking.leaders)]
    if word.re is _TIE:
        yield from ["calls it a tie, but the verdict has a winner."] * (not ranking.tied)
    elif (
        (choice.place and named.places and named.places.isdisjoint(each.place for each in best))
        or (
            choice.date and named.dates and named.dates.isdisjoint(day for each in best for day in each.dates)
        )
        or (choice.month and named.months and named.months.isdisjoint(each.start.month for each in best))
    ):
        when = format(best[0].start, "%B" if choice.month else "%A %Y-%m-%d")
        yield f"goes against the verdict, which is {choice.place.name if choice.place else when}."


def _about_more_and_less(clause: Clause, evidence: Evidence) -> Iterator[str]:
    """In "A is warmer than B", A must not be the cooler."""
    sides = _THAN.split(clause.written)
    if len(sides) != 2 or clause.named.hours or re.search(r"\bnot?\b|n't|[不没]|feel|体感", clause.text):
        return
    one, other = (subject(side, evidence) for side in sides)
    is_extreme = one.dates and re.search("est$|最.$", sides[0])  # against all the days
    if (one.places and other.places) or (one.dates and other.dates) or is_extreme:
        first = evidence.facts(one.places or other.places, one.dates or other.dates)
        second = evidence.facts(
            other.places or one.places, other.dates or (set() if is_extreme else one.dates)
        )
        for field, more, less in _SCALES:
            a, b = (over(mean, [getattr(fact.day, field) for fact in facts]) for facts in (first, second))
            if a is not None and b is not None and a != b and re.search(more if a < b else less, clause.text):
                yield f"is the wrong way round: {field} is {a:.1f} against {b:.1f}."
