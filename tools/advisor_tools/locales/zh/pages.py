"""Headings and legends of charts, tables and saved pages."""

MESSAGES = {
    "chart": "气温与降水图", "legend.rain": "降水（{unit}）", "rain_by_hour": "逐小时降水",
    "legend.forecast": "预报", "legend.past": "已过去", "legend.typical": "往年同期，不是预报",
    "columns": "|天气|气温|降水|备注", "packing": "行李清单",
}  # fmt: skip
