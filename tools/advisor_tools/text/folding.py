"""One spelling for what can be typed in many ways."""

import re
import unicodedata
from functools import lru_cache

from advisor_tools.data import lines
from advisor_tools.threads import once

HAN = "\u3400-\u9fff"  # for a character class
LONGEST_QUOTE = 60

_HAN = re.compile(f"[{HAN}]")
_WORD = re.compile(r"[^\W_]+")
# The dash — and the stop 。 stay: they end a clause where "-" and "." may join numbers.
_SIGNS = dict(zip("–‑−‐〜’‘“”º˚○İ", "----~''\"\"°°〇i", strict=True))
_UNACCENTED = str.maketrans(
    dict(zip("øłđðıħ", "olddih", strict=True))
    | {"þ": "th", "æ": "ae", "œ": "oe", "&": " and "}
    | dict.fromkeys("'ʻʼ`·・", "")
)
_SPELLED_OUT = {"st": "saint", "sankt": "saint", "ste": "sainte", "mt": "mount", "ft": "fort"} | {
    "natl": "national"
}


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None


def is_han(text: str) -> bool:
    return bool(text) and min(text) >= HAN[0] and max(text) <= HAN[-1]


def fold(text: str) -> str:
    """Lower case, half-width, plain signs and simplified Chinese, character for character: offsets hold."""
    if text.isascii():
        return text.lower()
    return simplify(text if is_han(text) else text.translate({ord(c): _plain(c) for c in set(text)}))


def simplify(text: str) -> str:
    """The part of `fold` that keeps case and signs."""
    return text.translate(_simpler()) if has_han(text) else text


def name_key(name: str) -> str:
    """A fold that also drops accents and punctuation, to compare names: `St. Pölten` gives `saint polten`."""
    text = fold(name)
    if is_han(text) and text.isalpha():
        return text  # the lists hold these by the thousand
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.casefold())
        text = "".join(c for c in letters if not unicodedata.combining(c)).lower()
    return " ".join(_SPELLED_OUT.get(word, word) for word in _WORD.findall(text.translate(_UNACCENTED)))


def one_line(text: str) -> str:
    """With no control characters, and single spaces."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def shorten(typed: str, limit: int = LONGEST_QUOTE) -> str:
    """Someone's words, fit to quote in a message: one short line."""
    line = one_line(typed)
    return line if len(line) <= limit else f"{line[:limit]}…"


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if unicodedata.category(character) == "No":
        return character  # ①6月 is not month 16, nor 3² thirty-two
    plain = _SIGNS.get(character) or unicodedata.normalize("NFKC", character).lower()
    return plain if len(plain) == 1 else character


@once
def _simpler() -> dict[int, int]:
    traditional, simplified = lines("traditional.txt")
    return str.maketrans(traditional, simplified)
