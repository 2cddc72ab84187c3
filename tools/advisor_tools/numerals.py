"""Moved to `advisor_tools.text`."""

from advisor_tools.text.numerals import CHINESE_DIGITS, ENGLISH, SMALL_WORDS, from_chinese

__all__ = ["CHINESE_DIGITS", "ENGLISH", "SMALL_WORDS", "from_chinese"]
