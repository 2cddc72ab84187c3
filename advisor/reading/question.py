"""A parsed question, and which of its places and dates it is about."""

import re
from collections.abc import Sequence
from functools import cached_property

from advisor.conversation.legs import POINTS_BACK
from advisor.reading.bag import take_bag
from advisor.reading.clauses import Tagged, parse
from advisor.reading.figures import DISTANCES, Figure
from advisor.reading.roles import assign_roles
from advisor.reading.senses import reread
from advisor.reading.tokens import Role, Token
from advisor_tools.dates import DateRange
from advisor_tools.decisions.trip import Trip
from advisor_tools.places import Place

_OR = re.compile(r"\bor\b|还是|或")


class Question(Tagged):
    def __init__(self, text: str, tokens: Sequence[Token], before: Trip) -> None:
        self.text = text
        reread(tokens)
        self.bag, self.clauses = take_bag(text, parse(tokens), before)
        self.tokens = [token for clause in self.clauses for token in clause.tokens]
        self.clause_of = {token: clause for clause in self.clauses for token in clause.tokens}
        assign_roles(self.clauses, before)

    def places(self, *roles: Role) -> list[Token]:
        return [token for token in self.tokens if token.place and token.role in roles]

    @cached_property
    def destinations(self) -> list[Token]:
        """The places whose weather is wanted."""
        return self.places("stop")

    @property
    def located(self) -> list[Place]:
        """The destinations that are bundled places."""
        return [token.found for token in self.destinations if token.found]

    @property
    def unlocated(self) -> list[Token]:
        return [token for token in self.destinations if not token.found]

    @cached_property
    def areas(self) -> list[Token]:
        """The countries and regions that a search is to stay in: "where in Spain?"."""
        areas = (token for token in self.destinations if token.place and token.place.area)
        return [token for token in areas if not (token.has("home") or self.clause_of[token].has("nearby"))]

    @cached_property
    def dates(self) -> list[Token]:
        return [token for token in self.tokens if token.date and token.role == "stop"]

    @cached_property
    def ranges(self) -> list[DateRange]:
        """The days named, near enough to tell a day from a month. `Days` reads them exactly."""
        values = (token.date.value for token in self.dates if token.date and token.kind != "time")
        return [value for value in values if isinstance(value, DateRange)]

    @property
    def refers_back(self) -> bool:
        """A date such as "that day" or 第二天 needs the dates under discussion."""
        return bool(POINTS_BACK.search(self.first_day))

    @property
    def first_day(self) -> str:
        return next((token.text for token in self.dates if token.is_day), "")

    @cached_property
    def offers(self) -> bool:
        """Whether an "or" stands between places or days, rather than between a coat and a jacket."""
        near = (
            self.tokens[max(at - 3, 0) : at + 4]
            for at, token in enumerate(self.tokens)
            if token.has("or", "versus")
        )
        return self.offers_days or any(sum(t.has("place", "date") for t in tokens) > 1 for tokens in near)

    @cached_property
    def offers_days(self) -> bool:
        sides = (self.tokens[at - 1 : at + 2 : 2] for at, token in enumerate(self.tokens) if token.has("or"))
        is_between = any(len(pair) == 2 and all(token.is_day for token in pair) for pair in sides)
        return is_between or any(_OR.search(token.text) for token in self.dates)

    @property
    def figures(self) -> list[Figure]:
        return [token.figure for token in self.tokens if token.figure]

    @property
    def has_radius(self) -> bool:
        return any(figure.unit in DISTANCES for figure in self.figures)

    @property
    def is_elliptical(self) -> bool:
        """ "Is Milan warmer?" leaves out what with."""
        compares = any(
            c.has("more") and c.has("quality", "good") and not c.has("most", "best") for c in self.clauses
        )
        return compares and len(self.destinations) == 1 and (not self.dates or self.refers_back)

    def quote(self, tokens: Sequence[Token]) -> str:
        return self.text[tokens[0].start : tokens[-1].end]
