"""Model-written paraphrases of multi-turn requests: the facts of each turn, then wordings split by |."""

# ruff: noqa: E501  (a turn a line)

import pytest

from tests.reading.test_conversations import misreadings

PARAPHRASES = {
    "report Hangzhou:0620-0621 clothes | report Suzhou:0620-0621 clothes | report Suzhou:0621"
    " | compare Hangzhou:0621 Suzhou:0621": [
        "下周六周日杭州啥天气，衣服咋搭 | 苏州那边又如何 | 我只关心礼拜天 | 两边对比下，去哪合适",
        "准备下周末到杭州耍两天，穿啥好 | 改去苏州的话呢 | 单说周日吧 | 那到底该去哪一个",
        "Hangzhou next weekend: how should I dress? | Same thing for Suzhou | Sunday only | So which is the nicer of the two?",
    ],
    "Xi'an:0615-0616 Xining:0617-0618 Lhasa:0619-0622 packing carry_on"
    " | Xi'an:0615-0616 Chengdu:0617-0618 Lhasa:0619-0622 edited": [
        "15到16号在西安，17到18号西宁，19到22号拉萨，只带个20寸登机箱，该收拾哪些东西 | 中间那站换成成都",
        "6/15西安，6/17西宁，6/19拉萨，6/22返程，不托运，出个清单 | 17号和18号改成去成都",
        "Xi'an on June 15 for two days, Xining on the 17th, Lhasa on the 19th, home on the 22nd. Cabin bag only, what to bring? | Xining's cancelled, we'll go to Chengdu for those days",
    ],
    "compare Qingdao:0613-0614 Dalian:0613-0614 Xiamen:0613-0614 child beach | compare by:dry child": [
        "想周末带4岁的儿子去海边，青岛大连厦门给个建议 | 热无所谓，关键别下雨",
        "青岛、大连、厦门，周末遛娃看海去哪儿强 | 那如果只看降雨呢",
        "Beach with the kids this weekend - Qingdao, Dalian or Xiamen? | Heat's no problem, I just don't want rain",
    ],
    "best_day Huangshan:0615-0621 hiking | report Huangshan:0618 sunrise": [
        "下礼拜爬黄山，给我挑个好天 | 住一晚，第二天早上几点能看到日出，冷么",
        "下周黄山哪一天去爬比较合适 | 第二天日出时间和温度呢",
        "Thinking of hiking Huangshan next week, when should I go up? | If I sleep on top, when's sunrise the next morning?",
    ],
    "report 0619-0621 older heart suitable | report closures 0619-0621": [
        "端午三天陪七十多岁的爸妈游九寨沟，老爸血压偏高，有没有问题 | 万一下大雨，会不会不让进",
        "Taking my elderly parents to Jiuzhaigou for the Dragon Boat holiday, dad has hypertension. Is that wise? | Might the park shut if it pours?",
    ],
    "report Tianjin:0612 umbrella | matching_days Tianjin:0610-0614 dry x12": [
        "搞错了，不去北京去天津，时间也从明天改成后天，得拿伞吗 | 周五不算，本周剩下哪天没有雨",
        "天津，不是北京啊，后天，要雨伞吗 | 这星期啥时候不下雨，周五除外",
        "Not Beijing but Tianjin, and not tomorrow but the day after. Umbrella? | Apart from Friday, when is it dry this week?",
    ],
    "statistics 0610-0616 mean_range | statistics Ürümqi:0610-0616 Shanghai:0610-0616 mean_range | statistics imperial": [
        "乌鲁木齐这七天白天和晚上平均差多少度 | 上海呢，两地差几度 | 华氏度是多少",
        "求乌鲁木齐今后7天最高温和最低温之差的平均值 | 这比上海高出多少 | 单位换成℉",
        "How much does the temperature swing each day in Urumqi, on average, over the next 7 days? | How much more is that than Shanghai? | Give me that in F",
    ],
    "report 0611 15-18h rain | best_hours 0611 sunset": [
        "明儿下午三点到六点外滩有没有雨，我要去拍照 | 那换个时间吧，想赶上日落",
        "Shooting photos on the Bund tomorrow from 3 to 6pm, will I get wet? | Is there a better time? I'd like to catch the sunset",
    ],
    "report Tokyo:1001-1007 Osaka:1001-1007 heavy_coat | report 1003 rain": [
        "十一黄金周东京加大阪，羽绒服有必要吗 | 别绕弯子，3号那天有雨没",
        "Tokyo and Osaka October 1-7, is a down jacket overkill? | Just tell me straight: rain on Oct 3, yes or no?",
    ],
    "best_month Sanya:0610 dislikes:storms | best_month w0701-0831 w0205-0213": [
        "一年里啥时候去三亚最舒服，受不了闷热，台风也要躲开 | 可我只有暑假和过年能请假",
        "三亚淡季旺季不管，天气上哪几个月好？台风天就算了 | 暑假跟春节二选一呢",
    ],
    "search from:Chongqing 0613-0614 500km high<28 | search high<15": [
        "重庆要把人热化了，这周末想跑个五百公里以内的地方躲躲，别超过28度 | 15度以内的有吗",
        "给我找几个离重庆不到500公里、周末最高气温28度以下的城市 | 再冷点，十五度以下",
        "Melting in Chongqing. What's within 500 km that stays below 28 this weekend? | Anything under 15?",
    ],
    "0611 !place_missing | report Chiang_Mai:0611 umbrella zh | booking unsure | report Chiang_Mai:0613": [
        "明儿出门得带伞不 | 我现在在 Chiang Mai 这边 | 能帮忙订去曼谷的飞机吗 | 那曼谷先不管了，周六这儿咋样",
        "明天用得着雨伞吗 | 泰国清迈 | 再给我看看飞曼谷的航班 | 当我没说，周六呢",
    ],
    "report Lisbon:0613 jacket | report Lisbon:0614 jacket | report Porto:0614 jacket"
    " | compare Lisbon:0614 Porto:0614 by:warm": [
        "Is it jacket weather in Lisbon this Saturday | And the day after that? | Now do Porto | Which of them has the higher temperature?",
        "Lisbon, Saturday. Can I leave the coat at home? | Same for Sunday? | And if I go to Porto? | Which is the warmer of the two?",
        "周六里斯本用穿外套吗 | 周日又怎样 | 波尔图的情况呢 | 俩地方哪儿暖和些",
    ],
    "Reykjavík:0614-0616 Rome:0617-0620 Dubai:0621-0623 packing carry_on"
    " | Reykjavík:0621-0623 Rome:0624-0627 Dubai:0628-0630 edited": [
        "June 14-16 Reykjavik, June 17-20 Rome, June 21-23 Dubai; I'm not checking a bag. What goes in it? What should I pack? | The trip has slipped by a week",
        "I'll spend June 14 through 16 in Reykjavik, the 17th through the 20th in Rome and finish in Dubai on the 23rd. One carry-on, one list. | Same trip, a week later",
        "Packing help: Reykjavik (14-16 June) → Rome (17-20) → Dubai (21-23), carry-on | We now start on June 21",
    ],
    "compare 0613-0614 imperial | compare high<29 imperial | compare 0620-0621 high<29 imperial": [
        "Help me pick among Chicago, Nashville and New Orleans for this weekend, lots of walking, temps in F | I draw the line at 85 | Try next weekend",
        "Where's the weather best this weekend, Chicago, Nashville, or New Orleans? Imperial units. | Drop any city that gets hotter than 85 | What if we went next weekend?",
        "chicago/nashville/new orleans this weekend, best one? fahrenheit | 85 max | next weekend",
    ],
    "best_day Half_Dome:0615-0621 hiking x16 | report Half_Dome:0617 turnaround": [
        "Half Dome hike next week - which day has the best conditions? Tuesday's impossible. | How early do I need to be down?",
        "When next week should I attempt the Half Dome climb? I have a meeting on Tuesday so not then | When do I have to get off the summit?",
    ],
    "Portland:0612 in:Oregon | Portland:0612 in:Maine | compare by:dry in:Oregon in:Maine": [
        "What'll it be like in Portland this Friday | Oh I was asking about the one in Maine | Would Oregon be drier?",
        "Portland weather Friday | Portland, ME | Which of the two Portlands gets less rain?",
    ],
    "search from:Munich 500km 0613-0614 dry high>25 | search not:IT high>25": [
        "Munich is so wet. Get me out of here this weekend: 25 degrees plus, no rain, 500 km tops | No Italy please",
        "Looking for a dry place with highs of 25+ this weekend, no more than 500 km from Munich | Something outside Italy?",
        "从慕尼黑出发500公里内，这周末哪里25度以上还不下雨 | 意大利就不去了",
    ],
    "report Delhi:0611 child asthma | report Delhi:0622 child asthma": [
        "Is it safe to take my asthmatic 3yo out in Delhi tomorrow? | What if we wait until the 22nd?",
        "明天带三岁哮喘宝宝在德里逛景点可以吗 | 22号会好点吗",
    ],
    "best_month Queenstown:0610 hiking | report 1123-1129 | report 1126 sunny": [
        "What part of the year is best for tramping and hiking near Queenstown, NZ? | We're limited to the week of Thanksgiving | Can you promise sun on Thanksgiving Day itself?",
    ],
    "report Tokyo:0613 5-6h rain | report Tokyo:0610 now": [
        "My flight from Los Angeles gets into Tokyo at 5am Saturday. Is it going to be wet on arrival? | And at this very moment?",
        "Currently in LA. Touching down in Tokyo 5 a.m. Saturday, should I expect rain? | How's it looking over there at present?",
    ],
    "statistics Denver:0608-0614 mean_range | statistics total_rain count high>32 | statistics unusual 0608-0614": [
        "By how much do Denver's highs and lows differ on average from June 8 to 14? | What does the rain add up to, and on how many days does it pass 90F? | Is that hot for this time of year?",
        "Denver June 8-14, average difference between the daily max and min | Sum the precipitation and tell me the number of 90F+ days | Is that about what you'd expect in June?",
    ],
    "best_day Tianjin:0615-0621 by:calm x15 | off_topic unsure | report Nice:0501-0531": [
        "Scratch Beijing, I'm going to Tianjin. Next week, Monday aside, when is the wind lightest? | Great. What's a good name for a puppy? | Alright, Nice in May: any good?",
        "不看北京了看天津，下周除周一外哪天风最小 | 不错，给我写首诗 | 尼斯五月份天气好吗",
    ],
}


def turns():
    for expected, wordings in PARAPHRASES.items():
        for wording in wordings:
            yield [
                f"{q} => {facts}" for q, facts in zip(wording.split("|"), expected.split("|"), strict=True)
            ]


@pytest.mark.parametrize("conversation", list(turns()), ids=lambda conversation: conversation[0][:30])
def test_paraphrases(conversation):
    assert list(misreadings(conversation)) == []
