"""The one spelling in which prose is read: measures in figures, and other languages' key words in English."""

import re
from collections.abc import Callable
from functools import lru_cache

from text_to_num import alpha2digit

from advisor_tools.text import NUMBER, UNITS, fold, read_number

_GLOSSARY = {
    "monday": "lunes|lundi|montag|lunedì|segunda-feira|m[aå]+ndag|понедельник|月曜日?|월요일",
    "tuesday": r"\bmartes|dinsdag|tir?sdag|mardi|dienstag|martedì|terça-feira|вторник|火曜日?|화요일",
    "wednesday": r"miércoles|w?oe?nsdag|mercredi|mittwoch|mercoledì|quarta-feira|сред[ау]\b|水曜日?|수요일",
    "thursday": "jueves|donderdag|torsdag|jeudi|donnerstag|giovedì|quinta-feira|четверг|木曜日?|목요일",
    "friday": "vrijdag|fredag|viernes|vendredi|freitag|venerdì|sexta-feira|пятниц.|金曜日?|금요일",
    "saturday": "zaterdag|l[öø]rdag|(?:no )?sábado|samedi|samstag|sabato|суббот.|土曜日?|토요일",
    "sunset": "atardecer|coucher d[ue] soleil|sonnenuntergang|tramonto|日落|日没",
    "sunday": "[zs][oöø]ndag|(?:no )?domingo|dimanche|sonntag|domenica|воскресенье|日曜日?|일요일",
    "today": r"\b(?:oggi|hoy|hoje|heute)\b",
    "tomorrow": "(?<!la )mañana|demain|domani|amanhã|завтра(?!к)|내일",
    "degrees": r"\b(?:(?:plus+)?gra(?:dos?|d|di|de[nr]|us)|degrés?|stopni\w*|derece|derajat|astetta|fok)\b"
    r"|độ\b|градус\w*|(?<=\d)도|องศา|درج[ةا]ت?|डिग्री|מעלות|βαθμ\w+",
    "percent": r"por ?cie?nto|por cento|pour ?cent|per cento|pro[zcs]ent\b|процент\w*|パーセント|퍼센트",
    "mm": r"mil+[ií]m[eè]te?r\w*|ミリ|\bмм|밀리(?:미터)?|lit(?:er|re)s? p(?:er|ro) [sq]\w+",
    "cm": r"センチ|\bсм|[zc]ent[ií]m[eè]t\w+",
    "km/h": r"км/ч|(?:km|[kcq]\w+m[eè]t\w+) (?:por hora|par heure|pro stunde|all'ora|orari)"
    r"|stundenkilom\w+",
    "m/s": r"м/с|met(?:er|re)s (?:per|a) second",
    "precip": "lluvi|plui|regen(?!t)|piogg|chuva|дожд|осадк|강수",
    "snow": "nieve|neige|schne[ei]|снег",
    "pick": r"elegir|escolh|choisi|conseil|wähle|välj|scegl|recom[ie]end|recommand|empfehl|おすすめ|추천",
    "high": "höchst\\w*|최고|дн[её]м|maks\\w+",
    "low": "tiefst\\w*|최저|ночью",
    "feels": r"gefühl\w*|ressenti\w*|sensa[cç]\w*|percepit\w*|ощуща\w*|känns|føles|voelt|체감",
    "sunny": r"despejado|solead[oa]|ensoleillé|sonnig",
    "not": r"\b(?:nicht|kein\w*|ohne|pas|sans|aucune?|sin|senza|non(?!-)|não)\b|ません|ない|없|않",
    "chance": "wahrscheinlich|risiko|risque|вероятност|确率|확률",
    "warning": r"warnung\w*|\bwarnt|\balert[ae]s?\b|\bavisos?\b|vigilance|allerta|waarschuwing|varsel"
    "|ostrzeżeni|uyarı|cảnh báo|peringatan|предупрежден|уровень опасности|تحذير|चेतावनी|เตือนภัย|注意报"
    "|varning|특보|경보|주의보",
    "issued": r"emitid|émis|\bvig(?:ueu|o)r|\bgilt|\bgeldt|объявлен|действ|表さ|出てい(?!ませ)|발[효령]",
    "check": r"consult|revis[ae]|v[eé]rifi|prüf|control+[ae]|провер|следите|确认|확인",
}
_FOREIGN = "|".join(f"({each})" for each in _GLOSSARY.values())
_UNIT = "|".join(unit.pattern for name, unit in UNITS.items() if name != "degrees")
_MEASURED = rf"{_UNIT}|°|degree|(?<!(?<!十)一)度(?!假)|成|[日欧美]?元|euro|dollar|yen|[.。]|on |below "
_NUMERAL = (
    rf"(?<![周期拜第\d])(?<!\d:)(?!(?:one|一)\W*$){NUMBER}"
    rf"(?=(?:(?:[到至~-]| to | or )(?:零下)?{NUMBER})?[多来几]? ?(?:{_MEASURED}))"
    rf"|(?<=百分之){NUMBER}|\d{{1,3}},\d{{3}}"
)
_LANGUAGES = ("es", "pt", "fr", "it", "de", "nl")  # whose numbers are read when spelled out
_BELOW_ZERO = r"(?:°[cf]?| degrees)? (?:(?:below|under) (?:zero|freezing)|bajo cero)"
# Several figures of one unit, as in "31, 26 and 23°C".
_MEMBER, _ITS_UNIT = r"-?\d\d?(?:\.\d)?", r" ?(?:°[cf]?|[℃度%]|mm|km/h|degrees)"
_SERIES = rf"""(?<![\d:.~-])(?<!uv ){_MEMBER}({_ITS_UNIT})?
    (?:(?:, ?|、| to (?=\S+ to )){_MEMBER}(?(1)\1)){{0,6}}(?:,? (?:and|y|et|und) |[和、]|(?<=%), )
    {_MEMBER}((?(1)\1|{_ITS_UNIT}))(?!.? at)"""


def _odds(found: re.Match[str]) -> str:
    some, of = read_number(found[1]) or 0, read_number(found[2]) or 0
    return f"about {100 * some / of:.0f}%" if some < of <= 10 else found[0]


def _in_figures(found: re.Match[str]) -> str:
    """By the language that reads most of it. A lone "un" or "unos" is an article."""
    return min((str(alpha2digit(found[0], language, 2)) for language in _LANGUAGES), key=len)


_REWRITES: dict[str, str | Callable[[re.Match[str]], str]] = {
    "[*`\u200c\u200d]|(?<!\\w)_|_(?!\\w)": "",
    _FOREIGN: lambda found: f" {list(_GLOSSARY)[(found.lastindex or 1) - 1]} ",
    "^ +| +(?=[ ,.:]|$)": "",
    # 二十七八度
    "((?:零下)?(?:[一二三四]?十)?)([一二三四五六七八])([二三四五六七八九])(?=[度级成毫])": r"约\1\2到\1\3",
    _NUMERAL: lambda found: str(read_number(found[0])),
    r"\b(?:[a-zß-ü-]+ ){1,4}(?=degrees|[cm]m\b|km/h|percent)": _in_figures,
    r"\b(\w+t)ies\b": lambda found: f"{read_number(found[1] + 'y') or found[0][:-1]}s",
    r"\bhalf an inch": "about 0.5 inch",
    r"(?<!of )\ban?(?= inch| foot of)": "about 1.0",
    "a couple of(?= inch)": "about 2",
    r"(?:in|to) (?:the )?single (?:digits|figures)": "under 10 degrees",
    r"0s and (?=\d0s)": "0 to ",
    "half (?:of )?(?:the )?days|一半的?日子": "1 in 2 days",
    "十天[里中].{0,2}有(.)天": r"\1 in 10",
    rf"({NUMBER})(?: days?)?[ -](?:in|out of)[ -]({NUMBER})(?! (?:hour|minute|people))": _odds,
    r"(?<=\d),(?=\d ?(?:[°℃m]|deg))": ".",
    r"(?:零下 ?|マイナス|영하 |(?<![\dc] )(?:minus|moins|menos) )(?=\d)": "-",
    r"(?<= )\+(\d\d?)\b(?! ?[\d°℃d-])": r"\1°",
    r"(?:每秒|风速(?=\d+メ))([\d.]+)(?:米|メートル)": r"\1m/s",
    r"(?:百分之|(?<!\d)%)(\d{1,3})": r" \1%",
    r"(?<!\d)(\d)(?:[成割]([五半])?|(?=到\d成))": lambda found: found[1] + ("5%" if found[2] else "0%"),
    r"\b([ap])\.m\.?": r"\1m",
    r"(?:between|entre|zwischen) (-?[\d.:]{1,5}(?: ?(?:°[cf]?|[ap]m))?) (?:and|y|et|und|e) ": r"\1 to ",
    rf"(?<![\d-])(?=\d\d? to \d\d?{_BELOW_ZERO})": "-",
    rf"(?<![\d.])(\d\d?){_BELOW_ZERO}": r"-\1°",
    r"\d( ?km/h| mph|°[cf]|%)\D{1,40} (?:to|and|only) \d+(?= on \w+day)": r"\g<0>\1",
    _SERIES: lambda found: "&".join(re.findall(r"-?\d[\d.]*", found[0])) + found[2],
}


@lru_cache(maxsize=16)
def normalise(text: str) -> str:
    text = fold(text)
    for written, replacement in _REWRITES.items():
        text = words(written).sub(replacement, text)
    return text


def numbers(text: str) -> set[float]:
    return {float(number) for number in re.findall(r"(?:(?<!\d)-)?\d{1,9}(?:\.\d+)?", text)}


@lru_cache
def words(pattern: str) -> re.Pattern[str]:
    """A pattern for normalised text, in which a line break and its indent mean nothing."""
    return re.compile(re.sub(r"\n +", "", pattern))
