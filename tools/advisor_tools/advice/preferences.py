"""The `wishes` argument of the decision tools: keywords with commas between them."""

import re
from dataclasses import replace
from typing import Any, get_args

from advisor_tools.advice.wishes import Activity, Companion, Criterion, Limit, Measure, Nuisance, Wishes
from advisor_tools.notes import Problem

_MEASURES: dict[str, Measure] = {
    "high": "high_c",
    "low": "low_c",
    "rain": "precipitation_mm",
    "wind": "wind_kmh",
}
_LIMIT = re.compile(rf"({'|'.join(_MEASURES)})_?([<>])=?_?(-?\d{{1,4}}(?:\.\d+)?)")
_KNOWN = ", ".join(
    [
        *get_args(Criterion),
        *get_args(Activity),
        *get_args(Companion),
        "carry_on",
        f"avoid {'/'.join(get_args(Nuisance))}",
        "high<=28, low>=10, rain<=1, wind<=30",
    ]
)


def read_wishes(text: str) -> Wishes | Problem:
    wishes = Wishes()
    for part in filter(None, (part.strip() for part in re.split("[,，;；]", text.lower()))):
        word: Any = re.sub(r"\s+|-(?=[a-z])", "_", part)
        if word in get_args(Criterion):
            wishes = replace(wishes, criterion=word)
        elif word in get_args(Activity):
            wishes = replace(wishes, activity=word)
        elif word in get_args(Companion):
            wishes = replace(wishes, companions=(*wishes.companions, word))
        elif word == "carry_on":
            wishes = replace(wishes, carry_on=True)
        elif word.removeprefix("avoid_") in get_args(Nuisance):
            wishes = replace(wishes, dislikes=(*wishes.dislikes, word.removeprefix("avoid_")))
        elif found := _LIMIT.fullmatch(word):
            limit = Limit(_MEASURES[found[1]], "at_most" if found[2] == "<" else "at_least", float(found[3]))
            wishes = replace(wishes, limits=(*wishes.limits, limit))
        else:
            return Problem(
                "unknown_wish",
                f"{part[:40]!r} is not a wish I know. Use any of these, in metric: {_KNOWN}.",
                f"不认识“{part[:40]}”这个要求。可以用这些（公制）：{_KNOWN}。",
            )
    return wishes
