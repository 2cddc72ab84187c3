"""An itinerary or a booking in a chat."""

import csv
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from advisor_tools import dates
from advisor_tools.dates import DateRange
from advisor_tools.dates.order import is_day_first
from advisor_tools.itinerary import words
from advisor_tools.itinerary.assembly import assemble
from advisor_tools.itinerary.bookings import booked_stay
from advisor_tools.itinerary.entries import Entry
from advisor_tools.itinerary.lines import lines_of
from advisor_tools.itinerary.prose import entries_of
from advisor_tools.itinerary.tables import read_table
from advisor_tools.itinerary.tokens import LONGEST_LINE, Scanner
from advisor_tools.itinerary.values import Itinerary
from advisor_tools.places import Place
from advisor_tools.text import fold

_IN_TURN = re.compile(
    rf"\S\s*\n\s*\S|{words.CUES['then']}|{words.CUES['arrow']}|\bdays\b|[\d一两三四五六七]天|[到-].{{2,12}}[到-].{{2}}"
    r"|\bto \w+( \w+)? to \w"
)
_BOOKED = re.compile(
    f"{words.CUES['check_in']}|{words.TICKET.pattern}|{words.CONFIRMED.pattern}|{words.CUES['sea']}|\\d:\\d\\d"
)
_CSV_HEADING = re.compile(r"[^\W\d][^,\d]{0,20}(?:,[^\W\d][^,\d]{0,20})+")
_CHOICE = re.compile(r"\b(?:or|vs|versus|compare)\b|还是(?![待住到])|或者|对比")


def read(
    text: str, today: date, anchor: DateRange | None = None, near: Sequence[Place] = ()
) -> Itinerary | None:
    """The legs of a plan or a pasted booking. None for other text, such as one stay or a comparison.

    `anchor` is the dates under discussion, and `near` the places, which decide between namesakes.
    """
    folded = fold(text)
    if not any(
        mark.search(folded) for mark in (_IN_TURN, _BOOKED, words.DAY_NUMBER, words.NTH_DAY, words.NIGHTS)
    ):
        return None

    def reading(first: date | None = None) -> Itinerary | None:
        scanner = Scanner(today, anchor, tuple(near), is_day_first(text))
        lines = list(lines_of(text, scanner))
        if booked := booked_stay(lines, folded, scanner):
            return replace(booked, text=text)
        entries = entries_of(lines, is_file=False)
        for entry in entries:  # a route with its hours
            entry.marks |= {"ticket"} if entry.clocks and entry.named("from") and entry.named("to") else set()
        rows = _cells(text)
        if sum(len(row) > 1 for row in rows) > 2:
            entries = read_table(rows, scanner)[0] or entries
        plan = assemble(entries, replace(scanner, anchor=anchor), first)
        if not plan.legs or not _is_plan(plan, entries, folded):
            return None
        return replace(plan, text=text, _complete=complete)

    def complete(reply: str) -> Itinerary:
        plan = reading(first_day_in(reply, today))
        assert plan
        return plan

    return reading()


def _cells(text: str) -> list[list[str]]:
    """A pasted table. Commas part cells only under a first line such as `date,city`."""
    lines = text.splitlines()
    if any(_CSV_HEADING.fullmatch(line) for line in lines[:3]):
        return list(csv.reader(line[:LONGEST_LINE] for line in lines))
    return [line.strip("| ").split("\t" if "\t" in line else "|") for line in lines]


def first_day_in(reply: str, today: date) -> date | None:
    whole = dates.resolve(reply, today)
    found = [mention for mention in dates.scan(reply, today) if mention.kind not in ("time", "until")]
    if found and found[0].kind in ("month", "season"):
        return None
    said = [*(mention.holiday_break or mention.value for mention in found), whole]
    return next((value.start for value in said if isinstance(value, DateRange)), None)


def _is_plan(plan: Itinerary, entries: Sequence[Entry], folded: str) -> bool:
    placed = [entry for entry in entries if entry.stops]
    journeys = [e for e in placed if "ticket" in e.marks and e.named("from") and e.dated]
    if any(entry.dated.keys() >= {"start", "end"} and "check_out" in entry.marks for entry in placed):
        return True
    if any(entry.marks >= {"check_in"} and entry.dated and (entry.nights or entry.end) for entry in placed):
        return True
    if len(journeys) > 1 or (journeys and journeys[0].clocks and re.search(r"[a-z] ?\d{3}", folded)):
        return True
    if sum(bool(entry.numbers) for entry in placed) > 1 or any("sea" in entry.marks for entry in entries):
        return True
    if len(plan.legs) < 2 or _CHOICE.search(folded.rpartition("\n")[0] or folded):
        return False
    is_sequence = "\n" in folded.strip() or re.search(f"{words.CUES['then']}|{words.CUES['arrow']}", folded)
    return (
        bool(is_sequence)
        or plan.legs[0].days is None
        or sum(len(e.stops) if "each" in e.marks else 1 for e in placed if e.length) > 1
    )
