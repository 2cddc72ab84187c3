"""Claims about the sky and the feel of a day. Each has a margin in which neither yes nor no is a fault."""

import re
from collections.abc import Callable, Iterator

from advisor.grounding import words
from advisor.grounding.clauses import Clause
from advisor.grounding.facts import Fact
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import WET_SKIES, Exposure, exposure

Test = Callable[[Exposure], object]
_CLOUDBURST_MM = 50  # where the China Meteorological Administration's 暴雨 begins


def _falls(met: Exposure, mm: float) -> bool:
    return (met.precipitation_mm or 0) >= mm


def _wind(met: Exposure) -> float:
    return max(met.wind_kmh or 0, met.gust_kmh or 0)


def _thunder(met: Exposure) -> bool:
    return "thunder" in met.skies


def _heavy(met: Exposure) -> bool:
    return _falls(met, t.SOAKING_MM) or bool(met.skies & {"heavy_rain", "thunder"})


def _bright(met: Exposure) -> bool:
    return bool(met.skies & {"clear", "partly_cloudy"}) and not _heavy(met) if met.skies else not met.wet


# When each may be asserted.
_POSSIBLE: dict[str, Test] = {
    "tropical storm": lambda met: met.warned or _wind(met) >= t.GALE_KMH,
    "hail": _thunder,
    "cloudburst": lambda met: _falls(met, _CLOUDBURST_MM),
    "heavy rain": _heavy,
    "thunder": _thunder,
    "storm": lambda met: _heavy(met) or _wind(met) >= t.GALE_KMH,
    "rain": lambda m: m.precipitation_mm or m.skies & WET_SKIES or (m.chance_pct or 0) >= t.POSSIBLE_RAIN_PCT,
    "snow": lambda met: met.snowy,
    "fine weather": _bright,
    "cloud": lambda met: met.skies != {"clear"},
    "fog": lambda met: "fog" in met.skies,
    "dirty air": lambda met: (met.us_aqi or 0) > t.SENSITIVE_AQI or met.skies & {"haze", "smoke", "dust"},
    "strong wind": lambda met: met.wind_kmh is None or _wind(met) >= t.WINDY_KMH * 0.6,
    "heat": lambda met: met.high_c is None or max(met.high_c, met.feels_high_c or 0) >= t.SHORT_SLEEVES_C,
    "cold": lambda met: min(met.low_c or 0, met.feels_low_c or 0) < t.JACKET_C,
}
# When each may not be denied.
_CERTAIN: dict[str, Test] = {
    "heavy rain": lambda met: _falls(met, t.HEAVY_RAIN_MM) and not met.snowy,
    "thunder": _thunder,
    "storm": _thunder,
    "rain": lambda met: met.wet and not met.snowy,
    "snow": lambda met: (met.snowfall_cm or 0) >= 1,
    "fine weather": lambda met: met.skies == {"clear"},
    "cloud": lambda met: met.skies == {"overcast"},
    "dirty air": lambda met: met.us_aqi is None or met.us_aqi > t.SENSITIVE_AQI,  # unknown is not good
    "strong wind": lambda met: (met.wind_kmh or 0) >= t.WINDY_KMH + 5,
    "heat": lambda met: (met.feels_high_c or 0) >= t.HOT_C + 3,
    "cold": lambda met: met.high_c is not None and met.high_c < t.HEAVY_COAT_C,
}
_SEASONAL = ("heat", "cold")  # typical weather can tell these
_CLAIM = re.compile("|".join(f"({each.pattern})" for each in words.SKY.values()))


def faults(clause: Clause) -> Iterator[str]:
    text = clause.text
    is_climate = words.TYPICALLY.search(text) and not (clause.facts and clause.is_typical)
    if clause.supposes or is_climate or words.COMPARES.search(text):
        return
    is_dated = ("§" in text and clause.dated) or (not clause.facts and bool(re.search("weekend|周末", text)))
    is_elsewhen = words.ELSEWHEN.search(clause.written) and not words.CLOCK_LIMIT.search(text)
    for word in {word[0]: word for word in _CLAIM.finditer(text) if word.lastindex != 1}.values():
        claim, said = list(words.SKY)[(word.lastindex or 1) - 1], clause.stance(word)
        name = claim.removeprefix("no ")
        if name != claim:
            said = "asserts" if said == "denies" else "denies"
        if is_elsewhen and (said != "denies" or words.TIME_LIMIT.search(text)):
            continue
        is_known = text[: word.start()].endswith("the ") and not clause.hours  # "save it for the rain"
        if not clause.facts or (clause.is_typical and name not in _SEASONAL):
            if name not in _SEASONAL and _foretells(clause, is_dated):
                yield "is not supported by any forecast. Say only what is known or typical."
        elif said == "denies" and name in _CERTAIN and _is_wrongly_denied(name, clause):
            yield f"is wrong: the facts do not rule out {name} for {clause.where}."
        elif said == "asserts" and (is_dated or not (is_known or words.PACKS.search(text))):
            if _is_wrongly_asserted(name, clause):
                yield f"is wrong: the facts show no {name} for {clause.where}."
            elif name.endswith(("rain", "storm", "thunder")) and _is_mistimed(clause):
                yield f"is wrong about the hours of the rain for {clause.where}."


def _foretells(clause: Clause, is_dated: bool) -> bool:
    text = clause.text
    is_certain = words.CERTAINLY.search(text) and (clause.facts or "§" in text or words.IT_WILL.search(text))
    is_generic = words.TYPICALLY.search(clause.sentence) and not (is_certain and is_dated)
    is_excused = is_generic or words.HEDGE.search(text) or re.search(r"\bi\b|我", clause.sentence)
    return bool(is_certain or is_dated or "当天" in text) and not is_excused


def _is_wrongly_asserted(name: str, clause: Clause) -> bool:
    possible = _POSSIBLE[name]

    def is_possible(fact: Fact) -> bool:
        if name == "tropical storm" and any(note.code == "cyclone_near" for note in fact.leg.notes):
            return True
        if not clause.hours or name in _SEASONAL or words.ENDS.search(clause.text):
            return bool(possible(fact.waking) or possible(fact.whole) or fact.waking.typical)
        if name == "fine weather":  # of most of those hours
            return not fact.mostly(clause.hours, lambda met: not _bright(met))
        return bool(possible(exposure(fact.day, clause.hours)))

    if name == "rain" and re.search(r"\d ?(?:mm|毫米|in)", clause.text):
        return False  # the amount is checked as a figure
    is_all_fine = name == "fine weather" and clause.sweeping and "§" in clause.text
    if is_all_fine and not words.MIXED.search(clause.sentence):
        return not any(map(is_possible, clause.facts)) or any(_heavy(fact.waking) for fact in clause.facts)
    return not (all if clause.each and " or " not in clause.text else any)(map(is_possible, clause.facts))


def _is_wrongly_denied(name: str, clause: Clause) -> bool:
    certain, hedged = _CERTAIN[name], words.HEDGE.search(clause.text)
    is_undated = clause.hours_nearby and not re.search("§|all day|全天", clause.text)
    is_partial = clause.hours or is_undated or words.SOME_HOURS.search(clause.text)

    def is_certain(fact: Fact) -> bool:
        if clause.hours and name != "heavy rain":
            return fact.mostly(clause.hours, certain)
        if hedged:  # "mostly dry" leaves room for a shower, but not for a soaking
            return not is_partial and name == "rain" and _falls(fact.waking, t.SOAKING_MM)
        return not is_partial and bool(certain(fact.waking))

    if words.SHELTERED.search(clause.sentence) and "§" not in clause.text:
        return False
    return (any if clause.sweeping and not hedged else all)(map(is_certain, clause.facts))


def _is_mistimed(clause: Clause) -> bool:
    """Said to end while it still rains, or to begin when it has long been raining."""
    if not clause.hours or len(clause.facts) != 1:
        return False
    (start, end), rains = clause.hours, _CERTAIN["rain"]
    if words.BEGINS.search(clause.text):
        return clause.facts[0].mostly((start - 4, start - 1), rains)
    ends = words.ENDS.search(clause.text) and not re.search("holds? off|until|from", clause.text)
    return bool(ends) and clause.facts[0].mostly((end, end + 2), rains)
