"""A file's bytes to tables, text and events. The libraries load only when a file needs them."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, time
from itertools import pairwise

from advisor_tools.itinerary import words
from advisor_tools.itinerary.calendars import Event
from advisor_tools.itinerary.values import Refusal
from advisor_tools.text import fold
from advisor_tools.text.decoding import decode

MEGABYTE = 1024 * 1024
MAX_MEGABYTES, MAX_UNPACKED_MEGABYTES, MAX_ROWS, MAX_COLUMNS = 2, 20, 5000, 400
Table = list[list[str]]
_LOOSE_END = re.compile(r"(?<![ \n])[ \n]*\n(?![ \t])")  # as an editor leaves it; not before a folded line


@dataclass
class Document:
    text: str  # all of it
    prose: str = ""  # what is in no table
    tables: list[Table] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    is_mixed: bool = False  # the prose stands beside the tables, and is not just another view of them


def load(data: bytes, suffix: str) -> Document:
    if len(data) > MAX_MEGABYTES * MEGABYTE:
        raise Refusal("file_too_large", limit=MAX_MEGABYTES)
    if suffix in (".xlsx", ".xlsm"):
        return _workbook(data)
    if suffix not in (".csv", ".tsv", ".md", ".markdown", ".txt", ".ics", ""):
        raise Refusal("file_unreadable.kind")
    text = decode(data)
    if text is None:
        raise Refusal("file_unreadable.text")
    text = unicodedata.normalize("NFC", text)
    if suffix == ".ics" or text.lstrip().upper().startswith("BEGIN:VCALENDAR"):
        return _calendar(text)
    _check_rows(sum(bool(line.strip(",;\t ")) for line in text.split("\n")))
    if suffix in (".csv", ".tsv") or sum("\t" in line.strip() for line in text.split("\n")) > 2:
        return Document(text, text, [_separated(text)])
    return _markdown(text) if "|" in text else Document(text, text)


def _check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise Refusal("file_too_large.rows", limit=MAX_ROWS)


def _separated(text: str) -> Table:
    """The separator is the one that cuts most rows alike. `csv.Sniffer` is misled by title rows."""

    def rows(separator: str) -> Table:
        try:
            return list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise Refusal("file_unreadable.damaged") from error

    def regularity(table: Table) -> tuple[int, int]:
        widths = Counter(len(row) for row in table if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    return [row[:MAX_COLUMNS] for row in max(map(rows, "\t,;|，"), key=regularity)]


def _markdown(text: str) -> Document:
    from markdown_it import MarkdownIt

    document, lines = Document(text, is_mixed=True), text.split("\n")
    table: Table | None = None
    heading = ""
    tokens = MarkdownIt("commonmark").enable("table").disable("code").parse(text)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            heading = following.content if token.tag != "h1" else ""
        elif token.type == "table_open" and token.map:
            table = []
            lines[slice(*token.map)] = [""] * (token.map[1] - token.map[0])
            document.tables += [] if words.ASIDE.search(fold(heading)) else [table]
        elif token.type == "tr_open" and table is not None:
            table.append([])
        elif token.type in ("th_open", "td_open") and table:
            table[-1].append(re.sub(r"~~.+?~~|[*`]", "", following.content).replace("<br>", "\n"))
    for earlier, later in zip(document.tables[-2::-1], document.tables[:0:-1], strict=True):
        if earlier[0] == later[0]:  # one table a week, or a country
            earlier += later
    document.prose = "\n".join(lines)
    return document


def _workbook(data: bytes) -> Document:
    import openpyxl

    sheets: dict[str, Table] = {}
    count = 0
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            raise Refusal("file_too_large.unpacked", limit=MAX_UNPACKED_MEGABYTES)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()
                for row in sheet.iter_rows() if sheet.sheet_state == "visible" else ():
                    shown = row[:MAX_COLUMNS]
                    cells = [
                        "" if c.font and c.font.strike else _cell(c.value, c.number_format) for c in shown
                    ]
                    if any(cells):
                        _check_rows(count := count + 1)
                        sheets.setdefault(sheet.title, []).append(cells)
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook fails in zipfile, zlib, the XML parser or openpyxl
        raise Refusal("file_unreadable.damaged") from error
    text = "\n\n".join("\n".join([f"# {name}", *map("\t".join, rows)]) for name, rows in sheets.items())
    plans = [rows for name, rows in sheets.items() if len(sheets) == 1 or not words.ASIDE.search(fold(name))]
    return Document(text, "\n".join(" ".join(row) for rows in plans[:1] for row in rows), plans)


def _cell(value: object, number_format: str | None) -> str:
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    if isinstance(value, time):
        return f"{value:%H:%M}"
    if isinstance(value, float):
        return f"{value:.2f}" if number_format == "0.00" else f"{value:.10g}"
    return "" if value is None else str(value)


def _calendar(text: str) -> Document:
    from icalendar import Calendar

    _check_rows(text.upper().count("BEGIN:VEVENT"))
    events = []
    try:
        for calendar in Calendar.from_ical(_LOOSE_END.sub("\n", text).strip(), multiple=True):
            for event in calendar.events:
                rule = event.get("RRULE")
                if rule or str(event.get("STATUS")).upper() == "CANCELLED" or "DTSTART" not in event:
                    continue
                said = (str(event.get(key, "")) for key in ("SUMMARY", "LOCATION", "DESCRIPTION"))
                events.append(Event(event.start, event.end, *said))
    except Exception as error:  # icalendar raises ValueError mostly, but not only
        raise Refusal("file_unreadable.damaged") from error
    return Document("\n".join(map(str, events)), events=events)
