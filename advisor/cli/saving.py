"""--save and /save."""

import json
from collections.abc import Callable
from datetime import datetime
from os.path import expanduser, isdir, lexists
from pathlib import Path

from advisor.answer import Answer
from advisor.cli.files import write_text
from advisor.cli.session import Session
from advisor.cli.words import CommandError, message
from advisor.render.calendar import calendar
from advisor.render.markdown import markdown
from advisor_tools.notes import Note

_FORMATS: dict[str, Callable[[Answer, datetime], str]] = {
    ".md": lambda answer, _: markdown(answer),
    ".json": lambda answer, _: json.dumps(answer.to_dict(), ensure_ascii=False, indent=2) + "\n",
    ".ics": calendar,
}


def destination(name: Path) -> Path:
    """Checked before any work is done. Unlike pathlib, os.path takes any name without raising."""
    path = Path(expanduser(name))  # noqa: PTH111
    if path.suffix.lower() not in _FORMATS:
        raise CommandError(message("save_format"))
    if not isdir(path.parent):  # noqa: PTH112
        raise CommandError(message("no_folder", path=path.parent))
    return path


def may_replace(path: Path, confirm: Callable[[Note], bool] | None = None) -> bool:
    """Whether a file is there and the user agreed to lose it. Raises if one is there and they did not."""
    if not lexists(path):
        return False
    if confirm and confirm(message("replace_file", path=path)):
        return True
    raise CommandError(message("file_exists", path=path))


def save(session: Session, path: Path, confirm: Callable[[Note], bool] | None = None) -> Note:
    if session.trip_answer is None:
        raise CommandError(message("nothing_to_save"))
    text = _FORMATS[path.suffix.lower()](session.trip_answer, session.clock.now("UTC"))
    write_text(path, text, replace=may_replace(path, confirm))
    return message("saved", path=path)
