"""A sentence as tokens: each one's cues for the network, and the subjects that it could name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from advisor.grounding.claims.names import Name, Row, read_names
from advisor.grounding.claims.numbers import Number, read_numbers, unit_after
from advisor_tools.dates import DateRange, scan
from advisor_tools.text import UNITS, fold
from advisor_tools.text.numerals import ORDINALS

# A subject is an hour from 0 to 24, no particular hour, something that was not looked up, or a row.
ALL_DAY, NOWHERE, FIRST_ROW = 25, 26, 27
Naming = dict[str, list[int]]  # the subjects, by the way in which they are named
_NARROW = 4
_LONGEST_DAYS = 9  # more is a time of year, as "early October" is
_WORD = re.compile(r"[a-zß-ɏа-яёḀ-ỿ]+|[^\s*_`]")


@dataclass(frozen=True)
class Token:
    start: int
    end: int
    cues: list[str]  # never a number's value, which must not sway whose figure it is
    names: Naming = field(default_factory=dict)
    number: Number | None = None


def read_tokens(written: str, rows: Sequence[Row], today: date) -> list[Token]:
    text = fold(written)
    numbers, dates = read_numbers(text), [row.date for row in rows]
    trip = sorted({row.date for row in rows if "earlier" not in row.traits})
    units = filter(None, (unit_after(text, each.end) for each in numbers))
    candidates = [
        *(_name(each, text, dates) for each in read_names(written, rows, today)),
        *(_number(each, text, _counted(abs(each.value), dates, trip)) for each in numbers),
        *(Token(*each.span(), ["unit", f"after {UNITS[each.lastgroup or ''].kind}"]) for each in units),
        *(
            _word(each, written, _counted(ORDINALS.get(each[0]), dates, trip))
            for each in _WORD.finditer(text)
        ),
    ]
    tokens: list[Token] = []
    for token in sorted(candidates, key=lambda each: each.start):
        if not tokens or token.start >= tokens[-1].end:
            tokens.append(token)
    for mention in scan(text, today, DateRange(trip[0], trip[-1]) if trip else None):
        inside = [token for token in tokens if token.start < mention.end and mention.start < token.end]
        if inside and isinstance(mention.value, DateRange):
            _mark(inside, mention.kind, mention.value, dates)
    return tokens


def _mark(tokens: list[Token], kind: str, when: DateRange, dates: list[date]) -> None:
    """What the date scanner makes of a phrase, as one more opinion: it is made for questions."""
    notes = [f"{kind} {note.code}" for note in when.notes]
    for token in tokens:
        token.cues.extend([f"scanned {kind}", *notes])
    if kind not in ("time", "now", "until", "weekday"):
        rows = [row for row, day in enumerate(dates, FIRST_ROW) if when.start <= day <= when.end]
        tokens[0].names["days" if (when.end - when.start).days < _LONGEST_DAYS else "season"] = rows or [
            NOWHERE
        ]
    if when.hours:
        tokens[-1].names.update({"from": [when.hours[0]], "to": [when.hours[1]] * (when.hours[1] < ALL_DAY)})


def _name(name: Name, text: str, dates: list[date]) -> Token:
    cues = [f"name {name.kind}", f"names {name.kind == 'place'} {min(len(name.rows), 2)}"]
    cues += [text[name.start : name.end]] * (name.kind == "ahead")  # "tonight" gives hours too
    how = name.kind if name.kind in ("place", "month") else "day"
    names = {how: [FIRST_ROW + row for row in name.rows] or [NOWHERE]}
    for step in (-1, 1) if how == "day" else ():  # for "the day before" and "the day after"
        days = {dates[row].toordinal() + step for row in name.rows}
        names[f"day {step}"] = [n for n, day in enumerate(dates, FIRST_ROW) if day.toordinal() in days]
    return Token(name.start, name.end, cues, names)


def _number(number: Number, text: str, counted: Naming) -> Token:
    kind = UNITS[number.unit].kind if number.unit else ""
    cues = ["number", f"shape {number.shape}", f"unit {kind}", f"unit {number.unit}"]
    if number.in_range is not None:  # "13–25°C" is a low and a high, and "23–25°C" is not
        width = number.in_range - number.value
        cues.append(f"range {kind} {width > 0} {abs(width) > _NARROW}")
    cues += [text[number.start : number.end]] * (
        number.shape in ("words", "foreign", "multiple") and not kind
    )
    return Token(
        number.start, number.end, cues, {} if kind or number.shape == "multiple" else counted, number
    )


def _word(found: re.Match[str], written: str, counted: Naming) -> Token:
    word, (start, end) = found[0], found.span()
    cues = [word, *[f"{word[:4]}-", f"-{word[-3:]}"] * (len(word) > 3)]
    cues += [found.string[start : end + 1]] * (len(word) == 1 and word > "\u0600")  # a script without spaces
    return Token(start, end, cues + ["capital"] * written[start].isupper(), counted)


def _counted(value: float | None, dates: list[date], trip: list[date]) -> Naming:
    """A bare number may be an hour, a day of the month or a day of the trip."""
    if value is None or value > 31:
        return {}
    n = int(value)
    names = {how: [hour] for how, hour in (("hour", n), ("hour pm", n + 12)) if hour < ALL_DAY}
    if value == n > 0:
        names["date"] = [row for row, day in enumerate(dates, FIRST_ROW) if day.day == n] or [NOWHERE]
    if value == n and 0 < n <= len(trip):
        names["nth day"] = [row for row, day in enumerate(dates, FIRST_ROW) if day == trip[n - 1]]
    return names
