"""What a line of input does: it is a question or a /command."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from advisor.answer import Answer
from advisor.cli import preferences
from advisor.cli.output import Output
from advisor.cli.progress import Progress
from advisor.cli.session import Session
from advisor.cli.words import CommandError, message
from advisor.render.text import harmless
from advisor_tools.notes import Note, Problem

_COMMAND = re.compile(r"[/／]([A-Za-z]+|\?)(?:\s+(.*))?", re.DOTALL)
_ASSIGNMENT = re.compile(r"(\w+)[\s=]+(.+)", re.DOTALL)
_UNSET = {"home": "none", "language": "auto"}


@dataclass(frozen=True)
class Dialogue:
    session: Session
    output: Output
    confirm: Callable[[Note], bool] | None = None  # only where someone is there to ask

    def ask(self, question: str) -> Answer:
        with self.output.progress() as progress:
            answer = self._reply(harmless(question), progress)
        self.output.answer(answer)
        progress.done(answer.usage)
        return answer

    def _reply(self, line: str, progress: Progress) -> Answer:
        if plan := self.session.undated:
            from advisor.cli import opening

            if opening.is_reply(line, plan):
                return opening.complete(self.session, plan, line, self.output.language, progress)
        return self.session.ask(line, progress)

    def open(self, path: Path, question: str = "", *, changes_only: bool = False) -> Answer | None:
        """None if nothing was shown."""
        self.session.wait_until_loaded()
        from advisor.cli.opening import open_file

        with self.output.progress(quiet=changes_only) as progress:
            opened = open_file(self.session, path, harmless(question), progress)
        if changes_only and not opened.answer.changes:
            return None
        self.output.answer(opened.answer)
        progress.done(opened.answer.usage)
        try:
            if opened.record:
                opened.record()
        except CommandError as error:
            self.output.say(error.note)
        return opened.answer

    def take(self, line: str) -> None:
        """Raises EOFError for /quit."""
        command = _COMMAND.fullmatch(line)
        if not command:
            self.ask(line)
            return
        try:
            if said := self._run(command[1].lower(), command[2] or ""):
                self.output.say(said)
        except CommandError as error:
            self.output.say(error.note)

    def _run(self, name: str, argument: str) -> Note | str:
        match name:
            case "help" | "?":
                return message("help")
            case "reset":
                self.session.reset()
                return message("reset")
            case "set":
                return self._set(argument) if argument else self._settings()
            case "open":
                if argument:
                    self.open(Path(_unquoted(argument)))
                return "" if argument else message("open_usage")
            case "save":
                from advisor.cli import saving

                return saving.save(self.session, saving.destination(Path(_unquoted(argument))), self.confirm)
            case "quit" | "exit":
                raise EOFError
        return message("unknown_command", name=f"/{name}")

    def _settings(self) -> str:
        values = {name: getattr(self.session.settings, name) for name in preferences.VARIABLES}
        return "\n".join(f"  {name:<10}{value or _UNSET[name]}" for name, value in values.items())

    def _set(self, argument: str) -> Note:
        name, value = self._read_assignment(argument)
        variable = preferences.VARIABLES[name]
        self.session.change(variable, value)
        self.output.language = self.session.settings.language or self.output.language
        try:
            preferences.store(name, value)
        except CommandError as error:
            self.output.say(error.note)
            return message("setting_not_saved")
        if self.session.env.outranks_saved(variable):
            self.output.say(message("setting_outranked", variable=variable))
        return message("setting_saved", name=name, value=value or _UNSET[name])

    def _read_assignment(self, argument: str) -> tuple[str, str | None]:
        parts = _ASSIGNMENT.fullmatch(argument)
        if not parts:
            raise CommandError(message("set_usage"))
        name, value = parts[1].lower(), _unquoted(parts[2])
        name = "language" if name == "lang" else name
        if value.lower() == _UNSET.get(name):
            return name, None
        if name == "home":
            return name, self._known_place(value)
        if name not in preferences.VARIABLES or not preferences.allows(name, value.lower()):
            raise CommandError(message("set_usage"))
        return name, value.lower()

    def _known_place(self, name: str) -> str:
        self.session.wait_until_loaded()
        from advisor_tools.desk import Desk

        place = Desk(self.session.weather).find(name)
        if isinstance(place, Problem):
            raise CommandError(place)
        for note in place.notes:
            self.output.say(note)
        return name


def _unquoted(text: str) -> str:
    return text.strip().strip("\"'“”")
