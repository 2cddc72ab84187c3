"""One conversation at the command line, answered by the rules alone or through the agent."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from advisor.answer import Answer
from advisor.cli.arguments import Options
from advisor.cli.environment import Environment
from advisor.cli.progress import Progress
from advisor.cli.words import CommandError, message
from advisor.conversation.state import Conversation
from advisor.keeping.kept import Shown
from advisor.settings import Settings
from advisor_tools.clock import Clock
from advisor_tools.decisions.trip import Trip
from advisor_tools.threads import in_background

if TYPE_CHECKING:
    from advisor.agent.executor import AdvisorExecutor
    from advisor.conversation.request import Request
    from advisor.turn import Turn
    from advisor_tools.itinerary import Itinerary
    from advisor_tools.weather import WeatherService

ANSWERS_KEPT = 20
Document = tuple["Request", str] | tuple[()]  # an opened itinerary as it was read, and its text


@contextmanager
def _reading_settings() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise CommandError(message("bad_setting", cause=error)) from error


class Session:
    def __init__(self, options: Options, env: Environment) -> None:
        self.options = options
        self.env = env
        self.clock = Clock(options.today)
        with _reading_settings():
            self.settings = Settings.from_env(env)
        self.reset()
        self._executor: AdvisorExecutor | None = None
        self._loader: Thread | None = None

    @cached_property
    def weather(self) -> "WeatherService":
        from advisor_tools.weather import WeatherService

        with _reading_settings():
            return WeatherService.from_env(self.env, self.clock)

    def load_in_background(self) -> None:
        """Do the slow imports while the user types."""
        self._loader = Thread(target=self._load, daemon=True)
        self._loader.start()

    def wait_until_loaded(self) -> None:
        if self._loader:
            self._loader.join()

    def reset(self) -> None:
        self.conversation = Conversation()
        self.answers: list[tuple[Trip, Answer]] = []  # the latest with weather in them, for saving
        self.undated: Itinerary | None = None  # an opened file that waits for its dates
        self.kept_at: Path | None = None  # the .trip file that is open
        self.shown = Shown()  # the weather in it

    def ask(self, question: str, progress: Progress, document: Document = ()) -> Answer:
        """Nothing is remembered until the answer is whole, so an interrupted question leaves no trace."""
        progress.status(message("loading"))
        self.wait_until_loaded()
        respond = self._by_agent if self.settings.has_model else self._by_rules
        return self._remember(*respond(question, progress, document))

    def resume(self, trip: Trip) -> Answer:
        """Start again from a kept trip."""
        answer, conversation = self._conclude(trip)
        self.reset()
        return self._remember(answer, replace(conversation, said=()))

    def answer_for(self, trip: Trip, prose: str = "") -> Answer:
        """By the rules, apart from the conversation. `prose` is an earlier answer's, already checked."""
        return self._conclude(trip, prose)[0]

    def _conclude(self, trip: Trip, prose: str = "") -> tuple[Answer, Conversation]:
        from advisor.conversation.reading import Reading
        from advisor_tools.decisions import decide, look_up

        turn = self._turn("", Conversation())
        # This process may end before a slow feed answers, so wait for it as a question about warnings would.
        facts = look_up(replace(trip, topics=(*trip.topics, "warnings")), turn.desk)
        return turn.finish(turn.write(Reading(trip), decide(trip, facts)), prose)

    def _remember(self, answer: Answer, conversation: Conversation) -> Answer:
        self.conversation, self.undated = conversation, None
        if answer.legs and conversation.trip:
            self.answers = [*self.answers, (conversation.trip, answer)][-ANSWERS_KEPT:]
            planned = {(stop.place.latitude, stop.place.longitude) for stop in conversation.trip.plan}
            if planned.isdisjoint((each.latitude, each.longitude) for each in self.shown.places):
                self.kept_at = None  # this is another trip, which must not replace that one unasked
        return answer

    def change(self, variable: str, value: str | None) -> None:
        """Change a setting from the next question on, keeping the conversation."""
        self.wait_until_loaded()
        self.env[variable] = value or ""
        self.settings = Settings.from_env(self.env)
        self._executor = None
        if variable == "ADVISOR_UNITS" and (trip := self.conversation.trip):
            self.conversation = replace(self.conversation, trip=replace(trip, units=self.settings.units))

    def _load(self) -> None:
        import_module("advisor.turn")
        if self.settings.has_model:
            with suppress(CommandError):  # the first question meets it again, and reports it
                self._agent()

    def _turn(self, question: str, before: Conversation, document: Document = ()) -> "Turn":
        self.wait_until_loaded()
        from advisor.turn import Turn
        from advisor_tools.desk import Desk

        request, text = document or (None, "")
        return Turn(question, before, self.settings, Desk(self.weather), request=request, document=text)

    def _by_rules(self, question: str, progress: Progress, document: Document) -> tuple[Answer, Conversation]:
        progress.status(message("looking_up"))
        turn = self._turn(question, self.conversation, document)
        draft = turn.by_rules()
        for step in draft.look_ups():
            progress.step(*step)
        return turn.finish(draft)

    def _by_agent(self, question: str, progress: Progress, document: Document) -> tuple[Answer, Conversation]:
        if self._executor is None and self.options.strategy == "auto":
            self._fetch_ahead(question, document)
        executor = self._agent()
        from advisor.agent.executor import OPENED
        from advisor.agent.text_stream import TextListener

        progress.status(message("reading"))
        inputs = {"input": question, "state": self.conversation.to_dict(), OPENED: document}
        listener = TextListener(progress.heard, rest=False)
        for chunk in executor.stream(inputs, {"callbacks": [listener] if progress.so_far else []}):
            for action in chunk.get("actions", ()):
                progress.acting(action.tool_input)
            for step in chunk.get("steps", ()):
                progress.step(step.action.tool, step.action.tool_input, step.observation, step.action.log)
                progress.status(message("asking_model"))
        return chunk["answer"], Conversation.from_dict(chunk["state"])

    def _fetch_ahead(self, question: str, document: Document) -> None:
        """The draft's weather reaches the cache while LangChain is being imported."""
        from advisor_tools.decisions import look_up

        turn = self._turn(question, self.conversation, document)
        reading = turn.apply(turn.read())
        if reading.wants_weather:
            in_background(lambda: look_up(reading.trip, turn.desk))

    def _agent(self) -> "AdvisorExecutor":
        if self._executor is None:
            from advisor.agent import hub
            from advisor.agent.create import create_advisor

            name = self.options.hub_prompt
            with _reading_settings():
                self._executor = create_advisor(
                    strategy=self.options.strategy,
                    prompt=hub.pull(name, self.env) if name else None,
                    today=self.options.today,
                    env=dict(self.env),
                )
        return self._executor
