"""Date phrases whose neighbours change their meaning."""

import re
from dataclasses import replace

from advisor.reading.clauses import Clause
from advisor_tools.text import read_number

_STAYING = ("玩", "待", "呆", "住", "停留")
_TRIPS = ("trip", "itinerary", "journey", "travel", "tour", "getaway", "vacation", "excursion")
_WHOSE, _OWNERS = ("with", "when", "that", "without"), ("my", "our", "his", "her", "their")
_ITS_DAY = re.compile("[那当][天晚]|晚上?$|夜$| day$", re.IGNORECASE)
_ONE_MORE = re.compile(r"a (?:further|second|third|fourth|fifth) ", re.IGNORECASE)
_SHARES = ("next", "last", "final", "remaining", "another")
_ORDINAL, _YEAR = re.compile(r"\d+(?:st|nd|rd|th)"), re.compile("last year|去年")


def is_idle_now(text: Clause, index: int) -> bool:
    """ "Now do Porto" and "use Fahrenheit now" are not about this moment."""
    token = text.at(index)
    if not (token.kind == "now" or token.has("now")):
        return False
    is_bare = token.text.lower() in ("now", "现在") and not text.at(index + 1).has("at")
    is_weighed = text.has("than", "compare") or any(
        text.at(index + 2 * n).is_day and not text.at(index + n).has("not") for n in (-1, 1)
    )
    has_own_days = any(t.date and t.kind not in ("now", "time") for t in text.tokens) and not is_weighed
    if is_bare and (has_own_days or text.has("whole_trip", "change", "aside:thanks", "longer")):
        return not text.at(index - 1).has("from")  # "we're staying until Sunday now"
    if is_bare and text.at(index - 1).text in ("look", "looks", "looking"):  # now that the plan has changed
        return True
    if text.at(index + 1).has("speaker") and not text.at(index + 2).has("at", "here"):
        return is_bare  # "and now I'm worried"
    opens = token.text.lower() == "now" and text.at(index - 1).tags <= {"break", "interjection"}
    is_setting = text.has("units", "carry_on", "language") and not text.has(
        "quality", "topic:weather", "place"
    )
    return (opens and not text.ends_after(index) and not text.at(index + 1).has("at")) or is_setting


def reread_date(text: Clause, index: int) -> None:
    token = text.at(index)
    if (
        token.kind == "duration"
        and text.at(index + 1).text.lower() in ("trip", "trips")
        and token.text.lower() == "a day"
    ):
        token.date, token.tags = None, {"side_trip"}
    if (
        token.kind == "season"
        and text.at(index - 1).text.lower() in ("it", "是", "是不是")
        and not text.has("change")
    ):
        token.date, token.tags = None, {"topic", "topic:weather"}  # "is it winter there?"
    if token.date and token.kind == "day" and token.text.lower() == "overnight":
        token.date = replace(token.date, kind="time")
    if token.date and _ITS_DAY.search(token.text + text.at(index + 1).text):
        token.date = replace(token.date, holiday_break=None)
    if (
        token.is_day
        and text.at(index - 1).has("to", "up_to")
        and any(text.at(index - n).has("longer", "shorter", "up_to") for n in (1, 2, 3, 4))
    ):
        token.tags.add("finish")  # "extended to Tuesday"
    owner = text.at(index - 2) if text.at(index - 1).text in ("'s", "’s") else text.at(index - 1)
    is_owned = owner.has("third_party", "companion") or owner.text.lower() in _OWNERS
    if is_owned and token.kind == "time" and token.text[0].isdigit():  # "move my 3pm"
        token.date, token.tags = None, {"errand", "chore"} if _is_object(text, index) else set()
    if is_owned and _ORDINAL.fullmatch(token.text):  # "Mum's 80th"
        token.date, token.tags = None, set()
    if token.has("bygone") and text.before(index).has("than", "compare") and _YEAR.fullmatch(token.text):
        token.date, token.tags = None, {"statistic", "statistic:unusual"}  # 比去年热吗
    if (
        token.kind == "time"
        and text.at(index + 1).has("speaker")
        and text.at(index + 2).has("leave", "arrive")
    ):
        token.tags.add("back" if text.at(index + 2).has("leave") else "arrive")  # "the morning we leave"
    if token.has("those_days") and text.at(index - 1).tags >= {"go", "start"}:
        token.tags.add("arrive")  # 入住那天
    if token.kind == "until" and text.before(index).has("wait", "postpone"):
        token.tags.add("deadline")  # "wait until the 22nd" is that day alone
    if text.at(index - 1).text in ("到", "至") and (
        text.at(index - 2).text in _STAYING or text.at(index - 2).has("longer")
    ):
        token.tags.add("finish")  # 玩到21号
    if not token.date or token.date.kind != "duration" or not (days := token.date.length_days):
        return
    if text.at(index - 1).text == "再" or _ONE_MORE.match(token.text):
        token.tags.add("longer")
    if token.text.endswith(("宿", "nts")):
        token.tags.add("nights")
    if token.text.endswith("游") or any(text.at(index + n).text.lower() in _TRIPS for n in (1, 2)):
        token.tags.add("plan")
    if token.text.lower() == "a day" and text.at(index + 1).text.lower() in _WHOSE:
        token.date, token.tags = None, {"which_day", "good"}
    elif days == 1 and text.at(index - 1).has("side_trip"):  # 抽一天
        token.date, token.tags = None, set()
    elif days == 1 and text.before(index).has("pick", "which", "where"):  # "pick a day"
        token.date, token.tags = None, {"which_day", "good"}
    elif (way := text.at(index + 1).text.lower()) in ("late", "early"):  # "we arrive a day late"
        token.date = replace(token.date, kind="shift", length_days=days if way == "late" else -days)
    elif any(text.at(index - n).has("longer") for n in (1, 2)) and not token.text.isascii():
        token.tags.add("longer")  # 多留一天，后面的往后推
    elif not text.has("then") and (text.has("postpone", "advance") or _moves_by(text, index)):
        is_earlier = text.has("advance") and not text.has("postpone")  # "delay it all by a week"
        token.date = replace(token.date, kind="shift", length_days=-days if is_earlier else days)


def _is_object(text: Clause, index: int) -> bool:
    return text.at(index - 2).has("change", "not") and text.at(index - 3).tags <= {"break", "ask", "order"}


def _moves_by(text: Clause, index: int) -> bool:
    return text.at(index - 1).text == "by" and text.has("change") and not text.has("longer", "shorter", "not")


def elided_length(text: Clause, index: int) -> int | None:
    """ "Two days in Lima and five in Cusco", "then Kyoto for three"."""
    token = text.at(index)
    count = token.figure.value if token.figure and not token.figure.unit else read_number(token.text.lower())
    before_place = (text.at(index + 1).has("at") or text.at(index + 1).text == "on") and text.at(
        index + 2
    ).has("place")
    after_place = (
        text.at(index - 1).text == "for" and text.at(index - 2).has("place") and text.ends_after(index)
    )
    after_place |= (
        text.at(index - 1).has("place")
        and (text.ends_after(index) or text.at(index + 1).has("from", "start"))
        and token.text != "one"
    )
    before_place |= text.at(index + 1).has("place") and token.figure is not None
    opens = text.at(index - 1).has("break", "and", "then", "at_end", "go", "add")
    is_share = text.at(index - 1).text.endswith(_SHARES) and token.text != "one"  # "Berlin the final three"
    is_share &= before_place or text.ends_after(index)
    return (
        int(count) if count and count >= 1 and ((before_place and opens) or after_place or is_share) else None
    )
