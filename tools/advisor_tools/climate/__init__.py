"""Typical weather anywhere, with no network. The recipe and its measured error are in docs/data.md."""

from advisor_tools.climate.normals import CREDIT, YEARS, is_mountainous, months, rain_band

__all__ = ["CREDIT", "YEARS", "is_mountainous", "months", "rain_band"]
