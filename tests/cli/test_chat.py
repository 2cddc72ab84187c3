"""The chat, through a pseudo-terminal."""

import json
import re
import signal
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from threading import Event

import pytest

from tests.command_line import LISBON, TODAY, set_env
from tests.fake_model import HANG, FakeModelServer, Status

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
READY = "\x1b[?2004h"  # the line editor turns bracketed paste on at each prompt
BACKSPACE, UP = "\x7f", "\x1b[A"


@pytest.fixture(autouse=True)
def terminal(monkeypatch):
    set_env(monkeypatch, {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"})
    monkeypatch.delenv("NO_COLOR", raising=False)


def start(*arguments):
    return pexpect.spawn(
        sys.executable,
        ["-m", "advisor", "--today", TODAY, *arguments],
        encoding="utf-8",
        # A suite that a script starts in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@contextmanager
def chat():
    """Gives a function that types keys and returns what is shown up to the next prompt. Ends with Ctrl-D."""
    with start() as program:

        def press(keys, until=READY):
            program.send(keys)
            program.expect_exact(until)
            return program.before

        assert "/help" in press("")
        yield press
        assert "Traceback" not in press("\x04", pexpect.EOF)
    assert program.exitstatus == 0


def test_chinese_can_be_edited_and_recalled():
    with chat() as press:
        assert "浙江杭州" in press(f"明天天气 北京{BACKSPACE * 2}杭州\r")
        assert "Ctrl-D" in press("half a thought\x03")
        assert "江苏苏州" in press(f"{UP}{BACKSPACE * 2}苏州\r")


def test_tab_completes_a_command():
    with chat() as press:
        assert "new conversation" in press("/re\t\r")


def test_ctrl_c_cancels_the_question_and_keeps_the_conversation(monkeypatch):
    with FakeModelServer("Lisbon on Saturday is worth the trip.", HANG, Status(400)) as model:
        set_env(monkeypatch, model.env)
        with chat() as press:
            press("Weather in Lisbon on Saturday?\r")
            press("what about Porto\r", "Waiting for the model")
            while len(model.requests) < 2:
                time.sleep(0.01)
            assert "Cancelled" in press("\x03")
            shown = press("and Sunday?\r")
    assert ("Lisbon" in shown, "Porto" in shown) == (True, False)


def test_save_asks_before_replacing_a_file():
    path = Path("trip.md")
    path.write_text("mine")
    with chat() as press:
        press(f"{LISBON}\r")
        press("/save trip.md\r")
        assert "left as it is" in press("\r")
        assert path.read_text() == "mine"
        press("/save trip.md\r")
        assert "Saved" in press("y\r")
    assert path.read_text(encoding="utf-8").startswith("# Lisbon")


@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color_keeps_the_bar_and_drops_every_escape(no_color, monkeypatch):
    monkeypatch.setenv("NO_COLOR", no_color)
    with start(LISBON) as program:
        shown = program.read()
    assert "╍" in shown
    assert ("\x1b" in shown) == (not no_color)


@pytest.mark.parametrize("encoding", ["cp1252", "gbk"])
def test_an_older_code_page_shows_no_codes_for_characters(encoding, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    for argument, expected in (("--help", "exit codes"), (LISBON, "------")):
        with pexpect.spawn(sys.executable, ["-m", "advisor", argument], encoding=encoding) as program:
            shown = re.sub(r"\x1b\[[\d;]*m", "", program.read())
        assert (expected in shown, "\\u" in shown) == (True, False)


@pytest.mark.parametrize("no_color", ["", "1"])
def test_advice_is_shown_while_the_model_is_still_writing(no_color, monkeypatch):
    seen = Event()
    opening = "- Ride the **tram** to Belém.\n- Then walk along the river to the tower and back.\n- And"

    def in_two_parts(handler, *_):
        handler.send_response(200)
        handler.end_headers()
        handler.close_connection = True
        for text, reason in (
            (opening, None),
            (" rest.", "stop"),
        ):
            choice = {"index": 0, "delta": {"role": "assistant", "content": text}, "finish_reason": reason}
            handler.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())
            seen.wait(60)

    monkeypatch.setattr("tests.fake_model._Handler._complete", in_two_parts)
    with FakeModelServer("") as model:
        set_env(monkeypatch, model.env | {"NO_COLOR": no_color})
        with start("What should I do in Lisbon on Saturday?") as program:
            program.expect_exact("Belém")
            early = program.before
            seen.set()
            late = program.read()
    assert ("Lisbon" in early, "**" in early + late, "And rest." in late) == (True, False, True)
    assert not no_color or "Belém" not in late
