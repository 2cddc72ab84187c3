"""An answer on a terminal."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from advisor.answer import Answer
from advisor.render.table import table_lines
from advisor.render.text import harmless
from advisor.render.wrapping import styled_lines

MAX_WIDTH = 100  # longer lines of prose are hard to follow


def render(answer: Answer, width: int) -> Text:
    """The parts of `answer.text`, in the same order, fitted to `width` cells."""

    def lines(texts: tuple[str, ...], style: str = "") -> list[Text]:
        return [line for text in texts if text.strip() for line in styled_lines(text, width, style)]

    blocks = [
        lines((answer.lead,), "bold"),
        list(table_lines(answer.tables, width, answer.language)),
        lines(answer.warnings, "bold red") + lines(answer.advice),
        lines((*answer.notes, answer.footer), "dim"),
    ]
    return Text("\n\n").join(Text("\n").join(block) for block in blocks if block)


class Screen:
    """With NO_COLOR set it keeps the layout and writes no escape sequence at all."""

    def __init__(self) -> None:
        terminal = False if os.environ.get("NO_COLOR") else None
        self._answers = Console(force_terminal=terminal, soft_wrap=True)
        self._remarks = Console(force_terminal=terminal, soft_wrap=True, stderr=True)

    def show(self, answer: Answer) -> None:
        self._answers.print(render(answer, min(self._answers.width, MAX_WIDTH)))

    def remark(self, text: str) -> None:
        self._remarks.print(Text("\n").join(styled_lines(text, self._remarks.width)))

    @contextmanager
    def status_line(self) -> Iterator[Callable[[str], None]]:
        """A line that shows the step under way, and is wiped at the end."""
        with self._remarks.status("") as status:
            yield lambda text: status.update(Text(harmless(text), "dim"))
