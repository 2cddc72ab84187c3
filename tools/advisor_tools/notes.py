"""What a look-up has to tell the user besides its result."""

from dataclasses import dataclass, field
from typing import Literal

Language = Literal["zh", "en"]


@dataclass(frozen=True)
class Note:
    """An assumption or a caveat. Code tells notes apart by `code`, never by their wording."""

    code: str
    en: str
    zh: str
    # For whoever runs the advisor: a setting to check. It is logged, and never part of an answer's text.
    cure: "Note | None" = field(default=None, compare=False)

    def text(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en

    def __str__(self) -> str:
        return self.en


@dataclass(frozen=True)
class Problem(Note):
    """Bad input or an outage, in place of a result: it names the cause and what to do next."""

    def to_dict(self) -> dict[str, str]:
        return {"problem": self.code, "message": self.en}
