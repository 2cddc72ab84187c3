"""The assumptions and questions that come of reading a turn."""

from collections.abc import Callable, Sequence
from datetime import date

from advisor_tools.decisions.trip import Stop
from advisor_tools.locales import Messages
from advisor_tools.notes import Language

SAY = Messages("reading")


def day_in_words(day: date) -> Callable[[Language], str]:
    return lambda language: f"{day.month}月{day.day}日" if language == "zh" else f"{day.day} {day:%b}"


def in_words(stops: Sequence[Stop]) -> Callable[[Language], str]:
    def one(stop: Stop, language: Language) -> str:
        days = (day_in_words(day)(language) for day in dict.fromkeys((stop.dates.start, stop.dates.end)))
        return SAY.text(language, "stop", place=stop.place.short_name(language), days="–".join(days))

    return lambda language: ("、" if language == "zh" else ", ").join(one(stop, language) for stop in stops)
