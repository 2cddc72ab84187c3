"""Reading a date."""

_WHICH = "，请问是哪一天？"

MESSAGES = {
    "day": "{month}月{day}日",
    "day.short": "{month}月{day}日",
    "days": "{first}至{last}",
    "weekdays": "周一|周二|周三|周四|周五|周六|周日",
    "date_unreadable": "没看懂“{text}”是哪一天。可以说“明天”“下周末”或“6月14日到16日”。",
    "date_unreadable.long": "日期最多{limit}个字，请只写日期。",
    "date_range_too_long": "这段时间有{days}天，一次最多查{limit}天，请缩短日期范围。",
    "date_range_backwards": "结束日期（{end}）早于开始日期（{start}），请先说较早的那天。",
    "date_impossible.short_month": "{month}月只有{days}天" + _WHICH,
    "date_impossible.february": "{year}年2月只有{days}天" + _WHICH,
    "date_impossible.year": "只能识别{first}年到{last}年的日期" + _WHICH,
    "date_impossible.month": "月份只有1月到12月" + _WHICH,
    "date_impossible.day": "每个月只有1号到31号" + _WHICH,
    "date_impossible.weekday": "一周只有周一到周日" + _WHICH,
    "date_impossible.lunar": "那一年的农历没有这一天" + _WHICH,
    "date_impossible.period": "那段时间里没有这一天" + _WHICH,
    "date_impossible.empty": "日期范围至少要有一天" + _WHICH,
    "season_northern": "季节按北半球的月份计算。",
    "date_approximate": "这里按{dates}计算。",
    "date_approximate.hours": "按整天推算；如果现在已经较晚，可能要再往后一天。",
    "hours_cut": "时段只算到当天24点。",
    "date_ambiguous": "这里按{dates}理解；如果指的是{other}，请告诉我。",
    "date_ambiguous.order": "{month}/{day}按{month}月{day}日理解，而不是{day}月{month}日。",
    "time_ambiguous": "时间按{hour}点理解。",
    "date_weekday_differs": "{year}年{day}是{weekday}，这里以日期为准。",
    "dates_joined": "这里按{dates}的每一天计算。",
    "break_estimated": "暂无该假期的官方放假安排，{dates}是估计的日期。",
}
