"""More model-written conversations. The format is in `test_reading.py`."""

import pytest

from tests.reading.test_conversations import conversations, misreadings

LOOKALIKES = """
泰山下周一天气 => Mount_Tai:0615
  舟山下周末呢 => Zhoushan:0620-0621
Rome this weekend => 0613-0614
  and the weekend after? => 0620-0621
will it drop below 10 in Oslo tonight => report Oslo:0610 low<10
Will the temperature drop tomorrow in Oslo? => report Oslo:0611 temperature
明天不上班，想去杭州，天气咋样 => report Hangzhou:0611
I'm not working tomorrow, what's the weather in Paris? => report Paris:0611
I've never visited Lima, what's it like in August? => report Lima:0801-0831
What's the temperature difference between Oslo and Rome? => compare by:warm
I'm going to Tokyo for 5 days => report Tokyo:0610-0614
  leaving July 3 => report Tokyo:0703-0707
  back home on the 9th => report Tokyo:0703-0709
"""

LAST_BATCH = """
what's it doing in Chicago at the moment => report Chicago:0610 now
Do I have to worry about frost in Christchurch on Tuesday? => report Christchurch:0616 cold
Any idea whether Saturday will be a washout in Cardiff? => report Cardiff:0613 rain
Going to an outdoor gig in Glasgow Friday evening, what do I wear => report Glasgow:0612 clothes
Is the smog bad in Jakarta this week? => report Jakarta:0610-0614 air
Will I be OK in sandals in Copenhagen tomorrow? => report Copenhagen:0611 shorts
Can my toddler play outside in Las Vegas tomorrow afternoon? => report Las_Vegas:0611 child suitable
It won't snow in Denver next week, will it? => report Denver:0615-0621 snow
Tell me about the weather in Cape Town for the last week of June => report weather
how cold does Ulaanbaatar get in January => report 0101-0131 cold
Visiting my aunt in Omaha on the 20th, should I be concerned about tornadoes? => report Omaha:0620 warnings
Next Monday, Munich. Sunglasses? => report Munich:0615 sunscreen

Amsterdam or Brussels on Saturday, whichever is drier => compare Amsterdam:0613 Brussels:0613 by:dry
  How about Ghent as well? => compare Amsterdam:0613 Brussels:0613 Gent:0613
  Actually I care more about warmth => compare by:warm
  It shouldn't be under 18 though => compare
  Do I need an umbrella in the winner? => report umbrella

Where's better for a city break next weekend, Krakow or Budapest? => compare 0620-0621
  we'll have a baby with us => compare child 0620-0621
  ignore the wind => compare tolerates:wind

Which is the sunniest of Malaga, Faro and Palermo this week => compare by:sunny 0610-0614
Is Toronto going to be as hot as New York on Friday? => compare 0612

Seattle on Sunday => report Seattle:0614
  how windy => report Seattle:0614 wind
  And Tacoma? => report Tacoma:0614 wind
  Monday => report Tacoma:0615 wind
  which is calmer? => compare Seattle:0615 Tacoma:0615 by:calm

I've got one free day in Vienna next week for sightseeing. Which should it be? => best_day Vienna:0615-0621
  Can't be Wednesday => best_day x17
  What about the week after? => best_day Vienna:0622-0628

What's the best day to take photos in Prague this week? => best_day Prague:0610-0614 photography
Which days next week is it under 25 in Rome? => matching_days high<25
List the wet days in Oslo for the next 10 days => matching_days Oslo:0610-0619 wet
When tomorrow is it coolest for a run in Miami? => best_hours Miami:0611
What time should I head to the beach in Valencia on Saturday? => best_hours Valencia:0613 beach

When's a good time to go to Vietnam? I want to avoid the monsoon => best_month dislikes:rain
Which month is warmest in Cape Town? => best_month by:warm
Best time for Marrakech if I can't take the heat => best_month dislikes:heat
  we can only travel in July, August or December => best_month

Find me sunshine within 400km of Hamburg next weekend => search from:Hamburg 400km by:sunny 0620-0621
  at least 22 degrees too => search high>22
  not Denmark or the Netherlands => search not:DK not:NL

Where can I find snow near Santiago this weekend? => search from:Santiago by:snowy
I'm stuck in Phoenix. Nearest place below 90F tomorrow? => search from:Phoenix 0611 high<32

Mean temperature in Athens June 15-21? => statistics Athens:0615-0621 mean_temperature
  and the windiest day? => statistics windiest
  how many of those days are over 30 => statistics count high>30
  Compare that to Rome => statistics Athens:0615-0621 Rome:0615-0621

Which day gets the most rain in Manila next week? => statistics wettest
How many inches of rain will Houston get this weekend? => statistics total_rain Houston:0613-0614

London 1-3 July, Paris 4-6 July, Rome 7-10 July - what do I need to pack? => report packing itinerary
  Switch Paris to Lyon => report London:0701-0703 Lyon:0704-0706 Rome:0707-0710 edited
  Shift the whole thing 2 weeks later => report London:0715-0717 Lyon:0718-0720 Rome:0721-0724 edited
  Remove London => report Lyon:0718-0720 Rome:0721-0724 edited
  After Rome we'll spend 3 days in Naples => report Lyon:0718-0720 Rome:0721-0724 Naples:0725-0727 edited

First Oslo for 2 days from Monday, next Bergen for 3 => report Oslo:0615-0616 Bergen:0617-0619 itinerary

What should I wear tomorrow? => !place_missing
  I'll be in Zagreb => report Zagreb:0611 clothes
  What's 12 squared? => off_topic unsure
  and for Friday? => report Zagreb:0612 clothes

Check the weather in Oslo and add umbrella to my shopping list => unsure
What's the status of flight BA117? => unsure
How much is a taxi from Rome airport? => unsure
Weather in Berlin tomorrow. Also, what's the capital of Australia? => report Berlin:0611 unsure
Set the thermostat to 21 degrees => unsure

这礼拜六济南刮不刮风 => report Jinan:0613 wind
明天一早去机场，北京路上会不会有大雾 => report Beijing:0611 fog
孩子周五春游，南昌那天热不热 => report Nanchang:0612 hot child
十二月份的哈尔滨得穿成啥样 => report Harbin:1201-1231 clothes
下周二贵阳湿度高不高 => report Guiyang:0616 humidity
今天傍晚厦门能看到晚霞吗 => report Xiamen:0610 sunset
后天无锡需不需要涂防晒 => report Wuxi:0612 sunscreen
我下周四到周六在长春，给我看看天 => report Changchun:0618-0620
武汉今天有没有暴雨预警 => report Wuhan:0610 warnings
外婆八十五岁，周日带她去扬州玩合适不 => report Yangzhou:0614 older suitable

周末是去南京好呢还是去杭州好呢 => compare Nanjing:0613-0614 Hangzhou:0613-0614
  再比一下宁波 => compare Nanjing:0613-0614 Hangzhou:0613-0614 Ningbo:0613-0614
  我想要凉快点的 => compare by:cool
  30度以上的直接排除 => compare high<30
  下周末再看看 => compare 0620-0621 high<30

明天深圳和香港哪边雨大 => compare Shenzhen:0611 Hong_Kong:0611 by:wet
西安有没有成都那么热 => compare

周五福州天气 => report Fuzhou:0612
  厦门的呢 => report Xiamen:0612
  要带外套吗 => report Xiamen:0612 jacket
  改周六 => report Xiamen:0613 jacket
  两个城市哪个暖和 => compare Fuzhou:0613 Xiamen:0613 by:warm

下周去峨眉山，哪天上山天气最好 => best_day 0615-0621 hiking
  周四我有安排 => best_day x18
  要带什么 => report packing

最近几天北京哪天空气最好 => best_day by:clean_air
下周上海哪些日子不用带伞 => matching_days Shanghai:0615-0621 dry
周六在青岛几点下海合适 => best_hours Qingdao:0613 beach

去北海道看雪几月最好 => best_month by:snowy
西双版纳什么时候不那么热 => best_month by:cool
想带老人去海南，哪个季节合适 => best_month older
  寒假行吗 => older

西安周边三百公里，周末哪能避暑 => search from:Xi'an 300km by:cool 0613-0614
  不能有雨 => search dry
  还有别的地方吗 => search from:Xi'an

这周末想出去玩，找个天气好的地方 => search !place_missing
  成都 => search from:Chengdu 0613-0614

未来十天重庆最高能到多少度 => Chongqing:0610-0619
  超过35度的有几天 => statistics count high>35
  降水总量呢 => statistics total_rain

8月1日至3日成都，4日至6日九寨沟，7日回成都，行李怎么准备 => report packing itinerary 0801-0807
7月10号出发，东京四天京都三天大阪两天 => report Tokyo:0710-0713 Kyoto:0714-0716 Osaka:0717-0718 itinerary
  京都少玩一天 => report Tokyo:0710-0713 Kyoto:0714-0715 Osaka:0716-0717 edited
  大阪不去了换神户 => report Tokyo:0710-0713 Kyoto:0714-0715 Kobe:0716-0717 edited
  晚两天出发 => report Tokyo:0712-0715 Kyoto:0716-0717 Kobe:0718-0719 edited

帮我查下快递到哪了 => unsure
上海明天天气，再告诉我迪士尼几点开门 => unsure
三加五等于几 => off_topic unsure
把空调调到26度 => unsure
"""

JOURNEYS_IN_BRIEF = """
下周几去爬黄山合适 => best_day 0615-0621
下周去日本玩一周，东京三天大阪四天，带什么 => Tokyo:0615-0617 Osaka:0618-0621 packing
下个月去云南，昆明大理丽江各两天，从5号开始 => Kunming:0705-0706 Dali:0707-0708 Lijiang:0709-0710
Two weeks in Italy from July 1: Rome and Venice, 4 days each => Rome:0701-0704 Venice:0705-0708
Not tomorrow, the day after. Hamburg. => Hamburg:0612
我不是问南京，是问南宁 => Nanning:0610
明天从北京坐高铁去上海，两边天气都看看 => Beijing:0611 Shanghai:0611
下周哪天去故宫人少又凉快 => best_day 0615-0621
which is the best weekend in July for camping in Yosemite => best_day 0701-0731
端午三天去哪玩好，我在杭州 => search
  想找个凉快的 => search by:cool
average high in Madrid next week => statistics mean_high
  and Lisbon? => Lisbon:0615-0621
  what's the difference => statistics Madrid:0615-0621 Lisbon:0615-0621
will it rain in Leeds between Thursday and Saturday => report rain
  how much in total => statistics total_rain
  which day is worst => statistics wettest
Fly to Bangkok on July 3, Chiang Mai on the 6th, home on the 10th => Bangkok:0703-0705 Chiang_Mai:0706-0710
  move Chiang Mai to the 7th => Bangkok:0703-0705 Chiang_Mai:0707-0711
"""


@pytest.mark.parametrize(
    "turns", conversations(LOOKALIKES + LAST_BATCH + JOURNEYS_IN_BRIEF), ids=lambda turns: turns[0][:30]
)
def test_conversations(turns):
    assert list(misreadings(turns)) == []
