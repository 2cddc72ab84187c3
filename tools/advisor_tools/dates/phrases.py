"""Reading a text that is nothing but a date."""

from datetime import date, datetime

from advisor_tools.dates.grammar import grammar
from advisor_tools.dates.grammar.tokens import atoms, spelled
from advisor_tools.dates.remarks import SAY
from advisor_tools.dates.values import DateRange
from advisor_tools.dates.when import Context, evaluate
from advisor_tools.notes import Problem
from advisor_tools.text import shorten

MAX_CHARACTERS = 200


def resolve(text: str, today: date) -> DateRange | Problem:
    """The days that a Chinese or English phrase names, or why it names none.

    `today` is the date at the destination. Words that are no part of a date make the phrase unreadable.
    """
    if len(text) > MAX_CHARACTERS:
        return SAY.problem("date_unreadable.long", limit=MAX_CHARACTERS)
    if isinstance(today, datetime):
        today = today.date()
    phrase = atoms(spelled(text).replace("_", " ").rstrip("? \n"))
    whole = grammar().parse(phrase)[0].get("PHRASE", {}).get(len(phrase))
    return (
        evaluate(whole.value, Context(today, today))
        if whole
        else SAY.problem("date_unreadable", text=shorten(text))
    )
