"""Arithmetic over days, so that no model has to do it."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from advisor_tools.advice.comfort import excess
from advisor_tools.advice.exposure import Pick, whole_day
from advisor_tools.advice.wishes import Limit
from advisor_tools.sums import mean, over
from advisor_tools.weather.values import Day

Quantity = Literal["range_c", "mean_c", "high_c", "low_c", "precipitation_mm", "wind_kmh"]


def daily(day: Day, quantity: Quantity) -> float | None:
    if quantity not in ("range_c", "mean_c"):
        figure: float | None = getattr(day, quantity)
        return figure
    if day.high_c is None or day.low_c is None:
        return None
    return day.high_c - day.low_c if quantity == "range_c" else (day.high_c + day.low_c) / 2


def overall(days: Sequence[Day], quantity: Quantity, pick: Pick = mean) -> float | None:
    """Over the days whose figure is known."""
    return over(pick, [daily(day, quantity) for day in days])


def extreme(days: Sequence[Day], quantity: Quantity, pick: Pick = max) -> tuple[float, list[date]] | None:
    """The record figure, and every day that reaches it."""
    record = overall(days, quantity, pick)
    if record is None:
        return None
    figures = [(day.date, daily(day, quantity)) for day in days]
    return record, [when for when, figure in figures if figure is not None and abs(figure - record) < 0.01]


def matching(days: Sequence[Day], limits: Sequence[Limit]) -> list[Day]:
    """The days known to meet every limit, night included, which a typical day never is."""
    real = [(day, whole_day(day)) for day in days if day.basis != "typical"]
    return [day for day, weather in real if all(excess(weather, limit) == 0 for limit in limits)]
