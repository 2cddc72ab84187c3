"""What both languages share: figures, festivals, and how the larger symbols are made of the smaller."""

from dataclasses import replace

from advisor_tools.dates import festivals, hours, lengths, periods, points
from advisor_tools.dates.breaks import break_of
from advisor_tools.dates.grammar.chart import Rule, words
from advisor_tools.dates.hours import Hours, Time
from advisor_tools.dates.points import calendar_date, day_of_month, full_year, numeric_date
from advisor_tools.dates.when import (
    FIRST_YEAR,
    LAST_YEAR,
    Cycle,
    When,
    coming,
    listed,
    previous,
    span,
    span_back,
    until,
    within,
)

TO = "-|--|~|..|...|…|→|->|to|till|til|until|untill|through|thru|up_to|up_until|到|至|一直到|直到"
AND = "and|&|+|和|跟|与|及|以及|、"
FROM = "from|starting|starting_from|从|自"
_SEPARATOR = "-|/|decimalpoint|\\"
_FILLER = (
    "on|in|at|for|the|of|by|around|about|during|over|all|all_of|all_day|whole|entire|circa|sometime|date|"
    '在|于|大约|大概|约|整个|左右|期间|之间|那天|当天|这天|那一天|全天|一整天|的时候|的|里|份|.|,|;|:|!|"|“|”|`|[|]'
)

WORDS = [*words("FESTIVAL", festivals.FESTIVALS), *words("BREAK", festivals.BREAKS)]


def days_of_month(first: int, last: int) -> When:
    return span(day_of_month(first), day_of_month(last))


def in_year(when: When, year: When) -> When | None:
    return within(when, year) if when.cycle == Cycle.YEARLY else None


def which_yearly(which: int, when: When) -> When | None:
    pin = {0: points.this, 1: coming, -1: previous}.get(which)
    return pin(when) if pin and when.cycle == Cycle.YEARLY else None


def _dashed(first: int, second: int) -> When | None:
    return numeric_date(first, second) if min(first, second) <= 12 and max(first, second) <= 31 else None


def _bare_days(first: int, last: int) -> When | None:
    return days_of_month(first, last) if 1 <= first < last <= 31 else None


def _run(first: int, rest: int | tuple[int, int]) -> tuple[int, int] | None:
    """Numbers that count up: "13, 14 and 15"."""
    second, last = rest if isinstance(rest, tuple) else (rest, rest)
    return (first, last) if second == first + 1 and last <= 31 else None


def _timestamp(day: When, moment: Time) -> When:
    """Midnight in a timestamp means the day itself."""
    return hours.at(day, hours.between(replace(moment, settled=True))) if moment.minutes else day


def _times_of_evening(day: tuple[int, Hours], times: tuple[Time, Time | None]) -> When:
    return hours.at(points.from_today(day[0]), hours.during(day[1], times))


def _round_week(first: int, last: int) -> When | None:
    """Saturday to Saturday."""
    return lengths.lasting(lengths.WEEK + lengths.ONE_DAY, points.weekday(first)) if first == last else None


def _to_day(first: When, number: int) -> When:
    return span(first, day_of_month(number))


_FIGURES = [
    Rule("DATE", f"YYYY {_SEPARATOR} FIGURES {_SEPARATOR} FIGURES", calendar_date),
    Rule("DATE", "YYYYMMDD", lambda parts: calendar_date(*parts)),
    Rule("DATE", f"FIGURES {_SEPARATOR} FIGURES {_SEPARATOR} YYYY", numeric_date),
    *(
        Rule("DATE", f"FIGURES {mark} FIGURES {mark} YY", lambda a, b, y: numeric_date(a, b, full_year(y)), 2)
        for mark in ("/", "-", "decimalpoint")
    ),
    Rule("DATE", "FIGURES / FIGURES", numeric_date),
    Rule(
        "DATE",
        "FIGURES decimalpoint FIGURES 日|号?",
        lambda a, b: numeric_date(a, b) if a > 12 else calendar_date(None, a, b),
    ),
    Rule("BARE_YEAR", "YYYY", lambda n: periods.numbered_year(n) if FIRST_YEAR <= n <= LAST_YEAR else None),
    Rule("DASHED_DATE", "FIGURES - FIGURES", _dashed),
    Rule("BARE_DAYS", f"{FROM}? FIGURES {TO} FIGURES", _bare_days),
    Rule("BARE_DAYS", "between FIGURES and FIGURES", _bare_days),
    Rule("RUN", f"NUMBER ,|{AND} NUMBER|RUN", _run),
    Rule("BARE_RUN", "RUN", lambda run: days_of_month(*run)),
    Rule("BARE_RUN", "FIGURES", day_of_month),
    Rule("COUNTS", f"NUMBER {TO} 第? NUMBER", lambda first, last: (first, last)),
    Rule("MONTH", f"YYYY {_SEPARATOR} FIGURES", lambda year, month: periods.month(month, year)),
    Rule("MONTH", "FIGURES /|- YYYY", periods.month),
    Rule("WEEK", "YYYY -? w FIGURES", lambda year, n: periods.nth_week(n, periods.numbered_year(year))),
    Rule("POINT", "DATE t TIME", _timestamp),
    Rule("POINT", f"DATE t TIME {TO} TIME", lambda day, a, b: hours.at(day, hours.between(a, b))),
    Rule("RANGE", "DATE / DATE", span, 3),
    Rule("RANGE", "DATE t TIME / POINT", lambda day, moment, last: span(_timestamp(day, moment), last)),
    Rule("POINT", "DASHED_DATE TIME", _timestamp),
    Rule("RANGE", f"DASHED_DATE {TO} DASHED_DATE", span, 3),
    Rule("RANGE", f"{FROM}? DATE {TO} DASHED_DATE", span, 3),
]

_DAYS = [
    Rule("DAY", "DATE|MONTHDAY|FESTIVAL"),
    Rule("DAY", "WEEKDAY", points.weekday),
    Rule("DATE", "DATE ,? YEAR", in_year, 1),
    Rule("DAY", "WEEKDAY ,? DATE|MONTHDAY", points.on_weekday),
    Rule("DAY", "DATE|MONTHDAY ,? WEEKDAY", lambda day, index: points.on_weekday(index, day), 1),
    Rule(
        "DAY",
        "DATE|MONTHDAY|DASHED_DATE ( WEEKDAY|WEEKDAY_NUMERAL .? )",
        lambda day, n: points.on_weekday(n, day),
    ),
    Rule("DAY", "DASHED_DATE WEEKDAY_ZH", lambda day, n: points.on_weekday(n, day) if 0 <= n <= 6 else None),
    Rule("DAY", "WEEKDAY|NAMED_DAY ( DATE|MONTHDAY )", lambda _, day: day),
    Rule("DAY", "NAMED_DAY ,? DATE", lambda _, day: day, 2),
    Rule("DAY", "NAMED_DAY"),
    Rule("BREAK", "FESTIVAL holiday|holidays|break|vacation|golden_week", break_of, 1),
    Rule("BREAK", "FESTIVAL 的? 假期|假|长假|小长假|黄金周|连假|假日|放假|期间|档", break_of, 1),
    Rule("PERIOD", "WEEK|WEEKEND|MONTH|SEASON|YEAR|BREAK|PORTION"),
    Rule("LENGTH", "SIMPLE_LENGTH"),
    Rule("LENGTH", "SIMPLE_LENGTH and|,|零|又? LENGTH", lengths.compound, 1),
]

_HOURS = [
    Rule("TIMES", "TIME", lambda moment: (moment, None)),
    Rule("TIMES", f"{FROM}? TIME {TO} TIME", lambda first, last: (first, last)),
    Rule("TIMES", f"{FROM}? BARE_TIME {TO} TIME", lambda first, last: (first, last)),
    Rule("BARE_TIME", "NUMBER", hours.time),
    Rule("HOURS", "TIMES", lambda times: hours.between(*times)),
    Rule("HOURS", "DAYPART"),
    Rule(
        "HOURS",
        f"{FROM}? DAYPART {TO}|{AND} DAYPART",
        lambda a, b: Hours(a.start, b.end) if a.start < b.end else None,
    ),
    Rule("POINT", "DAY_AND_PART", lambda day: hours.at(points.from_today(day[0]), day[1])),
    Rule("POINT", "DAY_AND_PART at|around|的? TIMES", _times_of_evening),
    Rule("POINT", "at? TIMES DAY_AND_PART", lambda times, day: _times_of_evening(day, times)),
    Rule("POINT", "DAY ,|的? HOURS", hours.at, 1),
    Rule("POINT", "HOURS ,|on|of? DAY", lambda part, day: hours.at(day, part), 2),
    Rule("WHEN", "RANGE|PERIOD ,|的? HOURS", hours.at, 5),
    Rule("WHEN", "HOURS", lambda part: replace(hours.at(points.DISCUSSED, part), kind="time"), 1),
]

_RANGES = [
    Rule("POINT", "DAY|PERIOD"),
    Rule("RANGE", f"{FROM}? POINT 左右? {TO} POINT 为止|止?", span, 3),
    Rule("RANGE", f"{FROM}? DATE {TO} NUMBER", _to_day, 2),
    Rule("RANGE", f"{FROM}? WEEKDAY {TO} WEEKDAY", _round_week),
    Rule("RANGE", f"{FROM}? FIGURES {TO} DATE", lambda n, last: span_back(day_of_month(n), last), 6),
    Rule("PAIR", f"POINT ,? {AND} POINT", listed),
    Rule("PAIR", "DAY ,|/? DAY", listed, 4),
    Rule("LIST", "PAIR"),
    Rule("LIST", f"PAIR ,? {AND}? DAY", listed, 4),
    Rule("LIST", f"DATE {AND} NUMBER", lambda first, number: listed(first, day_of_month(number))),
    Rule("WHEN", "POINT|RANGE"),
    Rule("WHEN", "before WEEKDAY", lambda index: until(points.weekday(index))),
    Rule("WHEN", "WEEKDAY 之前|以前", lambda index: until(points.weekday(index))),
    Rule(
        "WHEN", "until|till|til|untill|through|thru|up_to|up_until|直到|一直到|截至|截止到|待到 POINT", until
    ),
]

# A whole phrase may hold what free text would not trust, such as a bare 2027.
_PHRASES = [
    Rule("PHRASE", "WHEN"),
    Rule("PHRASE", "LIST|DASHED_DATE", cost=6),
    Rule("PHRASE", f"PHRASE ,|{AND} DAY", listed, 12),
    Rule("PHRASE", "BARE_DAYS", cost=7),
    Rule("PHRASE", "LENGTH forecast|weather|天气|预报?", lengths.lasting, 8),
    Rule("PHRASE", "YYYY FIGURES FIGURES", calendar_date, 8),
    Rule("PHRASE", "MONTH_ZH NUMBER", lambda month, day: within(day_of_month(day), month), 8),
    Rule("PHRASE", "BARE_YEAR", cost=8),
    Rule("PHRASE", "到|至 POINT 为止?", until, 8),
    Rule("PHRASE", "WHEN ( PHRASE )", lambda said, gloss: gloss if gloss.names_year else said, 8),
    Rule("PHRASE", f"{_FILLER} PHRASE", cost=10),
    Rule("PHRASE", f"PHRASE {_FILLER}", cost=10),
]

RULES = [*_FIGURES, *_DAYS, *_HOURS, *_RANGES, *_PHRASES]
