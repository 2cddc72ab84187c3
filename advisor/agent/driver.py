"""The agent that the executor sees: it advances a question's strategy by one step at a time."""

import asyncio
from collections.abc import Callable
from threading import RLock
from typing import Any

from langchain_classic.agents import BaseMultiActionAgent
from langchain_core.agents import AgentAction, AgentFinish
from langchain_core.callbacks import Callbacks
from langchain_core.exceptions import OutputParserException
from langchain_core.runnables import RunnableConfig

from advisor.agent import messages
from advisor.agent.allowance import Allowance, GiveUp
from advisor.agent.chains import Step
from advisor.agent.guarded_model import ALLOWANCE
from advisor.agent.run import Ask, Move, Outcome, Script
from advisor.conversation.state import Conversation
from advisor_tools.desk import Desk

PROGRESS = "_progress"  # the input that carries a question's Progress from step to step


class Progress:
    """How far one question has come. All that varies between questions is here, not on the executor."""

    desk: Desk  # from the first step on
    conversation: Conversation  # once finished

    def __init__(self, start: Callable[[], tuple[Desk, Script[Outcome]]], allowance: Allowance) -> None:
        self.allowance = allowance
        self._start = start
        self._script: Script[Outcome] | None = None
        self._finish: AgentFinish | None = None
        self._lock = RLock()  # a time-out can strike while a worker thread is advancing the script

    def advance(self, outcome: object) -> Move | AgentFinish:
        """Give the script the outcome of its last move, and get the next. May block on the weather."""
        with self._lock:
            if self._finish:
                return self._finish
            try:
                if self._script is None:
                    self.desk, self._script = self._start()
                    return next(self._script)
                if isinstance(outcome, Exception):
                    return self._script.throw(outcome)
                return self._script.send(outcome)
            except StopIteration as end:
                answer, self.conversation = end.value
            values = {"output": answer.text, "answer": answer, "state": self.conversation.to_dict()}
            self._finish = AgentFinish(values, values["output"])
            return self._finish

    def time_out(self) -> AgentFinish:
        with self._lock:
            while not isinstance(move := self.advance(GiveUp(messages.TIMED_OUT)), AgentFinish):
                pass  # a script that had not started makes its first move before it can be stopped
            return move


class AdvisorAgent(BaseMultiActionAgent):
    @property
    def input_keys(self) -> list[str]:
        return ["input"]

    @property
    def return_values(self) -> list[str]:
        return ["output", "answer", "state"]

    def plan(
        self, intermediate_steps: list[Step], callbacks: Callbacks = None, **inputs: Any
    ) -> list[AgentAction] | AgentFinish:
        progress: Progress = inputs[PROGRESS]
        outcome: object = list(intermediate_steps)
        while isinstance(move := progress.advance(outcome), Ask):
            try:
                outcome = move.chain.invoke(move.inputs, _config(progress, callbacks))
            except (GiveUp, OutputParserException) as error:
                outcome = error
        return _for_executor(move)

    async def aplan(
        self, intermediate_steps: list[Step], callbacks: Callbacks = None, **inputs: Any
    ) -> list[AgentAction] | AgentFinish:
        progress: Progress = inputs[PROGRESS]
        outcome: object = list(intermediate_steps)
        while isinstance(move := await asyncio.to_thread(progress.advance, outcome), Ask):
            try:
                outcome = await move.chain.ainvoke(move.inputs, _config(progress, callbacks))
            except (GiveUp, OutputParserException) as error:
                outcome = error
        return _for_executor(move)

    def tool_run_logging_kwargs(self) -> dict[str, str]:
        return {"observation_prefix": "Observation: ", "llm_prefix": ""}

    def return_stopped_response(
        self, early_stopping_method: str, intermediate_steps: list[Step], **inputs: Any
    ) -> AgentFinish:
        """Called when an async run is out of time. The executor fills it in, off the loop."""
        return AgentFinish({PROGRESS: inputs[PROGRESS]}, "")


def _config(progress: Progress, callbacks: Callbacks) -> RunnableConfig:
    return {"callbacks": callbacks, "configurable": {ALLOWANCE: progress.allowance}}


def _for_executor(
    move: list[AgentAction] | OutputParserException | AgentFinish,
) -> list[AgentAction] | AgentFinish:
    if isinstance(move, OutputParserException):
        raise move
    return move
