"""The rules' answer to a reading, and the signature that says who wrote the lead."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from advisor.answer import Answer, Status
from advisor.brief import Brief
from advisor.conversation.reading import Reading
from advisor.conversation.state import Conversation
from advisor.writing import cautions, clothing, decisions, timing
from advisor.writing.arithmetic import statistics
from advisor.writing.report import report
from advisor.writing.scene import Scene
from advisor.writing.words import CATALOGUES, Words
from advisor_tools.decisions.subjects import Task
from advisor_tools.desk import Desk
from advisor_tools.units import Measures
from advisor_tools.weather.values import Leg

REMEMBERED_CAVEATS = 60
_WRITERS: dict[Task, Callable[[Scene], None]] = {
    "report": report,
    "compare": decisions.compare,
    "search": decisions.search,
    "best_day": timing.best_day,
    "matching_days": timing.matching_days,
    "best_hours": timing.best_hours,
    "best_month": timing.best_month,
    "statistics": statistics,
}
# Problems that no reply from the user can put right.
_FAILURES = ("too_long", "too_many", "outage", "unavailable")


def compose(reading: Reading, legs: Sequence[Leg], before: Conversation, desk: Desk) -> Brief:
    trip = reading.trip
    today = desk.clock.today(legs[0].place.timezone if legs else None)
    w = Words(trip.language, Measures(trip.units), today)
    from_climate = trip.task == "best_month" and trip.stops and not (reading.problem or reading.aside)
    if not legs and not from_climate:
        lead, status = _without_weather(reading, w)
        notes = tuple(note.text(w.language) for note in reading.notes)
        answer = Answer(lead, trip.language, status, units=trip.units, notes=notes)
        return Brief(answer, trip, before.packed, before.said)

    scene = Scene(reading, list(legs), before, desk, w)
    _WRITERS["report" if trip.task == "compare" and len(legs) < 2 else trip.task](scene)
    answer = Answer(
        lead=w.sentences(scene.lead),
        language=trip.language,
        units=trip.units,
        tables=tuple(scene.tables),
        warnings=tuple(cautions.warnings(scene)),
        advice=(*scene.advice, *cautions.care(scene), *cautions.holidays(scene)),
        notes=tuple(dict.fromkeys([*cautions.notes(scene), *scene.notes])),
        footer=_credits(scene),
        legs=tuple(scene.legs),
        choice=scene.choice,
        packing=tuple(scene.packing or clothing.items_for_the_trip(scene)),
    )
    if scene.choice:
        trip = replace(trip, chosen_place=scene.choice.place, chosen_day=scene.choice.date)
    elif trip.task != "report":
        trip = replace(trip, chosen_place=None, chosen_day=None)
    kept = before.packed if reading.follows_up else ()
    packed = tuple(scene.packed.items()) if scene.packed else kept
    return Brief(
        answer, trip, packed, (*before.said, *scene.said)[-REMEMBERED_CAVEATS:], tuple(scene.essentials)
    )


def _without_weather(reading: Reading, w: Words) -> tuple[str, Status]:
    if problem := reading.problem:
        failed = any(part in problem.code for part in _FAILURES)
        return problem.text(w.language), "failed" if failed else "needs_input"
    if reading.aside:
        return w(f"aside.{reading.aside}"), "answered"
    if area := reading.trip.search:
        return w("nothing_nearby", scope=decisions.scope(area, w)), "needs_input"
    return w("nothing_found"), "failed"


def _credits(scene: Scene) -> str:
    sources = dict.fromkeys(credit for leg in (*scene.legs, *scene.consulted) for credit in leg.credits)
    return scene.words("credits", sources=scene.words.groups([*sources, "GeoNames"]))


def sign(brief: Brief, prose: str | None, notes: Sequence[str]) -> Answer:
    """Put a model's checked `prose` in place of the rules' lead, or say that the rules wrote it."""
    answer = brief.answer
    wording = CATALOGUES[answer.language]
    writer = wording["by_model" if prose else "by_rules"]
    return replace(
        answer,
        lead=prose or answer.lead,
        written_by="model" if prose else "rules",
        advice=(*brief.essentials, *answer.advice) if prose else answer.advice,
        notes=(*answer.notes, *notes),
        footer=wording["space"].join(filter(None, (answer.footer, writer))),
    )
