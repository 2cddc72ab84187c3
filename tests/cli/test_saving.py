"""--save and /save."""

import json
import re
from pathlib import Path

import pytest

from tests.command_line import LISBON, advisor, set_env
from tests.fake_model import FakeModelServer

TOUR = "6月15号到西安待两天，17号去西宁，19号飞拉萨，22号回家。给我一份清单。"


def events(path):
    unfolded = Path(path).read_bytes().decode().replace("\r\n ", "")
    blocks = re.findall(r"BEGIN:VEVENT\r\n(.*?)\r\nEND:VEVENT", unfolded, re.DOTALL)
    return [dict(line.split(":", 1) for line in block.split("\r\n")) for block in blocks]


def test_json_is_the_answer_object():
    run = advisor("--json", "--save", "trip.JSON", LISBON)
    assert [json.loads(Path("trip.JSON").read_text(encoding="utf-8"))] == run.answers


def test_markdown_has_a_box_for_each_thing_to_pack():
    (answer,) = advisor("--json", "--save", "trip.md", LISBON).answers
    page = Path("trip.md").read_text(encoding="utf-8")
    assert page.startswith("# Lisbon · 2026-06-13\n")
    assert page.count("\n- [ ] ") == len(answer["packing"]) > 0


def test_markdown_gives_a_packing_list_once():
    advisor("--save", "trip.md", "Reykjavik June 14-16, then Rome 17-20. What should I pack?")
    page = Path("trip.md").read_text(encoding="utf-8")
    assert (page.count("Packing list"), page.count("socks")) == (1, 1)


def test_a_calendar_has_an_event_for_each_stay():
    advisor("--save", "trip.ics", TOUR)
    stays = [(e["SUMMARY"], e["DTSTART;VALUE=DATE"], e["DTEND;VALUE=DATE"]) for e in events("trip.ics")]
    assert stays == [
        ("西安", "20260615", "20260617"),
        ("西宁", "20260617", "20260619"),
        ("拉萨", "20260619", "20260623"),
    ]
    assert max(len(line.decode().encode()) for line in Path("trip.ics").read_bytes().split(b"\r\n")) <= 75


def test_a_calendar_holds_only_the_winner_of_a_comparison():
    run = advisor("--json", "--save", "trip.ics", "Which is warmer this weekend, Oslo or Rome?")
    assert [event["SUMMARY"] for event in events("trip.ics")] == [run.answers[0]["choice"]["place"]["name"]]


@pytest.mark.parametrize(
    ("name", "cause"), [("trip.md", "already exists"), ("trip.doc", ".ics"), ("absent/trip.md", "no folder")]
)
def test_a_bad_destination_is_refused_before_any_work(name, cause):
    Path("trip.md").write_text("mine")
    run = advisor("--save", name, LISBON)
    assert (run.code, run.out, Path("trip.md").read_text()) == (2, "", "mine")
    assert cause in run.err


def test_an_answer_is_still_given_when_it_cannot_be_saved():
    run = advisor("--save", "x" * 300 + ".md", LISBON)
    assert (run.code, "Lisbon" in run.out, "Cannot write" in run.err) == (1, True, True)


def test_nothing_is_written_without_a_trip():
    run = advisor("--save", "trip.md", "Do I need an umbrella?")
    assert (run.code, Path("trip.md").exists()) == (3, False)


def test_a_conversation_saves_its_latest_trip_and_never_overwrites():
    lines = f'{LISBON}\n/save "my trip.md"\nwhat about Porto\nthanks\n/save my trip.md\n'
    run = advisor("--save", "last.md", stdin=lines)
    assert "already exists" in run.err
    assert Path("my trip.md").read_text(encoding="utf-8").startswith("# Lisbon")
    assert Path("last.md").read_text(encoding="utf-8").startswith("# Porto")


@pytest.mark.parametrize("name", ["trip.html", "trip.md", "trip.json", "trip.ics"])
def test_the_whole_trip_is_saved_whatever_was_asked_last(name):
    advisor(stdin=f"{TOUR}\n西宁冷吗\n杭州和苏州哪个热\n/save {name}")
    text = Path(name).read_text(encoding="utf-8")
    assert [place in text for place in ("西安", "西宁", "拉萨", "杭州")] == [True, True, True, False]


def test_a_page_keeps_the_day_plan_and_every_caveat_after_later_questions(monkeypatch):
    with FakeModelServer("- **第一天：**上午看兵马俑，下午上城墙。", "记得带上充电宝。") as model:
        set_env(monkeypatch, model.env)
        advisor(stdin=f"{TOUR}\n还要带什么\n/save trip.html")
    page = Path("trip.html").read_text(encoding="utf-8")
    assert all(part in page for part in ("<strong>第一天：</strong>", "高原反应", 'type="checkbox"'))


def test_a_file_is_saved_where_there_are_no_hard_links(monkeypatch):
    def unsupported(*_):
        raise PermissionError(1, "Operation not permitted")

    monkeypatch.setattr("os.link", unsupported)
    assert advisor("--save", "trip.md", LISBON).code == 0
    assert Path("trip.md").read_text(encoding="utf-8").startswith("# Lisbon")
