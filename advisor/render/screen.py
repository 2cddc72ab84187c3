"""An answer on a terminal, whole or as it streams."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from rich.console import Console
from rich.live import Live
from rich.text import Text

from advisor.answer import Answer
from advisor.render import parts
from advisor.render.prose import prose_lines
from advisor.render.table import table_lines
from advisor.render.text import harmless
from advisor.render.wrapping import styled_lines, wrapped

MAX_WIDTH = 100  # longer lines of prose are hard to follow
_REDRAWN_LINES = 8  # later Markdown can change how the last lines look
_STYLES = {"strong": "bold", "em": "italic", "s": "strike"}


def render(answer: Answer, width: int, *, ascii_only: bool = False) -> list[Text]:
    """The parts of `answer.text`, in the same order, as lines of at most `width` cells."""
    return _spaced(
        _lead(parts.lead(answer), width),
        list(table_lines(answer.tables, width, answer.language, ascii_only)),
        styled_lines("\n".join(answer.warnings), width, "bold red")
        + styled_lines("\n".join(answer.advice), width),
        styled_lines("\n".join([*answer.notes, answer.footer]), width, "dim"),
    )


def _lead(lead: parts.Lead, width: int) -> list[Text]:
    prose = []
    for line in prose_lines(lead.prose) if lead.prose else ():
        spans = ((text, " ".join(_STYLES[name] for name in styles)) for text, styles in line.spans)
        prose += wrapped(Text.assemble(line.margin, *spans), width)
    opening = styled_lines(lead.verdict, width, "bold") + styled_lines(lead.reasons, width)
    return _spaced(styled_lines(lead.preface, width, "bold cyan"), opening, prose)


def _spaced(*blocks: list[Text]) -> list[Text]:
    return [line for block in blocks if block for line in (Text(), *block)][1:]


class Screen:
    """With NO_COLOR set it keeps the layout and writes no escape sequence at all."""

    def __init__(self) -> None:
        terminal = False if os.environ.get("NO_COLOR") else None
        self._answers = Console(force_terminal=terminal, soft_wrap=True)
        self._remarks = Console(force_terminal=terminal, soft_wrap=True, stderr=True)
        # Older code pages lack some drawing characters, and GBK sets the others two cells wide.
        self._ascii_only = self._answers.options.ascii_only
        self._status = self._remarks.status("", spinner="line" if self._ascii_only else "dots")
        self._live: Live | None = None
        self._moving = ExitStack()  # what is being redrawn
        self._printed = ""  # what is on the screen for good, of this answer

    @property
    def _width(self) -> int:
        return min(self._answers.width, MAX_WIDTH)

    def show(self, answer: Answer) -> None:
        """All that `show_so_far` has not printed."""
        self._print(render(answer, self._width, ascii_only=self._ascii_only))
        self._printed = ""

    def show_so_far(self, verdict: str, prose: str) -> None:
        lines = _lead(parts.Lead("", verdict, "", prose), self._width)
        if not self._answers.is_interactive:
            self._print(lines, end="")  # the next sentence may go on in the same line
            return
        if not self._live:
            self._moving.close()
            self._live = Live(console=self._answers, transient=True, auto_refresh=False)
            self._moving.enter_context(self._live)
        settled = max(len(lines) - min(_REDRAWN_LINES, self._answers.height - 2), self._printed.count("\n"))
        self._live.update(Text("\n").join(lines[settled:]))
        self._print(lines[:settled])
        self._live.refresh()

    def _print(self, lines: list[Text], end: str = "\n") -> None:
        """What is not printed yet. Nothing can be unprinted, so a line that has changed comes again."""
        text = Text("\n").join(lines) + end * bool(lines)
        done = self._printed
        while not text.plain.startswith(done):
            done = done[: done.rfind("\n", 0, -1) + 1]
            self._end_line()
        if rest := text[len(done) :]:
            self._answers.print(rest, end="")
            self._printed = text.plain

    def _end_line(self) -> None:
        if self._printed and not self._printed.endswith("\n"):
            self._answers.print()
            self._printed += "\n"

    def remark(self, text: str) -> None:
        self._remarks.print(Text("\n").join(styled_lines(text, self._remarks.width)))

    def status(self, text: str) -> None:
        self._status.update(Text(harmless(text), "dim"))

    @contextmanager
    def working(self) -> Iterator[None]:
        """While a question is under way. The status line, and unsettled lines, are wiped at the end."""
        self._printed, self._live = "", None
        with self._moving:
            self._moving.enter_context(self._status)
            try:
                yield
            except BaseException:
                self._end_line()
                raise
