"""Yes-or-no questions: one answer for every leg and day."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.comfort import cloudiness
from advisor_tools.advice.exposure import Exposure
from advisor_tools.advice.statistics import matching
from advisor_tools.advice.wear import Item, needs
from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.subjects import Topic
from advisor_tools.decisions.trip import Trip
from advisor_tools.decisions.visit import Visit, ahead, count_days, narrowed
from advisor_tools.weather.values import Sky

Test = Callable[[Exposure, Wishes], bool | None]  # None: unknown
Outcome = Literal["yes", "no", "maybe", "unknown"]


@dataclass(frozen=True)
class Check:
    topic: Topic
    outcome: Outcome  # "maybe" is a no that deserves a "but"
    evidence: tuple[Visit, ...]  # the days that decided
    unknown: tuple[Visit, ...] = ()  # days that could still turn a no into a yes
    but: str = ""  # what changes the plain answer: "snow", "rain_jacket", "coat", "night", "waves", "thunder"

    @property
    def yes(self) -> bool | None:
        return None if self.outcome == "unknown" or self.unknown else self.outcome == "yes"


def _wears(field: str, *items: Item) -> Test:
    def test(day: Exposure, wishes: Wishes) -> bool | None:
        found = any(need.item in items for need in needs(day, wishes))
        return found or (None if getattr(day, field) is None else False)

    return test


def _reaches(field: str, edge: float) -> Test:
    return lambda day, _: None if getattr(day, field) is None else round(getattr(day, field)) >= edge


def _sky(sky: Sky) -> Test:
    return lambda day, _: sky in day.skies if day.skies else None


def _rainy(day: Exposure, _: Wishes) -> bool | None:
    return day.wet and day.falling != "snow"


def _needs_cover(day: Exposure, wishes: Wishes) -> bool | None:
    return _wears("wet_share" if day.typical else "wet", "umbrella", "rain_jacket")(day, wishes)


def _showery(day: Exposure, _: Wishes) -> bool:
    some = (
        round(day.precipitation_mm or 0, 1) >= t.WET_HOUR_MM
        or round(day.chance_pct or 0) >= t.POSSIBLE_RAIN_PCT
    )
    return some and not day.typical and day.falling != "snow"


def _sunny(day: Exposure, _: Wishes) -> bool | None:
    cover = cloudiness(day)
    return None if cover is None or day.typical else round(cover) < t.SUNNY_CLOUD_PCT and not day.wet


def _snowy(day: Exposure, _: Wishes) -> bool | None:
    if day.typical or (day.snowfall_cm is None and not day.skies):
        return None
    return day.snowy or bool(day.wet and day.falling == "snow")


def _bad_air(day: Exposure, wishes: Wishes) -> bool | None:
    return day.dusty or _reaches("aqi", t.SENSITIVE_AQI + 1)(day, wishes)


def _swimmable(edge_c: float) -> Test:
    return lambda day, wishes: _reaches("sea_c", edge_c)(day, wishes) and not day.rough_sea


def _sure(share: float) -> Test:
    """Enough of the ensemble's runs side with the forecast on whether the day is wet."""

    def test(weather: Exposure, _: Wishes) -> bool | None:
        if not weather.day or not (runs := weather.day.ensemble):
            return None
        wet = (weather.day.precipitation_mm or 0) >= t.WET_DAY_MM
        low, high = runs.high_range_c or (0, 0)
        agreeing = runs.runs - runs.dry_runs if wet else runs.dry_runs
        return agreeing >= share * runs.runs and high - low <= t.WIDE_SPREAD_C

    return test


_COATS: tuple[Item, ...] = ("heavy_coat", "parka")
# Yes on any day is a yes. The second test makes a no a "maybe".
_ON_ANY_DAY: dict[Topic, tuple[Test, Test | None]] = {
    "rain": (_rainy, _showery),
    "umbrella": (_needs_cover, _showery),
    "jacket": (_wears("feels_low_c", "jacket", "windbreaker", *_COATS), None),
    "heavy_coat": (_wears("feels_low_c", *_COATS), _wears("feels_low_c", "sweater")),
    "sunscreen": (_wears("uv_index", "sunscreen"), None),
    "cold": (_wears("feels_low_c", "sweater"), _wears("feels_low_c", "jacket")),
    "hot": (_wears("feels_high_c", "water"), _reaches("feels_high_c", t.COOL_PLACE_C)),
    "snow": (_snowy, None),
    "wind": (_reaches("wind_kmh", t.WINDY_KMH), _reaches("gust_kmh", t.GUSTY_KMH)),
    "humidity": (_reaches("humidity_pct", t.HUMID_PCT), None),
    "fog": (_sky("fog"), None),
    "thunder": (_sky("thunder"), None),
    "air": (_bad_air, None),
    "waves": (lambda day, _: None if day.waves_m is None else day.rough_sea, None),
}
# A yes needs most days. The second test, on any day, makes it a "maybe".
_ON_MOST_DAYS: dict[Topic, tuple[Test, Test | None]] = {
    "shorts": (_wears("feels_high_c", "shorts"), None),
    "sunny": (_sunny, None),
    "sea": (_swimmable(t.WARM_SEA_C), _swimmable(t.COOL_SEA_C)),
    "snow_depth": (_reaches("snow_depth_cm", t.SKIABLE_SNOW_CM), _reaches("snow_depth_cm", 1)),
}
_TO_TAKE: tuple[Topic, ...] = ("umbrella", "jacket", "heavy_coat", "sunscreen", "shorts")


def in_order(trip: Trip) -> list[Topic]:
    """As asked, but warnings and "how sure?" lead: they are about whatever came before."""
    return sorted(trip.topics, key=lambda topic: topic not in ("warnings", "confidence"))


def check(topic: Topic, visits: Sequence[Visit], wishes: Wishes) -> Check | None:
    """None for a topic that has no yes or no."""
    visits = (ahead(visits) if topic in _TO_TAKE else ()) or tuple(visits)

    def where(test: Test | None, result: bool | None = True) -> tuple[Visit, ...]:
        return narrowed(visits, lambda day: test and test(day, wishes) is result)

    if topic == "warnings":
        return _warnings(visits)
    if topic == "confidence":
        return _confidence(visits, where)
    tests = _ON_ANY_DAY.get(topic) or _ON_MOST_DAYS.get(topic)
    if topic == "temperature" and wishes.limits:
        tests = (_within_limits, None)
    if not tests:
        return None
    test, nearly = tests
    hits, misses, unknown = where(test), where(test, False), where(test, None)
    known = narrowed(visits, lambda day: test(day, wishes) is not None)
    if not known:
        return Check(topic, "unknown", visits)
    if hits and (topic not in _ON_MOST_DAYS or count_days(hits) > count_days(misses)):
        found = Check(topic, "yes", hits)
    elif close := hits or where(nearly):
        found = Check(topic, "maybe", close, unknown)
    else:
        found = Check(topic, "no", known, unknown)
    return _qualified(found, wishes)


def _within_limits(weather: Exposure, wishes: Wishes) -> bool | None:
    if not weather.day or weather.typical or weather.high_c is None:
        return None
    return bool(matching([weather.day], wishes.limits))


def _qualified(found: Check, wishes: Wishes) -> Check:
    """The plain yes or no, with what would make it misleading."""
    days = [day for visit in found.evidence for day in visit.exposures]

    def because(but: str, test: Callable[[Exposure], object]) -> Check | None:
        evidence = narrowed(found.evidence, test)
        return replace(found, but=but, evidence=evidence) if evidence else None

    def takes(day: Exposure, item: Item) -> bool:
        return any(need.item == item and need.cause != "cool" for need in needs(day, wishes))

    match found.topic, found.outcome:
        case "umbrella", "yes" if not any(takes(day, "umbrella") for day in days):
            return replace(found, but="rain_jacket")
        case "jacket", "yes" if any(
            takes(day, "gloves") or _wears("low_c", *_COATS)(day, wishes) for day in days
        ):
            return replace(found, but="coat")
        case "rain" | "umbrella", "no":
            snow = because("snow", lambda day: takes(day, "snow_boots"))
            return snow or (replace(found, but="night") if any(day.wet_at_night for day in days) else found)
        case "sea", "yes" | "maybe":
            return because("thunder", lambda day: "thunder" in day.skies) or found
        case "sea", "no":
            return because("waves", lambda day: day.rough_sea) or found
    return found


def _warnings(visits: Sequence[Visit]) -> Check:
    warned = tuple(visit for visit in visits if visit.leg.alerts)
    unsure = any(visit.leg.alerts is None or is_unplaced(visit) for visit in visits)
    return Check("warnings", "yes" if warned else "unknown" if unsure else "no", warned or tuple(visits))


def is_unplaced(visit: Visit) -> bool:
    """A warning is listed that may or may not cover the place."""
    return any(note.code == "warnings_unplaced" for note in visit.leg.notes)


def _confidence(visits: Sequence[Visit], where: Callable[[Test, bool | None], tuple[Visit, ...]]) -> Check:
    """The least sure day decides."""
    unknown = where(_sure(0), None)
    if doubtful := where(_sure(t.FAIRLY_SURE_SHARE), False):
        return Check("confidence", "no", doubtful)
    if shaky := where(_sure(t.SURE_SHARE), False):
        return Check("confidence", "maybe", shaky, unknown)
    sure = where(_sure(t.SURE_SHARE), True)
    return (
        Check("confidence", "yes", sure, unknown) if sure else Check("confidence", "unknown", tuple(visits))
    )
