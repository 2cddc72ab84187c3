from dataclasses import replace
from datetime import date

import pytest

from advisor.grounding import Check
from advisor_tools import places
from advisor_tools.clock import Clock
from advisor_tools.decisions import Facts, decide
from advisor_tools.decisions.trip import Trip
from advisor_tools.weather.bundled import typical_day
from advisor_tools.weather.values import Ensemble
from tests.grounding.scenes import HANGZHOU, KYOTO, TODAY, checked, decision, forecast, labelled, leg


def faults(decided, prose, units="metric"):
    check = Check(decided, TODAY, units)
    check.feed(prose)
    check.close()
    return check.faults


@pytest.mark.parametrize("row", labelled(), ids=lambda row: row["prose"][:40])
def test_judges_labelled_prose(row):
    _, found = checked(row["scene"], row["prose"])
    assert (found == []) == row["right"], found


def test_only_the_false_sentence_goes_and_its_fault_gives_the_true_figure():
    passed, (fault,) = checked("weekend", "Go on Saturday. Sunday has a high of 30°C. Take an umbrella.")
    assert passed == "Go on Saturday. Take an umbrella."
    assert all(part in fault for part in ("Sunday has a high of 30°C.", "2026-06-14", "23.1"))


def test_a_tool_supplies_a_figure_and_the_question_does_not():
    assert checked("weekend", "The pool is 33°C.", "pool: 33")[1] == []
    for result in ("calculate: 45", "fare: 45 yuan"):
        assert checked("weekend", "Saturday will reach 45°C.", result)[1]
    assert checked("weekend", "It will be 35°C.")[1]


@pytest.mark.parametrize("prose", ["The fare is ¥73.", "It opens at 9:30.", "Your room is booked."])
def test_a_tool_supplies_prices_hours_and_bookings(prose):
    assert checked("weekend", prose)[1]
    assert checked("weekend", prose, "fare 73 yuan; open 09:30; booking confirmed") == (prose, [])


def test_bare_degrees_are_on_the_users_scale():
    assert faults(decision(HANGZHOU), "Saturday reaches 30 degrees.") == []
    assert faults(decision(HANGZHOU), "Saturday reaches 30 degrees.", "imperial")
    assert faults(decision(HANGZHOU), "Saturday reaches 85 degrees.", "imperial") == []


@pytest.mark.parametrize(
    ("known", "prose", "true", "false"),
    [
        ({"sea_temperature_c": 15}, "The sea is {}°C.", 15, 23),
        ({"sea_temperature_c": 15}, "The water is a bracing {}°C.", 15, 23),
        ({"sea_temperature_c": 15}, "Take a wetsuit for the {}°C water.", 15, 23),
        ({"sea_temperature_c": 15}, "海水只有{}度，下水偏凉。", 15, 23),
        ({"wave_height_m": 1.8}, "Waves reach {} m on Saturday.", 1.8, 0.6),
        ({"wave_height_m": 1.8}, "Expect {} ft waves, 200 m from the hotel.", 6, 2),
        ({"wave_height_m": 1.8}, "浪高约{}米，别下水。", 1.8, 3),
        ({"snow_depth_cm": 85}, "There is a {} cm base.", 85, 120),
        ({"snow_depth_cm": 85}, "积雪约{}厘米。", 85, 30),
        ({"snow_depth_cm": 120}, "The snow is {} m deep.", 1.2, 2.5),
        ({"freezing_level_m": 2400}, "The freezing level is at {} m.", "2,400", "1,500"),
        ({"china_aqi": 62, "us_aqi": 120}, "空气质量指数{}。", 62, 30),
        ({"wind_kmh": 33}, "风力{}级。", 5, 3),
        ({"wind_kmh": 33}, "周六有{}级风。", "五", "七"),
        ({"ensemble": Ensemble(50, 40)}, "There is a {}% chance of rain on Saturday.", 20, 60),
    ],
)
def test_the_rarer_figures_are_checked_too(known, prose, true, false):
    decided = decision(replace(HANGZHOU, days=(replace(HANGZHOU.days[0], **known),)))
    assert faults(decided, prose.format(true)) == []
    assert faults(decided, prose.format(false))


@pytest.mark.parametrize("asked", [{}, {"task": "statistics", "statistics": ("mean_temperature",)}])
def test_a_mean_must_be_the_true_one(asked):
    decided = decision(KYOTO, **asked)
    assert faults(decided, "The mean temperature is 22.3°C. The average high is 26.7°C.") == []
    assert faults(decided, "The mean temperature is 26.5°C.")


@pytest.mark.parametrize(
    ("scene", "prose", "is_right"),
    [
        ("weekend", "周日大雨，最高气温比周六低6度。", True),
        ("weekend", "周日大雨，最高气温比周六高6度。", False),
        ("tour", "Rome hits 35°C, Florence 24°C, and Venice is four degrees cooler than Florence.", True),
        ("tour", "Rome hits 35°C, Florence 24°C, and Venice is eleven degrees cooler than Florence.", False),
        ("kyoto", "周五晚上六点到九点26–29度。", True),
        ("harbin", "哈尔滨已针对1月10日至12日发布寒潮橙色预警。", False),
        ("warned", "There is an orange rainstorm warning and a yellow gale warning.", False),
        ("warned", "Officials have ordered all West Lake boats to stop running on Sunday.", False),
        ("kyoto", "If a red warning is issued, stay in.", True),
    ],
)
def test_judges_prose_that_the_network_was_not_fitted_to(scene, prose, is_right):
    assert (checked(scene, prose)[1] == []) == is_right


def test_the_best_day_is_the_decisions():
    best = decision(HANGZHOU, task="best_day")
    assert faults(best, "Saturday is the better day. Sunday is best for museums.") == []
    assert "verdict" in faults(best, "Sunday is the better day.")[0]


def test_the_best_month_is_the_decisions():
    place = places.find("Harbin")
    months = [leg("Harbin", "哈尔滨", typical_day(place, date(2027, n, 15))) for n in range(1, 13)]
    best = decide(Trip(task="best_month"), Facts(Clock(TODAY), seasons=tuple(months)))
    high = months[best.choice.month - 1].days[0].high_c
    name = f"{date(2027, best.choice.month, 1):%B}"
    assert faults(best, f"{name} is the best month, with highs of typically {high:.0f}°C.") == []
    assert faults(best, "January is the best month.")
    assert faults(best, f"Highs in January are typically {high:.0f}°C.")


def test_the_words_before_a_plain_colon_are_no_label_unless_they_name_something():
    assert checked("weekend", "Mind the heat: it reaches 41°C. Take water.")[0] == "Take water."
    assert "Saturday" in checked("weekend", "Saturday: it reaches 41°C. Take water.")[0]


def test_a_gust_is_not_the_steady_wind():
    decided = decision(leg("Oslo", "奥斯陆", forecast(11, 8, 14, 0, 5, "clear", wind=19, gust_kmh=43)))
    assert faults(decided, "Expect a steady wind of 19 km/h, with gusts of 43 km/h.") == []
    assert faults(decided, "Expect a steady wind of 43 km/h.")
