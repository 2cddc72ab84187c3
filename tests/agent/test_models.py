"""Against a model's HTTP server: how it is chosen, what it refuses, and every way it can fail."""

import asyncio
import os

import pytest
from langchain_openai import ChatOpenAI

from advisor import create_advisor
from advisor.agent.check import check_model
from advisor.agent.model import load_model
from advisor.settings import Settings
from tests.fake_model import DRIP, HANG, CutOff, FakeModelServer, Status, final
from tests.scripted_advisor import GOOD, LOOK_UP, QUESTION, TODAY, assert_rules_took_over, scripted

pytestmark = [
    pytest.mark.usefixtures("sockets_collected"),
    pytest.mark.filterwarnings("ignore::ResourceWarning"),
]


def advisor_at(server, **options):
    env = {**os.environ, **server.env, "OPENAI_API_KEY": "sk-secret"}
    return create_advisor(today=TODAY, env=env, **options)


def by_invoke(executor):
    return executor.invoke({"input": QUESTION})


def by_ainvoke(executor):
    return asyncio.run(executor.ainvoke({"input": QUESTION}))


def by_astream(executor):
    async def last_chunk():
        return [chunk async for chunk in executor.astream({"input": QUESTION})][-1]

    return asyncio.run(last_chunk())


def test_a_base_url_needs_no_key(monkeypatch):
    with FakeModelServer(GOOD) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        answer = by_invoke(create_advisor(today=TODAY))["answer"]
    assert (answer.prose, answer.usage.input_tokens) == (GOOD, 100)
    assert not {"temperature", "stop", "tools"} & server.requests[0].keys()


@pytest.mark.parametrize("ask", [by_invoke, by_ainvoke])
def test_a_server_that_rejects_stop_and_temperature_is_asked_without_them(ask):
    with FakeModelServer(LOOK_UP, final(GOOD), rejects=("temperature", "stop")) as server:
        llm = ChatOpenAI(base_url=server.url, api_key="none", temperature=0)
        answer = ask(create_advisor(llm, strategy="react", today=TODAY))["answer"]
    assert (answer.prose, answer.usage.model_calls) == (GOOD, 2)
    assert len(server.requests) == 4  # two refusals, which the second call remembers
    assert llm.temperature == 0


def test_a_server_that_only_streams_is_streamed_from():
    with FakeModelServer(GOOD, stream_only=True) as server:
        assert by_invoke(advisor_at(server))["answer"].prose == GOOD


def test_a_reply_emptied_by_the_stop_sequence_is_asked_for_without_it():
    with FakeModelServer("", LOOK_UP, final(GOOD)) as server:
        assert by_invoke(advisor_at(server, strategy="react"))["answer"].prose == GOOD
    assert ["stop" in request for request in server.requests] == [True, False, False]


@pytest.mark.parametrize("hosts_own", [False, True])
def test_one_executor_serves_one_event_loop_after_another(hosts_own):
    with FakeModelServer(GOOD) as server:
        llm = ChatOpenAI(base_url=server.url, api_key="none") if hosts_own else None
        executor = advisor_at(server, llm=llm)
        assert [by_ainvoke(executor)["answer"].prose for _ in range(3)] == [GOOD] * 3


def test_a_passing_server_error_is_retried():
    with FakeModelServer(Status(503), GOOD) as server:
        assert by_invoke(advisor_at(server))["answer"].prose == GOOD


@pytest.mark.parametrize("strategy", ["auto", "react", "tools", "plan"])
@pytest.mark.parametrize(
    ("reply", "why"),
    [
        (Status(401, "Incorrect API key: sk-secret"), "model_key"),
        (Status(429), "model_rate_limit"),
        (Status(404), "model_not_found"),
        (Status(400), "model_rejected"),
        (Status(400, "context_length_exceeded"), "model_context"),
        (Status(500), "model_server_error"),
        (" ", "model_empty"),
        (CutOff("Final Answer: Hangzhou will be"), "model_cut_off"),
    ],
)
def test_a_failing_model_is_no_dead_end(strategy, reply, why):
    with FakeModelServer(reply) as server:
        result = by_invoke(advisor_at(server, strategy=strategy))
    assert_rules_took_over(result, why)
    assert "sk-secret" not in str(result)
    assert len(server.requests) <= 2


@pytest.mark.parametrize("ask", [by_invoke, by_ainvoke, by_astream])
@pytest.mark.parametrize(("reply", "strategy"), [(HANG, "auto"), (DRIP, "react")], ids=["hung", "dripping"])
def test_the_time_limit_holds_against_a_server_that_never_finishes(ask, reply, strategy):
    with FakeModelServer(reply) as server:
        result = ask(advisor_at(server, strategy=strategy, max_execution_time=0.3))
    assert_rules_took_over(result, "model_timeout")


def test_a_server_that_is_down():
    with FakeModelServer(GOOD) as server:
        executor = advisor_at(server)
    assert_rules_took_over(by_invoke(executor), "model_unreachable")


def test_an_unknown_failure_is_named_but_not_quoted_and_in_the_users_language():
    executor, _ = scripted(RuntimeError("sk-secret"))
    result = executor.invoke({"input": "下周末杭州天气"})
    assert "模型调用失败（RuntimeError）" in result["answer"].cures[0]
    assert "sk-secret" not in str(result)


def test_our_own_bug_is_not_blamed_on_the_model(monkeypatch):
    monkeypatch.setattr("advisor_tools.calculator.calculate", lambda expression: 1 / 0)
    executor, _ = scripted("Action: calculate\nAction Input: 1 + 1", strategy="react")
    with pytest.raises(ZeroDivisionError):
        by_invoke(executor)


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        (Settings(model="openai:gpt-5.5", api_key="k"), "gpt-5.5"),
        (Settings(model="ft:gpt-5.5:mine", api_key="k"), "ft:gpt-5.5:mine"),
        (Settings(model="qwen3:8b", base_url="http://localhost:1/v1"), "qwen3:8b"),
    ],
)
def test_a_colon_is_not_always_a_provider(settings, name):
    assert load_model(settings).model_name == name


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (Settings(model="gpt-5.5"), "needs OPENAI_API_KEY"),
        (Settings(base_url="localhost:8080"), "not a web address"),
        (Settings(api_key="sk-…"), "copy it again"),
        (Settings(model="groq:llama"), "langchain-groq"),
        (Settings(model="nobody:model"), "Check that nobody is a LangChain provider"),
    ],
)
def test_a_model_that_cannot_be_set_up_says_why(settings, message):
    with pytest.raises(ValueError, match=message):
        load_model(settings)


@pytest.mark.parametrize(("strategy", "sends_tools"), [("auto", False), ("tools", True)])
def test_the_check_tries_the_chosen_strategy_and_says_what_to_mend(strategy, sends_tools):
    with FakeModelServer("Wear layers.") as server:
        assert check_model(server.env, strategy)[0]
        assert ("tools" in server.requests[0]) == sends_tools
        server.replies = [Status(401)]
        works, detail = check_model(server.env, strategy)
    assert (works, "OPENAI_API_KEY" in detail) == (False, True)


def test_a_customer_reads_no_operator_text_and_the_log_has_it(caplog):
    with FakeModelServer(Status(401, "Incorrect API key: sk-secret")) as server:
        result = by_invoke(advisor_at(server))
    assert "OPENAI_API_KEY" not in f"{result['answer'].to_dict()}{result['state']}"
    [record] = [record for record in caplog.records if record.name == "advisor"]
    assert ("OPENAI_API_KEY" in record.getMessage(), "sk-secret" in caplog.text) == (True, False)
