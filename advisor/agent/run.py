"""One question under way, and the moves that strategies are made of.

A move is a generator. It yields what it wants done, a model call or tool calls, and is sent the outcome. So
a strategy reads from top to bottom, yet the executor runs each step, with or without an event loop.
"""

import json
from collections.abc import Generator
from dataclasses import dataclass, replace
from datetime import date
from math import inf
from threading import Lock
from time import monotonic
from typing import Any, TypeVar

from langchain_core.agents import AgentAction, AgentFinish
from langchain_core.exceptions import OutputParserException
from langchain_core.messages import AIMessage

from advisor.agent import facts, history, prompts
from advisor.agent.chains import Chain, Chains
from advisor.agent.correction import Corrector, is_correction, legs_of, weather_call
from advisor.agent.failures import MESSAGES, GiveUp
from advisor.agent.narration import Narration
from advisor.agent.parsing.streaming import prose_so_far
from advisor.answer import Answer, Usage
from advisor.conversation.reading import Reading
from advisor.conversation.state import Conversation
from advisor.grounding import Check
from advisor.turn import Draft, Turn
from advisor_tools.dates import DateRange
from advisor_tools.dates.values import weekday_name
from advisor_tools.notes import Note, Problem
from advisor_tools.weather import Leg

CALL_SECONDS = 60.0
WEATHER_RESERVE_SECONDS = 2.0
_WEATHERLESS = (prompts.NO_WEATHER, prompts.ASK)


@dataclass(frozen=True)
class Ask:
    chain: Chain
    inputs: dict[str, Any]


T = TypeVar("T")
Step = tuple[AgentAction, Any]
Move = Ask | list[AgentAction] | OutputParserException  # the executor makes a step of a parse error
Script = Generator[Move, Any, T]
Reply = list[AgentAction] | Narration
Outcome = tuple[Answer, Conversation]


class Run:
    """All that changes while a model works on a question. The look-ups' share is the turn's `Desk`."""

    script: Script[Outcome]  # its strategy
    rules: Corrector  # from `begin` on

    def __init__(
        self,
        turn: Turn,
        chains: Chains | None,
        max_calls: int | None,
        max_seconds: float | None,
        streaming: bool,
    ) -> None:
        self.turn, self.chains, self.streaming = turn, chains, streaming
        self.draft: Draft | None = None  # the one that stands: the rules' own, or a correction
        self.shown = ""  # the part of the answer that the user already has
        self.outcome: Outcome | None = None
        self.lock = Lock()  # a time-out can strike while another thread is advancing the script
        self._own_draft: Draft | None = None
        self._steps: list[Step] = []  # the model's
        self._narration: Narration | None = None
        self._withdrawn = ""  # the part of `shown` that a later reply did not continue
        self._notes: list[Note] = []
        self._usage = Usage()
        self._max_calls = inf if max_calls is None else max_calls
        self._seconds = inf if max_seconds is None else max_seconds
        self._deadline = monotonic() + self._seconds

    def begin(self) -> None:
        request = self.turn.read()
        if self.chains and self.may_overrule:  # the model settles a doubt, with the weather in view
            request = replace(request, doubt=None)
        reading = self.turn.apply(request)
        self.rules = Corrector(
            self.turn, request, _without(reading, "needs_model") if self.chains else reading
        )

    # The moves.

    def look_up(self) -> Script[Draft]:
        """The rules' own look-ups, as ordinary steps."""
        self.draft = self.own_draft()
        if actions := [_action(tool, arguments) for tool, arguments, _ in self.draft.look_ups()]:
            yield actions
        return self.draft

    def advise(self, remarks: str = "", *, last_word: bool = False) -> Script[Reply]:
        """One short call, with the facts in it. Unless it has the `last_word`, it may call for others."""
        assert self.chains
        self.draft = self.draft or self.own_draft()
        shown = facts.facts(self._understood(self.draft), self._side_results()) + facts.document(
            self.turn.document
        )
        remarks = remarks or ("" if last_word or not self.chains.offer else prompts.ANSWER_OR_CORRECT)
        remarks += prompts.IF_BESIDE_THE_POINT * self._may_widen(self.draft)
        inputs = self._inputs(facts=shown, remarks=remarks, offer="" if last_word else self.chains.offer)
        try:
            return (yield from self._ask(self.chains.advice, inputs, unlabelled=True))
        except OutputParserException:
            raise GiveUp("model_unreadable") from None

    def think(self, remarks: str = "", *, aloud: bool = True) -> Script[Reply]:
        """The loop's next step. The model is told of a reply that cannot be read, and tries again."""
        assert self.chains
        inputs = self._inputs(input=self.turn.question + facts.document(self.turn.document) + remarks)
        inputs["instructions"] += facts.guidance(self.rules.reading)
        if self.chains.history_as_messages:
            inputs["chat_history"] = history.as_messages(self.turn.before)
        while True:
            inputs["intermediate_steps"] = self._scratchpad()
            try:
                return (yield from self._ask(self.chains.step, inputs, self.chains.native, aloud))
            except OutputParserException as error:
                self._steps += (yield error)[-1:]

    def plan(self, remarks: str = "") -> Script[str]:
        assert self.chains
        self._narration = None
        return str((yield Ask(self.chains.plan, self._inputs(remarks=remarks))))

    def act(self, actions: list[AgentAction]) -> Script[list[Step]]:
        """Make the model's calls. What they find replaces the draft, once it has been checked."""
        self.turn.desk.expect(filter(None, map(weather_call, actions)))
        taken: list[Step] = (yield actions)[-len(actions) :]
        self._notes += [result for _, result in taken if type(result) is Note]
        self._steps += taken
        if any(map(is_correction, taken)):
            corrected = self.rules.corrected([step for step in self._steps if is_correction(step)])
            if isinstance(corrected, Problem):
                self._steps[-1] = taken[-1] = (taken[-1][0], corrected)
            else:
                self.draft = corrected if corrected and self.may_overrule else self.own_draft()
        return taken

    def finish(self, narration: Narration | None = None, failure: GiveUp | None = None) -> Outcome:
        """With the model's prose, or as much of it as was shown; else in the rules' words."""
        narration = narration or (self._narration if self.shown else None)
        draft, prose, notes = self.draft or self.own_draft(), "", [*self._notes]
        if narration and narration.draft and narration.prose:
            draft, prose = narration.draft, narration.prose
            notes += [MESSAGES.note("model_sentence_dropped")] if narration.faults else []
            if not (draft.answer.verdict or narration.tag in _WEATHERLESS):
                draft = draft.with_status("needs_input" if self._is_waiting(prose) else "answered")
        if failure:
            interrupted = replace(MESSAGES.note("model_interrupted"), cure=failure.note.cure)
            notes.append(interrupted if prose else failure.note)
        answer, conversation = self.turn.finish(draft, prose, notes, self._usage)
        return replace(answer, lead=self._continuing(answer.lead)), conversation

    @property
    def may_overrule(self) -> bool:
        return self.turn.settings.reader == "model"

    def own_draft(self) -> Draft:
        self._own_draft = self._own_draft or self.turn.conclude(self.rules.reading)
        return self._own_draft

    def result_of(self, action: AgentAction) -> Step | None:
        """The step that has already made this very call."""
        call = (action.tool, action.tool_input)
        return next((step for step in self._steps if (step[0].tool, step[0].tool_input) == call), None)

    def failed(self, step: Step) -> bool:
        assert self.chains
        return step[0].tool not in self.chains.tool_names or isinstance(step[1], Note)

    # What the guarded model asks of its caller.

    def start_call(self) -> None:
        if self._usage.model_calls >= self._max_calls:
            raise GiveUp("model_step_limit")
        self.seconds_for_call()
        self._usage = replace(self._usage, model_calls=self._usage.model_calls + 1)

    def seconds_for_call(self) -> float:
        # If the model hangs before anything is looked up, the rules still need a moment for the weather.
        reserve = 0 if self._own_draft or self.draft else min(WEATHER_RESERVE_SECONDS, self._seconds / 4)
        if (left := self._deadline - reserve - monotonic()) <= 0:
            raise GiveUp("model_timeout")
        # Someone who allows a question a long time has a slow model, so its calls get longer too.
        return min(left, max(CALL_SECONDS, self._seconds / 2 if self._seconds < inf else 0))

    def charge(self, reply: AIMessage) -> None:
        if tokens := reply.usage_metadata:
            spent = self._usage
            totals = (
                spent.input_tokens + tokens["input_tokens"],
                spent.output_tokens + tokens["output_tokens"],
            )
            self._usage = Usage(spent.model_calls, *totals)

    def hear(self, reply_so_far: AIMessage) -> list[str]:
        """The pieces of the answer that this much of a reply lets the user have."""
        narration = self._narration
        if not (self.streaming and narration) or reply_so_far.tool_calls:
            return []
        narration.hear(prose_so_far(reply_so_far.text, unlabelled=narration.unlabelled))
        if not narration.draft:
            return []
        verdict, pieces = narration.draft.answer.verdict, []
        opening = [verdict.text] if verdict and not self.shown else []
        whole = "\n\n".join(filter(None, (verdict.text if verdict else "", narration.prose)))
        for lead in filter(None, (*opening, whole)):
            if (self._withdrawn + lead).startswith(self.shown) or narration.prose:
                pieces.append(self._continuing(lead).removeprefix(self.shown))
                self.shown += pieces[-1]
        return list(filter(None, pieces))

    def _continuing(self, lead: str) -> str:
        """What the user has cannot be taken back, so an opening that does not continue it comes after it."""
        if not (self._withdrawn + lead).startswith(self.shown):
            language = self.rules.reading.trip.language
            self._withdrawn = f"{self.shown}\n\n{MESSAGES.text(language, 'second_look')}\n\n"
        return self._withdrawn + lead

    def _ask(
        self, chain: Chain, inputs: dict[str, Any], unlabelled: bool, aloud: bool = True
    ) -> Script[Reply]:
        narration = Narration(self._open, unlabelled)
        self._narration = narration if aloud else None
        parsed = yield Ask(chain, inputs)
        if isinstance(parsed, AgentFinish):
            narration.hear(str(parsed.return_values["output"]).strip(), whole=True)
            return narration
        return parsed if isinstance(parsed, list) else [parsed]

    def _open(self, tag: str) -> tuple[Draft, Check] | None:
        has_weather = self.rules.reading.wants_weather
        is_slip = tag == prompts.NO_WEATHER and self.rules.is_plainly_weather
        if tag in _WEATHERLESS and (not has_weather or (self.may_overrule and not is_slip)):
            draft = self.rules.without_weather().with_status(
                "needs_input" if tag == prompts.ASK else "answered"
            )
        elif self.draft or not has_weather:
            draft = self._understood(self.draft or self.own_draft())
            if tag == prompts.GENERAL and self._may_widen(draft):
                draft = self.draft = self.rules.in_general(draft)  # also for a repair
        else:
            return None
        exchanges = self.turn.before.exchanges
        earlier = [leg for exchange in exchanges for leg in exchange.legs]
        earlier += [leg for _, result in self._steps for leg in legs_of(result)]
        # A host's chat history has replies but not the facts behind them.
        said = [exchange.reply for exchange in exchanges if not exchange.legs]
        quoted = [
            self.turn.question,
            *said,
            self.chains.instructions if self.chains else "",
            *self._side_results(),
        ]
        return draft, Check(draft.decision, self._today(), draft.answer.units, earlier=earlier, quoted=quoted)

    def _may_widen(self, draft: Draft) -> bool:
        """Whether the verdict answers one particular question about given places and days."""
        trip = draft.reading.trip
        is_particular = trip.task != "report" or not {*trip.topics} <= {"weather", "suitable", "summary"}
        has_stays = bool(draft.answer.verdict) and trip.task not in ("search", "best_month")
        says_what_is_unknown = {"warnings", "safety", "closures"} & {*trip.topics}
        return self.may_overrule and is_particular and has_stays and not says_what_is_unknown

    def _understood(self, draft: Draft) -> Draft:
        """Without the rules' apologies for words that they left aside: the model has read them."""
        reading = _without(draft.reading, "weather_only", "not_understood")
        return draft if reading == draft.reading else self.turn.write(reading, draft.decision)

    def _is_waiting(self, prose: str) -> bool:
        """For prose that rests on no weather, and does not say whether it asks."""
        problem = self.rules.reading.problem
        lacks_something = problem and problem.code not in ("unclear", "place_unread")
        is_stuck = (lacks_something or any(map(self.failed, self._steps))) and not self._side_results()
        return bool(is_stuck) or prose.endswith(("?", "？"))

    def _scratchpad(self) -> list[Step]:
        """The model's steps, the last with what code has concluded, and any facts that they do not hold."""
        if not (self._steps and self.draft and self.draft.answer.verdict):
            return list(self._steps)
        action, result = self._steps[-1]
        in_view = isinstance(result, Leg) and self.draft is not self._own_draft
        concluded = facts.facts(self._understood(self.draft), tables=not in_view)
        return [*self._steps[:-1], (action, f"{result}\n{concluded}{prompts.ANSWER_IF_ENOUGH}")]

    def _side_results(self) -> list[str]:
        """What tools said beyond dates and weather: a sum, a host's result."""
        return [
            f"{step[0].tool}: {step[1]}"
            for step in self._steps
            if not (self.failed(step) or is_correction(step) or isinstance(step[1], DateRange))
        ]

    def _today(self) -> date:
        """At the destination, as far as it is known."""
        stops = (self.draft or self.rules).reading.trip.stops
        return self.turn.desk.clock.today(stops[0].place.timezone if stops else None)

    def _inputs(self, **particular: Any) -> dict[str, Any]:
        language, today = self.rules.reading.trip.language, self._today()
        own = "English" if self.turn.settings.language else "the language that the user writes in"
        return {
            "input": self.turn.question,
            "today": f"{weekday_name(today)} {today}",
            "language": "Chinese (中文)" if language == "zh" else own,
            "instructions": self.chains.instructions if self.chains else "",
            "chat_history": prompts.recent_turns(history.as_text(self.turn.before)),
            **particular,
        }


def _without(reading: Reading, *codes: str) -> Reading:
    return replace(reading, notes=tuple(note for note in reading.notes if note.code not in codes))


def _action(tool: str, arguments: dict[str, str]) -> AgentAction:
    log = f"Action: {tool}\nAction Input: {json.dumps(arguments, ensure_ascii=False)}"
    return AgentAction(tool, arguments, f"The question says what to look up.\n{log}")
