"""Building HTML so that text can only ever be text. Styles are inline, since notebooks drop style sheets."""

from collections.abc import Iterable, Sequence
from html import escape

FAINT = "opacity:.75;font-size:.875em"
WINNER_TINT = "rgba(46,160,67,.16)"
_RULE = "border:0;border-top:1px solid rgba(128,128,128,.3)"
_CELL = "text-align:left;vertical-align:top;padding:.35em .3em"


class Markup(str):
    """HTML that `element` built. Any other string is escaped."""


def element(tag: str, *children: str, **attributes: str | float) -> Markup:
    """`stroke_width=2` becomes `stroke-width="2"`, and `class_` becomes `class`."""
    pairs = "".join(_attribute(name, value) for name, value in attributes.items())
    content = "".join(child if isinstance(child, Markup) else escape(child) for child in children)
    return Markup(f"<{tag}{pairs}/>" if tag in ("input", "meta") else f"<{tag}{pairs}>{content}</{tag}>")


def _attribute(name: str, value: str | float) -> str:
    text = escape(value) if isinstance(value, str) else round(value, 1)
    return f' {name.rstrip("_").replace("_", "-")}="{text}"'


def card(*children: str, language: str) -> Markup:
    # The classes stop a notebook from typesetting the text between two dollar signs.
    plain = "tex2jax_ignore mathjax_ignore"
    style = "max-width:46em;line-height:1.5;overflow-wrap:break-word"
    return element("div", *children, lang=language, class_=plain, style=style)


def paragraphs(texts: Iterable[str], style: str = "") -> Markup:
    lines = [element("p", text, style="white-space:pre-line;margin:.3em 0") for text in texts if text]
    return element("div", *lines, style=f"margin:.7em 0;{style}") if lines else Markup()


def callout(colour: str) -> str:
    return f"border-left:4px solid {colour};background:{colour}1a;padding:.3em .8em;break-inside:avoid"


WARNING = callout("#e5484d")


def section(title: str, *children: str) -> Markup:
    """Nothing, when there is nothing to put under the title."""
    heading = element("h2", title, style="font-size:1.1em;margin:1.4em 0 .4em;break-after:avoid")
    return element("section", heading, *children) if any(children) else Markup()


def row(cells: Sequence[str], remark: str = "", *, typical: bool = False, winner: bool = False) -> Markup:
    """The remark has a line of its own, which keeps a table narrow enough for a phone."""
    look = f"background:{WINNER_TINT};font-weight:600" if winner else "background:none"
    look += ";break-inside:avoid" + ";opacity:.8" * typical
    line = element("tr", *(element("td", cell, style=f"{_CELL};{_RULE}") for cell in cells), style=look)
    below = element("td", remark, colspan=len(cells), style=f"{_CELL};border:0;padding-top:0;{FAINT}")
    return Markup(line + element("tr", below, style=f"{look};break-before:avoid")) if remark else line


def table(groups: Iterable[tuple[str, Iterable[Markup]]], headings: Sequence[str]) -> Markup:
    """One table for all the titled groups of rows, so that their columns line up."""

    def header(texts: Sequence[str], style: str, **span: str | float) -> Markup:
        cells = (element("th", text, style=f"{_CELL};border:0;{style}", **span) for text in texts)
        return element("tr", *cells, style="background:none;break-after:avoid")

    bodies = [
        element(
            "tbody",
            header([title], "padding-top:.9em", colspan=len(headings)),
            Markup() if index else header(headings, f"font-weight:400;{FAINT}"),
            *rows,
        )
        for index, (title, rows) in enumerate(groups)
    ]
    style = "border-collapse:collapse;width:100%;margin:0;font-size:.9em;color:inherit;table-layout:auto"
    return element("table", *bodies, style=style) if bodies else Markup()


def unbroken(*children: str) -> Markup:
    return element("span", *children, style="white-space:nowrap")
