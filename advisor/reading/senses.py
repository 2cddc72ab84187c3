"""Words whose neighbours change their meaning, read again before the clauses are."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from advisor.reading.clauses import Clause
from advisor.reading.date_senses import elided_length, is_idle_now, reread_date
from advisor.reading.tags import Tag
from advisor.reading.tokens import Token
from advisor_tools.dates.values import DateMention

YOUNGEST_ELDER, LONGEST_LABEL = 65, 7
_OF_DEGREE: tuple[Tag, ...] = ("quality", "usual", "high", "low", "plenty")
_HAVING = ("got", "have", "take", "taking", "took")
_DAYS = re.compile(r"\w (?:days?|nights?)\b", re.IGNORECASE)
_LISTING: tuple[Tag, ...] = ("or", "and", "list", "than")


def reread(tokens: Sequence[Token]) -> None:
    text = Clause(list(tokens))
    has_known_place = any(token.place and token.place.place for token in tokens)
    _reread_labels(tokens)
    counted = ""  # days or nights, as last said
    for index, token in enumerate(tokens):
        counted = token.text if token.date and _DAYS.search(token.text) else counted
        if is_idle_now(text, index):
            token.date, token.tags = None, {"opener"}
        elif token.place:
            _reread_place(text, index, has_known_place)
        elif token.date:
            reread_date(text, index)
        elif counted and (days := elided_length(text, index)):
            token.figure, token.tags = None, {"date", "nights"} if "night" in counted.lower() else {"date"}
            token.date = DateMention(token.start, token.end, "duration", length_days=days)
        elif token.figure:
            _reread_number(text, index)
        else:
            rules = (_reread_denial, _reread_bound, _reread_request, _reread_movement)
            senses = (rule(text, index) for rule in rules)
            token.tags = next((tags for tags in senses if tags is not None), token.tags)


def _reread_labels(tokens: Sequence[Token]) -> None:
    """Pasted lines: "Booked on: 2 May" holds no stop, nor does a speaker's name in a chat log."""
    lines = [list(line) for is_end, line in groupby(tokens, lambda token: "\n" in token.text) if not is_end]
    labels = [list(takewhile(lambda token: token.text not in ":：", line)) for line in lines]
    labelled = [
        (Clause(a), b) for a, b in zip(labels, lines, strict=True) if len(a) < min(len(b), LONGEST_LABEL)
    ]
    speakers = sum(label.has("unknown") and not label.has("place", "date") for label, _ in labelled)
    says_who = any(label.has("third_party") for label, _ in labelled)
    for label, line in labelled:
        said = Clause(line[len(label.tokens) :])
        is_speaker = speakers + says_who > 1 and said.has("place", "interjection", "follow")
        is_clerical = label.has("clerical") and not label.has("place", "date", "topic")
        is_clerical &= len(said.tagged("date")) < 3
        for token in line if is_clerical else label.tagged("place") if is_speaker else ():
            if token.place or token.date:
                token.place, token.date, token.tags = None, None, {"label"}


def _reread_place(text: Clause, index: int, has_known_place: bool) -> None:
    token, previous, following = text.at(index), text.at(index - 1), text.at(index + 1)
    assert token.place
    is_listed = previous.has(*_LISTING) or following.has(*_LISTING)
    if previous.has("other") and token.text.isascii():  # "the other Portland"
        token.place, token.tags = None, set()
    elif not token.place.place and token.text[0] in "坐吃喝买逛爬拍看玩泡骑":  # 去坐船 names a thing to do
        token.place, token.tags = None, {"outing"}
    elif has_known_place and not (token.place.place or token.place.sure or is_listed):  # only looks like one
        token.place, token.tags = None, {"unknown"}


def _reread_number(text: Clause, index: int) -> None:
    token, previous = text.at(index), text.before(index)
    if not token.figure or token.figure.unit:
        return
    subject = any(text.at(at).has("speaker") for at in range(index - 3, index)) and not previous.has(
        "over", "under", "topic", "quality"
    )  # "my dad is 78"
    following = text.at(index + 1)
    is_count = following.has("where", "companion", "people", "counted", "service", "gear")
    if (
        is_count
        or previous.has("money")
        or token.text[0] in "$€£¥￥"
        or (following.has("unknown") and following.start - token.end < 2 and token.figure.value < 1000)
    ):
        token.figure, token.tags = None, set()  # "top 5 places", "2 kids", "max 5 hours"
    elif _is_age(text.at(index - 2)) and text.at(index - 1).has(*_LISTING):  # "ages 4 and 7"
        token.figure = replace(token.figure, unit="age")
    elif previous.has("companion", "aged") or (subject and token.figure.value >= YOUNGEST_ELDER):
        token.figure = token.figure if previous.has("over", "under") else replace(token.figure, unit="age")


def _is_age(token: Token) -> bool:
    return token.figure is not None and token.figure.unit == "age"


def _reread_denial(text: Clause, index: int) -> set[Tag] | None:
    token, previous, following = text.at(index), text.at(index - 1), text.at(index + 1)
    ends_clause = text.ends_after(index)
    if token.has("not", "without") and _asks_yes_or_no(previous, token, following, ends_clause):
        return {"ask"}
    if token.has("falls") and (following.has("under", "to") or text.before(index).has("topic", "quality")):
        return {"under"} if following.has("to") else {"falls"}  # a temperature that drops is not dropped
    if token.has("but") and previous.has("which_day", "where", "all", "day"):  # "any day but Tuesday"
        return {"not"}
    if (
        token.has("outside")
        and following.has("place")
        and (text.has("where", "escape") or len(text.tokens) < 6)
    ):
        return {"not"}
    is_free = previous.has("date") and text.at(index - 2).text.lower() in _HAVING
    if (
        token.has("away") and previous.has("place", "date") and ends_clause and not is_free
    ):  # "leave Prague out"
        return {"not", "backward"}
    if token.has("dislike", "tolerate") and not token.has("backward", "quality"):
        if ends_clause:  # 台风也要躲开, 曼谷先不管了
            return token.tags | (
                {"backward", "not"} if previous.has("place", "date", "particle") else {"backward"}
            )
        if token.has("dislike") and following.has("place", "date", "go", "to"):
            return token.tags | {"not"}  # "I don't want to go to Italy"
    return None


def _reread_bound(text: Clause, index: int) -> set[Tag] | None:
    token, previous, following = text.at(index), text.at(index - 1), text.at(index + 1)
    if token.has("over", "under") and token.text.isascii() and following.figure:  # "sunny and over 25"
        return token.tags - {"backward"}
    if token.has("plus") and previous.figure and not following.figure:  # "25+"
        return {"over", "backward"}
    return None


def _reread_request(text: Clause, index: int) -> set[Tag] | None:
    token, previous, following = text.at(index), text.at(index - 1), text.at(index + 1)
    if token.text in ("点", "些") and previous.has("quality") and not following.has("tolerate"):  # 暖和些
        return {"more"}
    if token.has("pair") and following.has(
        "companion", "people", "counted", "third_party", "unknown", "service"
    ):
        return set()  # 两个老人
    if token.text == "还是" and not any(
        text.at(at).has("place", "date", "quality", "topic") for at in range(index - 6, index)
    ):
        return {"follow", "only"}  # 那还是青岛吧 settles, and offers nothing
    is_alike = following.text == "是" or following.kind == "duration"
    if token.text == "也" and (
        is_alike or any(text.at(index + n).text in ("吗", "么", "嘛") for n in range(1, 7))
    ):
        return {"opener"}  # 杭州也下雨吗 adds no stop
    if (
        token.text == "which"
        and previous.text == ","
        and following.has("copula")
        and not text.at(index + 2).has("good", "quality", "more", "subject")
    ):
        return set()  # "the race, which is on Sunday"
    if token.text in ("looking", "look") and previous.is_day and following.text == "like":
        return {"topic", "topic:weather"}  # "what's Saturday looking like?"
    if token.text.lower() == "finally" and previous.has("copula", "speaker"):
        return set()
    is_walled = previous.has("unknown") and following.has("unknown") and previous.end == token.start
    if token.text in "风云雷霜浪潮寒干封" and is_walled and following.start == token.end:  # 吹风机
        return {"unknown"}
    if token.text == "下来" and not text.has("which_hour", "when", "activity"):  # 请不下来假
        return {"unknown"}
    if token.has("topic:temperature") and text.has("other_sense") and not text.has("date", "outing", "go"):
        return token.tags | {"other_sense"}  # "how long do I bake it, and at what temperature?"
    is_order = previous.tags <= {"break", "order", "ask"} and not following.has("break", "copula", "change")
    if token.text.lower() == "plan" and is_order:  # "plan three days in Kyoto"
        return {"plan", "order"}
    is_titled = token.text.istitle() and following.text.istitle() and previous.text == "the"
    if is_titled and token.has("topic", "quality") and following.has("unknown", "activity"):  # the Mist Trail
        return {"unknown"}
    if token.has("which") and following.has("auxiliary"):
        after = text.nearest(index + 1, 1)
        if text.at(after).date and text.ends_after(after):  # "tomorrow, which is Sunday"
            return set()
    if token.text == "几" and previous.kind == "week":  # 下周几
        return {"which_day", "ask"}
    quality, place = (previous, following) if token.text.isascii() else (following, previous)
    if token.has("as") and quality.has("quality") and place.has("place"):
        return {"than"}  # "as hot as Rome", 有成都那么热吗
    if token.has("as") and text.at(index - 2).text in ("和", "跟", "与") and previous.has("place", "date"):
        text.at(index - 2).tags = {"than", "alike"}  # 和昨天一样
    if token.tags == {"slot"} and text.has("change", "pick", "want", "ask"):  # 换个不下雨的时间段
        return {"which_hour", "good"}
    if token.has("define") and following.has("quality", "topic"):  # "what is a cold front?"
        return {"errand", "ask"}
    cue = text.before(index)
    against_usual = token.has("usual") and (cue.has("than", "over", "under") or cue.tags == {"compare"})
    for_month = token.text == "for" and previous.has(*_OF_DEGREE) and following.kind == "month"
    if against_usual or for_month:  # "warmer than usual", "is that hot for June?"
        return {"statistic", "statistic:unusual"}
    if token.tags == {"day"} and previous.has("quality") and text.at(index - 2).text.lower() in ("a", "one"):
        return {"day", "a_day"}
    if token.has("days") and not text.has("count", "statistic", "mean"):
        around = (cue, following, text.at(index + 2))  # "any dry days?", "the days without rain"
        return {"which_day"} if any(word.has("quality") for word in around) or previous.has("good") else None
    return None


def _reread_movement(text: Clause, index: int) -> set[Tag] | None:
    token, previous, following = text.at(index), text.at(index - 1), text.at(index + 1)
    is_transport = token.tags >= {"service", "booking"} and following.has("to")
    if is_transport and not text.has("errand") and len(text.tagged("date")) > 1:
        return {"go"}  # "arrive on the 20th, train to Porto on the 23rd" books nothing
    if token.text == "off" and previous.kind == "duration" and following.has("place"):  # "a night off Tokyo"
        return {"shorter"}
    if token.text == "back" and previous.has("place") and (text.ends_after(index) or following.has("at")):
        return {"restore"}  # "put Boston back"
    is_turning = following.has("at") and previous.has("and", "follow")  # "and back in Cambridge on Sunday?"
    if token.text == "back" and (text.has("move") or is_turning or not text.has("date", "ask")):
        return set()  # "push it back", "back to Cambridge"
    if (
        token.has("leave", "start")
        and following.has("place")
        and not token.has("to", "back", "at_start", "backward")
    ):
        if token.text == "走":  # 走海口这条线
            return {"go", "to"}
        return {"from", "leave"} if token.has("leave", "from") else None  # "I leave Boston"
    if token.has("at") and following.has("place") and previous.kind == "now":
        opener = text.at(index - 2)  # 我现在在清迈, "Currently in LA."
        if (
            opener.has("speaker")
            or previous.text == "现在"
            or (not opener.text and text.ends_after(index + 1))
        ):
            return {"here"}
    if (
        token.text == "at"
        and previous.has("speaker")
        and following.has("place")
        and text.at(index + 2).kind == "now"
    ):
        return {"here"}
    if token.text == "out" and previous.has("and") and text.has("arrive"):
        return {"leave"}  # "flying in on Thursday and out on Tuesday"
    if token.text == "来" and following.has("place"):
        return {"to", "go"}
    if (
        token.tags == {"to"}
        and token.text == "to"
        and not (following.has("place", "date") or following.figure)
    ):
        return None if text.at(index + 2).has("place") or previous.has("dislike", "longer") else set()
    if token.has("next") and following.has("place") and previous.has("break", "and"):  # "next Bergen"
        return {"then"}
    return {"add"} if token.has("too") and text.ends_after(index) else None  # "Prague too"


def _asks_yes_or_no(previous: Token, token: Token, following: Token, ends_clause: bool) -> bool:
    """冷不冷 and 下雨不 ask; they deny nothing."""
    if token.text[0] not in "不没" or not previous.text:
        return False
    echoes = previous.text[-1] == (token.text[1:] + following.text)[:1]
    return echoes or (ends_clause and token.text in ("不", "没", "没有") and not previous.has("break"))
