"""Which comes first in a text's numeric dates, the day or the month."""

import re
from collections.abc import Iterable

NUMERIC_DATE = re.compile(
    r"(?<![\d./:])(?<!\d{4}-)(\d\d?)([./]|-(?=\d\d?-\d\d))(\d\d?)(?![\d:])(\2\d{2,4}(?![./]))?"
)


def votes(numeric: Iterable[re.Match[str]]) -> tuple[int, int]:
    """How many can only be day first, and how many only month first."""
    pairs = [(int(found[1]), int(found[3])) for found in numeric]
    return sum(31 >= a > 12 >= b > 0 for a, b in pairs), sum(31 >= b > 12 >= a > 0 for a, b in pairs)


def is_day_first(text: str) -> bool:
    """Beside 30/03/2026, 08/04/2026 is in April. A bare 21.5 may be a temperature, and has no say."""
    numeric = [found for found in NUMERIC_DATE.finditer(text) if found[2] == "/" or found[4]]
    day, month = votes(numeric)
    runs_on = len({found[1] for found in numeric}) > 2 and len({found[3] for found in numeric}) == 1
    return day > month or (runs_on and not month and text.isascii())  # 6/7, 7/7, 8/7


def month_first(text: str) -> str:
    """Day-first dates turned round, at the same length."""
    return NUMERIC_DATE.sub(r"\3\2\1\4", text)
