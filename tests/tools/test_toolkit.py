import asyncio
import json
import re
from datetime import date

import pytest

from advisor_tools import Problem, get_current_weather, parse_date
from advisor_tools.clock import Clock
from advisor_tools.desk import Desk
from advisor_tools.toolkit import TOOLS, serving
from advisor_tools.weather import WeatherService
from tests.fake_weather import FakeWeather


def test_the_two_tools_work_by_themselves():
    assert parse_date.invoke("2031-06-14 to 2031-06-16").end == date(2031, 6, 16)
    leg = get_current_weather.invoke({"city": "杭州", "date": "next 3 days"})
    assert (leg.place.name, [day.basis for day in leg.days]) == ("Hangzhou", ["typical"] * 3)
    assert len(asyncio.run(get_current_weather.ainvoke({"city": "30.25,120.17"})).days) == 1


def test_a_tool_by_itself_follows_the_environment(monkeypatch):
    assert get_current_weather.invoke("Oslo").days[0].basis == "typical"
    with FakeWeather(Clock()) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        assert get_current_weather.invoke("Oslo").days[0].basis == "forecast"


@pytest.mark.parametrize("arguments", [{"city": "Xqzvbury"}, {"city": "Oslo", "date": "June 31"}])
def test_bad_input_is_a_result(arguments):
    assert isinstance(get_current_weather.invoke(arguments), Problem)


def test_a_native_tool_call_gets_readable_text():
    call = {"type": "tool_call", "id": "1", "name": "get_current_weather", "args": {"city": "Oslo"}}
    assert get_current_weather.invoke(call).content == str(get_current_weather.invoke("Oslo"))


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_the_example_in_each_description_works(tool):
    example = json.loads(re.search(r"Example: (\{.*\})", tool.description)[1])
    with serving(Desk(WeatherService.from_env({"ADVISOR_OFFLINE": "1"}, Clock(date(2026, 6, 10))))):
        result = tool.invoke(example)
    assert example.keys() <= tool.args.keys()
    assert "desk" not in tool.args
    assert not isinstance(result, Problem), result
