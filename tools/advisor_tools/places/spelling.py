"""Small slips in well-known names: a letter or two, or a character with the same sound."""

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_lowercase

from advisor_tools.places import lists, store
from advisor_tools.places.gazetteer import FAMOUS, KNOWN, RENOWNED, known, meanings
from advisor_tools.places.store import Match
from advisor_tools.text import has_han

SHORTEST, SHORTEST_FOR_TWO_SLIPS, LONGEST = 5, 8, 30
LONGEST_CHINESE = 6
MOST_CORRECTIONS = 25  # in one text: they are the costly step, and no question has more places


@lru_cache(maxsize=512)
def corrections(key: str) -> tuple[Match, ...]:
    """What a name that is not in the gazetteer may have been meant as, best first."""
    if lists.is_no_place(key) or len(key) > LONGEST or store.words([key]):
        return ()
    if has_han(key):
        return _best(_same_sound(key), FAMOUS) if len(key) <= LONGEST_CHINESE else ()
    if len(key) < SHORTEST:
        return ()
    # The shorter the name, the more names lie one letter away, so the better known it must be.
    nearest = _one_slip(key)
    found = _best(nearest, KNOWN if len(key) >= SHORTEST_FOR_TWO_SLIPS else FAMOUS)
    if len(key) < SHORTEST_FOR_TWO_SLIPS or (found and found[0].fame >= FAMOUS):
        return found
    similar = store.famous_keys(key[:2], range(len(key) - 2, len(key) + 3), FAMOUS)
    close = (name for name in similar if len(set(name) ^ set(key)) <= 3)
    farther = (name for name in close if not nearest.isdisjoint(_one_slip(name)))
    return _best(farther, RENOWNED if found else FAMOUS) or found


@lru_cache(maxsize=512)
def slips(key: str) -> tuple[Match, ...]:
    """Every place, however small, whose name is one letter away."""
    is_name = SHORTEST < len(key) <= LONGEST and key.isascii() and not known([key]) and not store.words([key])
    return _best(_one_slip(key), 0) if is_name else ()


def _best(keys: Iterable[str], fame: int) -> tuple[Match, ...]:
    found = (m for key in sorted(known(keys)) for m in meanings(key) if m.own_name and m.fame >= fame)
    return tuple(sorted(found, key=lambda match: (not match.listed, -match.fame)))


def _one_slip(key: str) -> set[str]:
    found = set()
    for at in range(len(key) + 1):
        head, tail = key[:at], key[at:]
        found |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        found |= {head + letter + rest for letter in ascii_lowercase + " " for rest in (tail, tail[1:])}
    return found


def _same_sound(key: str) -> set[str]:
    return {key[:at] + other + key[at + 1 :] for at, own in enumerate(key) for other in store.homophones(own)}
