"""A decision, to Chinese or English text."""

from advisor.writing.compose import Told, sign, write

__all__ = ["Told", "sign", "write"]
