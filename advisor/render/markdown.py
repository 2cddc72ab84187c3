"""A trip as a Markdown page, with a packing checklist."""

import re
from collections.abc import Iterable

from advisor.answer import Answer, PackingItem, Table
from advisor.render import parts
from advisor.render.prose import Line, prose_lines
from advisor.render.text import one_line
from advisor_tools.notes import Language
from advisor_tools.render.chart import WORDS

_MARKUP = re.compile(r"[\\`*_\[\]|~#]|:(?=//)|(?<=www)\.|@")  # some viewers make links of bare addresses
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_MARKS = {"strong": "**", "em": "*", "s": "~~"}


def markdown(answer: Answer) -> str:
    lead = parts.lead(answer)
    blocks = [
        f"# {_inline(' · '.join(parts.title(answer)))}",
        *_paragraphs([lead.preface]),
        *(f"**{verdict}**" for verdict in _paragraphs([lead.verdict])),
        *_paragraphs([lead.reasons]),
        *(["\n".join(map(_prose, prose_lines(lead.prose)))] if lead.prose else []),
        *(_table(table, answer.language) for table in answer.tables),
        *(f"> **{warning}**" for warning in _paragraphs(answer.warnings)),
        *_paragraphs(parts.advice_beside_checklists(answer)),
    ]
    for heading, items in parts.checklists(answer):
        blocks += [f"## {heading}", "\n".join(_checkbox(item, answer.language) for item in items)]
    return "\n\n".join([*blocks, "---", *_paragraphs([*answer.notes, answer.footer])]) + "\n"


def _prose(line: Line) -> str:
    written = line.margin
    for text, styles in line.spans:
        marks = "".join(mark for style, mark in _MARKS.items() if style in styles and text.strip())
        before, words, after = text.partition(text.strip() or text)
        # Marks that end at punctuation close only before a space.
        after = after or " " * bool(marks and not words[-1].isalnum())
        written += f"{before}{marks}{_escaped(words)}{marks[::-1]}{after}"
    return written.rstrip() + "  " * bool(line.spans)  # two spaces keep the line break


def _table(table: Table, language: Language) -> str:
    headings = WORDS.text(language, "columns").split("|")
    rows = [("★ " * r.winner + r.label, r.sky, r.temperature, r.rain, r.remark) for r in table.rows]
    lines = [f"| {' | '.join(map(_inline, cells))} |" for cells in (headings, ["---"] * len(headings), *rows)]
    return "\n".join([f"## {_inline(table.title)}", "", *lines])


def _checkbox(packed: PackingItem, language: Language) -> str:
    reason = packed.reason and WORDS.text(language, "reason", reason=packed.reason)
    return f"- [ ] {_inline(parts.counted(packed) + reason)}"


def _paragraphs(texts: Iterable[str]) -> list[str]:
    return [_inline(line) for text in texts for line in text.splitlines() if line.strip()]


def _inline(text: str) -> str:
    """One line that renders as it reads: no link, image or HTML comes to life."""
    return _escaped(one_line(text))


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).translate(_ENTITIES)
