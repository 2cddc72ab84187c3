"""Whether a figure is true of the days, hours and measure that it is given for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product
from math import inf

from advisor.grounding.claims.numbers import Number
from advisor.grounding.claims.reader import Claim, Reading
from advisor.grounding.facts import Evidence
from advisor.grounding.truths import MEASURES, Span, truths
from advisor_tools.advice.thresholds import BEAUFORT_KMH
from advisor_tools.sums import mean
from advisor_tools.text import UNITS
from advisor_tools.units import to_celsius

# What each kind of written unit is worth in a measure's own.
_SIZES: dict[str, dict[str, float]] = {
    "°C": {"temperature": 1},
    "mm": {"depth": 1},
    "cm": {"depth": 0.1, "height": 100},
    "m": {"height": 1, "depth": 0.001},
    "km/h": {"wind": 1, "distance": 1, "height": 3.6},  # as in 每小时32公里 and 風速9メートル
}
_ROUGHLY = {"°C": 0.7, "%": 5, "o'clock": 0.3}  # or else 12% of it
_HOTTEST_C = 50  # bare degrees above this are Fahrenheit
_BEYOND_WEATHER = {"°C": 134, "km/h": 240}  # an oven, a train
_TOO_BIG_TO_ROUND_DOWN = ("inches", "feet", "metres")
_MOST_COMPARED = 16


def fault(claim: Claim, evidence: Evidence) -> str | None:
    best = claim.readings[0]
    readings = (each for each in claim.readings if _vagueness(each) <= _vagueness(best))
    if any(_holds(claim, reading, evidence) for reading in readings):
        return None
    unit = MEASURES[best.kind][0]
    known = [
        f"{fact.leg.place.name} {fact.day.date} {best.kind} {spans[0][0]:.1f} {unit}".strip()
        for fact in (evidence.facts[row] for row in best.rows[:4])
        if (spans := truths(best.kind, fact, best.hours))
    ]
    if not known:
        return f"gives {claim.written}, which was not looked up. Give no weather figures of your own."
    return f"gives {claim.written}. The facts: {', '.join(known)}."


def _holds(claim: Claim, reading: Reading, evidence: Evidence) -> bool:
    assert claim.number
    sizes = _SIZES.get(MEASURES[reading.kind][0], {})
    others = (each for each in claim.beside if each is not claim.number and each.unit)
    alike = [each for each in others if UNITS[each.unit].kind in sizes]
    # A bare number may be in the unit of one beside it: "from 25 mph to 10".
    units = {claim.number.unit, *(each.unit for each in alike if claim.number.unit in ("", "degrees"))}
    return any(
        _is_true(number, reading, alike, evidence) or _is_a_statistic(number, reading, evidence)
        for number in (replace(claim.number, unit=unit) for unit in units)
    )


def _vagueness(reading: Reading) -> int:
    """Many numbers fit a difference, a bound or "at some time", so none is taken as a second reading."""
    is_any_hour = reading.kind == "temp" and not reading.hours
    return bool(reading.form or reading.kind == "swing") + (reading.bound in ("<", ">")) + 2 * is_any_hour


def _is_true(number: Number, reading: Reading, alike: list[Number], evidence: Evidence) -> bool:
    kinds = [reading.kind, *["spread"] * (reading.kind in ("high", "low") and number.in_range is not None)]
    facts = [evidence.facts[row] for row in reading.rows]
    days = [[span for kind in kinds for span in truths(kind, fact, reading.hours)] for fact in facts]
    if reading.form == "*":  # either way round, and loosely, since it may be "nearly" or "more than"
        ratios = [max(a, b) / min(a, b) for a, b in _pairs(reading, evidence) if min(a, b) > 0]
        return number.shape != "odds" and (
            not ratios or any(0.75 * number.value <= n <= 1.75 * number.value for n in ratios)
        )
    if number.shape == "multiple":  # "wet half the time"
        number = replace(number, value=50, slack=10)
    if reading.form and reading.kind != "swing":
        plain = replace(reading, form="", bound="")
        days = [_gaps(reading, [mean(n) for each in alike for n in _meant(each, plain, evidence)], evidence)]
    elif reading.extent == "sum" and (daily := [mean(spans[0]) for spans in days if spans]):
        totals = [mean(daily), *[sum(daily)] * (reading.kind in ("rain", "snow", "hours"))]
        days = [[(total, total) for total in totals]]
    return (all if reading.is_of_each else any)(_fits(number, reading, spans, evidence) for spans in days)


def _values(rows: list[int], kind: str, reading: Reading, evidence: Evidence) -> list[list[float]]:
    facts = (evidence.facts[row] for row in rows[:_MOST_COMPARED])
    return [[mean(span) for span in truths(kind, fact, reading.hours)] for fact in facts]


def _pairs(reading: Reading, evidence: Evidence) -> list[tuple[float, float]]:
    """Its own figures and its rivals', like with like: hour with hour, and gust with gust."""
    ours, theirs = (_values(rows, reading.kind, reading, evidence) for rows in (reading.rows, reading.rivals))
    days = product(zip(reading.rows, ours, strict=False), zip(reading.rivals, theirs, strict=False))
    return [pair for (a, own), (b, rival) in days if a != b for pair in zip(own, rival, strict=False)]


def _gaps(reading: Reading, written: list[float], evidence: Evidence) -> list[Span]:
    """Against its rivals. With none, within its day or against the user's figure or one `written` out."""

    def figures(rows: list[int], *kinds: str) -> list[float]:
        return [value for kind in kinds for day in _values(rows, kind, reading, evidence) for value in day]

    rows, rivals, sign = reading.rows, reading.rivals, 1 if reading.form == "+" else -1
    own, ends = figures(rows, reading.kind), ["high", "low"] * (MEASURES[reading.kind][0] == "°C")
    # Another measure of a rival counts only if it is quoted: "3° above Lisbon's low of 16°".
    quoted = [value for value in figures(rivals, *ends) if any(abs(value - each) < 1 for each in written)]
    gaps = [sign * (a - b) for a, b in (*_pairs(reading, evidence), *product(own, quoted))]
    if not rivals or {*rivals} & {*rows}:
        if reading.kind == "temp":
            return [(0, swing) for swing in figures(rows, "swing")]
        others = product(own, [*written, *evidence.figures_asked, *figures(rows, reading.kind, *ends)])
        gaps += [abs(a - b) for a, b in (*others, *pairwise(written)) if abs(a - b) >= 1]
    return [(gap, gap) for gap in gaps if gap >= 0]


def _fits(number: Number, reading: Reading, spans: Sequence[Span], evidence: Evidence) -> bool:
    measure, bound = MEASURES[reading.kind][0], reading.bound
    for low, high in _meant(number, reading, evidence):
        rough = _ROUGHLY.get(measure, 0.12 * abs(high)) * (1 if bound == "~" else 0.5 * bool(reading.form))
        low, high = -inf if bound == "<" else low - rough, inf if bound == ">" else high + rough
        if any(low <= most and least <= high for least, most in spans):
            return True
    return number.value > _BEYOND_WEATHER.get(measure, inf)


def _meant(number: Number, reading: Reading, evidence: Evidence) -> list[Span]:
    """What a number may stand for, in its measure's own unit."""
    measure, unit, other = MEASURES[reading.kind][0], UNITS.get(number.unit), number.in_range
    is_gap = reading.form or reading.kind == "swing"
    value = abs(number.value) if is_gap or measure == "o'clock" else number.value
    slack = number.slack / (1.8 if number.unit in _TOO_BIG_TO_ROUND_DOWN else 1)
    low, high = value - slack, value + slack
    is_loose = reading.form or reading.bound == "~" or measure not in ("°C", "o'clock")
    if other is not None and is_loose and abs(other - value) <= max(5, 0.4 * abs(value)):
        low, high = min(low, other), max(high, other)  # "25 to 30 mm" holds for 27
    if measure == "o'clock":
        if value % 1 and number.shape == "digits":  # 7.45 is a quarter to eight
            low, high = (value + value % 1 * 2 / 3 + slack for slack in (-1 / 3, 1 / 3))
        return [(low, high), (low + 12, high + 12)]
    if measure == "km/h" and number.unit in ("beaufort", "") and 1 <= value < len(BEAUFORT_KMH):
        return [(BEAUFORT_KMH[int(value) - 1] - 4, BEAUFORT_KMH[int(value)] + 3), *[(low, high)] * (not unit)]
    if measure == "°C":
        is_bare = not (unit and unit.size)
        if number.unit == "fahrenheit" or (is_bare and (evidence.units == "imperial" or value > _HOTTEST_C)):
            low, high = (each / 1.8 if is_gap else to_celsius(each) for each in (low, high))
            return [(low - 0.25, high + 0.25)]  # it may have been converted from a rounded figure
        return [(low, high)]
    sizes = _SIZES.get(measure, {})
    size = unit.size * sizes[unit.kind] if unit and unit.kind in sizes else 1
    return [(low * size, high * size)]


def _is_a_statistic(number: Number, reading: Reading, evidence: Evidence) -> bool:
    values = [
        value
        for each in (evidence.decision.statistics if evidence.decision else ())
        if each.value is not None and each.unit == MEASURES[reading.kind][0]
        for value in (each.value, abs(each.value - (each.usual or 0)), each.usual or each.value)
    ]
    return bool(values) and _fits(number, reading, [(value, value) for value in values], evidence)
