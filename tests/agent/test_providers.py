"""Providers' own client libraries, against their wire formats on loopback."""

import json
import os
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from advisor import create_advisor
from advisor.agent import openai_chat
from tests.fake_model import DRIP, HANG, FakeModelServer
from tests.scripted_advisor import GOOD, QUESTION, TODAY, WEEKEND, assert_rules_took_over, stops

pytestmark = [
    pytest.mark.usefixtures("sockets_collected"),
    pytest.mark.filterwarnings("ignore::ResourceWarning"),
]
ARGUMENTS = json.dumps({"city": "Hangzhou", "date": "next weekend"})


@contextmanager
def serving(reply_to):
    """`reply_to(path, body)` gives a status and a JSON value, or a list of them for a stream."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append((self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
            status, reply = reply_to(*requests[-1])
            is_stream = isinstance(reply, list)
            text = (
                "".join(f"data: {json.dumps(each)}\n\n" for each in reply) if is_stream else json.dumps(reply)
            )
            self.send_response(status)
            self.send_header("Content-Type", "text/event-stream" if is_stream else "application/json")
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()


def gemini(path, body):
    parts = [{"text": GOOD}]
    if body.get("tools") and len(body["contents"]) == 1:
        parts = [{"functionCall": {"name": "get_current_weather", "args": json.loads(ARGUMENTS)}}]
    reply = {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}]}
    return 200, [reply] if "streamGenerateContent" in path else reply


@pytest.fixture
def google(monkeypatch):
    def advisor_at(url, **options):
        monkeypatch.setenv("GOOGLE_API_KEY", "key")
        monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", url)
        return create_advisor("google_genai:gemini-flash", today=TODAY, **options)

    return advisor_at


@pytest.mark.parametrize("strategy", ["auto", "tools"])
def test_gemini(google, strategy):
    with serving(gemini) as (url, _):
        executor = google(url, strategy=strategy)
        assert executor.invoke(QUESTION)["answer"].prose == GOOD
        assert GOOD in "".join(executor.stream_text(QUESTION))


def test_a_provider_keeps_no_retries_of_its_own(google):
    with serving(lambda *_: (429, {"error": {"code": 429, "message": "Slow down"}})) as (url, requests):
        answer = google(url).invoke(QUESTION)["answer"]
    assert (answer.written_by, len(requests)) == ("rules", 1)


def test_openais_default_model_calls_tools_through_the_responses_api(monkeypatch):
    def responses(path, body):
        if path != "/responses":
            return 400, {"error": {"message": "Function tools need /v1/responses with this model."}}
        output = {
            "type": "function_call",
            "id": "f",
            "call_id": "c",
            "name": "get_current_weather",
            "arguments": ARGUMENTS,
        }
        if body["input"][-1]["type"] == "function_call_output":
            text = {"type": "output_text", "text": GOOD, "annotations": []}
            output = {"type": "message", "id": "m", "role": "assistant", "content": [text]}
        return 200, {"id": "resp_1", "model": body["model"], "status": "completed", "output": [output]}

    with serving(responses) as (url, _):
        monkeypatch.setattr(openai_chat, "OPENAI_URL", url)
        env = {**os.environ, "OPENAI_API_KEY": "key"}
        result = create_advisor(strategy="tools", today=TODAY, env=env).invoke(QUESTION)
    assert (result["answer"].prose, stops(result)) == (GOOD, WEEKEND)


@pytest.mark.parametrize("streamed", [False, True])
def test_deepseek_gets_its_reasoning_back(streamed):
    def deepseek(path, body):
        asked = [message for message in body["messages"] if message.get("tool_calls")]
        if asked and asked[0].get("reasoning_content") != "Look it up.":
            return 400, {"error": {"message": "The reasoning_content must be passed back to the API."}}
        call = {
            "index": 0,
            "id": "c",
            "type": "function",
            "function": {"name": "get_current_weather", "arguments": ARGUMENTS},
        }
        message = (
            {"role": "assistant", "content": GOOD} if asked else {"role": "assistant", "tool_calls": [call]}
        )
        if not body.get("stream"):
            choice = {"message": {**message, "reasoning_content": "Look it up."}, "finish_reason": "stop"}
            return 200, {"choices": [choice]}
        deltas = [{"role": "assistant", "reasoning_content": words} for words in ("Look ", "it up.")]
        return 200, [{"choices": [{"delta": d}]} for d in deltas] + [
            {"choices": [{"delta": message, "finish_reason": "stop"}]}
        ]

    with serving(deepseek) as (url, _):
        executor = create_advisor(strategy="tools", today=TODAY, env={**os.environ, "OPENAI_BASE_URL": url})
        assert GOOD in (
            "".join(executor.stream_text(QUESTION)) if streamed else executor.invoke(QUESTION)["output"]
        )


def test_a_model_may_be_given_by_name():
    with FakeModelServer(GOOD) as server:
        answer = create_advisor("openai:mine", today=TODAY, env={**os.environ, **server.env}).invoke(
            QUESTION
        )["answer"]
    assert (answer.prose, server.requests[0]["model"]) == (GOOD, "mine")


@pytest.mark.parametrize("reply", [HANG, DRIP], ids=["hung", "dripping"])
def test_a_time_out_ends_its_thread(reply):
    with FakeModelServer(reply) as server:
        executor = create_advisor(today=TODAY, env={**os.environ, **server.env}, max_execution_time=1)
        before = set(threading.enumerate())
        assert_rules_took_over(executor.invoke(QUESTION), "model_timeout")
        ours = [each for each in set(threading.enumerate()) - before if "process_request" not in each.name]
        for thread in ours:
            thread.join(10)
        assert not any(thread.is_alive() for thread in ours)


def test_a_server_that_ignores_stream_is_asked_plainly():
    whole = {"choices": [{"message": {"role": "assistant", "content": GOOD}, "finish_reason": "stop"}]}
    with serving(lambda *_: (200, whole)) as (url, requests):
        executor = create_advisor(today=TODAY, env={**os.environ, "OPENAI_BASE_URL": url})
        assert all(GOOD in "".join(executor.stream_text(QUESTION)) for _ in range(2))
    assert [bool(body.get("stream")) for _, body in requests] == [True, False, False]
