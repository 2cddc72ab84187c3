"""Figures that take a request of their own. Any can fail without costing the forecast."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import partial
from typing import Any, TypeVar

from advisor_tools.clock import Clock
from advisor_tools.notes import Note
from advisor_tools.places.values import Place
from advisor_tools.sums import mean, over
from advisor_tools.weather.bulletin import decode_forecast, encode_forecast
from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import DAY_S, HOUR_S, CachePolicy
from advisor_tools.weather.fetching.endpoint import Endpoint
from advisor_tools.weather.fetching.http import countdown
from advisor_tools.weather.forecasts import Outlook, place_key
from advisor_tools.weather.history import MOST_CALLS, HalfMonth, span_key
from advisor_tools.weather.notes import SAY, failed, failure
from advisor_tools.weather.source import Fault, Forecast
from advisor_tools.weather.sources.open_meteo import OpenMeteo
from advisor_tools.weather.sources.open_meteo_extras import AIR, ENSEMBLE, SEA, SNOW, Extra
from advisor_tools.weather.sources.open_meteo_reply import Table
from advisor_tools.weather.values import Day, Hour

V = TypeVar("V")

SEA_YEARS = 3  # its records start in 2022
_SURE_DAYS = 3  # every model reaches this far
_REPLIES = CachePolicy("extra", Table.decode, lambda _: HOUR_S, 12 * HOUR_S, Table.encode)
_SEA_YEARS = CachePolicy("sea", decode_forecast, lambda _: 365 * DAY_S, 365 * DAY_S, encode_forecast)


@dataclass
class Addition:
    """What one extra has for one place."""

    extra: Extra
    days: dict[date, Day] = field(default_factory=dict)  # of those wanted
    has_days: bool = False  # wanted or not
    fault: Fault | None = None
    past_years: dict[date, Day] = field(default_factory=dict)
    nothing_there: bool = False  # the service answered, with no figure for any day

    def added_to(self, day: Day) -> Day:
        if (more := self.days.get(day.date)) and day.basis != "typical":
            figures = {name: getattr(more, name) for name in self.extra.fields}
            aqi = {hour.time: hour.us_aqi for hour in more.hours}
            hours = (Hour(**{**vars(hour), "us_aqi": aqi.get(hour.time)}) for hour in day.hours)
            day = replace(day, hours=tuple(hours) if aqi else day.hours, **figures)
        if usual := self.past_years.get(day.date):
            # The sea's warmth changes slowly. Its waves are weather, and would pass for a forecast.
            waves = usual.wave_height_m if day.basis == "typical" else day.wave_height_m
            day = replace(day, sea_temperature_c=usual.sea_temperature_c, wave_height_m=waves)
        return day

    def credit(self, days: Sequence[Day]) -> str | None:
        used = any(
            getattr(day, name) is not None
            for day in days
            if day.date in self.days | self.past_years
            for name in self.extra.fields
        )
        return self.extra.credit if used else None

    def notes(self, days: Sequence[Day], today: date, offline: bool) -> Iterator[Note]:
        name, first = self.extra.name, self.extra.fields[0]
        if any(day.date in self.past_years for day in days):
            yield SAY.note("sea_typical", years=SEA_YEARS)
        lacking = [day for day in days if getattr(day, first) is None]
        if self.extra is AIR:  # nobody asked for it, so it is missed only beside a forecast
            lacking = [day for day in lacking if day.basis == "forecast" and not offline]
        if not lacking:
            return
        ahead = (lacking[0].date - today).days
        if self.extra is SEA and self.nothing_there:
            yield SAY.note("no_sea")
        elif self.extra is not SEA and ahead >= (_SURE_DAYS if self.has_days else self.extra.days.stop):
            yield SAY.note(f"{name}_beyond_horizon")
        else:
            otherwise = (
                "cause.is_offline" if offline else "cause.no_place" if self.nothing_there else "cause.no_days"
            )
            yield failed(f"{name}_unavailable", failure([self.fault], otherwise))


class Extras:
    def __init__(self, client: OpenMeteo, main: Endpoint[Any, Any], clock: Clock) -> None:
        self._client = client
        self._clock = clock

        def endpoint(policy: CachePolicy[V], key: Any, load: Any, calls: float) -> Endpoint[Any, V]:
            shared = main.cache, main.offline, main
            return Endpoint(
                main.service, main.origin, policy, key, load, *shared, extra=True, cost=lambda _: calls
            )

        self.endpoints = {
            extra.name: endpoint(
                replace(_REPLIES, name=extra.name), place_key, partial(self._load, extra), extra.calls
            )
            for extra in (AIR, SEA, SNOW, ENSEMBLE)
        }
        self._sea_years = endpoint(_SEA_YEARS, span_key, self._load_sea_years, SEA_YEARS)

    def additions(
        self,
        extra: Extra,
        wanted: Mapping[Place, set[date]],
        outlooks: Mapping[Place, Outlook],
        budget: Budget,
    ) -> dict[Place, Addition]:
        todays = {place: self._clock.today(place.timezone) for place in wanted}
        # A typical day takes no forecast figures, but it does take the sea's past years.
        due = {place: wanted[place] if extra is SEA else outlooks[place].offers for place in wanted}
        near = [p for p, days in due.items() if any((day - todays[p]).days in extra.days for day in days)]

        def read_forecasts() -> None:
            for outlook in outlooks.values():
                for day, offer in outlook.offers.items():
                    offer.entry.value.day(day)  # the bulletin keeps it

        fetched = self.endpoints[extra.name].get(near, budget, meanwhile=read_forecasts)
        found = {place: Addition(extra) for place in wanted}
        for place in fetched.lacking(near):
            found[place].fault = fetched.fault
        for place, entry in fetched.entries.items():
            addition, table = found[place], entry.value
            addition.days = {
                day.date: day for day in extra.read(table, place, wanted[place] & {*table.dates})
            }
            addition.has_days = any(addition.days or extra.read(table, place, table.dates))
            addition.nothing_there = not addition.has_days
        if extra is SEA:
            self._add_sea_years(found, wanted, budget)
        return found

    def _add_sea_years(
        self, found: Mapping[Place, Addition], wanted: Mapping[Place, set[date]], budget: Budget
    ) -> None:
        blocks: dict[HalfMonth, list[date]] = {}
        for place, sea in found.items():
            known = {day.date for day in sea.days.values() if day.sea_temperature_c is not None}
            for day in () if sea.fault or sea.nothing_there else sorted(wanted[place] - known):
                blocks.setdefault(HalfMonth.of(place, day, self._clock.today(place.timezone)), []).append(day)
        fetched = self._sea_years.get(list(blocks), budget, MOST_CALLS)
        for block, days in blocks.items():
            sea, entry = found[block.place], fetched.entries.get(block)
            if entry is None:
                sea.fault = fetched.fault
            elif entry.value.days:
                sea.past_years |= dict.fromkeys(days, entry.value.days[0])
            else:
                sea.nothing_there = not sea.has_days

    def _load(self, extra: Extra, places: Sequence[Place], timeout_s: float) -> Iterator[Table]:
        results = self._client.at_places(extra.endpoint, places, extra.params(places), timeout_s)
        return map(extra.table, results, places)

    def _load_sea_years(self, blocks: Sequence[HalfMonth], timeout_s: float) -> Iterator[Forecast]:
        """One day of means for each block, or none inland."""
        left = countdown(timeout_s)
        for block in blocks:
            windows = [(first, first + timedelta(14)) for first in block.firsts(SEA_YEARS)]
            results = self._client.in_windows(SEA.endpoint, block.place, windows, SEA.variables, left())
            tables = (SEA.table(result, block.place) for result in results)
            days = [day for table in tables for day in SEA.read(table, block.place, table.dates)]
            means: dict[str, Any] = {
                name: over(lambda known: round(mean(known), 1), [getattr(day, name) for day in days])
                for name in SEA.fields
            }
            yield Forecast((replace(days[0], **means),) if means["sea_temperature_c"] is not None else ())
