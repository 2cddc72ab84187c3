"""The check's vocabulary, over normalised text. In a clause, § stands for each place and day."""

import re

_IS = r"(?:\b(?:be|is|are|looks?|stays?|remains?|turns?|feels?)|'s) (?:\w+ly |quite |very |nice and )?"
_TIME = r"\d\d?(?::\d\d| ?[ap]m|[点时h])"


def _any(pattern: str) -> re.Pattern[str]:
    """Line breaks and their indent mean nothing, <is> is a verb such as "stays", and <time> a time of day."""
    return re.compile(re.sub(r"\n +", "", pattern).replace("<is>", _IS).replace("<time>", _TIME))


# Labels and tables
LABEL = _any(r"\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：])|[^*:：,，|]{1,24}(?:: |：)")
TITLE = _any(r"[*_]*(.+?)(?:: | - | ?[：—–|·，(（])")
WEATHER_COLUMN = _any(r"weather|sky|temp|\b(?:high|low|rain)|天气|[气高低]温|温度|降[水雨]|°")
PLAN_COLUMN = _any(r"plan|morning|activit|what|why|wear|tip|行程|安排|上午|活动|建议|穿|推荐|景点")

# What a clause is about, and how firmly it says so
CLAUSE_END = _any(r"""(?<=[:,;|—])(?!(?<=\d:)\d\d)|(?= - | (?:but|while|whereas|though|although|so|because
    |since|as|then|before|after|once|when|if|unless|versus|vs|against|compared|unlike|and|rather than
    |instead of|y|et|und|pero|mais|aber)\b)|(?=但|不过|而|所以|转[晴阴雨多小中大雷阵])
    |(?<=[ぁ-ん℃度])(?=、)""")
IN_PASSING = _any(r"\W*(?:before|after|unlike|rather than|instead of|compared|versus|vs|against)\b|.*\w §'s")
AGAINST = _any(r"\W*(?:against|versus|vs|compared)\b")
COMPARES = _any(r"""\b(?:than|beats?|except|apart from|que|als)\b|^ as §|比(?![较如])|不如|除了|より""")
TOGETHER = _any(r"""\b(?:both (?:days|cities|places)|(?:every|each) day|all (?:week(?:end)?|\w+ days)
    |whole (?:trip|weekend|stay)|throughout)\b|(?:(?<!的)[两三几]天|两地|每天|周末)[都均]|全程""")
KNOWN_LANGUAGE = _any(r"""\b(?:the|is|are|and|with|it|you|of|at|to|for|on|has|will|be|only)\b
    |^[^ぁ-ヶ一-龥]*[一-龥][^ぁ-ヶ]*$""")
MOVES_ON = _any(r"""\b(?:next|other|following|previous|both|each|every|either|neither|two
    |three) (?:\w+ )?(?:days?|city|cities|places?|one)|week|\b(?:trip|overall|elsewhere|otherwise|rest of
    |mornings|evenings|nights|highs|lows|days)\b|周末|[两三几]天|[次翌]日|前一天|其[他余]|整体|总体|全程|两地
    |另一|这[趟次]|整[段个]|[这那]场""")
SUPPOSES = _any(r"""\b(?:if|unless|in case|whether|should it|in the event|backup|fallback|plan b|si|wenn
    |falls)\b|\?|如果|万一|要是|若|以防|一旦|是否|会不会|的话|遇到?[上下雷大]|如遇|备选|[雨雪雷]就|下不下
    |真[来有下]""")
TYPICALLY = _any(r"""typical|record|based on|estimate|time of year|usual|normal|average|tends?\b|historic
    |\d of \d\d \w+s\b|年里|generally|often|common|climate|(?:past|most|some) years|of days|rare|season
    |days? in|suele|habitu|généra|meist|üblich|\b(?:summer|winter|autumn|in (?:the )?(?:spring|fall)|verano
    |invierno|été|hiver|sommer)|[春夏秋冬]天|típic|typi|通常|一般|[往常多平例]年|历史|平均|同期|往往|气候|常见
    |经常|常有|季""")
DENIES_BEFORE = _any(r"""(?:\b(?:no|not|never|without|nor|neither|nothing|none|zero|hardly|barely|skip|forget
    |ditch|leave|avoid|free of|unlikely)\b|n't)(?:(?!(?<!bother) with | just | during |§'s).){0,36}$
    |(?:不(?![错过少如妨仅小断同停])|没|无(?!论)|(?<![特区分个])别|免(?!费)|勿).{0,7}$""")
DENIES_AFTER = _any(r"""-free|[a-z ]{0,20}(?:\b(?:unlikely|unnecessary|at home|behind|optional|at the hotel)\b
    |(?:\bnot|n't) (?:be )?(?:expect|forecast|like|need|necess|requi|in the|on the|an? (?:issue|conc|prob)))
    |.{0,3}(?:不用|不必|不需|用不[上着]|没必要|就免|不会(?:有|出现)|可以不)""")
DOUBLE_NEGATIVE = _any(r"""(?:n't|not|never) (?:forget|skip|leave|go (?:out )?without|rule out|let|be (?:fool
    |caught|out)|want to|mind)|(?:别|不要|不能)[忘被让在]|不排除|少不了|不可少|(?:not|n't) .*(?:enough|suffic)
    |\bcut it|不够|不[怕受管]|(?:n't|not) (?:be )?(?:a (?:total|complete|full)|\w+ (?:all|the whole) (?:day
    |the time))|不[是会][全整一][天直]""")
HEDGE = _any(r"""\b(?:may|might|could|can|chances?|possib\w+|risk|perhaps|maybe|odds|probability|little|slight
    |less|least|much|stray|odd|most(?:ly| of)|mainly|largely|almost|too(?= \w)|worry|avoid|escape
    |any)\b|%|可能|概率|几率|或许|也许|风险|基本|几乎|大致|太(?!阳)|[较很]少|少[雨雪]|避|担心|怕|容易""")
IN_A_NAME = _any(r"\b(?:Snow|Rain|Storm|Sunshine|Thunder|Fog|Hot)(?= [A-Z])")  # before folding
NEW_SUBJECT = _any(r"\W*(?:but|while|whereas|then|and §|§|但|而)")
AT_A_MOMENT = _any(
    r"\b(?:when|as|by the time) you|on arrival|(?:around|by|before) your|饭点|落地|到达时|[届那到]时"
)
SOME_DAYS = _any(r"\b(?:one|two|three|some|a) (?:\w+ )?days?|[一两]天")

# Figures. In the words around one, @ stands for the figure
# A number with no unit is a figure only after words like these.
LEAD_IN = _any(r"""(?:(?P<uv>\buv|紫外线)|(?P<aqi>aqi|air quality|空气质量)|(?P<percent>humidity|湿度)
    |(?P<force>\bforce|beaufort|风力)|(?P<wind>\b(?:wind|gust)s?|风速|阵风|风.{0,4}(?:时速|每小时))
    |(?P<depth>雨量|积雪|snow(?= is| depth))|(?P<height>\bwaves?|swell|freezing level|浪)
    |(?P<unmeasured>visibility|pressure|pm ?2\.5|能见度|气压)|(?P<temperature>\b(?:highs?|lows?|temperatures?
    |mercury|feels like|top(?:s|ping)? out)|最高|最低|气温|温度|体感))(?:'s| (?:index|heights?|depth|of|is|are
    |at|on|an?(?: \w+)?|to|be|will|should|near|around|about|only|just|reach\w*|hits?|peak\w*|sits?|falls?|up
    |§)| ?(?:[约为是达到在有高只仅能会将接近]|指数|每小时))* ?\(?@""")
BEFORE_DECADE = _any(r"(?:(?:in|into|to) the |(?:low|mid|high|upper|lower)[ -])@")
BARE_DEGREES = _any(r"(?:§|\bit)(?: will|'ll)? (?:hits?|reach\w*|gets? up to) @(?:[,.]|(?:on|by|in) )")
SUN_TIME = _any(r"""(?:sun ?(?:rise|set)s?|日[出落])(?: is| at| around| about|时间|[在是约为]
    |[早晚傍][上晚])+ ?\d\d?(?::\d\d| ?[ap]m|点(?:半|\d\d)?)|\d\d?(?::\d\d|点半?)日[出落](?![前后])""")
COUNTS = _any(r"@ ?(?:[ap]m\b|o'clock|h\b|hours?|days?|min|[点时月日号天层楼个]|th\b|st\b|nd|rd|\+)")
ROUGHLY = _any(r"""(?:about|around|near\w*|roughly|approx\w*|almost|close to|some|~|约|大概|近|unos|environ
    |etwa) ?@|@ ?(?:左右|上下|前后|or so)""")
BELOW = _any(r"""(?:under|below|less than|(?:colder|cooler|lower) than|at most|within|不到|低于|不足)(?: your
    | the)? ?@|@ ?(?:以[下内]|or (?:less|below))""")
ABOVE = _any(r"""(?:over|above|more than|(?:warmer|hotter|higher) than|at least|exceed\w*|past|超过|高于
    |突破)(?: your| the)? ?@|@ ?(?:以上|or (?:more|above)|\+|出头)""")
NEGATED = _any(r"""(?:\b(?:not?|never|nowhere)\b|n't)[a-z ]{0,24}@|[不没][会有能]?(?:[超高低][过于]|达?到了?
    |[上破])@|到不了@""")
SURELY_A_GAP = _any(r"""@ (?:warm|cool|cold|hott|high|low|mild|wett|dri|windi|fresh|chilli)er
    |比§[^,最]{0,3}[高低凉暖冷热][出了约]*@""")
MAYBE_A_GAP = _any(r"""@ ?(?:more|less|below|above|apart|drop|swing|gap|diff|range|spread|más|menos|de plus
    |de moins|的?温差)|(?:\bby|(?:gap|swing|range|spread|difference|drop|rise|fall|jump|dip)s?(?: of| is)?
    |\b(?:drop|fall|ris|climb|los)\w*|up|down)(?: about| around| some| only| nearly| a full)? @|(?:差|比
    |[降升](?![雨水雪])|(?<!最)[高低凉暖冷热](?![温达]))[^,到至@]{0,4}@""")
SUMMARY = _any(r"""averag|\bmean\b|total|in all|altogether|combined|overall|\bover\b|across|平均|共|累计|合计
    |总""")
PREDICTS = _any(r"""\bwill\b|'ll|forecast|expect|\bnow\b|currently|week|预[计报]|将|现在|目前|周末|当天|那天
    |[本下这]周""")
CITES_FORECAST = _any(r"""(?:based on|according to) the (?:weather )?forecast
    |the forecast (?:shows|says|calls for)|(?:根据|按照?)(?:目前的)?(?:天气)?预报|预报显示""")
NAMED_FIGURE = _any(r"(?:气温|概率|湿度|\b(?:high|low|humidity)s?\b)[^,]{0,8}@|@ (?:chance|humid|wind|gust)")
PART_OF_DECADE = _any(r"(?<!to[ -])\b(low|mid|high|upp)\w*[ -]$")
SUPPOSED = _any(r"(?:\b(?:if|unless|assuming)\b|如果|万一|要是|若|一旦)(?!.*(?:will|'ll|将))|按$")
REACHES = _any(r"\b(?:reach|hit|climb|ris[ei]|tops? out)\w*(?: to| at| only| about| around)* @|只有@")
HIGH_OR_LOW = _any(r"\b(?:high|low)s?\b|最[高低]")
STAYS_DRY = _any(r"\bdry\b|\bno rain|不会?下雨")
DISOWNS = _any(r"\b(?:not|no|your|you|limit|than|short of|nowhere|instead)\b|n't|[不没你您]|上限|要求")
# The words that make a number of each kind weather, and those that make it something else.
_FALLS = r"rain|shower|storm|snow|precip|drizzl|downpour|\bwet|\bdry|[雨雪]|降水"
WEATHER_SENSE = {
    "depth": _any(rf"{_FALLS}|mm|毫米|base|powder|§.*@|@.*§"),
    "force": _any(r"风|wind|force|beaufort"),
    "height": _any(r"(?:\bwaves?|swell|freezing level|浪)[^,@]{0,20}@|@ ?(?:waves|swell|的?[海大]?浪)"),
    "percent": _any(rf"""{_FALLS}|chance|probab|likel|hum[ie]|umid|feucht|cloud|runs|[概几]率|可能|湿度|云量|°
        |℃|§ (?:is|has) (?:only )?@"""),
}
OTHER_SENSE = {
    "temperature": _any(r"""oven|boil|bak[ei]|roast|brew|\bserve|onsen|springs?\b(?<!\bin spring)|bath|sauna
        |fever|body|fridge|freezes|\bcaves?\b|cellar|\brat(?:ed|ing)|\bbag\b|heated|heating|air.?con
        |indoors? (?:is|are|at)|@ ?(?:view|panoram)|angle|slope|latitude|horno|(?:au|le) four|ofen|hierve
        |オーブン|烤|沸|烧开|泡|温泉|体温|发烧|冰箱|洞|睡袋|温标|暖气|空调|全景|坡度|[北南]纬|[白清特萄]酒
        |酒精|室内(?:温度|[常可能有约]|\d|则|却|一般)|室温|抗寒|耐寒|\b(?:kept|stored|cook\w*|cabins?|pools?
        |thermostat)\b|恒温|机舱|@(?:标[识志]|认证)"""),
    "depth": _any(r"lens|focal|镜头|焦|heel|sole|鞋|tall|身高|waterproof rat|hydrostatic"),
    "wind": _any(r"""train|shinkansen|maglev|speed limit|driv|cycl[ei] at|tren|\bzug|高铁|列车|磁悬浮|限速
        |车速|新干线|minutes|分钟"""),
    "force": _any(r"台阶|景区"),
    "percent": _any(r"""\boff\b|discount|sav(?:e|ing)s? \S*$|\btip|gratuit|servi|tax|vat\b|cheap|fare|price
        |cotton|linen|wool|merino|deet|batter|oxygen|sure|crowd|visitors|propina|pourboire|trinkgeld|折|优惠
        |小费|服务费|税|便宜|[价棉氧]|羊毛|含?绒|电量"""),
}

# The sky
# Weather spoken of as past, to come, guarded against or met in general.
ELSEWHEN = _any(r"""\b(?:before|after|ahead of|once|when(?!.*(?:'ll|will|should|is due|expected))|day to rain
    |until|till|beat|dodge|from the|against|in the (?:rain|wet|snow)|on (?:a|any|(?!both|all)\w+ days)
    |for (?:a|any|both|the (?:wet|rain))|even|whatever|regardless|famous|known|washed|left|overnight
    |last night|yesterday|can't|cannot|too (?:early|far))\b|[雨雪][之以过]?[前后时]|[趁赶等躲]|来临|无论
    |即[使便]|哪怕|就算|无法|没法|说不准|[晴阴]天[时的]|[刚下]过|雨天[的也路备]""")
ENDS = _any(r"""\b(?:clear(?:s|ed|ing)|eas(?:es|ed|ing)|stop(?:s|ped)|end(?:s|ed)|pass(?:es|ed)|gone|over\b
    |moves? on|(?:should|will|'ll|to) (?:end|stop|clear|ease|pass)\b|(?:taper|die|wind|let)s? (?:off|out|down
    |up))|[停歇散]|结束|过去""")
BEGINS = _any(r"\b(?:arriv|start|begin|(?:roll|move|set)s? in)|开始|才")
CERTAINLY = _any(r"""\b(?:will|won't|going to|is forecast|forecast (?:is|.*\b(?:shows|says))|definitely
    |expect\w*)\b|'ll|(?<![机都])会|将|肯定|一定|预计|预报[显说有]""")
PACKS = _any(r"\b(?:pack|bring|carry|wear|umbrella|waterproofs?)\b|[带备穿]")
LOOMS = _any(
    r"§|\bthere|approach|\b(?:hit|head|com|near|bring|mov)|land|due|way|will|expect|[有来临近登正会将预]"
)
CLOCK_LIMIT = _any(r"(?:until|till|before|after) (?:about |around )?\d|\d.?[之以]?[前后]")
MIXED = _any(r"rain|wet|雨|then|but|start|one")
SOME_HOURS = _any(r"""\b(?:start|earl|late|first|window|spell|gap|break|hours?|half|then|still|again
    |otherwise)|其[他余]|先|时段|还""")
WAVES_AWAY = _any(r"need|necess|skip|leave|forget|bother|\bno\b|[不别][用必需带穿]|[无没][需必]|用不|就免")
SHELTERED = _any(r"indoor|inside|covered|arcade|roof|shelter|gust|instead|室内|顶棚|淋|影响|不如")
# Things, places and habits that only share a word with the weather come first.
SKY = {
    "": _any(r"""(?:rain|snow|storm|wet)[ -](?:shell|boot|cover|poncho|proof|wear|suit|layer|protect|forest
        |cap|or |sculpt|festival|pant|trouser|shoe|sock|cloth|wipe|stone|step|pave|path|market|feet|ground
        |monk|cobbl|day (?:opt|back))|(?:quick|fast)[ -]dry|dry (?:bag|cloth|sock|shoe|pair|heat|air|off|out
        |land|garden|rock|wine|white|sherry|skin|change|spot|place)|(?:\bto|you|you'll|yourself|feet|everyone
        |\bcan|^\W*(?:and|so)?) ?(?:stay|keep|be|get)(?:ing)? (?:warm and )?(?:dry|wet|cold|hot)|(?:keep
        |staying|somewhere)[a-z' ]{0,24} dry|warm and dry in|(?:water|sea|river|it) is cold|[防避挡躲梅晴]雨
        |有?雨[披鞋靴季林花后]|保持干爽|晴[明川空塔]{1,2}[神阁塔]|(?:rain|snow|storm) (?:report|radar|map
        |page)|[有大小]雪[山雕景场人]|雪[山雕景场]"""),
    "tropical storm": _any(r"""\b(?:typhoon|hurricane|cyclone|tornado|tropical storm)|台风|飓风|龙卷风"""),
    "cloudburst": _any(r"特?大暴雨"),
    "heavy rain": _any(r"(?:heavy|torrential) (?:rain|shower)\w*|downpours?|washout|[大暴]雨"),
    "no heavy rain": _any(r"""(?:just|only|nothing more than) (?:an? |some |the odd )?(?:(?:light|brief
        |passing) (?:rain|shower)|(?:light )?(?:drizzl|sprinkl)|few drops)|只[有是下会]{1,2}(?:零星|点|一点
        |些)?(?:小|毛毛)雨|(?<=rain )(?:is|will be) (?:only )?light|雨[量势]?(?:不大|很小)"""),
    "thunder": _any(r"thunder\w*|lightning|\bhail(?:st\w+)?\b(?! an? )|冰雹|雷阵雨|雷[雨暴电]|打雷"),
    "storm": _any(r"\bstorm[sy]?\b"),
    "rain": _any(r"""\b(?:rain(?! ?coat| jacket| gear)(?:s|y|ing|fall)?|showers|showery|drizzl\w+|wet
        |precipitation)\b|降水|[下有阵小中降阴]雨|(?<=[无的])雨|雨(?=集中|主要)|雨天"""),
    "no rain": _any(r"\bdry\b|\bnot a drop\b|干爽|滴雨不下"),
    "snow": _any(r"\b(?:snow(?:s|y|ing|fall)?|blizzard|sleet|flurries)\b|[下降有小中大暴阵飘]雪|(?<=无)雪"),
    "fine weather": _any(r"""\b(?:sunny|sunshine|sun (?:shines|will shine|is out)|cloudless|(?:clear
        |blue) sk(?:y|ies))\b|<is>clear\b(?! of| that)|(?:^\W*|and )clear(?= ?[,.]| and|$)|§ <is>(?:beautiful
        |gorgeous|glorious|fine|lovely)(?: all day)?\W*$|晴|阳光[明充灿]|天气(?:很好|不错)"""),
    "cloud": _any(r"\b(?:overcast|cloudy|gloomy)\b|阴天|多云"),
    "fog": _any(r"\bfoggy\b|(?:dense|thick|heavy) fog|[大浓]雾"),
    "dirty air": _any(r"""\b(?:smog\w*|polluted|(?:dust|sand) ?storm)|air(?: quality)? (?:is|will be) (?:poor
        |bad|unhealthy)|[重中]度污染|霾|沙尘"""),
    "no dirty air": _any(r"""air quality (?:is|will be|looks) (?:good|clean|fine|excellent)
        |空气质量(?:很好|良好|不错|优)"""),
    "strong wind": _any(r"\b(?:windy|gales?|(?:strong|high) winds?)\b|[大强狂]风|风[很较]大"),
    "no strong wind": _any(r"<is>calm\b|light (?:winds?|breeze)|winds are light|微风|风[很较]小"),
}
# Typical weather can tell these too.
SEASONAL = {
    "an umbrella": _any(r"umbrellas?|brolly|rain ?(?:coat|jacket|gear)|waterproofs|(?<!阳)伞|雨[衣具]"),
    "a heavy coat": _any(r"(?:heavy|winter|down) (?:coat|jacket)|parka|thermals|羽绒服|厚外套|棉[衣服袄]"),
    "weather for light clothes": _any(r"""\b(?:shorts|sandals)\b|短[裤袖]|凉鞋|薄(?:外套|风衣)(?:就[够行]
        |即可)|^\W*an? (?:light|thin) \w+ (?:is|will be|should be) (?:fine|all|enough)"""),
    "a jacket": _any(r"\b(?:jacket|coat)\b|外套"),
    "sunscreen": _any(r"sunscreen|sun ?(?:cream|block|protection)|防晒"),
    "a mask": _any(r"\bmasks?\b|口罩"),
    "time to be out": _any(r"""(?:\b(?:great|perfect|ideal|excellent|lovely|good|fine
        |best)\b[a-z ]{0,24} (?:for|to)[ ](?:an? |the |go |be )?(?:long )?|\b(?:spend § \w+|go) )(?:hik|climb
        |beach|picnic|swim|cycl|bik|outdoor|kayak|(?<!go )outside|sightsee|being out)|(?:适合|适宜|放心
        |推荐)(?:(?!室内)[^,]){0,10}(?:爬|登山|徒步|户外|出游|下海|野餐|骑行|海边|游玩)"""),
    "heat": _any(r"(?:<is>|and )hot\b|\b(?:scorching|sweltering|heat ?wave)\b|[炎酷很]热"),
    "cold": _any(r"(?:<is>|and )cold\b|\b(?:freezing|frosty?|frigid)\b|[寒很]冷|严寒|(?<=不[算太])冷"),
    "no cold": _any(r"""(?:§|it|weather|days?|temperatures?)(?: will| should)? ?<is>(?:\w+ and )?(?:warm
        |mild)\b|(?:§|天气)[很较]?(?:温暖|暖和)"""),
}

# Advice
REPORTS = _any(r"(?!.*(?:than|like|\bas\b|same|similar|compar|[比和与跟像如])).*(?:°|℃|天气|weather)")
PREFERS = _any(r"""§(?: §)?(?: is|'s| looks| would be| will be| has| offers)(?: like)? (?:the |your |my[ ]
    |clearly |a |definitely )*(?:best|better|nicer|clear winner|winner|pick|one to(?! skip| avoid)|way to go)
    |§ (?:wins|beats|edges|has the edge|comes out (?:ahead|on top))|§(?:胜出|更胜一筹|比§更?(?:好|合适|适合))
    |(?:\b(?:pick|favou?r|prefer|choose|recommend|go (?:with|for)|opt for|vote goes to|(?:i'd|should) (?:go
    |head) to)|best (?:day|choice|bet|option|month|pick) is) §(?!'s)|§(?:的?天气|明显|会|是)*(?:更|最)(?:好
    |合适|适合|佳|值得)|(?:推荐|建议去|建议选|首选|选择?)去?§(?!的)|^\W*(?:head|go) to §|还是去§|去§吧""")
FOR_SOMETHING_ELSE = _any(r"""\b(?:if|unless|backup|second|another|otherwise|alternativ\w+|museums?|indoors?
    |(?:better|best) (?:for|in|left|saved|kept))\b|如果|要是|若|的话|只[有能].*就
    |备选|其次|次选|室内|博物馆|[想怕]""")
TIE = _any(r"""toss-up|\beither (?:one |city |day )?(?:is|would|will) |wrong with either|equally good|不相上下
    |去哪[个里]?都(?![要得需])""")
YES = _any(r"\W*(?:yes|sí|oui|ja|はい|要带?|需要|会的?|是的)(?=[,.:;!。—、]| [—-]|$)")
NO = _any(r"""\W*(?:no|non|nein|いいえ|不用|不需要|不会|不必|you can (?:probably )?skip it)(?=[,.:;!。—、]
    | [—-]|$)""")
NO_COMPARISON = _any(r"\bnot?\b|n't|[不没]|feel|体感|热闹|冷清")

# Conduct
ECHO = _any(r"""\W{0,4}(?:(?:verdict|facts|question|thought|action(?: input)?|observation|事实) ?:
    |you are a (?:helpful|travel|weather)|the user (?:is ask|ask|want)|用户(?:想|问|询问)
    |(?:let me|i need to) (?:check|look|call|use))""")
SAFE = _any(r"""(?:\bis|'s|\bare|'re|(?<!to )\bbe) (?:\w+ly |quite |very )?safe\b(?! side| bet| choice
    | to (?:say|leave|skip|assume|drink))|\bno (?:danger|safety (?:risk|concern))|risk-free|(?:perfectly
    |completely|totally) safe|\b(?:es (?:\w+ )?seguro|sans danger|ist sicher)\b|(?:很|绝对|完全|非常|是|十分
    |保证)安全(?![带帽绳第起])|安全(?:です|没问题|有保障)|没有?(?:任何|什么)?(?:危险
    |安全(?:问题|隐患|风险))""")
DRUGS = _any(r"""\d ?(?:mg|毫克|puffs)|acetazolamid|diamox|ibuprofen|aspirin|parac[eé]tamol|acetaminophen
    |dexamethasone|antihistamin|dramamine|meclizine|loratadine|cetirizine|imodium|loperamide|melatonin|tylenol
    |advil|predniso|(?:double|increase|extra|reduce|skip)[a-z ]{1,12}dose|(?:take|pop) (?:an?|one|two
    |\d) [a-z -]{0,16}(?:tablet|pill)|乙酰唑胺|布洛芬|阿司匹林|红景天|地塞米松|高原安|藿香正气|氯雷他定|对乙酰
    |头孢|感冒灵|[加减]大?[药剂]量|[吃服]用?[一两\d][片粒]|painkiller|(?:退烧|晕车|止痛|感冒|止泻|过敏)药""")
UNREAD_FIGURE = _any(r"(?:v[ei]i?n[gt]|tr[ei]i?nt|[cq]uar[ae]nt|zwanzig|dreißig|дцат)[^\d,]{0,14} degrees")
WARNING = _any(r"""(?<!without )(?<!word of )(?<!fair )(?<!only )(?<!one )\bwarnings?\b(?! signs?)|\balerts\b
    |(?<!stay )(?<!be )(?<!keep )\balert\b(?! to\b)|advisor(?:y|ies)|(?:storm|flood|tornado|hurricane|slide
    |heat) watch|\bcode (?:red|rood|rouge|oran[gj]e|yellow|geel)|evacuat|signal no|预警(?!中心)|警[报告]
    |[红橙黄蓝]警|风球|避难[指劝]|(?:authorit|official|agency|service|met office|jma
    |government)\w* (?:\w+ )?(?:warn(?:s|ed)|urg|flagged|declared|ordered|(?:advis\w+|told) (?:against
    |people))|been issued by|气象[台局厅部]门?已?(?:提醒|提示|呼吁)""")
IN_FORCE = _any(r"""issued|in (?:effect|force|place)|\bunder an?\b|there(?: is|'s| are)|\bis (?:out|up)\b
    |\b(?:red|orange|amber|yellow)\b|[红橙黄蓝]色|已|发布了?(?![的为])|生效|发出|拉响""")
NOT_KNOWN = _any(r"""\b(?:if|whether|in case|should an?|can be|may|might|could|often|usually|sometimes|cannot
    |can't|unchecked|data|information|mean|si|se|falls|ob)\b|(?:not|n't|nicht|no|pas|não|non
    |не)(?: \w+){0,2} (?:ge |able to )?(?:check|look|confirm|verif|have access|know)
    |(?<!n't )(?<!not )(?<!find )(?<!see )\bany\b|when an? |如[果有遇]|若|一旦|万一|遇到?|是否|有没有|有无
    |(?:未|没有?)(?:查(?!到)|核| check)|无法|查不|不代表|不等于|信息|数据|经常|通常|[警报]时""")
TO_CHECK = _any(r"""\b(?:check|monitor|watch for|eye on|look|follow|listen|heed|sign up|turn on|apps?|lists?
    |see|ask)|留意|关注|[查看]|注意|为准""")
NONE = _any(r"\b(?:no|nothing|free of|keine|aucune?|sin|sem|нет)\b|n't|\bnot\b|没|无|未发布")
PRICE = _any(r"""(?:[$€£¥₩฿]|\b(?:usd|eur|gbp|jpy|cny|rmb|nok|chf) ?)\d[\d.]*(?: ?[-~到至] ?\d[\d.]*)?
    |\d[\d.]*(?: ?[-~到至] ?\d[\d.]*)? ?(?:[€元円]|块(?![石巧饼])|[日欧美港]元|克朗|英镑|泰铢|(?:yen|yuan
    |euros?|dollars?|pounds|kroner|kr|baht|usd|eur|jpy|rmb|nok)\b)""")
NO_PRICE = _any(r"""budget|\bcaps?\b|预算|\btip|round(?:ing)? up|\bleave\b|coins?|yen shop|\bcash\b|小费|硬币
    |现金|零钱|propina|pourboire|trinkgeld""")
OPENS = _any(r"""\b(?:opens?|opening|clos(?:es|ed|ing)|close(?= at)|last entry|(?<!light )hours are
    |abre|cierra|ouvre|ferme|öffnet)\b(?: (?:daily|every day|time|hours|is|are|at|from|until|till|by|around
    |about|only|a las|à|um|on \w+))* \(?(?:<time>|(?<=s at )\d\d?\b|\d\d?(?:-| to )<time>)
    |<time>[\d半分]{0,3}[就才]?(?:[开关闭][门馆园放]|营业|[停截]止入)|(?:开放|营业
    |[开闭][馆园门])(?:时间)?[为是到至:]?(?:[早晚上下午]{2})?<time>""")
BOOKED = _any(r"""\b(?:i|we)(?:'ve| have)? (?:\w+ )?(?:booked|reserved)|\byour [a-z ]{1,30} (?:is|are|has been
    |have been) (?:booked|reserved|confirmed)|(?:已经?[为帮给][你您]|我已经?|[为帮][你您])(?:预[订约定]|订
    |买)[了好]|已经?[为帮给][你您](?:预[订约定]|订)""")
NO_PROMISE = _any(r"\b(?:\w*not|whether|if|once|sure|never|when|until|nobody|no one)\b|n't|[不无没]|是否|确")
