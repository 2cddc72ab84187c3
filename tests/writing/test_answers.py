"""Answers beyond the journeys: each direct question, and the warnings."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from advisor.conversation.reading import Reading
from advisor.writing import Told, sign, write
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions import Facts, decide, look_up
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.desk import Desk
from advisor_tools.places import find
from advisor_tools.weather import WeatherService
from advisor_tools.weather.values import Day, Leg
from tests.traveller import june, says


@pytest.mark.parametrize(
    ("question", "weather", "opening", "figure"),
    [
        ("Do I need sunscreen", {"uv": 8}, "Yes", "UV index 8"),
        ("Do I need sunscreen", {"uv": 1}, "No", "UV index 1"),
        ("Will it be windy", {"wind": 45}, "Yes", "45 km/h"),
        ("Will it snow", {"snow_cm": 4, "high": -1, "low": -6}, "Yes", "4 cm"),
        ("Will it snow", {}, "No", "16–24°C"),
        ("How humid is it", {"humidity": 88}, "Humid", "88%"),
        ("Any fog", {"fog_hours": (7, 10)}, "Yes", "07:00–10:00"),
        ("Will there be thunder", {"thunder_hours": (15, 17)}, "Yes", "15:00–17:00"),
        ("How is the air quality", {"aqi": 160}, "The air is poor", "US AQI 160"),
        ("Will it be dry", {}, "It should stay dry", "no rain"),
        ("How windy will it be", {"wind": 45}, "Windy", "45 km/h"),
        ("When does the rain stop", {"rain_hours": (8, 11)}, "Expect rain", "08:00–11:00"),
        ("Will it rain", {"chance": 35}, "Probably not", "35%"),
        ("Do I need an umbrella", {"rain_hours": (1, 3)}, "No", "only in the night"),
        ("Will it get over 30 degrees", {"high": 33}, "Yes", "33°C"),
        ("When is sunrise", {"polar": "day"}, "The sun does not set", "Thu 11 Jun"),
    ],
)
def test_the_answer_comes_first(traveller, question, weather, opening, figure):
    traveller.weather(**weather)
    lead = traveller.ask(f"{question} in Oslo tomorrow?").lead
    assert lead.startswith(opening), lead
    says(lead, figure, "Oslo")


@pytest.mark.parametrize(
    ("weather", "warning"),
    [
        ({"thunder_hours": (2, 4)}, "thunderstorms"),
        ({"high": 41}, "extreme heat"),
        ({"high": -12, "low": -20}, "extreme cold"),
        ({"gust": 80}, "gale"),
        ({"aqi": 170}, "bad air"),
        ({"rain_mm": 60}, "heavy rain"),
    ],
)
def test_hazards_are_warned_of_whatever_was_asked(traveller, weather, warning):
    traveller.weather(**weather)
    for question in ("When is sunset in Oslo tomorrow?", "and the humidity?"):
        says("".join(traveller.ask(question).warnings), warning)


def test_an_official_warning_is_passed_on(traveller):
    traveller.fake.add_alert(find("Miami"), "Hurricane Warning")
    says("".join(traveller.ask("Miami tomorrow").warnings), "Hurricane Warning")


def test_a_public_holiday_is_mentioned(traveller):
    says(traveller.ask("Paris on July 14").text, "Public holiday")


def test_days_off_in_lieu_are_part_of_their_holiday(traveller):
    says(
        traveller.ask("10月1日到7日去北京").text,
        "假日：10月1日（周四）至3日（周六）和10月5日（周一）至7日（周三）国庆节，",
    )


def test_offline_says_what_cannot_be_known(traveller):
    traveller.env["ADVISOR_OFFLINE"] = "1"
    best = traveller.ask("Best day next week in Rome?")
    assert best.choice is None
    says(best.text, "cannot be known", "Offline")
    assert traveller.ask("Is Cairo or Oslo warmer next week?").choice.place.name == "Cairo"
    assert traveller.fake.requests == []


def test_a_search_can_leave_out_a_province(traveller):
    traveller.weather(high=35)
    traveller.weather("六盘水", high=22)
    assert traveller.ask("周末重庆500公里内哪里凉快").choice.place.region == "Guizhou"
    assert traveller.ask("不要贵州的").choice is None


def test_months_are_named_for_what_was_asked(traveller):
    assert traveller.ask("Good time to visit Iceland?").choice.month in (6, 7, 8)
    says(traveller.ask("What is the driest month in Bali?").lead, "is typically the driest in Bali")


def test_times_of_travel_do_not_hide_the_rest_of_the_stay(traveller):
    traveller.weather("成都", 13, rain_hours=(10, 14))
    says(traveller.ask("周五晚上飞成都，周日晚上回，穿什么").text, "雨伞")


def test_safety_is_never_promised(traveller):
    text = traveller.ask("Is it safe to hike in Chamonix on Saturday?").text
    says(text, "Good weather for hiking", "cannot rule out danger")
    assert "safe" not in text


def test_a_tie_names_all_who_share_it(traveller):
    answer = traveller.ask("Compare Oslo, Stockholm and Helsinki for next weekend")
    assert answer.choice is None
    says(answer.text, "tie between Oslo, Stockholm and Helsinki", "(Stockholm, Sat 20 Jun)")


def desk_of(traveller):
    return Desk(WeatherService.from_env(traveller.env, traveller.fake.clock))


def test_a_model_s_advice_displaces_neither_the_verdict_nor_what_cannot_be_seen(traveller):
    desk, stop = desk_of(traveller), Stop(find("Oslo"), DateRange(june(11), june(11)))
    trip = Trip(topics=("umbrella", "closures"), stops=(stop,))
    draft, told = write(Reading(trip), decide(trip, look_up(trip, desk)), Told())
    answer, told = sign(draft, told, "Walk the fjord.")
    assert answer.lead == f"{draft.verdict.text}\n\nWalk the fjord."
    assert (answer.prose, answer.verdict.yes) == ("Walk the fjord.", False)
    says(answer.text, "Oslo, Thu 11 Jun", "cannot see closures", "has not been checked")
    assert "has not been checked" not in sign(draft, told, "Or take the ferry.")[0].text


def test_a_search_can_be_kept_to_one_country(traveller):
    traveller.ask("Somewhere dry within 400 km of Brussels this weekend")
    answer = traveller.ask("only France")
    assert {leg.place.country for leg in answer.legs} == {"FR"}
    says(answer.text, "in France within 400 km of Brussels")
    says(traveller.ask("only Japan", status="needs_input").text, "no other place in Japan")


def test_a_search_of_a_whole_area_shows_no_distances(traveller):
    answer = traveller.ask("Where in Spain is it coolest this weekend?")
    assert {leg.place.country for leg in answer.legs} == {"ES"}
    assert " km" not in answer.text


def test_a_stay_within_a_period_is_packed_for_its_own_length(traveller):
    answer = traveller.ask("Three days in Lisbon next week, what should I pack?")
    assert (len(answer.legs[0].days), max(item.quantity for item in answer.packing)) == (7, 3)
    says(answer.text, "You didn't say which 3 days")


@pytest.mark.parametrize("question", ["Do I need to water the garden in Leeds tomorrow?", "明天北京要浇花吗"])
def test_a_dry_day_is_no_reason_to_say_no_to_watering(traveller, question):
    assert traveller.ask(question).lead.startswith(("It should stay dry", "不会下雨"))


def test_what_is_not_measured_is_owned_up_to(traveller):
    says(traveller.ask("What's the pollen count in Atlanta?").text, 'no figures for "pollen count"')


def test_a_severe_official_warning_decides_the_verdict_and_rules_its_day_out(traveller):
    ends = datetime(2026, 6, 10, 20, tzinfo=ZoneInfo("America/Denver"))
    traveller.fake.add_alert(find("Denver"), "Flash Flood Warning", ends=ends)
    answer = traveller.ask("Hiking in Denver today?")
    assert answer.verdict.grade == "severe"
    says(answer.verdict.text, "Dangerous", "an official warning (Flash Flood Warning)")
    assert "least bad" not in answer.text
    answer = traveller.ask("Best day this week to hike in Denver?")
    assert answer.choice.date != june(10)
    says(answer.text, "Ruled out: Wed 10 Jun (an official warning)")
    assert traveller.ask("Hiking in Denver today from 9pm to 11pm?").lead.startswith(("Good", "Fine"))


def test_a_minor_advisory_is_quoted_but_decides_nothing(traveller):
    traveller.fake.add_alert(find("Denver"), "Air Stagnation Advisory", severity="Minor")
    answer = traveller.ask("Weather in Denver today?")
    assert answer.lead.startswith("Good")
    says(answer.text, "Air Stagnation Advisory")


@pytest.mark.parametrize(
    ("sky", "opening", "has_umbrella"),
    [
        ("heavy_rain", "Not good", True),
        ("rain", "Fine", True),
        ("clear", "Good", False),
        (None, "I cannot", False),
    ],
)
def test_missing_rain_figures_are_not_a_dry_day(traveller, sky, opening, has_umbrella):
    day = Day(june(11), "forecast", "test", high_c=24, low_c=16, sky=sky)
    leg, dates = Leg(find("Rome"), day.date, day.date, (day,)), DateRange(day.date, day.date)
    reading = Reading(Trip(stops=(Stop(leg.place, dates),), dates=dates))
    answer, _ = write(reading, decide(reading.trip, Facts(traveller.fake.clock, (leg,))), Told())
    assert answer.lead.startswith(opening)
    assert ("umbrella" in answer.text) == has_umbrella


def test_a_ranking_of_typical_weather_quotes_the_figures_in_its_table(traveller):
    traveller.env["ADVISOR_OFFLINE"] = "1"
    answer = traveller.ask("Is Tbilisi or Yerevan warmer in October?")
    highs = {row.temperature.split("–")[1] for row in answer.tables[0].rows}
    assert set(re.findall(r"high (\d+°C)", answer.lead)) == highs


@pytest.mark.parametrize("question", ["第二个天气怎么样", "第2个呢", "what about the 2nd one?"])
def test_the_second_result_of_a_search_can_be_asked_about(traveller, question):
    traveller.weather(high=35)
    traveller.weather("贵阳", high=22)
    traveller.weather("六盘水", high=24)
    second = traveller.ask("周末重庆500公里内哪里凉快").legs[1].place
    assert [leg.place for leg in traveller.ask(question).legs] == [second]


def test_a_brief_downpour_names_the_day(traveller):
    traveller.weather(rain_mm=28, rain_hours=(11, 13))
    assert "rain" in traveller.ask("Oslo tomorrow").legs[0].days[0].sky


def test_nights_are_judged_by_their_coldest_hour(traveller):
    traveller.weather(low=4, high=25)
    says(traveller.ask("Moab June 13-15, how cold will it get at night?").verdict.text, "as low as 1°C")


def test_a_question_about_storms_also_gets_the_verdict_on_the_stay(traveller):
    traveller.weather(thunder_hours=(9, 18), rain_mm=30)
    says(traveller.ask("Any typhoon warnings for Naha tomorrow?").verdict.text, "not checked", "Not good")


def test_typical_weather_is_pinned_to_no_day(traveller):
    traveller.env["ADVISOR_OFFLINE"] = "1"
    lead = traveller.ask("Reykjavik October 3-4, then Rome 5-6. What should I pack?").lead
    troubles = lead.partition("Allow for")[2].partition("One list")[0]
    assert "Reykjavík" in troubles and "Oct" not in troubles


def test_snow_is_not_called_rain_underfoot(traveller):
    traveller.weather(snow_cm=5, high=-5, low=-12)
    assert "after rain" not in traveller.ask("Hiking in Oslo tomorrow").text


def test_the_warmer_place_is_shown_by_the_figure_that_it_won_on(traveller):
    traveller.fake.set_day(find("Rome"), high=26)
    traveller.fake.set_day(find("Rome"), june(14), high=28)
    traveller.fake.set_day(find("Madrid"), high=17)
    traveller.fake.set_day(find("Madrid"), june(14), high=29)
    answer = traveller.ask("Is Rome or Madrid warmer this weekend?")
    assert answer.choice.place.name == "Rome"
    says(answer.text, "highs average 27°C", "highs average 23°C")


@pytest.mark.parametrize(
    ("question", "yes"),
    [
        ("We got soaked last year. We're in Edinburgh tomorrow. Is my Canada Goose overkill?", None),
        ("Will it rain in Edinburgh tomorrow? Is my Canada Goose overkill?", True),
        ("爱丁堡明天下雨吗？我那件大鹅是不是太夸张了？", True),
    ],
)
def test_a_yes_answers_only_a_question_that_was_asked(traveller, question, yes):
    traveller.fake.set_day(find("Edinburgh"), rain_hours=(9, 15))
    verdict = traveller.ask(question).verdict
    assert (verdict.yes, verdict.text.startswith(("Yes", "会"))) == (yes, bool(yes))


@pytest.mark.parametrize(
    "budget", ["The trip should not exceed $1,800.", "Dinner under €40.", "The total must stay under 3000."]
)
def test_a_budget_is_no_limit_on_the_weather(traveller, budget):
    answer = traveller.ask(f"Weather in Orlando on Friday? {budget}")
    assert answer.verdict == traveller.ask("Start over. Weather in Orlando on Friday?").verdict


@pytest.mark.parametrize(
    ("question", "said"), [("Skiing in Annecy tomorrow", "the mild weather"), ("明天去崇礼滑雪", "偏暖天气")]
)
def test_a_day_too_warm_for_skiing_is_not_called_hot(traveller, question, said):
    traveller.fake.set_day(None, high=9, low=1)
    assert said in traveller.ask(question).verdict.text


@pytest.mark.parametrize(
    ("question", "unasked"),
    [
        ("Thanks so much, you've calmed me right down", "wind"),
        ("push it back two days, Dave can't get off work", "off the top"),
        ("will it be dry when we pack up on Sunday?", "Pack for"),
    ],
)
def test_an_idiom_is_no_topic(traveller, question, unasked):
    traveller.ask("Munich this weekend")
    assert unasked not in traveller.ask(question).lead


def test_camping_is_not_called_hiking(traveller):
    lead = traveller.ask("周六去安吉露营，天气怎么样").lead
    assert ("露营" in lead, "徒步" in lead) == (True, False)
