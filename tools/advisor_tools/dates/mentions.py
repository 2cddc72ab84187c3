"""Finding the dates in free text."""

import re
from dataclasses import replace
from datetime import date, timedelta

from advisor_tools.dates import lengths, lookalikes, periods
from advisor_tools.dates.grammar import grammar
from advisor_tools.dates.grammar.chart import Cell, Item
from advisor_tools.dates.grammar.tokens import atoms, spelled
from advisor_tools.dates.lengths import Length
from advisor_tools.dates.order import is_day_first, month_first
from advisor_tools.dates.points import DISCUSSED
from advisor_tools.dates.values import DateMention, DateRange
from advisor_tools.dates.when import DAY, Context, Cycle, When, evaluate, until
from advisor_tools.notes import Problem
from advisor_tools.text import HAN

# What may be a mention. Of two readings of the same words, the earlier here is tried first.
_SYMBOLS = "DELAY SHARE BARE_DAYS IN_STAY WHEN LIST DASHED_DATE SHIFT STAY LENGTH BARE_RUN".split()
_FORECAST_AFTER = re.compile(r"(?:'s|')? ?(?:of )?(?:weather|forecast|outlook)|的?(?:天气|预报|气温)")
_FORECAST_BEFORE = re.compile(r"(?:forecast|weather|outlook) (?:for|over) $")
_ALTERNATIVE_BEFORE = re.compile(
    r"(?:\b(?:or|not|but|about|instead)|还是|或者?|不是|而是|改成?|改到|换成)\W{0,2}$"
)
# Two days with a comma between that are no list: "not Monday, Tuesday", 住到7号，8号到11号.
_APART = re.compile(
    r"(?:\bnot |(?:not|n't|nt) (?:do|make) |不是|[住玩待呆会训差]到)@|@ ?(?:[-~到至]|to (?:the )?) ?[0-9]"
)
_COUNT_QUESTION = re.compile("几|数")  # 待几天 asks for a length
_NUMBERED_DAY = re.compile(
    r"第.{1,5}[天日晚夜]|^头一?天|^(?:day|night)s? (?!after|before|of)"
    r"|(?:first|second|third|last|[a-z0-9]th|[0-9](?:st|nd|rd)) (?:day|night)"
)
_OR_OTHER = re.compile(
    r"(?:this|next) (?P<unit>week(?:end)?|month|(?:mon|tues|wednes|thurs|fri|satur|sun)day),? "
    r"(?:\w+ (?=than))?(?:or|and|vs\.?|versus|than) (?:the )?(?P<other>(?P<which>next|this)(?: one)?)"
    r"(?= ?(?:$|[^\w\s]|(?:in|for|at|be|better|going|if|to)\b))"
)
_RUNS_ON = re.compile(r"[^,.;。]{0,12}[0-9]|\W{0,2}(?:on |the |then|然后|周|星期)")
_ONWARD = re.compile(
    r"\b(?:then|until|till|back|home|return|leav|depart|out|next|follow)|然后|再|回|走|离|到@"
)
# In the clause of a date that is beside the trip: a deadline, or a yearless date that has just gone by.
_DEADLINE = re.compile(
    r"(?<!there )(?<!arrive )\b(?:by|due|expir\w+|runs? out|closes?|deadline|as of)(?: on| is)? @"
    r"|[错避]开@|@(?:[之以]?前(?![一两往去后])|.?(?:到期|截止|过期|作废|开[业张抢售]))"
)
_GONE_BY = re.compile(
    r"\b(?:was|were|went|did|saw|had|came|since|back in|postponed)\b[^@]*@"
    r"|[上那][次回]|@(?:刚|[以之]后就|.{1,2}的$)"
)
# July 3, 4 friends
_COUNTS_THINGS = re.compile(r"(?:.?[0-9], [0-9]|[0-9], [0-9]{2}) (?!in |at |and |or |for |then )[a-z]")
_CLAUSE_END = re.compile(r"[,.;!?\n]")
_NAME = re.compile(f" [A-Z]| ?[{HAN}]")
_LEADS_UP = re.compile("(?:before(?:hand| that)?|前一[天晚])$|之前")
_ANY_WEEKEND = re.compile("(?P<until>through |until |till )?the weekend|周末")
FEWEST_DAYS_SKIPPED = 25
LONGEST_UNSAID_GAP = timedelta(12)  # between two dates of one trip, with no "then" or "home"
HALF_A_YEAR = timedelta(183)
LONGEST_UNDER_WAY = timedelta(45)


def scan(text: str, today: date, anchor: DateRange | None = None) -> list[DateMention]:
    """Every date phrase in a text, in order, never overlapping.

    `anchor` is the dates under discussion. A bare weekday or day of the month, "that day" and 第二天 are
    read against it, and each mention becomes the anchor of the next.
    """
    folded = spelled(text)
    pieces = atoms(lookalikes.blank(month_first(folded) if is_day_first(folded) else folded, text))
    chart = grammar().parse(pieces, unwanted="PHRASE")
    reader = _Reader(text, folded, Context(today, today, anchor, in_question=True, stay=anchor))
    index = 0
    while index < len(pieces):
        start, cell = pieces[index].start, chart[index]
        index += 1
        for item in _longest_first(cell) if cell else ():
            if reader.take(item, start, pieces[item.end - 1].end):
                index = item.end
                break
    return reader.mentions


def _longest_first(cell: Cell) -> list[Item]:
    items = [item for symbol in _SYMBOLS if symbol in cell for item in cell[symbol].values()]
    return sorted(items, key=lambda item: -item.end)


class _Reader:
    """Turns parsed phrases into mentions, left to right, carrying the anchor along."""

    def __init__(self, text: str, folded: str, context: Context) -> None:
        self.text, self.folded, self.context = text, folded, context
        self.mentions: list[DateMention] = []
        self.last_dated: DateMention | None = None

    def take(self, item: Item, start: int, end: int) -> bool:
        if not lookalikes.is_credible(self.folded, start, end):
            return False
        read = self._length if isinstance(item.value, Length) else self._dates
        mention = read(item, start, end)
        if mention is None:
            return False
        self.mentions.append(mention)
        if (
            isinstance(mention.value, DateRange)
            and mention.kind not in ("time", "now")
            and not self._is_background(mention.value, start, end)
        ):
            anchor = mention.holiday_break or mention.value
            if self.last_dated and self.context.anchor and _LEADS_UP.search(self.folded, start, end):
                anchor = self.context.anchor  # "in the day before, out the day after" are beside one day
            stay = self.context.stay if _NUMBERED_DAY.search(self.folded[start:end]) else None
            self.context = replace(self.context, anchor=anchor, stay=stay or anchor)
            self.last_dated = mention
        if (short := _OR_OTHER.match(self.folded, start)) and short.end("unit") == end:
            spelt_out = atoms(f"{short['which']} {short['unit']}")
            self.take(_longest_first(grammar().parse(spelt_out)[0])[0], *short.span("other"))
        return True

    def _is_background(self, dates: DateRange, start: int, end: int) -> bool:
        """In "last month we froze, so we go on the 22nd", the 22nd is not last month's."""
        is_period = (dates.end - dates.start).days > 5 and dates.end < self.context.today
        clause = self._clause(start, end)
        if _DEADLINE.search(clause) or (
            dates.start > self.context.today + HALF_A_YEAR and _GONE_BY.search(clause)
        ):
            return True
        return is_period and not _RUNS_ON.match(self.folded, end)

    def _clause(self, start: int, end: int) -> str:
        """The words around a phrase, with @ in its place."""
        before, after = self.folded[max(start - 40, 0) : start], self.folded[end : end + 12]
        return f"{_CLAUSE_END.split(before)[-1]}@{_CLAUSE_END.split(after)[0]}"

    def _before(self, start: int) -> str:
        return self.folded[max(start - 20, 0) : start]

    def _length(self, item: Item, start: int, end: int) -> DateMention | None:
        length: Length = item.value
        if item.symbol == "DELAY" and self.last_dated:  # "Rome on June 5, Paris two days later"
            return self._mention(lengths.offset(length, DISCUSSED), start, end)
        if item.symbol == "SHARE" and (length.vague or not 1 < length.days < 15 or not self._is_planning()):
            return None
        if not length.in_days or (item.symbol == "DELAY" and not self.context.anchor):
            return None
        if item.symbol in ("DELAY", "SHIFT"):
            return DateMention(start, end, "shift", length_days=length.in_days)
        asks_forecast = _FORECAST_AFTER.match(self.folded, end) or _FORECAST_BEFORE.search(
            self._before(start)
        )
        if item.symbol == "LENGTH" and asks_forecast and not self.last_dated:
            return self._mention(lengths.lasting(length), start, end)
        if _COUNT_QUESTION.search(self.folded, start, end):
            return None
        return DateMention(start, end, "duration", length_days=length.in_days)

    def _is_planning(self) -> bool:
        """After a day to come, "the last two nights" and 后三天 are shares of that trip."""
        anchor = self.context.anchor
        return bool(self.last_dated and anchor and anchor.start > self.context.today + DAY)

    def _dates(self, item: Item, start: int, end: int) -> DateMention | None:
        if item.symbol in ("BARE_DAYS", "BARE_RUN") and not self._expects_days(item, start, end):
            return None
        is_count = _COUNTS_THINGS.match(self.text, max(end - 5, 0), end + 9)
        if is_count or (item.symbol == "IN_STAY" and not self.context.anchor):
            return None
        if item.symbol == "DASHED_DATE" and not (
            self.folded[start] == "0" or self._before(start).endswith("on ")
        ):
            return None
        phrase = self.folded[start:end]
        may_part = item.symbol == "LIST" and "," in phrase
        if may_part and (_APART.search(self._clause(start, end)) or _NUMBERED_DAY.search(phrase)):
            return None
        mention = self._mention(item.value, start, end)
        if item.symbol == "LIST":  # only days that follow one another make one range
            dates = mention.value
            if not isinstance(dates, DateRange) or any(note.code == "dates_joined" for note in dates.notes):
                return None
        return mention

    def _expects_days(self, item: Item, start: int, end: int) -> bool:
        """Whether bare figures are days of the month: they carry on from the last date, beside a name.

        Otherwise "from 3 to 6" is hours, unless it follows a range.
        """
        phrase, anchor, last = self.folded[start:end], self.context.anchor, self.last_dated
        figures = [int(figure) for figure in re.findall("[0-9]+", phrase)]
        counts_on = last and _NUMBERED_DAY.search(self.folded[last.start : last.end])  # days 1-3, 4-5
        if phrase.startswith("0") or not (anchor and figures) or (counts_on and figures[0] <= 12):
            return False
        before = self.text[max(start - 20, 0) : start].split() or [""]
        leads_name = _NAME.match(self.text, end)
        if len(figures) == 1:  # "14 Sept Sarria, 15 Melide", "Oct 3 or 4"
            is_item = before[-1] == "or" or (leads_name and before[-1].endswith((",", "，", ";", "；")))
            return bool(last and is_item) and figures[0] == (anchor.end + DAY).day
        days = evaluate(item.value, self.context.starting(anchor.start - 2 * DAY))
        carries_on = isinstance(days, DateRange) and days.start <= anchor.end + 2 * DAY
        if carries_on and (leads_name or _NAME.match(f" {before[-1]}")):
            return True
        if item.symbol == "BARE_RUN":
            return bool(last and leads_name) and figures[0] > 12
        return bool(last and last.kind in ("range", "month", "until")) or max(figures) > 12

    def _is_eve(self, when: When) -> bool:
        """ "The race is on Sunday and we drive up on Saturday" does not mean six days later."""
        anchor = self.context.anchor
        ahead = anchor and evaluate(when, self.context.starting(anchor.start))
        return anchor is not None and isinstance(ahead, DateRange) and (ahead.start - anchor.end).days == 6

    def _mention(self, when: When, start: int, end: int) -> DateMention:
        is_onward = self.last_dated is not None and not _ALTERNATIVE_BEFORE.search(self._before(start))
        if is_onward and self.last_dated and when.kind == "weekday" and self._is_eve(when):
            is_onward = bool(
                _ONWARD.search(f"{self.folded[self.last_dated.end : start]}@{self.folded[end : end + 4]}")
            )
        day = self.last_dated.value if self.last_dated and self.last_dated.kind == "festival" else None
        if isinstance(day, DateRange) and (when.kind, when.cycle) == ("range", Cycle.WEEKLY):
            around = evaluate(when, self.context.starting(day.start - 6 * DAY))
            if isinstance(around, DateRange) and around.start <= day.start <= around.end:
                return DateMention(start, end, "range", around)  # "Thanksgiving in Denver, Wed to Sun"
        anchor, any_weekend = self.context.anchor, _ANY_WEEKEND.fullmatch(self.folded, start, end)
        is_in_stay = not self.last_dated and anchor is not None and _holds_weekend(anchor)
        if any_weekend and (is_onward or is_in_stay) and anchor and anchor.start > self.context.today:
            when = periods.weekend_in(DISCUSSED)  # "Tue to Thu next week, and staying through the weekend"
            when = until(when) if any_weekend["until"] else when
        value = _likeliest(when, self.context, is_onward)
        if anchor and when.cycle == Cycle.MONTHLY and isinstance(value, DateRange):
            plain = evaluate(when, self.context)
            is_leap = value.start - anchor.end > LONGEST_UNSAID_GAP and value.start.month != anchor.end.month
            is_leap = is_leap and is_onward and not _ONWARD.search(self._clause(start, end))
            if isinstance(plain, DateRange) and (is_leap or _misfits(value) > _misfits(plain)):
                value = plain  # the earlier date had nothing to do with it
        holiday_break = when.holiday_break and evaluate(when.holiday_break, self.context)
        return DateMention(
            start,
            end,
            when.kind,
            value,
            holiday_break=holiday_break if isinstance(holiday_break, DateRange) else None,
        )


def _likeliest(when: When, context: Context, is_onward: bool) -> DateRange | Problem:
    """The occurrence that a question most likely means. `is_onward` says an itinerary is moving on."""
    today, anchor = context.today, context.anchor
    if when.cycle == Cycle.YEARLY and when.kind == "range":  # June 8-12, asked on June 10
        recent = evaluate(when, context.starting(today - LONGEST_UNDER_WAY))
        if isinstance(recent, DateRange) and recent.start <= today <= recent.end:
            return recent
    if anchor is None or when.cycle in (Cycle.ONCE, Cycle.YEARLY):
        return evaluate(when, context)
    if (anchor.end - anchor.start).days > (20 if when.cycle == Cycle.WEEKLY else 80):
        return evaluate(when, context)

    ahead = evaluate(when, context.starting(anchor.start if anchor.end < today else max(anchor.start, today)))
    if isinstance(ahead, Problem):  # "the 24th to the 31st", from October 26
        return evaluate(when, context.starting(max(anchor.start.replace(day=1), today)))
    if ahead.start <= anchor.end:
        return ahead
    if anchor.end < today:
        return evaluate(when, context)
    # An itinerary moves on, but "the 27th to the 29th, and on the 28th" skips no month.
    is_onward = is_onward and (ahead.start - anchor.end).days < FEWEST_DAYS_SKIPPED
    if is_onward or _share_cycle(when.cycle, anchor, ahead.start):
        return ahead
    behind = evaluate(when, context.starting(max(anchor.start - DAY * (when.cycle - 1), today)))
    is_nearer = isinstance(behind, DateRange) and anchor.start - behind.start < ahead.start - anchor.end
    return behind if is_nearer else ahead


def _misfits(dates: DateRange) -> bool:
    return any(note.code == "date_weekday_differs" for note in dates.notes)


def _holds_weekend(stay: DateRange) -> bool:
    days = (stay.end - stay.start).days
    return 0 < days < 14 and stay.start.weekday() + days >= 5


def _share_cycle(cycle: Cycle, stay: DateRange, day: date) -> bool:
    if cycle == Cycle.WEEKLY:
        return stay.end.isocalendar()[:2] == day.isocalendar()[:2]
    return (stay.start.year, stay.start.month) == (day.year, day.month)
