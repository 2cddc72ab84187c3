"""Headings and legends of charts, tables and saved pages."""

MESSAGES = {
    "chart": "气温与降水图", "rain_by_hour": "逐小时降水",
    "legend.forecast": "预报（{unit}）", "legend.past": "已过去（{unit}）",
    "legend.typical": "往年同期，不是预报（{unit}）", "legend.rain": "降水（{unit}）",
    "weekdays": "一|二|三|四|五|六|日", "months": "1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月",
    "columns": "|天气|气温|降水|备注", "reason": "（{reason}）",
    "weather": "天气", "climate": "全年气候", "warnings": "预警与提醒", "advice": "出行建议",
    "packing": "行李清单", "basics": "常备物品", "made": "生成于 {date}。预报会变，出发前请再查一次。",
}  # fmt: skip
