"""One question from reading to answer. The agent and the command line both drive these steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import inf
from time import perf_counter

from advisor import policy
from advisor.answer import Answer, Usage
from advisor.conversation.state import Conversation, Exchange
from advisor.reading import read
from advisor.settings import Settings
from advisor.writing import Told, sign, write
from advisor_tools.decisions import Facts, decide, look_up
from advisor_tools.desk import Desk
from advisor_tools.notes import Note
from advisor_tools.weather import WeatherService
from advisor_tools.weather.values import Leg

MEMORY_WINDOW = 5
REMEMBERED_DAYS = 40


@dataclass(frozen=True)
class Draft:
    answer: Answer  # the rules' own, unsigned
    told: Told


class Turn:
    def __init__(
        self,
        question: str,
        conversation: Conversation,
        settings: Settings,
        weather: WeatherService,
        wait_s: float = inf,
    ) -> None:
        self._started = perf_counter()
        self.question = question
        self.conversation = conversation
        self.desk = Desk(weather, wait_s)
        self.reading = read(question, conversation.trip, settings, weather.clock, self.desk.find)
        self._facts = Facts(weather.clock)

    def look_up(self) -> list[policy.Lookup]:
        """Fetch all that the question needs, together, and return it as tool calls for the desk to serve."""
        if not (self.reading.problem or self.reading.aside):
            self._facts = look_up(self.reading.trip, self.desk)
        return policy.lookups(self.reading, self._facts.legs)

    def draft(self, results: Sequence[object]) -> Draft:
        """The rules' conclusions from whatever the tools returned, at the rules' request or a model's."""
        reading, legs = policy.reconcile(self.reading, results)
        trip, before, facts = reading.trip, self.conversation, Facts(self.desk.clock, tuple(legs))
        if trip.task == "best_month" or (legs and "unusual" in trip.statistics):
            facts = self._facts if self._facts.seasons or self._facts.usual else look_up(trip, self.desk)
        decision = decide(trip, facts) if legs or not (reading.problem or reading.aside) else None
        return Draft(*write(reading, decision, Told(before.trip, before.packed, before.said)))

    def finish(
        self,
        draft: Draft,
        *,
        prose: str | None = None,
        notes: Sequence[Note] = (),
        usage: Usage | None = None,
        window: int = MEMORY_WINDOW,
    ) -> tuple[Answer, Conversation]:
        """The answer and what to remember. `prose` is a model's, already checked."""
        usage = replace(usage or Usage(), seconds=round(perf_counter() - self._started, 3))
        answer, told = sign(replace(draft.answer, usage=usage).noting(notes), draft.told, prose)
        if window <= 0:
            return answer, Conversation()
        exchange = Exchange(self.question[:300], answer.lead, _in_short(answer.legs))
        exchanges = (*self.conversation.exchanges, exchange)[-window:]
        return answer, Conversation(exchanges, told.trip, told.packed, told.said)

    def by_rules(
        self, on_step: Callable[[policy.Lookup, object], None] | None = None
    ) -> tuple[Answer, Conversation]:
        """The whole turn with no model and no LangChain."""
        results = []
        for lookup in self.look_up():
            results.append(self.desk.call(lookup.tool, lookup.arguments))
            if on_step:
                on_step(lookup, results[-1])
        return self.finish(self.draft(results))


def _in_short(legs: Sequence[Leg]) -> tuple[Leg, ...]:
    each = REMEMBERED_DAYS // max(len(legs), 1)
    return tuple(
        Leg(leg.place, leg.start, leg.end, tuple(replace(day, hours=()) for day in leg.days[:each]))
        for leg in legs
    )
