"""An entry is one row, line or event of a plan: when it is, and the places that it names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime

from advisor_tools.itinerary import words
from advisor_tools.itinerary.names import Name
from advisor_tools.itinerary.tokens import Dated, Token
from advisor_tools.places import Place
from advisor_tools.text import fold


@dataclass
class Mention:
    name: Name
    role: str  # see `grammar`; "passing" is a plain place in a remark
    is_alone: bool = False  # nothing else stands in its clause or cell
    place: Place | None = None


@dataclass
class Entry:
    row: str = ""
    mentions: list[Mention] = field(default_factory=list)
    dated: dict[str, Dated] = field(default_factory=dict)  # under "start", "end" and "arrive"
    unused: list[Dated] = field(default_factory=list)  # dates in its text that were taken for remarks
    numbers: tuple[int, int] | None = None
    nights: int | None = None
    days: int | None = None
    # Cues that hold for the whole entry, and what its reader saw: "ticket", "blank_bed", "incidental".
    marks: set[str] = field(default_factory=set)
    clocks: list[int] = field(default_factory=list)  # minutes after midnight
    instants: tuple[datetime, datetime] | None = None  # a calendar's, to be read on the place's clock
    start: date | None = None  # these three are worked out from the rest
    end: date | None = None
    arrival: date | None = None

    def named(self, *roles: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.role in roles]

    @property
    def stops(self) -> list[Mention]:
        firm = ("bed", "lodging", "base", "to", "back")
        return [
            m
            for m in self.mentions
            if m.role in firm or (m.role == "plain" and (m.name.matches or self.length))
        ]

    @property
    def is_incidental(self) -> bool:
        """An appointment in a calendar, which moves nobody."""
        return "incidental" in self.marks

    @property
    def is_day(self) -> bool:
        """Surely a part of the plan, and no mere remark."""
        return "row" in self.marks or self.numbers is not None

    @property
    def is_fixed(self) -> bool:
        return "start" in self.dated or self.numbers is not None

    @property
    def length(self) -> int | None:
        return self.nights or self.days

    def add_text(self, text: str) -> None:
        self.row = self.row or text.strip()
        folded = fold(text)
        self.marks |= {mark for mark, seen in _SEEN.items() if seen.search(folded)}
        self.clocks += clocks_in(folded)

    def add_cues(self, tokens: Iterable[Token]) -> None:
        self.marks |= {token.kind for token in tokens if token.kind in _MARKS and token.role != "decoy"}

    def add_place(self, token: Token, role: str, is_alone: bool = False) -> None:
        self.mentions.append(Mention(token.name, role, is_alone))


def clocks_in(folded: str) -> list[int]:
    """In minutes after midnight."""
    clocks = []
    for found in words.CLOCK.finditer(words.YEAR.sub("", folded).replace("+1", " +1")):
        hour, minute = int(found[1] or found[4]), int(found[2] or found[5])
        clocks.append((hour % 12 + 12 * (found[3] == "p") if found[3] else hour) * 60 + minute)
    return clocks


def runs_overnight(clocks: Sequence[int]) -> bool:
    """Whether a journey's two times put its arrival on the next day. A few hours may be a change of zone."""
    return len(clocks) == 2 and clocks[1] + 4 * 60 < clocks[0]


_SEEN = {"ticket": words.TICKET, "air": words.BY_AIR, "land": words.BY_LAND}
_MARKS = (
    "home",
    "same",
    "check_in",
    "check_out",
    "outing",
    "aboard",
    "sea",
    "lodging",
    "each",
    "back",
    "from",
)
