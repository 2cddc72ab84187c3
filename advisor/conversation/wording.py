"""The assumptions and questions that come of reading a turn."""

from advisor_tools.locales import Messages

SAY = Messages("reading")
