"""Moved to `advisor_tools.text`."""

from advisor_tools.text import has_han, is_han

__all__ = ["has_han", "is_han"]
