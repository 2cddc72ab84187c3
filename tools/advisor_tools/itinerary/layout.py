"""Finding a table's way up, its headings and what each column holds. Dates are known by sight."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate, zip_longest

from advisor_tools.itinerary import words
from advisor_tools.itinerary.names import is_town
from advisor_tools.text import fold

Row = list[str]
MOST_TITLE_ROWS, LONGEST_HEADING, SAMPLE_ROWS = 30, 28, 40
SPREADSHEET_EPOCH = date(1899, 12, 30)
DATE_ROLES = ("date", "check_in", "end", "check_out")
_ENDS = re.compile(r"\b(?:end|to|until)\b|结束|返")
_CLOSES = re.compile(rf"{_ENDS.pattern}|end|depart|leave|arriv|离|到达|抵达")  # either may also open
_DECIMAL = re.compile(r"\d+\.\d+")
_COMPACT = r"(0?[1-9]|1[0-2])([0-2]\d|3[01])"
_WHEN = re.compile(
    rf"{words.HAS_MONTH.pattern}|{words.DAY_NUMBER.pattern}|^\d\d?-\d\d?$|^{_COMPACT}[-~]{_COMPACT}$"
)
_TERSE_DATES = (
    re.compile(r"^(\d\d?)-(\d\d?)(?: ?[~至] ?(\d\d?)-(\d\d?))?(?=$|[ (（周])(?! [A-Za-z]{3})"),
    re.compile(rf"^{_COMPACT}(?: ?[-~–] ?{_COMPACT})?(?![\d:./年-])"),
)


@dataclass(frozen=True)
class Layout:
    titles: list[Row]
    roles: list[str]  # of the columns: a key of `words.COLUMNS`, "end", "days", "clock" or "other"
    rows: list[Row]


def lay_out(table: Iterable[Sequence[str]], day_first: bool) -> Layout:
    tidy = ([" ".join(cell.replace("\n", "; ").split()) for cell in row] for row in table)
    titles, rows = _upright([row for row in tidy if any(row)])
    at = _heading_row(rows)
    heading = [] if at is None else rows[at]
    if at is None:
        at = next((index for index, row in enumerate(rows) if sum(map(bool, row)) > 1), 0)
        dated = [any(map(is_when, row)) for row in rows[at : at + 2]]
        heading = rows[at] if dated == [False, True] else []  # in words that are not known
    columns = _turned(row for row in rows[at:] if row != heading)
    roles = _roles(heading, columns)
    if "month" in roles and (day := next((i for i, r in enumerate(roles) if r in ("day", "days")), None)):
        months: Iterable[str] = accumulate(columns[roles.index("month")], lambda above, own: own or above)
        columns[day] = [
            f"{m}{'/' if m.isdigit() else ' '}{d}" for m, d in zip(months, columns[day], strict=True)
        ]
        roles[day] = "date"
    for index, role in enumerate(roles):
        if role in DATE_ROLES:
            columns[index] = list(map(respelt, columns[index] if day_first else _with_zeros(columns[index])))
    return Layout([*titles, *rows[:at]], roles, [row for row in _turned(columns) if any(row)])


def is_when(cell: str) -> bool:
    return len(cell) < 45 and bool(_WHEN.search(fold(cell)[:16]))


def respelt(text: str) -> str:
    """Dates that only their position makes plain: 825-826, 6-15, a spreadsheet's serial number."""
    if re.fullmatch(r"[45]\d{4}(?:\.0+)?", text):
        return str(SPREADSHEET_EPOCH + timedelta(int(text[:5])))
    for pattern in _TERSE_DATES:
        if (found := pattern.match(text)) and min(int(found[1]), int(found[2])) <= 12:
            return found.expand(r"\1/\2-\3/\4" if found[3] else r"\1/\2") + text[found.end() :]
    return text


def _turned(rows: Iterable[Row]) -> list[Row]:
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def _upright(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Turns a grid with the days across. Gives the rows above the grid, and the grid."""
    down = max((sum(map(is_when, column)) for column in _turned(rows[:SAMPLE_ROWS])), default=0)
    for at, row in enumerate(rows[:MOST_TITLE_ROWS]):
        across = sum(map(is_when, set(row)))
        is_days = across > max(down, 2) and across >= sum(map(bool, row)) - 2
        if is_days and (down <= 1 or _heading_row(rows[:at]) is None):
            above = [other for other in rows[:at] if sum(map(bool, other)) > 2]
            turned = _turned([*rows[at:], *above])
            if not is_when(turned[0][0]):
                turned[0] = ["date", *(cell if _heading_role(cell) else "plan" for cell in turned[0][1:])]
            return [other for other in rows[:at] if other not in above], turned
    return [], rows


def _heading_role(cell: str) -> str | None:
    folded = fold(cell).replace("_", " ")
    if not folded or len(folded) > LONGEST_HEADING or _WHEN.search(folded):
        return None
    return next((role for role, pattern in words.COLUMNS.items() if pattern.search(folded)), None)


def _heading_row(rows: Sequence[Row]) -> int | None:
    counts = [0]
    for row in rows[:MOST_TITLE_ROWS]:
        has_dates = any(map(is_when, row))
        if has_dates and sum(map(bool, row)) > 2 and max(counts) > 1:
            break
        counts.append(0 if has_dates else sum(bool(_heading_role(cell)) for cell in set(row)))
    return counts.index(max(counts)) - 1 if max(counts) > 1 else None


def _roles(heading: Row, columns: Sequence[Row]) -> list[str]:
    names = [*heading, *[""] * len(columns)][: len(columns)]
    roles = [_role(name, column) for name, column in zip(names, columns, strict=True)]
    # Of several columns of dates, one starts a row's days and one may end them.
    named = [at for role in ("check_in", "date", "dates") for at, own in enumerate(roles) if own == role]
    named.sort(key=lambda at: bool(_ENDS.search(fold(names[at]))))
    for at in named:
        closes = _CLOSES.search(fold(names[at])) or (
            not _heading_role(names[named[0]]) and at == named[0] + 1
        )
        first, own = (any(map(_DECIMAL.fullmatch, columns[index])) for index in (named[0], at))
        is_end = closes and (first or not own)  # 4.5 beside 3 July is a rating
        roles[at] = roles[at].removesuffix("s") if at == named[0] else "end" if is_end else "ignored"
    towns = [at for at, role in enumerate(roles) if role == "other" and _are_towns(columns[at])]
    if len(towns) == 1 and not {"base", "bed", "from", "to"} & set(roles):  # under no heading that is known
        roles[towns[0]] = "base"
    if not {"date", "day", "check_in", "nights", "days"} & set(roles):
        roles = ["date" if role == "weekday" else role for role in roles]
    return ["base" if role == "to" and "from" not in roles else role for role in roles]


def _are_towns(column: Row) -> bool:
    cells = [cell for cell in column if cell][:SAMPLE_ROWS]
    return 2 * sum(map(is_town, cells)) > len(cells)


def _role(name: str, column: Row) -> str:
    """By its heading and its cells. "dates" is a column that only looks like dates."""
    role = _heading_role(name) or "other"
    cells = [fold(cell).removesuffix(".0") for cell in column if cell][:SAMPLE_ROWS]

    def mostly(pattern: str) -> bool:
        return 2 * sum(bool(re.match(pattern, cell)) for cell in cells) > len(cells)

    if role in ("ignored", "ledger", "status", "nights", "month"):
        return role
    if mostly(f"(?:{words.DAY_NUMBER.pattern})$") or (role == "day" and mostly(r"\d\d?(?: ?[-~] ?\d\d?)?$")):
        counts = [int(cell) for cell in cells if cell.isdigit()]
        counts_up = counts == sorted(counts) and (
            len(set(counts)) > 3 or counts[0] <= 1 < counts[-1] if counts else True
        )
        return "day" if counts_up or counts == [1] else "days"
    if mostly(rf"(?:{words.WEEKDAY.pattern}|[一二三四五六日])\.?$"):
        return "weekday"
    if mostly(r"\d\d?:\d\d[\d:\-~ apm]*$"):
        return "clock"
    longest = 22 if role == "plan" else 45
    is_dates = mostly(rf"(?=.{{0,{longest}}}$).{{0,14}}(?:{_WHEN.pattern})") and not mostly(
        r"[\d.]+ ?(?:h|km)"
    )
    if is_dates and role in ("from", "to", "day", "plan", "other"):
        return "dates" if role in ("plan", "other") else "date"
    return "clock" if role in ("plan", "other") and mostly(r"[\d:.\-~ ]+$") else role


def _with_zeros(column: Row) -> Row:
    """A spreadsheet takes 8.10 for a number and saves 8.1. Its neighbours tell."""
    cells = list(column)
    found = ((at, re.fullmatch(r"(\d\d?)\.(\d\d?)", cell)) for at, cell in enumerate(cells))
    dotted = [(at, (int(parts[1]), int(parts[2]))) for at, parts in found if parts]
    for index, (at, (month, day)) in enumerate(dotted):
        if index:
            is_short = (month, day) < dotted[index - 1][1] <= (month, day * 10)
        else:
            is_short = len(dotted) > 1 and (month, day * 10) < dotted[1][1] <= (month, day * 10 + 2)
        if day <= 3 and is_short:
            cells[at] += "0"
            dotted[index] = at, (month, day * 10)
    return cells
