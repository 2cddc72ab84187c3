"""The five ways in which the textbook ReAct agent fails, and the hub prompt that one of them concerns."""

import json
import socket
import threading
import warnings
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from langchain_classic.agents import AgentExecutor
from langchain_classic.agents.mrkl.prompt import PREFIX
from langchain_core.prompts import ChatPromptTemplate

from advisor.agent import hub
from tests.fake_model import action, final
from tests.fake_weather import FakeWeather
from tests.scripted_advisor import (
    GOOD,
    LOOK_UP,
    QUESTION,
    WEEKEND,
    assert_rules_took_over,
    scripted,
    stops,
)

TEMPLATE = "Be brief. {tools} [{tool_names}]\nQ: {input}\n{agent_scratchpad}"


def test_a_two_argument_tool_gets_both_arguments():
    executor, _ = scripted(LOOK_UP, final(GOOD), strategy="react")
    result = executor.invoke({"input": QUESTION})
    assert isinstance(executor, AgentExecutor)
    assert result["intermediate_steps"][0][0].tool_input == {"city": "Hangzhou", "date": "next weekend"}
    assert stops(result) == WEEKEND


@pytest.mark.parametrize("strategy", ["auto", "react", "tools", "plan"])
@pytest.mark.parametrize("prompt", [None, TEMPLATE])
def test_memory_reaches_the_prompt(strategy, prompt):
    executor, model = scripted(final(GOOD), strategy=strategy, prompt=prompt)
    executor.invoke({"input": QUESTION})
    model.calls.clear()
    executor.invoke({"input": "and Sunday?"})
    assert model.prompts
    assert all(QUESTION in sent and GOOD in sent and "2026-06-10" in sent for sent in model.prompts)


@pytest.mark.parametrize("method", ["force", "generate"])
def test_the_iteration_limit_gives_an_answer(method):
    sums = [action("calculate", expression=f"{n} + 1") for n in range(9)]
    executor, model = scripted(LOOK_UP, *sums, strategy="react", max_iterations=3)
    executor.early_stopping_method = method
    assert_rules_took_over(executor.invoke({"input": QUESTION}), "model_step_limit")
    assert len(model.calls) == 3


def test_a_connection_error_keeps_the_weather_key_out_of_the_prompt(tmp_path, caplog):
    with socket.socket() as unused, FakeWeather() as weather:
        unused.bind(("127.0.0.1", 0))
        dead = f"http://127.0.0.1:{unused.getsockname()[1]}"
        env = {name: dead if name.endswith("_URL") else value for name, value in weather.env.items()}
        env |= {"WEATHER_API_KEY": "secret-key", "ADVISOR_CACHE_DIR": str(tmp_path)}
        tomorrow = action("get_current_weather", city="Hangzhou", date="tomorrow")
        executor, model = scripted(tomorrow, final("Go."), strategy="react", env=env)
        result = executor.invoke({"input": "Hangzhou tomorrow"})
    assert "typical" in model.prompts[1].rpartition("Observation:")[2].lower()
    assert "secret-key" not in f"{model.prompts} {result} {caplog.text}"


def test_the_hub_prompt_needs_no_network():
    executor, model = scripted(LOOK_UP, final(GOOD), strategy="react")
    executor.invoke({"input": QUESTION})
    assert model.prompts[0].startswith(PREFIX)
    assert model.prompts[0].endswith(f"Question: {QUESTION}\nThought:")


@contextmanager
def hub_serving(manifest, *, hang=False):
    closing = threading.Event()

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            if hang:
                closing.wait()
                return
            pages = {f"/commits/{owner}/react/latest": {"manifest": manifest} for owner in ("someone", "-")}
            pages["/info"] = {"version": "0.10.0"}
            self.send_response(200 if self.path in pages else 404)
            self.end_headers()
            self.wfile.write(json.dumps(pages.get(self.path)).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield {"LANGSMITH_ENDPOINT": f"http://127.0.0.1:{server.server_port}"}
        finally:
            closing.set()
            server.shutdown()


def manifest_of(template, **fields):
    return {"id": ["no", "such", "Class"], "kwargs": {"template": template, **fields}}


@pytest.mark.parametrize(
    "manifest",
    [
        manifest_of(TEMPLATE),
        {"kwargs": {"messages": [{"kwargs": {"prompt": manifest_of(TEMPLATE)}}]}},
        {"kwargs": {"first": manifest_of(TEMPLATE), "last": {"id": ["a", "Model"]}}},
    ],
)
def test_a_public_hub_prompt_is_pulled_as_text(manifest):
    filters = list(warnings.filters)
    with hub_serving(manifest) as env:
        prompt = hub.pull("someone/react", env)
    assert (prompt.template, warnings.filters) == (TEMPLATE, filters)
    executor, model = scripted(LOOK_UP, final(GOOD), strategy="react", prompt=prompt)
    assert executor.invoke({"input": QUESTION})["answer"].prose == GOOD
    assert "Be brief." in model.prompts[0]


@pytest.mark.parametrize(
    ("name", "manifest", "message"),
    [
        ("a/b/c", None, "OWNER/NAME"),
        ("someone/else", None, "HTTP 404"),
        ("someone/react", None, "not a plain f-string"),
        ("someone/react", manifest_of(TEMPLATE, template_format="jinja2"), "not a plain f-string"),
        ("someone/react", manifest_of("{input}"), "{agent_scratchpad}, {tool_names}, {tools}"),
        ("someone/react", manifest_of(TEMPLATE + "{persona}"), "nothing fills: {persona}"),
        ("someone/react", manifest_of(TEMPLATE + "{"), "cannot be read"),
    ],
)
def test_a_hub_prompt_that_cannot_be_used_says_why(name, manifest, message):
    with hub_serving(manifest) as env, pytest.raises(ValueError) as raised:
        hub.pull(name, env)
    assert message in str(raised.value)


@pytest.mark.parametrize("name", ["react", "-/react"])
def test_a_private_hub_prompt_needs_no_owner(name):
    with hub_serving(manifest_of(TEMPLATE)) as env:
        assert hub.pull(name, env).template == TEMPLATE


def test_a_hung_hub_is_given_up_on():
    with hub_serving(None, hang=True) as env, pytest.raises(ValueError, match="did not answer"):
        hub.pull("someone/react", env, seconds=0.1)


def test_a_chat_prompt_gets_the_history_as_messages():
    prompt = ChatPromptTemplate([("placeholder", "{chat_history}"), ("human", TEMPLATE)])
    executor, model = scripted(LOOK_UP, final(GOOD), strategy="react", prompt=prompt)
    executor.invoke({"input": QUESTION})
    executor.invoke({"input": "and Sunday?"})
    assert [message.type for message in model.calls[2]] == ["system", "human", "ai", "human"]
