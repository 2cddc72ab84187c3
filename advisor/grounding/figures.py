"""Each weather figure must be a fact of the place and day it is given for, in the role it is given."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from advisor.grounding import words
from advisor.grounding.clauses import Clause
from advisor.grounding.days import AFTERNOON, named, named_months
from advisor.grounding.facts import TO_KIND, Evidence, Fact
from advisor_tools.advice.exposure import Hours
from advisor_tools.sums import mean
from advisor_tools.text import UNITS, Unit
from advisor_tools.units import to_celsius

_UNITS = [
    Unit("temperature", 0, "-degree"),
    Unit("depth", UNITS["inches"].size, r'in(?= of |[).,]|$)|"(?= o[fn])'),
    *UNITS.values(),
]
_FIGURE = re.compile(
    r"(?<![\d./a-z])(?<!\d[-:])(?P<first>-?\d{1,5}(?:\.\d{1,3})?)"
    r"(?:(?: ?°[cf]?|[度%℃])? ?(?:[-~到至/àa]|to|or|bis|から) ?(?P<second>-?\d{1,5}(?:\.\d{1,3})?))?"
    r"(?!\d|:\d)(?:(?P<decade>'?s\b|[多来几])? ?(?:"
    + "|".join(f"(?P<u{index}>{unit.pattern})" for index, unit in enumerate(_UNITS))
    + ")?)"
)
# The fields that a figure may come from. The first of each kind is for when no role is named.
_ROLES = {
    "temperature": {
        "": "high_c low_c feels_high_c feels_low_c",
        r"(?<!or )\bhighs?\b(?! hum| uv| wind| chance)|\bm[aá]x|peak|höchst|最高|高[温达]": "high_c",
        r"\blows?\b(?! hum| uv| wind| chance)|\bm[ií]n(?:im\w+)?\b|tiefst|最低|低温|低至": "low_c",
        r"feel|felt|wind ?chill|heat index|体感": "feels_high_c feels_low_c high_c low_c",
        r"\b(?:sea|ocean|water)(?: (?:is|temp|will|at|sits)|\W*$)|[海水]温|海水": "sea_temperature_c",
    },
    "depth": {
        "": "precipitation_mm snowfall_cm snow_depth_cm",
        r"\bbase\b|depth|deep|on the ground|积雪|雪深": "snow_depth_cm snowfall_cm",
    },
    "wind": {"": "wind_kmh gust_kmh"},
    "force": {"": "wind_kmh gust_kmh"},
    "percent": {
        "": "precipitation_chance_pct wet_share humidity_pct cloud_pct",
        r"chance|probab|risk|likel|概率|几率|可能": "precipitation_chance_pct wet_share",
        "runs": "wet_share",
        r"humi|humed|feucht|湿度": "humidity_pct",
    },
    "uv": {"": "uv_index"},
    "aqi": {"": "us_aqi china_aqi"},
    "height": {"": "wave_height_m freezing_level_m"},
    "duration": {"": "wet_hours"},
    "sun": {"": "sunrise sunset"},
    "unmeasured": {"": "nothing"},
}
_HOURLY = {"high_c": "temperature_c", "low_c": "temperature_c", "feels_high_c": "feels_like_c"}
_KIND_OF_UNIT = {"°C": "temperature", "mm": "depth", "km/h": "wind"}
_HOTTEST_C = 57  # the record
_HIGHEST = {"temperature": 134, "uv": 20}  # above these it is an oven, or UV 400 glasses
_BEAUFORT_KMH = 3.01  # times the force to the power 1.5


@dataclass(frozen=True)
class Figure:
    kind: str
    values: tuple[float, ...]  # as written: one figure, or the ends of a range
    size: float  # of the unit, in metric; 0 for degrees of no stated scale
    slack: float  # how far the truth may lie from a value, as written
    written: str
    around: str  # the words beside it, with @ for itself

    @property
    def side(self) -> int:
        """1 if the truth is said to lie above it, -1 if below, and else 0."""
        around = self.around
        is_negated = words.NEGATED.search(around) and "不到@" not in around
        side = -1 if words.BELOW.search(around) else 1 if is_negated or words.ABOVE.search(around) else 0
        return 0 if len(self.values) > 1 else -side if is_negated else side

    def fits(self, truths: Sequence[float], evidence: Evidence, is_gap: bool = False) -> bool:
        in_fahrenheit = evidence.units == "imperial" or max(self.values) > _HOTTEST_C
        size = self.size or (UNITS["fahrenheit"].size if in_fahrenheit else 1)
        values, slack, side = [value * size for value in self.values], self.slack * size, self.side
        if self.kind == "temperature" and size != 1:  # it may have been converted from a rounded figure
            values, slack = values if is_gap else list(map(to_celsius, self.values)), slack + 0.25
        elif self.kind == "force":
            values, slack = [_BEAUFORT_KMH * abs(value) ** 1.5 for value in values], 8
        return all(any(((v - t) * side if side else abs(v - t)) <= slack for t in truths) for v in values)


def read_figures(text: str, sentence: str) -> Iterator[Figure]:
    start = 0
    for match in _FIGURE.finditer(text):
        before, after = text[max(start, match.start() - 48) : match.start()], text[match.end() :][:24]
        numbers = [number for number in (match["first"], match["second"]) if number]
        values, around = tuple(map(float, numbers)), f"{before}@{after}"
        slack = 0.99 * 10.0 ** -max(len(number.partition(".")[2]) for number in numbers)  # some round down
        kind, size = _kind(match, around)
        if kind not in _ROLES or not _is_weather(kind, match[0].strip(), around, sentence):
            continue
        if match["decade"]:
            part = words.PART_OF_DECADE.search(before)
            middle, slack = ({"low": 2, "mid": 5}.get(part[1], 7.5), 3) if part else (5, 5.5)
            values, around = tuple(value + middle for value in values), re.sub(r"\w+[ -]@", "@", around)
        elif words.ROUGHLY.search(around):
            slack = max(1.6, 0.03 * values[-1]) if kind == "temperature" else max(slack, 0.15 * values[-1])
        if max(values) <= _HIGHEST.get(kind, max(values)):
            yield Figure(kind, values, size, slack, match[0].strip(), around)
        start = match.end()
    for match in words.SUN_TIME.finditer(text):
        hour, minutes, *_ = *re.findall(r"\d+", match[0].replace("半", "30")), None
        dial = int(hour) % 12 + int(minutes or 0) / 60
        yield Figure("sun", (dial,), 1, 0.35 if minutes else 0.75, match[0], "@")


def _kind(match: re.Match[str], around: str) -> tuple[str, float]:
    """With the unit's size. The unit tells the kind, or else a word such as "humidity" before the number."""
    unit = _UNITS[int(match.lastgroup[1:])] if match.lastgroup and match.lastgroup[0] == "u" else None
    lead = words.LEAD_IN.search(around)
    if unit and lead and unit.kind in ("distance", "height", "force") and lead.lastgroup != "temperature":
        if lead.lastgroup == "depth":
            return "depth", unit.size * 1000  # metres of snow
        return "force" if unit.kind == "force" and lead["wind"] else str(lead.lastgroup), unit.size
    if unit:
        return unit.kind, unit.size
    if lead and not words.COUNTS.search(around):
        return str(lead.lastgroup), lead.lastgroup != "temperature"
    if re.search("@hours of (?:rain|storm|thunder)", around):
        return "duration", 1
    is_degrees = (words.BEFORE_DECADE if match["decade"] else words.BARE_DEGREES).search(around)
    return "temperature" if is_degrees else "", 0


def _is_weather(kind: str, written: str, around: str, sentence: str) -> bool:
    """Not an oven's temperature, a discount or the speed of a train."""
    weather, other = words.WEATHER_SENSE.get(kind), words.OTHER_SENSE.get(kind)
    subject = sentence.partition(written)[0] if kind == "temperature" and "§" not in around else ""
    is_other = other and other.search(subject + around[max(around.index("@") - 32, 0) :])
    is_meant = not weather or weather.search(f"{sentence}\n{around}")
    return bool(is_meant and (words.NAMED_FIGURE.search(around) or not is_other))


def faults(clause: Clause, evidence: Evidence) -> Iterator[str]:
    for figure in read_figures(clause.text, clause.sentence):
        fields = _fields(figure)
        is_supposed = words.SUPPOSED.search(clause.text.partition(figure.written)[0])
        if is_supposed or _is_general(clause, evidence) or _is_repeated(figure, clause, evidence):
            continue
        if not clause.facts:
            yield f"gives {figure.written}, which was not looked up. Give no weather figures of your own."
        elif not (_is_difference(figure, clause, evidence) or _is_fact(figure, fields, clause, evidence)):
            known = ((name, fact.figure(name)) for fact in clause.facts[:4] for name in fields[:2])
            truth = ", ".join(f"{name} {value:g}" for name, value in known if value is not None)
            yield f"gives {figure.written}. The facts for {clause.where}: {truth or 'no such figure'}."
        elif clause.is_typical and figure.kind != "sun" and not words.TYPICALLY.search(clause.sentence):
            is_dated = not clause.typically and (clause.dated or "当天" in clause.sentence)
            if is_dated or re.search(r"will (?:be|reach|hit|drop)|预计|将", clause.sentence):
                yield 'reads as a forecast, but these are typical figures. Say "typically".'


def _is_general(clause: Clause, evidence: Evidence) -> bool:
    """Knowledge of a season that was not looked up."""
    text = clause.sentence
    if clause.dated or words.PREDICTS.search(text):
        return False
    months = named_months(text)
    if evidence.current:
        return bool(months) and months.isdisjoint(evidence.months)
    return bool(months or words.TYPICALLY.search(text))


def _fields(figure: Figure) -> list[str]:
    """By the role word straight after the figure ("a 28° high"), or else the nearest before it."""
    (_, fields), *roles = _ROLES[figure.kind].items()
    before, _, after = figure.around.partition("@")
    earlier = [("feels" in each, m.end(), each) for role, each in roles for m in re.finditer(role, before)]
    following = [each for role, each in roles if re.match(rf"[ 的]*(?:{role})\D*$", after)]
    if following or (earlier and (len(figure.values) == 1 or len({each for *_, each in earlier}) == 1)):
        return (following[0] if following else max(earlier)[2]).split()
    return fields.split()


def _daily(facts: Sequence[Fact], field: str) -> list[float]:
    return [value for fact in facts if (value := fact.figure(field)) is not None]


def _finer(fact: Fact, field: str, hours: Hours | None) -> list[float]:
    """A day's other figures: by the hour, for its waking hours, and the ends of their spread."""
    day, (start, end) = fact.day, hours or (0, -1)
    moments = [*(hour for hour in day.hours if start - 1 <= hour.time.hour <= end), fact.leg.current]
    found = [getattr(each, _HOURLY.get(field, field), None) for each in moments]
    found.append(getattr(fact.waking, field, None))
    if (spread := day.typical or day.ensemble) and field in ("high_c", "low_c"):
        found += getattr(spread, field.replace("_c", "_range_c")) or ()
    if hours and not day.hours and field == "high_c" and day.high_c is not None and day.low_c is not None:
        found += range(round(day.low_c), round(day.high_c))
    return [value * TO_KIND.get(field, 1) for value in found if value is not None]


def _is_fact(figure: Figure, fields: list[str], clause: Clause, evidence: Evidence) -> bool:
    if words.SURELY_A_GAP.search(figure.around):
        return False
    is_extreme = words.HIGH_OR_LOW.search(figure.around.partition("@")[0]) and not clause.hours
    hours = None if is_extreme else clause.hours_nearby
    has_no_role = figure.kind == "temperature" and len(fields) > 2
    is_top = not hours and figure.values[0] > 0 and words.REACHES.search(figure.around)
    if has_no_role and figure.side < 0 and not (hours or re.search("drop|dip|fall|降|跌|feel", clause.text)):
        fields = fields[:1]  # "stays under 20°" is about the high
    elif has_no_role and len(figure.values) == 1 and (is_top or clause.hours == AFTERNOON):
        fields = [field for field in fields if "low" not in field]
    truths: list[float] = []
    for field in fields:
        daily = _daily(clause.facts, field)
        truths += [*daily, *(value for fact in clause.facts for value in _finer(fact, field, hours))]
        truths += [sum(daily)] if daily and figure.kind == "depth" else []
        if daily and (clause.typically or figure.slack > 1 or words.SUMMARY.search(clause.text)):
            truths.append(mean(daily))
    if figure.kind == "percent" and words.STAYS_DRY.search(clause.text):
        truths += [100 - truth for truth in truths]
    stay = _daily(evidence.current, "low_c") + _daily(evidence.current, "high_c")
    is_range = has_no_role and len(figure.values) > 1 and stay and "§" not in clause.text
    return figure.fits(truths, evidence) or bool(is_range and figure.fits([min(stay), max(stay)], evidence))


def _is_difference(figure: Figure, clause: Clause, evidence: Evidence) -> bool:
    places, dates = named(clause.written, evidence)
    places, dates = places if len(places) > 1 else set(), dates if len(dates) > 1 else set()  # those compared
    facts = evidence.facts(places, dates) if places or dates else evidence.current + evidence.others
    series = [_daily(facts[:32], field) for field in _ROLES[figure.kind][""].split()[:2]]  # few pairs
    gaps = [abs(a - b) for each in series for a, b in combinations(each, 2)]
    gaps += [abs(high - low) for high, low in zip(series[0], series[-1], strict=False)]
    is_gap = words.SURELY_A_GAP.search(figure.around) or words.MAYBE_A_GAP.search(figure.around)
    return bool(is_gap) and figure.fits(gaps, evidence, is_gap=True)


def _is_repeated(figure: Figure, clause: Clause, evidence: Evidence) -> bool:
    """From the decision's sums, the question or another tool."""
    for each in evidence.decision.statistics if evidence.decision else ():
        if each.value is not None and _KIND_OF_UNIT.get(each.unit) == figure.kind:
            sums = [each.value, abs(each.value - (each.usual or 0)), each.usual or each.value]
            if figure.fits(sums, evidence) or figure.fits(sums, evidence, is_gap=True):
                return True
    if words.DISOWNS.search(clause.text) and set(figure.values) <= evidence.numbers_asked:
        return True
    # Beside a day's real weather, a fare that a tool returned is no temperature.
    is_free = not evidence.current or figure.written in evidence.results or words.SUMMARY.search(clause.text)
    return bool(is_free and set(figure.values) <= evidence.numbers_returned)
