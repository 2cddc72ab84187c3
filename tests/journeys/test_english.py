from datetime import UTC, datetime

from advisor_tools.clock import Clock
from tests.fake_weather import EVERYTHING
from tests.traveller import june, legs, says


def test_14_short_follow_ups(journey):
    journey.weather("Lisbon", 13, high=22, low=13)
    journey.weather("Lisbon", 14, high=29, low=20)
    first = journey.ask()
    assert legs(first) == ["Lisbon 06-13 06-13"]
    says(first.lead, "Yes, take a jacket", "14°C", "10 km/h")
    assert len(first.text.splitlines()) < 10
    second = journey.ask()
    assert (legs(second), second.lead[:9]) == (["Lisbon 06-14 06-14"], "No jacket")
    assert legs(journey.ask()) == ["Porto 06-14 06-14"]
    says(journey.ask().lead, "Lisbon is warmer", "5.0°C apart")


def test_15_one_bag_then_a_week_later(journey):
    for day in (14, 15, 16):
        journey.weather("Reykjavik", day, high=11, low=3, wind=40)
    journey.weather("Dubai", high=42, low=31, uv=11)
    first = journey.ask()
    assert legs(first) == ["Reykjavík 06-14 06-16", "Rome 06-17 06-20", "Dubai 06-21 06-23"]
    says(first.text, "wind shell (Reykjavík", "sun hat", "on the plane", "extreme heat")
    second = journey.ask()
    assert legs(second) == ["Reykjavík 06-21 06-23", "Rome 06-24 06-27", "Dubai 06-28 06-30"]
    assert [day.basis for day in second.legs[1].days] == ["forecast"] * 2 + ["typical"] * 2
    assert [row.remark for row in second.tables[1].rows] == ["forecast"] * 2 + ["typical"]
    says(second.lead, "take out", "warm coat")


def test_16_fahrenheit_and_a_limit(journey):
    journey.weather("Chicago", high=24, low=16, rain_mm=12)
    journey.weather("Nashville", high=30, low=20)
    journey.weather("New Orleans", high=34, low=26, thunder_hours=(14, 16))
    first = journey.ask()
    assert first.choice.place.name == "Nashville"
    second = journey.ask()
    assert second.choice.place.name == "Chicago"
    says(second.text, "Nashville (high 86°F)", "New Orleans (high 93°F)")
    third = journey.ask()
    assert legs(third) == [f"{city} 06-20 06-21" for city in ("Chicago", "Nashville", "New Orleans")]
    assert third.choice.place.name == "Chicago"
    assert "°C" not in first.text + second.text + third.text


def test_17_a_summit_day(journey):
    journey.weather("Half Dome", high=20, low=8, wind=30)
    journey.weather("Half Dome", 16, wind=5)
    journey.weather("Half Dome", 17, wind=5, rain_mm=0.3, thunder_hours=(14, 15))
    journey.weather("Half Dome", 19, wind=22, rain_mm=0.6, rain_hours=(14, 16))
    journey.weather("Half Dome", 19, chance=20)
    first = journey.ask()
    assert first.legs[0].place.elevation_m > 2500
    assert first.choice.date == june(19)
    says(first.text, "runner-up", "Ruled out: Wed 17 Jun (thunderstorms)")
    assert "Tue" not in first.text
    second = journey.ask()
    says(second.text, "by 12:00", "Fri 19 Jun", "uncertain")
    assert "safe" not in first.text + second.text


def test_18_the_other_portland(journey):
    journey.weather("Portland, Maine", rain_mm=9)
    says(journey.ask().text, "Oregon", "Maine")
    second = journey.ask()
    assert (second.legs[0].place.region, second.legs[0].start) == ("Maine", june(12))
    third = journey.ask()
    assert (third.choice.place.region, len(third.legs)) == ("Oregon", 2)
    says(third.lead, "drier", "9 mm")


def test_19_search_across_borders(journey):
    journey.weather(high=18, low=11, rain_mm=6)
    for city in ("Verona", "Venice", "Milan", "Rome"):
        journey.weather(city, high=29, low=19, rain_mm=0)
    first = journey.ask()
    assert first.legs
    assert {leg.place.name for leg in first.legs} <= {"Verona", "Venice", "Milan"}
    assert all(row.remark.endswith(" km") for row in first.tables[0].rows)
    second = journey.ask()
    assert second.choice is None
    assert second.legs[0].place.country != "IT"
    says(second.lead, "None qualifies")


def test_20_asthma_and_a_toddler(journey):
    journey.weather("Delhi", high=41, low=30, feels_high=44, aqi=180)
    first = journey.ask()
    assert first.lead.startswith("Not good")
    says(first.text, "44°C", "US AQI 180", "least bad hours are 06:00", "Museums", "asthma plan")
    second = journey.ask()
    assert legs(second) == ["Delhi 06-22 06-22"]
    says(second.text, "Air quality is not available", "the child")
    assert "AQI" not in second.text


def test_21_southern_summer(journey):
    first = journey.ask()
    assert (first.legs[0].place.country, first.choice.month in (12, 1, 2, 3)) == ("NZ", True)
    says(first.lead, "January", "February")
    second = journey.ask()
    assert legs(second) == ["Queenstown 11-23 11-29"]
    says(second.text, "not a forecast", "In most years")
    third = journey.ask()
    assert legs(third) == ["Queenstown 11-26 11-26"]
    says(third.lead, "cannot be known", "typically")


def test_22_across_the_date_line(journey):
    journey.fake.clock = Clock(instant=datetime(2026, 6, 11, 3, tzinfo=UTC))
    journey.weather("Tokyo", 13, rain_hours=(4, 6))
    first = journey.ask()
    assert legs(first) == ["Tokyo 06-13 06-13"]
    says(first.lead, "Yes", "05:00")
    says(journey.ask().lead, "Thu 11 Jun, 12:00 JST")


def test_23_arithmetic_with_past_days(journey):
    journey.weather("Denver", high=30, low=14)
    journey.weather("Denver", 8, high=34, low=11, rain_mm=2)
    journey.weather("Denver", 13, high=33, low=17, rain_mm=4)
    first = journey.ask()
    assert [day.basis for day in first.legs[0].days] == ["past"] * 2 + ["forecast"] * 5
    says(first.lead, "averages 17.0°C")
    second = journey.ask()
    says(second.lead, "2 days", "Mon 8 Jun and Sat 13 Jun")
    assert "rain totals 6 mm" in second.lead or "rain totals 0.24 in" in second.lead
    says(journey.ask().lead, "against a typical")


def test_24_words_that_look_like_places(journey):
    journey.weather("Tianjin", wind=25)
    journey.weather("Tianjin", 15, wind=3)
    journey.weather("Tianjin", 18, wind=8)
    first = journey.ask()
    assert ([leg.place.name for leg in first.legs], first.choice.date) == (["Tianjin"], june(18))
    says(first.lead, "8 km/h")
    second = journey.ask()
    assert (second.legs, second.lead[:5]) == ((), "Sorry")
    third = journey.ask()
    assert legs(third) == ["Nice 05-01 05-31"]
    assert third.lead.startswith("Usually")


def test_25_bad_input_and_an_outage(journey):
    journey.env["ADVISOR_NWS_URL"] = "off"
    says(journey.ask(status="needs_input").lead, "June has 30 days")
    assert legs(journey.ask()) == ["San Francisco 06-13 06-13"]
    journey.fake.fail(EVERYTHING, 503)
    third = journey.ask()
    assert [day.basis for day in third.legs[0].days] == ["typical"]
    says(third.text, "is down", "not a forecast")
    journey.fake.heal()
    fourth = journey.ask()
    assert (legs(fourth), fourth.legs[0].days[0].basis) == (["Miami 06-13 06-13"], "forecast")
    says(fourth.lead, "not checked official warnings", "NHC")
