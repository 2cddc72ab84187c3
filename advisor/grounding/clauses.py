"""A sentence as clauses, each with the places, days and hours that it speaks of."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import takewhile
from typing import Literal

from advisor.grounding import words
from advisor.grounding.days import DAY, UNKNOWN, named, named_hours
from advisor.grounding.facts import Evidence, Fact
from advisor.grounding.sentences import PARAGRAPH, SAME_LINE, Sentence
from advisor.grounding.spelling import normalise
from advisor_tools.advice.exposure import Hours
from advisor_tools.places.values import Place

Stance = Literal["asserts", "denies", "allows"]


@dataclass(frozen=True)
class Clause:
    text: str  # with § for each place and day
    written: str
    sentence: str
    facts: list[Fact]  # the days that it may be about
    each: bool  # it speaks of every one of `facts`
    sweeping: bool  # nothing narrows it to some of `facts`
    hours: Hours | None
    hours_nearby: Hours | None  # the last named in its line
    supposes: bool
    typically: bool  # this sentence or an earlier one says so

    @property
    def where(self) -> str:
        fact, *others = self.facts
        where = f"{fact.leg.place.name} on {fact.day.date:%a %Y-%m-%d}" if not others else "those days"
        return where + (" from {}:00 to {}:00".format(*self.hours) if self.hours else "")

    @property
    def dated(self) -> bool:
        return bool(DAY.search(self.sentence))

    @property
    def is_typical(self) -> bool:
        return all(fact.day.basis == "typical" for fact in self.facts)

    def stance(self, word: re.Match[str]) -> Stance:
        before = self.text[: word.start()]
        if words.DOUBLE_NEGATIVE.search(self.text):
            return "allows"
        if words.DENIES_BEFORE.search(before[-48:]) or words.DENIES_AFTER.match(self.text, word.end()):
            return "denies"
        return "allows" if words.HEDGE.search(before[-32:] + self.text[word.end() :][:20]) else "asserts"


@dataclass
class _Scope:
    depth: int
    places: set[Place]
    dates: set[date]
    hours: Hours | None = None
    has_lines: bool = False


class Context:
    """What the headings and sentences so far were about."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._headings, self._line = [_Scope(0, set(), set())], _Scope(0, set(), set())
        self._typically = self._has_dates = False

    def read(self, sentence: Sentence) -> list[Clause]:
        if sentence.depth != SAME_LINE:
            self._start_line(sentence.depth)
        text = normalise(words.IN_A_NAME.sub("", sentence.text))
        self._has_dates |= bool(DAY.search(text))
        self._typically |= bool(words.TYPICALLY.search(text))
        pieces = [""]
        for piece in words.CLAUSE_END.split(text):  # "Friday and Sunday" stays whole
            is_joined = not pieces[-1] or re.match(r"\D*§,?@ and §", self._mask(f"{pieces[-1]}@{piece}"))
            pieces[-1:] = [pieces[-1] + piece] if is_joined else [pieces[-1], piece]
        clauses: list[Clause] = []
        for index, piece in enumerate(pieces):
            clauses.append(self._clause(piece, text, clauses, pieces[index + 1 : index + 5]))
        # A heading, or a line's label, governs the rest of the line and the lines under it.
        is_label = len(pieces[0]) < 32 and (pieces[0].endswith((":", "—")) or sentence.text[0] in "*|")
        if sentence.depth != SAME_LINE and (sentence.is_heading or is_label):
            first, above = named(pieces[0], self._evidence), self._headings[-1]
            places, dates = named(text, self._evidence) if sentence.is_heading else first
            dates = first[1] or dates or above.dates
            self._headings.append(_Scope(sentence.depth, places or above.places, dates))
        return clauses

    def _start_line(self, depth: int) -> None:
        while self._headings[-1].depth >= depth:
            self._headings.pop()
        if depth == PARAGRAPH and self._headings[-1].has_lines:  # it may be advice for the whole trip
            del self._headings[1:]
        self._headings[-1].has_lines = True
        self._line = _Scope(depth, self._headings[-1].places, self._headings[-1].dates)

    def _mask(self, text: str) -> str:
        return self._evidence.place_name.sub("§", DAY.sub("§", text))

    def _clause(self, piece: str, sentence: str, before: list[Clause], after: list[str]) -> Clause:
        evidence, line, heading, text = self._evidence, self._line, self._headings[-1], self._mask(piece)
        (places, dates), previous = named(piece, evidence), before[-1].text if before else ""
        together, compares = bool(words.TOGETHER.search(text)), bool(words.COMPARES.search(text))
        is_other_side = "§" not in text and any(map(words.AGAINST.match, (text, previous)))
        compares |= is_other_side or bool(re.search("respectively|分别", sentence))
        if not dates and (together or words.MOVES_ON.search(text)):
            line.dates = heading.dates if words.HIGH_OR_LOW.search(text) else set()
        elif places and line.places and places != line.places:
            line.dates = heading.dates
        is_foreign = not words.KNOWN_LANGUAGE.search(sentence)  # so a place may go by an unknown name
        if re.search("both|either|each|other|两地|另一", text) or (is_foreign and ":" not in sentence):
            line.places = heading.places

        # In "rain, wind and thunder on Saturday", the day is also that of the pieces before it.
        run_on = takewhile(lambda each: not words.NEW_SUBJECT.match(self._mask(each)), after)
        later = next(filter(any, (named(each, evidence) for each in run_on)), (places, dates))
        where = places or (line.places and line.places | later[0])
        facts = evidence.facts(where, dates or (line.dates and line.dates | later[1]))
        is_beyond = line.dates == {UNKNOWN} and (heading.dates or previous.endswith(":"))
        if compares:
            facts = evidence.current + evidence.others
        elif not facts and (heading.dates and re.search("tomorrow|明天", piece) if dates else not is_beyond):
            facts = evidence.facts(where, set())
        hours = named_hours(piece)
        if not hours and len(previous) < 28 and previous.endswith(":"):
            hours = before[-1].hours

        one_place = not compares and (bool(places) or len({fact.leg.place for fact in facts}) == 1)
        listed = len(dates) > 1 and "§ or §" not in text
        each = together or (listed and bool(re.search("§(?: and |[和与、])?§", text)))
        each = each and not compares and (one_place or not line.places)
        whole_stay = listed or not (self._has_dates or words.SOME_DAYS.search(text))
        iffy = bool(words.SUPPOSES.search(text) or (before and before[-1].supposes and ";" not in previous))
        line.hours = hours or (None if dates else line.hours)
        if compares:
            line.places, line.dates = heading.places, heading.dates
        elif not words.IN_PASSING.match(text):
            above = _Scope(0, set(), set()) if piece.endswith(":") else heading  # a label starts afresh
            line.places = places | above.places if places else line.places
            line.dates = dates | above.dates if dates else line.dates
        sweeping = each or (whole_stay and one_place and not hours)
        nearby = line.hours or ((0, 24) if words.AT_A_MOMENT.search(sentence) else None)
        return Clause(text, piece, sentence, facts, each, sweeping, hours, nearby, iffy, self._typically)
