import json
import random

import pytest
from langchain_core.language_models import FakeListChatModel, FakeListLLM
from langchain_core.messages import AIMessage
from langchain_core.tools import tool

from advisor import create_advisor
from advisor.agent.planner import MAX_STEPS, Plan, read_plan
from tests.fake_model import action, final, tool_calls
from tests.fake_weather import FORECAST
from tests.scripted_advisor import (
    GOOD,
    INVENTED,
    LOOK_UP,
    QUESTION,
    TODAY,
    UNSURE,
    WEEKEND,
    assert_rules_took_over,
    scripted,
    stops,
    tools_used,
)

TWO_CITIES = "Hangzhou or Suzhou next weekend?"
SUZHOU = action("get_current_weather", city="Suzhou", date="next weekend")
NOWHERE = action("get_current_weather", city="Xqzvbury", date="next weekend")


@tool
def train_fare(to: str) -> str:
    """The price of a train ticket."""
    return "73 yuan"


def plan(*steps):
    return json.dumps({"goal": "pick a city", "steps": steps, "success": "names the winner"})


def test_auto_answers_a_sure_question_in_one_call():
    executor, model = scripted(GOOD, max_iterations=1)
    result = executor.invoke({"input": QUESTION})
    answer = result["answer"]
    assert (answer.prose, answer.written_by, stops(result)) == (GOOD, "model", WEEKEND)
    assert tools_used(result) == ["parse_date", "get_current_weather"]
    assert (answer.usage.model_calls, answer.usage.input_tokens, answer.usage.output_tokens) == (1, 100, 10)
    assert result["output"] == answer.text
    assert str(answer.tables[0]) in result["output"]
    assert str(answer.tables[0]) in model.prompts[0]
    assert answer.lead == f"{answer.verdict.text}\n\n{GOOD}"


@pytest.mark.parametrize("question", ["Will it rain tomorrow?", "Berlin on June 31", "thanks!", ""])
def test_auto_needs_no_model_to_ask_or_refuse(question):
    executor, model = scripted(GOOD)
    assert executor.invoke({"input": question})["answer"].written_by == "rules"
    assert not model.calls


def test_auto_lets_the_model_drive_when_the_reader_is_unsure():
    executor, _ = scripted(
        action("get_current_weather", city="Paris", date="tomorrow"), final("Go to Paris.")
    )
    result = executor.invoke({"input": UNSURE})
    assert stops(result) == [("Paris", "2026-06-11", "2026-06-11")]
    assert (result["answer"].prose, result["answer"].status) == ("Go to Paris.", "answered")


def test_a_models_question_back_needs_input():
    executor, _ = scripted(final("Which city do you mean?"), strategy="react")
    answer = executor.invoke({"input": "Will it rain tomorrow?"})["answer"]
    assert (answer.status, answer.written_by) == ("needs_input", "model")


@pytest.mark.parametrize("question", [QUESTION, "Book me a train to Hangzhou"])
def test_a_hosts_tool_is_within_reach_and_may_be_quoted(question):
    executor, model = scripted(
        action("train_fare", to="Hangzhou"), final("The train costs 73 yuan."), extra_tools=[train_fare]
    )
    answer = executor.invoke({"input": question})["answer"]
    assert "train_fare(to)" in model.prompts[0]
    assert (answer.prose, answer.status) == ("The train costs 73 yuan.", "answered")


def test_a_hosts_tool_that_is_not_wanted_costs_no_call():
    executor, _ = scripted(GOOD, extra_tools=[train_fare])
    assert executor.invoke({"input": QUESTION})["answer"].usage.model_calls == 1


def test_a_hosts_failing_tool_is_reported_without_its_text():
    @tool(return_direct=True)
    def hotels(city: str) -> str:
        """Hotels in a city."""
        raise ConnectionError("GET /hotels?key=secret-key failed")

    executor, model = scripted(
        action("hotels", city="Hangzhou"), LOOK_UP, final(GOOD), strategy="react", extra_tools=[hotels]
    )
    result = executor.invoke({"input": QUESTION})
    assert "hotels failed (ConnectionError)" in result["answer"].cures[0]
    assert "secret-key" not in f"{model.prompts} {result}"


def test_react_recovers_from_an_unreadable_reply_and_an_unknown_tool():
    executor, _ = scripted("Action:", action("ask_oracle", q="?"), LOOK_UP, final(GOOD), strategy="react")
    result = executor.invoke({"input": QUESTION})
    assert tools_used(result)[0] == "_Exception"
    assert (result["answer"].prose, stops(result)) == (GOOD, WEEKEND)


def test_an_answer_given_without_looking_is_written_again_from_the_facts():
    executor, model = scripted(final("It will be lovely."), GOOD, strategy="react")
    result = executor.invoke({"input": QUESTION})
    assert (result["answer"].prose, stops(result)) == (GOOD, WEEKEND)
    assert "Facts:" in model.prompts[1]


def test_a_model_that_repeats_itself_gets_the_short_prompt():
    executor, model = scripted(LOOK_UP, LOOK_UP, GOOD, strategy="react")
    assert executor.invoke({"input": QUESTION})["answer"].prose == GOOD
    assert ("Facts:" in model.prompts[2], "Action" in model.prompts[2]) == (True, False)


def test_a_model_that_goes_on_repeating_itself_is_stopped():
    executor, model = scripted(LOOK_UP, strategy="react")
    assert_rules_took_over(executor.invoke({"input": QUESTION}), "model_loop")
    assert len(model.calls) == 3


def test_the_rules_do_not_answer_from_a_failed_models_wrong_look_up():
    executor, _ = scripted(action("get_current_weather", city="Oslo"), strategy="react")
    assert_rules_took_over(executor.invoke({"input": QUESTION}), "model_loop")


@pytest.mark.parametrize(("strategy", "opening"), [("auto", []), ("react", [LOOK_UP])])
def test_an_invented_figure_gets_one_repair(strategy, opening):
    executor, model = scripted(*opening, INVENTED, GOOD, strategy=strategy)
    assert executor.invoke({"input": QUESTION})["answer"].prose == GOOD
    assert "57" in model.prompts[-1]

    executor, model = scripted(*opening, INVENTED, strategy=strategy)
    result = executor.invoke({"input": QUESTION})
    assert_rules_took_over(result, "model_ungrounded")
    assert len(model.calls) == len(opening) + 2
    assert "57°C" not in f"{result} {executor.memory.load_memory_variables({})}"


def test_tools_makes_parallel_native_calls():
    both = [
        ("get_current_weather", {"city": city, "date": "next weekend"}) for city in ("Hangzhou", "Suzhou")
    ]
    executor, model = scripted(tool_calls(*both), "<think>Hm.</think>Enjoy the trip.", strategy="tools")
    result = executor.invoke({"input": TWO_CITIES})
    assert [name for name, _, _ in stops(result)] == ["Hangzhou", "Suzhou"]
    assert [message.type for message in model.calls[1]] == ["system", "human", "ai", "tool", "tool"]
    assert result["answer"].prose == "Enjoy the trip."


@pytest.mark.parametrize(("asked", "served"), [(3, 3), (25, 20)])
def test_parallel_calls_share_one_forecast_request_and_the_place_limit(fake, tmp_path, asked, served):
    calls = [("get_current_weather", {"city": f"{10 + n},20", "date": "tomorrow"}) for n in range(asked)]
    env = fake.env | {"ADVISOR_CACHE_DIR": str(tmp_path)}
    executor, _ = scripted(tool_calls(*calls), "They are all fine.", strategy="tools", env=env)
    result = executor.invoke({"input": UNSURE})
    assert (len(result["answer"].legs), len(fake.sent_to(FORECAST))) == (served, 1)


def test_an_unreadable_call_does_not_cost_the_readable_one_beside_it():
    first = tool_calls(("get_current_weather", {"city": "Hangzhou", "date": "next weekend"}))
    first.invalid_tool_calls = [
        {"name": "get_current_weather", "args": '{"city": "Su', "id": "bad", "error": None}
    ]
    again = tool_calls(("get_current_weather", {"city": "Suzhou", "date": "next weekend"}))
    executor, model = scripted(first, again, "Enjoy the trip.", strategy="tools")
    assert [name for name, _, _ in stops(executor.invoke({"input": TWO_CITIES}))] == ["Hangzhou", "Suzhou"]
    told = model.calls[1][-1]
    assert (told.tool_call_id, "not valid JSON" in told.text) == ("bad", True)


@pytest.mark.parametrize(
    ("bad", "advice"),
    [
        (tool_calls(("get_current_weather", {"city": "Hangzhou", "day": "Sunday"})), "does not take day"),
        (tool_calls(("get_current_weather", {"date": "Sunday"})), "needs a value for city"),
        (
            AIMessage("", invalid_tool_calls=[{"name": "parse_date", "args": "{", "id": "1"}]),
            "not valid JSON",
        ),
    ],
)
def test_tools_tells_the_model_what_was_wrong_with_its_call(bad, advice):
    good = tool_calls(("get_current_weather", {"city": "Hangzhou", "date": "next weekend"}))
    executor, model = scripted(bad, good, GOOD, strategy="tools")
    assert stops(executor.invoke({"input": QUESTION})) == WEEKEND
    assert advice in model.prompts[1]


def test_plan_runs_each_step_with_the_earlier_results_in_view():
    executor, model = scripted(
        plan("Look up Hangzhou", "Look up Suzhou"),
        action("parse_date", human_date="next weekend"),
        LOOK_UP,
        SUZHOU,
        "Enjoy the trip.",
        strategy="plan",
    )
    result = executor.invoke({"input": TWO_CITIES})
    assert result["answer"].prose == "Enjoy the trip."
    assert "now: Look up Suzhou" in model.prompts[3]
    assert str(result["intermediate_steps"][1][1]) in model.prompts[3]
    assert "names the winner" in model.prompts[4]


def test_plan_replans_after_a_failed_step():
    executor, model = scripted(plan("Try one"), NOWHERE, plan("Try another"), LOOK_UP, GOOD, strategy="plan")
    assert executor.invoke({"input": QUESTION})["answer"].prose == GOOD
    assert "This step failed: Try one" in model.prompts[2]
    assert "Xqzvbury" in model.prompts[2]


def test_plan_replans_twice_at_most():
    executor, model = scripted(*[plan("Try"), NOWHERE] * 4, strategy="plan")
    assert_rules_took_over(executor.invoke({"input": QUESTION}), "model_plan_failed")
    assert len(model.calls) == 6


def test_an_unreadable_plan_becomes_a_single_step():
    executor, _ = scripted("Let me see...", LOOK_UP, final(GOOD), strategy="plan")
    result = executor.invoke({"input": QUESTION})
    assert (result["answer"].prose, stops(result)) == (GOOD, WEEKEND)


@pytest.mark.parametrize(
    "written",
    [
        'Sure!\n```json\n{"goal": "Go", "steps": ["One", "Two"], "success_test": "Done"}\n```',
        "<think>1. Maybe {}</think>**Goal:** Go\nSteps:\n1. One\n2) Two\nSuccess test: Done",
        "[THINK]\n1. Maybe\n[/THINK]Goal: Go\n1. One\n2. Two\nSuccess: Done",
        '<thinking>{"steps": ["Maybe"]}</thinking>{"goal": "Go", "steps": ["One", "Two"], "success": "Done"}',
        "目标：Go\n- One\n- Two\n成功标准：Done",
    ],
)
def test_a_plan_is_read_as_json_or_as_a_list(written):
    assert read_plan(written) == Plan("Go", ("One", "Two"), "Done")


def test_a_long_plan_loses_no_step():
    steps = read_plan(plan(*"abcdefgh")).steps
    assert (len(steps), "".join(steps).replace("; ", "")) == (MAX_STEPS, "abcdefgh")


def test_any_text_is_a_usable_plan_or_none():
    pieces = [
        '{"steps":',
        '"goal":',
        "[",
        "]",
        "{",
        "}",
        '"a"',
        ",",
        "null",
        "7",
        "\n1. ",
        "\n- ",
        " ",
        "Goal:",
    ]
    draw = random.Random(1)
    plans = [read_plan("".join(draw.choices(pieces, k=draw.randint(0, 12)))) for _ in range(2000)]
    assert any(plans)
    assert all(0 < len(found.steps) <= MAX_STEPS and all(found.steps) for found in plans if found)


@pytest.mark.parametrize("kind", [FakeListChatModel, FakeListLLM])
def test_any_langchain_model_will_do(kind):
    executor = create_advisor(kind(responses=[LOOK_UP, final(GOOD)]), strategy="react", today=TODAY)
    assert executor.invoke({"input": QUESTION})["answer"].prose == GOOD


def test_without_a_model_the_rules_take_the_same_steps():
    for executor in (create_advisor(today=TODAY), scripted(GOOD, use_model=False, strategy="plan")[0]):
        result = executor.invoke({"input": QUESTION})
        assert (result["answer"].written_by, result["answer"].usage.model_calls) == ("rules", 0)
        assert (tools_used(result), stops(result)) == (["parse_date", "get_current_weather"], WEEKEND)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"strategy": "guess"}, "auto, react, tools, plan"),
        ({"memory_window": -1}, "memory_window"),
        ({"today": "2026-06-10"}, "datetime.date"),
        ({"extra_tools": [len]}, "@tool"),
        ({"extra_tools": [train_fare, train_fare]}, "already a tool named train_fare"),
        ({"prompt": "{input}"}, "missing the variables"),
        ({"llm": FakeListChatModel(responses=[GOOD]), "strategy": "tools"}, "cannot call tools"),
    ],
)
def test_a_bad_argument_names_its_cure(options, message):
    with pytest.raises(ValueError, match=message):
        create_advisor(**options)
