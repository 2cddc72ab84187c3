"""Text as words: one case, one width, one script, and a Chinese character counted as a word."""

import re
import unicodedata
from collections.abc import Iterator

from advisor_tools.places.keys import is_han
from advisor_tools.places.store import simplify

HAN = re.compile("[㐀-鿿]")
BREAKS = frozenset(",.;:!?\n()")
_WORD = re.compile(
    rf"{HAN.pattern}|'s\b|(?:(?!{HAN.pattern})[^\W\d_])+(?:'(?:t|m|d|ll|re|ve)\b)?"
    r"|\d+(?:\.\d+)?|[,.;:!?\n()、&°℃℉+*=×÷]"
)
_CLITIC = re.compile("'(?:m|d|ll|re|ve)$")
_PUNCTUATION = {"’": "'", "‘": "'", "。": ".", "—": ",", "–": "-", "−": "-", "〜": "~"}


def fold(text: str) -> str:
    """Character for character, so that offsets hold."""
    folded = "".join(map(_plain, text))
    return simplify(folded) if HAN.search(folded) else folded


def _plain(character: str) -> str:
    plain = _PUNCTUATION.get(character) or unicodedata.normalize("NFKC", character).lower()
    return plain if len(plain) == 1 else character


def split_words(folded: str) -> Iterator[tuple[int, int, str]]:
    """Each word with its span. "I'm" gives "i", "don't" gives "dont", and "it's" gives "it", "is"."""
    for match in _WORD.finditer(folded):
        yield *match.span(), _without_apostrophe(match[0])


def words_of(folded: str) -> tuple[str, ...]:
    # Thousands of phrases pass here at start-up, nearly all of them plain letters.
    if folded.isascii() and folded.replace(" ", "").isalpha():
        return tuple(folded.split())
    if is_han(folded):
        return tuple(folded)
    return tuple(map(_without_apostrophe, _WORD.findall(folded)))


def _without_apostrophe(word: str) -> str:
    if "'" not in word:
        return word
    return "is" if word == "'s" else _CLITIC.sub("", word).replace("'", "")
