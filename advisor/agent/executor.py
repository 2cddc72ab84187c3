"""An `AgentExecutor` that is safe to share: sessions, a desk for each question, and no dead ends."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from functools import partial
from math import inf
from typing import Any, cast, get_type_hints

from langchain_classic.agents import AgentExecutor
from langchain_core.agents import AgentAction, AgentFinish, AgentStep
from langchain_core.callbacks import AsyncCallbackManagerForChainRun, CallbackManagerForChainRun
from langchain_core.runnables import RunnableConfig, ensure_config
from langchain_core.runnables.utils import AddableDict
from langchain_core.tools import BaseTool
from pydantic import BaseModel, create_model

from advisor.agent import strategies, text_stream
from advisor.agent.call import AdvisorInput, AdvisorResult, Call
from advisor.agent.driver import AdvisorAgent, outcome_of
from advisor.agent.guarded_model import RUN, TEXT_EVENT
from advisor.agent.memory import SessionMemory
from advisor.agent.run import Run, Step
from advisor.agent.served_tool import ServedTool
from advisor.turn import Turn
from advisor_tools.desk import Desk
from advisor_tools.threads import in_background
from advisor_tools.toolkit import serving

Given = AdvisorInput | Mapping[str, Any] | str
Inputs = dict[str, Any]
Event = AgentFinish | AgentAction | AgentStep
OPENED = "advisor_opened"  # among the inputs: an itinerary's Request, and its text
CALL = "advisor_call"  # among the inputs: first the call's config, then its Call


class AdvisorExecutor(AgentExecutor):
    agent: AdvisorAgent
    memory: SessionMemory

    def invoke(self, input: Given, config: RunnableConfig | None = None, **kwargs: Any) -> AdvisorResult:  # type: ignore[override]
        return cast(AdvisorResult, super().invoke(_with_config(input, config), config, **kwargs))

    async def ainvoke(  # type: ignore[override]
        self, input: Given, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AdvisorResult:
        return cast(AdvisorResult, await super().ainvoke(_with_config(input, config), config, **kwargs))

    def stream(
        self, input: Given, config: RunnableConfig | None = None, **kwargs: Any
    ) -> Iterator[AddableDict]:
        return super().stream(_with_config(input, config), config, **kwargs)

    def astream(
        self, input: Given, config: RunnableConfig | None = None, **kwargs: Any
    ) -> AsyncIterator[AddableDict]:
        return super().astream(_with_config(input, config), config, **kwargs)

    def stream_text(self, input: Given, config: RunnableConfig | None = None) -> Iterator[str]:
        """The verdict, each sentence of advice once it has passed the check, then the rest of `output`."""
        return text_stream.pieces(partial(self.invoke, input), config)

    def astream_text(self, input: Given, config: RunnableConfig | None = None) -> AsyncIterator[str]:
        return text_stream.async_pieces(partial(self.ainvoke, input), config)

    def get_input_schema(self, config: RunnableConfig | None = None) -> type[BaseModel]:
        fields: dict[str, Any] = {
            name: (kind | None, None) for name, kind in get_type_hints(AdvisorInput).items()
        }
        return create_model(AdvisorInput.__name__, **{**fields, "input": (str, ...)})

    def prep_inputs(self, inputs: Inputs | Any) -> Inputs:
        given = _as_inputs(inputs)
        if not isinstance(given.get("input"), str):
            raise ValueError('Give the question as text: {"input": "weekend in Hangzhou"}.')
        agent, config, seconds = self.agent, given.pop(CALL, {}), self.max_execution_time
        call = Call.of(
            given, config, agent.settings, self.memory.recall(given, agent.settings, agent.weather.clock)
        )
        desk = Desk(agent.weather, inf if seconds is None else seconds)
        opened = given.pop(OPENED, ())
        turn = Turn(given["input"], call.conversation, call.settings, desk, self.memory.k, *opened)
        streaming = text_stream.has_listener(config.get("callbacks"), self.callbacks)
        run = Run(turn, agent.chains, self.max_iterations, seconds, streaming)
        run.script = strategies.answer(run, agent.strategy)
        return {**given, RUN: run, CALL: call}

    async def aprep_inputs(self, inputs: Inputs | Any) -> Inputs:
        return self.prep_inputs(inputs)

    def prep_outputs(self, inputs: Inputs, outputs: Inputs, return_only_outputs: bool = False) -> Inputs:
        given = dict(inputs)
        conversation = given.pop(CALL).to_remember(outcome_of(given.pop(RUN))[1])
        self.memory.save_context(given, {**outputs, "conversation": conversation})
        return outputs if return_only_outputs else {**given, **outputs}

    async def aprep_outputs(
        self, inputs: Inputs, outputs: Inputs, return_only_outputs: bool = False
    ) -> Inputs:
        return self.prep_outputs(inputs, outputs, return_only_outputs)

    def _should_continue(self, iterations: int, time_elapsed: float) -> bool:
        # The Run holds both limits: it does not charge the rules' own look-ups, and it acts mid-call.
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

    def _return(
        self,
        output: AgentFinish,
        intermediate_steps: list[Step],
        run_manager: CallbackManagerForChainRun | None = None,
    ) -> Inputs:
        rest = _fill_in(output)
        if run_manager:
            run_manager.get_child(text_stream.REST).on_custom_event(TEXT_EVENT, rest, run_manager.run_id)
        return super()._return(output, intermediate_steps, run_manager)

    async def _areturn(
        self,
        output: AgentFinish,
        intermediate_steps: list[Step],
        run_manager: AsyncCallbackManagerForChainRun | None = None,
    ) -> Inputs:
        rest = await asyncio.wrap_future(in_background(partial(_fill_in, output)))
        if run_manager:
            await run_manager.get_child(text_stream.REST).on_custom_event(
                TEXT_EVENT, rest, run_manager.run_id
            )
        return await super()._areturn(output, intermediate_steps, run_manager)


def _as_inputs(given: Given) -> Inputs:
    return dict(given) if isinstance(given, Mapping) else {"input": given}


def _with_config(given: Given, config: RunnableConfig | None) -> Inputs:
    """`AgentExecutor` passes on only a config's callbacks, so the rest travels with the inputs."""
    inputs, config = _as_inputs(given), ensure_config(config)
    settings = config["configurable"]
    named = (inputs.get("session_id"), settings.get("session_id"), settings.get("thread_id"))
    if (session_id := next((name for name in named if name is not None), None)) is not None:
        inputs["session_id"] = session_id
    return {**inputs, CALL: config}


def _served(tools: dict[str, BaseTool], inputs: Inputs) -> dict[str, BaseTool]:
    run: Run = inputs[RUN]
    config: Any = {
        name: value for name, value in inputs[CALL].config.items() if name not in ("run_id", "run_name")
    }
    return {
        name: cast(BaseTool, ServedTool(tool, lambda: serving(run.turn.desk, run.rules.party), config))
        for name, tool in tools.items()
    }


def _fill_in(finish: AgentFinish) -> str:
    """Turns the inputs that `finish` carries into the result. Gives the text that the user has yet to see."""
    run, call = finish.return_values[RUN], finish.return_values[CALL]
    answer, conversation = outcome_of(run)
    finish.log = answer.text
    finish.return_values = {
        "output": finish.log,
        "answer": answer,
        "state": call.to_remember(conversation).to_dict(),
    }
    return finish.log.removeprefix(run.shown)
