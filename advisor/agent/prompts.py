"""Everything the model is told. What never changes comes first, where a server can cache it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar, overload

from langchain_classic.agents.mrkl.prompt import FORMAT_INSTRUCTIONS, PREFIX, SUFFIX
from langchain_core.prompts import ChatPromptTemplate, PromptTemplate
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_function

Prompt = PromptTemplate | ChatPromptTemplate
P = TypeVar("P", bound=Prompt)

REQUIRED = {"tools", "tool_names", "input", "agent_scratchpad"}
OPTIONAL = {"chat_history", "today", "language"}
NO_WEATHER, ASK, GENERAL = "[no weather]", "[ask]", "[general]"

_ROLE = "You are a travel advisor."
_ADVISE = (
    "Code shows the user its verdict and a table of the weather, so do not restate them. Answer what the "
    "user actually asks, from the weather facts and your own knowledge of the place: what to do when, and "
    "what suits their plans and company. Give a simple question a sentence or two, and a day-by-day plan "
    "only when one is wanted. Quote weather only from the facts, in their units; typical weather is not a "
    "forecast. Never call anything safe, name a medicine, or make up a price, an opening time, a booking or "
    "a warning. If asked about flights, roads, lifts or closures, say that you cannot see their status."
)
WITHOUT_WEATHER = (
    f"If the message has no use for weather, begin your answer with {NO_WEATHER} and keep it short; you "
    f"cannot book or buy. If weather is wanted but you cannot tell where, begin with {ASK} and ask."
)
_CLOSING = "{instructions}\nToday is {today}. Reply in {language}.\n"
_RULES = (
    f"{_ROLE} Look the weather up before you answer: one call, with the place and the user's own words for "
    f"the date, is usually enough. {_ADVISE}{_CLOSING}"
)
_HISTORY = "{chat_history}"

# PREFIX, FORMAT_INSTRUCTIONS and SUFFIX are the text of the hub's hwchase17/react.
HUB_REACT = PromptTemplate.from_template(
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
ADVICE = ChatPromptTemplate(
    [
        ("system", f"{_ROLE} {_ADVISE}{{offer}}{_CLOSING}"),
        ("human", _HISTORY + "Facts:\n{facts}\n\nQuestion: {input}{remarks}"),
    ]
)
PLANNING = PromptTemplate.from_template(
    f"{_ROLE} Plan how to answer the request with these tools:\n{{tools}}\n\n"
    "Use as few steps as you can, {max_steps} at most, each one tool call described in words. "
    "Reply with JSON only:\n"
    '{{"goal": "what the user wants", "steps": ["first step"], "success": "what the answer must hold"}}'
    "{instructions}\nToday is {today}.\n\n" + _HISTORY + "Request: {input}{remarks}"
)
ANSWER_OR_CORRECT = "\n\nIf the facts fit this question, answer it in plain words, with no Action."
IF_BESIDE_THE_POINT = (
    "\nThe verdict is printed just above your answer. If it answers a different question from the one asked, "
    f"or does not suit this user's purpose, begin with {GENERAL}: the general weather then replaces it."
)
ANSWER_IF_ENOUGH = "\nIf this is all the weather that the question needs, give the final answer now."
ANSWER_NOW = "\n\nThe facts above are all there is. Answer now, and call no tool."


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


def checked_tools(tools: Sequence[BaseTool]) -> Sequence[BaseTool]:
    """Raises ValueError unless a model can tell them apart."""
    if not all(isinstance(tool, BaseTool) for tool in tools):
        raise ValueError("extra_tools must be LangChain tools: put @tool on each function.")
    if taken := [name for name, count in Counter(tool.name for tool in tools).items() if count > 1]:
        raise ValueError(f"There is already a tool named {', '.join(taken)}; give yours another name.")
    return tools


def describe(tools: Sequence[BaseTool]) -> str:
    """One line a tool, then one for each argument that needs it, however many tools share it."""
    lines = [f"{tool.name}({', '.join(tool.args)}): {' '.join(tool.description.split())}" for tool in tools]
    schemas = (convert_to_openai_function(tool)["parameters"] for tool in tools)
    arguments = dict.fromkeys(line for schema in schemas for line in _arguments(schema))
    return "\n".join([*lines, *(["Arguments:", *arguments] if arguments else [])])


def _arguments(schema: dict[str, Any]) -> Iterator[str]:
    for name, field in schema.get("properties", {}).items():
        kind = field.get("anyOf", [field])[0]
        allowed = kind.get("items", kind).get("enum")
        if allowed or "description" in field:
            parts = (field.get("description"), allowed and f"From: {', '.join(map(str, allowed))}.")
            yield f"- {name}{' (list)' * ('items' in kind)}: {' '.join(filter(None, parts))}"


def offer(correction: BaseTool | None, host_tools: Sequence[BaseTool]) -> str:
    """What the model may do in place of advising."""
    parts = [""]
    if correction:
        parts += [
            "The facts are usually the right ones: then just answer. But they come from a simple reading of "
            "the question. If they miss a place, add one that is no stop (home, a sight in town), have the "
            "wrong days or task, or lack a place or season that your answer needs, do not answer; reply "
            f"only with:\nAction: {correction.name}\n"
            'Action Input: {"task": "...", "stops": [{"place": "...", "dates": "..."}]}\n'
            + "\n".join(_arguments(convert_to_openai_function(correction)["parameters"])),
            WITHOUT_WEATHER,
        ]
    if host_tools:
        parts.append(
            f"You also have these tools:\n{describe(host_tools)}\n"
            "If the question needs one, reply only with:\nAction: its name\nAction Input: a JSON object"
        )
    return "\n\n".join(parts)


def recent_turns(transcript: str) -> str:
    return f"Conversation so far:\n{transcript}\n\n" if transcript else ""


def repair(faults: Sequence[str]) -> str:
    return f"\n\nYour last answer was rejected. {' '.join(faults)} Answer again." if faults else ""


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
