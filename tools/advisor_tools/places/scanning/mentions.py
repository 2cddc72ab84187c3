"""The places in a text, whatever its scripts."""

import re
from collections.abc import Sequence
from itertools import islice

from advisor_tools.places import coordinates
from advisor_tools.places.addresses import POSTCODE
from advisor_tools.places.finding import choose
from advisor_tools.places.qualifiers import narrow
from advisor_tools.places.scanning import chinese, company, english
from advisor_tools.places.scanning.spans import Span
from advisor_tools.places.values import Place, PlaceMention
from advisor_tools.text import fold, has_han, name_key

MOST_POINTS = 25  # more than a question may have, and each costs a search for the nearest town
OWN_AIRPORT_KM = 80
_POSTCODE = re.compile(
    r"(?:\b(?:zip(?: ?code)?|post(?:al)? ?code|in|near|(?:weather|forecast)(?: for| at)?|(?:what|how) about)"
    rf":? |邮编[:是]? ?|^)({POSTCODE})"
    r"(?= ?(?:$|[^\w.,%]|[.,](?!\d)|(?:on|for|in|at|weather|forecast)\b|的?天气))"
)


def scan(text: str, near: Sequence[Place] = ()) -> list[PlaceMention]:
    """In order. Date phrases should first be overwritten with `§`: March and 清明 are places too.

    A namesake is preferred when it is close to a place in `near`, or to another in the text.
    """
    mentions = [_mention(text, span) for span in company.settled(text, _spans(text, near), near)]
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


def _spans(text: str, near: Sequence[Place] = ()) -> list[Span]:
    found = [*english.spans(text), *(chinese.spans(text) if has_han(text) else ())]
    spans: list[Span] = []
    for span in company.confirmed(sorted(found, key=lambda span: span.start), near):
        if spans and (
            joined := _across_scripts(text, spans[-1], span) or _with_airport(text, spans[-1], span)
        ):
            spans[-1] = joined
        else:
            spans.append(span)
    return spans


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
