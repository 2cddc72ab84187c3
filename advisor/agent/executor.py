"""`create_advisor`: the parts put together."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any, get_args

from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool

from advisor.agent import history, prompts, strategies
from advisor.agent.advisor_executor import AdvisorExecutor
from advisor.agent.allowance import Allowance
from advisor.agent.chains import Chains
from advisor.agent.driver import AdvisorAgent, Progress
from advisor.agent.memory import SessionMemory
from advisor.agent.model import load_model
from advisor.agent.run import Outcome, Run, Script
from advisor.agent.strategies import Strategy
from advisor.conversation.state import Conversation
from advisor.settings import Settings
from advisor.turn import MEMORY_WINDOW, Turn
from advisor_tools.clock import Clock
from advisor_tools.desk import Desk
from advisor_tools.toolkit import TOOLS
from advisor_tools.weather import WeatherService, WeatherSource


def create_advisor(
    llm: BaseChatModel | None = None,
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
    sources: Sequence[WeatherSource] | None = None,
) -> AdvisorExecutor:
    """The advisor as an `AgentExecutor`, which any number of threads and conversations may share.

    Its input is `input` and, optionally, `session_id`, `chat_history` or `state`. Its result has `output`,
    `answer`, `state` and `intermediate_steps`. A setting that cannot be used raises ValueError.

    Args:
        llm: Any LangChain chat model. None takes the one that `env` names, if any.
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
    """
    tools = [*TOOLS, *extra_tools]
    _check_arguments(strategy, tools, memory_window, today)
    env = os.environ if env is None else env
    settings = Settings.from_env(env)
    day = today.date() if isinstance(today, datetime) else today
    weather = WeatherService.from_env(env, Clock(day), sources)
    react_prompt = prompts.REACT if prompt is None else prompts.extended(prompt)
    memory = SessionMemory(k=memory_window)
    tool_names = frozenset(tool.name for tool in tools)

    chains = None
    if use_model and (llm is not None or settings.has_model):
        model = load_model(settings, max_execution_time) if llm is None else llm
        chains = Chains.build(model, tools, extra_tools, react_prompt, native=strategy == "tools")

    def recall(inputs: dict[str, Any]) -> Conversation:
        if inputs.get("state"):
            kept = Conversation.from_dict(inputs["state"])
            return replace(kept, exchanges=kept.exchanges[-memory.k :]) if memory.k else Conversation()
        if "state" in inputs or "chat_history" in inputs:
            return history.replay(inputs.get("chat_history"), memory.k, settings, weather.clock)
        conversation: Conversation = memory.load_memory_variables(inputs)["conversation"]
        return conversation

    def begin(inputs: dict[str, Any], allowance: Allowance) -> Progress:
        def start() -> tuple[Desk, Script[Outcome]]:
            turn = Turn(inputs["input"], recall(inputs), settings, weather, allowance.seconds_for_weather)
            return turn.desk, strategies.answer(Run(turn, allowance, tool_names, memory.k), strategy, chains)

        return Progress(start, allowance)

    return AdvisorExecutor(
        name="AgentExecutor",
        agent=AdvisorAgent(),
        tools=tools,
        memory=memory,
        begin=begin,
        max_iterations=max_iterations,
        max_execution_time=max_execution_time,
        handle_parsing_errors=True,
        return_intermediate_steps=True,
        verbose=verbose,
    )


def _check_arguments(strategy: str, tools: Sequence[object], memory_window: int, today: object) -> None:
    if strategy not in get_args(Strategy):
        raise ValueError(f"strategy is {strategy!r}; choose one of {', '.join(get_args(Strategy))}.")
    if memory_window < 0:
        raise ValueError("memory_window counts turns: use 0 to remember nothing.")
    if not isinstance(today, date | None):
        raise ValueError("today must be a datetime.date, such as date(2026, 6, 10).")
    names = Counter(tool.name for tool in tools if isinstance(tool, BaseTool))
    if names.total() < len(tools):
        raise ValueError("extra_tools must be LangChain tools: put @tool on each function.")
    if taken := [name for name, count in names.items() if count > 1]:
        raise ValueError(f"There is already a tool named {', '.join(taken)}; give yours another name.")
