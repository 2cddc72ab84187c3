"""The parts of an answer that the views set differently from its plain text."""

from typing import NamedTuple

from advisor.answer import Answer, PackingItem
from advisor_tools.locales import Messages
from advisor_tools.render.chart import WORDS


class Lead(NamedTuple):
    preface: str  # what changed in a kept trip, or that the question itself went unanswered
    verdict: str
    reasons: str  # the rules', in plain text
    prose: str  # a model's, in Markdown


def lead(answer: Answer) -> Lead:
    preface, verdict, rest = "", "", answer.lead
    if answer.verdict and answer.verdict.text and answer.verdict.text in rest:
        preface, verdict, rest = (part.strip() for part in rest.partition(answer.verdict.text))
    return Lead(preface, verdict, *(("", rest) if answer.written_by == "model" else (rest, "")))


def title(answer: Answer) -> tuple[str, str]:
    """The places, and the dates."""
    places = dict.fromkeys(leg.place.short_name(answer.language) for leg in answer.legs)
    first, last = min(leg.start for leg in answer.legs), max(leg.end for leg in answer.legs)
    if any(table.kind == "months" for table in answer.tables):
        return " · ".join(places), WORDS.text(answer.language, "climate")
    return " · ".join(places), str(first) if first == last else f"{first} – {last}"


def checklists(answer: Answer) -> list[tuple[str, list[PackingItem]]]:
    """Under their headings: what the weather and the plan call for, then the basics."""
    return [
        (WORDS.text(answer.language, key), items)
        for key, basic in (("packing", False), ("basics", True))
        if (items := [item for item in answer.packing if item.basic == basic])
    ]


def counted(packed: PackingItem) -> str:
    return f"{packed.item} × {packed.quantity}" if packed.quantity > 1 else packed.item


def advice_beside_checklists(answer: Answer) -> list[str]:
    """A checklist takes the place of the answer's own list."""
    heading = Messages("answers").text(answer.language, "packing.title")
    return [entry for entry in answer.advice if not entry.startswith(heading)]
