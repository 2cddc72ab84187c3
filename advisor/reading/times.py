"""The hours that a day's times come to, when they are said apart."""

from collections.abc import Mapping

from advisor.reading.question import Question
from advisor.reading.tokens import Token
from advisor_tools.advice.exposure import Hours
from advisor_tools.dates import DateMention, DateRange, hours

_PARTS = {(part.start, part.end): part for part in hours.PARTS_OF_DAY}


def together(question: Question, mentions: Mapping[Token, DateMention]) -> Hours | None:
    """A time narrows a part of the day. Clock times enclose the hours between them."""
    met, read_to = None, 0
    for token, mention in mentions.items():
        if not (isinstance(dates := mention.value, DateRange) and dates.hours):
            continue
        between = (each for each in question.tokens if read_to <= each.start < token.start)
        is_anew = mention.kind != "time" or any(each.has("correction", "not") for each in between)
        if not met or is_anew or dates.hours in _PARTS:
            met = dates.hours
        elif met in _PARTS and not question.clause_of[token].has("back", "leave"):
            start, end = _settled(dates, _PARTS[met])
            met = (max(start, met[0]), min(end, met[1])) if start < met[1] and end > met[0] else (start, end)
        else:
            start, end = _settled(dates, hours.PM if met in _PARTS or dates.hours[0] < met[0] else None)
            is_open = met[1] == 24 and start >= met[0]  # "from 9am"
            met = min(start, met[0]), end if is_open else max(end, met[1])
        read_to = token.end
    return met


def _settled(time: DateRange, part: hours.Hours | None) -> Hours:
    """A bare "at seven" is the one nearest to that part of the day."""
    assert time.hours
    start, end = time.hours
    if part and any(note.code == "time_ambiguous" for note in time.notes):
        meant = min(hours.Time(start * 60, settled=False).during(part).minutes // 60, 23)
        return meant, min(meant + end - start, 24)
    return start, end
