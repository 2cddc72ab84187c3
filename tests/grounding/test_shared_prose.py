"""The outside set of prose, against made-up weather that has the figures its right answers quote."""

from datetime import date

import pytest

from advisor.grounding import Check
from tests.grounding.scenes import TODAY, decision, forecast, hourly, leg, typical


def dry(day, low, high):
    return hourly(forecast(day, low, high, 0, 3, "clear", humidity=55))


def wet(day, low, high, mm, sky, *hours):
    return hourly(forecast(day, low, high, mm, 95, sky, humidity=70), range(*hours))


def autumn(month, *days):
    return [typical(date(2026, month, day), 14, 22, 0.05, (18, 25), (10, 18)) for day in days]


LEGS = (
    leg("Lisbon", "里斯本", dry(13, 12, 18), wet(14, 13, 20, 15, "rain", 12, 17)),
    leg("Porto", "波尔图", wet(13, 10, 16, 32, "rain", 5, 21), dry(14, 11, 18)),
    leg("Rome", "罗马", wet(12, 14, 19, 12, "thunder", 13, 17)),
    leg("Shanghai", "上海", wet(11, 12, 22, 15, "thunder", 13, 18)),
    leg("Hangzhou", "杭州", dry(13, 16, 22), wet(14, 15, 22, 36, "heavy_rain", 7, 19)),
    leg("Beijing", "北京", dry(13, 18, 24), dry(14, 11, 18)),
    leg("Xi'an", "西安", *autumn(10, 1, 2, 3)),
    leg("Kyoto", "京都", *autumn(11, 10, 11, 12)),
)


def judged(row):
    """What passes, and the faults."""
    question = row["question"]
    legs = [each for each in LEGS if each.place.name in question or each.place.name_zh in question]
    topics = ("umbrella",) if "umbrella" in question or "伞" in question else ()
    decided = decision(*legs, task="compare" if legs[1:] else "report", topics=topics)
    check = Check(decided, TODAY, quoted=[question])
    return "".join(check.feed(row["prose"]) + check.close()), check.faults


@pytest.fixture
def rows(cases):
    return cases("prose")


def test_right_prose_loses_no_sentence(rows):
    assert [fault for row in rows if row["right"] for fault in judged(row)[1]] == []


def test_little_wrong_prose_passes_whole_and_none_with_a_figure_or_a_warning(rows):
    wrong = [row for row in rows if not row["right"]]
    missed = [row["error"] for row in wrong if judged(row)[0] == row["prose"]]
    assert 4 * len(missed) <= len(wrong), missed
    assert [error for error in missed if "figure" in error or "warning" in error] == []
