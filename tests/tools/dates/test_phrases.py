"""`resolve`: a whole phrase to days."""

from datetime import date
from pathlib import Path

import pytest

from advisor_tools.dates import DateRange, public_holidays, resolve
from advisor_tools.notes import Problem

TODAY = date(2026, 6, 10)  # a Wednesday


def ends(result):
    return (str(result.start), str(result.end)) if isinstance(result, DateRange) else ("-", "-")


def phrases():
    for line in Path(__file__).with_name("phrases.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("@"):
            today = date.fromisoformat(line[2:])
        elif not line.startswith("#"):
            text, *days = line.split(" | ")
            yield text, today, (days[0], days[-1])


@pytest.mark.parametrize(("text", "today", "expected"), list(phrases()))
def test_phrase(text, today, expected):
    assert ends(resolve(text, today)) == expected


def test_shared_phrases(cases):
    wrong = [
        row["text"]
        for row in cases("dates")
        if ends(resolve(row["text"], date.fromisoformat(row["today"])))
        != (row["start"] or "-", row["end"] or "-")
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("明晚", (18, 24)),
        ("明晚8点半", (20, 21)),
        ("下午3点到6点", (15, 18)),
        ("上午10点到下午2点", (10, 14)),
        ("晚上12点", (23, 24)),
        ("中午1点", (13, 14)),
        ("Saturday morning", (6, 12)),
        ("Saturday at 5am", (5, 6)),
        ("12am", (0, 1)),
        ("12pm", (12, 13)),
        ("tomorrow 11-2pm", (11, 14)),
        ("tomorrow from 3 to 6", (15, 18)),
        ("half past six in the evening", (18, 19)),
        ("10pm to 2am", (22, 24)),
        ("2026-06-13T05:00", (5, 6)),
        ("2026-06-13T15:00/2026-06-13T18:00", (15, 18)),
        ("2026-06-13T00:00:00Z", None),
    ],
)
def test_hours(text, hours):
    assert resolve(text, TODAY).hours == hours


@pytest.mark.parametrize(
    ("text", "code", "en", "zh"),
    [
        ("June 31", "date_impossible", "June has 30 days", "6月只有30天"),
        ("June 28-31", "date_impossible", "June has 30 days", "6月只有30天"),
        ("2027-02-29", "date_impossible", "February 2027 has 28 days", "2027年2月只有28天"),
        ("13月1日", "date_impossible", "1 to 12", "1月到12月"),
        ("in 900 years", "date_impossible", "2199", "2199"),
        ("后天到明天", "date_range_backwards", "before it starts", "早于"),
        ("next 400 days", "date_range_too_long", "366", "366"),
        ("banana", "date_unreadable", "banana", "banana"),
        ("today " * 50, "date_unreadable", "200", "200"),
    ],
)
def test_a_refusal_names_its_cause(text, code, en, zh):
    problem = resolve(text, TODAY)
    assert isinstance(problem, Problem)
    assert problem.code == code
    assert en in problem.en
    assert zh in problem.zh


@pytest.mark.parametrize(
    ("text", "today", "codes"),
    [
        ("3/4", TODAY, ["date_ambiguous"]),
        ("7/24", TODAY, []),
        ("next weekend", date(2026, 6, 14), ["date_ambiguous"]),
        ("next weekend", TODAY, []),
        ("Friday June 13", TODAY, ["date_weekday_differs"]),
        ("国庆假期", TODAY, []),
        ("2035年国庆假期", TODAY, ["break_estimated"]),
        ("summer", TODAY, ["season_northern"]),
        ("未来几天", TODAY, ["date_approximate"]),
    ],
)
def test_assumptions_are_stated(text, today, codes):
    assert [note.code for note in resolve(text, today).notes] == codes


def test_an_unpublished_break_has_its_usual_length():
    assert ends(resolve("2035年国庆假期", TODAY)) == ("2035-10-01", "2035-10-07")


def test_a_break_under_way_is_the_current_one():
    assert ends(resolve("国庆假期", date(2026, 10, 3))) == ("2026-10-01", "2026-10-07")


def test_public_holidays():
    new_year = DateRange(date(2026, 12, 24), date(2027, 1, 2))
    assert public_holidays("us", new_year, "en") == [
        (date(2026, 12, 25), "Christmas Day"),
        (date(2027, 1, 1), "New Year's Day"),
    ]
    assert public_holidays("CN", new_year, "zh") == [(date(2027, 1, 1), "元旦")]
    assert public_holidays("ZZ", new_year, "en") == public_holidays("", new_year, "zh") == []
