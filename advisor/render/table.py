"""An answer's tables in terminal cells: aligned columns, temperature bars and hourly rain strips."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from advisor.answer import Row, Table
from advisor.render.text import one_line
from advisor.render.wrapping import pad, styled_lines
from advisor_tools.advice.thresholds import HOT_C, JACKET_C, SHORTS_C, SWEATER_C, WET_HOUR_MM
from advisor_tools.locales import Messages
from advisor_tools.notes import Language

_GAP = "  "
_BAR_CELLS = range(6, 15)
_WARMTH_C = (0.0, SWEATER_C, JACKET_C, SHORTS_C, HOT_C)
_WARMTH_STYLES = ("blue", "cyan", "green", "yellow", "dark_orange", "red")
_RAIN_MM = (WET_HOUR_MM, 1.0, 2.5, 7.6)  # the last two start "moderate" and "heavy" in the AMS glossary


class _Glyphs(NamedTuple):
    bar: str
    typical_bar: str
    winner: str
    rain: str  # from dry to heavy


_DRAWN, _ASCII = _Glyphs("━", "╍", "★", "·▂▄▆█"), _Glyphs("=", "-", "*", ".:+*#")


def table_lines(tables: Sequence[Table], width: int, language: Language, ascii_only: bool) -> Iterator[Text]:
    """All tables share their columns and their temperature scale, so that places can be compared by eye."""
    glyphs = _ASCII if ascii_only else _DRAWN
    grid = _Grid([row for table in tables for row in table.rows], width, glyphs)
    for table in tables:
        yield from styled_lines(table.title, width, "bold")
        for row in table.rows:
            yield from grid.lines(row)
        if table.hours_matter:
            yield from _rain_strips(table.rows, width, language, glyphs.rain)


class _Grid:
    def __init__(self, rows: Sequence[Row], width: int, glyphs: _Glyphs) -> None:
        self._width, self._glyphs = width, glyphs
        self._columns = [max(map(cell_len, column)) for column in zip(*map(_cells, rows), strict=True)]
        degrees = [value for row in rows for value in (row.low_c, row.high_c) if value is not None]
        self._coldest, self._warmest = min(degrees, default=0), max(degrees, default=0)
        self._spare = width - sum(len(_GAP) + cells for cells in self._columns if cells)
        # The bar gives way to the remarks, down to its least useful length.
        room = self._spare - len(_GAP)
        remarks = max((cell_len(_GAP + row.remark) for row in rows if row.remark), default=0)
        wanted = room - remarks if room - remarks >= _BAR_CELLS[0] else room
        self._bar_cells = min(wanted, _BAR_CELLS[-1]) if degrees and wanted >= _BAR_CELLS[0] else 0

    def lines(self, row: Row) -> Iterator[Text]:
        margin = f"{self._glyphs.winner} " if row.winner else _GAP
        if self._spare < 0:
            yield from styled_lines(margin + str(row), self._width)
            return
        label, sky, temperature, rain = _cells(row)
        cells = [
            Text(pad(label, self._columns[0]), "bold green" if row.winner else ""),
            Text(pad(sky, self._columns[1])),
            Text(pad(temperature, self._columns[2], right=True)),
            self._bar(row),
            Text(pad(rain, self._columns[3])),
        ]
        line = Text(margin) + Text(_GAP).join(cell for cell in cells if cell)
        remark = one_line(row.remark)
        fits = line.cell_len + cell_len(_GAP + remark) <= self._width
        if fits:
            line.append(_GAP + remark, "dim")
        line.rstrip()
        yield line
        if remark and not fits:
            yield from styled_lines(_GAP * 2 + remark, self._width, "dim")

    def _bar(self, row: Row) -> Text:
        if row.low_c is None or row.high_c is None or not self._bar_cells:
            return Text(" " * self._bar_cells)
        step = (self._warmest - self._coldest) / (self._bar_cells - 1) or 1
        first, last = (round((value - self._coldest) / step) for value in (row.low_c, row.high_c))
        bar = Text()
        for cell in range(self._bar_cells):
            if first <= cell <= last:
                style = _WARMTH_STYLES[bisect_right(_WARMTH_C, self._coldest + cell * step)]
                bar.append(self._glyphs.typical_bar if row.typical else self._glyphs.bar, style)
            else:
                bar.append(" ")
        return bar


def _rain_strips(rows: Sequence[Row], width: int, language: Language, levels: str) -> Iterator[Text]:
    strips = [(one_line(row.label), strip) for row in rows if (strip := _rain_strip(row, levels)).strip()]
    if not strips:
        return
    title = Messages("pages").text(language, "rain_by_hour")
    margin = max(cell_len(label) for label in (title, *(label for label, _ in strips)))
    per_hour = min(2, (width - margin - 2 * len(_GAP)) // 24)
    if per_hour < 1:
        return
    step = 6 // per_hour
    axis = "".join(f"{hour:<{step * per_hour}}" for hour in range(0, 24, step)).rstrip()
    yield Text(_GAP + pad(title, margin) + _GAP + axis, "dim")
    for label, strip in strips:
        line = Text(_GAP + pad(label, margin) + _GAP)
        for glyph in strip:
            line.append(glyph * per_hour, "dim" if glyph == levels[0] else "blue")
        yield line


def _rain_strip(row: Row, levels: str) -> str:
    """One glyph an hour. An hour with no figure stays blank: unknown is not dry."""
    glyphs = [" "] * 24
    for hour in row.day.hours if row.day else ():
        if hour.precipitation_mm is not None:
            glyphs[hour.time.hour] = levels[bisect_right(_RAIN_MM, hour.precipitation_mm)]
    return "".join(glyphs)


def _cells(row: Row) -> list[str]:
    return [one_line(cell) for cell in (row.label, row.sky, row.temperature, row.rain)]
