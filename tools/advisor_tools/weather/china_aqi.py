"""China's daily air quality index, by the standard HJ 633-2026."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from math import ceil

from advisor_tools.sums import mean

_INDEX = (0, 50, 100, 150, 200, 300, 400, 500)
# The concentration at each step, in µg/m³: the day's mean, but for ozone its highest mean of 8 hours.
STEPS = {
    "pm2_5": (0, 35, 60, 115, 150, 250, 350, 500),
    "pm10": (0, 50, 120, 250, 350, 420, 500, 600),
    "ozone": (0, 100, 160, 215, 265, 800),
    "nitrogen_dioxide": (0, 40, 80, 180, 280, 565, 750, 940),
    "sulphur_dioxide": (0, 50, 150, 475, 800, 1600, 2100, 2620),
    "carbon_monoxide": (0, 2000, 4000, 14_000, 24_000, 36_000, 48_000, 60_000),
}
_LEAST_HOURS = 20


def daily_index(hourly: Mapping[str, Sequence[float]]) -> int | None:
    """From one day's concentrations. With a pollutant missing, only an index over 100 stands."""
    known = [_sub_index(name, hourly[name]) for name in STEPS if len(hourly.get(name, ())) >= _LEAST_HOURS]
    worst = max(known, default=0)
    return worst if len(known) == len(STEPS) or worst > 100 else None


def _sub_index(name: str, hours: Sequence[float]) -> int:
    level = max(mean(hours[n : n + 8]) for n in range(len(hours) - 7)) if name == "ozone" else mean(hours)
    steps = STEPS[name]
    level = min(round(level, -2 if name == "carbon_monoxide" else 0), steps[-1])
    top = max(1, bisect_left(steps, level))
    rise = (_INDEX[top] - _INDEX[top - 1]) * (level - steps[top - 1]) / (steps[top] - steps[top - 1])
    return _INDEX[top - 1] + ceil(rise)
