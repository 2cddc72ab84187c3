import random
from dataclasses import replace
from datetime import date

import pytest

from advisor.answer import Answer
from advisor.grounding import check
from tests.grounding_cases import HANGZHOU, SCENES, TOKYO, faults, labelled

WEEKEND = Answer("", "en", legs=(HANGZHOU,))


@pytest.mark.parametrize("row", labelled("right"), ids=lambda row: row[1][:40])
def test_accepts_right_prose(row):
    assert faults(*row) == []


@pytest.mark.parametrize("row", labelled("wrong"), ids=lambda row: row[1][:40])
def test_rejects_wrong_prose(row):
    assert faults(*row)


def test_rarely_rejects_right_prose_in_other_wording():
    rows = labelled("right-unseen")
    rejected = [row for row in rows if faults(*row)]
    assert len(rejected) <= 0.02 * len(rows), rejected


def test_a_fault_gives_the_true_figure():
    (fault,) = check("Sunday has a high of 30°C.", WEEKEND)
    assert "2026-06-14" in fault
    assert "23.1" in fault


def test_the_rules_figures_count_but_do_not_excuse_the_wrong_day():
    answer = replace(WEEKEND, lead="Saturday reaches 30°C, and June usually has 230 mm of rain.")
    assert check("June usually has 230 mm.", answer) == []
    assert check("June usually has 230 mm.", WEEKEND)
    assert check("Sunday reaches 30°C.", answer)


def test_a_tool_licenses_a_figure_and_the_question_does_not():
    assert check("The pool is 35°C.", WEEKEND, quoted=["And the pool?", "pool: 35"]) == []
    for observation in ("calculate: 45", "fare: 45 yuan"):
        assert check("Saturday will reach 45°C.", WEEKEND, quoted=["And the fare?", observation])
    assert check("It will be 35°C.", WEEKEND, quoted=["Is it 35°C?"])


def test_typical_weather_picks_no_day():
    days = [replace(TOKYO.days[0], date=date(2026, 10, day)) for day in (3, 4)]
    answer = Answer("", "en", legs=(replace(TOKYO, end=days[1].date, days=tuple(days)),))
    assert "picks a day" in check("Saturday is the better day.", answer)[0]


def test_no_warnings_may_be_said_once_they_were_checked():
    checked = replace(WEEKEND, legs=(replace(HANGZHOU, alerts=()),))
    assert check("There are no official warnings.", checked) == []


def test_spliced_prose_gives_a_few_faults_and_never_raises():
    chance, rows = random.Random(1), labelled("right") + labelled("wrong")
    for _ in range(2000):
        (_, first, language), (_, second, _) = chance.sample(rows, 2)
        prose = first[: chance.randrange(len(first))] + second[chance.randrange(len(second)) :]
        assert len(faults(chance.choice(list(SCENES)), prose, language)) <= 5
