"""`advisor --mcp`, through the official SDK's client."""

import asyncio
import os
import sys

from mcp import Client, StdioServerParameters

from advisor_tools.capabilities import CAPABILITIES
from tests.command_line import TODAY, advisor
from tests.fake_weather import FakeWeather

CALLS = [
    ("parse_date", {"human_date": "下周末"}),
    ("get_current_weather", {"city": "杭州", "date": "this weekend"}),
    ("get_current_weather", {"city": "Xqzzyville"}),
    ("get_current_weather", {}),
    ("best_month", {"city": "Sanya"}),
]


async def converse(env):
    arguments = ["-m", "advisor", "--mcp", "--today", TODAY]
    async with Client(StdioServerParameters(command=sys.executable, args=arguments, env=env)) as client:
        return (await client.list_tools()).tools, [await client.call_tool(*call) for call in CALLS]


def test_the_tools_are_served_over_stdio():
    with FakeWeather() as weather:
        tools, (dates, leg, unknown, incomplete, month) = asyncio.run(converse({**os.environ, **weather.env}))

    names = ["parse_date", "get_current_weather", *(capability.__name__ for capability in CAPABILITIES)]
    assert [tool.name for tool in tools] == names
    assert all(tool.description and "desk" not in tool.input_schema["properties"] for tool in tools)
    assert tools[1].input_schema["required"] == ["city"]

    assert (dates.structured_content["start"], dates.structured_content["end"]) == (
        "2026-06-20",
        "2026-06-21",
    )
    assert [day["basis"] for day in leg.structured_content["days"]] == ["forecast", "forecast"]
    assert "Hangzhou" in leg.content[0].text
    assert (unknown.is_error, unknown.structured_content["problem"]) == (True, "place_not_found")
    assert (incomplete.is_error, month.is_error) == (True, False)
    assert "Sanya" in month.content[0].text


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    run = advisor("--mcp")
    assert (run.code, run.out) == (2, "")
    assert "[mcp]" in run.err
