import pytest

from tests.traveller import says
from tests.writing.asking import day, stop


@pytest.mark.parametrize(
    ("weather", "yes", "words"),
    [
        ({"sea_c": 26}, True, "sea 26°C"),
        ({"sea_c": 15}, False, "too cold"),
        ({"sea_c": 26, "waves_m": 2.8}, False, "too rough"),
        ({"sea_c": 26, "thunder_hours": (14, 16)}, True, "keep out of it during thunderstorms"),
        ({"sea_c": None}, None, "no sea figures"),
    ],
)
def test_the_sea(ask, weather, yes, words):
    ask.weather(**weather)
    verdict = ask(stop("Sanya", 12), about="sea").verdict
    assert verdict.yes is yes
    says(verdict.text, words)


@pytest.mark.parametrize(("waves_m", "words"), [(0.4, "No large waves"), (2.8, "rough sea")])
def test_waves_are_not_judged_by_the_water_s_warmth(ask, waves_m, words):
    ask.weather(sea_c=12, waves_m=waves_m)
    says(ask(stop("Sanya", 12), about="waves").verdict.text, words, f"{waves_m} m")


def test_the_sea_is_fetched_only_when_it_matters(ask):
    assert ask(stop("Sanya", 12)).legs[0].days[0].sea_temperature_c is None
    says(ask(stop("Sanya", 12), activity="beach").text, "sea 22°C")


def test_snow_depth_and_the_freezing_level(ask):
    ask.weather(high=-2, low=-6, snow_depth_cm=85, freezing_level_m=900)
    ask.weather("Chamonix", snow_depth_cm=5)
    says(ask(stop("Zermatt", 12), about="snow_depth").lead, "good cover", "85 cm", "freezing level 900 m")
    says(ask(stop("Chamonix", 12), activity="skiing").text, "Natural snow is thin in Chamonix")


@pytest.mark.parametrize(
    ("wet_runs", "opening"), [(10, "Fairly sure"), (15, "Only moderately"), (40, "Not sure")]
)
def test_how_sure_a_dry_forecast_is(ask, wet_runs, opening):
    ask.weather(wet_runs=wet_runs)
    text = ask(stop("Oslo", 13), about="rain confidence").verdict.text
    assert text.startswith(opening)
    says(text, f"{51 - wet_runs} of 51 runs")


def test_typical_weather_is_not_sure_of_any_day(ask):
    says(ask(stop("Oslo", 60), about="confidence").text, "no forecast", "Ask again from")


def test_the_best_sunrise_has_the_least_cloud(ask):
    ask.weather(cloud=90)
    ask.weather(on=14, cloud=10, high=12, low=2)
    answer = ask(stop("黄山", 12, 15), task="best_day", about="sunrise")
    assert answer.choice.date == day(14)
    says(answer.text, "Sunrise is at 05:30", "You should see it: 10% cloud")
    says(ask(stop("黄山", 12), about="sunrise").lead, "probably be hidden")


def test_the_sun_keeps_its_hours_beyond_the_forecast(ask):
    ask.env["ADVISOR_OFFLINE"] = "1"
    solstice = 204
    lead = ask(stop("London", solstice), about="sunrise").lead
    assert lead.startswith(("Sunrise is at 08:03", "Sunrise is at 08:04"))
    says(ask(stop("London", solstice), about="golden_hour").lead, "is 07:", " and 14:5")
    says(ask(stop("Tromsø", solstice), about="sunrise").lead, "does not rise")


def test_the_clearest_night_allows_for_the_moon(ask):
    ask.weather(cloud=90)
    for clear in (14, 15, 23, 24):  # the moon is new on the 15th, and gibbous on the 23rd
        ask.weather(on=clear, cloud=10 if clear < 20 else 5)
    answer = ask(stop("Lhasa", 12, 24), about="stars")
    assert answer.choice.date == day(14)
    says(answer.lead, "10% cloud", "no moon", "good chance of stars")
    says(ask(stop("Lhasa", 29), about="stars").lead, "no cloud forecast", "100% lit")
    says(ask(stop("Reykjavik", 14), about="stars").lead, "does not get dark")


def test_runs_that_are_all_wet_are_said_to_be(ask):
    ask.weather(wet_runs=51, rain_mm=9)
    says(ask(stop("Oslo", 13), about="confidence").verdict.text, "none of 51 runs")
    says(ask(stop("Oslo", 13), about="confidence", language="zh").verdict.text, "51次模拟都有降水")
