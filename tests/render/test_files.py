"""An answer in Markdown, in a calendar and in a data frame."""

import sys
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from markdown_it import MarkdownIt

from advisor.answer import Answer, Choice
from advisor.render.calendar import calendar
from advisor.render.markdown import markdown
from advisor_tools.weather.values import Alert, Ensemble
from tests.render.samples import ANSWER, LEG, TYPICAL, WET, by_model, hostile_answer


def test_text_stays_text_in_markdown():
    page = markdown(hostile_answer())
    assert "&lt;img" in page
    assert not any(live in page for live in ("<img", "[b](c)", "\x1b", "(c) | "))


def test_text_stays_text_in_a_calendar():
    lines = calendar(hostile_answer(), datetime.now(UTC)).replace("\r\n ", "").splitlines()
    assert lines.count("END:VEVENT") == lines.count("BEGIN:VEVENT") == 2
    assert next(line for line in lines if line.startswith("SUMMARY")).endswith("\\;\\nEND:VEVENT")


def test_a_calendar_holds_only_the_chosen_day():
    text = calendar(replace(ANSWER, choice=Choice(date=TYPICAL.date)), datetime.now(UTC))
    assert "DTSTART;VALUE=DATE:20260626\r\nDTEND;VALUE=DATE:20260627\r\n" in text


def test_a_frame_has_a_row_a_day_and_unknown_is_not_zero():
    table = ANSWER.to_frame()
    assert table.equals(LEG.to_frame())
    assert list(table["basis"]) == ["forecast", "typical", "forecast"]
    assert (table["high_c"].mean(), table["date"].dt.day.tolist()) == (29.5, [25, 26, 27])
    assert list(Answer("Where to?", "en").to_frame().columns) == list(table.columns)


def test_a_frame_without_pandas_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match="pip install pandas"):
        LEG.to_frame()


def test_a_models_markdown_keeps_its_shape_in_a_saved_file():
    saved = markdown(by_model("1. **第一天：**上午\n   - [boats](http://x.test)\n2. Rest"))
    html = "".join(MarkdownIt().render(saved).split())
    assert "<ol><li><strong>第一天：</strong>上午<ul><li>boats</li></ul></li><li>Rest</li></ol>" in html


def test_a_legs_text_has_the_figures_that_only_some_questions_fetch():
    day = replace(
        WET, sea_temperature_c=21.4, wave_height_m=1.25, snow_depth_cm=80, ensemble=Ensemble(51, 41)
    )
    text = str(replace(LEG, days=(day,), alerts=(Alert("Gale", None, None, "Met Office", area="Dover"),)))
    expected = ("sea 21°C", "waves 1.2 m", "snow depth 80 cm", "41 of 51", "Met Office for Dover: Gale")
    assert [part for part in expected if part not in text] == []
