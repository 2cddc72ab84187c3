"""The words of itineraries, as patterns over folded text."""

import re


def _any(english: str, other: str = "") -> str:
    """Alternatives are parted by commas. English ones are whole words."""
    either = [f"(?<![a-z])(?:{english.replace(', ', '|')})(?![a-z])"] if english else []
    return "|".join([*either, *filter(None, other.split(", "))])


_LODGING = (
    "hotel, hostel, hostal, motel, inn, guest ?house, airbnb, b&b, lodge, resort, apartment, ryokan, riad"
)

# These would make the town beside them part of an unknown name.
HOTEL_CHAIN = re.compile(
    _any("hilton(?! head), marriott, hyatt, sheraton, westin, novotel, ibis, mercure, radisson, ramada"), re.I
)

# Where two start at the same character, the earlier one here is taken.
CUES = {
    "stamp": _any(  # the date beside it is not a day of the trip
        "(?:free )?cancell?ation(?: is free)?(?: until| before| by)?, "
        "cancel (?:for free |free )?(?:by|before|until), "
        "(?:changes|[a-z]+able|valid) before, (?:refunded|book|pay|confirm|apply|buy|reply) (?:by|before), "
        "(?:booking|purchase|order|issue|invoice|payment) date, date of (?:issue|birth|booking|purchase), "
        "(?<!to )by(?= §), booked on, booked(?=:| §), bought, issued, purchased, paid, charged, "
        "updated, edited, printed, created, sent, approved, received, ticketed, due, deadline, expires, "
        "(?:check-?in|booking|sales?) (?:opens|closes|ends), as of, on sale, dob",
        "(?:免费|可|最晚)取消, 取消(?:时间|期限), 下单, 购买, 购票, 买好, 出票(?!成功), 填开, 开票, "
        "预[订定](?:时间|日期|于), (?<=§)(?:预[订定]|订购), 支付, 付[清款], 更新, 审批, 回执, "
        "修改于, 整理于, 制表, 打印, 截止, 开[售抢], 起售, 放票, 抢票, 退[款回], 有效期, 报名(?!的)",
    ),
    "billing": _any(
        "billing, bill to, registered office, head office", "发票, (?:账单|联系)地址, 邮寄, 收件, 销售单位"
    ),
    "person": _any(
        "(?:passenger|guest|travell?er|name|host|contact|driver|agent|organi[sz]er|club)s?"
        "(?: names?)?(?= ?:|  ), passenger, hosted by, dear, mr, mrs, ms, call with, zoom, webinar",
        "入住人, 乘[车机]人, 联系人, 姓名, 旅客(?=:)",
    ),
    "cancelled": _any(
        "cancell?ed, refunded, voided", "已?取消(?!政策|规则), 已退[票订款]?, 退[票订]成功, 作废"
    ),
    "dropped": _any(
        "dropped, decided against, ruled out, skip(?:ped|ping)?(?!.the.line), (?:got|was|is) cut, "
        "scrapped, not going, next time, no time for",
        "不去, 去不了, 放弃, 砍掉, 下次, 来不及",
    ),
    "maybe": _any(
        "plan b, if, maybe, optional(?:ly)?, alternative(?:ly)?, backup, otherwise, instead of, rather than, "
        "originally",
        "备选, 备用, 如果, 要是, 若, 万一, b计划, b方案, 方案[b二], 原计划, 原定, 本来, 不是",
    ),
    "outing": _any(
        "(?:half[- ])?day[- ]?(?:trip|tour)s?, side trip, excursion, for the day, day return, "
        "and back(?! to| home), with (?:a|one) day(?: out)?(?= (?:in|at) )",
        "[一半1]日游, (?:一日|当[天日])?往返, 当[天日](?:来回|返?回)",
    ),
    "via": _any(
        "via, through, layover, stopover, connect(?:ion|ing), chang(?:e|ing) (?:at|in), transit, "
        "(?:lunch |coffee )?stop(?:ping)? (?:in|at|off), lunch (?:in|at), (?:walk|tram|metro|stroll) to",
        "途[经径中], 经停, (?<![已曾])经(?=§), 路过, 经由, 顺路, 远眺",
    ),
    "transfer": _any("", "转机, 中转, 换乘, 转车"),
    "sea": _any(
        "(?:days? )?at sea, sea days?, (?:(?<=§ )sea|cruising)(?=$|[,;\n]), (?:dis)?embark(?:ation|ing)?",
        "海上(?:巡游|航行|巡航|$|(?=[,;。])), 登船, 离船",
    ),
    "aboard": _any(
        "(?:overnight|night|sleeper) (?:train|bus|flight|ferry), ^on (?:the )?(?:plane|train|board), "
        "in flight, red-eye",
        "(?:火车|飞机|列车)上(?![\\w]), 夜[车航], 卧铺",
    ),
    "home": _any(
        "(?:back )?home(?:ward)?(?![- ](?:stay|of|to |cook|made)), end of (?:the )?(?:trip|tour)",
        "回家, 到家, 回国, 返程, 回程, 温[馨暖]的家, 散团, 行程结束, 结束行程, 各回各家, ^家$",
    ),
    "check_in": _any("check(?:ing)?[- ]?in(?:to)?, in(?=: ?§)", "入住"),
    "check_out": _any("check(?:ing)?[- ]?out, out(?=: ?§+ *$)", "离店, 退房"),
    "same": _any(
        "same(?: hotel| as above)?(?=\\W*$), as above, ditto", '同上, 同前, 续住, 连住, 不换酒店, 〃, ^"$'
    ),
    "sleep": _any(
        "overnight, sleep(?:ing)?, stay(?:ing)?, night (?:in|at), accommodation, lodging, based?, "
        "camp(?:ing)? (?:at|in)",
        "住宿, [夜晚]?宿, 住在?",
    ),
    "lodging": _any(_LODGING, "酒店, 宾馆, 民宿, 客栈, 青旅, 度假村, 🏨"),
    "back": _any(
        "back (?:to|in), (?<!is )(?<!,.)home to, return(?:ing|s)?(?: to)?, inbound, back",
        "[飞返赶]?回(?!执)到?, 返",
    ),
    "start": _any("start(?:ing|s)?(?! point), begin(?:ning|s)?, set(?:ting)? off", "开始, 启程"),
    "from": _any(
        "from, leav(?:e|es|ing), depart(?:s|ing|ure)?, dep, origin", "从, 离开, 出发(?:[地站]|(?=\\W{0,2}:))"
    ),
    "leaving": _any("", "出发, 起飞, (?<=§)[乘坐]"),
    "arrive": _any(
        "arriv(?:e|es|ing|al), arr, land(?:s|ing)?, reach, destination", "抵达?, 到达[地站]?, 落地, 目的地"
    ),
    "then": _any("then, after that, followed by, finally, onward", "然后, 接着, 之后, 随后, 最后, 再"),
    "to": _any("to", "前往, 飞往?, 开往, (?<!报)到, 去(?!程), [至赴]"),
    "each": _any("each, apiece", "各"),
    "arrow": "[-=—]*>+|[→➔➜➝➞➡⇒⟶▶►✈🚄🚗🚌🚆]\ufe0f?",
    "dash": "[-—~―─]+",
    "break": r"[,;!?()\[\]【】|。·•\t]|\.(?![a-z0-9])",
}
CUE = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in CUES.items()))

_COUNT = r"\d{1,2}|[一二两三四五六七八九十]{1,3}|" + _any(
    "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen"
)
_MONTH_NAME = _any(
    "jan(?:uary)?, feb(?:ruary)?, mar(?:ch)?, apr(?:il)?, may, june?, july?, aug(?:ust)?, sep(?:t|tember)?, "
    "oct(?:ober)?, nov(?:ember)?, dec(?:ember)?"
)
_NO_DATE = rf"(?!\d|[./:]\d|[月号日点晚]|st|nd|rd|th| ?(?:{_MONTH_NAME})(?! ?\d)| ?(?:nights?|hours?|km))"
DAY_NUMBER = re.compile(
    rf"(?<![a-z0-9])(?:(?:day|(?<!\d )(?:days|nights?)) ?#?|d(?=\d))({_COUNT}){_NO_DATE}"
    rf"(?: ?(?:[-~—&+和到至、]|to|and) ?(?:day ?|d)?({_COUNT}){_NO_DATE})?"
    rf"|第 ?({_COUNT}) ?[天日]?(?:[-~—到至和、]第?({_COUNT}))? ?[天日晚]"
)
# "Days 1-3 Osaka, 4-5 Hiroshima"
MORE_DAYS = re.compile(
    rf"(?<=[,;] )({_COUNT})(?: ?(?:[-~—&]|to|and) ?({_COUNT}))?{_NO_DATE}(?! days?)(?= [a-z])"
)
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_NTH = "|".join(ORDINALS)
OPENING_DAYS = re.compile(rf"(?:头|\bfirst )({_COUNT})(?:天| days\b)")
NTH_DAY = re.compile(rf"\b({_NTH})(?: (?:and|to) ({_NTH})(?: days?)?| day)\b(?! of)")
NIGHTS = re.compile(
    rf"(?<![\d./:月周期拜第十])(?:(?:{_COUNT}) ?(?:天|日|days?,? ?/?|d) ?)?({_COUNT}|(?<![a-z])a(?= ))"
    r"(?: (?:last|final|more|extra|single))?"
    r"[ -]?(?:nights?(?! (?:market|train|bus|out|tour))|nts?|(?<=\d)n|个晚上|晚(?![上餐饭间])"
    r"|夜(?![市游景宿]))(?![a-z])|(?:(?<= )[x×]|nights: ?)(\d\d?)(?: nights?)?(?![\w:.]\w)"
)
CLOCK = re.compile(
    r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?: ?([ap])m?(?![a-z]))?|(?<= )([01]\d|2[0-3])([0-5]\d)(?=\s|$|\+)"
)
HAS_MONTH = re.compile(
    rf"{_MONTH_NAME}|[\d一二三四五六七八九十正腊] ?月|\d[./-]\d+[./-]\d|\d[./]\d|\d{{8}}|0\d-\d"
)
EITHER = re.compile(r" ?(?:or|或者?|还是) ?(?:on )?")
HOLDS_GOOD = re.compile(r"(?:changes|able|valid)$")  # before "until", of a ticket's terms
DAY_RANGE = re.compile(r"[-–—~到至]|\bto\b")
YEAR = re.compile(r"(?<![\d:-])20[2-9]\d(?![\d:元])")
HAS_YEAR = re.compile(
    rf"20\d\d|\d([./-])\d\d?\1\d\d(?![./\d])|\d[ -]?(?:{_MONTH_NAME})[ -]?\d\d(?![:\d]| ?[a-z])"
)
WEEKDAY = re.compile(
    r"(?<![a-z])(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?(?![a-z])"
    r"|(?:周|星期|礼拜|\((?=.\)))([一二三四五六日天])"
)
AIRPORT_PAIR = re.compile(r"(?<![a-z])([a-z]{3})(?: ?(?:[-—/>→✈]+\ufe0f?) ?| to | )(?=([a-z]{3})(?![a-z]))")
TICKET = re.compile(
    _any(
        "flights?, e-?ticket, outbound, inbound, pnr, seat, terminal, platform",
        "航班, 车次, 次列车, 等座, 去程, 客票, 出票成功",
    )
    + r"|(?<![a-z0-9])(?:(?!in|at|to|on|by|of|am|pm)[a-z]{2}|[a-z]\d|\d[a-z]|[gdcztk])\d{3,4}(?![\d:])"
    + r"|\([a-z]{3}\) +\d\d:"
)
CONFIRMED = re.compile(
    _any(
        "confirm(?:ed|ation), reserv(?:ed|ation), booking, ref, order(?= ?[:#]| [a-z]*[0-9]| date), "
        "invit(?:e|ed|ation), agreement, authori[sz]ation, check-?in, conf, drop-?off",
        "订单, 已确认, 确认[单码函], 通知, 出票, 预[订定], 邀请, 请柬, 入住, 还车",
    )
)
# Not a sentence about a booking, but the thing itself: it has lines, labels or a reference.
PASTED = re.compile(r"[\n:|【#]|[a-z]{2}-?\d\d|check-?in|入住|(?:confirmed|invited)[.!]")
BY_AIR = re.compile(_any("fly, flying, flight, plane", "飞, 航班, 转机, ✈"))
BY_LAND = re.compile(
    _any(
        "train, bus, coach, ferry, boat, drive, transfer, travel", "[火动汽包]车, 高铁, 大巴, 船, 自驾, 前往"
    )
)
TRAVEL = re.compile(
    _any(
        f"{_LODGING}, itinerary, trip, tour, travel, flight, fly, train, drive, ferry, bus, nights?, arrive, "
        "check-?in, outbound, holiday, vacation, venue",
        "行程, 出差, 旅[游行], 住宿, 酒店, 高铁, 航班, 飞, 自驾, 返程, 出发, 交通, 景点, →",
    )
)
# A place just before one of these, or just after, only lends its name.
LENDS_BEFORE = re.compile(
    r"[ -](?:street|st(?!\.? [a-z])"
    r"|road|rd|ave|avenue|blvd|lane|way|style|office|team|time|airlines?|airways|air)(?![a-z])"
    r"|[东西南北中]?[路街](?![线程上])|大道|航空|时间|烤鸭|的?(?:同事|朋友|团队)|料理|菜"
)
LENDS_AFTER = re.compile(
    r"(?<![a-z])(?:calle|rue|rua|avenida|av\.|carrer|plaza|piazza|corso|air|casa|gare)(?: d[eiaou]l?)? $"
)
LODGING_AFTER = re.compile(rf" ?(?:{_any(_LODGING)})|(?:国际|大)?(?:酒店|宾馆)")
LODGING_BEFORE = re.compile(rf"(?:{_any('hotel, hostal, hostel, pension, villa')}) $")
# A heading, or a sheet's name, over things that are not the plan.
ASIDE = re.compile(
    _any(
        "ideas?, to[- ]?do, to decide, plan b, option [b2], backup, alternatives?, dropped, skipped, cut, "
        "maybe, wish ?list, "
        "budget, costs?, expenses, packing, not (?:going|doing|this time), next time, old, cancell?ed, if",
        "不去, 备选, 备用, b计划, b方案, 方案[b二], 预算, 花费, 费用, 清单, 待[办定], 吃什么, 下次, 放弃, "
        "旧, 作废, 取消, 如果",
    )
)

# What a column holds, by its heading. The first that fits is taken.
COLUMNS = {
    role: re.compile(pattern)
    for role, pattern in {
        "ledger": _any(
            "sales, revenue, units, sku, salary, renewal, birthday, stock, invoice, profit, population, "
            "rainfall, merchant, payee, "
            "temperature, e-?mail, joined, hired, opponent, shipped, tracking, expir(?:y|es), subscription",
            "销[量售], 营业额, 库存, 工资, 生日, 入职, 利润, 客流, 人口, 气温, 邮箱, 到期, 续[约费]",
        ),
        "ignored": _any(
            "booked, bought, issued?, (?:booking|order|purchase) date, purchased?, created, updated, paid, "
            "cancel.* (?:by|until), "
            "deadline, billing, guests?, passengers?, travell?ers?, who, contact, cost, price, total, "
            "amount, rating, score, km, miles, distance, meals?, plan b, backup, alternative, phone, ref, "
            "confirmation",
            "下单, 出票, 购[买票], 开票, 创建, 更新, 预[订定](?:日期|时间), 支付, "
            "入住人, 乘客, 姓名, 人员, 联系, 负责, 费, 价, 金额, 预算, "
            "评分, 公里, 里程, "
            "餐, 美食, 备选, 单号, 截止, 发票",
        ),
        "status": _any("status", "状态"),
        "nights": _any("nights, nts", "晚数, 几晚, 间夜, (?:入住|住宿)天数"),
        "check_in": _any("check[- ]?in", "入住(?!酒店|地|城市)"),
        "check_out": _any("check[- ]?out", "离店, 退房"),
        "month": _any("^month$", "^月份?$"),
        "weekday": _any("weekday, dow, day of (?:the )?week", "星期, 周几"),
        "date": _any("dates?, when", "日期"),
        "bed": _any(
            f"{_LODGING}, bed, sleep(?:ing)?, overnight, night, stay(?:ing)?, accommodations?, lodging, "
            "camp(?:site|ground)?, "
            "property",
            "住, 宿, 酒店, 过夜",
        ),
        "from": _any("from, origin, start, depart(?:s|ure)?, leave", "出发, 起飞, 起点, 始发"),
        "to": _any("to, end, finish, arriv(?:e|es|al), destination", "到达, 终点, 抵达, 目的"),
        "base": _any(
            "city, town, base, place, location, where, stop, port",
            "城市, 地点, 所在地, 地区, 站点",
        ),
        "address": _any("address, venue", "地址"),
        "day": _any("days?", "天数, 天次, 第几天, ^[天日]$, ^日次$"),
        "notes": _any("notes?, comments?, remarks?, tips?, country, state", "备注, 提示, 注意, 国家, 省"),
        "plan": _any(
            "plans?, route, itinerary, activit(?:y|ies), schedule, details, description, what, event, leg, "
            "stage, "
            "morning, afternoon, evening, transport, travel, time",
            "行程, 路线, 线路, 安排, 事项, 活动, 内容, 景点, [上下]午, 晚上, 交通, 时间",
        ),
    }.items()
}
