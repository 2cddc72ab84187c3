"""Pasted tickets and confirmations that come to one stay, whatever their layout and their words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise

from advisor_tools.dates import DateRange
from advisor_tools.dates.ranges import length
from advisor_tools.dates.when import DAY
from advisor_tools.itinerary import names, words
from advisor_tools.itinerary.dating import LONGEST_GAP
from advisor_tools.itinerary.entries import clocks_in, runs_overnight
from advisor_tools.itinerary.grammar import Clause, live
from advisor_tools.itinerary.lines import Line
from advisor_tools.itinerary.names import AIRPORT_KM, SAME_KM, near
from advisor_tools.itinerary.tokens import Scanner, Token
from advisor_tools.itinerary.values import Itinerary, Leg
from advisor_tools.places import Place
from advisor_tools.places.gazetteer import KNOWN

_FLIGHT_NUMBER = re.compile(r"\d{4}(?=.{0,80}\d:\d\d)")  # where times have colons


def booked_stay(lines: Sequence[Line], folded: str, scanner: Scanner) -> Itinerary | None:
    """None for anything more, which is left to the plan's general reading."""
    is_ticket = len(clocks_in(folded)) > 1 or words.TICKET.search(folded)
    is_confirmed = words.CONFIRMED.search(folded) and words.PASTED.search(folded)
    clauses = [
        [replace(token, start=line.offset + token.start, end=line.offset + token.end) for token in clause]
        for line in (lines if is_ticket or is_confirmed else ())
        for clause in line.parts
    ]
    tokens = [token for clause in clauses for token in clause]
    named = [token for token in live(tokens, "place") if token.name.matches]
    named = [token for token in named if not token.name.area] or named
    days = _days(tokens, scanner.today)
    if not (named and days) or live(tokens, "number", "cancelled", "sea"):
        return None
    found = names.choose((t.name for t in named), (t.name for t in named), scanner.near)
    paste = _Paste(folded, tokens, [(t, place) for t in named if (place := found[t.name])], days)
    plan = paste.out_and_back() if is_ticket else None
    return plan or (paste.one_town(clauses) if is_confirmed and not any(map(_is_journey, lines)) else None)


def _days(tokens: list[Token], today: date) -> list[date]:
    """The ends of the dates that have a month or a part to play, and lie ahead and near the first."""
    dated = (t.dated for t in live(tokens, "date") if t.dated and (t.dated.has_month or t.role != "start"))
    said = [day.dates for day in dated if day.dates.end >= today and not day.is_until]
    said = [dates for dates in said if dates.end > today] or said
    return sorted(
        {day for d in said for day in (d.start, d.end) if abs(d.start - said[0].start) <= LONGEST_GAP}
    )


def _is_town(token: Token) -> bool:
    return token.name.sure and token.name.matches[0].place.kind != "airport"


def _is_journey(line: Line) -> bool:
    roles = [token.role for token in line.live("place") if token.name.matches]
    return {"from", "to"} <= {*roles} or (len(roles) > 1 and bool(words.TICKET.search(line.text.lower())))


@dataclass
class _Paste:
    folded: str
    tokens: list[Token]
    towns: list[tuple[Token, Place]]
    days: list[date]

    def out_and_back(self) -> Itinerary | None:
        """A return ticket turns round at its farthest town, for the longest gap between its days."""
        route = [(token, place) for token, place in self.towns if token.name.sure or token.role != "plain"]
        if len(route) < 2 or len(self.days) < 2 or route[0][0].role in ("bed", "lodging", "to"):
            return None
        home = route[0][1]
        if returns := [at for at, (_, place) in enumerate(route) if at > 1 and near(place, home, AIRPORT_KM)]:
            route = route[: returns[-1]]
        elif len(route) > 2 or route[0][0].role != "from" or all(t.role != "back" for t in self.tokens):
            return None
        there = max((place for _, place in route), key=home.distance_km)
        visits = [token for token, place in route if near(place, there, AIRPORT_KM)]
        is_direct = all(near(place, home) or near(place, there) for _, place in route)
        *others, (first, last) = sorted(pairwise(self.days), key=lambda pair: pair[1] - pair[0])
        is_routed = any(token.role == "from" for token, _ in route)
        out, back = (
            {p for t, p in route if (t.start > visits[0].start) == side} - {home, there} for side in (0, 1)
        )
        under_way = 2 if is_direct or not is_routed else out == back  # days; a hub each way is no stop
        if any((b - a).days > under_way for a, b in others) or not (visits[1:] or (is_direct and is_routed)):
            return None
        stays = (t.dated.dates for t in live(self.tokens, "date") if t.dated and t.is_stay)
        if any(stay.start < first or last < stay.end for stay in stays):
            return None
        clocks = clocks_in(_FLIGHT_NUMBER.sub("", self.folded))  # the first half are the way out's
        if first == self.days[0] and len(clocks) % 4 == 0:
            first += DAY * any(map(runs_overnight, pairwise(clocks[: len(clocks) // 2])))
        return None if near(home, there) else _stay(there, first, last, home)

    def one_town(self, clauses: Sequence[Clause]) -> Itinerary | None:
        """A confirmation or an invitation is for its first town, unless another has days of its own."""
        towns = [(token, place) for token, place in self.towns if token.role not in ("from", "back", "via")]
        if not towns:
            return None
        token, town = min(towns, key=lambda t: (t[0].role != "bed", t[0].name.matches[0].fame < KNOWN - 10))
        others = {t.start for t, place in towns if _is_town(t) and not near(place, town, 2 * SAME_KM)}
        for clause in clauses:
            is_dated = any(t.dated and t.dated.has_month and t.role == "start" for t in clause)
            if others & {t.start for t in clause} and (is_dated or token in clause):
                return None
        for one, following in pairwise(live(self.tokens, "place", "date", "nights")):
            is_stay = (following.is_stay and following.role != "end") or following.kind == "nights"
            if one.start in others and (is_stay or following.role == "check_in"):
                return None
        first, last = self.days[0], self.days[-1]
        for nights in live(self.tokens, "nights")[:1]:
            last = last if last > first else first + timedelta(nights.numbers[0])
        has_decoys = any(t.dated and t.role == "decoy" for t in self.tokens)  # a lone date needs no grammar
        return _stay(town, first, last) if last > first or has_decoys else None


def _stay(town: Place, first: date, last: date, home: Place | None = None) -> Itinerary:
    dates = DateRange(first, last)
    return Itinerary((Leg(town, dates, length(dates)),), home)
