"""A trip as a Markdown page, with a packing checklist."""

import re
from collections.abc import Iterable

from advisor.answer import Answer, PackingItem, Table
from advisor.render.text import harmless
from advisor_tools.locales import Messages

_WORDS = Messages("pages")
_MARKUP = re.compile(r"[\\`*_\[\]|~#]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def markdown(answer: Answer) -> str:
    places = dict.fromkeys(leg.place.short_name(answer.language) for leg in answer.legs)
    first, last = min(leg.start for leg in answer.legs), max(leg.end for leg in answer.legs)
    dates = str(first) if first == last else f"{first} – {last}"
    blocks = [
        f"# {_inline(' · '.join([*places, dates]))}",
        *_paragraphs([answer.lead]),
        *(_table(table, _WORDS.text(answer.language, "columns").split("|")) for table in answer.tables),
        *(f"> **{warning}**" for warning in _paragraphs(answer.warnings)),
        *_paragraphs(line for line in answer.advice if not _is_listed_below(line, answer)),
    ]
    if answer.packing:
        blocks += [f"## {_WORDS.text(answer.language, 'packing')}", "\n".join(map(_checkbox, answer.packing))]
    return "\n\n".join([*blocks, "---", *_paragraphs([*answer.notes, answer.footer])]) + "\n"


def _is_listed_below(line: str, answer: Answer) -> bool:
    """The checklist takes the place of the answer's own list."""
    return line.startswith(Messages("answers").text(answer.language, "packing.title"))


def _table(table: Table, headings: list[str]) -> str:
    rows = [(row.label, row.sky, row.temperature, row.rain, row.remark) for row in table.rows]
    lines = [f"| {' | '.join(map(_inline, cells))} |" for cells in (headings, ["---"] * len(headings), *rows)]
    return "\n".join([f"## {_inline(table.title)}", "", *lines])


def _checkbox(packed: PackingItem) -> str:
    quantity = f" × {packed.quantity}" if packed.quantity > 1 else ""
    reason = f" ({packed.reason})" if packed.reason else ""
    return f"- [ ] {_inline(packed.item + quantity + reason)}"


def _paragraphs(texts: Iterable[str]) -> list[str]:
    return [_inline(line) for text in texts for line in text.splitlines() if line.strip()]


def _inline(text: str) -> str:
    """One line that renders as it reads: no link, image or HTML comes to life."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(harmless(text).split())).translate(_ENTITIES)
