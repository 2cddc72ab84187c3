"""The part that each place and date of a line plays, by the words around it.

places   bed      where the night is spent         to, back, from   the ends of a journey
         base     a column of cities               plain            named, with no word on why
         via      passed through                   outing           a day trip
         lodging  follows a word for a hotel       section          a heading above the days
dates    start, end, check_in, check_out, arrive, from, back, begins (the whole trip)
either   decoy    a purchase date, a passenger's name, a plan B
"""

from collections.abc import Iterator
from itertools import pairwise

from advisor_tools.itinerary import words
from advisor_tools.itinerary.tokens import TIMING, Token
from advisor_tools.text import has_han

Clause = list[Token]

_PLACE_AFTER = {
    **{"sleep": "bed", "check_in": "bed", "check_out": "from", "from": "from", "start": "plain"},
    **{"to": "to", "arrive": "to", "arrow": "to", "back": "back", "via": "via", "transfer": "via"},
}
_CONTRASTS = ("不是", "原定", "本来", "instead of", "rather than")  # these end with their clause
_PLACE_BEFORE = {"leaving": "from", "transfer": "via"}
_DATE_AFTER = {
    **{kind: kind for kind in ("check_in", "check_out", "arrive", "from", "back")},
    **{"start": "begins", "leaving": "begins", "home": "back"},
}
_DATE_BEFORE = {"check_in": "check_in", "check_out": "check_out", "leaving": "begins", "start": "begins"}


def clauses(tokens: list[Token], text: str) -> list[Clause]:
    """The line in clauses, with a role on every place and date."""
    parts: list[Clause] = [[]]
    for token in tokens:
        if token.kind in ("break", "then"):
            parts.append([])
        if token.kind != "break":
            parts[-1].append(token)
    parts = [part for part in parts if part]
    _drop_asides(tokens, text)
    for before, clause in zip([[], *parts], parts, strict=False):
        _mark_decoys(clause, before, text)
        _mark_dates(clause, text)
        _mark_places(clause, text)
        if (
            live(before, "sleep", "lodging")
            and clause[0].role == "plain"
            and len(clause) == 1
            and not clause[0].gap
        ):
            is_address = text[before[-1].end : clause[0].start].strip().endswith(",")
            clause[0].role = "bed" if is_address and live(before, "lodging") else "plain"
    _mark_routes(tokens, text)
    return parts


def live(clause: Clause, *kinds: str) -> list[Token]:
    return [token for token in clause if token.kind in kinds and token.role != "decoy"]


def town_of(found: list[Token], address: str) -> Token | None:
    """A Western address ends with its town, and a Chinese one begins with it."""
    ordered = found if has_han(address) and "," not in address else found[::-1]
    return min(ordered, key=lambda t: (not t.name.matches, bool(t.name.area), t.name.is_lent), default=None)


def _is_close(token: Token) -> bool:
    """Whether only a word or two stands between it and the token before."""
    return len(token.gap) <= 3 if has_han(token.gap) else token.gap.count(" ") <= 1


def _neighbours(clause: Clause, kind: str) -> Iterator[tuple[Token | None, Token, Token | None]]:
    for index, token in enumerate(clause):
        if token.kind == kind and not token.role:
            after = clause[index + 1] if index + 1 < len(clause) else None
            yield (
                clause[index - 1] if index and _is_close(token) else None,
                token,
                after if after and not after.gap else None,
            )


def _drop_asides(tokens: list[Token], text: str) -> None:
    """A billing address or a plan B runs to the end of its sentence, or of the line that it opens."""
    ends = None
    for token in tokens:
        opens_line = not text[: token.start].strip("*_([（【 ")
        if ends is None and (token.kind in ("billing", "maybe") or (token.kind == "dropped" and opens_line)):
            is_short = text[token.start : token.end].lower() in _CONTRASTS
            is_label = opens_line and (":" in text or "：" in text)
            ends = ",，.。;；)）|" if is_short else "" if is_label else ".。;；!！?？)）|"
        elif ends is not None and token.kind == "break" and text[token.start] in ends:
            ends = None
        elif ends is not None:
            token.role = "decoy"


def _mark_decoys(clause: Clause, previous: Clause, text: str) -> None:
    for index, cue in enumerate(clause):
        before, after = clause[:index], clause[index + 1 :]
        if cue.kind == "stamp":
            beside = [token for token in after if token.kind in ("date", "place")][:1]
            if not live(beside, "date") and has_han(text[cue.start]):
                beside = [token for token in before if token.kind in ("date", "place")][-1:]
            spoilt = [t for t in beside if t.dated and (t.dated.is_until or len(t.dated.dates.days()) == 1)]
        elif cue.kind == "person":
            spoilt = live(after, "place")[:1]
        elif cue.kind in ("dropped", "cancelled") and cue.role != "decoy":
            is_remark = cue.kind == "dropped" and len(clause) == 1 and not cue.gap
            spoilt = live(previous if is_remark else clause, "place")
            spoilt += (
                live(previous if is_remark else clause, "date") if spoilt and cue.kind == "dropped" else []
            )
        elif cue.kind == "outing" and cue.role != "decoy":
            spoilt = []
            named = live(after, "place") or live(before, "place")[-1:] or live(previous, "place")[-1:]
            for token in named:
                token.role = "outing"
            for left, token in pairwise(clause):
                if left.kind in ("from", "back", "sleep") and token.role == "outing":
                    token.role = ""
        else:
            continue
        for token in spoilt:
            token.role = "decoy"


def _mark_dates(clause: Clause, text: str) -> None:
    taken: Token | None = None  # in 9月27日入住 9月30日离店, the cue between the dates is the first one's
    for before, token, after in _neighbours(clause, "date"):
        assert token.dated
        if token.dated.is_until and words.HOLDS_GOOD.search(token.gap):
            token.role = "decoy"
        elif token.dated.is_until or (
            before and before.kind == "to" and not token.gap and before is not clause[0]
        ):
            token.role = "end"
        elif before and before is not taken and before.kind in _DATE_AFTER:
            token.role = _DATE_AFTER[before.kind]
        else:
            following = [t for t in clause if t.start >= token.end][:1]
            cue = after or next((t for t in following if not t.gap.strip("0123456789:后前点 ")), None)
            if (
                cue
                and cue.kind in _DATE_BEFORE
                and (has_han(text[cue.start]) or cue.kind.startswith("check"))
            ):
                token.role, taken = _DATE_BEFORE[cue.kind], cue
            else:
                token.role = "start"


def _mark_places(clause: Clause, text: str) -> None:
    dating = [
        cue
        for cue, token in pairwise(clause)
        if token.dated and text[cue.start : cue.end].lower() in ("from", "从")
    ]
    timeless = [token for token in clause if token.kind not in TIMING and token not in dating]
    for before, token, after in _neighbours(timeless, "place"):
        is_dated = after and any(t.dated and token.end <= t.start < after.start for t in clause)
        if after and after.kind in _PLACE_BEFORE and not (is_dated and before and before.kind == "to"):
            token.role = _PLACE_BEFORE[after.kind]
        elif before and before.kind == "to" and _ends_a_range(before, clause):
            token.role = "plain"
        elif before and before.kind in _PLACE_AFTER:
            token.role = _PLACE_AFTER[before.kind]
        elif before and before.kind == "home":
            token.role = "back"
        elif before and before.role in ("via", "bed") and token.gap in ("", "、", "and", "和"):
            token.role = before.role if before.role == "via" else "plain"
        else:
            token.role = "plain"
    for cue, token in pairwise(clause):  # "Stay: the Old Mill guest house in Bled"
        if cue.kind in ("sleep", "check_in", "lodging") and token.kind != "date" and cue.role != "decoy":
            for place in [t for t in live(clause, "place") if t.start > cue.start and t.role == "plain"][-1:]:
                place.role = "lodging" if cue.kind == "lodging" else "bed"


def _ends_a_range(cue: Token, clause: Clause) -> bool:
    return any(token.role == "end" and token.start == cue.end for token in clause)


def _is_far_sight(token: Token, town: Token) -> bool:
    """In 沈阳 — 故宫 the palace is Shenyang's own."""
    sights, towns = ([match.place for match in each.name.matches] for each in (token, town))
    is_sight = bool(sights and towns) and sights[0].kind == "scenic"
    return is_sight and all(sights[0].distance_km(other) > 550 for other in towns)


def _mark_routes(tokens: list[Token], text: str) -> None:
    """A → B, A-B and "A to B", even with a remark in brackets between."""
    last: Token | None = None
    between: list[Token] = []
    in_brackets = False
    for token in tokens:
        if token.kind == "break" and text[token.start] in "(（)）":
            in_brackets = text[token.start] in "(（"
        elif token.kind == "place" and in_brackets and last and not between and not token.gap:
            last.name = token.name if _is_code(token) else last.name
            token.role = "via" if token.role == "plain" else token.role
        elif token.kind == "place" and token.role != "decoy":
            if last and all(other.kind in ("date", "dash") for other in between[:-1]):
                _join(last, between, token, text)
            last, between = token, []
        elif not in_brackets:
            between.append(token)


def _join(first: Token, between: list[Token], second: Token, text: str) -> None:
    joint = between[-1] if between else None
    if joint is None:
        is_journey = second.gap == "/" or (_is_code(first) and _is_code(second) and not second.gap)
    elif joint.kind == "dash":
        is_spaced = text[joint.start - 1] == " "  # as before a remark
        is_journey = not second.gap and (_is_close(joint) or len(between) > 1)
        is_journey &= bool(second.name.matches) or not is_spaced
    else:
        is_journey = joint.kind == "arrow" or (joint.kind in ("to", "back") and _is_close(joint))
        is_journey &= second.role in ("to", "back")
    if is_journey and second.role == "plain":
        second.role = "via" if _is_far_sight(second, first) else "to"
    if is_journey and first.role == "plain" and second.role in ("to", "back"):
        first.role = "from"


def _is_code(token: Token) -> bool:
    return len(token.name.typed) == 3 and token.name.typed.isascii() and bool(token.name.matches)
