"""An `AgentExecutor` that is safe to share: sessions, a desk for each question, and no dead ends."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from typing import Any, cast

from langchain_classic.agents import AgentExecutor
from langchain_core.agents import AgentAction, AgentFinish, AgentStep
from langchain_core.callbacks import AsyncCallbackManagerForChainRun, CallbackManagerForChainRun
from langchain_core.runnables import RunnableConfig, ensure_config
from langchain_core.runnables.utils import AddableDict
from langchain_core.tools import BaseTool
from pydantic import Field

from advisor.agent.allowance import Allowance
from advisor.agent.chains import Step
from advisor.agent.driver import PROGRESS, Progress
from advisor.agent.memory import SessionMemory
from advisor.agent.served_tool import ServedTool

Inputs = dict[str, Any]
Event = AgentFinish | AgentAction | AgentStep


class AdvisorExecutor(AgentExecutor):
    memory: SessionMemory
    begin: Callable[[Inputs, Allowance], Progress] = Field(repr=False, exclude=True)

    def invoke(self, input: Inputs | str, config: RunnableConfig | None = None, **kwargs: Any) -> Inputs:
        return super().invoke(_in_session(input, config), config, **kwargs)

    async def ainvoke(
        self, input: Inputs | str, config: RunnableConfig | None = None, **kwargs: Any
    ) -> Inputs:
        return await super().ainvoke(_in_session(input, config), config, **kwargs)

    def stream(
        self, input: Inputs | str, config: RunnableConfig | None = None, **kwargs: Any
    ) -> Iterator[AddableDict]:
        return super().stream(_in_session(input, config), config, **kwargs)

    def astream(
        self, input: Inputs | str, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AsyncIterator[AddableDict]:
        return super().astream(_in_session(input, config), config, **kwargs)

    def prep_inputs(self, inputs: Inputs | Any) -> Inputs:
        given = dict(inputs) if isinstance(inputs, Mapping) else {"input": inputs}
        if not isinstance(given.get("input"), str):
            raise ValueError('Give the question as text: {"input": "weekend in Hangzhou"}.')
        allowance = Allowance(self.max_iterations, self.max_execution_time)
        return {**given, PROGRESS: self.begin(given, allowance)}

    async def aprep_inputs(self, inputs: Inputs | Any) -> Inputs:
        return self.prep_inputs(inputs)

    def prep_outputs(self, inputs: Inputs, outputs: Inputs, return_only_outputs: bool = False) -> Inputs:
        given = dict(inputs)
        self.memory.save_context(given, {**outputs, "conversation": given.pop(PROGRESS).conversation})
        return outputs if return_only_outputs else {**given, **outputs}

    async def aprep_outputs(
        self, inputs: Inputs, outputs: Inputs, return_only_outputs: bool = False
    ) -> Inputs:
        return self.prep_outputs(inputs, outputs, return_only_outputs)

    def _should_continue(self, iterations: int, time_elapsed: float) -> bool:
        # The Allowance holds both limits: it does not charge the rules' own look-ups, and it acts mid-call.
        return True

    def _get_tool_return(self, next_step_output: tuple[AgentAction, str]) -> None:
        return None  # no tool returns directly: every answer goes through the check

    def _iter_next_step(
        self,
        name_to_tool_map: dict[str, BaseTool],
        color_mapping: dict[str, str],
        inputs: Inputs,
        intermediate_steps: list[Step],
        run_manager: CallbackManagerForChainRun | None = None,
    ) -> Iterator[Event]:
        tools = _served(name_to_tool_map, inputs)
        return super()._iter_next_step(tools, color_mapping, inputs, intermediate_steps, run_manager)

    def _aiter_next_step(
        self,
        name_to_tool_map: dict[str, BaseTool],
        color_mapping: dict[str, str],
        inputs: Inputs,
        intermediate_steps: list[Step],
        run_manager: AsyncCallbackManagerForChainRun | None = None,
    ) -> AsyncIterator[Event]:
        tools = _served(name_to_tool_map, inputs)
        return super()._aiter_next_step(tools, color_mapping, inputs, intermediate_steps, run_manager)

    async def _areturn(
        self,
        output: AgentFinish,
        intermediate_steps: list[Step],
        run_manager: AsyncCallbackManagerForChainRun | None = None,
    ) -> Inputs:
        if overdue := output.return_values.get(PROGRESS):
            finish = await asyncio.to_thread(overdue.time_out)
            output.return_values, output.log = finish.return_values, finish.log
        return await super()._areturn(output, intermediate_steps, run_manager)


def _in_session(given: Inputs | str, config: RunnableConfig | None) -> Inputs:
    inputs = given if isinstance(given, dict) else {"input": given}
    settings = ensure_config(config)["configurable"]
    named = (inputs.get("session_id"), settings.get("session_id"), settings.get("thread_id"))
    session_id = next((name for name in named if name is not None), None)
    return inputs if session_id is None else {**inputs, "session_id": session_id}


def _served(tools: dict[str, BaseTool], inputs: Inputs) -> dict[str, BaseTool]:
    progress: Progress = inputs[PROGRESS]
    return {name: cast(BaseTool, ServedTool(tool, lambda: progress.desk)) for name, tool in tools.items()}
