"""The command line's calls, flags and exit codes."""

import json
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from advisor import __version__
from advisor.cli.arguments import build_parser
from advisor_tools.clock import Clock
from tests.command_line import LISBON, TODAY, advisor, set_env
from tests.fake_model import FakeModelServer, Status, action, final
from tests.fake_weather import FORECAST, FakeWeather

COMMAND = [sys.executable, "-m", "advisor", "--today", TODAY]
PROSE = "Lisbon on Saturday is worth the trip."


def test_one_question_prints_the_answers_text_and_nothing_else():
    plain, (answer,) = advisor(LISBON), advisor("--json", LISBON).answers
    assert (plain.code, plain.out, plain.err) == (0, answer["text"] + "\n", "")
    assert (answer["status"], answer["written_by"], answer["language"]) == ("answered", "rules", "en")
    assert [day["basis"] for day in answer["legs"][0]["days"]] == ["typical"]


def test_a_question_needs_no_quotes_and_flags_may_come_anywhere():
    assert advisor("Lisbon", "--json", "on", "Saturday").stops == [[("Lisbon", "2026-06-13")]]
    assert advisor("--json", "--", "-Lisbon on Saturday").stops == [[("Lisbon", "2026-06-13")]]


def test_a_southern_latitude_is_not_a_flag():
    (answer,) = advisor("--json", "-33.87,151.21").answers
    assert answer["legs"][0]["place"]["latitude"] == pytest.approx(-33.87)


def test_colour_codes_in_a_question_are_not_read_as_words():
    assert advisor(stdin="\x1b[1;31mZürich\x1b[0m tomorrow") == advisor(stdin="Zürich tomorrow")


@pytest.mark.parametrize(
    ("question", "code", "status"),
    [(LISBON, 0, "answered"), ("明天要带伞吗", 3, "needs_input"), ("Lisbon " * 20_000, 1, "failed")],
    ids=["answered", "needs_input", "failed"],
)
def test_the_exit_code_follows_the_status(question, code, status):
    run = advisor("--json", question)
    assert (run.code, run.answers[0]["status"]) == (code, status)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--today", "2026-02-30", LISBON], "2026-02-30"),
        (["--today", "20260610", LISBON], "2026-06-10"),
        (["--today", "9999-12-31", LISBON], "2200"),
        (["--units", "kelvin", LISBON], "imperial"),
        (["--strategy", "guess", LISBON], "react"),
        (["--model", "m", "--no-model", LISBON], "--no-model"),
        (["--check", LISBON], "--check"),
        (["--changes-only", "--trip", "plan.csv"], ".trip"),
        (["--off", LISBON], "--off"),
        (["  "], "empty"),
        (["Paris \udc81"], "UTF-8"),
    ],
)
def test_bad_usage_exits_with_2_and_names_the_cause(arguments, cause):
    run = advisor(*arguments)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err.splitlines()[-1]


def test_version():
    assert advisor("--version").out == f"advisor {__version__}\n"


def test_every_flag_is_documented():
    page = (Path(__file__).parents[2] / "docs" / "configuration.md").read_text(encoding="utf-8")
    flags = {word for word in build_parser().format_help().split() if word.startswith("--")}
    assert len(flags) > 10
    assert {flag for flag in flags if f"`{flag}" not in page} == set()


def test_piped_questions_are_one_conversation():
    run = advisor("--json", stdin=f"{LISBON}\n\nand Sunday?\n/reset\nand Sunday?")
    assert run.code == 0
    assert run.stops == [[("Lisbon", "2026-06-13")], [("Lisbon", "2026-06-14")], []]


def test_piped_output_has_no_banner_and_no_prompt():
    questions = f"{LISBON}\nand Sunday?\n"
    texts = [answer["text"] for answer in advisor("--json", stdin=questions).answers]
    run = advisor(stdin=questions)
    assert (run.out, run.err) == ("\n\n".join(texts) + "\n", "")


def test_commands_speak_on_stderr_in_the_conversations_language():
    run = advisor("--json", stdin="/help\n明天杭州天气\n/nope\n/quit\n那苏州呢\n")
    assert len(run.answers) == 1
    assert "start a new conversation" in run.err
    assert "没有 /nope 这个命令" in run.err


def test_a_pipe_is_answered_line_by_line_in_any_locale(monkeypatch):
    set_env(monkeypatch, {"PYTHONIOENCODING": "ascii"})
    with subprocess.Popen([*COMMAND, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
        for question, place in (("明天杭州天气", "杭州"), ("那苏州呢", "苏州")):
            program.stdin.write(f"{question}\n".encode())
            program.stdin.flush()
            assert place in json.loads(program.stdout.readline())["text"]
    assert program.returncode == 0


def test_a_reader_that_leaves_causes_no_traceback():
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, LISBON], **pipes) as program:
        program.stdout.close()
        assert program.stderr.read() == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_named():
    with Path("/dev/full").open("w") as full:
        run = subprocess.run([*COMMAND, LISBON], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (run.returncode, run.stderr) == (1, "Cannot write stdout: No space left on device.\n")


def test_an_answer_by_the_rules_imports_nothing_heavy():
    script = f"import sys; from advisor.cli import main; main([{LISBON!r}]); print(*sys.modules)"
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    loaded = set(printed.splitlines()[-1].split())
    assert "advisor_tools.dates" in loaded
    assert "advisor_tools.itinerary" not in loaded
    assert not loaded & {"langchain_core", "openai", "pydantic", "rich", "prompt_toolkit", "requests"}


def test_offline_asks_no_service(monkeypatch):
    with FakeWeather() as weather:
        set_env(monkeypatch, weather.env)
        offline = advisor("--json", "--offline", LISBON)
        assert not weather.requests
        online = advisor("--json", LISBON)
    assert [run.answers[0]["legs"][0]["days"][0]["basis"] for run in (offline, online)] == [
        "typical",
        "forecast",
    ]


def test_verbose_shows_the_rules_steps_on_stderr():
    run = advisor("--json", "--verbose", LISBON)
    assert len(run.answers) == 1
    for part in ("Thought: ", "Action: get_current_weather", "Observation: ", "Model calls: 0"):
        assert part in run.err


def test_a_model_writes_and_remembers(monkeypatch):
    with FakeModelServer(PROSE, "Lisbon on Sunday is worth the trip.") as model:
        set_env(monkeypatch, model.env)
        run = advisor("--json", "--model", "other", stdin="Weather in Lisbon on Saturday?\nand Sunday?\n")
    assert run.stops == [[("Lisbon", "2026-06-13")], [("Lisbon", "2026-06-14")]]
    assert [answer["written_by"] for answer in run.answers] == ["model", "model"]
    assert [request["model"] for request in model.requests] == ["other", "other"]
    assert PROSE in json.dumps(model.requests[1])


def test_weather_fetched_while_the_agent_loads_is_not_fetched_again(monkeypatch):
    with FakeWeather(Clock(date.fromisoformat(TODAY))) as weather, FakeModelServer(PROSE) as model:
        weather.delay_s = 0.3
        set_env(monkeypatch, weather.env | model.env)
        (answer,) = advisor("--json", LISBON).answers
    assert (answer["written_by"], answer["legs"][0]["days"][0]["basis"]) == ("model", "forecast")
    assert len(weather.sent_to(FORECAST)) == 1


def test_no_model_leaves_a_configured_model_alone(monkeypatch):
    with FakeModelServer(PROSE) as model:
        set_env(monkeypatch, model.env)
        run = advisor("--json", "--no-model", "--strategy", "react", LISBON)
    assert (run.answers[0]["written_by"], model.requests) == ("rules", [])
    assert "--strategy has no effect without a model" in run.err


def test_verbose_shows_a_models_thoughts_and_its_escapes_do_nothing(monkeypatch):
    look_up = "\x1b]0;title\x07" + action("get_current_weather", city="Lisbon", date="Saturday")
    with FakeModelServer(look_up, final(f"{PROSE}\x1b[J\x9b")) as model:
        set_env(monkeypatch, model.env)
        run = advisor("--verbose", "--strategy", "react", "Weather in Lisbon on Saturday?")
    assert f"\n\n{PROSE}\n" in run.out
    assert run.err.startswith("Thought: I will look it up.\nAction: get_current_weather\n")
    assert "Model calls: 2 · tokens: 200 in, 20 out" in run.err


def test_a_bad_hub_prompt_is_bad_usage(monkeypatch):
    with FakeModelServer(PROSE) as model:
        set_env(monkeypatch, {**model.env, "LANGCHAIN_HUB_API_URL": model.url})
        run = advisor("--hub-prompt", "no owner", LISBON)
    assert (run.code, run.out) == (2, "")
    assert "OWNER/NAME" in run.err


def test_check_passes_when_everything_works(monkeypatch):
    with FakeWeather() as weather, FakeModelServer("OK") as model:
        set_env(monkeypatch, weather.env | model.env)
        run = advisor("--check")
    assert run.code == 0
    assert "[ok] Open-Meteo" in run.out
    assert "[ok] Model" in run.out


def test_check_names_what_is_broken_but_never_the_key(monkeypatch):
    with FakeModelServer(Status(401, "Incorrect API key: sk-secret-value")) as model:
        set_env(monkeypatch, {**model.env, "OPENAI_API_KEY": "sk-secret-value"})
        run = advisor("--check", "--json")
    (broken,) = [result for result in run.answers if not result["works"]]
    assert (run.code, broken["name"]) == (1, "Model")
    assert "OPENAI_API_KEY" in broken["detail"]
    assert "sk-secret-value" not in run.out + run.err
