"""Flags, the environment, .env and saved settings; and files as Windows saves them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from advisor.cli import preferences
from tests.command_line import LISBON, advisor

ROOT = Path(__file__).parents[2]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"]


@pytest.fixture(autouse=True)
def saved(monkeypatch, tmp_path):
    """Where settings are saved. Not every platform heeds XDG_CONFIG_HOME."""
    monkeypatch.setattr(preferences, "user_config_path", lambda *_, **__: tmp_path / "settings")
    return preferences.location()


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")


def home():
    return advisor("--json", "Weather tomorrow?").stops[0][0][0]


def test_each_layer_beats_the_one_below(monkeypatch):
    advisor(stdin="/set home Oslo\n/set units imperial\n")
    assert home() == "Oslo"
    write(Path(".env"), "ADVISOR_HOME=Lima\nADVISOR_UNITS=\n")
    assert home() == "Lima"
    assert "°F" in advisor(LISBON).out
    monkeypatch.setenv("ADVISOR_HOME", "Cairo")
    monkeypatch.setenv("ADVISOR_UNITS", "imperial")
    assert home() == "Cairo"
    assert "°F" not in advisor("--units", "metric", LISBON).out


def test_lang_sets_the_language_of_answers_and_of_errors():
    assert advisor("--json", "--lang", "zh", LISBON).answers[0]["language"] == "zh"
    assert "文件名" in advisor("--lang", "zh", "--save", "trip.doc", LISBON).err


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("ADVISOR_UNITS", "kelvin")
    run = advisor("--json", LISBON)
    assert (run.code, run.out) == (2, "")
    assert "ADVISOR_UNITS" in run.err


def test_set_applies_at_once_and_keeps_the_conversation():
    run = advisor("--json", stdin=f"{LISBON}\n/set units imperial\n/set language zh\nand Sunday?\n/set\n")
    assert run.stops[1] == [("Lisbon", "2026-06-14")]
    assert (run.answers[1]["language"], "°F" in run.answers[1]["text"]) == ("zh", True)
    assert re.search(r"units +imperial", run.err)


def test_set_keeps_unknown_keys_and_can_unset(saved):
    write(saved, '{"format": 1, "home": "Oslo", "theme": {"dark": true}}')
    advisor(stdin="/set home none\n/set units Imperial\n")
    assert json.loads(saved.read_text()) == {"format": 1, "theme": {"dark": True}, "units": "imperial"}
    assert not list(saved.parent.glob("*.tmp"))


@pytest.mark.parametrize(
    "command", ["/set units kelvin", "/set home Xqzzyville", "/set colour red", "/set home"]
)
def test_set_refuses_what_cannot_be_used(command, saved):
    assert advisor(stdin=command).err
    assert not saved.exists()


def test_set_says_when_the_saved_value_will_be_outranked(monkeypatch):
    monkeypatch.setenv("ADVISOR_UNITS", "metric")
    run = advisor(stdin=f"/set units imperial\n{LISBON}\n")
    assert "°F" in run.out
    assert "ADVISOR_UNITS is also set" in run.err


@pytest.mark.parametrize(
    "text", ['{"home": "Os', "[]", '{"units": "kelvin"}', '{"home": 3}', '{"format": 2}']
)
def test_settings_that_cannot_be_read_are_reported_and_left_alone(text, saved):
    write(saved, text)
    run = advisor(stdin=f"/set units imperial\n{LISBON}\n")
    assert (run.code, saved.read_text()) == (0, text)
    assert str(saved) in run.err
    assert "°F" in run.out


def test_a_failed_write_keeps_the_old_settings(saved, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    write(saved, '{"home": "Oslo"}')
    monkeypatch.setattr("os.fsync", full_disk)
    assert "No space left" in advisor(stdin="/set home Lima").err
    assert (saved.read_text(), list(saved.parent.glob("*.tmp"))) == ('{"home": "Oslo"}', [])


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_windows_files_read_like_clean_ones(encoding, newline):
    Path(".env").write_bytes(f"ADVISOR_HOME=杭州{newline}# 注释{newline}".encode(encoding))
    run = advisor("--json", stdin=f"明天天气怎么样{newline}那苏州呢{newline}".encode(encoding))
    assert run.stops == [[("Hangzhou", "2026-06-11")], [("Suzhou", "2026-06-11")]]


def test_a_file_that_is_not_text_is_named():
    binary = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0"
    assert "UTF-8" in advisor(stdin=binary).err
    Path(".env").write_bytes(binary)
    run = advisor(LISBON)
    assert (run.code, run.err.split()[0]) == (2, ".env")


def test_a_bad_line_of_dotenv_is_named_but_not_shown():
    write(Path(".env"), "export ADVISOR_HOME = 'Oslo'  # home\n\nOPENAI_API_KEY: sk-secret\n")
    run = advisor("--json", "Weather tomorrow?")
    assert run.stops == [[("Oslo", "2026-06-11")]]
    assert run.err == "Line 3 of .env was skipped: write it as NAME=value, the name in capitals.\n"


def test_dotenv_reaches_other_libraries_without_beating_the_environment():
    write(Path(".env"), "PROVIDER_KEY=file\nPROVIDER_REGION=file\n")
    with patch.dict(os.environ, PROVIDER_REGION="shell"):
        advisor()
        assert (os.environ["PROVIDER_KEY"], os.environ["PROVIDER_REGION"]) == ("file", "shell")


def test_a_virtual_environment_named_dotenv_is_ignored():
    Path(".env").mkdir()
    assert advisor(LISBON).code == 0


def test_the_example_dotenv_changes_nothing_until_edited():
    before = advisor(LISBON)
    write(Path(".env"), (ROOT / ".env.example").read_text(encoding="utf-8"))
    assert advisor(LISBON) == before


def test_every_variable_is_documented():
    sources = [*(ROOT / "advisor").rglob("*.py"), *(ROOT / "tools" / "advisor_tools").rglob("*.py")]
    pattern = r'"((?:ADVISOR|OPENAI|WEATHER|LANGSMITH|LANGCHAIN)_[A-Z_]*[A-Z])"'
    used = {name for path in sources for name in re.findall(pattern, path.read_text(encoding="utf-8"))}
    page = (ROOT / "docs" / "configuration.md").read_text(encoding="utf-8")
    assert "ADVISOR_HOME" in used
    assert {name for name in used if f"`{name}`" not in page} == set()


def test_a_blank_variable_hides_nothing_below_it(monkeypatch):
    write(Path(".env"), "ADVISOR_HOME=Lima\n")
    monkeypatch.setenv("ADVISOR_HOME", "")
    assert home() == "Lima"


@pytest.mark.parametrize(
    "line",
    [
        *("advisor_home=Oslo", "ADVISOR_HOME: Oslo", "set ADVISOR_HOME=Oslo", '$env:ADVISOR_HOME="Oslo"'),
        *("ADVISOR_HOME＝Oslo", '"ADVISOR_HOME"=Oslo', "\u200bADVISOR_HOME=Oslo", "ADVISOR_HOME"),
    ],
)
def test_a_line_that_names_our_variable_but_sets_nothing_is_reported(line):
    write(Path(".env"), f"MY_ADVISOR_HOME=Lima\n{line}\n")
    assert advisor().err.startswith("Line 2 of .env was skipped")


@pytest.mark.skipif(sys.platform != "linux", reason="finds the file through XDG_CONFIG_HOME")
def test_two_programs_that_set_at_once_lose_nothing(tmp_path):
    slowly = "import os, time; from advisor.cli import main; os.fsync = lambda _: time.sleep(1); main([])"
    programs = [subprocess.Popen([sys.executable, "-c", slowly], stdin=subprocess.PIPE) for _ in range(2)]
    for program, line in zip(programs, (b"/set units imperial", b"/set language zh"), strict=True):
        program.stdin.write(line)
        program.stdin.close()
    assert [program.wait() for program in programs] == [0, 0]
    (path,) = tmp_path.rglob("settings.json")
    assert json.loads(path.read_text()) == {"format": 1, "units": "imperial", "language": "zh"}
