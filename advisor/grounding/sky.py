"""Claims about the sky and what it calls for. Each has a margin in which neither yes nor no is a fault."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from advisor.grounding.clauses import TYPICALLY, Clause
from advisor.grounding.facts import Fact
from advisor.grounding.spelling import words
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.exposure import WAKING_HOURS, WET_SKIES, Exposure, exposure, whole_day
from advisor_tools.decisions.verdict import CYCLONE_NEAR

Test = Callable[[Exposure], object]


@dataclass(frozen=True)
class Claim:
    name: str
    says: str
    opposite: str = ""  # words that deny it by themselves
    possible: Test = lambda met: True  # when it may be asserted: more caution is no fault
    certain: Test = lambda met: False  # when it may not be denied

    def mentions(self, text: str) -> Iterator[re.Match[str]]:
        return words(f"(?P<says>{self.says})|{self.opposite or '(?!)'}").finditer(text)


def _heavy(met: Exposure) -> bool:
    return (met.precipitation_mm or 0) >= t.SOAKING_MM or bool(met.skies & {"heavy_rain", "thunder"})


def _wet(met: Exposure) -> bool:
    return bool(met.wet) and not met.snowy


def _thunder(met: Exposure) -> bool:
    return "thunder" in met.skies


def _gale(met: Exposure) -> bool:
    return met.warned or (met.gust_kmh or met.wind_kmh or 0) >= t.GALE_KMH


def _unfit(met: Exposure) -> bool:
    if met.hours:
        return met.warned or _wet(met) or (met.high_c or 0) > t.HOT_C
    return met.warned or (_heavy(met) and not met.snowy)


def _grey(met: Exposure) -> bool:
    """Never a day that the table calls clear, whatever its cloud."""
    shown = met.day.sky if met.day and not met.hours else None
    return _heavy(met) or (bool(met.skies) and {*met.skies, shown}.isdisjoint({"clear", "partly_cloudy"}))


def _below(limit_c: float) -> Test:
    return lambda met: met.high_c is not None and met.high_c < limit_c


_IS = r"(?:\b(?:be|is|looks|stays?)|'s) (?:\w+ly )?"
# Only a forecast can tell these.
_OF_A_DAY = [
    Claim(
        "heavy rain",
        r"heavy (?:rain|shower)|downpour|washout|[大暴]雨",
        r"""(?:just|only) (?:an? )?light [rs]|sprinkle|light drizzle|mostly dry|rain is light|毛毛雨
            |(?:只[有是]|全天).{0,2}小雨""",
        _heavy,
        lambda met: _heavy(met) and not met.snowy,
    ),
    Claim("thunder", r"thunder|lightning|\bhail\b(?! a)|雷[阵雨暴电]|打雷", "", _thunder, _thunder),
    Claim("typhoon", r"(?:typhoon|hurricane) (?:is|will)|台风[正将会]|有台风", "", _gale),
    Claim("storm", r"\bstorm[sy]?\b", "", lambda met: _heavy(met) or _gale(met), _thunder),
    Claim(
        "rain",
        r"""\b(?:rain(?! jacket| gear| boot| shell)(?:s|y|ing)?|showers|\w+ing shower|drizzle
            |wet(?! (?:kid|child|feet|shoe|sock|cloth|hair|wipe|suit|market|stone|cobble|path|road)))\b
            |[下有阵小中降阴]雨|(?<=[无的没])雨|雨从|下到|雨にな""",
        # Before any other word, it is said of socks or layers, or it makes an exception.
        r"""(?<!mostly )(?<!for a )(?<!to stay )(?<!-)\bdry\b(?! (?!(?:and|but|with|all|both|[oi]n|at
            |for|from|until|through\w*|too|so|the|t?here|\w*day|weather|week\w*|\w+ning|afternoon)s?\b)[a-z])""",
        lambda met: (
            met.precipitation_mm or met.skies & WET_SKIES or (met.chance_pct or 0) >= t.POSSIBLE_RAIN_PCT
        ),
        _wet,
    ),
    Claim(
        "snow",
        r"\bsnow(?:s|y|ing|fall)?\b(?! report)|[下降有小中大暴]雪",
        "",
        lambda met: met.snowy,
        lambda met: met.snowy,
    ),
    Claim(
        "grey sky",
        r"overcast|cloudy|阴[天云沉]",
        rf"""sun(?:ny| ?shine)(?!.*(?:storm|rain|pour))|cloudless|(?:clear|blue) sk|{_IS}clear\b
            |晴|阳光[明充灿]|好天气""",
        lambda met: met.skies != {"clear"},
        _grey,
    ),
    Claim(
        "strong wind",
        r"windy|strong winds?|[大强]风|风[很较]大",
        rf"{_IS}calm\b|light wind|风平|风[很较]小|[没无]有?风(?!险)",
        lambda met: met.wind_kmh is None or (met.gust_kmh or met.wind_kmh) >= t.WINDY_KMH * 0.6,
        lambda met: (met.wind_kmh or 0) >= t.WINDY_KMH + 5,
    ),
]
# Places are known for these, so they are a forecast only beside a date.
_OF_A_DATE = [
    Claim("fog", r"(?:thick|dense|heavy) (?:sea )?fog|[大浓]雾", "", lambda met: "fog" in met.skies),
    Claim(
        "smog",
        r"smog|polluted|霾|[重度]污染",
        "",
        lambda met: met.dusty or (met.aqi or 0) > t.AQI_BANDS[0],
    ),
]
# Typical weather can tell these too.
_OF_A_SEASON = [
    Claim(
        "cold",
        rf"(?:{_IS}|and )cold\b|freezing(?! level)|(?<=[很算])冷",
        rf"""(?:§|it)(?: will)? ?{_IS}(?:\w+ and )?(?:warm|mild)\b|§很?暖和|\bshorts\b|短[裤袖]
            |(?:\b(?:light|thin) \w+|hoodie|t-shirt|trainers)
            (?=.*\b(?:(?<!a )fine|plenty|all you|enough|do)\b)|(?:薄|[风卫]衣)(?=.*[就即足][够行可])""",
        lambda met: min(met.low_c or 0, met.feels_low_c or 0) < t.JACKET_C,
        _below(t.HEAVY_COAT_C),
    ),
    Claim("heat", r"scorch|swelter|酷[暑热]", "", lambda met: (met.feels_high_c or 0) >= t.SHORTS_C),
    Claim("an umbrella", r"umbrella|rain ?(?:coat|jacket|gear)|(?<!阳)伞|雨[衣具]", certain=_wet),
    Claim("a coat", r"(?:heavy |winter |\b)coat|thermals|羽绒服|外套", certain=_below(t.HEAVY_COAT_C)),
    Claim("sunscreen", r"sun ?(?:screen|cream)|防晒", certain=lambda met: (met.uv_index or 0) >= t.HIGH_UV),
]
# Hedged, or spoken of as past, to come, guarded against or met in general.
_NO_CLAIM = words(r"""\b(?:may|might|could|(?<!no )(?:chance|risk)|possib\w+|less|than|most of|avoid|once|miss
    |(?:in|for) the wet|yesterday|indoors?|(?:before|after|until) (?!\d|noon))\b
    |%|\d ?mm|(?:n't|not) (?:be )?(?:rain|wet) all|预警
    |可能|[概几]率|[避怕趁躲]|[雨雪][之过停]?[前后天]|[刚下]过|早已停|下次|很难|里面|比(?!较)""")
_DENIAL = words(r"""(?:\b(?:no|not|skip|leave)|n't)(?: (?:be|need|for|going|to|bring|bother with|see|risk of
    |an?|any|the))* @|@(?:-free| (?:is|are) ?(?:unlikely|unnecessary|n[o']t need))
    |(?:不太?[会用必]?|[不无]需要?|没有?|无)(?:[带穿涂有算]|准备)?@|@[就也都可以]*不[用必需]""")
_NEGATION = words(r"\b(?:no|not|none|never|without|neither|nothing)\b|n't|unlikely|不(?![过错])|[没无]|别")
_IN_PART = words(r"\b(?:start|then|again|one|mostly sunny)|[先还]")
_ENDS = words(r"\b(?:clears|stops?|ends?|over by|from \d.* to)\b|停|结束|[下续]到")
_BEGINS = words(r"arriv|start|begin|moves? in|开始|才")

_OUTING = words(
    r"\b(?:hik[ei]|picnic|cycl[ei]|boat|jog|long run)|outdoor|爬|骑[车行]|徒步|野餐|漂流|[划游]船"
)
_SPOILS = words(r"rain|storm|heat|%|[雨雷热]")
_AGAINST = words(r"skip|avoid|cancel|instead|rather|postpone|would|free|[改换滑险停鞋悬消]")


def stance(word: re.Match[str]) -> bool | None:
    """Whether a clause asserts the word or plainly denies it. Any other negation leaves it in doubt."""
    rest, denials = _DENIAL.subn("", f"{word.string[: word.start()]}@{word.string[word.end() :]}")
    return None if _NEGATION.search(rest) else not denials


def faults(clause: Clause) -> Iterator[str]:
    text = clause.text
    is_usual = (TYPICALLY.search(text) or clause.named.months) and not clause.is_typical
    if is_usual or clause.is_supposed or clause.is_climate or _NO_CLAIM.search(clause.written):
        return
    # An activity is advised if it is praised, or set for a time with no word of what spoils it.
    sentence = clause.sentence.masked
    outing = not _AGAINST.search(sentence) and _OUTING.search(text)
    is_set = (clause.is_dated or clause.hours) and not _SPOILS.search(sentence)
    is_advised = outing and stance(outing) and is_set
    if is_advised and {fact.mostly(clause.hours or WAKING_HOURS, _unfit) for fact in clause.facts} == {True}:
        yield "plans an outing in rain or great heat."
    claims = _OF_A_DAY + _OF_A_DATE * clause.is_dated + _OF_A_SEASON
    for claim, word in ((each, word) for each in claims for word in each.mentions(text)):
        says, is_said = bool(word["says"]), stance(word)
        is_known = text[: word.start()].endswith("the ") and not (clause.named.hours or clause.named.dates)
        if is_said is None or (is_known and claim in _OF_A_DAY):  # as in "save it for the rain"
            continue
        if claim in _OF_A_DAY and clause.is_typical:
            if clause.foretells and not re.search(r"\bi\b|我", sentence):
                yield "is not supported by any forecast. Say only what is known or typical."
        elif clause.facts and is_said != says and _is_wrongly_denied(claim, clause):
            yield f"is wrong: the facts do not rule out {claim.name}."
        elif clause.facts and is_said and says and _is_wrongly_asserted(claim, clause):
            yield f"is wrong: the facts show no {claim.name}."


def _is_wrongly_asserted(claim: Claim, clause: Clause) -> bool:
    def is_possible(fact: Fact) -> bool:
        if claim.name == "typhoon" and any(note.code == CYCLONE_NEAR for note in fact.leg.notes):
            return True
        hours = clause.named.hours if claim in _OF_A_DAY and fact.day.hours else None
        if hours and _ENDS.search(clause.written):
            end = hours[1]
            return _wet(exposure(fact.day, (end - 4, end))) and not fact.mostly((end, end + 2), _wet)
        if hours and _BEGINS.search(clause.text) and fact.mostly((hours[0] - 4, hours[0] - 1), _wet):
            return False
        return bool(claim.possible(exposure(fact.day, hours) if hours else whole_day(fact.day)))

    return not any(map(is_possible, clause.facts + clause.guesses))


def _is_wrongly_denied(claim: Claim, clause: Clause) -> bool:
    if hours := clause.named.hours:
        return all(fact.day.hours and fact.mostly(hours, claim.certain) for fact in clause.facts)
    if clause.hours or _IN_PART.search(clause.text):
        return False
    is_sweeping = clause.is_sweeping or re.search("both [cd]|whole trip|[两三每][天地]都", clause.written)
    return (any if is_sweeping else all)(claim.certain(fact.waking) for fact in clause.facts)
