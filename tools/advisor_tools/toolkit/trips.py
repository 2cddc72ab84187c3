"""A tool's arguments as a `Trip`, which is then decided as any other is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from advisor_tools.dates import DateRange
from advisor_tools.dates.ranges import span
from advisor_tools.dates.skipping import days_within
from advisor_tools.decisions import decide, look_up
from advisor_tools.decisions.areas import across, areas_and_towns
from advisor_tools.decisions.subjects import Task
from advisor_tools.decisions.trip import Search, Stop
from advisor_tools.desk import MAX_PLACES
from advisor_tools.toolkit.findings import Finding
from advisor_tools.toolkit.travel_tool import SAY, desk, need, party
from advisor_tools.toolkit.wishes import read_wishes


def decided(
    task: Task, stops: Sequence[Stop], wishes: Sequence[str], skip_days: Sequence[str] = (), **details: Any
) -> Finding:
    wanted, notes = read_wishes(wishes, party().wishes)
    if stops:
        whole = span(stop.dates for stop in stops)
        details["dates"] = stops[0].dates if stops[0].dates == whole else whole
        today = desk().clock.today(stops[0].place.timezone)
        skipped = (need(days_within(words, whole, today)) for words in skip_days)
        details["excluded_days"] = tuple(sorted({day for days in skipped for day in days}))
    trip = replace(party(), task=task, stops=tuple(stops), wishes=wanted, **details)
    decision = decide(trip, look_up(trip, desk()))
    return need(Finding(decision, notes) if decision.visits else SAY.problem("nothing_nearby"))


def stops(cities: Sequence[str], date: str) -> list[Stop]:
    return [_stop(city, date) for city in _counted(cities)]


def itinerary(legs: Sequence[str]) -> list[Stop]:
    parts = (leg.replace("：", ":").partition(":") for leg in _counted(legs))
    return [_stop(city, date) for city, _, date in parts]


def search(
    origin: str, date: str, radius_km: float, inside: Sequence[str], outside: Sequence[str]
) -> tuple[Search, DateRange]:
    areas, towns = areas_and_towns({name: need(desk().find(name)) for name in inside})
    barred, unwanted = areas_and_towns({name: need(desk().find(name)) for name in outside})
    starts = [need(desk().find(origin))] if origin.strip() else towns
    need(starts or areas or SAY.problem("origin_missing"))
    area = Search(starts[0], radius_km) if starts else across(areas)
    area = replace(area, inside=tuple(areas), outside=tuple(barred), excluded_places=tuple(unwanted))
    return area, need(desk().dates_at(area.origin, date))


def _counted(names: Sequence[str]) -> Sequence[str]:
    return need(names if 0 < len(names) <= MAX_PLACES else SAY.problem("too_many_places", most=MAX_PLACES))


def _stop(city: str, date: str) -> Stop:
    place = need(desk().find(city))
    return Stop(place, need(desk().dates_at(place, date)))
