"""The verdict answers this turn's question, and not an earlier one or a remark."""

import pytest

from tests.reading.scripts import ask, stops, talk

WEEKEND = "Do I need a coat in Ghent June 19-21?"


@pytest.mark.parametrize(
    ("question", "topics"),
    [
        ("我同事说冻得要死，下周二去南京，要穿羽绒服吗", ("heavy_coat",)),
        ("It poured last time. What should I wear in Ghent on Friday?", ("clothes",)),
        ("Is Naples warm enough for shorts on Friday?", ("shorts",)),
        ("Is it warm enough to swim in Nice on Friday?", ("sea",)),
        ("周六去烟台出海，风浪大不大", ("waves",)),
        ("周六去敦煌，夜里看星星穿什么", ("clothes",)),
    ],
)
def test_what_is_asked_comes_before_what_is_said(question, topics):
    assert ask(question).trip.topics == topics


@pytest.mark.parametrize(
    ("question", "is_plain"),
    [
        ("Will it rain in Ghent on Friday?", True),
        ("Will the rain hold off in Ghent on Friday?", False),
        ("Can I cycle in Ghent on Friday without getting soaked?", False),
        ("Will the rain have stopped in Ghent by Friday?", False),
    ],
)
def test_yes_or_no_is_left_out_where_it_would_mislead(question, is_plain):
    assert ask(question).trip.yes_or_no is is_plain


@pytest.mark.parametrize(
    ("turn", "topics"),
    [
        ("what about Lille?", ("jacket",)),
        ("and on Saturday?", ("jacket",)),
        ("we've got a barbecue on Saturday", ()),
        ("fahrenheit please, celsius means nothing to me", ("jacket",)),
    ],
)
def test_a_question_is_repeated_only_by_a_turn_that_varies_it(turn, topics):
    trip = talk(WEEKEND, turn).trip
    assert (trip.task, trip.topics) == ("report", topics)


def test_an_edit_ends_a_ranking_of_the_legs():
    trip = talk("Ghent June 17-19, then Lille 20-21", "which is wetter?", "swap Lille for Paris").trip
    assert (trip.task, stops(trip)) == ("report", ["Ghent:0617-0619", "Paris:0620-0621"])


@pytest.mark.parametrize(
    ("turns", "task"),
    [
        (["Paris Saturday or Sunday?"], "best_day"),
        (["Will it rain in Paris Saturday or Sunday?"], "report"),
        (["Whistler or Banff Feb 8-12, who's getting more fresh snow"], "compare"),
        (["We can't make up our minds between Ghent and Lille this weekend"], "compare"),
        (["济南周末天气", "跟天津比呢"], "compare"),
        (["Monday Dallas, Tuesday Houston, Thursday Tulsa. Storms anywhere?"], "report"),
        (["明天康定，后天理塘，大后天巴塘", "哪一段最危险"], "report"),
        (["Where is it warm in March?", "Las Palmas?"], "report"),
    ],
)
def test_a_choice_is_made_when_one_is_offered(turns, task):
    assert talk(*turns).trip.task == task


@pytest.mark.parametrize("look", ["Just the 20th, about 5:30 in the morning", "周六去龙井村采茶"])
def test_a_look_at_one_day_leaves_the_plan(look):
    before = ask("Hangzhou June 19-22").trip
    assert ask(look, before).trip.plan == before.plan


@pytest.mark.parametrize("question", ["what's the time there", "what's the time difference"])
def test_the_clock_is_no_follow_up(question):
    assert ask(question, ask(WEEKEND).trip).aside == "off_topic"


def test_a_chinese_county_is_no_sight_of_a_trip_abroad():
    before = ask("Lisbon June 15 to 17 then Porto till the 20th").trip
    assert stops(ask("国庆想带娃去安吉露营，晚上冷不冷", before).trip) == ["Anji:1001-1007"]
