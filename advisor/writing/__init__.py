"""Facts to Chinese or English text."""

from advisor.writing.compose import compose, sign

__all__ = ["compose", "sign"]
