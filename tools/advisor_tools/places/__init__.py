"""Place names in Chinese and English, read offline. How they are read is in docs/data.md."""

from advisor_tools.places.around import nearby, nearest, reach_km, region_code
from advisor_tools.places.finding import find
from advisor_tools.places.naming import area_name, full_name
from advisor_tools.places.referring import query, refine
from advisor_tools.places.scanning.chinese import evident_names
from advisor_tools.places.scanning.mentions import areas_in, scan
from advisor_tools.places.values import Place, PlaceMention

__all__ = [
    "Place",
    "PlaceMention",
    "area_name",
    "areas_in",
    "evident_names",
    "find",
    "full_name",
    "nearby",
    "nearest",
    "query",
    "reach_km",
    "refine",
    "region_code",
    "scan",
]
