"""Rows of cells to entries."""

import re
from collections.abc import Iterable, Sequence
from datetime import timedelta

from advisor_tools.itinerary import words
from advisor_tools.itinerary.dating import LONGEST_GAP
from advisor_tools.itinerary.entries import Entry
from advisor_tools.itinerary.grammar import Clause, clauses, live, town_of
from advisor_tools.itinerary.layout import DATE_ROLES, LONGEST_HEADING, is_when, lay_out
from advisor_tools.itinerary.prose import read_lines
from advisor_tools.itinerary.tokens import Scanner, Token
from advisor_tools.text import fold

Cells = Sequence[tuple[str, str]]  # each with its column's role
_FOOTER = re.compile(r"(?:(?:sub|grand )?total|合计|总计|小计|备注|注|notes?)(?![a-z])")
_CODE = re.compile("[A-Z]{3}")
_AS_ABOVE = ("", "同上", '"', "〃")
_PLACE_ROLES = ("bed", "base", "from", "to", "address")


def read_table(table: Iterable[Sequence[str]], scanner: Scanner) -> tuple[list[Entry], list[str]]:
    """The entries, those of the title rows first, and the role of each column."""
    layout = lay_out(table, scanner.day_first)
    if not {"date", "day", "check_in", "nights", "days", "bed", "base", "to"} & set(layout.roles):
        return [], layout.roles
    titles = title_entries("\n\n".join(" ".join(row) for row in layout.titles), scanner)
    entries: list[Entry] = []
    is_aside, skipped, last_bed = False, False, ""
    for row in layout.rows:
        filled = [fold(cell) for cell in dict.fromkeys(row) if cell]
        if len(filled) == 1 and row[0] and not is_when(row[0][:6]):  # a section's title, or a footnote
            is_aside = bool(words.ASIDE.search(filled[0])) and len(filled[0]) < LONGEST_HEADING
            skipped = False
            titles += [entry for entry in title_entries(row[0], scanner) if entry.marks]
        elif not _FOOTER.match(filled[0]):
            cells = list(zip(layout.roles, row, strict=True))
            entry = _entry(cells, scanner, entries[-1] if entries else None)
            if is_aside and not (entries and carries_on(entries[-1], entry) and not skipped):
                skipped = True
                continue
            is_aside = False
            entries.append(entry)
            bed = "".join(cell for role, cell in cells if role == "bed")
            if bed and bed == last_bed and "lodging" in entry.marks and "end" not in entry.dated:
                entry.mentions = [m for m in entry.mentions if not m.name.is_lent]  # Hotel Roma again
                entry.marks.add("same")
            last_bed = bed or last_bed
    if not any(entry.is_fixed or entry.length for entry in entries):
        for number, entry in enumerate(entries, 1):  # with no dates at all, a row is a day
            entry.numbers = number, number
            entry.marks.add("undated")
    return [*titles, *entries], layout.roles


def carries_on(last: Entry, entry: Entry) -> bool:
    """A plan B has the plan's days again, or none. After "(Taupo: skipped)" the days just go on."""
    start, before = entry.dated.get("start"), last.dated.get("end") or last.dated.get("start")
    if not (start and before):
        return False
    return ("end" not in last.dated) <= (start.dates.start - before.dates.end).days <= 1


def title_entries(text: str, scanner: Scanner) -> list[Entry]:
    """The words around a table may say when its days are, but never where."""
    return [Entry(e.row, dated=e.dated, marks=e.marks & {"begins"}) for e in read_lines(text, scanner)]


def _entry(cells: Cells, scanner: Scanner, previous: Entry | None) -> Entry:
    entry = Entry(marks={"row"})
    entry.add_text(" ".join(cell for _, cell in cells if cell))
    weekday = next((f"({cell})" if len(cell) == 1 else cell for role, cell in cells if role == "weekday"), "")
    for role, cell in cells:
        if role in ("nights", "days") and (count := re.match(r"\d{1,3}", cell)):
            setattr(entry, role, int(count[0]) or None)
        elif cell and role not in ("ignored", "ledger", "weekday", "clock", "month"):
            text = f"day {cell.removesuffix('.0')}" if role == "day" and cell[0].isdigit() else cell
            text = f"({cell})" if role in ("from", "to") and _CODE.fullmatch(cell) else text  # LAX, SEA
            text += "号" * (role in DATE_ROLES and cell.isdigit() and len(cell) < 3)  # "29", under Aug 28
            text += f" {weekday}" if role == "date" else ""
            parts = clauses(scanner.tokens(text, is_place=role in _PLACE_ROLES), text)
            _take_times(entry, role, parts)
            _take_status(entry, role, parts, is_first=cell is cells[0][1])
            _take_places(entry, role, parts, text)
            if "start" in entry.dated:
                scanner.anchor = entry.dated["start"].dates
    when = [cell for role, cell in cells if role in ("date", "day", "check_in")]
    follows_on = previous and previous.length and entry.length
    if previous and when and not follows_on and all(cell in _AS_ABOVE for cell in when):
        entry.dated, entry.numbers = dict(previous.dated), previous.numbers
    where = [cell for role, cell in cells if role in ("bed", "base")]
    if where and not any(where):
        entry.marks.add("blank_bed")
    start, end = entry.dated.get("start"), entry.dated.get("end")
    if start and end and timedelta() < start.dates.start - end.dates.start < LONGEST_GAP:
        entry.dated |= {"start": end, "end": start}  # Departure, left of Arrival
    is_booking = any(role == "check_in" for role, _ in cells)
    is_timed = entry.clocks or entry.marks & {"ticket", "air", "land"}
    if "end" in entry.dated and entry.named("from") and is_timed and not is_booking:
        entry.dated["arrive"] = entry.dated.pop("end")
    elif "end" in entry.dated or is_booking:
        entry.marks |= {"check_in", "check_out"}
    return entry


def _take_times(entry: Entry, role: str, parts: Sequence[Clause]) -> None:
    for token in (token for clause in parts for token in live(clause, "date", "number", "nights")):
        if token.dated and role in (*DATE_ROLES, "day"):
            key = "end" if role in ("end", "check_out") else "start"
            if key not in entry.dated or (token.dated.has_month and not entry.dated[key].has_month):
                entry.dated[key] = token.dated
        elif token.kind == "number" and role in ("date", "day"):
            entry.numbers = token.numbers
        elif token.kind == "nights" and role != "notes":
            entry.nights = entry.nights or token.numbers[0]


def _take_status(entry: Entry, role: str, parts: Sequence[Clause], is_first: bool) -> None:
    for clause in parts:
        is_bare = len(clause) == 1 and len(clause[0].gap) < 3
        kinds = {token.kind for token in clause}
        is_off = kinds & {"cancelled", "dropped"} and (is_bare or role == "status")
        if is_off or ("maybe" in kinds and (role in ("status", "date", "day") or (is_first and is_bare))):
            entry.marks.add("cancelled")
        elif role != "status":
            entry.add_cues(t for t in clause if role != "notes" or t.kind in ("same", "outing", "home"))


def _take_places(entry: Entry, role: str, parts: Sequence[Clause], text: str) -> None:
    found = [token for clause in parts for token in live(clause, "place")]
    if not found or role == "status":
        return
    is_hotel = any(live(clause, "lodging") for clause in parts)
    fills_cell = 2 * (found[0].end - found[0].start) >= len(re.split("[(（,，;]", text)[0])
    for token in found:
        is_alone = len(found) == 1 and fills_cell and not is_hotel and not (token.name.area and token.gap)
        entry.add_place(token, _role_in_column(token, role, found, text), is_alone=is_alone)


def _role_in_column(token: Token, column: str, found: list[Token], text: str) -> str:
    """A column of places names one place a cell; the grammar reads the others."""
    if column in ("bed", "address"):
        return ("bed" if column == "bed" else "base") if token is town_of(found, text) else "via"
    is_route = len(found) > 1 and any(other.role == "from" for other in found)
    if column in ("from", "to") or (
        column == "base" and not is_route and token.role not in ("outing", "back")
    ):
        towns = [other for other in found if other.name.matches and not other.name.area] or found
        return column if token is towns[-1 if "/" in text else 0] else "via"
    return "passing" if column == "notes" and token.role != "bed" else token.role
