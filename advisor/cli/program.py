"""From the options to an exit code."""

import sys
from contextlib import suppress
from enum import IntEnum
from importlib.util import find_spec
from io import BufferedReader
from typing import cast

from advisor.answer import Answer
from advisor.cli.arguments import Options
from advisor.cli.check import check
from advisor.cli.dialogue import Dialogue
from advisor.cli.environment import Environment
from advisor.cli.files import read_lines
from advisor.cli.output import Output, UnwritableError
from advisor.cli.session import Session
from advisor.cli.words import CommandError, message


class Exit(IntEnum):
    ANSWERED = 0
    FAILED = 1
    BAD_USAGE = 2
    NEEDS_INPUT = 3


def run(options: Options) -> int:
    output = Output(options)
    try:
        return _dispatch(options, output)
    except CommandError as error:
        output.say(error.note)
        return Exit.BAD_USAGE
    except UnwritableError:
        return Exit.FAILED


def _dispatch(options: Options, output: Output) -> Exit:
    session = Session(options, Environment.load(options, output.say))
    output.language = session.settings.language or output.language
    if options.mcp:
        return _serve(session)
    if options.check:
        return Exit.ANSWERED if check(session, output) else Exit.FAILED
    if not session.settings.has_model and (options.hub_prompt or options.strategy != "auto"):
        output.say(message("needs_model", flag="--hub-prompt" if options.hub_prompt else "--strategy"))
    if not options.save:
        return _converse(session, output)
    from advisor.cli import saving

    path = saving.destination(options.save)
    saving.may_replace(path, options.trip)
    code = _converse(session, output)
    try:
        saved = saving.save(session, path)
    except CommandError as error:
        output.say(error.note)
        return code or Exit.FAILED
    if not options.changes_only:
        output.say(saved)
    return code


def _converse(session: Session, output: Output) -> Exit:
    options, dialogue, code = session.options, Dialogue(session, output), Exit.ANSWERED
    if options.trip:
        code = _code(dialogue.open(options.trip, options.question or "", changes_only=options.changes_only))
    elif options.question:
        code = _code(dialogue.ask(options.question))
    if options.question or options.changes_only or sys.stdin is None:
        return code
    if sys.stdin.isatty():
        if options.trip and not session.undated and (options.save or not output.on_terminal):
            return code  # the file was only to be turned into another
        from advisor.cli.chat import chat

        chat(session, output)
        return Exit.ANSWERED
    with suppress(EOFError):
        for line in read_lines(cast(BufferedReader, sys.stdin.buffer)):
            code = Exit.ANSWERED
            dialogue.take(line)
    return code


def _code(answer: Answer | None) -> Exit:
    return Exit[answer.status.upper()] if answer else Exit.ANSWERED


def _serve(session: Session) -> Exit:
    if not find_spec("mcp"):
        raise CommandError(message("needs_mcp"))
    from advisor.cli.mcp_server import AdvisorServer

    AdvisorServer(session.weather).run()
    return Exit.ANSWERED
