"""Where the command's words go: answers to stdout, and everything else to stderr."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any

from advisor.answer import Answer
from advisor.cli.arguments import Options
from advisor.cli.progress import Progress
from advisor.cli.words import message
from advisor.render.text import harmless
from advisor_tools.notes import Language, Note
from advisor_tools.text import has_han

if TYPE_CHECKING:
    from advisor.render.screen import Screen

# JSON allows these as they are, but terminals obey them or readers of lines split at them.
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class UnwritableError(Exception):
    """Stdout takes no more: its reader left, or its disk is full."""


class Output:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._answers = 0
        self.language: Language = options.lang or _likely_language(options.question or "")
        self.on_terminal = bool(sys.stdout) and sys.stdout.isatty() and not options.json

    @cached_property
    def _screen(self) -> "Screen":
        from advisor.render.screen import Screen

        return Screen()

    def answer(self, answer: Answer) -> None:
        self.language = answer.language
        if self._options.json:
            self.record(answer.to_dict())
        elif self.on_terminal:
            self._screen.show(answer)
        else:
            self.result("\n" * bool(self._answers) + answer.text)
        self._answers += 1
        for cure in answer.cures:
            self.say(cure)

    def record(self, values: dict[str, Any]) -> None:
        line = json.dumps(values, ensure_ascii=False)
        self._print(_UNSAFE_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", line))

    def result(self, text: str) -> None:
        self._print(harmless(text))

    def say(self, message: str | Note) -> None:
        text = message if isinstance(message, str) else message.text(self.language)
        if self.on_terminal and sys.stderr.isatty():
            self._screen.remark(text)
        else:
            print(harmless(text), file=sys.stderr, flush=True)

    @contextmanager
    def progress(self, *, quiet: bool = False) -> Iterator[Progress]:
        trace: Callable[[str | Note], None] = self.say if self._options.verbose else _ignore
        if quiet or not self.on_terminal:
            yield Progress(_ignore, trace)
            return
        screen = self._screen
        with screen.working():
            yield Progress(
                lambda status: screen.status(status.text(self.language)), trace, screen.show_so_far
            )

    def _print(self, text: str) -> None:
        try:
            print(text, flush=True)
        except OSError as error:
            if not isinstance(error, BrokenPipeError):  # `head` leaves on purpose
                self.say(message("cannot_write", path="stdout", cause=error.strerror))
            # Otherwise Python would complain again when it flushes on the way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise UnwritableError from error


def _ignore(_: object) -> None:
    pass


def _likely_language(question: str) -> Language:
    """For what must be said before a question has been read."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    chinese = has_han(question) if question else locale.startswith("zh")
    return "zh" if chinese else "en"
