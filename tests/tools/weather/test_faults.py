"""Every fault of every source, over real HTTP."""

import logging
import socket
from datetime import UTC, datetime, timedelta
from threading import Event

import pytest

from advisor_tools.clock import Clock
from advisor_tools.desk import Desk
from advisor_tools.weather import Day, Forecast, SourceError, WeatherService
from tests.fake_weather import AIR, ARCHIVE, FORECAST, MET_NORWAY, NWS, WEATHERAPI, WEATHERAPI_KEY
from tests.fake_weather_setup import HANGZHOU, LISBON, MIAMI, bases, day, leg, notes, service, span

KEYS = {"WEATHER_API_KEY": WEATHERAPI_KEY, "ADVISOR_OPEN_METEO_KEY": "fake-open-meteo-key"}
PATHS = {"open-meteo": FORECAST, "weatherapi": WEATHERAPI, "met-norway": MET_NORWAY}
CAUSES = {
    "timeout": "timed out",
    "drip": "timed out",
    "reset": "could not be reached",
    500: "is down (HTTP 500)",
    503: "is down (HTTP 503)",
    404: "refused the request",
    "minutely": "limiting requests",
    "hourly": "limiting requests",
    "daily": "limiting requests",
    "concurrent": "limiting requests",
    "html": "unreadable",
    "cut_off": "unreadable",
    "late_error": "unreadable",
    "shape": "unreadable",
    "nulls": "no figures",
    "oversized": "oversized",
    "bomb": "oversized",
    "bad_key": "refused the request",
}
MORNING = datetime(2026, 6, 10, 1, tzinfo=UTC)


def patience(fault):
    """Short only where the fault is silence, so that a busy machine cannot turn others into time-outs."""
    return {"ADVISOR_WEATHER_TIMEOUT": "0.4"} if fault in ("timeout", "drip") else {}


class Station:
    name, credit, horizon_days = "Station", "Data from the station", 3

    def __init__(self, before=lambda: None):
        self.before = before

    def forecast(self, places, timeout_s):
        self.before()
        return [Forecast((Day(day(1), "forecast", self.name, high_c=19, low_c=11),)) for _ in places]


@pytest.mark.parametrize("fault", CAUSES)
@pytest.mark.parametrize("source", PATHS)
def test_each_fault_leads_to_the_next_source_and_is_named(fake, source, fault):
    fake.fail(PATHS[source], fault)
    trip = leg(service(fake, [source, Station()], **KEYS, **patience(fault)))
    assert (trip.days[0].source, trip.credits) == ("Station", (Station.credit,))
    assert CAUSES[fault] in notes(trip)["fallback"]


@pytest.mark.parametrize("fault", CAUSES)
def test_each_fault_everywhere_leaves_typical_weather(fake, fault):
    fake.fail("*", fault)
    trip = leg(service(fake, **KEYS, **patience(fault)), MIAMI, extras=True)
    assert bases(trip) == ["typical"] and trip.days[0].high_c > 25
    assert CAUSES[fault] in notes(trip)["outage"]


@pytest.mark.parametrize("fault", [503, "html", "shape", "minutely", "drip"])
def test_a_failed_extra_never_loses_the_forecast(fake, fault):
    leg(service(fake), MIAMI)
    fake.fail(AIR, fault)
    fake.fail(NWS, fault)
    trip = leg(service(fake, **patience(fault)), MIAMI, extras=True)
    assert (bases(trip), trip.days[0].us_aqi, trip.alerts) == (["forecast"], None, None)
    assert notes(trip).keys() == {"air_unavailable", "warnings_unavailable"}


def test_sources_are_tried_in_order_each_as_far_as_it_reaches(fake):
    fake.fail(FORECAST, "html")
    fake.fail(ARCHIVE, "html")
    trip = leg(service(fake, **KEYS), dates=span(2, 12))
    assert [row.source for row in trip.days[:2]] == ["WeatherAPI.com", "MET Norway"]
    assert trip.days[-1].typical.estimated
    assert notes(trip).keys() >= {"fallback", "outage"} and len(trip.credits) == 3


def test_a_plan_that_refuses_14_days_is_asked_for_3(fake):
    fake.fail(WEATHERAPI, (403, {"error": {"code": 2009}}), times=1)
    assert bases(leg(service(fake, ["weatherapi"], **KEYS))) == ["forecast"]
    assert [request.params["days"] for request in fake.requests] == ["14", "3"]


def test_an_older_forecast_comes_before_typical_weather(fake):
    fake.clock = Clock(instant=MORNING)
    fake.set_day(HANGZHOU, high=33)
    leg(service(fake))
    fake.clock = Clock(instant=MORNING + timedelta(hours=5))
    fake.fail("*", "html")
    trip = leg(service(fake), dates=span(0))
    assert (trip.days[0].high_c, trip.days[0].fetched_at, trip.current.time.hour) == (33, MORNING, 14)
    assert "5 hours ago" in notes(trip)["stale"] and "unreadable" in notes(trip)["stale"]


@pytest.mark.parametrize(
    ("fault", "asked"), [(503, 2), ("concurrent", 2), (404, 1), ("html", 1), ("daily", 1)]
)
def test_only_what_can_succeed_is_retried(fake, fault, asked):
    fake.fail(FORECAST, fault, times=1)
    assert leg(service(fake)).days[0].source == ("Open-Meteo" if asked == 2 else "MET Norway")
    assert len(fake.sent_to(FORECAST)) == asked


def test_trying_again_after_a_quick_503_works_at_once(fake):
    weather = service(fake)
    fake.fail("*", 503)
    assert bases(leg(weather)) == ["typical"]
    fake.heal()
    trip = leg(weather)
    assert (bases(trip), trip.notes) == (["forecast"], ())


@pytest.mark.parametrize(
    "fault", ["timeout", "minutely", "hourly", "daily", (503, "", {"Retry-After": "90"})]
)
def test_a_slow_or_limiting_source_is_left_alone_for_a_while(fake, fault):
    fake.clock = Clock(instant=MORNING)
    fake.fail(FORECAST, fault)
    leg(service(fake, **patience(fault)))
    fake.heal()
    fake.requests.clear()
    assert "fallback" in notes(leg(service(fake, ADVISOR_WARNINGS_URL="off"), LISBON, extras=True))
    assert [request.path for request in fake.requests] == [MET_NORWAY]
    fake.clock = Clock(instant=MORNING + timedelta(days=1))
    assert leg(service(fake), LISBON).days[0].source == "Open-Meteo"


def test_a_bad_key_is_not_sent_again_but_a_new_one_is(fake):
    weather = service(fake, ["weatherapi"], WEATHER_API_KEY="wrong")
    assert bases(leg(weather)) == bases(leg(weather)) == ["typical"]
    assert "401" not in notes(leg(weather))["outage"]
    assert len(fake.requests) == 1
    assert bases(leg(service(fake, ["weatherapi"], **KEYS))) == ["forecast"]


def test_a_questions_look_ups_share_one_deadline(fake):
    fake.fail("*", "timeout")
    desk = Desk(service(fake, **KEYS, ADVISOR_WEATHER_TIMEOUT="0.4"))
    desk.find("Qxzvw")
    desk.legs([(MIAMI, span(1))])
    [late] = desk.legs([(LISBON, span(1))])
    assert "time allowed" in notes(late)["outage"]
    assert not any("38.7251" in str(request.params) for request in fake.requests)


def test_a_machine_with_no_network_falls_back(fake):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        trip = leg(service(fake, ADVISOR_OPEN_METEO_URL=url, ADVISOR_MET_NO_URL=url))
    assert "could not be reached" in notes(trip)["outage"]


@pytest.mark.parametrize(("error", "cause"), [(SourceError("quota"), "quota"), (OSError(), "not be reached")])
def test_a_hosts_source_can_fail(fake, error, cause):
    def fail():
        raise error

    assert cause in notes(leg(service(fake, [Station(fail), "open-meteo"])))["fallback"]


def test_a_hosts_source_cannot_outlast_the_deadline(fake):
    release = Event()
    trip = leg(service(fake, [Station(release.wait)], ADVISOR_WEATHER_TIMEOUT="0.2"))
    release.set()
    assert "Station timed out" in notes(trip)["outage"]


def test_a_bug_in_a_source_is_not_an_outage(fake):
    with pytest.raises(ZeroDivisionError):
        leg(service(fake, [Station(lambda: 1 / 0)]))


def test_keys_reach_no_log_note_or_file(fake, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    weather = service(fake, **KEYS)
    legs = [leg(weather, extras=True)]
    fake.fail(FORECAST, "bad_key")
    legs.append(leg(weather, LISBON, extras=True))
    files = "".join(file.name + file.read_text() for file in tmp_path.rglob("*") if file.is_file())
    everything = caplog.text + files + repr(legs) + repr(weather.check())
    assert "key=***" in caplog.text and fake.sent_to(FORECAST)[0].params["apikey"] in KEYS.values()
    assert not any(key in everything for key in KEYS.values())


def test_the_check_tries_everything_and_names_the_cure(fake):
    results = service(fake, WEATHER_API_KEY="wrong").check()
    failed = {name: note.en for name, works, note in results if not works}
    assert failed.keys() == {"WeatherAPI.com", "WeatherAPI.com warnings"} and len(results) == 16
    assert "WEATHER_API_KEY" in failed["WeatherAPI.com"]
    fake.requests.clear()
    assert all(works for _, works, _ in service(fake, ADVISOR_OFFLINE="1").check()) and not fake.requests


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ADVISOR_OFFLINE", "maybe"),
        ("ADVISOR_SOURCES", "accuweather"),
        ("ADVISOR_SOURCES", "weatherapi"),
        ("ADVISOR_OPEN_METEO_URL", "localhost:8080"),
        ("ADVISOR_NWS_URL", "http://localhost:port"),
        ("ADVISOR_WARNINGS_URL", "none"),
        ("ADVISOR_WEATHER_TIMEOUT", "nan"),
        ("ADVISOR_CONTACT", "a\nb"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(ValueError, match=name):
        WeatherService.from_env({name: value})


def test_time_spent_elsewhere_counts_against_a_desks_limit(fake):
    weather = service(fake)
    leg(weather)
    desk = Desk(weather, at_most_s=0.3)
    Event().wait(0.3)
    cached, late = desk.legs([(HANGZHOU, span(1)), (LISBON, span(1))], extras=False)
    assert (bases(cached), bases(late), len(fake.requests)) == (["forecast"], ["typical"], 1)


def test_a_short_question_shortens_the_wait_but_not_what_counts_as_slow():
    weather = WeatherService.from_env({})
    assert 0 < weather.budget(2).left_s <= 2 and weather.budget(60).left_s == weather.budget().left_s
    assert weather.budget(1).fair_wait_s == weather.budget().fair_wait_s


def test_a_host_with_only_its_own_sources_makes_no_request(fake, monkeypatch):
    hosts = []

    def refuse(host, *_, **__):
        hosts.append(host)
        raise OSError

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    for place in (HANGZHOU, LISBON):
        trip = leg(service(fake, [Station()], ADVISOR_WARNINGS_URL=""), place, extras=True, wants={"sea"})
        assert (bases(trip), trip.alerts, hosts) == (["forecast"], None, [])


def test_warnings_can_be_turned_off_or_asked_for_beside_a_hosts_source(fake):
    assert leg(service(fake, ADVISOR_WARNINGS_URL="off"), extras=True).alerts is None
    assert {request.path for request in fake.requests} == {FORECAST, AIR}
    assert leg(service(fake, [Station()]), wants={"warnings"}).alerts == ()
