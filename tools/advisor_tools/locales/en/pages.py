"""Headings and legends of charts, tables and saved pages."""

MESSAGES = {
    "chart": "Chart of temperature and rain", "legend.rain": "rain ({unit})", "rain_by_hour": "Rain by hour",
    "legend.forecast": "forecast", "legend.past": "past", "legend.typical": "typical, not a forecast",
    "columns": "|Sky|Temperature|Rain|Notes", "packing": "Packing list",
}  # fmt: skip
