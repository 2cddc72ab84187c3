"""Wrapping by terminal cells. Chinese has no spaces to break at, and its punctuation never starts a line."""

import re

from rich.cells import cell_len, chop_cells
from rich.text import Text

from advisor.render.text import harmless

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENING = "（《「“‘"
_CLOSING = "，。、；：！？）》」”’…).,;"
_UNIT = r"(?: (?:mm|cm|km/h|km|mph|mi|ft|m)(?![A-Za-z]))?"
_WORD = rf"（[^（）]{{1,3}}）|[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}{_OPENING}]+{_UNIT})?"
_UNBREAKABLE = re.compile(rf" *(?:{_WORD})[{_CLOSING}]*")
_LEAD_IN = re.compile(r" *(?:[-•] |\d+\. )?")


def styled_lines(text: str, width: int, style: str = "") -> list[Text]:
    paragraphs = harmless(text).strip("\n").expandtabs(4).split("\n") if text.strip() else []
    return [line for paragraph in paragraphs for line in wrapped(Text(paragraph, style), width)]


def pad(text: str, width: int, *, right: bool = False) -> str:
    space = " " * (width - cell_len(text))
    return space + text if right else text + space


def wrapped(paragraph: Text, width: int) -> list[Text]:
    """Lines of at most `width` cells. An indented line or a list item keeps its indent when it runs on."""
    plain = paragraph.plain.rstrip()
    lead_in = _LEAD_IN.match(plain)
    indent = " " * min(lead_in.end() if lead_in else 0, width // 2)
    spans, used = [[0, 0]], 0
    for piece in _UNBREAKABLE.finditer(plain):
        if (used := used + cell_len(piece[0])) <= width:
            spans[-1][1] = piece.end()
            continue
        start = piece.end() - len(piece[0].lstrip())
        for part in chop_cells(piece[0].lstrip(), width - len(indent)):
            spans.append([start, start := start + len(part)])
            used = len(indent) + cell_len(part)
    lines = [Text(indent * bool(n)) + paragraph[start:end] for n, (start, end) in enumerate(spans)]
    for line in lines:
        line.style = paragraph.style
    return lines if lines[0] else lines[1:] or lines
