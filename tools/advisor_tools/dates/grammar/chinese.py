"""Chinese rules."""

from advisor_tools.dates import hours, lengths, lunar, periods, points, remarks
from advisor_tools.dates.breaks import break_of
from advisor_tools.dates.festivals import NATIONAL_DAY
from advisor_tools.dates.grammar.chart import Rule
from advisor_tools.dates.grammar.common import AND, FROM, TO, days_of_month, in_year, which_yearly
from advisor_tools.dates.hours import Time
from advisor_tools.dates.lengths import lasting, offset
from advisor_tools.dates.points import OPENING_DAY, day_of_month, weekday
from advisor_tools.dates.when import When, annotated, listed, span, within

_WEEK = "周|星期|礼拜"
_AFTER = "后|以后|之后|过后"
_BASE_DAY = "DATE|MONTHDAY|FESTIVAL|NAMED_DAY|WEEKDAY_DAY|LUNAR_DATE"
_BEFORE = "前|以前|之前"


def _day_in(month: When, number: int) -> When:
    return within(day_of_month(number), month)


def _weekday_in(which: int, index: int) -> When:
    return within(weekday(index), periods.week(which))


def _lunar_date(year: When | None, month: int, day: int | None = None) -> When:
    """A year before a lunar date is the lunar year, whose 腊月 falls in the next solar one."""
    if year is None:
        return lunar.lunar_date(month, day)
    return When(
        "day" if day else "range",
        lambda context: lunar.lunar_date(month, day, year.locate(context).start.year).locate(context),
        names_year=True,
    )


def _weekend_after(day: When) -> When:
    return periods.weekend_in(points.weekday_beside(5, day.holiday_break or day, 1))


def _turn_of_month(first: When, second: When) -> When:
    days = lengths.ONE_DAY.times(5)
    return annotated(span(lengths.edge(-1, days, first), lengths.edge(1, days, second)), remarks.approximate)


_DAYS = [
    Rule("WEEKDAY_ZH", f"{_WEEK} NUMBER", lambda number: number - 1 if number < 10 else None),
    Rule("WEEKDAY_ZH", f"{_WEEK} 日|天", lambda: 6),
    Rule("WEEKDAY", "WEEKDAY_ZH", lambda index: index if 0 <= index <= 6 else None),
    Rule("DAY", "WEEKDAY_ZH", weekday, 1),
    Rule("DAY", "WHICH_ZH 个? WEEKDAY_ZH", _weekday_in),
    Rule("DAY", "WEEK|WEEKEND 的 WEEKDAY", lambda week, index: within(weekday(index), week)),
    Rule("DAY", "NAMED_DAY WEEKDAY_ZH", lambda day, _: day, 5),
    Rule("MONTHDAY", "NUMBER 日|号", lambda number: day_of_month(number) if number < 100 else None),
    Rule("DATE", "MONTH 的? NUMBER 日|号", _day_in),
    # Nobody says 五月三 for May 3, so 五月三亚 is safe.
    Rule(
        "DATE", "MONTH_ZH NUMBER", lambda month, number: _day_in(month, number) if 10 <= number < 40 else None
    ),
    Rule("DATE", "MONTH_ZH FIGURES", _day_in),
    Rule("DATE", "YEAR 的? DATE", lambda year, day: in_year(day, year), 2),
    Rule("DATE", "公历|阳历|新历|国历 DATE"),
    Rule("NTH_ZH", "第 NUMBER"),
    Rule("NTH_ZH", "最后一|最后1", lambda: -1),
    Rule("NTH_ZH", "头一|首", lambda: 1),
    Rule("NTH_ZH", "倒数第 NUMBER", lambda number: -number),
    Rule(
        "DAY", "PERIOD 的? NTH_ZH 个? WEEKDAY", lambda period, n, index: periods.nth_weekday(n, index, period)
    ),
    Rule("DAY", "PERIOD 的? NTH_ZH 天", lambda period, number: periods.nth_day(number, period)),
    Rule("DAY", "FESTIVAL 的? NTH_ZH 天", lambda day, number: periods.nth_day(number, break_of(day))),
    Rule("DAY", "第 NUMBER 天", points.day_of_stay),
    Rule("IN_STAY", "第 NUMBER|COUNTS|RUN 天|日|晚|夜", points.days_of_stay, 1),
    Rule("IN_STAY", "第 NEIGHBOURS 天|晚", lambda second: points.days_of_stay((second - 1, second)), 2),
    Rule("IN_STAY", "第 NUMBER 第 NUMBER 天|晚", lambda *numbers: points.days_of_stay(numbers)),
    Rule("IN_STAY", "头天|头一天|首日 HOURS?", lambda at: hours.at(OPENING_DAY, at) if at else OPENING_DAY),
    Rule(
        "IN_STAY", "倒数第 NUMBER 天|晚", lambda number: points.day_from_end(number) if number < 30 else None
    ),
    Rule("POINT", "最后一晚|最后一夜", lambda: hours.at(points.LAST_DAY, hours.EVENING)),
    Rule("DAY", "DAY 是|算|算是 第一天|第1天"),
    Rule("DAY", "DATE|FESTIVAL 那天|当天|这天|那一天|当日"),
    Rule("FESTIVAL", "YEAR 的? FESTIVAL", lambda year, when: in_year(when, year)),
    Rule("FESTIVAL", "WHICH_ZH 个 FESTIVAL", which_yearly),
]

_LUNAR = [
    Rule("ANY_MONTH", "NUMBER 月"),
    Rule("ANY_MONTH", "LUNAR_MONTH"),
    Rule("LUNAR_MONTH", "闰 NUMBER 月", lambda number: -number),
    Rule("MARKED_MONTH", "农历|阴历|旧历 的? ANY_MONTH"),
    Rule("MARKED_MONTH", "LUNAR_MONTH"),
    Rule("LUNAR_DAY", "初 NUMBER", lambda number: number if 1 <= number <= 10 else None),
    Rule("LUNAR_DATE", "YEAR? 的? MARKED_MONTH LUNAR_DAY|NUMBER 日|号?", _lunar_date),
    Rule("LUNAR_DATE", "YEAR? ANY_MONTH LUNAR_DAY", _lunar_date),
    Rule("LUNAR_DATE", "农历|阴历 YEAR ANY_MONTH LUNAR_DAY|NUMBER 日|号?", _lunar_date),
    Rule("LUNAR_DATE", "大年|年|春节|过年 LUNAR_DAY", lambda day: lunar.lunar_date(1, day)),
    Rule("LUNAR_DATE", "大年 NUMBER", lambda day: lunar.lunar_date(12 if day > 20 else 1, day)),
    Rule("LUNAR_DATE", "农历|阴历? LUNAR_DAY", lunar.lunar_day, 1),
    Rule("LUNAR_DATE", "农历|阴历 NUMBER", lunar.lunar_day, 1),
    Rule("LUNAR_DATE", "YEAR 的? LUNAR_DATE", lambda year, day: in_year(day, year), 1),
    Rule("DAY", "LUNAR_DATE"),
    Rule("DAY", "下月|下个月 LUNAR_DAY", lunar.day_of_next_month),
    Rule("PORTION", "YEAR? MARKED_MONTH", _lunar_date),
    Rule("RANGE", f"{FROM}? LUNAR_DATE {TO} NUMBER", lambda first, day: span(first, lunar.lunar_day(day))),
]

_COUNTING = [
    Rule("SIMPLE_LENGTH", "几|好几|数 UNIT", lambda unit: unit.several()),
    Rule("SIMPLE_LENGTH", "半 UNIT", lambda unit: unit.half()),
    Rule("SIMPLE_LENGTH", "NUMBER 个半月", lambda count: lengths.MONTH.times(count) + lengths.MONTH.half()),
    Rule("SIMPLE_LENGTH", "NUMBER 个半小时", lambda n: lengths.ONE_HOUR.times(n) + lengths.ONE_HOUR.half()),
    Rule("SIMPLE_LENGTH", "NUMBER 天 NUMBER 晚|夜", lambda days, _: lengths.ONE_DAY.times(days)),
    Rule("SIMPLE_LENGTH", "NUMBER 晚|夜 NUMBER 天", lambda _, days: lengths.ONE_DAY.times(days)),
    Rule("SIMPLE_LENGTH", "NUMBER 晚|夜|个晚上|日游|日自由行|日跟团|日行程|日之旅", lengths.ONE_DAY.times),
    Rule("SIMPLE_LENGTH", "俩月", lambda: lengths.MONTH.times(2)),
    Rule("LENGTH_ZH", "LENGTH"),
    Rule("LENGTH_ZH", "NUMBER 日", lengths.ONE_DAY.times),
    Rule("LENGTH_ZH", "半月", lengths.MONTH.half),
    Rule("COUNTED", f"LENGTH_ZH {_AFTER}", offset),
    Rule("COUNTED", f"LENGTH {_BEFORE}", lambda length: offset(-length)),
    Rule("COUNTED", "过|再过 LENGTH", offset),
    Rule("DAY", "COUNTED 的? WEEKDAY_ZH", lambda day, n: within(weekday(n), periods.week_holding(day))),
    Rule("DAY", "COUNTED 的今天"),
    Rule("DAY", f"{_BASE_DAY}|BREAK 的? {_AFTER} 的? 第? LENGTH", lambda day, length: offset(length, day), 1),
    Rule("DAY", f"{_BASE_DAY} 的? {_BEFORE} 的? LENGTH", lambda day, length: offset(-length, day), 1),
    Rule("DAY", f"{_BASE_DAY} 的? LENGTH {_AFTER}", lambda day, length: offset(length, day), 1),
    Rule("DAY", f"{_BASE_DAY} 的? LENGTH {_BEFORE}", lambda day, length: offset(-length, day), 1),
    Rule("DAY", "YEAR 的? 今天|今日", lambda year: in_year(points.TODAYS_DATE, year)),
    Rule(
        "WHEN",
        "YEAR 的? 同期|同一时间|同时期|那几天|那天",
        lambda year: lengths.in_other_year(points.DISCUSSED, year),
    ),
    Rule(
        "WHEN", "YEAR 的? 这时候|这个时候|这会儿|这天", lambda year: lengths.in_other_year(points.TODAY, year)
    ),
    Rule("DAY", "下个|下一个 工作日", lambda: lengths.working_days_after(1)),
    Rule("RANGE", "未来|接下来|今后|往后|之后|后面|随后|后|最近|近|这 的|这? LENGTH_ZH 内|里?", lasting, 1),
    Rule("RANGE", "LENGTH_ZH 内|之内|以内", lasting),
    Rule("RANGE", "过去|前 的? LENGTH", lengths.past, 1),
    Rule("RANGE", "之前|此前|在那之前|在这之前 的? LENGTH", lambda length: lengths.beside(length, -1), 1),
    Rule("POINT", "前一晚|头天晚上", lambda: hours.at(points.DAY_BEFORE, hours.EVENING)),
    Rule(
        "RANGE",
        f"{FROM}? POINT 起|开始|算起 ,? 的|连续|往后|未来|共|玩|待|住? LENGTH",
        lambda day, n: lasting(n, day),
    ),
    Rule("RANGE", "PERIOD 的? 前|头 LENGTH", lambda period, length: lengths.edge(1, length, period)),
    Rule("RANGE", "PERIOD 的? 后|最后 LENGTH", lambda period, length: lengths.edge(-1, length, period)),
    Rule("RANGE", "FESTIVAL 的? 头 LENGTH", lambda day, length: lengths.edge(1, length, break_of(day))),
    Rule("RANGE", "FESTIVAL 的? 最后 LENGTH", lambda day, length: lengths.edge(-1, length, break_of(day))),
    Rule("RANGE", "MONTH_ZH 底|末 MONTH_ZH 初", _turn_of_month),
    Rule("RANGE", "DAY 前后", lengths.around),
    Rule("SHARE", "后|最后|后面|接下来|随后|这 LENGTH"),
    Rule("SHARE", "前 LENGTH", lambda length: length if length.days > 2 else None),  # 前两天 is the other day
    Rule("SHARE", "玩|待|呆|住 LENGTH 后|之后"),
    Rule("STAY", "待|呆|住|停留|逗留 上|个? LENGTH"),
    Rule("SHIFT", "推迟|延后|延期|推后|顺延|延迟|后移|往后推|往后挪|往后延|往后移|晚 个? LENGTH"),
    Rule("SHIFT", "提前|提早|前移|往前推|往前挪|往前提|往前移|早 个? LENGTH", lambda length: -length),
]

_PERIODS = [
    Rule("WEEK", f"WHICH_ZH 个? {_WEEK}", periods.week),
    Rule("WEEK", f"DAY 的? 那|那一|那个|所在的|当 {_WEEK}", periods.week_holding),
    Rule(
        "WEEK", f"MONTH|YEAR 的? NTH_ZH 个? {_WEEK}", lambda period, number: periods.nth_week(number, period)
    ),
    Rule("WEEKEND", "WHICH_ZH? 个? 周末|双休日|礼拜末", lambda which: periods.weekend(which or 0)),
    Rule("WEEK", f"再下|再往后 一? 个? {_WEEK}", lambda: periods.week_holding(lengths.A_WEEK_ON)),
    Rule("WEEKEND", "再下|再往后 一? 个? 周末", lambda: periods.weekend_in(lengths.A_WEEK_ON)),
    Rule("WEEKEND", "WEEK 的? 周末", periods.weekend_in, 1),
    Rule("WEEKEND", "DAY|PORTION 的? 那个周末|那周末", periods.weekend_in),
    Rule("WEEKEND", f"DAY|BREAK {_AFTER} 的? 第一个|那个|的 周末", _weekend_after),
    Rule(
        "WEEKEND",
        "MONTH|YEAR 的? NTH_ZH 个? 周末",
        lambda period, number: periods.nth_weekend(number, period),
    ),
    Rule("WEEKEND", "WEEKEND 两天|这两天|两天一夜"),
    Rule("BREAK", "FESTIVAL NUMBER 天 假期|长假|假", lambda festival, _: break_of(festival)),
    Rule("BREAK", "中秋国庆|国庆中秋|双节 假期|长假?", lambda: break_of(NATIONAL_DAY)),
    Rule("BREAK", "YEAR 的? BREAK", lambda year, when: in_year(when, year), 2),
    Rule("BREAK", "这个 BREAK"),
    Rule("MONTH_ZH", "NUMBER 月 份?", lambda number: periods.month(number) if number < 100 else None),
    Rule("MONTH_ZH", "元月 份?", lambda: periods.month(1)),
    Rule("MONTH_ZH", "WHICH_ZH 个? 月 份?", periods.relative_month),
    Rule("MONTH_ZH", "当月", lambda: periods.relative_month(0)),
    Rule("MONTH_ZH", "YEAR 的? MONTH_ZH", lambda year, month: in_year(month, year)),
    Rule("MONTH_ZH", "YEAR 本月|这个月|同月", lambda year: in_year(periods.THIS_MONTH_YEARLY, year)),
    Rule("MONTH", "MONTH_ZH"),
    Rule("PORTION", "MONTH_ZH 中下旬", periods.middle_to_late),
    Rule(
        "PORTION",
        "MONTH_ZH 上中旬|中上旬",
        lambda m: span(periods.part("early", m), periods.part("middle", m)),
    ),
    Rule(
        "PORTION", "NEIGHBOURS 月 份?", lambda second: span(periods.month(second - 1), periods.month(second))
    ),
    Rule(
        "NEIGHBOURS", "NUMBER 、? NUMBER", lambda first, second: second if second == first + 1 < 10 else None
    ),
    Rule("SIMPLE_LENGTH", "NEIGHBOURS UNIT", lambda count, unit: unit.times(count)),
    Rule("YEAR", "YYYY 年", periods.numbered_year),
    Rule("SHORT_YEAR", "YY 年", lambda year: periods.numbered_year(points.full_year(year))),
    Rule("MONTH_ZH", "SHORT_YEAR MONTH_ZH", lambda year, month: in_year(month, year)),
    Rule("PORTION", "YEAR 的? PORTION", lambda year, when: in_year(when, year), 3),
    Rule("SEASON", "YEAR 的? SEASON", lambda year, when: in_year(when, year)),
    Rule("SEASON", "WHICH_ZH 个 SEASON", which_yearly),
    Rule("QUARTER", "第? NUMBER 季度", periods.quarter),
    Rule("PORTION", "WHICH_ZH 个? 季度", periods.relative_quarter),
    Rule("PORTION", "MONTH_ZH|WEEK 的? PART_ZH", lambda period, which: periods.part(which, period), 2),
    Rule("PORTION", "MONTH_ZH 的? MONTH_PART", lambda month, which: periods.part(which, month)),
    Rule("PORTION", "MONTH_PART", lambda which: periods.part(which, periods.EVERY_MONTH)),
    Rule("PORTION", "YEAR? 的? YEAR_PART", lambda year, which: periods.part(which, year or periods.year(0))),
    Rule("PORTION", "YEAR 底|末", lambda year: periods.part("end", year)),
    Rule("PORTION", "YEAR 初", lambda year: periods.part("early", year)),
    Rule("PORTION", "WEEK 的? 工作日", periods.working_days),
]

_RANGES = [
    Rule("RANGE", f"{FROM}? NUMBER {TO} MONTHDAY", lambda first, last: span(day_of_month(first), last), 4),
    Rule("RANGE", f"{FROM}? MONTH_ZH NUMBER {TO} MONTHDAY", lambda m, a, b: span(_day_in(m, a), b), 3),
    Rule("RANGE", f"{FROM}? NUMBER {TO} MONTH_ZH", lambda first, last: span(periods.month(first), last), 4),
    Rule("RANGE", f"{FROM}? YEAR NUMBER {TO} MONTH_ZH", lambda y, a, b: span(within(periods.month(a), y), b)),
    Rule("RANGE", f"{FROM}? POINT 起|开始 ,? {TO} POINT 为止|止|结束?", span, 3),
    Rule("RANGE", f"POINT {AND} POINT 之间", span, 3),
    Rule("RANGE", "RANGE 之间|期间"),
    Rule("WHEN", "RANGE|LIST|BREAK ,? 这|共|一共 LENGTH", lambda dates, _: dates),
    Rule("RANGE", "MONTH_ZH RUN 日|号?", lambda month, run: within(days_of_month(*run), month)),
    Rule("RANGE", "RUN 日|号", lambda run: days_of_month(*run)),
    Rule("LIST", "NUMBER 、|和 MONTHDAY", lambda first, last: listed(day_of_month(first), last), 1),
    Rule("LIST", "MONTH_ZH NUMBER 、|和 MONTHDAY", lambda month, a, b: listed(_day_in(month, a), b)),
    Rule(
        "WEEKDAY_DAY",
        "WHICH_ZH? 个? WEEKDAY_ZH",
        lambda n, day: weekday(day) if n is None else _weekday_in(n, day),
    ),
    Rule("RANGE", f"{FROM}? WEEKDAY_DAY {TO} WEEKDAY_NUMERAL", lambda first, n: span(first, weekday(n))),
    Rule("LIST", "WEEKDAY_DAY 、? WEEKDAY_NUMERAL 两天?", lambda first, n: listed(first, weekday(n))),
    Rule(
        "LIST",
        "WEEKDAY_DAY 、? WEEKDAY_NUMERAL 、? WEEKDAY_NUMERAL 三天?",
        lambda first, second, third: listed(listed(first, weekday(second)), weekday(third)),
    ),
]

_HOURS = [
    Rule("O_CLOCK", "NUMBER 点|时", hours.time),
    Rule("TIME", "O_CLOCK MINUTES?", lambda moment, minutes: moment.plus(minutes or 0)),
    Rule("TIME", "O_CLOCK NUMBER 分", Time.plus),
    Rule("TIME", "O_CLOCK NUMBER", lambda moment, minutes: moment.plus(minutes) if minutes >= 10 else None),
    Rule("TIME", "DAYPART|SHORT_DAYPART 的? TIME", lambda part, moment: moment.during(part), 1),
    Rule("TIMES", f"{FROM}? DAYPART BARE_TIME {TO} TIME", lambda part, a, b: (a.during(part), b)),
    Rule("HOURS", f"TIME {_AFTER}", hours.after),
    Rule("HOURS", f"TIME {_BEFORE}", hours.before),
    Rule("POINT", "WEEKDAY_DAY|DATE|MONTHDAY|FESTIVAL SHORT_DAYPART", hours.at, 2),
    Rule("POINT", "当晚|那晚", lambda: hours.at(points.DISCUSSED, hours.EVENING)),
]

RULES = [*_DAYS, *_LUNAR, *_COUNTING, *_PERIODS, *_RANGES, *_HOURS]
