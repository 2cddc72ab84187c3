"""Whole questions and follow-ups, read through `advisor.reading.read`."""

import random
import re
from datetime import date, datetime
from typing import get_args
from zoneinfo import ZoneInfo

import pytest

from advisor.reading import vocabulary
from advisor.reading.tags import Tag
from advisor_tools.clock import Clock
from advisor_tools.decisions.trip import Trip
from advisor_tools.notes import Problem
from advisor_tools.places import Place
from advisor_tools.plain import from_plain, to_plain
from benchmarks.questions import is_right
from tests.reading.scripts import CASES, answered, ask, conversations, facts, misreadings, stops, talk


@pytest.mark.parametrize("feature", CASES)
def test_cases(feature):
    assert [fault for turns in conversations(CASES[feature]) for fault in misreadings(turns)] == []


def test_the_vocabulary_uses_only_known_tags():
    assert {tag for tags in vocabulary.phrases().values() for tag in tags} <= {*get_args(Tag)}


def test_shared_questions(cases):
    rows = cases("questions")
    readings = [ask(row["text"], clock=Clock(date.fromisoformat(row["today"]))) for row in rows]
    pairs = list(zip(rows, readings, strict=True))
    assert [row["text"] for row, reading in pairs if not is_right(row, reading) or not reading.sure] == []
    assert [row["text"] for row, reading in pairs if reading.trip.language != row["lang"]] == []


class TestClocks:
    # Wednesday evening in Los Angeles is Thursday noon in Tokyo.
    EVENING = Clock(instant=datetime(2026, 6, 10, 20, tzinfo=ZoneInfo("America/Los_Angeles")))

    def test_each_place_has_its_own_tomorrow(self):
        reading = ask("Los Angeles and Tokyo tomorrow", clock=self.EVENING)
        assert stops(reading.trip) == ["Los_Angeles:0611", "Tokyo:0612"]

    def test_dates_gone_by_are_not_kept_for_a_new_request(self):
        resumed = ask("do I need a jacket?", ask("Rome tomorrow").trip, clock=Clock(date(2026, 6, 20)))
        assert stops(resumed.trip) == ["Rome:0620"]

    def test_today_stays_today_across_the_date_line(self):
        assert stops(talk("weather in Los Angeles", "and Tokyo?", clock=self.EVENING).trip) == ["Tokyo:0611"]

    @pytest.mark.parametrize("stop", ["Honolulu:0611", "Tokyo:0612"])
    def test_a_waiting_date_is_read_on_the_clock_of_the_reply(self, stop):
        assert stops(talk("umbrella tomorrow?", stop.split(":")[0], clock=self.EVENING).trip) == [stop]


class TestSettings:
    def test_home_fills_a_missing_place_and_says_so(self):
        assert {"Oslo:0611", "n:home_assumed"} <= {*facts(ask("rain tomorrow?", home="Oslo"))}

    def test_home_is_the_origin_of_a_search(self):
        found = facts(talk("weather in Rome", "where should I go?", home="Oslo"))
        assert {"from:Oslo", "0613-0614", "n:weekend_assumed"} <= {*found}

    def test_the_conversation_beats_home(self):
        assert stops(talk("weather in Rome", "rain tomorrow?", home="Oslo").trip) == ["Rome:0611"]

    def test_an_unknown_home_is_reported(self):
        assert ask("rain tomorrow?", home="Xqzzyville").problem.code == "place_not_found"

    def test_a_bare_figure_is_in_the_units_set(self):
        assert "high>4" in facts(ask("will Oslo get over 40?", units="imperial"))
        assert "high>40" in facts(ask("will Oslo get over 40?"))
        assert "high>40" in facts(ask("will Oslo get over 40°C?", units="imperial"))

    def test_a_figure_too_high_for_celsius_is_fahrenheit_with_a_note(self):
        assert {"high>32", "metric", "n:taken_as_fahrenheit"} <= {*facts(ask("will Oslo get over 90?"))}

    @pytest.mark.parametrize(
        ("questions", "language"),
        [
            (["明天要带伞吗", "Chiang Mai"], "zh"),
            (["umbrella tomorrow?", "北京"], "en"),
            (["北京明天天气", "ok"], "zh"),
            (["北京明天天气", "what about Friday?"], "en"),
            (["what is the weather in 北京?"], "en"),
            (["北京"], "zh"),
            (["北京明天天气", "用英文"], "en"),
        ],
    )
    def test_language_follows_the_question(self, questions, language):
        assert talk(*questions).trip.language == language

    def test_the_language_set_wins(self):
        assert ask("北京明天天气", language="en").trip.language == "en"


class TestUnknownPlaces:
    HAMLET = Place("Xqzzyville", None, "US", 40.0, -100.0, 700.0, "America/Chicago")
    OUTAGE = Problem("geocoder_down", "The place search is down.", "地名服务暂时不可用。")

    def test_only_unknown_names_go_to_the_geocoder(self):
        asked = []
        reading = ask("Weather in Rome and Xqzzyville", find=lambda name: asked.append(name) or self.HAMLET)
        assert (asked, stops(reading.trip)) == (["Xqzzyville"], ["Rome:0610", "Xqzzyville:0610"])

    def test_try_again_repeats_a_failed_search(self):
        first = ask("Will it rain in Xqzzyville on Friday?", find=lambda _: self.OUTAGE)
        assert first.problem == self.OUTAGE
        second = ask("try again", first.trip, find=lambda _: self.HAMLET)
        assert {"Xqzzyville:0612", "rain"} <= {*facts(second)}

    def test_an_unknown_place_never_falls_back_on_the_earlier_one(self):
        reading = talk("Rome tomorrow", "weather in Xqzzyville", "and on Friday?")
        assert (reading.trip.stops, reading.problem.code) == ((), "place_missing")

    def test_the_reply_fills_the_gap_in_an_itinerary(self):
        reading = talk("Rome June 14-16, then in Xqzzyville June 17-18, then Milan June 19-20", "Florence")
        assert stops(reading.trip) == ["Rome:0614-0616", "Florence:0617-0618", "Milan:0619-0620"]


class TestNotes:
    def test_a_note_is_given_once_and_stays_on_its_place(self):
        assert "n:namesake" in facts(ask("Portland on Friday"))
        later = talk("Portland on Friday", "and Saturday?")
        assert later.notes == ()
        assert [note.code for note in later.trip.stops[0].place.notes] == ["namesake"]

    def test_what_was_left_aside_is_quoted(self):
        [note] = ask("weather in Rome and book me a hotel").notes
        assert '"book me a hotel"' in note.en

    def test_a_new_question_says_that_it_kept_the_dates(self):
        assert {"Paris:0612", "n:dates_kept"} <= {*facts(talk("Rome on Friday", "will it rain in Paris?"))}

    def test_an_aside_keeps_the_trip(self):
        trip = ask("Hiking in Rome on Friday with my kids").trip
        assert ask("write me a poem", trip).trip == trip

    def test_companions_outlive_a_trip_and_its_activity_does_not(self):
        found = facts(talk("Hiking in Rome on Friday with my kids", "What is the best month for Oslo?"))
        assert {"child", "no_activity"} <= {*found}


class TestLimits:
    CITIES = """London Paris Berlin Madrid Rome Vienna Prague Warsaw Lisbon Dublin Oslo Stockholm Helsinki
        Athens Budapest Brussels Amsterdam Copenhagen Zurich Tokyo Seoul""".split()

    def test_a_long_question_is_refused_unread(self):
        assert ask("Rome" + " " * 3996, find=None).trip.stops
        problem = ask("Rome" + " " * 3997, find=None).problem
        assert (problem.code, "4,000" in problem.en, "4000" in problem.zh) == ("too_long", True, True)

    def test_twenty_places_and_no_more(self):
        assert len(ask(", ".join(self.CITIES[:20])).trip.stops) == 20
        problem = ask(", ".join(self.CITIES)).problem
        assert (problem.code, "20" in problem.en) == ("too_many_places", True)

    def test_follow_ups_cannot_add_a_twenty_first(self):
        assert talk(", ".join(self.CITIES[:20]), "add Seoul").problem.code == "too_many_places"

    @pytest.mark.parametrize(
        "question",
        ["Rome from 2026-07-01 to 2027-08-01", "300 days in Rome from July 1, then 100 days in Oslo"],
    )
    def test_a_range_over_a_year_is_refused(self, question):
        assert "366" in ask(question).problem.en


PIECES = [
    *re.split(r"\s+|(?<=[，。？])", re.sub("=>.*", "", "".join(CASES.values()))),
    *"§ \x00 \ud800 İ ﬃ 🌧 ℉ -5 99999 0km 9999-12-31 0001-01-01 ( ) ' 不 零下 \n".split(" "),
]


@pytest.mark.parametrize("seed", range(8))
def test_no_conversation_crashes_or_leaves_a_broken_trip(seed):
    rng = random.Random(seed)
    whole = [turn.split("=>")[0] for turns in conversations("".join(CASES.values())) for turn in turns]
    trip = None
    for _ in range(150):
        text = rng.choice(whole) if rng.random() < 0.3 else " ".join(rng.choices(PIECES, k=rng.randrange(9)))
        reading = ask(text, trip)
        trip = answered(reading)
        assert from_plain(Trip, to_plain(trip)) == trip, text
        assert all(stop.dates.start <= stop.dates.end for stop in trip.stops), text
        assert reading.problem or reading.aside or (trip.dates and bool(trip.stops) != bool(trip.search)), (
            text
        )


@pytest.mark.parametrize(
    ("pasted", "wanted"),
    [
        ("Tom: Bath on Saturday?\nAnn: can't do Saturday, Sunday works\nwill it be dry?", "Bath:0614"),
        (
            "小王：周六去千岛湖？\n小李：周六我加班\n洛阳：那就周日，别像上次去临安那样\n天气行吗",
            "Qiandao_Lake:0614",
        ),
        (
            "下单时间：2026-06-12\n7/1-7/3 曼谷\n7/4-7/6 清迈\n客服：上海",
            "Bangkok:0701-0703 Chiang_Mai:0704-0706",
        ),
        ("6.18 长沙\n6.19 长沙\n6.20 张家界", "Changsha:0618-0619 Zhangjiajie:0620"),
    ],
)
def test_pasted_lines_give_only_the_trip(pasted, wanted):
    assert stops(ask(pasted).trip) == wanted.split()


@pytest.mark.parametrize(
    ("turns", "topic"),
    [
        (["My uncle in Phoenix reckons it's roasting, but I'm going to Boise on Friday"], "hot"),
        (["Yosemite on Saturday", "is the Mist Trail ok?"], "fog"),
    ],
)
def test_weather_words_about_something_else_ask_nothing(turns, topic):
    reading = talk(*turns)
    assert reading.trip.stops
    assert topic not in reading.trip.topics
