"""Everything the model is told."""

import inspect
from collections.abc import Sequence
from typing import TypeVar, overload

from langchain_classic.agents.mrkl.prompt import FORMAT_INSTRUCTIONS, PREFIX, SUFFIX
from langchain_core.prompts import ChatPromptTemplate, PromptTemplate
from langchain_core.tools import BaseTool

from advisor.answer import Answer

Prompt = PromptTemplate | ChatPromptTemplate
P = TypeVar("P", bound=Prompt)

REQUIRED = {"tools", "tool_names", "input", "agent_scratchpad"}
OPTIONAL = {"chat_history", "today", "language"}
LANGUAGES = {"en": "English", "zh": "Chinese (中文)"}
MAX_FACT_CHARACTERS = 2400

_ROLE = "You are a travel weather advisor. Today is {today}."
_RULES = _ROLE + (
    " Look the weather up before you answer: one call of get_current_weather, with the city and the user's "
    "own words for the date, is usually enough. Use only figures that a tool gave. "
    "If no place is known, ask for it. Decline briefly what no tool can help with. "
    "Give the answer in {language}, in two or three sentences, verdict first."
)
_HISTORY = "{chat_history}"

# PREFIX, FORMAT_INSTRUCTIONS and SUFFIX are the text of the hub's hwchase17/react.
REACT = PromptTemplate.from_template(
    "\n\n".join([PREFIX, "{tools}", FORMAT_INSTRUCTIONS, _RULES, _HISTORY + SUFFIX])
)
TOOL_CALLING = ChatPromptTemplate(
    [
        ("system", _RULES),
        ("placeholder", "{chat_history}"),
        ("human", "{input}"),
        ("placeholder", "{agent_scratchpad}"),
    ]
)
WRITING = ChatPromptTemplate(
    [
        (
            "system",
            f"{_ROLE} Answer the question in {{language}}, in two or three short sentences, verdict first. "
            "Name the place and dates. Use only the facts given, and keep to their verdict. Typical weather "
            "is not a forecast. Do not repeat the table or the advice: the user sees them.{host_tools}",
        ),
        ("human", _HISTORY + "Facts:\n{facts}\n\nQuestion: {input}{remarks}"),
    ]
)
PLANNING = PromptTemplate.from_template(
    f"{_ROLE} Plan how to answer the request with these tools:\n{{tools}}\n\n"
    "Use as few steps as you can, {max_steps} at most, each one tool call described in words. "
    "Reply with JSON only:\n"
    '{{"goal": "what the user wants", "steps": ["first step"], "success": "what the answer must hold"}}\n\n'
    + _HISTORY
    + "Request: {input}{remarks}"
)
NO_LOOK_UP = "It was written without looking the weather up."


@overload
def checked(prompt: str) -> PromptTemplate: ...
@overload
def checked(prompt: P) -> P: ...
def checked(prompt: Prompt | str) -> Prompt:
    """A ReAct prompt whose variables can all be filled. Raises ValueError, naming those that are wrong."""
    if isinstance(prompt, str):
        try:
            prompt = PromptTemplate.from_template(prompt)
        except ValueError as error:
            raise ValueError(f"The prompt cannot be read ({error}). Double any literal braces.") from None
    if missing := REQUIRED - _variables(prompt):
        raise ValueError(
            f"The prompt is missing the variables {_listed(missing)}; a ReAct prompt needs them."
        )
    if unknown := set(prompt.input_variables) - REQUIRED - OPTIONAL:
        raise ValueError(
            f"The prompt has variables that nothing fills: {_listed(unknown)}. "
            f"It may use {_listed(REQUIRED | OPTIONAL)}."
        )
    return prompt


def extended(prompt: Prompt | str) -> Prompt:
    """Someone else's ReAct prompt, with the date, the instructions and the recent turns put before it."""
    own = checked(prompt)
    preface = _RULES + "\n\n" + ("" if "chat_history" in _variables(own) else _HISTORY)
    if isinstance(own, ChatPromptTemplate):
        return ChatPromptTemplate([("system", preface)]) + own
    return PromptTemplate.from_template(preface) + own


def describe(tools: Sequence[BaseTool]) -> str:
    """One line a tool."""
    return "\n".join(
        f"{tool.name}({', '.join(tool.args)}): {' '.join(inspect.cleandoc(tool.description).split())}"
        for tool in tools
    )


def offer(host_tools: Sequence[BaseTool]) -> str:
    """Lets the writing call hand over to the ReAct loop when one of a host's tools is wanted."""
    if not host_tools:
        return ""
    return (
        f"\n\nYou also have these tools:\n{describe(host_tools)}\n"
        "If the question needs one, reply only with:\nAction: its name\nAction Input: a JSON object"
    )


def recent_turns(transcript: str) -> str:
    return f"Conversation so far:\n{transcript}\n\n" if transcript else ""


def facts(answer: Answer, observations: Sequence[str]) -> str:
    """The rules' answer, most important part first, so that a long one loses only its end."""
    lines = [f"Verdict: {answer.lead}", *answer.warnings, *observations, *map(str, answer.tables)]
    text = "\n".join([*lines, *answer.advice])
    return text if len(text) <= MAX_FACT_CHARACTERS else text[:MAX_FACT_CHARACTERS].rsplit("\n", 1)[0]


def repair(faults: Sequence[str]) -> str:
    return f"\n\nYour last answer was rejected. {' '.join(faults)} Answer again."


def step(goal: str, done: Sequence[str], now: str) -> str:
    return f"\nGoal: {goal}{_done(done)}\nDo only this step now: {now}"


def replan(done: Sequence[str], failed: str, failure: str) -> str:
    return f"{_done(done)}\nThis step failed: {failed}\nBecause: {failure}\nPlan the rest another way."


def success(test: str) -> str:
    return f"\nA good answer: {test}" if test else ""


def _done(steps: Sequence[str]) -> str:
    return "".join(f"\nDone: {step}" for step in steps)


def _variables(prompt: Prompt) -> set[str]:
    return {*prompt.input_variables, *prompt.optional_variables, *prompt.partial_variables}


def _listed(names: set[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(names))
