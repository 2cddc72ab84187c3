"""Model-written questions about one place. The format is in `test_reading.py`."""

import pytest

from tests.reading.test_conversations import conversations, misreadings

QUESTIONS = """
Could you tell me if it's going to be windy in Sausalito on the 3rd? => Sausalito:0703
What will the weather be like in Petaluma on Monday next week => Petaluma:0615
I'd like the forecast for Seattle, WA on the 12th of this month. => Seattle:0612
First tell me how the weather is in Los Gatos => Los_Gatos:0610
What's the humidity going to be in Atlanta, GA this Saturday? => Atlanta:0613
Look up the weather in Anaheim for March 7th => Anaheim:0307
Is it supposed to rain in Daly City the day after tomorrow? => Daly_City:0612
I have a trip coming up. How's Vancouver looking for next Tuesday? => Vancouver:0616
weather forecast for Schenectady in 9 days => Schenectady:0619
Will it be snowy in Bozeman on Christmas Eve => Bozeman:1224
Is it going to be colder in Fond du Lac at 7 am => Fond_du_Lac:0610
What is the forecast for Wichita Falls eleven weeks from now => Wichita_Falls:0826
Tell me the weather forecast for Coeur d'Alene on Labor Day => Coeur_d'Alene:0907
Will there be a cloud in the sky in Kalamazoo on Aug. 3 => Kalamazoo:0803
Is a storm expected in Port Arthur, Texas in ten minutes => Port_Arthur:0610
how warm will it get in sioux city on sunday => Sioux_City:0614
do i need a coat in milwaukee tonight => Milwaukee:0610
give me the five day forecast for albuquerque => Albuquerque:0610-0614
what's it like outside in st louis => St._Louis:0610
is it sunny in st petersburg florida => St._Petersburg:0610
weather in manchester for this week => Manchester:0610-0614
olly what's the weather in edinburgh going to be this weekend => Edinburgh:0613-0614
tell me the weather in kolkata now => Kolkata:0610
can you tell me todays weather in cincinatti => Cincinnati:0610
what is the chance of snow in salt lake city on friday => Salt_Lake_City:0612
how's the weather in baton rouge louisiana today => Baton_Rouge:0610
i want to know tomorrow's temperature in hyderabad => Hyderabad:0611
please show the weather report of chennai => Chennai:0610
what will the high be in little rock tomorrow => Little_Rock:0611
is it foggy in cape town right now => Cape_Town:0610
whats the weather in tel aviv next weekend => Tel_Aviv:0620-0621
should i bring an umbrella to dublin on thursday => Dublin:0611
weather for virginia beach july 4th => Virginia_Beach:0704
how is the weather in mobile alabama => Mobile:0610
will it rain at the end of the month in oslo => Oslo:0630
今天合肥会不会下雨 => Hefei:0610
帮我查查乌鲁木齐后天的气温 => Ürümqi:0612
明天早上青岛风大不大 => Qingdao:0611
无锡这周末天气好吗 => Wuxi:0613-0614
请问贵阳下周四什么天气 => Guiyang:0618
石家庄今天空气质量怎么样 => Shijiazhuang:0610
我想知道未来五天昆明的天气 => Kunming:0610-0614
大后天去宁波穿什么合适 => Ningbo:0613
七月一号兰州热不热 => Lanzhou:0701
现在佛山外面下雨了吗 => Foshan:0610
说一下山东济南明天的天气情况 => Jinan:0611
长春今天晚上多少度啊 => Changchun:0610
南昌礼拜天有没有雨 => Nanchang:0614
下个星期福州会有台风吗 => Fuzhou:0615-0621
告诉我巴黎明天的天气预报 => Paris:0611
三天以后太原的天气 => Taiyuan:0613
洛阳今明两天天气 => Luoyang:0610-0611
我在珠海今天要带伞吗 => Zhuhai:0610
银川这个月底冷不冷 => Yinchuan:0630
查一下东莞现在的温度 => Dongguan:0610
周五温州天气咋样 => Wenzhou:0612
唐山下周二会刮风吗 => Tangshan:0616
台中明天會下雨嗎 => Taichung:0611
呼和浩特今天最高温度是多少 => Hohhot:0610
烟台25号天气 => Yantai:0625
"""


@pytest.mark.parametrize("turns", conversations(QUESTIONS), ids=lambda turns: turns[0][:30])
def test_place_and_dates(turns):
    assert list(misreadings(turns)) == []
