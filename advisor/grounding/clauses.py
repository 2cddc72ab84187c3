"""A sentence as clauses, each with the facts that it speaks of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from advisor.grounding.facts import Evidence, Fact
from advisor.grounding.sentences import PARAGRAPH, SAME_LINE, Sentence
from advisor.grounding.spelling import normalise, words
from advisor.grounding.subjects import Subject, subject
from advisor_tools.advice.exposure import Hours

TYPICALLY = words(r"""typical|record|usual|normal|average|tends?\b|historic|generally|often
    |common|past years|of days|rare|season|days? in|通常|一般|[往常例]年|历史|记录|平均|同期|常[见有]|季""")
COMPARES = words(r"""\b(?:(?<!less )(?<!more )than|unlike|except|against|versus|vs|compared|beats
    |contr[aeo])\b|(?:under|below|que|als(?: in)?) (?=§)|^ as(?= §(?! [a-z]))|\((?=§:)
    |比(?![较如])|除了""")
SUPPOSES = words(r"\b(?:if|unless|in case|whether)\b|\?|如果|万一|要是|[若遇]|是否|的话|[雨雪]就|下不下")
_PREDICTS = words(r"\bwill\b|'ll|won't|going to|expect|\bnow\b|wird|(?<![机都])会|将|肯定|预计|当天[晴有]")
_CLAUSE_END = words(r"""(?<=[:,;|—])(?![^()]{1,40}\)|(?<=\d:)\d\d|(?<=day,) (?:\w+ )?\d\d? (?!°|deg))
    |(?<=[ぁ-ん℃度后晴雨]、)|(?=但|而|(?<!周.)转[晴阴雨]|(?<!day) and | and (?!\w+day)
    | (?:-|but|while|so|because|since|as|then|before|after|once|when|if|y|et|und) )""")
_LABEL = words(r"\|[^|]*|(?:\w{4,},)?[^,]{1,30}?(?::(?!\d\d|[^(]*\))| ?—| - )|(?:\w+ )?\w+day,")
# In another script, a place goes by a name that is not known.
_ANY_PLACE = words(r"cities|other|either|former|latter|两地|另|[前后]者|[а-яぁ-ヶ가-힣]")
_MOVES_ON = words(r"""\b(?:next|other|both|each|every|n?either|trip|overall|whole|mornings|evenings|nights
    |days|in between|the (?:wet|dry|rainy|sunny|first|second))\b
    |[两三几每]天|其[他余]|整[体段]|另一|全程|中间""")


@dataclass(frozen=True)
class Clause:
    written: str
    named: Subject  # by the clause itself
    sentence: Subject
    facts: list[Fact]  # the days that it may be about
    own: list[Fact]  # without those that it is compared with
    rivals: list[Fact]  # those, if it names them
    hours: Hours | None  # its own, or else the last named in its line
    is_supposed: bool
    is_sweeping: bool  # nothing narrows it to some of `facts`
    is_dated: bool  # by its sentence or heading, with no word yet of what is typical

    @property
    def text(self) -> str:
        return self.named.masked

    @property
    def is_typical(self) -> bool:
        return all(fact.day.basis == "typical" for fact in self.facts)

    @property
    def foretells(self) -> bool:
        """Whether it tells a particular day's weather, rather than what is usual."""
        is_usual = TYPICALLY.search(self.sentence.masked)
        return bool(self.is_dated or _PREDICTS.search(self.written)) and not is_usual

    @property
    def is_climate(self) -> bool:
        """Whether it is the model's knowledge of a season that was not looked up."""
        months, is_usual = self.sentence.months, TYPICALLY.search(self.sentence.masked)
        known = {fact.day.date.month for fact in self.facts if self.is_typical or not is_usual}
        is_general = months.isdisjoint(known) if months else is_usual and not self.facts
        return bool(is_general) and not (self.sentence.dates or _PREDICTS.search(self.text))


class Context:
    """What a clause does not name, it takes from its line, and a line from its headings."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._headings, self._line = [(0, Subject())], Subject()
        self._said_typical = self._named_a_day = self._heads_a_line = False

    def read(self, sentence: Sentence) -> Iterator[Clause]:
        evidence = self._evidence
        text = normalise(re.sub(r"\b[A-Z]\w{3,}", evidence.usual_name, sentence.text))
        whole, label = subject(text, evidence), found[0] if (found := _LABEL.match(text)) else ""
        first, *rest = _CLAUSE_END.split(text.removeprefix(label))
        if sentence.depth != SAME_LINE:
            self._start_line(sentence, whole if sentence.is_heading else subject(label, evidence))
        self._said_typical |= bool(TYPICALLY.search(text))
        self._named_a_day |= bool(whole.dates)
        line, above, is_supposed, against = self._line, self._headings[-1][1].places, False, ""
        line.dates = line.dates and line.dates | whole.dates  # as in "rain, wind and thunder on Saturday"
        for piece in (label + first, *filter(None, rest)):
            named = subject(piece, evidence)
            is_supposed = bool(SUPPOSES.search(piece)) or (is_supposed and not named.dates)
            line.hours = named.hours or (
                None if named.dates and not re.search("same|同", piece) else line.hours
            )
            if _ANY_PLACE.search(piece):
                line.places = above
                line.dates = set() if len(evidence.legs) > 1 and piece in rest else line.dates
            word = COMPARES.search(named.masked)
            said = against * piece.startswith((" which", " where")) + piece  # "than Porto, which is wet"
            said, _, against = said.partition(word[0] if word else "\n")
            own, other = self._facts(said, subject(said, evidence)), subject(against, evidence)
            rivals = (self._within(other, line) or self._within(other, Subject())) * bool(other.mentions)
            facts = own + (rivals or evidence.every) if word else own
            one_place = bool(named.places) or len({fact.leg.place for fact in facts}) == 1
            is_sweeping = one_place and (bool(named.dates) or not self._named_a_day)
            is_dated = bool(whole.dates or self._headings[-1][1].dates) and not self._said_typical
            yield Clause(
                piece, named, whole, facts, own, rivals, line.hours, is_supposed, is_sweeping, is_dated
            )
        line.dates = line.dates | whole.dates
        line.places = above if COMPARES.search(whole.masked) else line.places | whole.places

    def _start_line(self, sentence: Sentence, label: Subject) -> None:
        while self._headings[-1][0] >= sentence.depth:
            self._headings.pop()
        if sentence.depth == PARAGRAPH and not self._heads_a_line:  # it may be advice for the whole trip
            del self._headings[1:]
        self._heads_a_line, above = sentence.is_heading, self._headings[-1][1]
        self._line = Subject(label.places or above.places, label.dates or above.dates)
        self._headings.append((sentence.depth, replace(self._line)))

    def _facts(self, piece: str, named: Subject) -> list[Fact]:
        line, heading = self._line, Subject(dates=self._headings[-1][1].dates)
        if _MOVES_ON.search(piece):
            line.dates = set()
        elif named.places and line.places - named.places:
            line.dates = heading.dates if self._within(named, heading) else set()
        facts = self._within(named, line) or self._within(named, heading)
        if not piece.startswith((" before ", " after ")):  # named only in passing
            line.places, line.dates = named.places or line.places, named.dates or line.dates
        return facts

    def _within(self, named: Subject, outer: Subject) -> list[Fact]:
        dates = {fact.day.date for fact in self._evidence.every if fact.day.date.month in named.months}
        return self._evidence.facts(named.places or outer.places, dates or named.dates or outer.dates)
