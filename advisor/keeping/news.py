"""Changes in words, at the head of an answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby

from advisor.answer import Answer, Change
from advisor.keeping.changes import Comparison
from advisor.keeping.kept import WORDS
from advisor.writing.words import Words
from advisor_tools.advice.thresholds import WET_DAY_MM
from advisor_tools.units import Measures

_ORDER = {"warning": 0, "forecast": 2, "packing": 3}


def leading_with(found: Comparison, answer: Answer, today: date) -> Answer:
    """Warnings first, then days that changed, days newly forecast, and the bag."""
    ordered = sorted(found.changes, key=lambda change: _ORDER.get(change.what, 1))
    news = "\n".join(_sentences(ordered, Words(answer.language, Measures(answer.units), today)))
    news = news or WORDS.text(answer.language, "unchanged" if found.is_complete else "unchecked")
    return replace(answer, lead=f"{news}\n\n{answer.lead}".strip(), changes=tuple(ordered))


def _sentences(changes: Sequence[Change], words: Words) -> Iterator[str]:
    """Neighbours that differ only in their day, or in their item, share a sentence."""

    def subject(change: Change) -> tuple[str, str, object]:
        return change.place, change.what, change.what in _ORDER or (change.before, change.after)

    for _, members in groupby(changes, subject):
        group = list(members)
        what, before, after = group[0].what, group[0].before, group[0].after
        days = [each.date for each in group if each.date]
        parts = {"place": group[0].place, "days": words.days(days) if days else ""}
        if isinstance(before, int | float) and isinstance(after, int | float):
            parts |= {"before": _figure(what, before, words), "after": _figure(what, after, words)}
            turned = what in ("rain", "snow") and min(before, after) < WET_DAY_MM
            what += (".up" if after > before else ".down") + ".turned" * turned
        elif what == "sky":
            what += f".{after}"
        names = words.series([str(each.after) for each in group])
        yield WORDS.text(words.language, what, names=names, **parts)


def _figure(what: str, value: float, words: Words) -> str:
    measures = words.measures
    units = {"rain": measures.rain, "snow": measures.snow, "wind": measures.wind, "air": "{:.0f}".format}
    return units[what](value) if what in units else measures.temperature(value)
