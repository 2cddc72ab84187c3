"""The chat on a terminal."""

from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.shortcuts import CompleteStyle

from advisor.cli.dialogue import Dialogue
from advisor.cli.output import Output
from advisor.cli.session import Session
from advisor.cli.words import CommandError, message
from advisor.render.text import harmless
from advisor_tools.notes import Note

_COMPLETIONS = (
    "/help|/reset|/open |/save |/quit|/set home |/set units metric|/set units imperial|"
    "/set language zh|/set language en|/set language auto"
).split("|")
_YES = ("y", "yes", "是", "好")


def chat(session: Session, output: Output) -> None:
    terminal = create_output(always_prefer_tty=True)
    if isinstance(terminal, Vt100_Output):
        terminal.enable_cpr = False  # only menus need the cursor's position, and not every terminal tells it
    editor: PromptSession[str] = PromptSession(
        "> ",
        completer=WordCompleter(_COMPLETIONS, sentence=True),
        complete_style=CompleteStyle.READLINE_LIKE,
        complete_while_typing=False,
        output=terminal,
    )

    def confirm(question: Note) -> bool:
        asker: PromptSession[str] = PromptSession(harmless(question.text(output.language)), output=terminal)
        return asker.prompt().strip().lower() in _YES

    dialogue = Dialogue(session, output, confirm)
    if not session.options.trip:
        output.say(message("banner"))
    session.load_in_background()
    with suppress(EOFError):
        while True:
            _exchange(editor, dialogue)


def _exchange(editor: PromptSession[str], dialogue: Dialogue) -> None:
    line = ""
    try:
        dialogue.output.say("")
        if line := editor.prompt().strip():
            dialogue.take(line)
    except KeyboardInterrupt:
        dialogue.output.say(message("cancelled") if line else message("how_to_leave"))
    except CommandError as error:
        dialogue.output.say(error.note)
