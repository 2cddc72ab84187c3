"""Each figure must be a fact of the place and day it is given for, in the role it is given."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from advisor.grounding.clauses import Clause
from advisor.grounding.facts import Evidence, Fact
from advisor.grounding.quantities import Kind, Quantity, quantities
from advisor_tools.sums import mean
from advisor_tools.units import to_celsius

# The fields of a day that a figure may come from: the first of each kind is for when no role is named.
_ROLES: dict[Kind, dict[str, str]] = {
    "temperature": {
        "": "high_c low_c feels_high_c feels_low_c",
        r"feel|felt|wind ?chill|heat index|体感": "feels_high_c feels_low_c high_c low_c",
        r"(?<!or )\bhighs?\b(?! (?:hum|uv|wind|chance))|\bmax|peak|最高|高温|高达": "high_c",
        r"(?<!the )\blows?\b(?! (?:hum|uv|wind|chance))|\bthe lows?\b(?![ -]$)|\bmin(?:imum)?\b|最低|低温"
        r"|低至": "low_c",
    },
    "depth": {"": "precipitation_mm snowfall_cm"},
    "wind": {"": "wind_kmh gust_kmh", r"gust|阵风": "gust_kmh"},
    "percent": {
        "": "precipitation_chance_pct humidity_pct cloud_pct wet_share",
        r"chance|probab|risk|likel|概率|几率|可能": "precipitation_chance_pct wet_share",
        r"humid|湿度": "humidity_pct",
    },
    "uv": {"": "uv_index"},
    "aqi": {"": "us_aqi"},
    "distance": {"": ""},
}
_TO_KIND = {"snowfall_cm": 10, "wet_share": 100}
_HOURLY = {"high_c": "temperature_c", "low_c": "temperature_c", "feels_high_c": "feels_like_c"}
_DIFFERENCE = re.compile(
    r"\b(?:warmer|cooler|colder|hotter|higher|lower|wetter|drier|windier|more|less|differen\w+|gap|swings?"
    r"|spread|apart"
    r"|range|by|(?:drop|rise|fall|jump|dip|increase|decrease) of)\b"
    r"|^ (?:below|above|under|over|short) |温差|相差|差|比(?!较)|[高低多少降升]了?约? ?$"
)
_CHANGES = re.compile(
    r"(?:\b(?:drop|fall|rise|climb|dip|jump)(?:s|ping|ing)?|\b(?:up|down)|[降升][温低高]?了?)"
    r"(?: about| around| some| \d\d? or|约|近)? ?$"
)
_SUMMARY = re.compile(
    r"averag|\bmean\b|total|in all|altogether|combined|overall|\bover\b|across|平均|共|累计|合计|总"
)
_DISOWNED = re.compile(
    r"\b(?:not|no|your|you|limit|than|short of|nowhere|off|instead)\b|n't|[不没你您]|上限|要求"
)
_OF_STAYING_DRY = re.compile(r"\bdry\b|\bno rain|不下雨|不会下雨")
_NUMBER = re.compile(r"(?<![\d:-])-?\d{1,6}(?:\.\d+)?(?![\d:]|-\d\d-)")
_WORD = re.compile(r"[a-z]{4,}|[\u4e00-\u9fff]{2}")
# What a tool must say shortly before a bare number, for it to be a figure of that kind.
_CUES: dict[Kind, str] = {
    "temperature": r"temp|high|low|range|mean|_c\b|_f\b|温",
    "depth": "rain|snow|precip|depth|wave|_mm|_cm|[雨雪浪]|降水",
    "wind": "wind|gust|speed|风|速",
    "percent": "",
    "uv": "uv|紫外线",
    "aqi": "aqi|air|空气",
    "distance": "",
}
_HOTTEST_C = 57  # the record: bare degrees above it are Fahrenheit
_MOST_COMPARED = 32  # keeps the pairs few


def faults(clause: Clause, evidence: Evidence) -> Iterator[str]:
    for quantity in quantities(clause.text):
        if quantity.kind == "distance" and not re.search(r"away|from|距|离", clause.text):
            continue  # the length of a walk is no weather figure
        fields = _fields(quantity)
        if not (_is_fact(quantity, fields, clause, evidence) or _is_repeated(quantity, clause, evidence)):
            yield _fault(quantity, fields, clause)
        elif quantity.kind == "temperature" and _passes_as_forecast(clause):
            yield f'"{clause.written}" reads as a forecast, but these are typical figures. Say "typically".'


def _passes_as_forecast(clause: Clause) -> bool:
    return bool(clause.facts) and not clause.typically and all(f.day.basis == "typical" for f in clause.facts)


def _fields(quantity: Quantity) -> list[str]:
    """By the role word straight after the figure ("a 28° high"), or else the nearest before it."""
    roles = _ROLES[quantity.kind]
    following = quantity.after.lstrip(" 的")
    ends = {}
    for words, fields in roles.items():
        if words and re.match(words, following) and not re.search(r"\d", following):
            return fields.split()
        if words and (found := list(re.finditer(words, quantity.before))):
            ends[fields] = found[-1].end() + (len(quantity.before) if fields.startswith("feels") else 0)
    names_both = len(quantity.values) > 1 and len(ends) > 1
    return (roles[""] if not ends or names_both else max(ends, key=ends.__getitem__)).split()


def _values(facts: Sequence[Fact], field: str) -> list[float]:
    found = (getattr(source, field, None) for fact in facts for source in (fact.day, fact.met))
    return [value * _TO_KIND.get(field, 1) for value in dict.fromkeys(found) if value is not None]


def _daily(facts: Sequence[Fact], field: str) -> list[float]:
    return [value for fact in facts for value in _values([fact], field)[:1]]


def _by_the_hour(clause: Clause, field: str) -> list[float]:
    start, end = clause.hours or (0, 24)
    hours = [hour for fact in clause.facts for hour in fact.day.hours if start <= hour.time.hour <= end]
    hours += [fact.leg.current for fact in clause.facts if fact.leg.current]
    found = (getattr(hour, _HOURLY.get(field, field), None) for hour in hours)
    return [value * _TO_KIND.get(field, 1) for value in found if value is not None]


def _is_fact(quantity: Quantity, fields: list[str], clause: Clause, evidence: Evidence) -> bool:
    facts = clause.facts
    truths = [value for field in fields for value in _values(facts, field)]
    if quantity.kind == "percent" and _OF_STAYING_DRY.search(clause.text):
        truths += [100 - value for value in truths]
    if clause.part_of_day:
        truths += [value for field in fields for value in _by_the_hour(clause, field)]
    if clause.typically:
        for typical in filter(None, (fact.day.typical for fact in facts)):
            spreads = {"high_c": typical.high_range_c, "low_c": typical.low_range_c}
            truths += [value for field in fields for value in spreads.get(field) or ()]
    if len(facts) > 1 or _SUMMARY.search(clause.text):
        for field in fields:
            if daily := _daily(facts, field):
                truths += [sum(daily)] if quantity.kind == "depth" else []
                truths += [mean(daily)] if clause.typically or quantity.slack > 1 else []
    if quantity.bound and fields[:2] == ["high_c", "low_c"] and not clause.part_of_day:
        # "Stays under 20°" is about the high; "drops below 20°" is about the low.
        stays_under = quantity.bound == "below" and not re.search(r"drop|dip|fall|降|跌", quantity.before)
        truths = _values(facts, "high_c") if stays_under else truths
    if _matches(quantity, truths, evidence):
        return True
    if (
        _DIFFERENCE.search(quantity.before)
        or _DIFFERENCE.search(f"{quantity.after}.")
        or _CHANGES.search(quantity.before)
    ):
        return _matches(quantity, _differences(quantity.kind, evidence), evidence, is_difference=True)
    return False


def _differences(kind: Kind, evidence: Evidence) -> list[float]:
    facts = (evidence.current + evidence.earlier)[:_MOST_COMPARED]
    series = [_daily(facts, field) for field in _ROLES[kind][""].split()[:2]]
    found = [abs(a - b) for values in series for a, b in combinations(values, 2)]
    if kind == "temperature":
        days = [fact.day for fact in facts]
        ranges = [day.high_c - day.low_c for day in days if day.high_c is not None and day.low_c is not None]
        found += [*ranges, mean(ranges)] if ranges else []
    return found


def _in_metric(
    quantity: Quantity, value: float, evidence: Evidence, is_difference: bool
) -> tuple[float, float]:
    """The value and its slack in metric. Bare degrees are on the answer's scale."""
    scale = quantity.scale or (1 if evidence.answer.units == "metric" else 1 / 1.8)
    if not quantity.scale and value > _HOTTEST_C:
        scale = 1 / 1.8
    is_fahrenheit = quantity.kind == "temperature" and scale != 1
    slack = quantity.slack * scale
    if is_fahrenheit and quantity.slack > 0.5:
        slack += 0.25  # it may have been converted from a rounded figure
    return to_celsius(value) if is_fahrenheit and not is_difference else value * scale, slack


def _matches(
    quantity: Quantity, truths: Sequence[float], evidence: Evidence, is_difference: bool = False
) -> bool:
    def holds(written: float) -> bool:
        value, slack = _in_metric(quantity, written, evidence, is_difference)
        if quantity.bound == "above":
            return any(truth >= value - slack for truth in truths)
        if quantity.bound == "below":
            return any(truth <= value + slack for truth in truths)
        return any(abs(truth - value) <= slack for truth in truths)

    return all(map(holds, quantity.values))


def _stated_by_rules(kind: Kind, evidence: Evidence) -> list[float]:
    same_kind = (quantity for quantity in evidence.rules_figures if quantity.kind == kind)
    return [_in_metric(each, value, evidence, False)[0] for each in same_kind for value in each.values]


def _observed(kind: Kind, clause: Clause, evidence: Evidence) -> list[float]:
    """Other tools' numbers. Beside real weather, a fare or a bare sum is no temperature."""
    text = evidence.observations
    takes_any = not evidence.current or _SUMMARY.search(clause.text) or _DIFFERENCE.search(clause.text)
    found = [value for each in evidence.observed_figures if each.kind == kind for value in each.values]
    for number in _NUMBER.finditer(text):
        label = text[max(number.start() - 32, 0) : number.start()].rpartition("\n")[2]
        is_named = any(word in clause.text for word in _WORD.findall(label))  # "pool: 35", "the pool is 35°C"
        if takes_any or is_named or re.search(_CUES[kind], label):
            found.append(float(number[0]))
    return found


def _is_repeated(quantity: Quantity, clause: Clause, evidence: Evidence) -> bool:
    """From the rules' text, another tool or the question."""
    stated = _stated_by_rules(quantity.kind, evidence)
    if not (_SUMMARY.search(clause.text) or _DIFFERENCE.search(clause.text)):
        # The rules' text shows every day's figures, which must not excuse one given for the wrong day.
        daily = [v for field in _ROLES[quantity.kind][""].split() for v in _values(evidence.current, field)]
        stated = [value for value in stated if all(abs(value - other) > 0.55 for other in daily)]
    if not (quantity.bound and evidence.current) and _matches(quantity, stated, evidence):
        return True
    observed = _observed(quantity.kind, clause, evidence)
    if all(any(abs(value - number) <= quantity.slack for number in observed) for value in quantity.values):
        return True
    asked = [float(number) for number in re.findall(r"-?\d{1,6}(?:\.\d+)?", evidence.question)]
    is_disowned = _DISOWNED.search(clause.text) or clause.supposes
    return bool(is_disowned) and set(quantity.values) <= set(asked)


def _fault(quantity: Quantity, fields: list[str], clause: Clause) -> str:
    if not clause.facts:
        return f'"{quantity.written}" was not looked up. Give no weather figures of your own.'
    known = [
        f"{field} {', '.join(f'{value / _TO_KIND.get(field, 1):g}' for value in values[:4])}"
        for field in fields[:2]
        if (values := _daily(clause.facts, field))
    ]
    truth = f"The facts for {clause.where}: {'; '.join(known)}." if known else "Leave it out."
    return f'"{quantity.written}" in "{clause.written}" does not match the facts. {truth}'
