"""Each weather figure must be a fact of the place and day it is given for, in the role it is given."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from advisor.grounding.clauses import COMPARES, Clause
from advisor.grounding.facts import Evidence, Fact, among
from advisor.grounding.figures import Figure, read_figures
from advisor.grounding.spelling import words
from advisor_tools.sums import mean

_GAP = words(r"""@ (?:warm|cool|cold|hott|high|low)er|\bby (?:\w+ )?@
    |比§[^,最]{0,3}[高低凉暖冷热][^,到至]{0,3}@""")
_MAYBE_A_GAP = words(r"""@ (?:d[ei] |in )?(?:\w+er\b|more|less|below|above|down|too|off|drop|swing
    |spread|climb|between|short|plus|moins|menos?)|@[低高]
    |\b(?:swing|range|differ|drop|fall|climb|los|gain|off|perd|chaud|на)\w*
    (?: (?!to|below|under|above)\w+){0,2} @
    |(?:[差跌涨]|[降升](?![雨水雪])|(?<!最)[高低凉暖](?![温达]))[^,到至]{0,4}@""")
_OF_LOWS = words(
    r"low(?!er)|night|evening|morning|range|spread|swing|climb|by @|feel|[夜晚早]|最[低冷]|温差|体感"
)
_IS_THE_TOP = words(r"§ will be @|只有@|(?:reach|hit|climb)[a-z ]{0,8}@")
_SUPPOSED = words(r"(?:还差|浮动|or take )@|(?:\bif\b|如果)(?!.*will).*@")
_DISOWNS = words(r"\b(?:not?|than|short|too|off|neither|wrong|forget)\b|n't|worr|\?|[不没离]")
_OF_EACH = words(r"@ (?:[oi]n )?(?:both|all (?:§|\w+ days))|(?:\bboth|都|stays? (?:under|below)).*@")
# A figure may be of other hours than those named if its clause goes on, or speaks of what is to come.
_OF_OTHER_HOURS = words(r"[°℃度%].*[°℃度%]|[°℃度][cf]? ?(?!at|by|in|on)[a-z]{2}|later|will reach|[避升]")
# Left behind, or set against one whose owner is named: "swap Lisbon's 26°C for 19°C".
_OF_OTHER_DAYS = words(r"""@[降变升增加]|(?:after|give up|别指望) ?@|\d对@
    |§(?:'s |的)\d[^§]{0,24}@""")
_AT_TIMES = words(r"\b(?:can|could|may|some\w*|years?|even|colder|milder)\b|[可偏]|年份|时候?|до")
_ITS_OWNER = words(r"§(?:'s |的)@|(@ [oi]n §)")
_PER_HOUR = words(r"@ ?(?:an |per |/)h|每小时.{0,3}@")
# An hour that may be am or pm, or that only the traveller knows.
_BARE_HOUR = words(r"""(?:at|by|around|before|after) \d\d?[,.](?!\d)|(?<![午晚上\d])[56][点:]
    |when you (?:arrive|land|start|set off)|(?:起跑|出发|落地|到达)时""")
_SUMS = "averag|mean|total|平均|共"
_CLOCK = r"(\d\d?)(?=:\d\d| ?[ap]m|[点时h])[:点时h]?(\d\d|半)?"
_SUN = r"(?:sun ?(?:rise|set)s?|日出)"
_SUN_TIME = words(rf"""{_SUN}(?: (?:from|over|on) \S+)?(?:[ :(时间在是约为大早晚傍上は]
    |is|at|around|about|est à|um)+{_CLOCK}|{_CLOCK}[ apm分]*{_SUN}(?![前后])""")
_KIND_OF_UNIT = {"°C": "temperature", "mm": "depth", "km/h": "wind"}


def faults(clause: Clause, evidence: Evidence) -> Iterator[str]:
    yield from _about_the_sun(clause)
    for figure in read_figures(clause.text, clause.sentence.masked):
        if clause.is_climate or _SUPPOSED.search(figure.around) or _is_repeated(figure, clause, evidence):
            continue
        if not clause.facts:
            yield f"gives {figure.written}, which was not looked up. Give no weather figures of your own."
        elif not (_holds(figure, clause, evidence) or _is_gap(figure, clause, evidence)):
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


def _daily(facts: list[Fact], *fields: str) -> list[float]:
    return [value for fact in facts for field in fields if (value := fact.figure(field)) is not None]


def _holds(figure: Figure, clause: Clause, evidence: Evidence) -> bool:
    """Whether it is true of the days that it is given for."""

    def is_true(facts: list[Fact], *values: float) -> bool:
        return replace(figure, values=values).fits(_truths(figure, facts, clause), evidence.units)

    values, whole = figure.values, clause.sentence
    before, _, after = clause.text.partition(figure.written)
    facts = clause.facts if COMPARES.search(before) else clause.own
    if "&" in figure.written:  # a series follows the order of the days or places
        pool = evidence.facts(whole.places, whole.dates) if whole.mentions else facts
        named = [each for mention in whole.mentions if (each := among(pool, mention)) != pool]
        in_turn = ([[fact] for fact in each] for each in (facts, clause.rivals))
        orders = [each for each in (*in_turn, named) if len(each) == len(values)]
        return any(all(map(is_true, order, values)) for order in orders or [[pool] * len(values)])
    if (values[0] > values[-1] and "to" in figure.written) or _OF_OTHER_DAYS.search(f"{before}@{after}"):
        facts = evidence.every
    if owner := _ITS_OWNER.search(figure.around):
        facts = among(facts, clause.named.mentions[before.count("§") - (not owner[1])]) or facts
    if len(values) == 1 and len(facts) <= 3 and _OF_EACH.search(figure.around):
        return all(is_true([fact], *values) for fact in facts)
    is_headed = clause.is_dated and not whole.dates
    if len(values) > 1 and not ("§" in clause.text or is_headed):  # the range of the whole stay
        stay = _daily(evidence.facts({fact.leg.place for fact in facts}, set()), *figure.fields[:2])
        if stay and figure.fits([min(stay), max(stay)], evidence.units):
            return True
    return not _GAP.search(figure.around) and any(
        is_true(each, *values) for each in (facts, clause.guesses * (not owner))
    )


def _truths(figure: Figure, facts: list[Fact], clause: Clause) -> list[float]:
    fields, hours, is_exact = figure.fields, clause.hours, False
    if len(figure.values) == 1 and fields not in (["high_c"], ["low_c"]):
        is_timed = hours and clause.sentence.hours and (clause.named.hours or hours[1] - hours[0] < 3)
        is_exact = bool(is_timed and not _OF_OTHER_HOURS.search(clause.written))
        if not hours and fields == ["high_c", "low_c"] and _IS_THE_TOP.search(figure.around):
            fields = ["high_c"]
    elif hours and hours[1] - hours[0] < 3 and figure.kind == "temperature" and len(figure.values) > 1:
        hours = hours[0] - 1, hours[1] + 1  # a model is shown the range of three hours at a time
    if _BARE_HOUR.search(clause.sentence.masked + clause.written):
        hours, is_exact = (5, 23), False
    truths = [
        value
        for fact, field, span in product(facts, fields, {hours, clause.next_hours or hours})
        for value in fact.figures(field, span, is_exact)
    ]
    if figure.kind == "depth" and _PER_HOUR.search(figure.around):
        return [hour.precipitation_mm or 0 for fact in facts for hour in fact.day.hours] or truths
    if len(figure.values) > 1 or _AT_TIMES.search(clause.sentence.masked):  # the ends of the spread
        for spread, field in product((fact.day.typical or fact.day.ensemble for fact in facts), fields):
            truths += getattr(spread, f"{field[:-2]}_range_c", None) or ()
    if re.search(_SUMS, clause.sentence.masked) or (figure.kind == "depth" and not is_exact):
        pick = sum if figure.kind == "depth" else mean
        truths += [pick(daily) for field in fields if (daily := _daily(facts, field))]
    is_of_dry = re.search(r"\bdry\b|不会?下雨|[没无]有?雨", clause.sentence.masked)
    if figure.kind == "percent" and is_of_dry and "of rain" not in figure.around:
        truths += [100 - truth for truth in truths]
    return truths


def _is_gap(figure: Figure, clause: Clause, evidence: Evidence) -> bool:
    """Between the days compared, or else between the clause's and any."""
    sentence, around = clause.sentence.masked, figure.around
    is_degrees = figure.kind == "temperature"
    is_topic = is_degrees and re.search("gap|温差|差[得距]", sentence)
    if not (is_topic or _GAP.search(around) or _MAYBE_A_GAP.search(around)):
        return False
    is_named = bool(clause.rivals)
    pairs = list(product(clause.own[:32], (clause.rivals or evidence.every)[:32]))
    if is_named or re.search("swing|昼夜", sentence):  # of the same date, where there is one
        pairs = [(a, b) for a, b in pairs if a.day.date == b.day.date and (a is b) != is_named] or pairs
    fields = ["high_c"] if is_degrees else figure.fields[:1]
    if is_degrees and figure.fields != fields and _OF_LOWS.search(sentence + around * (not is_named)):
        fields += ["low_c", *figure.fields]
    gaps = [abs(x - y) for a, b in pairs for x, y in product(_daily([a], *fields), _daily([b], *fields))]
    gaps += [mean(gaps)] if gaps and is_named else []
    # The sentence's other figures are checked in their turn.
    beside = (each.values for each in read_figures(sentence, sentence) if each.kind == figure.kind)
    written = {value for values in beside for value in values} - {*figure.values}
    gaps += [
        abs(x - y) for x, y in product(written, {*written, *_daily(clause.own[:1], fields[0])}) if x != y
    ]
    return figure.fits(gaps, evidence.units, is_gap=True)


def _is_repeated(figure: Figure, clause: Clause, evidence: Evidence) -> bool:
    """From the decision's sums, the question or another tool."""
    for each in evidence.decision.statistics if evidence.decision else ():
        if each.value is not None and _KIND_OF_UNIT.get(each.unit) == figure.kind:
            sums = [each.value, abs(each.value - (each.usual or 0)), each.usual or each.value]
            if any(figure.fits(sums, evidence.units, is_gap) for is_gap in (False, True)):
                return True
    is_asked = set(figure.values) <= evidence.numbers_asked
    if _DISOWNS.search(clause.text) and (is_asked or figure.fits([*evidence.numbers_asked], evidence.units)):
        return True
    # Beside a day's real weather, a fare that a tool returned is no temperature.
    is_free = re.search(_SUMS, clause.text) or not evidence.current or figure.written in evidence.results
    return bool(is_free and set(figure.values) <= evidence.numbers_returned)
