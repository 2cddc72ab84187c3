"""Cases are blocks: `== NAME`, the text, then `=> what is read`. Today is Wednesday 10 June 2026."""

import re
from datetime import date
from pathlib import Path

from advisor_tools.itinerary import Itinerary

TODAY = date(2026, 6, 10)


def load(name):
    text = (Path(__file__).parent / name).read_text(encoding="utf-8")
    return {m[1]: (m[2] + "\n", m[3]) for m in re.finditer(r"^== (.+?)\n(.*?)\n=> (.*?)$", text, re.M | re.S)}


def summary(result):
    """`Rome 6/15-6/17; Pisa 6/18`, then `?` and a question's code, then `!` and the rows not placed."""
    if not isinstance(result, Itinerary):
        return result.code if result else "none"
    parts = ["; ".join(f"{leg.place.name} {_when(leg)}".strip() for leg in result.legs)]
    parts += [f"? {result.question.code}"] if result.question else []
    return " ".join([*parts, *(f"! {row}" for row in result.unplaced)])


def _when(leg):
    if leg.dates is None:
        return f"{leg.days}d" if leg.days else ""
    days = dict.fromkeys((leg.dates.start, leg.dates.end))
    return "-".join(f"{day.month}/{day.day}" + f"/{day:%y}" * (day.year != TODAY.year) for day in days)
