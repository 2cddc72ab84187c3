"""A host's code, which `make lint` holds to mypy --strict."""

from typing import Any

from langchain_core.tools import BaseTool

from advisor import AdvisorInput, AdvisorResult, Answer, create_advisor
from advisor_tools import TravelWeatherToolkit

advisor = create_advisor(sources=["open-meteo"], instructions="Be brief.", reader="rules")
tools: list[BaseTool] = TravelWeatherToolkit(sources=["open-meteo"]).get_tools()


def ask(question: AdvisorInput) -> tuple[str, Answer, dict[str, Any]]:
    result = advisor.invoke(question)
    return result["output"], result["answer"], result["state"]


async def ask_in_fahrenheit(text: str) -> AdvisorResult:
    return await advisor.ainvoke({"input": text, "units": "imperial"})


def pieces(text: str) -> list[str]:
    return list(advisor.stream_text({"input": text}))
