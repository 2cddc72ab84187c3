"""The one spelling in which prose is read: measures in figures, and other languages' key words in English."""

import re
from collections.abc import Callable
from functools import lru_cache

from advisor_tools.text import NUMBER, UNITS, fold, read_number

_GLOSSARY = {
    "monday": "lunes|lundi|montag|lunedì|segunda-feira|maandag|понедельник|月曜日?|월요일",
    "tuesday": "martes|mardi|dienstag|martedì|terça-feira|dinsdag|вторник|火曜日?|화요일",
    "wednesday": r"miércoles|mercredi|mittwoch|mercoledì|quarta-feira|woensdag|сред[ау]\b|水曜日?|수요일",
    "thursday": "jueves|jeudi|donnerstag|giovedì|quinta-feira|donderdag|четверг|木曜日?|목요일",
    "friday": "viernes|vendredi|freitag|venerdì|sexta-feira|vrijdag|пятниц.|金曜日?|금요일",
    "saturday": "sábado|samedi|samstag|sabato|zaterdag|суббот.|土曜日?|토요일",
    "sunday": "domingo|dimanche|sonntag|domenica|zondag|воскресенье|日曜日?|일요일",
    "tomorrow": "demain|domani|amanhã|завтра(?!к)|내일",
    "degrees": r"\b(?:gra(?:dos?|d|di|de[nr]|us)|degrés?|stopni\w*|derece|derajat|astetta|fok|độ)\b"
    r"|градус\w*|(?<=\d)도|องศา|درج[ةا]ت?|डिग्री|מעלות|βαθμ\w+",
    "percent": r"por ?cie?nto|por cento|pour ?cent|per cento|pro[zcs]ent\b|процент\w*|パーセント|퍼센트",
    "mm": r"mil+[ií]m[eè]tr[oi]s?|millimètres?|ミリ|\bмм|밀리(?:미터)?|lit(?:er|re)s? p(?:er|ro) [sq]\w+",
    "km/h": r"км/ч|km/u|(?:km|[kcq]\w+m[eè]t\w+) (?:por hora|par heure|pro stunde|all'ora)|stundenkilom\w+",
    "m/s": r"м/с|met(?:er|re)s (?:per|a) second",
    "knots": r"\b(?:kts?|nudos|nœuds|knoten)\b",
    "precip": "lluvi|plui|regen(?!t)|piogg|chuva|nie[vd]e|neige|schnee|дожд|осадк|снег|강수",
    "chance": "wahrscheinlich|risiko|risque|вероятност|确率|확률",
    "warning": r"warnung\w*|\bwarnt|\balert[ae]s?\b|\bavisos?\b|vigilance|allerta|waarschuwing|varsel"
    "|ostrzeżeni|uyarı|cảnh báo|peringatan|предупрежден|уровень опасности|تحذير|चेतावनी|เตือนภัย|注意报"
    "|varning|특보|경보|주의보",
    "issued": r"emitid|émis|\bvig(?:ueu|o)r|\bgilt|\bgeldt|объявлен|действует|[发発]表さ|出てい|발[효령]",
    "choose": r"\b(?:elige|choisis(?:sez)?|scegli|escolha|wählen? sie|выбирайте)\b",
    "check": r"consult|revis[ae]|v[eé]rifi|prüf|control+[ae]|провер|следите|确认|확인",
}
_FOREIGN = re.compile("|".join(f"({each})" for each in _GLOSSARY.values()))
_UNIT = "|".join(unit.pattern for name, unit in UNITS.items() if name != "degrees")
_NUMERAL = re.compile(
    rf"(?<![周期拜第\d])(?<!\d:)(?!(?:one|一)\W*$){NUMBER}(?=(?:(?:[到至~-]| to )(?:零下)?{NUMBER})?"
    r"[多来几]? ?"
    rf"(?:{_UNIT}|°|degree|(?:(?<!一)|(?<=[十午后晨下]一))[点度](?!假)|[月号成]|[日欧美]?元|euro|dollar|yen"
    rf"|hours of|[.。]|on ))|(?<=月){NUMBER}(?=日)|(?<=百分之){NUMBER}|\d{{1,3}},\d{{3}}"
)
_PARTS = {"half ": 0.5, "quarter of ": 0.2}
_DECADES = "teens twenties thirties forties fifties sixties seventies eighties nineties".split()


def _share(found: re.Match[str]) -> str:
    part, whole = read_number(found["part"]) or 0, read_number(found["whole"]) or 1
    return f"{'about ' * (whole <= 10)}{100 * part / whole:.0f}%{' runs' * (whole > 10)}"


_REWRITES: dict[str, str | Callable[[re.Match[str]], str]] = {
    "[*`\u200c\u200d]|(?<!\\w)_|_(?!\\w)": "",
    _FOREIGN.pattern: lambda found: f" {list(_GLOSSARY)[(found.lastindex or 1) - 1]} ",
    "^ +| +(?=[ ,.:]|$)": "",
    "([一二三四]?十|)([一二三四五六七八])([二三四五六七八九])(?=[度级成])": r"约\1\2到\1\3",  # 二十七八度
    rf"(?P<part>{NUMBER}) (?:in|out of|of)(?: the)? (?P<whole>{NUMBER})(?= chance| \w* ?runs)": _share,
    r"(?P<whole>\d\d)[次个组]\w{0,6}[中里],?有?(?P<part>\d\d?)[次个组]": _share,
    _NUMERAL.pattern: lambda found: str(read_number(found[0])),
    "|".join(_DECADES[1:]): lambda found: f"{_DECADES.index(found[0]) + 1}0s",
    r"(half |quarter of )?\ban inch": lambda found: f"about {_PARTS.get(found[1], 1.0)} inch",
    r"(?<=\d)—(?=\d)": "-",
    r"(?<=\d),(?=\d ?(?:°|℃|mm|deg|m\b))": ".",
    r"(?:零下 ?|[氷冰]点下|マイナス|영하 |(?<!\d )(?<!°c )(?:minus|moins|menos) )(?=\d)": "-",
    r"(?<![\d.])(\d\d?)(?:°[cf]?| degrees)? (?:below zero|bajo cero)": r"-\1°",
    r"(?<= )\+(\d\d?)\b(?! ?[\d°℃d-])": r"\1°",
    r"(?:每秒|风速(?=\d+メ))([\d.]+)(?:米|メートル)": r"\1m/s",
    r"百分之(\d{1,3})": r"\1%",
    r"(?<!\d)(\d)(?:成|(?=到\d成))": r"\g<1>0%",
    r"fifty-fifty|50[-/]50|(?<=概率[只约]有)一半": "about 50%",
    r"\b([ap])\.m\.?": r"\1m",
    r"(?:between|entre|zwischen) (-?[\d.:]{1,5}(?: ?(?:°[cf]?|[ap]m))?) (?:and|y|et|und|e) ": r"\1 to ",
}


@lru_cache(maxsize=16)
def normalise(text: str) -> str:
    text = fold(text)
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    return text


def numbers(text: str) -> set[float]:
    return {float(number) for number in re.findall(r"(?:(?<!\d)-)?\d{1,9}(?:\.\d+)?", text)}
