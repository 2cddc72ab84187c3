"""The agent that the executor sees: it advances a question's strategy by one step at a time."""

import asyncio
from functools import partial
from inspect import GEN_CREATED, getgeneratorstate
from typing import Any, get_args

from langchain_classic.agents import BaseMultiActionAgent
from langchain_core.agents import AgentAction, AgentFinish
from langchain_core.callbacks import Callbacks
from langchain_core.exceptions import OutputParserException
from langchain_core.runnables import RunnableConfig
from pydantic import Field

from advisor.agent.chains import Chains
from advisor.agent.failures import GiveUp
from advisor.agent.guarded_model import RUN
from advisor.agent.run import Ask, Move, Outcome, Run, Step
from advisor.agent.withholding import withheld_from_streams
from advisor.settings import Settings, Strategy
from advisor_tools.threads import in_background
from advisor_tools.weather import WeatherService


def advance(run: Run, result: object) -> Move | None:
    """Give the script the result of its last move, and get the next. May block on the weather."""
    with run.lock:
        if run.outcome:
            return None
        try:
            if getgeneratorstate(run.script) == GEN_CREATED:
                return next(run.script)
            return run.script.throw(result) if isinstance(result, Exception) else run.script.send(result)
        except StopIteration as end:
            run.outcome = end.value
            return None


def outcome_of(run: Run) -> Outcome:
    """A script that has not finished by now is out of time."""
    while not run.outcome:
        advance(run, GiveUp("model_timeout"))
    return run.outcome


class AdvisorAgent(BaseMultiActionAgent):
    strategy: Strategy
    chains: Any = Field(repr=False, exclude=True)
    settings: Any = Field(repr=False, exclude=True)
    weather: Any = Field(repr=False, exclude=True)

    @classmethod
    def of(
        cls, strategy: Strategy, chains: Chains | None, settings: Settings, weather: WeatherService
    ) -> "AdvisorAgent":
        if strategy not in get_args(Strategy):
            raise ValueError(f"strategy is {strategy!r}; choose one of {', '.join(get_args(Strategy))}.")
        return cls(strategy=strategy, chains=chains, settings=settings, weather=weather)

    @property
    def input_keys(self) -> list[str]:
        return ["input"]

    @property
    def return_values(self) -> list[str]:
        return ["output", "answer", "state"]

    def plan(
        self, intermediate_steps: list[Step], callbacks: Callbacks = None, **inputs: Any
    ) -> list[AgentAction] | AgentFinish:
        run: Run = inputs[RUN]
        result: object = intermediate_steps
        while isinstance(move := advance(run, result), Ask):
            try:
                result = move.chain.invoke(move.inputs, _config(run, callbacks))
            except (GiveUp, OutputParserException) as error:
                result = error
        return _for_executor(move, inputs)

    async def aplan(
        self, intermediate_steps: list[Step], callbacks: Callbacks = None, **inputs: Any
    ) -> list[AgentAction] | AgentFinish:
        run: Run = inputs[RUN]
        result: object = intermediate_steps
        while isinstance(
            move := await asyncio.wrap_future(in_background(partial(advance, run, result))), Ask
        ):
            try:
                result = await move.chain.ainvoke(move.inputs, _config(run, callbacks))
            except (GiveUp, OutputParserException) as error:
                result = error
        return _for_executor(move, inputs)

    def tool_run_logging_kwargs(self) -> dict[str, str]:
        return {"observation_prefix": "Observation: ", "llm_prefix": ""}

    def return_stopped_response(
        self, early_stopping_method: str, intermediate_steps: list[Step], **inputs: Any
    ) -> AgentFinish:
        return _finish(inputs)


def _config(run: Run, callbacks: Callbacks) -> RunnableConfig:
    return {"callbacks": withheld_from_streams(callbacks), "configurable": {RUN: run}}


def _finish(inputs: dict[str, Any]) -> AgentFinish:
    return AgentFinish(dict(inputs), "")  # the executor fills it in


def _for_executor(
    move: list[AgentAction] | OutputParserException | None, inputs: dict[str, Any]
) -> list[AgentAction] | AgentFinish:
    if isinstance(move, OutputParserException):
        raise move
    return move or _finish(inputs)
