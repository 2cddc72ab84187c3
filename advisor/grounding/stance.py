"""Whether a clause asserts, denies or only allows for what a word names."""

import re
from typing import Literal

Stance = Literal["asserts", "denies", "allows"]

_DENIES_BEFORE = re.compile(
    r"(?:\b(?:no|not|never|without|nor|neither|nothing|none|zero|hardly|barely|skip|forget|ditch|leave"
    r"|free of|unlikely)\b|n't)"
    r"(?:(?! with )[^,]){0,36}$|(?:不(?![错过少如妨])|没|无(?!论)|别|免)[^,]{0,7}$"
)
_DENIES_AFTER = re.compile(
    r"-free|[a-z ]{0,20}(?:\b(?:not|unlikely|unnecessary|at home|behind|optional)\b|n't)"
    r"|[^,]{0,3}(?:不用|不必|不需|用不[上着]|没必要|就免|不会)"
)
_DOUBLE_NEGATIVE = re.compile(
    r"(?:n't|not|never) (?:forget|skip|leave|go (?:out )?without|rule out)|(?:别|不要|不能)忘|不排除|少不了"
    r"|不可少|enough|suffic|\bcut it|不够"
)
_HEDGE = re.compile(
    r"\b(?:may|might|could|can|chances?|possib\w+|risk|perhaps|maybe|odds|probability|little|slight|less"
    r"|least|much"
    r"|stray|odd|mostly|mainly|largely|almost|rule out|too|very|enough|worry|avoid|escape)\b|%"
    r"|可能|概率|几率|或许|也许|风险|排除|基本|几乎|大致|太|较少|很少|避|担心|怕"
)


def stance(text: str, word: re.Match[str]) -> Stance:
    before = text[max(word.start() - 48, 0) : word.start()]
    if _DOUBLE_NEGATIVE.search(before) or _DOUBLE_NEGATIVE.search(text, word.end(), word.end() + 24):
        return "allows"
    if _DENIES_BEFORE.search(before) or _DENIES_AFTER.match(text, word.end()):
        return "denies"
    return "allows" if is_hedged(text, word) else "asserts"


def is_hedged(text: str, word: re.Match[str]) -> bool:
    return bool(_HEDGE.search(text, max(word.start() - 32, 0), word.end() + 24))
