"""The units that people write after a number."""

from dataclasses import dataclass
from typing import Literal

from advisor_tools.units import KM_PER_MILE, M_PER_FOOT, MM_PER_INCH

Kind = Literal["temperature", "depth", "wind", "force", "percent", "distance", "height"]


@dataclass(frozen=True)
class Unit:
    kind: Kind
    size: float  # in °C of difference, mm, km/h, km or m; 0 for degrees of no stated scale
    pattern: str  # over folded text, with no groups; wrap it, since it has alternatives


_DEGREES = "(?:° ?|deg(?:rees?)? ?)?"

# In the order in which to try them: km/h before km.
UNITS = {
    "fahrenheit": Unit("temperature", 1 / 1.8, rf"{_DEGREES}(?:fahrenheit|f)(?![a-z])|℉|华氏度"),
    "celsius": Unit("temperature", 1, rf"{_DEGREES}(?:celsius|centigrade|c)(?![a-z])|℃|摄氏度"),
    "degrees": Unit("temperature", 0, r"°|deg(?:rees?)?(?![a-z])|度(?!假)"),
    "kmh": Unit("wind", 1, r"km/?h|kph|(?:km|kilomet(?:er|re)s) (?:per|an) hour|(?:公里|千米)[/每]小?时"),
    "mph": Unit("wind", KM_PER_MILE, r"mph|miles (?:per|an) hour|英里[/每]小?时"),
    "mps": Unit("wind", 3.6, r"m/s|米[/每]秒"),
    "knots": Unit("wind", 1.852, r"knots"),
    "beaufort": Unit("force", 1, "级"),
    "mm": Unit("depth", 1, r"mm(?![a-z])|millimet(?:er|re)s?|毫米"),
    "cm": Unit("depth", 10, r"cm(?![a-z])|centimet(?:er|re)s?|厘米|公分"),
    "inches": Unit("depth", MM_PER_INCH, r"inch(?:es)?|英寸"),
    "percent": Unit("percent", 1, r"%|per ?cent"),
    "km": Unit("distance", 1, r"kms?(?![a-z])|kilomet(?:er|re)s?|公里|千米"),
    "miles": Unit("distance", KM_PER_MILE, r"mi(?:les?)?(?![a-z])|英里"),
    "metres": Unit("height", 1, r"m(?:et(?:er|re)s?)?(?![a-z])|米"),
    "feet": Unit("height", M_PER_FOOT, r"(?:ft|feet|foot)(?![a-z])|英尺"),
}
