"""Text in Latin letters as words, each knowing what stands around it."""

import re
from dataclasses import dataclass

from advisor_tools.places import store
from advisor_tools.places.lists import word_list
from advisor_tools.text import has_han, name_key

_LETTER = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿＡ-Ｚａ-ｚ\u0300-\u036f"
_WORD = re.compile(f"[{_LETTER}]+(?:['’ʻ](?![sS]\\b)[{_LETTER}]+)*|(?<=[{_LETTER}])['’][sS]\\b")
_ROUTE = re.compile(r"\b[A-Z]{3}[-–/→][A-Z]{3}\b")  # a ticket's capitals are codes
_ABBREVIATED = ("saint", "sainte", "mount", "fort")
_CONTEXT = 12  # characters kept of the text between two words


@dataclass(frozen=True)
class Token:
    text: str
    key: str
    start: int
    end: int
    before: str  # the end of the text since the last word, without spaces
    after: str
    joined: bool  # may continue a name begun by the last word
    opens_sentence: bool
    capital: bool  # a capital that says something: not in text that is all capitals
    is_word: bool  # in the dictionary in lower case
    is_foreign: bool  # not in it even as a name

    @property
    def is_plain(self) -> bool:
        """Never a name, nor a name's first or last word, by itself."""
        return self.key in word_list("never") or len(self.key) <= 1

    @property
    def is_proper(self) -> bool:
        return self.capital and not self.opens_sentence

    @property
    def is_geographic(self) -> bool:
        return self.key in word_list("geographic")

    @property
    def is_possessive(self) -> bool:
        return self.text[0] in "'’"


def tokenise(text: str) -> list[Token]:
    found = list(_WORD.finditer(text))
    keys = [name_key(word[0]) for word in found]
    dictionary = store.words(keys)
    shouting = len(found) > 2 and text.isupper() and not has_han(text) and not _ROUTE.search(text)
    edges = [0, *(edge for word in found for edge in word.span()), len(text)]
    gaps = ["".join(text[start:end].split(" ")) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    tokens = []
    for at, (word, key) in enumerate(zip(found, keys, strict=True)):
        gap = gaps[at]
        is_word = key in dictionary and dictionary[key].part != "p"
        may_be_code = shouting and len(key) == 3 and not is_word and not store.known([key])
        after_initial = at > 0 and gap == "." and (len(keys[at - 1]) == 1 or keys[at - 1] in _ABBREVIATED)
        tokens.append(
            Token(
                text=word[0].lower() if shouting and not may_be_code else word[0],
                key=key,
                start=word.start(),
                end=word.end(),
                before=gap[-_CONTEXT:],
                after=gaps[at + 1][:_CONTEXT],
                joined=at > 0 and (gap in ("", "-", "_", "+") or after_initial),
                opens_sentence=(at == 0 and not gap) or (gap[-1:] in tuple(".!?\n") and not after_initial),
                capital=word[0][0].isupper() and not shouting,
                is_word=is_word,
                is_foreign=key not in dictionary,
            )
        )
    return tokens
