"""Which edits to the plan a turn asks for, if any."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from advisor.conversation.edits import editable, is_journey, position
from advisor.conversation.request import Edit, EditKind, Stay
from advisor.conversation.timing import Timing
from advisor.reading.question import Question
from advisor.reading.reasons import Reason, reason_of
from advisor.reading.stays import Days, Visit, after
from advisor.reading.tags import Tag
from advisor.reading.tokens import Token
from advisor_tools.dates.ranges import holds, length, one_day, overlap, shifted, span
from advisor_tools.decisions.trip import Trip

_ORDINALS: dict[Tag, int] = {
    "leg:first": 0, "leg:second": 1, "leg:third": 2, "leg:penultimate": -2, "leg:last": -1,
    "nth:first": 0, "nth:second": 1, "nth:third": 2, "nth:last": -1,
}  # fmt: skip


class Changes:
    def __init__(self, question: Question, visits: Sequence[Visit], before: Trip, days: Days) -> None:
        self.question, self.visits, self.before, self.days = question, visits, before, days
        self.plan = editable(before)
        self.journey = is_journey(self.plan)

    def edits(self) -> list[Edit]:
        question = self.question
        if not self.plan:
            return []
        picks_one = len(question.destinations) == 1 and self._leg(question.destinations[0]) is not None
        is_choosing = self.before.task == "compare" and not self.journey
        if self.before.search or (is_choosing and not (picks_one and question.dates)):
            return self._of_dates_only()
        named = {token: self._leg(token) for token in question.destinations}
        if gift := self._given(named):
            return gift
        ruled_out = (self._leg(token) for token in question.places("ruled_out"))
        gone = list(dict.fromkeys(at for at in ruled_out if at is not None))
        if question.has("not") and not gone and not question.places("ruled_out"):
            gone = self._counted() if self.journey else []
        new = [token for token, at in named.items() if at is None]
        kept = list(dict.fromkeys(at for at in named.values() if at is not None and at not in gone))
        is_restated = question.has("reverse") and question.has("unchanged") and not question.ranges
        if self.journey and not (new or gone or (question.dates and not is_restated)):
            return self._reordered(kept)
        if new and not gone and question.has("change") and not question.has("then", "add"):
            kept = kept or [
                at for token in question.places("passing") if (at := self._leg(token)) is not None
            ]
            gone = self._replaced(kept)
        if gone and not new and {*kept} <= {*gone} and any(t.kind == "duration" for t in question.dates):
            days = self.days.timing(question.dates)  # "cut Rome by a day"
            if days.days and not days.ranges and not question.clause_of[question.dates[0]].has("those_days"):
                if any(a.has("to", "under") and b.date for a, b in pairwise(question.tokens)):
                    return [Edit("resize", self._name(gone[0]), stops=(Stay(timing=days),))]
                return [Edit("resize", self._name(gone[0]), -days.days)]
        return self._per_visit(named, gone)

    def _given(self, named: dict[Token, int | None]) -> list[Edit]:
        """A day taken from one leg and given to another."""
        question = self.question
        donors = [self._leg(t) for t in question.places("origin", "ruled_out") if t.has("origin")]
        if (
            question.has("recipient") and question.has("shorter", "less") and len(named) == 2
        ):  # 曼谷少一天给普吉
            (_, donor), *others = named.items()
            donors, named = [donor], dict(others)
        count, legs = self.days.timing(question.tagged("date")).days, [*donors, *named.values()]
        if not count or len(donors) != 1 or len(legs) != 2 or None in legs or legs[0] == legs[1]:
            return []
        changes = ((self._name(at or 0), days) for at, days in zip(legs, (-count, count), strict=True))
        return [Edit("resize", name, days, stops=()) for name, days in changes]

    def _per_visit(self, named: dict[Token, int | None], gone: list[int]) -> list[Edit]:
        question, edits = self.question, []
        dated = sum(bool(visit.dates) for visit in self.visits)
        is_told = gone or question.has("change", "add", "longer", "shorter", "correction")
        is_whole = (
            dated > 1
            and named
            and next(iter(named.values())) is None
            and not question.clauses[0].has("then", "add")
        )
        is_told = is_told or (self.journey and question.has("leg"))  # "split the second part: ..."
        if (dated > 1 and not is_told and not question.clauses[0].has("then")) or (is_whole and not gone):
            return []  # a whole itinerary
        for visit in self.visits:
            new = [token for token in visit.places if named[token] is None]
            legs = [at for token in visit.places if (at := named[token]) is not None and at not in gone]
            dates = [token for token in visit.dates if not token.has("those_days")]
            stays = tuple(self.days.stay(token, dates) for token in new)
            if new and not gone:
                stays = tuple(after(stay, self.plan[-1].dates.start, self.days.clock) for stay in stays)
            if new and gone and (self.journey or not dates):
                edits.append(Edit("swap", self._name(gone.pop(0)), stops=stays))
            elif new and self._adds(stays[0].timing or Timing()):
                at_start = question.has("before", "at_start") and not question.has("then", "after")
                planned = (self._leg(token) for token in question.places("stop", "passing"))
                beside = (
                    legs
                    or [at for at in planned if at is not None]
                    or self._counted()
                    or [(len(self.plan) - 1) // 2] * question.has("between")
                )
                edits.append(
                    Edit("add", self._name(beside[0]) if beside else "", at_start=at_start, stops=stays)
                )
            elif new:
                return []
            elif edit := self._retimed(dates, legs[0] if legs else None):
                edits.append(edit)
            elif (
                gone
                and legs
                and not question.has("unchanged")
                and question.has("change", "those_days", "whole_trip", "go", "add", "longer", "to")
            ):
                heir = Stay(found=self.plan[legs[0]].place)  # 那天留在张掖
                edits.append(Edit("swap", self._name(gone.pop(0)), stops=(heir,)))
        if len(gone) == len(self.plan):
            return []
        return [*(Edit("drop", self._name(at), stops=()) for at in gone), *edits]

    def _leg(self, token: Token) -> int | None:
        at = position(self.plan, token.found) if token.found else None
        is_sight = token.found and at is not None and token.found != self.plan[at].place
        return None if is_sight and self.question.has("change") and not self.question.dates else at

    def _name(self, at: int) -> str:
        return str(self.plan[at].place)

    def _counted(self) -> list[int]:
        """ "The second stop", 最后一站."""
        positions: dict[Tag, int] = {**_ORDINALS, "leg:middle": len(self.plan) // 2}
        legs = range(len(self.plan))
        return [
            legs[at]
            for tag, at in positions.items()
            if self.question.has(tag) and -len(legs) <= at < len(legs)
        ]

    def _replaced(self, kept: list[int]) -> list[int]:
        """The leg that gives way: the one named, counted or dated, or else the one in focus."""
        if not self.journey:
            return kept[:1]
        ranges = self.days.timing(self.question.dates).ranges
        dated = [at for at, stop in enumerate(self.plan) if ranges and overlap(span(ranges), stop.dates)]
        in_focus = [
            at for at, stop in enumerate(self.plan) if [stop.place] == [s.place for s in self.before.stops]
        ]
        return (
            kept[:1] or self._counted() or (dated if len(dated) == 1 else []) or ([] if ranges else in_focus)
        )

    def _adds(self, when: Timing) -> bool:
        question, whole = self.question, span(stop.dates for stop in self.plan)
        has_length = bool(when.days or when.end)
        gap = (when.ranges[0].start - whole.end).days if when.ranges else -1
        is_day_out = (
            gap == 0 and not has_length and length(when.ranges[0]) == 1 and not question.has("add", "then")
        )
        follows_on = 0 <= gap <= 1 and not is_day_out
        is_sequel = (
            (question.has("then", "after", "before") and not question.has("follow", "ask"))
            or question.clauses[0].has("then")
            or (follows_on and question.has("then"))
        )
        if self.journey:
            is_told = question.has("go", "add") and not question.has("compare", "than", "which")
            beside_leg = has_length and any(self._leg(token) is not None for token in question.destinations)
            is_added = question.has("add", "leg", "between") and (
                has_length or not question.has("topic", "quality", "ask")
            )
            return (
                is_added
                or beside_leg
                or (is_sequel and bool(when or question.has("go")))
                or (follows_on and is_told)
            )
        goes_on = follows_on and question.has("go") and length(whole) > 1 and not question.has("change", "or")
        return (
            goes_on
            or question.tags >= {"add", "after"}
            or ((has_length or follows_on) and question.has("add", "then", "after", "before"))
            or (is_sequel and bool(when))
        )

    def _of_dates_only(self) -> list[Edit]:
        shift = self.days.timing(self.question.dates).shift
        return [Edit("shift", days=shift, stops=())] if shift and not self.question.destinations else []

    def _reordered(self, named: list[int]) -> list[Edit]:
        """Reversed, two exchanged, some in turn, or one at an end."""
        question, legs = self.question, list(range(len(self.plan)))
        others = [leg for leg in legs if leg not in named]
        order: list[int] | None = None
        if question.has("topic", "quality") and not question.has("change", "reverse", "then"):
            return []
        if not named:
            pair = self._counted()
            swaps = len(pair) == 2 and question.has("change", "reverse")
            order = pair[::-1] if swaps else [] if question.has("reverse") else None
        elif len(named) == 1 and question.has("at_start", "leg:first"):
            order = named + others
        elif len(named) == 1:
            order = others + named if question.has("at_end", "leg:last") else None
        elif question.has("then", "at_start", "at_end", "before", "after"):
            order = named[::-1] if question.has("after") and not question.has("then") else named
        elif question.has("change", "reverse"):
            order = sorted(named, reverse=True) if len(named) == 2 else named
        if order is None:
            return []
        return [Edit("reorder", stops=tuple(Stay(found=self.plan[at].place) for at in order))]

    def _retimed(self, dates: Sequence[Token], at: int | None) -> Edit | None:
        """New days for one leg, for the trip's first or last day, or for the whole of it."""
        question = self.question
        if not dates:
            return None
        if dates[-1].kind == "range" and dates[0].is_day:  # "moved to Thursday, so I'm there Wed to Fri"
            dates = dates[-1:]
        left = (self._leg(token) for token in question.places("origin") if token.has("left"))
        at = at if at is not None else next(iter([*left, *self._counted()]), None)
        leg, name = self.plan[-1 if at is None else at], "" if at is None else self._name(at)
        cues = question.clause_of[dates[0]]
        counts_on = dates[0].kind == "until" or dates[0].has("finish")
        days = replace(self.days, anchor=one_day(leg.dates.start), _scans={}) if counts_on else self.days
        when = days.timing(dates, leg.place)
        is_asked = (reason_of(cues) == Reason.ASKED or cues.has("open")) and not cues.has(
            "change", "suppose", "follow", "longer", "shorter"
        )
        is_asked = is_asked or (
            question.has("whole_trip")
            and (question.refers_back or (cues.asks and not cues.has("change", "add")))
        )
        ends = any(token.has("back") for token in dates) and not cues.has("all")

        def edit(kind: EditKind, said: Timing, at_start: bool = False) -> Edit:
            return Edit(kind, name, at_start=at_start, stops=(Stay(timing=said),))

        keeps_end = question.has("unchanged") and question.has("back", "leave")
        arrives = cues.has("arrive", "arrival") and not question.has("all")
        if when.shift:
            if ends:
                return Edit("resize", name, when.shift, stops=())
            if keeps_end or (arrives and when.shift < 0):
                return Edit("resize", name, -when.shift, at_start=True, stops=())
            return Edit("shift", name, when.shift, stops=())
        if when.days and not when.ranges:
            if cues.has("shorter", "less", "negated"):
                return Edit("resize", name, -when.days, stops=())
            if cues.has("longer", "more", "add") and not cues.has("up_to"):
                return Edit("resize", name, when.days, cues.has("at_start", "before"), stops=())
            is_whole = self.journey and at is None
            is_asked = (
                is_asked
                or question.has("or")
                or (cues.has("unknown") and not cues.has("go", "change", "only"))
            )
            return (
                None
                if is_asked or is_whole or question.has("which_day") or self.before.stay_days
                else edit("resize", when)
            )
        if is_asked or when.fault:
            return None
        if not when.ranges:
            return edit("resize", when) if when.end else None
        first, whole = when.ranges[0], span(stop.dates for stop in self.plan) if at is None else leg.dates
        is_inside = whole.start < first.start <= whole.end and length(first) == 1
        if cues.has("leave") and not cues.has("origin") and length(whole) > 2:  # 改初七走: nearer the end
            ends = ends or 0 <= abs(first.start - whole.end).days < min(
                3, abs(first.start - whole.start).days
            )
        if ends and first.start == whole.end and any(clause.asks for clause in question.clauses):
            return None  # it asks about the last day, and moves nothing
        if keeps_end and dates[0].kind == "weekday" and first.start > whole.end:
            first = shifted(first, -7)  # a stay cannot start after its end
            when = replace(when, ranges=(first,))
        is_early = 0 < (whole.start - first.start).days < 3 and length(first) == 1 < length(whole)
        keeps_end = keeps_end or ((is_inside or is_early) and arrives and not question.has("move"))
        if (
            (ends or cues.has("up_to"))
            and not when.end
            and first.end >= self.plan[0].dates.start
            and length(first) == 1
        ):
            return edit("resize", Timing(end=first.end))
        if keeps_end:
            return edit("resize", when, at_start=True)
        sets_out = bool(cues.has("start", "arrive") or cues.tagged("leave", unless=["back"])) and not (
            question.has("follow") and not cues.has("start")
        )
        sets_out &= not (
            is_inside and question.has("topic", "quality")
        )  # "lessons start on Monday, how cold?"
        is_corrected = question.has("change", "correction") or bool(question.tagged("negated"))
        sets_out = sets_out or (question.has("change") and cues.has("go") and not question.has("suppose"))
        if self.journey:
            is_told = at is not None and cues.is_statement and (when.end or when.days or length(first) > 1)
            is_other_time = (
                at is None and not overlap(first, span(s.dates for s in self.plan)) and length(first) > 6
            )
            return edit("shift", when) if sets_out or is_corrected or is_told or is_other_time else None
        is_week = (
            dates[-1].kind == "week"
            and whole.start != self.days.clock.today()
            and (question.has("correction") or (question.has("change") and not question.has("suppose")))
        )
        if (
            dates[0].kind == "weekend"
            and question.has("move")
            and whole.start.weekday() == 4
            and length(whole) > 2
        ):
            days_on = 7 if "following" in dates[0].text else (first.start - whole.start).days - 1
            return Edit("shift", name, days_on, stops=())  # still from Friday
        is_day = length(first) == 1 and not (when.end or when.days)
        is_moved = question.has("move") or (
            is_corrected and self.before.dates == whole and length(whole) > 2 and not holds(whole, first)
        )
        looks_aside = [stop.place for stop in self.before.stops] != [leg.place]
        keeps_length = (
            is_week or (is_day and (sets_out or is_moved)) or (looks_aside and question.has("change"))
        )
        is_stay = length(whole) > 1 and (self.before.task == "report" or sets_out)
        return edit("shift", when) if keeps_length and is_stay else None
