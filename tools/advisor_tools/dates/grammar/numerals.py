"""Numbers in figures, English words and Chinese numerals."""

import re
from collections.abc import Iterator, Sequence

from advisor_tools.dates.grammar.tokens import Atom
from advisor_tools.dates.hours import time
from advisor_tools.dates.points import full_year
from advisor_tools.numerals import CHINESE_DIGITS, CHINESE_POWERS, ENGLISH, TENS_WORDS, from_chinese

Reading = tuple[str, object, int]  # a symbol, its value, and the index of the atom after it

MOST_DIGITS = 5
_SMALL_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
).split()
_ORDINALS = {word: n for n, word in enumerate(_SMALL_ORDINALS)} | {"twentieth": 20, "thirtieth": 30}
_SCALES = {"hundred": 100, "thousand": 1000}

_SHORT_TENS = str.maketrans({"廿": "二十", "卅": "三十"})
_CHINESE = {*CHINESE_DIGITS, *CHINESE_POWERS, "廿", "卅"}
_WELL_FORMED = re.compile("(D千零?)?(D百零?)?(D?十)?D?|零D".replace("D", "[一二两三四五六七八九]") + "|零")


def numerals(atoms: Sequence[Atom], index: int) -> Iterator[Reading]:
    """Every number that starts at an atom. 周二十点 needs the short readings as well as the longest."""
    text = atoms[index].text
    if text[0] in "0123456789":
        yield from _figures(atoms, index)
    elif text[0] == "'" and text[1:].isdigit():
        yield "YYYY", full_year(int(text[1:])), index + 1
    elif text in _CHINESE:
        yield from _chinese(atoms, index)
    elif text in _ORDINALS:
        yield "ORDINAL", _ORDINALS[text], index + 1
    elif text in ENGLISH:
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
            if len(text) in widths:
                yield symbol, int(text), end


def _chinese(atoms: Sequence[Atom], index: int) -> Iterator[Reading]:
    text = ""
    for end in range(index + 1, index + 8):
        if _word(atoms, end - 1) not in _CHINESE:
            return
        text += atoms[end - 1].text.translate(_SHORT_TENS)
        if _WELL_FORMED.fullmatch(text):
            yield "NUMBER", from_chinese(text), end
        elif len(text) in (2, 4) and all(character in CHINESE_DIGITS for character in text):  # 二〇二六
            yield "Y" * len(text), int("".join(str(CHINESE_DIGITS[character]) for character in text)), end


def _english(atoms: Sequence[Atom], index: int) -> Iterator[Reading]:
    total = group = 0
    room = 100  # the next word must be worth less than this
    while True:
        word = _word(atoms, index)
        index += 1
        if word in _ORDINALS and _ORDINALS[word] < room:
            yield "ORDINAL", total + group + _ORDINALS[word], index
            return
        if word in ENGLISH and ENGLISH[word] < room:
            group += ENGLISH[word]
            room = 10 if word in TENS_WORDS else 0
        elif word in _SCALES and 0 < group < 100 and not (total and word == "thousand"):
            group, room = group * _SCALES[word], 100
            if word == "thousand":
                total, group = group, 0
        else:
            return
        end = index
        index += _word(atoms, index) == ("and" if word in _SCALES else "-")
        following = _word(atoms, index)
        if word in TENS_WORDS and 0 < ENGLISH.get(following, _ORDINALS.get(following, 0)) < 10:
            continue  # twenty-third is one number, never the 20th to the 3rd
        yield "NUMBER", total + group, end
        if 1900 <= total + group < 2200:
            yield "YYYY", total + group, end
