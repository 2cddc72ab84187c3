"""Days from the archive: as they were, and what is typical of their dates over ten years."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from operator import attrgetter
from typing import Any, NamedTuple

from advisor_tools.clock import Clock
from advisor_tools.places.values import Place
from advisor_tools.sums import mean
from advisor_tools.weather.bulletin import Bulletin, decode_forecast, encode_forecast
from advisor_tools.weather.days import WET_DAY_MM, usual_range
from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import DAY_S, HOUR_S, Cache, CachePolicy
from advisor_tools.weather.fetching.endpoint import Endpoint
from advisor_tools.weather.fetching.http import countdown
from advisor_tools.weather.forecasts import place_key
from advisor_tools.weather.source import Fault, Forecast
from advisor_tools.weather.sources.open_meteo import FIRST_RECORD, PAST_DAILY, PAST_HOURLY, OpenMeteo, weight
from advisor_tools.weather.values import Day, Typical

YEARS = 10
LEAST_YEARS = 5
NEIGHBOURS = 3  # days on each side that count as the same date: ten samples alone are too noisy
MOST_CALLS = 80  # for one look-up, so that the question's others are left their share
HOURLY_UP_TO_DAYS = 14
_HALF_MONTH_DAYS = 16
# Six variables over a padded half-month weigh one call, the least that any result does.
_TYPICAL_DAILY = (
    "temperature_2m_max temperature_2m_min apparent_temperature_max precipitation_sum snowfall_sum "
    "wind_speed_10m_max"
).split()
_LEAP_YEAR = 2000


class Span(NamedTuple):
    place: Place
    start: date
    end: date

    @property
    def length(self) -> int:
        return (self.end - self.start).days + 1

    @property
    def calls(self) -> float:
        return weight(len(PAST_DAILY) + len(self.hourly), self.length)

    @property
    def hourly(self) -> Sequence[str]:
        return PAST_HOURLY if self.length <= HOURLY_UP_TO_DAYS else ()


class HalfMonth(NamedTuple):
    """Typical weather is fetched in these fixed blocks, so that nearby dates share a request."""

    place: Place
    month: int
    first_day: int
    last_year: int

    @classmethod
    def of(cls, place: Place, day: date, today: date) -> "HalfMonth":
        return cls(place, day.month, 1 if day.day < 16 else 16, today.year - 1)

    def firsts(self, years: int) -> list[date]:
        return [date(self.last_year - back, self.month, self.first_day) for back in reversed(range(years))]


@dataclass
class Found:
    days: dict[Place, dict[date, Day]] = field(default_factory=dict)
    fault: Fault | None = None


class History:
    def __init__(
        self, client: OpenMeteo, main: Endpoint[Any, Any], cache: Cache, clock: Clock, offline: bool
    ) -> None:
        self._client = client
        self._clock = clock
        # One policy name for both: it is one endpoint, which rests as one.
        records = CachePolicy("archive", decode_forecast, _record_fresh_s, 365 * DAY_S, encode_forecast)
        normals = replace(records, fresh_s=lambda _: 365 * DAY_S)
        name, origin = main.service, main.origin
        self.records = Endpoint(
            name,
            origin,
            records,
            span_key,
            self._load_records,
            cache,
            offline,
            main,
            cost=attrgetter("calls"),
        )
        self._normals = Endpoint(
            name, origin, normals, span_key, self._load_normals, cache, offline, main, cost=lambda _: YEARS
        )

    def past(self, spans: Sequence[Span], budget: Budget) -> Found:
        spans = [s._replace(start=max(s.start, FIRST_RECORD)) for s in spans if s.end >= FIRST_RECORD]
        fetched = self.records.get(spans, budget, MOST_CALLS)
        found = Found(fault=fetched.fault)
        for span, entry in fetched.entries.items():
            found.days.setdefault(span.place, {}).update((day.date, day) for day in entry.value.days)
        return found

    def typical(self, wanted: Mapping[Place, set[date]], budget: Budget) -> dict[Place, dict[date, Day]]:
        """Nothing when it would cost too much: places to be compared should all be measured one way."""
        blocks: dict[HalfMonth, list[date]] = {}
        for place, days in wanted.items():
            today = self._clock.today(place.timezone)
            for day in sorted(days):
                blocks.setdefault(HalfMonth.of(place, day, today), []).append(day)
        fetched = self._normals.get(list(blocks), budget, MOST_CALLS)
        if fetched.fault and fetched.fault.cause == "too_much":
            return {}
        found: dict[Place, dict[date, Day]] = {}
        for block, entry in fetched.entries.items():
            normals = {normal.date.day: normal for normal in entry.value.days}
            dated = {day: replace(normals[day.day], date=day) for day in blocks[block] if day.day in normals}
            found.setdefault(block.place, {}).update(dated)
        return found

    def _load_records(self, spans: Sequence[Span], timeout_s: float) -> Iterator[Forecast | None]:
        left = countdown(timeout_s)
        for span in spans:
            [days] = self._client.archive(span.place, [span[1:]], left(), PAST_DAILY, span.hourly)
            asked = tuple(day for day in days if span.start <= day.date <= span.end)
            bulletin = Bulletin(Forecast(asked), self._client.name, self._clock.now(span.place.timezone))
            yield Forecast(tuple(map(bulletin.day, bulletin.dates))) if bulletin.dates else None

    def _load_normals(self, blocks: Sequence[HalfMonth], timeout_s: float) -> Iterator[Forecast | None]:
        left = countdown(timeout_s)
        for block in blocks:
            now = self._clock.now(block.place.timezone).replace(microsecond=0)
            firsts = block.firsts(YEARS)
            before, after = timedelta(NEIGHBOURS), timedelta(_HALF_MONTH_DAYS + NEIGHBOURS - 1)
            windows = [(first - before, min(first + after, now.date() - timedelta(1))) for first in firsts]
            recorded = self._client.archive(block.place, windows, left(), _TYPICAL_DAILY)
            by_year = dict(zip(firsts, recorded, strict=True))
            start = date(_LEAP_YEAR, block.month, block.first_day)
            blanks = (
                Day(start + timedelta(offset), "typical", self._client.name, now)
                for offset in range(_HALF_MONTH_DAYS)
            )
            normals = (_normal(day, block, by_year) for day in blanks if day.date.month == block.month)
            days = tuple(day for day in normals if day)
            yield Forecast(days) if days else None


def span_key(item: Span | HalfMonth) -> str:
    return " ".join([place_key(item.place), *map(str, item[1:])])


def _record_fresh_s(record: Forecast) -> float:
    """The latest days are still being filled in and revised."""
    settled = all(day.fetched_at and (day.fetched_at.date() - day.date).days > 10 for day in record.days[-1:])
    return 30 * DAY_S if settled else 6 * HOUR_S


def _normal(blank: Day, block: HalfMonth, by_year: Mapping[date, Sequence[Day]]) -> Day | None:
    offset = blank.date.day - block.first_day
    samples = [
        (first.year, day)
        for first, days in by_year.items()
        for day in days
        if abs((day.date - first).days - offset) <= NEIGHBOURS and None not in (day.high_c, day.low_c)
    ]
    years = {year for year, _ in samples}
    if len(years) < LEAST_YEARS:
        return None

    def known(name: str) -> list[float]:
        return [value for _, day in samples if (value := getattr(day, name)) is not None]

    def average(name: str) -> float | None:
        return round(mean(values), 1) if (values := known(name)) else None

    rain = known("precipitation_mm")
    wet_share = round(mean([mm >= WET_DAY_MM for mm in rain]), 2) if rain else None
    return replace(
        blank,
        high_c=average("high_c"),
        low_c=average("low_c"),
        feels_high_c=average("feels_high_c"),
        precipitation_mm=average("precipitation_mm"),
        snowfall_cm=average("snowfall_cm"),
        wind_kmh=average("wind_kmh"),
        typical=Typical(
            min(years), max(years), wet_share, usual_range(known("high_c")), usual_range(known("low_c"))
        ),
    )
