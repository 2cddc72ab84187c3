"""A tool as one question's executor calls it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from langchain_core.tools import BaseTool
from pydantic import ValidationError

from advisor.agent import messages
from advisor_tools.desk import Desk
from advisor_tools.notes import Note
from advisor_tools.toolkit import TOOLS, serving

UNREADABLE = "unreadable_arguments"  # stands in for arguments that were not JSON
_OUR_NAMES = frozenset(tool.name for tool in TOOLS)


@dataclass(frozen=True)
class Miscall:
    """The observation for a call with the wrong arguments."""

    advice: str

    def __str__(self) -> str:
        return self.advice


@dataclass(frozen=True)
class ServedTool:
    """Runs at the question's desk, and turns a model's bad call or a host's failure into an observation."""

    tool: BaseTool
    desk: Callable[[], Desk]
    return_direct = False

    def run(self, tool_input: str | dict[str, Any], **options: Any) -> object:
        try:
            with serving(self.desk()):
                return self._misnamed(tool_input) or self.tool.run(tool_input, **options)
        except Exception as error:
            return self._observed(error)

    async def arun(self, tool_input: str | dict[str, Any], **options: Any) -> object:
        try:
            with serving(self.desk()):
                return self._misnamed(tool_input) or await self.tool.arun(tool_input, **options)
        except Exception as error:
            return self._observed(error)

    def _misnamed(self, tool_input: str | dict[str, Any]) -> Miscall | None:
        """LangChain drops unknown arguments, so `day` for `date` would silently give today's weather."""
        if isinstance(tool_input, dict) and UNREADABLE in tool_input:
            return self._miscall("not valid JSON")
        if self.tool.name not in _OUR_NAMES or isinstance(tool_input, str):
            return None
        known = self.tool.args.keys()
        if tool_input.keys() - known and known - tool_input.keys():
            return self._miscall(f"unknown argument {', '.join(sorted(tool_input.keys() - known))}")
        return None

    def _observed(self, error: Exception) -> Miscall | Note:
        if isinstance(error, ValidationError):
            faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            return self._miscall("; ".join(faults))
        if self.tool.name in _OUR_NAMES:
            raise error
        return messages.tool_failed(self.tool.name, error)  # not its text, which may hold a key

    def _miscall(self, fault: str) -> Miscall:
        return Miscall(f"Bad input ({fault}). {self.tool.name} takes JSON with: {', '.join(self.tool.args)}.")
