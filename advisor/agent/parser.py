"""The output parser of the ReAct loop."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from langchain_classic.agents.agent import AgentOutputParser
from langchain_classic.agents.output_parsers.tools import parse_ai_message_to_tool_action
from langchain_core.agents import AgentAction, AgentFinish
from langchain_core.exceptions import OutputParserException
from langchain_core.messages import AIMessage
from langchain_core.messages.tool import tool_call
from langchain_core.outputs import ChatGeneration, Generation
from langchain_core.runnables.config import run_in_executor
from langchain_core.tools import BaseTool

from advisor.agent.parsing import reply, sections
from advisor.agent.parsing.values import HOW_TO_REPLY
from advisor.agent.served_tool import UNREADABLE
from advisor_tools.arguments import Signature, UnreadableError

_BUILT_IN = {
    "parse_date": Signature(("human_date",), required=("human_date",)),
    "get_current_weather": Signature(("city", "date"), required=("city",)),
    "calculate": Signature(("expression",), required=("expression",)),
}
# How OpenAI, Anthropic, Gemini, Bedrock and Ollama say that the tokens ran out.
_REASON_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason", "status")
_CUT_OFF_REASONS = {"length", "max_tokens", "incomplete", "content_filter"}


class ReActParser(AgentOutputParser):
    """Reads a ReAct reply as models really write it.

    It knows `parse_date`, `get_current_weather` and `calculate`; pass `tools` to teach it others.
    A known tool's `tool_input` is a dict under the tool's own argument names. A reply that cannot be
    read raises `OutputParserException` with an observation that tells the model what to write.
    """

    tools: Sequence[BaseTool] = ()

    def parse(self, text: str) -> AgentAction | AgentFinish:
        return self._read(text, cut_off=False)

    def parse_result(self, result: list[Generation], *, partial: bool = False) -> Any:
        """As `parse`; a reply with native tool calls gives a list of actions."""
        details = dict(result[0].generation_info or {})
        if isinstance(result[0], ChatGeneration):
            message = result[0].message
            if isinstance(message, AIMessage) and (message.tool_calls or message.invalid_tool_calls):
                return _native_calls(message)
            details |= message.response_metadata
        return self._read(result[0].text, cut_off=is_cut_off(details))

    async def aparse_result(self, result: list[Generation], *, partial: bool = False) -> Any:
        return await run_in_executor(None, self.parse_result, result)

    def get_format_instructions(self) -> str:
        return HOW_TO_REPLY

    @property
    def _type(self) -> str:
        return "advisor-react"

    @cached_property
    def _signatures(self) -> dict[str, Signature]:
        return _BUILT_IN | {tool.name: _signature(tool) for tool in self.tools}

    def _read(self, text: str, cut_off: bool) -> AgentAction | AgentFinish:
        parts = sections.split(sections.visible(text))
        try:
            step = reply.read(parts, self._signatures, cut_off)
        except UnreadableError as error:
            raise OutputParserException(
                str(error), observation=str(error), llm_output=reply.thought_of(parts), send_to_llm=True
            ) from error
        # The log is replayed in the next prompt, so it shows the model the format it should have used.
        if isinstance(step.outcome, str):
            return AgentFinish({"output": step.outcome}, f"{step.thought}\nFinal Answer: {step.outcome}")
        tool, arguments = step.outcome.tool, step.outcome.arguments
        written = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        return AgentAction(tool, arguments, f"{step.thought}\nAction: {tool}\nAction Input: {written}")


def _native_calls(message: AIMessage) -> list[AgentAction] | AgentFinish:
    """The good calls run, and each bad one is told so."""
    if not message.tool_calls:
        advice = "The tool call's arguments were not valid JSON. Call the tool again."
        raise OutputParserException(advice, advice, "(an unreadable tool call)", send_to_llm=True)
    marked = [
        tool_call(name=call["name"] or "", args={UNREADABLE: call["args"]}, id=call["id"])
        for call in message.invalid_tool_calls
    ]
    calls = {"tool_calls": [*message.tool_calls, *marked], "invalid_tool_calls": []}
    return parse_ai_message_to_tool_action(message.model_copy(update=calls))


def _signature(tool: BaseTool) -> Signature:
    schema = tool.tool_call_schema
    if not tool.args_schema or (not isinstance(schema, dict) and not hasattr(schema, "model_json_schema")):
        return Signature(
            tuple(tool.args), tuple(name for name, field in tool.args.items() if "default" not in field)
        )
    return Signature.of(schema if isinstance(schema, dict) else schema.model_json_schema())


def is_cut_off(details: Mapping[str, object]) -> bool:
    """Whether a reply's metadata says that it ended before the model had finished."""
    return any(str(details.get(key)).lower() in _CUT_OFF_REASONS for key in _REASON_KEYS)
