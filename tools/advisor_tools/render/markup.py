"""Building HTML so that text can only ever be text."""

from collections.abc import Iterable, Sequence
from html import escape

FAINT = "opacity:.75;font-size:.9em"
WARNING = "border-left:4px solid #e5484d;padding-left:.7em;font-weight:600"
_CELL = "text-align:left;padding:.25em .9em .25em 0;border:0;border-bottom:1px solid rgba(128,128,128,.3)"


class Markup(str):
    """HTML that `element` built. Any other string is escaped."""


def element(tag: str, *children: str, **attributes: str | float) -> Markup:
    """`stroke_width=2` becomes `stroke-width="2"`, and `class_` becomes `class`."""
    pairs = "".join(_attribute(name, value) for name, value in attributes.items())
    content = "".join(child if isinstance(child, Markup) else escape(child) for child in children)
    return Markup(f"<{tag}{pairs}>{content}</{tag}>")


def _attribute(name: str, value: str | float) -> str:
    text = escape(value) if isinstance(value, str) else round(value, 1)
    return f' {name.rstrip("_").replace("_", "-")}="{text}"'


def card(*children: str, language: str) -> Markup:
    # The classes stop a notebook from typesetting the text between two dollar signs.
    plain = "tex2jax_ignore mathjax_ignore"
    return element("div", *children, lang=language, class_=plain, style="max-width:62em;line-height:1.5")


def paragraphs(texts: Iterable[str], style: str = "") -> Markup:
    lines = [element("div", text, style="white-space:pre-line") for text in texts if text]
    return element("div", *lines, style=f"margin:.6em 0;{style}") if lines else Markup()


def side_by_side(*children: str) -> Markup:
    return element("div", *children, style="display:flex;flex-wrap:wrap;gap:.5em 2em;align-items:flex-start")


def table(title: str, rows: Iterable[tuple[Sequence[str], bool]], headings: Sequence[str] = ()) -> Markup:
    """Each row is its cells and whether it is typical weather, which is set in italics."""

    def line(tag: str, cells: Sequence[str], typical: bool = False) -> Markup:
        style = "background:none;font-style:italic" if typical else "background:none"
        *figures, remark = cells
        unbroken = [element(tag, cell, style=f"{_CELL};white-space:nowrap") for cell in figures]
        return element("tr", *unbroken, element(tag, remark, style=_CELL), style=style)

    return element(
        "table",
        element("caption", title, style="caption-side:top;text-align:left;font-weight:600;color:inherit"),
        element("thead", line("th", headings)) if headings else "",
        element("tbody", *(line("td", cells, typical) for cells, typical in rows)),
        style="border-collapse:collapse;margin:.4em 0;font-size:inherit;color:inherit;table-layout:auto",
    )
