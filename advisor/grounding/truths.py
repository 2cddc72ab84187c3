"""Each weather figure must be a fact of the place and day it is given for, in the role it is given."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from advisor.grounding.clauses import Clause
from advisor.grounding.facts import TO_KIND, Evidence, Fact
from advisor.grounding.figures import Figure, read_figures
from advisor.grounding.spelling import words
from advisor_tools.advice.exposure import Hours
from advisor_tools.sums import mean

_GAP = words(r"@ (?:warm|cool|cold|hott|high|low)er|比§[^,最]{0,3}[高低凉暖冷热][出了约]*@")
_MAYBE_A_GAP = words(r"""@ (?:more|less|below|under|above|off|drop|swing|spread|diff|más|menos)
    |chaude? de @|\b(?:by|swing|range|difference|drop|fall|los)\w*(?: (?!to)\w+){0,2} @
    |(?:差|[降升](?![雨水雪])|(?<!最)[高低凉暖](?![温达]))[^,到至@]{0,4}@""")
_IS_THE_TOP = words(r"(?:reach|hit|climb|stay)\w*(?: (?!above|over)\w+)? @|(?:只有|不到|不超过)@")
_SUPPOSED = words(r"(?:\bif\b|unless|如果|万一|要是|若)(?!.*(?:will|'ll|将)).*@")
_DISOWNS = words(r"\b(?:not?|than|neither|short)\b|n't|your \d|worr|[不没离]|[你您].{1,2}的")
_OF_EACH = words(r"@ (?:[oi]n )?(?:both|e\w+ day|all (?:§|\w+ days))|(?:\bboth|都)(?!.*with).*@")
_CLOCK = r"(\d\d?)(?=:\d\d| ?[ap]m|[点时h])[:点时h]?(\d\d|半)?"
_SUN = r"(?:sun ?(?:rise|set)s?|sun goes down|日出)"
_SUN_TIME = words(rf"""{_SUN}(?: (?:from|over|on) \S+)?(?:[ :(时间在是约为大早晚傍上は]
    |is|at|around|about|est à|um)+{_CLOCK}|{_CLOCK}[ apm分]*{_SUN}(?! ?[前后])""")
_HOURLY = {"high_c": "temperature_c", "low_c": "temperature_c", "feels_high_c": "feels_like_c"}
_KIND_OF_UNIT = {"°C": "temperature", "mm": "depth", "km/h": "wind"}


def faults(clause: Clause, evidence: Evidence) -> Iterator[str]:
    yield from _about_the_sun(clause)
    for figure in read_figures(clause.text, clause.sentence.masked):
        if clause.is_climate or _SUPPOSED.search(figure.around) or _is_repeated(figure, clause, evidence):
            continue
        is_each = len(figure.values) == 1 and len(clause.facts) <= 3 and _OF_EACH.search(figure.around)
        cases = [[fact] for fact in clause.facts] if is_each else [clause.facts]  # "both days", or any one
        holds = all(_is_fact(figure, facts, clause, evidence) for facts in cases)
        if not clause.facts:
            yield f"gives {figure.written}, which was not looked up. Give no weather figures of your own."
        elif not (holds or _is_gap(figure, clause, evidence)):
            known = ((fact, name) for fact in clause.facts[:4] for name in figure.fields[:2])
            truth = ", ".join(f"{fact.day.date} {name} {fact.figure(name)}" for fact, name in known)
            yield f"gives {figure.written}. The facts: {truth}."
        elif clause.is_typical and clause.foretells:
            yield 'reads as a forecast, but these are typical figures. Say "typically".'


def _about_the_sun(clause: Clause) -> Iterator[str]:
    for found in _SUN_TIME.finditer(clause.written):
        hour, minutes = found[1] or found[3], (found[2] or found[4] or "").replace("半", "30")
        event = "sunrise" if re.search("rise|出", found[0]) else "sunset"
        times = [time for fact in clause.facts if (time := getattr(fact.day, event))]
        errors = [abs((int(hour) % 12 - t.hour % 12) * 60 + int(minutes or 0) - t.minute) for t in times]
        if errors and min(errors) > (20 if minutes else 45) and not clause.is_climate:
            yield f"is wrong: {event} is at {times[0]:%H:%M}."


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
    return [value * TO_KIND.get(field, 1) for value in found if value is not None]


def _is_fact(figure: Figure, facts: list[Fact], clause: Clause, evidence: Evidence) -> bool:
    fields = figure.fields
    is_extreme = fields in (["high_c"], ["low_c"]) and not clause.named.hours
    hours = None if is_extreme else clause.hours
    is_top = figure.values[0] > 0 and _IS_THE_TOP.search(figure.around)
    is_by_day = 11 <= hours[0] < hours[1] <= 18 if hours else is_top
    if is_by_day and len(fields) > 2 and len(figure.values) == 1:  # "stays under 20°" is about the high
        fields = [field for field in fields if "low" not in field]
    truths: list[float] = []
    for field in fields:
        daily = _daily(facts, field)
        truths += [*daily, *(value for fact in facts for value in _finer(fact, field, hours))]
        if daily:
            truths.append(sum(daily) if figure.kind == "depth" else mean(daily))
    if figure.kind == "percent" and re.search(r"\bdry\b|\bno rain|不会?下雨", clause.sentence.masked):
        truths += [100 - truth for truth in truths]
    if len(figure.values) > 1 and "§" not in clause.text:  # the range of the whole stay
        days = evidence.facts({fact.leg.place for fact in facts}, set())
        stay = [value for field in fields[:2] for value in _daily(days, field)]
        if stay and figure.fits([min(stay), max(stay)], evidence.units):
            return True
    return not _GAP.search(figure.around) and figure.fits(truths, evidence.units)


def _is_gap(figure: Figure, clause: Clause, evidence: Evidence) -> bool:
    if not (_GAP.search(figure.around) or _MAYBE_A_GAP.search(figure.around)):
        return False
    places, dates = clause.named.places, clause.named.dates
    facts = evidence.facts(set(), dates) if len(dates) > 1 else evidence.every
    pairs = [(a, b) for a, b in combinations(facts[:32], 2) if len(places) < 2 or a.leg.place != b.leg.place]
    fields = ["high_c", "low_c"] if figure.kind == "temperature" else figure.fields[:1]
    sides = [_daily(pair, field) for pair in pairs for field in fields]
    if len(dates) < 2:  # between day and night
        sides += [_daily([fact], fields[0]) + _daily([fact], fields[-1]) for fact in facts]
    gaps = [max(each) - min(each) for each in sides if each]
    return figure.fits(gaps, evidence.units, is_gap=True)


def _is_repeated(figure: Figure, clause: Clause, evidence: Evidence) -> bool:
    """From the decision's sums, the question or another tool."""
    for each in evidence.decision.statistics if evidence.decision else ():
        if each.value is not None and _KIND_OF_UNIT.get(each.unit) == figure.kind:
            sums = [each.value, abs(each.value - (each.usual or 0)), each.usual or each.value]
            if any(figure.fits(sums, evidence.units, is_gap) for is_gap in (False, True)):
                return True
    if _DISOWNS.search(clause.text) and set(figure.values) <= evidence.numbers_asked:
        return True
    # Beside a day's real weather, a fare that a tool returned is no temperature.
    is_sum = re.search("averag|mean|total|平均|共", clause.text)
    is_free = is_sum or not evidence.current or figure.written in evidence.results
    return bool(is_free and set(figure.values) <= evidence.numbers_returned)
