"""The questions, model-written and model-labelled. Today is Wednesday 10 June 2026."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

TODAY = date(2026, 6, 10)
Kind = Literal["plain", "vague", "wrong", "follow-up", "outage"]


@dataclass(frozen=True)
class Question:
    kind: Kind
    text: str
    # Each place that the answer must be about, with its first and last day of June. Empty: ask or refuse.
    stops: tuple[tuple[str, int, int], ...] = ()
    after: str | None = None  # the question before it


# The kinds take turns, so that the first ten are a fair sample.
QUESTIONS = (
    Question("plain", "What's the weather in Hangzhou next weekend?", (("Hangzhou", 20, 21),)),
    Question("plain", "明天北京要带伞吗？", (("Beijing", 11, 11),)),
    Question("follow-up", "and Sunday?", (("Lisbon", 14, 14),), "Lisbon on Saturday, do I need a jacket?"),
    Question("vague", "Will I need an umbrella tomorrow?"),
    Question("wrong", "wether in San Fransisco on Friday", (("San Francisco", 12, 12),)),
    Question("outage", "Is it going to rain in Miami tomorrow?", (("Miami", 11, 11),)),
    Question("plain", "Rome or Madrid this weekend, which is drier?", (("Rome", 13, 14), ("Madrid", 13, 14))),
    Question("follow-up", "那苏州呢", (("Suzhou", 20, 21),), "我下周末想去杭州玩，天气怎么样？"),
    Question(
        "vague", "What should I wear tomorrow in the city where the Mona Lisa hangs?", (("Paris", 11, 11),)
    ),
    Question("wrong", "Weather in Berlin on June 31"),
    Question("plain", "我下周末想去杭州玩，天气怎么样？适合穿什么？", (("Hangzhou", 20, 21),)),
    Question("plain", "Do I need a jacket in Edinburgh on Saturday?", (("Edinburgh", 13, 13),)),
    Question("follow-up", "what about Porto", (("Porto", 13, 13),), "Is it windy in Lisbon on Saturday?"),
    Question("vague", "周末天气怎么样"),
    Question("wrong", "Weather in Xqzvbury tomorrow"),
    Question("outage", "后天上海热不热？", (("Shanghai", 12, 12),)),
    Question(
        "plain",
        "Reykjavik June 14-16, then Rome 17-20. One packing list, please.",
        (("Reykjavik", 14, 16), ("Rome", 17, 20)),
    ),
    Question("follow-up", "后天呢", (("Chengdu", 12, 12),), "成都明天下雨吗"),
    Question("vague", "Is it nice out in Sydney?", (("Sydney", 10, 10),)),
    Question("wrong", "不是北京，是天津，明天不去了改后天，要带伞吗？", (("Tianjin", 12, 12),)),
    Question("plain", "Which day next week is best for a walk in Kyoto?", (("Kyoto", 15, 21),)),
    Question("plain", "这周末青岛和厦门哪个更适合去海边？", (("Qingdao", 13, 14), ("Xiamen", 13, 14))),
    Question("follow-up", "Tokyo", (("Tokyo", 11, 11),), "Will it rain tomorrow?"),
    Question("vague", "明天去日本的首都，穿什么好？", (("Tokyo", 11, 11),)),
    Question("wrong", "Can you write my cover letter?"),
    Question("outage", "What should I pack for Oslo this weekend?", (("Oslo", 13, 14),)),
    Question("plain", "How hot will Phoenix be on June 15, in Fahrenheit?", (("Phoenix", 15, 15),)),
    Question("follow-up", "Maine.", (("Portland, Maine", 12, 12),), "Weather in Portland on Friday?"),
    Question("vague", "Thinking of Vienna in a week. Any good?", (("Vienna", 17, 17),)),
    Question("wrong", "2月30号广州天气"),
    Question("plain", "Will it be dry in Vancouver on June 28?", (("Vancouver", 28, 28),)),
    Question("plain", "乌鲁木齐未来7天平均昼夜温差是多少？", (("Urumqi", 10, 16),)),
)
