"""The weather figures in a clause: what each measures, and how exactly."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import copysign

from advisor.grounding.spelling import words
from advisor_tools.text import UNITS, Unit
from advisor_tools.units import Units, to_celsius

_UNITS = [
    Unit("temperature", 0, "-degree"),
    Unit("depth", UNITS["inches"].size, r'in(?= of |[).,]|$)|"(?= o[fn])'),
    *UNITS.values(),
]
_NUMBER = r"-?\d{1,5}(?:\.\d{1,3})?"
_FIGURE = re.compile(
    rf"(?<![\d./a-z])(?<!\d[-:])(?P<numbers>{_NUMBER}(?:&{_NUMBER})*"
    rf"(?:(?: ?°[cf]?|[度%℃])? ?(?:[-~到至/àa]|to|or|bis|から) ?{_NUMBER})?)"
    r"(?!\d|:\d)(?:(?P<decade>'?s\b|[多来几])? ?(?:"
    + "|".join(f"(?P<u{index}>{unit.pattern})" for index, unit in enumerate(_UNITS))
    + ")?)"
)
_FELT = "feels_high_c feels_low_c high_c low_c"
# The words that name a measure, and the fields that hold it. A kind's first row is for when none is named.
_MEASURES = [
    ("temperature", r"temperatures?|mercury|气温|温度", "high_c low_c"),
    ("temperature", r"air temp\w+", "high_c low_c"),
    ("temperature", r"\bhighs?\b|\bm[aá](?:x|ssim)\w*|peak\w*|tops? out|by day|最高|高温", "high_c"),
    ("temperature", r"\blows?\b(?! hum)|\bm[ií]n(?:im\w+)?\b|最[低冷]|低[温至]", "low_c"),
    ("temperature", r"feel\w*(?:-like \w+)?|wind(?: ?chill)?|体感\D{0,4}", _FELT),
    ("temperature", r"\b(?:sea|ocean|water)(?= is| temp| will|\W*$)|[海水]温|海水", "sea_temperature_c"),
    ("depth", r"雨量|积雪|snow(?= is)", "precipitation_mm snowfall_cm snow_depth_cm"),
    ("wind", r"\b(?:wind|gust)s?|风速|阵风|풍속|风.{0,4}每小时", "wind_kmh gust_kmh"),
    ("force", r"\bforce|beaufort|风力", "wind_kmh gust_kmh"),
    ("percent", r"chance|probab|[概几]率", "precipitation_chance_pct wet_share"),
    ("percent", r"cloud cover|云量", "cloud_pct"),
    ("percent", r"h?um[ie]d\w*|mugg|stick|feucht|湿度|влажн|습도", "humidity_pct"),
    ("uv", r"\buv|紫外线", "uv_index"),
    ("aqi", r"aqi|air quality|空气质量", "us_aqi china_aqi"),
    ("height", r"\bwaves?|swell|freezing level|浪", "wave_height_m freezing_level_m"),
    ("unmeasured", r"visibility|pressure|pm ?2\.5|能见度|气压", "nothing"),
]
# In the words around a figure, @ stands for the figure itself.
_LINK = r"""(?:'s| (?:index|of|is|are|at|on|an?(?: \w+)?|to|be|will|should|near|around|about|only|just
    |there|more|like|reach|\w+(?:s|ing)|hit|peak|sit|fall|§)
    |[ (约为是达到在有高只能将接近]|指数|每小时|.{0,3}시속)*
    @(?! ?(?:[ap]m\b|h\b|hour|day|min|[点时月日号天层个]|th\b))"""
_BARE_DEGREES = words(r"(?:§|\bit)(?: will)? (?:hits?|reach\w*|gets(?: up)? to) @(?:[,.]|on |by )")
_DECADE = words(r"(?:\b(low|mid|high|upp)\w*[ -]|in the |(?:low[ -])?to[ -]\w+[ -])@")
_ROUGHLY = words(r"(?:about|around|near\w*|roughly|close to|[~约近逼]) ?@|@ ?(?:左右|上下)")
_BELOW = words(r"(?:under|below|less than|不到|低于) ?@|@(?:以[下内]|都?不到)")
_ABOVE = words(r"""(?:over|above|more than|at least|exceed\w*|breaks?|tops|passes|[超突][过破]|§上) ?@
    |@(?:以上|\+|出头)""")
_NEGATED = words(r"(?:\bnot?\b|never|n't)[a-z ]{0,24}@|[不没][会有]?(?:[超低][过于]|达到)@|[到上]不了@|@都没")
# A percentage is weather only in a sentence with such words, and no figure is beside those that follow.
_OF_WEATHER = words(r"""rain|shower|storm|snow|precip|\bwet|\bdry|chance|likel|odds|hum[ie]|probab
    |[雨雪°℃]|[概几]率|湿度|§ is|degrees|\(\d+ ?%""")
_OTHER_SENSE = {
    "temperature": r"""oven|boil|brew|bake|matcha|\bserve|onsen|bath|sauna|fever|freeze[rs]|\brated|\bbag\b
        |(?:boots|coat|jacket|dress)[^,§]{0,12} (?:for|to|handles?) @|heat(?:ed|ing)|kept|rooms
        |cellar|cave|@的?.{0,3}酒|(?:pool|indoors) i[st]
        |[烤沸泡]|冰箱|温泉|体温|睡袋|[耐抗按].{0,2}@|桑拿|暖气|空调[开调设]|[室屋][内里][^,]{0,4}@|@认证""",
    "depth": r"lens|rated|\btall|@ \w+suit|neoprene|鞋|@的?(?:湿|潜水)[衣服]",
    "wind": r"train|shinkansen|limit|高铁|minutes",
    "percent": r"\boff\b|discount|\btip|servi|save|cotton|wool|merino|abv|batter|小费|电量|[折税价棉绒毛酒]",
}
_HOTTEST_C = 50  # bare degrees above this are Fahrenheit
_HIGHEST = {"temperature": 134, "uv": 20, "wind": 240}  # above these: an oven, UV 400 glasses, a train
_BEAUFORT_KMH = 3.01  # times the force to the power 1.5


@dataclass(frozen=True)
class Figure:
    kind: str
    fields: list[str]
    values: tuple[float, ...]  # as written: one figure, the ends of a range, or a series
    size: float  # of the unit, in metric; 0 for degrees of no stated scale
    slack: float  # how far the truth may lie from a value, as written
    written: str
    around: str

    @property
    def side(self) -> int:
        """1 if the truth is said to lie above it, -1 if below, and else 0."""
        is_negated = _NEGATED.search(self.around)
        side = -1 if _BELOW.search(self.around) else 1 if is_negated or _ABOVE.search(self.around) else 0
        return 0 if len(self.values) > 1 else -side if is_negated else side

    def fits(self, truths: list[float], units: Units, is_gap: bool = False) -> bool:
        in_fahrenheit = units == "imperial" or max(self.values) > _HOTTEST_C
        size = self.size or (UNITS["fahrenheit"].size if in_fahrenheit else 1)
        values, slack, side = [value * size for value in self.values], self.slack * size, self.side
        if self.kind == "temperature" and size != 1:  # it may have been converted from a rounded figure
            values, slack = values if is_gap else list(map(to_celsius, self.values)), slack + 0.25
        elif self.kind == "force":
            values, slack = [_BEAUFORT_KMH * abs(value) ** 1.5 for value in values], 8
        elif self.kind != "temperature" and values[0] < values[-1] < 1.3 * values[0]:  # "25 to 30 mm"
            slack += (values[-1] - values[0]) / 2
        return all(any(((v - t) * side if side else abs(v - t)) <= slack for t in truths) for v in values)


def read_figures(text: str, sentence: str) -> Iterator[Figure]:
    start = 0
    for match in _FIGURE.finditer(text):
        around = f"{text[max(start, match.start() - 48) : match.start()]}@{text[match.end() :][:24]}"
        numbers = re.findall(rf"(?<![\d°cf度%℃]){_NUMBER}", match["numbers"])
        values, written = tuple(map(float, numbers)), match[0].strip()
        slack = 0.99 * 10.0 ** -max(len(number.partition(".")[2]) for number in numbers)  # some round down
        kind, size = _kind(match, around, sentence)
        if not kind or max(values) > _HIGHEST.get(kind, max(values)):
            continue
        if kind == "depth" and size > 1:  # a whole inch is too much to round down
            slack *= 0.55
        if match["decade"]:
            part = _DECADE.search(around)
            middle, slack = ({"low": 2, "mid": 5}.get(part[1], 7.5), 3) if part and part[1] else (5, 5.5)
            values, around = tuple(v + copysign(middle, v) for v in values), _DECADE.sub("@", around)
        elif _ROUGHLY.search(around):
            rough = max(1.6, 0.03 * values[-1]) if kind == "temperature" else 0.15 * values[-1]
            slack = 10 if kind == "percent" else max(slack, rough)
        yield Figure(kind, _fields(kind, around, sentence), values, size, slack, written, around)
        start = match.end()


def _fields(kind: str, around: str, sentence: str) -> list[str]:
    """By the measure named just after it ("a 28° high") or nearest before it, or else any in the sentence."""
    measures = [(name, fields) for each, name, fields in _MEASURES if each == kind]
    before, _, after = around.partition("@")
    earlier = [(m.end(), len(each), each) for name, each in measures[1:] for m in re.finditer(name, before)]
    named = [fields for *_, fields in sorted(earlier)]
    named += [fields for name, fields in measures[1:] if re.match(rf"[ 的]*(?:{name})\D*$", after)]
    likely = [measures[0][1], *(fields for name, fields in measures if re.search(name, sentence))]
    return list(dict.fromkeys(" ".join(named[-1:] or likely).split()))


def _kind(match: re.Match[str], around: str, sentence: str) -> tuple[str, float]:
    """With the unit's size. The unit tells the kind, or else a measure named just before the number."""
    unit = _UNITS[int(match.lastgroup[1:])] if match.lastgroup and match.lastgroup[0] == "u" else None
    beside = (kind for kind, name, _ in _MEASURES[::-1] if words(f"(?:{name}){_LINK}").search(around))
    measure = next(beside, "")
    if not unit:
        is_degrees = (_DECADE if match["decade"] else _BARE_DEGREES).search(around) or match[0][0] == "-"
        return measure or ("temperature" if is_degrees else ""), measure not in ("", "temperature")
    if unit.kind in ("distance", "height", "force"):  # as in 紫外线3级, 风速每小时32公里 or metres of snow
        kind = "force" if unit.kind == "force" and measure != "uv" and "风" in sentence else measure
        kind = "height" if "@ waves" in around else "depth" if "@ of snow" in around else kind
        return "" if kind == "temperature" else kind, unit.size * (1000 if kind == "depth" else 1)
    before = sentence.partition(match[0])[0] if unit.kind == "temperature" and "§" not in around else ""
    is_other = words(_OTHER_SENSE[unit.kind]).search(before + around[-56:])
    is_meant = unit.kind != "percent" or _OF_WEATHER.search(sentence)
    is_named = re.search(
        r"(?:气温|概率|\b(?:high|low|gust|wind)s?\b)[^,]{0,8}@|§'s @|@ (?:chance|humid|wind)", around
    )
    return unit.kind if is_named or (is_meant and not is_other) else "", unit.size
