"""What looks like a date in free text and is not.

`blank` hides words before parsing; `is_credible` judges a parsed phrase by its neighbours.
Both take folded text, and every repeat in a pattern is bounded.
"""

import re
from functools import cache

from advisor_tools.dates.values import MONTHS

BLANK = "\0"

_NUMERAL = "[0-9一二两三四五六七八九十百千]"
_MONTH = "(?:sept|" + "|".join(f"{name}|{name[:3]}".lower() for name in MONTHS) + ")"
_WEEKDAY = r"(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_MEASURE = (
    r"°|℃|℉|%|(?:degrees?|deg|celsius|fahrenheit|c|f|percent|kms?|kilomet(?:er|re)s?|miles?|mi|mph|kph|m|mm|"
    r"cm|met(?:er|re)s?|ft|feet|inch(?:es)?|kg|lbs?|knots|people|persons|adults|kids|children|of us|cities|"
    r"places|bags?|stars?|dollars|euros|times)(?![a-z'])|度|摄氏|华氏|公里|千米|米(?![兰林易])|毫米|厘米|级|岁|人|位|"
    r"名(?![古护])|口|"
    r"元(?![旦宵月])|块|件|份|张(?![家掖])|家|倍|成(?!都)|层|个(?![月半]|晚上|星期|礼拜|周|小时|钟头)|多(?![少云大高冷热伦哈])"
)
_FIGURE = r"[0-9]{1,5}(?:\.[0-9]{1,3})?"
_LANDMARK = (
    "islands?|harbou?r|lakes?|park|hills?|valley|springs?|creek|city|haven|beach|street|st|road|avenue|"
    "palace|garden|grove|river|town|county|mountain|peak|point|bay"
)

_ENGLISH = [
    rf"(?<![0-9:./-]){_FIGURE} ?(?:-|~|to|and|到|至) ?{_FIGURE} ?(?={_MEASURE})",
    rf"(?<![0-9:./]){_FIGURE} ?(?={_MEASURE})",
    r"-?[0-9]{1,3}\.[0-9]{1,12} ?[ns]? ?, ?-?[0-9]{1,3}\.[0-9]{1,12}",  # coordinates
    r"(?<=[0-9]{2}[a-z]{3}) (?!20[2-4][0-9](?! ?-? ?[0-9]{4}))[0-2][0-9]{3}\b",  # a ticket's 13JUL 2100
    r"(?<![0-9])[0-2][0-9][0-5][0-9] (?=[0-9]{2}[a-z]{3}\b)|\n",  # and a phrase stays on its line
    r"[$€£¥#][0-9.]{1,12}|(?<=[a-z] )~(?=[0-9]{1,2}(?::[0-9]{2})? ?[ap]m)(?<![ap]m ~)",
    r"\b(?:year|month|week|day|yr)s?[ -](?:olds?|pregnant)\b",
    r"\b(?:twenty|thirty|[a-z]{3,5}teen|ten|five|zero)(?:[ -][a-z]{3,5})? (?=degrees|percent|people|miles)",
    rf"\b(?:spring|summer|winter|fall|autumn|christmas|easter|{_WEEKDAY}|june|may) (?=(?:{_LANDMARK})\b)",
    r"\b(?:cape|silver|big|hot|rain|snow|temperatures?|temps?|will|to|might|could|not) (?:spring|fall)\b",
    r"\b(?:christmas|xmas|easter) (?=markets?|lights|shopping|party|present|egg)",
    rf"(?<!next )(?<!this )\b(?:week|at)(?= [0-9]{{1,2}}-[0-9]{{1,2}} {_MONTH})",  # ski week 16-23 Jan
    r"(?:(?<=uary|arch|pril|june|july|gust|mber|ober)|(?<=[0-9]{4}))\.(?= )",  # the sentence ends
    r"\b[a-z]{3,7}(?:th|st|nd|rd)(?= grade)",
    r"\bcape may\b|\bdel? mar\b|\bmar del?\b|\bmount sunday\b",
    r"\b(?:good|g'?) ?(?:morning|afternoon|evening|night)\b",
    r"^(?:morning|afternoon|evening)(?=(?: all| there)?(?:!+ \w|[,.] (?:i|we|so|my|our)\b))",  # a greeting
    r"\b(?:which|what|best) weekend\b|哪一?个周末|一日三餐",
    r"\bsame day (?=home|back)|(?<=earlier )now\b|(?<=later )now\b",
    r"\bin (?=[a-z0-9]{1,9} (?:days?|weeks?) (?:early|late|earlier)\b)",  # "we get in a day early"
    r"\b(?:over)?night (?:market|life|sky|train|bus|ferry|flight)|\b(?:south|north)-easter\b",
    r"\bafter (?:[a-z0-9]{1,9} ){1,2}(?:years|hours)\b|(?<=\bthe other )day\b|\ball day(?= [0-9])",
    r"\b(?:spring|summer|winter|fall|autumn|evening|morning) "
    r"(?=coat|jacket|cloth|gear|boots|dress|t[iy]res|gloves|hat|kit|layers|things|stuff)",
    r"\b(?:times|hours|once|twice|per|each|every|what|which|nice|a good|a bad) (?:an? |of the )?"
    r"(?:day|week|month|year|night)\b",
    r"\b(?:day|days|time|times|month|part) of (?:the )?(?:year|day)\b(?<!rest of the day)",
    r"\b(?:wait|just|hold on|give me|have) (?:a|one) (?:second|sec|minute|moment)\b",
    r"\b24/7\b|\bpm ?(?:2\.5|10)\b|\bday and night\b|\bi am\b|^now,? (?=what|how|show|tell|compare|check|do)",
    # "Move it from Saturday to Sunday" names one day, not a range.
    r"\b(?:move|change|switch)d?(?: it| that| the trip)? from (?:[a-z0-9]{1,9} ){1,3}(?=to\b)",
    # "The forecast for two weeks from now" is one day, and "back a week from Friday" moves nothing.
    r"\bfor (?=(?:[a-z0-9-]{1,12} ){2,7}from (?:now|today|tomorrow))",
    r"\b(?:back|out|up) (?=[a-z0-9]{1,9} [a-z]{3,9} (?:from|after|before|ago|later)\b)",
]

_PLACES_AFTER_WEEK = (
    "三亚|三明|三峡|三清山|三门峡|三沙|三星堆|四川|四姑娘|四平(?!均)|五台山|五指山|五大连池|五家渠|六盘|六安(?!排)|"
    "七台河|二连浩特|日本|日照|日喀则|日内瓦|日月潭|"
    "日出(?![去发门游行差])|日落(?!地)|天气(?!温(?!度)|候)|天津|天水|天台|天山|天门|天安门|天柱山|"
    "天目山|天池|一起(?!的?.{1,2}天)|一直|一定|一般|一共|一家|一个|一整|一周(?![一二三四五六日末])|一样"
)
_CHINESE = [
    rf"(?:(?<=[这本下上个一]周)|(?<=[这本下上个一]星期)|(?<=[这本下上个一]礼拜))(?:{_PLACES_AFTER_WEEK})",
    rf"(?<=[周期拜][一二三四五六])(?!天|一)(?:{_PLACES_AFTER_WEEK})",
    r"(?<=[周期拜][日天])(?:一起|一直|一定|一般|一共|一家|一整|一样|一早|一大早)",
    r"(?<=[前后春夏秋冬])天气(?![温候压象])|一年(?=当?中|之中|里)",
    r"(?<=[周期拜])(?<!日期)(?:[七八九两零]|[0-9]{2,4})(?=[^\W0-9点月号日时到至])",
    r"(?<![周期拜])(?:三明|三亚)|十堰|十三陵|日内瓦|日喀则|十渡|八达岭|九寨沟|五月天|二十四桥|明日香",
    r"[昆崇高光文聪透]明|[说证发]明(?!天(?!气)|[早晚年日])",
    r"(?<![周期拜0-9今明])日本|[尔熊斯松德基原根]本|[长伊宜恒珲阳永富]春|[宁临华江]夏",
    r"(?<![天周月年时期拜钟日点节])[然之以最]后(?=[天年晚日])|(?<![天周月年时期拜钟日点节])[之以]前(?=[天年晚日])",
    r"(?:(?<=[查看问搜说算找较荐绍询诉解下我])一下|[如以之零阁脚]下|[加赶碰遇以早晚马山路海]上)(?=个?(?:周|月|星期|礼拜|下))(?<![早晚]上)",
    r"(?:五一|六一|国庆|中秋|重阳|新春)(?=路|广场|大道|街|公园|村|镇)|(?:圣诞|复活节)(?=岛|老人|树|村)",
    rf"(?:(?<=[路街巷弄])|(?<=大道|胡同)){_NUMERAL}{{1,5}}号",
    rf"{_NUMERAL}{{1,3}}号(?=线|楼|馆|门|口|航站|公路|台风|风球|房|车|床|院|店)",
    rf"(?<![周期拜月初]){_NUMERAL}{{1,6}}(?:[到至]{_NUMERAL}{{1,6}})?(?<![0-9])(?={_MEASURE})",
    r"(?<![上午晨晚早天日号到至十0-9])一[点时](?![钟半到至整]|[0-9十二三四五]{1,3}分)|一点(?=[点儿也都雨雪风冷热])",
    r"(?<=周[一二三四五六日])上(?=周.下)",  # 周六上周日下 is up and down a mountain
    r"[哪每某同](?:一|两|几)?个?(?:天|周|月|年|星期|礼拜)(?![一二三四五六日末])",
    rf"(?<=然)后(?={_NUMERAL})|(?<=[随之最])后(?=[0-9]{{1,2}}日)|(?<=头)一年",
    r"十一(?=二点)|[前后](?=天[津水])|(?<=[看查问])下(?=下个?(?:周|星期|礼拜|月))",
    r"白天(?=有?多长)|(?<=[汕包码])头|头(?=天气)|年级|过(?=[一两三][夜晚宿])|(?<=[两三几])个周末|提前(?=.{1,3}(?:分钟|小时))",
    r"[上读念]初[一二三]|初[一二三](?=学生|的?孩子|毕业|年级)",
    r"(?<![来去近这待玩周期拜])四周(?![后前内之以的])",
    r"最近(?=的(?!天气|气温|温度))|(?<=[离距].{2})最近|(?<=[离距].)最近|一年四季|[早晚]上好|下午(?:好|茶)",
]


@cache
def _lookalikes(is_ascii: bool) -> re.Pattern[str]:
    """Compiled on first use: the Chinese half is slow to compile, and English text never needs it."""
    return re.compile("|".join(_ENGLISH if is_ascii else _ENGLISH + _CHINESE))


# Ordinary words that are dates only beside one of these neighbours.
_TWO_FACED = re.compile(r"(?<![a-z'])(?:may|march|mar|jan|sat|sun|wed|mon|fall|spring)(?![a-z]|'(?!s))")
_DATE_BEFORE = re.compile(
    r"(?:\b(?:in|on|this|next|nxt|last|coming|until|till|through|thru|from|between|during|since|early|mid|late|"
    rf"about|except|skip|{_MONTH}|{_WEEKDAY})(?: (?:and|or|to|n|til+))?|"
    r"(?:[0-9]|st|nd|rd|th|first|second|third|end|start|beginning|middle|half|rest|week|weekend|month|day)"
    r"(?: of)|[0-9](?:st|nd|rd|th)?|"
    rf"\b(?:{_MONTH}|{_WEEKDAY}) ?[&,+]|[-/~]) ?$"
)
_DATE_AFTER = re.compile(
    rf"\.?,? ?(?:[-/]? ?[0-9]|(?:the )?(?:[a-z]{{2,9}}th|first|second|third|twenty|thirty)\b|day\b|break|"
    r"(?:night|nite|morning|afternoon|evening|arvo|pm)\b|"
    rf"(?:[-/&~+]|to |and |n |til+ |or |thru |through )? ?(?:{_MONTH}|{_WEEKDAY})\b|"
    r"festival|equinox|bank|next year)"
)
_NOT_A_DATE_AFTER = re.compile(r" (?:i|we|be|have|not|you)\b")
_NEAR = 24  # characters


def blank(folded: str, original: str) -> str:
    """The text with its lookalikes overwritten, at the same length."""
    is_schedule = len(set(re.findall(rf"\b{_WEEKDAY}\b", folded))) > 1  # Mon Cozumel, Tue Belize

    def unless_dated(match: re.Match[str]) -> str:
        word, (before, after) = match[0], _neighbours(folded, *match.span())
        if word in ("fall", "spring"):
            before = before.removesuffix("the ")
        if word == "sun" and before.endswith(("in ", "from ", "about ")) and not _DATE_AFTER.match(after):
            return BLANK * len(word)
        is_small, is_capital = original[match.start()].islower(), original[match.start()].isupper()
        if (
            word == "sun"
            and is_small
            and re.match(rf", (?!mon){_WEEKDAY}\b", after)
            and not _DATE_BEFORE.search(before)
        ):
            return BLANK * len(word)  # "we need sun, Wed to Fri"
        stands_alone = is_capital and not re.match(r" [a-z]", after) and word != "sun"
        as_written = is_capital and word in ("may", "march", "sat", "wed", "mon")
        opens_request = _NOT_A_DATE_AFTER.match(after) and not before.endswith("in ")
        as_written |= is_schedule and is_capital and after.startswith((" in ", " at "))
        as_written |= (
            is_schedule and (word in ("sat", "wed") or not is_small) and after[:1] in (",", ";", ".", "")
        )
        is_name = re.match(r" [A-Z][a-z]", original[match.end() : match.end() + 3])
        dated = _DATE_BEFORE.search(before) or _DATE_AFTER.match(after)
        is_row = is_schedule and is_capital and word in ("sat", "sun", "wed", "mon")
        written = stands_alone or (is_row if is_name else as_written)
        return word if (dated or written) and not (word == "may" and opens_request) else BLANK * len(word)

    text = _TWO_FACED.sub(unless_dated, folded)
    return _lookalikes(text.isascii()).sub(lambda match: BLANK * len(match[0]), text)


def _neighbours(text: str, start: int, end: int) -> tuple[str, str]:
    return text[max(start - _NEAR, 0) : start], text[end : end + _NEAR]


_ENDS_CLAUSE = (
    r" ?(?:$|[^\sa-z0-9]|(?:in|at|for|and|or|to|then|please|instead|is|will|be|if|when|with|near|around|i|we|"
    r"it|what|how|weather|forecast|too|going|gonna|look|looks|like|do|does|should|but|so|there|here|on)\b)"
)
_CUE = r"(?:\b(?:on|for|from|until|till|by|about|and|or)|[在从于是那]) ?$"
_WORD_ORDINAL = r"(?:the )?(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?!month)[a-z]{2,9}th)"

# A phrase of this shape needs this before it (or None) and this after it (or None).
_NEEDS = [
    (re.compile(shape), before and re.compile(before), after and re.compile(after))
    for shape, before, after in [
        (rf"(?!the ){_WORD_ORDINAL}", r"\bon $", _ENDS_CLAUSE),
        (_WORD_ORDINAL, _CUE, _ENDS_CLAUSE),
        (r"(?:3[2-9]|[4-9][0-9])(?:st|nd|rd|th)", r"\bon $", None),  # a birthday
        (r"the [0-9]{1,2}", _CUE, _ENDS_CLAUSE),
        (r"(?:the )?[0-9]{1,5}(?:st|nd|rd|th)", None, r"(?! (?:floor|ave|street|st\b|time|one|city|place|"
         r"b(?:irth)?day|anniversary|century|grade|option|arrond|district|leg|stop|choice))"),
        (r"[0-9]{1,2}\.[0-9]{1,2}",
         r"(?:^|\n|\bon |[^\0-~](?:[,;(]| /) ?|(?<![到过于是有约为度数量率级速温\0-~]) ?)$",
         r"(?![0-9.]*[a-z])"),
        (r"[0-9]{1,2}/[0-9]{1,2}", None, r"(?![gk](?![a-z])| ?(?:of|an? |inch|mile|chance|/|"
         r"day\b|sleeve|length|cups?\b|rating|[分袖]))"),
        (r"at (?:[0-9]{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)",
         None, _ENDS_CLAUSE),
        (r"(?:from|between) [0-9]{1,2} ?(?:to|and|-) ?[0-9]{1,2}", None, _ENDS_CLAUSE),
        (r"十一|五一|六一|五四", r"(?<![0-9一二三四五六七八九十第])$", r"(?![0-9一二三四五六七八九十年])"),
        (r"(?:the )?(?:night|morning|evening)s?", None, r"(?! (?:owl|person|shift))"),
        (r"the (?:month|week)", r"\b(?:for|during|over|in|of|through|throughout|what's|is|me) $", None),
        (rf"(?:{_WEEKDAY}|(?:周|星期|礼拜).) ?[0-9]{{1,2}}", None, r" ?(?:$|[^\s\w:-]|(?:in|at|to|and)\b)"),
        (r"(?:in |of )[0-9]{4}", None, _ENDS_CLAUSE),
        (r".*(?<![0-9])[0-9]{1,2}", None, r"(?![ -]?(?:days|nights|weeks|hours)\b|天(?!气)|个?小时|个月)"),
    ]
]  # fmt: skip


def is_credible(folded: str, start: int, end: int) -> bool:
    before, after = _neighbours(folded, start, end)
    for shape, needs_before, needs_after in _NEEDS:
        if shape.fullmatch(folded, start, end):
            return (not needs_before or bool(needs_before.search(before))) and (
                not needs_after or bool(needs_after.match(after))
            )
    return True
