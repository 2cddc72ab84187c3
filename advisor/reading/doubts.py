"""What the reader could not account for, and questions that are not about the weather at all."""

from collections.abc import Sequence

from advisor.reading.question import Clause, Question
from advisor.reading.request import Request
from advisor.reading.spelling import HAN
from advisor.reading.tokens import Token
from advisor.trip import Aside

SPARE_WORDS = 3  # "will it rain in Paris for my cousin's wedding?" is still a question about rain
_WEATHER = ("topic", "quality", "statistic", "which_day", "which_month", "activity", "outing", "companion")
_OPENERS = ("and", "then", "interjection", "aside", "add")


def unaccounted(question: Question) -> list[Clause]:
    """The clauses that ask for something we have not understood. Statements are taken as chatter."""
    doubtful = []
    chatting = False
    for clause in question.clauses:
        chatting = _is_statement(clause, chatting)
        if not chatting and _is_doubtful(clause, question):
            doubtful.append(clause)
    return doubtful


def aside(question: Question, request: Request, doubtful: Sequence[Clause]) -> Aside | None:
    errands = [clause for clause in doubtful if clause.has("errand", "service")]
    asks_weather = any(clause.has(*_WEATHER) and not _is_errand(clause) for clause in question.clauses)
    if errands and not asks_weather and not (request.task and len(errands) < len(question.clauses)):
        return "booking" if any(clause.has("booking") for clause in errands) else "off_topic"
    steers = ("place", "date", "units", "language", "again", "other", "no_limit", "further", "alone", "all")
    if doubtful and not asks_weather and not question.has("place", "date", "units"):
        return "off_topic"
    if request.is_stated or request.remarks or question.has(*steers, *_WEATHER, "figure"):
        return None
    kinds: tuple[Aside, ...] = ("help", "thanks", "greeting")
    named = next((kind for kind in kinds if question.has(f"aside:{kind}")), None)
    if named or not question.tokens:
        return named or "help"
    return "thanks" if all(token.has("interjection", "good") for token in question.tokens) else "off_topic"


def quoted(question: Question, clause: Clause) -> str:
    first = next((token for token in clause.tokens if not token.has("and")), clause.tokens[0])
    return question.text[first.start : clause.tokens[-1].end]


def _is_statement(clause: Clause, after_statement: bool) -> bool:
    if clause.has("ask", "may_we") or clause.ending in ("?", "？") or clause.has("topic", "quality"):
        return False
    words = [token for token in clause.tokens if not token.has(*_OPENERS) or token.has("subject")]
    if not words or words[0].has("speaker"):
        return True
    if any(HAN.match(token.text) for token in clause.tokens):  # Chinese drops its subjects
        return not clause.has("errand", "service") and (clause.has("go", "here") or not clause.has("place"))
    if clause.tokens[0].has("and"):
        return after_statement
    return words[0].has("subject") or (words[0].has("go") and not clause.has("errand"))


def _is_errand(clause: Clause) -> bool:
    changes_units = clause.has("units") and not clause.has("figure")
    return clause.has("errand") and not changes_units


def _is_doubtful(clause: Clause, question: Question) -> bool:
    if _is_errand(clause):
        return True
    unknown = _count(clause.tagged("unknown") + clause.tagged("service"))
    stray_number = any(t.figure and t.figure.unit is None for t in clause.tokens) and not (
        clause.has("over", "under", "high", "low", "companion") or question.has("then")
    )
    if not clause.has(*_WEATHER):
        is_name = len(clause.tokens) == 1 and len(question.clauses) > 1 and not clause.has("service")
        return (unknown > 0 and not (is_name and clause.ending in (",", "，", "."))) or stray_number
    # With no place named, an unknown word may well be one.
    return stray_number or unknown > (SPARE_WORDS if question.has("place") else _spare_without_place(clause))


def _spare_without_place(clause: Clause) -> int:
    tokens = clause.tokens
    located = any(a.has("at") and b.has("unknown") for a, b in zip(tokens, tokens[1:], strict=False))
    return 0 if located else 1


def _count(tokens: Sequence[Token]) -> float:
    """In words. A Chinese word is about two characters."""
    return sum(len(token.text) / 2 if HAN.match(token.text) else 1 for token in tokens)
