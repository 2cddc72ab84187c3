"""Lets a reply through sentence by sentence, and keeps what is left well-formed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from advisor.grounding.claims.numbers import words
from advisor.grounding.facts import Evidence
from advisor.grounding.judge import Judge
from advisor.grounding.sentences import BOLD_LINE, ITEM, NEXT_LINE, SAME_LINE, Sentence, Splitter
from advisor_tools.decisions import Decision
from advisor_tools.text import fold, shorten
from advisor_tools.units import Units
from advisor_tools.weather.values import Leg

_LABEL = words(r"[*_]*([^*]{1,40}?)\**(?:[:：][* ]|：| [-–] | ?[—|·（(])")
_PLAN_COLUMN = words(r"plan|morning|activit|what|wear|tip|行程|安排|活动|建议|提醒|推荐")
_ECHO = words(r"""\W{0,4}(?:(?:verdict|facts|question|thought|action(?: input)?|observation|事实) ?:
    |you are a (?:helpful|travel|weather)|the user (?:is ask|ask|want)|用户[想问询]|let me (?:check|look))""")


class Check:
    """One reply's check. `quoted` is the question, then what other tools returned."""

    def __init__(
        self,
        decision: Decision | None,
        today: date,
        units: Units = "metric",
        earlier: Sequence[Leg] = (),
        quoted: Sequence[str] = (),
    ) -> None:
        self.faults: list[str] = []  # the sentences dropped as false, worded for a repair prompt
        self._evidence = Evidence(decision, today, units, earlier, *quoted)
        self._judge = Judge(self._evidence)
        self._splitter = Splitter()
        self._waiting: list[tuple[Sentence, bool]] = []  # headings, and whether each has lost a sentence
        self._unused: Sentence | None = None  # one that was dropped, whose gap and marks pass to the next
        self._columns = ""  # the first row of the table being read
        self._has_spoken = self._kept_last = False

    def feed(self, chunk: str) -> list[str]:
        """The sentences that `chunk` completes and that pass. They join to well-formed Markdown."""
        return [piece for sentence in self._splitter.split(chunk) for piece in self._take(sentence)]

    def close(self) -> list[str]:
        pieces = [piece for each in self._splitter.split("", final=True) for piece in self._take(each)]
        # A last line in bold heads nothing, so it was a sentence.
        bold = [each for each, lost in self._waiting if not lost and each.depth == BOLD_LINE]
        self._waiting = []
        return pieces + self._release(each for each in bold if each.text.rstrip("*")[-1] not in ":：")

    def _take(self, sentence: Sentence) -> list[str]:
        text, depth = _plain(sentence.text), sentence.depth
        is_row = depth != SAME_LINE and text.startswith("|")
        if is_row and not (self._columns and "\n\n" not in sentence.gap):
            self._columns, sentence = text, replace(sentence, depth=NEXT_LINE)
        elif not is_row:
            self._columns = ""
        self._waiting = [
            (each, lost)
            for each, lost in self._waiting
            if each.depth < sentence.depth or not (lost or each.marks.startswith("#"))
        ]
        if not re.search(r"[^\W_]", text):
            if is_row:  # the rule under the first row
                self._waiting.append((replace(sentence, depth=NEXT_LINE), True))
            elif depth == SAME_LINE and self._kept_last and sentence.text:
                return self._release([sentence])
            else:
                self._skip(sentence)
            return []
        self._kept_last = False
        asked = self._evidence.question
        is_echo = _ECHO.match(text) or (text.rstrip("?。") in asked and 2 * len(text) > len(asked))
        if is_echo or (is_row and self._is_weather_row(text)):
            self._skip(sentence)
        elif fault := self._fault(sentence):
            self.faults.append(f'"{shorten(sentence.text, 160)}" {fault}')
            self._waiting = [(each, True) for each, _ in self._waiting]
            self._keep_label(sentence)
        elif sentence.is_heading or (is_row and sentence.depth < ITEM):
            self._waiting.append((self._placed(sentence), is_row))
            if len(self._waiting) > ITEM:  # nothing nests so deep: these lines head nothing
                return self._release([self._waiting.pop(0)[0]])
        else:
            ready = [*(each for each, _ in self._waiting), self._placed(sentence)]
            self._waiting, self._kept_last = [], True
            return self._release(ready)
        return []

    def _fault(self, sentence: Sentence) -> str | None:
        return next(filter(None, self._judge.faults(sentence, not self._has_spoken)), None)

    def _is_weather_row(self, text: str) -> bool:
        """Code shows the real table. A table of plans is checked row by row."""
        has_weather = re.search(r"\| ?(?:weather|天气)|°|℃|\d ?mm", self._columns + text)
        if is_weather := bool(has_weather and not _PLAN_COLUMN.search(self._columns)):
            self._waiting = [(each, True) for each, _ in self._waiting]
        return is_weather

    def _keep_label(self, sentence: Sentence) -> None:
        """Without "Saturday:", what follows a false opening would seem to be about Friday."""
        found = sentence.depth != SAME_LINE and _LABEL.match(sentence.text)
        if found and not (sentence.marks or sentence.text[0] in "*_"):  # a plain colon may only join clauses
            found = found if self._evidence.is_named_in(found[1]) else None
        label = found and (found[1] if sentence.marks.startswith("#") else f"**{found[1]}:**")
        if label and not self._fault(kept := replace(sentence, text=label, ends_line=True)):
            self._waiting.append((self._placed(kept), True))
        else:
            self._skip(sentence)

    def _skip(self, sentence: Sentence) -> None:
        if sentence.depth != SAME_LINE:
            self._unused = self._placed(sentence)

    def _placed(self, sentence: Sentence) -> Sentence:
        unused, self._unused = self._unused, None
        if unused and sentence.depth == SAME_LINE:
            return replace(sentence, gap=unused.gap, marks=unused.marks, depth=unused.depth)
        if unused and unused.gap.count("\n") > sentence.gap.count("\n"):
            return replace(sentence, gap="\n" + sentence.gap)
        return sentence

    def _release(self, sentences: Iterable[Sentence]) -> list[str]:
        pieces = []
        for each in sentences:
            pieces.append(each.gap * self._has_spoken + each.marks + each.text)
            self._has_spoken = True
        return pieces


def _plain(text: str) -> str:
    return re.sub(r"[*`]|(?<!\w)_|_(?!\w)", "", fold(text))
