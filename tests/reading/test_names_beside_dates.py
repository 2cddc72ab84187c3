"""A place and a date must not borrow letters from one another."""

import random
from datetime import date

import pytest

from advisor.reading import read
from advisor.settings import Settings
from advisor_tools.clock import Clock
from advisor_tools.dates import resolve
from advisor_tools.places import find, lists

TODAY = date(2026, 6, 10)
DATES = "明天 下周 下周末 这周六 下周一 周日 星期天 下个月 6月15日 20号 七月 未来三天 今晚".split()


def stops(*questions):
    trip = None
    for question in questions:
        trip = read(question, trip, Settings(), Clock(TODAY), find).trip
    return [(stop.place, stop.dates) for stop in trip.stops]


@pytest.mark.parametrize("name", "唐山 舟山 黄山 上海 安顺 修文 嵩明 林周 庄河 三亚 日照 天津 长沙".split())
def test_awkward_names_with_every_date(name):
    for when in DATES:
        for question in (f"{name}{when}天气", f"{when}{name}天气怎么样"):
            assert stops(question) == [(find(name), resolve(when, TODAY))], question


def test_mountains_with_any_date():
    rng = random.Random(3)
    for name in (row.name_zh for row in lists.destinations() if row.kind == "mountain"):
        when = rng.choice(DATES)
        assert stops(f"{name}{when}下雨吗") == [(find(name), resolve(when, TODAY))], name + when


@pytest.mark.parametrize(
    ("conversation", "expected"),
    [
        ("Rome this weekend|and the weekend after?", "June 20-21"),
        ("杭州这周末|再下个周末呢", "June 20-21"),
        ("Rome on Saturday|move it from Saturday to Sunday", "June 14"),
        ("杭州15、16号天气", "June 15-16"),
        ("Denver this Monday to Sunday", "2026-06-08 to 2026-06-14"),
        ("Denver this Friday to Monday", "June 12-15"),
        ("Roquetas de Mar tomorrow", "June 11"),
    ],
)
def test_dates_in_context(conversation, expected):
    assert [dates for _, dates in stops(*conversation.split("|"))] == [resolve(expected, TODAY)]


def test_a_verb_does_not_open_a_name():
    trip = stops("Paris June 14-16 then Rome June 17-19", "Change Paris to Lyon")
    assert [(place.name, dates.start.day) for place, dates in trip] == [("Lyon", 14), ("Rome", 17)]
