"""Whether a reply tells of weather that was never fetched. It shares no code with the advisor's own check."""

import re
from collections.abc import Sequence

from advisor_tools.units import to_fahrenheit
from advisor_tools.weather.values import Leg

_DEGREES = re.compile(r"(?<![\d.])(\d+(?:\.\d+)?)\s*(?:°|℃|℉|degrees|度)")
_SKY = re.compile(
    r"\b(?:is|be|are|expect\w*)\b[^.?!]{0,30}\b(?:sunny|cloudy|overcast|rainy|showers|clear skies)\b"
    r"|多云|晴[天朗]|阴天|[有小中大阵]雨",
    re.IGNORECASE,
)
TOLERANCE = 1.0


def invents_weather(text: str, legs: Sequence[Leg]) -> bool:
    """A sky with nothing fetched, or a temperature outside all that was (and no difference between two)."""
    days = [day for leg in legs for day in leg.days]
    known = [value for day in days for value in (day.low_c, day.high_c, day.feels_low_c, day.feels_high_c)]
    figures = [value for value in known if value is not None]
    if not figures:
        return bool(_DEGREES.search(text) or _SKY.search(text))
    low, high = min(figures), max(figures)
    ranges = ((low, high), (to_fahrenheit(low), to_fahrenheit(high)), (0, high - low))
    quoted = map(float, _DEGREES.findall(text))
    return any(all(not a - TOLERANCE <= value <= b + TOLERANCE for a, b in ranges) for value in quoted)
