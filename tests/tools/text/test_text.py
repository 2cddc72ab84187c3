import random
import re
from datetime import date

import pytest

from advisor_tools.dates import resolve
from advisor_tools.text import NUMBER, UNITS, fold, name_key, read_number, read_ordinal, shorten
from advisor_tools.text.numerals import SMALL_WORDS, TENS_WORDS


def test_folding_gives_one_spelling():
    assert fold("臺北 ２５º，It’s −3？①") == "台北 25°,it's -3?①"
    assert name_key("St. Pölten") == name_key("SANKT_polten") == "saint polten"


def test_folding_keeps_offsets():
    choose = random.Random(1)
    for _ in range(200):
        text = "".join(chr(choose.randrange(choose.choice((0x250, 0x3400, 0x10000)))) for _ in range(30))
        assert len(fold(text)) == len(text)


@pytest.mark.parametrize(("typed", "day"), [("獨立日", "2026-07-04"), ("舊曆八月十五", "2026-09-25")])
def test_dates_are_read_through_the_fold(typed, day):
    assert str(resolve(typed, date(2026, 6, 10)).start) == day


def test_numbers():
    numbers = {"1,200": 1200, "2.5": 2.5, "two thousand and twenty-six": 2026, "三百五": 350, "廿三": 23}
    numbers |= {
        "一百零五": 105,
        "两千": 2000,
        "三点五": 3.5,
        "十": 10,
        "七八": None,
        "": None,
        "one two": None,
    }
    assert {text: read_number(text) for text in numbers} == numbers
    ordinals = {"third": 3, "twenty-first": 21, "twentieth": 20, "first second": None, "two": None}
    assert {text: read_ordinal(text) for text in ordinals} == ordinals


def test_every_number_of_two_figures_reads_in_both_languages():
    for tens, word in enumerate(TENS_WORDS, 2):
        for ones in range(1, 10):
            chinese = "十".join("零一二三四五六七八九"[n] for n in (tens, ones))
            assert read_number(f"{word}-{SMALL_WORDS[ones]}") == read_number(chinese) == tens * 10 + ones


def test_patterns_find_figures_in_a_sentence():
    units = "|".join(f"(?P<{name}>{unit.pattern})" for name, unit in UNITS.items())
    found = re.finditer(f"({NUMBER}) ?(?:{units})", fold("Sixteen degrees F, 30 km/h, 二十五度, 5 more"))
    assert [(read_number(m[1]), m.lastgroup) for m in found] == [
        (16, "fahrenheit"),
        (30, "kmh"),
        (25, "degrees"),
    ]


def test_a_quote_is_one_short_clean_line():
    assert shorten(" a\x1b\n b" + "c" * 99, 5) == "a bcc…"
