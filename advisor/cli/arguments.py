"""The command line's flags."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from io import TextIOWrapper
from os import fsencode
from pathlib import Path
from typing import get_args

from advisor import __version__
from advisor.settings import Reader, Strategy
from advisor_tools.notes import Language
from advisor_tools.text.decoding import decode
from advisor_tools.units import Units

YEARS = range(1900, 2201)

_EPILOG = """examples:
  advisor                                   chat
  advisor "Lisbon on Saturday, do I need a jacket?"
  advisor "下周末去杭州穿什么？"
  advisor --trip plan.xlsx --save june.trip
  advisor --json < questions.txt            one conversation, a question a line

exit codes: 0 answered, 1 failed, 2 bad usage, 3 needs more from you"""


@dataclass(frozen=True)
class Options:
    question: str | None
    json: bool
    today: date | None
    offline: bool
    model: str | None
    no_model: bool
    strategy: Strategy
    reader: Reader | None
    hub_prompt: str | None
    units: Units | None
    lang: Language | None
    trip: Path | None
    changes_only: bool
    save: Path | None
    verbose: bool
    check: bool
    mcp: bool


def parse(argv: Sequence[str] | None) -> Options:
    """Exits with code 2 and the usage on a mistake."""
    for stream in (sys.stdout, sys.stderr):  # before the first word is printed, which may be --help
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    parser = build_parser()
    # A leading space keeps argparse from taking a southern latitude, as in -33.9,151.2, for a flag.
    given = [re.sub(r"^(?=-\d)", " ", word) for word in (sys.argv[1:] if argv is None else argv)]
    values = vars(parser.parse_intermixed_args(given))
    words = values.pop("question")
    options = Options(question=" ".join(words).strip() if words else None, **values)
    if options.question == "":
        parser.error("the question is empty")
    if (options.check or options.mcp) and (options.question or options.save or options.trip):
        parser.error("--check and --mcp take no question, --trip or --save")
    if options.changes_only and (options.question or not str(options.trip).lower().endswith(".trip")):
        parser.error("--changes-only needs --trip FILE.trip, and takes no question")
    return options


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="advisor",
        usage="%(prog)s [options] [QUESTION]",
        description="Travel and weather advice, in Chinese or English.",
        epilog="\n".join(filter(_can_be_shown, _EPILOG.split("\n"))),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("question", nargs="*", type=_word, metavar="QUESTION", help="answer this and leave")
    add("--json", action="store_true", help="print one answer object a line")
    add("--today", type=_day, metavar="YYYY-MM-DD", help="take this date, at 09:00, as now")
    add("--offline", action="store_true", help="use cached or typical weather only")
    add("--units", choices=get_args(Units), help="metric unless the question says otherwise")
    add("--lang", choices=get_args(Language), help="answer in this language, not the question's")
    add("--trip", type=Path, metavar="FILE", help="start from an itinerary or a kept .trip file")
    add("--changes-only", action="store_true", help="print nothing unless the kept trip's weather changed")
    add("--save", type=Path, metavar="FILE", help="write a new .trip, .html, .md, .json or .ics file")
    add("--verbose", action="store_true", help="show each step, then calls, tokens and seconds")
    writer = parser.add_mutually_exclusive_group().add_argument
    writer("--model", metavar="NAME", help="the chat model to use")
    writer("--no-model", action="store_true", help="let the rules write every answer")
    add("--strategy", choices=get_args(Strategy), default="auto", help="how the model works (default: auto)")
    add("--reader", choices=get_args(Reader), help="rules: the model may not correct the look-up")
    add("--hub-prompt", metavar="OWNER/NAME", help="take the ReAct prompt from LangChain Hub")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--check", action="store_true", help="try the model and each weather source")
    instead("--mcp", action="store_true", help="serve the tools over MCP on stdio")
    add("--version", action="version", version=f"advisor {__version__}")
    return parser


def _can_be_shown(line: str) -> bool:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return line.encode(encoding, "ignore").decode(encoding) == line


def _word(text: str) -> str:
    """Python leaves surrogates for an argument that is not in the locale's encoding."""
    word = decode(fsencode(text)) if re.search("[\udc80-\udcff]", text) else text
    if word is None:
        raise ArgumentTypeError("its encoding is unknown; set the terminal to UTF-8")
    return word


def _day(text: str) -> date:
    with suppress(ValueError):
        day = date.fromisoformat(text)
        if day.isoformat() == text and day.year in YEARS:
            return day
    raise ArgumentTypeError(f"{text!r} is not a date like 2026-06-10, from {YEARS[0]} to {YEARS[-1]}")
