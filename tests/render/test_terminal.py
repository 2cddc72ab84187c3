"""An answer on a terminal."""

import random
from dataclasses import replace

import pytest
from rich.cells import cell_len

from advisor.answer import Answer, Table
from advisor.render.screen import render
from advisor.render.wrapping import styled_lines
from tests.render.samples import ANSWER, ROWS, by_model, hostile_answer


def screen(width, answer=ANSWER, **options):
    return [line.plain for line in render(answer, width, **options)]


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


def test_an_older_code_page_gets_plain_bars():
    answer = replace(ANSWER, tables=(Table("杭州", (replace(ROWS[0], winner=True), *ROWS[1:]), True),))
    shown = "\n".join(screen(100, answer, ascii_only=True))
    assert shown.encode("gbk")
    assert all(part in shown for part in ("===", "---", "* 6月25日", "....++##.."))


def test_markdown_becomes_styles_and_hanging_lists():
    prose = "## Plan\n\n1. **第一天：**上午 *early* at the lake, then tea\n   - [boats](x.test)\n2. Rest"
    lines = render(by_model(prose, Answer("", "en")), 30)
    assert [line.plain for line in lines] == [
        "Go.", "", "Plan", "1. 第一天：上午 early at the", "   lake, then tea", "   - boats", "2. Rest",
    ]  # fmt: skip
    styled = [(lines[3].plain[span.start : span.end], span.style) for span in lines[3].spans if span.style]
    assert styled == [("第一天：", "bold"), ("early", "italic")]


def test_the_rules_text_is_not_read_as_markdown():
    assert screen(80, Answer("2*3*4 is -3~9~", "en")) == ["2*3*4 is -3~9~"]
