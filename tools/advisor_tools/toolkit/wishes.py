"""Wishes and limits as a model writes them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any, get_args

from pydantic import Field, WithJsonSchema

from advisor_tools.advice.wishes import (
    Activity,
    Companion,
    Criterion,
    Limit,
    Measure,
    Nuisance,
    Purpose,
    Wishes,
)
from advisor_tools.notes import Note
from advisor_tools.text import shorten
from advisor_tools.toolkit.travel_tool import SAY

_MEASURES: dict[str, Measure] = {
    "high": "high_c",
    "low": "low_c",
    "rain": "precipitation_mm",
    "wind": "wind_kmh",
}
_LIMIT = re.compile(rf"({'|'.join(_MEASURES)})_?([<>])=?_?(-?\d{{1,4}}(?:\.\d+)?)")
# Each word, with the field of `Wishes` that it sets and the value.
_WORDS: dict[str, tuple[str, Any]] = {
    **{word: ("criterion", word) for word in get_args(Criterion)},
    **{word: ("activity", word) for word in get_args(Activity)},
    **{word: ("companions", (word,)) for word in get_args(Companion)},
    **{word: ("purposes", (word,)) for word in get_args(Purpose)},
    **{f"avoid_{word}": ("dislikes", (word,)) for word in get_args(Nuisance)},
    **{f"ignore_{word}": ("tolerates", (word,)) for word in get_args(Nuisance)},
    "carry_on": ("carry_on", True),
}

# The schema names the words, but any other is taken too, and reported.
WishList = Annotated[
    list[Annotated[str, WithJsonSchema({"type": "string", "enum": list(_WORDS)})]],
    Field(description="What to rank on, the activity and who comes."),
]
LimitList = Annotated[
    list[str], Field(description="Daily bounds on high, low (°C), rain (mm) or wind (km/h), as high<=N.")
]


def read_wishes(written: Iterable[str], wishes: Wishes) -> tuple[Wishes, tuple[Note, ...]]:
    """`wishes` with those written added, and a note for each that is unknown."""
    unknown = []
    for part in filter(None, map(str.strip, re.split("[,，]", ",".join(written)))):
        word = re.sub(r"\s+|-(?=[a-z])", "_", part.lower())
        if found := _LIMIT.fullmatch(word):
            limit = Limit(_MEASURES[found[1]], "at_most" if found[2] == "<" else "at_least", float(found[3]))
            wishes = replace(wishes, limits=(*wishes.limits, limit))
        elif word in _WORDS:
            name, value = _WORDS[word]
            if isinstance(value, tuple):
                value = tuple(dict.fromkeys((*getattr(wishes, name), *value)))
            wishes = replace(wishes, **{name: value})
        else:
            unknown.append(SAY.note("unknown_wish", wish=shorten(part)))
    return wishes, tuple(unknown)
