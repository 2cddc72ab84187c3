"""The rules' answer to a reading, and the signature that says who wrote it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from advisor.answer import Answer, Status, Verdict
from advisor.conversation.reading import Reading
from advisor.writing import cautions, clothing, moments, rankings, timing
from advisor.writing.arithmetic import matching_days, statistics
from advisor.writing.passage import Passage
from advisor.writing.report import report
from advisor.writing.summary import short_version
from advisor.writing.tables import day_tables
from advisor.writing.verdict import danger, new_plan, overall
from advisor.writing.words import ANSWERS, Words
from advisor_tools.advice.wishes import Bag
from advisor_tools.decisions import Decision
from advisor_tools.decisions.subjects import Task
from advisor_tools.decisions.trip import Trip
from advisor_tools.units import Measures
from advisor_tools.weather.warnings import storm_seasons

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
    notes = [note for note in reading.notes if note.code != "needs_model" or note.en not in told.said]
    heard = told.saying(*(note.en for note in notes))
    if not decision or not decision.visits:
        lead, status = _without_weather(reading, w)
        return Answer(lead, trip.language, status, units=trip.units).noting(notes), replace(heard, trip=trip)

    w = replace(w, today=decision.today, shown=tuple(visit.place for visit in decision.visits))
    edited = reading.edited or bool(told.trip and told.trip.bag != trip.bag and trip.bag != Bag())
    packed_before = dict(told.packed) if edited else {}
    with_list = bool(decision.packing and ("packing" in trip.topics or packed_before))
    is_brief = "summary" in trip.topics and "packing" not in trip.topics
    packed = told.packed if reading.follows_up else ()
    if decision.nights:
        passage = moments.stars(decision, w)
    elif trip.task in _WRITERS:
        passage = _WRITERS[trip.task](decision, w)
    elif trip.task == "compare" and len(decision.visits) > 1:
        passage = rankings.compare(decision, w, told.trip)
    elif is_brief:
        passage = Passage(overall(decision, w)[0])
    elif reading.in_general:
        passage = Passage(overall(decision, w)[0], tables=day_tables(decision, w))
    else:
        passage = report(decision, w, with_list, packed_before)
        packed = tuple(decision.packing.quantities().items()) if with_list and decision.packing else packed

    # That the question itself was not answered comes before the weather given in its place.
    admissions = [note.text(w.language) for note in notes if note.code == "weather_only"]
    changed = new_plan(decision, passage.verdict, w) if reading.edited else None
    verdict = w.sentences([danger(decision, w), changed, passage.verdict])
    credits = _credits(decision)
    answer = Answer(
        lead="\n".join([*admissions, verdict, *short_version(decision, w)]),
        language=trip.language,
        units=trip.units,
        footer=_credit_line([_in_short(credit) if credit in told.said else credit for credit in credits], w),
        legs=decision.legs,
        choice=decision.choice,
        packing=clothing.items(decision, w),
        verdict=Verdict(verdict, decision.verdict.grade, decision.verdict.yes),
    ).noting(note for note in notes if note.code != "weather_only")
    heard = replace(heard, trip=trip, packed=packed).saying(*credits)
    if is_brief:
        return answer, heard
    caveats = cautions.caveats(decision, w, set(heard.said))
    answer = replace(
        answer,
        lead="\n".join([*admissions, w.sentences([verdict, *passage.support])]),
        tables=tuple(passage.tables),
        warnings=caveats.warnings,
        advice=(*filter(None, passage.advice), *caveats.advice),
    )
    return answer.noting([*caveats.notes, *passage.notes]), heard.saying(*caveats.keys)


def _credits(decision: Decision) -> list[str]:
    sources = [credit for leg in (*decision.legs, *decision.consulted) for credit in leg.credits]
    sources += [storm_seasons.CREDIT] if decision.cautions.storm_seasons else []
    return [*dict.fromkeys(sources), "GeoNames"]


def _credit_line(credits: list[str], w: Words) -> str:
    """The sources give their credits in English. Links, licences and a host's own words stay as they are."""
    line = w.groups(dict.fromkeys(credits))
    english = ANSWERS.text("en", "credit.phrases").split("|")
    for phrase, own in zip(english, w("credit.phrases").split("|"), strict=True):
        line = line.replace(phrase, own)
    return w("credits", sources=line)


def _in_short(credit: str) -> str:
    """A source's name, once its link has been given."""
    return re.sub(r"^.* (by|from|via) ", "", re.split(r" \(|, ", credit)[0])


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
