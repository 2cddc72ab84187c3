"""Many users at once, and sources that hang."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from advisor_tools.desk import Desk
from advisor_tools.weather import Day, Forecast, SourceError
from advisor_tools.weather.fetching.endpoint import MOST_HUNG
from advisor_tools.weather.warnings.checking import MOST_JOBS
from tests.fake_weather import FORECAST, NWS
from tests.fake_weather_setup import HANGZHOU, MIAMI, bases, day, leg, notes, service, span

TOWNS = [replace(HANGZHOU, name=str(n), latitude=n / 4, elevation_m=n or None) for n in range(150)]


class Station:
    name, credit, horizon_days = "Station", "Station", 3

    def __init__(self, before):
        self.before, self.asked = before, []

    def forecast(self, places, timeout_s):
        self.asked.append(len(places))
        for place in places:
            self.before(place)
            yield Forecast((Day(day(1), "forecast", self.name, high_c=place.latitude),))


def at_once(weather, towns):
    start = threading.Barrier(len(towns))

    def ask(town):
        start.wait()
        return leg(weather, town)

    with ThreadPoolExecutor(len(towns)) as pool:
        return list(pool.map(ask, towns))


def test_users_share_requests_and_each_gets_their_own_place(fake):
    fake.delay_s = 0.2
    for n, town in enumerate(TOWNS[:24]):
        fake.set_day(town, day(1), high=20 + n)
    legs = at_once(service(fake, ADVISOR_WEATHER_TIMEOUT="60"), TOWNS[:24])
    assert [trip.days[0].high_c for trip in legs] == list(range(20, 44))
    assert len(fake.sent_to(FORECAST)) <= 4 and fake.most_at_once == 1


def test_a_feed_that_is_asked_by_place_gets_eight_at_a_time_and_each_place_once(fake):
    fake.delay_s = 0.5
    weather = service(
        fake, [Station(lambda place: None)], ADVISOR_WEATHER_TIMEOUT="60", ADVISOR_WARNINGS_URL="off"
    )
    towns = [replace(MIAMI, latitude=26 + n / 10) for n in range(16)]
    with ThreadPoolExecutor(32) as pool:
        legs = list(pool.map(lambda town: leg(weather, town, extras=True), towns * 2))
    assert [trip.alerts for trip in legs] == [()] * 32
    assert (len(fake.sent_to(NWS)), fake.most_at_once) == (16, 8)


def test_no_request_holds_more_than_a_hundred_places(fake):
    station = Station(lambda place: threading.Event().wait(0.002))
    legs = at_once(service(fake, [station], ADVISOR_WEATHER_TIMEOUT="60"), TOWNS)
    assert [trip.days[0].high_c for trip in legs] == [town.latitude for town in TOWNS]
    assert sum(station.asked) == 150 and 1 < max(station.asked) <= 100


def test_one_users_unknown_place_does_not_cost_the_others_theirs(fake):
    def refuse(place):
        if int(place.name) % 3 == 0:
            raise SourceError("empty")

    legs = at_once(service(fake, [Station(refuse)]), TOWNS[:12])
    assert [bases(trip)[0] for trip in legs] == ["typical", "forecast", "forecast"] * 4


def test_a_crowd_falls_back_together_after_one_hung_request(fake):
    fake.fail(FORECAST, "timeout")
    weather = service(fake, ["open-meteo", Station(lambda place: None)], ADVISOR_WEATHER_TIMEOUT="3")
    assert all("timed out" in notes(trip)["fallback"] for trip in at_once(weather, TOWNS[1:21]))
    assert len(fake.requests) == 1


def test_a_short_budget_does_not_wait_for_anothers_request(fake):
    asked, release = threading.Event(), threading.Event()
    weather = service(
        fake, [Station(lambda place: asked.set() or release.wait())], ADVISOR_WEATHER_TIMEOUT="60"
    )
    with ThreadPoolExecutor(1) as pool:
        patient = pool.submit(leg, weather)
        asked.wait()
        [hurried] = Desk(weather, at_most_s=0.05).legs([(TOWNS[1], span(1))], extras=False)
        release.set()
    assert (bases(hurried), bases(patient.result())) == (["typical"], ["forecast"])


@pytest.mark.parametrize("at_most_s", [0.03, 1])  # too short for the source to be rested, and long enough
def test_a_source_that_never_returns_leaves_no_pile_of_threads(fake, at_most_s):
    release = threading.Event()
    station = Station(lambda place: release.wait())
    weather = service(fake, [station], ADVISOR_WEATHER_TIMEOUT="0.4")
    for town in TOWNS[:12]:
        assert bases(Desk(weather, at_most_s).legs([(town, span(1))], extras=False)[0]) == ["typical"]
    release.set()
    assert len(station.asked) <= (1 if at_most_s == 1 else MOST_HUNG)


def test_a_hung_feed_leaves_no_pile_of_threads(fake):
    fake.fail(NWS, "timeout")
    weather = service(
        fake, [Station(lambda place: None)], ADVISOR_WARNINGS_URL="off", ADVISOR_WEATHER_TIMEOUT="2"
    )
    before = set(threading.enumerate())
    legs = [leg(weather, MIAMI, extras=True) for _ in range(MOST_JOBS * 3)]
    assert all(bases(trip) == ["forecast"] and "warnings_unavailable" in notes(trip) for trip in legs)
    assert (
        sum("process_request" not in each.name for each in set(threading.enumerate()) - before)
        <= 2 * MOST_JOBS + 1
    )


@pytest.mark.parametrize("users", [1, 12])
def test_warnings_are_fetched_while_the_forecast_is_awaited(fake, users):
    def once_all_warnings_are_asked_for(place):
        for _ in range(1000):
            if len(fake.sent_to(NWS)) == users:
                return
            threading.Event().wait(0.01)
        raise SourceError("down")

    station = Station(once_all_warnings_are_asked_for)
    weather = service(fake, [station], ADVISOR_WEATHER_TIMEOUT="30", ADVISOR_WARNINGS_URL="off")
    towns = [replace(MIAMI, latitude=26 + n / 10) for n in range(users)]
    with ThreadPoolExecutor(users) as pool:
        legs = list(pool.map(lambda town: leg(weather, town, extras=True), towns))
    assert [(bases(trip), trip.alerts) for trip in legs] == [(["forecast"], ())] * users
