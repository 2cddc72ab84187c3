"""The loop's step with native tool calls, in place of ReAct's text."""

from collections.abc import Sequence
from typing import Any

from langchain_classic.agents.output_parsers.tools import ToolAgentAction, parse_ai_message_to_tool_action
from langchain_core.agents import AgentAction, AgentFinish
from langchain_core.exceptions import OutputParserException
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage
from langchain_core.messages.tool import tool_call
from langchain_core.runnables import Runnable, RunnableLambda, RunnablePassthrough
from langchain_core.tools import BaseTool

from advisor.agent import prompts
from advisor.agent.parser import ReActParser
from advisor.agent.served_tool import UNREADABLE


def create_tool_calling_agent(
    model: BaseChatModel, tools: Sequence[BaseTool], parser: ReActParser
) -> Runnable[Any, Any]:
    """Unlike the stock one, it shows the model its parse errors and strips thinking from the answer."""

    def read_reply(reply: AIMessage) -> list[AgentAction] | AgentAction | AgentFinish:
        if reply.invalid_tool_calls and reply.tool_calls:  # the good calls run, and each bad one is told so
            marked = [
                tool_call(name=call["name"] or "", args={UNREADABLE: call["args"]}, id=call["id"])
                for call in reply.invalid_tool_calls
            ]
            reply = reply.model_copy(
                update={"tool_calls": [*reply.tool_calls, *marked], "invalid_tool_calls": []}
            )
        if reply.invalid_tool_calls:
            advice = "The tool call's arguments were not valid JSON. Call the tool again."
            raise OutputParserException(advice, advice, "(an unreadable tool call)", send_to_llm=True)
        return parse_ai_message_to_tool_action(reply) if reply.tool_calls else parser.parse(reply.text)

    scratchpad = RunnablePassthrough.assign(agent_scratchpad=_scratchpad)
    return scratchpad | prompts.TOOL_CALLING | model.bind_tools(tools) | RunnableLambda(read_reply)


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
