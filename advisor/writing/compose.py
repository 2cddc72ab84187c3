"""The rules' answer to a reading, and the signature that says who wrote it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from advisor.answer import Answer, Choice, Status, Verdict
from advisor.conversation.reading import Reading
from advisor.writing import cautions, clothing, rankings, timing
from advisor.writing.arithmetic import matching_days, statistics
from advisor.writing.passage import Passage
from advisor.writing.report import report
from advisor.writing.words import ANSWERS, Words
from advisor_tools.decisions import Decision
from advisor_tools.decisions.subjects import Task
from advisor_tools.decisions.trip import Trip
from advisor_tools.units import Measures

REMEMBERED_CAVEATS = 60
_WRITERS: dict[Task, Callable[[Decision, Words], Passage]] = {
    "search": rankings.search,
    "best_day": timing.best_day,
    "matching_days": matching_days,
    "best_hours": timing.best_hours,
    "best_month": timing.best_month,
    "statistics": statistics,
}
# Problems that no reply from the user can put right.
_FAILURES = ("too_long", "too_many", "outage", "unavailable")


@dataclass(frozen=True)
class Told:
    """What earlier answers said."""

    trip: Trip | None = None  # as last decided, with its winner
    packed: tuple[tuple[str, int], ...] = ()  # the last packing list, to say what an edit changes
    said: tuple[str, ...] = ()  # caveats that are not repeated

    def saying(self, *caveats: str) -> "Told":
        return replace(self, said=tuple(dict.fromkeys((*self.said, *caveats)))[-REMEMBERED_CAVEATS:])


def write(reading: Reading, decision: Decision | None, told: Told) -> tuple[Answer, Told]:
    """`decision` is None when nothing was looked up. The answer still wants its `sign`."""
    trip = decision.trip if decision else reading.trip
    w = Words(trip.language, Measures(trip.units))
    if not decision or not decision.visits:
        lead, status = _without_weather(reading, w)
        answer = Answer(lead, trip.language, status, units=trip.units)
        return answer.noting(reading.notes), replace(told, trip=trip)

    w = replace(w, today=decision.today, shown=tuple(visit.place for visit in decision.visits))
    packed = told.packed if reading.follows_up else ()
    if trip.task in _WRITERS:
        passage = _WRITERS[trip.task](decision, w)
    elif trip.task == "compare" and len(decision.visits) > 1:
        passage = rankings.compare(decision, w, told.trip)
    else:
        passage = report(decision, w, dict(told.packed if reading.edited else ()))
        if decision.packing and ("packing" in trip.topics or (reading.edited and told.packed)):
            packed = tuple(decision.packing.quantities().items())
    caveats = cautions.caveats(decision, w, {*told.said, *(note.en for note in reading.notes)})
    verdict, choice = w.sentences([passage.verdict]), decision.choice
    credits = dict.fromkeys(credit for leg in (*decision.legs, *decision.consulted) for credit in leg.credits)
    answer = Answer(
        lead=w.sentences([verdict, *passage.support]),
        language=trip.language,
        units=trip.units,
        tables=tuple(passage.tables),
        warnings=caveats.warnings,
        advice=(*filter(None, passage.advice), *caveats.advice),
        footer=w("credits", sources=w.groups([*credits, "GeoNames"])),
        legs=decision.legs,
        choice=Choice(choice.place, choice.date, choice.month) if choice else None,
        packing=clothing.items(decision, w),
        verdict=Verdict(verdict, decision.verdict.grade, decision.verdict.yes),
    )
    said = (*(note.en for note in reading.notes), *caveats.keys)
    notes = (*reading.notes, *caveats.notes, *passage.notes)
    return answer.noting(notes), replace(told, trip=trip, packed=packed).saying(*said)


def _without_weather(reading: Reading, w: Words) -> tuple[str, Status]:
    if problem := reading.problem:
        failed = any(part in problem.code for part in _FAILURES)
        return problem.text(w.language), "failed" if failed else "needs_input"
    if reading.aside:
        return w(f"aside.{reading.aside}"), "answered"
    if area := reading.trip.search:
        return w("nothing_nearby", scope=rankings.scope(area, w)), "needs_input"
    return w("nothing_found"), "failed"


def sign(answer: Answer, told: Told, prose: str | None = None) -> tuple[Answer, Told]:
    """Put a model's checked `prose` under the verdict, in place of the rules' reasons; say who wrote it."""
    keys = ["by_rules"]
    if prose:
        lead = f"{answer.verdict.text}\n\n{prose}" if answer.verdict else prose
        answer = replace(answer, lead=lead, written_by="model")
        keys = ["by_model"] if "unchecked" in told.said else ["by_model", "unchecked"]
        told = told.saying("unchecked")
    parts = [answer.footer, *(ANSWERS.text(answer.language, key) for key in keys)]
    return replace(answer, footer=ANSWERS.text(answer.language, "space").join(filter(None, parts))), told
