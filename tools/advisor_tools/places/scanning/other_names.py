"""A town's name inside the name of something else: Ms Reading, Oxford Street, Hotel Berlin, Canada Goose."""

import re

from advisor_tools.places.gazetteer import KNOWN, meanings
from advisor_tools.places.lists import word_list
from advisor_tools.places.scanning.wording import Wording

LONGEST_FORENAMES = 2  # words


def is_person(text: Wording, at: int, is_famous: bool) -> bool:
    for start in range(at, max(at - LONGEST_FORENAMES - 1, 0), -1):
        before, gap = text.tokens[start - 1], text.tokens[start].before
        if before.key in word_list("titles") and gap in ("", ".", ":"):
            return True
        if gap or not before.capital or before.is_plain:
            break
    if text.key(max(at - 2, 0), at) == "name is":
        return True
    follows_forename = text.word_before(at) in word_list("first names") and text.tokens[at - 1].is_proper
    return follows_forename and not is_famous


def is_street_or_brand(text: Wording, at: int, end: int) -> bool:
    word, further = text.joined(end), text.joined(end + 1)
    first = text.tokens[at]
    if end == at + 1 and re.fullmatch(r"[A-Z]{2}\d{3,4}(?!\d).*", first.text + first.after, re.DOTALL):
        return True  # flight BA 2490
    if word and word.key in word_list("goods"):
        return text.word_before(at) in ("a", "an", "my", "our", "your")
    if word is None or word.key not in word_list("streets and brands"):
        return False
    if further and (further.key in ("trip", "food") or (word.key == "saint" and further.capital)):
        return False
    has_number = first.before[-1:].isdigit()
    return word.capital or has_number or (not text.is_cased and _town_follows(text, end + 1))


def is_lodging(text: Wording, at: int, end: int, is_famous: bool) -> bool:
    """The Lisbon Hotel is taken to be in Lisbon, unless its own town is given."""
    word = text.joined(end)
    if word and word.capital and word.key in word_list("lodgings"):
        return not is_famous or _town_follows(text, end + 1)
    return text.word_before(at) == "hotel" and text.tokens[at - 1].capital and _town_follows(text, end)


def _town_follows(text: Wording, at: int) -> bool:
    """Whether ", Leeds" or "in Leeds" stands here."""
    if at >= len(text.tokens) or (text.tokens[at].key != "in" and text.tokens[at].before != ","):
        return False
    start = at + (text.tokens[at].key == "in")
    found = (meanings(key)[0] for end in text.ends(start) if (key := text.key(start, end)) in text.names)
    return any(match.fame >= KNOWN and not match.stands_for for match in found)
