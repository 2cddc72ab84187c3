"""The charts' wording."""

from advisor_tools.notes import Note

CHART = Note("chart", "Chart of temperature and rain", "气温与降水图")
RAIN = Note("rain", "rain", "降水")
BASES = {
    "forecast": Note("forecast", "forecast", "预报"),
    "past": Note("past", "past", "已过去"),
    "typical": Note("typical", "typical, not a forecast", "往年同期，不是预报"),
}
