"""0.1.0's name for the English catalogue."""

from advisor_tools.locales.en.answers import MESSAGES

WORDING = MESSAGES
