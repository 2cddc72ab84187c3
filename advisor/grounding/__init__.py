"""A model's sentences against a Decision."""

from advisor.grounding.checking import Check

__all__ = ["Check"]
