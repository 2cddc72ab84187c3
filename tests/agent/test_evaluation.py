"""The evaluation must be able to tell a good model from a bad one."""

import json

import pytest

from benchmarks import conversations
from benchmarks.evaluation.__main__ import main
from benchmarks.evaluation.contenders import PEER, Limits, attempt
from benchmarks.evaluation.questions import QUESTIONS
from tests.fake_model import FakeModelServer, ScriptedModel, action, tool_calls
from tests.scripted_advisor import GOOD, INVENTED, LOOK_UP

LIMITS = Limits(model_calls=3, seconds=30)
RIGHT_CALL = tool_calls(("get_current_weather", {"city": "杭州", "date": "next weekend"}))
ROME = {"lat": 41.9, "lon": 12.5, "start": "2026-06-17", "end": None}
OSLO = {"lat": 59.9, "lon": 10.7, "start": None, "end": "2026-06-20"}
WRONG_DAYS = {"city": "Hangzhou", "date": "this weekend"}


@pytest.mark.parametrize(
    ("contender", "replies", "expected"),
    [
        ("auto", [GOOD], {"right": True, "by_model": True, "steps": 2, "tokens": 110}),
        ("auto", [INVENTED], {"right": True, "by_model": False, "fallback": "model_ungrounded"}),
        ("react", [LOOK_UP], {"looped": True, "fallback": "model_loop"}),
        ("react", [action("get_current_weather", **WRONG_DAYS), "Go."], {"right": False}),
        (PEER, [RIGHT_CALL, GOOD], {"right": True, "by_model": True, "steps": 1, "tokens": 220}),
        (PEER, [tool_calls(("get_current_weather", WRONG_DAYS)), GOOD], {"right": False}),
        (PEER, [RIGHT_CALL], {"looped": True, "by_model": False, "model_calls": 3}),
        (PEER, [KeyError()], {"crash": "KeyError"}),
    ],
)
def test_a_trial_records_what_happened(contender, replies, expected):
    trial = vars(attempt(contender, QUESTIONS[0], ScriptedModel(*replies), LIMITS))
    assert {key: trial[key] for key in expected} == expected


def test_invented_weather_is_wrong():
    impossible = next(question for question in QUESTIONS if "June 31" in question.text)
    for reply, right in (("Berlin on June 31 is partly cloudy.", False), ("June has only 30 days.", True)):
        assert attempt(PEER, impossible, ScriptedModel(reply), LIMITS).right == right
    assert not attempt(
        PEER, QUESTIONS[0], ScriptedModel(RIGHT_CALL, INVENTED.replace("57", "41")), LIMITS
    ).right


def test_a_subset_runs_against_the_configured_model(monkeypatch, capsys, tmp_path):
    with FakeModelServer("Go.") as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        main(["--kinds", "follow-up", "--first", "2", "--contenders", "auto", PEER, "--save", "trials.jsonl"])
    table = capsys.readouterr().out
    assert "| `auto` | 2 | 2 | 2 | 0 | 0 | 0 | 0 |" in table
    assert "tokens: 1.00 (goal 0.3: MISSED)" in table
    saved = (tmp_path / "trials.jsonl").read_text(encoding="utf-8").splitlines()
    assert [json.loads(line)["replies"] for line in saved] == [["Go."]] * 4


def test_without_a_model_it_says_what_to_set():
    with pytest.raises(SystemExit, match="OPENAI_API_KEY"):
        main([])


@pytest.mark.parametrize(
    ("expect", "verdict"),
    [
        ({"legs": [ROME, OSLO]}, "right"),
        ({"legs": [OSLO, ROME], "any_order": True}, "right"),
        ({"legs": [ROME, {**ROME, "lat": 0, "optional": True}, OSLO]}, "right"),
        ({"legs": [OSLO, ROME]}, "silently wrong"),
        ({"legs": [ROME]}, "silently wrong"),
        ({"legs": [ROME, {**OSLO, "end": "2026-06-21"}]}, "silently wrong"),
        ({"legs": [ROME, OSLO], "within": ["2026-06-18", "2026-06-30"]}, "silently wrong"),
        ({"decline": True}, "silently wrong"),
    ],
)
def test_a_conversations_turn_is_scored_on_places_and_dates(expect, verdict):
    row = {
        "id": 1,
        "today": "2026-06-10",
        "turns": [{"text": "Rome June 17-18, Oslo June 19-20", "expect": expect}],
    }
    assert [turn["outcome"] for turn in conversations.play(row, forecast=False)] == [verdict]
