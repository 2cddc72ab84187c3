"""From the options to an exit code."""

import sys
from contextlib import suppress
from enum import IntEnum
from importlib.util import find_spec
from io import BufferedReader
from typing import cast

from advisor.cli import saving
from advisor.cli.arguments import Options
from advisor.cli.check import check
from advisor.cli.decoding import NotTextError, read_lines
from advisor.cli.dialogue import Dialogue
from advisor.cli.environment import Environment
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
    path = options.save and saving.destination(options.save)
    if path:
        saving.may_replace(path)
    code = _converse(session, output)
    try:
        if path:
            output.say(saving.save(session, path))
    except CommandError as error:
        output.say(error.note)
        return code or Exit.FAILED
    return code


def _converse(session: Session, output: Output) -> Exit:
    dialogue = Dialogue(session, output)
    if session.options.question:
        return Exit[dialogue.ask(session.options.question).status.upper()]
    if sys.stdin is None:
        return Exit.ANSWERED
    if sys.stdin.isatty():
        from advisor.cli.chat import chat

        chat(session, output)
        return Exit.ANSWERED
    try:
        with suppress(EOFError):
            for line in read_lines(cast(BufferedReader, sys.stdin.buffer)):
                dialogue.take(line)
    except NotTextError as error:
        raise CommandError(message("not_text", path="stdin")) from error
    return Exit.ANSWERED


def _serve(session: Session) -> Exit:
    if not find_spec("mcp"):
        raise CommandError(message("needs_mcp"))
    from advisor.cli.mcp_server import AdvisorServer

    AdvisorServer(session.weather).run()
    return Exit.ANSWERED
