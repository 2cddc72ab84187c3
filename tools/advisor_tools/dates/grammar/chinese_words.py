"""Chinese words. Traditional characters arrive folded to simplified."""

from advisor_tools.dates import hours, lengths, periods, points
from advisor_tools.dates.grammar.chart import words
from advisor_tools.dates.lengths import lasting
from advisor_tools.dates.points import TODAY, from_today

_FEW_DAYS = lengths.ONE_DAY.several()

WORDS = [
    *words("NAMED_DAY", {
        "今天, 今日, 今儿, 今儿个, 本日, 今天晚些时候, 晚些时候": TODAY,
        "明天, 明日, 明儿, 明儿个, 听日": from_today(1),
        "后天, 后日, 后儿, 后儿个": from_today(2),
        "大后天, 大后日": from_today(3),
        "大大后天": from_today(4),
        "昨天, 昨日, 昨儿": from_today(-1),
        "前天, 前日": from_today(-2),
        "大前天": from_today(-3),
    }),
    *words("DAY", {
        "现在, 当前, 目前, 此刻, 此时, 此时此刻, 眼下, 这会儿, 这时候, 现在这时候, 实时, 待会, 待会儿, "
        "呆会儿, 等会, 等会儿, 等一会, 等一会儿, 一会儿, 过会儿, 过一会, 过一会儿": points.NOW,
        "稍后, 马上, 这个时候": points.NOW,
        "那天, 那一天, 当天, 当日, 同一天, 那几天, 那两天, 那三天": points.DISCUSSED,
        "同期, 同一时间, 同样的时间, 同样的日期, 同样的日子, 那段时间": points.DISCUSSED,
        "次日, 翌日, 隔天, 转天, 隔日, 后一天": points.DAY_AFTER,
        "前一天": points.DAY_BEFORE,
        "最后一天": points.LAST_DAY,
    }),
    *words("DAY_AND_PART", {
        "今早, 今晨": (0, hours.MORNING),
        "今晚, 今夜, 今晚上": (0, hours.EVENING),
        "明早, 明晨, 明早上": (1, hours.MORNING),
        "明晚, 明夜, 明晚上": (1, hours.EVENING),
        "后晚": (2, hours.EVENING),
        "昨晚, 昨夜": (-1, hours.EVENING),
        "前晚": (-2, hours.EVENING),
    }),
    *words("DAYPART", {
        "凌晨, 后半夜, 下半夜": hours.SMALL_HOURS,
        "清晨, 清早, 一早, 一大早, 黎明": hours.DAWN,
        "早上, 早晨, 上午, 早间": hours.MORNING,
        "中午, 正午, 午间": hours.MIDDAY,
        "下午, 午后": hours.AFTERNOON,
        "傍晚, 黄昏, 下班后": hours.DUSK,
        "晚上, 夜里, 夜间, 夜晚, 晚间": hours.EVENING,
        "深夜, 半夜, 午夜": hours.LATE_NIGHT,
        "白天": hours.DAYTIME,
    }),
    *words("SHORT_DAYPART", {"早": hours.MORNING, "晚, 夜": hours.EVENING}),
    *words("MINUTES", {"半": 30, "一刻": 15, "三刻": 45, "整, 钟, 多, 左右": 0}),
    *words("UNIT", {
        "秒, 秒钟": lengths.SECOND,
        "分钟": lengths.MINUTE,
        "小时, 个小时, 钟头, 个钟头": lengths.ONE_HOUR,
        "天": lengths.ONE_DAY,
        "周, 星期, 个星期, 礼拜, 个礼拜": lengths.WEEK,
        "个月": lengths.MONTH,
        "年": lengths.YEAR,
    }),
    *words("WHICH_ZH", {
        "这, 本, 这一": 0, "下, 下一": 1, "下下": 2, "下下下": 3, "上, 上一": -1, "上上": -2,
    }),
    *words("YEAR", {
        "今年, 本年, 这一年": periods.year(0),
        "明年, 来年, 下一年": periods.year(1),
        "后年": periods.year(2),
        "去年, 上一年": periods.year(-1),
        "前年": periods.year(-2),
    }),
    *words("PART_ZH", {
        "初, 上旬, 头": "early",
        "中, 中旬": "middle",
        "下旬": "late",
        "底, 末, 尾": "end",
        "上半月, 前半月, 上半个月, 上半周, 前半周, 前半段": "first_half",
        "下半月, 后半月, 下半个月, 下半周, 后半周, 后半段": "second_half",
        "剩下几天, 剩下的几天, 剩下的日子, 剩下的时间, 剩余时间, 余下几天": "rest",
    }),
    *words("MONTH_PART", {
        "月初, 上旬": "early",
        "月中, 中旬": "middle",
        "下旬": "late",
        "月底, 月末": "end",
        "上半月, 上半个月": "first_half",
        "下半月, 下半个月": "second_half",
    }),
    *words("YEAR_PART", {
        "年初": "early", "年中": "middle", "年底, 年末": "end",
        "上半年": "first_half", "下半年": "second_half",
    }),
    *words("SEASON", {
        "春天, 春季": periods.season(3),
        "夏天, 夏季": periods.season(6),
        "秋天, 秋季": periods.season(9),
        "冬天, 冬季": periods.season(12),
    }),
    *words("PORTION", {
        "初春, 早春, 开春": periods.month(3), "初夏": periods.month(6), "初秋, 早秋": periods.month(9),
        "深秋, 晚秋": periods.month(11), "初冬": periods.month(12),
        "周中": periods.part("middle", periods.week(0)),
    }),
    *words("RANGE", {
        "今明, 今明天, 今明两天, 今明两日, 今明两晚, 这两天, 这两日": lasting(lengths.ONE_DAY.times(2)),
        "今明后, 今明后天, 今明后三天": lasting(lengths.ONE_DAY.times(3)),
        "明后天, 明后两天, 明后两日": lasting(lengths.ONE_DAY.times(2), from_today(1)),
        "这几天, 这些天, 最近, 近期, 近日": lasting(_FEW_DAYS),
    }),
    *words("SIMPLE_LENGTH", {f"{count}宿": lengths.ONE_DAY.times(n) for n, count in enumerate("一两三", 1)}),
    *words("LUNAR_MONTH", {"正月": 1, "冬月": 11, "腊月": 12}),
    *words("WEEKDAY_NUMERAL", {numeral: index for index, numeral in enumerate("一二三四五六日")}),
]  # fmt: skip
