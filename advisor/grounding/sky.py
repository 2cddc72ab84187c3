"""Claims about the sky and the feel of a day. Each has a margin in which neither yes nor no is a fault."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from advisor.grounding.clauses import Clause
from advisor.grounding.facts import Evidence, Fact
from advisor.grounding.stance import is_hedged, stance
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import WET_SKIES, Exposure, exposure
from advisor_tools.sums import first_known

Test = Callable[[Exposure], bool]
_CLOUDBURST_MM = 50  # where the China Meteorological Administration's 暴雨 begins; 大暴雨 is twice that


@dataclass(frozen=True)
class Condition:
    name: str
    words: str
    possible: Test  # it may be asserted
    certain: Test  # it may not be denied
    opposite: str = "(?!)"
    daily: bool = True  # only a forecast can tell


def _rain_possible(met: Exposure) -> bool:
    likely = (met.chance_pct or 0) >= t.POSSIBLE_RAIN_PCT
    return bool(met.precipitation_mm or likely or met.skies & WET_SKIES)


def _rain_certain(met: Exposure) -> bool:
    return bool(met.wet) and not met.snowy


def _heavy_rain(met: Exposure, mm: float) -> bool:
    return (met.precipitation_mm or 0) >= mm or "heavy_rain" in met.skies


def _sun_possible(met: Exposure) -> bool:
    if met.skies:
        return bool(met.skies & {"clear", "partly_cloudy"}) and not _heavy_rain(met, t.SOAKING_MM)
    return met.wet is False


def _wind(met: Exposure) -> float:
    return max(met.wind_kmh or 0, met.gust_kmh or 0)


def _warmest(met: Exposure) -> float:
    return max(first_known(met.high_c, t.HOT_C) or 0, met.feels_high_c or -99)


def _never(_: Exposure) -> bool:
    return False


_CONDITIONS = (
    Condition(
        "typhoon, hurricane or tornado",
        r"\b(?:typhoon|hurricane|cyclone|tornado|tropical storm)(?:e?s)?\b(?! (?:season|warning|watch|alert))"
        r"|(?:台风|飓风|龙卷风)(?!季|预警|多发|高发)",
        lambda met: met.warned or _wind(met) >= t.GALE_KMH,
        _never,
    ),
    Condition("hail", r"\bhail(?:storms?|stones)?\b|冰雹", lambda met: "thunder" in met.skies, _never),
    Condition("cloudburst", "特?大暴雨", lambda met: (met.precipitation_mm or 0) >= _CLOUDBURST_MM, _never),
    Condition(
        "a soaking",
        "(?!)",
        _rain_possible,
        lambda met: (met.precipitation_mm or 0) >= t.SOAKING_MM and not met.snowy,
        opposite=r"(?:just|only) (?:a |some )?(?:light )?(?:sprinkles?|few drops)|只[有是下]点?毛毛雨",
    ),
    Condition(
        "heavy rain",
        r"(?:heavy|torrential) (?:rain|shower)\w*|downpours?|pouring|[大暴]雨",
        lambda met: _heavy_rain(met, t.SOAKING_MM) or "thunder" in met.skies,
        lambda met: (met.precipitation_mm or 0) >= t.HEAVY_RAIN_MM,
        opposite=r"(?:just|only) (?:a |some )?(?:light (?:rain|shower|drizzle)|drizzle)|只[有是下]小雨",
    ),
    Condition(
        "thunder",
        r"thunder\w*|lightning|雷阵雨|雷[雨暴电]|打雷",
        lambda met: "thunder" in met.skies,
        lambda met: "thunder" in met.skies,
    ),
    Condition(
        "storm",
        r"\bstorm[sy]?\b",
        lambda met: "thunder" in met.skies or _wind(met) >= t.GALE_KMH or _heavy_rain(met, t.HEAVY_RAIN_MM),
        lambda met: "thunder" in met.skies,
    ),
    Condition(
        "rain",
        r"\b(?:rain(?:s|y|ing|fall)?|showers?|showery|drizzl\w+|wet|precipitation)\b|降水|雨",
        _rain_possible,
        _rain_certain,
        opposite=r"\bdry\b|\bnot a drop\b|干爽|滴雨不下",
    ),
    Condition(
        "snow",
        r"\b(?:snow(?:s|y|ing|fall)?|blizzard|sleet|flurries)\b|[下降有小中大暴阵飘无]雪",
        lambda met: met.snowy,
        lambda met: (met.snowfall_cm or 0) >= 1,
    ),
    Condition(
        "sunshine",
        r"\b(?:sunny|sunshine|sun (?:shines|will shine|is out)|cloudless"
        r"|(?:clear|blue) sk(?:y|ies)|(?:be|is|stays?|and) clear(?! of))\b|晴"
        r"|阳光[明充灿]",
        _sun_possible,
        lambda met: met.skies == {"clear"},
    ),
    Condition(
        "overcast sky",
        r"\b(?:overcast|cloudy|gloomy)\b|阴天|多云",
        lambda met: met.skies != {"clear"},
        lambda met: met.skies == {"overcast"},
    ),
    Condition(
        "fog",
        r"\bfog(?:gy)?\b|[大有浓起]雾",
        lambda met: "fog" in met.skies,
        lambda met: met.skies == {"fog"},
    ),
    Condition(
        "strong wind",
        r"\b(?:windy|gales?|(?:strong|high) winds?)\b|[大强狂]风|风[很较]?大",
        lambda met: met.wind_kmh is None or _wind(met) >= t.WINDY_KMH * 0.7,
        lambda met: (met.wind_kmh or 0) >= t.STRONG_WIND_KMH,
        opposite=r"\b(?:calm|light (?:winds?|breeze))\b|微风|风[很较]?小",
    ),
    Condition(
        "heat",
        r"\b(?:hot|scorching|sweltering|heat ?wave)\b|[炎酷闷很]热",
        lambda met: _warmest(met) >= t.SHORT_SLEEVES_C,
        lambda met: (met.feels_high_c or 0) >= t.EXTREME_HEAT_C,
        daily=False,
    ),
    Condition(
        "cold",
        r"\b(?:cold|freezing|frosty?|frigid)\b|[寒很]冷|严寒",
        lambda met: min(met.low_c or 0, met.feels_low_c or 0) < t.JACKET_C,
        lambda met: _warmest(met) < t.HEAVY_COAT_C,
        opposite=r"\b(?:be|is|it's|stays?|and) (?:warm|mild)\b"
        r"(?! up| cloth| lay| coat| boot| sock| glove| hat| drink)|温暖|暖和",
        daily=False,
    ),
)
# Things, places and habits that only share a word with the weather.
_LOOKALIKES = (
    r"(?:rain|snow|storm|wet|cold|hot)[ -](?:jacket|coat|gear|shell|boot|cover|poncho|proof|wear|suit"
    r"|season|drink"
    r"|water|spring|pot|meal|tea|chocolate|plan|layer|protection|forest|cap|or shine|weather (?:gear|cloth))"
    r"|rainy[ -](?:season|day (?:plan|option|backup))|(?:quick|fast)[ -]dry"
    r"|dry (?:bag|cloth|sock|season|heat|air|off)"
    r"|(?:to|you|yourself|feet|and) (?:stay |keep )?(?:warm )?(?:dry|warm)(?=$| in the rain)"
    r"|keep[a-z ]{0,16} (?:dry|warm)"
    r"|to stay (?:dry|warm)|storm warning|雨[伞衣具披鞋靴季林花]|[防避挡躲梅晴]雨|保持干爽|[穿得]暖和"
    r"|穿得?暖和"
)
_CLAIM = re.compile(
    "|".join(
        [_LOOKALIKES, *(f"(?P<is{i}>{c.words})|(?P<no{i}>{c.opposite})" for i, c in enumerate(_CONDITIONS))]
    )
)
_CERTAINLY = re.compile(
    r"\b(?:will|won't|going to|forecast (?:is|shows|says)|definitely)\b|'ll|(?<!机)会|将|肯定|一定"
)
_CANNOT_TELL = re.compile(
    r"(?:\bi(?:'ll| will| can)|帮你|帮您|can't|cannot|no way to|too (?:early|far)|impossible|don't know)"
    r"|无法|没法|不能确定|说不准"
)

_ALL_DAY = (0, 24)


def faults(clause: Clause, evidence: Evidence) -> Iterator[str]:
    if clause.supposes or _CANNOT_TELL.search(clause.text):
        return
    # A word counts once in a clause, so that a model repeating itself costs no more than its length.
    for word in {word[0]: word for word in _CLAIM.finditer(clause.text)}.values():
        if not word.lastgroup:
            continue
        condition = _CONDITIONS[int(word.lastgroup[2:])]
        said, hedged = stance(clause.text, word), is_hedged(clause.text, word)
        if word.lastgroup.startswith("no"):
            said = "asserts" if said == "denies" else "denies"
        forecasts = [fact for fact in clause.facts if fact.day.basis != "typical"]
        if condition.daily and not forecasts:
            is_dated = (clause.facts or clause.days) and not clause.typically
            is_prediction = is_dated or _CERTAINLY.search(clause.text)
            if is_prediction and not hedged and (clause.facts or not evidence.observations):
                yield f'No forecast supports "{clause.written}". Say only what is known or typical.'
        elif len(forecasts) == len(clause.facts) or not condition.daily:
            if said == "denies":
                yield from _wrongly_denied(condition, clause, hedged)
            elif said == "asserts" or condition.name == "snow":
                yield from _wrongly_asserted(condition, clause)


def _met(fact: Fact, clause: Clause) -> Exposure:
    return exposure(fact.day, clause.hours) if clause.hours else fact.met


def _wrongly_asserted(condition: Condition, clause: Clause) -> Iterator[str]:
    def is_possible(fact: Fact) -> bool:
        if condition.possible(_met(fact, clause)):
            return True
        return not clause.hours and condition.possible(exposure(fact.day, _ALL_DAY))

    quotes_amount = condition.name == "rain" and re.search(r"\d ?(?:mm|毫米|in)", clause.text)
    passes_briefly = condition.name == "sunshine" and clause.part_of_day
    holds = all if clause.each and len(clause.facts) > 1 and " or " not in clause.text else any
    if clause.facts and not (quotes_amount or passes_briefly) and not holds(map(is_possible, clause.facts)):
        yield f'"{clause.written}" is wrong: the facts show no {condition.name} for {clause.where}.'
    elif condition.name == "sunshine" and clause.is_sweeping:
        for fact in [fact for fact in clause.facts if _heavy_rain(fact.met, t.SOAKING_MM)][:1]:
            yield f'"{clause.written}" is wrong: the facts show rain for {fact}.'


def _wrongly_denied(condition: Condition, clause: Clause, hedged: bool) -> Iterator[str]:
    if clause.part_of_day and not (clause.hours and all(fact.day.hours for fact in clause.facts)):
        return
    against = [fact for fact in clause.facts if condition.certain(_met(fact, clause))]
    if hedged:  # "mostly dry" leaves room for a shower, but not for a soaking
        against = [
            fact for fact in against if condition.name == "rain" and _heavy_rain(fact.met, t.SOAKING_MM)
        ]
    if against and (len(against) == len(clause.facts) or (clause.about_all and not hedged)):
        yield f'"{clause.written}" is wrong: the facts show {condition.name} for {against[0]}.'
