"""A question as a row of tokens: figures, dates, places, known phrases and unknown words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from advisor.conversation.focus import DAY_TRIP_KM
from advisor.reading import figures, vocabulary
from advisor.reading.bare_days import bare_days
from advisor.reading.figures import Figure
from advisor.reading.tags import Tag
from advisor.reading.words import BREAKS, split_words, words_of
from advisor_tools import dates, places
from advisor_tools.dates.ranges import lasting, length, moved, one_day, overlap
from advisor_tools.dates.values import DateMention, DateRange, MentionKind
from advisor_tools.places import Place, PlaceMention
from advisor_tools.text import HAN, NUMBER, fold, read_number

# "stop" is a place or date whose weather is wanted. A "part" is a sight in a stop, or the area around one.
Role = Literal["stop", "origin", "home", "passing", "ruled_out", "part", "unplaced"]

STATION_KM = 12
LONG_AFTER = 240  # days
_TAKEN = "§"
_OFTEN_MISSPELT = """weather forecast temperature umbrella humidity sunscreen raining jacket sunrise sunset
    thunderstorm fahrenheit celsius packing precipitation""".split()
_WITHIN_DATES: dict[Tag, re.Pattern[str]] = {
    "longer": re.compile("more|extra|another|多|再|续"),
    "shorter": re.compile("less|fewer|少"),
    "bygone": re.compile(r"last (?:year|summer|winter|spring|autumn|fall)|years? ago|去年|前年|年前"),
    "those_days": re.compile("that|those|那|same (?:days|dates)$"),
    "start": re.compile("start|begin|leav|起|开始|出发"),
}
_PART_OF_TRIP = re.compile(
    r"(?<![a-z])(?:day ?|d)(?P<nth>[1-9]\d?)(?![\d:])"
    rf"|(?:the )?(?P<end>first|last|final|头|开始|最后|后面) ?(?P<count>{NUMBER}|couple of|few) ?"
    r"(?:days|nights|天)(?! of (?!the|our|my)|去|到|在)"
    r"|(?:the |^)(?P<week>first|second) week(?! (?:of|in) |end)"
    r"|(?P<middle>the middle day|中间那一?天)"
    r"|(?P<again>下周的?同一天)|(?P<rest>the rest of the (?:week|stay))"
    rf"|(?P<fewer>{NUMBER}) (?:less|fewer) (?:night|day)s?"
)
_COMMON_SIGHT = re.compile("[东西南北][湖山]")
_PAUSE = re.compile(f"(?<=[{HAN}]) +(?=[{HAN}])")  # a space typed for a comma
_ENDINGS = (
    ("s", ""),
    ("es", ""),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
    ("ly", ""),
    ("ies", "y"),
)


# A turn is scanned again on each place's clock. Anchors are no keys: equal ones may differ in their hours.
_scan_once = lru_cache(maxsize=128)(dates.scan)


@dataclass(eq=False)
class Token:
    start: int
    end: int
    text: str  # as typed
    tags: set[Tag] = field(default_factory=set)
    place: PlaceMention | None = None
    date: DateMention | None = None
    figure: Figure | None = None
    role: Role = "stop"

    @property
    def found(self) -> Place | None:
        return self.place.place if self.place else None

    @property
    def is_day(self) -> bool:
        """Whether it says when, rather than for how long or at what hour."""
        return self.date is not None and self.kind not in ("time", "duration", "shift", "until")

    @property
    def kind(self) -> MentionKind | None:
        """Of a date."""
        return self.date.kind if self.date else None

    def has(self, *tags: Tag) -> bool:
        return not self.tags.isdisjoint(tags)


def scan_dates(text: str, today: date, anchor: DateRange | None) -> list[DateMention]:
    """Figures and Chinese names are hidden first, or "20 to 25 degrees" and 嵩明天气 would hold dates."""
    parts = list(_parts_of(anchor, fold(text), today)) if anchor and anchor.end >= today else []
    hidden = [*(found[:2] for found in figures.with_units(fold(text))), *places.evident_names(text)]
    scan = dates.scan if anchor else _scan_once
    others = scan(hide(text, [*hidden, *((part.start, part.end) for part in parts)]), today, anchor)
    return sorted([*parts, *others], key=lambda mention: mention.start)


def _parts_of(trip: DateRange, folded: str, today: date) -> Iterator[DateMention]:
    """Days counted within the dates under discussion: "day 3", "the last two days", 头两天."""
    for found in _PART_OF_TRIP.finditer(folded):
        if found["nth"]:
            yield DateMention(*found.span(), "day", one_day(moved(trip.start, int(found["nth"]) - 1)))
        elif found["again"]:
            yield DateMention(*found.span(), "shift", length_days=7)
        elif found["rest"]:
            if trip.start > today and length(trip) > 1:
                yield DateMention(*found.span(), "range", DateRange(trip.start, trip.end))
        elif found["fewer"]:
            yield DateMention(*found.span(), "duration", length_days=int(read_number(found["fewer"]) or 1))
        elif found["middle"]:
            yield DateMention(*found.span(), "day", one_day(moved(trip.start, length(trip) // 2)))
        elif found["week"]:
            if week := overlap(lasting(moved(trip.start, 7 * (found["week"] == "second")), 7), trip):
                yield DateMention(*found.span(), "range", week)
        elif (count := int(read_number(found["count"]) or 2)) < length(trip):
            start = trip.start if found["end"] in ("first", "头", "开始") else moved(trip.end, 1 - count)
            yield DateMention(*found.span(), "range", lasting(start, count))


def tokenise(text: str, today: date, anchor: DateRange | None, known: Sequence[Place]) -> list[Token]:
    folded = fold(text)
    tokens: list[Token] = []

    def rest(source: str) -> str:
        return hide(source, [(token.start, token.end) for token in tokens])

    def add(start: int, end: int, *tags: Tag) -> Token:
        tokens.append(Token(start, end, text[start:end], set(tags)))
        return tokens[-1]

    for start, end, figure in figures.with_units(folded):
        add(start, end, "figure").figure = figure
    for when in scan_dates(text, today, anchor):
        changes = (tag for tag, cue in _WITHIN_DATES.items() if cue.search(folded, when.start, when.end))
        add(when.start, when.end, "date", *changes).date = when
    for where in places.scan(rest(text), near=known):
        add(where.start, where.end, "place").place = where
    for where in _named_again(rest(text), known):
        add(where.start, where.end, "place").place = where
    for one, other in pairwise(sorted((token for token in tokens if token.place), key=lambda t: t.start)):
        if folded[one.end : other.start].strip() in ("-", "—", "——", ">"):  # 杭州—槟城
            add(one.end, other.start, "to")
        elif _is_within(other, one, folded[one.end : other.start]):
            one.end, one.text = other.end, text[one.start : other.end]
            tokens.remove(other)
    names, dated = [t.place for t in tokens if t.place], [t.date for t in tokens if t.date]
    for when in bare_days(rest(folded), names, dated, today):
        add(when.start, when.end, "date").date = when
    days = {t: t.date.value for t in tokens if t.is_day and t.date and isinstance(t.date.value, DateRange)}
    soonest = min((other.start for other in days.values() if other.start >= today), default=None)
    for token, past in days.items():  # beside days to come, a week or month gone by is background
        if past.end < today and length(past) > 1 and soonest:
            token.tags.add("bygone")
        elif (
            soonest
            and (past.start - soonest).days > LONG_AFTER
            and (token is next(iter(days)) or "year" in token.text)
            and not re.search(r"\d{4}|next|明年", token.text)
        ):
            token.tags.add("bygone")  # told first, it is the one just past and not next year's
    for start, end, figure in figures.bare(rest(folded)):
        add(start, end, "figure").figure = figure
    for start, end, tags in _phrases(_PAUSE.sub(lambda gap: ",".ljust(len(gap[0])), rest(folded))):
        add(start, end, *tags)
    tokens.sort(key=lambda token: token.start)
    return tokens


def _is_within(part: Token, town: Token, gap: str) -> bool:
    """One address: London Kings Cross, Brussels Nord, 双桥区避暑山庄."""
    is_titled = gap == " " and part.text.istitle() and town.text.istitle()
    if not gap and part.found and town.found and _COMMON_SIGHT.fullmatch(part.text):
        return town.found.kind == "town" and part.found.distance_km(town.found) > DAY_TRIP_KM  # 惠州西湖
    if not (part.found and town.found and (is_titled or (not gap and town.text[-1] == "区"))):
        return False
    return part.text in ("Nord", "Sud", "Central") or 0 < part.found.distance_km(town.found) < STATION_KM


def _named_again(text: str, known: Sequence[Place]) -> Iterator[PlaceMention]:
    """A place under discussion needs no context to be one: "put Florence first". "Nice" still does."""
    text = fold(text)
    names = {fold(name): place for place in known for name in (place.name, place.name_zh) if name}
    names = {
        name: place
        for name, place in names.items()
        if name in text and words_of(name) not in vocabulary.phrases()
    }
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    for found in re.finditer(f"(?<![A-Za-z])(?:{pattern})(?![A-Za-z])", text) if names else ():
        yield PlaceMention(*found.span(), names[found[0]])


def hide(text: str, spans: Sequence[tuple[int, int]], filler: str = _TAKEN) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = filler * (end - start)
    return "".join(characters)


def _phrases(folded: str) -> Iterator[tuple[int, int, frozenset[Tag]]]:
    """The longest known phrase at each word. No phrase reaches across a place or a date."""
    offset = 0
    for stretch in folded.split(_TAKEN):
        spans = list(split_words(stretch))
        words = [_known_form(word) for _, _, word in spans]
        index = 0
        while index < len(words):
            length, tags = _longest(words, index)
            yield offset + spans[index][0], offset + spans[index + length - 1][1], tags
            index += length
        offset += len(stretch) + 1


def _longest(words: Sequence[str], index: int) -> tuple[int, frozenset[Tag]]:
    tag: Tag = "break" if words[index] in BREAKS else "unknown"
    found = 1, frozenset({tag})
    growing: list[vocabulary.Phrase] = [()]
    for position in range(index, len(words)):
        word = words[position]
        forms = [word, word[:-1]] if len(word) > 3 and word.endswith("s") else [word]
        growing = [
            grown for start in growing for form in forms if (grown := (*start, form)) in vocabulary.openings()
        ]
        if not growing:
            break
        if phrase := next((phrase for phrase in growing if phrase in vocabulary.phrases()), None):
            found = len(phrase), vocabulary.phrases()[phrase]
    return found


def _known_form(word: str) -> str:
    """The word, or else its stem, or else the weather word that it misspells."""
    if len(word) < 4 or not vocabulary.words().isdisjoint((word, word.removesuffix("s"))):
        return word
    stems = [word.removesuffix(ending) + added for ending, added in _ENDINGS if word.endswith(ending)]
    stems += [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]  # "stopping"
    if stem := next((stem for stem in stems if len(stem) > 2 and (stem,) in vocabulary.openings()), None):
        return stem
    alike = [known for known in _OFTEN_MISSPELT if known[0] == word[0]]
    return next(iter(get_close_matches(word, alike, n=1, cutoff=0.83)), word)
