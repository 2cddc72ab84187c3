"""The calls a model can be given, each a prompt, the model and a parser."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import MessagesPlaceholder
from langchain_core.runnables import Runnable, RunnableSequence
from langchain_core.tools import BaseTool

from advisor.agent import prompts
from advisor.agent.look_up import look_up
from advisor.agent.parser import ReActParser
from advisor.agent.planner import MAX_STEPS
from advisor.settings import Reader

Chain = Runnable[Any, Any]


@dataclass(frozen=True)
class Chains:
    step: Chain  # one step of the loop: actions or a final answer
    advice: Chain  # the short prompt, with the facts in it
    plan: Chain
    offer: str  # what the short prompt allows in place of advice
    instructions: str
    tool_names: frozenset[str]
    has_host_tools: bool
    native: bool  # whether `step` calls tools natively
    history_as_messages: bool  # what `step` takes; the others take text

    @classmethod
    def around(
        cls,
        step: Chain,
        model: BaseChatModel,
        parser: ReActParser,
        host_tools: Sequence[BaseTool],
        instructions: str,
        reader: Reader,
    ) -> "Chains":
        assert isinstance(step, RunnableSequence)
        prompt = step.steps[1]  # after the scratchpad
        planning = prompts.PLANNING.partial(tools=prompts.describe(parser.tools), max_steps=str(MAX_STEPS))
        return cls(
            step=step,
            advice=prompts.ADVICE | model | parser,
            plan=planning | model | StrOutputParser(),
            offer=prompts.offer(look_up if reader == "model" else None, host_tools),
            instructions=f"\n\n{instructions.strip()}\n" if instructions.strip() else "",
            tool_names=frozenset(tool.name for tool in parser.tools),
            has_host_tools=bool(host_tools),
            native=prompt is prompts.TOOL_CALLING,
            history_as_messages=any(
                isinstance(part, MessagesPlaceholder) and part.variable_name == "chat_history"
                for part in getattr(prompt, "messages", ())
            ),
        )
