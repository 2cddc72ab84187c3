"""`scan`: the dates in free text."""

from datetime import date

import pytest

from advisor_tools.dates import DateRange, resolve, scan

TODAY = date(2026, 6, 10)  # a Wednesday


def found(text, anchor=None):
    """Each mention as "words: kind value"."""

    def value(mention):
        if isinstance(mention.value, DateRange):
            return mention.value.query.replace("2026-", "")
        return mention.value.code if mention.value else mention.length_days

    mentions = scan(text, TODAY, anchor and resolve(anchor, TODAY))
    return [f"{text[m.start : m.end]}: {m.kind} {value(m)}" for m in mentions]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ski week 16-23 Jan", ["16-23 Jan: range 2027-01-16 to 2027-01-23"]),
        ("fixed at 4-6 September", ["4-6 September: range 09-04 to 09-06"]),
        ("born in July. Two nights", ["July: month 07-01 to 07-31", "Two nights: duration 2"]),
        ("christmas markets on satruday", ["satruday: weekday 06-13"]),
        ("sat n sun", ["sat: weekday 06-13", "sun: weekday 06-14"]),
        ("forty eighth graders and a 6th bday", []),
        ("开会到18号，19号走", ["18号: day 06-18", "19号: day 06-19"]),
        ("Oslo July 4-6, Bern 7-10, then Doha until the 13th", [
            "July 4-6: range 07-04 to 07-06", "7-10: range 07-07 to 07-10",
            "until the 13th: until 07-10 to 07-13",
        ]),
        ("7月5号到兰州待三天，8号去敦煌", ["7月5号: day 07-05", "待三天: duration 3", "8号: day 07-08"]),
        ("Rome July 5, Paris two days later", ["July 5: day 07-05", "two days later: day 07-07"]),
        ("out next Saturday, home Thursday", ["next Saturday: day 06-20", "Thursday: weekday 06-25"]),
        ("Saturday or Sunday", ["Saturday: weekday 06-13", "Sunday: weekday 06-14"]),
        ("Saturday and Sunday", ["Saturday and Sunday: range 06-13 to 06-14"]),
        ("Friday and Sunday", ["Friday: weekday 06-12", "Sunday: weekday 06-14"]),
        ("a 10 day forecast", ["10 day: range 06-10 to 06-19"]),
        ("一周天气", ["一周: range 06-10 to 06-16"]),
        ("drier this weekend or next?", [
            "this weekend: weekend 06-13 to 06-14", "next: weekend 06-20 to 06-21",
        ]),
        ("7月1日，第二天兰州，第三天张掖", ["7月1日: day 07-01", "第二天: day 07-02", "第三天: day 07-03"]),
        ("27日到，29日走，28号开会", ["27日: day 06-27", "29日: day 06-29", "28号: day 06-28"]),
        ("山里有3/4G信号吗", []),
        ("中山路12号明天", ["明天: day 06-11"]),
        ("他说明天到", ["明天: day 06-11"]),
        ("13JUL 2100\n19JUL 0850", ["13JUL: day 07-13", "19JUL: day 07-19"]),
        ("fri pm", ["fri pm: weekday 06-12"]),
        ("6月20日到，然后22日走", ["6月20日: day 06-20", "22日: day 06-22"]),
        ("we need sun, Thu or so", ["Thu: weekday 06-11"]),
        ("Mon Lima, Tue Cusco", ["Mon: weekday 06-15", "Tue: weekday 06-16"]),
        ("July 3-6; the second night", ["July 3-6: range 07-03 to 07-06", "the second night: day 07-04"]),
        ("cold overnight?", ["overnight: time 06-10"]),
        ("3 days in Rome", ["3 days: duration 3"]),
        ("forecast for two weeks from now", ["two weeks from now: day 06-24"]),
        ("hail in 5 minutes?", ["in 5 minutes: now 06-10"]),
        ("move it back two days", ["back two days: shift 2"]),
        ("玩三天两晚", ["三天两晚: duration 3"]),
        ("7 days 6 nights", ["7 days 6 nights: duration 7"]),
        ("提前一周", ["提前一周: shift -7"]),
        ("from 3 to 6", ["from 3 to 6: time 06-10"]),
        ("Lima on April 31", ["April 31: day date_impossible"]),
        ("Lima June 8-12", ["June 8-12: range 06-08 to 06-12"]),
        ("rain this Monday?", ["this Monday: day 06-15"]),
        ("any sun next week", ["next week: week 06-15 to 06-21"]),
        ("I sat in the sun on sat", ["sat: weekday 06-13"]),
        ("Friday 3 days", ["Friday: weekday 06-12", "3 days: duration 3"]),
        ("this fall in Vermont", ["this fall: season 09-01 to 11-30"]),
        ("下周三亚天气", ["下周: week 06-15 to 06-21"]),
        ("下周日出发", ["下周日: day 06-21"]),
        ("周六日出几点", ["周六: weekday 06-13"]),
        ("下周一周二", ["下周一周二: range 06-15 to 06-16"]),
        ("周五周六周日", ["周五周六周日: range 06-12 to 06-14"]),
        ("rain before Saturday?", ["before Saturday: until 06-10 to 06-13"]),
        ("下周天气", ["下周: week 06-15 to 06-21"]),
        ("下周三多云吗", ["下周三: day 06-17"]),
        ("查一下周末天气", ["周末: weekend 06-13 to 06-14"]),
        ("墨尔本周末", ["周末: weekend 06-13 to 06-14"]),
        ("十一去北京", ["十一: festival 10-01"]),
        ("十一月去北京", ["十一月: month 11-01 to 11-30"]),
        ("七八月份去新疆", ["七八月份: range 07-01 to 08-31"]),
        ("the first fortnight of August", ["the first fortnight of August: range 08-01 to 08-14"]),
        ("the last three of July", ["the last three of July: range 07-29 to 07-31"]),
        ("Saturday to Saturday", ["Saturday to Saturday: range 06-13 to 06-20"]),
        ("三晚四天", ["三晚四天: duration 4"]),
        ("住三个晚上", ["住三个晚上: duration 3"]),
        ("a third night", ["a third night: duration 1"]),
        ("day one is July 4", ["day one is July 4: day 07-04"]),
        ("July 7, 8, 9 Oslo, 10 & 11 Bergen, 12 Voss", [
            "July 7, 8, 9: range 07-07 to 07-09", "10 & 11: range 07-10 to 07-11", "12: day 07-12",
        ]),
        ("July 3, 4 friends are coming", ["July 3: day 07-03"]),
        ("7月8号成都，9-11重庆，12、13贵阳", [
            "7月8号: day 07-08", "9-11: range 07-09 to 07-11", "12、13: range 07-12 to 07-13",
        ]),
        ("30到7月2号", ["30到7月2号: range 06-30 to 07-02"]),
        ("住到17号，18号走", ["17号: day 06-17", "18号: day 06-18"]),
        ("July 4, the last two nights in Bern", ["July 4: day 07-04", "the last two nights: duration 2"]),
        ("7月4号到，后三天在大理", ["7月4号: day 07-04", "后三天: duration 3"]),
        ("paid 30/05/2026, going 08/07/2026", ["30/05/2026: day 05-30", "08/07/2026: day 07-08"]),
        ("July 6, changes until 2 July", ["July 6: day 07-06", "until 2 July: until 06-10 to 07-02"]),
        ("😀ＴＯＭＯＲＲＯＷ İ 後天", ["ＴＯＭＯＲＲＯＷ: day 06-11", "後天: day 06-12"]),
    ],
)  # fmt: skip
def test_mentions(text, expected):
    assert found(text) == expected


@pytest.mark.parametrize(
    ("anchor", "text", "expected"),
    [
        ("下周末", "只看周日", "周日: weekday 06-21"),
        ("2026-06-18", "第二天日出", "第二天: day 06-19"),
        ("2026-06-18", "and that day?", "that day: day 06-18"),
        ("2026-06-20", "or Friday?", "Friday: weekday 06-19"),
        ("2026-06-11", "Tuesday?", "Tuesday: weekday 06-16"),
        ("Thanksgiving week", "on the Thursday", "the Thursday: weekday 11-26"),
        ("2026-10-03", "the 1st", "the 1st: day 10-01"),
        ("2026-10-30", "2号呢", "2号: day 11-02"),
        ("October", "and Friday?", "Friday: weekday 06-12"),
        ("July 14-16", "the three days before that", "the three days before that: range 07-11 to 07-13"),
        ("July 14-16", "之前两天", "之前两天: range 07-12 to 07-13"),
        ("July 14-16", "the weekend before", "the weekend before: weekend 07-11 to 07-12"),
        ("July 14-16", "the weekend after", "the weekend after: weekend 07-18 to 07-19"),
        ("July 14-16", "the Tuesday after", "the Tuesday after: day 07-21"),
        ("July 14-16", "our last day", "our last day: day 07-16"),
        ("July 14-16", "Rome 17-20", "17-20: range 07-17 to 07-20"),
        ("July 14-16", "the Fri-Sun after", "the Fri-Sun after: range 07-17 to 07-19"),
        ("July 14-16", "the following Monday", "the following Monday: day 07-20"),
        ("July 14-16", "the following week", "the following week: week 07-20 to 07-26"),
        ("July 14-16", "second day we dive", "second day: day 07-15"),
        ("July 14-16", "days two and three", "days two and three: range 07-15 to 07-16"),
        ("July 14-16", "the second and third nights", "the second and third nights: range 07-15 to 07-16"),
        ("July 14-19", "the penultimate day", "the penultimate day: day 07-18"),
        ("July 14-19", "第4、5晚", "第4、5晚: range 07-17 to 07-18"),
        ("July 14-19", "最后一晚", "最后一晚: day 07-19"),
        ("July 14-16", "头一天", "头一天: day 07-14"),
        ("July 14", "头天到", "头天: day 07-13"),
        ("July 4-6", "Rome 3-5", "3-5: range 07-03 to 07-05"),
        ("July 14-16", "a week later?", "a week later: shift 7"),
    ],
)
def test_anchor(anchor, text, expected):
    assert found(text, anchor) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "may I ask if the sun is out", "May I ask", "we sat down", "my 3-year-old", "anything over 85",
        "20-25°C within 500 km", "30.25,120.17", "the best month", "best day to go", "the first one",
        "will rain fall", "Silver Spring or Winter Park", "Easter Island", "1/2 inch", "Good morning",
        "a winter coat", "twice a day", "都七十多了", "给我一份", "有一点冷", "三亚", "五台山", "十一个人",
        "几月去", "哪天最好", "待几天", "昆明天气", "长春天气", "宁夏天气", "风速5.2", "2号航站楼",
        "离我最近的海边", "会下小雪吗", "出发前天气", "一年中哪个月好", "her 40th",
        "after 31 years", "the overnight train", "四年级", "提前30分钟", "汕头天气",
    ],
)  # fmt: skip
def test_lookalikes_are_not_dates(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My visa runs out on 30 September. We're in Lyon on the 20th", "06-20"),
        ("I was ill in March. We get to Lyon on the 20th", "06-20"),
        ("8月1号前交房，我15号去佛山", "06-15"),
        ("我妈8月12号做手术，想3号带她去青岛", "07-03"),
        ("A course on 3 August. Lyon Saturday the 20th", "06-20"),
        ("Lyon on 3 August, Nice on the 7th", "08-07"),
        ("Lyon on 12 August, home on the 3rd", "09-03"),
        ("Japan in April. Kyoto on the 7th", "2027-04-07"),
        ("下周六晚上演出，周五先到", "06-19"),
    ],
)
def test_a_bare_day_follows_only_a_date_of_the_same_trip(text, expected):
    assert found(text)[-1].endswith(f" {expected}")


def test_a_festival_brings_its_break():
    [mention] = scan("国庆去东京", TODAY)
    assert mention.value.query == "2026-10-01"
    assert mention.holiday_break.query == "2026-10-01 to 2026-10-07"


def test_shared_questions(cases):
    for row in cases("questions"):
        today = date.fromisoformat(row["today"])
        days = {(max(m.value.start, today), m.value.end) for m in scan(row["text"], today)}
        expected = (date.fromisoformat(row["start"]), date.fromisoformat(row["end"]))
        assert (days or {(today, today)}) == {expected}, row["text"]
