"""What the date words of one stay come to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from dateutil.relativedelta import relativedelta

from advisor.conversation.wording import SAY
from advisor_tools.dates import DateMention, DateRange, resolve, scan
from advisor_tools.dates.ranges import holds, joined, lasting, length, one_day
from advisor_tools.dates.remarks import day_in_short
from advisor_tools.notes import Problem
from advisor_tools.places import Place
from advisor_tools.text import fold

_NIGHTS = re.compile(
    r"(?:for|stay\w*) \w+ n(?:ight|ite|t)s?\b|\w n(?:ight|ite|t)s? (?:from|start|begin)|[住待呆].{1,3}[晚夜]"
)
_THIS = re.compile("this|the month|[这本]")
_ENDS = re.compile(r"check[- ]?out|\b(?:back|home|return\w*|end\w*)\b|退房|离店|离开|结束|[回返]")
_FILLERS = re.compile(
    r"\b(?:on|in|at|for|from|to|and|or|the|of|then|a|about|around|during|local|time|all|day|whole|only|just"
    r"|check|(?:start|begin|stay|arriv|leav|depart|land|fly)\w*)\b|[从在到的和或起玩住待呆共约再\W\d]"
    r"|还是|或者|然后|开始|出发|抵达|入住|期间|左右|当地时间|全天"
)


@dataclass(frozen=True)
class Timing:
    ranges: tuple[DateRange, ...] = ()
    end: date | None = None  # "until the 23rd"
    days: int | None = None  # its length
    in_nights: bool = False
    hours: tuple[int, int] | None = None
    shift: int = 0  # "a week later"
    now: bool = False
    frame: DateRange | None = None  # the stay, when only some of its days are asked about
    fault: tuple[Problem, str] | None = None  # and the words at fault

    def __bool__(self) -> bool:
        return bool(self.ranges or self.end or self.days or self.hours or self.shift or self.fault)

    def first_in_full(self) -> "Timing":
        """Only the first of its ranges, at all hours."""
        return replace(self, hours=None, ranges=tuple(replace(r, hours=None) for r in self.ranges[:1]))

    def over(self, otherwise: DateRange) -> list[DateRange]:
        """The days of a stay that no other follows. `otherwise` supplies what was left out."""
        ranges = joined(self.ranges) or [otherwise]
        first = replace(ranges[0], hours=None)  # for a stay, that was only the time of arrival
        if self.end:
            ranges = [replace(first, start=min(first.start, self.end), end=self.end)]
        elif self.days and len(ranges) == 1 and (length(first) == 1 or not self.ranges):
            ranges = [replace(first, end=lasting(first.start, self.days + self.in_nights).end)]
        return [replace(dates, hours=self.hours or dates.hours) for dates in ranges]


@dataclass(frozen=True)
class Calendar:
    """Date phrases as a whole question means them at one place."""

    today: date
    place: Place | None
    travelling: bool
    looks_back: bool

    def meaning(self, mention: DateMention, words: str) -> DateRange | None:
        """Nothing for a length of time, or for a date that does not exist."""
        dates, today = mention.value, self.today
        if not isinstance(dates, DateRange):
            return None
        if self.place and self.place.latitude < 0 and any(n.code == "season_northern" for n in dates.notes):
            return _southern(dates, today)
        if self.travelling and (off := mention.holiday_break) and off != dates:
            start, end = day_in_short(off.start), day_in_short(off.end)
            note = SAY.note("whole_break", festival=words, start=start, end=end)
            return replace(off, notes=(*off.notes, note))
        under_way = mention.kind == "week" or (mention.kind == "month" and _THIS.search(fold(words)))
        if under_way and dates.start < today <= dates.end and not self.looks_back:
            return replace(dates, start=today)
        return dates

    def timing(self, phrases: Sequence[tuple[DateMention, str]]) -> Timing:
        """Of two phrases for the same days, the narrower is meant: "next week, on Tuesday"."""
        said = Timing(now={mention.kind for mention, _ in phrases} == {"now"})
        stays: list[DateRange] = []
        for mention, words in phrases:
            dates, folded = self.meaning(mention, words), fold(words)
            if isinstance(mention.value, Problem):
                said = replace(said, fault=said.fault or (mention.value, words))
            elif mention.kind == "shift":
                said = replace(said, shift=said.shift + (mention.length_days or 0))
            elif dates is None:
                in_nights = bool(re.search(r"ni(?:ght|te)|nts?\b|[晚夜宿]", folded)) and not re.search(
                    "day|天|fort", folded
                )
                said = replace(said, days=mention.length_days, in_nights=in_nights)
            elif mention.kind == "time":
                said = replace(said, hours=dates.hours)
            elif mention.kind == "until":
                said = replace(said, end=dates.end)
            elif mention.kind == "range" and _NIGHTS.search(folded):
                said = replace(said, ranges=(one_day(dates.start),), days=length(dates), in_nights=True)
            elif not any(
                holds(dates, known) and (dates != known or not dates.hours) for known in said.ranges
            ):
                wider = [known for known in said.ranges if holds(known, dates)]
                said = replace(said, ranges=(*(r for r in said.ranges if r not in wider), dates))
                said = replace(said, frame=next((r for r in wider if r in stays), said.frame))
                stays += [dates] if mention.kind == "range" else []
        return said

    def read(self, words: str, earlier: str, anchor: DateRange | None) -> Timing:
        """Words by themselves, after the `earlier` stays' words. Any that are no date make a fault."""
        offset = len(earlier) + 3
        text = f"{earlier} § {words}"
        phrases, rest, read_to = [], "", offset
        mentions = [mention for mention in scan(text, self.today, anchor) if mention.start >= offset]
        for index, mention in enumerate(mentions):
            before = fold(text[read_to : mention.start])
            after = fold(text[mention.end :]) if mention is mentions[-1] else ""
            is_end = _ENDS.search(before + after) and mention.kind in ("day", "weekday")
            if is_end and (index or len(mentions) == 1):
                mention = replace(mention, kind="until")
            phrases.append((mention, text[mention.start : mention.end]))
            rest, read_to = f"{rest} {before} {after}", mention.end
        if phrases and not _FILLERS.sub("", _ENDS.sub("", rest)):
            return self.timing(phrases)
        whole = resolve(words, self.today)
        return Timing(fault=(whole, words)) if isinstance(whole, Problem) else Timing((whole,))


def _southern(season: DateRange, today: date) -> DateRange:
    """The same season south of the equator: the one under way, or else the next."""
    half_year = relativedelta(months=6)
    start = season.start - half_year
    if start + relativedelta(months=3) <= today:
        start = season.start + half_year
    return DateRange(start, start + relativedelta(months=3, days=-1), notes=(SAY.note("season_southern"),))
