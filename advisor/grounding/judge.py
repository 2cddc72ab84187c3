"""Holds what each sentence of a reply claims against the evidence."""

from collections.abc import Iterator

from advisor.grounding import conduct, figures, sky
from advisor.grounding.claims.numbers import Number, words
from advisor.grounding.claims.reader import CONDUCT, Claim, Reader, Reading
from advisor.grounding.facts import Evidence
from advisor.grounding.sentences import Sentence
from advisor_tools.text import fold
from advisor_tools.units import to_celsius

_TYPICALLY = words(r"""t[yií]pi[cqs]|record|usual|norm|ordinar|as a rule|average|tends?\b|hist[oó]r|often
    |years|of days|have (?:been|run)|season|20[012]\d-20|suele|habitu|moyenne|g[eé]n[eé]ral|üblich|meist
    |schnitt|solit|m[eé]di[ae]|costum|gemidd|обычн|средн|평년|보통|예년
    |通常|一般|[往常例平历]年|历史|记录|平均|同期|年份""")
_PREDICTS = words(r"\bwill\b|'ll|won't|going to|expect|wird|会|将|肯定|预计|当天")
_DISOWNS = words(r"""\b(?:no[nt]|n\w+ther|never|nowhere|than|short|too|off|wrong|nicht|kein\w*|pas|não|не)\b
    |\bno\b(?! \w+[go]o\b)|n't|\?|\bask|[不没离比问]|ません|ない|않""")
_YES_OR_NO = words(
    r"""\W*(?:(yes|sí|oui|ja|要带?|需要|会的?|是的)|not?(?: need)?|you can (?:\w+ )?skip it|不[用会必]|不需要)
    \**(?:[,.:;!。—、]| [—-]|$)"""
)
_LABEL = words(r"""([a-z]{3,}|[一-鿿]{2})"? ?[:=] ?$""")
_SUBJECT_CHARACTERS = 20


class Judge:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._reader = Reader(evidence.rows, evidence.today)
        self._said_typical = False

    def faults(self, sentence: Sentence, is_opening: bool) -> Iterator[str | None]:
        evidence, text = self._evidence, fold(sentence.text)
        claims = [*self._reader.claims(sentence)]
        if self._reader.reply.is_crowded():
            yield "says too much at once to be checked. Write short sentences."
        self._said_typical |= bool(_TYPICALLY.search(text))
        yield from conduct.unsupplied(text.replace("*", ""), evidence)
        if claims and self._reader.reply.misnames_a_day():
            yield "gives a date with the wrong weekday."
        if is_opening:
            yield from self._about_the_opening(text, claims)
        for claim in claims:
            if claim.readings[0].kind in CONDUCT:
                yield conduct.fault(claim.readings[0].kind, claim.start, text, evidence)
            elif not (claim.number and self._is_quoted(claim.number, claim.readings[0], text)):
                yield figures.fault(claim, evidence) if claim.number else sky.fault(claim, text, evidence)
                if self._is_only_typical(claim) and self._foretells(text, claim):
                    yield 'reads as a forecast, but only typical weather is known. Say "typically".'

    def _is_quoted(self, number: Number, reading: Reading, text: str) -> bool:
        """Another tool's figure, or the user's in a sentence that denies it."""
        evidence, value = self._evidence, number.value
        # Beside a day's real weather, a fare that a tool returned is no temperature.
        is_free = reading.extent == "sum" or not (evidence.current and reading.rows)
        for each in (each for each in evidence.returned if each.value == value):
            label = _LABEL.search(evidence.results[: each.start][-24:])
            if is_free or each.unit == number.unit != "" or (label and label[1] in text):
                return True
        gaps = (abs(each - meant) for each in evidence.figures_asked for meant in (value, to_celsius(value)))
        return min(gaps, default=1) < 0.3 and bool(_DISOWNS.search(text))

    def _about_the_opening(self, text: str, claims: list[Claim]) -> Iterator[str]:
        evidence, decision = self._evidence, self._evidence.decision
        # "Yes, stay in" does not deny that no warning is listed.
        yes = decision.verdict.yes if decision and "warnings" not in decision.trip.topics else None
        if yes is not None and (said := _YES_OR_NO.match(text)) and bool(said[1]) != yes:
            yield f"goes against the verdict, which is {'yes' if yes else 'no'}."
        asked = {fact.leg.place for fact in evidence.current} | evidence.places_in(evidence.question)
        told = {evidence.facts[n].leg.place for each in claims if each.number for n in each.readings[0].rows}
        opens_with_a_place = evidence.places_in(text[:_SUBJECT_CHARACTERS])
        is_elsewhere = told and opens_with_a_place and asked.isdisjoint(told | evidence.places_in(text))
        if asked and is_elsewhere and not _DISOWNS.search(text):
            yield "answers for an earlier place."

    def _is_only_typical(self, claim: Claim) -> bool:
        is_of_a_day = claim.number or claim.readings[0].kind not in sky.OF_A_SEASON
        bases = {self._evidence.facts[row].day.basis for row in claim.readings[0].rows}
        return bool(is_of_a_day) and bases == {"typical"}

    def _foretells(self, text: str, claim: Claim) -> bool:
        if _TYPICALLY.search(text) or (self._said_typical and claim.number):
            return False
        return bool(_PREDICTS.search(text) or (self._reader.reply.names_a_day() and not self._said_typical))
