"""A trip kept in a file, opened on later days."""

import json
import random
import subprocess
import sys
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from advisor.keeping import kept
from advisor_tools.clock import Clock
from advisor_tools.notes import Problem
from advisor_tools.places import find
from tests.command_line import advisor, set_env

TRIP = Path("june.trip")
TOUR = "Miami June 15-17, then Florence, Italy June 18-20, then Rome June 27-28, with a toddler"
# Dies without any cleaning up, at the moment when a write is half done.
KILLED = "import os, sys; from advisor.cli import main; os.fsync = lambda _: os._exit(9); main(sys.argv[1:])"


def june(day):
    return date(2026, 6, day)


@pytest.fixture
def on(fake, monkeypatch):
    """Runs the command on a day in June, with an empty cache."""
    runs = iter(range(1000))

    def run(day, *arguments, killed=False, stdin=""):
        fake.clock = Clock(june(day))
        set_env(monkeypatch, fake.env | {"ADVISOR_CACHE_DIR": f"cache-{next(runs)}"})
        arguments = ["--today", str(june(day)), *arguments]
        if not killed:
            return advisor(*arguments, stdin=stdin)
        command = [sys.executable, "-c", KILLED, *arguments]
        return subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL).returncode

    return run


def watch(on, day):
    run = on(day, "--trip", str(TRIP), "--changes-only", "--json")
    assert (run.code, run.err) == (0, "")
    return [tuple(change.values()) for answer in run.answers for change in answer["changes"]]


def test_a_week_of_forecasts_through_a_kill_and_an_outage(fake, on):
    miami, florence = find("Miami"), find("Florence, Italy")
    assert (on(10, "--save", str(TRIP), TOUR, killed=True), TRIP.exists()) == (9, False)
    assert on(10, "--save", str(TRIP), TOUR).code == 0
    assert TRIP.stat().st_size < 8000

    fake.set_day(None, high=25, low=17, wind=14)
    fake.set_day(miami, june(16), rain_mm=0.8)
    assert watch(on, 11) == []

    fake.set_day(florence, june(18), rain_mm=18)
    stored = TRIP.read_bytes()
    assert (on(12, "--trip", str(TRIP), killed=True), TRIP.read_bytes()) == (9, stored)
    changes = watch(on, 12)
    assert changes[:2] == [
        ("Florence", "2026-06-18", "rain", 0, 18),
        ("Rome", "2026-06-27", "forecast", "typical", "forecast"),
    ]
    assert {(what, item) for _, _, what, _, item in changes[2:]} == {
        ("packing", "umbrella"),
        ("packing", "waterproof shoes"),
    }
    assert watch(on, 12) == []

    fake.fail("*", 503)
    assert watch(on, 13) == []
    assert on(13, "--trip", str(TRIP)).out.startswith("I could not get a fresh forecast")
    assert on(13, "--trip", str(TRIP), "--save", str(TRIP)).code == 0
    fake.heal()

    fake.set_day(florence, june(18), rain_mm=15)
    fake.add_alert(miami, "Flood Watch", severity="Moderate", ends=datetime(2026, 6, 17, 12, tzinfo=UTC))
    assert watch(on, 14) == [
        ("Miami", None, "warning", None, "Flood Watch"),
        ("Rome", "2026-06-28", "forecast", "typical", "forecast"),
    ]

    fake.set_day(florence, june(20), high=22)
    assert watch(on, 15) == []
    fake.set_day(florence, june(20), high=19.5)
    fake.set_day(miami, june(15), rain_mm=40)  # gone by
    assert watch(on, 16) == [
        ("Florence", "2026-06-20", "high", 25, 19.5),
        ("", None, "packing", None, "long-sleeved top"),
    ]


@pytest.mark.parametrize(
    ("before", "after", "english", "chinese"),
    [
        ({}, {"rain_mm": 18}, "Thu 18 Jun in Rome has turned wet: 0 mm to 18 mm.", "转为有雨"),
        ({"rain_mm": 8}, {"rain_mm": 0}, "has turned dry: 8 mm to 0 mm.", "不下雨了"),
        ({"rain_mm": 4}, {"rain_mm": 12}, "is much wetter", "雨量明显加大"),
        ({"rain_mm": 12}, {"rain_mm": 4}, "is less wet", "雨量减小"),
        ({}, {"snow_cm": 7}, "has turned snowy: 0 cm to 7 cm.", "转为有雪"),
        ({}, {"low": 8}, "the low went from 16°C to 8°C.", "最低气温由 16°C 下调到 8°C"),
        ({"high": 37}, {"high": 41}, "dangerously hot", "酷热"),
        ({}, {"gust": 80}, "very windy", "大风"),
        ({}, {"aqi": 190}, "unhealthy air", "空气"),
        ({"rain_mm": 4}, {"thunder_hours": (14, 16)}, "Thunderstorms are now forecast", "雷雨"),
        ({"rain_mm": 10}, {"rain_mm": 17}, "Nothing that matters", "没有明显变化"),
        ({"gust": 58}, {"gust": 64}, "Nothing that matters", "没有明显变化"),
        ({"rain_mm": 9}, {"missing": True}, "I could not get a fresh forecast", "暂时查不到"),
    ],
)
def test_what_changed_leads_the_text(before, after, english, chinese, fake, on):
    fake.set_day(None, june(18), **before)
    on(15, "--save", str(TRIP), "Rome June 17-19")
    stored = TRIP.read_bytes()
    fake.set_day(None, june(18), **after)
    for language, words in (("en", english), ("zh", chinese)):
        TRIP.write_bytes(stored)
        assert words in on(16, "--trip", str(TRIP), "--lang", language).out.splitlines()[0]


def test_a_question_is_answered_under_the_changes(fake, on):
    on(10, "--save", str(TRIP), "Rome June 17-19, then Venice June 20-21")
    fake.set_day(find("Rome"), june(18), rain_mm=18)
    run = on(11, "--json", "--trip", str(TRIP), "How warm is Venice?")
    assert run.stops == [[("Venice", "2026-06-20")]]
    assert run.answers[0]["text"].startswith("Thu 18 Jun in Rome has turned wet")
    assert watch(on, 11) == []


def test_a_read_only_file_opens_and_is_left_alone(fake, on):
    on(10, "--save", str(TRIP), "Rome June 17-19")
    TRIP.chmod(0o444)
    fake.set_day(None, june(18), rain_mm=18)
    for _ in range(2):
        run = on(11, "--trip", str(TRIP))
        assert (run.code, "turned wet" in run.out, "cannot be written" in run.err) == (0, True, True)


def test_the_whole_trip_is_kept_with_its_people_and_its_bag():
    lines = [TOUR, "add a dress", "How hot is it in Rome?", "Is Oslo or Bergen wetter?", "/save june.trip"]
    advisor(stdin="\n".join(lines))
    run = advisor("--json", stdin="/open june.trip\nPush everything back a day\n/save june.trip")
    assert run.stops[0] == [("Miami", "2026-06-15"), ("Florence", "2026-06-18"), ("Rome", "2026-06-27")]
    assert any("dress" in each["item"] for each in run.answers[0]["packing"])
    trip = kept.loads(TRIP.read_text(encoding="utf-8"), "").trip
    assert (trip.wishes.companions, trip.plan[0].dates.start) == (("child",), june(16))


def test_another_trip_does_not_replace_the_open_one():
    advisor("--save", str(TRIP), "Rome June 17-19")
    stored = TRIP.read_bytes()
    run = advisor("--trip", str(TRIP), "--save", str(TRIP), "I'm going to Oslo August 20-22. What do I pack?")
    assert (run.code, TRIP.read_bytes(), "already exists" in run.err) == (1, stored, True)


def test_a_stay_that_follows_on_joins_the_open_trip():
    advisor("--save", str(TRIP), "Rome June 17-19")
    advisor("--trip", str(TRIP), "--save", str(TRIP), "I'm going to Oslo June 20-22. What do I pack?")
    assert advisor("--trip", str(TRIP), "--json").stops == [[("Rome", "2026-06-17"), ("Oslo", "2026-06-20")]]


def test_a_comparison_keeps_its_winner():
    advisor("--save", str(TRIP), "Which is warmer this weekend, Oslo or Rome?")
    assert advisor("--json", "--trip", str(TRIP)).stops == [[("Rome", "2026-06-13")]]


def test_format_1_opens():
    TRIP.write_bytes((Path(__file__).parent / "format-1.trip").read_bytes())
    stored = kept.loads(TRIP.read_text(encoding="utf-8"), "")
    assert (stored.trip.bag.added, stored.trip.wishes.companions) == (("dress",), ("child",))
    assert (stored.shown.places[0].days[1].precipitation_mm, "umbrella" in stored.shown.packing) == (18, True)
    assert advisor("--json", "--trip", str(TRIP)).stops == [
        [("Rome", "2026-06-17"), ("Venice", "2026-06-20")]
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2, "state": {}}', "newer version"),
        ('{"format": 1, "state": {"format": 99}}', "newer version"),
        ('{"format": 1, "sta', "damaged"),
        ("", "damaged"),
        ('{"text": "an answer"}', "not a kept trip"),
        (" " * 3_000_000, "2 MB"),
        (None, "no file"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(text, cause):
    if text is not None:
        TRIP.write_text(text)
    run = advisor("--trip", str(TRIP), "--changes-only")
    assert (run.code, run.out, cause in run.err) == (2, "", True)
    assert text is None or TRIP.read_text() == text


def test_any_value_in_the_file_gives_a_trip_or_a_message():
    def slots(value):
        for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
            yield value, key
            yield from slots(value[key])

    chance, codes = random.Random(11), set()
    for _ in range(120):
        stored = json.loads((Path(__file__).parent / "format-1.trip").read_text(encoding="utf-8"))
        holder, key = chance.choice(list(slots(stored)))
        holder[key] = chance.choice([None, "", "x", -1, 1e9, [], {}, "2026-06-01", "2026-06-11T09:00:00"])
        TRIP.write_text(text := json.dumps(stored))
        code = advisor("--trip", str(TRIP), "--changes-only").code
        assert code == (2 if isinstance(kept.loads(text, ""), Problem) else 0)
        codes.add(code)
    assert codes == {0, 2}
