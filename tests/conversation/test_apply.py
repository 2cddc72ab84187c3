"""Requests in plain words, as a model writes them."""

from dataclasses import replace
from datetime import date

import pytest

from advisor.conversation.apply import apply
from advisor.conversation.request import Edit, Request, Stay
from advisor.settings import Settings
from advisor_tools import places
from advisor_tools.advice.wishes import Bag, Limit, Wishes
from advisor_tools.clock import Clock

ITALY = "Rome=June 14-15; Florence=16-18; Venice=until the 20th"
PLANNED = "Rome:0614-0615 Florence:0616-0618 Venice:0619-0620"


def turn(stops="", trip=None, **fields):
    stays = tuple(Stay(*map(str.strip, stay.split("="))) for stay in stops.split(";") if stay)
    return apply(Request(stops=stays, **fields), trip, Settings(), Clock(date(2026, 6, 10)), places.find)


def short(stops):
    days = (dict.fromkeys((f"{s.dates.start:%m%d}", f"{s.dates.end:%m%d}")) for s in stops)
    return " ".join(f"{stop.place.name}:{'-'.join(its)}" for stop, its in zip(stops, days, strict=True))


@pytest.mark.parametrize(
    ("stops", "expected"),
    [
        ("Rome", "Rome:0610"),
        ("Rome=2026-06-17 to 2026-06-20", "Rome:0617-0620"),
        ("Rome=Saturday; Milan=Saturday", "Rome:0613 Milan:0613"),
        ("Rome; Milan=Friday", "Rome:0612 Milan:0612"),
        (ITALY, PLANNED),
        ("Rome=June 14 for 2 nights; Milan=3 nights", "Rome:0614-0615 Milan:0616-0619"),
        ("西安=15号; 西宁=17号到，22号回", "Xi'an:0615-0616 Xining:0617-0622"),
        ("Rome=check-in July 1, check-out July 3", "Rome:0701-0703"),
        ("Rome=next Friday; Milan=Monday", "Rome:0619-0621 Milan:0622"),
        ("东京=国庆", "Tokyo:1001-1007"),
    ],
)
def test_stays(stops, expected):
    trip = turn(stops).trip
    assert short(trip.stops) == short(trip.plan) == expected


@pytest.mark.parametrize(
    ("edit", "stops", "expected"),
    [
        (Edit("drop", "Florence"), "", "Rome:0614-0615 Venice:0619-0620"),
        (Edit("swap", "Florence"), "Bologna", "Rome:0614-0615 Bologna:0616-0618 Venice:0619-0620"),
        (Edit("swap", "Florence"), "Rome", "Rome:0614-0618 Venice:0619-0620"),
        (Edit("add"), "Milan=2 days", f"{PLANNED} Milan:0621-0622"),
        (Edit("add", "Rome"), "Siena", "Rome:0614-0615 Siena:0616 Florence:0617-0619 Venice:0620-0621"),
        (Edit("reorder"), "", "Venice:0614-0615 Florence:0616-0618 Rome:0619-0620"),
        (Edit("reorder"), "Florence; Rome; Venice", "Florence:0614-0616 Rome:0617-0618 Venice:0619-0620"),
        (Edit("shift", days=7), "", "Rome:0621-0622 Florence:0623-0625 Venice:0626-0627"),
        (Edit("shift"), "=July 1", "Rome:0701-0702 Florence:0703-0705 Venice:0706-0707"),
        (Edit("resize", "Rome", 1), "", "Rome:0614-0616 Florence:0617-0619 Venice:0620-0621"),
        (Edit("resize"), "=until the 22nd", "Rome:0614-0615 Florence:0616-0618 Venice:0619-0622"),
        (Edit("shift", days=1), "Rome=June 15-16; Venice=June 17-21", "Rome:0615-0616 Venice:0617-0621"),
    ],
)
def test_edits(edit, stops, expected):
    reading = turn(stops, turn(ITALY).trip, edit=edit)
    assert (short(reading.trip.stops), short(reading.trip.plan), reading.edited) == (expected, expected, True)


@pytest.mark.parametrize(
    ("stops", "fields", "focus", "problem"),
    [
        ("Florence", {"topics": ("rain",)}, "Florence:0616-0618", None),
        ("=the 19th", {}, "Venice:0619", None),
        ("", {"reference": "second"}, "Florence:0616-0618", None),
        ("Pisa", {}, "Pisa:0616-0618", None),
        ("Rome=June 14-15; Florence=June 16-18", {}, "Rome:0614-0615 Florence:0616-0618", None),
        ("Oslo=Friday; Bergen=Friday", {"task": "compare"}, "Oslo:0619 Bergen:0619", None),
        ("Oslo", {"aside": "booking"}, PLANNED, None),
        ("Xqzzyville", {}, "", "place_not_found"),
        ("Rome=the weekend after my birthday", {}, "Rome:0614-0615", "date_unreadable"),
        ("", {"edit": Edit("drop", "Oslo")}, PLANNED, "not_in_plan"),
    ],
)
def test_the_plan_outlasts_the_focus(stops, fields, focus, problem):
    reading = turn(stops, turn(ITALY).trip, **fields)
    assert (short(reading.trip.stops), reading.problem and reading.problem.code) == (focus, problem)
    assert (
        short(turn("", reading.trip, topics=("packing",)).trip.stops) == short(reading.trip.plan) == PLANNED
    )


def test_a_search_and_its_follow_ups():
    warm = Wishes(limits=(Limit("high_c", "at_least", 25),))
    trip = turn("Munich=Saturday", task="search", radius_km=500, wishes=warm).trip
    trip = turn("", trip, outside=("Italy", "Vienna")).trip
    search = trip.search
    assert (search.radius_km, search.outside, search.excluded_places[0].name) == (500, ("IT",), "Vienna")
    assert (trip.task, trip.wishes, trip.dates.query) == ("search", warm, "2026-06-13")
    trip = replace(trip, ranked=(places.find("Prague"), places.find("Zurich")))
    assert short(turn("", trip, reference="second").trip.stops) == "Zürich:0613"


def test_skipped_days():
    trip = turn("Ghent=next week", task="best_day", skip_days=("Tuesday", "weekends")).trip
    assert [day.day for day in trip.excluded_days] == [16, 20, 21]


def test_the_bag_outlasts_the_trip_and_the_latest_word_holds():
    trip = turn("Rome", bag=Bag(added=("dress",), owned=("umbrella",))).trip
    trip = turn("Oslo=July 1-5", trip, topics=("packing",), bag=Bag(left=("dress",))).trip
    assert trip.bag == Bag(owned=("umbrella",), left=("dress",))


def test_what_an_aside_named_stands_in_for_a_missing_place():
    trip = turn("Sydney=July 3", aside="booking").trip
    assert (trip.stops, short(turn("", trip, topics=("rain",)).trip.stops)) == ((), "Sydney:0703")


def test_only_a_plain_question_lacks_only_its_place():
    assert turn("=Friday", topics=("rain",)).lacks_only_place
    assert turn("=Friday", topics=("rain",), unread=("the Eternal City",)).problem.code == "place_unread"
