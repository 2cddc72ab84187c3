"""An answer: its text in parts, and the facts behind it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TYPE_CHECKING, Any, Literal, cast

from advisor_tools.decisions import Choice as Choice
from advisor_tools.notes import Language, Note
from advisor_tools.plain import to_plain
from advisor_tools.units import Units
from advisor_tools.views import View
from advisor_tools.weather.values import Day, Leg

if TYPE_CHECKING:
    from pandas import DataFrame

Status = Literal["answered", "needs_input", "failed"]


@dataclass(frozen=True)
class Row:
    """A line of a table, already worded. Any cell but the label may be empty."""

    label: str  # a day, or in a comparison a place or a month
    sky: str
    temperature: str
    rain: str
    remark: str  # hours of bad weather, strong wind, a distance, "typical"
    low_c: float | None
    high_c: float | None
    typical: bool = False
    day: Day | None = None  # when the row is one day, or the first of equal typical days
    winner: bool = False
    precipitation_mm: float | None = None  # of a row that is not one day, for a chart

    def __str__(self) -> str:
        return "  ".join(filter(None, (self.label, self.sky, self.temperature, self.rain, self.remark)))


@dataclass(frozen=True)
class Table:
    title: str
    rows: tuple[Row, ...]
    hours_matter: bool = False
    kind: Literal["days", "options", "months"] = "days"  # what each row is

    def __str__(self) -> str:
        return "\n".join([self.title, *(f"  {row}" for row in self.rows)])


@dataclass(frozen=True)
class PackingItem:
    item: str
    quantity: int
    reason: str
    basic: bool = False  # wanted whatever the weather: documents, chargers


@dataclass(frozen=True)
class Verdict:
    """One line by code, for the whole question."""

    text: str
    grade: Literal["good", "mixed", "poor", "severe"] | None = None
    yes: bool | None = None  # the one answer to a yes-or-no question


@dataclass(frozen=True)
class Change:
    """What differs since a kept trip was last opened."""

    place: str
    date: "date | None"
    what: str
    before: float | str | None
    after: float | str | None


@dataclass(frozen=True)
class Usage:
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0.0


@dataclass(frozen=True)
class Answer:
    """`lead` is the opening: code's verdict, then the rules' reasons or a model's advice in Markdown."""

    lead: str
    language: Language
    status: Status = "answered"
    written_by: Literal["model", "rules"] = "rules"
    units: Units = "metric"
    tables: tuple[Table, ...] = ()
    advice: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    footer: str = ""  # the sources, and who wrote the answer
    legs: tuple[Leg, ...] = ()
    choice: Choice | None = None
    packing: tuple[PackingItem, ...] = ()
    usage: Usage = field(default_factory=Usage)
    verdict: Verdict | None = None  # None when no weather was wanted
    note_codes: tuple[str, ...] = ()  # one for each of `notes`
    cures: tuple[str, ...] = ()  # for whoever runs the advisor; in neither the text nor the JSON
    changes: tuple[Change, ...] = ()

    def noting(self, notes: Iterable[Note]) -> "Answer":
        """The answer with these notes added, each once."""
        new = {text: note for note in notes if (text := note.text(self.language)) not in self.notes}
        cures = (note.cure.text(self.language) for note in new.values() if note.cure)
        return replace(
            self,
            notes=(*self.notes, *new),
            note_codes=(*self.note_codes, *(note.code for note in new.values())),
            cures=tuple(dict.fromkeys((*self.cures, *cures))),
        )

    @property
    def prose(self) -> str:
        """The part of `lead` that a model wrote."""
        verdict = self.verdict.text if self.verdict else ""
        return (
            (self.lead.partition(verdict)[2] if verdict else self.lead).strip()
            if self.written_by == "model"
            else ""
        )

    @property
    def text(self) -> str:
        blocks = [
            self.lead,
            "\n".join(map(str, self.tables)),
            "\n".join([*self.warnings, *self.advice]),
            "\n".join([*self.notes, self.footer]),
        ]
        return "\n\n".join(block.strip("\n") for block in blocks if block.strip())

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "language": self.language,
            "status": self.status,
            "written_by": self.written_by,
            "notes": list(self.notes),
            "note_codes": list(self.note_codes),
            "verdict": to_plain(self.verdict),
            "changes": to_plain(self.changes),
            "warnings": list(self.warnings),
            "legs": [leg.to_dict() for leg in self.legs],
            "choice": self.choice and self.choice.to_dict(),
            "packing": to_plain(self.packing),
            "usage": to_plain(self.usage),
        }

    def to_frame(self) -> "DataFrame":
        """One row for each place and day. Needs the `pandas` extra."""
        return cast("DataFrame", View.FRAME.of(self.legs))

    def _repr_html_(self) -> str:
        return str(View.ANSWER_HTML.of(self))

    def __str__(self) -> str:
        return self.text
