"""An answer in a notebook, and as a page to share."""

import random
from dataclasses import replace
from datetime import date, timedelta
from typing import get_args
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from advisor.answer import Answer, Choice, PackingItem, Row, Table
from advisor.render.html import page
from advisor.render.markdown import markdown
from advisor.render.screen import render
from advisor_tools.render.icons import icon
from advisor_tools.weather.values import Leg, Sky
from tests.render.samples import ANSWER, HOSTILE, LEG, PLACE, ROWS, TYPICAL, WET, by_model, hostile_answer


def bars(html, colour="#e8710a"):
    """The chart's temperature bars, less the legend's small squares."""
    shapes = ElementTree.fromstring(html).iter("rect")
    return [bar for bar in shapes if colour in bar.attrib.values() and bar.get("width") != "10"]


def test_text_stays_text_in_html():
    answer = hostile_answer()
    for html in (answer._repr_html_(), answer.legs[0]._repr_html_()):
        assert "&lt;img" in html
        assert "<img" not in html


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


def tree(answer):
    return ElementTree.fromstring(page(answer, date(2026, 6, 10)).removeprefix("<!DOCTYPE html>"))


def texts(root, tag):
    return ["".join(each.itertext()) for each in root.iter(tag)]


def test_the_page_holds_the_notebooks_card_and_a_checklist_with_the_basics_apart():
    packing = (PackingItem("passport", 1, "", basic=True), PackingItem("shirt", 2, "warm"))
    answer = by_model("**Day 1:** lake", replace(ANSWER, language="en", packing=packing))
    root, card = tree(answer), ElementTree.fromstring(answer._repr_html_())
    assert texts(root, "h2") == ["Warnings", "Weather", "Advice", "Packing list", "Basics"]
    assert [label.strip() for label in texts(root, "label")] == ["shirt × 2 warm", "passport"]
    assert (texts(root, "strong"), texts(card, "label")) == (["Day 1:"], [])
    assert ElementTree.tostring(root.find(".//figure")) == ElementTree.tostring(card.find(".//figure"))


def test_all_legs_share_one_chart_and_the_winner_is_marked():
    other = replace(LEG, place=replace(PLACE, name_zh="苏州", latitude=31.3))
    table = Table("比较", (replace(ROWS[0], winner=True), ROWS[1]), kind="options")
    answer = replace(ANSWER, legs=(LEG, other), tables=(table,), choice=Choice(other.place))
    root = tree(answer)
    assert (len(root.findall(".//figure")), len(bars(answer._repr_html_()))) == (1, 4)
    assert texts(root, "text")[:2] == ["杭州", "★ 苏州"]
    assert [cell for cell in texts(root, "td") if "★" in cell] == ["★\N{NO-BREAK SPACE}6月25日 周四"]


def test_a_best_month_is_a_chart_of_twelve_months():
    rows = [Row(f"{n}月", "", "", "", "", n, n + 9, True, precipitation_mm=10 * n) for n in range(1, 13)]
    html = replace(ANSWER, tables=(Table("三亚", tuple(rows), kind="months"),))._repr_html_()
    assert (len(bars(html)), len(bars(html, "#3b8eea")), ">120<" in html) == (12, 12, True)


def test_every_sky_has_an_icon():
    assert all("<path" in icon(sky) for sky in get_args(Sky))


def test_no_markdown_brings_a_link_an_image_or_an_escape_to_life():
    pieces = [
        *(
            "**",
            "*",
            "`",
            "```",
            "~~",
            "\n",
            "\n\n",
            "- ",
            "1. ",
            "# ",
            "> ",
            "    ",
            "|a|b|\n|-|-|\n",
            "天：",
        ),
        *("[a](http://x.test)", "![a](http://x.test)", "<http://x.test>", "[r]", "\n[r]: http://x.test\n"),
        *("[![a](b)](c)", "<script>", "&#27;", "&#x202e;", "&lt;b&gt;", "\\", "x", HOSTILE),
    ]
    chance = random.Random(5)
    for _ in range(150):
        answer = by_model("".join(chance.choices(pieces, k=12)), Answer("", "en", legs=(LEG,)))
        elements = list(tree(answer).iter())
        assert not {each.tag for each in elements} & {"a", "img", "script", "link", "b"}
        assert not {name for each in elements for name in each.attrib} & {"href", "src", "onerror"}
        saved = MarkdownIt().render(markdown(answer))
        assert not any(live in saved for live in ("<a ", "<img", "<script", "<b>"))
        shown = "".join(line.plain for line in render(answer, 60))
        assert not set(shown + saved + answer._repr_html_()) & set("\x1b\x9b\u202e\u2060")
