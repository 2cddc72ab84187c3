"""The numbers in folded prose, however they are written, and their units."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from text_to_num import text2num

from advisor_tools.text import NUMBER, UNITS, read_number


def words(pattern: str) -> re.Pattern[str]:
    """A pattern for folded text, in which a line break and its indent mean nothing."""
    return re.compile(re.sub(r"\n +", "", pattern))


@dataclass(frozen=True)
class Number:
    start: int
    end: int
    shape: str
    value: float  # a time of day is in hours
    slack: float  # how far the truth may lie from it, as written
    unit: str = ""  # a key of UNITS
    in_range: float | None = None  # the other end

    @property
    def is_measured(self) -> bool:
        return bool(self.unit) or self.shape == "decade" or self.value < 0


_ABROAD = {
    "degrees": r"""(?:plus+)?gra(?:dos?|d|di|de[nr]|us?)\b|degrés?|stopni\w*|derece|derajat|astetta|fok\b|độ
        |градус\w*|도|องศา|درج[ةا]ت?|डिग्री|מעלות|βαθμ\w+|º""",
    "percent": r"por ?cie?nto|pour ?cent|per cento|pro[zcs]ent|процент\w*|パーセント|퍼센트|个百分点",
    "kmh": r"км/ч|km/[ut]\b|\w+ (?:por hora|par heure|pro stunde|all'ora|orari)|stundenkilom\w+",
    "mps": r"м/с|met(?:er|re)s (?:per|a) second",
    "mm": r"mil+[ií]m[eè]te?r\w*|ミリ|мм|밀리(?:미터)?|lit(?:er|re|ro|ri)",
    "cm": r"センチ|см|[zc]ent[ií]m[eè]t\w+",
    "inches": r"""p[ou]le?gadas?|pouces?|in(?= of | ?[).,;|]|$)
        |(?:(?<=\b[01]\.\d )|(?<=\.\d\d ))in\b|"(?! ?[一-鿿])""",
    "metres": "メートル",
}
_UNIT = words("|".join(f"(?P<{n}>{each.pattern}|{_ABROAD.get(n, '(?!)')})" for n, each in UNITS.items()))
_D, _SPELLED_IN = "[一二两三四五六七八九]", ("es", "pt", "fr", "it", "de", "nl")
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_LAST_PLACE = 0.99  # some round down
_Value = tuple[float, float, str] | None  # with its slack, and a unit that the wording implies


@lru_cache(maxsize=4096)
def _spelled(written: str) -> _Value:
    for language in _SPELLED_IN:
        with suppress(ValueError):
            return text2num(written, language), _LAST_PLACE, ""
    return None


def _n(written: str | None) -> float:
    foreign = _spelled(written) if written and written.isalpha() else None
    return read_number(written or "") or (foreign[0] if foreign else 0)


def _plain(written: str, unit: str = "") -> _Value:
    written = re.sub(r",(?=\d\d?$)", ".", written.replace(" 0", ",0"))
    return _n(written), _LAST_PLACE * 10.0 ** -len(written.partition(".")[2]), unit


def _decade(part: str | None, tens: str) -> _Value:
    parts = {"": (5, 5.5), "low": (2, 3), "mid": (5, 3), "low to": (3, 4), "mid to": (6.5, 4)}
    middle, slack = parts.get((part or "").replace("-", " "), (7.5, 3))
    return (10 if tens == "teen" else _n(tens.replace("ie", "y"))) + middle, slack, ""


def _odds(some: str, of: str) -> _Value:
    return (100 * _n(some) / _n(of), 10, "percent") if 0 < _n(some) < _n(of) <= 20 else None


def _fraction(some: str | None, part: str | None, unit: str) -> _Value:
    return (_n(some) or 1) / _PARTS.get(part or "", 1), 0.7 if unit == "degree" else 0.1 if part else 0.3, ""


def _clock(hour: str, minutes: str) -> _Value:
    return _n(hour) + (30 if minutes == "半" else _n(minutes)) / 60, 1 / 3, ""


# In the order in which to try them. A pattern's groups are its reader's arguments.
_SHAPES: list[tuple[str, str, Callable[..., _Value]]] = [
    (
        "odds",
        rf"""(?:(?<!\bat )|(?=\w+ day))\b({NUMBER}|[a-z]+(?= jour| giorn| de cada| von| su))
        (?: (?:dry |wet )?(?:d[aií]\w+|years?|times|chances?|jours?|giorn[io]))?
        [ -](?:in|out of|sur?|de cada|von)[ -](\w+)\b(?! ?(?:°|hour|minute|people))""",
        _odds,
    ),
    (
        "odds",
        rf"({NUMBER})(?:[天日][里中に][^,\d]{{0,3}}?|天?有)({NUMBER})[天日九]",
        lambda a, b: _odds(b, a),
    ),
    ("odds", rf"({_D})分之({_D})", lambda of, some: _odds(some, of)),
    (
        "odds",
        r"half(?= (?:of )?(?:the |all )?days)|五五开|fifty-fifty|50[-/]50|coin toss",
        lambda: (50, 10, "percent"),
    ),
    (
        "multiple",
        r"\b(?:twice|doubl\w+\b(?! figures| digits)|halv\w+|half(?= (?:as|of|the|that)\b))|一半|翻倍",
        lambda: (2, 0, ""),
    ),
    (
        "multiple",
        rf"\btripl\w+|({NUMBER})(?: times|倍)",
        lambda times: (max(_n(times), 2) if times else 3, 0, ""),
    ),
    ("clock", r"(?<!/)(\d\d?)(?::| ?h ?)(\d\d)(?! ?[\d°%])", _clock),
    ("clock", rf"({NUMBER})[点时시] ?(半|{NUMBER}(?=[分분])|\d\d(?![-~到\d.]* ?[度도℃°%毫]))", _clock),
    ("noon", r"\b(?:noon|midday)\b|中午|正午", lambda: _plain("12")),
    (
        "tenths",
        rf"(\d|{_D})(?:[成割]({_D}|半)?|(?=[到至]?{_D}成))",
        lambda tenths, more: (10 * _n(tenths) + (5 if more == "半" else _n(more)), 5, "percent"),
    ),
    ("digits", rf"(?:百分之|(?<![\d ])%| %(?=\d))({NUMBER})", lambda n: _plain(n, "percent")),
    ("digits", rf"(?<=每秒|秒速)({NUMBER})(?:米|メートル)", lambda n: _plain(n, "mps")),
    ("digits", rf"(?<=小时|时速)({NUMBER})(?:公里|千米|キロ)", lambda n: _plain(n, "kmh")),
    (
        "either",
        rf"({_D}?十)?({_D})({_D})(?=[度级毫厘个小])",
        lambda tens, low, high: (_n(tens) + (_n(low) + _n(high)) / 2, 1.6, ""),
    ),
    (
        "decade",
        r"\b(?:(low[ -]to|mid[ -]to|low|mid|high|upp)(?:er)?[ -](?:(?<=to.)\w+[ -])?)?"
        r"(\d{1,2}0|teen|(?:twen|thir|for|fif|six|seven|eigh|nine)tie)'?s\b",
        _decade,
    ),
    ("decade", rf"()(\d0|{_D}?十)[多来几]", _decade),
    ("decade", rf"(\d0|{_D}?十)(?=度?出头)", lambda tens: _decade("low", tens)),
    ("decade", r"single (?:digits|figures)|个位数", lambda: (5, 5, "")),
    (
        "fraction",
        rf"""\b(?:(?:(a|one|two|three)[ -])?({"|".join(_PARTS)})s?(?: of)?(?: an?)?
        |an?(?: full| whole| good)?)(?=[ -](inch|foot|degree))""",
        _fraction,
    ),
    ("couple", r"\bcouple\b", lambda: (2, 1.2, "")),
    ("freezing", r"(?<=above |below )(?:freezing|zero)\b|冰点(?!下)", lambda: _plain("0", "celsius")),
    ("years", r"(?:19|20)\d\d-20\d\d", lambda: _plain("2000")),
    ("digits", r"(?<![a-z])(\d{1,3}(?:,\d| 0)\d\d(?!\d)|\d{1,6}(?:\.\d{1,3}|,\d(?![\d,一-鿿]))?)", _plain),
    ("words", rf"(?!零下)({NUMBER})", _plain),
    ("foreign", r"\b([a-zß-ü]+ (?:y|e|et) [a-zß-ü]+)\b", _spelled),
    ("foreign", r"\b(?!un[aeo])([a-zß-ü]{4,}(?:-[a-z]+)*|(?:dos|due|sei|dez|dix|elf|tre)\b)", _spelled),
]
_PATTERNS = [(shape, words(pattern), read) for shape, pattern, read in _SHAPES]
_MINUS = words(
    r"(?:(?<![\d°℃%a-z])(?<!\d度)-|零下 ?|[氷冰]点下|マイナス|영하 ?|(?:minus|moins|menos?|минус) )$"
)
_BELOW_ZERO = words(r""" ?(?:°[cf]?|degrees|gra[du]\w*)? ?(?:below(?=[,.])|(?:below|under) (?:zero|freezing)
    |bajo cero|sotto zero|negativos|minusgrader)""")
_AND_A_HALF = words(r"(?: [a-z]+)? and a half")
_RANGE = words(r"""(?:# ?(?:[-~到至/àa]|to|or|bis|から|до) ?
    |(?:between|entre|zwischen|tra)(?: about)? -?# (?:and|y|et?|und) )(?:-|minus |零下)?#$""")


def read_numbers(text: str) -> list[Number]:
    """In "13 to 19°C", the first takes the unit of the second."""
    found = list(_scan(text))
    for at, (first, second) in enumerate(pairwise(found.copy())):
        between = _UNIT.sub("", text[first.end : second.start], count=bool(first.unit))
        is_range = _RANGE.search(f"{text[: first.start][-16:]}#{between}#")
        if is_range and first.unit in ("", second.unit):
            is_below = _BELOW_ZERO.search(text[second.start : second.end])
            value = -abs(first.value) if is_below else first.value
            found[at] = replace(first, value=value, unit=second.unit, in_range=second.value)
            found[at + 1] = replace(second, in_range=value)
    return found


def unit_after(text: str, end: int) -> re.Match[str] | None:
    end += len(" and a half") * text.startswith(" and a half", end)
    return _UNIT.match(text, end + (text[end : end + 1] in (" ", "-")))


def _scan(text: str) -> Iterator[Number]:
    matches = [(found, shape, read) for shape, pattern, read in _PATTERNS for found in pattern.finditer(text)]
    end = 0
    for found, shape, read in sorted(matches, key=lambda each: each[0].start()):
        if found.start() >= end and (reading := read(*found.groups())):
            (value, slack, unit), (start, end) = reading, found.span()
            unit = unit or ((written := unit_after(text, end)) and written.lastgroup) or ""
            if _AND_A_HALF.match(text, end):
                value, slack = value + 0.5, 0.3
            if below := _BELOW_ZERO.match(text, end):
                end, unit = below.end(), unit or "degrees"
            is_negative = below or _MINUS.search(text[max(start - 9, 0) : start])
            yield Number(start, end, shape, -value if is_negative else value, slack, unit)
