"""Each weather figure must be a fact of the place and day it is given for, in the role it is given."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from advisor.grounding.clauses import COMPARES, Clause
from advisor.grounding.facts import TO_KIND, Evidence, Fact
from advisor.grounding.figures import Figure, read_figures
from advisor.grounding.spelling import words
from advisor_tools.advice.exposure import Hours
from advisor_tools.sums import mean

_GAP = words(r"@ (?:warm|cool|cold|hott|high|low)er|比§[^,最]{0,3}[高低凉暖冷热][出了约]*@")
_MAYBE_A_GAP = words(r"""@ (?:more|less|below|under|above|off|drop|swing|spread|diff|más|menos|de moins)
    |chaude? de @|\b(?:by|swing|range|difference|drop|fall|los)\w*(?: (?!to)\w+){0,2} @
    |(?:差|[降升](?![雨水雪])|(?<!最)[高低凉暖](?![温达]))[^,到至@]{0,4}@""")
_SWING = words(r"swing|day and night|(?:昼夜|早晚)温差")
_OF_LOWS = words(r"low(?!er)|evening|morning|range|spread|swing|feel|[夜晚早]|最[低冷]|温差|体感")
_IS_THE_TOP = words(r"""(?:(?:reach|hit|climb|stay)\w*(?: (?!above|over)\w+)?|§ (?:is|will be)|under) @
    |(?:只有|不到|不超过)@|(?:白天|daytime)\D*@""")
_SUPPOSED = words(r"@ too |还差@|(?:\bif\b|unless|如果|万一|要是|若)(?!.*(?:will|'ll|将)).*@")
_DISOWNS = words(r"\b(?:not?|than|neither|short)\b|n't|your \d|worr|[不没离]|[你您].{1,2}的")
_OF_EACH = words(
    r"@ (?:[oi]n )?(?:both|e\w+ day|all (?:§|\w+ days))|(?:\bboth|都|never .* below|stays? (?:und|bel|abo))(?!.*with).*@"
)
_AT_THAT_HOUR = words(r"(?:when it|already|still|那[时会]|已经?|就有|还有).*@")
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
        holds = any(
            all(_is_fact(each, facts, clause, evidence) for each, facts in reading)
            for reading in _readings(figure, clause, evidence)
        )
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


def _daily(facts: Sequence[Fact], *fields: str) -> list[float]:
    return [value for fact in facts for field in fields if (value := fact.figure(field)) is not None]


def _readings(figure: Figure, clause: Clause, evidence: Evidence) -> list[list[tuple[Figure, list[Fact]]]]:
    """Each way to give the figure's values to days, of which one must hold."""
    facts = clause.facts if COMPARES.search(figure.before) else clause.own
    if "&" in figure.written:  # a series follows the order of the days or places
        whole, members = clause.sentence, [replace(figure, values=(value,)) for value in figure.values]
        pool = evidence.facts(whole.places, whole.dates)
        named = [[fact for fact in pool if fact.is_in(each)] for each in whole.mentions]
        orders = (
            [[fact] for fact in facts],
            [[fact] for fact in pool],
            [each for each in named if each != pool],
        )
        fitting = [order for order in orders if len(order) == len(members)] or [[facts] * len(members)]
        return [list(zip(members, order, strict=True)) for order in fitting]
    if beside := re.search(r"§(?:'s |的)@|(@ (?:on|in|di) §)(?! (?:and|or|to) §)", figure.around):
        mention = clause.named.mentions[figure.before.count("§") - (not beside[1])]
        facts = [fact for fact in facts if fact.is_in(mention)] or facts
    if len(figure.values) == 1 and len(facts) <= 3 and _OF_EACH.search(figure.around):
        return [[(figure, [fact]) for fact in facts]]
    return [[(figure, facts)]]


def _truths(fact: Fact, field: str, hours: Hours | None, is_exact: bool) -> list[float]:
    """The day's figure and those of its hours. If `is_exact`, the day's counts only where they hold it."""
    day, (start, end) = fact.day, hours or (0, -1)
    found = [getattr(day, field, None), getattr(fact.waking, field, None)]
    if field == "wet_share" and day.ensemble:
        found.append(1 - day.ensemble.dry_runs / day.ensemble.runs)
    if (spread := day.typical or day.ensemble) and field in ("high_c", "low_c"):
        found += getattr(spread, field.replace("_c", "_range_c")) or ()
    name = _HOURLY.get(field, field)
    hourly = [getattr(each, name, None) for each in day.hours if start - 1 <= each.time.hour <= end]
    hourly = [value for value in hourly if value is not None]
    if "high" in field:
        is_held = start < 18 and end > 12
    elif "low" in field:
        is_held = end > 22 or (start < 7 and end < 13)
    else:
        is_held = not hourly or (field in TO_KIND or "mm" in field) and sum(hourly) > 0
        hourly = [max(hourly), sum(hourly) if is_held else max(hourly)] if hourly else []
    found = [*found * (is_held or not is_exact), *hourly, getattr(fact.leg.current, name, None)]
    return [value * TO_KIND.get(field, 1) for value in found if value is not None]


def _is_fact(figure: Figure, facts: list[Fact], clause: Clause, evidence: Evidence) -> bool:
    fields, hours, is_exact = figure.fields, clause.hours, False
    if fields in (["high_c"], ["low_c"]):
        hours = clause.named.hours
    elif len(figure.values) == 1:
        is_alone = len(re.findall("[°℃度%]|deg", clause.text)) < 2
        is_exact = bool(hours and is_alone and (clause.named.hours or _AT_THAT_HOUR.search(figure.around)))
        if hours in (None, (6, 18)) and len(fields) == 2 and _IS_THE_TOP.search(figure.around):
            fields, hours = [field for field in fields if field != "low_c"], hours and (10, 18)
    truths: list[float] = []
    for field in fields:
        truths += [value for fact in facts for value in _truths(fact, field, hours, is_exact)]
        if len(daily := _daily(facts, field)) > 1 and not is_exact:
            truths.append(sum(daily) if figure.kind == "depth" else mean(daily))
    is_of_dry = re.search(r"\bdry\b|\bno rain|不会?下雨", clause.sentence.masked)
    if figure.kind == "percent" and is_of_dry and not re.search(r"@ \w+ of [rs]|降.概率|hum", figure.around):
        truths += [100 - truth for truth in truths]
    if len(figure.values) > 1 and "§" not in clause.text:  # the range of the whole stay
        days = evidence.facts({fact.leg.place for fact in facts}, set())
        stay = _daily(days, *fields[:2])
        if stay and figure.fits([min(stay), max(stay)], evidence.units):
            return True
    return not _GAP.search(figure.around) and figure.fits(truths, evidence.units)


def _is_gap(figure: Figure, clause: Clause, evidence: Evidence) -> bool:
    """Between the days compared, or else between the clause's and any other."""
    sentence, own = clause.sentence.masked, clause.own[:32]
    is_said = (
        _GAP.search(figure.around) or _MAYBE_A_GAP.search(figure.around) or re.search("gap|温差", sentence)
    )
    pairs = list(product(own, (clause.rivals or evidence.every)[:32]))
    if clause.rivals:
        pairs = [(a, b) for a, b in pairs if a.day.date == b.day.date and a is not b] or pairs
    elif _SWING.search(sentence):
        pairs = [(fact, fact) for fact in own]
    fields = figure.fields[:1]
    if figure.kind == "temperature":
        fields = [*figure.fields, "high_c", "low_c"] if _OF_LOWS.search(sentence) else ["high_c"]
    gaps = (abs(x - y) for a, b in pairs for x, y in product(_daily([a], *fields), _daily([b], *fields)))
    return bool(is_said) and figure.fits(list(gaps), evidence.units, is_gap=True)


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
