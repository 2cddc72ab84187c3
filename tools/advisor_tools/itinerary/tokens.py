"""One line or cell to tokens: day numbers, dates, lengths, places and the words that join them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import pairwise

from advisor_tools import dates, places
from advisor_tools.dates import DateRange
from advisor_tools.dates.order import month_first
from advisor_tools.itinerary import names, words
from advisor_tools.itinerary.names import Name
from advisor_tools.text import HAN, fold, has_han, read_number

LONGEST_LINE = 4000
TIMING = ("number", "date", "nights", "days")
_FRAGMENT = re.compile(rf"[{HAN}]+|[a-zà-ž](?:[a-zà-ž']| (?=[a-zà-ž]))*")
_FILLER = re.compile("^(?:(?:in|at|the|for|and|on|near|by) )+|(?: (?:for|on|by|and|in)\\b.*)$")
_TRAINS = ("AVE", "ICE", "KTX", "TGV")  # also airports' codes
_LEADS_TO_A_PLACE = ("to", "arrive", "from", "back", "check_in", "sleep")
_JOINT = re.compile(r"(?<![A-Za-z])[-–]|[-–](?![A-Za-z])|[—→>]")  # the scanner reads on through these
_LONE_CODE = re.compile(r"(?<=\()[A-Z]{3}(?=\))|(?<![A-Za-z])(?<![a-z] )[A-Z]{3}(?= \d\d?(?::\d\d|[A-Z]{3}))")
_QUANTITY = re.compile(r" ?(?:h\b|hours?|km|小时|公里|分|元|stars?|★|/5)")


@dataclass(frozen=True)
class Dated:
    """A date, and how fully it was written."""

    dates: DateRange
    typed: str
    has_month: bool = True
    has_year: bool = True
    weekday: int | None = None
    is_until: bool = False


@dataclass
class Token:
    kind: str  # one of TIMING, "place", or a kind of `words.CUES`
    start: int
    end: int
    gap: str = ""  # the unread words before it
    name: Name = field(default=Name(""))
    dated: Dated | None = None
    numbers: tuple[int, int] = (0, 0)  # the first and last day's, or a length twice
    role: str = ""  # given by the grammar

    @property
    def is_stay(self) -> bool:
        """Whether it is a range of days, written in full."""
        return (
            self.dated is not None and self.dated.has_month and self.dated.dates.start < self.dated.dates.end
        )


@dataclass
class Scanner:
    """Reads the lines of one document, carrying along the dates that a bare "22nd" is counted from."""

    today: date
    anchor: DateRange | None = None
    near: tuple[places.Place, ...] = ()
    day_first: bool = False
    is_file: bool = False

    def tokens(self, text: str, is_place: bool = False) -> list[Token]:
        """`is_place` says that the text stands where a place should, as in a column of cities."""
        text = text[:LONGEST_LINE]
        folded = fold(text)
        found = list(_counts(folded))
        found += self._dates(_masked(text, found), folded)
        for one, other in pairwise(token for token in found if token.dated and self.is_file):
            if words.EITHER.fullmatch(folded, one.end, other.start):  # not decided yet
                one.role = other.role = "decoy"
        found += _airports(text, _masked(folded, found))
        found += _places(_masked(text, found), folded)
        cues = words.CUE.finditer(_masked(folded, found))
        found = _in_order([*found, *(Token(cue.lastgroup or "", *cue.span()) for cue in cues)], folded)
        return _in_order([*found, *_guesses(text, folded, found, is_place)], folded)

    def _dates(self, text: str, folded: str) -> Iterator[Token]:
        if not re.search(r"[\w]", text):
            return
        spelt = month_first(text) if self.day_first else text
        for mention in dates.scan(_without_clocks(spelt), self.today, self.anchor):
            start, end, value = mention.start, mention.end, mention.holiday_break or mention.value
            phrase = folded[start:end]
            if mention.kind == "duration" and mention.length_days:
                yield Token("days", start, end, numbers=(mention.length_days,) * 2)
            elif isinstance(value, DateRange) and mention.kind not in ("time", "now"):
                if re.fullmatch(r"\d+\.\d+", phrase) and _QUANTITY.match(folded, end):
                    continue
                has_month = mention.kind in ("day", "range", "until") and bool(words.HAS_MONTH.search(phrase))
                dated = Dated(
                    DateRange(value.start, value.end),
                    text[start:end],
                    has_month,
                    bool(words.HAS_YEAR.search(phrase)),
                    _weekday(phrase, folded[end : end + 8]) if has_month else None,
                    mention.kind == "until",
                )
                yield Token("date", start, end, dated=dated)


def _without_clocks(text: str) -> str:
    """A time of day never narrows a stay, nor joins a departure to an arrival as one range."""
    return re.sub(
        r"[然随]后|(?<![\d:])T?\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?", lambda m: "§" * len(m[0]), text
    )


def _weekday(phrase: str, after: str) -> int | None:
    found = words.WEEKDAY.search(phrase) or words.WEEKDAY.match(after.lstrip(" "))
    if not found or (found.start() > 0 and re.search(r"\d.*[-~到至]", phrase[: found.start()])):
        return None
    if found[1]:
        return "mon tue wed thu fri sat sun".split().index(found[1])
    return min("一二三四五六日天".index(found[2]), 6)


def _counts(folded: str) -> Iterator[Token]:
    numbered = []
    for found in words.DAY_NUMBER.finditer(folded):
        first, *rest = (int(read_number(part) or 0) for part in found.groups() if part)
        numbered.append(Token("number", *found.span(), numbers=(first, max([first, *rest]))))
    ends = {token.numbers[1] for token in numbered}
    for found in words.MORE_DAYS.finditer(folded, numbered[0].end) if numbered else ():
        first, last = (int(read_number(part or found[1]) or 0) for part in found.groups())
        if first - 1 in ends and last >= first:
            numbered.append(Token("number", *found.span(), numbers=(first, last)))
            ends.add(last)
    nths = list(words.NTH_DAY.finditer(folded))
    if numbered or any(found[0].endswith("day") for found in nths):
        for found in nths:
            numbers = [words.ORDINALS.index(n) + 1 for n in found.groups() if n]
            numbered.append(Token("number", *found.span(), numbers=(numbers[0], max(numbers))))
        for found in words.OPENING_DAYS.finditer(folded):
            numbered.append(Token("number", *found.span(), numbers=(1, int(read_number(found[1]) or 1))))
    yield from numbered
    for found in words.NIGHTS.finditer(_masked(folded, numbered)):
        yield Token("nights", *found.span(), numbers=(int(read_number(found[1] or found[2]) or 1),) * 2)
    for found in re.finditer(words.CUES["outing"], folded):  # before 一日 is taken for a date
        yield Token("outing", *found.span())


def _airports(text: str, folded: str) -> Iterator[Token]:
    """Codes count in pairs, in brackets and before a time. Alone they are too often words."""
    spans = {found.span() for found in _LONE_CODE.finditer(text) if folded[found.start()] != "§"}
    for pair in words.AIRPORT_PAIR.finditer(folded):
        codes = text[slice(*pair.span(1))], text[slice(*pair.span(2))]
        is_marked = pair[0][3:] != " " and ("to" not in pair[0][3:] or words.TICKET.search(folded))
        is_coded = all(map(str.isupper, codes)) and (pair[0][3:] != " " or not text.isupper())
        if all(map(names.airport, codes)) and (
            is_coded or is_marked or not any(map(names.is_ordinary, codes))
        ):
            spans |= {pair.span(1), pair.span(2)}
    for start, end in spans:
        if (name := names.airport(text[start:end])) and not words.CUE.fullmatch(folded, start, end):  # dep
            yield Token("place", start, end, name=name)


def _places(text: str, folded: str) -> Iterator[Token]:
    previous: Token | None = None
    unbranded = words.HOTEL_CHAIN.sub(lambda chain: ";" * len(chain[0]), text)
    for mention in places.scan(_JOINT.sub(";", unbranded)):
        start, end = mention.start, mention.end
        cue = words.CUE.match(folded, start)
        if mention.place is None or text[start:end] in _TRAINS or (cue and cue.end() >= end):
            continue
        token = Token("place", start, end, name=names.scanned(text[start:end], mention.place, mention.sure))
        if words.LENDS_BEFORE.match(folded, end) or words.LENDS_AFTER.search(
            folded[max(start - 16, 0) : start]
        ):
            token.role = "decoy"
        elif words.LODGING_AFTER.match(folded, end) or words.LODGING_BEFORE.search(
            folded[max(start - 16, 0) : start]
        ):
            token.name = replace(token.name, sure=False, is_lent=True)
        gap = text[previous.end : start] if previous else None
        is_terminal = gap == "" and words.CLOCK.search(folded) and words.TICKET.search(folded)  # 拉萨贡嘎
        if previous and (is_terminal or (gap == " " and names.is_station(token.name, previous.name))):
            previous.end = end
        else:
            yield (previous := token)


def _guesses(text: str, folded: str, found: list[Token], is_place: bool) -> Iterator[Token]:
    """Unread words that stand where a place should: beside an arrow, after 宿, alone after a date."""
    for before, after in pairwise([Token("edge", 0, 0), *found, Token("edge", len(text), len(text))]):
        pieces = list(_FRAGMENT.finditer(folded, before.end, after.start))
        for piece in pieces[:4]:
            left = before.kind if piece is pieces[0] else ""
            right = after.kind if piece is pieces[-1] else ""
            trimmed = _FILLER.sub("", piece[0])
            start = piece.start() + piece[0].find(trimmed)
            typed, beside = text[start : start + len(trimmed)], {left, right}
            is_whole = len(pieces) == 1 and "lodging" not in beside
            is_certain = "arrow" in beside or (is_whole and ("nights" in beside or left == "sleep"))
            is_certain |= is_whole and is_place and left == "edge"
            is_likely = is_place or left in _LEADS_TO_A_PLACE or right == "to" or "dash" in beside
            is_likely |= is_whole and (bool(beside & {*TIMING}) or beside <= {"edge", "break"})
            is_likely |= (right if has_han(typed) else left) == "lodging"
            is_likely |= bool(words.CLOCK.search(folded, max(start - 7, 0), start))
            is_code = typed.isascii() and folded[piece.end() : piece.end() + 1].isdigit()
            if "place" in beside or is_code or not (is_certain or is_likely):
                continue
            name = names.in_slot(typed, is_certain, is_place)
            is_street = name and words.LENDS_BEFORE.match(folded, start + len(name.typed))
            if name and (name.matches or "lodging" not in beside) and not is_street:
                yield Token(
                    "place", start, start + len(name.typed), name=replace(name, is_lent=left == "lodging")
                )


def _masked(text: str, tokens: list[Token]) -> str:
    characters = list(text)
    for token in tokens:
        characters[token.start : token.end] = "§" * (token.end - token.start)
    return "".join(characters)


def _in_order(tokens: list[Token], folded: str) -> list[Token]:
    ordered = sorted(tokens, key=lambda token: token.start)
    for end, token in zip([0, *(token.end for token in ordered)], ordered, strict=False):
        token.gap = folded[end : token.start].strip(" :*_\"'#=")
    return ordered
