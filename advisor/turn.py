"""One question, from its words to its answer. The agent and the command line both drive these steps."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from time import perf_counter

from advisor.answer import Answer, Status, Usage
from advisor.conversation.apply import apply
from advisor.conversation.reading import Reading
from advisor.conversation.request import Request
from advisor.conversation.state import MEMORY_WINDOW, Conversation, Exchange
from advisor.reading import draft
from advisor.settings import Settings
from advisor.writing import Told, sign, write
from advisor_tools import places
from advisor_tools.dates import DateRange
from advisor_tools.decisions import Decision, decide, look_up
from advisor_tools.desk import Desk
from advisor_tools.notes import Note
from advisor_tools.places import Place
from advisor_tools.weather import Leg

log = logging.getLogger("advisor")
log.addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Draft:
    """One reading of the question, carried through to the rules' answer."""

    reading: Reading
    decision: Decision | None  # None when nothing was looked up
    answer: Answer
    told: Told
    fetched: tuple[Leg, ...] = ()

    def with_status(self, status: Status) -> "Draft":
        return replace(self, answer=replace(self.answer, status=status))

    def look_ups(self) -> list[tuple[str, dict[str, str], DateRange | Leg]]:
        """As the tool calls that would have made them, with their results."""
        stays = [(leg, DateRange(leg.start, leg.end)) for leg in self.fetched]
        spans = dict.fromkeys(span for _, span in stays if self.reading.date_phrases)
        return [
            *(("parse_date", {"human_date": span.query}, span) for span in spans),
            *(
                ("get_current_weather", {"city": places.query(leg.place), "date": span.query}, leg)
                for leg, span in stays
            ),
        ]


@dataclass(frozen=True)
class Turn:
    question: str
    before: Conversation
    settings: Settings
    desk: Desk
    window: int = MEMORY_WINDOW
    request: Request | None = None  # in place of the question's own: an itinerary that the user opened
    document: str = ""  # that itinerary's text
    started: float = field(default_factory=perf_counter)

    def by_rules(self) -> Draft:
        return self.conclude(self.apply(self.read()))

    def read(self) -> Request:
        return self.request or draft(
            self.question, self.before.trip, self.settings, self.desk.clock, self.desk.find
        )

    def apply(self, request: Request) -> Reading:
        return apply(request, self.before.trip, self.settings, self.desk.clock, self.desk.find)

    def conclude(self, reading: Reading) -> Draft:
        if not reading.wants_weather:
            return self.write(reading, None)
        facts = look_up(reading.trip, self.desk)
        return replace(self.write(reading, decide(reading.trip, facts)), fetched=facts.legs)

    def write(self, reading: Reading, decision: Decision | None) -> Draft:
        told = Told(self.before.trip, self.before.packed, self.before.said)
        return Draft(reading, decision, *write(reading, decision, told))

    def finish(
        self,
        draft: Draft,
        prose: str | None = None,
        notes: Sequence[Note] = (),
        usage: Usage | None = None,
    ) -> tuple[Answer, Conversation]:
        """The answer, and what to remember. `prose` is a model's, already checked."""
        usage = replace(usage or Usage(), seconds=round(perf_counter() - self.started, 3))
        answer, told = sign(replace(draft.answer, usage=usage).noting(notes), draft.told, prose)
        for cure in answer.cures:
            log.warning("%s", cure)
        exchanges = (*self.before.exchanges, Exchange.of(self.question, answer.lead, answer.legs))
        return answer, Conversation(exchanges, told.trip, told.packed, told.said, self._home(draft)).last(
            self.window
        )

    def _home(self, draft: Draft) -> Place | None:
        """The place under discussion, for as long as it is so only by being home."""
        focus = [stop.place for stop in draft.reading.trip.stops]
        assumed = any(note.code == "home_assumed" for note in draft.reading.notes)
        return focus[0] if focus and (assumed or focus == [self.before.home]) else None
