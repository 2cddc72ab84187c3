"""An answer on a terminal, in a notebook and in saved files."""

import random
import sys
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from advisor.answer import Answer, Choice, PackingItem, Row, Table
from advisor.render.calendar import calendar
from advisor.render.markdown import markdown
from advisor.render.screen import render
from advisor.render.wrapping import styled_lines
from advisor_tools.notes import Note
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Alert, Day, Hour, Leg

PLACE = Place("Hangzhou", "Zhejiang", "CN", 30.25, 120.17, 12, "Asia/Shanghai", name_zh="杭州")
RAIN_MM = {16: 1.5, 17: 9.0, 23: None}
HOURS = tuple(Hour(datetime(2026, 6, 25, h), 20 + h / 3, None, RAIN_MM.get(h, 0)) for h in range(24))
WET = Day(date(2026, 6, 25), "forecast", "test", high_c=28, low_c=20, precipitation_mm=10.5, hours=HOURS)
TYPICAL = Day(date(2026, 6, 26), "typical", "test", high_c=31, low_c=24, precipitation_mm=7)
UNKNOWN = Day(date(2026, 6, 27), "forecast", "test")
LEG = Leg(PLACE, WET.date, UNKNOWN.date, (WET, TYPICAL, UNKNOWN))
ROWS = (
    Row(
        "6月25日 周四",
        "雷阵雨",
        "20–28°C",
        "降水 10.5 mm（90%）",
        "16:00–18:00 有雷雨，风速 35 km/h",
        20,
        28,
        day=WET,
    ),
    Row("6月26日 周五", "", "24–31°C", "45% 的日子有雨", "常年", 24, 31, typical=True, day=TYPICAL),
    Row("Sat 27", "晴", "-3~9°C", "降水 0 mm", "", -3, 9),
)
ANSWER = Answer(
    "杭州下周四有雷雨，不太适合户外活动；周五还没有预报，常年这个时候闷热多雨，建议带伞（折叠伞就够了）。",
    "zh",
    tables=(Table("浙江杭州", ROWS, hours_matter=True),),
    warnings=("雷雨时不要登山。",),
    advice=("- 短袖、雨伞",),
    notes=("预报可能变化。",),
    footer="由规则生成。",
    legs=(LEG,),
)
HOSTILE = '<img src=x onerror="a()">[b](c) | [red]\x1b[2J\x9b\u202e;\r\nEND:VEVENT'


def hostile_answer():
    place = replace(PLACE, name=HOSTILE, name_zh=HOSTILE)
    alert = Alert(HOSTILE, None, HOSTILE, HOSTILE)
    leg = replace(LEG, place=place, alerts=(alert,), notes=(Note("x", HOSTILE, HOSTILE),), credits=(HOSTILE,))
    texts = dict.fromkeys(("warnings", "advice", "notes"), (HOSTILE,))
    table = Table(HOSTILE, (Row(*[HOSTILE] * 5, 1, 2),))
    packing = (PackingItem(HOSTILE, 2, HOSTILE),)
    return Answer(HOSTILE, "en", tables=(table,), footer=HOSTILE, legs=(leg, leg), packing=packing, **texts)


def screen(width, answer=ANSWER):
    return render(answer, width).plain.split("\n")


def bars(html, colour="#e8710a"):
    """The chart's temperature bars, less the legend's small squares."""
    shapes = ElementTree.fromstring(html).iter("rect")
    return [bar for bar in shapes if colour in bar.attrib.values() and bar.get("width") != "10"]


@pytest.mark.parametrize("width", [80, 60])
def test_chinese_columns_line_up(width):
    rows = [line for line in screen(width) if "°C" in line]
    assert len(rows) == 3
    assert len({cell_len(line.split("°C")[0]) for line in rows}) == 1
    assert len({cell_len(line.split(row.rain)[0]) for line, row in zip(rows, ROWS, strict=True)}) == 1


@pytest.mark.parametrize("width", [100, 80, 60, 40, 20])
def test_nothing_overflows_and_nothing_is_lost(width):
    lines = screen(width, replace(ANSWER, tables=(Table("浙江杭州", ROWS),)))
    assert max(map(cell_len, lines)) <= width
    assert [c for c in "".join(lines) if c not in " ━╍"] == [c for c in ANSWER.text if not c.isspace()]


def test_bars_share_a_scale_and_typical_days_look_different():
    forecast, typical, cold = (line for line in screen(100) if "°C" in line)
    assert cell_len(cold[: cold.rindex("━")]) < cell_len(forecast[: forecast.index("━")])
    assert ("╍" in typical, "━" in typical) == (True, False)


def test_the_rain_strip_puts_rain_under_its_hour_and_leaves_unknown_hours_blank():
    axis, strip = (line for line in screen(60) if "逐小时" in line or "▄" in line)
    assert strip.endswith("·" * 16 + "▄█" + "·" * 5 + " ")
    assert cell_len(axis.split("18")[0]) == cell_len(strip.split("█")[0]) + 1


def test_wrapping_keeps_every_character_and_fits():
    chance = random.Random(3)
    pieces = ["杭州", "，", "（", "）", " ", "rain", "12 mm", "x" * 30, "。", "“", "\n", "- ", "é"]
    for _ in range(500):
        text, width = "".join(chance.choices(pieces, k=30)), chance.randrange(10, 60)
        lines = [line.plain for line in styled_lines(text, width)]
        assert max(map(cell_len, lines)) <= width
        assert "".join("".join(lines).split()) == "".join(text.split())


def test_chinese_punctuation_never_starts_a_line():
    for width in range(10, 60):
        assert not any(line.plain[0] in "，；。）" for line in styled_lines(ANSWER.lead, width))


def test_a_figure_keeps_its_unit_and_a_weekday_its_brackets():
    for width in range(12, 40):
        lines = [line.plain for line in styled_lines("6月20日（周六）有大风 (gusts to 63 km/h).", width)]
        assert all(any(whole in line for line in lines) for whole in ("（周六）", "63 km/h)."))


def test_text_stays_text_on_a_terminal():
    shown = "\n".join(screen(200, hostile_answer()))
    assert "[red]" in shown
    assert not set(shown) & set("\x1b\x9b\u202e\r")


def test_text_stays_text_in_html():
    answer = hostile_answer()
    for html in (answer._repr_html_(), answer.legs[0]._repr_html_()):
        assert "&lt;img" in html
        assert "<img" not in html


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


@pytest.mark.parametrize("shown", [ANSWER, LEG])
def test_the_chart_draws_typical_days_hollow_and_unknown_days_not_at_all(shown):
    forecast, typical = bars(shown._repr_html_())
    assert (forecast.get("stroke-dasharray"), typical.get("fill")) == (None, "none")
    assert float(typical.get("y")) < float(forecast.get("y"))


def test_the_chart_follows_the_answers_units():
    assert ">82°<" in replace(ANSWER, units="imperial")._repr_html_()


def test_one_day_is_charted_through_its_hours_and_a_year_stays_legible():
    assert len(bars(Leg(PLACE, WET.date, WET.date, (WET,))._repr_html_())) == 8
    days = tuple(replace(TYPICAL, date=TYPICAL.date + timedelta(n)) for n in range(366))
    html = Leg(PLACE, days[0].date, days[-1].date, days)._repr_html_()
    assert len(bars(html)) == 366
    assert html.count(">31°<") < 30


def test_an_answer_with_no_weather_has_no_chart():
    assert "<svg" not in Answer("Where to?", "en", "needs_input")._repr_html_()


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
