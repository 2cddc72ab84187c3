"""A model's Markdown, parsed once for every view. Links and images keep only their words; HTML is text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from advisor.render.text import harmless
from advisor_tools.render.markup import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# CommonMark does not close **第一天：**上午, for want of a space. An invisible letter inside the marks does.
_BOLD, _JOINER = re.compile(r"\*\*(?=[^\s*])([^*\n]+)(?<=\S)\*\*"), "\u2060"
_CELL = "text-align:left;vertical-align:top;padding:.2em .6em .2em 0"
_STYLES = {"h3": "font-size:1em;margin:1em 0 .3em", "th": _CELL, "td": _CELL}
_STYLES |= dict.fromkeys(("ul", "ol"), "margin:.3em 0;padding-left:1.4em")


@dataclass(frozen=True)
class Line:
    """For views with no nesting. One with no spans is the gap between two blocks."""

    margin: str = ""  # an indent, and a list item's marker
    spans: tuple[tuple[str, frozenset[str]], ...] = ()  # text, and which of "strong", "em" and "s" hold


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "breaks": True})
    return parser.enable(["table", "strikethrough"]).disable(["code", "fence", "lheading"])


def _parse(text: str) -> list["Token"]:
    tokens = _parser().parse(_BOLD.sub(rf"**{_JOINER}\1{_JOINER}**", harmless(text)))
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"  # under the page's own headings
        token.children = [child for child in token.children or () if not child.type.startswith("link")]
        for child in token.children:
            if child.type == "image":
                child.type, child.children = "text", None
            child.content = harmless(child.content).replace(_JOINER, "")  # an entity can spell a control
    return tokens


def prose_html(text: str) -> Markup:
    tokens = _parse(text)
    for token in tokens:
        if token.nesting == 1 and token.tag in _STYLES:
            token.attrSet("style", _STYLES[token.tag])
    return Markup(_parser().renderer.render(tokens, _parser().options, {}))


def prose_lines(text: str) -> Iterator[Line]:
    indents, marker, started = [""], "", False
    cells: list[Token] = []
    tokens = _parse(text)
    for before, token in zip(tokens[-1:] + tokens, tokens, strict=False):
        if token.level == 0 and token.nesting == 1 and started and before.tag != "h3":
            yield Line()
        if token.type == "list_item_open":
            marker = indents[-1] + (f"{token.info}. " if token.info else "- ")
            indents.append(" " * len(marker))
        elif token.type == "list_item_close":
            indents.pop()
        elif token.type == "inline" and before.tag in ("th", "td"):
            cells.append(token)
        elif token.type == "tr_close":
            spans = [span for cell in cells for span in ((" · ", frozenset[str]()), *_spans(cell)[0])]
            yield Line(indents[-1] + "- ", tuple(spans[1:]))
            cells, started = [], True
        elif token.type == "inline":
            for spans in _spans(token, {"strong"} if before.tag == "h3" else set()):
                yield Line(marker or indents[-1], tuple(spans))
                marker, started = "", True


def _spans(inline: "Token", styles: set[str] | None = None) -> list[list[tuple[str, frozenset[str]]]]:
    """The spans of each line."""
    lines: list[list[tuple[str, frozenset[str]]]] = [[]]
    held = list(styles or ())
    for child in inline.children or ():
        if child.type.endswith("break"):
            lines.append([])
        elif child.nesting == 1:
            held.append(child.tag)
        elif child.nesting == -1:
            held.pop()
        elif child.content:
            lines[-1].append((child.content, frozenset(held)))
    return lines
