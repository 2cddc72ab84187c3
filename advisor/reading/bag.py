"""Edits to the packing list: "I already have an umbrella", "add a dress", 不带泳衣."""

import re
from collections.abc import Sequence

from advisor.reading.clauses import Clause
from advisor.reading.tags import Tag
from advisor.reading.tokens import Token
from advisor_tools.advice.wishes import Bag
from advisor_tools.decisions.trip import Trip
from advisor_tools.text import fold

LONGEST_ITEM = 30
_LIST = r"(?: (?:to|on|in|into|from|off)(?: of)? (?:the|my|our) (?:packing )?(?:list|bag|suitcase|case))?"
_I = r"(?:(?:i|we)(?:'m|'re|'ll|'ve| am| are| will)? )"
_WAYS = {
    "left": rf"{_I}?(?:remove|drop|skip|ditch|cut|lose|forget|scratch|take (?:out|off)|leave (?:out|behind)"
    r"|no need (?:for|to (?:pack|bring))|(?:don't|dont|do not|won't|not)(?: be| going to)? "
    rf"(?:need|want|own|(?:bring|pack|tak|us|wear)(?:e|ing)?)|no) (.+?){_LIST}"
    r"|(?:take|leave|cross) (.+?) (?:off|out|behind|at home)(?: (?:of )?(?:the|my) list)?"
    r"|我们?(?:不|没)(?:想|打算|准备)?带(.+)|(?:不|不用|不想|不要|不需要|别)带(.+)|(?:去掉|删掉|删除|拿掉|划掉)(.+)"
    r"|把?(.+?)我?就?(?:不带|不用带|不要|不用|不需要|去掉|删掉|拿掉|划掉)",
    "owned": rf"{_I}?(?:already |have |'ve )*(?:have|own|got|packed|bought) (.+?)"
    r"|我?们?(?:已经|都)*(?:有|带了|买了|买好了|装了|准备了)(.+)|(.+?)我?们?(?:已经|都)*(?:有|带|买|买好|装好|准备好)",
    "added": rf"{_I}?(?:also |want to |need to )*"
    rf"(?:add|include|put|throw in|(?<=also )(?:pack|bring|need)) (.+?){_LIST}"
    r"|(?:清单里?|帮我|我)*(?:再|还要|还得|还想|另外)*(?:加上?|添加?|(?<=[再要得想外])带上?)(.+)"
    r"|把(.+?)也?(?:加上|加进去|加进清单|带上)",
}
_TRIMMED = re.compile(
    r"^(?:(?:and|but|also|oh|ok|please|can you|could you|actually|就|那|另外)\W*)+"
    r"|(?:\W*(?:please|too|as well|already|though|[了吧啦的]))+$"
)
_ARTICLE = re.compile(r"^(?:(?:an?|the|my|our|some|any|pair of) )+|^[一两几]?[个件条双把顶套副瓶些]")
_ITEMS = re.compile(r",| and | or |[、和跟]")
_NO_ITEM: tuple[Tag, ...] = (
    "place",
    "date",
    "companion",
    "activity",
    "units",
    "figure",
    "errand",
    "leg",
    "carry_on",
    "third_party",
)


def take_bag(text: str, clauses: Sequence[Clause], before: Trip) -> tuple[Bag, list[Clause]]:
    """The edits, and the clauses with each edit standing as a plain request for the list."""
    found: dict[str, list[str]] = {way: [] for way in _WAYS}
    kept, way = [], ""
    for clause in clauses:
        start, end = clause.tokens[0].start, clause.tokens[-1].end
        words = _TRIMMED.sub("", fold(text[start:end]))
        is_gear = clause.has(
            "gear",
            "topic:umbrella",
            "topic:jacket",
            "topic:heavy_coat",
            "topic:shorts",
            "topic:sunscreen",
            "topic:clothes",
        )
        of_list = "packing" in before.topics or clause.has("topic:packing") or way
        asks = clause.has("ask", "may_we", "which") or clause.ends_asking
        is_edit = (
            is_gear or (of_list and clause.has("unknown") and not clause.has("quality"))
        ) and not clause.has(*_NO_ITEM)
        is_edit = is_edit and (not asks or bool(re.match("add|remove|加|去掉|帮我|把", words)))
        matches = (
            (name, re.fullmatch(pattern, words))
            for name, pattern in _WAYS.items()
            if is_edit and len(words) < 99
        )
        way, listed = next(((name, m[m.lastindex or 0]) for name, m in matches if m), (way, words))
        if not is_edit or (listed == words and clause.has("speaker", "copula", "not", "enough")):
            way = ""
        items = [_ARTICLE.sub("", item.strip()) for item in _ITEMS.split(listed)] if way else []
        if items and all(0 < len(item) <= LONGEST_ITEM for item in items):
            found[way] += items
            clause = Clause([Token(start, end, text[start:end], {"bag"})], is_statement=True)
        kept.append(clause)
    return Bag(**{name: tuple(items) for name, items in found.items()}), kept
