"""The worst day, and a journey's one record."""

from tests.traveller import says


def test_the_worst_day_is_the_one_most_spoilt_by_anything(traveller):
    traveller.weather(high=22, low=15, rain_mm=0)
    says(traveller.ask("Which day is the worst in Rome, Friday to Monday?").lead, "no day looks bad")
    traveller.weather("Madrid", high=22, low=15, rain_mm=0)
    traveller.weather("Madrid", 13, high=41, low=28, rain_mm=0)
    traveller.weather("Madrid", 14, high=22, low=15, rain_mm=2)
    says(traveller.ask("and in Madrid?").lead, "worst for being outdoors on Sat 13 Jun", "41°C")


def test_a_journey_has_one_windiest_day(traveller):
    traveller.weather(wind=10)
    traveller.weather("Florence", 14, wind=37)
    traveller.ask("Rome Thursday and Friday, then Florence Saturday and Sunday")
    answer = traveller.ask("which day is the windiest?")
    verdict = answer.verdict.text
    assert ("Sun 14 Jun, at 37 km/h" in verdict, "Rome" in verdict, "Rome" in answer.lead) == (
        True,
        False,
        True,
    )


def test_a_journeys_worst_day_comes_first_whatever_the_other_stops_know(traveller):
    traveller.weather(high=22, low=15, rain_mm=0)
    traveller.weather("Oslo", 15, high=12, low=8, rain_mm=25)
    traveller.ask("Rome June 12-13, then Oslo June 14-28, then Paris June 29-30")
    answer = traveller.ask("which day is worst?")
    says(answer.verdict.text, "Oslo", "on Mon 15 Jun")
    says(answer.lead, "no day looks bad", "without a forecast")


def test_the_worst_days_are_still_to_come_and_may_tie(traveller):
    traveller.weather(high=22, low=15, rain_mm=0)
    for day, rain in ((8, 40), (12, 20), (13, 20)):
        traveller.weather("Paris", day, high=22, low=15, rain_mm=rain)
    lead = traveller.ask("Paris June 7 to 15, which day should I avoid?").lead
    says(lead, "outdoors on Fri 12 Jun to Sat 13 Jun")
