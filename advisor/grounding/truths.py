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
_MAYBE_A_GAP = words(r"""@ (?:d[ei] )?(?:more|less|below|under|above|down|too|off|drop|swing|spread|diff|between|short
    |más|meno|plus|moins)|\b(?:swing|range|difference|drop|fall|los|gain|add|off|perd|chaud|на)\w*
    (?: (?!to)\w+){0,2} @|(?:[差跌涨]|[降升](?![雨水雪])|(?<!最)[高低凉暖](?![温达]))[^,到至]{0,4}@""")
_OF_LOWS = words(r"low(?!er)|evening|morning|range|spread|swing|feel|[夜晚早]|最[低冷]|温差|体感")
_IS_THE_TOP = words(r"""(?:(?:reach|hit|climb|stay|manag|break)\w*(?: to| only)?|§ (?:is|will be)|under) @
    |(?:只有|不到|不超过|白天)\D?@""")
_SUPPOSED = words(
    r"@ too |(?:还差|浮动|or take )@|(?:\bif\b|unless|如果|万一|要是|若)(?!.*(?:will|'ll|将)).*@"
)
_DISOWNS = words(r"\b(?:not?|than|neither|short|off)\b|n't|your \d|worr|[不没离]|[你您].{1,2}的")
_TELLS = words(r"§|\b(?:yes|it|will|expect|highs?|about|around|up)\b|[会高]|[是有到]\d")
_OF_EACH = words(r"""@ (?:[oi]n )?(?:both|e\w+ day|all (?:§|\w+ days))
    |(?:\bboth|都|never|stays? (?:under|below))(?!.*with).*@""")
# A figure may be of other hours than those named if its clause goes on, or speaks of what is to come.
_OF_OTHER_HOURS = words(r"""[°℃度%].*[°℃度%]|degrees.*degrees|[°℃度][cf]? ?(?!at|by|in|on)[a-z]{2}|度[建适]
    |heat|later|ahead|climb|will reach|[避升]|当天""")
_OF_OTHER_DAYS = words(r"@[降变]|(?:after|instead of|rather than|give up|trading|swap|别指望) ?@")
_AT_TIMES = words(r"\b(?:can|could|may|some\w*|years?|as|even)\b|能|可|年份|时候?|甚至|极端")
_ITS_OWNER = words(r"§(?:'s |的)@|(@ (?:on|in|di) §)(?! (?:and|or|to) §)")
_HOURLY = words(r"@ ?(?:an |per |/)h|每小时.{0,3}@")
# An hour that may be of the morning or of the evening.
_BARE_HOUR = words(r"""\b(?:at|by|around) (\d\d?)(?::\d\d)?(?=[,.](?!\d)| (?![apd]\w?[mg]|km|mm))
    |(?<![午晚上\d])(\d)(?:点|:\d\d(?! ?[ap]m))""")
_CLOCK = r"(\d\d?)(?=:\d\d| ?[ap]m|[点时h])[:点时h]?(\d\d|半)?"
_SUN = r"(?:sun ?(?:rise|set)s?|sun goes down|日出)"
_SUN_TIME = words(rf"""{_SUN}(?: (?:from|over|on) \S+)?(?:[ :(时间在是约为大早晚傍上は]
    |is|at|around|about|est à|um)+{_CLOCK}|{_CLOCK}[ apm分]*{_SUN}(?! ?[前后])""")
_KIND_OF_UNIT = {"°C": "temperature", "mm": "depth", "km/h": "wind"}


def faults(clauses: list[Clause], evidence: Evidence) -> Iterator[str]:
    for clause in clauses:
        yield from _about_the_sun(clause)
    given = [(each, one) for one in clauses for each in read_figures(one.text, one.sentence.masked)]
    for n, (figure, clause) in enumerate(given):
        if clause.is_climate or _SUPPOSED.search(figure.around) or _is_repeated(figure, clause, evidence):
            continue
        if not clause.facts:
            yield f"gives {figure.written}, which was not looked up. Give no weather figures of your own."
        elif not (
            _holds(figure, clause, evidence)
            or _holds(figure, replace(clause, own=clause.guesses), evidence)
            or _is_gap(figure, clause, evidence)
            or any(_contrasts(figure, clause, *each, evidence) for each in given[max(n - 3, 0) : n])
        ):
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

    values, whole, before = figure.values, clause.sentence, clause.text.partition(figure.written)[0]
    facts = clause.facts if COMPARES.search(before) else clause.own
    if "&" in figure.written:  # a series follows the order of the days or places
        pool = evidence.facts(whole.places, whole.dates) if whole.mentions else facts
        named = [each for mention in whole.mentions if (each := among(pool, mention)) != pool]
        orders = [each for each in ([[fact] for fact in facts], named) if len(each) == len(values)]
        return any(all(map(is_true, order, values)) for order in orders or [[pool] * len(values)])
    if (values[0] > values[-1] and "to" in figure.written) or _OF_OTHER_DAYS.search(figure.around):
        facts = evidence.every
    if owner := _ITS_OWNER.search(figure.around):
        facts = among(facts, clause.named.mentions[before.count("§") - (not owner[1])]) or facts
    if len(values) == 1 and len(facts) <= 3 and _OF_EACH.search(figure.around):
        return all(is_true([fact], *values) for fact in facts)
    if len(values) > 1 and "§" not in clause.text:  # the range of the whole stay
        stay = _daily(evidence.facts({fact.leg.place for fact in facts}, set()), *figure.fields[:2])
        if stay and figure.fits([min(stay), max(stay)], evidence.units):
            return True
    return not _GAP.search(figure.around) and is_true(facts, *values)


def _contrasts(figure: Figure, clause: Clause, first: Figure, its: Clause, evidence: Evidence) -> bool:
    """A day has one high. In "swap Lisbon's 26°C for 19°C", the second is that of a day left unnamed."""
    is_named = "§" in figure.around.partition("@")[0] or _ITS_OWNER.search(figure.around)
    if is_named or set(clause.own).isdisjoint(its.own) or (clause is not its and clause.named.hours):
        return False
    ends = [replace(first, values=(value,)) for value in first.values]
    shared = [field for field in figure.fields if field in first.fields]
    taken = [f for f in shared if any(end.fits(_daily(its.own, f), evidence.units) for end in ends)]
    return any(figure.fits(_daily([fact], *taken), evidence.units) for fact in evidence.every)


def _truths(figure: Figure, facts: list[Fact], clause: Clause) -> list[float]:
    fields, hours, is_exact = figure.fields, clause.hours, False
    if fields in (["high_c"], ["low_c"]):
        hours = clause.named.hours
    elif len(figure.values) == 1:
        is_timed = hours and clause.sentence.hours and (clause.named.hours or hours[1] - hours[0] < 3)
        is_exact = bool(is_timed and not _OF_OTHER_HOURS.search(clause.written))
        if hours in (None, (6, 18)) and fields == ["high_c", "low_c"] and _IS_THE_TOP.search(figure.around):
            fields, hours = ["high_c"], hours and (10, 18)
    truths = [value for fact in facts for field in fields for value in fact.figures(field, hours, is_exact)]
    if figure.kind == "depth" and _HOURLY.search(figure.around):
        return [hour.precipitation_mm or 0 for fact in facts for hour in fact.day.hours] or truths
    for found in _BARE_HOUR.finditer(clause.sentence.masked) if len(fields) > 1 else ():
        for fact, start in product(facts, (hour := int(found[1] or found[2]), hour + 12)):
            truths += fact.figures(fields[0], (start, start + 1), is_exact=True)
    if len(figure.values) > 1 or _AT_TIMES.search(clause.sentence.masked):  # the ends of the spread
        for spread, field in product((fact.day.typical or fact.day.ensemble for fact in facts), fields):
            truths += getattr(spread, f"{field[:-2]}_range_c", None) or ()
    if not is_exact:
        pick = sum if figure.kind == "depth" else mean
        truths += [pick(daily) for field in fields if (daily := _daily(facts, field))]
    is_of_dry = re.search(r"\bdry\b|\bno rain|不会?下雨", clause.sentence.masked)
    if figure.kind == "percent" and is_of_dry and not re.search("of rain|降.概率|hum", figure.around):
        truths += [100 - truth for truth in truths]
    return truths


def _is_gap(figure: Figure, clause: Clause, evidence: Evidence) -> bool:
    """Between the days compared, or else between the clause's and any."""
    sentence, around = clause.sentence.masked, figure.around
    is_degrees = figure.kind == "temperature"
    is_topic = is_degrees and re.search("gap|温差", sentence)
    if not (is_topic or _GAP.search(around) or _MAYBE_A_GAP.search(around)):
        return False
    is_named = bool(clause.rivals)
    pairs = list(product(clause.own[:32], (clause.rivals or evidence.every)[:32]))
    if is_named or re.search("swing|昼夜|早晚", sentence):  # of the same date, where there is one
        pairs = [(a, b) for a, b in pairs if a.day.date == b.day.date and (a is b) != is_named] or pairs
    fields = ["high_c"] if is_degrees else figure.fields[:1]
    if is_degrees and (_OF_LOWS.search(sentence) or not is_named and "by @" in around):
        fields += ["low_c", *figure.fields]
    gaps = [abs(x - y) for a, b in pairs for x, y in product(_daily([a], *fields), _daily([b], *fields))]
    return figure.fits(gaps and [*gaps, mean(gaps)] if is_named else gaps, evidence.units, is_gap=True)


def _is_repeated(figure: Figure, clause: Clause, evidence: Evidence) -> bool:
    """From the decision's sums, the question or another tool."""
    for each in evidence.decision.statistics if evidence.decision else ():
        if each.value is not None and _KIND_OF_UNIT.get(each.unit) == figure.kind:
            sums = [each.value, abs(each.value - (each.usual or 0)), each.usual or each.value]
            if any(figure.fits(sums, evidence.units, is_gap) for is_gap in (False, True)):
                return True
    asked = evidence.numbers_asked
    if set(figure.values) <= asked or ("f" in figure.written and figure.fits([*asked], evidence.units)):
        opens = not _TELLS.search(clause.sentence.masked.partition(figure.written)[0] + clause.text)
        if _DISOWNS.search(clause.text) or (opens and clause.sentence.masked.startswith(clause.text)):
            return True
    # Beside a day's real weather, a fare that a tool returned is no temperature.
    is_sum = re.search("averag|mean|total|平均|共", clause.text)
    is_free = is_sum or not evidence.current or figure.written in evidence.results
    return bool(is_free and set(figure.values) <= evidence.numbers_returned)
