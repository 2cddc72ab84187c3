"""The days that a text names. They are matched against the facts, so no year need be worked out."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

MONTHS = "january february march april may june july august september october november december".split()
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_OFFSETS = {
    "yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2,
    "昨天": -1, "今天": 0, "今晚": 0, "明天": 1, "明早": 1, "明晚": 1, "后天": 2, "大后天": 3,
}  # fmt: skip
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS)
_SHORT = "|".join(name[:3] for name in _WEEKDAYS)
_ORDINAL = "(?:st|nd|rd|th)"
_NO_UNIT = r"(?![\d:°%]|\.\d| ?(?:mm|km|deg|[ap]m)|-\d+ ?°)"
DAY = re.compile(
    r"\d{4}-(?P<m1>\d\d)-(?P<d1>\d\d)"
    rf"|\b(?P<m2>{_MONTH})\.? (?P<d2>\d\d?){_ORDINAL}?(?:(?:-| to | and )(?P<e2>\d\d?){_ORDINAL}?)?{_NO_UNIT}"
    rf"|\b(?P<d3>\d\d?){_ORDINAL}?(?:(?:-| to | and )(?P<e3>\d\d?){_ORDINAL}?)? (?:of )?(?P<m3>{_MONTH})\b"
    r"|(?<!\d)(?:(?P<m4>\d\d?) ?月 ?)?(?P<d4>\d\d?) ?(?:[-~至到] ?(?P<e4>\d\d?) ?)?[日号](?![线游出落])"
    rf"|\bthe (?P<d5>\d\d?){_ORDINAL}"
    rf"|\b(?P<weekday>{'|'.join(_WEEKDAYS)})s?\b|\b(?P<short>{_SHORT})(?=:| \d\d?\b(?! ?[°%-]))"
    r"|(?:周|星期|礼拜)(?P<weekday_zh>[一二三四五六日天])(?!气)"
    rf"|(?P<relative>{'|'.join(sorted(_OFFSETS, key=len, reverse=True))})(?!气)"
)
_THROUGH = re.compile(r" ?(?:to|through|until|till|-|~|到|至) ?")
_SAME_DAY = re.compile(r"[ ,(]{0,3}")


@dataclass(frozen=True)
class NamedDay:
    written: str
    month: int | None = None
    numbers: tuple[int, ...] = ()  # days of the month
    weekday: int | None = None
    through: bool = False  # it ends a range that the day before it began

    def fits(self, day: date) -> bool:
        return (
            self.month in (None, day.month)
            and self.weekday in (None, day.weekday())
            and (not self.numbers or day.day in self.numbers)
        )


def named_days(text: str, today: date | None) -> list[NamedDay]:
    found: list[NamedDay] = []
    end = 0
    for match in DAY.finditer(text):
        day, gap, end = _day(match, today), text[end : match.start()], match.end()
        if not day:
            continue
        if found and _SAME_DAY.fullmatch(gap) and (joined := _joined(found[-1], day)):
            found[-1] = joined
        else:
            found.append(replace(day, through=True) if found and _THROUGH.fullmatch(gap) else day)
    return found


def _joined(first: NamedDay, second: NamedDay) -> NamedDay | None:
    """A weekday and a date side by side are one day, and must agree."""
    dated, weekday = (first, second) if first.numbers else (second, first)
    if len(dated.numbers) != 1 or dated.weekday is not None or weekday.numbers:
        return None
    written = f"{first.written} {second.written}"
    return replace(dated, written=written, weekday=weekday.weekday, through=first.through)


def _day(match: re.Match[str], today: date | None) -> NamedDay | None:
    if match["weekday"]:
        return NamedDay(match[0], weekday=_WEEKDAYS.index(match["weekday"]))
    if match["short"]:
        return NamedDay(match[0], weekday=_SHORT.split("|").index(match["short"]))
    if match["weekday_zh"]:
        return NamedDay(match[0], weekday=min("一二三四五六日天".index(match["weekday_zh"]), 6))
    if match["relative"]:
        if today is None:
            return NamedDay(match[0])
        day = today + timedelta(_OFFSETS[match[0]])
        return NamedDay(match[0], day.month, (day.day,))
    parts = {name[0]: value for name, value in match.groupdict().items() if value}
    first, last = int(parts["d"]), int(parts.get("e", parts["d"]))
    month = parts.get("m")
    if month and not month.isdigit():
        month = str([name[:3] for name in MONTHS].index(month[:3]) + 1)
    return NamedDay(match[0], int(month) if month else None, tuple(range(first, last + 1)) or (first, last))
