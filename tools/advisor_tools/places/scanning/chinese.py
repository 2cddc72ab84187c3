"""Places written in Chinese."""

import re
from dataclasses import replace

from advisor_tools.places import lookup
from advisor_tools.places.addresses import LODGING, STREET
from advisor_tools.places.gazetteer import FAMOUS, KNOWN, RENOWNED
from advisor_tools.places.lists import word_list
from advisor_tools.places.qualifiers import narrow
from advisor_tools.places.scanning.segments import Segment, segment
from advisor_tools.places.scanning.spans import CLOSE_KM, NEXT_LEG_KM, SAME_TOWN_KM, Span
from advisor_tools.places.spelling import MOST_CORRECTIONS, corrections
from advisor_tools.text import HAN, has_han, simplify

LONGEST_NAME = 6  # segments
RARE_COST = 13  # the dictionary takes many towns for common nouns; a rare one is the town
SMALL_TOWN = KNOWN - 10
CONTEXT = 16  # characters
_CUE_BEFORE = re.compile(
    "(?:[去到至在飞回往爬游逛从]|出发|途经|路过|落地|抵达|换成|改成|加[上个]|[住宿]|^就|[→—>-])(?:了|一?[趟下])?$"
)
_WEATHER_AFTER = re.compile(
    "(?:[§ 的是会有要]|[那这][边里头儿]|什么|啥|现在|最近|不|没|更){0,16}"
    "(?:天气|气温|温度|空气|下?[雨雪]|刮风|[冷热][不吗么？?]|起?雾|多少度|几度|适合|[需要]*带伞|穿)"
)
_REPORT_AFTER = re.compile("[§ ]*的?[§ ]*的?(?:天气|气温)")
_OF_WEATHER = re.compile("[雨雪雷风雾霾晴阴冷热寒暑温冰]")
_CUE_AFTER = re.compile(
    "[ ，,]?§|呢|也[算加]|怎么样|那[边头儿]|几月|哪[天里儿]|哪个月|(?:什么|啥)(?:时候|季节)"
)
_CLOSE_AFTER = re.compile("[§，,。？?！! 玩呢吧、和跟与或到]|还是|旅[游行]|出差|滑雪|哪|$")
_SLOT_BEFORE = re.compile("(?:^|[§\\d，,、：:；;。 \n了改换经先再]|最后|然后|接着|[第头].站)$")
_SLOT_AFTER = re.compile("[玩住待呆]?§|[，,、。；;？? \n吧了]|$")
_LIST_GAP = re.compile("[、，,/ →—+-]|[和跟与或比到至]|还是|或者")
_OPENING = re.compile(r"(?:^|[§，。？！,.?! ]|那|查|问|一下|看看)$")
_LANDFORM = re.compile("(?:基地|草原|沙漠|峡谷|瀑布|古镇|古城|景区|[镇村县市岛山湖国星谷沟峰寨岭州城堡])$")
_IN_TOWN = re.compile("(?:公园|广场|大学|中心|馆|[站街寺塔楼园区城])$")
_ENDS_A_DATE = re.compile(
    r"(?<=\d)[年月日天号]|(?<=[这本上下个])[周月]|(?<=[今明后昨])[天日]|(?<=[周期拜])[一二三四五六]|平安夜"
)
_CROWDS = re.compile("人(?:[比较会不最很太]{0,2}[多少])")  # 故宫人少 is about the place, 北京人 is not
_DOOR = re.compile(rf"(?P<name>[{HAN}]{{2,9}}?)(?:(?:{STREET})(?:\d{{1,5}}号)?|{LODGING})")
_OTHER_NAME = re.compile(
    f"{STREET}|.{{0,2}}银行|航空|移动|联通|电信|烤鸭|拉面|炒饭|小吃|大酒店|先生|女士|老师"
)
_SIDE = re.compile("[东西南北]部")
_OWN_SUFFIXES = ("市", "县", "省", "区", "镇", "州", "城")
_NOT_A_PLACE_AFTER = ("时间", "人", "话", "菜", "语")


def spans(text: str) -> list[Span]:
    return _Scanner(simplify(text)).run()


def evident_names(text: str) -> list[tuple[int, int]]:
    """Where names stand that no date may borrow a character from: 唐山|下周 and 嵩明|天气."""
    if not has_han(text):
        return []
    return [
        (piece.start, piece.end)
        for piece in segment(simplify(text))
        if piece.matches
        and (piece.matches[0].division or piece.matches[0].listed or piece.matches[0].fame >= FAMOUS)
        and (len(piece.key) > 2 or not _ENDS_A_DATE.match(text, piece.start))
    ]


def _is_city(span: Span, first: Segment) -> bool:
    """Well enough known that what follows its name is more likely in it than part of the name."""
    best = span.matches[0]
    return best.fame >= FAMOUS or (best.division is not None and first.key not in word_list("everyday"))


class _Scanner:
    """Positions are indexes into `segments`; a range's end is excluded."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.segments = segment(text)
        self.starting_at = {piece.start: piece for piece in self.segments}
        self.found: list[Span] = []
        names = sum(bool(piece.matches) and len(piece.key) > 1 for piece in self.segments)
        self._is_route = names > 1 and len(re.findall("§+", text)) > 2
        self.corrections_left = MOST_CORRECTIONS

    def run(self) -> list[Span]:
        spans: list[Span] = []
        for at, piece in enumerate(self.segments):
            if (not spans or piece.start >= spans[-1].end) and (span := self._span_at(at)):
                spans.append(span)
                self.found += [] if span.needs_company else [span]
        return spans

    def _span_at(self, at: int) -> Span | None:
        first = self.segments[at]
        if not self._may_be_in_name(first):
            return None
        name_end = self._name_end(at)
        end, span = self._address(at) if first.matches else (at, None)
        if span and _OTHER_NAME.match(self.text, span.end):
            return None
        if span and _is_city(span, first) and (door := self._door(end, span)):
            return door
        if span and span.matches[0].stands_for and _SIDE.match(self.text, span.end):
            side = lookup.read(self.text[span.start : span.end + 2])
            return Span(span.start, span.end + 2, side or span.matches)
        if name_end > end:
            whole = Span(first.start, self.segments[name_end - 1].end)
            if longer := self._longer_name(
                whole, self.segments[at:name_end], span, self.segments[end:name_end]
            ):
                return longer
        following = self.segments[end].key if 0 < end < len(self.segments) and self._touches(end) else ""
        if span is None or (following in _NOT_A_PLACE_AFTER and not _CROWDS.match(self.text, span.end)):
            return None
        if end > at + 1 and span.matches != first.matches:
            return span
        return self._vouched(first, span) or self._doubted(first, span)

    def _address(self, at: int) -> tuple[int, Span]:
        """A known name, with each following name that lies inside it: 浙江杭州西湖."""
        outer, end = self.segments[at], at + 1
        span = Span(outer.start, outer.end, outer.matches)
        while end < len(self.segments):
            piece = self.segments[end]
            if self._touches(end) and piece.key in _OWN_SUFFIXES:
                titled = lookup.read(outer.key + piece.key) if outer.start == span.start else ()
                span, end = Span(span.start, piece.end, titled or span.matches), end + 1
                continue
            inner_at = end + (piece.key == "的" and end + 1 < len(self.segments))
            inner = self.segments[inner_at]
            adjacent = self.text[span.end : inner.start] in ("", " ", "的")
            inside = narrow(inner.matches, outer.key) if adjacent else ()
            in_run = bool(self.found) and self.found[-1].end == outer.start  # 张掖酒泉敦煌 is three stops
            if (
                not inside
                or (in_run and inside[0].fame >= FAMOUS)
                or (inner_at > end and inner.key in word_list("everyday"))
            ):
                break
            outer, end, span = inner, inner_at + 1, Span(span.start, inner.end, inside)
        return end, span

    def _door(self, at: int, town: Span) -> Span | None:
        """The town with the street or hotel that follows it, whose name may hold another town's."""
        found = _DOOR.match(self.text, town.end)
        if not found or town.matches[0].stands_for or found[0].endswith("线路") or "至" in found[0]:
            return None
        pieces = (piece.key for piece in self.segments[at : at + CONTEXT] if piece.end <= found.end("name"))
        is_prose = any(key in word_list("never") and key not in word_list("geographic") for key in pieces)
        return None if is_prose else replace(town, end=found.end())

    def _vouched(self, piece: Segment, span: Span) -> Span | None:
        """The span, if its name is well enough known, or its context clear enough, to be a place."""
        best, clear = span.matches[0], self._is_alone(span) or self._asks_weather(span)
        before, after = self._around(span)
        in_list = self._is_in_list(span)
        led = in_list or bool(_CUE_BEFORE.search(before))
        cued = clear or led or bool(_CUE_AFTER.match(after) and _OPENING.search(before))
        if piece.key in word_list("everyday") and span.end == piece.end:
            return span if clear or (cued and best.fame >= FAMOUS) or (led and best.division) else None
        # Two characters are often a word, or parts of two: 八一, 海防.
        unmistakable = best.division or best.listed or best.stands_for or len(piece.key) > 2
        if best.fame >= (
            FAMOUS if unmistakable or cued or (piece.word and piece.word.part == "p") else RENOWNED
        ):
            return span
        is_town = best.division or (cued and best.fame >= KNOWN)
        if piece.word and piece.word.part != "p" and not (is_town and piece.word.cost >= RARE_COST):
            return (
                span if best.division and (clear or in_list or (led and _CLOSE_AFTER.match(after))) else None
            )
        if best.division or len(piece.key) > 2:
            is_whole = len(piece.key) > 2 or (piece.word and not self._runs_on(span))
            return span if cued or (best.fame >= KNOWN and is_whole) else None
        if clear or (cued and best.fame >= KNOWN):
            return span
        return span.likely() if led and not self._runs_on(span) else None

    def _doubted(self, piece: Segment, span: Span) -> Span | None:
        """A name that its wording does not vouch for, though the other places may."""
        best, (before, after) = span.matches[0], self._around(span)
        opens = bool(_SLOT_BEFORE.search(before) or _CUE_BEFORE.search(before))
        closes = bool(_SLOT_AFTER.match(after))
        is_common = piece.word is not None and piece.word.cost < RARE_COST
        if piece.word and is_common and piece.word.part != "p" and not best.division:
            return None
        if is_common or piece.key in word_list("everyday"):
            if opens and closes:
                return span.possible()
            return None if (best.place.name_zh or "").endswith("区") else span.possible(SAME_TOWN_KM)
        if self._runs_on(span):
            return span.possible(CLOSE_KM if best.fame >= KNOWN else SAME_TOWN_KM)
        is_distinct = bool(best.division) or (len(piece.key) > 2 and not piece.word)
        if best.fame >= (SMALL_TOWN if is_distinct else KNOWN) and (opens or is_distinct):
            return span.likely()
        return span.possible(NEXT_LEG_KM if opens or closes or best.fame >= KNOWN else SAME_TOWN_KM)

    def _runs_on(self, span: Span) -> bool:
        """Into a stray character, as a word does that the dictionary lacks: 八达|通, 大排|档."""
        piece, best = self.starting_at.get(span.end), span.matches[0]
        if best.division and (best.place.name_zh or "").startswith(self.text[span.start : span.end]):
            return False
        return piece is not None and len(piece.key) == 1 and self._may_be_in_name(piece)

    def _longer_name(
        self, whole: Span, pieces: list[Segment], known_part: Span | None, rest: list[Segment]
    ) -> Span | None:
        """A name with no exact entry: reworded, misspelt, or unknown. None leaves it to the known part."""
        key, tail = "".join(piece.key for piece in pieces), "".join(piece.key for piece in rest)
        clear = self._asks_weather(whole)
        cued = clear or bool(_CUE_BEFORE.search(self._around(whole)[0]))
        reworded = len(pieces) > 1 and any(piece.matches for piece in pieces)
        if reworded and (matches := lookup.read(key)) and (cued or matches[0].fame >= KNOWN):
            return replace(whole, matches=matches)
        if known_part and known_part.matches[0].place.kind == "mountain" and tail.endswith("峰"):
            return replace(known_part, end=whole.end)
        is_sight = bool(_LANDFORM.search(key)) and len(pieces) > 1
        if known_part and _is_city(known_part, pieces[0]) and not (is_sight and self._is_named(rest, tail)):
            in_town = _IN_TOWN.search(tail) and not known_part.matches[0].stands_for
            return replace(known_part, end=whole.end) if in_town and (cued or len(tail) > 1) else None
        plausible = cued or self._is_alone(whole) or _CUE_AFTER.match(self._around(whole)[1])
        if plausible and len(key) > 1 and self.corrections_left > 0:
            self.corrections_left -= 1
            if matches := corrections(key):
                return replace(whole, matches=matches, misspelt=True)
        famous = [piece for piece in rest if piece.matches and piece.matches[0].fame >= FAMOUS]
        if famous and (not is_sight or famous[-1] is pieces[-1]):
            return None
        is_proper = any(piece.word is None or piece.word.part == "p" for piece in rest)
        spelt_out = sum(len(piece.key) == 1 for piece in rest) >= 2
        owns_weather = _REPORT_AFTER.match(self._around(whole)[1])
        odd = (is_proper and len(key) > 2 and (owns_weather or not clear)) or (
            owns_weather and (is_proper or spelt_out)
        )
        is_new = (is_proper or spelt_out) and not (_OF_WEATHER.search(key) or any(p.matches for p in pieces))
        if is_new and self._is_row(whole):
            return whole
        like_a_name = is_sight or (odd and not _OF_WEATHER.search(key))
        if not ((cued and like_a_name and len(key) > 1) or (known_part and is_sight)):
            return None
        before, after = self._around(whole)
        return replace(whole, sure=bool(clear or is_sight or "§" in before[-3:] + after[:2]))

    def _is_row(self, span: Span) -> bool:
        """All that follows one of a route's dates: §左贡，§然乌，§波密."""
        before, after = self._around(span)
        is_bounded = before.rstrip(" ").endswith("§") and _SLOT_AFTER.match(after)
        return bool(is_bounded) and span.end - span.start > 1 and self._is_route

    def _is_named(self, pieces: list[Segment], text: str) -> bool:
        """西岭雪山 names a place; 雪山 and 古城 only describe one."""
        return len(pieces) > 1 or (len(text) > 1 and (pieces[0].word is None or pieces[0].word.part == "p"))

    def _name_end(self, at: int) -> int:
        end = at + 1
        while end < min(at + LONGEST_NAME, len(self.segments)) and self._touches(end):
            piece, last = self.segments[end], self.segments[end - 1]
            both_known = last.matches and piece.matches and piece.matches[0].fame >= KNOWN
            another = both_known and not narrow(piece.matches, last.key)
            if another or not (self._may_be_in_name(piece) or piece.key in word_list("geographic")):
                break
            end += 1
        return end

    def _may_be_in_name(self, piece: Segment) -> bool:
        if piece.key in word_list("imaginary"):
            return True
        if piece.key in word_list("never") or piece.key in word_list("verbs"):
            return False
        return bool(piece.matches) or piece.word is None or len(piece.key) == 1 or piece.word.part != ""

    def _touches(self, at: int) -> bool:
        return self.segments[at - 1].end == self.segments[at].start

    def _around(self, span: Span) -> tuple[str, str]:
        return self.text[max(0, span.start - CONTEXT) : span.start], self.text[span.end : span.end + CONTEXT]

    def _asks_weather(self, span: Span) -> bool:
        return bool(_WEATHER_AFTER.match(self._around(span)[1]))

    def _is_alone(self, span: Span) -> bool:
        return not any(character.isalnum() for character in "".join(self._around(span)))

    def _is_in_list(self, span: Span) -> bool:
        if self.found and _LIST_GAP.fullmatch(self.text, self.found[-1].end, span.start):
            return True
        is_word = self.text[span.start : span.end] in word_list("everyday")
        if span.matches[0].division and span.matches[0].fame >= (FAMOUS if is_word else KNOWN):
            # cities run together: 开封洛阳
            touching = self.starting_at.get(span.end)
            if (self.found and self.found[-1].end == span.start and self.found[-1].matches) or (
                touching and touching.matches and touching.matches[0].fame >= FAMOUS
            ):
                return True
        gap = _LIST_GAP.match(self.text, span.end)
        following = self.starting_at.get(gap.end()) if gap and gap[0] not in "，," else None
        return following is not None and bool(following.matches) and following.matches[0].fame >= KNOWN
