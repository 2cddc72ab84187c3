"""A text in Latin letters, and what it holds: names, their qualifiers, and cues that one is a place."""

import re
from enum import IntEnum

from advisor_tools.places import lookup
from advisor_tools.places.gazetteer import KNOWN, known, meanings
from advisor_tools.places.lists import abbreviations, word_list
from advisor_tools.places.qualifiers import area_codes, narrow
from advisor_tools.places.scanning.tokens import Token, tokenise
from advisor_tools.places.store import Match
from advisor_tools.text import has_han

LONGEST_NAME, LONGEST_QUALIFIER = 7, 4  # words
LONGEST_ABBREVIATION = 6  # letters
WEATHER_REACH = 9  # words from "rain" to "in"
SMALL_TOWN, VILLAGE = KNOWN - 5, KNOWN - 15
LIST_WORDS = ("and", "or", "vs", "versus", "then", "to", "than")
_BEFORE_DATES = ("on", "in", "for", "from", "till", "until")
_ARROWS = ("-", "–", "→", "->", ">", "/")
_CHINESE_CUE = re.compile("[在去到飞回从]$")
_CHINESE_WEATHER = re.compile("§*的?(?:天气|气温|呢)")

Matches = tuple[Match, ...]


class Cue(IntEnum):
    NONE = 0
    WEAK = 1  # "for X", "X tomorrow", one of a list
    PLACE = 2  # "in X", "visit X"
    WEATHER = 3  # "weather in X", "X forecast"


class Wording:
    """Positions are indexes into `tokens`; a range's end is excluded."""

    def __init__(self, text: str) -> None:
        self.tokens = tokenise(text)
        self.names = known(self.key(at, end) for at in range(len(self.tokens)) for end in self.ends(at))
        self.is_cased = any(token.is_proper and not token.is_plain for token in self.tokens)
        self._codes = set(filter(lookup.coded, {token.text for token in self.tokens if len(token.text) == 3}))
        self._is_chinese = has_han(text)
        self._dates = len(re.findall("§+", text))

    def key(self, at: int, end: int) -> str:
        return "".join(t.key if t.is_possessive else f" {t.key}" for t in self.tokens[at:end]).lstrip()

    def ends(self, at: int) -> range:
        """Each end that a name starting here could have."""
        end = min(at + 1, len(self.tokens))
        while end < at + LONGEST_NAME and self.joined(end):
            end += 1
        return range(at + 1, end + 1)

    def joined(self, at: int) -> Token | None:
        """The word here, if nothing parts it from the one before."""
        return self.tokens[at] if 0 <= at < len(self.tokens) and self.tokens[at].joined else None

    def word_before(self, at: int) -> str:
        return self.tokens[at - 1].key if self.joined(at) else ""

    def is_alone(self, at: int, end: int) -> bool:
        return at == 0 and end == len(self.tokens) and not self._is_chinese

    def longest_name(self, at: int) -> tuple[int, Matches]:
        for end in reversed(self.ends(at)):
            if end == at + 1 and (coded := lookup.coded(self.tokens[at].text)) and self._is_code(at):
                return end, coded
            key, words = self.key(at, end), self.tokens[at:end]
            side = lookup.SIDE.fullmatch(key)
            if side and side[2] in self.names and (found := lookup.read(key)) and found[0].stands_for:
                return end, found
            if key not in self.names or (len(words) == 2 and words[1].is_possessive):  # Sarah's, not Sarahs
                continue
            is_phrase = len(words) > 1 or self.word_before(at) == "the"  # "the US", not "tell us"
            if not all(word.is_plain for word in words) or (is_phrase and meanings(key)[0].listed):
                return end, meanings(key)
        return at, ()

    def qualify(self, end: int, matches: Matches) -> tuple[int, Matches]:
        """Past each following area that holds one of the matches."""
        for _ in range(lookup.MOST_QUALIFIERS):
            options = ((stop, narrow(matches, key)) for stop, key in self._qualifiers(end))
            stop, narrowed = next((option for option in options if option[1]), (end, ()))
            # In "Paris, Texas or Rome" the comma may be a list's; trust it only for a place of some size.
            if not narrowed or (
                narrowed[0].fame < min(SMALL_TOWN, matches[0].fame) and self._list_goes_on(stop)
            ):
                break
            end, matches = stop, narrowed
        return end, matches

    def address_end(self, at: int) -> int | None:
        """The end of an area that is written as the rest of an address."""
        if at >= len(self.tokens) or self.tokens[at].before != "," or self.tokens[at].key == "in":
            return None
        for stop, key in self._qualifiers(at):
            is_area = meanings(key)[0].stands_for if meanings(key) and len(key) > 2 else area_codes(key)
            if is_area:
                return None if self._list_goes_on(stop) else stop
        return None

    def cue(self, at: int, end: int) -> Cue:
        first, last = self.tokens[at], self.tokens[end - 1]
        lead = at - 1 if first.capital and self.word_before(at) == "the" else at
        word, earlier = self.word_before(lead), self.word_before(lead - 1)
        following = token.key if (token := self.joined(end)) else ""
        recent = (token.key for token in self.tokens[max(0, lead - WEATHER_REACH) : lead])
        if (
            (word == "in" and not word_list("weather").isdisjoint(recent))
            or (word == "is" and first.capital and earlier in word_list("weather"))
            or (word in ("for", "at", "of", "near", "around") and earlier in word_list("reports"))
            or (following in word_list("reports") and first.is_proper)
            or _CHINESE_WEATHER.match(last.after)
        ):
            return Cue.WEATHER
        if (
            word in word_list("place cues")
            or (word in ("to", "from") and earlier in word_list("travel"))
            or _CHINESE_CUE.search(first.before)
        ):
            return Cue.PLACE
        if (
            word in word_list("weak cues")
            or not word_list("reports").isdisjoint((word, following))
            or self.is_dated(at, end)
            or (self.opens_list(end) and (bool(following) or not first.is_word))
            or (first.capital and (first.before.endswith(_ARROWS) or last.after.startswith(_ARROWS)))
        ):
            return Cue.WEAK
        return Cue.NONE

    def is_dated(self, at: int, end: int) -> bool:
        """As a leg is: "Florence for §", "Day 2: Florence", "Wanaka x2"."""
        first, following = self.tokens[at], self.joined(end)
        last = following if following and following.key in _BEFORE_DATES else self.tokens[end - 1]
        if last.after.lstrip(",").startswith("§") or (following and following.key == "x"):
            return True
        return bool(re.search(r"[\d§]:?$", first.before)) and (first.capital or self.is_closed(end))

    def is_row(self, at: int, end: int) -> bool:
        """All that stands beside one of several dates ("§ Theth, § Plav"), or beside the only one."""
        following = self.joined(end)
        is_bounded = not self.joined(at) and not (following and following.key not in ("on", "for", "the"))
        is_whole = (
            not at
            and self.tokens[at].capital
            and len(self.tokens) - end < 3
            and "," not in self.tokens[end - 1].after
        )
        return is_bounded and self.is_dated(at, end) and (self._dates > 2 or is_whole)

    def is_described(self, at: int) -> bool:
        return self.word_before(at) in word_list("determiners")

    def opens_list(self, end: int) -> bool:
        if self.joined(end):
            return self.tokens[end].key in LIST_WORDS and self._list_goes_on(end)
        is_item = self.tokens[end - 1].after == "," and self.key(end - 1, end) not in word_list("replies")
        return is_item and self._list_goes_on(end, VILLAGE)

    def is_closed(self, end: int) -> bool:
        """Whether nothing follows that the word could describe: "nice today", but not "nice weather"."""
        following = self.joined(end)
        return following is None or (following.is_plain and following.key not in word_list("weather"))

    def _is_code(self, at: int) -> bool:
        token, cue = self.tokens[at], self.cue(at, at + 1)
        if len(token.key) == 3 and (not token.is_word or self.is_on_route(at)):
            return True
        return cue >= Cue.PLACE or (len(token.key) == 4 and (bool(cue) or self.is_alone(at, at + 1)))

    def is_on_route(self, at: int) -> bool:
        """DUB is a word, but not in DUB-AMS, nor where a ticket has other codes."""
        text = self.tokens[at].text
        return text in self._codes and len(self._codes) > 1 and bool(self.cue(at, at + 1))

    def _qualifiers(self, at: int) -> list[tuple[int, str]]:
        """The ways to read what follows a name as the area it lies in, longest first."""
        if at >= len(self.tokens) or not (self.joined(at) or self.tokens[at].before in (",", "，", "(")):
            return []
        starts = [start for start in (at, at + 1, at + 2) if self.key(at, start) in ("", "in", "in the")]
        return [
            (stop, self.key(start, stop))
            for start in starts
            for stop in reversed(self.ends(start)[:LONGEST_QUALIFIER])
            if self._can_qualify(start, stop)
        ]

    def _can_qualify(self, at: int, end: int) -> bool:
        token, key = self.tokens[at], self.key(at, end)
        is_reply = key in word_list("replies")
        if end > at + 1 or not (token.is_plain or is_reply):
            return (
                key in self.names
                or key in abbreviations()
                or (len(key) <= LONGEST_ABBREVIATION and bool(area_codes(key)))
            )
        # OR, IN and ME are states only in capitals, or closing a clause after a comma.
        closes = token.before == "," and not self.joined(end) and not token.after.startswith("§")
        return len(key) == 2 and (token.text.isupper() or (closes and not is_reply))

    def _list_goes_on(self, at: int, fame: int = KNOWN) -> bool:
        if at < len(self.tokens) and self.tokens[at].key in LIST_WORDS:
            at += 1
        elif at < len(self.tokens) and self.tokens[at].before.strip("§") != ",":
            return False
        keys = (self.key(at, end) for end in self.ends(at))
        return any(key in self.names and meanings(key)[0].fame >= fame for key in keys)
