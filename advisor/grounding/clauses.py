"""A sentence as clauses, each with the facts that it speaks of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta

from advisor.grounding.facts import Evidence, Fact
from advisor.grounding.sentences import PARAGRAPH, SAME_LINE, Sentence
from advisor.grounding.spelling import normalise, words
from advisor.grounding.subjects import STEP, Subject, subject
from advisor_tools.advice.exposure import Hours

TYPICALLY = words(r"""typical|record|usual|normal|average|tends?\b|historic|often|past years|of days|season
    |20[012]\d-20|通常|一般|[往常例]年|历史|记录|平均|同期""")
COMPARES = words(r"""\b(?:(?<!less )(?<!more )than|unlike|instead of|against|versus|vs|compared|beats
    |contr[aeo])\b|(?:under|below|als(?: in)?) (?=§)|\((?=§:)|比(?![较如])""")
SUPPOSES = words(
    r"\b(?:if|unless|in case|whether)\b|\?|如果|万一|要是|[若遇]|是否|[下会]不[下会]|的话|真[有来]|有.{1,6}就"
)
_PREDICTS = words(r"\bwill\b|'ll|won't|going to|expect|wird|会|将|肯定|预计|当天[晴有]")
_CLAUSE_END = words(r"""(?<=[:,;|—])(?![^()]{1,40}\)|(?<=\d:)\d\d)|(?<=[ぁ-ん℃度后晴雨]、)
    |(?=但|(?<!day) and | and (?!\w+day)
    | (?:but|while|so|as|then|(?<!day )(?:before|after)|when|if|y|et) )""")
_LABEL = words(
    r"\|[^|]*|(?:\w{4,},)?[^,]{1,30}?(?::(?!\d\d|[^(]*\))| ?—| - )|(?:\w+ )?\w+day,|[^,.。]{1,16}$"
)
# What is only described, or named in another script, may be any place or day.
_DESCRIBED = words(r"""(?<!is )(?<!'s )(?:the|your) (?:first|second|last|wet|rainy
    |(?:\w+ ){1,2}(?:day|one|stop)\b)|alternative|former|latter|other|contrast
    |另|一边|[前后]者|头一天|[а-я가-힣]""")
_ANY_PLACE = words(r"cities|capital|\b(?:north|south)\b|那边|[ぁ-ヶ]")
_IN_A_NAME = re.compile(r"(?<=[a-z] )(?:Snow|Rain|Thunder|Storm)\b")  # as in Lingering Snow
_ANY_DAY = words(r"\b(?:next|both|each|whole|nights|days|in between)\b|[两三每]天|其[他余]|整[体段]|过后")


@dataclass(frozen=True)
class Clause:
    written: str
    named: Subject  # by the clause itself
    sentence: Subject
    facts: list[Fact]  # the days that it may be about
    own: list[Fact]  # without those that it is compared with
    rivals: list[Fact]  # those, if it names them
    guesses: list[Fact]  # other readings, where its place or day is only a guess
    hours: Hours | None  # its own, or else the last named in its line
    next_hours: Hours | None  # failing its own, those of the next clause: "19°C and wet at 9"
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
        return bool(is_general) and not self.sentence.dates


class Context:
    """What a clause does not name, it takes from its line, and a line from its headings."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._headings, self._line = [(0, Subject())], Subject()
        self._previous = self._sure = Subject()  # the last sentence, and what this one has named
        self._said_typical = self._named_a_day = self._heads_a_line = False

    def read(self, sentence: Sentence) -> Iterator[Clause]:
        evidence = self._evidence
        text = normalise(re.sub(r"\b[A-Z]\w{3,}", evidence.usual_name, _IN_A_NAME.sub("", sentence.text)))
        whole, label = subject(text, evidence), found[0] if (found := _LABEL.match(text)) else ""
        first, *rest = _CLAUSE_END.split(text.removeprefix(label))
        if sentence.depth != SAME_LINE:
            self._start_line(sentence, whole if sentence.is_heading else subject(label, evidence))
        self._said_typical |= bool(TYPICALLY.search(text))
        self._named_a_day |= bool(whole.dates)
        line, heading, is_supposed, against = self._line, self._headings[-1][1], False, ""
        is_dated = bool(whole.dates or heading.dates) and not self._said_typical
        self._sure = Subject()
        pieces = [label + first, *filter(None, rest)]
        subjects = [subject(piece, evidence) for piece in pieces]
        for piece, named, following in zip(pieces, subjects, [*subjects[1:], Subject()], strict=True):
            is_supposed = bool(SUPPOSES.search(piece)) or (is_supposed and not named.dates)
            same = re.search("same|同", piece)
            hours = line.hours = named.hours or (None if named.dates and not same else line.hours)
            self._move_on(piece, named)
            word = COMPARES.search(named.masked)
            said = against * piece.startswith((" which", " where")) + piece  # "than Porto, which is wet"
            said, _, against = said.partition(word[0] if word else "\n")
            its, other = named if said == piece else subject(said, evidence), subject(against, evidence)
            own = self._facts(its)
            rivals = (self._within(other, line) or self._within(other, Subject())) * bool(other.mentions)
            facts = own + (rivals or evidence.every) if word else own
            guesses = [fact for fact in self._guesses(its, whole, own) if fact not in rivals]
            one_place = named.places or len({fact.leg.place for fact in facts}) == 1
            is_sweeping = bool(one_place and (named.dates or not self._named_a_day))
            scope = (
                facts,
                own,
                rivals,
                guesses,
                hours,
                None if named.hours or following.mentions else following.hours,
            )
            yield Clause(piece, named, whole, *scope, is_supposed, is_sweeping, is_dated)
        self._previous = whole
        line.dates = line.dates | whole.dates
        line.places = heading.places if COMPARES.search(whole.masked) else line.places | whole.places

    def _move_on(self, piece: str, named: Subject) -> None:
        line, sure = self._line, self._sure
        if step := re.search(STEP, piece):
            days = named.dates or line.dates or self._previous.dates
            named.dates = named.dates | {day + timedelta(1 if step[1] else -1) for day in days}
            return
        self._named_a_day |= (is_described := bool(_DESCRIBED.search(piece)))
        if is_described or _ANY_DAY.search(piece):
            line.dates = sure.dates = set()
        if is_described or _ANY_PLACE.search(piece):
            line.places = sure.places = set()

    def _guesses(self, named: Subject, whole: Subject, own: list[Fact]) -> list[Fact]:
        """What no heading gives and its sentence has not yet named may be anything named nearby."""
        heading, line, previous, sure = self._headings[-1][1], self._line, self._previous, self._sure
        sure.places, sure.dates = named.places or sure.places, named.dates or sure.dates
        sure.months = named.months
        places = heading.places or (line.places and line.places | whole.places | previous.places)
        dates = heading.dates or (line.dates and line.dates | whole.dates | previous.dates)
        topic = self._within(named, Subject())  # after a word on an earlier turn's place
        if not named.dates and named.masked.startswith(" then "):  # later that day, or the next
            sure = replace(sure, dates=sure.dates | {day + timedelta(1) for day in sure.dates})
        return self._within(sure, Subject(places, dates)) + topic * set(topic).isdisjoint(own)

    def _start_line(self, sentence: Sentence, label: Subject) -> None:
        while self._headings[-1][0] >= sentence.depth:
            self._headings.pop()
        if sentence.depth == PARAGRAPH and not self._heads_a_line:  # it may be advice for the whole trip
            del self._headings[1:]
        self._heads_a_line, above = sentence.is_heading, self._headings[-1][1]
        self._line = Subject(label.places or above.places, label.dates or above.dates)
        self._headings.append((sentence.depth, replace(self._line)))

    def _facts(self, named: Subject) -> list[Fact]:
        line, heading = self._line, Subject(dates=self._headings[-1][1].dates)
        if named.places and line.places - named.places:
            line.dates = heading.dates if self._within(named, heading) else set()
        facts = (
            self._within(named, line)
            or self._within(named, heading)
            or self._within(named, Subject()) * bool(named.places)
        )
        if not named.masked.startswith((" before ", " after ")):  # named only in passing
            line.places, line.dates = named.places or line.places, named.dates or line.dates
        return facts

    def _within(self, named: Subject, outer: Subject) -> list[Fact]:
        dates = {fact.day.date for fact in self._evidence.every if fact.day.date.month in named.months}
        return self._evidence.facts(named.places or outer.places, dates or named.dates or outer.dates)
