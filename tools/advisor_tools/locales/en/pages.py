"""Headings and legends of charts, tables and saved pages."""

MESSAGES = {
    "chart": "Chart of temperature and rain", "rain_by_hour": "Rain by hour",
    "legend.forecast": "forecast ({unit})", "legend.past": "past ({unit})",
    "legend.typical": "typical, not a forecast ({unit})", "legend.rain": "rain or snow ({unit})",
    "weekdays": "Mo|Tu|We|Th|Fr|Sa|Su", "months": "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec",
    "columns": "|Sky|Temperature|Rain|Notes", "reason": " ({reason})",
    "weather": "Weather", "climate": "Climate through the year", "warnings": "Warnings", "advice": "Advice",
    "packing": "Packing list", "basics": "Basics", "made": "Made on {date}. Forecasts change: check again.",
}  # fmt: skip
