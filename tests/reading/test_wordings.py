"""Model-written conversations, and what each turn must be read as. The format is in `test_reading.py`."""

# ruff: noqa: E501  (a turn a line)

FIRST_BATCH = """
Do you reckon I'll need a brolly in Edinburgh on Friday? => report Edinburgh:0612 umbrella
gonna be chilly in Oslo tonight? => report Oslo:0610 cold
How muggy is Singapore going to feel on Sunday => report Singapore:0614 humidity
Will the kids need sunblock in Malaga this weekend? => report Málaga:0613-0614 sunscreen child
any chance of a storm in Dallas tomorrow afternoon => report Dallas:0611 thunder 12-18h
What time does the sun go down in Stockholm on the 21st? => report Stockholm:0621 sunset
We're off to Lisbon on the 18th for four nights, what should go in my suitcase? => report packing
Is the air breathable in Lahore today => report Lahore:0610 air
I've got a wedding in Bath on Saturday. Is it likely to stay dry? => report Bath:0613 rain
how gusty will Wellington be on Monday => report Wellington:0615 wind
Should I layer up for Reykjavik next Tuesday? => report Reykjavík:0616 clothes
What's Sydney like in summer? => report Sydney:1201-0228 n:season_southern
Is it T-shirt weather in Berlin today? => report Berlin:0610 shorts
Will temperatures dip under 5 in Calgary this week? => report Calgary:0610-0614 low<5
My grandmother is visiting Seville with me on July 3rd, will she cope? => report Sevilla:0703 older suitable

Torn between Vienna and Prague for the weekend => compare Vienna:0613-0614 Prague:0613-0614
  sunshine is all I care about => compare by:sunny
  throw Budapest in too => compare Vienna:0613-0614 Prague:0613-0614 Budapest:0613-0614
  take Prague off the list => compare Vienna:0613-0614 Budapest:0613-0614
  same question for the following weekend => compare Vienna:0620-0621 Budapest:0620-0621

Of Austin, Denver and Phoenix, which will be coolest on Friday? => compare Austin:0612 Denver:0612 Phoenix:0612 by:cool
  I can't handle anything above 95F => compare high<35
  in Fahrenheit please => compare imperial high<35

Which has the better beach weather tomorrow, Nice or Barcelona? => compare Nice:0611 Barcelona:0611 beach
  wind doesn't matter => compare tolerates:wind
  what should I wear? => report clothes

I want to cycle around Amsterdam one day next week. Which looks best? => best_day Amsterdam:0615-0621 cycling
  Wednesday and Thursday are no good for me => best_day Amsterdam:0615-0621 x17 x18
  and I'm busy on Monday => best_day x15 x17 x18
  what time should we set off? => best_hours Amsterdam:0617

When's the driest day in Manchester over the next ten days? => best_day Manchester:0610-0619 by:dry
Are there any rain-free days in Bergen next week? => matching_days Bergen:0615-0621 dry
Which days will be above 30 in Madrid next week => matching_days Madrid:0615-0621 high>30
What's the best window for a jog in Houston today? => best_hours Houston:0610
Friday or Sunday for a picnic in Paris? => best_day Paris:0612-0614 x13

What time of year is Bangkok least rainy? => best_month Bangkok:0610 by:dry
  and Hanoi? => best_month Hanoi:0610
  we could go in March or in November => best_month Hanoi:0610 w0301-0331 w1101-1130
  ok, November 5 to 12 then => report Hanoi:1105-1112

When should I visit Iceland? => best_month
Good months to ski in Niseko? => best_month skiing

It's boiling here in Madrid. Anywhere cooler within 3 hours' drive this Saturday? => search from:Madrid 0613 by:cool 240km
  make it 400 km => search from:Madrid 400km
  leave out Portugal => search not:PT
  under 26 would be ideal => search high<26

Suggest a sunny getaway from Zurich next weekend => search from:Zürich 0620-0621 by:sunny
Where's it not raining near Seattle tomorrow? => search from:Seattle 0611 dry
I need to escape the cold, I live in Hobart => search from:Hobart by:warm

What will the average high be in Cairo next week? => statistics Cairo:0615-0621 mean_high
  which day is the hottest? => statistics hottest
  is that typical? => statistics unusual
  how about Luxor => statistics Luxor:0615-0621

How many rainy days does London have coming in the next two weeks? => statistics London:0610-0623 count wet
How much rain fell in Dublin last week? => statistics Dublin:0601-0607 total_rain
How big is the gap between day and night temperatures in Marrakesh this week? => statistics mean_range

Tokyo from July 1 to 4, Kyoto for the next three days, and Osaka until the 10th => report Tokyo:0701-0704 Kyoto:0705-0707 Osaka:0708-0710 itinerary
  let's do Kobe instead of Kyoto => report Tokyo:0701-0704 Kobe:0705-0707 Osaka:0708-0710 edited
  bring it all forward by two days => report Tokyo:0629-0702 Kobe:0703-0705 Osaka:0706-0708 edited
  we're dropping Osaka => report Tokyo:0629-0702 Kobe:0703-0705 edited
  do I need an umbrella in Kobe? => report Kobe:0703-0705 umbrella
  ok give me the packing list => report Tokyo:0629-0702 Kobe:0703-0705 packing

Arriving in Rome on the 15th, on to Florence on the 18th, Venice on the 20th, flying home on the 22nd => report Rome:0615-0617 Florence:0618-0619 Venice:0620-0622 itinerary
  add a day in Florence => report Rome:0615-0617 Florence:0618-0620 Venice:0621-0623 edited

A week in Lima starting August 3, followed by 4 days in Cusco => report Lima:0803-0809 Cusco:0810-0813 itinerary

Do I need a coat on Sunday? => report 0614 !place_missing
  oh, Glasgow => report Glasgow:0614 jacket
  and the day before? => report Glasgow:0613 jacket
  thanks a lot! => thanks
  what about gloves => report Glasgow:0613 heavy_coat

Weather in Springfield tomorrow => report
  the Illinois one => report Springfield:0611 in:Illinois

Cambridge on Friday => report Cambridge:0612
  no, the one in Massachusetts => report Cambridge:0612 in:Massachusetts
  and London? => report London:0612
  back to Cambridge => report Cambridge:0612 in:Massachusetts

Is it raining in Leeds, sorry, I mean York? => report York:0610 rain
Forget Saturday, how's Sunday looking in Boston? => report Boston:0614
Driving up from San Diego to Santa Barbara tomorrow, any fog? => report Santa_Barbara:0611 fog
My sister lives in Toronto but I'm heading to Montreal on Friday. Cold? => report Montréal:0612 cold

What's 15% of 240? => off_topic unsure
Reserve a table for two in Lyon tonight => booking unsure
Find me a cheap flight to Lisbon on Friday => booking unsure
Who won the match in Madrid yesterday => off_topic unsure
Forecast for Paris tomorrow and put it in my calendar => report Paris:0611 unsure
What's the weather in Rome, and how do you say thanks in Italian? => report Rome:0610 unsure
If it's 20C in London what's that in Fahrenheit? => unsure
Recommend a good restaurant in Tokyo => off_topic unsure
Turn off the kitchen lights => off_topic unsure
How long is the flight from Paris to Rome? => unsure
good morning => greeting

后天去南京出差，早上会不会很冷 => report Nanjing:0612 cold 6-12h
这两天广州是不是一直下雨啊 => report Guangzhou:0610-0611 rain
周六带孩子去北京动物园晒不晒 => report child sunscreen
想问下明晚重庆闷不闷 => report Chongqing:0611 humidity
下周三哈尔滨穿短袖行不行 => report Harbin:0617 shorts
老爷子八十了，周五去泰山吃得消吗 => report older suitable
深圳这周末有台风吗 => report Shenzhen:0613-0614 warnings
明早成都有雾没 => report Chengdu:0611 fog
廈門下禮拜天氣點樣 => report Xiamen:0615-0621
7月10号到15号在丽江，箱子里该装些啥 => report Lijiang:0710-0715 packing
帮忙瞅一眼西安明儿个热不热 => report Xi'an:0611 hot
今晚武汉最低会到20度以下吗 => report Wuhan:0610 low<20

纠结周末去苏州还是无锡 => compare Suzhou:0613-0614 Wuxi:0613-0614
  主要是不想淋雨 => compare by:dry
  把扬州也算进来 => compare Suzhou:0613-0614 Wuxi:0613-0614 Yangzhou:0613-0614
  超过32度的就不考虑了 => compare high<32
  无锡就不用看了 => compare Suzhou:0613-0614 Yangzhou:0613-0614

昆明、贵阳、西宁下周谁最凉快 => compare Kunming:0615-0621 Guiyang:0615-0621 Xining:0615-0621 by:cool
  那空气呢，哪个好 => compare by:clean_air

下周想找一天去爬华山，你看哪天合适 => best_day hiking
  周一周二我要上班 => best_day x15 x16
  那天几点出发比较好 => best_hours
  得几点之前下山 => report turnaround

未来十天杭州哪几天是晴天 => best_day Hangzhou:0610-0619 by:sunny
这周上海哪天适合洗车 => best_day Shanghai:0610-0614
长沙下周有哪些天超过35度 => matching_days Changsha:0615-0621 high>35
明天在深圳什么时间段跑步最舒服 => best_hours Shenzhen:0611

新疆几月份去最美，不想太热 => best_month dislikes:heat
  那云南呢 => best_month
  五一和国庆哪个更好 => best_month
  那就国庆吧 => report 1001-1007

武汉太热了，这周末附近有啥凉快的地方 => search from:Wuhan 0613-0614 by:cool
  范围放大到600公里 => search 600km
  最好别下雨 => search dry by:cool
  庐山去过了 => search from:Wuhan

从北京出发两百公里内周六哪儿不下雨 => search from:Beijing 0613 200km dry

下周沈阳平均气温多少 => statistics Shenyang:0615-0621 mean_temperature
  跟往年比呢 => statistics unusual
  哪天风最大 => statistics windiest
  一共能下多少雨 => statistics total_rain

未来两周南昌有多少天高于33度 => statistics Nanchang:0610-0623 count high>33

7月3号到兰州，玩两天去张掖，7号到敦煌，9号回 => report Lanzhou:0703-0704 Zhangye:0705-0706 Dunhuang:0707-0709 itinerary
  张掖改成嘉峪关吧 => report Lanzhou:0703-0704 Jiayuguan:0705-0706 Dunhuang:0707-0709 edited
  全部往后挪一周 => report Lanzhou:0710-0711 Jiayuguan:0712-0713 Dunhuang:0714-0716 edited
  敦煌那几天热吗 => report Dunhuang:0714-0716 hot

先去大理三天再去丽江两天，下周一走 => report Dali:0615-0617 Lijiang:0618-0619 itinerary
  后面再加两天香格里拉 => report itinerary edited

周末冷不冷 => report 0613-0614 !place_missing
  哦忘了说，我在呼和浩特 => report Hohhot:0613-0614 cold
  那要穿秋裤吗 => report Hohhot:0613-0614 heavy_coat
  好的谢谢啦 => thanks

我说的不是福州，是抚州，明天的 => report 0611
本来周六去青岛，现在改周日了，风大吗 => report Qingdao:0614 wind
坐高铁从济南去南京，后天那边下雨不 => report Nanjing:0612 rain
Tokyo 明天 rain 吗 => report Tokyo:0611 rain zh

100美元等于多少人民币 => off_topic unsure
成都有哪些必去的景点 => off_topic unsure
查下明天上海天气然后设个七点的闹钟 => report Shanghai:0611 unsure
帮我叫个车去机场 => unsure
"""

SECOND_BATCH = """
Could you let me know if it's going to pour in Mumbai on Monday morning => report Mumbai:0615 rain
I run cold - is a hoodie enough for San Francisco on Friday night? => report San_Francisco:0612 jacket
UV index Perth tomorrow => report Perth:0611 sunscreen
Heading to Denver this Thursday through Sunday, what kind of clothes make sense? => report Denver:0611-0614 clothes
Are we looking at any snow in Ushuaia over the weekend => report Ushuaia:0613-0614 snow
When does it get light in Helsinki tomorrow? => report Helsinki:0611 sunrise
Is Phoenix too hot for a baby next week? => report Phoenix:0615-0621 child hot
my husband has a heart condition, is Cusco on June 20 a bad idea => report Cusco:0620 heart suitable
How's the sea in Split on Saturday, warm enough to swim? => report Split:0613 beach
Hey there! Quick one: Vancouver, Sunday, rain? => report Vancouver:0614 rain
we're both 70 and visiting Athens on July 15, how hot will it get => report Athens:0715 older hot
Will it rain between 2 and 5 pm in Zurich on Friday => report Zürich:0612 rain 14-17h

Should we go to Porto or Seville next weekend? My wife can't stand the heat => compare Porto:0620-0621 Sevilla:0620-0621 dislikes:heat
  What if rain is the only thing that matters? => compare by:dry
  Swap Seville for Valencia => compare Porto:0620-0621 Valencia:0620-0621
  Highs must be at least 24 => compare high>24
  What about this weekend instead => compare Porto:0613-0614 Valencia:0613-0614 high>24

Rank Oslo, Bergen, Tromso and Stavanger by sunshine for Saturday => compare by:sunny 0613
Where will it be less windy on Sunday, Brighton or Bournemouth? => compare Brighton:0614 Bournemouth:0614 by:calm
How does Chicago compare with Detroit tomorrow? => compare Chicago:0611 Detroit:0611
Is it colder in Moscow or in Helsinki right now => compare Moscow:0610 Helsinki:0610 by:cool

Dublin this Saturday => report Dublin:0613
  Belfast? => report Belfast:0613
  which one should I choose => compare Dublin:0613 Belfast:0613
  and on Sunday => compare Dublin:0614 Belfast:0614
  how windy will both be? => report Dublin:0614 Belfast:0614 wind

Help me find the best day for a barbecue in Leeds between June 15 and 21 => best_day Leeds:0615-0621
  weekdays only => best_day x20 x21
  not the 17th either => best_day x17 x20 x21
  will it be windy that day? => report wind

On what day next week will Chicago be warmest? => best_day Chicago:0615-0621 by:warm
I'd like to climb Ben Nevis sometime next week. I'm free every day except Monday and Friday. => best_day hiking x15 x19
Tell me the days without rain in Tokyo this week => matching_days Tokyo:0610-0614 dry
What hours should we avoid in Dubai tomorrow? => best_hours Dubai:0611
Morning or afternoon for a walk in Rome tomorrow? => best_hours Rome:0611

We want to honeymoon in Bali, which months have the least rain? => best_month by:dry
  what about the Maldives => best_month by:dry
  just the winter => best_month

What's the ideal season for seeing Patagonia => best_month
Is April or May nicer in Rome? => best_month Rome:0610 w0401-0430 w0501-0531

I'm based in Lyon, where's it going to be sunny and over 25 on Sunday, max 300km => search from:Lyon 0614 300km high>25 by:sunny
  skip Switzerland and Italy => search not:CH not:IT
  how about Saturday => search 0613 from:Lyon
  anything closer? => search 150km

Any warm spots within 150 miles of Denver this weekend? => search from:Denver 241km by:warm
Where should we take the kids this weekend? We're in Manchester => search from:Manchester child 0613-0614

Total rainfall for Singapore over the next 5 days => statistics Singapore:0610-0614 total_rain
  versus Jakarta? => statistics Singapore:0610-0614 Jakarta:0610-0614 total_rain
  in inches => statistics imperial

What's the coldest night in Oslo next week? => statistics Oslo:0615-0621 coldest
How many days next week will Rome exceed 32°C? => statistics Rome:0615-0621 count high>32
Is Paris warmer than normal this week? => statistics unusual

My trip: Barcelona 20-23 June, Madrid 24-26 June, Lisbon 27-30 June. What should I take? => report Barcelona:0620-0623 Madrid:0624-0626 Lisbon:0627-0630 packing itinerary
  Replace Madrid with Seville => report Barcelona:0620-0623 Sevilla:0624-0626 Lisbon:0627-0630 edited
  We leave 3 days later now => report Barcelona:0623-0626 Sevilla:0627-0629 Lisbon:0630-0703 edited
  Extend Lisbon by two days => report Barcelona:0623-0626 Sevilla:0627-0629 Lisbon:0630-0705 edited
  Which stop is hottest? => compare by:warm
  Only hand luggage now => report packing carry_on itinerary

3 nights in Bangkok from July 2, then Chiang Mai till the 9th, then Phuket for 5 days => report itinerary 0702-0714
Monday in Boston, Tuesday and Wednesday in New York, Thursday in Washington DC => report 0615-0618 itinerary

is it gonna be hot => report !place_missing
  Sorry - Tucson => report Tucson:0610 hot
  tomorrow? => report Tucson:0611 hot
  use Fahrenheit from now on => report Tucson:0611 imperial
  can you order me a pizza => off_topic unsure
  fine, what about the weekend => report Tucson:0613-0614 hot imperial

Weather in Vienna on February 30 => !date_impossible
  I mean the 28th => report Vienna:0228

What's the exchange rate in Japan? => off_topic unsure
Weather in Rome on Friday, and find a hotel in Naples for Saturday => report Rome:0612 unsure
Multiply tomorrow's high in Paris by 3 => unsure
Who is the mayor of London? => off_topic unsure
Search my emails for the Berlin itinerary => unsure
What is a cold front? => unsure

麻烦问下大后天青岛海边风大不大 => report Qingdao:0613 wind
下周五晚上到拉萨，穿多厚合适 => report Lhasa:0619 clothes
我女儿两岁，这周末去三亚会不会太晒 => report Sanya:0613-0614 child sunscreen
明天郑州空气质量咋样，要戴口罩不 => report Zhengzhou:0611 air
中秋在杭州能看到月亮吗，会不会阴天 => report Hangzhou:0925 sunny n:no_figures
周日上午十点南京下不下雨 => report Nanjing:0614 rain 10-11h
暑假带娃去呼伦贝尔要准备点啥 => report child packing 0701-0831
天津这会儿多少度 => report Tianjin:0610 temperature now
我奶奶心脏不太好，下周去西宁行吗 => report Xining:0615-0621 older heart suitable
明天合肥会打雷么 => report Hefei:0611 thunder

端午去厦门好还是去福州好 => compare Xiamen:0619-0621 Fuzhou:0619-0621
  我比较怕晒 => compare dislikes:sun
  不看福州了，看看泉州 => compare Xiamen:0619-0621 Quanzhou:0619-0621
  哪个雨少 => compare by:dry
  温度不能高于30 => compare high<30

明天北京比上海热多少 => compare Beijing:0611 Shanghai:0611 by:warm
对比一下大理和丽江下周的天气 => compare Dali:0615-0621 Lijiang:0615-0621

周六成都天气 => report Chengdu:0613
  重庆那边呢 => report Chongqing:0613
  哪边更闷热 => compare Chengdu:0613 Chongqing:0613
  那还是看成都吧，周日呢 => report Chengdu:0614

下周想去泰山看日出，哪天比较有戏 => best_day 0615-0621
  周三不行，要开会 => best_day x17
  周末也不行 => best_day x17 x20 x21
  那天山顶多少度 => report temperature

这周广州有不下雨的日子吗 => matching_days Guangzhou:0610-0614 dry
接下来一周北京啥时候适合骑车 => best_day Beijing:0610-0616 cycling
明天上午还是下午去颐和园好 => best_hours 0611
今天苏州几点雨会停 => Suzhou:0610 rain

想去桂林，什么季节雨水少一点 => best_month Guilin:0610 by:dry
  避开暑假呢 => best_month
  11月怎么样 => report Guilin:1101-1130

哈尔滨滑雪几月去合适 => best_month Harbin:0610 skiing

人在南京，周末想找个不热的地方待两天，开车4小时以内 => search from:Nanjing by:cool 320km 0613-0614
  再远点也行 => search 640km
  26度以下 => search high<26
  换下周末看看 => search 0620-0621 high<26

广州出发，下周末300公里范围内有没有晴天的城市 => search from:Guangzhou 0620-0621 300km by:sunny

上周北京总共下了多少毫米雨 => statistics Beijing:0601-0607 total_rain
  天津呢 => statistics Tianjin:0601-0607 total_rain
  比常年多还是少 => statistics unusual

下周拉萨最冷是哪天 => statistics Lhasa:0615-0621 coldest
未来五天太原每天温差多大 => statistics Taiyuan:0610-0614 mean_range

行程是6月20到22日上海，23到25日杭州，26日到28日黄山，要带哪些东西 => report Shanghai:0620-0622 Hangzhou:0623-0625 Huangshan:0626-0628 packing itinerary
  杭州那段取消 => report Shanghai:0620-0622 Huangshan:0626-0628 edited
  行程提前两天 => report Shanghai:0618-0620 Huangshan:0624-0626 edited
  黄山会下雨吗 => report Huangshan:0624-0626 rain

明天飞昆明，住两晚，再坐车去大理玩三天 => report itinerary

要不要穿外套 => report !place_missing
  石家庄 => report Shijiazhuang:0610 jacket
  晚上呢 => report Shijiazhuang:0610 jacket 18-24h
  讲个笑话吧 => off_topic unsure
  明天呢 => report Shijiazhuang:0611 jacket

明天不去南京了，去苏州，冷不冷 => report Suzhou:0611 cold
朋友从深圳过来，周六北京啥天 => report Beijing:0613
北京到广州多少公里 => unsure
帮我把这段话翻译成英文：明天上海下雨 => unsure
推荐几家杭州的民宿 => booking unsure
"""

ALL = FIRST_BATCH + SECOND_BATCH
