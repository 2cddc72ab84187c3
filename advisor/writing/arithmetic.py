"""Means, totals, counts and extremes, worded."""

from dataclasses import replace

from advisor.answer import Row
from advisor.writing import figures as f
from advisor.writing.passage import Passage
from advisor.writing.tables import day_tables
from advisor.writing.timing import typical_left_out, unknowable
from advisor.writing.words import Words
from advisor_tools.advice.comfort import grade
from advisor_tools.advice.exposure import WET_SKIES
from advisor_tools.decisions import Decision
from advisor_tools.decisions.decision import Figure
from advisor_tools.decisions.statistics import counted_limits, is_one_record, is_unusual


def _show(figure: Figure, value: float, w: Words, difference: bool = False) -> str:
    if figure.quantity == "precipitation_mm":
        return w.measures.rain(value)
    if figure.quantity == "wind_kmh":
        return w.measures.wind(value)
    if difference or figure.quantity == "range_c":
        return w.measures.difference(value)
    return w.measures.temperature(value, 1)


def matching_days(decision: Decision, w: Words) -> Passage:
    lines, limits = [], f.limits(counted_limits(decision.trip), w)
    for visit, count in zip(decision.visits, decision.statistics, strict=True):
        if count.value is None:
            lines.append(unknowable(decision, visit, w))
            continue
        key = "none" if not count.days else "all" if count.value == len(count.visit.days) else "some"
        parts = {"place": w.name(visit.place), "days": w.days(count.days), "when": w.days(count.visit.dates)}
        lines.append(w(f"matching.{key}", **parts, limits=limits))
        if count.days and (hours := f.timing(visit.on(*count.days), w, WET_SKIES)):
            lines.append(w("avoid_hours", hours=hours))
    return Passage(w.sentences(lines), (), day_tables(decision, w), notes=typical_left_out(decision, w))


def statistics(decision: Decision, w: Words) -> Passage:
    figures, notes = decision.statistics, []
    lines = [_difference(figure, w) for figure in figures if figure.against]
    order = [figure.visit.leg for figure in figures if not figure.against]
    for visit in sorted(decision.visits, key=lambda visit: order.index(visit.leg)):
        own = [figure for figure in figures if figure.visit.leg is visit.leg and not figure.against]
        for figure in own:
            if figure.name == "unusual" and is_unusual(figure) is not None:
                lines.append(w(f"unusual.{_direction(figure) if is_unusual(figure) else 'no'}"))
            if not figure.name.startswith(("mean", "total")):
                notes += typical_left_out(decision, w)
            elif lacking := [day for day in visit.dates if day not in figure.visit.dates]:
                notes.append(w.note_on_days("days_lacking", lacking))
        found = w.groups(dict.fromkeys(_figure(figure, decision, w) for figure in own))
        if not any(figure.visit.days for figure in own):
            found = w.groups([f.summary(visit, w), found])
        lines.append(w("sentence", text=w.reasons(visit, found)))
    tables = day_tables(decision, w)
    if "mean_range" in decision.trip.statistics:
        tables = [replace(table, rows=tuple(_with_range(row, w) for row in table.rows)) for table in tables]
    if is_one_record(decision.trip) and len(lines) > 1:
        return Passage(lines[0], [w("other_stops", stops=w.sentences(lines[1:]))], tables, notes=notes)
    return Passage(w.sentences(lines), (), tables, notes=notes)


def _with_range(row: Row, w: Words) -> Row:
    if row.high_c is None or row.low_c is None or not row.day:
        return row
    spread = w("cell.range", value=w.measures.difference(row.high_c - row.low_c))
    return replace(row, remark=w.clauses([spread, row.remark]))


def _direction(figure: Figure) -> str:
    return "warmer" if (figure.value or 0) > (figure.usual or 0) else "cooler"


def _figure(figure: Figure, decision: Decision, w: Words) -> str | None:
    name, days = figure.name, w.days(figure.days)
    if not figure.visit.days:
        return w("statistic.unknowable")
    if figure.value is None:
        return w("no_data")
    if name == "worst_day":
        return _worst_day(figure, decision, w)
    value = _show(figure, figure.value, w)
    if name == "count":
        key, limits = "statistic.count" + ".none" * (not days), f.limits(counted_limits(decision.trip), w)
        return w(key, count=w.count_days(len(figure.days)), limits=limits, days=days)
    if figure.days:
        level = len(figure.days) == len(figure.visit.days) > 1
        return w("record.level" if level else f"record.{name}", value=value, days=days)
    if not name.startswith("unusual"):
        text = w(f"statistic.{name}", value=value)
        return w("estimated", text=text) if figure.estimated else text
    if figure.usual is None:
        return w("unusual.unknown") if name == "unusual" else None
    if name == "unusual_rain":
        return w("unusual.rain", value=value, usual=w.measures.rain(round(figure.usual)))
    usual, gap = _show(figure, figure.usual, w), w.measures.difference(abs(figure.value - figure.usual))
    return w("unusual.highs", value=value, usual=usual, gap=gap, direction=w(_direction(figure)))


def _worst_day(figure: Figure, decision: Decision, w: Words) -> str:
    if not figure.days:
        return w("record.worst_day.none")
    day = figure.visit.on(figure.days[0])
    cause = f.OF_FACTOR.get(grade(day.weather, decision.trip.wishes).reason, f.rain)
    shown = f.summary(day, w, dict.fromkeys((f.temperatures, f.rain, cause)))
    return w("record.worst_day", days=w.days(figure.days), figures=shown)


def _difference(figure: Figure, w: Words) -> str:
    assert figure.against and figure.value is not None
    gap = _show(figure, abs(figure.value), w, difference=True)
    key = "difference.same" if gap == _show(figure, 0, w, difference=True) else "difference"
    names = {"first": w.name(figure.visit.place), "second": w.name(figure.against.place)}
    what, way = w(f"quantity.{figure.name}"), w.nth(f"way.{figure.name}", figure.value > 0)
    return w(key, what=what, way=way, **names, value=gap)
