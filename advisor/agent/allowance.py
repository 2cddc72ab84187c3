"""What one question may spend on the model, and has spent."""

from math import inf
from time import monotonic

from langchain_core.messages import AIMessage

from advisor.agent import messages
from advisor.answer import Usage
from advisor_tools.notes import Note

CALL_SECONDS = 60.0
LEAST_WEATHER_SECONDS = 1.0  # the rules still owe an answer when the time is up


class GiveUp(Exception):
    """The model is done for this question: the rules answer, and `note` tells the user why."""

    def __init__(self, note: Note) -> None:
        super().__init__(note.en)
        self.note = note


class Allowance:
    def __init__(self, max_calls: int | None, max_seconds: float | None) -> None:
        self._max_calls = inf if max_calls is None else max_calls
        self._deadline = inf if max_seconds is None else monotonic() + max_seconds
        # Someone who allows a question a long time has a slow model, so its calls get longer too.
        self._call_seconds = max(CALL_SECONDS, (max_seconds or 0) / 2)
        self.seconds_for_weather = inf if max_seconds is None else max(max_seconds, LEAST_WEATHER_SECONDS)
        self._calls = self._input_tokens = self._output_tokens = 0

    def start_call(self) -> None:
        if self._calls >= self._max_calls:
            raise GiveUp(messages.STEP_LIMIT)
        self.seconds_for_call()
        self._calls += 1

    def seconds_for_call(self) -> float:
        left = self._deadline - monotonic()
        if left <= 0:
            raise GiveUp(messages.TIMED_OUT)
        return min(left, self._call_seconds)

    def charge(self, reply: AIMessage) -> None:
        if tokens := reply.usage_metadata:
            self._input_tokens += tokens["input_tokens"]
            self._output_tokens += tokens["output_tokens"]

    @property
    def usage(self) -> Usage:
        return Usage(self._calls, self._input_tokens, self._output_tokens)
