"""`create_advisor`: two tools, the hub's ReAct prompt, a windowed memory and two limits, in an executor."""

import os
from collections.abc import Mapping, Sequence
from datetime import date

from langchain_classic.agents import create_react_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool

from advisor.agent import prompts
from advisor.agent.chains import Chains
from advisor.agent.driver import AdvisorAgent
from advisor.agent.executor import AdvisorExecutor
from advisor.agent.guarded_model import GuardedModel
from advisor.agent.look_up import look_up
from advisor.agent.memory import SessionMemory
from advisor.agent.model import chosen_model
from advisor.agent.parser import ReActParser
from advisor.agent.tool_calling import create_tool_calling_agent
from advisor.conversation.state import MEMORY_WINDOW
from advisor.settings import Reader, Settings, Strategy
from advisor_tools.toolkit import TravelWeatherToolkit
from advisor_tools.weather import WeatherSource


def create_advisor(
    llm: BaseChatModel | str | None = None,
    use_model: bool = True,
    strategy: Strategy = "auto",
    extra_tools: Sequence[BaseTool] = (),
    prompt: prompts.Prompt | str | None = None,
    memory_window: int = MEMORY_WINDOW,
    max_iterations: int | None = 8,
    max_execution_time: float | None = 120,
    today: date | None = None,
    verbose: bool = False,
    *,
    env: Mapping[str, str] | None = None,
    sources: Sequence[WeatherSource | str] | None = None,
    instructions: str = "",
    reader: Reader | None = None,
) -> AdvisorExecutor:
    """The advisor as an `AgentExecutor`, which any number of threads and conversations may share.

    A setting that cannot be used raises ValueError.

    Args:
        llm: Any LangChain chat model, or its name. None takes the one that `env` names, if any.
        use_model: False leaves every answer to the rules.
        strategy: "auto", "react", "tools" or "plan".
        extra_tools: A host's own tools, offered to the model beside the advisor's.
        prompt: Another ReAct prompt.
        memory_window: Turns remembered in each conversation.
        max_iterations: Model calls allowed for one question.
        max_execution_time: Seconds after which the rules answer in the model's place.
        today: Fixes the date, at 09:00 everywhere.
        verbose: Print each step.
        env: Settings, in place of `os.environ`.
        sources: Weather sources, in place of the built-in ones.
        instructions: A host's persona and rules, for the model.
        reader: "rules" keeps the model from overruling the places and dates that the rules read.
    """
    settings = Settings.from_env(os.environ if env is None else env).overridden(reader=reader)
    toolkit = TravelWeatherToolkit(today=today, env=env, sources=sources)
    parse_date, get_current_weather, *decision_tools = toolkit.get_tools()  # each one a @tool
    tools = prompts.checked_tools([parse_date, get_current_weather, *decision_tools, look_up, *extra_tools])
    react_prompt = prompts.HUB_REACT if prompt is None else prompts.extended(prompt)

    chains = None
    if use_model and (chosen := chosen_model(llm, settings)) is not None:
        model, parser = GuardedModel.around(chosen), ReActParser(tools=tools)
        if strategy == "tools":
            step = create_tool_calling_agent(model, tools, parser)
        else:
            step = create_react_agent(model, tools, react_prompt, parser, prompts.describe)
        chains = Chains.around(step, model, parser, extra_tools, instructions, settings.reader)

    return AdvisorExecutor(
        name="AgentExecutor",
        agent=AdvisorAgent.of(strategy, chains, settings, toolkit.weather),
        tools=tools,
        memory=SessionMemory.of(k=memory_window),
        handle_parsing_errors=True,
        max_iterations=max_iterations,
        max_execution_time=max_execution_time,
        return_intermediate_steps=True,
        verbose=verbose,
    )
