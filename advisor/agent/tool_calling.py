"""The loop's step with native tool calls, in place of ReAct's text."""

from collections.abc import Sequence
from typing import Any

from langchain_classic.agents.output_parsers.tools import ToolAgentAction
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage
from langchain_core.runnables import Runnable, RunnablePassthrough
from langchain_core.tools import BaseTool

from advisor.agent import prompts
from advisor.agent.parser import ReActParser


def create_tool_calling_agent(
    model: BaseChatModel, tools: Sequence[BaseTool], parser: ReActParser
) -> Runnable[Any, Any]:
    """Unlike the stock one, it shows the model its parse errors and strips thinking from the answer."""
    scratchpad = RunnablePassthrough.assign(agent_scratchpad=_scratchpad)
    return scratchpad | prompts.TOOL_CALLING | model.bind_tools(tools) | parser


def _scratchpad(inputs: dict[str, Any]) -> list[BaseMessage]:
    messages: list[BaseMessage] = []
    request = None
    for action, observation in inputs["intermediate_steps"]:
        if not isinstance(action, ToolAgentAction):
            messages += [AIMessage(action.log), HumanMessage(f"Observation: {observation}")]
            continue
        if action.message_log[0] is not request:  # parallel calls share one request
            request = action.message_log[0]
            messages.append(request)
        messages.append(ToolMessage(str(observation), tool_call_id=action.tool_call_id or ""))
    return messages
