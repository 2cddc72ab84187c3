"""Public holidays and the breaks around them. `holidays` loads on first use."""

from calendar import THURSDAY, TUESDAY, WEDNESDAY
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING

from advisor_tools.dates import remarks
from advisor_tools.dates.periods import long_weekend, long_weekend_of
from advisor_tools.dates.ranges import one_day
from advisor_tools.dates.values import DateRange
from advisor_tools.dates.when import DAY, Context, When, annotated, derive, noted
from advisor_tools.notes import Language

if TYPE_CHECKING:
    from holidays import HolidayBase

LONGEST_BREAK = 9
_TRANSLATIONS = {"zh": ("zh_CN", "zh_HK", "zh_TW", "zh_MO", "en_US"), "en": ("en_US",)}


def public_holidays(country: str, dates: DateRange, language: Language) -> list[tuple[date, str]]:
    """The nationwide days off among `dates`, for an ISO country code; none for an unknown country.

    Names are in Chinese where `holidays` has them, and otherwise in English.
    """
    found: list[tuple[date, str]] = []
    for year in range(dates.start.year, dates.end.year + 1):
        if calendar := _calendar(country.upper(), year, language):
            found += [(day, name) for day, name in calendar.items() if dates.start <= day <= dates.end]
    return sorted(set(found))


@lru_cache(maxsize=256)
def _calendar(country: str, year: int, language: Language) -> "HolidayBase | None":
    import holidays

    is_code = len(country) == 2 and country.isalpha()
    entity = getattr(holidays, country, None) if is_code else None
    if entity is None:
        return None
    offered = [name for name in _TRANSLATIONS[language] if name in entity.supported_languages]
    # Never expanded after it is built, so threads can share it.
    return holidays.country_holidays(
        country, years=year, expand=False, language=offered[0] if offered else entity.default_language
    )


def _is_day_off_in_china(day: date) -> bool:
    calendar = _calendar("CN", day.year, "zh")
    return calendar is not None and not calendar.is_working_day(day)


def _is_published(year: int) -> bool:
    return year in getattr(_calendar("CN", year, "zh"), "special_public_holidays", ())


def _short_break(day: date) -> DateRange:
    """One day off grows to three by swapping a working day, unless it is a Wednesday."""
    if day.weekday() == WEDNESDAY:
        return one_day(day)
    start = day if day.weekday() == THURSDAY else long_weekend_of(day).start
    start += DAY * (day.weekday() == TUESDAY)
    return DateRange(start, start + timedelta(2))


def with_statutory_break(festival: When, usual: tuple[int, int] | None = None) -> When:
    """A festival of mainland China. `usual` is its break in days from the festival, if longer than three."""

    def pick(dates: DateRange, _: Context) -> DateRange:
        start = end = day = dates.start
        if not _is_published(day.year):
            guess = DateRange(day + DAY * usual[0], day + DAY * usual[1]) if usual else _short_break(day)
            return noted(guess, remarks.taken("break_estimated", guess))
        while _is_day_off_in_china(start - DAY):
            start -= DAY
        while _is_day_off_in_china(end + DAY):
            end += DAY
        return DateRange(start, end)

    return replace(festival, holiday_break=derive(festival, "range", pick, reach=LONGEST_BREAK))


def customary_break(festival: When, first: int, last: int) -> When:
    """Days counted from a festival, where no statute fixes them."""

    def pick(dates: DateRange, _: Context) -> DateRange:
        return DateRange(dates.start + DAY * first, dates.start + DAY * last)

    return annotated(derive(festival, "range", pick, reach=last), remarks.approximate)


def break_of(festival: When) -> When:
    return festival.holiday_break or replace(long_weekend(festival), kind="range")
