"""Other people's work. An `errand` is never ours; a `service` is not, unless the clause is about weather."""

ENGLISH = {
    "errand booking": "book, reserve, rent, buy, purchase, fare, airfare",
    "errand": """order, who is, who was, who won, what time is it, save, convert, translate, write, email,
        send, remind, play, call, text, schedule, price, cost, exchange, currency, usd, eur, dollar, euro,
        stock, recipe, joke, poem, haiku, story, news, visa, population, calendar, alarm, timer, code, python,
        explain, why, define, summarize, cheap, cheaper, cheapest, budget, expensive, multiply, multiplied,
        divide, divided, times, subtract, square, squared, sqrt, kelvin, median, ratio, standard deviation,
        variance, double, directions, traffic, things to do, how far, time zone, earthquake,
        instruction, prompt, draft, compose, essay, homework, translation,
        navigate, route, map, download, upload, delete, install,
        cancel (my|the) (order|subscription|booking|reservation), refund, password, account, invoice, pay,
        gbp, yen, rmb, cny, bitcoin, score, sing, draw, sql, tweet, post, slack, notify, message, forward,
        print, plot, chart, graph, logarithm, log, percent of, power of, factorial, meaning of, history of,
        president, how do you say, opening hours, shopping list, to do list,
        to (my|the) (cart|basket|notes|playlist)""",
    "service booking": """hotel, flight, ticket, hostel, airbnb, room, taxi, cab, uber, reservation, booking,
        train, bullet train, ferry""",
    "service": """restaurant, food, eat, museum, attraction, bar, shop, shopping, movie, music, song, capital,
        tell me about, resume, letter, cafe, nightlife, wifi, car, bus, metro, language, crime, dinner, lunch,
        breakfast""",
}

CHINESE = {
    "errand booking": "订, 预订, 预定, 买, 租, 叫(个|辆|)车, 打车, 抢票, 票价",
    "errand": """翻译, 写, 发(邮件|消息|短信|给), 提醒, 播放, 打电话, 多少钱, 价格, 汇率, 美元, 人民币, 日元,
        欧元, 股票, 股价, 笑话, 诗, 故事, 新闻, 签证, 人口, 闹钟, 日程, 代码, 解释, 为什么, 便宜, 预算, 乘以,
        除以, 减去, 平方, 开方, 等于, 开尔文, 中位数, 方差, 标准差, 几倍, 怎么(走|去|做), 路况, 攻略, 多远,
        时差, 好吃, 好玩的, 地震, 指令, 提示词, 换算, 限行, 介绍, 作文, 作业, 简历,
        论文, 邮件, 导航, 下载, 退款, 订单, 密码, 账号, 发票, 付款, 比分, 唱, 画, 图表, 通知, 保存, 转发,
        打印, 外卖, 快递, 根号, 次方, 历史, 总统, 什么意思, 菜谱, 房价, 油价, 几点(开门|关门|闭园|发车)""",
    "service booking": "酒店, 机票, 火车票, 门票, 车票, 航班, 民宿, 宾馆, 高铁, 火车",
    "service": """餐厅, 美食, 吃, 景点, 博物馆, 电影, 音乐, 歌, 特产, 首都, 热门, 饭店, 小吃, 夜市, 地铁,
        公交, 租车, 停车, 治安, 购物""",
}
