"""Decides what a reply is: the first tool call or answer in it counts, and the rest is invention."""

import re
from dataclasses import dataclass
from itertools import takewhile

from advisor.agent.parsing import calls
from advisor.agent.parsing.calls import FINAL
from advisor.agent.parsing.sections import Section
from advisor.agent.parsing.values import HOW_TO_REPLY, Call, Signatures
from advisor_tools.arguments import literals
from advisor_tools.arguments.values import CUT_OFF, UnreadableError

MAX_THOUGHT_LENGTH = 400
_NO_ACTION = re.compile(
    r"[^\w{]{0,3}(?:$|none|null|n/a|nothing|no\b|not? (?:need|requ)|无|不需要|不用|没有)", re.I
)
_READY = re.compile(
    r"I (?:now know|know) the (?:final )?answer|I (?:can|will) now (?:answer|give|provide|respond|reply)"
    r"|I (?:now )?have (?:enough|all the|everything)|(?:do I )?need to use a tool\? no"
    r"|no tools? (?:is |are )?needed"
    r"|知道(?:了)?最终答案|可以(?:直接)?(?:回答|给出)|信息(?:已经|已)?(?:足够|够了)",
    re.I,
)
_INTENTION = re.compile(
    r"\b(?:I(?:'ll| will| need to| should| must| have to|'m going to)|let me|we need to"
    r"|let's(?=[^.\n]{0,80}\b(?:weather|forecasts?|dates?|tools?|temperatures?|up|that)\b|[\w ]{0,12}\W*$))"
    r" (?:first |now |also )?(?:check|look|call|use|get|fetch|find|parse|convert|resolve|query|calculate"
    r"|determine)"
    r"|\bthe user (?:is ask|ask|want)"
    r"|(?:我需要|我要|我应该|让我|我来|我先|^(?:需要|首?先)(?=.{0,40}(?:天气|预报|气温|日期|工具)))"
    r"[^。，]{0,8}(?:查|调用|获取|解析|转换|换算)"
    r"|^用户(?:想|问|询问)",
    re.I,
)
_VERDICT_LABEL = re.compile(r"^(?:\*\*)?(?:Verdict|结论)(?:\*\*)?[:：](?:\*\*)?\s*")
_FORMAT_ECHO = re.compile(
    r"the final answer to the original|the action to take|the input to the action|<your "
)


@dataclass(frozen=True)
class Step:
    thought: str
    outcome: Call | str  # a tool call, or the final answer


def thought_of(sections: list[Section]) -> str:
    """What the model reasoned before it acted, short enough to replay in the next prompt."""
    leading = takewhile(lambda section: section.label in ("opening", "thought", "question"), sections)
    thoughts = [section.text for section in leading if section.label != "question" and section.text]
    return _tidy(thoughts[-1]) if thoughts else ""


def _tidy(thought: str) -> str:
    before_any_call = re.split(r"[<{]|\[TOOL", thought[:MAX_THOUGHT_LENGTH], maxsplit=1)[0]
    return " ".join(before_any_call.split()).rstrip("[` ")


def read(sections: list[Section], tools: Signatures, cut_off: bool) -> Step:
    """`cut_off`: the model ran out of tokens, so only what it visibly finished is used."""
    thought = thought_of(sections)
    for index, section in enumerate(sections):
        found = None
        if section.label in ("opening", "thought") and (inside := calls.embedded(section.text, tools)):
            found, before = inside
            thought = _tidy(before) or ("" if section.label == "opening" else thought)
            _require_end(sections, index, cut_off)
        elif section.label == "action":
            found = _action(sections, index, tools, cut_off)
        elif section.label == "input" and not cut_off and sections[index - 1].label != "action":
            found = calls.implied(section.text, tools)
        elif section.label == "final" and section.text:
            return Step(thought, _answer(sections[index:], tools, cut_off))
        if found:
            return Step(thought, _checked(str(found.arguments)) if found.tool == FINAL else found)
    if cut_off:
        raise UnreadableError(CUT_OFF)
    return Step("", _unlabelled_answer(sections, tools))


def _require_end(sections: list[Section], index: int, cut_off: bool) -> None:
    if (
        cut_off
        and index == len(sections) - 1
        and not re.search(r"\}|</(?:function|invoke)>", sections[index].text)
    ):
        raise UnreadableError(CUT_OFF)


def _action(sections: list[Section], index: int, tools: Signatures, cut_off: bool) -> Call | None:
    """None when the model wrote that it takes no action."""
    text = sections[index].text
    following = [section.label for section in sections[index + 1 : index + 3]]
    offset = 1 if following[:1] == ["input"] else 2 if following == ["thought", "input"] else 0
    written = sections[index + offset].text if offset else ""
    if offset and not written and following == ["input", "action"]:
        return None  # "Action Input: Action: ...": the call starts over
    if _NO_ACTION.match(text) and (text or not offset):
        return None
    _require_end(sections, index + offset, cut_off)
    if text.startswith(("{", "<", "[{")) and (inside := calls.embedded(text, tools)):
        return inside[0]
    if named := calls.named_in(text, tools):
        tool, inline = named
        if not written and inline.startswith("(") and tool != "calculate":
            inline = literals.bracketed(inline)
        if tool == FINAL and not (written or inline):
            return None
        return calls.call(tool, written or inline, tools)
    if implied := calls.implied(text or written, tools):
        return implied
    # The executor tells the model which tools exist.
    unknown = re.fullmatch(
        r"[`*\[]{0,2}([A-Za-z][\w.-]{0,63})[`*\]]{0,2}(?:[:：]\s*(.+)|(\(.*\)))?", text, re.S
    )
    if unknown and (written or unknown[2] or unknown[3]):
        return calls.call(unknown[1], written or unknown[2] or unknown[3][1:-1], tools)
    if written and not _NO_ACTION.match(written):
        raise UnreadableError(f"Action must be one of: {', '.join(tools)}. {HOW_TO_REPLY}")
    return None


def _answer(sections: list[Section], tools: Signatures, cut_off: bool) -> str:
    parts = [sections[0].text]
    for section in sections[1:]:
        is_advice = section.label == "action" and re.search(r" \w+ |[\u4e00-\u9fff]{2}", section.text[:200])
        if not is_advice or _NO_ACTION.match(section.text) or calls.named_in(section.text, tools):
            break
        parts.append(section.text)
    else:
        if cut_off:
            raise UnreadableError(CUT_OFF)
    text = "\n".join(parts)
    if text.startswith("{") and (inside := calls.embedded(text, tools)) and inside[0].tool == FINAL:
        text = str(inside[0].arguments)
    return _checked(text)


def _unlabelled_answer(sections: list[Section], tools: Signatures) -> str:
    """The prompt ends in "Thought:", so unlabelled text may be an answer or only a thought."""
    last = sections[-1]
    text = last.text if len(sections) == 1 else ""
    opening, rest = [*re.split(r"\n|(?<=[.!]) |(?<=[。！])", last.text, maxsplit=1), ""][:2]
    declined = last.label in ("action", "input") and _NO_ACTION.match(opening) and "\n" in last.text
    if declined or (last.label in ("opening", "thought") and _READY.search(opening)):
        text = rest
    elif last.label != "opening" and sections[0].text and all(s.label == "question" for s in sections[1:]):
        text = sections[0].text
    is_thought = _INTENTION.search(text) and not re.search(
        r"[?？°℃]|\b(?:if|once) you|tell me|告诉我", text, re.I
    )
    if is_thought or calls.mentions_tool(text, tools):
        text = ""
    return _checked(text)


def _checked(answer: str) -> str:
    answer = _VERDICT_LABEL.sub("", calls.CALL_TAG.split(answer, maxsplit=1)[0].strip())
    if answer.count("**") % 2:  # the other half went with the label
        answer = answer.removesuffix("**") if answer.endswith("**") else answer.removeprefix("**")
    if not re.search(r"\w", answer) or re.match(r"\[?\s*\{|<\w", answer) or _FORMAT_ECHO.match(answer):
        raise UnreadableError(f"Your reply had neither an action nor an answer. {HOW_TO_REPLY}")
    return answer.strip()
