"""The words that name the places and days that were looked up."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from anyascii import anyascii

from advisor.grounding.claims.numbers import words
from advisor_tools.places.gazetteer import known, meanings
from advisor_tools.text import fold, name_key

_WEEKDAYS = (
    "mon(?:day)?s?|lunes|lundi|montag\\w*|lunedì|segunda|m[aå]+ndag|poniedział\\w+|pazartesi|senin|thứ hai"
    "|понедельник|月曜日?|월요일|จันทร์|ال[اإ]ثنين",
    "tue(?:s|sday)?s?|martes|mardi|dienstag\\w*|martedì|terça|dinsdag|tir?sdag|wtorek|salı|selasa|thứ ba"
    "|вторник|火曜日?|화요일|อังคาร|الثلاثاء",
    "wed(?:nesday)?s?|miércoles|mercredi|mittwoch\\w*|mercoledì|quarta|w?oe?nsdag|środ.|çarşamba|rabu|thứ tư"
    "|сред[аеуы]|水曜日?|수요일|พุธ|الأربعاء",
    "thu(?:r|rs|rsday)?s?|jueves|jeudi|donnerstag\\w*|giovedì|quinta|donderdag|torsdag|czwartek|perşembe|kamis"
    "|thứ năm|четверг|木曜日?|목요일|พฤหัส|الخميس",
    "fri(?:day)?s?|viernes|vendredi|freitag\\w*|venerdì|sexta|vrijdag|fredag|piątek|cuma|jumat|thứ sáu"
    "|пятниц|金曜日?|금요일|ศุกร์|الجمعة",
    "sat(?:urday)?s?|sábado|samedi|samstag\\w*|sabato|zaterdag|l[öø]rdag|sobot.|cumartesi|sabtu|thứ bảy"
    "|суббот|土曜日?|토요일|เสาร์|السبت",
    "sun(?:day)?s?|domingo|dimanche|sonntag\\w*|domenica|[zs][oöø]ndag|niedziel.|pazar|minggu|chủ nhật"
    "|воскресень|日曜日?|일요일|อาทิตย์|الأحد",
)
_MONTHS = (
    "jan|january|enero|janvier|januar|gennaio|janeiro feb|february|febrero|février|februar|febbraio|fevereiro"
    " mar|march|marzo|mars|märz|março apr|april|abril|avril|aprile may|mayo|mai|maggio|maio"
    " jun|june|junio|juin|juni|giugno|junho jul|july|julio|juillet|juli|luglio|julho aug|august|agosto|août"
    " sept?|september|septiembre|septembre|settembre|setembro"
    " oct|october|octubre|octobre|oktober|ottobre|outubro nov|november|noviembre|novembre|novembro"
    " dec|december|diciembre|décembre|dezember|dicembre|dezembro"
).split()
_DAYS_AHEAD = (
    "today|tonight|this(?= morning| afternoon| evening)|hoy|aujourd'hui|heute|oggi|hoje|vandaag"
    "|сегодня|今[天日晚早夜]|오늘",
    "tomorrow|(?<!la )mañana|demain|(?<!am )morgen|domani|amanhã|завтра|明[天日早晚]|あす|내일",
    "day after tomorrow|pasado mañana|après-demain|übermorgen|dopodomani|послезавтра|(?<!最)后天|明后日|모레",
    "大后天",
)
_ZH = "一 二 三 四 五 六 七 八 九 十 十一 十二".split()
_ZH_WEEKDAYS = [*_ZH[:6], "[日天]"]
_DAY_NAMES = [
    *(("weekday", {n}, f"{each}|(?:周|星期|礼拜){_ZH_WEEKDAYS[n]}") for n, each in enumerate(_WEEKDAYS)),
    *(
        ("month", {n}, f"{each}|(?<![\\d十])(?:{n}|{_ZH[n - 1]}) ?[月월]")
        for n, each in enumerate(_MONTHS, 1)
    ),
    *(("ahead", {n}, each) for n, each in enumerate(_DAYS_AHEAD)),
    ("weekend", {5, 6}, "week-?end|周末|wochenende|fin de semana|주말"),
]
_DAY_NAME = words(f"(?<![a-z])(?:{'|'.join(f'({each})' for *_, each in _DAY_NAMES)})(?:(?<![a-z])|(?![a-z]))")
_ORDINARY_WORD = re.compile(r"(?:sun|may|mar|mon|sat)s?\b|Sun (?!and S|to )[a-z]")
_FOREIGN_NAME = re.compile(r"\b[A-ZÀ-Ž][\w'-]{3,}|[А-Я][а-я-]+|[ァ-ー]{2,}|(?<![가-힣])[가-힣]{2,}")


@dataclass(frozen=True)
class Row:
    """One day in one place, as far as words can pick it out."""

    names: tuple[str, ...]  # of its place
    date: date
    traits: tuple[str, ...]  # for a description such as "the wet day"


@dataclass(frozen=True)
class Name:
    start: int
    end: int
    kind: str
    rows: list[int]  # none for a day that was not looked up


def read_names(written: str, rows: Sequence[Row], today: date) -> Iterator[Name]:
    text = fold(written)
    for name in {name for row in rows for name in row.names}:
        short = re.sub("(?<=..)(?: city|市)$", "", fold(name))
        for found in re.finditer(rf"(?<![a-z]){re.escape(short)}(?![a-z])", text):
            yield Name(*found.span(), "place", [n for n, row in enumerate(rows) if name in row.names])
    for found in _FOREIGN_NAME.finditer(written):
        same = _places_called(found[0], {row.names[0] for row in rows})
        if named := [n for n, row in enumerate(rows) if row.names[0] in same]:
            yield Name(*found.span(), "place", named)
    for found in _DAY_NAME.finditer(text):
        kind, values, _ = _DAY_NAMES[(found.lastindex or 1) - 1]
        if not _ORDINARY_WORD.match(written, found.start()):
            yield Name(
                *found.span(),
                kind,
                [n for n, row in enumerate(rows) if _part(row.date, kind, today) in values],
            )


def _part(day: date, kind: str, today: date) -> int:
    return {"ahead": (day - today).days, "month": day.month}.get(kind, day.weekday())


def _places_called(word: str, names: set[str]) -> set[str]:
    """The gazetteer knows Lissabon. Лиссабон and リスボン are known by their consonants."""
    if word[0] < "А":
        key = name_key(word)
        return {match.place.name for match in meanings(key)} if known([key]) else set()
    stems = {_consonants(word[: len(word) - ending]) for ending in range(3 if word[0] >= "가" else 1)}
    return {name for name in names if _consonants(name) in stems}


def _consonants(name: str) -> str:
    sounds = anyascii(name).lower().translate(str.maketrans("lcqgpvfdzjx", "rkkkbbbtsss", "aeiouyhw' -"))
    return re.sub(r"(.)\1", r"\1", sounds)
