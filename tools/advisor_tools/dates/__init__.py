"""Dates in Chinese and English: `resolve` reads a phrase, `scan` finds the phrases in a text."""

from advisor_tools.dates.breaks import public_holidays
from advisor_tools.dates.mentions import scan
from advisor_tools.dates.phrases import resolve
from advisor_tools.dates.values import DateMention, DateRange

__all__ = ["DateMention", "DateRange", "public_holidays", "resolve", "scan"]
