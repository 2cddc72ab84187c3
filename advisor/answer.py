"""An answer: its text in parts, and the facts behind it."""

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any, Literal

from advisor_tools.notes import Language
from advisor_tools.places.values import Place
from advisor_tools.plain import to_plain
from advisor_tools.units import Units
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
    day: Day | None = None  # when the row is one day

    def __str__(self) -> str:
        return "  ".join(filter(None, (self.label, self.sky, self.temperature, self.rain, self.remark)))


@dataclass(frozen=True)
class Table:
    title: str
    rows: tuple[Row, ...]
    hours_matter: bool = False

    def __str__(self) -> str:
        return "\n".join([self.title, *(f"  {row}" for row in self.rows)])


@dataclass(frozen=True)
class Choice:
    """The winner of a comparison or a search."""

    place: Place | None = None
    date: "date | None" = None
    month: int | None = None

    def to_dict(self) -> dict[str, Any]:
        place = self.place and self.place.to_dict()
        return {"place": place, "date": to_plain(self.date), "month": self.month}


@dataclass(frozen=True)
class PackingItem:
    item: str
    quantity: int
    reason: str


@dataclass(frozen=True)
class Usage:
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0.0


@dataclass(frozen=True)
class Answer:
    """`lead` is the verdict, by the model or the rules; code writes every other part."""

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
            "warnings": list(self.warnings),
            "legs": [leg.to_dict() for leg in self.legs],
            "choice": self.choice and self.choice.to_dict(),
            "packing": to_plain(self.packing),
            "usage": to_plain(self.usage),
        }

    def to_frame(self) -> "DataFrame":
        """One row for each place and day. Needs the `pandas` extra."""
        from advisor_tools.frames import frame

        return frame(self.legs)

    def _repr_html_(self) -> str:
        from advisor.writing.html import answer_html

        return answer_html(self)

    def __str__(self) -> str:
        return self.text
