"""The numbers among a text's atoms, as symbols of the grammar."""

from collections.abc import Iterator, Sequence

from advisor_tools.dates.grammar.tokens import Atom
from advisor_tools.dates.hours import time
from advisor_tools.dates.points import full_year
from advisor_tools.text.numerals import (
    CHINESE,
    CHINESE_DIGITS,
    ENGLISH,
    ORDINALS,
    SCALES,
    TENS_WORDS,
    read_number,
    read_ordinal,
)

Reading = tuple[str, object, int]  # a symbol, its value, and the index of the atom after it

MOST_DIGITS = 5
MOST_WORDS = 12
_CHINESE = frozenset(CHINESE)
_ENGLISH = frozenset([*ENGLISH, *ORDINALS, *SCALES])


def numerals(atoms: Sequence[Atom], index: int) -> Iterator[Reading]:
    """Every number that starts at an atom. 周二十点 needs the short readings as well as the longest."""
    text = atoms[index].text
    if text[0] in "0123456789":
        yield from _figures(atoms, index)
    elif text[0] == "'" and text[1:].isdigit():
        yield "YYYY", full_year(int(text[1:])), index + 1
    elif text in _CHINESE:
        yield from _chinese(atoms, index)
    elif text in _ENGLISH:
        yield from _english(atoms, index)
    elif text == "." and _is_glued_figure(atoms, index, -1) and _is_glued_figure(atoms, index, 1):
        yield "decimalpoint", None, index + 1


def _is_glued_figure(atoms: Sequence[Atom], index: int, side: int) -> bool:
    if not 0 <= index + side < len(atoms):
        return False
    left, right = sorted((index, index + side))
    return atoms[left].end == atoms[right].start and atoms[index + side].text.isdigit()


def _word(atoms: Sequence[Atom], index: int) -> str:
    return atoms[index].text if index < len(atoms) else ""


def _figures(atoms: Sequence[Atom], index: int) -> Iterator[Reading]:
    text, end = atoms[index].text, index + 1
    if ":" in text:
        hour, rest = text.split(":", 1)
        is_24_hour = hour.startswith("0") or (index > 0 and atoms[index - 1].text == "t")
        if moment := time(int(hour), int(rest[:2]), is_24_hour):
            yield "TIME", moment, end
    elif len(text) == 8:
        yield "YYYYMMDD", (int(text[:4]), int(text[4:6]), int(text[6:])), end
    elif len(text) <= MOST_DIGITS:
        if _word(atoms, end) in ("st", "nd", "rd", "th"):
            yield "ORDINAL", int(text), end + 1
            return
        yield "NUMBER", int(text), end
        for symbol, widths in (("FIGURES", (1, 2)), ("YY", (2,)), ("YYYY", (4,))):
            if len(text) in widths and not (symbol == "YYYY" and text[0] == "0"):  # 0850 is a time
                yield symbol, int(text), end


def _chinese(atoms: Sequence[Atom], index: int) -> Iterator[Reading]:
    text = ""
    for end in range(index + 1, index + 8):
        if _word(atoms, end - 1) not in _CHINESE:
            return
        text += atoms[end - 1].text
        if (number := read_number(text)) is not None:
            yield "NUMBER", number, end
        elif len(text) in (2, 4) and all(character in CHINESE_DIGITS for character in text):  # 二〇二六
            yield "Y" * len(text), int("".join(str(CHINESE_DIGITS[character]) for character in text)), end


def _english(atoms: Sequence[Atom], index: int) -> Iterator[Reading]:
    words: list[str] = []
    for end in range(index + 1, index + MOST_WORDS):
        word = _word(atoms, end - 1)
        if word not in _ENGLISH and word not in ("-", "and"):
            return
        words += [word] * (word != "-")
        following = _word(atoms, end + (_word(atoms, end) == "-"))
        if word == "-" or (
            word in TENS_WORDS and 0 < ENGLISH.get(following, ORDINALS.get(following, 0)) < 10
        ):
            continue  # twenty-third is one number, never the 20th to the 3rd
        if (ordinal := read_ordinal(" ".join(words))) is not None:
            yield "ORDINAL", ordinal, end
        elif (number := read_number(" ".join(words))) is not None:
            yield "NUMBER", number, end
            if 1900 <= number < 2200:
                yield "YYYY", number, end
