import random
from datetime import date, timedelta

import pytest

from advisor_tools.dates import DateRange
from advisor_tools.itinerary import read
from advisor_tools.places import find
from tests.tools.itinerary.cases import TODAY, load, summary

CASES = load("typed.txt")


@pytest.mark.parametrize("name", CASES)
def test_a_text_is_read(name):
    text, expected = CASES[name]
    assert summary(read(text.strip(), TODAY)) == expected


def test_the_dates_and_places_under_discussion_fill_in():
    anchor = DateRange(date(2026, 8, 1), date(2026, 8, 9))
    plan = read("Day 1 Portland, Day 2 Portland", TODAY, anchor, near=[find("Boston")])
    assert (summary(plan), plan.legs[0].place.region) == ("Portland 8/1-8/2", "Maine")


def test_a_reply_dates_the_trip():
    plan = read("Lyon 2 nights, Avignon 1 night", TODAY)
    assert summary(plan.answered("no idea")) == summary(plan)
    assert summary(plan.answered("we leave on July 4")) == "Lyon 7/4-7/5; Avignon 7/6-7/7"


@pytest.mark.parametrize("seed", range(30))
def test_nights_and_day_numbers_give_the_same_stays(seed):
    rng = random.Random(seed)
    towns = rng.sample(["Madrid", "Lisbon", "Vienna", "Prague", "Oslo", "Rome"], rng.randint(2, 5))
    first = day = TODAY + timedelta(rng.randint(1, 300))
    by_nights, by_number, expected = [], [], []
    for town in towns:
        nights = rng.randint(2, 5)
        last = day + timedelta(nights - (town != towns[-1]))
        by_nights.append(rng.choice([f"{town} {nights} nights", f"{nights} nights in {town}"]))
        by_number.append(f"Days {(day - first).days + 1}-{(last - first).days + 1}: {town}")
        expected.append((town, DateRange(day, last)))
        day = last + timedelta(1)
    for parts in (by_nights, by_number):
        text = f"Starting {first:%B} {first.day}. " + rng.choice([", ", "\n", "; "]).join(parts)
        assert [(leg.place.name, leg.dates) for leg in read(text, TODAY).legs] == expected, text


@pytest.mark.parametrize("seed", range(60))
def test_shuffled_words_never_raise(seed):
    rng = random.Random(seed)
    pieces = [piece for text, _ in CASES.values() for piece in text.replace("，", " ").split(" ")]
    text = " ".join(rng.choices(pieces, k=rng.randint(3, 30)))
    plan = read(text, TODAY)
    for leg in plan.legs if plan else ():
        assert leg.dates is None or leg.dates.start <= leg.dates.end
