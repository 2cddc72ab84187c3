"""Replies that SmolLM2-1.7B-Instruct really wrote, some shortened, and what must become of them."""

import os

import pytest
from langchain_core.exceptions import OutputParserException

from advisor import ReActParser
from tests.fake_weather import FakeWeather
from tests.scripted_advisor import scripted

UMBRELLA = "明天北京要带伞吗？"
SAN_FRANCISCO = "wether in San Fransisco on Friday"


@pytest.mark.parametrize(
    ("reply", "tool", "arguments"),
    [
        ('Action Input: {"human_date": "next weekend"}', "parse_date", {"human_date": "next weekend"}),
        (
            'I will use the "get_current_weather" function.\n\nAction Input: {"city": "Hangzhou"}',
            "get_current_weather",
            {"city": "Hangzhou"},
        ),
        (
            'Thought: It will be around 104°F.\nAction: {"city": "Phoenix", "date": "June 15"}',
            "get_current_weather",
            {"city": "Phoenix", "date": "June 15"},
        ),
        (
            'Action: I will use the parse_date function to convert the human date "Friday" into a date.\n',
            "parse_date",
            {"human_date": "Friday"},
        ),
        (
            'Action: get_current_weather("Lisbon", "Sunday")\n',
            "get_current_weather",
            {"city": "Lisbon", "date": "Sunday"},
        ),
    ],
)
def test_a_drifted_call_is_read(reply, tool, arguments):
    step = ReActParser().parse(reply)
    assert (step.tool, step.tool_input) == (tool, arguments)


@pytest.mark.parametrize(
    "reply",
    [
        "Question: 明天北京要带伞吗？\nThought:",
        "Thought: First, let's check the weather in Rome and Madrid for this weekend.",
        "Action: get_current_weather\n",
        "Action: We will use the get_current_weather function to get the current weather conditions in the "
        "city where the Mona Lisa hangs.\n",
        'Thought: Pack layers.\n\nAction:\n{\n  "city": "Oslo",\n  "wishes": "rainy, avoid heat"\n}\n',
        "<tool_response>Rome, Lazio, IT 2026-06-13 to 2026-06-14. The first two are tied:</tool_response>",
    ],
)
def test_what_is_neither_a_call_nor_an_answer_is_sent_back(reply):
    with pytest.raises(OutputParserException):
        ReActParser().parse(reply)


@pytest.fixture
def answer_with():
    """The answer to the last question when the model gives `reply`, in clear weather of 16 to 24°C."""

    def answer(reply, *questions):
        executor, _ = scripted(reply, env={**os.environ, **weather.env})
        return [executor.invoke(question) for question in questions][-1]["answer"]

    with FakeWeather() as weather:
        yield answer


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (
            SAN_FRANCISCO,
            "The weather in San Francisco on Friday, 2026-06-12, is expected to be pleasant with a high "
            "temperature of 24°C (75°F) and a low temperature of 16°C (61°F).",
        ),
        (
            "Rome or Madrid this weekend, which is drier?",
            "Rome and Madrid are tied for being drier this weekend, with no rain expected.",
        ),
        (
            "Is it windy in Porto on Saturday?",
            "Verdict: No strong wind. Porto, Sat 13 Jun: wind up to 10 km/h, gusts to 15 km/h.",
        ),
        (UMBRELLA, "明天北京不需要带伞。"),
    ],
)
def test_right_prose_is_shown(answer_with, question, reply):
    answer = answer_with(reply, question)
    assert (answer.written_by, answer.prose) == ("model", reply.removeprefix("Verdict: "))


@pytest.mark.parametrize(
    ("questions", "reply"),
    [
        ([UMBRELLA], "明天北京要带伞。"),
        (["下周末杭州天气", "那苏州呢"], "苏州呢"),
        (["下周末杭州天气", "那苏州呢"], "杭州的天气是晴天，温度在16-24°C之间，无雨，降水概率5%。"),
        (["下周末杭州天气", "那苏州呢"], "苏州6月22日（周日）：18–26°C，无雨（降水概率5%）。"),
        ([SAN_FRANCISCO], "It is expected to be pleasant with a high temperature of 16-24°C (50-75°F)."),
        (["Porto on Saturday"], "Porto, Sat 13 Jun: clear skies with temperatures ranging from 18 to 25°C."),
        (["Lisbon on Sunday, do I need a jacket?"], "No, you don't need a jacket."),
        (["Lisbon on Sunday"], "Lisbon, Sun 15 Jun: feels like 18°C at its coolest, wind up to 10 km/h."),
    ],
)
def test_wrong_prose_is_not(answer_with, questions, reply):
    answer = answer_with(reply, *questions)
    assert answer.written_by == "rules"
    assert "model_ungrounded" in answer.note_codes


@pytest.mark.parametrize("reply", ["苏州和杭州一样是晴天，16-24°C。", "天气跟杭州差不多，最高24°C。"])
def test_a_comparison_with_the_earlier_place_is_shown(answer_with, reply):
    assert answer_with(reply, "下周末杭州天气", "那苏州呢").prose == reply


def test_a_place_that_a_failed_model_made_up_is_not_answered_for():
    executor, _ = scripted('Action: get_current_weather(city="London")\n', strategy="react")
    answer = executor.invoke("Will I need an umbrella tomorrow?")["answer"]
    assert (answer.status, answer.legs) == ("needs_input", ())
