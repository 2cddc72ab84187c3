"""One row for every day of a stay, from whatever was found, with a note for each thing that fell short."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from advisor_tools import climate
from advisor_tools.dates.values import DateRange
from advisor_tools.notes import Note
from advisor_tools.places.values import Place
from advisor_tools.weather.bundled import typical_day
from advisor_tools.weather.days import WHOLE_DAY_HOURS
from advisor_tools.weather.extras import Addition
from advisor_tools.weather.forecasts import Outlook
from advisor_tools.weather.history import Found
from advisor_tools.weather.notes import SAY, beyond_horizon, failed, failure, stale
from advisor_tools.weather.sources.open_meteo import FIRST_RECORD, OpenMeteo
from advisor_tools.weather.sources.weatherapi import WeatherApi, height_above_town
from advisor_tools.weather.values import Day, Hour, Leg


def typical_leg(place: Place, dates: DateRange, archived: Mapping[date, Day], reason: Note) -> Leg:
    days = tuple(archived.get(day) or typical_day(place, day) for day in dates.days())
    notes = (*place.notes, *dates.notes, reason, *_climate_notes(place, days))
    return Leg(place, dates.start, dates.end, days, notes=notes, credits=tuple(_archive_credits(days)))


@dataclass
class Timeline:
    """All that one question's look-ups found for one place."""

    place: Place
    now: datetime
    horizon_days: int
    offline: bool
    outlook: Outlook
    past: Found
    typical: Mapping[date, Day]
    additions: Sequence[Addition]

    def leg(self, dates: DateRange) -> Leg:
        today = self.now.date()
        days = tuple(map(self._day, dates.days()))
        notes = [
            *self.place.notes,
            *dates.notes,
            *self._forecast_notes(days),
            *(self._why_typical(day.date) for day in _one_per_reason(days, today, self._last_forecast_day)),
            *_climate_notes(self.place, days),
            *(note for each in self.additions for note in each.notes(days, today, self.offline)),
        ]
        offers = self.outlook.offers
        credits = [
            *(offers[day.date].source.credit for day in days if day.date in offers),
            *_archive_credits([day for day in days if day.date not in offers]),
            *(each.credit(days) for each in self.additions),
        ]
        return Leg(
            self.place,
            dates.start,
            dates.end,
            days,
            current=self._current() if dates.start <= today <= dates.end else None,
            notes=tuple(dict.fromkeys(notes)),
            credits=tuple(dict.fromkeys(filter(None, credits))),
        )

    def _day(self, day: date) -> Day:
        offer = self.outlook.offers.get(day)
        found = offer and offer.entry.value.day(day)
        found = found or self.past.days.get(self.place, {}).get(day) or self.typical.get(day)
        whole = found or typical_day(self.place, day)
        for each in self.additions:
            whole = each.added_to(whole)
        return whole

    def _current(self) -> Hour | None:
        today = self.now.date()
        if (offer := self.outlook.offers.get(today)) is None:
            return None
        current = offer.entry.value.current
        if offer.entry.fresh and current and current.time.date() == today:
            return current
        hours = (hour for hour in self._day(today).hours if hour.temperature_c is not None)
        return next((hour for hour in hours if hour.time.hour == self.now.hour), None)

    @property
    def _last_forecast_day(self) -> date:
        """Where the horizon really ends: the last of its days is often empty."""
        today, served = self.now.date(), self.outlook.last_day
        if served and served >= today and not self.outlook.faults:
            return served
        return today + timedelta(self.horizon_days - 1)

    def _why_typical(self, day: date) -> Note:
        if day > self._last_forecast_day:
            return beyond_horizon(self._last_forecast_day)
        if day < FIRST_RECORD:
            return SAY.note("before_records", year=FIRST_RECORD.year)
        past = day < self.now.date()
        if self.offline:
            return SAY.note("offline.past" if past else "offline")
        if not past:
            return failed("outage" if self.outlook.faults else "outage.gaps", failure(self.outlook.faults))
        if self.past.fault and self.past.fault.cause == "too_much":
            return SAY.note("too_much_history")
        return failed("outage.past", failure([self.past.fault], "cause.no_days"))

    def _forecast_notes(self, days: Sequence[Day]) -> Iterator[Note]:
        used = [(day, offer) for day in days if (offer := self.outlook.offers.get(day.date))]
        ahead = [offer for day, offer in used if day.basis == "forecast"]
        if stand_in := next((offer for offer in ahead if offer.instead_of), None):
            yield failed("fallback", failure(stand_in.instead_of), source=stand_in.source.name)
        if old := [offer.entry.age_s for offer in ahead if self.offline or not offer.entry.fresh]:
            yield stale(max(old), self.outlook.faults)
        if any(isinstance(offer.source, WeatherApi) for offer in ahead) and (
            rise := height_above_town(self.place)
        ):
            yield SAY.note("height_estimated", source=WeatherApi.name, rise=rise)
        for day, _ in used:
            if (
                day.date == self.now.date()
                and 0 < len(day.hours) < WHOLE_DAY_HOURS
                and day.hours[0].time.hour
            ):
                yield SAY.note("rest_of_today", start=day.hours[0].time)


def _one_per_reason(days: Sequence[Day], today: date, last_forecast_day: date) -> list[Day]:
    """One typical day from each stretch of the calendar that can have a reason of its own."""
    stretches = {
        (day.date >= FIRST_RECORD, day.date >= today, day.date > last_forecast_day): day
        for day in days
        if day.basis == "typical"
    }
    return list(stretches.values())


def _from_climate(day: Day) -> bool:
    return day.basis == "typical" and day.fetched_at is None


def _climate_notes(place: Place, days: Sequence[Day]) -> Iterator[Note]:
    estimated = [day for day in days if _from_climate(day)]
    if any(day.high_c is None for day in estimated):
        yield SAY.note("no_climate")
    elif estimated and climate.is_mountainous(place):
        yield SAY.note("mountain_rain")


def _archive_credits(days: Sequence[Day]) -> list[str]:
    return list(dict.fromkeys(climate.CREDIT if _from_climate(day) else OpenMeteo.credit for day in days))
