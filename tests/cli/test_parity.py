"""The command line's short cut gives what the executor gives."""

from datetime import date

import pytest

from advisor import create_advisor
from tests.command_line import TODAY, advisor, set_env
from tests.fake_weather import FakeWeather

CONVERSATIONS = [
    ["我下周末想去杭州玩，天气怎么样？适合穿什么？", "那苏州呢", "只看周日", "这两个哪个好？"],
    ["Reykjavik June 14-16, Rome 17-20. One packing list, please.", "Push everything back a week."],
    ["Chicago or Nashville this weekend? Fahrenheit please.", "Anything over 85 is out."],
    ["明天要带伞吗", "人在 Chiang Mai", "顺便帮我订张去曼谷的机票", "几月去三亚最好？"],
    ["San Francisco on June 31", "the 13th", "Weather in Xqzzyville tomorrow?"],
    ["Where is it dry within 300 km of Munich this weekend?", "Average high in Denver this week?"],
]


@pytest.mark.parametrize("offline", ["0", "1"])
@pytest.mark.parametrize("questions", CONVERSATIONS, ids=range(len(CONVERSATIONS)))
def test_the_rules_answer_alike_with_and_without_langchain(questions, offline, monkeypatch):
    with FakeWeather() as weather:
        set_env(monkeypatch, {**weather.env, "ADVISOR_OFFLINE": offline})
        direct = advisor("--json", stdin="\n".join(questions)).answers
        executor = create_advisor(use_model=False, today=date.fromisoformat(TODAY))
        through_agent = [executor.invoke({"input": question})["answer"].to_dict() for question in questions]
    for answer in (*direct, *through_agent):
        del answer["usage"]["seconds"]
    assert direct == through_agent
