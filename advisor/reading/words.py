"""Folded text as words, with a Chinese character counted as one."""

import re
from collections.abc import Iterator

from advisor_tools.text import HAN, is_han

BREAKS = frozenset(",.;:!?\n()。—…【】")
_WORD = re.compile(
    rf"[{HAN}]|'s\b|(?:(?![{HAN}])[^\W\d_])+(?:'(?:t|m|d|ll|re|ve)\b)?"
    r"|\d+(?:\.\d+)?|->|[,.;:!?\n()。—…【】、&°℃℉+*=×÷→]"
)
_CLITIC = re.compile("'(?:m|d|ll|re|ve)$")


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
