"""Which language to answer in."""

import re

from advisor.reading.question import Question
from advisor_tools.notes import Language
from advisor_tools.text import has_han

DOMINANCE = 3  # mixed text changes the conversation's language only when one side outweighs the other so
_KANA_OR_HANGUL = re.compile("[ぁ-ゖァ-ヺ가-힣]")


def is_foreign(text: str) -> bool:
    """Japanese shares characters with Chinese. One の in a Chinese sentence is only a fashion."""
    return (
        len(_KANA_OR_HANGUL.findall(text)) > (not re.search("[気曜]|は", text) and "の" in text)
        or "天気" in text
    )


def language_of(question: Question, so_far: Language | None) -> Language:
    asked: list[Language] = question.values("language", Language)
    if asked:
        return asked[-1]
    # Names, figures and "ok" are written the same way in either language.
    own = [token.text for token in question.tokens if not token.has("place", "figure", "interjection")]
    chinese = sum(has_han(character) for text in own for character in text)
    if is_foreign("".join(own)) and len(_KANA_OR_HANGUL.findall(question.text)) * DOMINANCE * 2 > chinese:
        return so_far or "en"
    english = sum(word.isascii() and word.isalpha() for text in own for word in text.split())
    if so_far is None:
        is_chinese = has_han(question.text) and "天気" not in question.text
        return "zh" if is_chinese and chinese * DOMINANCE >= english else "en"
    if chinese > english * DOMINANCE:
        return "zh"
    return "en" if english > chinese * DOMINANCE else so_far
