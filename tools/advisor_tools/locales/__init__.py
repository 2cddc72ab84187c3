"""Everything that is said to a person: one catalogue a language, in the same sections."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TypeVar

from advisor_tools.notes import Language, Note, Problem

N = TypeVar("N", bound=Note)


@cache
def catalogue(language: Language, section: str) -> Mapping[str, str]:
    messages: Mapping[str, str] = import_module(f"{__name__}.{language}.{section}").MESSAGES
    return messages


@dataclass(frozen=True)
class Messages:
    """One section, in every language.

    A part that differs by language is given as a `Note`, or as a function of the language. A note's code is
    its key up to the first dot, and its cure is the message under its key and ".cure".
    """

    section: str

    def text(self, language: Language, key: str, /, **parts: object) -> str:
        worded = {name: _worded(part, language) for name, part in parts.items()}
        return catalogue(language, self.section)[key].format_map(worded)

    def note(self, key: str, /, **parts: object) -> Note:
        return self._make(Note, key, parts)

    def problem(self, key: str, /, **parts: object) -> Problem:
        return self._make(Problem, key, parts)

    def _make(self, kind: type[N], key: str, parts: Mapping[str, object]) -> N:
        has_cure = f"{key}.cure" in catalogue("en", self.section)
        cure = self.note(f"{key}.cure", **parts) if has_cure else None
        return kind(key.partition(".")[0], self.text("en", key, **parts), self.text("zh", key, **parts), cure)


def _worded(part: object, language: Language) -> object:
    if isinstance(part, Note):
        return part.text(language)
    return part(language) if callable(part) else part
