"""Everything that reading a date says to the user."""

from datetime import date

from advisor_tools.dates.values import MAX_DAYS, DateRange
from advisor_tools.notes import Note, Problem

# Not strftime, whose names follow the host's locale.
MONTHS = "January February March April May June July August September October November December".split()
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()


def _en(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.day}"


def _zh(day: date) -> str:
    return f"{day.month}月{day.day}日"


def _taken(code: str, dates: DateRange, en: str, zh: str) -> Note:
    """A note whose wording has {} where the dates go."""
    ends = sorted({dates.start, dates.end})
    return Note(code, en.format(" to ".join(map(_en, ends))), zh.format("至".join(map(_zh, ends))))


def _impossible(en: str, zh: str) -> Problem:
    return Problem("date_impossible", f"{en}. Which date do you mean?", f"{zh}，请问是哪一天？")


def unreadable(text: str) -> Problem:
    shown = "".join(filter(str.isprintable, text.strip()[:60]))
    return Problem(
        "date_unreadable",
        f'I can\'t read "{shown}" as a date. Try "tomorrow", "next weekend", "June 14-16" or YYYY-MM-DD.',
        f"没看懂“{shown}”是哪一天。可以说“明天”“下周末”或“6月14日到16日”。",
    )


def phrase_too_long(limit: int) -> Problem:
    return Problem(
        "date_unreadable",
        f"A date phrase can have at most {limit} characters. Give just the date.",
        f"日期最多{limit}个字，请只写日期。",
    )


def short_month(month: DateRange) -> Problem:
    last = month.end
    en_year, zh_year = (f" {last.year}", f"{last.year}年") if last.month == 2 else ("", "")
    return _impossible(
        f"{MONTHS[last.month - 1]}{en_year} has {last.day} days", f"{zh_year}{last.month}月只有{last.day}天"
    )


def too_long(days: int) -> Problem:
    return Problem(
        "date_range_too_long",
        f"That is {days} days, and the limit is {MAX_DAYS}. Ask about a shorter range.",
        f"这段时间有{days}天，一次最多查{MAX_DAYS}天，请缩短日期范围。",
    )


def backwards(start: date, end: date) -> Problem:
    return Problem(
        "date_range_backwards",
        f"The range ends ({end}) before it starts ({start}). Give the earlier date first.",
        f"结束日期（{end}）早于开始日期（{start}），请先说较早的那天。",
    )


def out_of_range(first_year: int, last_year: int) -> Problem:
    return _impossible(
        f"I read dates from {first_year} to {last_year}", f"只能识别{first_year}年到{last_year}年的日期"
    )


NO_SUCH_MONTH = _impossible("Months run from 1 to 12", "月份只有1月到12月")
NO_SUCH_DAY = _impossible("Days of the month run from 1 to 31", "每个月只有1号到31号")
NO_SUCH_WEEKDAY = _impossible("A week has 7 days", "一周只有周一到周日")
NO_SUCH_LUNAR_DAY = _impossible("The lunar calendar has no such day that year", "那一年的农历没有这一天")
NOT_IN_PERIOD = _impossible("That period has no such day", "那段时间里没有这一天")
NO_DAYS = _impossible("A range needs at least one day", "日期范围至少要有一天")

NORTHERN_SEASON = Note(
    "season_northern",
    "I took the season's months in the northern hemisphere.",
    "季节按北半球的月份计算。",
)
HOURS_FROM_NOW = Note(
    "date_approximate",
    "I counted whole days; late in the day it may be one day later.",
    "按整天推算；如果现在已经较晚，可能要再往后一天。",
)
CUT_AT_MIDNIGHT = Note("hours_cut", "I looked at the hours up to midnight.", "时段只算到当天24点。")


def month_first(month: int, day: int) -> Note:
    return Note(
        "date_ambiguous",
        f"I read {month}/{day} as {MONTHS[month - 1]} {day}, not {month} {MONTHS[day - 1]}.",
        f"{month}/{day}按{month}月{day}日理解，而不是{day}月{month}日。",
    )


def one_of_two(taken: DateRange, other: date) -> Note:
    return _taken(
        "date_ambiguous",
        taken,
        f"I took that as {{}}; say so if you meant {_en(other)}.",
        f"这里按{{}}理解；如果指的是{_zh(other)}，请告诉我。",
    )


def hour_guessed(hour: int) -> Note:
    return Note("time_ambiguous", f"I took the time as {hour:02}:00.", f"时间按{hour}点理解。")


def other_weekday(day: date) -> Note:
    return Note(
        "date_weekday_differs",
        f"{_en(day)}, {day.year} is a {WEEKDAYS[day.weekday()]}; I went by the date.",
        f"{day.year}年{_zh(day)}是周{'一二三四五六日'[day.weekday()]}，这里以日期为准。",
    )


def approximate(dates: DateRange) -> Note:
    return _taken("date_approximate", dates, "I took that as {}.", "这里按{}计算。")


def days_between_included(dates: DateRange) -> Note:
    return _taken("dates_joined", dates, "I took every day from {}.", "这里按{}的每一天计算。")


def break_estimated(dates: DateRange) -> Note:
    return _taken(
        "break_estimated",
        dates,
        "I have no published arrangement for that break, so {} is an estimate.",
        "暂无该假期的官方放假安排，{}是估计的日期。",
    )
