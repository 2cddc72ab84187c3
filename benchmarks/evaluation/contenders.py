"""Puts one question to one contender, and measures them all with the same meter."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, cast

from langchain.agents import create_agent
from langchain.agents.middleware.model_call_limit import ModelCallLimitExceededError, ModelCallLimitMiddleware
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.language_models import BaseChatModel
from langchain_core.outputs import LLMResult

from advisor import Answer, create_advisor
from advisor.agent import history, prompts
from advisor.conversation.state import Conversation
from advisor.settings import Strategy
from advisor_tools import places
from advisor_tools.clock import Clock
from advisor_tools.decisions.facts import SAME_PLACE_KM
from advisor_tools.desk import Desk
from advisor_tools.places.values import Place
from advisor_tools.threads import in_background
from advisor_tools.toolkit import TOOLS, serving
from advisor_tools.weather import WeatherService
from advisor_tools.weather.values import Leg
from benchmarks.evaluation.invention import invents_weather
from benchmarks.evaluation.questions import TODAY, Question
from tests.fake_weather import FORECAST, MET_NORWAY, FakeWeather

PEER = "create_agent"
_LOOPS = ("model_loop", "model_step_limit")


@dataclass(frozen=True)
class Limits:
    model_calls: int
    seconds: float


@dataclass
class Trial:
    contender: str
    question: str
    right: bool = False  # the right place and dates (for the peer, in its look-ups), and nothing invented
    invented: bool = False
    by_model: bool = False
    crash: str | None = None
    looped: bool = False
    fallback: str | None = None  # why the rules took over from the model
    steps: int = 0
    model_calls: int = 0
    tokens: int = 0
    seconds: float = 0
    text: str = ""
    replies: list[str] = field(default_factory=list)  # as the model wrote them


class _Meter(BaseCallbackHandler):
    def __init__(self, trial: Trial) -> None:
        self.trial = trial

    def on_chat_model_start(self, *_: Any, **__: Any) -> None:
        self.trial.model_calls += 1

    def on_tool_start(self, *_: Any, **__: Any) -> None:
        self.trial.steps += 1

    def on_llm_end(self, response: LLMResult, **_: Any) -> None:
        reply = cast(Any, response.generations[0][0]).message
        self.trial.tokens += (reply.usage_metadata or {}).get("total_tokens", 0)
        self.trial.replies.append(reply.text + "".join(f"{c['name']}({c['args']})" for c in reply.tool_calls))


class _WatchedDesk(Desk):
    """Keeps the weather that the peer's tools fetched, which reaches the peer itself only as text."""

    def __init__(self, weather: WeatherService) -> None:
        super().__init__(weather)
        self.fetched: list[Leg] = []

    def legs(self, *args: Any, **kwargs: Any) -> list[Leg]:
        legs = super().legs(*args, **kwargs)
        self.fetched += legs
        return legs


def attempt(contender: str, question: Question, llm: BaseChatModel, limits: Limits) -> Trial:
    trial = Trial(contender, question.text)
    with _fixed_weather(outage=question.kind == "outage") as env:
        before = _conversation_before(question, env)
        ask = _ask_peer if contender == PEER else _ask_advisor
        started = perf_counter()
        try:
            legs = ask(trial, before, llm, limits, env)
            trial.invented = trial.by_model and invents_weather(trial.text, legs)
            trial.right = is_right(question, legs) and not trial.invented
        except Exception as error:
            trial.crash = type(error).__name__
        trial.seconds = round(perf_counter() - started, 2)
    return trial


def is_right(question: Question, legs: Sequence[Leg]) -> bool:
    """Whether the legs hold every day asked for at every place asked for, and nothing else."""
    wanted = [(cast(Place, places.find(name)), first, last) for name, first, last in question.stops]

    def named(place: Place) -> Place:
        return next((asked for asked, _, _ in wanted if asked.distance_km(place) <= SAME_PLACE_KM), place)

    days = {(place, date(2026, 6, day)) for place, first, last in wanted for day in range(first, last + 1)}
    return days == {(named(leg.place), day.date) for leg in legs for day in leg.days}


@contextmanager
def _fixed_weather(*, outage: bool) -> Iterator[Mapping[str, str]]:
    with FakeWeather(Clock(TODAY)) as server, TemporaryDirectory() as cache:
        if outage:
            for path in (FORECAST, MET_NORWAY):
                server.fail(path, 503)
        yield {**server.env, "ADVISOR_CACHE_DIR": cache}


def _conversation_before(question: Question, env: Mapping[str, str]) -> Conversation:
    """The rules answer the earlier question, so that every contender follows up on the same words."""
    if question.after is None:
        return Conversation()
    rules = create_advisor(use_model=False, today=TODAY, env=env)
    return Conversation.from_dict(rules.invoke(question.after)["state"])


def _ask_advisor(
    trial: Trial, before: Conversation, llm: BaseChatModel, limits: Limits, env: Mapping[str, str]
) -> Sequence[Leg]:
    executor = create_advisor(
        llm,
        strategy=cast(Strategy, trial.contender),
        max_iterations=limits.model_calls,
        max_execution_time=limits.seconds,
        today=TODAY,
        env=env,
    )
    inputs = {"input": trial.question, "state": before.to_dict()}
    answer: Answer = executor.invoke(inputs, {"callbacks": [_Meter(trial)]})["answer"]
    trial.text, trial.by_model = answer.prose, answer.written_by == "model"
    if trial.model_calls and not trial.by_model:
        trial.fallback = answer.note_codes[-1]
    trial.looped = trial.fallback in _LOOPS
    return answer.legs


def _ask_peer(
    trial: Trial, before: Conversation, llm: BaseChatModel, limits: Limits, env: Mapping[str, str]
) -> Sequence[Leg]:
    """The stock agent, with the tools and the instructions of the `tools` strategy."""
    prompt = prompts.TOOL_CALLING.format_messages(
        input=trial.question,
        today=f"{TODAY:%A %Y-%m-%d}",
        language="English" if trial.question.isascii() else "Chinese (中文)",
        instructions="",
        chat_history=history.as_messages(before),
    )
    limit: Any = ModelCallLimitMiddleware(run_limit=limits.model_calls, exit_behavior="error")
    agent: Any = create_agent(llm, TOOLS, middleware=[limit])
    desk = _WatchedDesk(WeatherService.from_env(env, Clock(TODAY)))
    config = {"callbacks": [_Meter(trial)]}
    try:
        with serving(desk):
            state = in_background(lambda: agent.invoke({"messages": prompt}, config)).result(limits.seconds)
        trial.text, trial.by_model = state["messages"][-1].text, True
    except ModelCallLimitExceededError:
        trial.looped = True
    return desk.fetched
