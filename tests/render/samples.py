"""Answers for the views to show."""

from dataclasses import replace
from datetime import date, datetime

from advisor.answer import Answer, PackingItem, Row, Table, Verdict
from advisor_tools.notes import Note
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Alert, Day, Hour, Leg

PLACE = Place("Hangzhou", "Zhejiang", "CN", 30.25, 120.17, 12, "Asia/Shanghai", name_zh="杭州")
RAIN_MM = {16: 1.5, 17: 9.0, 23: None}
HOURS = tuple(Hour(datetime(2026, 6, 25, h), 20 + h / 3, None, RAIN_MM.get(h, 0)) for h in range(24))
WET = Day(date(2026, 6, 25), "forecast", "test", high_c=28, low_c=20, precipitation_mm=10.5, hours=HOURS)
TYPICAL = Day(date(2026, 6, 26), "typical", "test", high_c=31, low_c=24, precipitation_mm=7)
UNKNOWN = Day(date(2026, 6, 27), "forecast", "test")
LEG = Leg(PLACE, WET.date, UNKNOWN.date, (WET, TYPICAL, UNKNOWN))
ROWS = (
    Row(
        "6月25日 周四",
        "雷阵雨",
        "20–28°C",
        "降水 10.5 mm（90%）",
        "16:00–18:00 有雷雨，风速 35 km/h",
        20,
        28,
        day=WET,
    ),
    Row("6月26日 周五", "", "24–31°C", "45% 的日子有雨", "常年", 24, 31, typical=True, day=TYPICAL),
    Row("Sat 27", "晴", "-3~9°C", "降水 0 mm", "", -3, 9),
)
ANSWER = Answer(
    "杭州下周四有雷雨，不太适合户外活动；周五还没有预报，常年这个时候闷热多雨，建议带伞（折叠伞就够了）。",
    "zh",
    tables=(Table("浙江杭州", ROWS, hours_matter=True),),
    warnings=("雷雨时不要登山。",),
    advice=("- 短袖、雨伞",),
    notes=("预报可能变化。",),
    footer="由规则生成。",
    legs=(LEG,),
)
HOSTILE = '<img src=x onerror="a()">[b](c) | [red]\x1b[2J\x9b\u202e;\r\nEND:VEVENT'


def hostile_answer():
    place = replace(PLACE, name=HOSTILE, name_zh=HOSTILE)
    alert = Alert(HOSTILE, None, HOSTILE, HOSTILE)
    leg = replace(LEG, place=place, alerts=(alert,), notes=(Note("x", HOSTILE, HOSTILE),), credits=(HOSTILE,))
    texts = dict.fromkeys(("warnings", "advice", "notes"), (HOSTILE,))
    table = Table(HOSTILE, (Row(*[HOSTILE] * 5, 1, 2),))
    packing = (PackingItem(HOSTILE, 2, HOSTILE),)
    return Answer(HOSTILE, "en", tables=(table,), footer=HOSTILE, legs=(leg, leg), packing=packing, **texts)


def by_model(prose, answer=ANSWER):
    return replace(answer, lead=f"Go.\n\n{prose}", verdict=Verdict("Go.", "good"), written_by="model")
