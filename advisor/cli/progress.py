"""What the user sees while a question is under way: the status line and, with --verbose, each step."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field

from advisor.answer import Usage
from advisor.cli.words import message
from advisor_tools.notes import Note

Arguments = str | Mapping[str, object]
_RULES_THOUGHT = "The rules read the question and chose this look-up."
_ACTION_LINE = re.compile(r"^\W*Action\b", re.MULTILINE)


@dataclass(frozen=True)
class Progress:
    status: Callable[[Note], None]
    trace: Callable[[str | Note], None]
    so_far: Callable[[str, str], None] | None = None  # takes the verdict, and the checked advice up to now
    _pieces: list[str] = field(default_factory=list, init=False)

    def heard(self, piece: str) -> None:
        """Only a verdict comes alone, in plain words, with a blank line after it."""
        self._pieces.append(piece)
        first, rest = self._pieces[0], "".join(self._pieces[1:])
        is_verdict = rest.startswith("\n\n") and not set(first) & set("#*\n")
        if self.so_far:
            self.so_far(*((first, rest) if is_verdict else ("", first + rest)))

    def acting(self, arguments: Arguments) -> None:
        values = [arguments] if isinstance(arguments, str) else arguments.values()
        self.status(message("using_tool", what=", ".join(map(str, values))))

    def step(self, tool: str, arguments: Arguments, observation: object, log: str = _RULES_THOUGHT) -> None:
        """Shown under ReAct's own labels, which are English in either language."""
        if thought := _ACTION_LINE.split(log, maxsplit=1)[0].strip().removeprefix("Thought:").strip():
            self.trace(f"Thought: {thought}")
        self.trace(f"Action: {tool}")
        self.trace(f"Action Input: {json.dumps(arguments, ensure_ascii=False, default=str)}")
        self.trace(f"Observation: {observation}")

    def done(self, usage: Usage) -> None:
        self.trace(message("usage", **asdict(usage)))
