"""Text as people type it: one fold, one numeral reader, one list of units."""

from advisor_tools.text.folding import HAN, fold, has_han, is_han, name_key, one_line, shorten, simplify
from advisor_tools.text.measures import UNITS, Unit
from advisor_tools.text.numerals import NUMBER, read_number, read_ordinal

__all__ = [
    "HAN",
    "NUMBER",
    "UNITS",
    "Unit",
    "fold",
    "has_han",
    "is_han",
    "name_key",
    "one_line",
    "read_number",
    "read_ordinal",
    "shorten",
    "simplify",
]
