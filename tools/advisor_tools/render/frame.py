"""Legs as a pandas table."""

from collections.abc import Iterable
from dataclasses import fields
from typing import TYPE_CHECKING

from advisor_tools.weather.values import Day, Leg

if TYPE_CHECKING:
    from pandas import DataFrame

_FIGURES = [field.name for field in fields(Day) if field.type == float | None]
_DAY_COLUMNS = ["date", "basis", "source", "sky", *_FIGURES]


def frame(legs: Iterable[Leg]) -> "DataFrame":
    """One row for each place and day, metric, with NaN for an unknown figure."""
    try:
        from pandas import DataFrame
    except ImportError as error:
        raise ImportError("to_frame() needs pandas: pip install pandas") from error

    rows = [
        [leg.place.name, leg.place.region, leg.place.country, *(getattr(day, name) for name in _DAY_COLUMNS)]
        for leg in legs
        for day in leg.days
    ]
    table = DataFrame(rows, columns=["place", "region", "country", *_DAY_COLUMNS])
    return table.astype({"date": "datetime64[s]", **dict.fromkeys(_FIGURES, "float64")})
