"""A tool as one question's executor calls it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool
from pydantic import ValidationError

from advisor.agent.failures import MESSAGES
from advisor_tools.notes import Note
from advisor_tools.toolkit.travel_tool import TravelTool, bad_arguments

UNREADABLE = "unreadable_arguments"  # stands in for arguments that were not JSON


@dataclass(frozen=True)
class ServedTool:
    """Runs with the call's desk and config, and turns a bad call or a host's failure into an observation."""

    tool: BaseTool
    serving: Callable[[], AbstractContextManager[None]]
    config: RunnableConfig
    return_direct = False

    def run(self, tool_input: str | dict[str, Any], **options: Any) -> object:
        try:
            with self.serving():
                return self._unreadable(tool_input) or self.tool.run(
                    tool_input, config=self.config, **options
                )
        except Exception as error:
            return self._observed(error)

    async def arun(self, tool_input: str | dict[str, Any], **options: Any) -> object:
        try:
            with self.serving():
                fault = self._unreadable(tool_input)
                return fault or await self.tool.arun(tool_input, config=self.config, **options)
        except Exception as error:
            return self._observed(error)

    def _unreadable(self, tool_input: str | dict[str, Any]) -> Note | None:
        is_marked = isinstance(tool_input, dict) and UNREADABLE in tool_input
        return bad_arguments(self.tool, "The arguments were not valid JSON.") if is_marked else None

    def _observed(self, error: Exception) -> Note:
        if isinstance(self.tool, TravelTool):
            raise error
        if isinstance(error, ValidationError):
            return bad_arguments(self.tool, error)
        return MESSAGES.note(
            "tool_failed", name=self.tool.name, kind=type(error).__name__
        )  # its text may hold a key
