"""Text as lines of tokens, without its bullets, rules and asides."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta

from advisor_tools.itinerary import words
from advisor_tools.itinerary.grammar import Clause, clauses, live
from advisor_tools.itinerary.tokens import Scanner, Token
from advisor_tools.text import fold

_BULLET = re.compile(
    r"\s*(?:(#+)|[-*+•>]+(?= )|\d{1,2}(?:[)、]|\.(?!\d)|\.(?=20\d\d))|[①-⑳])?\s*(?:\[[ xX]\])?"
)
_STRUCK = re.compile("~~.+?~~")
_RULE = re.compile(r"[-=_*—─\s]*")
_MESSAGE = re.compile(r"[\d:, apmAPM]*(?:\]|-) ?[^:：]{1,20}[:：]")  # after a chat's timestamp, who wrote
_HEADING_LEVEL = 7  # of a short line that ends in a colon


@dataclass
class Line:
    text: str
    offset: int
    level: int  # of a heading; 0 for any other line
    after_blank: bool
    parts: list[Clause]

    def live(self, *kinds: str) -> list[Token]:
        return [token for clause in self.parts for token in live(clause, *kinds)]


def lines_of(text: str, scanner: Scanner) -> Iterator[Line]:
    aside_level, after_blank = 0, True
    for found in re.finditer(r"^.*$", text, re.MULTILINE):
        bullet = _BULLET.match(found[0])
        assert bullet
        body = _STRUCK.sub(lambda struck: " " * len(struck[0]), found[0][bullet.end() :]).rstrip()
        if _RULE.fullmatch(body):
            after_blank = True
            aside_level = 0 if aside_level == _HEADING_LEVEL else aside_level
            continue
        tokens = _tokens(re.sub(r"[*_`\\]", " ", body), scanner)
        is_timed = any(token.kind in ("date", "number") for token in tokens)
        is_label = len(body) < 40 and body.rstrip("*").endswith((":", "：", "】")) and not is_timed
        is_label |= after_blank and len(body) < 20 and not is_timed and not bullet[0].strip()
        level = len(bullet[1] or "")
        if level and level <= aside_level:
            aside_level = 0
        is_label &= bool(text[: found.start()].strip())  # the first line is the title
        if (level > 1 or is_label) and not is_timed and not aside_level and words.ASIDE.search(fold(body)):
            aside_level = level or _HEADING_LEVEL
        if not aside_level:
            line = Line(body, found.start() + bullet.end(), level, after_blank, clauses(tokens, body))
            for token in line.live("date")[:1]:
                assert token.dated
                if token.dated.has_month or token.start < 3 or not scanner.is_file:
                    scanner.anchor = token.dated.dates
            yield line
        after_blank = False


def _tokens(text: str, scanner: Scanner) -> list[Token]:
    """Without a message's or an email's own date, which has just gone by."""
    tokens = scanner.tokens(text)
    for token in live(tokens, "date")[:1]:
        assert token.dated
        day = token.dated.dates.end
        is_recent = day <= scanner.today or (
            not token.dated.has_year and day > scanner.today + timedelta(335)
        )
        is_header = words.CLOCK.search(text) or text.lower().startswith("date:")
        is_plan = live(tokens, "arrow", "dash", "check_in") and not _MESSAGE.match(text, token.end)
        if is_recent and is_header and token.dated.has_month and not is_plan:
            rest = scanner.tokens(text[: token.start].ljust(token.end) + text[token.end :])
            return sorted([replace(token, role="decoy"), *rest], key=lambda each: each.start)
    return tokens
