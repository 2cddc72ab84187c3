"""One question under way, and the moves that strategies are made of.

A strategy is a generator. It yields what it wants done, a model call or tool calls, and is sent the
outcome. So it reads from top to bottom, yet the executor runs each step, with or without an event loop.
"""

import json
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, TypeVar

from langchain_core.agents import AgentAction, AgentFinish
from langchain_core.exceptions import OutputParserException

from advisor import grounding, policy
from advisor.agent import history, messages, prompts
from advisor.agent.allowance import Allowance, GiveUp
from advisor.agent.chains import Chain, Chains, Step
from advisor.agent.served_tool import Miscall
from advisor.answer import Answer
from advisor.conversation.state import Conversation
from advisor.turn import Draft, Turn
from advisor_tools.capabilities import Finding
from advisor_tools.dates.values import DateRange
from advisor_tools.notes import Note
from advisor_tools.weather.values import Leg


@dataclass(frozen=True)
class Ask:
    chain: Chain
    inputs: dict[str, Any]


T = TypeVar("T")
Move = Ask | list[AgentAction] | OutputParserException  # the executor makes a step of a parse error
Script = Generator[Move, Any, T]
Reply = list[AgentAction] | str  # tool calls, or prose
Outcome = tuple[Answer, Conversation]


class Run:
    def __init__(self, turn: Turn, allowance: Allowance, tool_names: frozenset[str], window: int) -> None:
        self.turn = turn
        self.steps: list[Step] = []
        self._allowance = allowance
        self._tool_names = tool_names
        self._window = window
        self._by_rules: list[object] | None = None  # what the rules' own look-ups gave, once made
        self._shown_facts = False

    def look_up(self) -> Script[None]:
        """The rules' own tool calls, as ordinary steps."""
        actions = [_action(lookup.tool, lookup.arguments) for lookup in self.turn.look_up()]
        if actions:
            self.steps = yield actions
        self._by_rules = self._results()

    def act(self, actions: list[AgentAction]) -> Script[list[Step]]:
        """Make the model's calls. A model with nothing new to ask is in a loop."""
        if all(map(self.result_of, actions)):
            raise GiveUp(messages.REPEATED)
        self.turn.desk.expect(filter(None, map(_weather_call, actions)))
        before = len(self.steps)
        steps: list[Step] = yield actions
        self.steps = steps
        return steps[before:]

    def think(self, chains: Chains, remarks: str = "") -> Script[Reply]:
        """The model's next step. It is told of a reply that cannot be read, and tries again."""
        inputs = self._inputs(input=self.turn.question + remarks)
        if chains.history_as_messages:
            inputs["chat_history"] = history.as_messages(self.turn.conversation)
        while True:
            try:
                return _reply((yield Ask(chains.step, {**inputs, "intermediate_steps": self.steps})))
            except OutputParserException as error:
                self.steps = yield error

    def write(self, chains: Chains, draft: Draft, remarks: str = "") -> Script[Reply]:
        """One short call for the prose."""
        facts = prompts.facts(draft.answer, self._side_observations())
        self._shown_facts = True
        try:
            return _reply((yield Ask(chains.write, self._inputs(facts=facts, remarks=remarks))))
        except OutputParserException:
            raise GiveUp(messages.UNREADABLE) from None

    def plan(self, chains: Chains, remarks: str = "") -> Script[str]:
        return str((yield Ask(chains.plan, self._inputs(remarks=remarks))))

    def result_of(self, action: AgentAction) -> Step | None:
        """The step that has already made this very call."""
        call = (action.tool, action.tool_input)
        return next((step for step in self.steps if (step[0].tool, step[0].tool_input) == call), None)

    def failed(self, step: Step) -> bool:
        return step[0].tool not in self._tool_names or isinstance(step[1], Note | Miscall)

    def draft(self, *, trust_model: bool = True) -> Draft:
        """The rules' conclusions. They look the weather up themselves if the model has not."""
        results = self._results()
        if self.turn.reading.sure and not trust_model:
            results = []  # a model that failed may well have looked up the wrong place
        if any(map(_holds_weather, results)):
            return self.turn.draft(results)
        if self._by_rules is None:
            desk = self.turn.desk
            self._by_rules = [desk.call(lookup.tool, lookup.arguments) for lookup in self.turn.look_up()]
        return self.turn.draft(self._by_rules or results)

    def faults(self, prose: str, draft: Draft) -> list[str]:
        exchanges = self.turn.conversation.exchanges
        earlier = [leg for exchange in exchanges for leg in exchange.legs]
        # A host's chat history has replies but not the facts behind them.
        said = [exchange.reply for exchange in exchanges if not exchange.legs]
        quoted = [self.turn.question, *said, *self._side_observations()]
        faults = grounding.check(prose, draft.answer, earlier, quoted, self._today(draft.answer.legs))
        return [*faults, prompts.NO_LOOK_UP] if self._guessed(draft, earlier) else faults

    def finish(self, draft: Draft, *, prose: str | None = None, why: Note | None = None) -> Outcome:
        answer = draft.answer
        if prose and not answer.legs and (self._side_observations() or not any(map(self.failed, self.steps))):
            status = policy.status_of_prose(self.turn.reading, prose)
            draft = replace(draft, answer=replace(answer, status=status))
        broken = [note for note in self._results() if type(note) is Note]
        notes = [note for note in [*broken, why] if note]
        usage = self._allowance.usage
        return self.turn.finish(draft, prose=prose, notes=notes, usage=usage, window=self._window)

    def _results(self) -> list[object]:
        return [observation for _, observation in self.steps]

    def _side_observations(self) -> list[str]:
        """What tools said beyond dates and daily weather: a sum, a ranking, a host's result."""
        return [
            f"{step[0].tool}: {step[1]}"
            for step in self.steps
            if not (self.failed(step) or isinstance(step[1], Leg | DateRange))
        ]

    def _guessed(self, draft: Draft, earlier: Sequence[Leg]) -> bool:
        """Whether the answer is about weather that the model has been shown neither now nor before."""
        if self._shown_facts or self._side_observations() or any(map(_holds_weather, self._results())):
            return False
        seen = {(leg.place, day.date) for leg in earlier for day in leg.days}
        return any((leg.place, day.date) not in seen for leg in draft.answer.legs for day in leg.days)

    def _today(self, legs: Sequence[Leg] = ()) -> date:
        """At the destination, as far as it is known."""
        places = [leg.place for leg in legs] or [stop.place for stop in self.turn.reading.trip.stops]
        return self.turn.desk.clock.today(places[0].timezone if places else None)

    def _inputs(self, **particular: Any) -> dict[str, Any]:
        return {
            "input": self.turn.question,
            "today": f"{self._today():%A %Y-%m-%d}",
            "language": prompts.LANGUAGES[self.turn.reading.trip.language],
            "chat_history": prompts.recent_turns(history.as_text(self.turn.conversation)),
            **particular,
        }


def _action(tool: str, arguments: dict[str, str]) -> AgentAction:
    log = f"Action: {tool}\nAction Input: {json.dumps(arguments, ensure_ascii=False)}"
    return AgentAction(tool, arguments, f"The question says what to look up.\n{log}")


def _weather_call(action: AgentAction) -> tuple[str, str] | None:
    given = action.tool_input if isinstance(action.tool_input, dict) else {}
    city, day = given.get("city"), given.get("date", "today")
    is_sound = isinstance(city, str) and isinstance(day, str)
    return (str(city), day) if action.tool == "get_current_weather" and is_sound else None


def _reply(parsed: list[AgentAction] | AgentAction | AgentFinish) -> Reply:
    if isinstance(parsed, AgentFinish):
        return str(parsed.return_values["output"]).strip()
    return parsed if isinstance(parsed, list) else [parsed]


def _holds_weather(result: object) -> bool:
    return isinstance(result, Leg | Finding)
