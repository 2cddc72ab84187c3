"""Other readings are weighed against the rules' own, with weights that `training` fits."""

import random
from datetime import date

import pytest

from advisor.reading import draft
from advisor.settings import Settings
from advisor_tools import places
from tests.reading.scripts import WEDNESDAY, answered, ask, stops, talk
from training.examples import of_conversation
from training.fitting import fit

TOUR = "Ghent June 17-19, then Lille 20-21"
PIECES = [
    *"Ghent Lille Paris 杭州 Friday 下周末 三天 冷吗 改成".split(),
    *"then not instead add drop we rain? xqzzy , . from to or".split(),
    *"the 18th|June 25|two nights|a day later|until the 23rd|my sister in|home on|which is warmer".split("|"),
]


def salads(count):
    rng = random.Random(12)
    return [" ".join(rng.choices(PIECES, k=rng.randint(1, 12))) for _ in range(count)]


def options_of(question, before):
    seen = []
    draft(question, before, Settings(), WEDNESDAY, places.find, lambda o: seen.append(o) or o.ruled)
    return seen[0]


@pytest.mark.parametrize("opening", [TOUR, "Paris or Ghent this weekend?", "Ghent June 17-19", "hello"])
def test_any_turn_leaves_stops_that_end_after_they_start(opening):
    before = answered(ask(opening))
    for text in salads(60):
        trip = ask(text, before).trip
        assert all(stop.dates.start <= stop.dates.end for stop in (*trip.stops, *trip.plan)), text


def test_no_reading_leaves_out_a_place_or_a_day_that_is_asked_about():
    options = options_of("Will it rain in Paris on the 18th?", ask(TOUR).trip)
    routes = [option.route for option in options.all if option.route]
    assert len(routes) > 5
    assert all("Paris" in [spell.place.name for spell in route] for route in routes)
    assert all(any(date(2026, 6, 18) in spell.dates.days() for spell in route) for route in routes)


def test_with_nothing_to_tell_readings_apart_the_user_is_asked(weights):
    before = ask(TOUR).trip
    weights({})
    assert "am not sure" in ask("xqzzy Lille 22nd", before).problem.en


def test_an_edit_that_wins_becomes_the_plan(favour):
    before = ask(TOUR).trip
    favour("words", {"reversed": ("~xqzzy", 20)})
    reading = ask("xqzzy", before)
    assert (stops(reading.trip), reading.edited) == (["Lille:0617-0618", "Ghent:0619-0621"], True)
    assert reading.trip.plan == reading.trip.stops and not reading.notes


def test_a_look_that_wins_leaves_the_plan(favour):
    before = ask(TOUR).trip
    favour("words", {"last day": ("~xqzzy", 20), "at last leg": ("~xqzzy", 5), "leg": ("", -20)})
    reading = ask("xqzzy", before)
    assert (stops(reading.trip), reading.trip.plan) == (["Lille:0621"], before.plan)


def test_a_wording_is_learnt_from_labelled_conversations(weights):
    def row(name, day):
        place = places.find(name)
        leg = {"lat": place.latitude, "lon": place.longitude, "start": f"2026-06-{day}"}
        said = [(f"{name} June {day}-{day + 3}", day + 3), ("xqzzy", day + 4)]
        turns = [{"text": text, "expect": {"legs": [leg | {"end": f"2026-06-{end}"}]}} for text, end in said]
        return {"today": "2026-06-10", "turns": turns}

    rows = [row(name, day) for name in ("Rome", "Oslo", "Riga") for day in range(12, 20)]
    weights(fit([example for each in rows for example in of_conversation({}, each)], passes=300))
    assert stops(talk("Bern June 20-22", "xqzzy").trip) == ["Bern:0620-0623"]


def test_an_unknown_name_is_left_out_with_a_note_unless_the_geocoder_has_it(favour):
    before, question = ask(TOUR).trip, "Xqzzyville on the 18th"
    favour("words", {"days of plan": ("", 30)})
    offline = ask(question, before)
    assert (stops(offline.trip), [note.code for note in offline.notes]) == (["Ghent:0618"], ["sight_unknown"])
    assert stops(ask(question, before, find=lambda _: places.find("Bruges")).trip) == ["Bruges:0618"]


def test_a_turn_full_of_places_and_days_has_a_bounded_number_of_readings():
    before = ask("Rome June 12-14, Milan 15-17, Turin 18-20, Genoa 21-23, Pisa 24-26, Siena 27-29").trip
    turn = (
        "drop Rome, add Naples on Monday for 2 nights, then Bari Friday, Lecce Sunday, Como Tuesday 3 nights"
    )
    assert 1000 < len(options_of(turn, before).all) < 6010
