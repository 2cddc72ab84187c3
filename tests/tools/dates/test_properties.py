"""What holds for any date and any text."""

import random
import subprocess
import sys
from datetime import date, timedelta
from itertools import combinations, pairwise

import pytest

from advisor_tools.dates import DateRange, resolve, scan
from advisor_tools.notes import Problem
from tests.tools.dates.test_phrases import TODAY, phrases


def chinese(number):
    tens, units = divmod(number, 10)
    return ["", "十", "二十", "三十"][tens] + " 一二三四五六七八九"[units].strip()


def ordinal(number):
    small = (
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
        "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
    ).split()
    return [*small, *(f"twenty-{word}" for word in small[:9]), "thirtieth", "thirty-first"][number - 1]


def spellings(day):
    month, number = day.month, day.day
    yield from (str(day), f"{day:%B} {number}", f"{number} {day:%b %Y}", f"{day:%A, %B} {number}")
    yield from (f"{month}/{number}", f"{month}月{number}号", f"{chinese(month)}月{chinese(number)}日")
    yield from (f"{day:%B} {ordinal(number)}", f"the {ordinal(number)} of {day:%B}")


def test_every_day_of_a_year_in_every_spelling():
    for day in DateRange(TODAY, TODAY + timedelta(364)).days():
        for text in spellings(day):
            assert resolve(text, TODAY) == DateRange(day, day), text
            assert [m.value for m in scan(f"Paris {text}?", TODAY)] == [DateRange(day, day)], text


def test_every_count_of_days_in_chinese_numerals():
    for count in range(1, 40):
        day = TODAY + timedelta(count)
        assert resolve(f"{chinese(count)}天后", TODAY) == DateRange(day, day)
        assert resolve(f"未来{chinese(count)}天", TODAY) == DateRange(TODAY, day - timedelta(1))


def test_every_pair_of_days_in_a_month():
    for first, last in combinations(range(1, 32, 2), 2):
        expected = DateRange(date(2026, 12, first), date(2026, 12, last))
        for text in (
            f"Dec {first}-{last}",
            f"{first}-{last} December",
            f"12/{first}-12/{last}",
            f"12.{first}-12.{last}",
            f"12月{first}-{last}日",
            f"十二月{chinese(first)}到{chinese(last)}号",
        ):
            assert resolve(text, TODAY) == expected, text
            assert [mention.value for mention in scan(text, TODAY)] == [expected], text


def test_a_range_reads_back_from_its_query():
    draw = random.Random(1)
    for _ in range(200):
        start = date(1990, 1, 1) + timedelta(draw.randrange(40_000))
        dates = DateRange(start, start + timedelta(draw.choice([0, 1, 30, 365])))
        assert resolve(dates.query, TODAY) == resolve(str(dates), TODAY) == dates


def assert_sound(value):
    if not isinstance(value, Problem):
        assert 0 <= (value.end - value.start).days < 366
        assert value.hours is None or 0 <= value.hours[0] < value.hours[1] <= 24


@pytest.mark.parametrize("seed", range(3))
def test_no_text_crashes(seed):
    draw = random.Random(seed)
    known = [text for text, _, _ in phrases()]
    extras = [
        "0",
        "99999",
        "9999年",
        "²",
        "٣",
        "\0",
        "\ud800",
        " to ",
        "到",
        " of ",
        "前",
        "后",
        "24:00",
        "next ",
    ]
    for _ in range(1200):
        parts = [draw.choice(draw.choice([known, known, extras])) for _ in range(draw.randint(1, 3))]
        cut = [part[draw.randrange(len(part)) :] if draw.random() < 0.3 else part for part in parts]
        text = draw.choice(["", " "]).join(cut)
        today = date(2024, 1, 1) + timedelta(draw.randrange(1500))
        assert_sound(resolve(text, today))
        mentions = scan(text, today, draw.choice([None, DateRange(TODAY, TODAY + timedelta(2))]))
        assert all(first.end <= second.start for first, second in pairwise(mentions))
        for mention in mentions:
            assert 0 <= mention.start < mention.end <= len(text)
            if mention.length_days is None:
                assert_sound(mention.value)


def test_calendars_load_only_when_needed():
    code = (
        "import datetime, sys; from advisor_tools.dates import scan;"
        "assert scan('next weekend 明天', datetime.date.today());"
        "assert not {'holidays', 'lunar_python'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
