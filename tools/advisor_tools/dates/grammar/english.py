"""English rules."""

from dataclasses import replace

from advisor_tools.dates import hours, lengths, periods, points
from advisor_tools.dates.grammar.chart import Rule
from advisor_tools.dates.grammar.common import FROM, TO, days_of_month, in_year, which_yearly
from advisor_tools.dates.hours import Time
from advisor_tools.dates.lengths import ONE_DAY, lasting, offset
from advisor_tools.dates.points import DISCUSSED, TODAY, calendar_date, day_of_month, full_year, weekday
from advisor_tools.dates.values import DateRange
from advisor_tools.dates.when import Context, When, coming, previous, span, span_back, within

_COMING = "coming|upcoming|this_coming|this_upcoming|the_coming|the_upcoming"
_NEXT = f"next|following|{_COMING}"
_STARTING = "starting|beginning|commencing|starting_from|beginning_from"


def _which_weekday(which: int, index: int) -> When:
    if which == 0:
        return points.this(weekday(index))
    return points.next_weekday(index) if which > 0 else within(weekday(index), periods.week(-1))


def _days_in(days: tuple[int, int], month: When) -> When:
    first, last = days
    return span_back(day_of_month(first), within(day_of_month(last), month))


def _weekdays_in(days: tuple[int, int], week: When) -> When:
    first, last = days
    return span_back(weekday(first), within(weekday(last), week))


def _long_weekend(weekend: When, days: tuple[int, int]) -> When:
    return span(points.weekday_beside(days[0], within(weekday(6), weekend), -1), weekday(days[1]))


def _this_run(days: tuple[int, int]) -> When:
    """The run of weekdays that is under way, or else the next."""
    return span_back(weekday(days[0]), weekday(days[1]))


def _weekday_and_figures(index: int, first: int, last: int) -> When | None:
    """Monday 8 to 9 is a time of day, unless that Monday is the 8th."""
    start, end = hours.time(first), hours.time(last)
    if not (start and end):
        return None
    timed = hours.at(weekday(index), hours.between(start, end))

    def locate(context: Context) -> DateRange:
        dates = timed.locate(context)
        return days_of_month(first, last).locate(context) if dates.start.day == first < last else dates

    return replace(timed, locate=locate)


def _weekend_beside(side: int, day: When = DISCUSSED) -> When:
    return periods.weekend_in(points.weekday_beside(5 if side > 0 else 6, day, side))


def _weekdays_beside(days: tuple[int, int], side: int, day: When | None) -> When:
    near = points.weekday_beside(days[side < 0], day or DISCUSSED, side)
    return span(near, weekday(days[1])) if side > 0 else span_back(weekday(days[0]), near)


def _nth_days(first: int, last: int) -> When | None:
    """Higher ones are dates: "the 14th and 15th night"."""
    return points.days_of_stay((first, last)) if last <= 7 else None


def _from_date(length: lengths.Length, day: When) -> When:
    """A traveller's "ten days from July 1" is a stay. By itself, the phrase is July 11."""
    stay, counted = lasting(length, day), offset(length, day)
    return replace(stay, locate=lambda context: (stay if context.in_question else counted).locate(context))


def _spoken_year(century: int, rest: int) -> int | None:
    return century * 100 + rest if century in (19, 20) and 10 <= rest <= 99 else None


_DAYS = [
    Rule("MONTH_NUMBER", "MONTH_NAME .?"),
    Rule("DAY_NUMBER", "the? ORDINAL day?"),
    Rule("DAY_NUMBER", "the? NUMBER", lambda number: number if number < 100 else None),
    Rule("DAY_NUMBER", "WEEKDAY ,? the? ORDINAL", lambda _, number: number, 1),
    Rule("MONTHDAY", "the? ORDINAL", day_of_month),
    Rule("MONTHDAY", "the FIGURES", day_of_month),
    Rule("DAY", "WEEKDAY FIGURES", lambda index, number: points.on_weekday(index, day_of_month(number)), 3),
    Rule("DATE", "the? MONTH_NUMBER ,|-|/? DAY_NUMBER", lambda month, day: calendar_date(None, month, day)),
    Rule("DATE", "DAY_NUMBER of|in|-|/|,|.? MONTH_EN", lambda day, month: within(day_of_month(day), month)),
    Rule("DATE", "MONTH_EN ,|on? the ORDINAL", lambda month, day: within(day_of_month(day), month), 1),
    Rule("DATE", "YYYY ,|-|/|.? MONTH_NUMBER -|/? DAY_NUMBER", calendar_date),
    Rule("DATE", "YYYY ,|-|/? DAY_NUMBER of|-|/? MONTH_NAME", lambda y, d, m: calendar_date(y, m, d)),
    Rule("DATE", "MONTH_NUMBER -|/? DAY_NUMBER ,|-|/|.|of|in? YYYY", lambda m, d, y: calendar_date(y, m, d)),
    Rule("DATE", "FIGURES -|/ MONTH_NAME -|/ YY", lambda d, m, y: calendar_date(full_year(y), m, d)),
    Rule("DATE", "DATE of|in YEAR", in_year, 1),
    Rule("DATE", "YEAR ,|on? DATE", lambda year, day: in_year(day, year), 3),
    Rule("DATE", "FIGURES / FIGURES , YYYY", points.numeric_date),
    Rule("DAY", "the|that WEEKDAY", weekday),
    Rule("DAY", "the? following WEEKDAY", points.following, -1),
    Rule("DAY", "NAMED_DAY , WEEKDAY", lambda day, _: day),
    Rule(
        "DATE",
        "FIGURES MONTH_NUMBER YY",
        lambda d, m, y: calendar_date(full_year(y), m, d) if y > 23 else None,
    ),
    Rule("DAY", "WEEKDAY . DATE", points.on_weekday),
    Rule("DAY", "WHICH WEEKDAY", _which_weekday),
    Rule("DAY", "WHICH WEEKDAY ,? DATE|MONTHDAY", lambda _, index, day: points.on_weekday(index, day)),
    Rule("DAY", f"{_COMING} WEEKDAY", lambda index: coming(weekday(index)), -1),
    Rule("DAY", "past|this_past|the_past WEEKDAY", lambda index: previous(weekday(index)), -1),
    Rule("DAY", "the? WEEKDAY after_next", lambda index: within(weekday(index), periods.week(2))),
    Rule("DAY", "the? WEEKDAY of|in|,? WEEK|WEEKEND", lambda index, week: within(weekday(index), week)),
    Rule("DAY", "WEEK|WEEKEND ,? on? WEEKDAY", lambda week, index: within(weekday(index), week)),
    Rule("DAY", "WEEKDAY ,? COUNTED", lambda index, day: within(weekday(index), periods.week_holding(day))),
    Rule("DAY", "COUNTED on WEEKDAY", lambda day, index: within(weekday(index), periods.week_holding(day))),
    Rule("DAY", "the? WEEKDAY SIDE DAY", lambda index, side, day: points.weekday_beside(index, day, side)),
    Rule("DAY", "NUMBER WEEKDAYS|WEEKDAY from_now|from_today|later", points.weekdays_ahead),
    Rule("DAY", "WHICH DATE", which_yearly),
    Rule("NTH", "the? ORDINAL"),
    Rule("NTH", "the? last|final", lambda: -1),
    Rule("DAY", "NTH WEEKDAY of|in PERIOD", periods.nth_weekday, -1),
    Rule("DAY", "NTH day of|in PERIOD", periods.nth_day, 1),
    Rule("DAY", "the ORDINAL day", points.day_of_stay),
    Rule("DAY", "DAY_OF_STAY day", cost=-1),
    Rule("DAY_OF_STAY", "the NTH_OF_STAY"),
    Rule("DAY_OF_STAY", "my|our very? last|final", lambda: points.LAST_DAY),
    Rule("DAY_OF_STAY", "my|our ORDINAL", points.day_of_stay),
    Rule("POINT", "DAY_OF_STAY DAYPART", hours.at, -1),
    Rule("IN_STAY", "NTH_OF_STAY day"),
    Rule("IN_STAY", "NTH_OF_STAY DAYPART", hours.at),
    Rule("IN_STAY", f"the? ORDINAL and|&|{TO} ORDINAL days|nights|day|night", _nth_days),
    Rule("IN_STAY", "day|days|night|nights NUMBER|COUNTS|RUN", points.days_of_stay),
    Rule("DAY", "the_first_day|our_first_day|my_first_day|day_1|day_one is|on DAY"),
    Rule("DAY", "DAY is the_first_day|our_first_day|my_first_day|day_1|day_one"),
    Rule("FESTIVAL", "the? FESTIVAL festival"),
    Rule("FESTIVAL", "the FESTIVAL"),
]

_COUNTING = [
    Rule(
        "SIMPLE_LENGTH", "NUMBER -|more|extra|further|full|whole? UNIT", lambda count, unit: unit.times(count)
    ),
    Rule("SIMPLE_LENGTH", "a|an|another whole|full|extra|further|second|third|fourth|fifth? UNIT"),
    Rule("SIMPLE_LENGTH", "a? couple of? more|extra? UNIT", lambda unit: unit.times(2)),
    Rule("SIMPLE_LENGTH", "few|a_few|several UNIT", lambda unit: unit.several()),
    Rule("SIMPLE_LENGTH", "half a|an UNIT", lambda unit: unit.half()),
    Rule("SIMPLE_LENGTH", "NUMBER and_a_half|.5 UNIT", lambda count, unit: unit.times(count) + unit.half()),
    Rule("SIMPLE_LENGTH", "a|an|one UNIT and_a_half", lambda unit: unit + unit.half()),
    Rule("SIMPLE_LENGTH", "NUMBER day|days and|,|/? NUMBER night|nights", lambda n, _: ONE_DAY.times(n)),
    Rule("NUMBER", "a_hundred", lambda: 100),
    Rule("DISTANCE", "LENGTH"),
    Rule("DISTANCE", "the? day", lambda: ONE_DAY),
    Rule("COUNTED", "in|after about|around|exactly? LENGTH time|from_now|from_today?", offset),
    Rule("COUNTED", "LENGTH later|hence|out|ahead|away|from_now|in_the_future", offset),
    Rule("COUNTED", "LENGTH ago|earlier|back", lambda length: offset(-length)),
    Rule("DAY", "COUNTED"),
    Rule("WORKDAYS", "NUMBER business|working|work day|days"),
    Rule("DAY", "in WORKDAYS", lengths.working_days_after),
    Rule("DAY", "WORKDAYS from|after DAY", lengths.working_days_after),
    Rule("DAY", "DISTANCE from|after DAY", lengths.chained, 1),
    Rule(
        "DAY", "DISTANCE before|prior_to|ahead_of DAY", lambda length, day: lengths.chained(-length, day), 1
    ),
    Rule("DAY", "a_week on? NAMED_DAY", lambda day: offset(lengths.WEEK, day)),
    Rule("DAY", "the? WEEKDAY after this one?", lambda index: offset(lengths.WEEK, weekday(index))),
    Rule("DAY", "a_week on WEEKDAY", lambda index: offset(lengths.WEEK, weekday(index))),
    Rule("WHEN", "WEEKDAY week", lambda index: offset(lengths.WEEK, weekday(index))),
    Rule("DAY", "this_time WHICH UNIT", lambda which, unit: offset(unit.times(which))),
    Rule("DAY", "LENGTH ago today", lambda length: offset(-length)),
    Rule("DAY", "the? next weekday|workday|working_day|business_day", lambda: lengths.working_days_after(1)),
    Rule("SAME_TIME", "on? this_day|this_date|today", lambda: TODAY),
    Rule("SAME_TIME", "this|the_same|same week", lambda: periods.week(0)),
    Rule("SAME_TIME", "this weekend", lambda: periods.weekend(0)),
    Rule("SAME_TIME", "this|the_same|same month", lambda: periods.relative_month(0)),
    Rule(
        "SAME_TIME",
        "the_same|same|those|these|that day|days|date|dates|time|period",
        lambda: DISCUSSED,
    ),
    Rule("WHEN", "SAME_TIME of|,? YEAR", lengths.in_other_year, -1),
    Rule("WHEN", "YEAR ,|at? SAME_TIME", lambda year, when: lengths.in_other_year(when, year), -1),
    Rule("RANGE", "this week and|& the? next week?", lambda: span(periods.week(0), periods.week(1))),
    Rule("PHRASE", "this week or the? next week?", lambda: span(periods.week(0), periods.week(1))),
    Rule("RANGE", f"the? {_NEXT} LENGTH", lasting),
    Rule("RANGE", f"the? NUMBER {_NEXT} UNIT", lambda count, unit: lasting(unit.times(count))),
    Rule("RANGE", "within LENGTH", lasting),
    Rule("RANGE", "in|within|over the_next|the_coming UNIT", lasting),
    Rule("RANGE", "the? next|coming fortnight", lambda: lasting(lengths.WEEK.times(2))),
    Rule("DAY", "the? next hour", lambda: points.NOW),
    Rule("RANGE", "the? last|past|previous LENGTH", lengths.past),
    Rule("RANGE", f"for? LENGTH ,? {_STARTING} on? POINT", lasting),
    Rule("RANGE", f"the? {_NEXT} LENGTH ,? from|{_STARTING} on? POINT", lasting),
    Rule("RANGE", "for LENGTH ,? from POINT", lasting),
    # Three days from Friday is Monday, but three nights from Friday is a stay.
    Rule(
        "WHEN",
        "NUMBER night|nights|nites|nt|nts from POINT",
        lambda n, day: lasting(ONE_DAY.times(n), day),
        -1,
    ),
    Rule("WHEN", "LENGTH from DATE", _from_date, -1),
    Rule("RANGE", "LENGTH , from POINT", lasting),
    Rule("RANGE", f"for? LENGTH ,? from POINT {TO} POINT", lambda _, first, last: span(first, last)),
    Rule("RANGE", f"the? week {_STARTING} on? DAY", lambda day: lasting(lengths.WEEK, day)),
    Rule("RANGE", f"from|{_STARTING}? on? DAY ,? for LENGTH", lambda day, length: lasting(length, day)),
    Rule("RANGE", "DAY and the? next|following LENGTH", lambda day, n: lasting(n + ONE_DAY, day)),
    Rule("END", "the? first", lambda: 1),
    Rule("END", "the? last|final", lambda: -1),
    Rule("RANGE", "END LENGTH of|in PERIOD", lengths.edge),
    Rule("RANGE", "END NUMBER of PERIOD", lambda end, n, period: lengths.edge(end, ONE_DAY.times(n), period)),
    Rule("RANGE", "END fortnight of|in PERIOD", lambda end, at: lengths.edge(end, ONE_DAY.times(14), at)),
    Rule("SHARE", "the? next|following|last|final LENGTH"),
    Rule("DELAY", "LENGTH later"),
    Rule("DELAY", "LENGTH before|beforehand", lambda length: -length),
    Rule("DELAY", "LENGTH earlier|sooner|early", lambda length: -length),
    Rule("SHIFT", "back|out by? LENGTH"),
    Rule("SHIFT", "postpone|postponed|delay|delayed it|that|everything|the_trip? by|for? LENGTH"),
    Rule("SHIFT", "forward|up|earlier by? LENGTH", lambda length: -length),
    Rule("SHIFT", "later by LENGTH"),
]

# Counted from the dates under discussion.
_BESIDE = [
    Rule("SIDE", "before|beforehand|prior that?", lambda: -1),
    Rule("SIDE", "after|afterwards that?", lambda: 1),
    Rule("WHEN", "the LENGTH SIDE", lengths.beside, 2),
    Rule("WHEN", "the WEEKDAY SIDE", lambda index, side: points.weekday_beside(index, DISCUSSED, side), 2),
    Rule("WHEN", "the WEEKDAY_PAIR SIDE DAY?", _weekdays_beside),
    Rule("WHEN", "the weekend SIDE", _weekend_beside, 2),
    Rule("WHEN", "the week before that?", lambda: periods.week_holding(offset(-lengths.WEEK, DISCUSSED)), 2),
    Rule(
        "WHEN", "the DAYPART SIDE", lambda part, side: hours.at(offset(ONE_DAY.times(side), DISCUSSED), part)
    ),
]

_PERIODS = [
    Rule("WEEK", "WHICH week|wk", periods.week),
    Rule("WEEK", f"{_COMING} week", lambda: periods.week(1)),
    Rule("WEEK", "the_week|my_week|all_week|this_weeks", lambda: periods.week(0)),
    Rule("WEEK", "that_week|the_same_week", lambda: periods.week_holding(DISCUSSED)),
    Rule("WEEK", "the? week of|containing DAY|DASHED_DATE", periods.week_holding),
    Rule("WEEK", "w/c DAY", periods.week_holding),
    Rule("WEEK", "FESTIVAL week", periods.week_holding),
    Rule("WEEK", "the? week after DAY", lambda day: periods.week_holding(offset(lengths.WEEK, day))),
    Rule("WEEK", "the? week before DAY", lambda day: periods.week_holding(offset(-lengths.WEEK, day))),
    Rule("WEEK", "the_week_after|the_following_week", lambda: periods.week_holding(lengths.A_WEEK_ON), -1),
    Rule("WEEK", "NTH week of|in|,? QUARTER|MONTH_EN|YEAR|BARE_YEAR", periods.nth_week, -1),
    Rule("WEEK", "week FIGURES of|,? YEAR?", lambda n, year: periods.nth_week(n, year or periods.year(0))),
    Rule(
        "PORTION",
        "WHICH workweek|work_week|working_week|business_week",
        lambda n: periods.working_days(periods.week(n)),
    ),
    Rule("PORTION", "weekdays of? WEEK", periods.working_days),
    Rule("PORTION", "midweek", lambda: periods.part("middle", periods.week(0))),
    Rule("PORTION", "midweek WEEK", lambda week: periods.part("middle", week)),
    Rule("WEEKEND", "WHICH weekend|weekends|week_end|wknd|weeknd", periods.weekend),
    Rule("WEEKEND", f"the|{_COMING}? weekend|wknd|weeknd", lambda: periods.weekend(0)),
    Rule("WEEKEND", "the? weekend of RANGE", periods.weekend_in, 1),
    Rule("WEEKEND", "WEEK weekend", periods.weekend_in),
    Rule(
        "WEEKEND",
        "the_following_weekend",
        lambda: periods.weekend_in(lengths.A_WEEK_ON),
        -1,
    ),
    Rule("WEEKEND", "that_weekend", lambda: periods.weekend_in(DISCUSSED)),
    Rule("WEEKEND", "the? weekend of WEEK", periods.weekend_in),
    Rule("WEEKEND", "the? weekend of DAY", periods.weekend_in, 1),
    Rule("WEEKEND", "the? weekend SIDE DAY", _weekend_beside),
    Rule("WEEKEND", "the? weekend|long_weekend of FESTIVAL", periods.long_weekend),
    Rule("WEEKEND", "FESTIVAL|DATE long|holiday? weekend", periods.long_weekend),
    Rule("WEEKEND", "NTH weekend of|in MONTH_EN|YEAR", periods.nth_weekend, -1),
    Rule("MONTH", "MONTH_EN"),
    Rule("MONTH_EN", "MONTH_NAME", periods.month),
    Rule("MONTH_EN", "MONTH_NUMBER ,|-|/|of|in? YYYY", periods.month),
    Rule("MONTH_EN", "YYYY ,|-|/? MONTH_NAME", lambda year, month: periods.month(month, year)),
    Rule("MONTH_EN", "the? month of MONTH_EN"),
    Rule("MONTH_EN", "WHICH month", periods.relative_month),
    Rule("MONTH_EN", f"{_COMING} month", lambda: periods.relative_month(1)),
    Rule("MONTH_EN", "the_month", lambda: periods.relative_month(0)),
    Rule("MONTH_EN", "NTH month of YEAR", periods.nth_month),
    Rule("YEAR", "WHICH year", periods.year),
    Rule("YEAR", "in|of|year|the_year BARE_YEAR"),
    Rule("YYYY", "NUMBER NUMBER", _spoken_year),
    Rule("SEASON", "the SEASON"),
    Rule("QUARTER", "q FIGURES", periods.quarter),
    Rule("QUARTER", "the? ORDINAL quarter", periods.quarter),
    Rule("PORTION", "QUARTER"),
    Rule("PORTION", "WHICH quarter", periods.relative_quarter),
    Rule("PORTION", "the? PART -? WEEK|MONTH_EN|SEASON|YEAR|BARE_YEAR", periods.part, 1),
    Rule("PORTION", "the? PART year|the_year", lambda which: periods.part(which, periods.year(0))),
    Rule("PORTION", "the? PART -? month", lambda which: periods.part(which, periods.relative_month(0))),
    Rule("PORTION", "the? PART -? week", lambda which: periods.part(which, periods.week(0))),
    Rule("PORTION", "mid -? to? -? late MONTH_EN", periods.middle_to_late),
    Rule("PORTION", "month_end", lambda: periods.part("end", periods.relative_month(0))),
    Rule("TWO_AWAY", "after the? next", lambda: 2),
    Rule("TWO_AWAY", "before the? last", lambda: -2),
    Rule("WEEK", "the? week TWO_AWAY", periods.week),
    Rule("WEEKEND", "the? weekend TWO_AWAY", periods.weekend),
    Rule("MONTH_EN", "the? month TWO_AWAY", periods.relative_month),
    Rule("YEAR", "the? year TWO_AWAY", periods.year),
]


def _yearly_rules(symbol: str) -> list[Rule]:
    """Next Easter, June of next year, summer 2027."""
    return [
        Rule(symbol, f"WHICH {symbol}", which_yearly, 1),
        Rule(symbol, f"{_COMING} {symbol}", lambda when: which_yearly(1, when), 1),
        Rule(symbol, f"{symbol} of|in|,? YEAR|BARE_YEAR", in_year, 1),
        Rule(symbol, f"YEAR|BARE_YEAR in|,|-? {symbol}", lambda year, when: in_year(when, year), 1),
    ]


_RANGES = [
    Rule("DAY_NUMBERS", f"{FROM}? DAY_NUMBER {TO} DAY_NUMBER", lambda first, last: (first, last)),
    Rule("DAY_NUMBERS", f"between DAY_NUMBER and|{TO} DAY_NUMBER", lambda first, last: (first, last)),
    Rule("DAY_NUMBERS", "DAY_NUMBER and|& DAY_NUMBER", lambda a, b: (a, b) if b == a + 1 else None),
    Rule("DAY_NUMBERS", "RUN"),
    Rule("RANGE", "DAY_NUMBERS of|in|,? MONTH_EN", _days_in),
    Rule("RANGE", "MONTH_EN ,? DAY_NUMBERS", lambda month, days: within(days_of_month(*days), month), 4),
    Rule("RANGE", f"{FROM}? the? FIGURES {TO} MONTHDAY", lambda a, last: span(day_of_month(a), last), 4),
    Rule("RANGE", f"{FROM}? MONTHDAY {TO} FIGURES", lambda first, b: span(first, day_of_month(b)), 4),
    Rule("RANGE", f"between POINT and|{TO} POINT", span, 3),
    Rule(
        "RANGE", f"between DATE and|{TO} NUMBER", lambda first, number: span(first, day_of_month(number)), 3
    ),
    Rule("RANGE", "RANGE ,|of|in? YEAR|BARE_YEAR", in_year, 4),
    Rule("WEEKDAY_PAIR", f"{FROM}? WEEKDAY {TO} WEEKDAY", lambda first, last: (first, last)),
    Rule("WEEKDAY_PAIR", "between WEEKDAY and WEEKDAY", lambda first, last: (first, last)),
    Rule("WEEKDAY_PAIR", "WEEKDAY and|&|+|/ WEEKDAY", lambda a, b: (a, b) if b == a + 1 else None),
    Rule("WEEKDAY_PAIR", "WEEKDAY /|, WEEKDAY_PAIR", lambda a, b: (a, b[1]) if b[0] == a + 1 else None),
    Rule("RANGE", "WEEKDAY_PAIR of|,? WEEK", _weekdays_in),
    Rule("RANGE", "WEEK ,? WEEKDAY_PAIR", lambda week, days: within(span(*map(weekday, days)), week)),
    Rule("WHEN", "WEEKEND ,? WEEKDAY_PAIR", _long_weekend, -1),
    Rule("RANGE", "this WEEKDAY_PAIR", _this_run, -1),
    Rule("RANGE", "since DAY", lambda day: span_back(day, TODAY)),
]

_HOURS = [
    Rule("TIME", "TIME|BARE_TIME MERIDIEM", Time.during),
    Rule("TIME", "BARE_TIME o'clock|oclock|o_clock"),
    Rule(
        "TIME",
        "NUMBER decimalpoint? NUMBER MERIDIEM",
        lambda h, m, half: (t := hours.time(h, m)) and t.during(half),
        3,
    ),
    Rule("TIME", "TIME|BARE_TIME in_the|at DAYPART", Time.during),
    Rule("TIME", "TIME|BARE_TIME -? ish"),
    Rule("TIME", "half_past TIME|BARE_TIME", lambda moment: moment.plus(30)),
    Rule("TIME", "a? quarter_past TIME|BARE_TIME", lambda moment: moment.plus(15)),
    Rule("TIME", "a? quarter_to TIME|BARE_TIME", lambda moment: moment.plus(-15)),
    Rule("TIMES", "at BARE_TIME", lambda moment: (moment, None)),
    Rule("TIMES", f"from TIME|BARE_TIME {TO} BARE_TIME", lambda first, last: (first, last)),
    Rule("TIMES", f"TIME {TO} BARE_TIME", lambda first, last: (first, last), 1),
    Rule("TIMES", "between TIME|BARE_TIME and TIME|BARE_TIME", lambda first, last: (first, last)),
    Rule("HOURS", "at|around|at_around|at_about|by|@ TIMES", lambda times: hours.between(*times)),
    Rule("HOURS", "in_the|at|during_the|the DAYPART"),
    Rule("HOURS", "DAYPART ,|at|around? TIMES", hours.during),
    Rule("HOURS", "after|from TIME", hours.after),
    Rule("HOURS", "before|until|till TIME", hours.before),
    Rule("DAY_AND_PART", "later|earlier|early|late? this DAYPART", lambda part: (0, part)),
    Rule("WHEN", f"WEEKDAY FIGURES {TO} FIGURES", _weekday_and_figures, -1),
    Rule(
        "WHEN",
        f"NAMED_DAY BARE_TIME {TO} BARE_TIME",
        lambda day, a, b: hours.at(day, hours.between(a, b)),
        -1,
    ),
    Rule(
        "POINT",
        "at? TIMES on? DAY DAYPART",
        lambda times, day, part: hours.at(day, hours.during(part, times)),
    ),
    Rule("POINT", "NAMED_DAY after BARE_TIME", lambda day, moment: hours.at(day, hours.after(moment))),
    Rule("POINT", "NAMED_DAY before BARE_TIME", lambda day, moment: hours.at(day, hours.before(moment))),
    Rule("HALF_DAY", "MERIDIEM", lambda half: hours.AFTERNOON if half.start else hours.MORNING),
    Rule("POINT", "NAMED_DAY HALF_DAY", hours.at),
    Rule("POINT", "WEEKDAY HALF_DAY", lambda index, half: hours.at(weekday(index), half)),
    Rule("POINT", "that DAYPART", lambda part: hours.at(DISCUSSED, part)),
    Rule("POINT", "the? next|following DAYPART", lambda part: hours.at(points.DAY_AFTER, part)),
    Rule("POINT", "WEEKDAY DAYPART of? WEEK", lambda n, part, week: hours.at(within(weekday(n), week), part)),
]

RULES = [
    *_DAYS,
    *_COUNTING,
    *_BESIDE,
    *_PERIODS,
    *_RANGES,
    *_HOURS,
    *(
        rule
        for symbol in ("FESTIVAL", "MONTH_EN", "SEASON", "BREAK", "QUARTER", "WEEK", "WEEKEND")
        for rule in _yearly_rules(symbol)
    ),
]
