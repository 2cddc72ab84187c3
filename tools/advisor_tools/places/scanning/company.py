"""What a text's places say of each other: whether a doubtful name is one, and which namesake is meant."""

import re
from collections.abc import Sequence
from dataclasses import replace

from advisor_tools.places.finding import ELSEWHERE_KM, SAME_TRIP_KM, TOSS_UP_GAP, nearest_first
from advisor_tools.places.gazetteer import KNOWN, OTHER_NAME_PENALTY, RENOWNED
from advisor_tools.places.scanning.spans import CLOSE_KM, NEXT_LEG_KM, Span
from advisor_tools.places.store import Match
from advisor_tools.places.values import Place

MOST_ANCHORS = 25
ASTRAY_KM = 2500
STOP_FAME, VILLAGE_FAME = 50, 40
DETOUR, DRIVE_KM = 1.6, 550  # at most, by way of a stop: times the direct distance, and in all
# The fame that a namesake gains from each thing in its favour.
BY_DISTANCE = {ELSEWHERE_KM: 25, CLOSE_KM: 15, NEXT_LEG_KM: 6}
OVERLAND, FLIGHT, IN_COUNTRY, IN_REGION, POINTED_AT = 15, -15, 15, 25, 100
_OVERLAND = re.compile(r"\b(?:driv(?:e|ing)|road ?trip|train|bus|coach|ferry)\b|自驾|开车|火车|大巴", re.I)
_FLYING = re.compile(r"\b(?:fly|flying|flights?)\b|飞|航班", re.I)
_HOME = re.compile(
    r"(?:\b(?:from|out of|outside|leaving|(?:live|based|back|home) (?:in|to)) (?:the )?|从)$", re.I
)
_POINTS = re.compile(r"\bthe one in (?:the )?@|\bthe @ one\b|@的?那个", re.I)  # @ is the area


def confirmed(spans: Sequence[Span], near: Sequence[Place]) -> list[Span]:
    """A doubtful name is a place when it can mean one within its reach of the others."""
    vouched = [span for span in spans if span.matches and not span.needs_company][:MOST_ANCHORS]
    kept = []
    for span in spans:
        rest = (other for other in vouched if span.reach_km and other is not span)
        others = [*near, *(m.place for o in rest for m in o.matches[:3] if _is_toss_up(m, o))]
        if span.reach_km and (close := [m for m in span.matches if _is_in_reach(m, span, others)]):
            kept.append(replace(span, matches=_first(close[0], span.matches), sure=True))
        elif span.misspelt and _is_astray(span, vouched):
            kept.append(Span(span.start, span.end))
        elif not span.needs_company:
            kept.append(span)
    return kept


def settled(text: str, spans: Sequence[Span], near: Sequence[Place]) -> list[Span]:
    """Each with its likeliest meaning first. An area that only says which one is meant is left out."""
    anchors = [(at, span) for at, span in enumerate(spans) if _anchors(span)][:MOST_ANCHORS]
    areas = [span for span in spans if span.matches and span.matches[0].stands_for][:MOST_ANCHORS]
    weights = [(area, _weight(text, area)) for area in areas]
    is_overland, is_flight = bool(_OVERLAND.search(text)), bool(_FLYING.search(text))
    result, spent = [], []
    for at, span in enumerate(spans):
        others = [other for position, other in anchors if position != at]
        beside = [other.matches[0].place for position, other in anchors if abs(position - at) == 1]
        places = [*near, *(other.matches[0].place for other in others)]
        matches = _on_the_way(span.matches, beside) or nearest_first(span.matches, places)
        named = [(area, weight) for area, weight in weights if area is not span and matches[1:]]
        is_apart = matches and all(matches[0].place.distance_km(place) > SAME_TRIP_KM for place in places)
        if matches[1:] and (is_apart or matches[0].fame < KNOWN):
            stops = [*near, *(o.matches[0].place for o in others if is_overland or not _is_home(text, o))]
            first, standing = matches[0], {}
            for match in (first, *(other for other in matches[1:] if _may_displace(other, first))):
                gain = _from_stops(match, stops, is_overland)
                gain += sum(weight for area, weight in named if _holds(area, match))
                gain = max(0, gain + FLIGHT * is_flight)  # its other end says nothing of this one
                is_shortened = not match.own_name and match.place.name.startswith(f"{first.place.name} ")
                if gain or match is first:
                    standing[match] = match.fame + gain + OTHER_NAME_PENALTY * is_shortened
            matches = _first(max(standing, key=standing.__getitem__), matches)
        spent += [area for area, weight in named if weight == POINTED_AT and _holds(area, matches[0])]
        result.append(replace(span, matches=matches))
    return [new for old, new in zip(spans, result, strict=True) if old not in spent]


def _is_astray(guess: Span, vouched: Sequence[Span]) -> bool:
    """Among Pyrenean towns, Torla is an unknown one, and no slip for Korla."""
    others = [span.matches[0].place for span in vouched if not span.misspelt]
    return len(others) > 1 and min(map(guess.matches[0].place.distance_km, others)) > ASTRAY_KM


def _is_in_reach(match: Match, span: Span, others: Sequence[Place]) -> bool:
    """There is a village of almost any name within a day's journey, so a village must be closer."""
    is_fair = _is_toss_up(match, span) and (match.fame >= STOP_FAME or not span.needs_company)
    reach_km = span.reach_km if is_fair else min(span.reach_km, CLOSE_KM)
    is_near = any(match.place.distance_km(other) <= reach_km for other in others)
    return is_near and match.own_name and match.fame >= VILLAGE_FAME


def _is_toss_up(match: Match, span: Span) -> bool:
    return match.fame >= span.matches[0].fame - TOSS_UP_GAP


def _first(best: Match, matches: Sequence[Match]) -> tuple[Match, ...]:
    return best, *(match for match in matches if match is not best)


def _anchors(span: Span) -> bool:
    """Whether it says where the trip is: a town whose name hardly has another meaning."""
    if not span.matches or span.matches[0].stands_for:
        return False
    best, *others = span.matches
    return best.listed or best.fame >= RENOWNED or all(o.fame < min(KNOWN, best.fame - 5) for o in others)


def _on_the_way(matches: Sequence[Match], beside: Sequence[Place]) -> tuple[Match, ...]:
    """Between Lisbon and Seville, Lagos is not the one in Nigeria, however famous."""
    if len(set(beside)) < 2:
        return ()
    most_km = min(DETOUR * beside[0].distance_km(beside[1]), DRIVE_KM)
    on_route = [m for m in matches if m.own_name and sum(map(m.place.distance_km, beside)) <= most_km]
    return _first(on_route[0], matches) if on_route and on_route[0].fame >= STOP_FAME else ()


def _may_displace(match: Match, best: Match) -> bool:
    """Canterbury may be the town; Wyoming, MI is no rival to the state, nor is any town to a country."""
    area = best.stands_for
    is_open = not area or ("." in area.code and match.place.country != best.place.country)
    return (
        is_open and match.fame >= (VILLAGE_FAME if best.fame < KNOWN else STOP_FAME) and not match.stands_for
    )


def _from_stops(match: Match, stops: Sequence[Place], is_overland: bool) -> int:
    reached = sorted(km for km in map(match.place.distance_km, set(stops)) if km <= NEXT_LEG_KM)[:3]
    gains = [next(gain for limit, gain in BY_DISTANCE.items() if km <= limit) for km in reached]
    return sum(gains) + OVERLAND * is_overland if gains else 0


def _weight(text: str, area: Span) -> int:
    if _POINTS.search(f"{text[: area.start][-20:]}@{text[area.end :][:5]}"):
        return POINTED_AT
    is_country = area.matches[0].stands_for and "." not in area.matches[0].stands_for.code
    return 0 if _is_home(text, area) else IN_COUNTRY if is_country else IN_REGION


def _is_home(text: str, span: Span) -> bool:
    return bool(_HOME.search(text, max(0, span.start - 20), span.start))


def _holds(area: Span, match: Match) -> bool:
    codes = (meaning.stands_for.code for meaning in area.matches if meaning.stands_for)
    return not match.stands_for and any(code in (match.area_code, match.place.country) for code in codes)
