"""The days and hours that prose names. Days are matched against the facts, so no year is worked out."""

import re
from datetime import date, timedelta

from advisor.grounding.facts import Evidence
from advisor_tools.advice.exposure import Hours
from advisor_tools.places.values import Place
from advisor_tools.text import read_number, read_ordinal

UNKNOWN = date.min  # not looked up, or a weekday that does not fit its date
AFTERNOON = (12, 18)
MONTHS = "january february march april may june july august september october november december".split()
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_WEEKDAY = {name: n for n, day in enumerate(_WEEKDAYS) for name in (day, day[:3])}
_WEEKDAY |= {name: min(n, 6) for n, name in enumerate("一二三四五六日天")}
_OFFSETS = {
    "yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2,
    "昨天": -1, "今天": 0, "今晚": 0, "明天": 1, "明日": 1, "明早": 1, "明晚": 1, "后天": 2, "大后天": 3,
}  # fmt: skip
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS)
_SHORT = "|".join(names[:3] for names in _WEEKDAYS)
_TH, _TO = "(?:st|nd|rd|th)", "(?:-| to | and )"
DAY = re.compile(
    r"\d{4}-(?P<m1>\d\d)-(?P<d1>\d\d)"
    rf"|\b(?P<m2>{_MONTH})\.? (?P<d2>\d\d?){_TH}?(?:{_TO}(?P<e2>\d\d?){_TH}?)?(?!-?\d|[°%]|[:.]\d| ?[ap]m)"
    rf"|\b(?P<d3>\d\d?){_TH}?(?:{_TO}(?P<e3>\d\d?){_TH}?)? (?:of )?(?P<m3>{_MONTH})\b"
    r"|(?<!\d)(?:(?P<m4>\d\d?) ?月 ?)?(?P<d4>\d\d?) ?(?:[-~至到] ?(?P<e4>\d\d?) ?)?[日号]"
    rf"(?![线游出落券门馆口码路间目])|\bthe (?P<d5>\d\d?){_TH}(?![ -](?:cent|floor|arr))"
    rf"|(?P<w1>{'|'.join(_WEEKDAYS)})|(?:周|星期|礼拜)(?P<w2>[一二三四五六日天])(?!气)"
    rf"|\b(?!(?<=[a-z] )sun)(?P<w3>{_SHORT})(?=$| ?[-—:)|]| \d\d?\b(?! ?[°%-])| (?:morn|after|even))"
    rf"|(?P<relative>{'|'.join(sorted(_OFFSETS, key=len, reverse=True))})(?!气)|(?P<n3>\d\d?)日目"
    r"|\b(?:day|día|jour|tag) ?(?P<n1>\d\d?|one|two|three|four|five)\b(?!-| ?°)"
    r"|第(?P<n2>[\d一二三四五六七八九十]{1,2})天|\b(?P<nth>first|second|third|last|final) day"
)
_THROUGH = re.compile(r" ?(?:to|through|-|~|到|至) ?")
_PARTS = {
    r"morning|dawn|sunrise|breakfast|上午|早上|早晨|清晨|日出|[明一]早|午前": (5, 12),
    r"\bnoon|midday|lunch|中午|正午": (11, 14),
    r"afternoon|下午|午后": AFTERNOON,
    r"sunset|dusk|傍晚|黄昏|日落": (17, 21),
    r"evening|night|dinner|after dark|晚[上间饭餐]|[今明]晚|夜|早晚": (18, 24),
}
_CLOCK = re.compile(
    r"(?<![\d.:])(\d\d?)(?:[:.](\d\d)(?!\d))?(?: ?([ap]m)\b|([点时]|h\b| uhr| o'clock)"
    r"|(?<=:\d\d)|(?= ?(?:-|~|to|到|至) ?\d\d?(?::\d\d)? ?(?:([ap]m)\b|[点时])))"
)


def named(text: str, evidence: Evidence) -> tuple[set[Place], set[date]]:
    places = {place for name in evidence.place_name.findall(text) for place in evidence.places[name]}
    months = named_months(text) if len(evidence.months) > 2 else ()  # as in a search for the best month
    within = {fact.day.date for fact in evidence.current + evidence.others if fact.day.date.month in months}
    return places, set().union(*_named_dates(text, evidence)) or within


def _named_dates(text: str, evidence: Evidence) -> list[set[date]]:
    """The dates that each mention may mean."""
    found: list[set[date]] = []
    end, was_weekday = 0, False
    for match in DAY.finditer(text):
        dates, gap = _dates(match, evidence) or {UNKNOWN}, text[end : match.start()]
        is_weekday = str(match.lastgroup).startswith("w")
        if found and is_weekday != was_weekday and re.fullmatch(r"[ ,(]{0,3}", gap):
            is_counted = match["n1"] or match["n2"] or re.search(r"\bday ?\d\d?$|天$", text[:end])
            found[-1] = dates if is_counted else found[-1] & dates or {UNKNOWN}
        elif found and _THROUGH.fullmatch(gap):
            found[-1] = {day for day in evidence.dates if min(found[-1]) <= day <= max(dates)} | dates
        else:
            found.append(dates)
        end, was_weekday = match.end(), is_weekday
    return found


def _dates(match: re.Match[str], evidence: Evidence) -> set[date]:
    parts = {name.rstrip("12345"): value for name, value in match.groupdict().items() if value}
    if "relative" in parts:
        return {evidence.today + timedelta(_OFFSETS[parts["relative"]])}
    if "n" in parts or "nth" in parts:
        index = int(read_number(parts.get("n", "")) or read_ordinal(parts.get("nth", "")) or 0) - 1
        return set(evidence.dates[index:][:1] or evidence.dates)
    month = parts.get("m", "0")
    number = int(month) if month.isdigit() else [name[:3] for name in MONTHS].index(month[:3]) + 1

    def fits(day: date) -> bool:
        if "w" in parts:
            return day.weekday() == _WEEKDAY[parts["w"]]
        return number in (0, day.month) and int(parts["d"]) <= day.day <= int(parts.get("e", parts["d"]))

    return set(filter(fits, evidence.dates)) or set(filter(fits, (fact.day.date for fact in evidence.others)))


def named_months(text: str) -> set[int]:
    text = re.sub(r"\bmay (?=be|[a-z]+ (?:to|-?\d))", "", text)
    return {n for n, name in enumerate(MONTHS, 1) if re.search(rf"\b{name}\b|(?<!\d){n}月", text)}


def named_hours(text: str) -> Hours | None:
    """From the first hour named to the last. Beside "until" or "after", the hours on that side."""
    parts = [span for words, span in _PARTS.items() if re.search(words, text)]
    hours, times = [], list(_CLOCK.finditer(text))
    for time in times:
        hour, half = int(time[1]), time[3] or time[5]
        is_late = half == "pm" if half else re.search("下午|午后|晚|afternoon|evening", text[: time.start()])
        hours.append(hour % 12 + 12 if is_late and hour <= 12 else hour)
    if len(hours) > 1:
        start = hours[0] - 12 if hours[0] > hours[-1] and times[0][5] else hours[0]  # 11-2 pm
        return (start, hours[-1]) if start < hours[-1] else (0, 24)
    if not (hours or parts):
        return None
    start, end = (hours[0], hours[0] + 1) if hours else (min(parts)[0], max(parts)[1])
    if re.search(r"\b(?:until|till|before)\b|[点半时0午晚][之以]?前|[直续下]到", text):
        start = 12 if start == 11 and not hours else start
        return max(0, start - 3), start
    return start, min(24, start + 3) if hours and re.search("after |from|[后起]|开始", text) else end
