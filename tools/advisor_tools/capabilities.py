"""Decisions as tools: a model passes plain strings, and code does the look-ups, ranking and arithmetic.

Each docstring is the description that a model reads.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from advisor_tools import places as gazetteer
from advisor_tools.advice import packing, ranking, seasons, statistics
from advisor_tools.advice.preferences import read_wishes
from advisor_tools.dates import resolve
from advisor_tools.dates.values import DateRange
from advisor_tools.desk import MAX_PLACES, Desk
from advisor_tools.notes import Problem
from advisor_tools.places.values import Place
from advisor_tools.sums import mean
from advisor_tools.units import Measures
from advisor_tools.weather.values import Leg

T = TypeVar("T")
P = ParamSpec("P")
OPTIONS_SHOWN = 5
_METRIC = Measures()
_PLACE_COUNT = Problem(
    "too_many_places",
    f"Give 1 to {MAX_PLACES} places, with ; between them.",
    f"请给出 1 到 {MAX_PLACES} 个地点，用分号隔开。",
)
_NOTHING_NEARBY = Problem(
    "nothing_nearby",
    "No known place lies within that radius; try a larger one.",
    "这个范围内没有找到地方，请扩大范围。",
)


@dataclass(frozen=True)
class Finding:
    """A conclusion in a few lines, and the weather that it rests on."""

    summary: str
    legs: tuple[Leg, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"summary": self.summary, "legs": [leg.to_dict() for leg in self.legs]}

    def __str__(self) -> str:
        notes = dict.fromkeys(note.en for leg in self.legs for note in leg.notes)
        return "\n".join([self.summary, *notes])


class _Refused(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


def _need(value: T | Problem) -> T:
    if isinstance(value, Problem):
        raise _Refused(value)
    return value


def _capability(function: Callable[P, Finding]) -> Callable[P, Finding | Problem]:
    @wraps(function)
    def answer(*args: P.args, **kwargs: P.kwargs) -> Finding | Problem:
        try:
            return function(*args, **kwargs)
        except _Refused as refusal:
            return refusal.problem

    return answer


def _request(desk: Desk, city: str, date: str) -> tuple[Place, DateRange]:
    place = _need(desk.find(city))
    return place, _need(resolve(date, desk.clock.today(place.timezone)))


def _several(text: str) -> list[str]:
    parts = [part.strip() for part in re.split(r"[;；、|\n]", text) if part.strip()]
    return _need(parts if 0 < len(parts) <= MAX_PLACES else _PLACE_COUNT)


def _ranked(result: ranking.Ranking[T], name: Callable[[T], str]) -> str:
    if not result.known:
        return "This cannot be known: there is no forecast of the deciding figure for those days."
    lines = ["None qualifies; nearest misses first:" if not result.winner else "Best first:"]
    if result.tied:
        lines = ["The first two are tied:"]
    for option in result.options[:OPTIONS_SHOWN]:
        met = option.met
        parts = (
            [] if met.low_c is None or met.high_c is None else [_METRIC.temperatures(met.low_c, met.high_c)]
        )
        if met.typical and met.wet_share is not None:
            parts.append(f"{met.wet_share:.0%} of days wet (typical weather, not a forecast)")
        elif met.precipitation_mm is not None:
            parts.append(f"rain {_METRIC.rain(met.precipitation_mm)}")
        if met.wind_kmh is not None:
            parts.append(f"wind {_METRIC.wind(met.wind_kmh)}")
        parts += [
            f"ruled out by {why}"
            for why in (*(h.kind for h in option.vetoes), *(b.measure for b in option.broken))
        ]
        lines.append(f"{name(option.subject)}: {', '.join(parts)}")
    return "\n".join(lines)


def _named(leg: Leg) -> str:
    return f"{leg.place} {DateRange(leg.start, leg.end).query}"


@_capability
def compare_places(desk: Desk, cities: str, date: str = "today", wishes: str = "") -> Finding:
    """Rank places by weather.

    Example: {"cities": "Lisbon; Porto", "date": "this weekend", "wishes": "dry, child"}
    """
    wanted = _need(read_wishes(wishes))
    requests = [_request(desk, city, date) for city in _several(cities)]
    legs = desk.legs(requests)
    return Finding(_ranked(ranking.best_place(legs, wanted, requests[0][1].hours), _named), tuple(legs))


@_capability
def best_time(desk: Desk, city: str, date: str = "next 7 days", wishes: str = "") -> Finding:
    """The best day of a range, or the best hours of one day.

    Example: {"city": "黄山", "date": "下周", "wishes": "hiking"}
    """
    wanted = _need(read_wishes(wishes))
    (leg,) = desk.legs([_request(desk, city, date)])
    if len(leg.days) == 1:
        found = _ranked(ranking.best_hours(leg.days[0], wanted), lambda h: f"{h[0]:02}:00-{h[1]:02}:00")
    else:
        found = _ranked(ranking.best_day(leg.days, wanted), lambda day: f"{day.date:%a %Y-%m-%d}")
    return Finding(f"{_named(leg)}. {found}", (leg,))


@_capability
def best_month(desk: Desk, city: str, wishes: str = "") -> Finding:
    """The best months for a place, from climate.

    Example: {"city": "Sanya", "wishes": "beach, avoid storms"}
    """
    place = _need(desk.find(city))
    months = seasons.coming_months(desk.clock.today(place.timezone))
    result = seasons.best_season(place, months, _need(read_wishes(wishes)))
    legs = tuple(option.subject for option in result.options[:3])
    return Finding(f"{place}. {_ranked(result, lambda leg: f'{leg.start:%B}')}", legs)


@_capability
def search_by_weather(
    desk: Desk, origin: str, date: str = "this weekend", wishes: str = "", radius_km: float = 300
) -> Finding:
    """Find places near an origin.

    Example: {"origin": "Munich", "date": "Saturday", "wishes": "dry, high>=25", "radius_km": 500}
    """
    wanted = ranking.search_wishes(_need(read_wishes(wishes)))
    home, dates = _request(desk, origin, date)
    candidates = _need(gazetteer.nearby(home, radius_km, MAX_PLACES) or _NOTHING_NEARBY)
    result = ranking.best_place(desk.legs([(place, dates) for place in candidates], extras=False), wanted)
    found = _ranked(
        result, lambda leg: f"{_named(leg)}, {_METRIC.distance(home.distance_km(leg.place))} away"
    )
    return Finding(found, tuple(option.subject for option in result.options[:OPTIONS_SHOWN]))


@_capability
def packing_list(desk: Desk, itinerary: str, wishes: str = "") -> Finding:
    """One packing list for a trip.

    Example: {"itinerary": "Rome: June 17-20; Dubai: June 21-23", "wishes": "carry-on"}
    """
    wanted = _need(read_wishes(wishes))
    stops = [stop.replace("：", ":").partition(":") for stop in _several(itinerary)]
    legs = desk.legs([_request(desk, city, date or "today") for city, _, date in stops])
    items = [
        f"{packed.item.replace('_', ' ')} x{packed.quantity}"
        + (f" ({packed.place.name})" if packed.place else "")
        for packed in packing.pack(legs, wanted).items
    ]
    return Finding(f"{'; '.join(map(_named, legs))}. Pack: {', '.join(items)}", tuple(legs))


@_capability
def weather_statistics(desk: Desk, cities: str, date: str = "next 7 days") -> Finding:
    """Mean daily range, mean temperature, total rain and extremes.

    Example: {"cities": "Denver; Reno", "date": "this week"}
    """
    legs = desk.legs([_request(desk, city, date) for city in _several(cities)], extras=False)
    return Finding("\n".join(map(_statistics, legs)), tuple(legs))


def _statistics(leg: Leg) -> str:
    wanted: Sequence[tuple[str, statistics.Quantity, statistics.Pick]] = (
        ("mean daily range {:.1f}°C", "range_c", mean),
        ("mean temperature {:.1f}°C", "mean_c", mean),
        ("highest {:.1f}°C", "high_c", max),
        ("lowest {:.1f}°C", "low_c", min),
        ("total rain {:.1f} mm", "precipitation_mm", sum),
    )
    figures = [(text, statistics.overall(leg.days, quantity, pick)) for text, quantity, pick in wanted]
    bases = " and ".join(dict.fromkeys(day.basis for day in leg.days))
    return f"{_named(leg)} ({bases}): " + ", ".join(
        text.format(value) for text, value in figures if value is not None
    )


CAPABILITIES: tuple[Callable[..., Finding | Problem], ...] = (
    compare_places,
    best_time,
    best_month,
    search_by_weather,
    packing_list,
    weather_statistics,
)
