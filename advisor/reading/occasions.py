"""What the days and legs of a plan were said to hold, so that "race day" or "at the ryokan" finds them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from advisor.conversation.edits import is_journey, is_planned
from advisor.conversation.legs import POINTS_BACK
from advisor.conversation.request import Stay
from advisor.conversation.timing import Timing
from advisor.reading.question import Question
from advisor.reading.tokens import Token
from advisor.reading.vocabulary.travel import OCCASIONS
from advisor_tools.dates import DateRange
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.places import Place
from advisor_tools.text import fold, has_han, simplify

_OCCASION = re.compile(
    "|".join(f"(?P<{kind}>(?<![a-z])(?:{words})(?:s|ing)?(?![a-z]))" for kind, words in OCCASIONS.items())
)
_LANDFORMS = {
    "mountain": ("mountain", "summit", "山"),
    "ski": ("slopes", "雪场"),
    "island": ("island", "岛"),
    "beach": ("beach", "coast", "海"),
    "park": ("park",),
}
STEM = 5  # letters


def occasion_named(question: Question, before: Trip) -> Stop | None:
    """The one named, while the plan still holds it."""
    if question.has("whole_trip", "which_day", "topic:packing", "leg", "pair") or before.chosen_day:
        return None
    known = {occasion.kind: occasion.stop for occasion in before.occasions}
    stops = (known[kind] for kind, _ in _occasions_in(question) if kind in known)
    return next((stop for stop in stops if is_planned(stop, before.plan)), None)


def _occasions_in(question: Question) -> Iterator[tuple[str, Token]]:
    tokens = iter(question.tokens)
    token = next(tokens, None)
    for found in _OCCASION.finditer(simplify(fold(question.text))):
        while token and token.end <= found.start():
            token = next(tokens, None)
        if token and found.lastgroup and not token.place:
            yield found.lastgroup, token


def occasions_told(question: Question, before: Trip) -> tuple[tuple[str, Stay], ...]:
    """Each with the place and the day that its clause gives, or the clause after: "which is on Sunday"."""
    told: dict[str, Stay] = {}
    following = dict(pairwise(question.clauses))
    has_parts = before.plan or len(question.destinations) > 1 or len(question.ranges) > 1
    others = (pair for pair in _telling_words(question) if has_parts and pair[1] not in question.destinations)
    for kind, word in (*others, *_occasions_in(question)):
        clause = question.clause_of[word]
        then = following.get(clause)
        tokens = then.tokens if then and then.at(0).text in ("which", "it") else []
        near = [*tokens[:5], *sorted(clause.tokens, key=lambda token: abs(token.start - word.start))]
        days = (t for t in near if t.is_day and t.role != "ruled_out" and not t.has("last_day", "arrival"))
        days = (token for token in days if not any(other.kind == "duration" for other in clause.tokens))
        day = next((t.date.value for t in days if t.date and not POINTS_BACK.search(t.text)), None)
        place = next((token.found for token in near if token.found and token.role == "stop"), None)
        if isinstance(day, DateRange):
            told[kind] = Stay(found=place, timing=Timing((DateRange(day.start, day.end),)))
        elif place or kind in OCCASIONS:
            told.setdefault(kind, Stay(found=place))
    return tuple(told.items())


def recalled_by(question: Question, before: Trip) -> list[Stop]:
    """Those that share a word with the turn: one said with them before, or one of their name or kind."""
    words = {word for word, _ in (*_occasions_in(question), *_telling_words(question))}
    told = (o.stop for o in before.occasions if o.kind in words and is_planned(o.stop, before.plan))
    rest = simplify(
        fold("".join(token.text + " " * token.text.isascii() for token in question.tokens if not token.place))
    )
    alike = (
        stop
        for stop in before.plan
        if is_journey(before.plan) and any(part in rest for part in _parts_of(stop.place))
    )
    return list(dict.fromkeys((*told, *alike)))


def _parts_of(place: Place) -> Iterator[str]:
    yield from _LANDFORMS.get(place.kind, ())
    yield from (f"{word} " for word in fold(place.name).split() if len(word) > 3)
    yield from map("".join, pairwise(place.name_zh or ""))
    yield from {*(place.name_zh or "")[-1:]} & {*"山湖岛"}


def _telling_words(question: Question) -> Iterator[tuple[str, Token]]:
    """Sights, and the words that no rule knows. Chinese is taken two characters at a time."""
    for token, following in pairwise([*question.tokens, Token(0, 0, "")]):
        word = simplify(fold(token.text))
        if token.place or (token.has("unknown", "activity", "outing", "service") and len(word.encode()) > 3):
            yield word[:STEM], token
        elif has_han(word) and token.has("unknown") and following.has("unknown"):
            yield word + simplify(following.text), token
