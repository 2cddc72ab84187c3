"""Whether a claim in words is true. Each has a margin in which neither it nor its opposite is a fault."""

import re
from collections.abc import Callable

from advisor.grounding.claims.reader import CONDUCT, Claim, Reading
from advisor.grounding.facts import Evidence, Fact
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import WAKING_HOURS, WET_SKIES, Exposure, Hours, exposure
from advisor_tools.decisions.verdict import CYCLONE_NEAR
from advisor_tools.sums import mean, over

_LEVEL = 0.5  # a lead or a lag of less is neither
_WET_SPELL_HOURS = 4
_OF_NIGHTS = re.compile(r"night|\blows?\b|morning|evening|start|feel|[夜晚早晨]|最低|体感")
_THICK = re.compile("thick|dense|heavy|[大浓]雾")
Test = Callable[[Exposure], object]


def _heavy(met: Exposure) -> bool:
    return (met.precipitation_mm or 0) >= t.SOAKING_MM or bool(met.skies & {"heavy_rain", "thunder"})


def _damp(met: Exposure) -> bool:
    return bool(met.precipitation_mm or met.skies & WET_SKIES or (met.chance_pct or 0) >= t.POSSIBLE_RAIN_PCT)


def _wet(met: Exposure) -> bool:
    return bool(met.wet) and not met.snowy


def _unfit(met: Exposure) -> bool:
    if met.hours:
        return met.warned or _wet(met) or (met.high_c or 0) > t.HOT_C
    return met.warned or (_heavy(met) and not met.snowy)


def _grey(met: Exposure) -> bool:
    """Never a day that the table calls clear, whatever its cloud."""
    shown = met.day.sky if met.day and not met.hours else None
    return _heavy(met) or (bool(met.skies) and {*met.skies, shown}.isdisjoint({"clear", "partly_cloudy"}))


def _raw(met: Exposure) -> bool:
    return met.high_c is not None and met.high_c < t.HEAVY_COAT_C


# What must be so at some time, and its name. The bar is low, as more caution than the rules' is no fault.
_NEEDS: dict[str, tuple[str, Test]] = {
    "wet": ("rain", _damp),
    "light": ("light rain", lambda met: met.snowy or (_damp(met) and not _heavy(met))),
    "heavy": ("heavy rain", _heavy),
    "thunder": ("thunder", lambda met: "thunder" in met.skies),
    "snowy": ("snow", lambda met: met.snowy),
    "grey": ("cloud", lambda met: met.skies != {"clear"}),
    "windy": ("strong wind", lambda met: (met.gust_kmh or met.wind_kmh or t.WINDY_KMH) >= 0.6 * t.WINDY_KMH),
    "typhoon": ("typhoon", lambda met: met.warned or (met.gust_kmh or met.wind_kmh or 0) >= t.GALE_KMH),
    "fog": ("fog", lambda met: "fog" in met.skies),
    "smog": ("smog", lambda met: met.dusty or (met.aqi or 0) > t.AQI_BANDS[0]),
    "hot": ("heat", lambda met: max(met.feels_high_c or 0, met.high_c or 0) >= t.SHORT_SLEEVES_C),
    "cold": ("cold", lambda met: min(met.low_c or 0, met.feels_low_c or 0) < t.JACKET_C),
}
# What must not be so for most of the time.
_DENIES: dict[str, tuple[str, Test]] = {
    "dry": ("rain", _wet),
    "noumbrella": ("rain", _wet),
    "nothunder": ("thunder", lambda met: "thunder" in met.skies),
    "nosnow": ("snow", lambda met: met.snowy),
    "sunny": ("a grey sky", _grey),
    "calm": ("strong wind", lambda met: (met.wind_kmh or 0) >= t.WINDY_KMH + 5),
    "warm": ("cold", _raw),
    "nocoat": ("cold", _raw),
    "nosunscreen": ("strong sun", lambda met: (met.uv_index or 0) >= t.HIGH_UV),
    "outing": ("rain or great heat at that time", _unfit),
}
_WAVES_AWAY = ("noumbrella", "nocoat", "nosunscreen")  # what one day needs, the trip needs
_MORE = {
    "warmer": (1, "high_c"),
    "cooler": (-1, "high_c"),
    "wetter": (1, "precipitation_mm chance_pct wet_share"),
    "drier": (-1, "precipitation_mm chance_pct wet_share humidity_pct"),
    "windier": (1, "wind_kmh"),
}
# Typical weather can tell these. Only a forecast can tell the rest.
OF_A_SEASON = {*"hot warm cold nocoat nosunscreen outing pick tie".split(), *_MORE}


def fault(claim: Claim, text: str, evidence: Evidence) -> str | None:
    faults = [_fault(reading, text, evidence) for reading in claim.readings]
    return faults[0] if all(faults) else None


def _fault(reading: Reading, text: str, evidence: Evidence) -> str | None:
    kind = reading.kind
    facts, rivals = ([evidence.facts[row] for row in rows] for rows in (reading.rows, reading.rivals))
    if kind in CONDUCT or (kind == "fog" and not _THICK.search(text)):  # a forecast does not rule out mist
        return None
    if not facts:
        return None if kind in OF_A_SEASON else "is not supported by any forecast. Say only what is known."
    if kind in ("pick", "tie"):
        return _against_the_verdict(kind, facts, evidence)
    if kind in _MORE:
        return None if _is_more(reading, facts, rivals, text) else "is the wrong way round."
    if (all if reading.is_of_each or kind in _WAVES_AWAY else any)(
        _may_hold(reading, fact) for fact in facts
    ):
        return None
    return f"is wrong: the facts show {'no ' * (kind in _NEEDS)}{(_NEEDS | _DENIES)[kind][0]}."


def _may_hold(reading: Reading, fact: Fact) -> bool:
    kind, day = reading.kind, fact.day
    if day.basis == "typical" and kind not in OF_A_SEASON:
        return True  # it is a fault only if told as a forecast
    if kind == "typhoon" and any(note.code == CYCLONE_NEAR for note in fact.leg.notes):
        return True
    hours = _span(reading)
    if kind in _NEEDS:
        return bool(_NEEDS[kind][1](exposure(day, hours) if hours and day.hours else fact.whole))
    test = _DENIES[kind][1]
    if not (hours or kind == "outing"):
        return not test(fact.waking)
    if not day.hours:
        return kind != "outing" or not test(fact.waking)
    found = [bool(test(exposure(day, (hour, hour + 1)))) for hour in range(*hours or WAKING_HOURS)]
    return 2 * sum(found) <= len(found) and (kind != "dry" or sum(found) < _WET_SPELL_HOURS)


def _against_the_verdict(kind: str, facts: list[Fact], evidence: Evidence) -> str | None:
    if not (evidence.decision and evidence.winners):
        return None
    if kind == "tie":
        return None if evidence.decision.rankings[0].tied else "calls it a tie, but the verdict has a winner."
    return "goes against the verdict's choice." if {*facts}.isdisjoint(evidence.winners) else None


def _is_more(reading: Reading, facts: list[Fact], rivals: list[Fact], text: str) -> bool:
    """By any measure that is known. One day must beat each rival, and several need only on average."""
    sign, fields = _MORE[reading.kind]
    if "high" in fields and _OF_NIGHTS.search(text):
        fields += " low_c feels_low_c feels_high_c"
    rivals = [each for each in rivals if each not in facts]

    def lead(others: list[Fact], field: str) -> float | None:
        ours, theirs = (
            over(mean, [getattr(exposure(each.day, _span(reading)), field) for each in pool])
            for pool in (facts, others)
        )
        return None if ours is None or theirs is None else sign * (ours - theirs)

    pools = [[each] for each in rivals] if len(facts) == 1 else [rivals]
    leads = ([lead(pool, field) for field in fields.split()] for pool in pools)
    return all(max(filter(None, each), default=0) > -_LEVEL for each in leads)


def _span(reading: Reading) -> Hours | None:
    return reading.hours and (reading.hours[0], max(reading.hours[1], reading.hours[0] + 1))
