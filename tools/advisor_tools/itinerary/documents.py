"""Finding the plan among a file's sheets, tables and prose."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from datetime import date
from itertools import pairwise

from advisor_tools.itinerary import words
from advisor_tools.itinerary.assembly import assemble
from advisor_tools.itinerary.calendars import read_events
from advisor_tools.itinerary.entries import Entry
from advisor_tools.itinerary.formats import Document
from advisor_tools.itinerary.layout import respelt
from advisor_tools.itinerary.names import is_town
from advisor_tools.itinerary.prose import read_lines
from advisor_tools.itinerary.tables import carries_on, read_table, title_entries
from advisor_tools.itinerary.tokens import Scanner
from advisor_tools.itinerary.values import Itinerary
from advisor_tools.text import fold

SHORT_NOTE = 200  # characters; a longer text with one dated place must speak of travel
LONGEST_USUAL_GAP_DAYS = 14
_FULL_DATE = re.compile(r"20\d\d[-/.年]\d\d?[-/.月]\d|\d[ ,/.]+20\d\d")
_TERSE_DATE = re.compile(r"\d{3,4}[-~–]\d{3,4} |\d\d?-\d\d? ")


def best_plan(document: Document, scanner: Scanner, first: date | None = None) -> Itinerary:
    """That of the part which says most about the trip."""
    title = _FULL_DATE.sub("", document.text.lstrip().partition("\n")[0])
    year = int(found[0]) if (found := words.YEAR.search(title)) else None
    plans = [assemble(entries, scanner, first, year) for entries in _parts(document, scanner)]

    def worth(plan: Itinerary) -> tuple[bool, bool, int]:
        return any(leg.days for leg in plan.legs), plan.question is None, len(plan.legs)

    return max((plan for plan in plans if plan.legs), key=worth, default=Itinerary(()))


def _parts(document: Document, scanner: Scanner) -> Iterator[list[Entry]]:
    if document.events:
        yield read_events(document.events, replace(scanner))
    is_travel, has_table = bool(words.TRAVEL.search(fold(document.text))), False
    earlier: list[Entry] = []
    for table in document.tables:
        entries, roles = read_table(table, replace(scanner))
        if document.is_mixed and not any(entry.dated for entry in entries):
            entries[:0] = title_entries(document.prose, replace(scanner))
        has_table |= any(entry.stops for entry in entries) or len(set(roles) - {"other"}) > 2
        if is_travel or not ("ledger" in roles or _are_records(entries)):
            rows = [entry for entry in entries if entry.is_day and entry.dated]
            if earlier and rows and carries_on(earlier[-1], rows[0]):  # a sheet a week
                entries = [*earlier, *rows]
            if table is not document.tables[-1] and rows:  # copied, since assembling changes them
                earlier = deepcopy([entry for entry in entries if entry.is_day and entry.dated])
            yield entries
    if document.prose and (document.is_mixed or not has_table):
        lines = document.prose.split("\n")
        if sum(bool(_TERSE_DATE.match(line)) for line in lines) > 1:
            lines = list(map(respelt, lines))
        entries = read_lines("\n".join(lines), replace(scanner))
        is_plan = sum(map(_is_stay, entries)) > (len(document.prose) >= SHORT_NOTE)
        if is_travel or (is_plan and not _are_records(entries)):
            yield entries


def _is_stay(entry: Entry) -> bool:
    """Whether it reads as a line of a plan, and not as a sentence that has a town and a date in it."""
    start = entry.dated.get("start")
    is_led = start and (
        start.typed in entry.row[: len(start.typed) + 4] or start.dates.start < start.dates.end
    )
    is_named = any(m.role != "plain" or (m.is_alone and is_town(m.name.typed)) for m in entry.stops)
    return bool(entry.stops and (is_led or entry.numbers or entry.length or (start and is_named)))


def _are_records(entries: Sequence[Entry]) -> bool:
    """Sales or members have places and dates too, but nobody travels from one to the next."""
    origins = [mention.name for entry in entries for mention in entry.named("from")[:1]]
    if len(origins) > 2 and len(set(origins)) == 1:
        return True
    if any(entry.named("from") or entry.length or "end" in entry.dated for entry in entries):
        return False
    towns = defaultdict(set)
    for entry in entries:
        if "start" in entry.dated and entry.stops:
            towns[entry.dated["start"].dates.start].add(entry.stops[0].name.matches)
    gaps = [(later - earlier).days for earlier, later in pairwise(towns)]
    return (
        any("undated" in entry.marks for entry in entries)
        or 2 * sum(len(named) > 1 for named in towns.values()) > len(towns)
        or 1 < sum(gap < 0 for gap in gaps) < len(gaps) - 1
        or (len(gaps) > 1 and min(map(abs, gaps)) > LONGEST_USUAL_GAP_DAYS)
    )
