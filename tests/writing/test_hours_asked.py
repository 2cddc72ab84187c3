"""The hours that an answer covers."""

import pytest

from tests.traveller import says


@pytest.mark.parametrize(("hours", "is_said"), [("night", True), ("afternoon", False)])
def test_a_night_that_ends_at_midnight_says_so(traveller, hours, is_said):
    assert ("near dawn" in traveller.ask(f"How cold is Oslo on Saturday {hours}?").text) == is_said


@pytest.mark.parametrize(
    ("question", "hours"),
    [
        ("Day trip to Frankfurt tomorrow, landing 8am leaving 7pm. Umbrella?", "08:00–20:00"),
        ("We queue in Munich from 6am on Saturday. Will it rain?", "06:00–24:00"),
        ("Frankfurt tomorrow: landing 8am, meeting at 10am, leaving 7pm. Umbrella?", "08:00–20:00"),
        ("Frankfurt tomorrow, landing 8am, leaving at 7. Umbrella?", "08:00–20:00"),
        ("Frankfurt tomorrow, arriving in the morning and leaving at 6. Umbrella?", "06:00–19:00"),
        ("明天去深圳，早上出发，六点回来，会下雨吗", "06:00–19:00"),
        ("Frankfurt tomorrow at 8am, actually 7pm", "19:00–20:00"),
        ("明天深圳早上八点，不对，晚上七点", "19:00–20:00"),
        ("Munich from 9am on Saturday to 5pm", "09:00–18:00"),
        ("Munich tomorrow morning from 8am, will it rain?", "08:00–12:00"),
        ("Frankfurt tomorrow morning, the run starts at 5", "05:00–06:00"),
        ("周五晚上在新加坡有个户外酒会，七点到九点，会下雨吗", "19:00–21:00"),
        ("周五早上想在深圳跑个步，六点半热不热", "06:00–07:00"),
    ],
)
def test_times_said_apart_are_read_together(traveller, question, hours):
    says(traveller.ask(question).lead, hours)


@pytest.mark.parametrize("greeting", ["morning!", "Evening, so", "Afternoon all!", "Good morning!"])
def test_a_greeting_is_no_part_of_the_day(traveller, greeting):
    lead = traveller.ask(f"{greeting} we booked Seville for Saturday to Tuesday, how's it looking?").lead
    assert ("Seville" in lead, ":00" in lead) == (True, False)


@pytest.mark.parametrize("question", ["morning?", "Morning, please"])
def test_a_bare_morning_still_narrows_the_day(traveller, question):
    traveller.ask("Seville on Saturday")
    says(traveller.ask(question).lead, "06:00–12:00")
