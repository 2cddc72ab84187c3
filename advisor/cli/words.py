"""The command line's messages, and the error that carries one."""

from functools import partial
from types import SimpleNamespace

from advisor_tools.locales import Messages
from advisor_tools.notes import Note

message = Messages("terminal").note


class CommandError(Exception):
    """Something the user can mend; `note` says how."""

    def __init__(self, note: Note) -> None:
        super().__init__(note.en)
        self.note = note


# Older names, for check.py and session.py.
MODEL, WORKS, BROKEN, NO_MODEL = map(message, ("model", "works", "broken", "no_model"))
LOADING, LOOKING_UP, READING = map(message, ("loading", "looking_up", "reading"))
ASKING_MODEL = message("asking_model")
BAD_SETTING = SimpleNamespace(fill=partial(message, "bad_setting"))
