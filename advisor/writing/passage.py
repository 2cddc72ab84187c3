"""What one task has to say."""

from collections.abc import Sequence
from dataclasses import dataclass

from advisor.answer import Table
from advisor_tools.notes import Note


@dataclass(frozen=True)
class Passage:
    verdict: str  # one line that stands alone
    support: Sequence[str | None] = ()  # the rules' reasons, which a model's advice replaces
    tables: Sequence[Table] = ()
    advice: Sequence[str | None] = ()  # stays, whoever writes
    notes: Sequence[Note] = ()
