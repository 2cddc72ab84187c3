"""--trip and /open. Only the user names a file: no model or tool reaches this."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from os.path import expanduser, isfile
from pathlib import Path

from advisor.answer import Answer
from advisor.cli.files import read_text, write_text
from advisor.cli.progress import Progress
from advisor.cli.session import Session
from advisor.cli.words import CommandError, message
from advisor.conversation.request import Request, Stay
from advisor.keeping import kept
from advisor.keeping.changes import compare
from advisor.keeping.news import leading_with
from advisor.keeping.whole import whole
from advisor_tools import places
from advisor_tools.itinerary import Itinerary, open_itinerary
from advisor_tools.itinerary.files import agrees
from advisor_tools.notes import Language, Problem
from advisor_tools.text import has_han


@dataclass(frozen=True)
class Opened:
    answer: Answer
    record: Callable[[], None] | None = None  # to call once the answer has been shown


def open_file(session: Session, name: Path, question: str, progress: Progress) -> Opened:
    """The answer is about the whole trip, or to `question` if there is one."""
    path = Path(expanduser(name))  # noqa: PTH111 - unlike pathlib, os.path takes any name without raising
    asked_in = _language_of(question) if question else None
    language = session.settings.language or asked_in
    if path.suffix.lower() == kept.SUFFIX:
        return _reopen(session, path, question, language, progress)
    plan = open_itinerary(path, session.clock.today())
    if isinstance(plan, Problem):
        raise CommandError(plan)
    so_far = session.conversation.trip
    language = language or (so_far.language if so_far else _language_of(plan.text))
    if plan.question and question and is_reply(question, plan):
        return Opened(complete(session, plan, question, language, progress))
    answer = _begin(session, plan, language, replace(progress, so_far=None) if question else progress)
    return Opened(session.ask(question, progress).noting(plan.notes) if question and answer.legs else answer)


def is_reply(line: str, plan: Itinerary) -> bool:
    """A line about somewhere else is a new question, whatever date it holds."""
    if plan.question and plan.question.code == "plan_unsure":  # anything but a yes is the trip, retyped
        return agrees(line)
    known = (plan.origin, *(leg.place for leg in plan.legs))
    return all(found.place in known for found in places.scan(line) if found.place and found.sure)


def complete(session: Session, plan: Itinerary, reply: str, language: Language, progress: Progress) -> Answer:
    completed = plan.answered(reply)
    if isinstance(completed, Problem):
        raise CommandError(completed)
    return _begin(session, completed, language, progress)


def _begin(session: Session, plan: Itinerary, language: Language, progress: Progress) -> Answer:
    if plan.question:
        session.undated = plan
        return Answer(plan.question.text(language), language, "needs_input").noting(plan.notes)
    request = Request(
        topics=("weather", "packing"),
        stops=tuple(Stay(leg.place.name, leg.dates.query, leg.place) for leg in plan.legs if leg.dates),
        language=language,
        scope="new",
        origin=plan.origin,
        travelling=False,  # each leg ends where the file says
        in_turn=True,
        notes=plan.notes,
    )
    answer = session.ask("", progress, (request, plan.text))
    session.kept_at = None
    return answer


def _reopen(
    session: Session, path: Path, question: str, language: Language | None, progress: Progress
) -> Opened:
    if not isfile(path):  # noqa: PTH113
        raise CommandError(message("no_file", path=path))
    text = read_text(path)
    stored = kept.loads(text, str(path))
    if isinstance(stored, Problem):
        raise CommandError(stored)
    units = session.settings.units if session.env.get("ADVISOR_UNITS") else stored.trip.units
    trip = replace(stored.trip, language=language or stored.trip.language, units=units)
    progress.status(message("looking_up"))
    answer = session.resume(whole(trip, trip.plan))
    found = compare(stored.shown, answer, session.clock)
    session.kept_at, session.shown = path.resolve(), found.shown
    if question:
        answer = session.ask(question, replace(progress, so_far=None))  # the changes must come first

    def record() -> None:
        try:
            if read_text(path) == text:  # else it was saved again meanwhile
                write_text(path, kept.dumps(replace(stored, shown=found.shown)), replace=True)
        except CommandError as error:
            raise CommandError(kept.WORDS.note("not_recorded", path=path)) from error

    if question and not found.changes:
        return Opened(answer)
    return Opened(leading_with(found, answer, session.clock.today()), record)


def _language_of(text: str) -> Language:
    return "zh" if has_han(text) else "en"
