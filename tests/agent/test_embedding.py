"""The executor inside someone else's application: ways of calling it, sessions, and who keeps the state."""

import asyncio
import json
import threading

import pytest
from langchain_core.callbacks import BaseCallbackHandler, get_usage_metadata_callback
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool

from advisor import create_advisor
from tests.fake_model import TOKENS, ScriptedModel, action, final
from tests.scripted_advisor import (
    GOOD,
    INVENTED,
    LOOK_UP,
    QUESTION,
    TODAY,
    WEEKEND,
    assert_rules_took_over,
    scripted,
    stops,
    tools_used,
)

SUNDAY = [("Hangzhou", "2026-06-21", "2026-06-21")]


async def gathered(chunks):
    return [chunk async for chunk in chunks]


def by_events(executor, *args):
    events = asyncio.run(gathered(executor.astream_events(*args)))
    return [event for event in events if event["event"] == "on_chain_end"][-1]["data"]["output"]


CALLS = {
    "invoke": lambda executor, *args: executor.invoke(*args),
    "ainvoke": lambda executor, *args: asyncio.run(executor.ainvoke(*args)),
    "stream": lambda executor, *args: list(executor.stream(*args))[-1],
    "astream": lambda executor, *args: asyncio.run(gathered(executor.astream(*args)))[-1],
    "batch": lambda executor, inputs, config=None: executor.batch([inputs], config)[0],
    "astream_events": by_events,
}


@pytest.fixture
def rules():
    return create_advisor(today=TODAY)


def remembered(executor, session_id=None):
    conversation = executor.memory.load_memory_variables({"session_id": session_id})["conversation"]
    return [exchange.question for exchange in conversation.exchanges]


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_every_way_of_calling_gives_the_same_answer_and_keeps_the_session(call, capsys):
    executor, _ = scripted("Action:", LOOK_UP, final(GOOD), strategy="react")
    result = call(executor, {"input": QUESTION}, {"configurable": {"thread_id": 7}})
    assert (result["answer"].prose, stops(result)) == (GOOD, WEEKEND)
    assert tools_used(result) == ["_Exception", "get_current_weather"]
    assert (remembered(executor, "7"), remembered(executor)) == ([QUESTION], [])
    assert capsys.readouterr() == ("", "")


def test_a_bare_question_is_an_input_and_anything_else_is_refused(rules):
    assert set(rules.invoke(QUESTION)) == {"input", "output", "answer", "state", "intermediate_steps"}
    with pytest.raises(ValueError, match="question as text"):
        rules.invoke({"question": QUESTION})


def test_callbacks_see_the_rules_look_ups_and_the_model():
    seen = []

    class Watcher(BaseCallbackHandler):
        def on_tool_start(self, serialized, *_, **__):
            seen.append(serialized["name"])

        def on_chat_model_start(self, *_, **__):
            seen.append("model")

        def on_agent_finish(self, finish, **_):
            seen.append(finish.return_values["answer"].prose)

    scripted(GOOD)[0].invoke({"input": QUESTION}, {"callbacks": [Watcher()]})
    assert seen == ["parse_date", "get_current_weather", "model", GOOD]


@pytest.mark.parametrize(("strategy", "opening"), [("auto", []), ("react", [LOOK_UP])])
def test_a_rejected_draft_is_never_streamed(strategy, opening):
    executor, _ = scripted(*opening, INVENTED, GOOD, strategy=strategy)
    events = asyncio.run(gathered(executor.astream_events({"input": QUESTION})))
    assert GOOD in str([event["data"] for event in events if event["event"].endswith("_stream")])
    assert "57°C" not in str(events)


@pytest.mark.filterwarnings("ignore:astream_log is deprecated")
@pytest.mark.parametrize("stream", ["astream_events", "astream_log"])
@pytest.mark.parametrize("is_nested", [False, True])
def test_a_false_sentence_reaches_a_hosts_callback_but_no_stream(stream, is_nested):
    replies = []

    class Audit(BaseCallbackHandler):
        def on_llm_end(self, response, **_):
            replies.append(response.generations[0][0].text)

    executor, _ = scripted(f"{GOOD} It will be 57°C on Saturday.")
    host = RunnableLambda(lambda given: executor.invoke(given)) if is_nested else executor
    seen = str(asyncio.run(gathered(getattr(host, stream)({"input": QUESTION}, {"callbacks": [Audit()]}))))
    assert (GOOD in seen, "57°C" in seen) == (True, False)
    assert ["57°C" in reply for reply in replies] == [True]


def test_events_still_tell_that_the_model_ran_and_what_it_cost():
    executor, _ = scripted(GOOD)
    events = asyncio.run(gathered(executor.astream_events({"input": QUESTION}, include_types=["chat_model"])))
    assert [event["event"] for event in events] == ["on_chat_model_start", "on_chat_model_end"]
    assert events[-1]["data"]["output"].usage_metadata == TOKENS


@pytest.mark.parametrize(
    "wrapped",
    [
        lambda model: model.bind(max_tokens=200),
        lambda model: model.with_retry(),
        lambda model: model.with_config(tags=["host"]).with_fallbacks([model]),
    ],
)
def test_a_wrapped_model_streams_no_draft_either(wrapped):
    executor = create_advisor(wrapped(ScriptedModel(INVENTED, GOOD)), today=TODAY)
    events = asyncio.run(gathered(executor.astream_events({"input": QUESTION})))
    assert (GOOD in str(events), "57°C" in str(events)) == (True, False)


def test_async_calls_wait_for_the_model_together_and_off_the_loop():
    everyone = threading.Barrier(3)

    def once_all_have_asked(_):
        everyone.wait(timeout=10)
        return GOOD

    executor, _ = scripted(once_all_have_asked)
    results = asyncio.run(executor.abatch([{"input": QUESTION, "session_id": n} for n in range(3)]))
    assert [result["answer"].prose for result in results] == [GOOD] * 3


def test_a_hosts_blocking_tool_runs_on_the_callers_thread():
    threads = []

    @tool
    def fares(route: str) -> str:
        """Reads a connection that belongs to one thread."""
        threads.append(threading.current_thread())
        return "none"

    executor, _ = scripted(action("fares", route="x"), final(GOOD), strategy="react", extra_tools=[fares])
    executor.invoke({"input": QUESTION})
    assert threads == [threading.current_thread()]


def test_the_time_limit_stops_a_hosts_async_tool():
    @tool
    async def slow(what: str) -> str:
        """Never returns."""
        await asyncio.Event().wait()

    executor, _ = scripted(
        action("slow", what="x"), strategy="react", extra_tools=[slow], max_execution_time=0.3
    )
    assert_rules_took_over(asyncio.run(executor.ainvoke({"input": QUESTION})), "model_timeout")


def test_sessions_are_kept_apart(rules):
    rules.invoke({"input": QUESTION, "session_id": "ann"})
    rules.invoke({"input": "Oslo tomorrow"}, {"configurable": {"session_id": "bo", "thread_id": "ann"}})
    assert stops(rules.invoke({"input": "and Sunday?"}, {"configurable": {"session_id": "ann"}})) == SUNDAY
    assert stops(rules.invoke({"input": "and Sunday?", "session_id": "bo"}))[0][0] == "Oslo"
    assert rules.invoke({"input": "and Sunday?"})["answer"].status == "needs_input"


def test_parallel_questions_in_one_session_lose_no_turn(rules):
    questions = [f"{city} tomorrow" for city in ("Oslo", "Rome", "Lima", "Cairo")]
    rules.batch([{"input": question} for question in questions])
    assert sorted(remembered(rules)) == sorted(questions)


def test_memory_is_bounded_in_turns_and_in_conversations():
    executor = create_advisor(today=TODAY, memory_window=2)
    executor.memory.max_conversations = 2
    for session_id, question in ["ah", "bi", "aj", "ak", "cl"]:
        executor.invoke({"input": question, "session_id": session_id})
    assert [remembered(executor, session_id) for session_id in "abc"] == [["j", "k"], [], ["l"]]


def test_a_window_of_nothing_remembers_nothing():
    executor = create_advisor(today=TODAY, memory_window=0)
    executor.invoke({"input": QUESTION})
    assert executor.invoke({"input": "and Sunday?"})["answer"].status == "needs_input"


def test_forget_drops_one_conversation_and_clear_all(rules):
    for session_id in (None, "a", "b"):
        rules.invoke({"input": QUESTION, "session_id": session_id})
    rules.memory.forget()
    rules.memory.forget("a")
    assert [remembered(rules, session_id) for session_id in (None, "a", "b")] == [[], [], [QUESTION]]
    rules.memory.clear()
    assert remembered(rules, "b") == []


def test_a_host_may_keep_the_state_as_json(rules):
    rules.invoke({"input": "Oslo tomorrow"})
    assert rules.invoke({"input": "and Sunday?", "state": None})["answer"].status == "needs_input"
    stored = json.dumps(rules.invoke({"input": QUESTION, "state": None})["state"])
    elsewhere = create_advisor(today=TODAY)
    assert stops(elsewhere.invoke({"input": "and Sunday?", "state": json.loads(stored)})) == SUNDAY
    assert (remembered(rules), remembered(elsewhere)) == (["Oslo tomorrow"], [])


@pytest.mark.parametrize(
    "chat_history",
    [
        [HumanMessage(QUESTION), AIMessage("Pack a hat.")],
        [("human", QUESTION), ("ai", "Pack a hat.")],
        [{"role": "user", "content": QUESTION}, {"role": "assistant", "content": "Pack a hat."}],
        f"Human: {QUESTION}\nAI: Pack a hat.",
    ],
)
def test_a_host_may_pass_its_own_history(chat_history):
    executor, model = scripted(GOOD)
    assert stops(executor.invoke({"input": "and Sunday?", "chat_history": chat_history})) == SUNDAY
    assert "Pack a hat." in model.prompts[0]
    assert remembered(executor) == []


@pytest.mark.parametrize("reply", ["Pack a hat. " * 1000, "记得带帽子。" * 1000], ids=["en", "zh"])
def test_one_long_turn_is_cut_to_the_same_bytes_in_any_script(reply):
    executor, model = scripted(GOOD)
    executor.invoke({"input": "and Sunday?", "chat_history": [("human", QUESTION), ("ai", reply)]})
    shown = model.prompts[0].partition("Assistant: ")[2].partition("\n")[0]
    assert reply.startswith(shown)
    assert 5990 < len((QUESTION + shown).encode()) <= 6000


@pytest.mark.parametrize("kept", [{"chat_history": [7]}, {"state": {"exchanges": 7}}, {"state": "{}"}])
def test_history_or_state_of_the_wrong_shape_is_refused(rules, kept):
    with pytest.raises(ValueError, match=r"chat_history must be|Conversation"):
        rules.invoke({"input": QUESTION, **kept})


@pytest.mark.parametrize("in_config", [False, True])
def test_a_calls_settings_beat_what_is_remembered_and_are_not_remembered(rules, in_config):
    def ask(question, **settings):
        inputs, config = ({}, {"configurable": settings}) if in_config else (settings, None)
        return rules.invoke({"input": question, **inputs}, config)["answer"]

    assert ask("weather tomorrow, in Celsius", home="Oslo").legs[0].place.name == "Oslo"
    answer = ask("and on Friday?", home="Lima", units="imperial", language="zh")
    assert (answer.legs[0].place.name, answer.language, "°F" in answer.text) == ("Lima", "zh", True)
    answer = ask("Will it rain in Rome on Friday?")
    assert (answer.language, "°F" in answer.text) == ("en", False)
    assert ask("and Saturday?", home="Lima").legs[0].place.name == "Rome"
    with pytest.raises(ValueError, match="metric or imperial"):
        ask("Rome", units="furlongs")


def test_the_input_schema_names_every_key(rules):
    schema = rules.get_input_jsonschema()
    assert schema["required"] == ["input"]
    assert {"session_id", "state", "chat_history", "home", "units", "language"} < schema["properties"].keys()


def test_a_hosts_token_counter_counts_each_call_once():
    executor, _ = scripted(AIMessage(GOOD, response_metadata={"model_name": "m"}))
    with get_usage_metadata_callback() as counter:
        executor.invoke(QUESTION)
    assert counter.usage_metadata["m"]["input_tokens"] == 100
