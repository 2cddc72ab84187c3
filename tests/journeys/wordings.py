"""Three model-written wordings of each of the 25 conversations; | separates the turns."""

WORDINGS = {
    1: [
        "下个周末打算去杭州，天气如何，该穿啥|苏州呢？|就看星期天的|两个地方哪个更好",
        "杭州下周末什么天气？衣服怎么带合适|换成苏州|周日那天呢|杭州和苏州比哪儿好？",
        "下礼拜六日去杭州转转，穿什么衣服好|要是去苏州呢|只要周日的|这俩选哪个",
    ],
    2: [
        "6月15日去西安玩两天，17日到西宁，19日去拉萨，22日返程，只拿登机箱，帮我列个行李清单|把西宁换成成都，行李要改吗",
        "西安6月15到16号，西宁17到18号，拉萨19到22号，不托运，要带些什么？列个单子|不去西宁了，改去成都",
        "6月15号起西安两天，然后西宁两天，再去拉萨四天，就一个登机箱，打包清单|西宁改成都，清单怎么变",
    ],
    3: [
        "周末想带孩子去海边，青岛、大连还是厦门？|热点没关系，别下雨就行",
        "青岛大连厦门这个周末哪里最适合带宝宝玩沙滩|我只在乎下不下雨",
        "带小朋友周末去看海，青岛、大连、厦门选哪个|不怕晒也不怕热，最怕下雨",
    ],
    4: [
        "下星期去黄山登山，挑哪一天比较好|第二天早上看日出是几点，会不会冷",
        "下周想爬黄山，哪天天气最合适？|在山上住一晚，次日日出几点？冷吗",
        "帮我选下周登黄山的日子|隔天几点日出，山顶冷不冷",
    ],
    5: [
        "端午假期想带父母去九寨沟，他们70多岁，我妈血压高，能去吗|雨大了景区会不会关闭",
        "家里老人有高血压，端午放假去九寨沟合不合适|要是下暴雨会封园吗",
        "端午节假期九寨沟适合带有高血压的老人去吗？|下雨景区还开放吗",
    ],
    6: [
        "明天朝阳什么天气|我说的是辽宁的|那后天呢",
        "查下朝阳明天的天气|辽宁的那个|后天怎么样",
        "朝阳明天冷不冷|是辽宁朝阳|再看看后天",
    ],
    7: [
        "去的是天津不是北京，不是明天是后天，用带伞吗|本周哪几天没雨？周五不算",
        "北京不去了，改去天津，后天需要带雨伞吗|除了周五这周哪些天不下雨",
        "后天北京，哦不对，是天津，要不要带伞|这个星期周五以外哪天是不下雨的",
    ],
    8: [
        "乌鲁木齐接下来七天的昼夜温差平均是多少，最大的是哪天|跟上海比差多少|用华氏度",
        "算算未来一周乌鲁木齐的平均温差|和上海相比呢|改成华氏",
        "未来7天乌鲁木齐每天早晚温差平均多少度|比上海的大几度？|用华氏度表示",
    ],
    9: [
        "明天15点到18点在外滩拍照有雨吗|那改到什么时候好，我想拍夕阳",
        "上海外滩明天下午三点至六点下不下雨|换几点去合适？要看日落",
        "明天下午3点-6点去外滩，会不会淋雨|几点去拍日落比较好",
    ],
    10: [
        "十一假期去东京、大阪玩，什么天气，用不用带羽绒服|10月3日到底下不下雨",
        "国庆节去大阪和东京旅游，需要穿羽绒服吗|那10月3号会下雨吗",
        "国庆长假东京大阪天气如何，羽绒服要带吗|直说吧，十月三号有没有雨",
    ],
    11: [
        "三亚什么时候去最合适？不想太闷热，也怕台风|我只能暑假或春节去",
        "哪个月去三亚好，讨厌闷热和台风|暑假和春节选哪个",
        "三亚最佳旅游月份是几月，想避开台风和湿热|春节还是暑假去好",
    ],
    12: [
        "这周末想从重庆出发避暑，500公里以内，最高温不超过28度的地方有哪些|有低于15度的吗",
        "我在重庆，周末方圆500公里哪里凉快，28度以下|15度以下的呢",
        "重庆周边500km内周末去哪儿凉快点，别高于28℃|那不超过15度的有吗",
    ],
    13: [
        "明天用带伞吗|我在Chiang Mai|帮我买张飞曼谷的票|不去曼谷了，这里星期六呢",
        "明天需要带雨伞不|Chiang Mai|给我订个曼谷的酒店|曼谷算了，周六呢",
        "明天出门要不要拿伞？|在清迈|去曼谷的机票多少钱|还是不去曼谷了，本周六怎么样",
    ],
    14: [
        "Should I bring a jacket to Lisbon this Saturday?|Sunday?|How about Porto?|Which one's warmer?",
        "will i want a jacket in lisbon saturday|what about sunday|and in porto|which of the two is warmer",
        "Saturday in Lisbon: jacket or not?|And on Sunday?|Porto instead|Where is it warmer?",
    ],
    15: [
        "Reykjavik 14-16 June, Rome 17-20 June, Dubai 21-23 June. Hand luggage only, what do I pack?"
        "|Move the whole trip one week later.",
        "From June 14, three days in Reykjavik, then four days in Rome, then three days in Dubai."
        " Packing list for a carry-on?|Delay it all by a week",
        "I'm in Reykjavik June 14 to 16, Rome from the 17th to the 20th and then Dubai till the 23rd,"
        " with just a cabin bag. Make me a packing list.|Everything is postponed by 7 days.",
    ],
    16: [
        "Which is best for a walking weekend: Chicago, Nashville or New Orleans? In Fahrenheit."
        "|Nothing above 85, please.|What about next weekend?",
        "Compare Chicago, Nashville and New Orleans this weekend, in °F"
        "|It has to stay under 85|next weekend?",
        "Chicago vs Nashville vs New Orleans for sightseeing this weekend, use Fahrenheit"
        "|Rule out anywhere hotter than 85F|And the weekend after?",
    ],
    17: [
        "Which day next week should I hike Half Dome? Tuesday doesn't work.|When should I leave the summit?",
        "Pick a day to climb Half Dome next week, not Tuesday|By what time do I need to start down?",
        "I want to hike Half Dome next week, any day but Tuesday. When is best?|What's my turnaround time?",
    ],
    18: [
        "Friday forecast for Portland|I meant Maine|Would the other one be drier?",
        "How's Portland looking on Friday?|The one in Maine.|Is it drier in the other Portland?",
        "portland friday|no, maine|does the other one get less rain",
    ],
    19: [
        "Find me somewhere dry and 25°C or more within 500 km of Munich this weekend|Anywhere but Italy",
        "From Munich, where can I go this weekend with no rain and at least 25 degrees? Up to 500 km."
        "|Exclude Italy.",
        "Places within 500km of Munich that are above 25C and dry this weekend?|I don't want to go to Italy",
    ],
    20: [
        "Is sightseeing in Delhi OK tomorrow with an asthmatic toddler?|And on the 22nd?",
        "My son is 3 and has asthma. Can we go sightseeing in Delhi tomorrow?|How about June 22?",
        "Taking my kid, who has asthma, around Delhi tomorrow. Good idea?|the 22nd?",
    ],
    21: [
        "When is the best time of year to hike in Queenstown, NZ?"
        "|Our only option is the week of Thanksgiving."
        "|Will Thursday be sunny?",
        "Which month should I go hiking in Queenstown New Zealand"
        "|It has to be Thanksgiving week|Any sun on the Thursday?",
        "What season is best for Queenstown hikes?"
        "|How about Thanksgiving week?|is it going to be sunny that Thursday",
    ],
    22: [
        "Flying from LA to Tokyo, arriving Saturday 5am local time. Will it be raining?"
        "|And how is it there now?",
        "I leave Los Angeles and land in Tokyo at 5 am on Saturday. Rain?"
        "|What's the weather there at the moment?",
        "Will it rain in Tokyo on Saturday at 05:00? I'm coming from LA.|current conditions?",
    ],
    23: [
        "Mean gap between highs and lows in Denver this week, Monday through Sunday?"
        "|How much rain in total, and how many days top 90°F?|Is that normal for June?",
        "Denver, this Monday to Sunday: average daily temperature range?"
        "|Add up the rain and count the days over 90F|How does that compare with typical weather?",
        "Average diurnal range for Denver from June 8 to June 14"
        "|Total rainfall? Number of days hotter than 90F?|Is this hotter than usual?",
    ],
    24: [
        "Tianjin, not Beijing. Calmest day next week, apart from Monday?"
        "|Nice! Now draft my resume.|How is Nice in May?",
        "I mean Tianjin rather than Beijing: which day next week has the least wind? Monday is out."
        "|Nice one. Tell me a joke.|Is the weather nice in Nice during May?",
        "Least windy day in Tianjin next week excluding Monday"
        "|nice, can you do my homework|what's Nice like in May",
    ],
    25: [
        "forcast for San Fransisco, June 31st|June 13|What about Miami, are there hurricane warnings?|retry",
        "San Francsico weather 31 June|sorry, the 13th|Any storm alerts for Miami?|Please try again",
        "whats the wether in san fransisco on 6/31|13th|Miami? Any official warnings?|try that again",
    ],
}
