"""LangChain's standard tests, for every tool."""

from datetime import date

from langchain_tests import integration_tests, unit_tests

from advisor_tools import TravelWeatherToolkit

EXAMPLES = {
    "parse_date": {"human_date": "next weekend"},
    "get_current_weather": {"city": "Oslo", "date": "tomorrow"},
    "compare_places": {"cities": ["Oslo", "Rome"], "wishes": ["warm"]},
    "best_time": {"city": "Oslo"},
    "matching_days": {"city": "Oslo", "limits": ["high>=20"]},
    "best_month": {"city": "Oslo"},
    "search_by_weather": {"origin": "Oslo", "radius_km": 100},
    "packing_list": {"itinerary": ["Oslo: June 17-18"]},
    "weather_statistics": {"cities": ["Oslo"]},
    "calculate": {"expression": "1 + 1"},
}

for _tool in TravelWeatherToolkit(today=date(2026, 6, 10), env={"ADVISOR_OFFLINE": "1"}).get_tools():
    for _suite in (unit_tests.ToolsUnitTests, integration_tests.ToolsIntegrationTests):
        _name = f"Test{_suite.__name__}_{_tool.name}"
        _given = {
            "tool_constructor": property(lambda self, tool=_tool: tool),
            "tool_invoke_params_example": property(lambda self, name=_tool.name: EXAMPLES[name]),
        }
        globals()[_name] = type(_name, (_suite,), _given)
