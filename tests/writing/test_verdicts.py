"""One verdict for the whole question, which never contradicts the figures."""

import re

import pytest

from advisor_tools.advice.wishes import Limit, Wishes
from advisor_tools.notes import Note
from tests.traveller import Traveller, says
from tests.writing.asking import packed, stop


@pytest.mark.parametrize("about", ["", "umbrella", "sunset", "packing", "summary"])
def test_a_typhoon_is_severe_and_leads_whatever_was_asked(ask, about):
    ask.weather(on=13, rain_mm=624, wind=70, gust=150, high=28, low=25)
    verdict = ask(stop("Naha", 12, 14), activity="beach", about=about).verdict
    assert verdict.grade == "severe"
    assert verdict.text.startswith("Dangerous weather (Naha, Sat 13 Jun)")
    says(verdict.text, "624 mm", "150 km/h", "Reconsider", "local authority")


def test_a_flood_in_the_night_or_outside_the_hours_asked_about_is_still_severe(ask):
    ask.weather(rain_mm=180, rain_hours=(0, 5))
    for hours in (None, (14, 16)):
        assert ask(stop("Naha", 12, hours=hours)).verdict.grade == "severe"


def test_dry_forecast_days_do_not_answer_for_the_monsoon_after_them(ask):
    ask.weather(rain_mm=30, high=30, low=25)
    for dry in (24, 25):
        ask.weather(on=dry, rain_mm=0)
    mumbai = stop("Mumbai", 24, 38)
    umbrella = ask(mumbai, about="umbrella")
    assert (umbrella.verdict.yes, umbrella.verdict.grade) == (True, "poor")
    says(umbrella.verdict.text, "take an umbrella", "typical", "26 Jun to 8 Jul")
    rain = ask(mumbai, about="rain").verdict
    assert rain.yes is None
    says(rain.text, "cannot tell for 26 Jun to 8 Jul", "typically rain on about")
    says(ask(mumbai).verdict.text, "Not good", "the rain that is typical on 26 Jun to 8 Jul")


def test_a_comparison_across_the_horizon_quotes_both_parts(ask):
    ask.weather("Mumbai", rain_mm=30)
    for dry in (24, 25):
        ask.weather(on=dry, rain_mm=0)
    answer = ask(
        stop("Mumbai", 24, 38), stop("Delhi", 24, 38), task="compare", wishes=Wishes(criterion="dry")
    )
    assert answer.choice.place.name == "Delhi"
    says(answer.lead, "Mumbai: no rain, and for 26 Jun to 8 Jul typically rain on about 100% of days")
    assert [row.winner for row in answer.tables[0].rows] == [False] * 3 + [True] * 3


def test_a_dry_leg_and_a_soaked_one_get_one_answer(ask):
    ask.weather("Porto", rain_mm=20)
    answer = ask(stop("Madrid", 12, 13), stop("Porto", 14, 15), about="umbrella")
    assert answer.verdict.yes is True
    assert answer.lead.startswith("Yes, take an umbrella. Porto")
    assert "No umbrella" not in answer.text


def test_a_clear_cold_day_is_good_for_skiing(ask):
    ask.weather(high=-3, low=-9, snow_depth_cm=80)
    answer = ask(stop("Zermatt", 11), activity="skiing")
    assert (answer.verdict.grade, answer.warnings) == ("good", ())
    assert "rain" not in answer.text
    says(ask(stop("Zermatt", 11), activity="hiking").verdict.text, "Not good", "the cold")


def test_cold_is_judged_by_wind_chill_not_by_apparent_temperature(ask):
    ask.weather(high=-5, low=-5, wind=20, feels_high=-15, feels_low=-15)
    says(ask(stop("Oslo", 11), about="cold").lead, "feels as low as -12°C")


def test_snow_is_named_and_dressed_for(ask):
    ask.weather(high=0, low=-3, snow_cm=17)
    answer = ask(stop("Oslo", 11))
    says(answer.verdict.text, "because of the snow")
    assert "rain" not in answer.text
    assert packed(answer) & {"snow boots", "umbrella"} == {"snow boots"}
    says(ask(stop("Oslo", 11), about="rain").lead, "snow rather than rain", "17 cm")


def test_sleet_is_named_and_dressed_for(ask):
    ask.weather(high=4, low=1, snow_cm=2, rain_mm=9)
    answer = ask(stop("Oslo", 11), about="umbrella")
    says(answer.lead, "Yes", "9 mm of sleet")
    assert "waterproof shoes" in packed(answer)


def test_a_high_chance_of_next_to_nothing_is_not_called_no_rain(ask):
    ask.weather(chance=80)
    lead = ask(stop("Oslo", 11), about="rain").lead
    says(lead, "80% chance of rain, but very little")
    assert "no rain" not in lead


def test_rain_in_the_night_is_not_denied(ask):
    ask.weather(rain_hours=(1, 3))
    says(ask(stop("Oslo", 11), about="rain").lead, "dry by day", "only in the night")


def test_a_level_is_chosen_from_the_figure_as_printed(ask):
    ask.weather(uv=2.7)
    says(ask(stop("Oslo", 11), about="sunscreen").lead, "Yes", "UV index 3")


def test_a_figure_that_rounds_to_its_limit_is_given_exactly(ask):
    ask.weather("Rome", high=28.3)
    wishes = Wishes(limits=(Limit("high_c", "at_most", 28),))
    says(ask(stop("Rome", 11), stop("Oslo", 11), task="compare", wishes=wishes).text, "Rome (high 28.3°C)")


def test_one_sunny_day_does_not_make_a_sunny_week(ask):
    ask.weather(cloud=95)
    ask.weather(on=13, cloud=5)
    verdict = ask(stop("Oslo", 12, 16), about="sunny").verdict
    assert verdict.yes is False
    says(verdict.text, "only on some days", "Sat 13 Jun")


def test_dangerous_weather_rules_a_place_out(ask):
    ask.weather("Naha", on=13, rain_mm=150, high=29)
    ask.weather("Oslo", high=12, low=8, rain_mm=8)
    answer = ask(stop("Naha", 11, 20), stop("Oslo", 11, 20), task="compare", activity="beach")
    assert answer.choice.place.name == "Oslo"
    says(answer.text, "Ruled out: Naha")


def test_the_verdict_leaves_the_table_s_figures_to_the_table(ask):
    ask.weather(on=13, rain_mm=6)
    assert not re.search("°C|mm", ask(stop("Oslo", 12, 14)).lead)


def test_typical_days_share_a_row(ask):
    assert [row.label for row in ask(stop("Rome", 40, 45)).tables[0].rows] == ["10 to 15 Jul"]


def test_credits_are_short_once_they_have_been_given(ask):
    assert "https://" in ask(stop("Oslo", 11)).footer
    footer = ask(stop("Rome", 11)).footer
    assert "Open-Meteo" in footer and "https://" not in footer and len(footer) < 100


@pytest.mark.parametrize(
    ("mm", "word"),
    [(9.9, "小雨"), (10, "中雨"), (25, "大雨"), (50, "暴雨"), (100, "大暴雨"), (250, "特大暴雨")],
)
def test_chinese_names_rain_by_its_own_scale(ask, mm, word):
    ask.weather(rain_mm=mm, wind=40)
    (row,) = ask(stop("杭州", 11), language="zh").tables[0].rows
    assert (row.sky, "风力6级" in row.remark) == (word, True)


def test_china_s_air_is_on_china_s_scale_unless_compared_with_another_country(ask):
    ask.weather(aqi=160, pm2_5=70)
    lead = ask(stop("北京", 11), about="air", language="zh").lead
    assert re.search(r"AQI约1\d\d，轻度污染", lead), lead
    wishes = Wishes(criterion="clean_air")
    assert "China AQI" not in ask(stop("北京", 11), stop("Seoul", 11), task="compare", wishes=wishes).lead


def test_chinese_reads_natively(ask):
    ask.weather("漠河", high=-32, low=-40)
    colder = ask(
        stop("漠河", 11), stop("北京", 11), task="compare", wishes=Wishes(criterion="cool"), language="zh"
    )
    says(colder.lead, "漠河更冷")
    lead = ask(stop("北京", 11, 12), stop("北京", 15), about="packing", language="zh").lead
    assert lead.startswith("北京6月11日至15日最低16°C，最高24°C")


def test_a_best_month_for_an_aim_that_weather_cannot_judge_picks_none(ask):
    answer = ask(stop("哈尔滨", 10), task="best_month", wishes=Wishes(interest="看冰雕"), language="zh")
    (table,) = answer.tables
    assert (answer.choice, answer.verdict.grade, table.kind) == (None, None, "months")
    assert [(row.label, row.winner) for row in table.rows] == [(f"{n}月", False) for n in range(1, 13)]
    says(answer.verdict.text, "看冰雕", "只有气温和降水")


def test_months_carry_what_a_chart_needs(ask):
    answer = ask(stop("Sanya", 10), task="best_month")
    rows = answer.tables[0].rows
    assert [n for n, row in enumerate(rows, 1) if row.winner] == [answer.choice.month]
    assert rows[7].precipitation_mm > 150 > rows[0].precipitation_mm


def test_a_summary_is_three_plain_lines(ask):
    ask.weather("Oslo", rain_mm=8)
    answer = ask(stop("Rome", 12, 13), stop("Oslo", 14, 15), about="summary")
    verdict, weather, take = answer.lead.splitlines()
    assert answer.text == f"{answer.lead}\n\n{answer.footer}"
    says(verdict, "Rome and Oslo", "the rain in Oslo")
    says(weather + take, "16–24°C", "umbrella")


def test_an_unanswered_question_is_owned_up_to_first_and_a_model_is_asked_for_once(ask):
    notes = (Note("weather_only", "Only the weather.", ""), Note("needs_model", "Set a model.", ""))
    first, second = (ask(stop("Oslo", 11), notes=notes) for _ in range(2))
    assert first.lead == f"Only the weather.\n{first.verdict.text}"
    assert (first.note_codes, second.note_codes) == (("needs_model",), ())


def test_a_comparison_of_typical_weather_shows_the_figure_that_decided(ask):
    ask.weather("Porto", wind=33)
    lead = ask(stop("Lisbon", 60), stop("Porto", 60), task="compare").lead
    says(lead, "comes down to the wind", "33 km/h")


@pytest.mark.parametrize(("language", "written"), [("en", "-9 to -3°C"), ("zh", "-9~-3°C")])
def test_a_range_below_zero_is_written_in_each_languages_way(ask, language, written):
    ask.weather(low=-9, high=-3)
    says(ask(stop("Oslo", 13), language=language).text, written)


@pytest.mark.parametrize(
    ("plan", "edit", "opening"),
    [
        (
            "Ghent June 17-19, then Lille 20-21",
            "swap Lille for Paris",
            "The trip is now Ghent 17 to 19 Jun, Paris 20 to 21 Jun.",
        ),
        ("6月17到19号西安，20到21号成都", "成都多待一天", "行程改为西安6月17日至19日，成都6月20日至22日。"),
    ],
)
def test_the_verdict_shows_what_an_edit_was_taken_to_mean(fake, tmp_path, plan, edit, opening):
    traveller = Traveller(fake, tmp_path)
    traveller.ask(plan)
    assert traveller.ask(edit).verdict.text.startswith(opening)


def test_a_record_that_needs_a_forecast_still_gets_the_typical_figures(ask):
    text = ask(stop("Luoyang", 130, 133), task="statistics", statistics=("coldest",)).verdict.text
    says(text, "typically", "°C", "cannot be known")
