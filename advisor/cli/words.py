"""The command line's messages, and the error that carries one."""

from advisor_tools.locales import Messages
from advisor_tools.notes import Note

message = Messages("terminal").note


class CommandError(Exception):
    """Something the user can mend; `note` says how."""

    def __init__(self, note: Note) -> None:
        super().__init__(note.en)
        self.note = note
