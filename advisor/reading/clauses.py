"""Clauses, and how each place and date stands to the words around it.

Parsing adds tags such as `negated` (不是北京, "Tuesday is out"), `origin` (从上海飞南京), `home` ("I'm in
Munich"), `homeward` ("back to Boston"), `baseline` ("warmer than Rome") and `last_day` (22号回家).
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, takewhile
from typing import Any, get_args

from advisor.reading.tags import Tag
from advisor.reading.tokens import Token
from advisor_tools.text import has_han

REACH = 6  # how many words may stand between a cue and what it speaks of
# Words that may stand there.
_LIGHT: frozenset[Tag] = frozenset({
    "only", "longer", "add", "want", "copula", "opener", "particle", "at", "subject", "speaker", "to", "go",
    "may_we", "all", "follow", "day", "at_start", "at_end", "before", "after", "aim", "with", "need",
    "intend", "lodging", "suppose", "counted", "always", "enough",
})  # fmt: skip
_JOINING: tuple[Tag, ...] = ("and", "or", "list")
_DENIABLE: tuple[Tag, ...] = ("place", "date", "activity", "companion")
_MENTIONS: tuple[Tag, ...] = ("place", "date")
_LISTABLE: tuple[Tag, ...] = (*_MENTIONS, "figure", "quality")
_NOTHING = Token(0, 0, "")


class Tagged:
    """Anything made of tokens."""

    tokens: list[Token]

    @cached_property
    def tags(self) -> frozenset[Tag]:
        return frozenset(tag for token in self.tokens for tag in token.tags)

    def has(self, *tags: Tag) -> bool:
        return not self.tags.isdisjoint(tags)

    def tagged(self, tag: Tag, unless: Sequence[Tag] = ()) -> list[Token]:
        return [token for token in self.tokens if tag in token.tags and not token.has(*unless)]

    def values(self, kind: Tag, allowed: Any) -> list[Any]:
        """What follows the colon in tags such as `topic:rain`, in order. `allowed` is a Literal type."""
        tokens = self.tagged(kind, unless=["negated"])
        return list(dict.fromkeys(v for t in tokens for v in get_args(allowed) if f"{kind}:{v}" in t.tags))


@dataclass(eq=False)
class Clause(Tagged):
    tokens: list[Token] = field(default_factory=list)
    ends_asking: bool = False
    is_statement: bool = False  # it tells us something, and asks for nothing

    @property
    def asks(self) -> bool:
        """Outright, where `is_statement` only says that it might not."""
        return self.ends_asking or self.has("ask", "may_we", "order") or self.at(0).has("auxiliary")

    def at(self, index: int) -> Token:
        return self.tokens[index] if 0 <= index < len(self.tokens) else _NOTHING

    def ends_after(self, index: int) -> bool:
        following = self.at(index + 2 if self.at(index + 1).text == "了" else index + 1)
        return following.has("break", "and", "aside") or not following.text

    def nearest(self, index: int, step: int) -> int:
        """Where the nearest word that says something is, to the left (-1) or the right (1)."""
        reach = range(index + step, index + step * (REACH + 1), step)
        return next((other for other in reach if not self.at(other).tags <= _LIGHT), -1)

    def before(self, index: int) -> Token:
        return self.at(self.nearest(index, -1))

    def after(self, index: int) -> Token:
        return self.at(self.nearest(index, 1))


def parse(tokens: Sequence[Token]) -> list[Clause]:
    clauses = list(_split(tokens))
    after_statement = False
    for clause in clauses:
        if clause is clauses[0] or not _rules_out(clause):
            _mark_interjection(clause)
        _mark_bounds(clause)
        _mark_negated(clause)
        _mark_relations(clause)
        after_statement = clause.is_statement = _is_statement(clause, after_statement)
    _extend_negation(clauses)
    _negate_previous(clauses)
    _mark_corrected(tokens)
    return [replace(clause) for clause in clauses]  # copies, since a clause caches its tags


def _split(tokens: Sequence[Token]) -> Iterator[Clause]:
    """Punctuation ends a clause, and "and" or "then" starts one unless it joins two of a kind."""
    clause = Clause()
    for index, token in enumerate(tokens):
        sides = tokens[max(index - 1, 0) : index + 2 : 2]
        joins = any(all(side.has(kind) for side in sides) for kind in _LISTABLE)
        is_dated = token.has("then") and _only_dates(clause)  # 20号再去丽江
        if (
            token.has("break")
            or (token.has("then") and not is_dated)
            or (token.has("and") and (token.has("but") or not joins))
        ):
            clause.ends_asking = token.text in ("?", "？")
            if clause.tokens and not (token.has("then") and all(t.has("and") for t in clause.tokens)):
                yield clause
            clause = Clause()
        if not token.has("break"):
            clause.tokens.append(token)
    if clause.tokens:
        yield clause


def _only_dates(clause: Clause) -> bool:
    """Whether the clause so far holds a day and nothing that it could belong to."""
    dates = clause.tokens[-REACH:]
    is_day = any(token.has("date") and _is_plain(token) for token in dates)
    return (
        is_day
        and len(dates) < REACH
        and all(token.has("date", "speaker", "at") or not token.tags for token in dates)
    )


def _rules_out(clause: Clause) -> bool:
    first = clause.tokens[0]
    return first.tags >= {"not", "backward"} and not first.has("correction")


def _mark_interjection(clause: Clause) -> None:
    """A lone "Cool." or "No," is not about the weather, and denies nothing."""
    first = clause.tokens[0]
    is_alone = all(token.has("aside") for token in clause.tokens[1:]) and not clause.ends_asking
    if is_alone and first.has("interjection", "without", "not"):
        denies = first.has("without", "not", "correction")
        first.tags &= {"yes"}
        first.tags.update(("interjection", "correction") if denies else ("interjection",))


def _mark_bounds(clause: Clause) -> None:
    """ "Warmer than 25" sets a limit, where "warmer than Rome" compares."""
    for index, token in enumerate(clause.tokens):
        if token.has("than") and clause.at(index + 1).figure:
            comparative = clause.at(index - 1) if token.text.isascii() else clause.at(index + 2)
            token.tags = {"under" if comparative.has("less", "quality:cold", "quality:cool") else "over"}
            if comparative.has("quality:hot", "quality:warm", "quality:cold", "quality:cool"):
                comparative.tags = {"topic", "topic:temperature"}
            comparative.tags.difference_update({"more", "less", "pair"})


def _mark_negated(clause: Clause) -> None:
    for index, token in enumerate(clause.tokens):
        if not token.has("not", "without"):
            continue
        following = clause.after(index)
        if not index and token.text.lower() == "no" and clause.at(1).has("speaker"):
            token.tags = {"interjection", "correction"}  # "no we'll stay", with its comma left out
        elif following.has(*_DENIABLE) and not token.has("backward"):
            modifies = following.date and following.text.isascii() and clause.at(index + 2).has("unknown")
            if not modifies and (
                token.has("not") or not following.has("date")
            ):  # "no, tomorrow" often lacks its comma
                _negate_list(clause, clause.nearest(index, 1), 1)
        elif token.has("not") and (token.has("backward") or _denies_nothing_else(clause, index)):
            token.tags.add("backward")
            subject = clause.nearest(index, -1)
            is_its_booking = clause.at(subject).has("booking") and clause.before(subject).has("place")
            _negate_list(clause, clause.nearest(subject, -1) if is_its_booking else subject, -1)


def _denies_nothing_else(clause: Clause, index: int) -> bool:
    """明天不去 rules the day out, and 明天不上班 does not."""
    rest = takewhile(lambda token: not token.has("change"), clause.tokens[index + 1 : index + REACH])
    return all(token.has("particle", "go", "subject", "aside", "add", "then") for token in rest)


def _negate_list(clause: Clause, index: int, step: int) -> None:
    """A place or date, and those of its kind that are listed with it."""
    kinds = [kind for kind in _DENIABLE if clause.at(index).has(kind)]
    while clause.at(index).has(*kinds) and not clause.at(index).has("negated"):
        clause.at(index).tags.add("negated")
        if clause.at(index + step).has(*_JOINING) and not clause.at(index + step).has("but"):
            index += 2 * step
        elif clause.at(index).has("date") and has_han(clause.at(index).text) and step < 0:
            index += step  # 周二周三没空


def _extend_negation(clauses: Sequence[Clause]) -> None:
    """Commas do not end a list: "except Monday, Tuesday or Friday". But "not Monday, Tuesday" corrects."""
    listed: list[Token] | None = None
    for clause in clauses:
        if listed is not None and all(
            token.has("date", *_JOINING) and not token.has("but") for token in clause.tokens
        ):
            listed += clause.tagged("date")
            if clause.has(*_JOINING) or len(listed) > 1:
                _tag(listed, "negated")
                del listed[:-1]
        else:
            listed = [] if clause.tokens[-1].tags >= {"date", "negated"} else None


def _negate_previous(clauses: Sequence[Clause]) -> None:
    """ "Saturday is crowded, skip it" and 周末人太多，排除掉 rule out what the clause before named."""
    for earlier, clause in pairwise(clauses):
        rest = [token for token in clause.tokens if not token.has("not", "and")]
        is_bare = all(token.tags and token.tags <= _LIGHT | {"away", "there"} for token in rest)
        denies = any(token.has("not") and not token.has("correction") for token in clause.tokens)
        named = [token for token in earlier.tokens if token.has("place", "date")]
        if denies and is_bare and len(named) == 1 and not clause.ends_asking and not earlier.has("topic"):
            _tag(named, "negated")


def _mark_corrected(tokens: Sequence[Token]) -> None:
    """In "Beijing, sorry, Tianjin" and 周六改到周日, the second takes the place of the first."""
    is_undecided = any(token.has("which_day", "which") for token in tokens)  # 下雨就改21号，哪天好
    for kind in _MENTIONS:
        first, corrected = _NOTHING, False
        for token in tokens:
            if token.has(kind) and not token.has("negated", "origin") and _is_plain(token):
                if corrected and first.text:
                    first.tags.add("negated")
                first, corrected = token, False
            elif token.has("correction") or (kind == "date" and token.has("change") and not is_undecided):
                corrected = True


def _is_plain(token: Token) -> bool:
    return token.kind not in ("time", "now", "duration", "shift", "until")


def _mark_relations(clause: Clause) -> None:
    for index, token in enumerate(clause.tokens):
        if token.has("place", "date") and clause.before(index).has("than"):
            token.tags.add("baseline")
        movement = _movement_of(clause, index) if token.has("date") else _NOTHING
        if movement.has("leave") and token.kind != "range":
            token.tags |= {"last_day", "back"} if movement.has("back") else {"last_day"}
        elif movement.has("arrive") or (
            token.date and [t.text for t in clause.tokens[index + 1 :][:2]] == ["到"]
        ):
            token.tags.add("arrival")
        if token.has("date") and clause.tagged("finish", unless=["date"]):
            token.tags.add("finish")
        if token.has("place"):
            token.tags |= _relations_of_place(clause, index)


def _movement_of(clause: Clause, index: int) -> Token:
    """The verb that a date goes with: mostly after it in Chinese, and before it in English."""
    is_only_day = sum(token.is_day for token in clause.tokens) == 1 and not clause.has("place", "from")
    if is_only_day and (homeward := clause.tagged("back")):
        return homeward[0]
    for step in (1, -1) if has_han(clause.tokens[index].text) else (-1, 1):
        words = map(clause.at, range(index + step, index + step * (REACH + 1), step))
        near = [t for t in takewhile(lambda t: not t.is_day, words) if t.has("leave", "go", "start")]
        if near:
            is_onward = any(t.has("to") and not t.has("back") for t in near) and not near[0].has("back")
            return _NOTHING if is_onward else next((t for t in near[:2] if t.has("back")), near[0])
    return _NOTHING


def _relations_of_place(clause: Clause, index: int) -> set[Tag]:
    previous, following = clause.at(index - 1), clause.at(index + 1)
    if (previous.has("back") and not previous.date) or (
        previous.has("to") and clause.at(index - 2).has("back")
    ):
        return {"homeward"}
    if (previous.has("from") and not previous.has("backward")) or following.tags >= {"from", "backward"}:
        return {"origin", "left"} if previous.has("leave") or clause.has("back", "leave") else {"origin"}
    while (
        following.text[:1].isupper() and not (following.found or following.date) and not following.has("to")
    ):
        index += 1  # "Boston South Station to New York"
        following = clause.at(index + 1)
    goes_on = following.has("to") and clause.at(index + 2).has("place") and not previous.has("to")
    is_route = clause.at(index + 3).has("to") and clause.at(index + 4).has("place")  # A到B到C keeps its A
    if goes_on and not (is_route or clause.has("compare", "change", "which")):
        return {"origin"}
    if previous.has("here"):
        return {"home", "resident"} if previous.has("resident") else {"home"}
    return set()


def _is_statement(clause: Clause, after_statement: bool) -> bool:
    if clause.has("ask", "may_we", "topic", "which", "pick") or clause.ends_asking:
        return False
    words = [
        token
        for token in clause.tokens
        if not token.has("and", "then", "interjection", "aside", "add", "opener")
    ]
    if not words:
        return True
    if any(has_han(token.text) for token in clause.tokens):  # Chinese drops its subjects
        is_done = any(a.has("errand") and b.text in "了好过" for a, b in pairwise(clause.tokens))
        return (is_done or not clause.has("errand")) and (
            clause.has("go", "at", "here", "speaker") or not clause.has("place")
        )
    if words[0].has("speaker", "here") or (len(words) > 1 and words[1].has("copula")):
        return True
    if clause.tokens[0].has("and"):
        return after_statement
    return words[0].has("subject") or (words[0].has("go", "activity") and not clause.has("errand"))


def _tag(tokens: Iterable[Token], tag: Tag) -> None:
    for token in tokens:
        token.tags.add(tag)
