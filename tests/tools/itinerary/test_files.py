import csv
import io
import json
import random
import zipfile
from datetime import date, datetime, timedelta

import openpyxl
import pytest

from advisor_tools.itinerary import open_itinerary
from benchmarks.itineraries import outcome
from tests.tools.itinerary.cases import TODAY, load, summary

CASES = load("files.txt")


@pytest.fixture
def opened(tmp_path):
    def write_and_open(name, content, reply=""):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return open_itinerary(tmp_path / name, TODAY, reply)

    return write_and_open


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("name", CASES)
def test_a_file_is_read(name, opened):
    text, expected = CASES[name]
    assert summary(opened(name, text)) == expected


def test_the_samples_are_read(shared):
    folder = shared / "cases" / "itineraries"
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    grades = {name: outcome(open_itinerary(folder / name, TODAY), want) for name, want in expected.items()}
    assert list(grades.values()) == ["right"] * 12, grades


def test_a_workbook_gives_its_plan_and_not_its_other_sheets(opened):
    plan = [
        ["Summer"],
        [],
        ["Date", "Base"],
        [datetime(2026, 8, 9), "Graz"],
        ["10 Aug", None],
        ["Aug 11", "Linz"],
    ]
    ideas = [
        ["Date", "Base"],
        *([f"Aug {day}", town] for day, town in enumerate(["Oslo", "Rome", "Bern"], 1)),
    ]
    result = opened("trip.xlsx", workbook(Ideas=ideas, Costs=[["Car", 300]], Days=plan))
    assert summary(result) == "Graz 8/9-8/10; Linz 8/11"
    assert "2026-08-09\tGraz" in result.text


def test_sheets_whose_days_run_on_are_one_trip(opened):
    first = [["Date", "Town"], ["Sep 1", "Oslo"], ["Sep 2", "Bergen"]]
    second = [["Date", "Town"], ["Sep 3", "Stavanger"], ["Sep 4", "Stavanger"]]
    result = opened("trip.xlsx", workbook(One=first, Two=second))
    assert summary(result) == "Oslo 9/1; Bergen 9/2; Stavanger 9/3-9/4"


def test_a_number_in_a_workbook_gets_its_lost_zero(opened):
    rows = [["日期", "住宿"], [8.9, "太原"], [8.1, "大同"], [8.11, "大同"]]
    assert summary(opened("trip.xlsx", workbook(行程=rows))) == "Taiyuan 8/9; Datong 8/10-8/11"


@pytest.mark.parametrize(
    ("name", "reply", "expected"),
    [
        ("nights-only.csv", "3 October", "Fes 10/3-10/4; Rabat 10/5-10/6"),
        ("holiday-title.txt", "10月2号出发", "Guilin 10/2; Yangshuo 10/3-10/4"),
        ("weekdays.txt", "July 6", "Bologna 7/6-7/7; Ravenna 7/8-7/9"),
        ("day-numbers-only.txt", "8月3号", "Weihai 8/3-8/4; Yantai 8/5-8/7"),
        ("either-first.csv", "7 August", "Bilbao 8/7"),
        ("either-first.csv", "July 8", "Bilbao 7/8"),
        ("either-first.csv", "day first", "Bilbao 8/7"),
        ("wrong-weekdays.csv", "July 4", "Graz 7/4; Linz 7/5"),
        ("nights-only.csv", "sometime in October", "Fes 2d; Rabat 2d ? start_date_needed"),
    ],
)
def test_a_reply_completes_the_trip(name, reply, expected, opened):
    assert summary(opened(name, CASES[name][0]).answered(reply)) == expected
    assert summary(opened(name, CASES[name][0], reply)) == expected


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("unknown-town.csv", "rows_unplaced", "Xqzville"),
        ("weekday-slip.csv", "weekday_ignored", "7/7"),
        ("day-first.csv", "day_first", "03/07/2026"),
        ("days.md", "home_assumed", "Toronto"),
    ],
)
def test_assumptions_are_noted(name, code, words, opened):
    [note] = opened(name, CASES[name][0]).notes
    assert note.code == code
    assert words in note.en


def packed(size):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", " " * size)
    return saved.getvalue()


TOWNS = (
    "Madrid Lisbon Paris Rome Vienna Prague Oslo Berlin Dublin Athens Warsaw Helsinki Riga Sofia Zagreb "
    "Budapest Brussels Munich Milan Porto Seville"
).split()
REFUSED = {
    "big.txt": (lambda: "x" * (2 * 1024 * 1024 + 1), "2 MB"),
    "packed.xlsx": (lambda: packed(21 * 1024 * 1024), "20 MB"),
    "long.csv": (lambda: "Jul 1,Rome\n" * 5001, "5,000 rows"),
    "long.xlsx": (lambda: workbook(Plan=[["x"]] * 5001), "5,000 rows"),
    "long.ics": (lambda: "BEGIN:VEVENT\nEND:VEVENT\n" * 5001, "5,000 rows"),
    "wide.txt": (lambda: "\n".join(f"July {n} {town}" for n, town in enumerate(TOWNS, 1)), "20 places"),
    "broken.xlsx": (lambda: b"PK not a workbook", "damaged"),
    "broken.ics": (
        lambda: "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:soon\nEND:VEVENT\nEND:VCALENDAR",
        "damaged",
    ),
    "picture.csv": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a text file"),
    "trip.pdf": (lambda: "July 1 Rome", ".xlsx"),
    "empty.csv": (lambda: "", "not an itinerary"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause(name, opened):
    content, words = REFUSED[name]
    assert words in opened(name, content()).en


def test_a_missing_file_and_a_folder_are_problems(tmp_path):
    assert "no file called gone.csv" in open_itinerary(tmp_path / "gone.csv", TODAY).en
    assert open_itinerary(tmp_path, TODAY).code == "file_unreadable"


@pytest.mark.parametrize("seed", range(40))
def test_the_same_table_saved_another_way_is_the_same_trip(seed, opened):
    rng = random.Random(seed)
    spelling = rng.choice(
        ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d %b %Y", "%a %b %d", "%d-%b-%y"]
    )
    day = date(2026, 7, 1) + timedelta(rng.randrange(250))
    rows, expected = [["Our trip"]] * rng.randint(0, 2) + [["Date", "City", "Notes"]], []
    for town in rng.sample(TOWNS, 3):
        days = [day + timedelta(offset) for offset in range(rng.randint(1, 3))]
        rows += [
            [f"{d:{spelling}}", town if d == day else rng.choice([town, ""]), "Museum, 4.5"] for d in days
        ]
        rows += [[]] * rng.randint(0, 1)
        expected.append((town, day, days[-1]))
        day = days[-1] + timedelta(1)
    saved = io.StringIO()
    csv.writer(saved, delimiter=rng.choice(",;\t|")).writerows(rows)
    text = rng.choice([str, str.upper, str.lower])(saved.getvalue())
    plan = opened("trip.csv", text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])))
    assert [(leg.place.name, leg.dates.start, leg.dates.end) for leg in plan.legs] == expected, text


@pytest.mark.parametrize("seed", range(60))
def test_a_mangled_file_never_raises(seed, opened):
    rng = random.Random(seed)
    name = rng.choice(list(CASES))
    characters = list(CASES[name][0])
    for _ in range(rng.randint(1, 12)):
        at = rng.randrange(len(characters))
        characters[at : at + rng.randint(0, 4)] = rng.choice([*'\n,"|-→09:#', "9999-12-31", "Day 99", "0001"])
    for leg in getattr(opened(name, "".join(characters)), "legs", ()):
        assert leg.dates is None or leg.dates.start <= leg.dates.end
