"""Claims about the sky and what it calls for. Each has a margin in which neither yes nor no is a fault."""

import re
from collections.abc import Callable, Iterator

from advisor.grounding import words
from advisor.grounding.clauses import Clause
from advisor.grounding.days import DAY, named_months
from advisor.grounding.facts import Fact
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import WET_SKIES, Exposure, exposure, whole_day
from advisor_tools.advice.wear import needs
from advisor_tools.advice.wishes import Wishes

Test = Callable[[Exposure], object]
_WHOLE_DAY = re.compile(f"{DAY.pattern}|all day|全天")
_BRIGHT = {"clear", "partly_cloudy"}


def _heavy(met: Exposure) -> bool:
    return (met.precipitation_mm or 0) >= t.SOAKING_MM or bool(met.skies & {"heavy_rain", "thunder"})


def _needs(*items: str) -> Test:
    return lambda met: any(need.item in items for need in needs(met, Wishes()))


# When each may be asserted. What is not here always may: more caution is no fault.
_POSSIBLE: dict[str, Test] = {
    "tropical storm": lambda met: met.warned or (met.gust_kmh or met.wind_kmh or 0) >= t.GALE_KMH,
    "cloudburst": lambda met: (met.precipitation_mm or 0) >= 50,  # where China's 暴雨 begins
    "heavy rain": _heavy,
    "thunder": lambda met: "thunder" in met.skies,
    "storm": lambda met: _heavy(met) or (met.gust_kmh or met.wind_kmh or 0) >= t.GALE_KMH,
    "rain": lambda m: m.precipitation_mm or m.skies & WET_SKIES or (m.chance_pct or 0) >= t.POSSIBLE_RAIN_PCT,
    "snow": lambda met: met.snowy,
    "fine weather": lambda met: met.skies & _BRIGHT and not _heavy(met) if met.skies else not met.wet,
    "time to be out": lambda m: not m.warned and (m.snowy or not (m.wet if m.hours else _heavy(m))),
    "cloud": lambda met: met.skies != {"clear"},
    "fog": lambda met: "fog" in met.skies,
    "dirty air": lambda met: (met.us_aqi or 0) > t.SENSITIVE_AQI or met.skies & {"haze", "smoke", "dust"},
    "strong wind": lambda met: met.wind_kmh is None or (met.gust_kmh or met.wind_kmh) >= t.WINDY_KMH * 0.6,
    "heat": lambda met: met.high_c is None or max(met.high_c, met.feels_high_c or 0) >= t.SHORT_SLEEVES_C,
    "cold": lambda met: min(met.low_c or 0, met.feels_low_c or 0) < t.JACKET_C,
    "weather for light clothes": lambda met: met.high_c is None or met.high_c >= t.HEAVY_COAT_C,
}
# When each may not be denied.
_CERTAIN: dict[str, Test] = {
    "heavy rain": lambda met: (met.precipitation_mm or 0) >= t.HEAVY_RAIN_MM and not met.snowy,
    **dict.fromkeys(("thunder", "storm"), _POSSIBLE["thunder"]),
    "rain": lambda met: met.wet and not met.snowy,
    "snow": lambda met: (met.snowfall_cm or 0) >= 1,
    "dirty air": lambda met: met.us_aqi is None or met.us_aqi > t.SENSITIVE_AQI,  # unknown is not good
    "strong wind": lambda met: (met.wind_kmh or 0) >= t.WINDY_KMH + 5,
    "heat": lambda met: (met.feels_high_c or 0) >= t.HOT_C + 3,
    "cold": lambda met: met.high_c is not None and met.high_c < t.HEAVY_COAT_C,
    "an umbrella": _needs("umbrella", "rain_jacket"),
    "a heavy coat": lambda met: met.high_c is not None and met.high_c < t.HEAVY_COAT_C,
    "a jacket": lambda met: met.high_c is not None and met.high_c < t.SWEATER_C,
    "sunscreen": _needs("sun_hat"),
    "a mask": _needs("mask"),
}
_CLAIMS = words.SKY | words.SEASONAL
_CLAIM = re.compile("|".join(f"({each.pattern})" for each in _CLAIMS.values()))


def faults(clause: Clause) -> Iterator[str]:
    text = clause.text
    is_seasonal = words.TYPICALLY.search(text) or (named_months(text) and not clause.dated)
    is_climate = is_seasonal and not (clause.facts and clause.is_typical)
    if clause.supposes or is_climate or words.COMPARES.search(text) or re.fullmatch(r"\w{1,8}:", text):
        return
    is_dated = ("§" in text and clause.dated) or (not clause.facts and bool(re.search("weekend|周末", text)))
    is_elsewhen = words.ELSEWHEN.search(clause.written) and not words.CLOCK_LIMIT.search(text)
    is_limited = re.search("until|till|before|after|[前后]", text)
    for word in {word[0]: word for word in _CLAIM.finditer(text) if word.lastindex != 1}.values():
        claim, said = list(_CLAIMS)[(word.lastindex or 1) - 1], clause.stance(word)
        if (name := claim.removeprefix("no ")) != claim:
            said = "asserts" if said == "denies" else "denies"
        is_known = text[: word.start()].endswith("the ") and not clause.hours  # "save it for the rain"
        is_aside = not is_dated and (is_known or (claim in words.SKY and words.PACKS.search(text)))
        in_general = name == "tropical storm" and not words.LOOMS.search(text)
        if in_general or (is_elsewhen and (is_limited or (said != "denies" and claim in words.SKY))):
            continue
        if not clause.facts or (clause.is_typical and claim in words.SKY):
            if claim in words.SKY and _foretells(clause, is_dated):
                yield "is not supported by any forecast. Say only what is known or typical."
        elif said == "denies" and name in _CERTAIN and _is_wrongly_denied(name, clause):
            yield f"is wrong: the facts do not rule out {name} for {clause.where}."
        elif said == "asserts" and name in _POSSIBLE and not is_aside and _is_wrongly_asserted(name, clause):
            yield f"is wrong: the facts show no {name} for {clause.where}."


def _foretells(clause: Clause, is_dated: bool) -> bool:
    text = clause.text
    is_certain = words.CERTAINLY.search(text) and (clause.facts or re.search(r"§|\bit(?: w|'ll)", text))
    is_generic = words.TYPICALLY.search(clause.sentence) and not (is_certain and is_dated)
    is_excused = is_generic or words.HEDGE.search(text) or re.search(r"\bi\b|我", clause.sentence)
    return bool(is_certain or is_dated or "当天有" in text) and not is_excused


def _is_wrongly_asserted(name: str, clause: Clause) -> bool:
    possible, is_cheerful = _POSSIBLE[name], name in ("fine weather", "time to be out")
    hours, rains = clause.hours_nearby if name == "time to be out" else clause.hours, _CERTAIN["rain"]

    def is_possible(fact: Fact) -> bool:
        if name == "tropical storm" and any(note.code == "cyclone_near" for note in fact.leg.notes):
            return True
        if hours and is_cheerful:
            return not fact.mostly(hours, lambda met: not possible(met))
        if hours and words.ENDS.search(clause.text):  # it may not be said to be over while it still rains
            return bool(possible(fact.waking)) and not fact.mostly((hours[1], hours[1] + 2), rains)
        if hours and words.BEGINS.search(clause.text) and fact.mostly((hours[0] - 4, hours[0] - 1), rains):
            return False
        if hours and name in words.SKY:
            return bool(possible(exposure(fact.day, hours)))
        return bool(possible(fact.waking) or possible(whole_day(fact.day)))

    if name == "rain" and re.search(r"\d ?(?:mm|毫米|in)", clause.text):
        return False  # the amount is checked as a figure
    is_unqualified = is_cheerful and clause.sweeping and "§" in clause.text
    if is_unqualified and not words.MIXED.search(clause.sentence):
        return not any(map(is_possible, clause.facts)) or any(_heavy(fact.waking) for fact in clause.facts)
    return not (all if clause.each and " or " not in clause.text else any)(map(is_possible, clause.facts))


def _is_wrongly_denied(name: str, clause: Clause) -> bool:
    certain, hedged = _CERTAIN[name], name in words.SKY and words.HEDGE.search(clause.text)
    is_undated = clause.hours_nearby and not _WHOLE_DAY.search(clause.written)
    is_partial = clause.hours or is_undated or words.SOME_HOURS.search(clause.text)

    def is_certain(fact: Fact) -> bool:
        if clause.hours and name in words.SKY and name != "heavy rain":
            return fact.mostly(clause.hours, certain)
        met = fact.waking  # "mostly dry" leaves room for a shower, but not for a soaking
        return not is_partial and bool(name == "rain" and _heavy(met) if hedged else certain(met))

    is_kept = name not in _POSSIBLE and not words.WAVES_AWAY.search(clause.text)  # of a thing to take
    if is_kept or (words.SHELTERED.search(clause.sentence) and "§" not in clause.text):
        return False
    return (any if clause.sweeping and not hedged else all)(map(is_certain, clause.facts))
