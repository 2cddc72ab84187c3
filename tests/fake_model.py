"""Stand-ins for a model: a scripted chat model, and an OpenAI-compatible server on loopback."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from pydantic import Field

TOKENS = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}


def action(tool, **arguments):
    """A ReAct step, as a model writes it."""
    return f"I will look it up.\nAction: {tool}\nAction Input: {json.dumps(arguments, ensure_ascii=False)}"


def final(text):
    return f"I now know the final answer\nFinal Answer: {text}"


def tool_calls(*calls):
    """A reply with native calls, each given as (tool, arguments)."""
    made = [{"name": name, "args": args, "id": f"call_{n}"} for n, (name, args) in enumerate(calls)]
    return AIMessage("", tool_calls=made)


class ScriptedModel(BaseChatModel):
    """Gives its replies in order, and the last one for ever after.

    A reply is a text, an AIMessage, an exception to raise, or a function of the prompt that gives one.
    """

    replies: list[Any]
    delay: float = 0
    calls: list[list[Any]] = []  # noqa: RUF012 (pydantic copies it)

    def __init__(self, *replies, **fields):
        super().__init__(replies=list(replies), **fields)

    @property
    def _llm_type(self):
        return "scripted"

    @property
    def prompts(self):
        return ["\n".join(message.text for message in messages) for messages in self.calls]

    def bind_tools(self, tools, **options):
        return self.bind(tools=[tool.name for tool in tools])

    def _generate(self, messages, stop=None, run_manager=None, **options):
        self.calls.append(messages)
        reply = self.replies[min(len(self.calls), len(self.replies)) - 1]
        if self.delay:
            time.sleep(self.delay)
        if callable(reply):
            reply = reply("\n".join(message.text for message in messages))
        if isinstance(reply, BaseException):
            raise reply
        message = AIMessage(reply) if isinstance(reply, str) else reply
        return ChatResult(
            generations=[ChatGeneration(message=message.model_copy(update={"usage_metadata": TOKENS}))]
        )

    def _stream(self, messages, stop=None, run_manager=None, **options):
        message = self._generate(messages).generations[0].message
        whole = AIMessageChunk(message.content, tool_calls=message.tool_calls, usage_metadata=TOKENS)
        yield ChatGenerationChunk(message=whole)


PAUSE = object()  # a streamed reply waits here for its model's `resume`


class StreamingModel(ScriptedModel):
    """Streams four characters at a time. A reply may be a list of texts, PAUSE and an exception to raise."""

    resume: Any = Field(default_factory=threading.Event)
    finished: Any = Field(default_factory=threading.Event)

    def _stream(self, messages, stop=None, run_manager=None, **options):
        self.calls.append(messages)
        reply = self.replies[min(len(self.calls), len(self.replies)) - 1]
        for part in reply if isinstance(reply, list) else [reply]:
            if isinstance(part, Exception):
                raise part
            if part is PAUSE:
                assert self.resume.wait(10)
                continue
            for start in range(0, len(part), 4):
                yield ChatGenerationChunk(message=AIMessageChunk(part[start : start + 4]))
        self.finished.set()


@dataclass(frozen=True)
class Status:
    """An HTTP error."""

    code: int
    message: str = "refused"


@dataclass(frozen=True)
class CutOff:
    text: str


@dataclass(frozen=True)
class Call:
    """A native tool call."""

    name: str
    arguments: str


HANG = object()  # never answers
DRIP = object()  # sends a blank now and then, so that no read ever times out


class FakeModelServer:
    """A context manager. Replies go in order, the last for ever: a text, a Call, a Status, a CutOff,
    HANG, DRIP, or a function of the request that gives one.

    `rejects` names request fields that earn a 400, `stream_only` refuses plain requests, and `token_s` is the
    time that each four characters take.
    """

    def __init__(self, *replies, rejects=(), stream_only=False, token_s=0):
        self.token_s = token_s
        self.replies, self.rejects, self.stream_only = list(replies), rejects, stream_only
        self.requests = []  # the JSON bodies
        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.env = {"OPENAI_BASE_URL": self.url, "ADVISOR_MODEL": "fake"}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def reply_to(self, body):
        self.requests.append(body)
        if refused := [name for name in self.rejects if name in body]:
            return Status(400, f"Unsupported parameter: '{refused[0]}' is not supported with this model.")
        if self.stream_only and not body.get("stream"):
            return Status(400, "This model only supports stream mode.")
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        return reply(body) if callable(reply) else reply


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # connections are kept, as real servers keep them

    def handle(self):
        with suppress(ConnectionError):  # the client gave up
            super().handle()

    def do_POST(self):
        fake = self.server.fake
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = fake.reply_to(body) if self.path == "/v1/chat/completions" else Status(404)
        self.close_connection |= reply in (HANG, DRIP)
        if reply is HANG:
            fake.closing.wait()
        elif reply is DRIP:
            self._drip(fake.closing)
        elif isinstance(reply, Status):
            self._send(reply.code, json.dumps({"error": {"message": reply.message}}))
        else:
            self._complete(body, reply)

    def _complete(self, body, reply):
        text, reason = (reply.text, "length") if isinstance(reply, CutOff) else (reply, "stop")
        last = {"role": "assistant", "content": ""}
        if isinstance(reply, Call):
            time.sleep(self.server.fake.token_s * len(json.dumps(vars(reply))) / 4)
            text, last["tool_calls"] = (
                "",
                [{"index": 0, "id": "1", "type": "function", "function": vars(reply)}],
            )

        def payload(part, message, **ending):
            usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110} if ending else None
            choice = {"index": 0, part: message, **ending}
            return json.dumps({"id": "1", "model": body["model"], "choices": [choice], "usage": usage})

        if not body.get("stream"):
            self._send(200, payload("message", {**last, "content": text}, finish_reason=reason))
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Connection", "close")
        self.end_headers()
        for start in range(0, len(text), 4):
            time.sleep(self.server.fake.token_s)
            self.wfile.write(
                f"data: {payload('delta', {**last, 'content': text[start : start + 4]})}\n\n".encode()
            )
        self.wfile.write(f"data: {payload('delta', last, finish_reason=reason)}\n\ndata: [DONE]\n\n".encode())

    def _drip(self, closing):
        self.send_response(200)
        self.end_headers()
        while not closing.wait(0.02):
            self.wfile.write(b" ")

    def _send(self, status, text, kind="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
