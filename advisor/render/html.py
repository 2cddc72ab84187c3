"""An answer as HTML, for notebooks."""

from advisor.answer import Answer, Table
from advisor_tools.render.chart import Chart, Column, columns
from advisor_tools.render.markup import FAINT, WARNING, Markup, card, element, paragraphs, side_by_side, table
from advisor_tools.units import Measures

MAX_CHARTS = 6


def answer_html(answer: Answer) -> str:
    return card(
        paragraphs([answer.lead], "font-size:1.1em;font-weight:600"),
        *_facts(answer),
        paragraphs(answer.warnings, WARNING),
        paragraphs(answer.advice),
        paragraphs([*answer.notes, answer.footer], FAINT),
        language=answer.language,
    )


def _facts(answer: Answer) -> list[Markup]:
    """Each table beside its chart or, where one table compares places, above a chart of each."""
    tables = [_table(each) for each in answer.tables]
    by_month = answer.choice and answer.choice.month
    series = list(map(_months, answer.tables) if by_month else map(columns, answer.legs))
    chart = Chart([column for each in series for column in each], Measures(answer.units), answer.language)
    if len(series) == len(tables):
        return [side_by_side(shown, chart.draw(each)) for shown, each in zip(tables, series, strict=True)]
    charts = [
        element("div", paragraphs([leg.place.short_name(answer.language)]), chart.draw(each))
        for leg, each in zip(answer.legs[:MAX_CHARTS], series, strict=False)
    ]
    return [*tables, side_by_side(*charts)]


def _table(shown: Table) -> Markup:
    rows = [((row.label, row.sky, row.temperature, row.rain, row.remark), row.typical) for row in shown.rows]
    return table(shown.title, rows)


def _months(shown: Table) -> list[Column]:
    """The year's climate, which is in the table only: the legs hold just the month that won."""
    return [Column(row.label, row.low_c, row.high_c, None, "typical") for row in shown.rows]
