"""The assumptions and questions that come of reading a turn."""

from collections.abc import Callable, Sequence

from advisor_tools.dates.remarks import day_in_short
from advisor_tools.decisions.trip import Stop
from advisor_tools.locales import Messages
from advisor_tools.notes import Language

SAY = Messages("reading")


def in_words(stops: Sequence[Stop]) -> Callable[[Language], str]:
    def one(stop: Stop, language: Language) -> str:
        days = (day_in_short(day).text(language) for day in dict.fromkeys((stop.dates.start, stop.dates.end)))
        return SAY.text(language, "stop", place=stop.place.short_name(language), days="–".join(days))

    return lambda language: ("、" if language == "zh" else ", ").join(one(stop, language) for stop in stops)
