"""Places in Latin letters. The more a name looks like a word, the more its context must vouch for it."""

from dataclasses import replace

from advisor_tools.places import lookup, store
from advisor_tools.places.gazetteer import FAMOUS, KNOWN, RENOWNED, meanings
from advisor_tools.places.lists import word_list
from advisor_tools.places.scanning import other_names
from advisor_tools.places.scanning.spans import CLOSE_KM, NEXT_LEG_KM, Span
from advisor_tools.places.scanning.wording import LIST_WORDS, Cue, Matches, Wording
from advisor_tools.places.spelling import MOST_CORRECTIONS, corrections, slips
from advisor_tools.places.store import Match

AIRPORT_KM = 50
SIZEABLE = 10_000  # people; a smaller town does not turn "rain in store" into a place


def spans(text: str) -> list[Span]:
    return _Scanner(Wording(text)).run()


class _Scanner:
    """Positions are indexes into `tokens`; a range's end is excluded."""

    def __init__(self, text: Wording) -> None:
        self.text, self.tokens = text, text.tokens
        self.last_place_end: int | None = None
        self.corrections_left = MOST_CORRECTIONS

    def run(self) -> list[Span]:
        found, at = [], 0
        while at < len(self.tokens):
            span, end = self._span_at(at), at + 1
            while span and end < len(self.tokens) and self.tokens[end].start < span.end:
                end += 1
            if span and not self._is_no_place(at, end, span):
                found.append(span)
                if not span.needs_company:
                    self.last_place_end = end
            at = end
        return found

    def _is_no_place(self, at: int, end: int, span: Span) -> bool:
        if not span.matches and self.tokens[end - 1].key in word_list("streets and brands"):
            return True
        is_famous = bool(span.matches) and span.matches[0].fame >= FAMOUS
        return (
            other_names.is_person(self.text, at, is_famous)
            or other_names.is_street_or_brand(self.text, at, end)
            or other_names.is_lodging(self.text, at, end, is_famous)
        )

    def _span_at(self, at: int) -> Span | None:
        end, matches = self.text.longest_name(at)
        whole = self._whole_name_end(at, end)
        if whole > end and (span := self._longer_name(at, whole, matches)):
            return span
        if not matches:
            return None
        qualified_end, narrowed = self.text.qualify(end, matches)
        if qualified_end > end and self._may_be_qualified(at, end, narrowed[0]):
            return self._span(at, qualified_end, narrowed)
        best, key = matches[0], self.text.key(at, end)
        if key in word_list("everyday") and best.stands_for and best.stands_for.name.lower() != key:
            return None  # Free State, South Province
        if self._is_mere_word(at, end, best) or not self._is_place(at, end, best):
            return self._doubted(at, end, matches)
        if best.fame < KNOWN and not best.own_name and (better := self._corrected(at, end)):
            return better
        is_wide = best.stands_for or best.in_place_of
        is_prose = (
            self.tokens[at].capital
            and end < len(self.tokens)
            and self.tokens[end].text.islower()
            and self.tokens[end].is_word
        )
        if (
            not (is_wide or is_prose)
            and not self._continues_list(at)
            and (address := self.text.address_end(end))
        ):
            return self._corrected(at, end) or self._span(at, address)  # "Paris, Peru" is not in France
        sure = best.fame >= KNOWN or bool(self._cue(at, end)) or self.text.is_alone(at, end)
        return self._span(at, end, matches) if sure else self._span(at, end, matches).likely()

    def _doubted(self, at: int, end: int, matches: Matches) -> Span | None:
        """A name that its wording does not vouch for, though the other places may."""
        words, key, span = self.tokens[at:end], self.text.key(at, end), self._span(at, end, matches)
        best, capital, is_closed = matches[0], words[0].capital, self.text.is_closed(end)
        is_first_name, is_word = key in word_list("first names"), len(words) == 1 and words[0].is_word
        is_placed = is_closed and bool(self._cue(at, end))
        if self._runs_on(end) or (
            self._is_person(at) and (is_first_name or self.text.word_before(at) != "with")
        ):
            return None
        if self._is_person(at) or self.text.is_described(at) or best.place.kind == "airport":
            if capital and self._is_person(at) and best.fame >= KNOWN:
                return span.likely()
            return span.possible(CLOSE_KM) if capital and not is_word else None
        if is_first_name or key in word_list("everyday"):
            is_reply, is_row = key in word_list("replies"), self.text.is_row(at, end)
            if capital and (self.text.opens_list(end) or (is_row and not (is_reply or is_first_name))):
                return span.likely()
            return span.possible() if is_row or (self._is_leg(at, end) and not is_reply) else None
        if is_word and best.fame < KNOWN:
            if capital and self.text.key(end, end + 1) in ("or", "vs") and self._is_offered(end + 1):
                return span.likely()
            is_leg = self._is_leg(at, end) or (words[0].is_proper and is_closed)
            return span.possible(NEXT_LEG_KM if capital else CLOSE_KM) if is_leg else None
        is_name = (is_placed and not words[0].is_plain) or (capital and words[-1].capital) or len(words) > 3
        is_distinct = len(words) > 1 or best.fame >= KNOWN or (words[0].is_foreign and len(key) > 3)
        if is_name and best.own_name and (is_distinct or (is_placed and len(key) > 3)):
            return span.likely()
        return None if is_word else span.possible(NEXT_LEG_KM if is_placed else CLOSE_KM)

    def _is_offered(self, at: int) -> bool:
        return at < len(self.tokens) and self.tokens[at].capital and bool(self.text.longest_name(at)[1])

    def _is_leg(self, at: int, end: int) -> bool:
        """One of a list, or a phrase of its own with its days: "hue §", "Florence for two"."""
        word, following = self.text.word_before(at), self.text.key(end, end + 1)
        has_days = self.text.is_dated(at, end) or (self.tokens[at].capital and following == "for")
        is_led = not word or word in word_list("weak cues") or word == "with"
        is_listed = self.text.opens_list(end) or self._continues_list(at)
        return self.text.is_closed(end) and (is_listed or (has_days and is_led))

    def _is_mere_word(self, at: int, end: int, best: Match) -> bool:
        """Capitals alone make no place of an obscure name: a Long drive, the Zeitz museum, ISO."""
        word, following = self.tokens[at], self.text.joined(end)
        if end > at + 1 or best.fame >= KNOWN or self._cue(at, end) >= Cue.PLACE:
            return False
        if self.text.is_alone(at, end) or self._is_follow_up(at, end) or self._continues_list(at):
            return False
        if best.place.kind == "airport":
            is_busy = store.towns_within(best.place.latitude, best.place.longitude, AIRPORT_KM, FAMOUS)
            is_flown = any(token.key in word_list("flying") for token in self.tokens)
            return not (is_busy or is_flown or self.text.is_dated(at, end) or self.text.is_on_route(at))
        describes = following is not None and following.text.islower() and not following.is_plain
        return self.text.is_described(at) or (word.is_word and (describes or not self._cue(at, end)))

    def _whole_name_end(self, at: int, end: int) -> int:
        """Where the name really ends, which may be past the part that is known."""
        first = self.tokens[at]
        if end == at:
            if first.is_plain or (first.is_word and not first.is_geographic and not first.is_proper):
                return at
            end += 1
        last = self.text.ends(at)[-1]
        while end < last:
            if self.tokens[end].key in word_list("particles") and end + 1 < last:
                end += 2
            elif self._goes_on(at, end):
                end += 1
            else:
                break
        return end

    def _goes_on(self, at: int, end: int) -> bool:
        """Whether the next word is more of this name, rather than its qualifier, another place or prose."""
        first, token, key = self.tokens[at], self.tokens[end], self.text.key(at, end)
        own = meanings(key) if key in self.text.names else ()
        if own and self.text.qualify(end, own)[0] > end:
            return False
        next_end, following = self.text.longest_name(end)
        is_place = bool(following) and (following[0].fame >= KNOWN or next_end > end + 1)
        is_famous = bool(own) and own[0].fame >= FAMOUS
        if is_famous and is_place:
            return False
        if token.is_geographic:
            return token.capital or not first.capital
        if token.is_plain or token.capital != first.capital or token.text.isupper():
            return False
        return token.capital and not own if token.is_word else token.capital or not is_famous

    def _longer_name(self, at: int, end: int, known_part: Matches) -> Span | None:
        """A name with no exact entry: reworded, misspelt, or unknown. None leaves it to other rules."""
        words, cue, alone = self.tokens[at:end], self._cue(at, end), self.text.is_alone(at, end)
        matches = lookup.read(self.text.key(at, end))
        if matches and (cue or alone or matches[0].fame >= FAMOUS):
            return self._span(at, *self.text.qualify(end, matches))
        foreign = any(not word.is_word for word in words)
        proper = words[-1].is_proper and words[0].capital
        if self._is_person(at) or not (foreign or proper or (known_part and cue >= Cue.PLACE)):
            return None
        if foreign and (cue or proper or alone) and (span := self._corrected(at, end)):
            return span
        owns = (following := self.text.joined(end)) is not None and following.is_possessive
        if not foreign and len(words) == 1 and (cue < Cue.WEATHER or owns):
            return None
        geographic = len(words) > 1 and any(word.is_geographic for word in words)
        if (proper or cue >= Cue.PLACE) and (address := self.text.address_end(end)):
            return self._span(at, address)
        if known_part and known_part[0].fame >= FAMOUS and not (geographic or known_part[0].stands_for):
            is_inner = (
                self.text.joined(at) and self.tokens[at - 1].capital and not self.tokens[at - 1].is_plain
            )
            if not (is_inner or words[0].is_word or words[0].key in word_list("first names")):
                return self._span(at, end, known_part)  # Amsterdam Centraal
        if any(word.is_foreign for word in words) and self.text.is_row(at, end):
            return self._span(at, end)
        if len(words) == 1 and not words[0].is_foreign and cue < Cue.WEATHER:  # in Greek
            return self._span(at, end) if words[0].key in word_list("imaginary") else None
        meant = (
            cue == Cue.WEATHER
            or (cue == Cue.PLACE and (proper or geographic))
            or (proper and (geographic or self._continues_list(at)))
            or (known_part and (alone or (proper and cue == Cue.WEAK)))
        )
        return self._span(at, end) if meant else None

    def _corrected(self, at: int, end: int) -> Span | None:
        self.corrections_left -= 1
        for stop in range(end, at, -1) if self.corrections_left >= 0 else ():
            key = self.text.key(at, stop)
            for guess in (corrections, slips) if self.text.address_end(stop) else (corrections,):
                qualified_end, matches = self.text.qualify(stop, guess(key))
                if matches and qualified_end >= end and not self.text.address_end(qualified_end):
                    return replace(self._span(at, qualified_end, matches), misspelt=True)
        return None

    def _is_place(self, at: int, end: int, best: Match) -> bool:
        words, key, cue = self.tokens[at:end], self.text.key(at, end), self._cue(at, end)
        capital, proper = words[0].capital, words[-1].is_proper
        ordinary, first_name = all(word.is_word for word in words), key in word_list("first names")
        if self.text.is_alone(at, end):
            return key not in word_list("replies") and (not ordinary or len(words) > 1 or best.fame >= KNOWN)
        if best.place.kind == "airport" and self.text.is_on_route(at):
            return True
        if self._is_person(at) and (ordinary or first_name or best.fame < FAMOUS):
            return False
        if self._runs_on(end) and best.fame < FAMOUS and cue < Cue.PLACE:
            return False
        if self._is_follow_up(at, end) and (not ordinary or best.fame >= KNOWN) and not first_name:
            return True
        if key in word_list("everyday"):
            opens = capital and bool(cue) and best.fame >= KNOWN and key not in word_list("replies")
            return proper or opens or self._stands_out(at, end, cue)
        if first_name:
            following = self.text.joined(end)
            is_heading = not at and following is not None and following.key in ("with", "for", "trip")
            return cue >= Cue.PLACE or ((bool(cue) or is_heading) and best.fame >= FAMOUS)
        if best.fame >= (RENOWNED if ordinary and not (best.listed or cue or capital) else FAMOUS):
            return True
        if ordinary and not proper:
            is_name = len(words) > 1 and not words[0].is_plain  # unlike "the village"
            asked = is_name or (best.place.population >= SIZEABLE and self._stands_out(at, end, cue))
            return (capital and best.fame >= KNOWN and bool(cue)) or (asked and cue == Cue.WEATHER)
        if len(key) <= 3 and not proper:
            return cue == Cue.WEATHER
        if cue:
            return cue >= Cue.PLACE or capital or len(words) > 1 or best.fame >= KNOWN
        return not ordinary and (proper or best.fame >= KNOWN)

    def _is_follow_up(self, at: int, end: int) -> bool:
        """A short turn that names nothing else: "what about bath?"."""
        is_asked = at <= 3 and self.text.key(0, at) in (
            "and",
            "or",
            "what about",
            "how about",
            "and what about",
        )
        return is_asked and end == len(self.tokens) and self.text.key(at, end) not in word_list("replies")

    def _stands_out(self, at: int, end: int, cue: Cue) -> bool:
        """A word in lower case, with nothing after it that it could describe: "in nice today"."""
        led = self.text.word_before(at) in ("in", "for", "to", "visit")
        return led and self.text.is_closed(end) and cue >= Cue.PLACE and not self.text.is_cased

    def _may_be_qualified(self, at: int, end: int, best: Match) -> bool:
        """`Nice, France` is one place, but in `best in Texas` the first word is none."""
        first, qualifier = self.tokens[at], self.tokens[end]
        if not first.is_word or end > at + 1:
            return True
        if qualifier.key == "in" and not qualifier.text.isupper():
            return self._is_place(at, end, best)
        addressed = first.capital and qualifier.before == "," and first.key not in word_list("replies")
        return addressed or first.is_proper or best.fame >= KNOWN or self._cue(at, end) >= Cue.PLACE

    def _cue(self, at: int, end: int) -> Cue:
        return self.text.cue(at, end) or (Cue.WEAK if self._continues_list(at) else Cue.NONE)

    def _continues_list(self, at: int) -> bool:
        if at == self.last_place_end:
            return self.tokens[at].before.strip("§") in (",", "/", "&", "、", "+", ";")
        return at - 1 == self.last_place_end and self.tokens[at - 1].key in LIST_WORDS

    def _runs_on(self, at: int) -> bool:
        """Into another capitalised word, as a person's or a company's name does."""
        token = self.text.joined(at)
        return token is not None and token.capital and token.is_word and not token.is_plain

    def _is_person(self, at: int) -> bool:
        word, earlier = self.text.word_before(at), (token.key for token in self.tokens[max(0, at - 5) : at])
        return word in word_list("person cues") and (
            word != "with" or word_list("exchanges").isdisjoint(earlier)
        )

    def _span(self, at: int, end: int, matches: Matches = ()) -> Span:
        return Span(self.tokens[at].start, self.tokens[end - 1].end, matches)
