"""The part of an unfinished reply that is certain to be prose for the user."""

import re

from advisor.agent.parsing import sections
from advisor_tools.text import HAN

_THINKING = re.compile(
    rf"(?:{sections.THINKING_OPENS.pattern}).*?(?:{sections.THINKING_CLOSES.pattern}|\Z)", re.I | re.S
)
_OPEN_TAG = re.compile(
    r"(?:<\|channel\|>\w*(?: to?=?[^{]{0,140})?|<[^\s<>]{0,30}|[\[◁][/\w]{0,12}|<\|(?:im_)?start\|>[a-z]*)\Z"
)
# A line may still turn out to be a label or a call until it is longer than any, or holds a stop.
_OPEN_LINE = re.compile(
    rf"^[ \t>#*_`\[【•-]*(?:(?:step )?\d\d?[.):])?"
    rf"(?:(?:(?![{HAN}])[^\n,.!?:：]){{0,24}}|[^\n，。！？:：]{{0,12}}"
    r"|[\w.]+ ?)(?:[:：][*_]*(?:\*\*(?!\s)[^*\n]{0,200}\*?)?)?\Z",
    re.I | re.M,
)
_WORDS = ("Action Input", "Final Answer", "Thought", "Observation", "行动输入", "动作输入", "最终答案")
_BEGINNINGS = "|".join(word[:end] for word in _WORDS for end in range(len(word), 0, -1))
_OPEN_WORD = re.compile(rf"\**(?:(?:{_BEGINNINGS})\**[:：]?\**)?\Z|`+\Z")
_CALL = re.compile(
    r"\[?[{｛]|```|</?(?:tool|function|invoke)|\[TOOL_CALLS\]|^[ `*]*[\w.]*[a-z]_[a-z_]+`? ?[(:：\n]",
    re.M | re.A,
)


def prose_so_far(received: str, *, unlabelled: bool, finished: bool = False) -> str:
    """The answer in `received`, without thinking or labels. It only grows as `received` does.

    It is empty while the reply may be, or is, a call, and it ends where one begins. `unlabelled`: text
    before any label is prose, not a thought. `finished`: no more will come, so nothing is held back.
    """
    text = _THINKING.sub("", received.replace("\r", ""))
    text = sections.without_tags(text if finished else _OPEN_TAG.sub("", text))
    if not finished:
        text = _OPEN_WORD.sub("", text) if (line := _OPEN_LINE.search(text)) is None else text[: line.start()]
    prose = ""
    for part in sections.THINKING_CLOSES.split(text):  # a chat template may have opened the first block
        prose += ("\n\n" if prose else "") + _prose(part.lstrip(sections.BLANK), unlabelled)
    return prose.rstrip()


def _prose(text: str, unlabelled: bool) -> str:
    said: list[str] = []
    answered = False
    for section in sections.split(text, answering=unlabelled):
        if section.label == "final" and answered:
            break
        if section.label == "final" or (section.label == "opening" and unlabelled):
            prose, *call = _CALL.split(section.text, maxsplit=1)
            said.append(prose.rstrip(" \n["))
            answered = section.label == "final" and bool(prose)
            if call:
                break
        elif section.label not in ("opening", "thought") and (section.label != "question" or any(said)):
            break
    return "\n\n".join(filter(None, said))
