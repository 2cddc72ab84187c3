"""Markdown tables as sentences, so that a bare cell gets its column's name and unit."""

import re

_RULE = re.compile(r"[|: -]+")
_HEADING = re.compile(r"([^(]*)\(([^)]{1,8})\) *")
_BARE_FIGURE = re.compile(r"[-\d.~/ ]+")


def tables_as_prose(text: str) -> str:
    lines: list[str] = []
    headings: list[str] = []
    for line in text.split("\n"):
        if "|" not in line:
            headings = []
        elif _RULE.fullmatch(line) and lines:
            headings = _cells(lines.pop())
            continue
        elif headings:
            line = ", ".join(map(_labelled, headings + [""] * line.count("|"), _cells(line)))
        lines.append(line)
    return "\n".join(lines)


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip().strip("|").split("|")]


def _labelled(heading: str, cell: str) -> str:
    if not _BARE_FIGURE.fullmatch(cell):
        return cell
    with_unit = _HEADING.fullmatch(heading)
    return f"{with_unit[1].strip()} {cell}{with_unit[2]}" if with_unit else f"{heading} {cell}"
