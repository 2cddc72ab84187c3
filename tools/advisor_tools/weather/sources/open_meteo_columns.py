"""Long lists of figures, left as text until some are asked for.

A forecast holds 6,000 hourly figures, and making numbers of them all is most of the cost of reading it.
"""

import re
from typing import Any

from advisor_tools.weather.fetching.figures import listed

_LONG_LIST = re.compile(rb"\[[-+.,0-9Ee nul]{400,}\]")


def packed(body: bytes) -> bytes:
    """The JSON with each such list in quotes."""
    return _LONG_LIST.sub(rb'"\g<0>"', body)


def length(column: Any) -> int:
    return int(column.count(",")) + 1 if _is_packed(column) else len(listed(column))


def unpacked(column: Any, part: slice) -> list[Any]:
    if not _is_packed(column):
        return listed(column)[part]
    return list(map(_figure, column[1:-1].split(",", part.stop or -1)[part]))


def _is_packed(column: Any) -> bool:
    return isinstance(column, str) and column.startswith("[")


def _figure(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None
