"""Metric figures as a reader sees them."""

from dataclasses import dataclass
from typing import Literal

Units = Literal["metric", "imperial"]
KM_PER_MILE = 1.609344
MM_PER_INCH = 25.4
M_PER_FOOT = 0.3048


def to_fahrenheit(celsius: float) -> float:
    return celsius * 1.8 + 32


def to_celsius(fahrenheit: float) -> float:
    return (fahrenheit - 32) / 1.8


def _figure(value: float, digits: int = 0) -> str:
    return f"{round(value, digits) + 0.0:.{digits}f}"  # adding 0.0 turns -0 into 0


@dataclass(frozen=True)
class Measures:
    """Formats metric values, with their unit, in one system."""

    units: Units = "metric"

    @property
    def metric(self) -> bool:
        return self.units == "metric"

    @property
    def degree(self) -> str:
        return "°C" if self.metric else "°F"

    def degrees(self, celsius: float, digits: int = 0) -> str:
        """A temperature without its unit."""
        return _figure(celsius if self.metric else to_fahrenheit(celsius), digits)

    def temperature(self, celsius: float, digits: int = 0) -> str:
        return self.degrees(celsius, digits) + self.degree

    def temperatures(self, low_c: float, high_c: float, to: str = " to ") -> str:
        """`to` stands for the dash where that would run into a minus sign."""
        low, high = self.degrees(low_c), self.degrees(high_c)
        if low == high:
            return low + self.degree
        return f"{low}{to if low.startswith('-') else '–'}{high}{self.degree}"

    def difference(self, celsius: float) -> str:
        """A difference of temperatures, which converts without the 32."""
        return _figure(celsius if self.metric else celsius * 1.8, 1) + self.degree

    def rain(self, mm: float) -> str:
        amount = _figure(mm, 1) if self.metric else _figure(mm / MM_PER_INCH, 2)
        return f"{amount.rstrip('0').rstrip('.')} {'mm' if self.metric else 'in'}"

    def snow(self, cm: float) -> str:
        amount = _figure(cm if self.metric else cm * 10 / MM_PER_INCH, 1)
        return f"{amount.removesuffix('.0')} {'cm' if self.metric else 'in'}"

    def wind(self, kmh: float) -> str:
        return f"{kmh:.0f} km/h" if self.metric else f"{kmh / KM_PER_MILE:.0f} mph"

    def distance(self, km: float) -> str:
        return f"{km:,.0f} km" if self.metric else f"{km / KM_PER_MILE:,.0f} mi"

    def waves(self, metres: float) -> str:
        return f"{metres:.1f} m" if self.metric else f"{metres / M_PER_FOOT:.0f} ft"

    def elevation(self, metres: float) -> str:
        return f"{metres:,.0f} m" if self.metric else f"{metres / M_PER_FOOT:,.0f} ft"
