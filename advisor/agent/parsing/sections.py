"""A reply without its private thinking, split at its labels."""

import re
from dataclasses import dataclass
from typing import Literal, cast

Label = Literal["opening", "thought", "action", "input", "observation", "final", "question"]


@dataclass(frozen=True)
class Section:
    label: Label  # "opening" is whatever stands before the first label
    text: str


BLANK = " \t\n\ufeff\u200b"
_THINKING = "think|thinking|thought|reasoning|reflection|scratchpad|analysis|seed:think|思考"
THINKING_OPENS = re.compile(
    rf"<(?:{_THINKING})>|\[THINK\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>analysis", re.I
)
THINKING_CLOSES = re.compile(
    rf"</(?:{_THINKING})>|\[/THINK\]|◁/think▷|<\|end_of_thought\|>|<\|end\|>(?=<\|start\|>)", re.I
)
_END_OF_TURN = re.compile(r"<\|(?:im_end|eot_id|eom_id|endoftext|end|return|call)\|>|</s>|<end_of_turn>")
_CHANNEL_CALL = re.compile(r"<\|channel\|>commentary to=([\w.]{1,80})[^{]{0,60}")
_TEMPLATE_TOKEN = re.compile(r"<\|channel\|>\w+|<\|(?:im_)?start\|>(?:assistant)?|<[|｜][\w▁]{1,30}[|｜]>")
_TAGS = {
    "action": "Action",
    "tool": "Action",
    "tool_name": "Action",
    "action_input": "Action Input",
    "tool_input": "Action Input",
    "observation": "Observation",
    "tool_response": "Observation",
    "tool_result": "Observation",
    "final_answer": "Final Answer",
    "answer": "Final Answer",
    "response": "Final Answer",
}
_TAG = re.compile(rf"<(/?)({'|'.join(_TAGS)})>", re.I)

_LABELS: dict[Label, str] = {
    "input": r"(?:action|tool|function)[ _\\-]{0,2}(?:inputs?|arg(?:ument)?s|parameters)|input|arg(?:ument)?s"
    r"|param(?:eter)?s|(?:行动|行動|动作|動作|操作|工具)(?:输入|輸入|参数)|输入参数|输入|参数",
    "action": r"(?:next )?action|tool(?:[ _](?:name|call))?|function(?:[ _]call)?"
    r"|行动|行動|动作|動作|操作|(?:调用|使用)?工具(?:名称|调用)?",
    "final": r"(?:the |my )?final[ _\\-]{0,2}(?:answer|response)|answer|response|assistant|ai"
    r"|最[终終后](?:的)?(?:答案|回答|回复|答复)|答案|回答|答复|回复",
    "thought": r"(?:final )?thoughts?|thinking|reasoning|思考(?:过程)?|想法|思路|推理",
    "observation": r"observations?|tool (?:result|output|response)|(?:观察|觀察)(?:结果)?|观测|工具返回",
    "question": r"(?:new )?question|human|user|new input|问题|用户",
}
_ANY_LABEL = "|".join(f"(?P<{label}>{names})" for label, names in _LABELS.items())
_LABEL = re.compile(
    # At the start of a line a label may be decorated, numbered or a heading with no colon.
    rf"(?:^[ \t>#*_`\[【•-]{{0,12}}(?:(?:step )?\d{{1,2}}[.):] ?[*_]{{0,2}})?(?i:{_ANY_LABEL})"
    r"(?: ?\d{1,2})?"
    r"(?:[*_`\]】 ]{0,4}[:：](?:[*_]{1,3}(?=\s|$)|\*\*(?![^*\n]{1,200}\*\*))?|[\]】]|[*_ ]{0,4}$))"
    # Within a line, only the exact protocol words count.
    r"|(?:\*\*)?(?:(?P<input_>Action Input|(?:行动|动作)输入)"
    r"|(?P<action_>(?<![A-Za-z])Action|(?<=[。；，\s])(?:行动|动作))"
    r"|(?P<final_>Final Answer|最终答案)|(?P<thought_>Thought)|(?P<observation_>Observation))"
    r"(?:\*\*)?[:：](?:\*\*(?=\s))?",
    re.M,
)
# What a stop sequence or a "pause" convention leaves behind, and fences, which carry no meaning here.
_LITTER = re.compile(
    r"^[ \t*]{0,8}(?:Obs(?:erv?(?:at(?:io)?)?)?|PAUSE|STOP|暂停|观|-{3,9})[ \t*.。]{0,8}$| PAUSE$"
    r"|```(?:[a-z_]{1,12}(?=\s*[\n{]))?",
    re.M,
)


# A label that the end of the reply cut short, which would otherwise be read as an argument.
_STUMPS = "|".join(
    label[:end]
    for label in (
        "Action Input",
        "Observation",
        "Thought",
        "Final Answer",
        "行动输入",
        "动作输入",
        "观察结果",
    )
    for end in range(3 if label.isascii() else 1, len(label))
)
_STUMP = re.compile(
    rf"\n[ \t*]{{0,8}}(?:{_STUMPS})[ *]{{0,4}}\Z|(?<=\S) (?:Action In?p?u?t?|Observa?t?i?o?n?)\Z"
)
_ORDINARY = re.compile(r"(?i)final thought|想法|思路|推理|操作|工具(?![调输名参])")  # headings in advice


def visible(reply: str) -> str:
    """The reply without thinking blocks and chat-template tokens."""
    # A chat template may have opened the first block, and a cut-off reply leaves the last one open.
    *closed, last = THINKING_CLOSES.split(reply.replace("\r\n", "\n"))
    before_blocks = [part[: found.start()] for part in closed if (found := THINKING_OPENS.search(part))]
    text = "".join([*before_blocks, THINKING_OPENS.split(last, maxsplit=1)[0]])
    return _STUMP.sub("", _LITTER.sub("", without_tags(text)).strip(BLANK)).rstrip()


def without_tags(text: str) -> str:
    """Tags that stand for labels become labels, and a chat template's tokens go."""
    text = _CHANNEL_CALL.sub(r"\nAction: \1\nAction Input: ", _END_OF_TURN.split(text, maxsplit=1)[0])
    text = _TAG.sub(lambda tag: "\n" if tag[1] else f"\n{_TAGS[tag[2].lower()]}: ", text)
    return _TEMPLATE_TOKEN.sub(" ", text)


def split(text: str, answering: bool = False) -> list[Section]:
    """`answering`: the text opens as an answer, in which some labels are ordinary words."""
    sections = []
    label: Label = "opening"
    start = 0
    for found in _LABEL.finditer(text):
        if (answering or label == "final") and _ORDINARY.search(found[0]):
            continue
        sections.append(Section(label, text[start : found.start()].strip()))
        label, start = cast(Label, str(found.lastgroup).rstrip("_")), found.end()
    return [*sections, Section(label, text[start:].strip())]
