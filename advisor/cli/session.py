"""One conversation at the command line, answered by the rules alone or through the agent."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from advisor.answer import Answer
from advisor.cli.arguments import Options
from advisor.cli.environment import Environment
from advisor.cli.progress import Progress
from advisor.cli.words import CommandError, message
from advisor.conversation.state import Conversation
from advisor.settings import Settings
from advisor_tools.clock import Clock

if TYPE_CHECKING:
    from advisor.agent.executor import AdvisorExecutor
    from advisor_tools.weather import WeatherService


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
        self.conversation = Conversation()
        self.trip_answer: Answer | None = None  # the last one with a place in it, for saving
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

    def ask(self, question: str, progress: Progress) -> Answer:
        """Nothing is remembered until the answer is whole, so an interrupted question leaves no trace."""
        progress.status(message("loading"))
        self.wait_until_loaded()
        respond = self._by_agent if self.settings.has_model else self._by_rules
        answer, self.conversation = respond(question, progress)
        if answer.legs:
            self.trip_answer = answer
        return answer

    def reset(self) -> None:
        self.conversation, self.trip_answer = Conversation(), None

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

    def _by_rules(self, question: str, progress: Progress) -> tuple[Answer, Conversation]:
        from advisor.turn import Turn
        from advisor_tools.desk import Desk

        progress.status(message("looking_up"))
        turn = Turn(question, self.conversation, self.settings, Desk(self.weather))
        draft = turn.by_rules()
        for step in draft.look_ups():
            progress.step(*step)
        return turn.finish(draft)

    def _by_agent(self, question: str, progress: Progress) -> tuple[Answer, Conversation]:
        executor = self._agent()
        progress.status(message("reading"))
        for chunk in executor.stream({"input": question, "state": self.conversation.to_dict()}):
            for action in chunk.get("actions", ()):
                progress.acting(action.tool_input)
            for step in chunk.get("steps", ()):
                progress.step(step.action.tool, step.action.tool_input, step.observation, step.action.log)
                progress.status(message("asking_model"))
        return chunk["answer"], Conversation.from_dict(chunk["state"])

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
