"""Warnings, none listed and could not check are three different answers."""

from datetime import datetime
from zoneinfo import ZoneInfo

from advisor_tools.places import find
from tests.fake_weather import EVERYTHING
from tests.traveller import says
from tests.writing.asking import stop


def test_a_warning_names_its_issuer_and_area_in_the_reader_s_language(ask):
    ask.fake.warnings.china("330106", "暴雨", "Rainstorm", area=("西湖区", "Xihu District"))
    answer = ask(stop("杭州", 11), language="zh", about="warnings")
    assert (answer.verdict.grade, answer.verdict.yes) == ("severe", True)
    says(answer.warnings[0], "西湖区气象台6月10日", "对西湖区", "暴雨橙色预警")
    says(ask(stop("杭州", 11)).warnings[0], "for Xihu District, issued 10 Jun")


def test_none_listed(ask):
    verdict = ask(stop("Miami", 11), about="warnings").verdict
    assert (verdict.yes, "lists no warning" in verdict.text) == (False, True)


def test_could_not_check(ask):
    ask.fake.fail(EVERYTHING, 503)
    verdict = ask(stop("Miami", 11), about="warnings").verdict
    assert (verdict.yes, "could not check" in verdict.text) == (None, True)


def test_a_country_with_no_feed_is_mentioned_only_when_warnings_are_asked_about(ask):
    assert "warnings_no_feed" not in ask(stop("Tokyo", 11)).note_codes
    answer = ask(stop("Tokyo", 11), about="warnings")
    assert (answer.verdict.yes, "warnings_no_feed" in answer.note_codes) == (None, True)


def test_a_stay_in_a_cyclone_s_way_is_not_called_good(ask):
    ask.fake.warnings.cyclone("KOTO-26", [(23, 128), (26.2, 127.7)])
    answer = ask(stop("Naha", 11, 13))
    assert answer.verdict.grade == "mixed"
    says(answer.verdict.text, "tropical cyclone")
    says("".join(answer.warnings), "KOTO-26")


def test_a_storm_season_is_counted_and_may_run_over_the_new_year(ask):
    answer = ask(stop("Hong Kong", 70, 75))
    says(answer.text, "typhoon season in Hong Kong", "of 30 years", "in August", "IBTrACS")
    says(ask(stop("Nadi", 10), task="best_month").text, "December to April is cyclone season")


def test_a_day_under_a_lesser_warning_is_not_called_good(ask):
    zone = ZoneInfo("America/New_York")
    starts, ends = datetime(2026, 6, 11, 10, tzinfo=zone), datetime(2026, 6, 12, 4, tzinfo=zone)
    ask.fake.add_alert(find("Miami"), "Wind Advisory", severity="Moderate", starts=starts, ends=ends)
    verdict = ask(stop("Miami", 11, 13)).verdict
    assert verdict.grade == "mixed" and verdict.text.endswith("an official warning on Thu 11 Jun.")
    assert ask(stop("Miami", 12)).verdict.grade == "good"


def test_a_storm_season_is_no_news_for_a_forecast_outside_it(ask):
    assert "season" not in ask(stop("Nadi", 11), about="warnings").text
    says(ask(stop("Hong Kong", 11), about="warnings").text, "typhoon season")
