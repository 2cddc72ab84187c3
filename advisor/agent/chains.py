"""The calls a model can be given, each a prompt, the model and a parser."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from langchain_classic.agents import create_react_agent
from langchain_classic.agents.output_parsers.tools import ToolAgentAction, parse_ai_message_to_tool_action
from langchain_core.agents import AgentAction, AgentFinish
from langchain_core.exceptions import OutputParserException
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage
from langchain_core.messages.tool import tool_call
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import MessagesPlaceholder
from langchain_core.runnables import Runnable, RunnableLambda, RunnablePassthrough
from langchain_core.tools import BaseTool

from advisor.agent import prompts
from advisor.agent.guarded_model import GuardedModel
from advisor.agent.parser import ReActParser
from advisor.agent.planner import MAX_STEPS
from advisor.agent.served_tool import UNREADABLE

Chain = Runnable[dict[str, Any], Any]
Step = tuple[AgentAction, Any]


@dataclass(frozen=True)
class Chains:
    step: Chain  # one step of the loop: actions or a final answer
    write: Chain  # the prose, from facts
    plan: Chain
    history_as_messages: bool  # what `step` takes; the others take text
    has_host_tools: bool

    @classmethod
    def build(
        cls,
        llm: BaseChatModel,
        tools: Sequence[BaseTool],
        host_tools: Sequence[BaseTool],
        prompt: prompts.Prompt,
        *,
        native: bool,
    ) -> "Chains":
        model, parser = GuardedModel(llm), ReActParser(tools=list(tools))
        if native:
            prompt, step = prompts.TOOL_CALLING, _tool_calling_agent(model, tools, parser)
        else:
            step = create_react_agent(cast(BaseChatModel, model), tools, prompt, parser, prompts.describe)
        planning = prompts.PLANNING.partial(tools=prompts.describe(tools), max_steps=str(MAX_STEPS))
        return cls(
            step=step,
            write=prompts.WRITING.partial(host_tools=prompts.offer(host_tools)) | model | parser,
            plan=planning | model | StrOutputParser(),
            history_as_messages=any(
                isinstance(part, MessagesPlaceholder) and part.variable_name == "chat_history"
                for part in getattr(prompt, "messages", ())
            ),
            has_host_tools=bool(host_tools),
        )


def _tool_calling_agent(model: GuardedModel, tools: Sequence[BaseTool], parser: ReActParser) -> Chain:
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
    return scratchpad | prompts.TOOL_CALLING | model.with_tools(tools) | RunnableLambda(read_reply)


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
