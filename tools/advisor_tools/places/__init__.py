"""Place names in Chinese and English, read offline. How they are read is in docs/data.md."""

from advisor_tools.places.around import nearby, nearest
from advisor_tools.places.lookup import find
from advisor_tools.places.naming import full_name
from advisor_tools.places.referring import query, refine
from advisor_tools.places.scan_chinese import evident_names
from advisor_tools.places.scanning import country_codes, scan
from advisor_tools.places.values import Place, PlaceMention

__all__ = [
    "Place",
    "PlaceMention",
    "country_codes",
    "evident_names",
    "find",
    "full_name",
    "nearby",
    "nearest",
    "query",
    "refine",
    "scan",
]
