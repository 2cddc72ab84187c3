"""Tool calls outside the Action / Action Input pair: JSON objects, XML tags and function syntax."""

import re
from difflib import get_close_matches
from typing import Any

from advisor.agent.parsing.values import Call, Signatures
from advisor_tools.arguments import literals, read_arguments
from advisor_tools.arguments.values import CUT_OFF, UnreadableError

FINAL = "Final Answer"  # the "tool" of a call that is really the answer
_FINAL_NAMES = {"finalanswer", "finish", "final", "answer", "respond", "reply", "最终答案", "回答"}
_NAME_KEYS = ("action", "tool", "toolname", "name", "function", "functionname", "行动", "动作", "工具")
_INPUT_KEYS = (
    "actioninput",
    "toolinput",
    "arguments",
    "args",
    "parameters",
    "params",
    "input",
    "行动输入",
    "参数",
)
_ANSWER_KEYS = (
    "finalanswer",
    "answer",
    "response",
    "output",
    "text",
    "content",
    "message",
    "最终答案",
    "回答",
)
_ENVELOPE_KEYS = ("toolcalls", "toolcall", "functioncall", "function", "action")

_NAME = re.compile(
    r"""[\s`*"'“\[【<]{0,8}"""
    r"""(?:(?:functions?|tools?|default_api)\.)?([\w\\-]{1,64})[`*"'”\]】>]{0,4}"""
)
_LEAD_IN = re.compile(
    r"(?:\(\))?[`*\"'\]]{0,3}"
    r"(?:\s{0,3}(?:tool|function|工具|with|for|using|input|[:：,，]|-+>?(?= )|→)){0,4}"
)
_JSON_START = re.compile(r"""\{\s*["'“]?\w[\w ]{0,30}["'”]?\s*[:：]""")
_XML_CALL = re.compile(r"""<(?:function|invoke|tool_call|tool)(?:=| name=)["']?([\w.-]{1,64})["']?>""")
_XML_END = re.compile(r"</(?:function|invoke|tool_call|tool)>")
_XML_ARGUMENT = re.compile(
    r"""<(?:param(?:eter)?(?:=| name=)["']?|arg_key>)?(\w{1,40})"""
    r"""(?:["']?>|</arg_key>\s*<arg_value>)([^<]*)</"""
)
_QUOTED = re.compile(r'["“]([^\W_][^"“”]{0,80})["”]')
CALL_TAG = re.compile(r"</?(?:tool_calls?|function_calls?|tool_use)>|\[TOOL_CALLS\]|\[ARGS\]")


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def known_tool(name: str, tools: Signatures) -> str | None:
    """The tool meant by a name in any case or spacing, or nearly spelt."""
    if name in tools:
        return name
    by_spelling = {_squeezed(tool): tool for tool in tools}
    spelling = _squeezed(name[:80].rpartition(".")[2])
    if spelling in _FINAL_NAMES and spelling not in by_spelling:
        return FINAL
    if spelling in ("getweather", "weather", "currentweather", "getweatherforecast", "getforecast"):
        spelling = spelling if spelling in by_spelling else "getcurrentweather"
    close = get_close_matches(spelling, by_spelling, n=1, cutoff=0.84)
    return by_spelling[close[0]] if close else None


def call(name: str, written: Any, tools: Signatures) -> Call:
    tool = known_tool(name, tools) or name
    if isinstance(written, str) and written.startswith("<") and _XML_ARGUMENT.search(written):
        if not written.endswith(">"):
            raise UnreadableError(CUT_OFF)
        written = {key: value.strip() for key, value in _XML_ARGUMENT.findall(written)}
    if tool in tools:
        written = _unwrapped(written, tool)
        return Call(tool, read_arguments(written, tools[tool], tool, lenient=True))
    if isinstance(written, str):
        if written.startswith("{"):
            written = literals.structure(written)
        elif tool == FINAL and literals.opens_bracket(written):
            written = literals.unquote(literals.bracketed(written)[1:-1])
        else:
            written = literals.unquote(written if tool == FINAL else written.partition("\n")[0])
    if tool == FINAL and isinstance(written, dict):
        written = next((value for value in written.values() if isinstance(value, str)), "")
    return Call(tool, written if isinstance(written, dict) else str(written or ""))


def _unwrapped(written: Any, tool: str) -> Any:
    """The arguments of a call to `tool` that was written out again in place of its arguments."""
    if isinstance(written, str):
        text = written.strip("` \n")
        if again := re.match(rf"(?:\w+\.)?{re.escape(tool)}\b[`:：, \n]*", text):
            rest = text[again.end() :]
            return literals.bracketed(rest) if rest.startswith("(") and tool != "calculate" else rest
        if not _JSON_START.match(text):
            return written
        written = literals.structure(text)
    if not isinstance(written, dict):
        return written
    return written.get(tool) or {key: value for key, value in written.items() if value != tool}


def named_in(action: str, tools: Signatures) -> tuple[str, str] | None:
    """The known tool that an Action line names, and what follows the name."""
    line = action.partition("\n")[0]
    first = _NAME.match(action)
    if first and (tool := known_tool(first[1], tools)):
        end = first.end()
    elif tool := known_tool(line, tools):
        end = len(line)
    elif mention := _mention(line.replace("\\_", "_"), tools):
        if not re.search(r"[({=]", line) and (quoted := _QUOTED.findall(line.replace(mention["tool"], ""))):
            return mention["tool"], ", ".join(quoted)  # I will use parse_date to convert "Friday"
        tool, end, action = mention["tool"], mention.end(), action.replace("\\_", "_")
    else:
        return None
    lead_in = _LEAD_IN.match(action, end)
    rest = action[lead_in.end() if lead_in else end :].strip()
    return tool, "" if rest.startswith("to ") else rest  # a purpose, not an argument


def implied(written: str, tools: Signatures) -> Call | None:
    """The call meant by a JSON object of arguments with no tool named: the plainest tool that they fit."""
    given = literals.structure(written) if _JSON_START.match(written) else None
    if not isinstance(given, dict):
        return None
    fitting = [name for name, tool in tools.items() if {*tool.required} <= given.keys() <= {*tool.names}]
    return call(min(fitting, key=lambda name: len(tools[name].names)), given, tools) if fitting else None


def _mention(text: str, tools: Signatures, before: str = "", after: str = "") -> re.Match[str] | None:
    names = "|".join(map(re.escape, tools))
    return re.search(rf"{before}(?<![A-Za-z_])(?P<tool>{names})(?![A-Za-z_]){after}", text, re.M)


def mentions_tool(text: str, tools: Signatures) -> bool:
    """Only names that cannot be ordinary words count."""
    return any("_" in tool and tool in text for tool in tools)


def embedded(text: str, tools: Signatures) -> tuple[Call, str] | None:
    """The first call written into unlabelled text, and the text before it."""
    if tag := _XML_CALL.search(text):
        body, *closed = _XML_END.split(text[tag.end() :], maxsplit=1)
        if not closed and not body.lstrip().startswith("{"):
            raise UnreadableError(CUT_OFF)
        return call(tag[1], body.strip(), tools), text[: tag.start()]
    blob = _JSON_START.search(text)
    named = _mention(
        text[: blob.start() + 1] if blob else text, tools, after=r"(?=`?(?:\(|\s{0,3}[{<]|\[ARGS))"
    )
    named = named or _mention(text, tools, before="^", after="(?=[:：])")
    if named:
        written = CALL_TAG.sub("", text[named.end() :]).strip("`:： \n")
        if written.startswith("("):
            written = literals.bracketed(written)
        return call(named["tool"], written, tools), text[: named.start()]
    if blob and (found := _from_object(literals.structure(text[blob.start() :]), tools)):
        return found, text[: blob.start()]
    return None


def _from_object(value: Any, tools: Signatures) -> Call | None:
    if isinstance(value, list) and value:
        value = value[0]
    if not isinstance(value, dict):
        return None
    fields = {_squeezed(key): inner for key, inner in value.items()}
    for key in _ENVELOPE_KEYS:
        if isinstance(fields.get(key), dict | list):
            return _from_object(fields[key], tools)
    name = next((fields[key] for key in _NAME_KEYS if isinstance(fields.get(key), str)), "")
    if name and name.lower() != "none":
        beside = {
            key: v for key, v in value.items() if _squeezed(key) not in (*_NAME_KEYS, "thought", "type")
        }
        written = next((fields[key] for key in _INPUT_KEYS if key in fields), None)
        if written is not None or known_tool(name, tools):
            return call(name, beside if written is None else written, tools)
    for key, inner in value.items():
        if key in tools:
            return call(key, inner, tools)
    return next((Call(FINAL, fields[key]) for key in _ANSWER_KEYS if isinstance(fields.get(key), str)), None)
