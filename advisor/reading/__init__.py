"""A question, and the conversation so far, as a Trip. docs/questions.md says what is understood."""

from advisor.reading.reader import read

__all__ = ["read"]
