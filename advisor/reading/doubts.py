"""What the reader could not account for, and questions that are not about the weather at all."""

from collections.abc import Sequence
from itertools import pairwise

from advisor.conversation.request import Aside
from advisor.reading.clauses import Clause
from advisor.reading.figures import DISTANCES
from advisor.reading.limits import bounds
from advisor.reading.question import Question
from advisor.reading.request import Request
from advisor.reading.spelling import HAN
from advisor.reading.tokens import Token
from advisor_tools.decisions.trip import Trip

SPARE_WORDS = 3  # "will it rain in Paris for my cousin's wedding?" is still a question about rain
_WEATHER = (
    "topic",
    "quality",
    "statistic",
    "gap",
    "which_day",
    "which_month",
    "activity",
    "outing",
    "companion",
)
_STEERING = (
    "units",
    "language",
    "again",
    "other",
    "no_limit",
    "further",
    "closer",
    "elsewhere",
    "alone",
    "all",
    "own_country",
    "own_region",
    "reverse",
    "leg",
    "why",
)
_PLEASANTRIES: tuple[Aside, ...] = ("help", "thanks", "greeting")


def unaccounted(question: Question, request: Request) -> list[Clause]:
    """The clauses that ask for something we have not understood. Statements are taken as chatter."""
    return [c for c in question.clauses if not c.is_statement and _is_doubtful(c, question, request)]


def aside(question: Question, request: Request, doubtful: Sequence[Clause]) -> Aside | None:
    errands = [clause for clause in doubtful if clause.has("errand", "service")]
    if any(_is_about_weather(clause) for clause in question.clauses):
        return None
    if errands and not (request.task and len(errands) < len(question.clauses)):
        return "booking" if any(clause.has("booking") for clause in errands) else "off_topic"
    is_dated = any(token.kind not in (None, "now") for token in question.tokens)
    if doubtful and not (is_dated or question.has("place", "units", "over", "under")):
        return "off_topic"
    if request.is_stated or question.has(
        "place", "date", "figure", "whole_day", "weekdays", "now", *_STEERING
    ):
        return None
    if named := next((kind for kind in _PLEASANTRIES if question.has(f"aside:{kind}")), None):
        return named
    if not question.tokens or question.has("reset"):
        return "help"
    if question.has("when", "which_hour", "amount", "more") and not question.has("unknown"):
        return None  # "when?" asks the same again, more closely
    return (
        "thanks"
        if all(token.has("interjection", "good", "particle") for token in question.tokens)
        else "off_topic"
    )


def is_answerable(question: Question, request: Request, before: Trip) -> bool:
    """Whether it holds a weather request despite a doubt: its own, the last one, or a place and a day."""
    if request.is_stated or request.remarks:
        return True
    if question.has("errand", "service") or _count_words(question.tagged("unknown")) > SPARE_WORDS - 1:
        return False
    if question.has("where", "when", "which_hour", "count", "amount"):
        return False
    if before.dates:
        return question.has("place", "date", "companion", "activity", "units", "over", "under")
    return question.has("place") and question.has("date", "activity", "companion")


def is_guesswork(question: Question) -> bool:
    """A doubtful name amid unknown words: "the city where the Mona Lisa hangs" is not Mona, Utah."""
    return any(
        token.place and token.place.place and not token.place.sure and clause.at(index + 1).has("unknown")
        for clause in question.clauses
        for index, token in enumerate(clause.tokens)
    )


def is_bare(question: Question, request: Request) -> bool:
    """Whether it holds no more than a name, a date or "try again"."""
    extras = ("errand", "service", "aside", "negated", "figure", "units", "reset", *_WEATHER)
    return not request.is_stated and not question.has(*extras)


def quoted(question: Question, clause: Clause) -> str:
    """The words to own up to."""
    odd = [token for token in clause.tokens if token.has("errand", "service", "unknown", "figure")]
    words = (
        odd
        if odd and (clause.has(*_WEATHER) or not clause.has("errand", "service", "ask"))
        else clause.tokens[clause.tokens[0].has("and", "then") :]
    )
    words = words or clause.tokens
    return question.text[words[0].start : words[-1].end]


def _is_errand(clause: Clause) -> bool:
    changes_units = clause.has("units") and not clause.has("figure")
    return clause.has("errand") and not changes_units


def _is_about_weather(clause: Clause) -> bool:
    """ "Buy an umbrella" is not. "Should I buy an umbrella in London?" is."""
    if _is_errand(clause):
        return clause.has("topic", "quality") and clause.has("place", "date")
    return clause.has(*_WEATHER) and not (clause.has("service") and not clause.has("topic", "quality"))


def _is_doubtful(clause: Clause, question: Question, request: Request) -> bool:
    if _is_errand(clause) or _has_stray_figure(clause, question, request):
        return True
    unknown = _count_words(clause.tagged("unknown") + clause.tagged("service"))
    if not _is_about_weather(clause):
        # "Olly, will it rain?" addresses someone; "where is Paris?" asks what we cannot tell.
        is_greeting = clause is question.clauses[0] and len(clause.tokens) == 1 and request.is_stated
        asks_other = clause.has("where", "when", "which_hour", "count", "amount") and clause.has("place")
        return (unknown > 0 and not is_greeting) or (asks_other and not request.is_stated)
    if question.has("place"):
        return unknown > SPARE_WORDS
    # With no place named, an unknown word may well be one.
    return unknown > 1 or any(a.has("at") and b.has("unknown") for a, b in pairwise(clause.tokens))


def _has_stray_figure(clause: Clause, question: Question, request: Request) -> bool:
    """A number that is no limit, radius, age or length of stay: probably arithmetic."""
    units = {token.figure.unit for token in clause.tokens if token.figure} - {"age"}
    if not units or (units == {None} and (question.has("then") or clause.has("companion", "topic:packing"))):
        return False
    if units & {*DISTANCES}:
        return clause.has("unknown") and not clause.has(*_WEATHER) and request.task != "search"
    converts = clause.has("units") and not clause.has("over", "under")
    return converts or not any(bounds(clause, choosing=request.task is not None))


def _count_words(tokens: Sequence[Token]) -> float:
    """A Chinese word is about two characters."""
    return sum(len(token.text) / 2 if HAN.match(token.text) else 1 for token in tokens)
