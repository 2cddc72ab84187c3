"""What the reader tells the user: its assumptions, and the one thing it needs to ask."""

from advisor_tools.dates.values import MAX_DAYS, DateRange
from advisor_tools.notes import Note, Problem
from advisor_tools.places.values import Place
from advisor_tools.units import to_celsius

LONGEST_QUOTE = 40

PLACE_MISSING = Problem("place_missing", "Which place do you mean?", "你想查哪里的天气？")
ORIGIN_MISSING = Problem("place_missing", "Where are you starting from?", "你从哪里出发？")
UNCLEAR = Problem(
    "unclear",
    "I didn't follow that. Try a place, a date and what you want to know, "
    'such as "Will it rain in Rome on Friday?"',
    "这句我没太明白。可以说说地点、日期和想了解的事，比如“周五杭州下雨吗”。",
)
RANGE_TOO_LONG = Problem(
    "too_long",
    f"That is more than the {MAX_DAYS} days I can cover at once. Please ask about a shorter period.",
    f"一次最多能查{MAX_DAYS}天，请把日期范围缩短一些。",
)
WEEKEND_ASSUMED = Note(
    "weekend_assumed",
    "You gave no dates, so this is for the coming weekend.",
    "你没说日期，这里按本周末来找。",
)
WEEK_ASSUMED = Note(
    "week_assumed", "You gave no dates, so this covers the next 7 days.", "你没说日期，这里看的是未来7天。"
)
DATES_KEPT = Note(
    "dates_kept", "You gave no dates, so I kept the ones from before.", "你没说日期，这里沿用了之前的。"
)
SOUTHERN_SEASON = Note(
    "season_southern", "I took the season's months in the southern hemisphere.", "季节按南半球的月份计算。"
)
START_ASSUMED = Note(
    "start_assumed",
    "You gave no first day, so the trip starts today. Tell me when you leave to move it.",
    "你没说哪天出发，先按今天算；告诉我出发日期就能调整。",
)


def question_too_long(characters: int, limit: int) -> Problem:
    return Problem(
        "too_long",
        f"That question has {characters:,} characters, and the limit is {limit:,}. Please shorten it.",
        f"问题有{characters}个字，超过了{limit}字的上限，请缩短后再问。",
    )


def too_many_places(count: int, limit: int) -> Problem:
    return Problem(
        "too_many_places",
        f"That is {count} places, and the limit is {limit}. Please ask about fewer at a time.",
        f"一共有{count}个地点，一次最多能查{limit}个，请分几次问。",
    )


def home_assumed(home: Place) -> Note:
    return Note(
        "home_assumed",
        f"You named no place, so I used your home, {home.name}.",
        f"你没说地点，这里用的是你的常住地{home.short_name('zh')}。",
    )


def origin_assumed(origin: Place) -> Note:
    return Note(
        "origin_assumed", f"I searched around {origin.name}.", f"这里以{origin.short_name('zh')}为中心来找。"
    )


def place_doubted(typed: str, place: Place) -> Note:
    return Note(
        "place_doubted",
        f'I took "{_short(typed)}" to mean {place}.',
        f"我把“{_short(typed)}”理解成了地名{place.short_name('zh')}。",
    )


def not_understood(typed: str) -> Note:
    return Note(
        "not_understood",
        f'I have answered about the weather only, and left aside "{_short(typed)}".',
        f"我只回答了天气的部分，“{_short(typed)}”没有处理。",
    )


def whole_break(festival: str, days_off: DateRange) -> Note:
    start, end = days_off.start, days_off.end
    return Note(
        "whole_break",
        f"I took {festival} as the whole break, {start.day} {start:%b} to {end.day} {end:%b}.",
        f"“{festival}”按整个假期算：{start.month}月{start.day}日至{end.month}月{end.day}日。",
    )


def stay_undated(days: int) -> Note:
    which, which_zh = ("day", "哪天") if days == 1 else (f"{days} days", f"哪{days}天")
    return Note(
        "stay_undated",
        f"You didn't say which {which}, so this is the whole period. Give a first day to narrow it.",
        f"你没说具体是{which_zh}，这里看的是整段时间；告诉我出发日期就能细看。",
    )


def no_figures(typed: str) -> Note:
    return Note(
        "no_figures",
        f'I have no figures for "{_short(typed)}", so this is the general weather.',
        f"我没有“{_short(typed)}”的数据，这里给的是总体天气。",
    )


def taken_as_fahrenheit(degrees: float) -> Note:
    celsius = to_celsius(degrees)
    return Note(
        "taken_as_fahrenheit",
        f"I took {degrees:g} as Fahrenheit ({celsius:.0f}°C).",
        f"{degrees:g}度按华氏度理解，约合{celsius:.0f}°C。",
    )


def hours_as_distance(hours: float, km: float) -> Note:
    return Note(
        "hours_as_distance",
        f"I can't work out travel times, so I took {hours:g} h as {km:,.0f} km in a straight line.",
        f"我算不了实际车程，{hours:g}小时按直线{km:.0f}公里估算。",
    )


def _short(typed: str) -> str:
    text = " ".join(typed.split())
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"
