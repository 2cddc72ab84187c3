from advisor_tools.places import find
from tests.fake_weather import FORECAST
from tests.traveller import june, legs, says


def test_1_follow_ups_change_one_thing_at_a_time(journey):
    journey.weather("杭州", high=31, low=23)
    journey.weather("杭州", 21, rain_mm=14)
    first = journey.ask()
    assert (legs(first), first.language) == (["Hangzhou 06-20 06-21"], "zh")
    says(first.text, "23–31°C", "14 mm", "短袖", "雨伞", "不确定", "Open-Meteo", "规则")
    second = journey.ask()
    assert legs(second) == ["Suzhou 06-20 06-21"]
    says(second.text, "江苏", "穿", "短袖和长裤")
    assert "不确定" not in second.text
    assert legs(journey.ask()) == ["Suzhou 06-21 06-21"]
    last = journey.ask()
    assert sorted(legs(last)) == ["Hangzhou 06-21 06-21", "Suzhou 06-21 06-21"]
    assert last.choice.place.name == "Suzhou"
    says(last.lead, "苏州更合适", "14 mm")
    assert len(journey.fake.sent_to(FORECAST)) == 2


def test_2_one_list_for_three_cities_and_an_edit(journey):
    journey.weather("西安", high=36, low=24)
    journey.weather("拉萨", high=20, low=6, uv=11)
    journey.weather("成都", rain_mm=8)
    first = journey.ask()
    assert legs(first) == ["Xi'an 06-15 06-16", "Xining 06-17 06-18", "Lhasa 06-19 06-22"]
    reasons = {item.item: item.reason for item in first.packing}
    assert len(reasons) == len(first.packing)
    assert ("拉萨" in reasons["抓绒衣或毛衣"], "西安" in reasons["短裤"]) == (True, True)
    says(first.text, "8天", "最低6°C（拉萨）", "最高36°C（西安）", "紫外线指数11", "高原反应", "3,65")
    second = journey.ask()
    assert legs(second) == ["Xi'an 06-15 06-16", "Chengdu 06-17 06-18", "Lhasa 06-19 06-22"]
    says(second.lead, "加上雨伞")
    assert "抓绒衣或毛衣" in [item.item for item in second.packing]


def test_3_best_of_three_then_a_new_criterion(journey):
    journey.weather("青岛", high=28, low=22, rain_mm=1.5)
    journey.weather("大连", high=22, low=17, rain_mm=9, wind=35)
    journey.weather("厦门", high=37, low=28, uv=11)
    first = journey.ask()
    assert legs(first) == ["Qingdao 06-13 06-14", "Dalian 06-13 06-14", "Xiamen 06-13 06-14"]
    assert (first.choice.place.name, len(first.tables)) == ("Qingdao", 1)
    says(first.text, "水温22°C")
    second = journey.ask()
    assert second.choice.place.name == "Xiamen"
    says(second.text, "结论变了", "孩子")
    assert len(journey.fake.sent_to(FORECAST)) == 1


def test_4_the_summit_and_its_sunrise(journey):
    journey.weather("黄山", high=18, low=9, rain_mm=6)
    journey.weather("黄山", 16, rain_mm=0.4, thunder_hours=(14, 15))
    journey.weather("黄山", 18, rain_mm=1.2)
    journey.weather("黄山", 20, rain_mm=3.5)
    first = journey.ask()
    assert first.legs[0].place.elevation_m > 1600
    assert (first.legs[0].start, first.legs[0].end, first.choice.date) == (june(15), june(21), june(18))
    says(first.text, "其次是6月20日", "已排除：6月16日（周二）有雷雨")
    second = journey.ask()
    assert (second.legs[0].start, second.legs[0].end) == (june(19), june(19))
    says(second.text, "05:30", "9°C", "风力2级", "云量", "会冷", "抓绒衣")


def test_5_older_parents_at_altitude(journey):
    journey.weather("九寨沟", high=19, low=7, rain_mm=7)
    first = journey.ask()
    assert (first.legs[0].start, first.legs[0].end) == (june(19), june(21))
    assert first.legs[0].place.elevation_m >= 2000
    says(first.text, "高原反应", "医生", "湿滑", "添衣")
    assert "药" not in first.text
    says(journey.ask().lead, "查不到景区", "官方公告", "21 mm")


def test_6_namesakes(journey):
    says(journey.ask().text, "辽宁朝阳", "北京朝阳区")
    for day in (11, 12):
        answer = journey.ask()
        assert (round(answer.legs[0].place.latitude, 1), answer.legs[0].start) == (41.6, june(day))
        assert "北京" not in answer.text


def test_7_corrections_and_dry_days(journey):
    journey.weather("天津", 12, rain_mm=5)
    journey.weather("天津", 13, rain_mm=3)
    first = journey.ask()
    assert legs(first) == ["Tianjin 06-12 06-12"]
    assert first.lead.startswith("要带伞")
    says(first.lead, "5 mm", "80%")
    dry = journey.ask().lead.split("不下雨")[0]
    assert [day for day in range(8, 16) if f"月{day}日" in dry] == [10, 11, 14]


def test_8_arithmetic(journey):
    journey.weather("乌鲁木齐", high=30, low=16)
    journey.weather("乌鲁木齐", 13, high=36, low=15)
    first = journey.ask()
    assert [leg.split(" ", 1)[1] for leg in legs(first)] == ["06-10 06-16"]
    says(first.text, "平均昼夜温差15.0°C", "6月13日（周六）最大", "温差14.0°C")
    says(journey.ask().lead, "比上海大7.0°C")
    says(journey.ask().lead, "比上海大12.6°F", "27.0°F")


def test_9_hours(journey):
    journey.weather(None, 11, rain_hours=(16, 18))
    first = journey.ask()
    assert first.lead.startswith("会下雨")
    says(first.lead, "6月11日", "15:00–18:00", "16:00–18:00")
    says(journey.ask().lead, "18:00–20:00", "19:30")


def test_10_past_the_horizon(journey):
    first = journey.ask()
    assert sorted(legs(first)) == ["Osaka 10-01 10-07", "Tokyo 10-01 10-07"]
    assert {day.basis for leg in first.legs for day in leg.days} == {"typical"}
    says(first.text, "不用带羽绒服", "不是预报", "2016–2025", "台风")
    second = journey.ask()
    assert second.lead.startswith("没有预报")
    says(second.text, "10月3日", "9月18日")


def test_11_best_month_then_two_windows(journey):
    first = journey.ask()
    assert first.choice.month in (12, 1, 2, 3)
    assert len(first.tables[0].rows) == 12
    says(first.text, "其次是", "台风", "30年里")
    second = journey.ask()
    assert second.choice.month == 2
    says(second.lead, "2027年2月", "7月1日")


def test_12_search_for_somewhere_cool(journey):
    journey.weather(high=35, low=26)
    journey.weather("贵阳", high=25, low=18)
    journey.weather("昆明", high=20, low=14)
    first = journey.ask()
    assert (legs(first), first.choice.place) == (["Guiyang 06-13 06-14"], find("贵阳"))
    says(first.text, "33", "km", "直线距离")
    second = journey.ask()
    assert second.choice is None
    says(second.lead, "没有符合条件", "最接近的是贵阳", "25°C")
    assert len(journey.fake.sent_to(FORECAST)) == 1


def test_13_a_missing_place_and_a_detour(journey):
    assert journey.ask(status="needs_input").legs == ()
    second = journey.ask()
    assert (legs(second), second.language) == (["Chiang Mai 06-11 06-11"], "zh")
    assert second.lead.startswith("不用带伞")
    third = journey.ask()
    assert third.legs == ()
    says(third.lead, "不能订")
    assert legs(journey.ask()) == ["Chiang Mai 06-13 06-13"]
