"""A question as clauses, with the part that each place and date plays in it.

Parsing adds tags to places and dates: `negated` (不是北京, "Tuesday is out"), `origin` (从上海飞南京), `home`
("I'm in Munich"), `baseline` ("warmer than Rome") and `last_day` (22号回家).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, get_args

from advisor.reading.tokens import Token

# Words that may stand between a cue and the place or date it speaks of.
_LIGHT = frozenset({"at", "subject", "speaker", "to", "go", "may_we", "all", "follow", "day"})
_JOINING = ("and", "or", "list")


class Tagged:
    """Anything made of tokens."""

    tokens: list[Token]

    @cached_property
    def tags(self) -> frozenset[str]:
        return frozenset(tag for token in self.tokens for tag in token.tags)

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def tagged(self, tag: str, unless: Sequence[str] = ()) -> list[Token]:
        return [token for token in self.tokens if tag in token.tags and not token.has(*unless)]

    def values(self, kind: str, allowed: Any) -> list[Any]:
        """What follows the colon in tags such as `topic:rain`, in order. `allowed` is a Literal type."""
        tokens = self.tagged(kind, unless=["negated"])
        return list(dict.fromkeys(v for t in tokens for v in get_args(allowed) if t.has(f"{kind}:{v}")))


@dataclass
class Clause(Tagged):
    tokens: list[Token] = field(default_factory=list)
    ending: str = ""  # its punctuation

    def before(self, index: int) -> Token | None:
        """The nearest earlier word that says something."""
        return next((token for token in reversed(self.tokens[:index]) if _says_something(token)), None)

    def after(self, index: int) -> Token | None:
        return next((token for token in self.tokens[index + 1 :] if _says_something(token)), None)


class Question(Tagged):
    def __init__(self, text: str, tokens: Sequence[Token]) -> None:
        self.text = text
        self.clauses = list(_clauses(tokens))
        self.tokens = [token for clause in self.clauses for token in clause.tokens]
        for clause in self.clauses:
            _mark_interjection(clause)
            _mark_negated(clause)
            _mark_roles(clause)
        _extend_negation(self.clauses)
        self._mark_departure()

    @property
    def destinations(self) -> list[Token]:
        """The places whose weather is wanted. "I'm in Munich" names one only when nothing else does."""
        return self.tagged("place", ["negated", "origin"])

    @property
    def dates(self) -> list[Token]:
        return self.tagged("date", ["negated"])

    def _mark_departure(self) -> None:
        named = self.tagged("place", ["negated"])
        for token in named:
            if token.has("home") and len(named) > 1 and not self.has("then", "than", "compare", "which"):
                token.tags.add("origin")


def _says_something(token: Token) -> bool:
    return not token.tags <= _LIGHT


def _clauses(tokens: Sequence[Token]) -> Iterator[Clause]:
    """Punctuation ends a clause, and "and" or "then" starts one unless it joins two places or two dates."""
    clause = Clause()
    for index, token in enumerate(tokens):
        sides = tokens[max(index - 1, 0) : index + 2 : 2]
        joins = any(all(side.has(kind) for side in sides) for kind in ("place", "date", "figure"))
        if token.has("break", "then") or (token.has("and") and not joins):
            clause.ending = token.text if token.has("break") else ""
            if clause.tokens:
                yield clause
            clause = Clause()
        if not token.has("break"):
            clause.tokens.append(token)
    if clause.tokens:
        yield clause


def _mark_interjection(clause: Clause) -> None:
    """A lone "Cool." or "No," is not about the weather, and denies nothing."""
    first, *others = clause.tokens
    if not others and first.has("interjection", "without", "not") and clause.ending not in ("?", "？"):
        first.tags = {"interjection"}


def _mark_negated(clause: Clause) -> None:
    deniable = ("place", "date", "activity", "companion")
    for index, token in enumerate(clause.tokens):
        if not token.has("not", "without"):
            continue
        following = clause.after(index)
        if following and following.has(*deniable) and not token.has("backward"):
            if token.has("not") or not following.has("date"):  # "no, tomorrow" often lacks its comma
                _negate_list(clause.tokens[clause.tokens.index(following, index) :])
        elif token.has("not") and (not following or token.has("backward") or following.has("change")):
            preceding = clause.before(index)
            if preceding and preceding.has(*deniable):
                _negate_list(clause.tokens[clause.tokens.index(preceding) :: -1])


def _negate_list(tokens: Sequence[Token]) -> None:
    """The first token, and those of its kind that are listed with it."""
    kind = next(tag for tag in ("place", "date", "activity", "companion") if tokens[0].has(tag))
    tokens[0].tags.add("negated")
    for link, token in zip(tokens[1::2], tokens[2::2], strict=False):
        if not (link.has(*_JOINING) and token.has(kind)):
            return
        token.tags.add("negated")


def _extend_negation(clauses: Sequence[Clause]) -> None:
    """Commas do not end a list: "except Monday, Tuesday or Friday". But "not Rome, Milan" corrects."""
    for index, clause in enumerate(clauses):
        if not (clause.tokens[-1].has("negated") and any(word.has("not") for word in clause.tokens)):
            continue
        kind = "date" if clause.tokens[-1].has("date") else "place"
        listed: list[Token] = []
        for following in clauses[index + 1 : index + 8]:
            if not all(token.has(kind, *_JOINING) for token in following.tokens):
                break
            listed += following.tokens
        if any(token.has(*_JOINING) for token in listed) and kind == "date":
            for token in listed:
                token.tags.add("negated")


def _mark_roles(clause: Clause) -> None:
    tokens = clause.tokens
    for index, token in enumerate(tokens):
        if not token.has("place", "date"):
            continue
        previous = tokens[index - 1] if index else Token(0, 0, "")
        following, beyond, *_ = [*tokens[index + 1 : index + 3], Token(0, 0, ""), Token(0, 0, "")]
        cue = clause.before(index)
        if cue and cue.has("than", "over", "under") and not cue.has("backward"):
            token.tags.add("baseline")
        if not token.has("place"):
            if any(word.has("leave") for word in tokens) and not any(word.has("place") for word in tokens):
                token.tags.add("last_day")
            continue
        goes_on = following.has("to") and beyond.has("place") and not previous.has("to")
        leaves = previous.has("from") and not previous.has("backward")
        if leaves or following.tags >= {"from", "backward"}:
            token.tags.add("origin")
        elif goes_on and not any(word.has("compare", "change") for word in tokens):
            token.tags.add("origin")
        elif previous.has("here"):
            token.tags.add("home")
