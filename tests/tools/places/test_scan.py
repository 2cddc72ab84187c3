import random
from itertools import pairwise
from pathlib import Path

import pytest

from advisor_tools.places import areas_in, full_name, scan

LINES = Path(__file__).with_name("texts.txt").read_text(encoding="utf-8").splitlines()
TEXTS = [line.split("|") for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize("row", TEXTS, ids=lambda row: row[0])
def test_texts(row):
    text, *expected = row
    found = [full_name(mention.place, "en") if mention.place else "?" for mention in scan(text)]
    assert len(found) == len(expected), found
    assert all(map(str.startswith, found, expected)), found


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("Off to Paris, France, then St. Louis.", ["Paris, France", "St. Louis"]),
        ("§§在浙江杭州西湖，然後去臺北", ["浙江杭州西湖", "臺北"]),
        ("İ think Half Dome in Yosemite", ["Half Dome in Yosemite"]),
        ("forecast for 30.25, 120.17 please", ["30.25, 120.17"]),
        ("Is it warm in Glorp Springs?", ["Glorp Springs"]),
        ("告诉我火星基地的天气", ["火星基地"]),
    ],
)
def test_offsets_cover_the_whole_name(text, spans):
    assert [text[mention.start : mention.end] for mention in scan(text)] == spans


def test_a_mention_carries_its_notes():
    mentions = scan("weather in pheonix or Portland")
    assert [note.code for mention in mentions for note in mention.place.notes] == ["spelling", "namesake"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Not Italy.", ["IT"]),
        ("不去日本和韩国", ["JP", "KR"]),
        ("not the UK or austria", ["GB", "AT"]),
        ("Rome, Italy", []),
        ("only Oregon or the US", ["US.OR", "US"]),
        ("tell us", []),
    ],
)
def test_areas_in(text, expected):
    assert areas_in(text) == expected


def test_no_text_crashes_and_mentions_never_overlap():
    chance = random.Random(3)
    parts = [
        word for text, *_ in TEXTS for word in (text.split(" ") if text.isascii() else (text[:3], text[3:6]))
    ]
    parts += [*"，,.'’-§·\0\n😀İ\u0301×", "'s", "30.25,120.17", "99.99,999.99", "de", "in", "the"] * 8
    for _ in range(800):
        text = chance.choice(["", " ", " ", ", "]).join(chance.choices(parts, k=chance.randint(0, 9)))
        mentions = scan(text)
        assert all(0 <= mention.start < mention.end <= len(text) for mention in mentions), text
        assert all(first.end <= second.start for first, second in pairwise(mentions)), text
