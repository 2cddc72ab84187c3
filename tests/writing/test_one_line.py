"""The verdict stands alone, and agrees with the rest of its answer."""

import re
from datetime import date

import pytest

from advisor_tools.advice import sky
from advisor_tools.advice.wear import needs
from advisor_tools.advice.wishes import Limit, Wishes
from advisor_tools.places import find
from advisor_tools.weather.values import Day
from tests.traveller import Traveller, says
from tests.writing.asking import stop

JANUARY = (215, 245)


@pytest.fixture
def offline(ask):
    ask.env["ADVISOR_OFFLINE"] = "1"
    return ask


@pytest.mark.parametrize(
    ("weather", "language", "trouble"),
    [
        ({"rain_mm": 31}, "en", "the rain (heavy at times) on Fri 12 Jun to Sat 13 Jun"),
        ({"rain_mm": 31}, "zh", "13日（周六）的降雨（有时较大）"),
        ({"thunder_hours": (14, 16)}, "en", "thunderstorms on Sat 13 Jun"),
    ],
)
def test_a_packing_verdict_names_the_worst_trouble(ask, weather, language, trouble):
    ask.weather(on=12, rain_mm=2)
    ask.weather(on=13, **weather)
    says(ask(stop("Lyon", 11, 14), about="packing", language=language).verdict.text, trouble)


def test_what_cannot_be_known_stays_out_of_a_packing_verdict_and_names_its_subject(offline):
    answer = offline(stop("哈尔滨", 225, 230), about="packing snow", language="zh")
    assert "说不准" not in answer.verdict.text
    says(answer.lead, "降雪情况现在还说不准")


def test_a_question_comes_before_what_an_edit_does_to_the_bag(fake, tmp_path):
    traveller = Traveller(fake, tmp_path)
    traveller.weather(high=35, low=25)
    traveller.ask("周五去西安两天，带什么")
    answer = traveller.ask("再加上重庆两天，热不热")
    assert answer.verdict.text.startswith("很热") and "清单" not in answer.verdict.text
    says(answer.text, "清单有变化")


def test_of_many_stops_the_deciding_one_is_quoted(ask):
    highs = {"Madrid": 33, "Toledo, Spain": 35, "Seville": 38, "Granada, Spain": 34}
    for name, high in highs.items():
        ask.weather(name, high=high, low=22)
    text = ask(*(stop(name, 11 + n) for n, name in enumerate(highs)), about="hot").verdict.text
    says(text, "Madrid", "Granada", "The deciding stop is Seville")
    assert re.findall(r"\d+°C", text) == ["38°C"]


@pytest.mark.parametrize("place", ["Harbin", "Lhasa", "Tokyo"])
@pytest.mark.parametrize("days", [(236, 245), (274, 304)])
def test_typical_extremes_are_the_same_in_the_verdict_the_table_and_the_list(offline, place, days):
    answer = offline(stop(place, *days), about="packing")
    rows = answer.tables[0].rows
    low, high = round(min(row.low_c for row in rows)), round(max(row.high_c for row in rows))
    says(answer.verdict.text, f"from {low}°C to {high}°C")
    says(answer.text, f"lows down to about {low}°C")


def test_a_typical_day_that_breaks_a_limit_is_dated(offline):
    wishes = Wishes(limits=(Limit("high_c", "at_least", 19),))
    answer = offline(stop("Marrakesh", 236, 260), stop("Luxor", 236, 260), task="compare", wishes=wishes)
    assert re.search(r"Ruled out: Marrakesh \(high 1\d°C around \d+ Jan", answer.text), answer.text


def test_a_dry_winter_day_in_town_can_be_dressed_for(ask):
    ask.weather(high=3, low=-5, wind=20)
    ask.weather(on=12, high=3, low=1, rain_mm=14)
    ask.weather(on=13, high=-14, low=-22)
    assert [ask(stop("Chicago", day)).verdict.grade for day in (11, 12, 13)] == ["mixed", "poor", "poor"]


def test_a_mild_day_is_called_neither_heat_nor_cold(ask):
    ask.weather(on=11, high=30, low=20)
    says(ask(stop("Rome", 11), activity="hiking").verdict.text, "the warm afternoon")
    ask.weather(on=12, high=22, low=18)
    says(ask(stop("青岛", 12), activity="beach", language="zh").verdict.text, "偏凉天气")


def test_a_warm_winter_beats_one_that_wants_a_jacket(ask):
    ask.fake.vary()
    answer = ask(stop("厦门", *JANUARY), stop("三亚", *JANUARY), task="compare", language="zh")
    says(answer.lead, "三亚更合适", "差别主要在气温")


def test_in_a_typhoon_there_is_no_nearest_miss(ask):
    ask.weather(rain_mm=410, gust=135, high=28, low=24)
    text = ask(stop("Da Nang", 12), stop("Hue", 12), task="compare").verdict.text
    assert text.endswith("I can recommend none of them (Fri 12 Jun).")


def test_strong_sun_is_not_guessed_in_a_rainstorm():
    def wanted(rain_mm):
        day = Day(date(2026, 6, 11), "forecast", "mine", high_c=29, low_c=24, precipitation_mm=rain_mm)
        return {need.item for need in needs(day, Wishes())}

    assert "sunscreen" in wanted(3) - wanted(120)


def test_daylight_is_a_length_on_the_first_day_and_the_last(offline):
    text = offline(stop("Oslo", 124, 130), about="sunrise sunset").verdict.text
    assert re.fullmatch(r"Daylight lasts 11 h .*2 Oct\); 10 h .*8 Oct\)\.", text), text


def test_a_sunset_after_midnight_belongs_to_the_evening_before():
    for day in (date(2026, 6, number) for number in range(10, 31)):
        rise, dusk = (sky.sun_time(find("Reykjavik"), day, event) for event in ("sunrise", "sunset"))
        assert rise.date() == day and 20 < (dusk - rise).total_seconds() / 3600 < 22


def test_rain_over_two_days_has_its_hours(ask):
    ask.weather(on=11, rain_hours=(15, 19))
    ask.weather(on=12, rain_hours=(8, 11))
    for fields in ({"about": "rain"}, {"task": "matching_days"}):
        wishes = Wishes(limits=(Limit("precipitation_mm", "at_least", 1),) * ("task" in fields))
        text = ask(stop("Leeds", 11, 12), wishes=wishes, **fields).verdict.text
        says(text, "15:00–19:00 on Thu 11", "08:00–11:00 on Fri 12")


def test_the_moon_has_its_phase(offline):
    says(offline(stop("Sedona", 14), about="stars").verdict.text, "a new moon")
    says(offline(stop("敦煌", 29), about="stars", language="zh").verdict.text, "满月")


def test_a_best_month_leaves_out_a_season_of_rare_storms(ask):
    wishes = Wishes(interest="cherry blossom")
    assert "hurricane" not in ask(stop("Washington DC", 10), task="best_month", wishes=wishes).text
    assert "typhoon season" in ask(stop("Naha", 10), task="best_month", wishes=wishes).text


def test_chinese_credits_keep_their_links_and_lose_their_english(ask):
    first, second = (ask(stop("杭州", day), language="zh").footer for day in (11, 12))
    says(first, "https://open-meteo.com/", "CC BY 4.0", "中国气象局")
    assert not re.search("Weather data|via|through", first)
    assert second.startswith("数据来源：Open-Meteo.com；中国气象局；GeoNames。")


def test_a_best_day_at_two_stops_gives_both_and_says_where_a_day_is_ruled_out(ask):
    ask.weather("Porto", 12, thunder_hours=(10, 14))
    answer = ask(stop("Lisbon", 11, 13), stop("Porto", 11, 13), task="best_day")
    says(answer.verdict.text, "Lisbon", "Porto")
    says(answer.text, "Ruled out: Porto, Fri 12 Jun")


def test_a_month_s_means_are_called_means(offline):
    says(offline(stop("Nice", 123, 153), about="temperature").verdict.text, "typically averaging")
    assert "averaging" not in offline(stop("Nice", 123, 130), about="temperature").verdict.text


def test_each_refused_key_has_its_cure(ask):
    ask.env |= {"ADVISOR_OPEN_METEO_KEY": "one", "WEATHER_API_KEY": "other"}
    ask.fake.fail("*", "bad_key")
    says(" ".join(ask(stop("Nice", 11)).cures), "ADVISOR_OPEN_METEO_KEY", "WEATHER_API_KEY")


def test_the_best_hours_come_with_those_to_keep_out_of(ask):
    ask.weather(low=22, high=38, rain_hours=(7, 9))
    text = ask(stop("Seville", 11), task="best_hours").verdict.text
    says(text, "wet 07:00–09:00", "Keep out of the heat 1", "32°C or more")
    ask.weather(low=15, high=24)
    assert "heat" not in ask(stop("Leeds", 11), task="best_hours").text


def test_clothes_lead_when_they_are_the_whole_question(ask):
    ask.weather(low=22, high=31)
    answer = ask(stop("Seville", 11), about="clothes")
    assert answer.verdict.text.startswith("Wear: T-shirt") and answer.text.count("Wear:") == 1
