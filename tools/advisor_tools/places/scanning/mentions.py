"""The places in a text, whatever its scripts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from advisor_tools.places import coordinates
from advisor_tools.places.addresses import POSTCODE
from advisor_tools.places.finding import choose, nearest_first
from advisor_tools.places.gazetteer import KNOWN, RENOWNED
from advisor_tools.places.qualifiers import narrow
from advisor_tools.places.scanning import chinese, english
from advisor_tools.places.scanning.spans import Span
from advisor_tools.places.store import Match
from advisor_tools.places.values import Place, PlaceMention
from advisor_tools.text import fold, has_han, name_key

MOST_POINTS = 25  # more than a question may have, and each costs a search for the nearest town
OWN_AIRPORT_KM = 80
STOP_FAME = 50  # a town of some thousands
DETOUR, DRIVE_KM = 1.6, 550  # at most, by way of a stop: times the direct distance, and in all
_POSTCODE = re.compile(
    r"(?:\b(?:zip(?: ?code)?|post(?:al)? ?code|in|near|(?:weather|forecast)(?: for| at)?|(?:what|how) about)"
    rf":? |邮编[:是]? ?|^)({POSTCODE})"
    r"(?= ?(?:$|[^\w.,%]|[.,](?!\d)|(?:on|for|in|at|weather|forecast)\b|的?天气))"
)


def scan(text: str, near: Sequence[Place] = ()) -> list[PlaceMention]:
    """In order. Date phrases should first be overwritten with `§`: March and 清明 are places too.

    A namesake is preferred when it is close to a place in `near`, or to another in the text.
    """
    spans = _spans(text)
    anchors = [(at, span.matches[0].place) for at, span in enumerate(spans) if _anchors(span)][:MOST_POINTS]
    mentions = []
    for at, span in enumerate(spans):
        others = [place for position, place in anchors if position != at]
        beside = [place for position, place in anchors if abs(position - at) == 1]
        matches = _on_the_way(span.matches, beside) or nearest_first(span.matches, [*near, *others])
        mentions.append(_mention(text, replace(span, matches=matches)))
    if not any(mention.place for mention in mentions):  # no postcodes are bundled: alone, one is unknown
        mentions = [PlaceMention(*code.span(1), None) for code in _POSTCODE.finditer(fold(text))] or mentions
    for pair in islice(coordinates.IN_TEXT.finditer(text), MOST_POINTS):
        point = coordinates.read(pair[0])
        mentions = [m for m in mentions if m.end <= pair.start() or m.start >= pair.end()]
        mentions.append(PlaceMention(*pair.span(), point if isinstance(point, Place) else None))
    return sorted(mentions, key=lambda mention: mention.start)


def areas_in(text: str) -> list[str]:
    """The countries (`IT`) and regions (`US.OR`) that a text names by themselves, not in an address."""
    areas = (match.stands_for for span in _spans(text) for match in span.matches[:1])
    return list(dict.fromkeys(area.code for area in areas if area))


def _spans(text: str) -> list[Span]:
    spans: list[Span] = []
    for span in sorted(
        [*english.spans(text), *(chinese.spans(text) if has_han(text) else ())], key=lambda span: span.start
    ):
        if spans and (
            joined := _across_scripts(text, spans[-1], span) or _with_airport(text, spans[-1], span)
        ):
            spans[-1] = joined
        else:
            spans.append(span)
    return spans


def _anchors(span: Span) -> bool:
    """Whether it says where the trip is: a town whose name hardly has another meaning."""
    if not span.matches or span.matches[0].stands_for:
        return False
    best, *others = span.matches
    return (
        best.listed
        or all(other.fame < min(KNOWN, best.fame - 5) for other in others)
        or best.fame >= RENOWNED
    )


def _on_the_way(matches: Sequence[Match], beside: Sequence[Place]) -> tuple[Match, ...]:
    """Between Lisbon and Seville, Lagos is not the one in Nigeria, however famous."""
    if len(set(beside)) < 2:
        return ()
    detour_km = DETOUR * beside[0].distance_km(beside[1])
    on_route = [
        m for m in matches if m.own_name and sum(map(m.place.distance_km, beside)) <= min(detour_km, DRIVE_KM)
    ]
    if not on_route or on_route[0].fame < STOP_FAME:
        return ()
    return on_route[0], *(match for match in matches if match is not on_route[0])


def _with_airport(text: str, town: Span, airport: Span) -> Span | None:
    """`Chicago (ORD)` is one place."""
    if not (town.matches and airport.matches and text[town.end : airport.start].strip() in ("", "(", "（")):
        return None
    here, there = town.matches[0].place, airport.matches[0].place
    if here.kind == "airport" or there.kind != "airport" or here.distance_km(there) > OWN_AIRPORT_KM:
        return None
    return Span(town.start, airport.end + text.startswith((")", "）"), airport.end), town.matches)


def _across_scripts(text: str, first: Span, second: Span) -> Span | None:
    """缅因州 Portland is one place."""
    one, other = (name_key(text[span.start : span.end]) for span in (first, second))
    if has_han(one) == has_han(other) or text[first.end : second.start] not in ("", " ", "的"):
        return None
    matches = narrow(second.matches, one) or narrow(first.matches, other)
    return Span(first.start, second.end, matches) if matches else None


def _mention(text: str, span: Span) -> PlaceMention:
    typed = text[span.start : span.end]
    place = choose(span.matches, typed if span.misspelt else None) if span.matches else None
    area = span.matches[0].stands_for if place and place.stands_for_area else None
    return PlaceMention(span.start, span.end, place, span.sure, area.code if area else None)
