"""The cache saves requests, and never misleads."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from advisor_tools.clock import Clock
from advisor_tools.weather.fetching.cache import Cache, CachePolicy
from tests.fake_weather import FORECAST, LAST_MODIFIED, FakeWeather
from tests.fake_weather_setup import HANGZHOU, LISBON, MIAMI, bases, day, leg, notes, service, span

MORNING = datetime(2026, 6, 10, 1, tzinfo=UTC)
ONE_LOOK_UP = """
import json, sys
from datetime import date
from advisor_tools.clock import Clock
from advisor_tools.desk import Desk
from advisor_tools.weather import WeatherService
leg = Desk(WeatherService.from_env(json.loads(sys.argv[1]), Clock(date(2026, 6, 10)))).weather("Lisbon")
print(leg.days[0].basis, "requests" in sys.modules)
"""


def in_a_process(env):
    command = [sys.executable, "-c", ONE_LOOK_UP, json.dumps(env | {"ADVISOR_CACHE_DIR": "cache"})]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def test_a_new_run_reads_the_same_leg_from_disk(fake):
    fake.add_alert(MIAMI, "Flood Watch", ends=MORNING + timedelta(3))
    first = leg(service(fake), MIAMI, span(-9, 18), extras=True)
    fake.requests.clear()
    assert leg(service(fake), MIAMI, span(-9, 18), extras=True) == first
    assert fake.requests == []


def test_identical_look_ups_in_threads_are_asked_once_and_none_overlap(fake):
    fake.delay_s = 0.05
    weather = service(fake)
    with ThreadPoolExecutor(9) as pool:
        legs = list(pool.map(lambda place: leg(weather, place), [HANGZHOU, LISBON, MIAMI] * 3))
    assert all(bases(trip) == ["forecast"] for trip in legs)
    asked = [each for request in fake.requests for each in request.params["latitude"].split(",")]
    assert (len(asked), fake.most_at_once) == (3, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="processes take turns through flock")
def test_identical_look_ups_in_processes_make_one_request(fake):
    fake.delay_s = 0.3
    with ThreadPoolExecutor(3) as pool:
        assert [basis for basis, _ in pool.map(in_a_process, [fake.env] * 3)] == ["forecast"] * 3
    assert len(fake.sent_to(FORECAST)) == 1


def test_the_offline_path_does_not_import_requests():
    assert in_a_process({"ADVISOR_OFFLINE": "1"}) == ["typical", "False"]


@pytest.mark.parametrize(("start_hours", "later_minutes", "asked"), [(0, 29, 1), (0, 31, 2), (14.9, 10, 2)])
def test_a_forecast_is_fresh_for_half_an_hour_within_its_day(fake, start_hours, later_minutes, asked):
    start = MORNING + timedelta(hours=start_hours)
    for instant in (start, start + timedelta(minutes=later_minutes)):
        fake.clock = Clock(instant=instant)
        leg(service(fake))
    assert len(fake.requests) == asked


def test_a_stopped_clock_does_not_stop_ageing(fake, monkeypatch):
    weather = service(fake)
    leg(weather)
    monkeypatch.setattr(
        "advisor_tools.weather.fetching.cache.time", lambda: datetime.now().timestamp() + 7200
    )
    assert "2 hours ago" in notes(leg(service(fake, ADVISOR_OFFLINE="1")))["stale"]
    leg(weather)
    assert len(fake.requests) == 2


@pytest.mark.parametrize(
    ("today", "expected", "age"),
    [
        (0, ["forecast", "forecast"], "1 minute ago"),
        (2, ["typical", "forecast"], "2 days ago"),  # yesterday's forecast is no record of yesterday
        (-1, ["typical", "typical"], ""),  # written tomorrow
    ],
)
def test_offline_a_cache_written_under_one_day_is_read_under_another(fake, today, expected, age):
    leg(service(fake))
    fake.clock = Clock(day(today))
    trip = leg(service(fake, ADVISOR_OFFLINE="1"), dates=span(1, 2))
    assert bases(trip) == expected
    assert notes(trip).get("stale", "").removesuffix(".").endswith(age)


def test_a_clock_ahead_of_the_services_makes_no_record_of_a_forecast(fake):
    weather = service(fake)
    fake.clock = Clock(day(-3))
    assert bases(leg(weather, dates=span(-1, 0))) == ["typical", "forecast"]


def test_a_forecast_over_a_week_old_is_dropped(fake):
    leg(service(fake))
    fake.clock = Clock(day(8))
    assert bases(leg(service(fake, ADVISOR_OFFLINE="1"), dates=span(9))) == ["typical"]


def test_origins_share_nothing(fake):
    leg(service(fake))
    with FakeWeather() as other:
        other.set_day(None, high=35)
        assert leg(service(other)).days[0].high_c == 35


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:500],
        lambda data: b"\x80\xff" * 50,
        lambda data: b"[]",
        lambda data: data.replace(b",24", b",42"),
        lambda data: data.replace(b'"result":', b'"other":'),
    ],
)
def test_a_corrupt_cache_costs_a_request(fake, tmp_path, damage):
    first = leg(service(fake))
    for file in tmp_path.rglob("*.json"):
        file.write_bytes(damage(file.read_bytes()))
    assert leg(service(fake)) == first
    assert len(fake.requests) == 2


def test_a_cache_that_cannot_be_written_still_remembers_in_memory(fake, tmp_path):
    (tmp_path / "cache").write_text("a file, not a folder")
    weather = service(fake)
    assert bases(leg(weather)) == bases(leg(weather)) == ["forecast"]
    assert len(fake.requests) == 1
    assert [name for name, works, _ in weather.check() if not works] == ["Cache"]


def test_disk_and_memory_are_bounded(tmp_path):
    cache, policy = (
        Cache(tmp_path, Clock(), max_disk_bytes=2_000_000),
        CachePolicy("text", str, lambda _: 60, 60),
    )
    for number in range(20):
        cache.put(policy, str(number), "x" * 500_000)
    assert sum(file.stat().st_size for file in cache.folder.iterdir()) <= 2_000_000
    assert cache.get(policy, "0") is None and cache.get(policy, "19").fresh


def test_met_norways_terms_are_kept(fake):
    fake.met_lifetime_s = 3600
    for minutes in (0, 45, 90):
        fake.clock = Clock(instant=MORNING + timedelta(minutes=minutes))
        trip = leg(service(fake, ["met-norway"], ADVISOR_CONTACT="ops@example.org"))
        assert (bases(trip), trip.notes) == (["forecast"], ())
    assert [request.headers.get("if-modified-since") for request in fake.requests] == [None, LAST_MODIFIED]
    agent = fake.requests[0].headers["user-agent"]
    assert agent.startswith("travel-weather-advisor/") and agent.endswith("(ops@example.org)")
