"""--trip and /open, with an itinerary."""

import json
from pathlib import Path

import pytest

from tests.command_line import advisor, set_env
from tests.fake_model import FakeModelServer

PLAN = "Date,City\n2026-06-14,Lisbon\n2026-06-15,Lisbon\n2026-06-16,Porto\n2026-06-18,Madrid\n"
LEGS = [("Lisbon", "2026-06-14"), ("Porto", "2026-06-16"), ("Madrid", "2026-06-18")]
UNDATED = "第1天 西安\n第2天 西安\n第3天 洛阳\n"


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def test_the_first_answer_has_the_legs_one_list_and_the_rows_left_over():
    run = advisor("--json", "--trip", written("plan.csv", PLAN + "2026-06-19,Xqzzyville\n"))
    (answer,) = run.answers
    assert (run.code, run.stops) == (0, [LEGS])
    assert answer["text"].count("Packing list") == 1
    assert any("Xqzzyville" in note for note in answer["notes"])


def test_questions_go_on_from_the_file():
    written("my plan.csv", PLAN)
    assert advisor("--json", stdin='/open "my plan.csv"\nIs Porto windy?').stops == [LEGS, LEGS[1:2]]
    assert advisor("--json", "--trip", "my plan.csv", "Is Porto windy?").stops == [LEGS[1:2]]


def test_missing_dates_get_one_question_whose_reply_completes_the_trip():
    name, legs = written("plan.txt", UNDATED), [("Xi'an", "2026-06-20"), ("Luoyang", "2026-06-22")]
    alone = advisor("--json", "--trip", name)
    assert (alone.code, alone.answers[0]["language"]) == (3, "zh")
    run = advisor("--json", "--trip", name, stdin="嗯\n6月20号出发")
    assert (run.code, run.stops) == (0, [[], [], legs])
    assert advisor("--json", "--trip", name, "6月20号出发").stops == [legs]


def test_a_question_about_somewhere_else_is_no_reply():
    run = advisor("--json", "--trip", written("plan.txt", UNDATED), stdin="明天杭州天气")
    assert run.stops == [[], [("Hangzhou", "2026-06-11")]]


@pytest.mark.parametrize(("name", "cause"), [("sales.csv", "not an itinerary"), ("absent.csv", "no file")])
def test_a_file_that_cannot_be_opened_loses_nothing(name, cause):
    written("sales.csv", "Item,Price\nPen,2\nInk,5\n")
    run = advisor("--trip", name)
    assert (run.code, run.out, cause in run.err) == (2, "", True)
    run = advisor("--json", stdin=f"Lisbon on Saturday\n/open {name}\n/open\nand Sunday?")
    assert (run.stops[1], "/open FILE" in run.err) == ([("Lisbon", "2026-06-14")], True)


def test_a_model_is_shown_the_file_and_a_kept_trip_calls_none(monkeypatch):
    with FakeModelServer("Take the tram to Belém on your first morning.") as model:
        set_env(monkeypatch, model.env)
        run = advisor("--json", "--trip", written("plan.csv", PLAN), "--save", "june.trip")
        assert advisor("--json", "--trip", "june.trip").stops == [LEGS]
    assert (run.stops, run.answers[0]["written_by"], len(model.requests)) == ([LEGS], "model", 1)
    assert "2026-06-16" in json.dumps(model.requests[0])


def test_a_doubtful_reading_is_confirmed_or_retyped():
    name = written("plan.txt", "XY 10  12 Jun 2026  Dublin - Lisbon\nXY 11  16 Jun 2026  Porto - Dublin\n")
    asked = advisor("--trip", name)
    assert (asked.code, "Lisbon: 12 June 2026 – 16 June 2026" in asked.out) == (3, True)
    assert advisor("--json", "--trip", name, "yes").stops == [[("Lisbon", "2026-06-12")]]
    retyped = advisor("--json", "--trip", name, stdin="Lisbon June 13-14, then Porto 15-16")
    assert retyped.stops[-1] == [("Lisbon", "2026-06-13"), ("Porto", "2026-06-15")]
