import asyncio
import random

import pytest
from langchain_core.agents import AgentAction
from langchain_core.exceptions import OutputParserException
from langchain_core.messages import AIMessage
from langchain_core.tools import tool

from advisor import ReActParser
from tests.parser_cases import load, reads

PARSER = ReActParser()
WEATHER = "Action: get_current_weather\nAction Input: "


def cut_off(text):
    return AIMessage(text, response_metadata={"finish_reason": "length"})


@pytest.mark.parametrize("row", load(), ids=lambda row: row["output"][-40:])
def test_reads_drifted_formats(row):
    assert reads(PARSER, row)


def test_reads_every_outside_case(cases):
    assert [row for row in cases("model-outputs") if not reads(PARSER, row)] == []


def test_the_log_holds_neither_thinking_nor_invented_results():
    step = PARSER.parse("<think>hm</think>Look.\n**Action:** parse_date: Friday\nObservation: 2020-01-01")
    assert step.log == 'Look.\nAction: parse_date\nAction Input: {"human_date": "Friday"}'


def test_a_failure_tells_the_model_what_to_write():
    with pytest.raises(OutputParserException) as caught:
        PARSER.parse(f'<think>hm</think>Look.\n{WEATHER}{{"city": "Rome", "mood": 1}}\nObservation: sun')
    assert caught.value.send_to_llm
    assert caught.value.llm_output == "Look."
    assert "does not take mood" in caught.value.observation


def test_learns_the_arguments_of_other_tools():
    @tool
    def trains(origin: str, destination: str, seats: int = 1) -> str:
        """Find trains."""
        return ""

    reply = "Action: trains\nAction Input: Bern, Basel"
    assert ReActParser(tools=[trains]).parse(reply).tool_input == {"origin": "Bern", "destination": "Basel"}
    assert PARSER.parse(reply).tool_input == "Bern, Basel"


@pytest.mark.parametrize("text", ["Final Answer: It will be 2", "It will be", WEATHER + "Rome, June 1"])
def test_text_that_ran_out_of_tokens_is_not_whole(text):
    assert PARSER.parse(text)
    with pytest.raises(OutputParserException, match="cut off"):
        PARSER.invoke(cut_off(text))
    with pytest.raises(OutputParserException, match="cut off"):
        asyncio.run(PARSER.ainvoke(cut_off(text)))


def test_a_call_finished_before_the_tokens_ran_out_is_used():
    assert PARSER.invoke(cut_off(WEATHER + "Rome\nObservation: It is su")).tool_input == {"city": "Rome"}


@pytest.mark.parametrize(
    "whole",
    [WEATHER + '{"city": "Rome", "date": "June 12"}', 'Action: get_current_weather("Rome", date="June 12")'],
)
def test_no_cut_off_call_is_completed(whole):
    for end in range(whole.index("Rome"), len(whole)):
        with pytest.raises(OutputParserException):
            PARSER.parse(whole[:end])


def test_spliced_replies_give_a_step_or_a_retry():
    chance, outputs = random.Random(1), [row["output"] for row in load()]
    for _ in range(3000):
        first, second = chance.sample(outputs, 2)
        text = first[: chance.randrange(len(first) + 1)] + second[chance.randrange(len(second)) :]
        try:
            step = PARSER.parse(text)
        except OutputParserException as error:
            assert error.observation
        else:
            assert isinstance(step, AgentAction) or "Action Input:" not in step.return_values["output"]


@pytest.mark.parametrize(
    "text",
    [
        'Action: get_current_weather({"city": "Rome", "date": "Friday"})',
        "Action: get_current_weather ( {'city': 'Rome', 'date': 'Friday'} )",
        'get_current_weather({"city": "Rome", "date": "Friday"})',
        WEATHER + 'get_current_weather(city="Rome", date="Friday")',
        WEATHER + '`get_current_weather({"city": "Rome", "date": "Friday"})`',
        WEATHER + "get_current_weather: Rome, Friday",
        WEATHER + '{"name": "get_current_weather", "arguments": {"city": "Rome", "date": "Friday"}}',
        WEATHER + '{"action": "get_current_weather", "city": "Rome", "date": "Friday"}',
        WEATHER + '{"get_current_weather": {"city": "Rome", "date": "Friday"}}',
        WEATHER + WEATHER + "Rome, Friday",
        WEATHER + "Rome, Friday Observ",
        "Action: get_current_weather: Rome, Friday\nAction Inp",
    ],
)
def test_a_wrapped_or_repeated_call_is_read_once(text):
    assert PARSER.parse(text).tool_input == {"city": "Rome", "date": "Friday"}


@pytest.mark.parametrize("label", ["\nAction Input", "\n**Action Input", "\nObservation", "\n行动输入"])
def test_a_label_that_was_cut_off_is_no_argument(label):
    for end in range(len(label) if "行" in label else len(label.partition(" ")[0]) - 3, len(label) + 1):
        for text in ("Action: get_current_weather" + label[:end], WEATHER + label[:end]):
            with pytest.raises(OutputParserException):
                PARSER.parse(text)


def test_an_answer_keeps_headings_that_look_like_labels():
    answer = "Go early.\n\n**Final thoughts:** Enjoy it.\n思路：先室内。"
    assert PARSER.parse(f"Final Answer: {answer}").return_values["output"] == answer


@pytest.mark.parametrize(
    "advice",
    [
        "Let's use the dry morning for the castle, and keep the museum for later.",
        "Start at the castle. Then let's find lunch by the river.",
        "先查看一下景点的预约情况，上午去城堡，下午逛河边。",
    ],
)
def test_a_plan_for_the_day_is_no_plan_to_look_something_up(advice):
    assert ReActParser().parse(advice).return_values["output"] == advice


@pytest.mark.parametrize(
    "thought", ["Let's check the Oslo forecast.", "Let's check.", "先查一下杭州的天气。"]
)
def test_a_plan_to_look_something_up_is_no_answer(thought):
    with pytest.raises(OutputParserException):
        ReActParser().parse(thought)
