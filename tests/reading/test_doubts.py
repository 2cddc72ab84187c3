"""A reading that does not add up is put to the user, and a short reply settles it."""

import pytest

from tests.reading.scripts import ask, stops, talk
from tests.scripted_advisor import scripted

STORY = "The July 9 audit in Graz is postponed, but I have to be in Turin June 16-18. Is it hot?"
TOUR = "Ghent June 17-19, then Lille 20-21"
READ = ["Turin:0616-0618", "Graz:0709"]


def test_legs_far_apart_in_a_story_are_shown_and_asked_about():
    problem = ask(STORY).problem
    assert "Turin (16 Jun–18 Jun), Graz (9 Jul)" in problem.en and '"yes"' in problem.en


def test_two_trips_plainly_told_raise_no_doubt():
    reading = ask("Turin June 16-18, Graz July 9-11")
    assert not reading.problem and stops(reading.trip) == ["Turin:0616-0618", "Graz:0709-0711"]


@pytest.mark.parametrize(
    ("reply", "wanted"),
    [
        ("yes", READ),
        ("对", READ),
        ("no, just Turin June 16-18", READ[:1]),
        ("drop Graz", READ[:1]),
        ("Turin June 16-18, then Genoa 19-20", ["Turin:0616-0618", "Genoa:0619-0620"]),
        ("Oslo tomorrow", ["Oslo:0611"]),
    ],
)
def test_a_short_reply_settles_it_and_keeps_the_question(reply, wanted):
    reading = talk(STORY, reply)
    assert (reading.problem, stops(reading.trip), reading.trip.topics) == (None, wanted, ("hot",))


def test_no_asks_for_the_trip():
    assert "What are the new stops or dates?" in talk(STORY, "no").problem.en
    assert stops(talk(STORY, "no", "Turin June 16-18").trip) == READ[:1]


def test_nothing_is_answered_from_a_plan_that_is_still_in_doubt():
    assert talk(STORY, "Do I need an umbrella?").problem
    reading = talk(STORY, "Do I need an umbrella?", "yes")
    assert (reading.problem, stops(reading.trip), reading.trip.topics) == (None, READ, ("umbrella",))


def test_a_change_that_changed_nothing_asks_and_keeps_the_plan():
    asked = talk(TOUR, "replace Lille with the usual")
    assert "Ghent (17 Jun–19 Jun), Lille (20 Jun–21 Jun)" in asked.problem.en
    assert stops(talk(TOUR, "replace Lille with the usual", "Antwerp").trip) == [
        "Ghent:0617-0619",
        "Antwerp:0620-0621",
    ]
    assert stops(talk(TOUR, "replace Lille with the usual", "Rain in Ghent?").trip) == ["Ghent:0617-0619"]


def test_a_row_that_became_no_leg_is_asked_about():
    assert "Corfu (18 Jun)" in ask("cruise: Split 16th, xqzzy 17th, Corfu 18th. hot?").problem.en


def test_a_first_leg_is_not_stretched_from_today_unasked():
    assert "Lyon (10 Jun–19 Jul)" in ask("Going to Lyon, then Turin on July 20").problem.en


def test_a_model_gets_the_draft_rather_than_a_question():
    answer = scripted("Enjoy the trip.")[0].invoke(STORY)["answer"]
    assert (answer.status, len(answer.legs), answer.prose) == ("answered", len(READ), "Enjoy the trip.")
