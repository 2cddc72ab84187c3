"""Failing, slow and shared feeds, over real HTTP."""

import pytest

from advisor_tools.weather.fetching.budget import Budget
from tests.fake_warnings import ECCC, GDACS, HKO, METEOALARM, SWIC, region
from tests.fake_weather import NWS
from tests.tools.weather.test_faults import CAUSES
from tests.tools.weather.warnings.asking import ask, ask_all, checker, note, outcome, stop_clock

PORTUGAL = METEOALARM + "portugal"
PLACES = {SWIC: "成都", HKO: "香港", PORTUGAL: "Lisbon", ECCC: "Banff", NWS: "Denver", GDACS: "Naha"}


@pytest.mark.parametrize("fault", CAUSES)
@pytest.mark.parametrize("path", PLACES)
def test_each_fault_of_each_feed_is_named_and_is_no_all_clear(fake, path, fault):
    fake.fail(path, (200, "null") if fault == "nulls" else fault)  # an empty list has nothing to null
    leg = ask(fake, PLACES[path], warnings=checker(fake, wait_s=0.05 if fault in ("timeout", "drip") else 10))
    cause = {"bad_key": "refused", "nulls": "unreadable"}.get(fault, CAUSES[fault])
    assert cause in note(leg, "cyclones_unavailable" if path == GDACS else "warnings_unavailable").en
    assert leg.alerts is None and not leg.credits


def test_the_results_are_kept_apart(fake):
    fake.warnings.china("330100", "暴雨", "Rainstorm", area=("杭州市", "Hangzhou"))
    fake.fail(PORTUGAL)
    legs = ask_all(fake, ["杭州", "成都", "Lisbon", "Tokyo"])
    assert list(map(outcome, legs)) == [["Rainstorm"], "none", "unavailable", "no_feed"]


def test_nothing_is_asked_about_the_past_or_far_ahead_or_offline(fake):
    legs = [
        ask(fake, "杭州", -3, -1),
        ask(fake, "杭州", 8, 9),
        ask(fake, "杭州", warnings=checker(fake, offline=True)),
    ]
    assert [(leg.alerts, leg.notes) for leg in legs] == [(None, ())] * 3 and not fake.requests


def test_a_big_feed_is_fetched_once_for_all_places_and_processes_until_it_is_old(fake):
    stop_clock(fake, "2026-06-10T01:00Z")
    ask_all(fake, ["杭州", "成都", "Lisbon", "Porto"])
    ask_all(fake, ["北京", "Faro"])
    assert [len(fake.sent_to(path)) for path in (SWIC, PORTUGAL, GDACS)] == [1, 1, 1]
    stop_clock(fake, "2026-06-10T01:06Z")
    fake.fail(SWIC, 404)
    assert list(map(outcome, ask_all(fake, ["杭州", "成都", "北京"]))) == ["unavailable"] * 3
    assert len(fake.sent_to(SWIC)) == 2


def test_a_late_feed_is_left_behind_and_fills_the_cache(fake):
    fake.warnings.europe("portugal", "Wind", [region("Lisboa", EMMA_ID="PT016")])
    fake.delay_s, warnings = 0.5, checker(fake)
    assert (
        outcome(ask(fake, "Lisbon", warnings=warnings, budget=Budget(0.05), patient=False)) == "unavailable"
    )
    assert outcome(ask(fake, "Lisbon", warnings=warnings)) == ["Wind"]
    assert len(fake.sent_to(PORTUGAL)) == 1


def test_one_countrys_silence_does_not_hold_up_another(fake):
    fake.fail(METEOALARM + "germany", "timeout")
    legs = ask_all(fake, ["Berlin", "Vienna"], budget=Budget(1.5))
    assert list(map(outcome, legs)) == ["unavailable", "none"]


def test_check_tries_every_feed_whatever_is_cached(fake):
    ask(fake, "北京")
    fake.fail(SWIC, 404)
    results = dict(checker(fake).check(10))
    assert len(results) == 6 and [name for name, fault in results.items() if fault] == ["WMO SWIC"]
