"""--save and /save."""

import json
from collections.abc import Callable
from os.path import expanduser, isdir, lexists, realpath
from pathlib import Path

from advisor.answer import Answer
from advisor.cli.files import write_text
from advisor.cli.session import Session
from advisor.cli.words import CommandError, message
from advisor.keeping import kept
from advisor.keeping.changes import compare
from advisor.keeping.whole import covers, whole
from advisor.render.calendar import calendar, stays
from advisor.render.html import page
from advisor.render.markdown import markdown
from advisor_tools.dates import DateRange
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.notes import Note

Confirm = Callable[[Note], bool]
_SUFFIXES = (kept.SUFFIX, ".html", ".md", ".json", ".ics")


def destination(name: Path) -> Path:
    """Checked before any work is done. Unlike pathlib, os.path takes any name without raising."""
    path = Path(expanduser(name))  # noqa: PTH111
    if path.suffix.lower() not in _SUFFIXES:
        raise CommandError(message("save_format"))
    if not isdir(path.parent):  # noqa: PTH112
        raise CommandError(message("no_folder", path=path.parent))
    return path


def may_replace(path: Path, opened: Path | None, confirm: Confirm | None = None) -> bool:
    """Whether a file is there and may go: it is the open kept trip, or the user agrees. Raises if not."""
    if not lexists(path):
        return False
    is_open = opened and path.suffix.lower() == kept.SUFFIX and realpath(path) == realpath(expanduser(opened))  # noqa: PTH111
    if is_open or (confirm and confirm(message("replace_file", path=path))):
        return True
    raise CommandError(message("file_exists", path=path))


def save(session: Session, path: Path, confirm: Confirm | None = None) -> Note:
    if not session.answers:
        raise CommandError(message("nothing_to_save"))
    replaces, suffix = may_replace(path, session.kept_at, confirm), path.suffix.lower()
    trip, answer = _whole_trip(session)
    if suffix == kept.SUFFIX:
        stops = trip.plan or [Stop(leg.place, DateRange(leg.start, leg.end)) for leg in stays(answer)]
        answer = answer if covers(answer, stops) else session.answer_for(whole(trip, stops))
        shown = compare(session.shown, answer, session.clock).shown
        write_text(path, kept.dumps(kept.Kept(whole(trip, stops), shown)), replace=replaces)
        session.kept_at, session.shown = path.resolve(), shown
        return message("saved.trip", path=path)
    if suffix == ".json":
        text = json.dumps(answer.to_dict(), ensure_ascii=False, indent=2) + "\n"
    elif suffix == ".ics":
        text = calendar(answer, session.clock.now("UTC"))
    else:
        answer = _to_share(session, trip, answer)
        text = page(answer, session.clock.today()) if suffix == ".html" else markdown(answer)
    write_text(path, text, replace=replaces)
    return message("saved", path=path)


def _whole_trip(session: Session) -> tuple[Trip, Answer]:
    """The last answer if it is about the whole plan, or if there is no plan; otherwise one that is."""
    trip, answer = session.answers[-1]
    if not trip.plan or covers(answer, trip.plan):
        return trip, answer
    trip = whole(trip, trip.plan)
    return trip, session.answer_for(trip)


def _to_share(session: Session, trip: Trip, last: Answer) -> Answer:
    """Its reader saw no earlier answer, so it has every caveat, and the fullest advice a model gave."""
    advice = [each.prose for _, each in session.answers if trip.plan and covers(each, trip.plan)]
    is_brief = trip.plan and not last.tables
    prose = max([last.prose, *advice], key=len)
    return session.answer_for(whole(trip, trip.plan) if is_brief else trip, prose)
