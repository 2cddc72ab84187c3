"""An answer as HTML: a card for notebooks, and the same card as a page to share."""

from dataclasses import replace
from datetime import date
from functools import partial

from advisor.answer import Answer, Choice, PackingItem, Row
from advisor.render import parts
from advisor.render.prose import prose_html
from advisor.render.text import harmless
from advisor_tools.render.chart import WORDS, Column, chart, columns
from advisor_tools.render.icons import WATER, icon
from advisor_tools.render.markup import (
    FAINT,
    WARNING,
    Markup,
    callout,
    card,
    element,
    paragraphs,
    row,
    section,
    table,
    unbroken,
)
from advisor_tools.units import Measures

_GRADE_COLOURS = {"good": "#2ea043", "mixed": "#e9a100", "poor": "#e8710a", "severe": "#e5484d"}
_PLAIN_SKIES = ("clear", "partly_cloudy", "overcast")  # their icons say it all
_SHORT_CELL = 17  # characters that fit on one line beside the other columns on a phone
_NOTHING_FROM_OUTSIDE = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_PAGE_STYLE = Markup("""
:root{color-scheme:light dark}
body{font:16px system-ui,sans-serif;max-width:46em;margin:0 auto;padding:1em 1em 2em}
h1{font-size:1.5em;line-height:1.25;margin:.4em 0 0;overflow-wrap:break-word}
input:checked+span{text-decoration:line-through;opacity:.6}
@page{margin:15mm}
@media print{:root{color-scheme:light}body{font-size:10pt;max-width:none;padding:0;print-color-adjust:exact}}
""")


def page(answer: Answer, today: date) -> str:
    """Self-contained: no script, and no request."""
    places, dates = parts.title(answer)
    head = element(
        "head",
        element("meta", charset="utf-8"),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("meta", http_equiv="Content-Security-Policy", content=_NOTHING_FROM_OUTSIDE),
        element("title", f"{places} · {dates}"),
        element("style", _PAGE_STYLE),
    )
    dated = replace(answer, notes=(*answer.notes, WORDS.text(answer.language, "made", date=today)))
    body = element("body", element("h1", places), paragraphs([dates], FAINT), _card(dated, checklist=True))
    language = "zh-Hans" if answer.language == "zh" else answer.language
    return harmless(f"<!DOCTYPE html>\n{element('html', head, body, lang=language)}\n")


def answer_html(answer: Answer) -> str:
    """With a checklist only where the text has a packing list."""
    return harmless(_card(answer, checklist=len(parts.advice_beside_checklists(answer)) < len(answer.advice)))


def _card(answer: Answer, *, checklist: bool) -> Markup:
    word, lead = partial(WORDS.text, answer.language), parts.lead(answer)
    colour = _GRADE_COLOURS.get(str(answer.verdict and answer.verdict.grade), "#8a8f98")
    by_month = any(each.kind == "months" for each in answer.tables)
    shown = _months(answer) if by_month else _days(answer)
    groups = [(each.title, map(_row, each.rows)) for each in answer.tables]
    headings = ["", "", *word("columns").split("|")[2:4]]
    return card(
        paragraphs(lead.preface.splitlines(), callout(WATER)),
        paragraphs([lead.verdict], f"{callout(colour)};font-size:1.1em;font-weight:600"),
        paragraphs([lead.reasons]),
        section(word("warnings"), paragraphs(answer.warnings, WARNING)),
        prose_html(lead.prose) if lead.prose else "",
        section(
            word("climate" if by_month else "weather"),
            chart(shown, Measures(answer.units), answer.language) if answer.tables else "",
            table(groups, headings),
        ),
        section(word("advice"), paragraphs(parts.advice_beside_checklists(answer))),
        *(section(name, _boxes(items)) for name, items in parts.checklists(answer) if checklist),
        paragraphs([*answer.notes, answer.footer], f"margin-top:1.5em;{FAINT}"),
        language=answer.language,
    )


def _days(answer: Answer) -> list[Column]:
    won = answer.choice or Choice()
    return [
        replace(column, winner=won.place in (None, leg.place) and won.date in (None, column.day))
        if won.date or (won.place and len({each.place for each in answer.legs}) > 1)
        else column
        for leg in answer.legs
        for column in columns(leg, answer.language, by_hour=len(answer.legs) == 1)
    ]


def _months(answer: Answer) -> list[Column]:
    """The year's climate is in the tables only: the legs hold just the month that won."""
    return [
        Column(
            name,
            (line.label[:3],),
            line.low_c,
            line.high_c,
            line.precipitation_mm,
            "typical",
            winner=line.winner,
        )
        for each in answer.tables
        for name in each.title.split(" · ")[:1]
        for line in each.rows
    ]


def _row(line: Row) -> Markup:
    sky = line.day.sky if line.day and line.sky else None
    picture = element("span", icon(sky, style="display:block;max-width:none"), title=line.sky)
    label = "★\N{NO-BREAK SPACE}" * line.winner + line.label
    cells = [unbroken(label) if line.day and len(label) < 12 else label, picture, unbroken(line.temperature)]
    remark = " · ".join(filter(None, ("" if sky in _PLAIN_SKIES else line.sky, line.remark)))
    rain = unbroken(line.rain) if len(line.rain) <= _SHORT_CELL else line.rain
    return row([*cells, rain], remark, typical=line.typical, winner=line.winner)


def _boxes(items: list[PackingItem]) -> Markup:
    labels = (
        element(
            "label",
            element("input", type="checkbox", style="flex:none;width:1.2em;height:1.2em;margin:.25em 0 0"),
            element(
                "span",
                parts.counted(item),
                " ",
                element("span", "" if item.basic else item.reason, style=FAINT),
            ),
            style="display:flex;gap:.6em;padding:.25em 0;break-inside:avoid",
        )
        for item in items
    )
    return element("div", *labels, style="columns:19em")
