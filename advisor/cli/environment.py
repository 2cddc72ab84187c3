"""One mapping of settings: flags beat the environment, which beats ./.env, which beats saved settings."""

import os
import re
from collections import ChainMap
from collections.abc import Callable
from io import StringIO
from pathlib import Path

from advisor.cli import preferences
from advisor.cli.arguments import Options
from advisor.cli.files import read_text
from advisor.cli.words import CommandError, message
from advisor_tools.notes import Note

_MODEL_VARIABLES = ("OPENAI_API_KEY", "OPENAI_BASE_URL", "ADVISOR_MODEL")
_OWN_PREFIXES = ("ADVISOR_", "WEATHER_API_KEY", *_MODEL_VARIABLES)
_OWN_NAME = re.compile(rf"\W*(?:\w+\W+)?({'|'.join(_OWN_PREFIXES)})", re.IGNORECASE)


class Environment(ChainMap[str, str]):
    """Strongest first: changes made by /set, flags, the environment, ./.env, saved settings."""

    @classmethod
    def load(cls, options: Options, warn: Callable[[Note], None]) -> "Environment":
        dotenv = _dotenv(warn)
        # Proxies, tracing and other providers' keys are read by libraries, straight from the environment.
        for name, value in dotenv.items():
            if not name.startswith(_OWN_PREFIXES) and "=" not in name:
                os.environ.setdefault(name, value)
        exported = {name: value for name, value in os.environ.items() if value.strip()}
        return cls({}, _flags(options), exported, dotenv, _saved(warn))

    def outranks_saved(self, variable: str) -> bool:
        return any(layer.get(variable) for layer in self.maps[1:-1])


def _flags(options: Options) -> dict[str, str]:
    given = {
        "ADVISOR_OFFLINE": "1" if options.offline else None,
        "ADVISOR_MODEL": options.model,
        "ADVISOR_READER": options.reader,
        "ADVISOR_UNITS": options.units,
        "ADVISOR_LANG": options.lang,
    }
    hidden = dict.fromkeys(_MODEL_VARIABLES if options.no_model else (), "")
    return {name: value for name, value in given.items() if value} | hidden


def _dotenv(warn: Callable[[Note], None]) -> dict[str, str]:
    text = read_text(Path(".env"))
    if not text:
        return {}
    from dotenv import dotenv_values
    from dotenv.parser import parse_stream

    readable = []
    for binding in parse_stream(StringIO(text)):
        source, first_line = binding.original
        if binding.error or (binding.key and not _is_usable(binding.key, binding.value)):
            blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
            warn(message("dotenv_line", line=first_line + blank_lines))  # not its text: it may hold a key
        else:
            readable.append(source)
    # A blank left over from .env.example must not hide a saved setting.
    values = dotenv_values(stream=StringIO("\n".join(readable)))
    return {name: value for name, value in values.items() if value}


def _is_usable(name: str, value: str | None) -> bool:
    """python-dotenv takes `advisor_home`, `$env:ADVISOR_HOME` or `ADVISOR_HOME:` for another's variable."""
    ours = name.startswith(_OWN_PREFIXES) and re.fullmatch("[A-Z0-9_]+", name)
    return value is not None and bool(ours or not _OWN_NAME.match(name))


def _saved(warn: Callable[[Note], None]) -> dict[str, str]:
    try:
        return preferences.load()
    except CommandError as error:
        warn(error.note)
        return {}
