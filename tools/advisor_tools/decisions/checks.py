"""Yes-or-no questions: one answer for every leg and day."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from advisor_tools.advice import thresholds as t
from advisor_tools.advice.comfort import cloudiness
from advisor_tools.advice.exposure import Exposure
from advisor_tools.advice.statistics import matching
from advisor_tools.advice.wear import Item, needs
from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.subjects import Topic
from advisor_tools.decisions.visit import Visit, narrowed
from advisor_tools.weather.values import Sky

Test = Callable[[Exposure, Wishes], bool | None]  # None: unknown


@dataclass(frozen=True)
class Check:
    topic: Topic
    outcome: Literal["yes", "no", "maybe", "unknown"]  # "maybe" is a no that deserves a "but"
    evidence: tuple[Visit, ...]  # the days that decided

    @property
    def yes(self) -> bool | None:
        return None if self.outcome == "unknown" else self.outcome == "yes"


def _wears(field: str, *items: Item) -> Test:
    def test(day: Exposure, wishes: Wishes) -> bool | None:
        return None if getattr(day, field) is None else any(need.item in items for need in needs(day, wishes))

    return test


def _reaches(field: str, edge: float) -> Test:
    return lambda day, _: None if getattr(day, field) is None else bool(getattr(day, field) >= edge)


def _sky(sky: Sky) -> Test:
    return lambda day, _: sky in day.skies if day.skies else None


def _sunny(day: Exposure, _: Wishes) -> bool | None:
    cover = cloudiness(day)
    return None if cover is None or day.typical else cover < t.SUNNY_CLOUD_PCT and not day.wet


def _sunscreen(day: Exposure, wishes: Wishes) -> bool | None:
    """With no UV figure, summer weather is still a yes, but nothing is a no."""
    if any(need.item == "sunscreen" for need in needs(day, wishes)):
        return True
    return None if day.uv_index is None else False


def _snowy(day: Exposure, _: Wishes) -> bool | None:
    return None if day.typical or (day.snowfall_cm is None and not day.skies) else day.snowy


_TESTS: dict[Topic, Test] = {
    "rain": lambda day, _: day.wet,
    "umbrella": lambda day, _: day.wet,
    "jacket": _wears("feels_low_c", "jacket", "heavy_coat", "windbreaker"),
    "heavy_coat": _wears("feels_low_c", "heavy_coat"),
    "shorts": _wears("feels_high_c", "shorts"),
    "sunscreen": _sunscreen,
    "cold": _wears("feels_low_c", "sweater"),
    "hot": _wears("feels_high_c", "water"),
    "sunny": _sunny,
    "snow": _snowy,
    "wind": _reaches("wind_kmh", t.WINDY_KMH),
    "humidity": _reaches("humidity_pct", t.HUMID_PCT),
    "fog": _sky("fog"),
    "thunder": _sky("thunder"),
    "air": _reaches("us_aqi", t.SENSITIVE_AQI + 1),
}
_BORDERLINE: dict[Topic, Test] = {
    "rain": _reaches("chance_pct", t.POSSIBLE_RAIN_PCT),
    "umbrella": _reaches("chance_pct", t.POSSIBLE_RAIN_PCT),
    "cold": _wears("feels_low_c", "jacket"),
}


def check(topic: Topic, visits: Sequence[Visit], wishes: Wishes) -> Check | None:
    """None for a topic that has no yes or no."""
    if topic == "temperature" and wishes.limits:
        real = narrowed(visits, lambda day: not day.typical and day.high_c is not None)
        hits = [visit.on(*(day.date for day in matching(visit.days, wishes.limits))) for visit in real]
        return _outcome(topic, tuple(visit for visit in hits if visit.days), (), real, visits)
    if topic not in _TESTS:
        return None
    test, nearly = _TESTS[topic], _BORDERLINE.get(topic)
    known = narrowed(visits, lambda day: test(day, wishes) is not None)
    close = narrowed(known, lambda day: nearly and nearly(day, wishes))
    return _outcome(topic, narrowed(known, lambda day: test(day, wishes)), close, known, visits)


def _outcome(
    topic: Topic,
    hits: Sequence[Visit],
    close: Sequence[Visit],
    known: Sequence[Visit],
    every: Sequence[Visit],
) -> Check:
    if hits:
        return Check(topic, "yes", tuple(hits))
    return Check(topic, "maybe" if close else "no" if known else "unknown", tuple(known or every))
