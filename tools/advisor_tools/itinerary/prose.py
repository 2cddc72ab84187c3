"""Lines of text to entries. An entry takes words until a second "when" or a second stay begins another."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from advisor_tools.itinerary import words
from advisor_tools.itinerary.entries import Entry, Mention
from advisor_tools.itinerary.grammar import Clause, live
from advisor_tools.itinerary.lines import Line, lines_of
from advisor_tools.itinerary.tokens import TIMING, Scanner, Token

LABEL = 10  # characters that may stand before a day's own date, as "Date: " does


def read_lines(text: str, scanner: Scanner) -> list[Entry]:
    return entries_of(list(lines_of(text, scanner)), scanner.is_file)


def entries_of(lines: Sequence[Line], is_file: bool) -> list[Entry]:
    builder = _Builder(lines, is_file)
    for index in range(len(lines)):
        builder.take_line(index)
    return _with_bookings_joined(builder.entries)


def _with_bookings_joined(entries: list[Entry]) -> list[Entry]:
    """A confirmation may set its town, its check-in and its check-out in paragraphs of their own."""
    for at, (entry, following) in enumerate(pairwise(entries)):
        leaves = following.dated.get("end") or following.dated.get("start")
        is_half = "check_in" in entry.marks and entry.dated.keys() == {"start"}
        if is_half and leaves and "check_out" in following.marks and not (entry.stops or following.stops):
            entry.dated["end"], following.dated = leaves, {}
            entry.marks.add("check_out")
        if entry.marks >= {"check_in", "check_out"} and len(entry.dated) > 1 and not entry.stops:
            around = [*entries[max(at - 3, 0) : at][::-1], *entries[at + 1 : at + 4]]
            for named in [other for other in around if other.stops and not (other.dated or other.length)][:1]:
                entry.mentions, named.mentions = named.mentions, []
    return entries


class _Builder:
    def __init__(self, lines: Sequence[Line], is_file: bool) -> None:
        self.lines, self.is_file = lines, is_file
        self.entries: list[Entry] = []
        self.section: tuple[int, Mention] | None = None  # a heading that names the town
        self.index = 0
        self._open()

    def _open(self) -> None:
        self.entry = Entry()
        self.entries.append(self.entry)
        self.first_line = self.timed_line = self.index
        self.is_place_first = False
        self.has_text = False

    def take_line(self, index: int) -> None:
        self.index, line = index, self.lines[index]
        if self._ends_entry(line):
            self._open()
        self.has_text = False
        if line.level:
            self._take_heading(line)
        for position, clause in enumerate(line.parts):
            self._take_clause(line, position, clause)
        self._note_text()

    def _ends_entry(self, line: Line) -> bool:
        entry, heading = self.entry, self.lines[self.first_line].level
        if line.level:
            return not (heading and line.level > heading and entry.is_fixed and heading > 1)
        is_whole = line.live("place") and any(
            token.role == "check_in" or (token.is_stay and bool(entry.stops)) for token in line.live("date")
        )
        if entry.dated and (is_whole or (line.after_blank and line.live("place") and line.live("date"))):
            return True
        if not line.after_blank or (heading > 1 and entry.is_fixed):
            return False
        if entry.stops and not entry.is_fixed:  # a hotel's name, a blank line, then its dates
            return bool(line.live("place")) or not line.live("date")
        return (bool(entry.stops) and not line.live("check_out")) or (
            self.index - self.first_line > 1 and not entry.mentions
        )

    def _take_heading(self, line: Line) -> None:
        if self.section and line.level <= self.section[0]:
            self.section = None
        named = [token for token in line.live("place") if token.name.matches and not token.name.area]
        if line.level > 1 and len(named) == 1 and not line.live("date", "number"):
            self.section = line.level, Mention(named[0].name, "base")

    def _note_text(self) -> None:
        if not self.has_text:
            self.entry.add_text(self.lines[self.index].text)
            self.has_text = True

    def _take_clause(self, line: Line, position: int, clause: Clause) -> None:
        has_words = any(words.CLOCK.sub("", token.gap).strip() for token in clause)
        is_alone = not has_words and len(live(clause, "place")) == 1
        for at, token in enumerate(clause):
            if token.role == "decoy" or token.kind not in (*TIMING, "place"):
                continue
            if self.is_file and not (self.entry.mentions or self.entry.is_fixed or self.entry.length):
                self.entry.row = line.text.strip()  # not the greeting above it
            leads = not any(live(part, *TIMING, "place") for part in [*line.parts[:position], clause[:at]])
            if token.kind == "place":
                self._take_place(line, position, at, is_alone)
            else:
                is_place_first = any(m.name.sure or m.is_alone for m in self.entry.stops)
                entry = self.entry
                if self._take_time(token, clause, at, leads):
                    self.is_place_first |= is_place_first and entry is self.entry
                    self.timed_line = self.index
                elif token.dated and token.dated.has_month:
                    entry.unused.append(token.dated)
            self._note_text()
        self.entry.add_cues(clause)
        for cue in live(clause, "cancelled"):
            is_whole = len(clause) == 1 and len(cue.gap) < 3
            self.entry.marks.add("cancelled" if is_whole else "partly_cancelled")

    def _take_time(self, token: Token, clause: Clause, at: int, leads: bool) -> bool:
        entry = self.entry
        place_follows = any(t.name.matches for t in live(clause[at:], "place"))
        place_follows &= not live(clause[:at], "place")
        if leads:
            place_follows = bool(self.lines[self.index].live("place")) and not (
                live(clause, "check_out") and token.role == "check_out"
            )
        brings_own = place_follows and bool(entry.stops)
        if token.kind == "number":
            if not (leads or live(clause, "place", "date", "home", "sea")):
                return False
            is_apart = entry.is_fixed and self.timed_line != self.index
            if entry.numbers or brings_own or (leads and entry.mentions) or is_apart:
                self._open()
            self.entry.numbers = token.numbers
        elif token.kind == "date":
            return self._take_date(token, clause, leads, brings_own)
        else:
            if (
                token.kind == "days"
                and entry.is_fixed
                and self.is_file
                and not self._is_beside_place(clause, at)
            ):
                return False
            goes_on = at + 1 < len(clause) and clause[at + 1].kind in ("to", "then")  # 玩两天去张掖
            is_remark = entry.is_fixed and self.is_file
            if entry.length and not place_follows:
                return False
            if (entry.length and entry.mentions) or (brings_own and not goes_on and not is_remark):
                self._open()
            self.entry.nights = self.entry.days = None
            setattr(self.entry, token.kind, token.numbers[0])
        return True

    def _is_beside_place(self, clause: Clause, at: int) -> bool:
        return bool(live(clause[max(at - 1, 0) : at + 2], "place")) and not clause[at].gap

    def _take_date(self, token: Token, clause: Clause, leads: bool, brings_own: bool) -> bool:
        entry, role, dated = self.entry, token.role, token.dated
        assert dated
        known = entry.dated.get("start")
        has_place = bool(live(clause, "place"))
        is_cued = role != "start" or bool(live(clause, "home", "back", "number", "sea"))
        if self.is_file and entry.is_fixed and not dated.has_month:
            is_day = any(map(str.isdigit, dated.typed)) and (leads or has_place or is_cued)
            if not (is_day or (leads and known and not known.has_month)):
                return False  # "closed Monday", 明天早起
        is_remark = self.timed_line != self.index and not (
            known or is_cued or (leads and token.start < LABEL)
        )
        if self.is_file and entry.numbers and is_remark:
            return False
        if entry.length and self.timed_line != self.index and self._is_loose(token) and not has_place:
            return False  # "fly out next morning"
        leaves = role == "from" and known and not has_place and "ticket" not in entry.marks and entry.stops
        if role in ("end", "check_out") or leaves:
            if "end" in entry.dated or (
                leads
                and role == "check_out"
                and live(clause, "check_out")[0].start > token.start
                and "check_in" not in entry.marks
            ):
                self._open()
                self.entry.dated["start"] = dated
                return True
            entry.dated["end"] = dated
            entry.marks |= set() if role == "end" else {"check_out"}
            return True
        just_left = entry.named("from") and not entry.named("bed") and "arrive" not in entry.dated
        arrives = live(clause, "arrive") or (self.first_line == self.index and live(clause, "arrow", "dash"))
        is_routed = role == "arrive" and not any(t.start > token.start for t in live(clause, "place"))
        if known and just_left and arrives and (not entry.stops or not has_place or is_routed):
            entry.dated["arrive"] = dated
            return True
        is_within = known and known.dates.start <= dated.dates.start and dated.dates.end <= known.dates.end
        if (
            known
            and is_within
            and (not entry.stops or not (known.has_month or brings_own or leads or is_cued))
        ):
            if not entry.stops and known.has_month and known.dates != dated.dates:
                self._open()
            self.entry.dated["start"] = dated  # "next week, Tuesday to Thursday"
            return True
        if known and not (leads or has_place or is_cued):
            return False
        is_own = entry.numbers and not known and (self.first_line == self.index or not entry.stops)
        is_whole_trip = role == "begins" or (role == "from" and not has_place)
        is_whole_trip |= role == "arrive" and not (has_place or self.is_file)
        if entry.numbers and not has_place and any(t.start > token.start for t in live(clause, "number")):
            self._open()  # 7月5号是D1, after the last day
            self.entry.dated["start"] = dated
            return True
        follows_days = entry.numbers and sum(bool(e.numbers) for e in self.entries) > 1
        follows_days = follows_days and not (leads and self.is_file)
        if is_whole_trip and follows_days and not known and not any(e.dated for e in self.entries):
            self._open()  # "Day 1 Tokyo, Day 2 Kyoto, starting July 1"
            role = "begins"
        elif known or role == "back" or (brings_own and not is_own) or (role == "begins" and entry.length):
            self._open()
        elif role == "from" and entry.length and len(self.entries) > 1 and not leads:
            self._open()
            role = "begins"
        elif is_whole_trip and not entry.mentions and any(e.numbers for e in self.entries):
            role = "begins"
        self.entry.dated["start"] = dated
        self.entry.marks |= {role} & {"begins", "back"}
        if self.section and not self.entry.named("base"):
            self.entry.mentions.append(replace(self.section[1], role="section"))
        return True

    def _take_place(self, line: Line, position: int, at: int, is_alone: bool) -> None:
        token = line.parts[position][at]
        if self.entry.stops and token.role not in ("via", "outing") and self._begins_stay(line, position, at):
            self._open()
        entry, role = self.entry, token.role
        is_remark = self.index > self.timed_line + (not entry.mentions) and entry.is_fixed
        is_remark &= not live(line.parts[position], "nights", "days")
        if role == "plain" and is_remark and not entry.marks & {"ticket", "check_in"}:
            role = "passing"
        entry.add_place(token, role, is_alone)

    def _begins_stay(self, line: Line, position: int, at: int) -> bool:
        entry, clause = self.entry, line.parts[position]
        token, is_timed = clause[at], bool(entry.dated or entry.numbers or entry.length)
        if (not token.name.matches and not live(clause[at + 1 : at + 2], "nights")) or live(clause, "each"):
            return False
        later = [t for t in live(clause[at:], *TIMING) if not self._is_loose(t)]
        earlier = live(clause[:at], *TIMING)
        is_first = not live(clause[:at], "place")
        if not is_timed:
            return bool(later) and is_first and (self.first_line != self.index or bool(position))
        has_extent = bool(entry.length or "end" in entry.dated)
        if (
            clause[0].kind == "then"
            and is_first
            and not earlier
            and (has_extent or (later and not self.is_file))
        ):
            return True
        if (
            self.is_place_first
            and token.role in ("to", "back")
            and has_extent
            and self.timed_line == self.index
        ):
            return True
        if later and (self.is_place_first or not earlier):
            is_same_stay = later[0].kind in ("nights", "days") and not has_extent and entry.is_fixed
            is_repeat = any(mention.name.matches == token.name.matches for mention in entry.stops)
            is_joined = token.role in ("to", "bed") or is_repeat or self.is_file
            return not (is_same_stay and is_joined)
        return self.is_place_first and not earlier and self._time_follows(line, position)

    def _is_loose(self, token: Token) -> bool:
        return self.is_file and token.dated is not None and not any(map(str.isdigit, token.dated.typed))

    def _time_follows(self, line: Line, position: int) -> bool:
        """Whether a date or a length comes next, with no place of its own, as after a hotel's name."""
        for clause in line.parts[position + 1 :]:
            if live(clause, *TIMING):
                return not live(clause, "place")
        for following in self.lines[self.index + 1 : self.index + 5]:
            if timed := following.live(*TIMING):
                return not following.live("place") and timed[0].role not in ("check_out", "end", "arrive")
        return False
