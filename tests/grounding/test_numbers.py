"""However a figure is written, the true one passes and one that is well out does not."""

import random

import pytest

from tests.grounding.scenes import SCENES, checked

ONES = "one two three four five six seven eight nine".split()


def in_english(n):
    tens = ["twenty", "thirty", "forty"][n // 10 - 2]
    return f"{tens}-{ONES[n % 10 - 1]}" if n % 10 else tens


def in_chinese(n):
    return "二三四"[n // 10 - 2] + "十" + ["", *"一二三四五六七八九"][n % 10]


WAYS = [
    lambda n: f"Saturday's high is {n}°C.",
    lambda n: f"Saturday's high is **{n} ℃**.",
    lambda n: f"Saturday's high is {n * 1.8 + 32:.0f}°F.",
    lambda n: f"Saturday's high is {in_english(n)} degrees.",
    lambda n: f"Am Samstag liegt der Höchstwert bei {n},0 Grad.",
    lambda n: f"周六最高{in_chinese(n)}度。",
    lambda n: f"周六最高{n}度。".translate({ord(c): ord(c) + 0xFEE0 for c in "0123456789"}),
]


@pytest.mark.parametrize("write", WAYS)
def test_only_the_true_figure_passes(write):
    assert checked("kyoto", write(26))[1] == []
    for wrong in random.Random(1).sample([*range(21, 24), *range(29, 46)], 8):
        assert checked("kyoto", write(wrong))[1], write(wrong)


def test_no_jumble_of_numbers_and_names_raises():
    parts = """0 3 26 -8 1,200 999999 0.0 7.45 25:99 twenty 二十七八 零下 九成 百分之 半 点 分之
    half twice an inch °C °F % mm km/h 级 to between and in of - ~ | : , . ( ) ** June 31 6月 日 Saturday 周六
    Kyoto リスボン below zero high low warmer than rain § 𝟙 ² İ""".split()
    chance = random.Random(1)
    for _ in range(400):
        text = "".join(part + chance.choice(["", " "]) for part in chance.choices(parts, k=12))
        passed, faults = checked(chance.choice([*SCENES]), f"Go early.\n\n{text}")
        assert passed.startswith("Go early."), (text, faults)


@pytest.mark.parametrize("loop", ["26°C ", "周六雨晴", "下雨，"])
def test_a_models_loop_is_dropped_unread(loop):
    passed, faults = checked("kyoto", f"Go early.\n\n{loop * 150}\n\nSaturday reaches 26°C.")
    assert passed == "Go early.\n\nSaturday reaches 26°C."
    assert "too much" in faults[0]


@pytest.mark.parametrize(
    ("prose", "is_right"),
    [
        ("リスボンの土曜日は最高27度、オスロは13度です。", True),
        ("リスボンの土曜日は最高13度です。", False),
        ("В субботу в Лиссабоне до 27 градусов.", True),
        ("В субботу в Осло до 27 градусов.", False),
        ("토요일 오슬로는 최고 13도입니다.", True),
        ("토요일 오슬로는 최고 27도입니다.", False),
    ],
)
def test_a_place_is_known_in_another_script(prose, is_right):
    assert (checked("lisbon-oslo", prose)[1] == []) == is_right
