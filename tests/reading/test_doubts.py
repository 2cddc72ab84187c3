"""A reading that does not add up is put to the user, and a short reply settles it."""

import pytest

from tests.reading.scripts import ask, stops, talk
from tests.scripted_advisor import scripted

STORY = "Going to Lyon, then Turin July 20-22. Is it hot?"
TOUR = "Ghent June 17-19, then Lille 20-21"
READ = ["Lyon:0610-0719", "Turin:0720-0722"]


@pytest.fixture(autouse=True)
def rules_trusted(favour):
    favour("rules", {"agrees": ("", 20)})


def test_a_first_leg_stretched_from_today_is_shown_and_asked_about():
    problem = ask(STORY).problem
    assert "Lyon (10 Jun–19 Jul), Turin (20 Jul–22 Jul)" in problem.en and '"yes"' in problem.en


def test_two_trips_plainly_told_raise_no_doubt():
    reading = ask("Turin June 16-18, Graz July 9-11")
    assert not reading.problem and stops(reading.trip) == ["Turin:0616-0618", "Graz:0709-0711"]


@pytest.mark.parametrize(
    ("reply", "wanted"),
    [
        ("yes", READ),
        ("对", READ),
        ("no, just Turin July 20-22", READ[1:]),
        ("drop Lyon", READ[1:]),
        ("Lyon July 18-19, then Turin 20-22", ["Lyon:0718-0719", "Turin:0720-0722"]),
        ("Oslo tomorrow", ["Oslo:0611"]),
    ],
)
def test_a_short_reply_settles_it_and_keeps_the_question(reply, wanted):
    reading = talk(STORY, reply)
    assert (reading.problem, stops(reading.trip), reading.trip.topics) == (None, wanted, ("hot",))


def test_the_same_dates_after_a_doubt_are_those_shown():
    assert stops(talk(STORY, "let's do Valencia same dates").trip) == ["Valencia:0610-0722"]


def test_no_asks_for_the_trip():
    assert "What are the new stops or dates?" in talk(STORY, "no").problem.en
    assert stops(talk(STORY, "no", "Turin July 20-22").trip) == READ[1:]


def test_another_question_goes_on_from_the_reading_that_was_shown():
    reading = talk(STORY, "Do I need an umbrella in Turin?")
    assert (reading.problem, stops(reading.trip), reading.trip.topics) == (None, READ[1:], ("umbrella",))


def test_a_change_that_changed_nothing_asks_and_keeps_the_plan():
    asked = talk(TOUR, "replace Lille with the usual")
    assert "Ghent (17 Jun–19 Jun), Lille (20 Jun–21 Jun)" in asked.problem.en
    assert stops(talk(TOUR, "replace Lille with the usual", "Antwerp").trip) == [
        "Ghent:0617-0619",
        "Antwerp:0620-0621",
    ]
    assert stops(talk(TOUR, "replace Lille with the usual", "Rain in Ghent?").trip) == ["Ghent:0617-0619"]


def test_a_model_gets_the_draft_rather_than_a_question():
    answer = scripted("Enjoy the trip.")[0].invoke(STORY)["answer"]
    assert (answer.status, len(answer.legs), answer.prose) == ("answered", len(READ), "Enjoy the trip.")
