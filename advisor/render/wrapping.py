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
_LEAD_IN = re.compile(r" *(?:[-•] )?")


def styled_lines(text: str, width: int, style: str = "") -> list[Text]:
    """Lines of at most `width` cells. An indented line or a list item keeps its indent when it runs on."""
    paragraphs = harmless(text).expandtabs(4).split("\n")
    return [Text(line, style) for paragraph in paragraphs for line in _wrap(paragraph, width)]


def pad(text: str, width: int, *, right: bool = False) -> str:
    space = " " * (width - cell_len(text))
    return space + text if right else text + space


def _wrap(paragraph: str, width: int) -> list[str]:
    lead_in = _LEAD_IN.match(paragraph)
    indent = " " * min(lead_in.end() if lead_in else 0, width // 2)
    lines = [""]
    for piece in _UNBREAKABLE.findall(paragraph.rstrip()):
        if cell_len(lines[-1] + piece) <= width:
            lines[-1] += piece
        else:
            lines += [indent + part for part in chop_cells(piece.lstrip(), width - len(indent))]
    return lines if lines[0] else lines[1:] or lines
