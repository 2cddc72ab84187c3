"""Festivals, observances and school holidays, by name. Names in one entry are separated by commas."""

from calendar import FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY
from dataclasses import replace
from datetime import date, timedelta

from dateutil.easter import EASTER_ORTHODOX, easter

from advisor_tools.dates import lunar, periods
from advisor_tools.dates.breaks import customary_break, with_statutory_break
from advisor_tools.dates.ranges import one_day
from advisor_tools.dates.values import DateRange
from advisor_tools.dates.when import When, yearly


def _fixed(month: int, day: int) -> When:
    return yearly("festival", lambda year: one_day(date(year, month, day)))


def _first(weekday: int, month: int, day: int, plus: int = 0) -> When:
    """The first such weekday from a date: the third Monday of a month is the first from its 15th."""
    return yearly(
        "festival",
        lambda year: one_day(periods.first_weekday(weekday, date(year, month, day)) + timedelta(plus)),
    )


def _easter(plus: int) -> When:
    return yearly("festival", lambda year: one_day(easter(year) + timedelta(plus)))


def _lunar(month: int, day: int) -> When:
    return replace(lunar.lunar_date(month, day), kind="festival")


_SPRING_FESTIVAL = with_statutory_break(_lunar(1, 1), usual=(-1, 6))
NATIONAL_DAY = with_statutory_break(_fixed(10, 1), usual=(0, 6))
_CHRISTMAS = _fixed(12, 25)

FESTIVALS: dict[str, When] = {
    # China
    "元旦, 元旦节, 新年, new year, new year's, new year's day, yuandan": with_statutory_break(_fixed(1, 1)),
    "春节, 过年, 农历新年, 中国新年, 新春, spring festival, chinese new year, chinese new year's day, "
    "lunar new year, lunar new year's day, cny": _SPRING_FESTIVAL,
    "除夕, 除夕夜, 年三十, 大年夜, chinese new year's eve, lunar new year's eve": _lunar(12, 30),
    "元宵, 元宵节, 上元节, lantern festival": _lunar(1, 15),
    "龙抬头, 二月二": _lunar(2, 2),
    "上巳节, 三月三": _lunar(3, 3),
    "清明, 清明节, qingming, qing ming, ching ming, tomb sweeping, tomb sweeping day": (
        with_statutory_break(lunar.term("清明"))
    ),
    "五一, 五一节, 劳动节, 五一劳动节, 国际劳动节, may day, mayday, worker's day, "
    "international worker's day, international labor day, international labour day": (
        with_statutory_break(_fixed(5, 1), usual=(0, 4))
    ),
    "端午, 端午节, 端阳节, dragon boat, dragon boat day, duanwu": with_statutory_break(_lunar(5, 5)),
    "七夕, 七夕节, 七夕情人节, 乞巧节, qixi, chinese valentine's day": _lunar(7, 7),
    "中元, 中元节, 鬼节, 七月半, ghost festival, hungry ghost festival": _lunar(7, 15),
    "中秋, 中秋节, mid autumn, mid autumn day, midautumn, moon festival, mooncake festival": (
        with_statutory_break(_lunar(8, 15))
    ),
    "重阳, 重阳节, double ninth, chongyang": _lunar(9, 9),
    "国庆, 国庆节, 十一, 十一国庆, 十一国庆节, national day, chinese national day, china's national day": (
        NATIONAL_DAY
    ),
    "寒衣节": _lunar(10, 1),
    "腊八, 腊八节, laba": _lunar(12, 8),
    "小年, 北方小年": _lunar(12, 23),
    "南方小年": _lunar(12, 24),
    "女生节, girl's day": _fixed(3, 7),
    "妇女节, 三八节, 三八妇女节, 国际妇女节, 女神节, women's day, international women's day": _fixed(3, 8),
    "植树节, tree planting day": _fixed(3, 12),
    "泼水节, 宋干节, songkran": _fixed(4, 13),
    "青年节, 五四, 五四青年节, youth day": _fixed(5, 4),
    "儿童节, 六一, 六一儿童节, 国际儿童节, children's day, international children's day": _fixed(6, 1),
    "建党节": _fixed(7, 1),
    "建军节, 八一建军节": _fixed(8, 1),
    "教师节, teacher's day": _fixed(9, 10),
    "双十一, 双11, 光棍节, single's day": _fixed(11, 11),
    "双十二, 双12": _fixed(12, 12),
    **{f"{name}节气": lunar.term(name) for name in lunar.TERMS},
    # Alone, these three are weather.
    **{name: lunar.term(name) for name in lunar.TERMS if name not in ("雨水", "小雪", "大雪", "清明")},
    "spring equinox, vernal equinox, march equinox, first day of spring": lunar.term("春分", utc_offset=0),
    "summer solstice, june solstice": lunar.term("夏至", utc_offset=0),
    "autumn equinox, autumnal equinox, fall equinox, september equinox": lunar.term("秋分", utc_offset=0),
    "winter solstice, december solstice": lunar.term("冬至", utc_offset=0),
    # Around Easter
    "mardi gras, shrove tuesday, fat tuesday, pancake day": _easter(-47),
    "ash wednesday": _easter(-46),
    "mothering sunday": _easter(-21),
    "palm sunday": _easter(-7),
    "maundy thursday, holy thursday": _easter(-3),
    "good friday, 耶稣受难日, 受难节": _easter(-2),
    "holy saturday, easter saturday": _easter(-1),
    "easter, easter day, easter sunday, 复活节": _easter(0),
    "easter monday": _easter(1),
    "ascension day": _easter(39),
    "pentecost, whit sunday, whitsun": _easter(49),
    "whit monday": _easter(50),
    "trinity sunday": _easter(56),
    "orthodox easter": yearly("festival", lambda year: one_day(easter(year, EASTER_ORTHODOX))),
    # On a weekday; the United States' date where countries differ
    "martin luther king day, martin luther king jr day, martin luther king's birthday, "
    "martin luther king jr's birthday, mlk day, mlk jr day, mlk, 马丁路德金日": _first(MONDAY, 1, 15),
    "president's day, washington's birthday, george washington's birthday, 总统日": _first(MONDAY, 2, 15),
    "patriots day": _first(MONDAY, 4, 15),
    "arbor day": _first(FRIDAY, 4, 24),
    "mother's day, 母亲节": _first(SUNDAY, 5, 8),
    "armed forces day": _first(SATURDAY, 5, 15),
    "victoria day": _first(MONDAY, 5, 18),
    "memorial day, spring bank holiday, 阵亡将士纪念日": _first(MONDAY, 5, 25),
    "father's day, 父亲节": _first(SUNDAY, 6, 15),
    "parent's day": _first(SUNDAY, 7, 22),
    "august bank holiday, summer bank holiday": _first(MONDAY, 8, 25),
    "labor day, labour day": _first(MONDAY, 9, 1),
    "grandparent's day": _first(SUNDAY, 9, 7),
    "native american day": _first(FRIDAY, 9, 22),
    "gold star mother's day": _first(SUNDAY, 9, 24),
    "columbus day, indigenous people's day, canadian thanksgiving, 哥伦布日": _first(MONDAY, 10, 8),
    "election day": _first(TUESDAY, 11, 2),
    "thanksgiving, thanksgiving day, thanks giving, thanks giving day, 感恩节": _first(THURSDAY, 11, 22),
    "black friday, 黑色星期五, 黑五": _first(THURSDAY, 11, 22, plus=1),
    "cyber monday": _first(THURSDAY, 11, 22, plus=4),
    # On a date
    "epiphany, three king's day": _fixed(1, 6),
    "orthodox christmas": _fixed(1, 7),
    "inauguration day": _fixed(1, 20),
    "burns night": _fixed(1, 25),
    "australia day": _fixed(1, 26),
    "national freedom day": _fixed(2, 1),
    "groundhog day": _fixed(2, 2),
    "rosa parks day": _fixed(2, 4),
    "waitangi day": _fixed(2, 6),
    "lincoln's birthday": _fixed(2, 12),
    "valentine's, valentine's day, st valentine's day, saint valentine's day, 情人节": _fixed(2, 14),
    "susan b anthony day": _fixed(2, 15),
    "st david's day": _fixed(3, 1),
    "harriet tubman day": _fixed(3, 10),
    "pi day, 白色情人节": _fixed(3, 14),
    "st patrick's day, saint patrick's day, st patrick's, saint patrick's, st paddy's day": _fixed(3, 17),
    "cesar chavez day": _fixed(3, 31),
    "april fool's, april fool's day, all fool's day, fool's day, 愚人节": _fixed(4, 1),
    "tax day": _fixed(4, 15),
    "emancipation day": _fixed(4, 16),
    "earth day, 地球日, 世界地球日": _fixed(4, 22),
    "st george's day, saint george's day": _fixed(4, 23),
    "anzac day": _fixed(4, 25),
    "law day, loyalty day": _fixed(5, 1),
    "cinco de mayo": _fixed(5, 5),
    "malcolm x day": _fixed(5, 19),
    "national maritime day, harvey milk day": _fixed(5, 22),
    "flag day": _fixed(6, 14),
    "juneteenth, juneteenth day, freedom day, jubilee day": _fixed(6, 19),
    "helen keller day": _fixed(6, 27),
    "canada day": _fixed(7, 1),
    "independence day, us independence day, 独立日, 美国独立日": _fixed(7, 4),
    "bastille day": _fixed(7, 14),
    "national aviation day": _fixed(8, 19),
    "women's equality day": _fixed(8, 26),
    "patriot day": _fixed(9, 11),
    "constitution day, citizenship day": _fixed(9, 17),
    "german american day": _fixed(10, 6),
    "leif erikson day": _fixed(10, 9),
    "white cane safety day": _fixed(10, 15),
    "united nations day": _fixed(10, 24),
    "halloween, halloween day, all hallow's eve, 万圣节, 万圣夜, 万圣节前夜": _fixed(10, 31),
    "all saint's, all saint's day, all hallow's day, day of the dead": _fixed(11, 1),
    "all soul's, all soul's day": _fixed(11, 2),
    "guy fawkes day, guy fawkes night, bonfire night": _fixed(11, 5),
    "veteran's day, remembrance day, armistice day, 退伍军人节": _fixed(11, 11),
    "st andrew's day": _fixed(11, 30),
    "pearl harbor day, pearl harbor remembrance day, national pearl harbor remembrance day": _fixed(12, 7),
    "human rights day": _fixed(12, 10),
    "bill of rights day": _fixed(12, 15),
    "wright brothers day, pan american aviation day": _fixed(12, 17),
    "christmas eve, xmas eve, 平安夜, 圣诞夜, 圣诞前夜": _fixed(12, 24),
    "christmas, christmas day, xmas, xmas day, 圣诞, 圣诞节, 耶诞节": _CHRISTMAS,
    "boxing day, st stephen's day, kwanzaa, 节礼日": _fixed(12, 26),
    "new year's eve, nye, hogmanay, 跨年, 跨年夜": _fixed(12, 31),
}

_SUMMER_HOLIDAYS = yearly("season", lambda year: DateRange(date(year, 7, 1), date(year, 8, 31)))

BREAKS: dict[str, When | None] = {
    "黄金周, golden week": NATIONAL_DAY.holiday_break,
    "暑假, 暑期, summer holiday, summer holidays, summer vacation, summer break": _SUMMER_HOLIDAYS,
    "寒假": replace(customary_break(_SPRING_FESTIVAL, -18, 14), kind="season"),
    "spring break, 春假": replace(customary_break(_fixed(3, 1), 7, 30), kind="season"),
    "christmas holiday, christmas holidays, christmas break, christmas vacation, xmas holidays, xmas break, "
    "winter break, winter holidays, winter vacation, 圣诞假期, 圣诞节假期": customary_break(
        _CHRISTMAS, -1, 7
    ),
    "easter holiday, easter holidays, easter break, easter long weekend, 复活节假期": (
        customary_break(_easter(0), -2, 1)
    ),
}
