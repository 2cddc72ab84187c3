"""What holds of every answer, on seeded weather of every climate, source, horizon, activity and language."""

import random
import re
from dataclasses import replace
from typing import get_args

import pytest

from advisor.conversation.reading import Reading
from advisor.writing import Told, sign, write
from advisor_tools.advice.wishes import DRY, Activity, Companion, Criterion, Limit, Nuisance, Purpose, Wishes
from advisor_tools.decisions import decide, look_up
from advisor_tools.decisions.subjects import Statistic, Task, Topic
from advisor_tools.decisions.trip import Search, Trip
from advisor_tools.desk import Desk
from advisor_tools.places import find
from tests.fake_weather import WEATHERAPI_KEY
from tests.fake_weather_setup import service
from tests.writing.asking import day, stop

# A place, and the range of its highs.
CLIMATES = {
    "Yakutsk": (-45, -20), "Harbin": (-20, 2), "Tromsø": (-3, 7), "London": (8, 24), "Lhasa": (5, 24),
    "Mumbai": (27, 34), "Dubai": (36, 48),
}  # fmt: skip
SOURCES = ["open-meteo", "met-norway", "weatherapi", "offline"]


def some_weather(rng, coldest, warmest):
    high = round(rng.uniform(coldest, warmest), 1)
    weather = {"high": high, "low": round(high - rng.uniform(2, 12), 1), "uv": rng.uniform(0, 11)}
    weather |= {"wind": rng.choice([3, 10, 10, 10, 18, 33, 45, 70]), "cloud": rng.choice([5, 40, 95])}
    fall = rng.choice([0, 0, 0, 0, 0.4, 3, 14, 40, 160])
    weather["snow_cm" if high < 1 else "rain_mm"] = fall / 3 if high < 1 else fall
    oddity = [{"chance": 80}, {"aqi": 320}, {"fog_hours": (5, 20)}, {"waves_m": 3}, {"missing": True}]
    oddity += [{"thunder_hours": (14, 16)}, {"rain_hours": (0, 4)}, {"murk": "dust"}] * (high > 5)
    return weather | rng.choice([{}] * 12 + oddity)


@pytest.fixture(params=SOURCES)
def world(request, fake):
    """A source of seeded weather, and the seed."""
    rng = random.Random(request.param)
    for name, highs in CLIMATES.items():
        for number in range(7, 26):
            fake.set_day(find(name), day(number), **some_weather(rng, *highs))
    if request.param == "offline":
        return service(fake, ADVISOR_OFFLINE="1"), rng
    return service(fake, [request.param], WEATHER_API_KEY=WEATHERAPI_KEY), rng


def answers(weather, trip):
    """In English and in Chinese."""
    facts = look_up(replace(trip, search=None), Desk(weather))
    for each in (replace(trip, language="en"), replace(trip, language="zh")):
        yield sign(*write(Reading(each), decide(each, facts), Told()))[0]


def some_stops(rng, first, hours=None):
    last = first + rng.choice([0, 0, 0, 1, 2, 6])
    return tuple(
        stop(name, first, last, hours) for name in rng.sample([*CLIMATES], rng.choice([1, 1, 1, 2, 3]))
    )


def test_the_verdict_never_contradicts_the_figures(world):
    weather, rng = world
    grades = set()
    for _ in range(80):
        wishes = Wishes(rng.choice([(), (), ("child",)]), rng.choice([None, *get_args(Activity)]))
        topics = rng.choice([(), (), ("umbrella",), ("rain",), ("heavy_coat",), ("sunscreen",)])
        stops = some_stops(rng, rng.choice([11, 11, 12, 13, 15, 18, 23, 30]))
        answer, chinese = answers(weather, Trip(stops=stops, topics=topics, wishes=wishes))
        verdict, bag = answer.verdict, {item.item for item in answer.packing}
        days = [day for leg in answer.legs for day in leg.days]
        real = [day for day in days if day.basis == "forecast"]
        grades.add(verdict.grade)

        def any_day(name, edge, real=real):
            return any((getattr(day, name) or 0) >= edge for day in real)

        assert (verdict.grade, verdict.yes) == (chinese.verdict.grade, chinese.verdict.yes)
        assert (
            (verdict.grade == "severe")
            == ("Reconsider" in verdict.text)
            == ("重新考虑" in chinese.verdict.text)
        )
        if any_day("precipitation_mm", 100) or any_day("wind_kmh", 62) or any_day("snowfall_cm", 30):
            assert verdict.grade == "severe", answer.text
        if (
            any_day("high_c", 42)
            or any_day("us_aqi", 200)
            or (any_day("precipitation_mm", 25) and wishes.activity != "skiing")
        ):
            assert verdict.grade != "good", answer.text
        if all(day.high_c is not None and day.high_c <= 0 for day in days):
            assert not re.search(r"the rain|mm of rain|heavy rain", answer.text), answer.text
            assert not bag & {"umbrella", "shorts", "light jacket"}, answer.text
        if re.search("(because of|plan around) the rain", verdict.text):
            assert any(d.precipitation_mm or (d.precipitation_chance_pct or 0) >= 50 for d in days), (
                answer.text
            )
        if any_day("snowfall_cm", 1):
            assert bag & {"snow boots", "waterproof shoes"}, answer.text
        if verdict.yes:
            assert not re.search(r"\bNo\b|no rain", verdict.text), answer.text
        gear = {
            "umbrella": {"umbrella", "rain jacket"},
            "heavy_coat": {"warm coat", "long down parka"},
            "sunscreen": {"sunscreen"},
        }.get("".join(topics))
        if gear and verdict.yes is not None:
            assert verdict.yes == bool(bag & gear), answer.text
        if topics == ("rain",) and len(real) < len(days):
            assert verdict.yes is not False, answer.text
        if not real and verdict.grade:
            assert re.search("(?i)typical|usually", verdict.text) and "往年" in chinese.verdict.text, (
                answer.text
            )
    assert len(grades) >= 3


def test_any_request_gets_a_whole_answer(world):
    weather, rng = world

    def some(kind, most=2):
        return tuple(rng.sample(get_args(kind), rng.randint(0, most)))

    for _ in range(80):
        stops = some_stops(rng, rng.choice([8, 10, 10, 11, 13, 17, 24]), rng.choice([None, None, (15, 18)]))
        limits = [(), (), (DRY,), (Limit("high_c", "at_most", 20), Limit("wind_kmh", "at_least", 5))]
        wishes = Wishes(
            some(Companion),
            rng.choice([None, *get_args(Activity)]),
            rng.choice(["comfort"] * 4 + [*get_args(Criterion)]),
            rng.choice(limits),
            some(Nuisance),
            some(Nuisance, 1),
            purposes=some(Purpose, 1),
            interest=rng.choice(["", "", "whales"]),
        )
        trip = Trip(
            units=rng.choice(["metric", "imperial"]),
            task=rng.choice(["report"] * 7 + [*get_args(Task)]),
            topics=some(Topic, 3),
            statistics=some(Statistic),
            stops=stops,
            dates=stops[0].dates,
            right_now=rng.random() < 0.1,
            yes_or_no=rng.random() < 0.7,
            excluded_days=rng.choice([(), (stops[0].dates.start,)]),
            wishes=wishes,
            search=Search(stops[0].place),
        )
        for answer in answers(weather, trip):
            text, verdict = answer.text, answer.verdict.text
            assert verdict and answer.lead.startswith(verdict) and "\n" not in verdict, text
            assert trip.task == "search" or any(
                leg.place.short_name(answer.language) in verdict for leg in answer.legs
            ), text
            assert len(answer.notes) == len(answer.note_codes)
            assert not re.search(r"None\b(?! qualifies|:)|\bnan\b|[{}|]|\(\)|（）|[:：,，] ?[.。]", text), (
                text
            )
            assert ("°C" if trip.units == "imperial" else "°F") not in text
