"""Which language to answer in."""

from advisor.reading.question import Question
from advisor.reading.spelling import HAN
from advisor_tools.notes import Language

DOMINANCE = 3  # mixed text changes the conversation's language only when one side outweighs the other so


def language_of(question: Question, so_far: Language | None) -> Language:
    asked: list[Language] = question.values("language", Language)
    if asked:
        return asked[-1]
    # Names, figures and "ok" are written the same way in either language.
    own = [token.text for token in question.tokens if not token.has("place", "figure", "interjection")]
    chinese = sum(len(HAN.findall(text)) for text in own)
    english = sum(word.isascii() and word.isalpha() for text in own for word in text.split())
    if so_far is None:
        return "zh" if HAN.search(question.text) and chinese * DOMINANCE >= english else "en"
    if chinese > english * DOMINANCE:
        return "zh"
    return "en" if english > chinese * DOMINANCE else so_far
