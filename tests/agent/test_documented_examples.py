"""The examples of docs/embedding.md do what that page says."""

import asyncio
import os
import subprocess
import sys
from datetime import date

import pytest

from tests.command_line import set_env
from tests.fake_model import ScriptedModel, action, final, tool_calls
from tests.fake_weather import FakeWeather
from tests.pages import ROOT, run_python

PAGE = ROOT / "docs" / "embedding.md"


@pytest.fixture
def examples():
    return run_python(PAGE)


def observations(state):
    return [message.text for message in state["messages"] if message.type == "tool"]


@pytest.mark.parametrize("call", [lambda a, i: a.invoke(i), lambda a, i: asyncio.run(a.ainvoke(i))])
def test_the_two_tools_work_in_a_hosts_agent_and_errors_are_results(call, examples):
    calls = tool_calls(
        ("parse_date", {"human_date": "2031年6月20日"}),
        ("get_current_weather", {"city": "杭州", "date": "tomorrow"}),
        ("get_current_weather", {"city": "Xqzzyville"}),
    )
    agent = examples["agent_with_tools"](ScriptedModel(calls, "Done."))
    dates, weather, problem = observations(call(agent, {"messages": [("user", "Plan my trip")]}))
    assert "2031-06-20" in dates
    assert "Hangzhou" in weather
    assert "Xqzzyville" in problem


def test_as_one_tool_the_advisor_keeps_the_hosts_threads_apart(examples):
    def ask(question, thread_id):
        model = ScriptedModel(tool_calls(("travel_advice", {"question": question})), "Done.")
        config = {"configurable": {"thread_id": thread_id}}
        return observations(examples["agent_with_advisor"](model).invoke({"messages": [question]}, config))[0]

    ask("Oslo tomorrow, in Fahrenheit", "one")
    ask("Rome tomorrow", "two")
    first, second = ask("and Sunday?", "one"), ask("and Sunday?", "two")
    assert ("Oslo" in first, "°F" in first) == (True, True)
    assert ("Rome" in second, "°F" in second) == (True, False)


def test_a_graphs_conversation_continues_in_another_process(examples):
    examples["ask"]("Weather in Nairobi tomorrow, in Fahrenheit?", "trip")
    script = (
        "import sys, pathlib; from tests.pages import run_python;"
        "ask = run_python(pathlib.Path(sys.argv[1]))['ask'];"
        "print('', ask('and Sunday?', 'trip'), ask('and Sunday?', 'other'), sep='\\f')"
    )
    env = {**os.environ, "PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'tools'}", "PYTHONUTF8": "1"}
    printed = subprocess.check_output([sys.executable, "-c", script, PAGE], env=env, encoding="utf-8")
    _, continued, separate = printed.split("\f")
    assert all(part in continued for part in ("Nairobi", "Sun", "°F"))
    assert "Nairobi" not in separate


def test_a_hosts_tool_is_called_and_may_be_quoted(examples):
    prose = "The train from Lisbon to Porto costs 34 euros."
    model = ScriptedModel(action("train_fare", origin="Lisbon", destination="Porto"), final(prose))
    result = examples["advisor_with_fares"](model).invoke(
        {"input": "How much is the train from Lisbon to Porto?"}
    )
    assert (result["answer"].prose, result["answer"].written_by) == (prose, "model")
    assert result["intermediate_steps"][-1][1] == "34 euros"


def test_a_hosts_source_comes_first_and_a_built_in_one_fills_its_gaps(examples, monkeypatch, tmp_path):
    path = tmp_path / "stations.csv"
    path.write_text("place,date,low_c,high_c\nOslo,2026-06-11,3,7\n")
    with FakeWeather() as weather:
        set_env(monkeypatch, weather.env)
        advisor = examples["advisor_with_stations"](path, today=date(2026, 6, 10))
        oslo, rome = (advisor.invoke({"input": q})["answer"] for q in ("Oslo June 11-14", "Rome tomorrow"))
    first, *_, last = oslo.legs[0].days
    assert (first.source, first.high_c) == ("Our stations", 7)
    assert last.source == rome.legs[0].days[0].source == "Open-Meteo"
    assert "Our stations (example.com)" in oslo.footer


def test_importing_prints_nothing_and_writes_nothing(tmp_path):
    script = "from advisor import *; from advisor_tools import *"
    env = {**os.environ, "HOME": str(tmp_path)}
    run = subprocess.run([sys.executable, "-W", "error", "-c", script], capture_output=True, env=env)
    assert (run.returncode, run.stdout, run.stderr, list(tmp_path.iterdir())) == (0, b"", b"", [])
