"""What each clause wants: the weather, a plan, an errand, or something that went unread."""

from collections.abc import Sequence
from itertools import pairwise

from advisor.reading.asked import Asked
from advisor.reading.clauses import Clause
from advisor.reading.figures import DISTANCES
from advisor.reading.limits import bounds
from advisor.reading.question import Question
from advisor.reading.tags import Tag
from advisor.reading.tokens import Token
from advisor_tools.text import has_han

SPARE_WORDS = 3  # "will it rain in Paris for my cousin's wedding?" is still a question about rain
HINTS: tuple[Tag, ...] = (
    "topic", "quality", "statistic", "gap", "which_day", "which_month", "activity", "outing", "companion",
    "bag",
)  # fmt: skip
FACTS: tuple[Tag, ...] = ("where", "when", "which_hour", "count", "amount", "who")


def unread_clauses(question: Question, asked: Asked) -> list[Clause]:
    """Those that ask for something not understood. Beside a weather question, the rest is chatter."""
    has_request = any(map(is_about_weather, question.clauses)) and question.has("place")
    return [
        clause
        for clause in question.clauses
        if not clause.is_statement
        and (not has_request or clause.asks or clause.has("errand", "plan"))
        and _is_unread(clause, question, asked)
    ]


def maybe_places(question: Question) -> list[str]:
    """Words that might say where, in a turn that names no place: "up north", or the slip in 去城都."""
    found = [token.text for token in question.tagged("whereabouts")]
    for clause in question.clauses:
        for at, word in enumerate(clause.tokens):
            is_led, following = clause.at(at - 1).has("to", "at"), clause.at(at + 1)
            is_odd = has_han(word.text) and len(word.text + following.text) == 2 and not word.has("particle")
            is_odd &= (is_led and word.tags <= {"unknown"}) or (not at and word.has("unknown"))
            if is_odd or (is_led and word.has("unknown")):
                found.append(question.quote(clause.tokens[at : at + 1 + is_odd]))
    return found


def names_other(tokens: Sequence[Token]) -> bool:
    """Whether a follow-up turns to an unknown word, which may be a place."""
    is_led = any(a.has("follow", "at") and b.has("unknown") and b.text.isascii() for a, b in pairwise(tokens))
    return is_led and any(token.has("follow") for token in tokens)


def quoted(question: Question, clause: Clause) -> str:
    """The words to own up to."""
    odd = [token for token in clause.tokens if token.has("errand", "service", "unknown", "figure")]
    if odd and (is_about_weather(clause) or not (clause.asks or clause.has("errand", "service", "plan"))):
        return question.quote(odd)
    return question.quote(clause.tokens[clause.tokens[0].has("and", "then") :] or clause.tokens)


def asks_for_plan(clause: Clause) -> bool:
    """ "Plan my trip" does. "Trip plan: Rome, then Milan" only gives one."""
    plans = (token for token in clause.tagged("plan") if not (token.date and clause.has("topic", "quality")))
    return (clause.asks or clause.has("want")) and any(plans)


def is_errand(clause: Clause) -> bool:
    changes_units = clause.has("units") and not clause.has("figure")
    return clause.has("errand") and not changes_units


def is_about_weather(clause: Clause) -> bool:
    """ "Buy an umbrella" is not, nor is an oven's temperature. "Should I buy an umbrella in London?" is."""
    cues = (t for t in clause.tokens if t.has("topic", "quality", "statistic", "gap", "bag"))
    if all(token.has("vague", "interjection") for token in cues):
        return False
    if clause.has("other_sense") and not clause.has("topic:weather", "outing", "future", "topic:clothes"):
        return False
    if clause.has("how_to") and clause.has("unknown") and not clause.has("place", "date", "topic"):
        return False
    if not (is_errand(clause) or clause.has("service")):
        return True
    if clause.at(0).has("chore") and clause.has("change"):  # "remind me if the forecast changes"
        return False
    if clause.has("quoting") or (clause.has("gift") and not clause.has("quality", "topic:weather")):
        return False
    words = (t for t in clause.tokens if not t.has("order", "and", "then", "want", "intend", "speaker"))
    is_ordered = next(words, clause.at(0)).has("errand") and not clause.has("topic:weather")
    return not is_ordered or (clause.has("place", "date") and not clause.has("booking", "chore"))


def has_stray_figure(clause: Clause, question: Question, asked: Asked) -> bool:
    """A number that is no limit, radius, age or length of stay: arithmetic, or a postcode."""
    units = {token.figure.unit for token in clause.tokens if token.figure} - {"age"}
    if not units or (units == {None} and (question.has("then") or clause.has("companion", "topic:packing"))):
        return False
    if units & {*DISTANCES} and not clause.has("units"):
        return clause.has("unknown") and not clause.has(*HINTS) and asked.task != "search"
    converts = clause.has("units") and not clause.has("over", "under")
    return converts or not any(bounds(clause, choosing=asked.task is not None))


def count_words(tokens: Sequence[Token]) -> float:
    """A Chinese word is about two characters."""
    return sum(len(token.text) / 2 if has_han(token.text) else 1 for token in tokens)


def _is_unread(clause: Clause, question: Question, asked: Asked) -> bool:
    if asks_for_plan(clause) or has_stray_figure(clause, question, asked):
        return True
    if is_errand(clause):
        return not (is_about_weather(clause) and clause.has("may_we", "need", "topic:summary"))
    if clause.has("sights") and clause.has("topic"):
        return False
    unknown = count_words(clause.tagged("unknown") + clause.tagged("service"))
    if not clause.has(*HINTS) or (asked.is_misfit and clause.has("which_hour", "when")):
        # "Olly, will it rain?" addresses someone; "where is Paris?" asks what we cannot tell.
        is_greeting = clause is question.clauses[0] and len(clause.tokens) == 1 and asked.is_stated
        asks_other = clause.has("worry") or (clause.has(*FACTS) and clause.has("place", "start", "arrive"))
        return (unknown > 0 and not is_greeting) or (asks_other and not asked.is_stated)
    if question.has("place"):
        is_read = is_about_weather(clause) or asked.task or question.dates or clause.has("activity", "outing")
        return unknown > (SPARE_WORDS if is_read else 0)
    # With no place named, an unknown word may well be one.
    return unknown > 1 or any(a.has("at") and b.has("unknown") for a, b in pairwise(clause.tokens))
