"""The grammar of dates: a tokeniser, a chart parser, and words and rules for each language.

Symbols whose value is a `When`:

    DATE      a day named on the calendar: June 5, 2026-06-05     MONTHDAY  the 5th, 5号
    DAY       any one day                                         RANGE     any run of days
    WEEK, WEEKEND, MONTH, SEASON, YEAR, FESTIVAL                  PERIOD    any of the first five, or a break
    POINT     what a range can start or end with                  WHEN      any of these
    LIST      dates joined by "and"

The others hold numbers (NUMBER, FIGURES, ORDINAL, WEEKDAY...), a `Length`, a `Time` or `Hours`.
"""

from advisor_tools.dates.grammar import chinese, chinese_words, common, english, english_words
from advisor_tools.dates.grammar.chart import Grammar
from advisor_tools.threads import once


@once
def grammar() -> Grammar:
    return Grammar(
        [*common.WORDS, *english_words.WORDS, *chinese_words.WORDS],
        [*common.RULES, *english.RULES, *chinese.RULES],
    )
