import asyncio
from datetime import date

import pytest
from langchain.agents import create_agent
from langchain_classic.agents import AgentExecutor, create_react_agent
from langchain_classic.agents.mrkl.prompt import FORMAT_INSTRUCTIONS, PREFIX, SUFFIX
from langchain_core.prompts import PromptTemplate
from langchain_core.utils.function_calling import convert_to_openai_function

from advisor import create_advisor
from advisor_tools import Problem, TravelWeatherToolkit, get_current_weather, parse_date, places
from advisor_tools.clock import Clock
from advisor_tools.toolkit import TOOLS
from tests.fake_model import ScriptedModel, final, tool_calls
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


def observed_by_a_stock_agent(tool_name, written):
    tools = TravelWeatherToolkit(today=date(2026, 6, 10)).get_tools()[:2]
    model = ScriptedModel(f"Action: {tool_name}\nAction Input: {written}", final("Done."))
    prompt = PromptTemplate.from_template("\n\n".join([PREFIX, "{tools}", FORMAT_INSTRUCTIONS, SUFFIX]))
    agent = create_react_agent(model, tools, prompt)
    result = AgentExecutor(agent=agent, tools=tools, return_intermediate_steps=True).invoke({"input": "?"})
    return result["intermediate_steps"][0][1]


@pytest.mark.parametrize(
    "written",
    [
        '{"city": "Hangzhou", "date": "next weekend"}',
        "Hangzhou, next weekend",
        "city=Hangzhou, date=next weekend",
        'city="Hangzhou", date="next weekend"',
        '"Hangzhou", "next weekend"',
        '"Hangzhou", date="next weekend"',
        '```json\n{"city": "Hangzhou", "date": "next weekend"}\n```',
    ],
)
def test_the_stock_parsers_one_string_reaches_both_arguments(written):
    leg = observed_by_a_stock_agent("get_current_weather", written)
    assert (leg.place.name, str(leg.start), str(leg.end)) == ("Hangzhou", "2026-06-20", "2026-06-21")
    assert str(observed_by_a_stock_agent("parse_date", '{"human_date": "Friday"}').start) == "2026-06-12"


@pytest.mark.parametrize("written", ['{"city": "Oslo", "day": "Sunday"}', "city=Oslo, day=Sunday"])
def test_a_misnamed_argument_is_an_error_and_never_today(written):
    assert observed_by_a_stock_agent("get_current_weather", written).code == "bad_arguments"
    assert get_current_weather.invoke({"city": "Oslo", "day": "Sunday"}).code == "bad_arguments"


def test_under_create_agent_a_result_has_its_artifact_and_status():
    calls = tool_calls(*(("get_current_weather", {"city": city}) for city in ("Oslo", "Xqzvbury")))
    agent = create_agent(ScriptedModel(calls, "Done."), TravelWeatherToolkit().get_tools())
    found, unknown = [each for each in agent.invoke({"messages": ["?"]})["messages"] if each.type == "tool"]
    assert (found.status, found.artifact["place"]["name"]) == ("success", "Oslo")
    assert (unknown.status, unknown.artifact["problem"]) == ("error", "place_not_found")


def test_an_offline_advisors_tools_stay_offline_and_on_its_date(fake, monkeypatch):
    for name, value in fake.env.items():
        monkeypatch.setenv(name, value)
    tools = create_advisor(today=date(2026, 6, 10), env={"ADVISOR_OFFLINE": "1"}).tools
    [day] = tools[1].invoke("Oslo").days
    assert (str(day.date), day.basis, fake.requests) == ("2026-06-10", "typical", [])


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_a_schema_describes_its_arguments_and_names_no_place(tool):
    schema = convert_to_openai_function(tool)
    arguments = schema["parameters"]["properties"]
    assert all(each["description"] for each in arguments.values())
    assert "wishes" not in arguments or "avoid_heat" in arguments["wishes"]["items"]["enum"]
    told = " ".join([schema["description"], *(each["description"] for each in arguments.values())])
    assert [each.place for each in places.scan(told) if each.place] == []
