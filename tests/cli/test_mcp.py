"""`advisor --mcp`, through the official SDK's client."""

import asyncio
import json
import os
import sys

from mcp import Client, StdioServerParameters

from advisor_tools.places import find
from advisor_tools.toolkit import TOOLS
from tests.command_line import TODAY, advisor
from tests.fake_weather import FakeWeather

CALLS = [
    ("parse_date", {"human_date": "下周末"}),
    ("get_current_weather", {"city": "杭州", "date": "this weekend"}),
    ("get_current_weather", {"city": "Xqzzyville"}),
    ("get_current_weather", {}),
    ("best_month", {"city": "Sanya"}),
    ("get_current_weather", {"city": "Oslo", "date": "next 14 days"}),
    ("get_current_weather", {"city": "Oslo", "date": "tomorrow", "hours": True}),
    ("get_current_weather", {"city": "Oslo", "day": "Sunday"}),
    ("compare_places", {"cities": "Oslo; Rome", "date": "tomorrow", "wishes": "warm"}),
    ("packing_list", {"itinerary": ["Oslo: next 3 days"]}),
]
RELEASED_DAY_KEYS = {
    *"date basis source fetched_at high_c low_c precipitation_mm precipitation_chance_pct".split(),
    *"feels_high_c feels_low_c wind_kmh gust_kmh humidity_pct uv_index us_aqi sky sunrise sunset".split(),
    *"snowfall_cm polar uncertain spells warned_hours typical hours".split(),
}


async def converse(env, calls=CALLS):
    arguments = ["-m", "advisor", "--mcp", "--today", TODAY]
    async with Client(StdioServerParameters(command=sys.executable, args=arguments, env=env)) as client:
        return (await client.list_tools()).tools, [await client.call_tool(*call) for call in calls]


def test_the_tools_are_served_over_stdio():
    with FakeWeather() as weather:
        weather.set_day(find("Rome"), high=31)
        weather.set_day(find("Oslo"), high=3, low=-4)
        tools, results = asyncio.run(converse({**os.environ, **weather.env}))
    dates, leg, unknown, incomplete, month, fortnight, hourly, misnamed, compared, packed = results

    names = [tool.name for tool in TOOLS if tool.name != "calculate"]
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

    assert all(tool.output_schema["properties"] for tool in tools)
    assert all("description" in each for tool in tools for each in tool.input_schema["properties"].values())
    assert len(json.dumps(fortnight.structured_content, separators=(",", ":"))) < 10_000
    assert (len(hourly.structured_content["days"][0]["hours"]), misnamed.is_error) == (24, True)
    assert compared.structured_content["choice"]["place"]["name"] == "Rome"
    assert "gloves" in [each["item"] for each in packed.structured_content["packing"]]


def test_a_decision_without_its_days_is_small_and_lacks_nothing_else():
    large = [
        ("best_month", {"city": "Sanya"}),
        ("compare_places", {"cities": ["Oslo", "Rome", "北京"], "date": "next 14 days"}),
        ("packing_list", {"itinerary": ["Oslo: next 14 days", "Rome: July 1-10"]}),
    ]
    calls = [(name, arguments | more) for name, arguments in large for more in ({}, {"days": False})]
    with FakeWeather() as weather:
        weather.vary()
        tools, results = asyncio.run(converse({**os.environ, **weather.env}, calls))
    without = [tool.name for tool in tools if "days" not in tool.input_schema["properties"]]
    assert without == ["parse_date", "get_current_weather"]
    for whole, brief in zip(results[::2], results[1::2], strict=True):
        data = whole.structured_content
        assert data["choice"] or data["packing"]
        assert all(day.keys() >= RELEASED_DAY_KEYS for leg in data["legs"] for day in leg["days"])
        assert brief.structured_content == data | {"legs": [leg | {"days": []} for leg in data["legs"]]}
        assert len(brief.model_dump_json().encode()) < 10_000 < len(whole.model_dump_json().encode())


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    run = advisor("--mcp")
    assert (run.code, run.out) == (2, "")
    assert "[mcp]" in run.err
